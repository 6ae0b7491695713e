// Keeps neighbours from being drawn inside one another. The world keeps only their bodies apart,
// and arms, heads and tails reach well past those. So the nearest are drawn a little aside, though
// never so far that the middle of what is seen is outside the body that a blow must hit; and a long
// one that stands still is turned.
#pragma once

#include "render/model/model.h"
#include "render/view.h"

enum { MOST_SPACED = 48, MOST_OUTLINES = 32 };

// Half the width and length of a kind's model, over the radius that it was drawn for.
typedef struct Outline {
    KindId kind;
    float width, length;
} Outline;

typedef struct Spaced {
    uint32_t id;
    float distance; // squared, from the eye
    vec3s feet;
    float yaw;
    Vec2 ahead;          // once it is turned
    float width, length; // half of each
    float height, leeway;
    float most_turn, turn; // degrees from its yaw
    Vec2 shift;            // from its body to where it should be drawn
    float crowding;        // from 0 to 1: how hard its neighbours press it
} Spaced;

// All zero is ready to use.
typedef struct Spacing {
    Tick tick; // at which it was worked out
    uint32_t last_id;
    vec3s eye;
    int count, outline_count;
    Spaced spaced[MOST_SPACED];
    Outline outlines[MOST_OUTLINES]; // of the kinds that have lately been asked about
} Spacing;

// All zero for a creature that is not among the nearest.
Spaced spacing_of(Spacing *spacing, const View *view, Entity creature, const Model *model);
