// What the HUD and the screens are drawn with and for: the canvas, the world, and the player whose
// interface it is. From those follow the caps of that player's keys.
#pragma once

#include "render/figures.h"
#include "sim/read_world.h"
#include "ui/bestiary.h"
#include "ui/canvas.h"
#include "ui/key_caps.h"
#include "ui/titles.h"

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
