#include "app/launch/options.h"

#include <errno.h>
#include <string.h>

#include "core/name.h"
#include "core/number.h"

typedef enum Flag {
    FLAG_SEED,
    FLAG_MAP,
    FLAG_LOAD,
    FLAG_CONFIG,
    FLAG_MOD,
    FLAG_SET,
    FLAG_EXEC,
    FLAG_HEADLESS,
    FLAG_JSON,
    FLAG_USER_DIR,
    FLAG_SIZE,
    FLAG_RECORD,
    FLAG_PLAY,
    FLAG_LISTEN,
    FLAG_JOIN,
    FLAG_NAME,
    FLAG_PASSWORD,
    FLAG_VARY,
    FLAG_SEEDS,
    FLAG_REPORT,
    FLAG_JOBS,
    FLAG_CSV,
    FLAG_SVG,
    FLAG_HELP,
    FLAG_VERSION,
    FLAG_COUNT
} Flag;

const OptionHelp option_table[FLAG_COUNT + 1] = {
    [FLAG_SEED] = {"--seed", "N", "the world's seed: random in a window, 1 when headless"},
    [FLAG_MAP] = {"--map", "MAP", "island (the default), flat, or a Moving AI .map file"},
    [FLAG_LOAD] = {"--load", "SAVE", "go on with a save, and in a window keep saving to it"},
    [FLAG_CONFIG] = {"--config", "FILE", "one more config file, watched like config.ini"},
    [FLAG_MOD] = {"--mod", "DIR", "one more mod, from a folder anywhere; repeatable"},
    [FLAG_SET] = {"--set", "KEY=VALUE", "override a config value for this run; repeatable"},
    [FLAG_EXEC] = {"--exec", "FILE", "run console commands; - is standard input"},
    [FLAG_HEADLESS] = {"--headless", "", "no window: run --exec, or standard input, and exit"},
    [FLAG_JSON] = {"--json", "", "answer each such command with one JSON object"},
    [FLAG_USER_DIR] = {"--user-dir", "DIR", "where config.ini, saves/ and screenshots/ live"},
    [FLAG_SIZE] = {"--size", "WxH", "the window's size"},
    [FLAG_RECORD] = {"--record", "FILE", "write the run down as a recording"},
    [FLAG_PLAY] = {"--play", "FILE", "play a recording, which cannot touch any file"},
    [FLAG_LISTEN] = {"--listen", "ADDRESS", "host the world there, such as 0.0.0.0:27760"},
    [FLAG_JOIN] = {"--join", "ADDRESS", "play in the world that is hosted there"},
    [FLAG_NAME] = {"--name", "NAME", "the name that other players see"},
    [FLAG_PASSWORD] = {"--password", "TEXT", "to host or join with; or set GOLEMWOOD_PASSWORD"},
    [FLAG_VARY] = {"--vary", "KEY=A,B", "sweep: values to try; repeatable"},
    [FLAG_SEEDS] = {"--seeds", "N", "sweep: run each on N seeds, from --seed or 1"},
    [FLAG_REPORT] = {"--report", "VALUE",
                     "sweep: what to measure, as `expect` names it; repeatable"},
    [FLAG_JOBS] = {"--jobs", "N", "sweep: runs at a time; by default one for each processor"},
    [FLAG_CSV] = {"--csv", "FILE", "sweep: write the table there; - is standard output"},
    [FLAG_SVG] = {"--svg", "FILE", "sweep: write a plot there"},
    [FLAG_HELP] = {"--help", "", "show the options"},
    [FLAG_VERSION] = {"--version", "", "show the version"},
};

const OptionHelp task_table[] = {
    [TASK_CHECK - 1] = {"check", "[FILE | DIR]...",
                        "report what is wrong with a mod, or a config, brain, model, sound or\n"
                        "showcase file; with no FILE, check all of yours"},
    [TASK_SWEEP - 1] = {"sweep", "SCRIPT --vary KEY=A,B,C [OPTION]...",
                        "run a script with no window for every combination of the values"},
    [TASK_SERVER -
        1] = {"server", "[--password TEXT] [OPTION]...",
              "host a world with no window, taking console commands from standard input;\n"
              "it saves when it is stopped, and goes on when it is started again"},
    [TASK_NEW_MOD - 1] = {"new-mod", "NAME",
                          "write a small working mod to start from, in mods/ in your folder"},
    {0},
};

