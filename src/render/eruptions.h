// Moves as they are seen: what is thrown, and what bursts from the ground or rolls across it. They
// outlast their entities, some of which are gone in the tick that they strike.
#pragma once

#include "render/particles.h"

// All zero is ready to use.
typedef struct Eruptions {
    ARRAY(Event) struck;
    Triangles waves; // of this frame, which are translucent
    int64_t cursor;
} Eruptions;

void eruptions_free(Eruptions *eruptions);

// Forgets what was seen, after a load or a rewind, and takes up the moves that are under way.
void eruptions_restart(Eruptions *eruptions, const World *world);

// Queues their models, and sprays their particles.
void eruptions_add(Eruptions *eruptions, Figures *figures, Particles *particles, const View *view);
