// How it fights: with the tool for the job, and by the trick that each armoured thing calls for.
#include "playthrough/bot.h"
#include "sim/query/aim.h"
#include "sim/query/assault.h"
#include "sim/query/pieces.h"
#include "sim/query/relations.h"

#define THREAT_DISTANCE 7.0f

Entity bot_find_threat(const Bot *bot)
{
    const World *world = bot->world;
    Entity nearest = NOBODY;
    float least = THREAT_DISTANCE;
    CrowdQuery near = crowd_query(&world->crowd, bot_place(bot), least);
    for (CrowdBody body; bot_lives(bot) && crowd_next(&near, &body);) {
        const Entity other = ecs_in_slot(&world->ecs, body.slot);
        if (HAS(world, Mind, other) && GET(world, Mind, other)->target.id == bot->self.id &&
            is_alive(world, other) && traits_of(world, other) & (TRAIT_FIGHTS | TRAIT_STRIKES) &&
            distance_between(world, bot->self, other) < least &&
            GET(world, Mind, other)->thwarted_since == NEVER &&
            blow_is_clear_from(world, bot->self, position_of(world, bot->self), other)) {
            least = distance_between(world, bot->self, other);
            nearest = other;
        }
    }
    return nearest;
}

// True if a swing at that point would meet it, or something else that wants striking.
static bool take_aim(Bot *bot, Entity target, vec3s mark)
{
    const World *world = bot->world;
    const float reach =
        config_kind(world->config, tool_in_hand(world, bot->self))->weapon.reach - 0.4f;
    if (bot_distance(bot, target) > reach + kind_of(world, target)->radius)
        return false;
    bot_aim(bot, mark);
    const Entity met = aim_cast(world, bot->self, reach, AIM_AT_STRIKABLE).entity;
    return met.id == target.id ||
           (met.id && ((HAS(world, Mind, met) && !is_on_players_side(world, met)) ||
                       (kind_of(world, met)->role == ROLE_PROP && !kind_of(world, met)->solid)));
}

static Wish close_and_strike(Bot *bot, Trip *trip, Entity target)
{
    const World *world = bot->world;
    const Kind *kind = kind_of(world, target);
    const Vec2 place = flat(position_of(world, target));
    bot_arm(bot, kind->tag);
    if (take_aim(
            bot, target,
            raised(position_of(world, target), min_float(height_of(world, target) * 0.6f, 1.4f)))) {
        const bool is_creature = HAS(world, Mind, target);
        const bool cracks =
            is_creature && kind->item.armour >= 0.6f && can_be_staggered(world, target);
        const bool is_heavy = cracks && bot_player(bot)->stamina > 42;
        trip->planned_at = 0;
        return (Wish){.way = is_creature && traits_of(world, target) & TRAIT_FLEES
                                 ? vec2_sub(place, bot_place(bot))
                                 : (Vec2){0, 0},
                      .run = true,
                      .attack = !is_heavy && (!cracks || kind->item.armour < 0.8f),
                      .heavy = is_heavy};
    }
    if (GET(world, Swing, bot->self)->pending)
        return (Wish){.way = vec2_sub(place, bot_place(bot)), .run = true};
    return bot_head_for(bot, trip, place);
}

static Wish go_for_weak_point(Bot *bot, Trip *trip, Entity target)
{
    const World *world = bot->world;
    const Kind *kind = kind_of(world, target);
    const Vec2 middle = flat(position_of(world, target));
    const Vec2 side = yaw_direction(GET(world, Body, target)->yaw +
                                    (kind->defence.weak_ahead < 0 ? 180.0f : 0.0f));
    const Vec2 out = vec2_unit(vec2_sub(bot_place(bot), middle));
    if (bot_distance(bot, target) > 6)
        return bot_head_for(bot, trip, middle);
    bot_arm(bot, TAG_WEAK_POINT);
    const bool in_reach = take_aim(bot, target, weak_point_of(world, target));
    const Vec2 round = vec2_scale(vec2_right(out), vec2_dot(vec2_right(out), side) < 0 ? -1 : 1);
    const Vec2 way =
        vec2_add(vec2_dot(out, side) < 0.5f ? round : (Vec2){0, 0},
                 vec2_scale(out, bot_distance(bot, target) > kind->radius + 1.6f ? -1 : 0));
    return (Wish){.way = way, .run = true, .attack = in_reach};
}

// Behind whichever pillar it could be charged at from where the bull is.
static Wish lure(Bot *bot, Trip *trip, Entity bull)
{
    const World *world = bot->world;
    const Vec2 from = flat(position_of(world, bull));
    const Vec2 home = flat(GET(world, Home, bull)->position);
    const Area arena = area_overlap(area_around(home, 18), terrain_area(world->terrain));
    const Vec2 out = vec2_unit(vec2_sub(bot_place(bot), from));
    Vec2 best = vec2_add(
        home,
        vec2_limit(vec2_sub(vec2_along(from, vec2_along(out, vec2_right(out), 0.5f), 10), home),
                   13));
    float least = INFINITY;
    AREA_EACH (cell, arena)
        CLAIMS_EACH (claim, world->fixtures, cell) {
            const Vec2 pillar = flat(position_of(world, claim->entity));
            const Vec2 spot = vec2_along(pillar, vec2_unit(vec2_sub(pillar, from)), 3.5f);
            const float cost = vec2_distance(spot, bot_place(bot)) +
                               4 * positive_part(5 - vec2_distance(pillar, from));
            if (is_round(kind_of(world, claim->entity)) && cost < least &&
                vec2_distance(pillar, from) > 3 && vec2_distance(spot, from) < 21 &&
                vec2_distance(spot, home) < 19) {
                best = spot;
                least = cost;
            }
        }
    bot_arm(bot, TAG_GOLEM);
    return vec2_distance(best, bot_place(bot)) < 0.6f ? (Wish){0} : bot_head_for(bot, trip, best);
}

