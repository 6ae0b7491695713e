#include "ui/map_screen.h"

#include <stdio.h>

#include "platform/buttons.h"
#include "sim/read_creature.h"
#include "sim/read_player.h"
#include "ui/lost_cores.h"

#define COMPASS_WIDTH 440.0f
#define COMPASS_ANGLE 160.0f
#define MAP_SIDE 600.0f
#define OUT_OF_SIGHT 20.0f // metres
#define UNKNOWN_COLOUR 0x2E3440

enum { MAP_SQUARES = 150, MOST_MARKERS = 48 };

typedef struct Marker {
    Vec2 place;
    uint32_t colour;
    Title label; // may be empty
} Marker;

static int gather_markers(const World *world, Entity who, Marker markers[MOST_MARKERS])
{
    static const char *const ruin_labels[RUINS] = {"ruin 1", "ruin 2", "ruin 3"};
    const Entity bed = GET(world, Player, who)->bed;
    int count = 0;
    for (int i = 0; i < RUINS; i++)
        if (!vec2_is_zero(world->ruins[i].place))
            markers[count++] = (Marker){world->ruins[i].place,
                                        is_alive(world, world->ruins[i].keeper) ? RUNE : FADED,
                                        title_of(ruin_labels[i])};
    if (is_alive(world, world->progress.beacon))
        markers[count++] =
            (Marker){flat(position_of(world, world->progress.beacon)), GOLD, {"beacon"}};
    if (is_alive(world, bed))
        markers[count++] = (Marker){flat(position_of(world, bed)), PAPER, {"bed"}};
    for (int row = 0; row < ROW_COUNT(world, Inventory) && count < MOST_MARKERS; row++) {
        const Entity pack = OWNER(world, Inventory, row);
        if (is_lost_pack_of(world, pack, who))
            markers[count++] = (Marker){flat(position_of(world, pack)), ALERT, {"your pack"}};
    }
    LostCores cores = lost_cores_of(world, who);
    ARRAY_EACH (const LostCore, core, cores)
        if (count < MOST_MARKERS)
            markers[count++] = (Marker){flat(position_of(world, core->drop)), ALERT, core->label};
    ARRAY_FREE(cores);
    return count;
}

static bool is_posted_far_off(const World *world, Entity who, Entity creature)
{
    const Duty duty = GET(world, Companion, creature)->duty;
    return (duty == DUTY_GUARD || duty == DUTY_GATHER) &&
           distance_between(world, who, creature) > OUT_OF_SIGHT;
}

// Adds the player's creatures to so many markers, and returns how many there are then. A herd would
// be a blot of labels, so an animal has one only if it has a name.
static int add_creatures(const World *world, Entity who, bool for_compass,
                         Marker markers[MOST_MARKERS], int count)
{
    for (int row = 0; row < ROW_COUNT(world, Companion) && count < MOST_MARKERS; row++) {
        const Entity creature = OWNER(world, Companion, row);
        if (!is_companion_of(world, creature, who) ||
            (for_compass && !is_posted_far_off(world, who, creature)))
            continue;
        const bool is_labelled =
            for_compass || HAS(world, Label, creature) || has_panel(kind_of(world, creature));
        markers[count++] = (Marker){flat(position_of(world, creature)), MOSS,
                                    is_labelled ? creature_title(world, creature) : (Title){""}};
    }
    return count;
}

static void draw_diamond(Canvas *canvas, float x, float y, uint32_t colour)
{
    for (int coat = 0; coat < 2; coat++) {
        const float size = coat ? 6 : 8.5f;
        for (int side = -1; side <= 1; side += 2)
            canvas_triangle(canvas, (vec2s){{x - size, y}}, (vec2s){{x + size, y}},
                            (vec2s){{x, y + size * (float)side}}, rgba(coat ? colour : INK, 1));
    }
}

