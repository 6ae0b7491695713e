// What flies from things that break. Where no colour is given, it is taken from their models.
#pragma once

#include "render/effects/particles.h"

static inline Spray debris_dust(int count, float size)
{
    return (Spray){.count = count,
                   .speed = 2.2f,
                   .size = size,
                   .life = 1.3f,
                   .weight = -0.3f,
                   .colour = 0xD8CCB4,
                   .shape = PARTICLE_PUFF};
}

static inline Spray debris_fragments(int count, float size)
{
    return (Spray){.count = count,
                   .speed = 2.8f,
                   .size = size,
                   .life = 1.9f,
                   .weight = 14,
                   .shape = PARTICLE_LUMP};
}

static inline Spray debris_leaves(int count)
{
    return (Spray){.count = count,
                   .speed = 2.2f,
                   .size = 0.1f,
                   .life = 1.8f,
                   .weight = 3,
                   .shape = PARTICLE_LEAF};
}

// A whole crown's worth.
static inline Spray debris_foliage(int count)
{
    return (Spray){.count = count,
                   .speed = 3.4f,
                   .size = 0.2f,
                   .life = 2.8f,
                   .weight = 3,
                   .shape = PARTICLE_LEAF};
}

static inline Spray debris_chips(int count)
{
    return (Spray){.count = count,
                   .speed = 3.2f,
                   .size = 0.1f,
                   .life = 1.4f,
                   .weight = 12,
                   .colour = 0xF0D49C,
                   .shape = PARTICLE_CHIP};
}
