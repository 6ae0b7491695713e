// Playing a recording: the `tape` lines that lab/recorder.c writes.
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "config/build.h"
#include "console/commands/commands.h"
#include "console/describe.h"
#include "console/job.h"
#include "console/select.h"
#include "save/database.h"
#include "save/packing.h"

enum { MOST_SETTINGS = 20 * MAX_SECTIONS };

static void forget_settings(Tape *tape)
{
    layer_free(&tape->settings);
    tape->settings = layer_new("recording", ORIGIN_OVERRIDES);
    tape->settings.supersedes = true;
}

static bool tape_format(Call *call, Tape *tape)
{
    int format;
    if (!call_integer(call, "FORMAT", 1, INT32_MAX, &format) || !call_done(call))
        return false;
    if (format > RECORDING_FORMAT)
        text_format(&call->warnings, "warning: this recording is from a newer version of "
                                     "Golemwood, and may not play; update the game");
    forget_settings(tape);
    text_free(&tape->data);
    call->guards = true;
    return true;
}

static bool change_setting(Call *call, Tape *tape, bool sets)
{
    const char *key;
    Text value = {0};
    if (!call_word(call, "KEY", &key) ||
        !(sets ? call_rest(call, "VALUE", &value) : call_done(call)))
        return false;
    Layer one = layer_new("", ORIGIN_OVERRIDES);
    layer_add(&one, 0, "", key, "");
    const Statement *statement = one.statements.items;
    const bool ok = (statement->section && !section_is_personal(statement->section) &&
                     tape->settings.statements.count < MOST_SETTINGS) ||
                    REFUSE(call, "a recording may not set %.80s", key);
    if (ok)
        layer_forget(&tape->settings, statement->section, statement->key);
    if (ok && sets)
        layer_add(&tape->settings, 0, "", key, value.bytes);
    layer_free(&one);
    text_free(&value);
    return ok;
}

static bool tape_set(Call *call, Tape *tape)
{
    return change_setting(call, tape, true);
}

static bool tape_unset(Call *call, Tape *tape)
{
    return change_setting(call, tape, false);
}

static bool tape_data(Call *call, Tape *tape)
{
    const char *data;
    if (!call_word(call, "DATA", &data) || !call_done(call))
        return false;
    if (tape->data.length > MAX_SCRIPT_MIB << 20)
        return REFUSE(call, "its world is larger than the limit of %d MiB", MAX_SCRIPT_MIB);
    text_add(&tape->data, data);
    return true;
}

// Null, with the call refused, if the recording's settings do not make sense.
static Config *build_from(Call *call, const Layers *layers, const Config *current)
{
    Report report = {0};
    Config *config = config_build(layers->stack.items, layers->stack.count, current, &report);
    report_print(&report, true, &call->error);
    report_free(&report);
    return config;
}

static bool tape_apply(Call *call, Tape *tape)
{
    Layers layers = layers_with(&call->console->layers, PLACE_RECORDING, &tape->settings);
    Config *config = call_done(call) ? build_from(call, &layers, call->world->config) : NULL;
    layers_free(config ? &call->console->layers : &layers);
    if (!config)
        return false;
    call->console->layers = layers;
    console_reconfigure(call->console, config);
    return true;
}

static void take_back_sets(Layer *console, Text *warnings)
{
    for (int i = console->statements.count - 1; i >= 0; i--) {
        const Statement set = console->statements.items[i];
        if (section_is_personal(set.section))
            continue;
        text_separate(warnings, "\n");
        text_format(warnings,
                    "warning: the recording has its own config, so `set %s.%s %s` no longer holds",
                    set.section, set.key, set.value);
        char section[MAX_LINE];
        char key[MAX_LINE];
        string_copy(section, sizeof section, set.section);
        string_copy(key, sizeof key, set.key);
        layer_forget(console, section, key);
    }
}

static bool open_world(Call *call, const Text *image, const Layers *layers, Loaded *loaded)
{
    Error error;
    Config *trial = build_from(call, layers, NULL);
    const bool opened =
        trial && ((database_examine(image, &error) == SAVE_SOUND &&
                   save_decode(image, layers, loaded, &error)) ||
                  REFUSE(call, "the recording's world cannot be opened: %s", error.message));
    config_free(trial);
    return opened;
}

static bool tape_begin(Call *call, Tape *tape)
{
    Console *console = call->console;
    int size;
    if (!call_integer(call, "SIZE", 1, MAX_SAVE_MIB << 20, &size) || !call_done(call))
        return false;
    Layers layers = layers_with(&console->layers, PLACE_RECORDING, &tape->settings);
    if (!console->insists)
        take_back_sets(layers_console(&layers), &call->warnings);
    Text image = {0};
    Loaded loaded;
    const bool opened =
        (packing_decode(&tape->data, size, &image) ||
         REFUSE(call, "the recording is damaged: its world has been cut short or changed")) &&
        open_world(call, &image, &layers, &loaded);
    text_free(&image);
    text_free(&tape->data);
    layers_free(&layers);
    call->abandons = !opened;
    if (!opened)
        return false;
    text_free(&loaded.warnings);
    if (console->before_leaving && (console->ticks_run > 0 || console->loads > 0))
        console->before_leaving(console);
    console_replace(console, loaded.world, loaded.layers);
    free(console->own_save);
    console->own_save = NULL;
    console->borrowed = true;
    tape->agreed_at = call->world->tick;
    tape->diverged = false;
    return true;
}

