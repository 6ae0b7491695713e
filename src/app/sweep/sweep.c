// Every run has its own world and its own place for its result, and the results are added up in
// order afterwards. So the number of jobs changes nothing.
#include "app/sweep/sweep.h"

#include <math.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>

#include "app/launch/output.h"
#include "app/launch/script.h"
#include "app/sweep/results.h"
#include "app/window/commands.h"
#include "console/job.h"
#include "core/thread.h"

typedef struct Variable {
    char *key;
    Strings values;
} Variable;

typedef struct Sweep {
    const Launch *launch;
    Text script;
    ARRAY(Variable) variables;
    Results results;
    int seeds, run_count;
    char **complaints; // by run: the first thing that went wrong, or null. The seeds of a
                       // combination lie together
    double *measured;  // by run and reported value; NAN if it had none
    atomic_int started, finished;
} Sweep;

// Values that have commas of their own are parted by semicolons.
static bool add_variable(Sweep *sweep, const char *argument, Error *error)
{
    ARRAY_PUSH(sweep->variables, (Variable){.key = string_clone(argument)});
    Variable *variable = &sweep->variables.items[sweep->variables.count - 1];
    char *rest = strchr(variable->key, '=');
    const char *separator = strchr(argument, ';') ? ";" : ",";
    for (bool more = rest != NULL; more;) {
        *rest++ = '\0';
        const size_t length = strcspn(rest, separator);
        more = rest[length] != '\0';
        rest[length] = '\0';
        if (length > 0)
            ARRAY_PUSH(variable->values, string_clone(rest));
        rest += length;
    }
    if (variable->values.count == 0)
        return FAIL(error,
                    "--vary %.80s: write a key and its values, such as golem.aggro_range=4,8,12",
                    argument);
    if ((int64_t)sweep->results.count * variable->values.count * sweep->seeds > MAX_SWEEP_RUNS)
        return FAIL(error, "that is more runs than the limit of %d", MAX_SWEEP_RUNS);
    sweep->results.count *= variable->values.count;
    return true;
}

static const char *value_in(const Sweep *sweep, int combination, int index)
{
    for (int later = sweep->variables.count - 1; later > index; later--)
        combination /= sweep->variables.items[later].values.count;
    const Strings *values = &sweep->variables.items[index].values;
    return values->items[combination % values->count];
}

static int count_jobs(const Sweep *sweep)
{
    const int asked = sweep->launch->options->sweep.jobs;
    return min_int(asked > 0 ? asked : processor_count(), sweep->run_count);
}

static Strings list_overrides(const Sweep *sweep, int combination)
{
    const Strings *given = &sweep->launch->options->overrides;
    Strings overrides = {0};
    if (count_jobs(sweep) > 1) // which keep the processors busy as it is
        ARRAY_PUSH(overrides, string_clone("world.threads=1"));
    for (int i = 0; i < given->count; i++)
        ARRAY_PUSH(overrides, string_clone(given->items[i]));
    for (int i = 0; i < sweep->variables.count; i++) {
        Text pair = {0};
        text_format(&pair, "%s=%s", sweep->variables.items[i].key, value_in(sweep, combination, i));
        ARRAY_PUSH(overrides, pair.bytes);
    }
    return overrides;
}

// The world's seed in the run of that number, among those of a combination.
static uint64_t world_seed(const Sweep *sweep, int number)
{
    const Options *options = sweep->launch->options;
    return (options->has_seed ? options->seed : 1) + (uint64_t)number;
}

// The values are --set, for the making of the world, and are then `set`, which a save or a
// recording cannot undo.
static Console *start_game(const Sweep *sweep, int combination, int seed, Report *report,
                           Error *error)
{
    Options options = *sweep->launch->options;
    Launch launch = *sweep->launch;
    launch.options = &options;
    options.seed = world_seed(sweep, seed);
    options.has_seed = true;
    options.overrides = list_overrides(sweep, combination);
    Game *game = launch_game(&launch, ALL_OR_NOTHING, (Meter){0}, report, NULL, error);
    strings_free(&options.overrides);
    if (!game)
        return NULL;
    Console *console = console_new_with_window_commands(game);
    game->insists = true;
    for (int i = 0; i < sweep->variables.count; i++)
        game_set(console->game, sweep->variables.items[i].key, value_in(sweep, combination, i),
                 report);
    return console;
}

static void stop_game(Console *console)
{
    Game *game = console ? console->game : NULL;
    console_free(console);
    game_free(game);
}

static cJSON *values_of(const Sweep *sweep, const Config *config)
{
    cJSON *values = cJSON_CreateObject();
    ARRAY_EACH (const Variable, variable, sweep->variables) {
        Text name = {0};
        Key key;
        if (config_lookup_key(config, variable->key, &key, &(Error){0})) {
            config_print_key(config, key, &name);
            cJSON_AddItemToObject(values, name.bytes, key_json(config, key));
        }
        text_free(&name);
    }
    return values;
}

