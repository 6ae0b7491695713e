#include "render/model/model_file.h"

#include "render/gltf/gltf.h"
#include "render/model/model_text.h"
#include "render/skinned/clip_matching.h"

bool model_load(const Asset *file, const ModelOptions *options, Model *model, Strings *other_files,
                Report *report)
{
    Error error;
    if (!asset_may_open(file, &error)) {
        report_file_error(report, file->path, 0, "%s", error.message);
        return false;
    }
    if (path_has_suffix(file->path, ".model"))
        return model_text_read(file->path, model, report);
    if (path_has_suffix(file->path, ".glb") || path_has_suffix(file->path, ".gltf"))
        return gltf_read(file, options, model, other_files, report);
    report_file_error(report, file->path, 0, "this is no format of model that the game reads");
    return false;
}

void model_check(const Asset *file, const ModelOptions *options, const AssetFolders *folders,
                 Report *report)
{
    Model model = {0};
    Strings other_files = {0};
    Asset remains = {0};
    Error error;
    const bool is_read = model_load(file, options, &model, &other_files, report);
    if (model.remains[0] && !assets_find(folders, &model_assets, model.remains, &remains, &error))
        report_file_error(report, file->path, model.remains_line, "%s", error.message);
    if (is_read)
        model_free(&model);
    asset_free(&remains);
    strings_free(&other_files);
}

bool model_check_clips(const Asset *file, const ModelOptions *options, Error *error)
{
    Model model;
    Strings other_files = {0};
    Report passed_over = {0};
    bool is_sound = true;
    if (model_load(file, options, &model, &other_files, &passed_over)) {
        is_sound = clips_check_mapping(&model, options, error);
        model_free(&model);
    }
    report_free(&passed_over);
    strings_free(&other_files);
    return is_sound;
}
