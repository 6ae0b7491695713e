#include "playthrough/bot.h"
#include "sim/query/assault.h"
#include "sim/query/use.h"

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
    // In water near its goal, or on a cliff with the gift for that, it goes straight on.
    const unsigned underfoot = terrain_flags(bot->world->terrain, cell_at(bot_place(bot)));
    const bool is_off_road = !nav_start(nav, map, bot_place(bot), &start) ||
                             (underfoot & CELL_DEEP && vec2_distance(goal, bot_place(bot)) < 15) ||
                             (has_ability(bot->world, bot->self, ABILITY_CLIMBING) &&
                              underfoot & (CELL_STEEP | CELL_DEEP) && !stuck);
    const Path *path =
        !is_off_road ? nav_path(bot->search, map, start, nav_approach(map, start, goal)) : NULL;
    if (path && has_ability(bot->world, bot->self, ABILITY_CLIMBING) && path->turns.count > 0 &&
        vec2_distance(cell_centre(path->turns.items[path->turns.count - 1]), bot_place(bot)) < 5 &&
        vec2_distance(cell_centre(path->turns.items[path->turns.count - 1]), goal) > 2.5f &&
        path->turns.count < 4)
        return;
    for (; path && trip->count < min_int(path->turns.count, COUNT_OF(trip->corners)); trip->count++)
        trip->corners[trip->count] = cell_centre(path->turns.items[trip->count]);
    trip->next = trip->count > 1;
    if (path && path->turns.count > trip->count)
        trip->planned_at -= TICK_RATE / 3;
}

Wish bot_head_for(Bot *bot, Trip *trip, Vec2 goal)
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
    const bool vaults =
        trip->next == trip->count &&
        terrain_flags(world->terrain, cell_at(vec2_along(bot_place(bot), vec2_unit(way), 0.6f))) &
            CELL_FENCED;
    return (Wish){.way = way, .run = bot_player(bot)->stamina > 60, .jump = shuffles || vaults};
}

static void fight(Bot *bot, Wish wish)
{
    const Activity before = bot->activity;
    bot->activity = ACTIVITY_FIGHTING;
    bot_step(bot, bot_react(bot, wish));
    bot->activity = before;
}

bool bot_fend_off(Bot *bot, Trip *trip, Entity but)
{
    const World *world = bot->world;
    Wish wish;
    if (world->tick % (TICK_RATE / 2) == 0)
        bot_snack(bot);
    if (bot_lives(bot) && assault_is_under_way(world) && bot_smite(bot, &wish)) {
        fight(bot, wish);
        return true;
    }
    const Entity threat = bot_find_threat(bot);
    if (threat.id && threat.id != but.id)
        fight(bot, bot_assail(bot, trip, threat));
    return threat.id && threat.id != but.id;
}

static Tick deadline_for(const Bot *bot, Vec2 goal)
{
    return bot->world->tick + ticks_in(40 + vec2_distance(goal, bot_place(bot)));
}

bool bot_go_to(Bot *bot, Vec2 goal, float within)
{
    Trip trip = {0};
    Trip brawl = {0};
    const Tick deadline = deadline_for(bot, goal);
    while (bot_lives(bot) && bot->world->tick < deadline &&
           vec2_distance(goal, bot_place(bot)) > within) {
        if (!bot_fend_off(bot, &brawl, NOBODY))
            bot_step(bot, bot_react(bot, bot_head_for(bot, &trip, goal)));
    }
    bot_idle(bot, 0.1f);
    return bot_lives(bot) && bot->world->tick < deadline;
}

void bot_guard(Bot *bot, float seconds)
{
    Trip brawl = {0};
    for (const Tick end = bot->world->tick + ticks_in(seconds);
         bot->world->tick < end && bot_lives(bot);)
        if (!bot_fend_off(bot, &brawl, NOBODY))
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
    Trip brawl = {0};
    Vec2 place = flat(position_of(world, target));
    const float lingers =
        kind_of(world, target)->island.has_lair ? kind_of(world, target)->remains.corpse_time : 0;
    const Tick deadline = deadline_for(bot, place) + ticks_in(hit_points(world, target) / 4);
    while (bot_lives(bot) && is_alive(world, target) && world->tick < deadline) {
        place = flat(position_of(world, target));
        if (bot_fend_off(bot, &brawl, target) || !is_alive(world, target))
            continue;
        if (HAS(world, Mind, target) && traits_of(world, target) & TRAIT_FIGHTS)
            fight(bot, bot_assail(bot, &trip, target));
        else
            bot_step(bot, bot_react(bot, bot_assail(bot, &trip, target)));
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
