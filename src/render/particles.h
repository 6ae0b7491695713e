// Chips, sparks, leaves, dust, smoke, hearts, ripples, rubble and falling trees. They have their
// own random numbers.
#pragma once

#include "render/figures.h"
#include "render/house/houses.h"

enum { MOST_PARTICLES = 400 };

typedef enum Speck {
    SPECK_CHIP,
    SPECK_SPARK,
    SPECK_PUFF,
    SPECK_HEART,
    SPECK_RIPPLE,
    SPECK_RUBBLE,
    SPECK_COUNT
} Speck;

// Some particles that fly out from one place. A negative weight makes them rise.
typedef struct Spray {
    int count;
    float speed, size, life, weight;
    uint32_t colour;
    Speck shape;
} Spray;

typedef struct Particle {
    vec3s position, velocity;
    float age, life, size, weight;
    Colour colour;
    Speck shape;
} Particle;

// A tree that has been cut, on its way down.
typedef struct Felled {
    KindId kind;
    vec3s position;
    float yaw, age;
    Vec2 away;
} Felled;

// All zero is ready to use.
typedef struct Particles {
    ARRAY(Particle) live;
    ARRAY(Felled) felled;
    Random random;
} Particles;

void particles_free(Particles *particles);

// False once what is left should be kept for what the player does, and has done to them.
static inline bool particles_have_room(const Particles *particles)
{
    return particles->live.count < MOST_PARTICLES * 2 / 3;
}

// They start `radius` from the centre.
void particles_spray(Particles *particles, Spray kind, vec3s centre, float radius);

// Moves what is flying.
void particles_update(Particles *particles, float seconds);

void particles_add(const Particles *particles, Figures *figures, const View *view,
                   const Houses *houses);
