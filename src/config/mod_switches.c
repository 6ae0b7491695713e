#include "config/mod_switches.h"

#include <string.h>

#include "core/number.h"
#include "core/plain_text.h"

enum { MOST_MIB = 1 };

static char *path_in(const char *user_folder)
{
    return path_join(user_folder, "mods.txt");
}

// Cuts the line up, and returns the mod's name; null unless it is a switch.
static const char *parse_line(char *line, bool *on)
{
    plain_text_rewrite(line);
    const char *word = string_next_word(&line);
    const char *name = word ? string_trim(line) : "";
    return name[0] && switch_parse(word, on, &(Error){0}) ? name : NULL;
}

// As the name would be read back from the file.
static bool is_listed(const Strings *names, const char *name)
{
    char *wanted = string_clone(name);
    plain_text_rewrite(wanted);
    bool listed = false;
    for (int i = 0; i < names->count; i++) {
        char *other = string_clone(names->items[i]);
        plain_text_rewrite(other);
        listed |= name_equal(other, wanted);
        free(other);
    }
    free(wanted);
    return listed;
}

static bool read_file(const char *path, Text *text, Error *error)
{
    return !file_exists(path) || file_read_text(path, MOST_MIB, text, error);
}

ModSwitches mod_switches_read(const char *user_folder, Report *report)
{
    ModSwitches switches = {0};
    char *path = path_in(user_folder);
    Text text = {0};
    Error error;
    if (!read_file(path, &text, &error))
        report_file_warning(report, path, 0, "%s", error.message);
    int number = 1;
    for (char *cursor = text.bytes, *line; (line = string_next_line(&cursor)); number++) {
        line = string_trim(line);
        if (!line[0] || line[0] == '#')
            continue;
        bool on = false;
        const char *name = parse_line(line, &on);
        Strings *names = on ? &switches.on : &switches.off;
        if (name)
            ARRAY_PUSH(*names, string_clone(name));
        else
            report_file_warning(report, path, number, "write on or off, and then a mod's name");
    }
    text_free(&text);
    free(path);
    return switches;
}

void mod_switches_free(ModSwitches *switches)
{
    strings_free(&switches->on);
    strings_free(&switches->off);
}

bool mod_switches_say_on(const ModSwitches *switches, const char *mod, bool otherwise)
{
    return !is_listed(&switches->off, mod) && (otherwise || is_listed(&switches->on, mod));
}

bool mod_switches_write(const char *user_folder, const Strings *mods, bool on, Error *error)
{
    char *path = path_in(user_folder);
    Text old = {0};
    Text text = {0};
    const bool read = read_file(path, &old, error);
    if (old.length == 0)
        text_add(&text, "# The mods that have been switched on or off, as on the Mods page.\n");
    for (char *cursor = old.bytes, *line; (line = string_next_line(&cursor));) {
        char *copy = string_clone(line);
        const char *name = parse_line(copy, &(bool){0});
        if (!name || !is_listed(mods, name))
            text_format(&text, "%s\n", line);
        free(copy);
    }
    for (int i = 0; i < mods->count; i++)
        text_format(&text, "%s %s\n", on ? "on" : "off", mods->items[i]);
    const bool written = read && file_write(path, text.bytes, text.length, error);
    text_free(&text);
    text_free(&old);
    free(path);
    return written;
}