static bool kind_does(const Kind *kind, BrainAction action)
{
    for (int node = 0; kind->mind && node < kind->mind->node_count; node++)
        if (kind->mind->nodes[node].actions >> action & 1U)
            return true;
    return false;
}

// One that heals it from afar, or nobody.
static Entity find_feeder(const Bot *bot, Entity keeper)
{
    const World *world = bot->world;
    Entity nearest = NOBODY;
    CrowdQuery near = crowd_query(&world->crowd, flat(position_of(world, keeper)), 30);
    for (CrowdBody body; crowd_next(&near, &body);) {
        const Entity other = ecs_in_slot(&world->ecs, body.slot);
        if (HAS(world, Mind, other) && is_alive(world, other) &&
            kind_does(kind_of(world, other), DO_NOURISH) &&
            (!nearest.id || bot_distance(bot, other) < bot_distance(bot, nearest)))
            nearest = other;
    }
    return nearest;
}

Wish bot_shoot(Bot *bot, vec3s mark)
{
    const World *world = bot->world;
    const Weapon *bow = &config_kind(world->config, tool_in_hand(world, bot->self))->weapon;
    const float flight =
        glms_vec3_distance(mark, eye_of(world, bot->self)) / (bow->shot_speed * bow->draw_gain);
    bot_aim(bot, raised(mark,
                        ARROW_GRAVITY * config_world(world->config)->gravity * square(flight) / 2));
    return (Wish){.attack = bot_player(bot)->draw < 1};
}

Wish bot_assail(Bot *bot, Trip *trip, Entity target)
{
    const World *world = bot->world;
    const Kind *kind = kind_of(world, target);
    if (!HAS(world, Mind, target) || !kind->title[0])
        return close_and_strike(bot, trip, target);
    const Entity feeder = assault_is_under_way(world) ? NOBODY : find_feeder(bot, target);
    if (feeder.id)
        return close_and_strike(bot, trip, feeder);
    if (is_reeling(world, target))
        return go_for_weak_point(bot, trip, target);
    if (kind_does(kind, DO_RUSH) && traits_of(world, target) & TRAIT_FIGHTS)
        return lure(bot, trip, target);
    // It does not follow a swimmer into deep water, but waits on the bank with its bow.
    if (terrain_flags(world->terrain, cell_at(flat(position_of(world, target)))) & CELL_DEEP &&
        traits_of(world, target) & TRAIT_FIGHTS &&
        ray_is_clear(world->terrain, eye_of(world, bot->self), middle_of(world, target)) &&
        bot_distance(bot, target) < 12 && bot_distance(bot, target) > kind->radius + 2.5f)
        return bot_take_bow(bot) ? bot_shoot(bot, middle_of(world, target))
                                 : bot_head_for(bot, trip, flat(position_of(world, target)));
    return close_and_strike(bot, trip, target);
}

// One in sight that has a title, or else the raider that has most others round it, of a sample.
static int find_crowd(const Bot *bot, float range, vec3s *mark)
{
    enum { SAMPLE = 7, PLENTY = 40 };
    const World *world = bot->world;
    int most = 0;
    int seen = 0;
    CrowdQuery near = crowd_query(&world->crowd, bot_place(bot), range);
    for (CrowdBody body; most < PLENTY && crowd_next(&near, &body);) {
        const Entity other = ecs_in_slot(&world->ecs, body.slot);
        if (!HAS(world, Raider, other) || bot_distance(bot, other) > range ||
            (seen++ % SAMPLE != 0 && !kind_of(world, other)->title[0]) ||
            !ray_is_clear(world->terrain, eye_of(world, bot->self), middle_of(world, other)))
            continue;
        CrowdQuery round = crowd_query(&world->crowd, body.position, 3);
        int count = 0;
        for (CrowdBody neighbour; crowd_next(&round, &neighbour);)
            count += vec2_distance(neighbour.position, body.position) < 3;
        count += kind_of(world, other)->title[0] ? PLENTY : 0;
        if (count > most)
            *mark = middle_of(world, other);
        most = max_int(most, count);
    }
    return most;
}

bool bot_smite(Bot *bot, Wish *wish)
{
    enum { WORTH_IT = 4 };
    const World *world = bot->world;
    const Inventory *inventory = GET(world, Inventory, bot->self);
    const Kind *held = kind_in_hand(world, bot->self);
    *wish = (Wish){0};
    if (held && held->item.grants && GET(world, Swing, bot->self)->pending)
        return true;
    for (int slot = 0; slot < STORAGE_SLOTS && bot_player(bot)->action.state == STATE_NONE;
         slot++) {
        const KindId gift = inventory->items[slot];
        const KindId move =
            gift == NO_SECTION || config_kind(world->config, gift)->role != ROLE_TOOL
                ? NO_SECTION
                : move_of(world->config, config_kind(world->config, gift));
        vec3s mark;
        if (move != NO_SECTION && can_make_move(world, bot->self, move) &&
            find_crowd(bot, config_kind(world->config, move)->move.range * 0.8f, &mark) >=
                WORTH_IT) {
            bot_hold(bot, gift);
            bot_aim(bot, mark);
            wish->attack = true;
            return true;
        }
    }
    return false;
}
