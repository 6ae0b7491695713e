#include "console/showcases.h"

#include <string.h>

#include "config/brain_file.h"

#define ICON_LINE "icon:"

static void read_heading(Showcase *showcase, char *cursor)
{
    char *line = string_next_line(&cursor);
    for (bool first = true; line && line[0] == '#'; first = false) {
        char *words = string_trim(line + 1);
        if (first && words[0]) {
            string_copy(showcase->title, sizeof showcase->title, words);
        } else if (string_starts_with(words, ICON_LINE)) {
            name_store(showcase->icon, string_trim(words + strlen(ICON_LINE)));
        } else {
            text_separate(&showcase->blurb, " ");
            text_add(&showcase->blurb, words);
        }
        line = string_next_line(&cursor);
    }
}

static bool read_text(const Asset *file, Text *text, Error *error)
{
    return (asset_may_open(file, error) || FAIL(error, "%s: %s", file->path, error->message)) &&
           file_read_text(file->path, MAX_SHOWCASE_MIB, text, error);
}

// One that cannot be read is listed all the same, and says why when it is opened.
static Showcase read_showcase(const Asset *file)
{
    Showcase showcase = {.file = asset_clone(file)};
    Text text = {0};
    string_copy(showcase.title, sizeof showcase.title, path_file_name(file->path));
    if (read_text(file, &text, &(Error){0}))
        read_heading(&showcase, text.bytes);
    text_free(&text);
    return showcase;
}

static void showcase_free(Showcase *showcase)
{
    asset_free(&showcase->file);
    text_free(&showcase->blurb);
}

// A new one goes at `*place`, which then moves past it.
static void add_or_replace(Showcases *showcases, const Asset *file, int *place)
{
    ARRAY_EACH (Showcase, listed, *showcases) {
        if (strcmp(path_file_name(listed->file.path), path_file_name(file->path)) == 0) {
            showcase_free(listed);
            *listed = read_showcase(file);
            return;
        }
    }
    ARRAY_RESERVE(*showcases, showcases->count + 1);
    Showcase *slot = &showcases->items[*place];
    memmove(slot + 1, slot, (size_t)(showcases->count - *place) * sizeof *slot);
    *slot = read_showcase(file);
    showcases->count++;
    ++*place;
}

Showcases showcases_list(const Game *game)
{
    Showcases showcases = {0};
    int of_mods = 0;
    ARRAY_EACH (const AssetFolder, folder, game->layers.assets) {
        Assets files = {0};
        int end = showcases.count;
        assets_list(folder, &showcase_assets, &files);
        ARRAY_EACH (const Asset, file, files)
            add_or_replace(&showcases, file, folder->is_mod ? &of_mods : &end);
        assets_free(&files);
    }
    return showcases;
}

void showcases_free(Showcases *showcases)
{
    ARRAY_EACH (Showcase, showcase, *showcases)
        showcase_free(showcase);
    ARRAY_FREE(*showcases);
}

bool showcase_find(const Game *game, const char *name, Asset *file, Error *error)
{
    Showcases showcases = showcases_list(game);
    Text names = {0};
    *file = (Asset){0};
    ARRAY_EACH (const Showcase, showcase, showcases) {
        Text stem = {0};
        asset_print_name(&showcase->file, &showcase_assets, &stem);
        const char *plain = text_string(&stem) + strspn(text_string(&stem), "0123456789_");
        if (!file->path && (name_equal(plain, name) || name_equal(text_string(&stem), name)))
            *file = asset_clone(&showcase->file);
        text_separate(&names, ", ");
        text_add(&names, plain[0] ? plain : text_string(&stem));
        text_free(&stem);
    }
    error_set(error, "there is no showcase \"%.60s\"; there are %s", name, text_string(&names));
    text_free(&names);
    showcases_free(&showcases);
    return file->path != NULL;
}

bool showcase_begins_well(const Text *script, int *line, Error *error)
{
    char *copy = string_clone(text_string(script));
    const char *first = NULL;
    *line = 0;
    for (char *cursor = copy, *rest; !first && (rest = string_next_line(&cursor)); ++*line) {
        const char *word = string_next_word(&rest);
        first = word && word[0] != '#' ? word : NULL;
    }
    const bool begins = first && name_equal(first, "scene");
    free(copy);
    return begins ||
           FAIL(error, "a showcase's first command must be `scene`, such as `scene island 7`");
}

bool showcase_read(const Asset *file, Text *script, Error *error)
{
    int line;
    return read_text(file, script, error) &&
           (showcase_begins_well(script, &line, error) ||
            FAIL(error, "%s:%d: %s", file->path, line, error->message));
}

static char *brain_in(const char *folder, const char *name)
{
    Text path = {0};
    text_format(&path, "%s/%s/%s" BRAIN_SUFFIX, folder, showcase_assets.subfolder, name);
    return path.bytes;
}

char *showcase_brain(const Game *game, const char *name, Error *error)
{
    char *original = brain_in(game->layers.search.assets_folder, name);
    char *copy = brain_in(game->saves.user_folder, name);
    Text text = {0};
    const bool there = file_exists(copy) || (file_read(original, MAX_SHOWCASE_MIB, &text, error) &&
                                             file_write(copy, text.bytes, text.length, error));
    text_free(&text);
    free(original);
    if (there)
        return copy;
    free(copy);
    return NULL;
}
