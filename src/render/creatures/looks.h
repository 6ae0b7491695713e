// What sets one entity apart from others of its kind: its size, its colour, how it leans, and
// where it is drawn. Needs no OpenGL.
#pragma once

#include "render/creatures/animator.h"
#include "render/creatures/crowd_density.h"
#include "render/creatures/spacing.h"
#include "render/figures.h"

typedef struct Looks {
    vec3s position; // of its feet
    float sunk;     // metres by which that is under the ground, as a corpse goes
    vec3s scale;    // from its model's size
    Coat coat;
    float head_growth;  // as a pose's CHANNEL_GROW
    float bank;         // degrees that it rolls into a turn
    Animator *animator; // of a mover that is near; or null
} Looks;

// What is too slow to ask, or too jumpy to show, in every frame.
typedef struct EasedLooks {
    uint32_t id;
    Tick seen_at, asked_at;
    bool leads;
    float leadership; // which eases towards `leads`
    float yaw, bank;
} EasedLooks;

enum { MOST_EASED_LOOKS = 64 };

// All zero is ready to use. The one that has gone longest unseen makes way for a new one.
typedef struct LooksCache {
    EasedLooks entries[MOST_EASED_LOOKS];
    Animators animators;
    Spacing spacing;
    CrowdDensity density;
} LooksCache;

Looks looks_of(LooksCache *cache, const View *view, Entity entity, const Model *model);

// Things vary a little in shade, so that neither a wood nor a horde is one colour.
Colour looks_varied(Colour tint, Entity entity, const Kind *kind);
