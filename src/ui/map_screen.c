#include "ui/map_screen.h"

#include <stdio.h>

#include "config/region_lookup.h"
#include "sim/read_player.h"

#define COMPASS_WIDTH 440.0f
#define COMPASS_ANGLE 160.0f
#define MAP_SIDE 600.0f
#define UNKNOWN_COLOUR 0x2E3440
#define CARD_WIDTH 300.0f
#define CARD_INSET 10.0f

enum { MAP_SQUARES = 150 };

static Box label_box(Canvas *canvas, Face face, float x, float y, const char *text)
{
    const float width = canvas_text_width(canvas, face, text, -1) + 8;
    return (Box){x - width / 2, y, width, canvas_line_height(canvas, face)};
}

static void draw_label(Canvas *canvas, Face face, Box box, uint32_t colour, const char *text)
{
    canvas_box(canvas, box, rgba(INK, 0.6f));
    canvas_text(canvas, (Pen){face, rgba(colour, 1), 0.5f, false}, box.x + box.width / 2, box.y + 1,
                text, -1);
}

bool compass_place(const Canvas *canvas, const View *view, float bearing, float *x)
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
        if (compass_place(canvas, view, 45 * (float)i, &x))
            canvas_text(canvas,
                        (Pen){i % 2 ? FACE_TEXT : FACE_BOLD,
                              rgba(i ? PAPER : ALERT, i % 2 ? 0.6f : 1), 0.5f, false},
                        x, top + 3, points[i], -1);
    Markers markers = markers_for_compass(world, view->player);
    const Marker *named = NULL;
    float named_x = 0;
    float least = INFINITY;
    ARRAY_EACH (const Marker, marker, markers) {
        if (!compass_place(canvas, view, yaw_of(vec2_sub(marker->point, flat(view->eye))), &x))
            continue;
        marker_draw(canvas, x, top + (marker->symbol == SYMBOL_PIN ? 36.0f : 26.0f), marker);
        const float off = fabsf(x - canvas->width / 2);
        const float rank = off + vec2_distance(marker->point, flat(view->eye)) / 8;
        if (off < 60 && rank < least) {
            least = rank;
            named = marker;
            named_x = x;
        }
    }
    if (named) {
        char label[2 * NAME_SIZE];
        snprintf(label, sizeof label, "%s%s%.0f m", named->label.text,
                 named->label.text[0] ? ", " : "",
                 (double)vec2_distance(named->point, flat(view->eye)));
        draw_label(canvas, FACE_TEXT, label_box(canvas, FACE_TEXT, named_x, top + 36, label),
                   named->colour, label);
    }
    ARRAY_FREE(markers);
    draw_clock(canvas, world, top);
}

static Colour colour_at(const World *world, Entity who, const RegionTable *regions, Vec2 point,
                        float spacing)
{
    const uint32_t fresh_water = 0x60D0E0;
    const Terrain *terrain = world->terrain;
    const Cell cell = cell_at(point);
    if (!terrain_contains(terrain, cell) || !has_discovered(world, who, cell))
        return rgba(UNKNOWN_COLOUR, 1);
    const Biome biome = terrain_biome(terrain, cell);
    if (terrain_flags(terrain, cell) & (CELL_WALL | CELL_FENCED | CELL_BUILT))
        return rgba(0x6C5038, 1);
    if (terrain_height(terrain, point) < terrain->water_level)
        return rgba(biome_is_salt(biome) ? regions->of[BIOME_SEA]->map_colour : fresh_water, 1);
    const float rise = terrain_base_height(terrain, point) -
                       terrain_base_height(terrain, vec2_sub(point, (Vec2){spacing, spacing}));
    return colour_scale(rgba(regions->of[biome]->map_colour, 1),
                        1 + clamp(0.3f * rise / spacing, -0.25f, 0.2f));
}

MapSheet map_sheet(const Canvas *canvas, const World *world)
{
    return (MapSheet){
        {(canvas->width - MAP_SIDE) / 2, (canvas->height - MAP_SIDE) / 2 - 8, MAP_SIDE, MAP_SIDE},
        MAP_SIDE / (float)max_int(world->terrain->width, world->terrain->depth)};
}

static void draw_land(Canvas *canvas, const World *world, Entity who, MapSheet sheet)
{
    const Box box = sheet.box;
    const float side = box.width / MAP_SQUARES;
    const float spacing = side / sheet.scale;
    const Area squares = {{0, 0}, {MAP_SQUARES - 1, MAP_SQUARES - 1}};
    const Colour unknown = rgba(UNKNOWN_COLOUR, 1);
    const RegionTable regions = config_regions(world->config);
    canvas_box(canvas, box, unknown);
    AREA_EACH (at, squares) {
        const Colour colour =
            colour_at(world, who, &regions, vec2_scale(cell_centre(at), spacing), spacing);
        if (colour.red != unknown.red || colour.blue != unknown.blue)
            canvas_box(canvas,
                       (Box){box.x + side * (float)at.x, box.y + side * (float)at.z, side, side},
                       colour);
    }
}

typedef ARRAY(Box) Boxes;

static bool overlaps_any(const Boxes *boxes, Box box)
{
    ARRAY_EACH (const Box, other, *boxes)
        if (box.x < other->x + other->width && other->x < box.x + box.width &&
            box.y < other->y + other->height && other->y < box.y + box.height)
            return true;
    return false;
}

