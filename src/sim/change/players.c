#include "sim/change/players.h"

#include "sim/change/arrivals.h"
#include "sim/change/intent.h"
#include "sim/change/machine.h"
#include "sim/change/relocate.h"
#include "sim/change/spawn.h"
#include "sim/change/variants.h"
#include "sim/query/anatomy.h"
#include "sim/query/placement.h"
#include "sim/query/players.h"
#include "sim/query/selection.h"
#include "terrain/collide.h"

// Below the next floor up, if a house has been built there.
static vec3s over_the_ground(const World *world, Vec2 point)
{
    return at_height(point, terrain_walking_height(world->terrain, point) + LEVEL_HEIGHT / 2);
}

static bool check_unused(const World *world, Entity who, const char *name, Error *error)
{
    const Entity namesake = entity_named(world, name);
    return ((!namesake.id || namesake.id == who.id) &&
            config_find(world->config, name) == NO_SECTION) ||
           FAIL(error, "\"%s\" already means something; choose another name", name);
}

static void give_key(World *world, Entity who, const char *key)
{
    if (key[0])
        string_copy(GET(world, Player, who)->key, NAME_SIZE, key);
}

static bool add_new(World *world, const char *name, const char *key, Error *error)
{
    if (ROW_COUNT(world, Player) == MAX_PLAYERS)
        return FAIL(error, "the limit is %d players, those who have been removed included",
                    MAX_PLAYERS);
    if (ecs_room(&world->ecs) == 0)
        return FAIL(error, "the limit is %d entities, which leaves no room for a player",
                    MAX_ENTITIES);
    if (!check_unused(world, NOBODY, name, error))
        return false;
    const Home start = *GET(world, Home, player_numbered(world, FIRST_PLAYER));
    // If someone stands there they come beside, and not in front, where they would fill the view.
    const Vec2 wanted = vec2_along(flat(start.position), yaw_direction(start.yaw + 100), 0.01f);
    vec3s beside;
    const bool has_room = placement_find(world, config_kind(world->config, world->config->player),
                                         ARRIVAL_PUT, wanted, &beside);
    const Vec2 spot = flat(has_room ? beside : start.position);
    const Entity who = spawn_entity(world, world->config->player, spot, start.yaw);
    string_copy(ADD(world, Label, who)->text, NAME_SIZE, name);
    give_key(world, who, key);
    relocate_player(world, who, over_the_ground(world, spot));
    arrival_welcome(world, who);
    return true;
}

// If the ground has changed meanwhile they come back on top of it. Only one who left in a fall goes
// on falling.
static void bring_back(World *world, Entity who)
{
    const Away away = *GET(world, Away, who);
    ecs_remove(&world->ecs, COLUMN_Away, who);
    *ADD(world, Body, who) =
        (Body){.position = away.position, .yaw = away.yaw, .kind = world->config->player};
    variants_update(world, who);
    spawn_complete(world, who);
    Actor actor = actor_of(world, who);
    const float rise = actor.player->rise;
    const bool falls_on =
        !actor.player->grounded &&
        away.position.y >
            collide_floor(world->terrain,
                          climber_footprint(actor.kind, away.position.y + LEVEL_HEIGHT / 2),
                          flat(away.position));
    actor.health->wounds = away.wounds;
    actor.health->died_at = away.dead ? world->tick - 1 : NEVER;
    actor_stand(&actor, away.yaw);
    machine_start(world->charts->player, actor.machine, &actor);
    machine_start(world->charts->player_action, &actor.player->action, &actor);
    if (away.dead)
        actor.machine->state = STATE_DEAD;
    if (falls_on)
        actor.player->rise = rise;
    else if (!actor.player->noclip)
        relocate_player(world, who, raised(away.position, LEVEL_HEIGHT / 2));
    arrival_resume(world, who);
}

bool players_add(World *world, const char *name, const char *key, Error *error)
{
    const Entity who = player_named(world, name);
    if (HAS(world, Body, who))
        return FAIL(error, "%s is in the world already", name);
    if (!who.id)
        return add_new(world, name, key, error);
    bring_back(world, who);
    give_key(world, who, key);
    return true;
}

