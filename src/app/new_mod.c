#include "app/new_mod.h"

#include <string.h>

#include "app/launch/output.h"
#include "config/mod_folder.h"

// In the template's files, and in their names.
#define PLACEHOLDER "NAME"

enum { LONGEST_NAME = 32, MOST_MIB = 1 };

static void add_filled_in(Text *text, const char *template, const char *name)
{
    for (const char *at; (at = strstr(template, PLACEHOLDER));
         template = at + strlen(PLACEHOLDER)) {
        text_add_bytes(text, template, (int)(at - template));
        text_add(text, name);
    }
    text_add(text, template);
}

static bool copy_file(const char *from, const char *to, const char *name, Error *error)
{
    Text template = {0};
    Text text = {0};
    const bool read = file_read_text(from, MOST_MIB, &template, error);
    add_filled_in(&text, text_string(&template), name);
    const bool copied = read && file_write(to, text.bytes, text.length, error);
    text_free(&template);
    text_free(&text);
    return copied;
}

// NOLINTNEXTLINE(misc-no-recursion): the template is two folders deep
static bool copy_folder(const char *from, const char *to, const char *name, Error *error)
{
    Strings paths = folder_list(from, NULL);
    bool copied = paths.count > 0 || FAIL(error, "%s is missing; install the game again", from);
    for (int i = 0; copied && i < paths.count; i++) {
        Text path = {0};
        text_format(&path, "%s/", to);
        add_filled_in(&path, path_file_name(paths.items[i]), name);
        copied = file_is_folder(paths.items[i])
                     ? copy_folder(paths.items[i], path.bytes, name, error)
                     : copy_file(paths.items[i], path.bytes, name, error);
        text_free(&path);
    }
    strings_free(&paths);
    return copied;
}

static bool make_mod(const Launch *launch, const char *typed, Text *folder, char name[NAME_SIZE],
                     Error *error)
{
    if (strlen(typed) > LONGEST_NAME || !name_store(name, typed) || is_clutter(typed))
        return FAIL(error,
                    "\"%.60s\" cannot name a mod; use up to %d letters, digits, hyphens and "
                    "underscores, with no folder",
                    typed, LONGEST_NAME);
    text_format(folder, "%s/mods/%s", launch->user_folder, typed);
    if (file_exists(folder->bytes))
        return FAIL(error, "%s is there already, and has not been touched; choose another name",
                    folder->bytes);
    char *template = path_join(launch->assets_folder, "mod_template");
    const bool made = copy_folder(template, folder->bytes, name, error);
    free(template);
    return made;
}

int new_mod_run(const Launch *launch)
{
    Text folder = {0};
    char name[NAME_SIZE];
    Error error;
    const bool made = make_mod(launch, launch->options->new_mod, &folder, name, &error);
    if (made)
        output_print("%s\nIt is on already. In the game's console (F1), try: spawn %s_critter 8\n",
                     folder.bytes, name);
    else
        log_line("golemwood: %s", error.message);
    text_free(&folder);
    return made ? EXIT_SUCCESS : EXIT_COMMAND_FAILED;
}
