// Pictures of keys, mouse buttons and a pad's buttons. Each is a character from Unicode's private
// range, so it stands in any text, and is measured and wrapped with it.
#pragma once

#include "platform/buttons.h"
#include "ui/draw/fonts.h"

// Beside every Button, these have caps.
enum { CAP_WHEEL = BUTTON_COUNT, CAP_DPAD, CAP_LEFT_STICK, CAP_COUNT };

typedef struct Cap {
    char text[12];
} Cap;

// For NO_BUTTON, words that say so.
Cap cap_of(Button button);

// NO_BUTTON if it is an ordinary character.
Button cap_button(uint32_t character);

const Sprite *cap_glyph(Fonts *fonts, Atlas *atlas, const Theme *theme, Face face, Button button);
