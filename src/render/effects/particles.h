// Chips, sparks, leaves, dust, smoke, hearts, ripples and rubble. They have their own random
// numbers.
#pragma once

#include "render/figures.h"
#include "render/house/houses.h"

enum { MOST_PARTICLES = 500 };

typedef enum ParticleShape {
    // Solids, which bounce and settle.
    PARTICLE_CHIP,
    PARTICLE_LUMP,
    PARTICLE_LEAF, // which flutters down
    PARTICLE_SPRIG,
    PARTICLE_RUBBLE, // a board or a block

    PARTICLE_HEART, // a model too, which floats and faces the eye

    // Translucent ones.
    PARTICLE_SPARK,
    PARTICLE_PUFF,
    PARTICLE_HAZE,  // a faint puff, which gathers slowly
    PARTICLE_BLAZE, // a puff that glows
    PARTICLE_DROP,
    PARTICLE_RIPPLE,
} ParticleShape;

// Some particles that fly out from one place. A negative weight makes them rise.
typedef struct Spray {
    int count;
    float speed, size, life, weight;
    uint32_t colour;
    ParticleShape shape;
} Spray;

typedef struct Particle {
    vec3s position, velocity;
    float age, life, size, weight;
    float tumble; // radians
    Colour colour;
    ParticleShape shape;
} Particle;

// All zero is ready to use.
typedef struct Particles {
    ARRAY(Particle) live;
    Random random;
} Particles;

void particles_free(Particles *particles);

// False once what is left should be kept for what the player does, and has done to them.
static inline bool particles_have_room(const Particles *particles)
{
    return particles->live.count < MOST_PARTICLES * 2 / 3;
}

// They start `radius` from the centre.
void particles_spray(Particles *particles, Spray spray, vec3s centre, float radius);

// Breaks a model up: each starts on a facet of it, and has that one's colour.
void particles_shatter(Particles *particles, Spray spray, const Model *model, mat4s placement);

// Moves what is flying.
void particles_update(Particles *particles, const Terrain *terrain, float seconds);

void particles_add(const Particles *particles, Figures *figures, Triangles *translucent,
                   const View *view, const Houses *houses);
