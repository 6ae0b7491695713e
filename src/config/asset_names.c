#include "config/asset_names.h"

#include <string.h>

// Null if it names no file.
static const AssetType *type_of(const Field *field)
{
    for (const AssetType *const *type = asset_types; field && field->folder && *type; type++)
        if (strcmp((*type)->subfolder, field->folder) == 0)
            return *type;
    return NULL;
}

static void remove_all(char *value, const char *lower_case_part)
{
    const size_t length = strlen(lower_case_part);
    for (char *at = value; *at; at++) {
        size_t same = 0;
        while (same < length && lower_case(at[same]) == lower_case_part[same])
            same++;
        if (same == length)
            memmove(at, at + length, strlen(at + length) + 1);
        if (!*at)
            return;
    }
}

void asset_names_tidy(const Field *field, char *value)
{
    const AssetType *type = type_of(field);
    if (!type)
        return;
    Text folder = {0};
    text_format(&folder, "%s/", type->subfolder);
    remove_all(value, folder.bytes);
    text_free(&folder);
    for (const char *const *suffix = type->suffixes; *suffix; suffix++)
        remove_all(value, *suffix);
}

// A brain that does not exist is an error of the build.
static int count_names(const Config *config, Key key)
{
    if (!type_of(key.field) || type_of(key.field) == &brain_assets)
        return 0;
    const NameList *list = field_in(key.field, &config_section(config, key.section)->values);
    return key.field->type == FIELD_LIST ? list->count : 1;
}

static bool exists(const Config *config, Key key, int index, const AssetFolders *folders,
                   Error *error)
{
    const void *value = field_in(key.field, &config_section(config, key.section)->values);
    const char *name =
        key.field->type == FIELD_LIST ? ((const NameList *)value)->entries[index].name : value;
    return !name[0] || name_equal(name, "none") ||
           assets_have(folders, type_of(key.field), name, error);
}

bool asset_names_exist(const Config *config, Key key, const AssetFolders *folders, Error *error)
{
    for (int i = 0; i < count_names(config, key); i++)
        if (!exists(config, key, i, folders, error))
            return false;
    return true;
}

static void check_key(const Config *config, Key key, const AssetFolders *folders, bool as_errors,
                      Report *report)
{
    const Source source = config_source(config, key);
    Error error;
    for (int i = 0; i < count_names(config, key); i++)
        if (!exists(config, key, i, folders, &error))
            (as_errors ? report_error : report_warning)(report, config, source, "%s.%s: %s",
                                                        config_name(config, key.section),
                                                        key.field->name, error.message);
}

void asset_names_check(const Config *config, const Layer *layers, const AssetFolders *folders,
                       bool as_errors, Report *report)
{
    for (const Field *field = tunables; field < tunables + tunable_count; field++)
        for (int id = 0; field->folder && id < config->sections.count; id++) {
            const Section *section = config_section(config, id);
            const Key key = {id, config_field(config, id, tunable_row(field))};
            if (key.field && !section->retired && config_is_own(config, key) &&
                layers[config_source(config, key).layer].origin != ORIGIN_DEFAULTS)
                check_key(config, key, folders, as_errors, report);
        }
}
