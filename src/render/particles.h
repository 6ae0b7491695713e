// Chips, sparks, leaves, dust, smoke and falling trees. They hang on events, and have their own
// random numbers.
#pragma once

#include "render/figures.h"
#include "render/view.h"

typedef enum Speck { SPECK_CHIP, SPECK_SPARK, SPECK_PUFF, SPECK_COUNT } Speck;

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
    int64_t cursor;
} Particles;

void particles_free(Particles *particles);

// Reads the new events, and moves what is flying.
void particles_update(Particles *particles, const View *view, float seconds);

void particles_add(const Particles *particles, Figures *figures, const View *view);
