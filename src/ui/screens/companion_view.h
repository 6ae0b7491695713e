// The parts of a companion's panel that only show things.
#pragma once

#include "ui/widgets/context.h"

#define CONDITION_HEIGHT 46.0f

// Its health, its plates and its load, and how to better the first two.
void companion_draw_condition(const UiContext *ui, Box box, Entity companion);

// The states that its order leads to with the present one lit, under what it is doing and why.
void companion_draw_mind(const UiContext *ui, Box box, Entity companion, vec2s pointer);

// Adds how it is mended and plated, if it can be.
void companion_print_care(const UiContext *ui, Entity companion, Text *text);
