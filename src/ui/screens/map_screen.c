#include "ui/screens/map_screen.h"

#include "sim/read_player.h"
#include "ui/draw/label_layout.h"
#include "ui/screens/map_painter.h"
#include "ui/widgets/skin.h"
#include "ui/widgets/tooltip.h"

#define MAP_SIDE 600.0f
#define SHEET_MARGIN 36.0f
#define MARK_REACH 8.0f    // from a mark's middle to its edge
#define LABEL_OFFSET 10.0f // and to its label

enum { MOST_PIXELS = 900, GRID_SQUARES = 6 };

typedef struct MapLabel {
    const char *text;
    Face face;
    Box box;
} MapLabel;

typedef ARRAY(MapLabel) MapLabels;

MapSheet map_sheet(const Canvas *canvas, const World *world)
{
    return (MapSheet){
        {(canvas->width - MAP_SIDE) / 2, (canvas->height - MAP_SIDE) / 2 - 8, MAP_SIDE, MAP_SIDE},
        MAP_SIDE / (float)max_int(world->terrain->width, world->terrain->depth)};
}

static void draw_land(Canvas *canvas, const World *world, Entity who, Box box)
{
    const SpriteKey key = {.sort = SPRITE_MAP};
    const uint32_t version = map_version(world, who);
    Sprite *land = atlas_find(&canvas->atlas, key);
    if (!land || land->version != version) {
        const int side = min_int((int)(MAP_SIDE * canvas->scale), MOST_PIXELS);
        land = atlas_add(&canvas->atlas, key, map_paint(&canvas->theme, world, who, side));
        land->version = version;
    }
    canvas_image(canvas, box, box_of_texels(land->texels), untinted(1, 1));
}

// What a map has before anything is drawn on it.
static void draw_rulings(Canvas *canvas, Box box)
{
    const Colour faint = themed(canvas, HUE_DIM, 0.25f);
    const Colour ink = themed(canvas, HUE_FADED, 0.85f);
    const Vec2 rose = {box.x + box.width - 52, box.y + box.height - 50};
    for (int i = 1; i < GRID_SQUARES; i++) {
        const float along = box.width * (float)i / GRID_SQUARES;
        canvas_box(canvas, (Box){box.x + along, box.y, 1, box.height}, faint);
        canvas_box(canvas, (Box){box.x, box.y + along, box.width, 1}, faint);
    }
    canvas_frame(canvas, box, 1, ink);
    canvas_frame(canvas, box_inset(box, -3), 2, ink);
    canvas_symbol(canvas, SYMBOL_ROSE, rose, 76, ink);
    canvas_text(canvas,
                (Pen){.face = FACE_BOLD, .colour = themed(canvas, HUE_ACCENT, 1), .align = 0.5f},
                rose.x, rose.z - 57, "N", -1);
}

static Box mark_box(Vec2 middle)
{
    return box_inset((Box){.x = middle.x, .y = middle.z}, -MARK_REACH);
}

// A pin stands on its point, and any other mark lies over it.
static Vec2 middle_of_mark(MapSheet sheet, const Marker *marker)
{
    const Vec2 at = map_position(sheet, marker->point);
    return (Vec2){at.x, marker->symbol == SYMBOL_PIN ? at.z - MARK_REACH : at.z};
}

// Puts a box under a mark, over it or beside it: the first of those that covers nothing, or failing
// that only other marks. False if it would cover a label on every side.
static bool place_label(const Boxes *labels, const Boxes *marks, Vec2 mark, Box *box)
{
    const Vec2 corners[] = {{mark.x - box->width / 2, mark.z + LABEL_OFFSET},
                            {mark.x - box->width / 2, mark.z - LABEL_OFFSET - box->height},
                            {mark.x + LABEL_OFFSET, mark.z - box->height / 2},
                            {mark.x - LABEL_OFFSET - box->width, mark.z - box->height / 2}};
    bool is_placed = false;
    for (int i = 0; i < COUNT_OF(corners); i++) {
        const Box tried = {corners[i].x, corners[i].z, box->width, box->height};
        if (!label_is_clear(labels, tried))
            continue;
        if (label_is_clear(marks, tried)) {
            *box = tried;
            return true;
        }
        if (!is_placed)
            *box = tried;
        is_placed = true;
    }
    return is_placed;
}

