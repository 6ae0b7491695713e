#include "app/check.h"

#include "app/launch/output.h"
#include "render/model/model.h"
#include "render/model/model_file.h"

static void check_models(const Launch *launch, const Config *config, Report *report)
{
    const Field *field = tunable_at(offsetof(Kind, model));
    for (KindId id = 0; config && id < config->sections.count; id++) {
        Model model;
        Error error;
        if (!role_in(config_section(config, id)->values.role, field->scope) ||
            !config_is_own(config, (Key){id, field}))
            continue;
        if (model_find(launch->game_folder, launch->user_folder, config_kind(config, id)->model,
                       &model, &error))
            model_free(&model);
        else
            report_warning(report, config, config_section(config, id)->sources[field - tunables],
                           "%s", error.message);
    }
}

// Files that are named are checked on their own, whatever config.ini says.
int check_run(const Launch *launch)
{
    const Options *options = launch->options;
    const bool named = options->config_files.count > 0;
    Layers layers =
        launch_layers(launch, (LayersDesc){.user_file = named ? NULL : launch->user_file,
                                           .extra_files = options->config_files,
                                           .overrides = options->overrides});
    Report report = {0};
    Config *config = layers_read(&layers, NULL, ALL_OR_NOTHING, &report);
    check_models(launch, config, &report);
    config_free(config);
    log_report(&report);
    const int errors = report.error_count;
    output_print("%s: %d errors, %d warnings\n", named ? "checked" : launch->user_file, errors,
                 report.findings.count - errors);
    report_free(&report);
    layers_free(&layers);
    return errors ? EXIT_COMMAND_FAILED : EXIT_SUCCESS;
}
