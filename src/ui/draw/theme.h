// The look of the interface, as assets/theme.ini gives it: colours by role, materials and faces. A
// theme.ini in a mod or the player's folder changes any of it. Needs no window.
#pragma once

#include "config/assets.h"
#include "config/report.h"
#include "core/field.h"

#define THEME_FILE "theme.ini"

// clang-format off
#define HUES(X)                                                                                    \
    X(TEXT, text) X(FADED, faded) X(DIM, dim) X(ACCENT, accent) X(RUNE, rune) X(GOOD, good)        \
    X(ALERT, alert) X(DANGER, danger) X(SHADE, shade) X(TILE, tile)                                \
    X(HEALTH, health) X(FOOD, food) X(WATER, water) X(STAMINA, stamina) X(BREATH, breath)          \
    X(FLAME, flame) X(NIGHT, night) X(STEALTH, stealth) X(STEEL, steel) X(PIN, pin)                \
    X(THORN, thorn) X(UNDER_WATER, under_water) X(DEATH, death) X(SIGN, sign)                      \
    X(MAP_WATER, map_water) X(MAP_BUILDING, map_building)                                          \
    X(PLAYER_1, player_1) X(PLAYER_2, player_2) X(PLAYER_3, player_3) X(PLAYER_4, player_4)        \
    X(PLAYER_5, player_5) X(PLAYER_6, player_6) X(PLAYER_7, player_7) X(PLAYER_8, player_8)        \
    X(KEY, key) X(PAD, pad) X(PAD_A, pad_a) X(PAD_B, pad_b) X(PAD_X, pad_x) X(PAD_Y, pad_y)
// clang-format on

// The role of a colour.
#define HUE_MEMBER(NAME, name) HUE_##NAME,
typedef enum Hue { HUES(HUE_MEMBER) HUE_COUNT } Hue;

// What is being drawn on. Each has its own colour for a role.
typedef enum Backdrop { BACKDROP_DARK, BACKDROP_PARCHMENT, BACKDROP_LAB, BACKDROP_COUNT } Backdrop;

typedef enum Finish {
    FINISH_WOOD,
    FINISH_BOARDS,
    FINISH_STONE,
    FINISH_IRON,
    FINISH_PARCHMENT,
    FINISH_MOSS,
    FINISH_COUNT
} Finish;

typedef struct FinishStyle {
    uint32_t light, dark;
    float grain;
} FinishStyle;

typedef enum Face {
    FACE_TEXT,
    FACE_SMALL,
    FACE_BOLD,
    FACE_HEADING,
    FACE_TITLE,
    FACE_LOGO,
    FACE_MONO,
    FACE_LAB_TEXT, // these stand in for the first three on BACKDROP_LAB
    FACE_LAB_SMALL,
    FACE_LAB_BOLD,
    FACE_COUNT
} Face;

typedef struct FaceStyle {
    char fonts[TEXT_SIZE];
    bool bold;
    float size, line; // in points
} FaceStyle;

typedef struct Theme {
    uint32_t colours[BACKDROP_COUNT][HUE_COUNT];
    FinishStyle finishes[FINISH_COUNT];
    FaceStyle faces[FACE_COUNT];
} Theme;

// A wrong line is reported and left out. Fails only if that leaves something with no value.
bool theme_read(Theme *theme, const AssetFolders *folders, Report *report, Error *error);

bool theme_equal(const Theme *a, const Theme *b);

// Reports what is wrong with one file.
void theme_check(const Asset *file, Report *report);
