#include "sim/change/deferred.h"

#include "sim/change/alarm.h"
#include "sim/change/death.h"
#include "sim/change/dormancy.h"
#include "sim/change/machine.h"
#include "sim/change/publish.h"
#include "sim/query/anatomy.h"
#include "sim/query/relations.h"

static void mend(World *world, Entity healer, Entity patient, float amount)
{
    Health *health = GET(world, Health, patient);
    const float before = health->wounds;
    health->wounds = max_float(0, before - amount);
    if (patient.id != healer.id && health->wounds < before)
        world_publish(
            world, healer,
            (Event){.type = EVENT_HEAL,
                    .position = middle_of(world, patient),
                    .hit = {patient.id, GET(world, Body, patient)->kind,
                            kind_of(world, patient)->tag, before - health->wounds, DEBRIS_NONE}});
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
        death_befall(world, who);
        break;
    case DEFER_DECAY:
        death_decay(world, who);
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
        ARRAY_EACH (const Resolve, resolve, outbox->resolves) {
            CREATURES(world, Machine)[resolve->row] = resolve->machine;
            CREATURES(world, Intent)[resolve->row] = resolve->intent;
        }
        ARRAY_FREE(outbox->resolves);
    }
    for (int i = 0; i < outboxes; i++) {
        Outbox *outbox = &world->outboxes.items[i];
        ARRAY_EACH (const Deferred, deferred, outbox->deferred)
            carry_out(world, deferred);
        ARRAY_FREE(outbox->deferred);
    }
}
