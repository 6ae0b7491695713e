#include "ui/screens/ending.h"

#include <stdio.h>

#include "sim/read_places.h"
#include "sim/read_player.h"
#include "ui/widgets/skin.h"

#define CUT_TIME 0.5f
#define BAR_SHARE 0.125f // of the screen's height
#define CARD_WIDTH 590.0f
#define CARD_HEIGHT 540.0f
#define COLUMN_WIDTH 230.0f
#define ROW_PITCH 64.0f
#define FIGURE_INTERVAL 0.25f

enum { FIGURE_ROWS = 5 };

static int percent_discovered(const World *world, Entity who)
{
    const int across = tiles_across(world->terrain->width);
    const Area tiles = {{0, 0}, {across - 1, tiles_across(world->terrain->depth) - 1}};
    int land = 0;
    int seen = 0;
    AREA_EACH (tile, tiles) {
        const bool dry = terrain_biome(world->terrain,
                                       (Cell){tile.x * TILE_SIZE, tile.z * TILE_SIZE}) != BIOME_SEA;
        land += dry;
        seen += dry && has_discovered(world, who, (Cell){tile.x * TILE_SIZE, tile.z * TILE_SIZE});
    }
    return 100 * seen / max_int(land, 1);
}

static int count_found(const World *world)
{
    int count = 0;
    ARRAY_EACH (const PlaceState, place, world->places)
        count += place->knowledge == PLACE_FOUND;
    return count;
}

typedef struct Tally {
    const char *name;
    Symbol symbol;
    int value;
    const char *unit;
} Tally;

// A medal, and beside it the number, which counts up as it arrives.
static void draw_tally(Canvas *canvas, Vec2 corner, Tally tally, float shown)
{
    const float y = corner.z + 8 * (1 - shown);
    const Vec2 medal = {corner.x + 24, y + 24};
    canvas_symbol(canvas, SYMBOL_RING, medal, 52, themed(canvas, HUE_FADED, 0.45f * shown));
    canvas_symbol(canvas, tally.symbol, medal, 24, themed(canvas, HUE_ACCENT, shown));
    canvas_format(canvas, (Pen){.face = FACE_HEADING, .colour = themed(canvas, HUE_TEXT, shown)},
                  corner.x + 60, y, "%.0f%s", tally.value * (double)shown, tally.unit);
    canvas_text(canvas, (Pen){.face = FACE_TEXT, .colour = themed(canvas, HUE_FADED, shown)},
                corner.x + 60, y + 26, tally.name, -1);
}

// From 0 to 1 as the card's figures arrive, one after another.
static float arrival(float seconds, int place)
{
    return smooth_step(0, 2 * FIGURE_INTERVAL, seconds - CUT_TIME - FIGURE_INTERVAL * (float)place);
}

// In two columns.
static void draw_figures(const UiContext *ui, Vec2 top, float seconds)
{
    const World *world = ui->world;
    const Progress *progress = &world->progress;
    char of_all[NAME_SIZE];
    snprintf(of_all, sizeof of_all, " of %d", world->places.count);
    const Tally tallies[2 * FIGURE_ROWS] = {
        {"Played", SYMBOL_SUN, progress->won_at / TICK_RATE / 60, " min"},
        {"Nights", SYMBOL_MOON, world->time.day, ""},
        {"Travelled", SYMBOL_ROSE, (int)min_float(progress->walked, 1e9f), " m"},
        {"Island discovered", SYMBOL_LENS, percent_discovered(world, ui->player), "%"},
        {"Places found", SYMBOL_RUNESTONE, count_found(world), of_all},
        {"Raids beaten", SYMBOL_SHIELD, __builtin_popcount((unsigned)progress->raids_beaten), ""},
        {"Creatures slain", SYMBOL_SWORD, progress->kills, ""},
        {"Things crafted", SYMBOL_AXE, progress->crafted, ""},
        {"Things built", SYMBOL_HOUSE, progress->built, ""},
        {"Deaths", SYMBOL_HEART, progress->deaths, ""},
    };
    for (int row = 0; row < FIGURE_ROWS; row++)
        for (int column = 0; column < 2; column++)
            draw_tally(ui->canvas,
                       (Vec2){top.x + COLUMN_WIDTH * (float)(column - 1) + 16,
                              top.z + ROW_PITCH * (float)row},
                       tallies[2 * row + column], arrival(seconds, 2 * row + column));
}

