// A tree under the axe: it is notched where it is struck, falls, breaks into lengths,
// and leaves a stump for a while.
#pragma once

#include "render/creatures/looks.h"
#include "render/effects/particles.h"

// A tree that is wounded and near.
typedef struct Notched {
    Figure *figure; // as it was last drawn
    Entity tree;
    float bearing; // the yaw from it to whoever first struck it
    float height;  // of that blow
    int level;     // of the cut that is nearest to that
} Notched;

// One that has been cut through.
typedef struct Felled {
    Figure *notched; // or null
    Entity tree;
    KindId kind;
    Tick cut_at;
    vec3s position;
    float yaw, age; // in seconds of its fall that have been shown
    float last_age; // a frame ago
    float spread;   // from its middle to where an item lies clear of its stump
    float stump;    // its height
    int level;      // of its notch, or 0
    float hinge;    // the height of that
    Vec2 away;
    Colour tint;
} Felled;

// All zero is ready to use.
typedef struct Felling {
    ARRAY(Notched) notched;
    ARRAY(Felled) felled;
} Felling;

void felling_free(Felling *felling);

// At the event of a tree's death.
void felling_begin(Felling *felling, const View *view, const Event *death);

// True of a tree that is drawn here, and of its logs, which are in the world as soon as it is cut
// but are not shown until it is down.
bool felling_conceals(const Felling *felling, const World *world, Entity entity);

// From an item to where it is drawn, so that no stump hides it.
Vec2 felling_shift(const Felling *felling, const World *world, Entity item);

// How far above the ground the top of a stump is at a place, or 0.
float felling_stump_top(const Felling *felling, const View *view, Vec2 place);

// Queues the notched, the falling and the stumps.
void felling_add(Felling *felling, Figures *figures, Particles *particles, LooksCache *cache,
                 const View *view);
