#include "render/model/model_file.h"

#include "render/model/model_text.h"

bool model_load(const Asset *file, const ModelOptions *options, Model *model, Strings *other_files,
                Report *report)
{
    (void)options;
    (void)other_files;
    Error error;
    if (!asset_may_open(file, &error)) {
        report_file_error(report, file->path, 0, "%s", error.message);
        return false;
    }
    if (path_has_suffix(file->path, ".model"))
        return model_text_read(file->path, model, report);
    report_file_error(report, file->path, 0, "this is no format of model that the game reads");
    return false;
}
