#include "config/manifest.h"

#include <string.h>

#include "config/assets.h"
#include "config/ini_file.h"
#include "core/number.h"

static const struct {
    const char *name;
    size_t offset;
} keys[] = {{"title", offsetof(Manifest, title)},
            {"version", offsetof(Manifest, version)},
            {"author", offsetof(Manifest, author)},
            {"description", offsetof(Manifest, description)},
            {"needs", offsetof(Manifest, needs)}};

static void read_statement(Manifest *manifest, const char *path, Statement *statement,
                           Report *report)
{
    Suggestion suggestion = {.typed = statement->key};
    const bool is_sentence =
        name_equal(statement->key, "description") && statement->value[0] != '"';
    const char *value = is_sentence ? statement->value : value_tidy(statement->value);
    if (name_equal(statement->key, "needs"))
        manifest->needs_line = statement->line;
    for (int i = 0; i < COUNT_OF(keys); i++) {
        if (name_equal(keys[i].name, statement->key)) {
            string_copy((char *)manifest + keys[i].offset, MANIFEST_VALUE_SIZE, value);
            return;
        }
        suggestion_offer(&suggestion, keys[i].name);
    }
    report_file_warning(report, path, statement->line, "[mod] has no key %.60s%s", statement->key,
                        suggestion.hint[0]
                            ? suggestion.hint
                            : "; it has title, version, author, description and needs");
}

Manifest manifest_read(const char *mod_folder, Report *report)
{
    Manifest manifest = {0};
    Asset file = {folder_find(mod_folder, MANIFEST_FILE), string_clone(mod_folder)};
    if (file.path && asset_may_open(&file, &(Error){0})) {
        Layer layer = ini_file_read(file.path, ORIGIN_MOD);
        ARRAY_EACH (Statement, statement, layer.statements)
            if (statement->key && name_equal(statement->section, MANIFEST_SECTION))
                read_statement(&manifest, file.path, statement, report);
        layer_free(&layer);
    }
    asset_free(&file);
    return manifest;
}

Strings manifest_list_needs(const Manifest *manifest)
{
    Strings names = {0};
    char copy[MANIFEST_VALUE_SIZE];
    char *cursor = memcpy(copy, manifest->needs, sizeof copy);
    for (const char *name; (name = string_next_piece(&cursor, ','));)
        if (name[0] && !name_equal(name, "none"))
            ARRAY_PUSH(names, string_clone(name));
    return names;
}
