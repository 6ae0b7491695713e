#include "playthrough/bot.h"
#include "sim/change/pack.h"
#include "sim/change/use.h"
#include "sim/data/inventory.h"
#include "sim/query/aim.h"
#include "sim/query/use.h"
#include "sim/read_creature.h"

#define REACTION_TIME 0.25f
#define THREAT_DISTANCE 7.0f

typedef struct Trip {
    Vec2 corners[8];
    int next, count;
    Tick planned_at;
    Vec2 planned_from;
    Tick shuffles_until;
    Vec2 shuffle;
} Trip;

static void plan(Bot *bot, Trip *trip, Vec2 goal)
{
    Nav *nav = bot->world->nav;
    const NavMap *map = nav_map(nav, (BodyClass){.span = 1});
    const bool stuck =
        trip->planned_at > 0 && vec2_distance(trip->planned_from, bot_place(bot)) < 0.5f;
    *trip = (Trip){.planned_at = bot->world->tick, .planned_from = bot_place(bot)};
    if (stuck) {
        trip->shuffles_until = bot->world->tick + TICK_RATE / 2;
        trip->shuffle = yaw_direction(random_between(&bot->random, 0, 360));
    }
    Cell start;
    const Path *path = nav_start(nav, map, bot_place(bot), &start)
                           ? nav_path(bot->search, map, start, nav_approach(map, start, goal))
                           : NULL;
    for (; path && trip->count < min_int(path->turns.count, COUNT_OF(trip->corners)); trip->count++)
        trip->corners[trip->count] = cell_centre(path->turns.items[trip->count]);
    trip->next = trip->count > 1;
    if (path && path->turns.count > trip->count)
        trip->planned_at -= TICK_RATE / 3;
}

// Holds the keys for one tick of the way.
static void head_for(Bot *bot, Trip *trip, Vec2 goal)
{
    const World *world = bot->world;
    if (trip->planned_at == 0 || world->tick - trip->planned_at > TICK_RATE)
        plan(bot, trip, goal);
    while (trip->next < trip->count &&
           vec2_distance(trip->corners[trip->next], bot_place(bot)) < 0.3f)
        trip->next++;
    const bool shuffles = world->tick < trip->shuffles_until;
    const Vec2 way =
        shuffles
            ? trip->shuffle
            : vec2_sub(trip->next < trip->count ? trip->corners[trip->next] : goal, bot_place(bot));
    bot_look(bot, yaw_of(way), 0);
    bot_move(bot, way, bot_player(bot)->stamina > 50);
    bot_set_key(bot, ACTION_JUMP, shuffles);
    bot_set_key(bot, ACTION_ATTACK, false);
}

// The nearest that is after it and could be struck. `danger` is the way out from under any raised
// fists.
static Entity find_threat(const Bot *bot, Vec2 *danger)
{
    const World *world = bot->world;
    Entity nearest = NOBODY;
    float least = THREAT_DISTANCE;
    *danger = (Vec2){0, 0};
    for (int row = 0; row < ROW_COUNT(world, Swing); row++) {
        const Entity other = OWNER(world, Swing, row);
        if (!HAS(world, Mind, other) || !is_player(world, GET(world, Mind, other)->target) ||
            !is_alive(world, other))
            continue;
        const Swing *swing = GET(world, Swing, other);
        const float distance = distance_between(world, bot->self, other);
        if (swing->pending && seconds_since(world, swing->started) > REACTION_TIME &&
            gap_from(world, other, position_of(world, other), bot->self) <
                kind_of(world, other)->weapon.attack_range + 1)
            *danger = vec2_add(
                *danger, vec2_unit(vec2_sub(bot_place(bot), flat(position_of(world, other)))));
        if (distance < least && GET(world, Mind, other)->thwarted_since == NEVER &&
            blow_is_clear_from(world, bot->self, position_of(world, bot->self), other)) {
            least = distance;
            nearest = other;
        }
    }
    return nearest;
}

// True if a swing would meet it from here.
static bool take_aim(Bot *bot, Entity target)
{
    const World *world = bot->world;
    const float level = min_float(height_of(world, target) * 0.6f, 1.4f);
    bot_aim(bot, raised(position_of(world, target), level));
    const Entity met =
        aim_cast(world, bot->self,
                 config_kind(world->config, tool_in_hand(world, bot->self))->weapon.reach - 0.4f,
                 AIM_AT_STRIKABLE)
            .entity;
    return met.id == target.id ||
           (met.id && (HAS(world, Mind, met) ||
                       (kind_of(world, met)->role == ROLE_PROP && !kind_of(world, met)->solid)));
}