static void complain(char **complaint, const char *about, const char *trouble)
{
    if (*complaint)
        return;
    Text text = {0};
    text_format(&text, "%s: %s", about, trouble);
    *complaint = text.bytes;
}

typedef struct Listener {
    const Script *script;
    char **complaint;
} Listener;

static void note_error(void *context, const char *text, Tone tone)
{
    const Listener *listener = context;
    Error place;
    error_set(&place, "%s:%d", listener->script->path, listener->script->line_number);
    if (tone == TONE_ERROR)
        complain(listener->complaint, place.message, text);
}

static void run_script(const Sweep *sweep, Console *console, char **complaint)
{
    Text lines = {0};
    text_add(&lines, text_string(&sweep->script));
    Script script = script_of(console, sweep->launch->options->script, lines, GUARD_NONE);
    Listener listener = {&script, complaint};
    script.echo = (Printer){note_error, &listener};
    script.silent = true;
    script_complete(&script);
    script_free(&script);
    console->quitting = false;
}

static double measure(Console *console, const char *name, char **complaint)
{
    Text line = {0};
    Job job;
    text_format(&line, "value \"%s\"", name);
    job_start(&job, console, line.bytes, (Printer){0}, GUARD_RECORDING);
    const cJSON *value = cJSON_GetObjectItem(job.call.json, "value");
    const double number = cJSON_IsNumber(value) ? value->valuedouble
                          : cJSON_IsBool(value) ? (double)cJSON_IsTrue(value)
                                                : NAN;
    if (isnan(number))
        complain(complaint, "--report",
                 job_failed(&job) ? job.errors.bytes : "only numbers and switches can be averaged");
    job_free(&job);
    text_free(&line);
    return number;
}

static void check_values_held(const Sweep *sweep, const Console *console, const cJSON *wanted,
                              char **complaint)
{
    cJSON *values = values_of(sweep, console->game->world->config);
    if (!cJSON_Compare(values, wanted, true))
        complain(complaint, "--vary", "the script itself sets a key that is varied");
    cJSON_Delete(values);
}

static void run_one(Sweep *sweep, int index)
{
    const Strings *reported = &sweep->results.reported;
    char **complaint = &sweep->complaints[index];
    Report report = {0};
    Error error;
    Console *console =
        start_game(sweep, index / sweep->seeds, index % sweep->seeds, &report, &error);
    report_free(&report);
    if (console) {
        run_script(sweep, console, complaint);
        check_values_held(sweep, console, sweep->results.outcomes[index / sweep->seeds].values,
                          complaint);
    } else {
        complain(complaint, "it could not start", error.message);
    }
    for (int i = 0; i < reported->count; i++)
        sweep->measured[index * reported->count + i] =
            console ? measure(console, reported->items[i], complaint) : NAN;
    stop_game(console);
}

static void show_progress(int finished, int all)
{
    static const char bar[] = "########################################";
    const int width = (int)strlen(bar);
    Text line = {0};
    text_format(&line, "\r[%-*.*s] %d of %d runs", width, width * finished / all, bar, finished,
                all);
    if (finished == all) {
        memset(line.bytes + 1, ' ', (size_t)line.length - 1);
        text_add(&line, "\r");
    }
    if (error_stream_is_terminal())
        stream_write(stderr, line.bytes);
    text_free(&line);
}

static void work(void *context)
{
    Sweep *sweep = context;
    for (int index; (index = atomic_fetch_add(&sweep->started, 1)) < sweep->run_count;) {
        run_one(sweep, index);
        show_progress(atomic_fetch_add(&sweep->finished, 1) + 1, sweep->run_count);
    }
}

// Every combination is checked before any is run.
static bool check_combination(Sweep *sweep, int combination, Error *error)
{
    Report report = {0};
    Strings pairs = list_overrides(sweep, combination);
    Config *config = launch_config(sweep->launch, pairs, &report);
    if (!config || combination == 0)
        log_report(&report);
    sweep->results.outcomes[combination] =
        (Outcome){.values = config ? values_of(sweep, config) : NULL,
                  .spreads = NEW(Spread, sweep->results.reported.count)};
    const bool distinct =
        config &&
        cJSON_GetArraySize(sweep->results.outcomes[combination].values) == sweep->variables.count;
    error_set(error,
              config ? "--vary needs keys such as golem.aggro_range" : "the config has errors");
    config_free(config);
    report_free(&report);
    strings_free(&pairs);
    return distinct;
}

static bool read_script(Sweep *sweep, Error *error)
{
    const char *typed = sweep->launch->options->script;
    char *path = recording_find(sweep->launch->user_folder, typed);
    const bool read = strcmp(typed, "-") == 0
                          ? input_read_text(MAX_SCRIPT_MIB, &sweep->script, error)
                          : file_read_text(path, MAX_SCRIPT_MIB, &sweep->script, error);
    if (is_recording(&sweep->script) && sweep->seeds > 1)
        log_line("golemwood: warning: a recording has its own world, so every seed gives the same");
    free(path);
    return read;
}

