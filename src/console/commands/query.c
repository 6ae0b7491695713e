// Asking about the world.
#include <inttypes.h>
#include <stdio.h>

#include "console/commands/commands.h"
#include "console/describe.h"
#include "console/select.h"
#include "console/why.h"
#include "sim/data/hash.h"
#include "sim/query/aim.h"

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
    const char *word = call_peek(call) ? call_take(call) : "all";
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
    const int64_t dropped = events_missed(log, call->game->event_cursor);
    cJSON *array = cJSON_AddArrayToObject(call->json, "events");
    cJSON_AddNumberToObject(call->json, "dropped", (double)dropped);
    if (dropped > 0)
        call_say(call, "%" PRId64 " older events were dropped", dropped);
    for (const Event *event; (event = events_next(log, &call->game->event_cursor));) {
        cJSON_AddItemToArray(array, event_json(call->world, event));
        text_separate(&call->text, "\n");
        event_print(call->world, event, &call->text);
    }
    if (call->text.length == 0)
        call_say(call, "nothing has happened");
    return true;
}

static bool run_why(Call *call)
{
    Entity entity = call_peek(call) || !HAS(call->world, Body, call->speaker)
                        ? NOBODY
                        : aim_roughly(call->world, call->speaker, CROSSHAIR_REACH);
    if ((!entity.id && !select_who(call, &entity)) || !call_done(call))
        return false;
    if (!HAS(call->world, Machine, entity))
        return REFUSE(call, "a %s decides nothing; ask about a creature",
                      config_name(call->world->config, GET(call->world, Body, entity)->kind));
    Explanation explanation = why_explain(call->world, call->speaker, entity, call->json);
    explanation_print(&explanation, &call->text);
    explanation_free(&explanation);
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

static bool run_seed(Call *call)
{
    if (!call_done(call))
        return false;
    call_say(call, "%" PRIu64, call->world->seed);
    cJSON_AddStringToObject(call->json, "seed", call->text.bytes);
    return true;
}

const Command query_commands[] = {
    {"inspect", "[WHO]", "Show one entity, by default the one under the crosshair", run_inspect,
     COMPLETES_WHO, POWER_WORLD, RUNS_ON_GUEST},
    {"list", "[KIND | creatures]", "Show every entity of a kind and its descendants", run_list,
     COMPLETES_WHO, POWER_WORLD, RUNS_ON_GUEST},
    {"events", "", "Show what has happened since the last call", run_events, COMPLETES_NOTHING,
     POWER_WORLD, RUNS_ON_GUEST},
    {"why", "[WHO]", "Explain a creature's last decisions, and what holds it back now", run_why,
     COMPLETES_WHO, POWER_WORLD, RUNS_ON_GUEST},
    {"hash", "", "Show a fingerprint of the whole simulation", run_hash, COMPLETES_NOTHING,
     POWER_WORLD, RUNS_ON_GUEST},
    {"gizmos", "[on | off]", "Draw what creatures sense and plan", run_gizmos, COMPLETES_NOTHING,
     POWER_WORLD, RUNS_ON_GUEST},
    {"seed", "", "Show the seed that the world was made from", run_seed, COMPLETES_NOTHING,
     POWER_WORLD, RUNS_ON_GUEST},
    {0},
};
