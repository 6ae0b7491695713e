#include "ui/ending.h"

#include "platform/buttons.h"
#include "sim/read_places.h"
#include "sim/read_player.h"
#include "ui/icons.h"
#include <stdio.h>

void death_draw(Canvas *canvas, const View *view)
{
    static const char *const causes[] = {[HARM_NONE] = "",
                                         [HARM_FALL] = "You fell too far.",
                                         [HARM_DROWNING] = "You drowned.",
                                         [HARM_HUNGER] = "You starved.",
                                         [HARM_THIRST] = "You died of thirst."};
    const World *world = view->world;
    const Player *player = GET(world, Player, view->player);
    const Pen plain = {FACE_TEXT, rgba(PAPER, 1), 0.5f, true};
    const float x = canvas->width / 2;
    const float y = canvas->height * 0.36f;
    const float since = view_seconds_since(view, GET(world, Health, view->player)->died_at);
    canvas_box(canvas, (Box){0, 0, canvas->width, canvas->height},
               rgba(0x300808, min_float(0.3f + since, 0.62f)));
    canvas_text(canvas, (Pen){FACE_TITLE, rgba(PAPER, 1), 0.5f, true}, x, y, "You died", -1);
    if (player->harm == HARM_BLOW)
        canvas_format(canvas, plain, x, y + 58, "The %s got you.",
                      title_of(killer_name(world, view->player)).text);
    else
        canvas_text(canvas, plain, x, y + 58, causes[player->harm], -1);
    canvas_text(canvas, plain, x, y + 82,
                "What you carried lies here, and the compass will point to it.", -1);
    canvas_format(canvas, (Pen){FACE_BOLD, rgba(GOLD, 1), 0.5f, true}, x, y + 124,
                  "Press %s to wake %s", button_prompt(config_keys(world->config), ACTION_RESPAWN),
                  is_alive(world, player->bed) ? "at your bed" : "where you began");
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

void ending_draw(Canvas *canvas, const World *world, Entity who)
{
    const Progress *progress = &world->progress;
    char of_all[NAME_SIZE];
    snprintf(of_all, sizeof of_all, " of %d", world->places.count);
    const struct {
        const char *name;
        int value;
        const char *unit;
    } figures[] = {
        {"Played for", progress->won_at / TICK_RATE / 60, " minutes"},
        {"Nights", world->time.day, ""},
        {"Travelled", (int)min_float(progress->walked, 1e9f), " m"},
        {"Discovered", percent_discovered(world, who), "% of the island"},
        {"Places found", count_found(world), of_all},
        {"Raids beaten", __builtin_popcount((unsigned)progress->raids_beaten), ""},
        {"Creatures slain", progress->kills, ""},
        {"Things crafted", progress->crafted, ""},
        {"Things built", progress->built, ""},
        {"Deaths", progress->deaths, ""},
    };
    const float width = 440;
    const float x = canvas->width - width / 2 - 16;
    float y = canvas->height / 2 - 238;
    canvas_box(canvas, (Box){x - width / 2, y - 30, width, 526}, rgba(INK, 0.8f));
    canvas_text(canvas, (Pen){FACE_TITLE, rgba(GOLD, 1), 0.5f, false}, x, y, "The beacon holds",
                -1);
    canvas_format(canvas, (Pen){FACE_TEXT, rgba(PAPER, 1), 0.5f, false}, x, y + 54,
                  "Dawn breaks, the horde is dust,");
    canvas_format(canvas, (Pen){FACE_TEXT, rgba(PAPER, 1), 0.5f, false}, x, y + 76,
                  "and sails turn towards your fire.");
    y += 116;
    for (int i = 0; i < COUNT_OF(figures); i++) {
        canvas_text(canvas, (Pen){FACE_TEXT, rgba(FADED, 1), 1, false}, x - 10, y, figures[i].name,
                    -1);
        canvas_format(canvas, (Pen){FACE_BOLD, rgba(PAPER, 1), 0, false}, x + 10, y, "%d%s",
                      figures[i].value, figures[i].unit);
        y += 28;
    }
    canvas_text(canvas, (Pen){FACE_TEXT, rgba(FADED, 1), 1, false}, x - 10, y, "Difficulty", -1);
    canvas_text(canvas, (Pen){FACE_BOLD, rgba(PAPER, 1), 0, false}, x + 10, y,
                is_creative(world) ? "creative"
                                   : difficulty_names[config_world(world->config)->difficulty],
                -1);
    if (progress->cheated && !is_creative(world))
        canvas_text(canvas, (Pen){FACE_TEXT, rgba(ALERT, 1), 0.5f, false}, x, y + 28,
                    "Cheats or rewinding were used in this run", -1);
    canvas_text(canvas, (Pen){FACE_BOLD, rgba(GOLD, 1), 0.5f, false}, x, y + 60,
                "The island is yours. Press Esc to play on.", -1);
}
