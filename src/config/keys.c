#include "config/keys.h"

#include <stddef.h>

#define AS_NAME(NAME, name, help) #name,
const char *const action_names[] = {ACTIONS(AS_NAME) NULL};

// clang-format off
const char *const key_names[] = {
    "a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m",
    "n", "o", "p", "q", "r", "s", "t", "u", "v", "w", "x", "y", "z",
    "0", "1", "2", "3", "4", "5", "6", "7", "8", "9",
    "f1", "f2", "f3", "f4", "f5", "f6", "f7", "f8", "f9", "f10", "f11", "f12",
    "space", "enter", "tab", "backspace", "caps_lock", "insert", "delete",
    "home", "end", "page_up", "page_down", "up", "down", "left", "right",
    "left_shift", "right_shift", "left_ctrl", "right_ctrl", "left_alt", "right_alt",
    "backquote", "minus", "equals", "left_bracket", "right_bracket", "backslash",
    "semicolon", "apostrophe", "comma", "period", "slash",
    "mouse_left", "mouse_middle", "mouse_right", "mouse_4", "mouse_5",
    "pad_a", "pad_b", "pad_x", "pad_y", "pad_back", "pad_left_stick", "pad_right_stick",
    "pad_left_bumper", "pad_right_bumper", "pad_up", "pad_down", "pad_left", "pad_right",
    "pad_left_trigger", "pad_right_trigger", "stick_up", "stick_down", "stick_left", "stick_right",
    NULL,
};
// clang-format on
