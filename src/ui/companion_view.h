// The parts of a companion's panel that only show things.
#pragma once

#include "ui/context.h"

#define CONDITION_HEIGHT 46.0f

// Its health, its plates and its load, and how to better the first two.
void companion_draw_condition(const Easel *easel, Box box, Entity companion);

// The states that its order leads to with the present one lit, under what it is doing and why.
void companion_draw_mind(const Easel *easel, Box box, Entity companion, vec2s pointer);

// Adds how it is mended and plated, if it can be.
void companion_print_care(const Easel *easel, Entity companion, Text *text);
