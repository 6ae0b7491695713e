#include "ui/ending.h"

#include <stdio.h>

#include "sim/read_places.h"
#include "sim/read_player.h"
#include "ui/party_hud.h"
#include "ui/skin.h"

#define CUT_TIME 0.5f
#define BAR_SHARE 0.125f // of the screen's height
#define BAND_WIDTH 860.0f
#define CARD_WIDTH 590.0f
#define CARD_HEIGHT 540.0f
#define COLUMN_WIDTH 230.0f
#define ROW_PITCH 64.0f
#define FIGURE_INTERVAL 0.25f

enum { FIGURE_ROWS = 5 };

static void draw_band(Canvas *canvas, Box band, Colour rules)
{
    const float x = box_middle(band).x;
    skin_band(canvas, band, themed(canvas, HUE_SHADE, 0.7f), (Colour){0});
    skin_rule(canvas, (Vec2){x, band.y}, band.width, 5, rules);
    skin_rule(canvas, (Vec2){x, band.y + band.height}, band.width, 0, rules);
}

void death_draw(const Easel *easel, const View *view)
{
    static const char *const causes[] = {[HARM_NONE] = "The island got you.",
                                         [HARM_FALL] = "You fell too far.",
                                         [HARM_DROWNING] = "You drowned.",
                                         [HARM_HUNGER] = "You starved.",
                                         [HARM_THIRST] = "You died of thirst."};
    Canvas *canvas = easel->canvas;
    const World *world = view->world;
    const Player *player = GET(world, Player, view->player);
    const Pen plain = {FACE_TEXT, themed(canvas, HUE_TEXT, 1), 0.5f, true};
    const float x = canvas->width / 2;
    const float y = canvas->height * 0.36f;
    const float since = view_seconds_since(view, GET(world, Health, view->player)->died_at);
    canvas_box(canvas, (Box){0, 0, canvas->width, canvas->height},
               themed(canvas, HUE_DEATH, min_float(0.3f + since, 0.62f)));
    draw_band(canvas, (Box){x - BAND_WIDTH / 2, y - 18, BAND_WIDTH, 186},
              themed(canvas, HUE_ALERT, 1));
    canvas_text(canvas, (Pen){FACE_TITLE, themed(canvas, HUE_TEXT, 1), 0.5f, true}, x, y,
                "You died", -1);
    if (player->harm == HARM_BLOW && is_player(world, striker_of(world, view->player)))
        canvas_format(canvas, plain, x, y + 58, "%s got you.",
                      player_name(world, striker_of(world, view->player)));
    else if (player->harm == HARM_BLOW)
        canvas_format(canvas, plain, x, y + 58, "The %s got you.",
                      title_of(killer_name(world, view->player)).text);
    else
        canvas_text(canvas, plain, x, y + 58, causes[player->harm], -1);
    canvas_text(canvas, plain, x, y + 82,
                "What you carried lies here, and the compass will point to it.", -1);
    const Pen bold = {FACE_BOLD, themed(canvas, HUE_ACCENT, 1), 0.5f, true};
    const char *where = is_alive(world, player->bed) ? "at your bed" : "where you began";
    const float wait = waking_wait_left(world, view->player);
    if (wait > 0)
        canvas_format(canvas, bold, x, y + 124, "The fight goes on. You can wake %s in %.0f s",
                      where, (double)ceilf(wait));
    else
        canvas_format(canvas, bold, x, y + 124, "%s Wake %s", easel_key(easel, ACTION_RESPAWN).text,
                      where);
    party_hud_draw_help(easel, y + 190);
}

static const char *name_of_result(const Assault *assault)
{
    if (assault->stage == ASSAULT_WON)
        return "Victory";
    return assault->hold > 0 && assault->elapsed >= 1 ? "Defeat: out of time" : "Defeat";
}

static void draw_ways_on(const Easel *easel, Vec2 top, bool can_replay, float shown)
{
    Canvas *canvas = easel->canvas;
    Text text = {0};
    if (can_replay)
        text_format(&text, "%s Play again       ", easel_key(easel, ACTION_RESPAWN).text);
    text_format(&text, "%s Go to the title",
                easel_cap(easel, SDL_SCANCODE_ESCAPE, PAD_BUTTON(START)).text);
    canvas_text(canvas, (Pen){FACE_BOLD, themed(canvas, HUE_ACCENT, shown), 0.5f, true}, top.x,
                top.z, text.bytes, -1);
    text_free(&text);
}

