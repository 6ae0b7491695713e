// Playing a recording: the `tape` lines that game/recorder.c writes.
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "console/commands/commands.h"
#include "console/describe.h"
#include "console/job.h"
#include "console/select.h"
#include "game/playback.h"
#include "save/database.h"
#include "sim/data/hash.h"
#include "sim/query/minds.h"
#include "sim/step.h"

static bool tape_format(Call *call)
{
    int format;
    if (!call_integer(call, "FORMAT", 1, INT32_MAX, &format) || !call_done(call))
        return false;
    if (format > RECORDING_FORMAT)
        text_format(&call->warnings, "warning: this recording is from a newer version of "
                                     "Golemwood, and may not play; update the game");
    playback_start(call->game, "recording");
    call->imposes = GUARD_RECORDING;
    return true;
}

static bool tape_rules(Call *call)
{
    int rules;
    if (!call_integer(call, "VERSION", 1, INT32_MAX, &rules) || !call_done(call))
        return false;
    call->game->playback.rules = rules;
    return true;
}

static bool change_setting(Call *call, bool sets)
{
    const char *key;
    Text value = {0};
    Error error;
    const bool ok = call_word(call, "KEY", &key) &&
                    (sets ? call_rest(call, "VALUE", &value) : call_done(call)) &&
                    (playback_set(call->game, key, sets ? text_string(&value) : NULL, &error) ||
                     REFUSE(call, "%s", error.message));
    text_free(&value);
    return ok;
}

static bool tape_set(Call *call)
{
    return change_setting(call, true);
}

static bool tape_unset(Call *call)
{
    return change_setting(call, false);
}

static bool tape_brains(Call *call)
{
    playback_forget_brains(call->game);
    return call_done(call);
}

static bool tape_brain(Call *call)
{
    const char *name;
    Error error;
    return call_word(call, "NAME", &name) && call_done(call) &&
           (playback_add_brain(call->game, name, &error) || REFUSE(call, "%s", error.message));
}

static bool tape_line(Call *call)
{
    int number;
    Text line = {0};
    Error error;
    const bool ok = call_integer(call, "LINE", 1, INT32_MAX, &number) &&
                    call_rest(call, "TEXT", &line) &&
                    (playback_add_line(call->game, number, text_string(&line), &error) ||
                     REFUSE(call, "%s", error.message));
    text_free(&line);
    return ok;
}

static bool tape_data(Call *call)
{
    const char *data;
    Error error;
    return call_word(call, "DATA", &data) && call_done(call) &&
           (playback_add_data(call->game, data, &error) || REFUSE(call, "%s", error.message));
}

static bool tape_apply(Call *call)
{
    return call_done(call) && playback_apply(call->game, &call->error);
}

static bool tape_begin(Call *call)
{
    int size;
    if (!call_integer(call, "SIZE", 1, MAX_SAVE_MIB << 20, &size) || !call_done(call))
        return false;
    call->abandons = !playback_begin(call->game, size, &call->warnings, &call->error);
    return !call->abandons;
}

static void blame_rules(const Call *call, Text *text)
{
    const int rules = call->game->playback.rules;
    if (rules != RULES_VERSION)
        text_format(text,
                    ". It was made under %s rules (version %d, and this game has %d), which is "
                    "most likely why",
                    rules < RULES_VERSION ? "older" : "newer", rules, RULES_VERSION);
}

// Names a creature if it can: one that no longer does what it did, or else one that has just done
// something new.
static void describe_divergence(Call *call, const char *who, const char *state)
{
    const World *world = call->world;
    Text *text = &call->warnings;
    text_add(text, "warning: the recording first diverges between ");
    time_print(call->game->playback.agreed_at, text);
    text_add(text, " and ");
    time_print(world->tick, text);
    const Entity named = who ? select_named(world, call->speaker, who) : NOBODY;
    int64_t cursor = events_since(&world->events, call->game->playback.agreed_at);
    const Event *decision = recording_next_decision(world, &cursor);
    if (HAS(world, Machine, named) &&
        !name_equal(state_name(world, GET(world, Machine, named)->state), state)) {
        text_add(text, ": ");
        entity_print_name(world, named, text);
        text_format(text, " went to %.40s, and is now in %s", state,
                    state_name(world, GET(world, Machine, named)->state));
    } else if (decision && decision->id != named.id) {
        text_format(text, ": %s %u now goes to %s: ", config_name(world->config, decision->kind),
                    decision->id, state_name(world, decision->state.to));
        reason_print(world->config, &decision->state.reason, true, NULL, text);
    } else {
        text_add(text, ": something moves differently, or takes other wounds");
    }
    blame_rules(call, text);
    cJSON_AddStringToObject(call->json, "warnings", text->bytes);
    cJSON_AddNumberToObject(call->json, "diverges_at", world->tick);
}

