#include "app/examine/examination.h"

#include "app/examine/asset_checks.h"
#include "config/asset_names.h"
#include "config/build.h"
#include "render/model/model_file.h"
#include "ui/draw/theme.h"
#include "ui/words/bestiary.h"

static void examine_model_of(Examination *examination, KindId id)
{
    const Kind *kind = config_kind(examination->config, id);
    ModelOptions options = model_options_of(kind);
    if (config_is_own(examination->config, (Key){id, tunable_at(KEY(model_clips))}))
        options.clips[0] = '\0'; // examine_clips_of gives the line
    Asset file;
    if (!assets_find(&examination->layers.assets, &model_assets, kind->model, &file, &(Error){0}))
        return; // which has been reported
    model_check(&file, &options, &examination->layers.assets, &examination->report);
    asset_free(&file);
}

static void examine_clips_of(Examination *examination, KindId id)
{
    const Config *config = examination->config;
    const Field *field = tunable_at(KEY(model_clips));
    const Kind *kind = config_kind(config, id);
    const ModelOptions options = model_options_of(kind);
    Asset file;
    Error error;
    if (!options.clips[0] || !config_is_own(config, (Key){id, field}) ||
        !assets_find(&examination->layers.assets, &model_assets, kind->model, &file, &error))
        return;
    if (!model_check_clips(&file, &options, &error))
        report_error(&examination->report, config,
                     config_section(config, id)->sources[tunable_row(field)], "%s", error.message);
    asset_free(&file);
}

static void examine_models(Examination *examination)
{
    const Config *config = examination->config;
    const Field *field = tunable_at(KEY(model));
    for (KindId id = 0; id < config->sections.count; id++) {
        const Section *section = config_section(config, id);
        if (!role_in(section->values.role, field->scope))
            continue;
        const Source source = section->sources[tunable_row(field)];
        if (config_is_own(config, (Key){id, field}) &&
            examination->layers.stack.items[source.layer].origin != ORIGIN_DEFAULTS)
            examine_model_of(examination, id);
        examine_clips_of(examination, id);
    }
}

Examination examine_config(const FileSearch *search, const Strings *overrides)
{
    Examination examination = {.layers = layers_new(search, overrides)};
    const Layers *layers = &examination.layers;
    Report of_mods = {0};
    layers_read_unchecked(&examination.layers, &of_mods);
    examination.config = config_draft(layers->stack.items, layers->stack.count, &layers->assets,
                                      &examination.report);
    asset_names_check(examination.config, layers->stack.items, &layers->assets, true,
                      &examination.report);
    report_take(&examination.report, &of_mods);
    examine_models(&examination);
    return examination;
}

void examine_folder(Examination *examination, const AssetFolder *folder, const Console *console)
{
    Assets files = {0};
    for (const AssetType *const *type = asset_types; *type; type++)
        if (*type != &brain_assets)
            assets_list(folder, *type, &files);
    assets_list_interface(folder, THEME_FILE, &files);
    assets_list_interface(folder, BESTIARY_FILE, &files);
    ARRAY_EACH (const Asset, file, files)
        check_asset(file, &examination->layers.assets, console, &examination->report);
    assets_free(&files);
    report_remove_repeats(&examination->report);
}

Examination examine_mod(const FileSearch *surroundings, const char *folder, const Console *console)
{
    FileSearch search = {.assets_folder = surroundings->assets_folder,
                         .user_file = surroundings->user_file,
                         .mod_folders = strings_clone(&surroundings->mod_folders),
                         .only_given_mods = true};
    ARRAY_PUSH(search.mod_folders, string_clone(folder));
    Examination examination = examine_config(&search, NULL);
    ARRAY_EACH (const AssetFolder, assets, examination.layers.assets)
        if (assets->is_mod && path_is_within(assets->path, folder))
            examine_folder(&examination, assets, console);
    strings_free(&search.mod_folders);
    return examination;
}

void examination_free(Examination *examination)
{
    report_free(&examination->report);
    config_free(examination->config);
    layers_free(&examination->layers);
}
