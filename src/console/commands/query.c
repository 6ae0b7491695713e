// Asking about the world.
#include <inttypes.h>
#include <stdio.h>

#include "console/commands/commands.h"
#include "console/describe.h"
#include "console/select.h"
#include "sim/brains/brains.h"

static bool run_inspect(Call *call)
{
    Entity entity;
    if (!select_who(call, &entity) || !call_done(call))
        return false;
    cJSON_AddItemToObject(call->json, "entity", entity_json(call->world, entity));
    entity_print(call->world, entity, &call->text);
    return true;
}

static bool run_list(Call *call)
{
    const char *word = call_peek(call) ? call->words.items[call->next++] : "all";
    Entities entities = {0};
    if (!call_done(call) || !select_many(call, word, &entities))
        return false;
    cJSON *array = cJSON_AddArrayToObject(call->json, "entities");
    ARRAY_EACH (const Entity, entity, entities) {
        cJSON_AddItemToArray(array, entity_json(call->world, *entity));
        text_separate(&call->text, "\n");
        entity_print(call->world, *entity, &call->text);
    }
    call_say(call, "%d in all", entities.count);
    ARRAY_FREE(entities);
    return true;
}

static bool run_events(Call *call)
{
    if (!call_done(call))
        return false;
    const EventLog *log = &call->world->events;
    const int64_t dropped = events_missed(log, call->console->event_cursor);
    cJSON *array = cJSON_AddArrayToObject(call->json, "events");
    cJSON_AddNumberToObject(call->json, "dropped", (double)dropped);
    if (dropped > 0)
        call_say(call, "%" PRId64 " older events were dropped", dropped);
    for (const Event *event; (event = events_next(log, &call->console->event_cursor));) {
        cJSON_AddItemToArray(array, event_json(call->world, event));
        text_separate(&call->text, "\n");
        event_print(call->world, event, &call->text);
    }
    if (call->text.length == 0)
        call_say(call, "nothing has happened");
    return true;
}

static cJSON *explain(Call *call, const Actor *actor, StateId to, Verdict verdict)
{
    cJSON *object = cJSON_CreateObject();
    cJSON_AddStringToObject(object, "to", state_names[to]);
    verdict_json(call->world->config, actor->body->kind, verdict, object);
    verdict_print_sourced(call->world->config, actor->body->kind, verdict, &call->text);
    return object;
}

// Asks the rules of its present state, exactly as its next thought would.
static void explain_present(Call *call, Actor *actor)
{
    cJSON *array = cJSON_AddArrayToObject(call->json, "not");
    if (actor->mind && is_alive(actor->world, actor->entity))
        actor->percept = brain_of(actor->kind->role)->perceive(actor);
    const Exit *exit;
    for (int i = 0; (exit = chart_exit(chart_of(actor->kind->role), actor->machine->state, i));
         i++) {
        const Verdict verdict = exit->rule(actor);
        call_say(call, "  %s %s%s: ", verdict.holds ? "about to" : "not", state_names[exit->to],
                 exit->to == actor->machine->state ? " afresh" : "");
        cJSON *object = explain(call, actor, exit->to, verdict);
        if (verdict.holds)
            cJSON_Delete(object);
        else
            cJSON_AddItemToArray(array, object);
    }
}

static void explain_past(Call *call, const Actor *actor)
{
    const History *history = GET(call->world, History, actor->entity);
    cJSON *array = cJSON_AddArrayToObject(call->json, "decisions");
    for (int i = history->count - 1; i >= 0; i--) {
        const Decision *decision = &history->decisions[i];
        const int seconds = decision->tick / TICK_RATE;
        call_say(call, "  %d:%02d  %s -> %s: ", seconds / 60, seconds % 60,
                 state_names[decision->from], state_names[decision->to]);
        cJSON *object = explain(call, actor, decision->to, (Verdict){true, decision->reason});
        cJSON_AddStringToObject(object, "from", state_names[decision->from]);
        cJSON_AddNumberToObject(object, "tick", decision->tick);
        cJSON_AddItemToArray(array, object);
    }
}

static bool run_why(Call *call)
{
    Entity entity;
    if (!select_who(call, &entity) || !call_done(call))
        return false;
    if (!HAS(call->world, Machine, entity))
        return REFUSE(call, "a %s decides nothing; ask about a creature",
                      config_name(call->world->config, GET(call->world, Body, entity)->kind));
    Actor actor = actor_of(call->world, entity);
    entity_print_name(call->world, entity, &call->text);
    text_format(&call->text, ", %s for %.1f s", state_names[actor.machine->state],
                (double)seconds_in_state(&actor));
    if (actor.route && actor.intent->going == GOING_TO && actor.route->stalled > 0)
        call_say(call, "  held up: it wants to move on, but others or the ground are in its way");
    explain_present(call, &actor);
    explain_past(call, &actor);
    cJSON_AddStringToObject(call->json, "text", call->text.bytes);
    return true;
}

static bool run_hash(Call *call)
{
    if (!call_done(call))
        return false;
    call_say(call, "%016" PRIx64, world_hash(call->world));
    cJSON_AddStringToObject(call->json, "hash", call->text.bytes);
    return true;
}

static bool run_gizmos(Call *call)
{
    bool on = call->console->gizmos;
    if (!call_switch(call, &on) || !call_done(call))
        return false;
    call->console->gizmos = on;
    call_say(call, "gizmos %s", on ? "on" : "off");
    return true;
}

const Command query_commands[] = {
    {"inspect", "[WHO]", "Show one entity, by default the one under the crosshair", run_inspect,
     COMPLETES_WHO},
    {"list", "[KIND | creatures]", "Show every entity of a kind and its descendants", run_list,
     COMPLETES_WHO},
    {"events", "", "Show what has happened since the last call", run_events, COMPLETES_NOTHING},
    {"why", "[WHO]", "Explain a creature's last decisions, and what holds it back now", run_why,
     COMPLETES_WHO},
    {"hash", "", "Show a fingerprint of the whole simulation", run_hash, COMPLETES_NOTHING},
    {"gizmos", "[on | off]", "Draw what creatures sense and plan", run_gizmos, COMPLETES_NOTHING},
    {0},
};
