#include "ui/markers.h"

#include "sim/read_creature.h"
#include "sim/read_player.h"
#include "ui/lost_cores.h"

#define OUT_OF_SIGHT 20.0f // metres
#define WORTH_A_WALK 130.0f
#define PIN_COLOUR 0xFF8CD8

enum { MOST_BELONGINGS = 48 };

static void add(Markers *markers, Vec2 point, uint32_t colour, Title label)
{
    ARRAY_PUSH(*markers, (Marker){.point = point, .colour = colour, .label = label});
}

static Title title_of_place(const World *world, const PlaceState *place)
{
    Title title;
    string_copy(title.text, sizeof title.text, place_settings(world, place)->title);
    return title;
}

// They are numbered from the easiest.
static void add_quest(const World *world, bool for_compass, Markers *markers)
{
    for (int i = 0; i < RUINS; i++) {
        const Ruin *ruin = &world->ruins[i];
        const bool is_kept = is_alive(world, ruin->keeper);
        const PlaceState *place = place_near(world, ruin->place, 0);
        if (vec2_is_zero(ruin->place) ||
            (for_compass && (!is_kept || traits_of(world, ruin->keeper) & TRAIT_FIGHTS)))
            continue;
        Text label = {0};
        Marker marker = {.point = ruin->place,
                         .colour = is_kept ? RUNE : FADED,
                         .symbol = is_kept ? SYMBOL_DIAMOND : SYMBOL_TICK,
                         .place = place};
        text_format(&label, place ? "%d. " : "ruin %d", i + 1);
        text_add(&label, place ? place_settings(world, place)->title : "");
        string_copy(marker.label.text, sizeof marker.label.text, label.bytes);
        text_free(&label);
        ARRAY_PUSH(*markers, marker);
    }
    if (is_alive(world, world->progress.beacon))
        add(markers, flat(position_of(world, world->progress.beacon)), GOLD, (Title){"beacon"});
}

static void add_belongings(const World *world, Entity who, Markers *markers)
{
    const Entity bed = GET(world, Player, who)->bed;
    if (is_alive(world, bed))
        add(markers, flat(position_of(world, bed)), PAPER, (Title){"bed"});
    for (int row = 0; row < ROW_COUNT(world, Inventory) && markers->count < MOST_BELONGINGS;
         row++) {
        const Entity pack = OWNER(world, Inventory, row);
        if (is_lost_pack_of(world, pack, who))
            add(markers, flat(position_of(world, pack)), ALERT, (Title){"your pack"});
    }
    LostCores cores = lost_cores_of(world, who);
    ARRAY_EACH (const LostCore, core, cores)
        if (markers->count < MOST_BELONGINGS)
            add(markers, flat(position_of(world, core->drop)), ALERT, core->label);
    ARRAY_FREE(cores);
}

static bool is_posted_far_off(const World *world, Entity who, Entity creature)
{
    const Duty duty = GET(world, Companion, creature)->duty;
    return (duty == DUTY_GUARD || duty == DUTY_GATHER) &&
           distance_between(world, who, creature) > OUT_OF_SIGHT;
}

// A herd would be a blot of labels, so an animal has one only if it has a name.
static void add_creatures(const World *world, Entity who, bool for_compass, Markers *markers)
{
    for (int row = 0; row < ROW_COUNT(world, Companion) && markers->count < MOST_BELONGINGS;
         row++) {
        const Entity creature = OWNER(world, Companion, row);
        if (!is_companion_of(world, creature, who) ||
            (for_compass && !is_posted_far_off(world, who, creature)))
            continue;
        const bool is_labelled =
            for_compass || HAS(world, Label, creature) || has_panel(kind_of(world, creature));
        add(markers, flat(position_of(world, creature)), MOSS,
            is_labelled ? creature_title(world, creature) : (Title){""});
    }
}

static void add_pins(const Pins *pins, Markers *markers)
{
    for (int i = 0; i < pins->count; i++)
        ARRAY_PUSH(*markers, (Marker){.point = pins->points[i],
                                      .colour = PIN_COLOUR,
                                      .label = title_of(pins->names[i]),
                                      .symbol = SYMBOL_PIN});
}

