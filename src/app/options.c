#include "app/options.h"

#include <errno.h>
#include <string.h>

#include "core/name.h"
#include "core/number.h"

const char options_help[] =
    "Usage: golemwood [OPTION]...\n"
    "       golemwood check [FILE]...\n"
    "\n"
    "  --seed N          the world's seed: random in a window, 1 when headless\n"
    "  --map MAP         island (the default), flat, or a Moving AI .map file\n"
    "  --load SAVE       go on with a save, and in a window keep saving to it\n"
    "  --config FILE     one more config file, watched like config.ini\n"
    "  --set KEY=VALUE   override a config value for this run; repeatable\n"
    "  --exec FILE       run console commands; - is standard input\n"
    "  --headless        no window: run --exec, or standard input, and exit\n"
    "  --json            answer each of those lines with one JSON object\n"
    "  --user-dir DIR    where config.ini, saves/ and screenshots/ live\n"
    "  --size WxH        the window's size\n"
    "  --help, --version\n"
    "\n"
    "With none of --seed, --map, --load and --exec, a window opens on the title screen.\n"
    "`check` reports what is wrong with config files, by default config.ini, without playing.\n"
    "Exit status: 0; 1 if a command failed; 2 if the game could not start.\n";

typedef enum Flag {
    FLAG_SEED,
    FLAG_MAP,
    FLAG_LOAD,
    FLAG_CONFIG,
    FLAG_SET,
    FLAG_EXEC,
    FLAG_USER_DIR,
    FLAG_SIZE,
    FLAG_HEADLESS,
    FLAG_JSON,
    FLAG_HELP,
    FLAG_VERSION,
    FLAG_COUNT
} Flag;

enum { FIRST_WITHOUT_VALUE = FLAG_HEADLESS };

static const char *const flag_names[FLAG_COUNT + 1] = {
    "--seed",     "--map",  "--load",     "--config", "--set",  "--exec",
    "--user-dir", "--size", "--headless", "--json",   "--help", "--version"};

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
    const Range sides = {64, 8192, UNIT_NONE, true};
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

static bool apply(Options *options, Flag flag, const char *value, Error *error)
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
    case FLAG_SET:
        ARRAY_PUSH(options->overrides, string_clone(value));
        break;
    case FLAG_EXEC:
        if (options->script)
            return FAIL(error, "there can be only one; a script can run others with `exec`");
        options->script = value;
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
    *flag = name[0] == '-' ? name_index(flag_names, name) : -1;
    if (*flag >= 0)
        return true;
    Suggestion suggestion = {.typed = name};
    for (int i = 0; i < FLAG_COUNT; i++)
        suggestion_offer(&suggestion, flag_names[i]);
    return FAIL(error, "there is no option %s%s", name,
                suggestion.hint[0] ? suggestion.hint : "; --help lists them");
}

bool options_parse(Options *options, int count, char **arguments, Error *error)
{
    bool checks = false;
    *options = (Options){.task = TASK_PLAY};
    for (int i = 1; i < count; i++) {
        if (!checks && strcmp(arguments[i], "check") == 0) {
            checks = true;
            options->task = TASK_CHECK;
            continue;
        }
        int flag = FLAG_CONFIG;
        const char *value = arguments[i];
        if (!checks || value[0] == '-') {
            if (!find_flag(arguments[i], &flag, error))
                return false;
            const char *equals = strchr(arguments[i], '=');
            if (flag >= FIRST_WITHOUT_VALUE && equals)
                return FAIL(error, "%s takes no value", flag_names[flag]);
            if (flag < FIRST_WITHOUT_VALUE && !equals && ++i == count)
                return FAIL(error, "%s needs a value; see --help", flag_names[flag]);
            value = equals ? equals + 1 : arguments[i];
        }
        if (!apply(options, (Flag)flag, value, error))
            return FAIL(error, "%s: %s", flag_names[flag], error->message);
    }
    if (options->save && options->map)
        return FAIL(error, "--load and --map do not go together: a save has its own map");
    return true;
}

void options_free(Options *options)
{
    strings_free(&options->config_files);
    strings_free(&options->overrides);
}
