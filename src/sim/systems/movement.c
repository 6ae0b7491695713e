// A run of creatures moves in three passes: what each wants, what the crowd allows, and what the
// terrain allows. The others are seen only in the crowd's index, as they were at the start of the
// tick.
#include "sim/systems/systems.h"

#include "sim/change/dormancy.h"
#include "sim/change/machine.h"
#include "sim/query/minds.h"
#include "sim/query/swing.h"
#include "sim/systems/clogs.h"
#include "sim/systems/crowd.h"
#include "sim/systems/steering.h"
#include "sim/systems/stepping.h"

// True if several others, who are there already, have their home all but on the same spot. Then
// there is no room to be had by pressing on.
static bool is_overfull(const World *world, Vec2 place, float radius, int32_t own_slot)
{
    enum { RIVALS = 4, MOST_CONSIDERED = 32 };
    CrowdQuery near = crowd_query(&world->crowd, place, 3 * radius);
    int rivals = 0;
    CrowdBody other;
    for (int i = 0; i < MOST_CONSIDERED && rivals < RIVALS && crowd_next(&near, &other); i++) {
        const Home *home = GET(world, Home, ecs_in_slot(&world->ecs, other.slot));
        rivals += other.slot != own_slot && vec2_distance(flat(home->position), place) < 2 * radius;
    }
    return rivals == RIVALS;
}

static bool has_cause_to_squeeze(const Movers *movers, int i)
{
    const Actor actor = actor_in_row(movers->batch.world, movers->batch.first + i);
    if (!actor.intent->insists)
        return is_in_clog(&actor);
    return actor.intent->going != GOING_TO ||
           !is_overfull(actor.world, actor.intent->aim, movers->radius[i], actor.entity.slot);
}

// One that has come to rest looks for a clog once a second.
VECTORISED static Subset may_squeeze(const Movers *movers)
{
    const Tick now = movers->batch.world->tick;
    int32_t may[RUN_ROWS];
    LANES_EACH (i, movers->batch.count)
        may[i] = movers->insists[i] | (movers->squeeze[i] != 0) |
                 ((movers->stalled[i] >= STALL_TO_REST) & ((uint32_t)(now + i) % TICK_RATE == 0));
    return movers_flagged(movers, may);
}

// One that insists or is in a clog, and is held up by others, makes itself ever slimmer to them
// until it gets by. So streams pass in a corridor, and sleepers do not block one.
static void squeeze_past(const Movers *movers)
{
    const float slimming = 1.0f / TICK_RATE;
    const float swelling = 0.75f / TICK_RATE;
    World *world = movers->batch.world;
    const Intent *intents = CREATURES(world, Intent) + movers->batch.first;
    Motion *motions = CREATURES(world, Motion) + movers->batch.first;
    SUBSET_EACH (i, may_squeeze(movers)) {
        const Vec2 wanted = {movers->wanted_x[i], movers->wanted_z[i]};
        const bool is_slowed = vec2_dot(flat(motions[i].velocity), wanted) * TICK_SECONDS <
                               vec2_dot(wanted, wanted) / 2;
        const bool is_held_up = movers->stalled[i] >= STALL_TO_VEER ||
                                (motions[i].squeeze > 0 && movers->freer_side[i]);
        const bool presses = is_slowed && is_held_up && has_cause_to_squeeze(movers, i);
        const float squeeze = clamp(motions[i].squeeze + (presses ? slimming : -swelling), 0, 1);
        motions[i].squeeze = intents[i].going == GOING_NOWHERE ? 0 : squeeze;
    }
}

static void list_strikers(const Movers *movers)
{
    const World *world = movers->batch.world;
    const Swing *swings = CREATURES(world, Swing) + movers->batch.first;
    SUBSET_EACH (i, movers_flagged(movers, movers->strikes)) {
        const Kind *kind = movers->kind[i];
        if (world->tick - swings[i].started >=
            ticks_in(swings[i].pending ? windup_of(kind) : kind->weapon.attack_cooldown))
            ARRAY_PUSH(movers->batch.outbox->strikers,
                       creature_in_row(world, movers->batch.first + i));
    }
}

static void list_settlers(Batch batch)
{
    for (int row = batch.first; row < batch.first + batch.count; row++) {
        const Motion *motion = &CREATURES(batch.world, Motion)[row];
        if (!vec2_is_zero(flat(motion->velocity)) || !vec2_is_zero(motion->knock) ||
            motion->spin != 0 || motion->squeeze > 0)
            continue;
        const Actor actor = actor_in_row(batch.world, row);
        if (is_at_rest(&actor))
            ARRAY_PUSH(batch.outbox->settlers, actor.entity);
    }
}

static void move_batch(void *context, int index, int thread)
{
    World *world = context;
    const Batch batch = awake_batch(world, index);
    (void)thread;
    steering_plan_routes(batch);
    for (int done = 0; done < batch.count; done += RUN_ROWS) {
        Movers movers;
        movers.batch =
            (Batch){world, batch.first + done, min_int(batch.count - done, RUN_ROWS), batch.outbox};
        steering_plan_steps(&movers);
        crowd_resolve(&movers);
        stepping_take_steps(&movers);
        list_strikers(&movers);
        if (world->tick % SETTLING_INTERVAL == 0)
            list_settlers(movers.batch);
        squeeze_past(&movers);
    }
}

void movement_move_player(World *world, Entity who)
{
    Actor actor = actor_of(world, who);
    Motion *motion = GET(world, Motion, actor.entity);
    const vec3s from = actor.body->position;
    motion->spin = 0;
    if (actor.machine->state != STATE_DEAD) {
        motion->spin = angle_between(actor.body->yaw, actor.intent->yaw);
        actor.body->yaw = actor.intent->yaw;
    }
    machine_move(world->charts->player, actor.machine, &actor);
    stepping_record_move(motion, from, actor.body->position);
}

void movement_system(World *world)
{
    world_provide_outboxes(world, awake_batch_count(world));
    world_share_out(world, awake_batch_count(world), move_batch, world);
    for (int i = 0; i < awake_batch_count(world); i++) {
        Outbox *outbox = &world->outboxes.items[i];
        ARRAY_EACH (const Entity, sleeper, outbox->nudged)
            dormancy_rouse(world, *sleeper);
        outbox->nudged.count = 0;
    }
    PLAYERS_EACH (who, world)
        movement_move_player(world, who);
}
