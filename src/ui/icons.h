// Pictures of things, and slots to show them in. An icon is the thing's own model, painted once.
#pragma once

#include "render/figures.h"
#include "sim/read_world.h"
#include "ui/bestiary.h"
#include "ui/canvas.h"
#include "ui/key_caps.h"
#include "ui/titles.h"

// What drawing the game's own interface needs.
typedef struct Easel {
    Canvas *canvas;
    Figures *figures;
    const Bestiary *bestiary;
    const Report *findings; // of the models, sounds, themes and bestiaries that are in use
    const World *world;
    Entity player; // whose interface it is
    bool uses_pad; // as of the last button that they pressed
} Easel;

// The cap of an action's button, on whatever the player is using, to stand in a text.
Title action_cap(const KeySettings *keys, Action action, bool uses_pad);
Title easel_key(const Easel *easel, Action action);

// The same for what cannot be bound.
Cap easel_cap(const Easel *easel, Button key, Button on_pad);

#define SLOT_SIZE 52.0f
#define SLOT_PITCH 56.0f

void icon_draw(const Easel *easel, Box box, KindId id, float opacity);
void icon_draw_silhouette(const Easel *easel, Box box, KindId id);

bool is_nearly_worn_out(const Config *config, Stack stack);

// With its count and its wear.
void stack_draw(const Easel *easel, Box box, Stack stack);
void slot_draw(const Easel *easel, Box box, Stack stack, bool lit);

// The key of a quick slot, in its corner.
void slot_draw_key(const Easel *easel, Box box, int slot);