// One that there is no room for is left out. `player` is where their arrow is.
static MapLabels lay_out_labels(Canvas *canvas, MapSheet sheet, const Markers *markers, Vec2 player)
{
    MapLabels labels = {0};
    Boxes taken = {0};
    Boxes marks = {0};
    ARRAY_PUSH(marks, mark_box(player));
    ARRAY_EACH (const Marker, marker, *markers)
        ARRAY_PUSH(marks, mark_box(middle_of_mark(sheet, marker)));
    ARRAY_EACH (const Marker, marker, *markers) {
        MapLabel label = {.text = marker->label.text,
                          .face = marker->symbol == SYMBOL_KEEPER ? FACE_BOLD : FACE_SMALL};
        label.box.width = canvas_text_width(canvas, label.face, label.text, -1) + 8;
        label.box.height = canvas_line_height(canvas, label.face);
        if (!label.text[0] ||
            !place_label(&taken, &marks, middle_of_mark(sheet, marker), &label.box))
            continue;
        ARRAY_PUSH(taken, label.box);
        ARRAY_PUSH(labels, label);
    }
    ARRAY_FREE(marks);
    ARRAY_FREE(taken);
    return labels;
}

// The haze behind a label spreads beyond its box, so all of that goes under all of the words.
static void draw_markers(Canvas *canvas, MapSheet sheet, const Markers *markers, Vec2 player)
{
    MapLabels labels = lay_out_labels(canvas, sheet, markers, player);
    ARRAY_EACH (const MapLabel, label, labels)
        canvas_patch(canvas, PATCH_SMOKE, box_inset(label->box, 2),
                     rgba(canvas->theme.finishes[FINISH_PARCHMENT].light, 0.75f));
    ARRAY_EACH (const MapLabel, label, labels)
        skin_write(canvas,
                   (Pen){.face = label->face, .colour = themed(canvas, HUE_TEXT, 1), .align = 0.5f},
                   label->box, label->text);
    ARRAY_FREE(labels);
    for (int i = markers->count - 1; i >= 0; i--) {
        const Vec2 at = map_position(sheet, markers->items[i].point);
        marker_draw(canvas, at.x, at.z, &markers->items[i]);
    }
}

static void draw_tally(Canvas *canvas, const World *world, Box box)
{
    int found = 0;
    int cleared = 0;
    int count = 0;
    ARRAY_EACH (const PlaceState, place, world->places) {
        const PlaceSettings *settings = place_settings(world, place);
        if (settings && place_is_scenery(settings))
            continue;
        count++;
        found += place->knowledge == PLACE_FOUND;
        cleared += place->is_cleared;
    }
    if (count > 0)
        canvas_format(canvas, (Pen){.face = FACE_SMALL, .colour = themed(canvas, HUE_TEXT, 1)},
                      box.x, box.y - 23, "%d of %d places found, %d cleared", found, count,
                      cleared);
}

void map_draw(Canvas *canvas, const View *view, const Pings *pings, const char *advice,
              const char *aside)
{
    const World *world = view->world;
    const MapSheet sheet = map_sheet(canvas, world);
    const Box box = sheet.box;
    skin_panel(canvas, box_inset(box, -SHEET_MARGIN - FRAME_BEAM));
    skin_begin_sheet(canvas, box_inset(box, -SHEET_MARGIN));
    draw_land(canvas, world, view->player, box);
    draw_rulings(canvas, box);
    Markers markers = markers_for_map(world, view->player, pings);
    const Vec2 player = map_position(sheet, flat(view->eye));
    draw_markers(canvas, sheet, &markers, player);
    ARRAY_FREE(markers);
    canvas_arrow(canvas, player, view->yaw, 20, themed(canvas, HUE_DANGER, 1));
    draw_tally(canvas, world, box);
    const Colour ink = themed(canvas, HUE_TEXT, 1);
    canvas_text(canvas, (Pen){.face = FACE_SMALL, .colour = ink, .align = 1}, box.x + box.width,
                box.y - 25, aside, -1);
    canvas_text(canvas, (Pen){.face = FACE_SMALL, .colour = ink, .align = 0.5f}, box_middle(box).x,
                box.y + box.height + 8, advice, -1);
    skin_end_sheet(canvas);
    skin_plaque(canvas, FACE_HEADING, (Vec2){box_middle(box).x, box.y - 30}, "Map");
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
    tooltip_draw(
        canvas, box_inset((Box){.x = at.x, .y = at.z}, -MAP_POINTING_RANGE),
        (Tooltip){.title = marker->label.text,
                  .note = status.bytes,
                  .note_hue = HUE_RUNE,
                  .body = place->is_read ? place_settings(view->world, place)->lore : NULL});
    text_free(&status);
}

void map_draw_card(Canvas *canvas, const View *view, vec2s pointer)
{
    const MapSheet sheet = map_sheet(canvas, view->world);
    Markers markers = markers_for_map(view->world, view->player, &(Pings){0});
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
