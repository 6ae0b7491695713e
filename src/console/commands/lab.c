// Going back, living it again, writing it down, and what the watchdog has seen.
#include <string.h>

#include "console/commands/commands.h"
#include "console/describe.h"
#include "game/rewind.h"

static const Range durations = {.low = 0, .high = 86400, .unit = UNIT_SECONDS};

// Seconds, or minutes and seconds as replies give them.
static bool read_moment(Call *call, Tick *tick)
{
    const char *word;
    if (!call_word(call, "TIME", &word))
        return false;
    char *copy = string_clone(word);
    char *colon = strchr(copy, ':');
    double minutes = 0;
    double seconds = 0;
    Error error;
    if (colon)
        *colon = '\0';
    const bool ok =
        (!colon ||
         number_parse(copy, (Range){.low = 0, .high = 1e5, .whole = true}, &minutes, &error)) &&
        number_parse(colon ? colon + 1 : copy, (Range){.low = 0, .high = 1e7, .unit = UNIT_SECONDS},
                     &seconds, &error);
    free(copy);
    *tick = (Tick)((60 * minutes + seconds) * TICK_RATE + 0.5);
    return ok || REFUSE(call, "TIME: %s", error.message);
}

static bool read_earlier(Call *call, Tick *tick)
{
    float seconds;
    const bool ok = call_number(call, "SECONDS", durations, &seconds);
    *tick = call->world->tick - ticks_in(seconds);
    return ok;
}

static void say_reach(Call *call)
{
    const Tick reach = call->world->tick - timeline_earliest(&call->game->timeline, call->world);
    cJSON_AddNumberToObject(call->json, "tick", call->world->tick);
    cJSON_AddItemToObject(call->json, "reach", json_float(seconds_in(reach)));
    cJSON_AddBoolToObject(call->json, "shortened", call->game->timeline.shortened);
    cJSON_AddNumberToObject(call->json, "bytes",
                            (double)(call->game->timeline.held +
                                     sizeof(Footstep) * (size_t)call->game->ghosts.lived.capacity));
    if (call->text.length > 0 && !call->game->timeline.shortened)
        return;
    text_separate(&call->text, "\n");
    rewind_print_reach(call->game, &call->text);
    cJSON_AddStringToObject(call->json, "text", call->text.bytes);
}

static bool run_rewind(Call *call)
{
    Game *game = call->game;
    Tick tick;
    Error error;
    if (!call_peek(call)) {
        say_reach(call);
        return true;
    }
    if (!(call_accept(call, "to") ? read_moment(call, &tick) : read_earlier(call, &tick)) ||
        !call_done(call))
        return false;
    if (tick > max_int(call->world->tick, game->timeline.undone_until))
        return REFUSE(call, "that moment has not come yet");
    if (tick > call->world->tick)
        rewind_forward(game, tick);
    else if (!rewind_to(game, tick, &error))
        return REFUSE(call, "%s", error.message);
    call_say(call, "at ");
    time_print(call->world->tick, &call->text);
    if (timeline_has_undone(&game->timeline, call->world))
        text_add(&call->text, ", and paused. `replay` plays the same inputs again, under any "
                              "settings that you change. To move, or to use a command such as "
                              "`spawn`, discards them and takes over");
    say_reach(call);
    return true;
}

static bool replay_is_over(const Call *call)
{
    return !call->game->replaying;
}

static void report_replay(Call *call)
{
    const Difference *difference = &call->game->ghosts.difference;
    call->game->replaying = false;
    cJSON_AddNumberToObject(call->json, "tick", call->world->tick);
    if (!difference->decision.id) {
        cJSON_AddNullToObject(call->json, "difference");
        call_say(call, "every creature has decided as it did before");
        return;
    }
    cJSON *object = event_json(call->world, &difference->decision);
    cJSON_AddBoolToObject(object, "new", difference->is_new);
    cJSON_AddItemToObject(call->json, "difference", object);
    difference_print(call->world, difference, &call->text);
}

static bool run_replay(Call *call)
{
    Game *game = call->game;
    float seconds = (float)durations.high;
    if ((call_peek(call) && !call_number(call, "SECONDS", durations, &seconds)) || !call_done(call))
        return false;
    if (!timeline_has_undone(&game->timeline, call->world))
        return REFUSE(call, "there is nothing to replay; `rewind` comes first, with nothing but "
                            "changes of config in between");
    game->replaying = true;
    call->wait = ticks_in(seconds);
    call->is_over = replay_is_over;
    call->finish = report_replay;
    return true;
}