// A label goes under its mark, or over it. Where both would cover another, it is left to the card.
static void draw_markers(Canvas *canvas, MapSheet sheet, const Markers *markers)
{
    Boxes taken = {0};
    ARRAY_EACH (const Marker, marker, *markers) {
        const Vec2 at = map_position(sheet, marker->point);
        const Face face = marker->symbol == SYMBOL_DIAMOND ? FACE_TEXT : FACE_SMALL;
        Box box =
            label_box(canvas, face, at.x, at.z + (marker->symbol == SYMBOL_PIN ? 2.0f : 10.0f),
                      marker->label.text);
        if (overlaps_any(&taken, box))
            box.y = at.z - box.height - (marker->symbol == SYMBOL_PIN ? 18.0f : 10.0f);
        if (!marker->label.text[0] || overlaps_any(&taken, box))
            continue;
        ARRAY_PUSH(taken, box);
        draw_label(canvas, face, box, marker->colour, marker->label.text);
    }
    ARRAY_FREE(taken);
    for (int i = markers->count - 1; i >= 0; i--) {
        const Vec2 at = map_position(sheet, markers->items[i].point);
        marker_draw(canvas, at.x, at.z, &markers->items[i]);
    }
}

static void draw_tally(Canvas *canvas, const World *world, Box box)
{
    int found = 0;
    int cleared = 0;
    ARRAY_EACH (const PlaceState, place, world->places) {
        found += place->knowledge == PLACE_FOUND;
        cleared += place->is_cleared;
    }
    if (world->places.count > 0)
        canvas_format(canvas, (Pen){FACE_TEXT, rgba(FADED, 1), 0, false}, box.x, box.y - 27,
                      "%d of %d places found, %d cleared", found, world->places.count, cleared);
}

void map_draw(Canvas *canvas, const View *view)
{
    const World *world = view->world;
    const MapSheet sheet = map_sheet(canvas, world);
    canvas_frame(canvas, sheet.box, 36, rgba(INK, 0.94f));
    draw_land(canvas, world, view->player, sheet);
    Markers markers = markers_for_map(world, view->player);
    draw_markers(canvas, sheet, &markers);
    ARRAY_FREE(markers);
    const Vec2 player = map_position(sheet, flat(view->eye));
    canvas_pointer(canvas, player, view->yaw, 14, rgba(PAPER, 1));
    canvas_pointer(canvas, player, view->yaw, 10, rgba(BLOOD, 1));
    canvas_text(canvas, (Pen){FACE_BOLD, rgba(ALERT, 1), 0.5f, false}, canvas->width / 2,
                sheet.box.y - 27, "N", -1);
    draw_tally(canvas, world, sheet.box);
}

static float paragraph_height(Canvas *canvas, Face face, const char *text)
{
    int rows = 0;
    for (; *text; rows++)
        text += canvas_fit(canvas, face, text, CARD_WIDTH - 2 * CARD_INSET);
    return (float)rows * canvas_line_height(canvas, face);
}

static void draw_card(Canvas *canvas, const View *view, const Marker *marker, Vec2 at)
{
    const PlaceState *place = marker->place;
    const bool is_known = place->knowledge == PLACE_FOUND;
    Text status = {0};
    if (is_known)
        place_print_objective(view->world, view->player, place, &status);
    if (status.length == 0)
        text_add(&status, is_known ? "Cleared" : "You have not been there");
    const struct {
        Face face;
        uint32_t colour;
        const char *text;
    } rows[] = {{FACE_BOLD, GOLD, marker->label.text},
                {FACE_TEXT, PAPER, status.bytes},
                {FACE_TEXT, RUNE, place->is_read ? place_settings(view->world, place)->lore : ""}};
    Box card = {at.x + (at.x > canvas->width / 2 ? -CARD_WIDTH - 16 : 16), 0, CARD_WIDTH,
                2 * CARD_INSET};
    for (int i = 0; i < COUNT_OF(rows); i++)
        card.height += paragraph_height(canvas, rows[i].face, rows[i].text);
    card.y = clamp(at.z - card.height / 2, 8, canvas->height - card.height - 8);
    canvas_frame(canvas, card, 1, rgba(GOLD, 0.6f));
    canvas_box(canvas, card, rgba(INK, 0.96f));
    float y = card.y + CARD_INSET;
    for (int i = 0; i < COUNT_OF(rows); i++)
        y = canvas_paragraph(canvas, (Pen){.face = rows[i].face, .colour = rgba(rows[i].colour, 1)},
                             (Box){card.x + CARD_INSET, y, CARD_WIDTH - 2 * CARD_INSET, 0},
                             rows[i].text);
    text_free(&status);
}

void map_draw_card(Canvas *canvas, const View *view, vec2s pointer)
{
    const MapSheet sheet = map_sheet(canvas, view->world);
    Markers markers = markers_for_map(view->world, view->player);
    const Marker *nearest = NULL;
    float least = MAP_POINTING_RANGE;
    ARRAY_EACH (const Marker, marker, markers) {
        const float off =
            vec2_distance(map_position(sheet, marker->point), (Vec2){pointer.x, pointer.y});
        if (marker->place && off < least) {
            least = off;
            nearest = marker;
        }
    }
    if (nearest)
        draw_card(canvas, view, nearest, map_position(sheet, nearest->point));
    ARRAY_FREE(markers);
}
