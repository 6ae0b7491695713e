#include "sim/query/senses.h"

#include "sim/query/anatomy.h"
#include "sim/query/minds.h"
#include "sim/query/player.h"
#include "sim/query/relations.h"

Verdict senses_sight(const World *world, Entity creature, Entity other, vec3s position)
{
    const Body *body = GET(world, Body, creature);
    const Kind *kind = kind_of_body(world, body);
    if (!kind->senses.needs_sight)
        return verdict(RULE_IN_SIGHT, true);
    if (kind->senses.view_angle < 360) {
        const float bearing = yaw_of(vec2_sub(flat(position), flat(body->position)));
        const Verdict in_view = within(RULE_IN_VIEW, 2 * fabsf(angle_between(body->yaw, bearing)),
                                       LIMIT(kind, senses.view_angle));
        if (!in_view.holds)
            return in_view;
    }
    return verdict(RULE_IN_SIGHT, ray_is_clear(world->terrain, eye_of(world, creature),
                                               seen_point(world, other, position)));
}

static Limit in_this_light(const World *world, const Kind *kind, Limit range)
{
    if (kind->senses.night_sight != 1)
        range.value *= mix(1, kind->senses.night_sight, darkness(world->time));
    return range;
}

Limit senses_aggro_range(const World *world, const Kind *kind)
{
    return in_this_light(world, kind, LIMIT(kind, senses.aggro_range));
}

Limit senses_alarm_range(const World *world, const Kind *kind)
{
    return in_this_light(world, kind, LIMIT(kind, senses.alarm_range));
}

float senses_visibility(const World *world, const Kind *kind)
{
    return world->weather.now == WEATHER_FOG && kind->senses.needs_sight
               ? config_world(world->config)->fog_sight
               : 1;
}

static float footfall(const World *world, const Kind *kind, bool runs)
{
    return (runs ? kind->gait.run_noise : kind->gait.walk_noise) *
           (is_wet(world->weather.now) ? config_world(world->config)->rain_noise : 1);
}

static float player_noise(const World *world, Entity who, const Kind *kind, StateId state,
                          bool moving)
{
    const Tick ring_ticks = TICK_RATE / 4; // longer than any creature goes without listening
    const Player *player = GET(world, Player, who);
    const float blow =
        world->tick - player->loud_at <= ring_ticks
            ? config_kind(world->config, tool_in_hand(world, who))->weapon.strike_noise
            : 0;
    if (!moving || state == STATE_GROUND_CROUCH)
        return blow;
    return max_float(blow,
                     footfall(world, kind, player->held >> ACTION_RUN & 1U && !player->winded));
}

// How far away an entity can be heard just now, by ears whose `hearing` is 1.
static float noise_of(const World *world, Entity entity)
{
    const Kind *kind = kind_of(world, entity);
    const Intent *intent = GET(world, Intent, entity);
    const StateId state = GET(world, Machine, entity)->state;
    const bool moving = intent->going != GOING_NOWHERE && intent->speed > 0;
    if (is_player(world, entity))
        return player_noise(world, entity, kind, state, moving);
    if (!moving || is_creeping(world, entity))
        return 0;
    return footfall(world, kind, intent->speed > kind->gait.walk_speed);
}

// Word passes along the ranks, so a team needs no sight of an enemy that is fighting.
static bool is_embattled(const Actor *actor, Entity other)
{
    const World *world = actor->world;
    return actor->kind->stance.team && actor->kind->senses.needs_sight &&
           kind_of(world, other)->stance.team && is_at_war_with(world, actor->entity, other) &&
           traits_of(world, other) & TRAIT_FIGHTS;
}

// Its eyes may be shut, or the fog too thick.
static Verdict look_at(const Actor *actor, Entity other, float distance, Limit range)
{
    const World *world = actor->world;
    const float visibility = senses_visibility(world, actor->kind);
    if (actor->is_asleep)
        return verdict(RULE_ASLEEP, false);
    if (visibility < 1 && distance > range.value * visibility)
        return within(RULE_FOG, distance, (Limit){range.value * visibility, range.key});
    return senses_sight(world, actor->entity, other, position_of(world, other));
}

Percept senses_examine(const Actor *actor, Entity other, Limit range, float tracking)
{
    const World *world = actor->world;
    if (!is_alive(world, other))
        return (Percept){.noticed = verdict(RULE_HAS_TARGET, false)};
    const vec3s position = position_of(world, other);
    Percept percept = {.who = other,
                       .distance = glms_vec3_distance(actor->body->position, position)};
    percept.noticed = within(RULE_IN_RANGE, percept.distance, range);
    percept.noticed.holds &= range.value > 0;
    if (percept.distance > max_float(range.value, tracking))
        return percept;

    if (is_embattled(actor, other)) {
        percept.sensed = true;
        percept.noticed.rule = percept.noticed.holds ? RULE_EMBATTLED : percept.noticed.rule;
        return percept;
    }
    const Verdict sight = look_at(actor, other, percept.distance,
                                  (Limit){max_float(range.value, tracking), range.key});
    const bool heard = !sight.holds && actor->kind->senses.hearing > 0 &&
                       percept.distance < actor->kind->senses.hearing * noise_of(world, other);
    percept.sensed = sight.holds || heard;
    if (heard && percept.noticed.holds)
        percept.noticed.rule = RULE_HEARD;
    else
        percept.noticed = provided(percept.noticed, sight);
    return percept;
}

// It looks down at a creature that is too low to cross the ray. A player can crouch under it.
Percept senses_gaze_at(const Actor *actor, Entity other, Limit range)
{
    const World *world = actor->world;
    if (is_embattled(actor, other))
        return senses_examine(actor, other, range, 0);
    Percept percept = {.who = other, .distance = distance_between(world, actor->entity, other)};
    Cylinder body = cylinder_of(world, other);
    if (!is_player(world, other))
        body.top = max_float(body.top, body.bottom + actor->kind->height);
    percept.noticed = within(RULE_ON_GAZE, percept.distance, range);
    if (percept.noticed.holds &&
        ray_meets_cylinder(eye_of(world, actor->entity), senses_gaze_end(world, actor->entity),
                           body) > 1)
        percept.noticed = verdict(RULE_ON_GAZE, false);
    percept.sensed = percept.noticed.holds;
    return percept;
}

vec3s senses_gaze_end(const World *world, Entity creature)
{
    const Body *body = GET(world, Body, creature);
    const Kind *kind = kind_of_body(world, body);
    const vec3s eye = eye_of(world, creature);
    const vec3s along =
        at_height(vec2_scale(yaw_direction(body->yaw), senses_aggro_range(world, kind).value *
                                                           senses_visibility(world, kind)),
                  0);
    return glms_vec3_add(
        eye,
        glms_vec3_scale(along, ray_cast(world->terrain, eye, glms_vec3_add(eye, along)).share));
}
