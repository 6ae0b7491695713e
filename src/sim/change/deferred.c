#include "sim/change/deferred.h"

#include "sim/change/alarm.h"
#include "sim/change/death.h"
#include "sim/change/dormancy.h"
#include "sim/change/gathering.h"
#include "sim/change/machine.h"
#include "sim/change/meals.h"
#include "sim/change/moves.h"
#include "sim/change/poise.h"
#include "sim/change/publish.h"
#include "sim/query/anatomy.h"
#include "sim/query/companions.h"
#include "sim/query/life.h"
#include "sim/query/minds.h"
#include "sim/query/packs.h"
#include "sim/query/relations.h"

static void mend(World *world, Entity healer, Entity patient, float amount)
{
    Health *health = GET(world, Health, patient);
    const float before = health->wounds;
    health->wounds = max_float(0, before - amount);
    if (patient.id != healer.id && health->wounds < before)
        world_publish_heal(world, healer, patient, before - health->wounds);
}

static void ask_for_summons(World *world, const Deferred *deferred)
{
    const Kind *kind = kind_of(world, deferred->who);
    if (world->summons.count >= ecs_room(&world->ecs))
        return;
    Summons summons = {.kind = deferred->summons.kind,
                       .count = deferred->summons.count,
                       .place = flat(position_of(world, deferred->who)),
                       .radius = kind->radius,
                       .owner = creature_owner(world, deferred->who),
                       .target = deferred->summons.target};
    if (kind->stance.team)
        string_copy(summons.team.name, NAME_SIZE, kind->relations.team);
    ARRAY_PUSH(world->summons, summons);
}

// Only the first of a thought counts.
static void ask_to_become(World *world, Entity who, KindId into)
{
    const int count = world->metamorphoses.count;
    if (count == 0 || world->metamorphoses.items[count - 1].who.id != who.id)
        ARRAY_PUSH(world->metamorphoses, (Metamorphosis){who, into});
}

static void take_off(World *world, Entity bird, Vec2 landing)
{
    Aloft *aloft = GET_OR_ADD(world, Aloft, bird);
    const vec3s position = position_of(world, bird);
    const Vec2 ahead = vec2_along(flat(position), yaw_direction(GET(world, Body, bird)->yaw), 1);
    *aloft = (Aloft){.position = position, .aim = ahead, .landing = landing};
}

static void rout(World *world, Entity fallen)
{
    const Entity killer = striker_of(world, fallen);
    if (!is_eldest_of_pack(world, fallen) || HAS(world, Ownership, fallen) ||
        is_young(world, fallen))
        return;
    Allies pack = allies_within(world, fallen, kind_of(world, fallen)->relations.herd_range);
    for (Entity other; (other = allies_next(&pack, &(Vec2){0})).id;) {
        if (!HAS(world, Mind, other) || HAS(world, Ownership, other) ||
            !share_a_den(world, fallen, other))
            continue;
        GET(world, Mind, other)->leaderless = true;
        if (HAS(world, Machine, killer) && is_alive(world, killer) && killer.id != other.id)
            alarm_give(world, other, killer, position_of(world, killer));
        dormancy_rouse(world, other);
    }
}

static void call_others(World *world, Entity caller)
{
    const Entity foe = target_of(world, caller);
    for (int row = 0; foe.id && row < ROW_COUNT(world, Companion); row++) {
        const Entity other = OWNER(world, Companion, row);
        if (other.id != caller.id && is_companion_of(world, other, creature_owner(world, caller)) &&
            ROW(world, Companion, row)->duty != DUTY_STAY &&
            !(traits_of(world, other) & TRAIT_ENGAGED) &&
            kind_can(kind_of(world, other), TRAIT_FIGHTS) && other.id != foe.id &&
            distance_between(world, caller, other) <=
                kind_of(world, caller)->relations.herd_range) {
            alarm_give(world, other, foe, position_of(world, foe));
            ROW(world, Companion, row)->called_at = world->tick;
        }
    }
}

static void report(World *world, Entity creature)
{
    const Decision *latest = &GET(world, History, creature)->latest;
    world_publish(world, creature,
                  (Event){.type = EVENT_REPORT,
                          .state = {(int16_t)latest->from, (int16_t)latest->to, latest->reason}});
}

static void ram(World *world, Entity who, Entity target, float damage)
{
    ARRAY_PUSH(world->blows,
               (Blow){.striker = who,
                      .target = target,
                      .point = middle_of(world, target),
                      .damage = damage,
                      .knockback = 2 * kind_of(world, who)->weapon.knockback,
                      .debris = HAS(world, Machine, target) ? DEBRIS_NONE : DEBRIS_CHIPS,
                      .marks = BLOW_HEAVY});
}

static void carry_out(World *world, const Deferred *deferred)
{
    const Entity who = deferred->who;
    switch (deferred->type) {
    case DEFER_DECISION:
        machine_announce(world, who, &deferred->displaced);
        break;
    case DEFER_SOUND:
        world_sound(world, who, deferred->sound);
        break;
    case DEFER_ALARM:
        alarm_raise(world, who, deferred->alarm.foe, deferred->alarm.where);
        break;
    case DEFER_MENDING:
        mend(world, who, deferred->mending.patient, deferred->mending.health);
        break;
    case DEFER_SUMMONS:
        ask_for_summons(world, deferred);
        break;
    case DEFER_METAMORPHOSIS:
        ask_to_become(world, who, deferred->into);
        break;
    case DEFER_BLAST:
        ARRAY_PUSH(world->blasts, who);
        break;
    case DEFER_DEATH:
        death_kill(world, who);
        break;
    case DEFER_DECAY:
        death_decay(world, who);
        break;
    case DEFER_BITE:
        meal_bite(world, who);
        break;
    case DEFER_TAKE_OFF:
        take_off(world, who, deferred->landing);
        break;
    case DEFER_DELIVERY:
        gathering_deliver(world, who, deferred->chest);
        break;
    case DEFER_ROUT:
        rout(world, who);
        break;
    case DEFER_CALL:
        call_others(world, who);
        break;
    case DEFER_REPORT:
        report(world, who);
        break;
    case DEFER_MOVE:
        move_begin(world, who, deferred->move.kind, deferred->move.mark);
        break;
    case DEFER_REELING:
        poise_break(world, who);
        break;
    case DEFER_BLOW:
        ram(world, who, deferred->blow.target, deferred->blow.damage);
        break;
    case DEFER_ROUSING:
        dormancy_rouse(world, who);
        GET(world, Turn, who)->thinks_at = world->tick + deferred->interval;
        break;
    }
}

// The lists are long only when a whole horde wakes, so their memory is not kept.
void deferred_apply(World *world, int outboxes)
{
    for (int i = 0; i < outboxes; i++) {
        Outbox *outbox = &world->outboxes.items[i];
        ARRAY_EACH (const ThoughtResult, resolve, outbox->thought_results) {
            CREATURES(world, Machine)[resolve->row] = resolve->machine;
            CREATURES(world, Intent)[resolve->row] = resolve->intent;
        }
        ARRAY_FREE(outbox->thought_results);
    }
    for (int i = 0; i < outboxes; i++) {
        Outbox *outbox = &world->outboxes.items[i];
        ARRAY_EACH (const Deferred, deferred, outbox->deferred)
            carry_out(world, deferred);
        ARRAY_FREE(outbox->deferred);
    }
}