// One tick of going for a target and striking it.
static void assail(Bot *bot, Trip *trip, Entity target, Vec2 danger)
{
    const World *world = bot->world;
    const Vec2 place = flat(position_of(world, target));
    bot_arm(bot, kind_of(world, target)->tag);
    const bool in_reach = take_aim(bot, target);
    if (in_reach || !vec2_is_zero(danger)) {
        const bool flees = HAS(world, Machine, target) && traits_of(world, target) & TRAIT_FLEES;
        bot_move(bot, flees ? vec2_sub(place, bot_place(bot)) : danger, true);
        bot_set_key(bot, ACTION_JUMP, false);
        bot_set_key(bot, ACTION_ATTACK, in_reach);
        trip->planned_at = 0;
    } else if (GET(world, Swing, bot->self)->pending) {
        bot_move(bot, vec2_sub(place, bot_place(bot)), true);
    } else {
        head_for(bot, trip, place);
    }
}

// Runs one tick. True if it went on a fight.
static bool fend_off(Bot *bot, Trip *trip)
{
    Vec2 danger;
    if (bot->world->tick % (TICK_RATE / 2) == 0)
        bot_snack(bot);
    const Entity threat = bot_lives(bot) ? find_threat(bot, &danger) : NOBODY;
    if (threat.id) {
        assail(bot, trip, threat, danger);
        game_step(bot->game);
    }
    return threat.id != 0;
}

static Tick deadline_for(const Bot *bot, Vec2 goal)
{
    return bot->world->tick + ticks_in(40 + vec2_distance(goal, bot_place(bot)));
}

bool bot_go_to(Bot *bot, Vec2 goal, float within)
{
    Trip trip = {0};
    Trip fight = {0};
    const Tick deadline = deadline_for(bot, goal);
    while (bot_lives(bot) && bot->world->tick < deadline &&
           vec2_distance(goal, bot_place(bot)) > within) {
        if (fend_off(bot, &fight))
            continue;
        head_for(bot, &trip, goal);
        game_step(bot->game);
    }
    bot_idle(bot, 0.1f);
    return bot_lives(bot) && bot->world->tick < deadline;
}

void bot_guard(Bot *bot, float seconds)
{
    Trip fight = {0};
    for (const Tick end = bot->world->tick + ticks_in(seconds);
         bot->world->tick < end && bot_lives(bot);)
        if (!fend_off(bot, &fight))
            bot_idle(bot, TICK_SECONDS);
}

static Entity nearest_drop(const Bot *bot, Vec2 place)
{
    const World *world = bot->world;
    for (int row = 0; row < ROW_COUNT(world, Drop); row++)
        if (vec2_distance(flat(position_of(world, OWNER(world, Drop, row))), place) < 4)
            return OWNER(world, Drop, row);
    return NOBODY;
}

bool bot_destroy(Bot *bot, Entity target)
{
    const World *world = bot->world;
    Trip trip = {0};
    Trip fight = {0};
    Vec2 place = flat(position_of(world, target));
    const float lingers =
        kind_of(world, target)->island.has_lair ? kind_of(world, target)->remains.corpse_time : 0;
    const Tick deadline = deadline_for(bot, place) + ticks_in(hit_points(world, target) / 4);
    while (bot_lives(bot) && is_alive(world, target) && world->tick < deadline) {
        place = flat(position_of(world, target));
        if (fend_off(bot, &fight) || !is_alive(world, target))
            continue;
        assail(bot, &trip, target, (Vec2){0, 0});
        game_step(bot->game);
    }
    if (is_alive(world, target))
        return false;
    bot_guard(bot, lingers + 0.9f);
    Entity drop;
    for (int tries = 0; tries < 12 && (drop = nearest_drop(bot, place)).id &&
                        bot_go_to(bot, flat(position_of(world, drop)), 1);)
        tries++;
    return bot_lives(bot);
}

bool bot_use(Bot *bot, Entity target)
{
    const World *world = bot->world;
    const Stack held = in_hand(world, bot->self);
    for (int tries = 0; tries < 3 && is_alive(world, target); tries++) {
        const float within = kind_of(world, target)->radius + 2 - 0.7f * (float)tries;
        if (!bot_go_to(bot, flat(position_of(world, target)), within) || !is_alive(world, target))
            return false;
        if (held.count > 0)
            bot_hold(bot, held.item);
        bot_aim(bot, raised(position_of(world, target),
                            min_float(height_of(world, target) * 0.6f, 1.4f)));
        const Use use = use_consider(world, bot->self);
        if (use.entity.id == target.id ||
            (use.verb == VERB_PICK && kind_of(world, target)->remains.picked)) {
            bot_tap(bot, ACTION_USE);
            return true;
        }
        if (use.verb == VERB_PICK)
            bot_tap(bot, ACTION_USE);
    }
    return false;
}
