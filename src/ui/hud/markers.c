#include "ui/hud/markers.h"

#include "sim/read_creature.h"
#include "sim/read_player.h"
#include "ui/hud/lost_cores.h"
#include "ui/widgets/player_hues.h"

#define OUT_OF_SIGHT 20.0f // metres
#define WORTH_A_WALK 130.0f

enum { MOST_BELONGINGS = 48 };

static void add(Markers *markers, Vec2 point, Symbol symbol, Hue colour, Title label)
{
    ARRAY_PUSH(*markers,
               (Marker){.point = point, .colour = colour, .label = label, .symbol = symbol});
}

static void add_pings(const World *world, const Pings *pings, Markers *markers)
{
    for (int i = 0; i < COUNT_OF(pings->marks); i++) {
        const PingMark *mark = &pings->marks[i];
        if (mark->seconds_left == 0)
            continue;
        Marker marker = {.point = flat(mark->place),
                         .colour = player_hue(world, player_named(world, mark->name)),
                         .label = ping_title(mark),
                         .symbol = SYMBOL_TARGET,
                         .ping = mark};
        ARRAY_PUSH(*markers, marker);
    }
}

static void add_friends(const World *world, Entity who, Markers *markers)
{
    PLAYERS_EACH (other, world) {
        if (other.id == who.id)
            continue;
        const bool has_fallen = !is_alive(world, other);
        add(markers, flat(position_of(world, other)), has_fallen ? SYMBOL_CROSS : SYMBOL_PERSON,
            player_hue(world, other), title_verbatim(player_name(world, other)));
    }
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
        Marker marker = {.point = ruin->place,
                         .colour = is_kept ? HUE_RUNE : HUE_FADED,
                         .symbol = is_kept ? SYMBOL_KEEPER : SYMBOL_TICK,
                         .number = i + 1,
                         .place = place};
        marker.label =
            place ? title_format("%d. %s", marker.number, place_settings(world, place)->title)
                  : title_format("ruin %d", marker.number);
        ARRAY_PUSH(*markers, marker);
    }
    if (is_alive(world, world->progress.beacon))
        add(markers, flat(position_of(world, world->progress.beacon)), SYMBOL_FLAME, HUE_ACCENT,
            (Title){"Beacon"});
}

static void add_belongings(const World *world, Entity who, Markers *markers)
{
    const Entity bed = GET(world, Player, who)->bed;
    if (is_alive(world, bed))
        add(markers, flat(position_of(world, bed)), SYMBOL_HOUSE, HUE_TEXT, (Title){"Your bed"});
    for (int row = 0; row < ROW_COUNT(world, Inventory) && markers->count < MOST_BELONGINGS;
         row++) {
        const Entity pack = OWNER(world, Inventory, row);
        if (is_lost_pack_of(world, pack, who))
            add(markers, flat(position_of(world, pack)), SYMBOL_SACK, HUE_ALERT,
                (Title){"Your pack"});
    }
    LostCores cores = lost_cores_of(world, who);
    ARRAY_EACH (const LostCore, core, cores)
        if (markers->count < MOST_BELONGINGS)
            add(markers, flat(position_of(world, core->drop)), SYMBOL_DIAMOND, HUE_ALERT,
                core->label);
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
        add(markers, flat(position_of(world, creature)), SYMBOL_PAW, HUE_GOOD,
            is_labelled ? creature_title(world, creature) : (Title){""});
    }
}

static void add_pins(const Pins *pins, Markers *markers)
{
    for (int i = 0; i < pins->count; i++)
        add(markers, pins->points[i], SYMBOL_PIN, HUE_PIN, title_of(pins->names[i]));
}

bool place_is_scenery(const PlaceSettings *settings)
{
    return settings->count == 0 && settings->task == TASK_REACH && settings->reward.count == 0;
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
        if (!settings || settings->task == TASK_KEEPER || place_is_scenery(settings) ||
            place->knowledge == PLACE_UNKNOWN || (for_compass && !invites(world, who, place)))
            continue;
        Marker marker = {
            .point = place->centre, .colour = HUE_TEXT, .symbol = SYMBOL_QUESTION, .place = place};
        if (place->knowledge == PLACE_FOUND) {
            marker.colour = place->is_cleared ? HUE_FADED : HUE_ACCENT;
            marker.symbol = place->is_cleared ? SYMBOL_TICK : SYMBOL_RING;
            marker.label = title_verbatim(settings->title);
        }
        ARRAY_PUSH(*markers, marker);
    }
}

static Markers gather(const World *world, Entity who, const Pings *pings, bool for_compass,
                      bool has_quest)
{
    Markers markers = {0};
    add_pings(world, pings, &markers);
    add_friends(world, who, &markers);
    if (has_quest)
        add_quest(world, for_compass, &markers);
    add_belongings(world, who, &markers);
    add_creatures(world, who, for_compass, &markers);
    add_pins(GET(world, Pins, who), &markers);
    if (has_quest)
        add_places(world, who, for_compass, &markers);
    return markers;
}

Markers markers_for_map(const World *world, Entity who, const Pings *pings)
{
    return gather(world, who, pings, false, true);
}

Markers markers_for_compass(const World *world, Entity who, const Pings *pings, bool has_quest)
{
    return gather(world, who, pings, true, has_quest);
}

// It is bright and outlined even on parchment, where it lies over the land.
void marker_draw(Canvas *canvas, float x, float y, const Marker *marker)
{
    const float size = marker->symbol == SYMBOL_KEEPER || marker->symbol == SYMBOL_FLAME ? 17 : 15;
    if (marker->ping)
        ping_draw_ripple(canvas, marker->ping, (Vec2){x, y}, marker->colour);
    canvas_styled_symbol(canvas, marker->symbol, SYMBOL_OUTLINED,
                         (Vec2){x, marker->symbol == SYMBOL_PIN ? y - size / 2 : y}, size,
                         themed_bright(canvas, marker->colour, 1));
}