bool players_name(World *world, Entity who, const char *name, const char *key, Error *error)
{
    const Entity namesake = player_named(world, name);
    if (namesake.id && namesake.id != who.id)
        return FAIL(error, "another player of this world is called %s; choose another name", name);
    if (!check_unused(world, who, name, error))
        return false;
    Label *label = GET_OR_ADD(world, Label, who);
    *label = (Label){0};
    string_copy(label->text, NAME_SIZE, name);
    give_key(world, who, key);
    return true;
}

static void shake_off_creatures(World *world, Entity who)
{
    for (int row = 0; row < creature_count(world); row++)
        if (ROW(world, Mind, row)->target.id == who.id)
            ROW(world, Mind, row)->target = NOBODY;
}

bool players_remove(World *world, const char *name, Error *error)
{
    const Entity who = player_named(world, name);
    if (!HAS(world, Body, who))
        return FAIL(error, "there is no player \"%s\" in the world; `players` lists them", name);
    arrival_note_leaving(world, who);
    Player *player = GET(world, Player, who);
    player->held = player->tapped = 0;
    GET(world, Builder, who)->drag.kind = NO_SECTION;
    player->opened = NOBODY;
    const Away away = {.position = position_of(world, who),
                       .yaw = GET(world, Body, who)->yaw,
                       .wounds = GET(world, Health, who)->wounds,
                       .dead = !is_alive(world, who)};
    for (int column = 0; column < COLUMN_COUNT; column++)
        if (!(KEPT_WHILE_AWAY >> column & 1U))
            ecs_remove(&world->ecs, column, who);
    *ADD(world, Away, who) = away;
    shake_off_creatures(world, who);
    for (int i = 0; i < BODY_CLASSES; i++) {
        SharedFlow *shared = &world->flows[player_number(world, who) * BODY_CLASSES + i];
        flow_free(&shared->flow);
        *shared = (SharedFlow){0};
    }
    return true;
}

// Where they began or, if a pit has been dug there that they could not jump out of, on its rim.
static Vec2 place_to_start(const World *world, Entity who)
{
    enum { WIDEST_PIT = 32 };
    const Terrain *terrain = world->terrain;
    const vec3s home = GET(world, Home, who)->position;
    const float lowest = home.y - kind_of(world, who)->survival.jump_height;
    if (terrain_height(terrain, flat(home)) >= lowest)
        return flat(home);
    Vec2 rim = flat(home);
    float nearest = INFINITY;
    const Area near = area_around(flat(home), WIDEST_PIT);
    AREA_EACH (cell, near) {
        const float distance = vec2_distance(cell_centre(cell), flat(home));
        if (distance < nearest && !(terrain_flags(terrain, cell) & closed_to_creatures(false)) &&
            terrain_height(terrain, cell_centre(cell)) >= lowest) {
            nearest = distance;
            rim = cell_centre(cell);
        }
    }
    return rim;
}

void players_wake(World *world, Entity who)
{
    const Tick grace = 2 * TICK_RATE; // in case what killed them is waiting
    const float least_need = FULL_NEED / 2;
    const Home home = *GET(world, Home, who);
    Player *player = GET(world, Player, who);
    *GET(world, Health, who) = (Health){.struck_at = NEVER, .died_at = NEVER};
    ecs_remove(&world->ecs, COLUMN_LastBlow, who);
    // A bed faces where it was built from, which is open.
    GET(world, Body, who)->yaw =
        is_alive(world, player->bed) ? GET(world, Body, player->bed)->yaw : home.yaw;
    player->selected = 0;
    player->pitch = 0;
    player->stamina = player->breath = FULL_NEED;
    player->hunger = max_float(player->hunger, least_need);
    player->thirst = max_float(player->thirst, least_need);
    player->harmed_at = world->tick + grace;
    player->harm = HARM_NONE;
    player->spared_until = tick_after(world, kind_of(world, who)->survival.waking_grace);
    shake_off_creatures(world, who);
    relocate_player(world, who,
                    is_alive(world, player->bed)
                        ? position_of(world, player->bed)
                        : over_the_ground(world, place_to_start(world, who)));
}

void players_set_noclip(World *world, Entity who, bool on)
{
    GET(world, Player, who)->noclip = on;
    if (!on)
        relocate_from_under(world, who);
}
