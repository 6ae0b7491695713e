#include "support/models.h"

bool model_at(const char *path, Model *model, Report *report)
{
    Asset file = {.path = string_clone(path)};
    Strings other_files = {0};
    const bool ok = model_load(&file, &(ModelOptions){0}, model, &other_files, report);
    strings_free(&other_files);
    asset_free(&file);
    return ok;
}

Model model_named(const char *name)
{
    Text path = {0};
    Model model;
    Report report = {0};
    text_format(&path, GOLEMWOOD_SOURCE_DIR "/assets/models/%s.model", name);
    model_at(path.bytes, &model, &report);
    CHECK(report.findings.count == 0, "%s", report.findings.items[0].line);
    text_free(&path);
    return model;
}
