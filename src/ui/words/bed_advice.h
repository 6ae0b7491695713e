// What a bed's room still needs before a night in it gives any rest.
#pragma once

#include "sim/read_world.h"

// For a bed whose comfort is 0.
const char *bed_advice(const World *world, Entity bed);
