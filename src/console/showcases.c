#include "console/showcases.h"

#include <string.h>

#include "config/brain_file.h"

#define FOLDER "showcases"
#define SUFFIX ".gw"
#define ICON_LINE "icon:"

enum { MOST_MIB = 1 };

static char *own_folder(const Game *game)
{
    return path_beside(game->layers.brain_folders.items[0], FOLDER);
}

static char *players_folder(const Game *game)
{
    return path_join(game->saves.user_folder, FOLDER);
}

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

// One that cannot be read is listed all the same, and says why when it is opened.
static Showcase read_showcase(const char *path)
{
    Showcase showcase = {.path = string_clone(path)};
    Text text = {0};
    string_copy(showcase.title, sizeof showcase.title, path_file_name(path));
    if (file_is_ordinary(path) && file_read_text(path, MOST_MIB, &text, &(Error){0}))
        read_heading(&showcase, text.bytes);
    text_free(&text);
    return showcase;
}

static void showcase_free(Showcase *showcase)
{
    free(showcase->path);
    text_free(&showcase->blurb);
}

static void add_or_replace(Showcases *showcases, const char *path)
{
    ARRAY_EACH (Showcase, listed, *showcases) {
        if (strcmp(path_file_name(listed->path), path_file_name(path)) == 0) {
            showcase_free(listed);
            *listed = read_showcase(path);
            return;
        }
    }
    ARRAY_PUSH(*showcases, read_showcase(path));
}

Showcases showcases_list(const Game *game)
{
    Showcases showcases = {0};
    char *folders[] = {own_folder(game), players_folder(game)};
    for (int i = 0; i < COUNT_OF(folders); i++) {
        Strings paths = folder_list(folders[i], SUFFIX);
        for (int j = 0; j < paths.count; j++)
            add_or_replace(&showcases, paths.items[j]);
        strings_free(&paths);
        free(folders[i]);
    }
    return showcases;
}

void showcases_free(Showcases *showcases)
{
    ARRAY_EACH (Showcase, showcase, *showcases)
        showcase_free(showcase);
    ARRAY_FREE(*showcases);
}

static bool begins_with_scene(const char *path, char *cursor, Error *error)
{
    int number = 1;
    for (char *line; (line = string_next_line(&cursor)); number++) {
        const char *word = string_next_word(&line);
        if (word && name_equal(word, "scene"))
            return true;
        if (word && word[0] != '#')
            break;
    }
    return FAIL(error,
                "%s:%d: a showcase's first command must be `scene`, such as `scene island 7`", path,
                number);
}

bool showcase_check(const char *path, Error *error)
{
    if (!file_is_ordinary(path))
        return FAIL(error, "%s is not an ordinary file", path);
    Text text = {0};
    const bool sound =
        file_read_text(path, MOST_MIB, &text, error) && begins_with_scene(path, text.bytes, error);
    text_free(&text);
    return sound;
}

static char *brain_in(char *folder, const char *name)
{
    Text path = {0};
    text_format(&path, "%s/%s" BRAIN_SUFFIX, folder, name);
    free(folder);
    return path.bytes;
}

char *showcase_brain(const Game *game, const char *name, Error *error)
{
    char *original = brain_in(own_folder(game), name);
    char *copy = brain_in(players_folder(game), name);
    Text text = {0};
    const bool there = file_exists(copy) || (file_read(original, MOST_MIB, &text, error) &&
                                             file_write(copy, text.bytes, text.length, error));
    text_free(&text);
    free(original);
    if (there)
        return copy;
    free(copy);
    return NULL;
}
