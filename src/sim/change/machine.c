#include "sim/change/machine.h"

#include <string.h>

#include "sim/change/intent.h"
#include "sim/change/publish.h"
#include "sim/query/minds.h"

static void call(Hook *hook, Actor *actor)
{
    if (hook)
        hook(actor);
}

#define RUN_HOOKS(chart, id, hook, actor)                                                          \
    do {                                                                                           \
        const State *state_ = &(chart)->states[id];                                                \
        if (state_->parent)                                                                        \
            call((chart)->states[state_->parent].hook, actor);                                     \
        call(state_->hook, actor);                                                                 \
    } while (0)

void machine_start(const Chart *chart, Machine *machine, Actor *actor)
{
    // Dated a tick back, so that it is free to change state in its first one.
    *machine = (Machine){chart->initial, actor->world->tick - 1};
    RUN_HOOKS(chart, machine->state, enter, actor);
}

void machine_enter(Machine *machine, const Actor *actor, StateId to, Reason reason)
{
    World *world = actor->world;
    History *history = GET(world, History, actor->entity);
    const Decision displaced = history->latest;
    reason_note_own(world, actor->entity, &reason);
    *history = (History){min_int(history->count + 1, DECISIONS_KEPT),
                         {world->tick, machine->state, to, reason}};
    *machine = (Machine){to, world->tick};
    if (actor->outbox)
        actor_defer(actor, (Deferred){.type = DEFER_DECISION, .displaced = displaced});
    else
        machine_announce(world, actor->entity, &displaced);
}

void machine_announce(World *world, Entity mover, const Decision *displaced)
{
    const History *history = GET(world, History, mover);
    const Decision *latest = &history->latest;
    world_publish(world, mover,
                  (Event){.type = EVENT_STATE,
                          .state = {(int16_t)latest->from, (int16_t)latest->to, latest->reason}});
    if (history->count == 1)
        return;
    OlderHistory *older = GET_OR_ADD(world, OlderHistory, mover);
    memmove(&older->decisions[1], &older->decisions[0], sizeof *older - sizeof(Decision));
    older->decisions[0] = *displaced;
}

void machine_put(Actor *creature, StateId to, RuleId why)
{
    machine_enter(creature->machine, creature, to, (Reason){.rule = (uint8_t)why});
    actor_halt(creature);
    GET(creature->world, Swing, creature->entity)->pending = false;
    creature->mind->obstacle = NOBODY;
    creature->mind->arriving = true;
}

void machine_transition(const Chart *chart, Machine *machine, Actor *actor, StateId to,
                        Reason reason)
{
    const StateId from = machine->state;
    if (machine->entered == actor->world->tick)
        return;
    machine_enter(machine, actor, to, reason);
    RUN_HOOKS(chart, from, exit, actor);
    RUN_HOOKS(chart, to, enter, actor);
}

void machine_step(const Chart *chart, Machine *machine, Actor *actor)
{
    RUN_HOOKS(chart, machine->state, handle_input, actor);
    const Exit *exit;
    for (int i = 0; (exit = chart_exit(chart, machine->state, i)); i++) {
        const Verdict verdict = exit->rule(actor);
        if (!verdict.holds)
            continue;
        if (exit->choose || exit->to != machine->state)
            machine_transition(chart, machine, actor, exit->choose ? exit->choose(actor) : exit->to,
                               reason_of(verdict));
        break;
    }
    RUN_HOOKS(chart, machine->state, update, actor);
}

void machine_move(const Chart *chart, const Machine *machine, Actor *actor)
{
    RUN_HOOKS(chart, machine->state, physics_update, actor);
}