static void draw_label(Canvas *canvas, float x, float y, uint32_t colour, const char *text)
{
    const float width = canvas_text_width(canvas, FACE_TEXT, text, -1) + 8;
    canvas_box(canvas, (Box){x - width / 2, y, width, canvas_line_height(canvas, FACE_TEXT)},
               rgba(INK, 0.6f));
    canvas_text(canvas, (Pen){FACE_TEXT, rgba(colour, 1), 0.5f, false}, x, y + 1, text, -1);
}

static bool place_on_compass(const Canvas *canvas, const View *view, float bearing, float *x)
{
    const float off = angle_between(view->yaw, bearing);
    *x = canvas->width / 2 + off / COMPASS_ANGLE * COMPASS_WIDTH;
    return fabsf(off) < COMPASS_ANGLE / 2 - 4;
}

static void draw_clock(Canvas *canvas, const World *world, float top)
{
    const float x = min_float((canvas->width + COMPASS_WIDTH) / 2 + 12, canvas->width - 120);
    const float y = top + (canvas->width < COMPASS_WIDTH + 264 ? 30.0f : 3.0f);
    canvas_format(canvas, (Pen){FACE_BOLD, rgba(PAPER, 1), 0, true}, x, y, "Day %d  %02d:%02d",
                  world->time.day + 1, world->time.clock / HOUR,
                  world->time.clock % HOUR / MINUTE / 10 * 10);
    if (world->weather.now != WEATHER_CLEAR)
        canvas_text(canvas, (Pen){FACE_TEXT, rgba(PAPER, 1), 0, true}, x, y + 20,
                    heading_of(weather_names[world->weather.now]).text, -1);
}

// Only one marker is named: the most nearly ahead or, of those in a line, the nearest.
void compass_draw(Canvas *canvas, const View *view)
{
    static const char *const points[] = {"N", "NE", "E", "SE", "S", "SW", "W", "NW"};
    const World *world = view->world;
    const float top = 10;
    float x;
    canvas_box(canvas, (Box){(canvas->width - COMPASS_WIDTH) / 2, top, COMPASS_WIDTH, 24},
               rgba(INK, 0.45f));
    for (int i = 0; i < COUNT_OF(points); i++)
        if (place_on_compass(canvas, view, 45 * (float)i, &x))
            canvas_text(canvas,
                        (Pen){i % 2 ? FACE_TEXT : FACE_BOLD,
                              rgba(i ? PAPER : ALERT, i % 2 ? 0.6f : 1), 0.5f, false},
                        x, top + 3, points[i], -1);
    Marker markers[MOST_MARKERS];
    const Marker *named = NULL;
    float named_x = 0;
    float least = INFINITY;
    const int count = add_creatures(world, view->player, true, markers,
                                    gather_markers(world, view->player, markers));
    for (int i = 0; i < count; i++) {
        if (!place_on_compass(canvas, view, yaw_of(vec2_sub(markers[i].place, flat(view->eye))),
                              &x))
            continue;
        draw_diamond(canvas, x, top + 26, markers[i].colour);
        const float off = fabsf(x - canvas->width / 2);
        const float rank = off + vec2_distance(markers[i].place, flat(view->eye)) / 8;
        if (off < 60 && rank < least) {
            least = rank;
            named = &markers[i];
            named_x = x;
        }
    }
    if (named) {
        char label[2 * NAME_SIZE];
        snprintf(label, sizeof label, "%s, %.0f m", named->label.text,
                 (double)vec2_distance(named->place, flat(view->eye)));
        draw_label(canvas, named_x, top + 36, named->colour, label);
    }
    draw_clock(canvas, world, top);
}

