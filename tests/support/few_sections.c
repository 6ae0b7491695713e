#include "support/few_sections.h"

#include <string.h>

#include "config/ini_file.h"
#include "support/rig.h"

// With a space on either side of each.
#define KEPT_SECTIONS                                                                              \
    " player world video audio keys quest easy normal hard creatures animal weak_animal pig "      \
    "golem tool pickaxe building chest wall item stone log rock hit tool_on_golem "                \
    "pickaxe_on_golem "

static bool is_listed(const char *list, const char *name)
{
    char word[NAME_SIZE + 2];
    snprintf(word, sizeof word, " %s ", name);
    return strstr(list, word);
}

static bool names_any(const char *value, const char *list)
{
    char *words = string_clone(value);
    bool names = false;
    for (const char *word = strtok(words, ", "); word; word = strtok(NULL, ", "))
        names |= is_listed(list, word);
    free(words);
    return names;
}

// Those sections as the game has them, less the lines that name any other.
static Text print_kept(const Layer *all)
{
    Text dropped = {0};
    Text kept = {0};
    ARRAY_EACH (const Statement, statement, all->statements)
        if (!statement->key && !is_listed(KEPT_SECTIONS, statement->section))
            text_format(&dropped, " %s ", statement->section);
    ARRAY_EACH (const Statement, statement, all->statements) {
        if (!is_listed(KEPT_SECTIONS, statement->section))
            continue;
        if (!statement->key)
            text_format(&kept, "[%s]\n", statement->section);
        else if (!names_any(statement->value, text_string(&dropped)))
            text_format(&kept, "%s = %s\n", statement->key, statement->value);
    }
    text_free(&dropped);
    return kept;
}

static Text read_whole(const char *path)
{
    Text text = {0};
    assert_true(file_read(path, 1, &text, &(Error){0}));
    return text;
}

static void write_and_free(const char *folder, const char *name, Text text)
{
    char *path = path_join(folder, name);
    assert_true(file_write(path, text.bytes, text.length, &(Error){0}));
    free(path);
    text_free(&text);
}

char *few_sections_write(const char *folder)
{
    static const char *const brains[] = {"brains/golem.brain", "brains/living.brain",
                                         "brains/grazer.brain", NULL};
    char *assets = path_join(folder, "assets");
    Layer all = layer_new("all", ORIGIN_DEFAULTS);
    Strings paths = folder_list(GOLEMWOOD_SOURCE_DIR "/assets/data", ".ini");
    for (int i = 0; i < paths.count; i++) {
        Text text = read_whole(paths.items[i]);
        ini_file_parse(&text, &all);
        text_free(&text);
    }
    write_and_free(assets, "data/few.ini", print_kept(&all));
    EACH_WITH (brain, brains) {
        char *path = path_join(GOLEMWOOD_SOURCE_DIR "/assets", brain);
        write_and_free(assets, brain, read_whole(path));
        free(path);
    }
    strings_free(&paths);
    layer_free(&all);
    return assets;
}
