#include "app/check.h"

#include <string.h>

#include "app/launch/output.h"
#include "config/brain_file.h"
#include "render/model/model.h"
#include "render/model/model_file.h"

static void check_models(const AssetFolders *folders, const Config *config, Report *report)
{
    const Field *field = tunable_at(KEY(model));
    for (KindId id = 0; config && id < config->sections.count; id++) {
        Model model;
        Asset file;
        Strings other_files = {0};
        Error error;
        if (!role_in(config_section(config, id)->values.role, field->scope) ||
            !config_is_own(config, (Key){id, field}))
            continue;
        const Kind *kind = config_kind(config, id);
        const ModelOptions options = model_options_of(kind);
        if (!assets_find(folders, &model_assets, kind->model, &file, &error))
            report_warning(report, config, config_section(config, id)->sources[tunable_row(field)],
                           "%s", error.message);
        else if (model_load(&file, &options, &model, &other_files, report))
            model_free(&model);
        strings_free(&other_files);
        asset_free(&file);
    }
}

static void check_sounds(const AssetFolders *folders, const Config *config, const Brain *brain,
                         Report *report)
{
    const int own = brain->files.count - 1;
    Source source = {.given = true};
    while (strcmp(config->layer_names.items[source.layer], brain->files.items[own].name) != 0)
        source.layer++;
    ARRAY_EACH (const Effect, effect, brain->effects) {
        source.line = effect->place.line;
        Asset file = {0};
        Error error;
        if (effect->id == EFFECT_SOUND && effect->place.file == own &&
            !assets_find(folders, &sound_assets, effect->name, &file, &error))
            report_warning(report, config, source, "%s", error.message);
        asset_free(&file);
    }
}

static bool is_about_any(const Finding *finding, const Strings *files)
{
    for (int i = 0; i < files->count; i++)
        if (finding_is_about(finding, files->items[i]))
            return true;
    return false;
}

// A brain may extend one that lies beside it, and name a species of config.ini. So those are read
// too, but only what concerns the files that were named is told.
static LayersDesc surroundings_of(const Launch *launch, bool *has_brain)
{
    const Strings *files = &launch->options->config_files;
    LayersDesc desc = {.extra_files = *files, .overrides = launch->options->overrides};
    for (int i = 0; i < files->count; i++)
        if (is_brain_file(files->items[i]))
            ARRAY_PUSH(desc.brain_folders, path_beside(files->items[i], "."));
    *has_brain = desc.brain_folders.count > 0;
    if (*has_brain || files->count == 0)
        desc.user_file = launch->user_file;
    else
        ARRAY_PUSH(desc.brain_folders, path_beside(launch->user_file, "brains"));
    for (int i = 0; i < files->count; i++)
        if (!is_brain_file(files->items[i]))
            ARRAY_PUSH(desc.brain_folders, path_beside(files->items[i], "brains"));
    return desc;
}

// A config file that is named is checked on its own, whatever config.ini says.
int check_run(const Launch *launch)
{
    const Strings *files = &launch->options->config_files;
    bool has_brain;
    LayersDesc desc = surroundings_of(launch, &has_brain);
    Layers layers = launch_layers(launch, desc);
    Report report = {0};
    Config *config =
        layers_read(&layers, NULL, has_brain ? SKIP_FAULTY_FILES : ALL_OR_NOTHING, &report);
    check_models(&layers.assets, config, &report);
    for (int i = 0; config && i < config->named_brains; i++)
        check_sounds(&layers.assets, config, config->brains.items[i], &report);
    config_free(config);

    int counts[2] = {0};
    ARRAY_EACH (const Finding, finding, report.findings) {
        if (has_brain && !is_about_any(finding, files) && !report_is_full(&report))
            continue;
        log_line("%s", finding->line);
        counts[finding->is_error]++;
    }
    output_print("%s: %d errors, %d warnings\n", files->count > 0 ? "checked" : launch->user_file,
                 counts[true], counts[false]);
    report_free(&report);
    layers_free(&layers);
    strings_free(&desc.brain_folders);
    return counts[true] ? EXIT_COMMAND_FAILED : EXIT_SUCCESS;
}