static bool stop_recording(Call *call)
{
    Recorder *recorder = &call->game->recorder;
    Error error;
    if (!call_done(call) || !(recorder->path || REFUSE(call, "nothing is being recorded")))
        return false;
    char *path = string_clone(recorder->path);
    const bool ok =
        recorder_finish(recorder, call->world, &error) || REFUSE(call, "%s", error.message);
    if (ok)
        call_reply_file(call, "recorded", path);
    free(path);
    return ok;
}

static bool refuse_while_recording(Call *call)
{
    return REFUSE(call, "%s is being recorded; `record stop` ends that", call->game->recorder.path);
}

static bool start_recording(Call *call, const char *path)
{
    Recorder *recorder = &call->game->recorder;
    Error error;
    if (!call_done(call))
        return false;
    if (recorder->path)
        return refuse_while_recording(call);
    if (!recorder_start(recorder, path, true, call->world, &error))
        return REFUSE(call, "%s", error.message);
    call_reply_file(call, "recording, until `record stop`, to", path);
    return true;
}

static bool record_past(Call *call, const char *path)
{
    Game *game = call->game;
    Tick from = timeline_earliest(&game->timeline, call->world);
    Error error;
    if ((call_peek(call) && !read_earlier(call, &from)) || !call_done(call))
        return false;
    if (game->recorder.path && file_is_same(path, game->recorder.path))
        return refuse_while_recording(call);
    if (!rewind_record(game, from, path, &error))
        return REFUSE(call, "%s", error.message);
    const float seconds = seconds_since(call->world, from);
    cJSON_AddItemToObject(call->json, "seconds", json_float(seconds));
    cJSON_AddStringToObject(call->json, "file", path);
    call_say(call, "recorded the last %.1f s in %s", (double)seconds, path);
    return true;
}

static bool run_record(Call *call)
{
    if (call_accept(call, "stop"))
        return stop_recording(call);
    const bool onwards = call_accept(call, "start");
    const char *name;
    if (!call_word(call, "FILE", &name))
        return false;
    char *path = recording_path(call->game->saves.user_folder, name);
    const bool ok = onwards ? start_recording(call, path) : record_past(call, path);
    free(path);
    return ok;
}

static bool run_watchdog(Call *call)
{
    const Watchdog *watchdog = &call->game->watchdog;
    if (!call_done(call))
        return false;
    cJSON *array = cJSON_AddArrayToObject(call->json, "findings");
    cJSON_AddNumberToObject(call->json, "count", watchdog->total);
    ARRAY_EACH (const Alarm, alarm, watchdog->alarms) {
        cJSON *object = cJSON_CreateObject();
        cJSON_AddStringToObject(object, "fault", fault_names[alarm->fault]);
        cJSON_AddNumberToObject(object, "id", alarm->id);
        cJSON_AddStringToObject(object, "kind", config_name(call->world->config, alarm->kind));
        cJSON_AddNumberToObject(object, "tick", alarm->since);
        cJSON_AddItemToArray(array, object);
        text_separate(&call->text, "\n");
        alarm_print(call->world, alarm, &call->text);
    }
    call_say(call,
             watchdog->total ? "%d in all"
                             : "no creature has been seen stuck, spinning or flapping",
             watchdog->total);
    return true;
}

const Command lab_commands[] = {
    {"rewind", "[SECONDS | to TIME]", "Go back exactly, and pause; alone, say how far it can reach",
     run_rewind, COMPLETES_NOTHING, POWER_FULL, RUNS_ON_EITHER_FOR_OPS},
    {"replay", "[SECONDS]",
     "After a rewind, play the same inputs again, and name the first decision that differs",
     run_replay, COMPLETES_NOTHING, POWER_FULL, RUNS_ON_NONE},
    {"record", "FILE [SECONDS] | start FILE | stop",
     "Write what has just happened, or what happens next, as a recording", run_record,
     COMPLETES_NOTHING, POWER_FULL, RUNS_ON_NONE},
    {"watchdog", "", "List the creatures that have been stuck, spinning or flapping", run_watchdog,
     COMPLETES_NOTHING, POWER_WORLD, RUNS_ON_GUEST},
    {0},
};
