// What the HUD and the screens are drawn with and for: the canvas, the world, and the player whose
// interface it is. From those follow the caps of that player's keys.
#pragma once

#include "render/figures.h"
#include "sim/read_world.h"
#include "ui/draw/canvas.h"
#include "ui/draw/key_caps.h"
#include "ui/words/bestiary.h"
#include "ui/words/titles.h"

typedef struct UiContext {
    Canvas *canvas;
    Figures *figures;
    const Bestiary *bestiary;
    const Report *findings; // of the models, sounds, themes and bestiaries that are in use
    const World *world;
    Entity player; // whose interface it is
    bool uses_pad; // as of the last button that they pressed
} UiContext;

// The cap of an action's button, on whatever the player is using, to stand in a text.
Title action_cap(const KeySettings *keys, Action action, bool uses_pad);
Title ui_key(const UiContext *ui, Action action);

// The same for what cannot be bound.
Cap ui_cap(const UiContext *ui, Button key, Button on_pad);