static bool invites(const World *world, Entity who, const PlaceState *place)
{
    const float distance = vec2_distance(place->centre, flat(position_of(world, who)));
    return !place->is_cleared && distance < WORTH_A_WALK &&
           distance > place_settings(world, place)->radius &&
           (place->knowledge == PLACE_SEEN || place_admits(world, place, who));
}

static void add_places(const World *world, Entity who, bool for_compass, Markers *markers)
{
    ARRAY_EACH (const PlaceState, place, world->places) {
        const PlaceSettings *settings = place_settings(world, place);
        if (!settings || settings->task == TASK_KEEPER || place->knowledge == PLACE_UNKNOWN ||
            (for_compass && !invites(world, who, place)))
            continue;
        Marker marker = {
            .point = place->centre, .colour = PAPER, .symbol = SYMBOL_QUESTION, .place = place};
        if (place->knowledge == PLACE_FOUND) {
            marker.colour = place->is_cleared ? FADED : GOLD;
            marker.symbol = place->is_cleared ? SYMBOL_TICK : SYMBOL_PLACE;
            marker.label = title_of_place(world, place);
        }
        ARRAY_PUSH(*markers, marker);
    }
}

static Markers gather(const World *world, Entity who, bool for_compass)
{
    Markers markers = {0};
    add_quest(world, for_compass, &markers);
    add_belongings(world, who, &markers);
    add_creatures(world, who, for_compass, &markers);
    add_pins(GET(world, Pins, who), &markers);
    add_places(world, who, for_compass, &markers);
    return markers;
}

Markers markers_for_map(const World *world, Entity who)
{
    return gather(world, who, false);
}

Markers markers_for_compass(const World *world, Entity who)
{
    return gather(world, who, true);
}

static void draw_polygon(Canvas *canvas, Vec2 centre, int sides, float radius, uint32_t colour)
{
    for (int i = 0; i < sides; i++) {
        const Vec2 from = vec2_along(centre, yaw_direction(360 * (float)i / (float)sides), radius);
        const Vec2 to =
            vec2_along(centre, yaw_direction(360 * (float)(i + 1) / (float)sides), radius);
        canvas_triangle(canvas, (vec2s){{centre.x, centre.z}}, (vec2s){{from.x, from.z}},
                        (vec2s){{to.x, to.z}}, rgba(colour, 1));
    }
}

void marker_draw(Canvas *canvas, float x, float y, const Marker *marker)
{
    enum { ROUND = 12 };
    const Vec2 centre = {x, y};
    switch (marker->symbol) {
    case SYMBOL_DIAMOND:
        draw_polygon(canvas, centre, 4, 9.5f, INK);
        draw_polygon(canvas, centre, 4, 7, marker->colour);
        break;
    case SYMBOL_PLACE:
        draw_polygon(canvas, centre, ROUND, 7.5f, INK);
        draw_polygon(canvas, centre, ROUND, 5.5f, marker->colour);
        draw_polygon(canvas, centre, ROUND, 2.2f, INK);
        break;
    case SYMBOL_TICK:
        draw_polygon(canvas, centre, ROUND, 7.5f, INK);
        canvas_line(canvas, (Vec2){x - 4, y}, (Vec2){x - 1, y + 3.5f}, 2, rgba(MOSS, 1));
        canvas_line(canvas, (Vec2){x - 1.5f, y + 3.5f}, (Vec2){x + 4, y - 3.5f}, 2, rgba(MOSS, 1));
        break;
    case SYMBOL_QUESTION:
        draw_polygon(canvas, centre, ROUND, 9, INK);
        canvas_text(canvas, (Pen){FACE_BOLD, rgba(marker->colour, 1), 0.5f, false}, x,
                    y - canvas_line_height(canvas, FACE_BOLD) / 2, "?", -1);
        break;
    case SYMBOL_PIN:
        canvas_line(canvas, centre, (Vec2){x, y - 10}, 3, rgba(INK, 1));
        draw_polygon(canvas, (Vec2){x, y - 11}, ROUND, 6, INK);
        draw_polygon(canvas, (Vec2){x, y - 11}, ROUND, 4.2f, marker->colour);
        break;
    }
}