// Names a creature if it can: one that no longer does what it did, or else one that has just done
// something new.
static void describe_divergence(Call *call, const Tape *tape, const char *who, const char *state)
{
    const World *world = call->world;
    Text *text = &call->warnings;
    text_add(text, "warning: the recording first diverges between ");
    time_print(tape->agreed_at, text);
    text_add(text, " and ");
    time_print(world->tick, text);
    const Entity named = who ? select_named(world, who) : NOBODY;
    int64_t cursor = events_since(&world->events, tape->agreed_at);
    const Event *decision = recording_next_decision(world, &cursor);
    if (HAS(world, Machine, named) &&
        !name_equal(state_names[GET(world, Machine, named)->state], state)) {
        text_add(text, ": ");
        entity_print_name(world, named, text);
        text_format(text, " went to %.40s, and is now in %s", state,
                    state_names[GET(world, Machine, named)->state]);
    } else if (decision && decision->id != named.id) {
        text_format(text, ": %s %u now goes to %s: ", config_name(world->config, decision->kind),
                    decision->id, state_names[decision->state.to]);
        verdict_print((Verdict){true, decision->state.reason}, NULL, text);
    } else {
        text_add(text, ": something moves differently, or takes other wounds");
    }
    cJSON_AddStringToObject(call->json, "warnings", text->bytes);
    cJSON_AddNumberToObject(call->json, "diverges_at", world->tick);
}

static bool tape_check(Call *call, Tape *tape)
{
    const char *recorded;
    const char *who = NULL;
    const char *state = NULL;
    if (!call_word(call, "FINGERPRINT", &recorded) ||
        (call_peek(call) && (!call_word(call, "ID", &who) || !call_word(call, "STATE", &state))) ||
        !call_done(call))
        return false;
    if (tape->diverged)
        return true;
    tape->diverged = strtoul(recorded, NULL, 16) != recording_fingerprint(call->world);
    if (tape->diverged)
        describe_divergence(call, tape, who, state);
    else
        tape->agreed_at = call->world->tick;
    return true;
}

static bool tape_end(Call *call, Tape *tape)
{
    const char *recorded;
    if (!call_word(call, "HASH", &recorded) || !call_done(call))
        return false;
    char hash[NAME_SIZE];
    snprintf(hash, sizeof hash, "%016" PRIx64, world_hash(call->world));
    const bool same = strcmp(hash, recorded) == 0;
    cJSON_AddStringToObject(call->json, "hash", hash);
    cJSON_AddBoolToObject(call->json, "same", same);
    call_say(call, "the recording is over, and %s",
             same             ? "its hash is the same"
             : tape->diverged ? "it went differently"
                              : "everything moved as it did, though the hash is another");
    call->console->paused = true;
    return true;
}

static bool run_tape(Call *call)
{
    static const struct {
        const char *verb;
        bool (*run)(Call *call, Tape *tape);
    } verbs[] = {{"format", tape_format}, {"set", tape_set},   {"unset", tape_unset},
                 {"apply", tape_apply},   {"data", tape_data}, {"begin", tape_begin},
                 {"check", tape_check},   {"end", tape_end}};
    Tape *tape = &call->console->tape;
    for (int i = 0; i < COUNT_OF(verbs); i++)
        if ((i == 0 || tape->settings.name) && call_accept(call, verbs[i].verb))
            return verbs[i].run(call, tape);
    return REFUSE(
        call, "`tape` is for the lines of a recording; `record` makes one, and `play` plays it");
}

static bool run_play(Call *call)
{
    Text name = {0};
    Error error;
    if (call_rest(call, "FILE", &name)) {
        char *path = recording_find(call->console->shelf.user_folder, name.bytes);
        call->guards =
            job_read_recording(path, &call->script, &error) || REFUSE(call, "%s", error.message);
        call->script_name = call->guards ? string_clone(path) : NULL;
        free(path);
    }
    text_free(&name);
    return call->guards;
}

const Command tape_commands[] = {
    {"play", "FILE", "Play a recording, which cannot touch any file; Esc stops it", run_play,
     COMPLETES_NOTHING, POWER_FULL},
    {"tape", "...", "A line of a recording: its config, its world or a fingerprint", run_tape,
     COMPLETES_NOTHING, POWER_HARMLESS},
    {0},
};
