#include "app/examine/asset_checks.h"

#include "app/examine/script_check.h"
#include "audio/sound_file.h"
#include "render/picture_file.h"
#include "ui/draw/theme.h"
#include "ui/words/bestiary.h"

static bool is_called(const char *path, const char *name)
{
    return name_equal(path_file_name(path), name);
}

bool is_checked_asset(const char *path)
{
    return asset_type_matches(&model_assets, path) || asset_type_matches(&sound_assets, path) ||
           asset_type_matches(&showcase_assets, path) || is_picture_file(path) ||
           is_called(path, THEME_FILE) || is_called(path, BESTIARY_FILE);
}

static void check_picture(const Asset *file, Report *report)
{
    Mipmap picture;
    Error error;
    if (!picture_file_read(file, &picture, &error))
        report_file_error(report, file->path, 0, "%s", error.message);
    free(picture.texels);
}

void check_asset(const Asset *file, const AssetFolders *folders, const Console *console,
                 Report *report)
{
    if (asset_type_matches(&model_assets, file->path))
        model_check(file, &(ModelOptions){0}, folders, report);
    else if (asset_type_matches(&sound_assets, file->path))
        sound_file_check(file, report);
    else if (asset_type_matches(&showcase_assets, file->path))
        check_script(file, console, report);
    else if (is_picture_file(file->path))
        check_picture(file, report);
    else if (is_called(file->path, THEME_FILE))
        theme_check(file, report);
    else
        bestiary_check(file, report);
}
