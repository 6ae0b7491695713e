// What bodies do to water: a splash as they fall in, ripples as they stand, and a wake as they
// move.
#pragma once

#include "render/effects/particles.h"

// `vigour` is 1 for a fish.
void splashes_add(Particles *particles, const World *world, vec3s position, float vigour);

// For one creature, player or item, which may well be on dry land.
void splashes_follow(Particles *particles, const View *view, Entity body);