static bool prepare(Sweep *sweep, Error *error)
{
    const SweepOptions *options = &sweep->launch->options->sweep;
    Results *results = &sweep->results;
    results->reported = strings_clone(&options->reported);
    if (results->reported.count == 0)
        ARRAY_PUSH(results->reported, string_clone("player.hp"));
    for (int i = 0; i < options->varied.count; i++)
        if (!add_variable(sweep, options->varied.items[i], error))
            return false;
    results->first_count = sweep->variables.count > 0 ? sweep->variables.items[0].values.count : 1;
    results->outcomes = NEW(Outcome, results->count);
    sweep->run_count = results->count * sweep->seeds;
    sweep->complaints = NEW(char *, sweep->run_count);
    sweep->measured =
        memory_new(sweep->run_count, sizeof(double) * (size_t)results->reported.count);
    for (int i = 0; i < results->count; i++)
        if (!check_combination(sweep, i, error))
            return false;
    if (!read_script(sweep, error))
        return false;
    Report report = {0};
    Console *trial = start_game(sweep, 0, 0, &report, error);
    const bool starts = trial != NULL;
    report_free(&report);
    stop_game(trial);
    return starts;
}

static void add_to(Spread *spread, double value)
{
    if (isnan(value))
        return;
    spread->min = spread->count > 0 ? fmin(spread->min, value) : value;
    spread->max = spread->count > 0 ? fmax(spread->max, value) : value;
    spread->mean += (value - spread->mean) / ++spread->count;
}

// False if any run had something to complain of.
static bool add_up(Sweep *sweep)
{
    enum { MOST_TOLD = 5 };
    const int reported = sweep->results.reported.count;
    int complaints = 0;
    for (int index = 0; index < sweep->run_count; index++) {
        Outcome *outcome = &sweep->results.outcomes[index / sweep->seeds];
        outcome->runs++;
        outcome->failed += sweep->complaints[index] != NULL;
        for (int i = 0; i < reported; i++)
            add_to(&outcome->spreads[i], sweep->measured[index * reported + i]);
        if (!sweep->complaints[index] || complaints++ >= MOST_TOLD)
            continue;
        char *values = cJSON_PrintUnformatted(outcome->values);
        log_line("%s, seed %llu: %s", values,
                 (unsigned long long)world_seed(sweep, index % sweep->seeds),
                 sweep->complaints[index]);
        free(values);
    }
    if (complaints > MOST_TOLD)
        log_line("and %d more runs went wrong", complaints - MOST_TOLD);
    return complaints == 0;
}

static bool deliver(const Results *results, void (*print)(const Results *results, Text *text),
                    const char *path)
{
    Text text = {0};
    Error error;
    print(results, &text);
    const bool to_screen = strcmp(path, "-") == 0;
    const bool written = to_screen || file_write(path, text.bytes, text.length, &error);
    if (to_screen)
        output_print("%s", text_string(&text));
    if (!written)
        log_line("golemwood: %s", error.message);
    text_free(&text);
    return written;
}

static bool deliver_all(const Results *results, const Options *options)
{
    const char *csv = options->sweep.csv;
    const char *svg = options->sweep.svg;
    const bool screen_is_taken = (csv && strcmp(csv, "-") == 0) || (svg && strcmp(svg, "-") == 0);
    if (!screen_is_taken)
        deliver(results, options->json ? results_print_json : results_print_table, "-");
    const bool tabled = !csv || deliver(results, results_print_csv, csv);
    return (!svg || deliver(results, results_print_svg, svg)) && tabled;
}

static void sweep_free(Sweep *sweep)
{
    for (int i = 0; sweep->results.outcomes && i < sweep->results.count; i++) {
        cJSON_Delete(sweep->results.outcomes[i].values);
        free(sweep->results.outcomes[i].spreads);
    }
    for (int i = 0; i < sweep->run_count; i++)
        free(sweep->complaints[i]);
    ARRAY_EACH (Variable, variable, sweep->variables) {
        free(variable->key);
        strings_free(&variable->values);
    }
    ARRAY_FREE(sweep->variables);
    strings_free(&sweep->results.reported);
    text_free(&sweep->script);
    free(sweep->results.outcomes);
    free(sweep->complaints);
    free(sweep->measured);
}

int sweep_run(const Launch *launch, Error *error)
{
    const SweepOptions *options = &launch->options->sweep;
    Sweep sweep = {.launch = launch, .seeds = max_int(options->seeds, 1), .results.count = 1};
    int status = EXIT_CANNOT_START;
    if (prepare(&sweep, error)) {
        show_progress(0, sweep.run_count);
        threads_run(count_jobs(&sweep), work, &sweep);
        const bool clean = add_up(&sweep);
        status = deliver_all(&sweep.results, launch->options) && clean ? EXIT_SUCCESS
                                                                       : EXIT_COMMAND_FAILED;
    }
    sweep_free(&sweep);
    return status;
}