void options_print_help(Text *text)
{
    text_add(text, "Usage: golemwood [COMMAND] [OPTION]...\n\n"
                   "With no command it plays in a window. That opens on the title screen, unless\n"
                   "--seed, --map, --load, --exec, --listen or --join is given.\n\nCommands:\n");
    for (const OptionHelp *task = task_table; task->name; task++) {
        char *lines = string_clone(task->help);
        char *cursor = lines;
        text_format(text, "  golemwood %s %s\n", task->name, task->value);
        for (const char *line; (line = string_next_line(&cursor));)
            text_format(text, "      %s\n", line);
        free(lines);
    }
    text_add(text, "\nOptions:\n");
    for (const OptionHelp *option = option_table; option->name; option++)
        text_format(text, "  %s %-*s %s\n", option->name, 16 - (int)strlen(option->name),
                    option->value, option->help);
    text_add(text,
             "\nIn the game, F1 opens the console, where `help` lists its commands.\n"
             "Exit status: 0; 1 if a command or a write failed; 2 if the game could not start.\n");
}

static bool parse_seed(Options *options, const char *text, Error *error)
{
    errno = 0;
    options->seed = strtoull(text, NULL, 10);
    options->has_seed = true;
    if (text[0] && !text[strspn(text, "0123456789")] && errno == 0)
        return true;
    return FAIL(error, "\"%.60s\" is not a whole number in the range 0 to %llu", text,
                (unsigned long long)UINT64_MAX);
}

static bool parse_size(Options *options, const char *text, Error *error)
{
    const Range sides = {.low = 64, .high = 8192, .whole = true};
    char copy[64];
    string_copy(copy, sizeof copy, text);
    char *cross = strpbrk(copy, "xX*");
    double width;
    double height;
    if (!cross)
        return FAIL(error, "write the width and the height, such as 1280x720");
    *cross = '\0';
    if (!number_parse(copy, sides, &width, error) ||
        !number_parse(cross + 1, sides, &height, error))
        return false;
    options->width = (int)width;
    options->height = (int)height;
    return true;
}

static bool parse_count(const char *text, int most, int *count, Error *error)
{
    double number = 0;
    const bool ok =
        number_parse(text, (Range){.low = 1, .high = most, .whole = true}, &number, error);
    *count = (int)number;
    return ok;
}

static bool apply_to_sweep(SweepOptions *sweep, Flag flag, const char *value, Error *error)
{
    sweep->any = true;
    switch (flag) {
    case FLAG_SEEDS:
        return parse_count(value, MAX_SWEEP_RUNS, &sweep->seeds, error);
    case FLAG_JOBS:
        return parse_count(value, MAX_SWEEP_JOBS, &sweep->jobs, error);
    case FLAG_CSV:
        sweep->csv = value;
        break;
    case FLAG_SVG:
        sweep->svg = value;
        break;
    case FLAG_VARY:
        ARRAY_PUSH(sweep->varied, string_clone(value));
        break;
    default:
        ARRAY_PUSH(sweep->reported, string_clone(value));
    }
    return true;
}

static void take_password(Options *options, char *argument)
{
    free(options->password);
    options->password = string_clone(argument);
    memset(argument, '*', strlen(argument));
}

static bool apply(Options *options, Flag flag, char *value, Error *error)
{
    switch (flag) {
    case FLAG_SEED:
        return parse_seed(options, value, error);
    case FLAG_SIZE:
        return parse_size(options, value, error);
    case FLAG_MAP:
        options->map = value;
        break;
    case FLAG_LOAD:
        options->save = value;
        break;
    case FLAG_CONFIG:
        ARRAY_PUSH(options->config_files, string_clone(value));
        break;
    case FLAG_MOD:
        ARRAY_PUSH(options->mod_folders, string_clone(value));
        break;
    case FLAG_SET:
        ARRAY_PUSH(options->overrides, string_clone(value));
        break;
    case FLAG_VARY:
    case FLAG_SEEDS:
    case FLAG_REPORT:
    case FLAG_JOBS:
    case FLAG_CSV:
    case FLAG_SVG:
        return apply_to_sweep(&options->sweep, flag, value, error);
    case FLAG_RECORD:
        options->recording = value;
        break;
    case FLAG_PLAY:
    case FLAG_EXEC:
        options->plays = flag == FLAG_PLAY;
        if (options->script)
            return FAIL(error, "there can be only one; a script can run others with `exec`");
        options->script = value;
        break;
    case FLAG_LISTEN:
        options->listen = value;
        break;
    case FLAG_JOIN:
        options->join = value;
        break;
    case FLAG_NAME:
        options->name = value;
        break;
    case FLAG_PASSWORD:
        take_password(options, value);
        break;
    case FLAG_USER_DIR:
        options->user_folder = value;
        break;
    case FLAG_HEADLESS:
        options->headless = true;
        break;
    case FLAG_JSON:
        options->json = true;
        break;
    default:
        options->task = flag == FLAG_HELP ? TASK_HELP : TASK_VERSION;
    }
    return true;
}

