#include "config/mod_folder.h"

#include <string.h>

enum { DEEPEST_NESTING = 3, MOST_LOOKED_INTO = 64 };

static const char *const subfolders[] = {"brains",    "models",    "sounds", "data",
                                         "showcases", "interface", NULL};

bool is_clutter(const char *path)
{
    static const char *const names[] = {"__MACOSX", "Thumbs.db", "desktop.ini", NULL};
    return name_index(names, path_file_name(path)) >= 0;
}

bool is_mod_subfolder(const char *path)
{
    return name_index(subfolders, path_file_name(path)) >= 0;
}

static bool is_config_file(const char *path)
{
    return path_has_suffix(path, ".ini") && !is_clutter(path) && !file_is_folder(path);
}

static bool is_folder_in(const char *path, const char *fence)
{
    return !is_clutter(path) && file_is_folder(path) && path_is_within(path, fence);
}

// Adds the folders that hold a mod's files: this one, or else those inside it that do.
// NOLINTNEXTLINE(misc-no-recursion): it goes no deeper than DEEPEST_NESTING
static void find_contents(const char *folder, int depth, int *budget, Strings *found)
{
    Strings paths = folder_list(folder, NULL);
    bool holds = false;
    for (int i = 0; i < paths.count; i++)
        holds |= is_config_file(paths.items[i]) ||
                 (is_mod_subfolder(paths.items[i]) && file_is_folder(paths.items[i]));
    if (holds)
        ARRAY_PUSH(*found, string_clone(folder));
    for (int i = 0; !holds && depth < DEEPEST_NESTING && i < paths.count; i++)
        if (is_folder_in(paths.items[i], folder) && --*budget >= 0)
            find_contents(paths.items[i], depth + 1, budget, found);
    strings_free(&paths);
}

Strings mod_folder_list_held(const char *folder)
{
    Strings found = {0};
    find_contents(folder, 0, &(int){MOST_LOOKED_INTO}, &found);
    return found;
}

char *mod_folder_locate(const char *unpacked)
{
    Strings found = mod_folder_list_held(unpacked);
    char *folder = string_clone(found.count == 1 ? found.items[0] : unpacked);
    strings_free(&found);
    return folder;
}

static void list_config_in(const char *folder, const char *fence, Assets *files)
{
    Strings paths = folder_list(folder, NULL);
    for (int i = 0; i < paths.count; i++)
        if (is_config_file(paths.items[i]))
            ARRAY_PUSH(*files, (Asset){string_clone(paths.items[i]), string_clone(fence)});
    strings_free(&paths);
}

void mod_folder_list_config(const char *folder, Assets *files)
{
    char *data = folder_find(folder, "data");
    if (data && path_is_within(data, folder))
        list_config_in(data, folder, files);
    list_config_in(folder, folder, files);
    free(data);
}

// Null if it is of none.
static const AssetType *type_of(const char *path)
{
    for (int i = 0; asset_types[i]; i++)
        if (asset_type_matches(asset_types[i], path))
            return asset_types[i];
    return NULL;
}

const char *mod_file_remedy(const char *path)
{
    static const struct {
        const char *suffixes[6], *remedy;
    } formats[] = {
        {{".ini.txt", ".brain.txt", ".model.txt", ".gw.txt"}, "take the .txt off its name"},
        {{".fbx", ".obj", ".dae", ".blend", ".bbmodel"}, "export it as .glb, into models/"},
        {{".mp3", ".flac", ".m4a"}, "convert it to .ogg or .wav, in sounds/"},
        {{".zip", ".7z", ".rar"}, "unpack it"},
    };
    for (int i = 0; i < COUNT_OF(formats); i++)
        for (const char *const *suffix = formats[i].suffixes; *suffix; suffix++)
            if (path_has_suffix(path, *suffix))
                return formats[i].remedy;
    return NULL;
}

// A source file, or the archive that it came in, may well be kept beside what was made from it.
static bool has_readable_twin(const Strings *paths, const char *path)
{
    const size_t stem = (size_t)(strrchr(path, '.') - path) + 1;
    for (int i = 0; i < paths->count; i++) {
        const char *other = paths->items[i];
        if (strncmp(other, path, stem - 1) == 0 &&
            (!other[stem - 1] || (other[stem - 1] == '.' && type_of(other))))
            return true;
    }
    return false;
}

// `subfolder` is the name of the folder that it is in, or empty for the mod's own.
static void review_file(const Strings *paths, const char *path, const char *subfolder,
                        Report *report)
{
    const AssetType *type = type_of(path);
    const bool may_be_config =
        !subfolder[0] || name_equal(subfolder, "data") || name_equal(subfolder, "interface");
    if (name_equal(path_file_name(path), "autoexec.gw"))
        report_file_warning(report, path, 0, "this is not run: a mod cannot run commands");
    else if (type && !name_equal(subfolder, type->subfolder))
        report_file_warning(report, path, 0, "this is not read here; move it into the mod's %s/",
                            type->subfolder);
    else if (is_config_file(path) && !may_be_config)
        report_file_warning(report, path, 0,
                            "this is not read here; move it up into the mod's own folder");
    else if (mod_file_remedy(path) && !has_readable_twin(paths, path))
        report_file_warning(report, path, 0, "this is not read; %s", mod_file_remedy(path));
}

static void review_subfolder(const char *path, const char *fence, Report *report)
{
    if (!path_is_within(path, fence)) {
        if (is_mod_subfolder(path))
            report_file_error(report, path, 0,
                              "it is a link that leads out of its mod's folder; put the files "
                              "themselves there");
        return;
    }
    Strings paths = folder_list(path, NULL);
    for (int i = 0; i < paths.count; i++)
        review_file(&paths, paths.items[i], path_file_name(path), report);
    strings_free(&paths);
}

static void review_contents(const char *folder, Report *report)
{
    Strings paths = folder_list(folder, NULL);
    for (int i = 0; i < paths.count; i++)
        if (!file_is_folder(paths.items[i]))
            review_file(&paths, paths.items[i], "", report);
        else if (!is_clutter(paths.items[i]))
            review_subfolder(paths.items[i], folder, report);
    strings_free(&paths);
}

void mod_folder_review(const char *folder, Report *report)
{
    Strings found = mod_folder_list_held(folder);
    if (found.count > 1)
        report_file_warning(
            report, folder, 0, "this holds %d mods, such as %s and %s; move each up into mods/",
            found.count, path_file_name(found.items[0]), path_file_name(found.items[1]));
    else
        review_contents(folder, report);
    if (found.count == 0)
        report_file_warning(report, folder, 0,
                            "this mod has no .ini file, and no brains/, models/ or sounds/");
    strings_free(&found);
}