static bool tape_check(Call *call)
{
    const char *recorded;
    const char *who = NULL;
    const char *state = NULL;
    if (!call_word(call, "FINGERPRINT", &recorded) ||
        (call_peek(call) && (!call_word(call, "ID", &who) || !call_word(call, "STATE", &state))) ||
        !call_done(call))
        return false;
    if (playback_first_diverges(call->game, (uint32_t)strtoul(recorded, NULL, 16)))
        describe_divergence(call, who, state);
    return true;
}

// A hash is only good under the rules that it was taken under. Under others, the fingerprints
// decide.
static bool tape_end(Call *call)
{
    const Playback *playback = &call->game->playback;
    const char *recorded;
    if (!call_word(call, "HASH", &recorded) || !call_done(call))
        return false;
    char hash[NAME_SIZE];
    snprintf(hash, sizeof hash, "%016" PRIx64, world_hash(call->world));
    const bool comparable = playback->rules == RULES_VERSION;
    const bool same = comparable ? strcmp(hash, recorded) == 0 : !playback->diverged;
    cJSON_AddStringToObject(call->json, "hash", hash);
    cJSON_AddBoolToObject(call->json, "same", same);
    cJSON_AddNumberToObject(call->json, "rules", playback->rules);
    call_say(call, "the recording is over, and ");
    if (same && comparable) {
        text_add(&call->text, "its hash is the same");
    } else if (playback->diverged) {
        text_add(&call->text, "it went differently");
        blame_rules(call, &call->text);
    } else {
        text_format(&call->text, "everything moved as it did%s",
                    comparable ? ", though the hash is another" : "");
    }
    call->game->paused = true;
    return true;
}

static bool run_tape(Call *call)
{
    static const struct {
        const char *verb;
        bool (*run)(Call *call);
    } verbs[] = {{"rules", tape_rules}, {"set", tape_set},   {"unset", tape_unset},
                 {"apply", tape_apply}, {"data", tape_data}, {"brains", tape_brains},
                 {"brain", tape_brain}, {"line", tape_line}, {"begin", tape_begin},
                 {"check", tape_check}, {"end", tape_end}};
    if (call_accept(call, "format")) // with which every recording begins
        return tape_format(call);
    for (int i = 0; i < COUNT_OF(verbs); i++)
        if (playback_has_started(call->game) && call_accept(call, verbs[i].verb))
            return verbs[i].run(call);
    return REFUSE(
        call, "`tape` is for the lines of a recording; `record` makes one, and `play` plays it");
}

static bool run_play(Call *call)
{
    Text name = {0};
    Error error;
    if (call_rest(call, "FILE", &name)) {
        char *path = recording_find(call->game->saves.user_folder, name.bytes);
        if (job_read_recording(path, &call->script, &error) || REFUSE(call, "%s", error.message))
            call->script_name = string_clone(path);
        call->imposes = GUARD_RECORDING;
        free(path);
    }
    text_free(&name);
    return call->script_name != NULL;
}

const Command playback_commands[] = {
    {"play", "FILE", "Play a recording, which cannot touch any file; Esc stops it", run_play,
     COMPLETES_NOTHING, POWER_FULL, RUNS_ON_NONE},
    {"tape", "...", "A line of a recording: its config, its world or a fingerprint", run_tape,
     COMPLETES_NOTHING, POWER_WORLD, RUNS_ON_NONE},
    {0},
};
