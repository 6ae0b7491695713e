// Pictures of things, and slots to show them in. An icon is the thing's own model, drawn flat.
#pragma once

#include "render/figures.h"
#include "sim/read_world.h"
#include "ui/canvas.h"
#include "ui/titles.h"

// What drawing the game's own interface needs.
typedef struct Easel {
    Canvas *canvas;
    Figures *figures;
    const World *world;
    Entity player; // whose interface it is
    bool uses_pad; // as of the last button that they pressed
} Easel;

// What to call an action's button, on whatever the player is using.
Title easel_key(const Easel *easel, Action action);

#define SLOT_SIZE 52.0f
#define SLOT_PITCH 56.0f

// At an opacity of 0 it is a silhouette.
void icon_draw(const Easel *easel, Box box, KindId id, float opacity);

// With its count and its wear.
void stack_draw(const Easel *easel, Box box, Stack stack);
void slot_draw(const Easel *easel, Box box, Stack stack, bool lit);
