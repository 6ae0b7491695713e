// Changing the world outright: filling an area with pieces, wounding, moving, and the weather.
#include "console/commands/world_edit.h"

#include "console/commands/commands.h"
#include "console/describe.h"
#include "console/position.h"
#include "console/select.h"
#include "sim/query/anatomy.h"
#include "sim/query/player.h"

static bool read_piece(Call *call, KindId *piece)
{
    const Config *config = call->world->config;
    if (!call_kind(call, FOR_KINDS, piece))
        return false;
    const char *name = config_name(config, *piece);
    if (!role_in(config_kind(config, *piece)->role, FOR_BUILDINGS))
        return REFUSE(call, "%s is no building piece, such as wall or floor; `spawn` places it",
                      name);
    return !config_section(config, *piece)->family ||
           REFUSE(call, "%s is a family; name one of its members", name);
}

// The far edge of the map counts as its last cell.
static bool read_corner(Call *call, bool has_height, Cell *corner)
{
    const Terrain *terrain = call->world->terrain;
    Vec2 point;
    const bool is_read = has_height ? call_position(call, &point) : call_point(call, &point);
    if (!is_read)
        return false;
    const Cell cell = cell_at(point);
    *corner = (Cell){min_int(cell.x, terrain->width - 1), min_int(cell.z, terrain->depth - 1)};
    return true;
}

// Minecraft gives each corner a height, and names the piece last.
static bool read_fill(Call *call, FillOrder *fill)
{
    Cell a;
    Cell b;
    const bool piece_is_last = call_coordinates_ahead(call) >= 4;
    if (!piece_is_last && !read_piece(call, &fill->kind))
        return false;
    const bool has_heights = call_coordinates_ahead(call) == 6;
    if (!read_corner(call, has_heights, &a) || !read_corner(call, has_heights, &b) ||
        (piece_is_last && !read_piece(call, &fill->kind)))
        return false;
    fill->area =
        (Area){{min_int(a.x, b.x), min_int(a.z, b.z)}, {max_int(a.x, b.x), max_int(a.z, b.z)}};
    while (call_peek(call)) {
        if (call_accept(call, "hollow")) {
            fill->hollow = true;
            continue;
        }
        if (!call_accept(call, "level"))
            return call_done(call);
        if (!call_level(call, &fill->level))
            return false;
    }
    return true;
}

static int count_cells(const FillOrder *fill)
{
    const int width = fill->area.high.x - fill->area.low.x + 1;
    const int depth = fill->area.high.z - fill->area.low.z + 1;
    return width * depth - (fill->hollow ? max_int(width - 2, 0) * max_int(depth - 2, 0) : 0);
}

static bool run_fill(Call *call)
{
    Order order = {.type = ORDER_FILL, .author = player_number(call->world, call->speaker)};
    Entities built = {0};
    Error error;
    if (!read_fill(call, &order.fill))
        return false;
    if (!game_order(call->game, &order, &built, &error))
        return REFUSE(call, "%s", error.message);
    call_reply_ids(call, &built);
    call_say(call, "built %d %s", built.count, config_name(call->world->config, order.fill.kind));
    if (built.count < count_cells(&order.fill))
        text_format(&call->text, "; %d of the cells had a piece or could not take one",
                    count_cells(&order.fill) - built.count);
    call_warn_of_falls(call, &built);
    ARRAY_FREE(built);
    return true;
}

// A prop that dies is gone at once, so it is named beforehand.
static bool hurt_one(Call *call, Selector whom, float damage)
{
    const World *world = call->world;
    const Entity entity = selection_one(world, call->speaker, &whom);
    Text name = {0};
    entity_print_name(world, entity, &name);
    const bool done = call_order(call, (Order){.type = ORDER_HURT, .hurt = {whom, damage}});
    if (done && !(HAS(world, Body, entity) && is_alive(world, entity)))
        call_say(call, "killed %s", name.bytes);
    else if (done && is_player(world, entity) && is_invulnerable(world, entity))
        call_say(call, "%s loses nothing, with `god` or in creative mode", name.bytes);
    else if (done)
        call_say(call, "%s has %g hp left", name.bytes, (double)hit_points(world, entity));
    text_free(&name);
    return done;
}

