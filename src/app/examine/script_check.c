#include "app/examine/script_check.h"

#include <string.h>

#include "console/showcases.h"
#include "console/words.h"

// `as NAME` is passed over, and `KEY VALUE` is a `set`.
static bool check_command(const Console *console, const Strings *words, Guard guard, Error *error)
{
    int first = 0;
    while (first + 2 < words->count && name_equal(words->items[first], "as"))
        first += 2;
    const char *name = words->items[first];
    const Command *command = console_find_command(console, strchr(name, '.') ? "set" : name);
    if (command)
        return guard_admits(guard, command, name, error);
    Suggestion suggestion = {.typed = name};
    ARRAY_EACH (const Command, other, console->commands)
        suggestion_offer(&suggestion, other->name);
    return FAIL(error, "there is no command \"%.80s\"%s", name, suggestion.hint);
}

// Outside a mod an unknown word may be an alias, so it is only warned of.
static void check_line(const Console *console, const Asset *file, int number, const char *line,
                       Report *report)
{
    CommandLine commands = {0};
    Error error;
    if (!words_split(line, &commands, &error))
        report_file_error(report, file->path, number, "%s", error.message);
    ARRAY_EACH (const Strings, words, commands) {
        if (words->count == 0 || check_command(console, words, showcase_guard(file), &error))
            continue;
        if (file->fence)
            report_file_error(report, file->path, number, "%s", error.message);
        else
            report_file_warning(report, file->path, number, "%s", error.message);
    }
    command_line_free(&commands);
}

static bool is_showcase(const char *path)
{
    char *folder = path_folder(path);
    const bool is = name_equal(path_file_name(folder), showcase_assets.subfolder);
    free(folder);
    return is;
}

void check_script(const Asset *file, const Console *console, Report *report)
{
    Text text = {0};
    Error error;
    int number = 1;
    if (!asset_may_open(file, &error) ||
        !file_read_text(file->path, MAX_SHOWCASE_MIB, &text, &error))
        report_file_error(report, file->path, 0, "%s", error.message);
    else if (is_showcase(file->path) && !showcase_begins_well(&text, &number, &error))
        report_file_error(report, file->path, number, "%s", error.message);
    number = 1;
    for (char *cursor = text.bytes, *line; (line = string_next_line(&cursor)); number++)
        check_line(console, file, number, line, report);
    text_free(&text);
}
