// It goes by what a player is shown: marks on the ground, raised fists, and a bull at a run.
#include "playthrough/bot.h"
#include "sim/query/hazards.h"
#include "sim/query/swing.h"

enum { MOST_ZONES = 48 };

#define WIDE_BERTH 0.7f // the radius that it allows itself
#define LAST_MOMENT 0.15f

typedef struct Marks {
    Zone zones[MOST_ZONES];
    int count;
} Marks;

static bool is_wave(const Zone *zone)
{
    return zone->kind->height < 1;
}

// Negative once its front has gone by.
static float seconds_to_impact(const Bot *bot, const Zone *zone, Vec2 place)
{
    const Move *move = &zone->kind->move;
    const float travel =
        move->pattern != PATTERN_PATCH && move->speed > 0
            ? zone_distance(zone, place, kind_of(bot->world, bot->self)->radius) / move->speed
            : 0;
    return seconds_in(zone->strikes_at - bot->world->tick) + travel;
}

static Marks see_marks(const Bot *bot)
{
    const World *world = bot->world;
    Marks marks;
    marks.count = 0;
    for (int row = 0; row < ROW_COUNT(world, Hazard) && marks.count < MOST_ZONES; row++) {
        if (ROW(world, Hazard, row)->is_friendly ||
            move_is_only_warning(kind_of(world, OWNER(world, Hazard, row))))
            continue;
        const Zone zone = zone_of(world, OWNER(world, Hazard, row));
        if (seconds_since(world, zone.began) >= REACTION_TIME &&
            vec2_distance(flat(zone.centre), bot_place(bot)) < zone_extent(&zone) + 8)
            marks.zones[marks.count++] = zone;
    }
    return marks;
}

// Until the first of them strikes there; 0 on ground that burns, and infinity if it is safe.
static float time_left_at(const Bot *bot, const Marks *marks, Vec2 place, float radius)
{
    float least = INFINITY;
    for (const Zone *zone = marks->zones; zone < marks->zones + marks->count; zone++) {
        const float left = seconds_to_impact(bot, zone, place);
        if (!is_wave(zone) && zone_covers(zone, place, radius) &&
            (left > -0.1f || zone->ends_at > zone->passed_at))
            least = min_float(least, positive_part(left));
    }
    return least;
}

static Vec2 way_out(const Bot *bot, const Marks *marks, Vec2 preferred)
{
    const World *world = bot->world;
    const Footprint footprint = creature_footprint(kind_of(world, bot->self)->radius, false);
    Vec2 best = preferred;
    float least = INFINITY;
    for (int eighth = 0; eighth < DIRECTIONS; eighth++) {
        const Vec2 way = yaw_direction(GET(world, Body, bot->self)->yaw + 45 * (float)eighth);
        for (int half_metres = 1; half_metres <= 16; half_metres++) {
            const float distance = (float)half_metres / 2;
            const Vec2 place = vec2_along(bot_place(bot), way, distance);
            const float cost = distance - 0.4f * vec2_dot(way, vec2_unit(preferred));
            if (cost >= least || !collide_fits(world->terrain, footprint, place))
                break;
            if (time_left_at(bot, marks, place, WIDE_BERTH) == INFINITY) {
                best = way;
                least = cost;
            }
        }
    }
    return best;
}

static Wish mind_the_marks(const Bot *bot, Wish wish)
{
    const Marks marks = see_marks(bot);
    const Vec2 here = bot_place(bot);
    if (time_left_at(bot, &marks, here, WIDE_BERTH) < INFINITY) {
        const float left = time_left_at(bot, &marks, here, kind_of(bot->world, bot->self)->radius);
        wish = (Wish){.way = way_out(bot, &marks, wish.way),
                      .run = true,
                      .attack = wish.attack && bot_player(bot)->draw == 0,
                      .dodge = left > 0 && left < LAST_MOMENT};
    } else if (time_left_at(bot, &marks, vec2_along(here, vec2_unit(wish.way), 0.6f), WIDE_BERTH) <
               INFINITY) {
        wish.way = (Vec2){0, 0};
    }
    for (const Zone *zone = marks.zones; zone < marks.zones + marks.count; zone++) {
        const float left = seconds_to_impact(bot, zone, here);
        if (is_wave(zone) && zone_covers(zone, here, WIDE_BERTH) && left > -0.2f && left < 0.6f) {
            wish.jump = left > 0 && left < 0.28f;
            wish.block = false;
        }
    }
    return wish;
}

static Wish mind_the_rush(const Bot *bot, Entity bull, Wish wish)
{
    const Vec2 ahead = yaw_direction(GET(bot->world, Body, bull)->yaw);
    const Vec2 offset = vec2_sub(bot_place(bot), flat(position_of(bot->world, bull)));
    const float aside = vec2_dot(offset, vec2_right(ahead));
    if (vec2_dot(offset, ahead) < 0 || fabsf(aside) > kind_of(bot->world, bull)->radius + 1.2f ||
        !blow_is_clear_from(bot->world, bull, position_of(bot->world, bull), bot->self))
        return wish;
    return (Wish){.way = vec2_scale(vec2_right(ahead), aside < 0 ? -1 : 1),
                  .run = true,
                  .dodge = vec2_length(offset) < 4};
}

// It parries a keeper, steps back from anything else that would hurt, and takes the scratches of a
// swarm.
static Wish mind_the_swing(Bot *bot, Entity other, Wish wish)
{
    const World *world = bot->world;
    const Kind *kind = kind_of(world, other);
    const float since = seconds_since(world, GET(world, Swing, other)->started);
    if (since < REACTION_TIME || kind->weapon.damage < 10 ||
        gap_from(world, other, position_of(world, other), bot->self) >
            kind->weapon.attack_range + 1)
        return wish;
    if (kind->title[0] && bot_player(bot)->stamina > 30 &&
        config_kind(world->config, tool_in_hand(world, bot->self))->weapon.block > 0) {
        bot_aim(bot, middle_of(world, other));
        return (Wish){.block = windup_of(kind) - since < LAST_MOMENT};
    }
    wish.way = vec2_sub(bot_place(bot), flat(position_of(world, other)));
    wish.run = true;
    return wish;
}

Wish bot_react(Bot *bot, Wish wish)
{
    const World *world = bot->world;
    if (!bot_lives(bot))
        return wish;
    CrowdQuery near = crowd_query(&world->crowd, bot_place(bot), 8);
    for (CrowdBody body; crowd_next(&near, &body);) {
        const Entity other = ecs_in_slot(&world->ecs, body.slot);
        if (!HAS(world, Mind, other) || !is_alive(world, other) ||
            GET(world, Mind, other)->target.id != bot->self.id)
            continue;
        if (GET(world, Swing, other)->pending)
            wish = mind_the_swing(bot, other, wish);
        else if (brain_does(kind_of(world, other)->mind, GET(world, Machine, other)->state,
                            DO_RUSH))
            wish = mind_the_rush(bot, other, wish);
    }
    return mind_the_marks(bot, wish);
}
