// Listing the mods, and switching them.
#include "config/mod_summary.h"
#include "console/commands/commands.h"
#include "game/switch_mod.h"

static void describe(const Mod *mod, cJSON *object)
{
    cJSON_AddStringToObject(object, "name", mod->name);
    cJSON_AddStringToObject(object, "folder", mod->folder);
    cJSON_AddStringToObject(object, "title", mod_title(mod));
    cJSON_AddStringToObject(object, "version", mod->manifest.version);
    cJSON_AddStringToObject(object, "description", mod->manifest.description);
}

static void say_mod(Call *call, const Mod *mod)
{
    call_say(call, "%s", mod->name);
    if (mod->manifest.version[0])
        text_format(&call->text, " %s", mod->manifest.version);
    text_format(&call->text, " is %s  (%s)",
                mod->is_in_force ? "on"
                : mod->is_on     ? "left out, for it needs another"
                                 : "off",
                mod->folder);
}

static void reply_with_list(Call *call, bool aloud)
{
    cJSON *in_force = cJSON_AddArrayToObject(call->json, "mods");
    cJSON *off = cJSON_AddArrayToObject(call->json, "off");
    ARRAY_EACH (const Mod, mod, call->game->layers.mods) {
        cJSON *object = cJSON_CreateObject();
        describe(mod, object);
        cJSON_AddItemToArray(mod->is_in_force ? in_force : off, object);
        if (aloud)
            say_mod(call, mod);
    }
    if (aloud)
        call_say(call, "yours go in %s/mods", call->game->saves.user_folder);
}

static void reply_with_lines(Call *call, const char *field, const char *verb, const Strings *lines)
{
    cJSON *array = cJSON_AddArrayToObject(call->json, field);
    for (int i = 0; i < lines->count; i++) {
        cJSON_AddItemToArray(array, cJSON_CreateString(lines->items[i]));
        call_say(call, "  %s %s", verb, lines->items[i]);
    }
}

static bool show_one(Call *call, const char *name)
{
    Error error;
    const Mod *mod = mods_lookup(&call->game->layers.mods, name, &error);
    if (!mod)
        return REFUSE(call, "%s", error.message);
    describe(mod, call->json);
    say_mod(call, mod);
    if (mod->manifest.description[0])
        call_say(call, "  %s", mod->manifest.description);
    ModSummary summary = mod->is_in_force
                             ? mod_summarise(&call->game->layers, call->world->config, mod)
                             : (ModSummary){0};
    reply_with_lines(call, "adds", "adds", &summary.adds);
    reply_with_lines(call, "overrides", "overrides:", &summary.overrides);
    reply_with_lines(call, "overridden", "is overridden:", &summary.overridden);
    mod_summary_free(&summary);
    return true;
}

// A file with errors is left out, as in a window, so those are only warnings here.
static bool switch_one(Call *call, const char *name, bool on)
{
    Report report = {0};
    Error error;
    const bool switched = game_switch_mod(call->game, name, on, &report, &call->text, &error) ||
                          REFUSE(call, "%s", error.message);
    if (switched) {
        report_print(&report, true, &call->warnings);
        report_print(&report, false, &call->warnings);
        if (call->text.length == 0)
            call_say(call, "%s is %s already", name, on ? "on" : "off");
        reply_with_list(call, false);
    }
    report_free(&report);
    return switched;
}

static bool run_mods(Call *call)
{
    if (!call_peek(call)) {
        reply_with_list(call, true);
        return true;
    }
    const bool on = call_accept(call, "on");
    const bool switches = on || call_accept(call, "off");
    Text name = {0};
    const bool ok = call_rest(call, "NAME", &name) &&
                    (switches ? switch_one(call, name.bytes, on) : show_one(call, name.bytes));
    text_free(&name);
    return ok;
}

const Command mod_commands[] = {
    {"mods", "[NAME | on NAME | off NAME]",
     "List the mods, show what one adds and overrides, or switch one on or off", run_mods,
     COMPLETES_MODS, POWER_FULL, RUNS_ON_GUEST},
    {0},
};
