// Moves as they are seen: what is thrown, and what bursts from the ground or rolls across it. They
// outlast their entities, some of which are gone in the tick that they strike.
#pragma once

#include "render/effects/particles.h"

// All zero is ready to use.
typedef struct MoveEffects {
    ARRAY(Event) struck;
    Triangles waves; // of this frame, which are translucent
    int64_t cursor;
} MoveEffects;

void move_effects_free(MoveEffects *move_effects);

// Forgets what was seen, after a load or a rewind, and takes up the moves that are under way.
void move_effects_restart(MoveEffects *move_effects, const World *world);

// Queues their models, and sprays their particles.
void move_effects_add(MoveEffects *move_effects, Figures *figures, Particles *particles,
                      const View *view);
