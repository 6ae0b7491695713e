#include "sim/query/hazards.h"

#define SLOWEST_FRONT 0.5f

static bool spreads(const Move *move)
{
    return move->pattern != PATTERN_PATCH && move->speed > 0;
}

Zone zone_of(const World *world, Entity hazard)
{
    const Body *body = GET(world, Body, hazard);
    const Kind *kind = kind_of_body(world, body);
    const Move *move = &kind->move;
    Zone zone = {.kind = kind,
                 .centre = body->position,
                 .yaw = body->yaw,
                 .began = GET(world, Hazard, hazard)->began};
    zone.strikes_at = zone.began + max_int(ticks_in(kind->weapon.windup_time), 1);
    zone.passed_at =
        zone.strikes_at +
        (spreads(move) ? 1 + ticks_in(move->range / max_float(move->speed, SLOWEST_FRONT)) : 0);
    zone.ends_at =
        zone.passed_at + (move->pattern == PATTERN_PATCH ? ticks_in(move->linger_time) : 0);
    return zone;
}

bool move_is_only_warning(const Kind *move)
{
    return move->weapon.damage == 0 && move->weapon.knockback == 0 && move->weapon.stagger == 0 &&
           move->pursuit.smash_damage == 0 && move->move.hold_time == 0 &&
           move->move.linger_time == 0 && name_equal(move->move.raises, "none");
}

float zone_extent(const Zone *zone)
{
    return zone->kind->move.pattern == PATTERN_PATCH ? zone->kind->radius : zone->kind->move.range;
}

float zone_front(const Zone *zone, float ticks)
{
    const Move *move = &zone->kind->move;
    return spreads(move)
               ? clamp(max_float(move->speed, SLOWEST_FRONT) * ticks * TICK_SECONDS, 0, move->range)
               : zone_extent(zone);
}

float zone_distance(const Zone *zone, Vec2 place, float radius)
{
    const Vec2 offset = vec2_sub(place, flat(zone->centre));
    return positive_part((zone->kind->move.pattern == PATTERN_LINE
                              ? vec2_dot(offset, yaw_direction(zone->yaw))
                              : vec2_length(offset)) -
                         radius);
}

bool zone_covers(const Zone *zone, Vec2 place, float radius)
{
    const Move *move = &zone->kind->move;
    const Vec2 offset = vec2_sub(place, flat(zone->centre));
    const Vec2 ahead = yaw_direction(zone->yaw);
    if (zone_distance(zone, place, radius) > zone_extent(zone))
        return false;
    if (move->pattern == PATTERN_LINE)
        return vec2_dot(offset, ahead) >= -radius &&
               fabsf(vec2_dot(offset, vec2_right(ahead))) <= zone->kind->radius + radius;
    return move->pattern == PATTERN_PATCH || move->angle >= 360 ||
           vec2_dot(offset, ahead) >= cosine(move->angle / 2) * vec2_length(offset);
}

KindId move_of_state(const Config *config, const Kind *kind, StateId state)
{
    const BrainNode *node = kind->mind ? brain_state(kind->mind, state) : NULL;
    for (int i = 0; node && i < node->entry.count; i++) {
        const Effect *effect = &kind->mind->effects.items[node->entry.items[i]];
        if (effect->id == EFFECT_PERFORM)
            return config_find_kind(config, effect->name, FOR_MOVES);
    }
    return NO_SECTION;
}