void result_draw(const Easel *easel, const View *view, bool in_scene, bool can_replay)
{
    Canvas *canvas = easel->canvas;
    const World *world = view->world;
    const AssaultSettings *raid = assault_settings(world);
    if (!raid || !assault_is_decided(world))
        return;
    const Assault *assault = &world->progress.assault;
    const bool is_won = assault->stage == ASSAULT_WON;
    const float shown = smooth_step(0, 1, 0.3f + view_seconds_since(view, assault->since));
    const Colour colour = themed(canvas, is_won ? HUE_ACCENT : HUE_ALERT, shown);
    const Pen plain = {FACE_TEXT, themed(canvas, HUE_TEXT, shown), 0.5f, true};
    const char *words = is_won ? raid->triumph : raid->aftermath;
    const float width = min_float(CARD_WIDTH, canvas->width - 40);
    const float x = canvas->width / 2;
    const float y = canvas->height * 0.17f;
    const float below = y + 66 + canvas_paragraph_height(canvas, FACE_TEXT, width, words);
    const Box band = {x - BAND_WIDTH / 2, y - 18, BAND_WIDTH,
                      below - y + (in_scene ? 96.0f : 60.0f)};
    draw_band(canvas, band, colour);
    canvas_text(canvas, (Pen){FACE_TITLE, colour, 0.5f, true}, x, y, name_of_result(assault), -1);
    canvas_paragraph(canvas, plain, (Box){x - width / 2, y + 58, width, 0}, words);
    canvas_format(canvas, (Pen){FACE_BOLD, plain.colour, 0.5f, true}, x, below,
                  "%s       %s: %.0f%%       Slain: %d", raid->title, raid->defends,
                  (double)ceilf(assault->hold), world->progress.kills);
    if (in_scene)
        draw_ways_on(easel, (Vec2){x, below + 38}, can_replay, shown);
}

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
    canvas_format(canvas, (Pen){FACE_HEADING, themed(canvas, HUE_TEXT, shown), 0, false},
                  corner.x + 60, y, "%.0f%s", tally.value * (double)shown, tally.unit);
    canvas_text(canvas, (Pen){FACE_TEXT, themed(canvas, HUE_FADED, shown), 0, false}, corner.x + 60,
                y + 26, tally.name, -1);
}

// From 0 to 1 as the card's figures arrive, one after another.
static float arrival(float seconds, int place)
{
    return smooth_step(0, 2 * FIGURE_INTERVAL, seconds - CUT_TIME - FIGURE_INTERVAL * (float)place);
}

// In two columns.
static void draw_figures(const Easel *easel, Vec2 top, float seconds)
{
    const World *world = easel->world;
    const Progress *progress = &world->progress;
    char of_all[NAME_SIZE];
    snprintf(of_all, sizeof of_all, " of %d", world->places.count);
    const Tally tallies[2 * FIGURE_ROWS] = {
        {"Played", SYMBOL_SUN, progress->won_at / TICK_RATE / 60, " min"},
        {"Nights", SYMBOL_MOON, world->time.day, ""},
        {"Travelled", SYMBOL_ROSE, (int)min_float(progress->walked, 1e9f), " m"},
        {"Island discovered", SYMBOL_LENS, percent_discovered(world, easel->player), "%"},
        {"Places found", SYMBOL_RUNESTONE, count_found(world), of_all},
        {"Raids beaten", SYMBOL_SHIELD, __builtin_popcount((unsigned)progress->raids_beaten), ""},
        {"Creatures slain", SYMBOL_SWORD, progress->kills, ""},
        {"Things crafted", SYMBOL_AXE, progress->crafted, ""},
        {"Things built", SYMBOL_HOUSE, progress->built, ""},
        {"Deaths", SYMBOL_HEART, progress->deaths, ""},
    };
    for (int row = 0; row < FIGURE_ROWS; row++)
        for (int column = 0; column < 2; column++)
            draw_tally(easel->canvas,
                       (Vec2){top.x + COLUMN_WIDTH * (float)(column - 1) + 16,
                              top.z + ROW_PITCH * (float)row},
                       tallies[2 * row + column], arrival(seconds, 2 * row + column));
}

