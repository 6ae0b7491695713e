// What a piece costs, beside what the player can draw on.
#pragma once

#include "sim/read_player.h"
#include "ui/widgets/icons.h"

#define COST_HEIGHT 22.0f // of a row

// For one go of its recipe. A simple part that they lack, such as rope, is given as what makes it.
Goods cost_of(const World *world, Entity who, KindId piece);

// Each material as an icon with how many it takes, crossed if they have fewer, in as many centred
// rows as the box has room for.
void cost_draw(const UiContext *ui, Box box, KindId piece);

// Adds how many they could build now, or else what stops them. False if it is none.
bool cost_print_stock(const World *world, Entity who, KindId piece, Text *text);

// How much the player has of the first thing that a decisive assault pays, to the left of a point.
void purse_draw(const UiContext *ui, Vec2 right);
