#include "config/asset_names.h"

static int count_names(const Config *config, Key key)
{
    if (!key.field || !key.field->folder)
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
           assets_have(folders,
                       name_equal(key.field->folder, model_assets.subfolder) ? &model_assets
                                                                             : &sound_assets,
                       name, error);
}

bool asset_names_exist(const Config *config, Key key, const AssetFolders *folders, Error *error)
{
    for (int i = 0; i < count_names(config, key); i++)
        if (!exists(config, key, i, folders, error))
            return false;
    return true;
}

static void check_key(const Config *config, Key key, Source source, const AssetFolders *folders,
                      Report *report)
{
    Error error;
    for (int i = 0; i < count_names(config, key); i++)
        if (!exists(config, key, i, folders, &error))
            report_error(report, config, source, "%s.%s: %s", config_name(config, key.section),
                         key.field->name, error.message);
}

void asset_names_check(const Config *config, const Layer *layers, const AssetFolders *folders,
                       Report *report)
{
    for (int id = 0; id < config->sections.count; id++)
        FIELDS_EACH (field, config, id) {
            const Source source = config_section(config, id)->sources[tunable_row(field)];
            if (config_is_own(config, (Key){id, field}) &&
                layers[source.layer].origin != ORIGIN_DEFAULTS)
                check_key(config, (Key){id, field}, source, folders, report);
        }
}