static bool run_hurt(Call *call)
{
    const bool is_aimed = call_remaining(call) == 1 && call_coordinates_ahead(call) == 1;
    const char *word = NULL;
    Selectors targets = {0};
    float damage;
    if ((!is_aimed && !call_word(call, "WHO", &word)) ||
        !call_number(call, "HP", (Range){.low = 0, .high = MOST_HURT, .unit = UNIT_HP}, &damage) ||
        !call_done(call) || !select_targets(call, word, &targets))
        return false;
    int done = 0;
    ARRAY_EACH (const Selector, whom, targets)
        done += hurt_one(call, *whom, damage);
    ARRAY_FREE(targets);
    return select_forgive(call, done);
}

static bool move_one(Call *call, Selector whom, Vec2 point)
{
    const Entity entity = selection_one(call->world, call->speaker, &whom);
    if (!call_order(call, (Order){.type = ORDER_MOVE, .move = {whom, point}}))
        return false;
    const vec3s now = position_of(call->world, entity);
    call_say(call, "moved ");
    entity_print_name(call->world, entity, &call->text);
    text_format(&call->text, " to %.1f %.1f", (double)now.x, (double)now.z);
    return true;
}

// A place, or whoever stands there.
static bool read_destination(Call *call, Vec2 *point)
{
    Entity other;
    if (call_remaining(call) != 1 || call_coordinates_ahead(call) > 0)
        return call_position(call, point);
    if (!select_one(call, call_take(call), &(Selector){0}, &other))
        return false;
    *point = flat(position_of(call->world, other));
    return true;
}

bool move_named(Call *call, const char *word)
{
    Selectors targets = {0};
    Vec2 point;
    if (!read_destination(call, &point) || !call_done(call) ||
        !select_targets(call, word, &targets))
        return false;
    int done = 0;
    ARRAY_EACH (const Selector, whom, targets)
        done += move_one(call, *whom, point);
    ARRAY_FREE(targets);
    return select_forgive(call, done);
}

static bool run_move(Call *call)
{
    const bool is_aimed = call_remaining(call) == 2 && call_coordinates_ahead(call) == 2;
    const char *word = NULL;
    return (is_aimed || call_word(call, "WHO", &word)) && move_named(call, word);
}

// Minecraft calls a storm `thunder`.
static bool run_weather(Call *call)
{
    const char *word = call_take(call);
    const int weather = !word                         ? 0
                        : name_equal(word, "thunder") ? WEATHER_STORM
                                                      : name_index(weather_names, word);
    if (weather < 0)
        return REFUSE(call, "\"%.60s\" is not one of clear, rain, fog, storm", word);
    if (!call_done(call) ||
        (word && !call_order(call, (Order){.type = ORDER_WEATHER, .weather = (Weather)weather})))
        return false;
    call_say(call, "%s", weather_names[call->world->weather.now]);
    cJSON_AddStringToObject(call->json, "weather", weather_names[call->world->weather.now]);
    return true;
}

const Command world_edit_commands[] = {
    {"fill", "KIND X1 Z1 X2 Z2 [hollow] [level N]",
     "Put a building piece in each free cell of a rectangle, or of its border", run_fill,
     COMPLETES_KINDS, POWER_WORLD, RUNS_ON_HOST_FOR_OPS},
    {"hurt", "WHO HP", "Wound something, with no striker for it to blame", run_hurt, COMPLETES_WHO,
     POWER_WORLD, RUNS_ON_HOST_FOR_OPS},
    {"move", "WHO X Z | WHO WHO", "Put something there, or on the nearest spot where it fits",
     run_move, COMPLETES_WHO, POWER_WORLD, RUNS_ON_HOST_FOR_OPS},
    {"weather", "[clear | rain | fog | storm]", "Show the weather, or change it", run_weather,
     COMPLETES_NOTHING, POWER_WORLD, RUNS_ON_EITHER_FOR_OPS},
    {0},
};
