#include "sim/query/senses.h"

#include "sim/query/anatomy.h"
#include "sim/query/player.h"

Verdict senses_sight(const World *world, Entity creature, Entity other, vec3s position)
{
    const Body *body = GET(world, Body, creature);
    const Kind *kind = config_kind(world->config, body->kind);
    if (!kind->needs_sight)
        return verdict(RULE_IN_SIGHT, true);
    if (kind->view_angle < 360) {
        const float bearing = yaw_of(vec2_sub(flat(position), flat(body->position)));
        const Verdict in_view = within(RULE_IN_VIEW, 2 * fabsf(angle_between(body->yaw, bearing)),
                                       LIMIT(kind, view_angle));
        if (!in_view.holds)
            return in_view;
    }
    return verdict(RULE_IN_SIGHT, ray_is_clear(world->terrain, eye_of(world, creature),
                                               seen_point(world, other, position)));
}

Limit senses_range(const World *world, const Kind *kind)
{
    Limit range =
        role_in(kind->role, FOR_FIGHTERS) ? LIMIT(kind, aggro_range) : LIMIT(kind, alarm_range);
    if (role_in(kind->role, FOR_ANIMALS))
        range.value *= mix(1, kind->night_sight, darkness(world->time));
    return range;
}

static float player_noise(const World *world, Entity who, const Kind *kind, StateId state,
                          bool moving)
{
    const Tick ring_ticks = TICK_RATE / 4; // longer than any creature goes without listening
    const Player *player = GET(world, Player, who);
    const float blow = world->tick - player->loud_at <= ring_ticks
                           ? config_kind(world->config, tool_in_hand(world, who))->strike_noise
                           : 0;
    if (!moving || state == STATE_GROUND_CROUCH)
        return blow;
    return max_float(blow, player->held >> ACTION_RUN & 1U && !player->winded ? kind->run_noise
                                                                              : kind->walk_noise);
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
    if (!moving || (state == STATE_CHASE && intent->speed <= kind->stalk_speed))
        return 0;
    return intent->speed > kind->walk_speed ? kind->run_noise : kind->walk_noise;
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

    const Verdict sight = senses_sight(world, actor->entity, other, position);
    const bool heard = !sight.holds && actor->kind->hearing > 0 &&
                       percept.distance < actor->kind->hearing * noise_of(world, other);
    percept.sensed = sight.holds || heard;
    if (heard && percept.noticed.holds)
        percept.noticed.reason.rule = RULE_HEARD;
    else
        percept.noticed = provided(percept.noticed, sight);
    return percept;
}

// One that it would act on comes first, then one that it notices, and then the nearest.
static int interest_in(const Actor *actor, Percept percept, Verdict (*acts_on)(const Actor *actor))
{
    Actor noticing = *actor;
    noticing.percept = percept;
    if (!percept.noticed.holds)
        return percept.who.id != 0;
    return acts_on(&noticing).holds ? 3 : 2;
}

Percept senses_choose_player(const Actor *actor, Percept (*examine)(const Actor *actor, Entity who),
                             Verdict (*acts_on)(const Actor *actor))
{
    const World *world = actor->world;
    if (ROW_COUNT(world, Player) == 1) // so a horde is spared the weighing up
        return examine(actor, OWNER(world, Player, FIRST_PLAYER));
    Percept best = {.noticed = verdict(RULE_HAS_TARGET, false)};
    int most = 0;
    PLAYERS_EACH (who, world) {
        const Percept percept = examine(actor, who);
        const int interest = interest_in(actor, percept, acts_on);
        if (interest > most || (interest == most && percept.distance < best.distance)) {
            best = percept;
            most = interest;
        }
    }
    return best;
}

Percept senses_examine_in_range(const Actor *actor, Entity other)
{
    return senses_examine(actor, other, senses_range(actor->world, actor->kind), 0);
}

// It looks close by first, and examines only a few each time, so that a long range in a crowd stays
// cheap. Only those nearer than the best so far count towards the few.
Percept senses_scan(const Actor *actor, Percept best, const Neighbours *others, Limit range)
{
    enum { MOST_EXAMINED = 12 };
    const float close_by = 16;

    if (!others || range.value == 0)
        return best;
    for (float searched = 0; searched < (best.noticed.holds ? best.distance : range.value);) {
        const float inner = searched;
        searched = min_float(max_float(close_by, 4 * searched), range.value);
        Nearby near = nearby(others, actor_place(actor), searched);
        int examined = 0;
        for (const Neighbour *other; examined < MOST_EXAMINED && (other = nearby_next(&near));) {
            const Vec2 offset = vec2_sub(other->position, actor_place(actor));
            const float squared = vec2_dot(offset, offset);
            if (squared < square(inner) ||
                squared >
                    square(best.noticed.holds ? min_float(best.distance, searched) : searched))
                continue;
            examined++;
            const Percept percept =
                senses_examine(actor, ecs_in_slot(&actor->world->ecs, other->slot), range, 0);
            if (percept.noticed.holds && (!best.noticed.holds || percept.distance < best.distance))
                best = percept;
        }
    }
    return best;
}

vec3s senses_gaze_end(const World *world, Entity sentinel)
{
    const Body *body = GET(world, Body, sentinel);
    const vec3s eye = eye_of(world, sentinel);
    const vec3s along =
        at_height(vec2_scale(yaw_direction(body->yaw), kind_of(world, sentinel)->aggro_range), 0);
    return glms_vec3_add(
        eye,
        glms_vec3_scale(along, ray_cast(world->terrain, eye, glms_vec3_add(eye, along)).share));
}