static Colour colour_at(const World *world, Entity who, Vec2 point, float spacing)
{
    static const uint32_t lands[BIOME_COUNT] = {
        [BIOME_SEA] = 0x3C7CA4,    [BIOME_BEACH] = 0xE8D4A0, [BIOME_MEADOW] = 0x9CBC60,
        [BIOME_FOREST] = 0x4C8448, [BIOME_HILLS] = 0xB0AC78, [BIOME_CLIFF] = 0x84786C,
        [BIOME_POND] = 0xA8A470};
    const Terrain *terrain = world->terrain;
    const Cell cell = cell_at(point);
    if (!terrain_contains(terrain, cell) || !has_discovered(world, who, cell))
        return rgba(UNKNOWN_COLOUR, 1);
    if (terrain_flags(terrain, cell) & (CELL_WALL | CELL_FENCED | CELL_BUILT))
        return rgba(0x6C5038, 1);
    if (terrain_height(terrain, point) < terrain->water_level)
        return rgba(terrain_biome(terrain, cell) == BIOME_SEA ? lands[BIOME_SEA] : 0x60D0E0, 1);
    const float rise = terrain_base_height(terrain, point) -
                       terrain_base_height(terrain, vec2_sub(point, (Vec2){spacing, spacing}));
    return colour_scale(rgba(lands[terrain_biome(terrain, cell)], 1),
                        1 + clamp(0.3f * rise / spacing, -0.25f, 0.2f));
}

static void draw_land(Canvas *canvas, const World *world, Entity who, Box box, float metres)
{
    const float side = box.width / MAP_SQUARES;
    const float spacing = metres / MAP_SQUARES;
    const Area squares = {{0, 0}, {MAP_SQUARES - 1, MAP_SQUARES - 1}};
    const Colour unknown = rgba(UNKNOWN_COLOUR, 1);
    canvas_box(canvas, box, unknown);
    AREA_EACH (at, squares) {
        const Colour colour = colour_at(world, who, vec2_scale(cell_centre(at), spacing), spacing);
        if (colour.red != unknown.red || colour.blue != unknown.blue)
            canvas_box(canvas,
                       (Box){box.x + side * (float)at.x, box.y + side * (float)at.z, side, side},
                       colour);
    }
}

void map_draw(Canvas *canvas, const View *view)
{
    const World *world = view->world;
    const Box box = {(canvas->width - MAP_SIDE) / 2, (canvas->height - MAP_SIDE) / 2 - 8, MAP_SIDE,
                     MAP_SIDE};
    const float metres = (float)max_int(world->terrain->width, world->terrain->depth);
    const Vec2 corner = {box.x, box.y};
    canvas_frame(canvas, box, 36, rgba(INK, 0.94f));
    draw_land(canvas, world, view->player, box, metres);
    Marker markers[MOST_MARKERS];
    const int count = add_creatures(world, view->player, false, markers,
                                    gather_markers(world, view->player, markers));
    for (int i = count - 1; i >= 0; i--) {
        const Vec2 place = vec2_along(corner, markers[i].place, MAP_SIDE / metres);
        draw_diamond(canvas, place.x, place.z, markers[i].colour);
        if (markers[i].label.text[0])
            draw_label(canvas, place.x, place.z + 10, markers[i].colour, markers[i].label.text);
    }
    const Vec2 player = vec2_along(corner, flat(view->eye), MAP_SIDE / metres);
    canvas_pointer(canvas, player, view->yaw, 14, rgba(PAPER, 1));
    canvas_pointer(canvas, player, view->yaw, 10, rgba(BLOOD, 1));
    canvas_format(canvas, (Pen){FACE_TEXT, rgba(FADED, 1), 1, false}, box.x + box.width, box.y - 27,
                  "%s, or a pad's A: the journal",
                  button_prompt(config_keys(world->config), ACTION_JOURNAL));
    canvas_text(canvas, (Pen){FACE_BOLD, rgba(ALERT, 1), 0.5f, false}, canvas->width / 2,
                box.y - 27, "N", -1);
    canvas_format(canvas, (Pen){FACE_TEXT, rgba(FADED, 1), 0.5f, false}, canvas->width / 2,
                  box.y + box.height + 8,
                  "Pale blue is fresh water. Ore lies in the hills. %s closes this.",
                  button_prompt(config_keys(world->config), ACTION_MAP));
}