static void draw_terms(const UiContext *ui, Vec2 top, float shown)
{
    Canvas *canvas = ui->canvas;
    const World *world = ui->world;
    const bool creative = is_creative(world);
    skin_rule(canvas, top, 2 * COLUMN_WIDTH, 5, themed(canvas, HUE_FADED, shown));
    canvas_format(
        canvas, (Pen){.face = FACE_BOLD, .colour = themed(canvas, HUE_TEXT, shown), .align = 0.5f},
        top.x, top.z + 12, "Won on %s",
        creative ? "creative" : difficulty_name(config_world(world->config)));
    if (world->progress.cheated && !creative)
        canvas_text(
            canvas,
            (Pen){.face = FACE_TEXT, .colour = themed(canvas, HUE_ALERT, shown), .align = 0.5f},
            top.x, top.z + 34, "Cheats or rewinding were used in this run", -1);
}

static void draw_card(const UiContext *ui, float seconds)
{
    Canvas *canvas = ui->canvas;
    const Box card = {canvas->width - CARD_WIDTH - 16, (canvas->height - CARD_HEIGHT) / 2,
                      CARD_WIDTH, CARD_HEIGHT};
    const float x = card.x + card.width / 2;
    const Box sheet = {card.x + PANEL_INSET, card.y + 50, card.width - 2 * PANEL_INSET,
                       card.height - 108};
    const float shown = arrival(seconds, 2 * FIGURE_ROWS);
    skin_panel(canvas, card);
    skin_plaque(canvas, FACE_TITLE, (Vec2){x, card.y + 8}, "The island is yours");
    skin_begin_sheet(canvas, sheet);
    draw_figures(ui, (Vec2){x, sheet.y + 30}, seconds);
    draw_terms(ui, (Vec2){x, sheet.y + 36 + ROW_PITCH * FIGURE_ROWS}, shown);
    skin_end_sheet(canvas);
    canvas_format(canvas,
                  (Pen){.face = FACE_BOLD,
                        .colour = themed(canvas, HUE_ACCENT, shown),
                        .align = 0.5f,
                        .shadow = true},
                  x, sheet.y + sheet.height + 11, "%s Play on",
                  ui_cap(ui, SDL_SCANCODE_ESCAPE, PAD_BUTTON(B)).text);
}

// Between the bars of a wide screen, with its line in the lower one.
static void draw_shot(const UiContext *ui, int shot, float seconds)
{
    const char *const lines[ENDING_SHOTS] = {"The beacon holds.",
                                             config_world(ui->world->config)->peaceful
                                                 ? "Dawn breaks on a quiet island."
                                                 : "Dawn breaks, and the horde is dust.",
                                             "Sails turn towards your fire."};
    Canvas *canvas = ui->canvas;
    const float bar = BAR_SHARE * canvas->height;
    const float shown = smooth_step(0.6f, 1.6f, seconds) *
                        smooth_step(ENDING_SHOT_TIME - 0.2f, ENDING_SHOT_TIME - 0.9f, seconds);
    canvas_box(canvas, (Box){0, 0, canvas->width, bar}, themed(canvas, HUE_SHADE, 1));
    canvas_box(canvas, (Box){0, canvas->height - bar, canvas->width, bar},
               themed(canvas, HUE_SHADE, 1));
    canvas_text(
        canvas,
        (Pen){.face = FACE_TITLE, .colour = themed(canvas, HUE_ACCENT, shown), .align = 0.5f},
        canvas->width / 2, canvas->height - (bar + canvas_line_height(canvas, FACE_TITLE)) / 2,
        lines[shot], -1);
    canvas_format(
        canvas, (Pen){.face = FACE_SMALL, .colour = themed(canvas, HUE_FADED, 1), .align = 1},
        canvas->width - 16, 12, "%s Next", ui_cap(ui, SDL_SCANCODE_RETURN, PAD_BUTTON(A)).text);
}

// Each shot begins and ends in the dark, but for the first, which is cut to at the moment of dawn.
static float darkness_of_cut(float seconds)
{
    const float nearest =
        ENDING_SHOT_TIME * clamp(roundf(seconds / ENDING_SHOT_TIME), 1, ENDING_SHOTS);
    return smooth_step(CUT_TIME, 0, fabsf(seconds - nearest));
}

void ending_draw(const UiContext *ui, float seconds)
{
    Canvas *canvas = ui->canvas;
    const float dark = darkness_of_cut(seconds);
    if (seconds < ENDING_FIGURES_AT)
        draw_shot(ui, (int)(seconds / ENDING_SHOT_TIME), fmodf(seconds, ENDING_SHOT_TIME));
    else
        draw_card(ui, seconds - ENDING_FIGURES_AT);
    if (dark > 0)
        canvas_box(canvas, canvas_bounds(canvas), themed(canvas, HUE_SHADE, dark));
}

float ending_skip(float seconds)
{
    return seconds < ENDING_FIGURES_AT ? ENDING_SHOT_TIME * (floorf(seconds / ENDING_SHOT_TIME) + 1)
                                       : seconds;
}
