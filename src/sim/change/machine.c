#include "sim/change/machine.h"

#include <string.h>

#include "sim/change/publish.h"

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

static void record(Actor *actor, Decision decision)
{
    History *history = GET(actor->world, History, actor->entity);
    memmove(&history->decisions[1], &history->decisions[0],
            (DECISIONS_KEPT - 1) * sizeof(Decision));
    history->decisions[0] = decision;
    history->count = min_int(history->count + 1, DECISIONS_KEPT);
    world_publish(
        actor->world, actor->entity,
        (Event){.type = EVENT_STATE, .state = {decision.from, decision.to, decision.reason}});
}

void machine_transition(const Chart *chart, Machine *machine, Actor *actor, StateId to,
                        Reason reason)
{
    const Tick now = actor->world->tick;
    if (machine->entered == now)
        return;
    record(actor, (Decision){now, machine->state, to, reason});
    RUN_HOOKS(chart, machine->state, exit, actor);
    *machine = (Machine){to, now};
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
                               verdict.reason);
        break;
    }
    RUN_HOOKS(chart, machine->state, update, actor);
}

void machine_move(const Chart *chart, const Machine *machine, Actor *actor)
{
    RUN_HOOKS(chart, machine->state, physics_update, actor);
}
