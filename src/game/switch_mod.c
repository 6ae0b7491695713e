#include "game/switch_mod.h"

#include "config/mod_switches.h"

static bool is_switched(const Game *game, const char *name, bool on)
{
    const Mod *mod = mods_lookup(&game->layers.mods, name, &(Error){0});
    return mod && mod->is_on == on;
}

static bool may_switch(const Game *game, const Strings *names, bool on, Error *error)
{
    if (!on && game->layers.in_scene)
        return FAIL(error, "this scene may be made of %s; leave it first", names->items[0]);
    for (int i = 0; i < names->count; i++)
        if (mods_lookup(&game->layers.mods, names->items[i], error)->home == MOD_GIVEN)
            return FAIL(error, "%s was named with --mod, and stays on for this run",
                        names->items[i]);
    return true;
}

static bool write_and_reload(Game *game, const Strings *names, bool on, Report *report,
                             Text *changes, Error *error)
{
    const char *folder = game->saves.user_folder;
    if (!mod_switches_write(folder, names, on, error))
        return false;
    game_reload(game, SKIP_FAULTY_FILES, report, changes);
    if (is_switched(game, names->items[0], on))
        return true;
    mod_switches_write(folder, names, !on, error);
    Text errors = {0};
    report_print(report, true, &errors);
    error_set(error, "%s stays %s, because of this:\n%s", names->items[0], on ? "off" : "on",
              text_string(&errors));
    text_free(&errors);
    return false;
}

bool game_switch_mod(Game *game, const char *name, bool on, Report *report, Text *changes,
                     Error *error)
{
    const Mod *mod = mods_lookup(&game->layers.mods, name, error);
    if (!mod)
        return false;
    Strings names = mods_list_switching(&game->layers.mods, mod, on);
    const bool switched =
        names.count == 0 || (may_switch(game, &names, on, error) &&
                             write_and_reload(game, &names, on, report, changes, error));
    strings_free(&names);
    return switched;
}
