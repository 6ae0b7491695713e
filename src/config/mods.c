#include "config/mods.h"

#include <string.h>

#include "config/mod_folder.h"
#include "config/mod_switches.h"
#include "core/utf8.h"

char *mods_folder_in(const char *parent)
{
    return path_join(parent, "mods");
}

static Mod *find_named(const Mods *mods, const char *name)
{
    ARRAY_EACH (Mod, mod, *mods)
        if (name_equal(mod->name, name))
            return mod;
    return NULL;
}

static void add_mod(Mods *mods, const char *unpacked, ModHome home, Report *report)
{
    Mod mod = {.folder = mod_folder_locate(unpacked), .home = home};
    string_copy(mod.name, sizeof mod.name, path_file_name(unpacked));
    utf8_make_printable(mod.name);
    ARRAY_EACH (Mod, old, *mods)
        if ((old->home < home && name_equal(old->name, mod.name)) ||
            (home == MOD_GIVEN && file_is_same(old->folder, mod.folder))) {
            free(old->folder);
            *old = mod;
            return;
        }
    if (mods->count < MAX_MODS) {
        ARRAY_PUSH(*mods, mod);
        return;
    }
    report_file_error(report, unpacked, 0, "there are more mods than the limit of %d", MAX_MODS);
    free(mod.folder);
}

static void review_loose(const char *path, Report *report)
{
    static const char *const archives[] = {".zip", ".7z", ".rar", ".tar.gz"};
    for (int i = 0; i < COUNT_OF(archives); i++)
        if (path_has_suffix(path, archives[i])) {
            char *unpacked = string_clone(path);
            unpacked[strlen(path) - strlen(archives[i])] = '\0';
            if (!file_exists(unpacked))
                report_file_warning(report, path, 0, "unpack this: a mod is a folder");
            free(unpacked);
        }
    if (file_is_folder(path) || path_has_suffix(path, ".ini") ||
        asset_type_matches(&model_assets, path) || asset_type_matches(&brain_assets, path))
        report_file_warning(report, path, 0,
                            "this is part of a mod, and is not read here; move it into a folder "
                            "of the mod's own, such as mods/my_mod/");
}

// A mod may be called `sounds`, but then has more in it than sounds.
static bool is_whole_mod(const char *path)
{
    if (!is_mod_subfolder(path))
        return true;
    Strings paths = folder_list(path, NULL);
    const bool holds_ini = name_equal(path_file_name(path), "interface");
    bool whole = false;
    for (int i = 0; i < paths.count; i++)
        whole |= is_mod_subfolder(paths.items[i]) ||
                 (path_has_suffix(paths.items[i], ".ini") && !holds_ini);
    strings_free(&paths);
    return whole;
}

static void add_all_in(Mods *mods, const char *parent, ModHome home, Report *report)
{
    char *folder = mods_folder_in(parent);
    Strings paths = folder_list(folder, NULL);
    for (int i = 0; i < paths.count; i++)
        if (is_clutter(paths.items[i]))
            continue;
        else if (file_is_folder(paths.items[i]) && is_whole_mod(paths.items[i]))
            add_mod(mods, paths.items[i], home, report);
        else
            review_loose(paths.items[i], report);
    strings_free(&paths);
    free(folder);
}

// `fox/`, `fox/.` and `.` inside it all name the mod fox.
static void add_given(Mods *mods, const char *typed, Report *report)
{
    char *path = path_absolute(typed);
    for (size_t end = strlen(path); end > 1 && path[end - 1] == '/';)
        path[--end] = '\0';
    char *real = path_file_name(path)[0] == '.' ? path_real(path) : NULL;
    if (file_is_folder(path))
        add_mod(mods, real ? real : path, MOD_GIVEN, report);
    else
        report_file_error(report, path, 0, "%s",
                          file_exists(path) ? "a mod is a folder; if this is an archive, unpack it"
                                            : "there is no such folder");
    free(real);
    free(path);
}

static int compare_mods(const void *first, const void *second)
{
    const Mod *a = first;
    const Mod *b = second;
    int at = 0;
    while (a->name[at] && lower_case(a->name[at]) == lower_case(b->name[at]))
        at++;
    const int order =
        (unsigned char)lower_case(a->name[at]) - (unsigned char)lower_case(b->name[at]);
    return order ? order : strcmp(a->folder, b->folder);
}

Mods mods_glance(const ModSearch *search, Report *report)
{
    Mods mods = {0};
    Report ignored = {0};
    Report *of_others = search->only_given ? &ignored : report;
    ModSwitches switches = {0};
    add_all_in(&mods, search->assets_folder, MOD_EXAMPLE, of_others);
    if (search->user_folder) {
        add_all_in(&mods, search->user_folder, MOD_INSTALLED, of_others);
        switches = mod_switches_read(search->user_folder, of_others);
    }
    for (int i = 0; i < search->given.count; i++)
        add_given(&mods, search->given.items[i], report);
    if (mods.count > 1)
        qsort(mods.items, (size_t)mods.count, sizeof(Mod), compare_mods);
    ARRAY_EACH (Mod, mod, mods)
        mod->is_in_force = mod->is_on =
            mod->home == MOD_GIVEN ||
            (!search->only_given &&
             mod_switches_say_on(&switches, mod->name, mod->home == MOD_INSTALLED));
    mod_switches_free(&switches);
    report_free(&ignored);
    return mods;
}

