#include "sim/change/moves.h"

#include "sim/change/poise.h"
#include "sim/change/publish.h"
#include "sim/change/spawn.h"
#include "sim/query/aim.h"
#include "sim/query/anatomy.h"
#include "sim/query/combat.h"
#include "sim/query/placement.h"

enum { MOST_HAZARDS = 600 };

#define LOB_HEIGHT 30.0f // above its mark; more than any building

static Vec2 on_the_map(const Terrain *terrain, Vec2 place)
{
    const float margin = 0.01f;
    return (Vec2){clamp(place.x, 0, (float)terrain->width - margin),
                  clamp(place.z, 0, (float)terrain->depth - margin)};
}

// What is thrown comes down on the highest thing there. Anything else is at the mark's own level.
static vec3s patch_site(const Terrain *terrain, const Move *move, Vec2 place, float level)
{
    const float ground = max_float(terrain_height(terrain, place), terrain->water_level);
    const vec3s above =
        at_height(place, max_float(level, ground) + (move->lobbed ? LOB_HEIGHT : 1));
    const vec3s below = at_height(place, ground);
    const RayHit hit = ray_cast(terrain, above, below);
    return hit.surface == SURFACE_BLOCK || hit.surface == SURFACE_WALL
               ? glms_vec3_lerp(above, below, hit.share)
               : below;
}

// Where its target will be, at the same rate of turn round it and the same rate of coming nearer.
static Vec2 place_after(const World *world, Entity performer, Entity target, float seconds)
{
    const Vec2 hub = flat(position_of(world, performer));
    const Vec2 out = vec2_sub(flat(position_of(world, target)), hub);
    const Vec2 way = vec2_scale(flat(GET(world, Motion, target)->velocity), seconds);
    const float distance = max_float(vec2_length(out), 1);
    const float turn = glm_deg(vec2_dot(way, vec2_right(vec2_unit(out))) / distance);
    return vec2_along(hub, yaw_direction(yaw_of(out) + turn),
                      positive_part(distance + vec2_dot(way, vec2_unit(out))));
}

// The first is on the mark, and the others are spread round it.
static Vec2 patch_place(World *world, Entity performer, const Kind *kind, Vec2 mark, int number)
{
    const Move *move = &kind->move;
    if (number == 0)
        return mark;
    const Mind *mind = number <= 2 && move->leads ? FIND(world, Mind, performer) : NULL;
    if (mind && HAS(world, Motion, mind->target)) {
        const float seconds = (kind->weapon.windup_time + move->interval) / (float)number;
        const Vec2 ahead = place_after(world, performer, mind->target, seconds);
        const Vec2 lead = vec2_sub(ahead, flat(position_of(world, mind->target)));
        // Round one who stands still, they are spread as usual.
        if (vec2_length(lead) > kind->radius)
            return vec2_add(mark, lead);
    }
    const float bearing =
        360 * ((float)number + random_between(&world->random, 0, 0.7f)) / (float)(move->count - 1);
    return vec2_along(mark, yaw_direction(bearing),
                      move->scatter * random_between(&world->random, 0.5f, 1));
}

// Several lines make a fan, from one side to the other.
static float fan_angle(const Move *move, int number)
{
    if (move->pattern != PATTERN_LINE || move->count == 1)
        return 0;
    return move->angle >= 360 ? 360 * (float)number / (float)move->count
                              : move->angle * ((float)number / (float)(move->count - 1) - 0.5f);
}

void move_begin(World *world, Entity performer, KindId move, vec3s mark)
{
    const Kind *kind = config_kind(world->config, move);
    const Body body = *GET(world, Body, performer);
    const Vec2 way = vec2_sub(flat(mark), flat(body.position));
    const float yaw = vec2_is_zero(way) ? body.yaw : yaw_of(way);
    const Vec2 aim = vec2_add(flat(body.position), vec2_limit(way, kind->move.range));
    const bool matters = is_player(world, performer) || kind_of(world, performer)->title[0];
    if (ROW_COUNT(world, Hazard) >= (matters ? 2 : 1) * MOST_HAZARDS)
        return;
    for (int i = 0; i < kind->move.count && ecs_room(&world->ecs) > 0; i++) {
        const vec3s site = kind->move.pattern == PATTERN_PATCH
                               ? patch_site(world->terrain, &kind->move,
                                            on_the_map(world->terrain,
                                                       patch_place(world, performer, kind, aim, i)),
                                            mark.y)
                               : body.position;
        const Entity hazard =
            spawn_entity(world, move, flat(site), yaw + fan_angle(&kind->move, i));
        GET(world, Body, hazard)->position = site;
        *GET(world, Hazard, hazard) =
            (Hazard){.performer = performer,
                     .performer_kind = body.kind,
                     .origin = eye_of(world, performer),
                     .began = min_int(world->tick + i * ticks_in(kind->move.interval), LAST_TICK),
                     .is_friendly = is_on_players_side(world, performer)};
    }
    world_sound(world, performer, kind->voice.attack_sound);
}

static void note_cooldown(const World *world, Player *player, KindId move)
{
    int oldest = 0;
    for (int i = 0; i < RECENT_MOVES && player->moves[oldest] != move; i++)
        if (player->moves[i] == move || player->moves[i] == NO_SECTION ||
            player->moved_at[i] < player->moved_at[oldest])
            oldest = i;
    player->moves[oldest] = move;
    player->moved_at[oldest] = world->tick;
}

void move_begin_aimed(World *world, Entity who, KindId move)
{
    const Move *rules = &config_kind(world->config, move)->move;
    const Aim aim = aim_cast(world, who, max_float(rules->range, 1), AIM_AT_STRIKABLE);
    const bool is_at_body = HAS(world, Machine, aim.entity) && rules->pattern == PATTERN_PATCH;
    player_spend(world, who, rules->stamina_cost);
    note_cooldown(world, GET(world, Player, who), move);
    GET(world, Player, who)->loud_at = world->tick;
    move_begin(world, who, move, is_at_body ? position_of(world, aim.entity) : aim.point);
    world_deed(world, who, DEED_PERFORM, move);
}