static void draw_terms(const Easel *easel, Vec2 top, float shown)
{
    Canvas *canvas = easel->canvas;
    const World *world = easel->world;
    const bool creative = is_creative(world);
    skin_rule(canvas, top, 2 * COLUMN_WIDTH, 5, themed(canvas, HUE_FADED, shown));
    canvas_format(canvas, (Pen){FACE_BOLD, themed(canvas, HUE_TEXT, shown), 0.5f, false}, top.x,
                  top.z + 12, "Won on %s",
                  creative ? "creative"
                           : difficulty_names[config_world(world->config)->difficulty]);
    if (world->progress.cheated && !creative)
        canvas_text(canvas, (Pen){FACE_TEXT, themed(canvas, HUE_ALERT, shown), 0.5f, false}, top.x,
                    top.z + 34, "Cheats or rewinding were used in this run", -1);
}

static void draw_card(const Easel *easel, float seconds)
{
    Canvas *canvas = easel->canvas;
    const Box card = {canvas->width - CARD_WIDTH - 16, (canvas->height - CARD_HEIGHT) / 2,
                      CARD_WIDTH, CARD_HEIGHT};
    const float x = card.x + card.width / 2;
    const Box sheet = {card.x + PANEL_INSET, card.y + 50, card.width - 2 * PANEL_INSET,
                       card.height - 108};
    const float shown = arrival(seconds, 2 * FIGURE_ROWS);
    skin_panel(canvas, card);
    skin_plaque(canvas, FACE_TITLE, (Vec2){x, card.y + 8}, "The island is yours");
    skin_begin_sheet(canvas, sheet);
    draw_figures(easel, (Vec2){x, sheet.y + 30}, seconds);
    draw_terms(easel, (Vec2){x, sheet.y + 36 + ROW_PITCH * FIGURE_ROWS}, shown);
    skin_end_sheet(canvas);
    canvas_format(canvas, (Pen){FACE_BOLD, themed(canvas, HUE_ACCENT, shown), 0.5f, true}, x,
                  sheet.y + sheet.height + 11, "%s Play on",
                  easel_cap(easel, SDL_SCANCODE_ESCAPE, PAD_BUTTON(B)).text);
}

// Between the bars of a wide screen, with its line in the lower one.
static void draw_shot(const Easel *easel, int shot, float seconds)
{
    static const char *const lines[ENDING_SHOTS] = {"The beacon holds.",
                                                    "Dawn breaks, and the horde is dust.",
                                                    "Sails turn towards your fire."};
    Canvas *canvas = easel->canvas;
    const float bar = BAR_SHARE * canvas->height;
    const float shown = smooth_step(0.6f, 1.6f, seconds) *
                        smooth_step(ENDING_SHOT_TIME - 0.2f, ENDING_SHOT_TIME - 0.9f, seconds);
    canvas_box(canvas, (Box){0, 0, canvas->width, bar}, themed(canvas, HUE_SHADE, 1));
    canvas_box(canvas, (Box){0, canvas->height - bar, canvas->width, bar},
               themed(canvas, HUE_SHADE, 1));
    canvas_text(canvas, (Pen){FACE_TITLE, themed(canvas, HUE_ACCENT, shown), 0.5f, false},
                canvas->width / 2,
                canvas->height - (bar + canvas_line_height(canvas, FACE_TITLE)) / 2, lines[shot],
                -1);
    canvas_format(canvas, (Pen){FACE_SMALL, themed(canvas, HUE_FADED, 1), 1, false},
                  canvas->width - 16, 12, "%s Next",
                  easel_cap(easel, SDL_SCANCODE_RETURN, PAD_BUTTON(A)).text);
}

// Each shot begins and ends in the dark, but for the first, which is cut to at the moment of dawn.
static float darkness_of_cut(float seconds)
{
    const float nearest =
        ENDING_SHOT_TIME * clamp(roundf(seconds / ENDING_SHOT_TIME), 1, ENDING_SHOTS);
    return smooth_step(CUT_TIME, 0, fabsf(seconds - nearest));
}

void ending_draw(const Easel *easel, float seconds)
{
    Canvas *canvas = easel->canvas;
    const float dark = darkness_of_cut(seconds);
    if (seconds < ENDING_FIGURES_AT)
        draw_shot(easel, (int)(seconds / ENDING_SHOT_TIME), fmodf(seconds, ENDING_SHOT_TIME));
    else
        draw_card(easel, seconds - ENDING_FIGURES_AT);
    if (dark > 0)
        canvas_box(canvas, (Box){0, 0, canvas->width, canvas->height},
                   themed(canvas, HUE_SHADE, dark));
}

float ending_skip(float seconds)
{
    return seconds < ENDING_FIGURES_AT ? ENDING_SHOT_TIME * (floorf(seconds / ENDING_SHOT_TIME) + 1)
                                       : seconds;
}