static bool needs(const Mod *mod, const Mod *other)
{
    Strings names = manifest_list_needs(&mod->manifest);
    const bool found = mod != other && strings_have_name(&names, other->name);
    strings_free(&names);
    return found;
}

// Marks all that the marked ones need or, with `backwards`, all that need them.
static void spread(const Mods *mods, bool backwards, bool marked[MAX_MODS])
{
    int pending[MAX_MODS];
    int pending_count = 0;
    for (int i = 0; i < mods->count; i++)
        if (marked[i])
            pending[pending_count++] = i;
    while (pending_count > 0) {
        const Mod *mod = &mods->items[pending[--pending_count]];
        for (int i = 0; i < mods->count; i++)
            if (!marked[i] &&
                (backwards ? needs(&mods->items[i], mod) : needs(mod, &mods->items[i]))) {
                marked[i] = true;
                pending[pending_count++] = i;
            }
    }
}

static void switch_on_needed(Mods *mods)
{
    bool marked[MAX_MODS] = {0};
    for (int i = 0; i < mods->count; i++)
        marked[i] = mods->items[i].is_on;
    spread(mods, false, marked);
    for (int i = 0; i < mods->count; i++)
        mods->items[i].is_in_force = mods->items[i].is_on = marked[i];
}

static bool has_what_it_needs(const Mods *mods, const Mod *mod, Error *error)
{
    Strings names = manifest_list_needs(&mod->manifest);
    bool has = true;
    for (int i = 0; has && i < names.count; i++) {
        const Mod *needed = mods_lookup(mods, names.items[i], error);
        has = needed &&
              (needed->is_in_force || FAIL(error, "%s is %s", needed->name,
                                           needed->is_on ? "left out too" : "switched off"));
    }
    strings_free(&names);
    return has;
}

static void leave_out_unmet(Mods *mods, Report *report)
{
    for (int i = 0; i < mods->count; i++) {
        Mod *mod = &mods->items[i];
        Error error;
        if (!mod->is_in_force || has_what_it_needs(mods, mod, &error))
            continue;
        char *path = path_join(mod->folder, MANIFEST_FILE);
        report_file_error(report, path, mod->manifest.needs_line,
                          "%s is left out, for it needs another mod: %s", mod->name, error.message);
        free(path);
        mod->is_in_force = false;
        i = -1; // start again, as an earlier one may need it
    }
}

static bool needs_any_after(const Mods *mods, int first, const Mod *mod)
{
    for (int i = first; i < mods->count; i++)
        if (needs(mod, &mods->items[i]))
            return true;
    return false;
}

// Those that need each other stay in order of name.
static void order_by_needs(Mods *mods)
{
    for (int place = 0; place < mods->count; place++) {
        int next = place;
        while (next < mods->count && needs_any_after(mods, place, &mods->items[next]))
            next++;
        if (next == mods->count)
            continue;
        const Mod chosen = mods->items[next];
        memmove(&mods->items[place + 1], &mods->items[place], (size_t)(next - place) * sizeof(Mod));
        mods->items[place] = chosen;
    }
}

Mods mods_find(const ModSearch *search, Report *report)
{
    Mods mods = mods_glance(search, report);
    Report ignored = {0};
    ARRAY_EACH (Mod, mod, mods) {
        mod->manifest = manifest_read(mod->folder, mod->is_on ? report : &ignored);
        if (mod->is_on)
            mod_folder_review(mod->folder, report);
    }
    report_free(&ignored);
    if (search->only_given)
        switch_on_needed(&mods);
    leave_out_unmet(&mods, report);
    order_by_needs(&mods);
    return mods;
}

Mods mods_clone(const Mods *mods)
{
    Mods clone = {0};
    ARRAY_EACH (const Mod, mod, *mods) {
        ARRAY_PUSH(clone, *mod);
        clone.items[clone.count - 1].folder = string_clone(mod->folder);
    }
    return clone;
}

void mods_free(Mods *mods)
{
    ARRAY_EACH (Mod, mod, *mods)
        free(mod->folder);
    ARRAY_FREE(*mods);
}

const Mod *mods_lookup(const Mods *mods, const char *name, Error *error)
{
    const Mod *found = find_named(mods, name);
    if (found)
        return found;
    Suggestion suggestion = {.typed = name};
    ARRAY_EACH (const Mod, mod, *mods)
        suggestion_offer(&suggestion, mod->name);
    error_set(error, "there is no folder \"%.120s\" in mods/%s", name, suggestion.hint);
    return NULL;
}

Strings mods_list_switching(const Mods *mods, const Mod *mod, bool on)
{
    Strings names = {0};
    bool marked[MAX_MODS] = {0};
    marked[mod - mods->items] = true;
    spread(mods, !on, marked);
    for (int i = 0; i < mods->count; i++)
        if (marked[i] && mods->items[i].is_on != on)
            ARRAY_PUSH(names, string_clone(mods->items[i].name));
    return names;
}