static bool find_flag(const char *argument, int *flag, Error *error)
{
    char name[NAME_SIZE];
    string_copy(name, sizeof name, strcmp(argument, "-h") == 0 ? "--help" : argument);
    name[strcspn(name, "=")] = '\0';
    Suggestion suggestion = {.typed = name};
    for (*flag = 0; *flag < FLAG_COUNT; ++*flag) {
        if (name[0] == '-' && name_equal(name, option_table[*flag].name))
            return true;
        suggestion_offer(&suggestion, option_table[*flag].name);
    }
    return FAIL(error, "there is no option %s%s", name,
                suggestion.hint[0] ? suggestion.hint : "; --help lists them");
}

// Takes the option at `*index`, and its value.
static bool parse_option(Options *options, char **arguments, int *index, Error *error)
{
    const char *argument = arguments[*index];
    char *equals = strchr(argument, '=');
    int flag;
    if (!find_flag(argument, &flag, error))
        return false;
    if (!option_table[flag].value[0] && equals)
        return FAIL(error, "%s takes no value", option_table[flag].name);
    if (option_table[flag].value[0] && !equals && !arguments[++*index])
        return FAIL(error, "%s needs a value; see --help", option_table[flag].name);
    return apply(options, (Flag)flag, equals ? equals + 1 : arguments[*index], error) ||
           FAIL(error, "%s: %s", option_table[flag].name, error->message);
}

static bool check_sharing(const Options *options, Error *error)
{
    const bool serves = options->task == TASK_SERVER;
    if (options->join && (serves || options->listen))
        return FAIL(error, "--join is for a guest, and does not go with `server` or --listen");
    if (options->join && (options->save || options->plays))
        return FAIL(error, "--join plays the host's world, and does not go with --load or --play");
    if (options->join && !options->name)
        return FAIL(error, "--join needs a name to be known by, such as: --name Ada");
    if ((options->join || serves) && (options->recording || options->plays))
        return FAIL(error, "a server and a guest neither make recordings nor play them");
    if (serves && options->name)
        return FAIL(error, "a server has no player, and so takes no --name");
    if (options->listen && options->headless && !serves)
        return FAIL(error, "to host with no window, use: golemwood server --listen ADDRESS");
    if ((options->name || options->password) && !options->join && !options->listen && !serves)
        return FAIL(error, "--name and --password go with --join, --listen or `server`");
    return true;
}

static bool check_together(const Options *options, Error *error)
{
    if (options->save && options->map)
        return FAIL(error, "--load and --map do not go together: a save has its own map");
    if (options->task == TASK_PLAY && options->sweep.any)
        return FAIL(
            error,
            "--vary and the like belong to a sweep: golemwood sweep SCRIPT --vary KEY=A,B,C");
    if (options->task == TASK_SWEEP && (!options->script || options->recording))
        return FAIL(
            error,
            "a sweep takes a script, and no --record: golemwood sweep SCRIPT --vary KEY=A,B,C");
    if (options->task == TASK_NEW_MOD && !options->new_mod)
        return FAIL(error, "new-mod needs a name, such as: golemwood new-mod foxes");
    if (options->plays && strcmp(options->script, "-") == 0)
        return FAIL(error, "--play needs the file of a recording");
    return check_sharing(options, error);
}

// TASK_PLAY for any other word.
static Task task_named(const char *word)
{
    for (int row = 0; task_table[row].name; row++)
        if (strcmp(word, task_table[row].name) == 0)
            return (Task)(row + 1);
    return TASK_PLAY;
}

bool options_parse(Options *options, char **arguments, Error *error)
{
    *options = (Options){.task = TASK_PLAY};
    for (int i = 1; arguments[i]; i++) {
        const bool is_option = arguments[i][0] == '-' && arguments[i][1];
        if (options->task == TASK_PLAY && task_named(arguments[i]) != TASK_PLAY)
            options->task = task_named(arguments[i]);
        else if (options->task == TASK_CHECK && !is_option)
            ARRAY_PUSH(options->config_files, string_clone(arguments[i]));
        else if (options->task == TASK_NEW_MOD && !is_option && !options->new_mod)
            options->new_mod = arguments[i];
        else if (options->task == TASK_SWEEP && !is_option && !options->script)
            options->script = arguments[i];
        else if (!parse_option(options, arguments, &i, error))
            return false;
    }
    options->headless |= options->task == TASK_SWEEP;
    if (!check_together(options, error))
        return false;
    if (!options->password)
        options->password = environment_value("GOLEMWOOD_PASSWORD");
    return true;
}

void options_free(Options *options)
{
    free(options->password);
    strings_free(&options->config_files);
    strings_free(&options->mod_folders);
    strings_free(&options->overrides);
    strings_free(&options->sweep.varied);
    strings_free(&options->sweep.reported);
}

bool options_open_on_title(const Options *options)
{
    return !options->has_seed && !options->map && !options->save && !options->script &&
           !options->listen && !options->join && options->task != TASK_SERVER;
}
