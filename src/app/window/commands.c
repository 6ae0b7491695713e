#include "app/window/commands.h"

#include "app/window/screenshots.h"
#include "console/select.h"
#include "console/showcases.h"
#include "sim/read_creature.h"

static void show_subtitle(void *window, const char *words)
{
    Screens *screens = ((const WindowParts *)window)->screens;
    screens_clear_old_stage(screens);
    screens->subtitle = (Subtitle){0};
    string_copy(screens->subtitle.words, sizeof screens->subtitle.words, words);
}

void window_commands_attach(Console *console, WindowParts *parts)
{
    console->window = parts;
    console->show_subtitle = show_subtitle;
}

static bool has_window(Call *call)
{
    return call->console->window ||
           REFUSE(call, "%s needs a window; run without --headless", call->command->name);
}

static bool run_screenshot(Call *call)
{
    const WindowParts *parts = call->console->window;
    if (!has_window(call))
        return false;
    Text name = {0};
    const bool named = call_peek(call) && call_rest(call, "FILE", &name);
    char *path = screenshots_path(call->game->saves.user_folder, named ? text_string(&name) : NULL);
    Error error;
    const bool saved =
        screenshots_take(parts->presenter, path, &error) || REFUSE(call, "%s", error.message);
    if (saved)
        call_reply_file(call, "saved", path);
    text_free(&name);
    free(path);
    return saved;
}

static bool read_orbit(Call *call, Orbit *orbit)
{
    const Range distances = {.low = 0, .high = 1000, .unit = UNIT_METRES};
    const Range pitches = {.low = -89, .high = 89, .unit = UNIT_DEGREES};
    const Range spins = {.low = -90, .high = 90};
    *orbit = (Orbit){.distance = 5, .pitch = -12};
    return select_who(call, &orbit->subject) &&
           (!call_peek(call) || call_number(call, "D", distances, &orbit->distance)) &&
           (!call_peek(call) || call_angle(call, "YAW", &orbit->yaw)) &&
           (!call_peek(call) || call_number(call, "PITCH", pitches, &orbit->pitch)) &&
           (!call_peek(call) || call_number(call, "SPIN", spins, &orbit->spin));
}

// A showcase runs without a window too, and then has no view to set.
static bool has_window_or_scene(Call *call)
{
    return call->game->layers.in_scene || has_window(call);
}

static bool run_camera(Call *call)
{
    const WindowParts *parts = call->console->window;
    Orbit orbit = {0};
    if (!has_window_or_scene(call) || !(call_accept(call, "off") || read_orbit(call, &orbit)) ||
        !call_done(call))
        return false;
    if (!parts)
        return true;
    screens_clear_old_stage(parts->screens);
    parts->screens->orbit = orbit;
    parts->screens->photo.is_placed = false;
    return true;
}

static bool run_photo(Call *call)
{
    const WindowParts *parts = call->console->window;
    if (!has_window_or_scene(call))
        return false;
    const bool runs = call_accept(call, "run");
    bool on = parts && parts->screens->open == SCREEN_PHOTO;
    if (!(runs || call_switch(call, &on)) || !call_done(call))
        return false;
    if (!parts)
        return true;
    Screens *screens = parts->screens;
    if (screens->session->at_title)
        return REFUSE(call, "photo mode is for a world that is being played");
    if (on || runs)
        screens_open(screens, SCREEN_PHOTO);
    else if (screens->open == SCREEN_PHOTO)
        screens_step_out_of_photo(screens);
    screens->session->is_frozen = on && !runs;
    screens_set_console(screens, false);
    return true;
}

static bool run_lab(Call *call)
{
    const WindowParts *parts = call->console->window;
    Entity creature;
    if (!has_window_or_scene(call) || !select_who(call, &creature) || !call_done(call))
        return false;
    if (!parts)
        return true;
    if (parts->screens->session->at_title || !HAS(call->world, Mind, creature))
        return REFUSE(call, "the lab pins a creature, in a world that is being played");
    screens_open(parts->screens, SCREEN_LAB);
    screens_set_console(parts->screens, false);
    lab_panel_pin(&parts->screens->lab, creature);
    return true;
}

static bool run_view(Call *call)
{
    const WindowParts *parts = call->console->window;
    const char *name = NULL;
    Error error;
    if (!has_window(call) || (call_peek(call) && !call_word(call, "KIND or MODEL", &name)) ||
        !call_done(call))
        return false;
    if (parts->screens->session->at_title)
        return REFUSE(call, "the viewer is part of the lab, in a world that is being played");
    if (!screens_open_viewer(parts->screens, &parts->presenter->display->renderer.figures.store,
                             name, &error))
        return REFUSE(call, "%s", error.message);
    screens_set_console(parts->screens, false);
    return true;
}

// What `show` can name: each Screen up to the ending, then the menu's pages, each SettingsTab, and
// the title.
enum {
    SHOW_PAUSE = SCREEN_ENDING + 1,
    SHOW_NEW_WORLD,
    SHOW_WORLDS,
    SHOW_MODS,
    SHOW_HOST,
    SHOW_JOIN,
    SHOW_FIRST_TAB,
    SHOW_TITLE = SHOW_FIRST_TAB + TAB_COUNT,
};

static bool read_shown(Call *call, int *shown)
{
    static const char *const names[] = {"play",   "pack",     "build",     "map",   "journal",
                                        "golem",  "lab",      "ending",    "pause", "new_world",
                                        "worlds", "mods",     "host",      "join",  "video",
                                        "sound",  "controls", "creatures", "title", NULL};
    _Static_assert(COUNT_OF(names) == SHOW_TITLE + 2, "each has a name, and a null follows");
    const char *name;
    return call_word(call, "SCREEN", &name) && call_done(call) &&
           call_choose(call, name, names, shown);
}

static void show_menu(Screens *screens, int shown)
{
    static const MenuPage pages[SHOW_FIRST_TAB] = {[SHOW_NEW_WORLD] = MENU_NEW_WORLD,
                                                   [SHOW_WORLDS] = MENU_WORLDS,
                                                   [SHOW_MODS] = MENU_MODS,
                                                   [SHOW_HOST] = MENU_HOST,
                                                   [SHOW_JOIN] = MENU_JOIN};
    screens_open_menu(screens);
    if (shown >= SHOW_FIRST_TAB) {
        menu_turn_to(&screens->menu, MENU_SETTINGS);
        screens->menu.settings.tab = (SettingsTab)(shown - SHOW_FIRST_TAB);
    } else if (shown != SHOW_PAUSE) {
        menu_turn_to(&screens->menu, pages[shown]);
    }
}

static bool show_title(Call *call, const WindowParts *parts)
{
    Error error;
    if (!game_prepare_to_leave(call->game, &error))
        return REFUSE(call, "%s", error.message);
    worlds_leave(parts->worlds);
    screens_open_menu(parts->screens);
    return true;
}

static bool run_show(Call *call)
{
    const WindowParts *parts = call->console->window;
    int shown;
    if (!has_window(call) || !read_shown(call, &shown))
        return false;
    if (parts->screens->session->at_title)
        return REFUSE(call, "the title screen is left by its own buttons");
    if (shown == SHOW_TITLE)
        return show_title(call, parts);
    if (call->game->seat == SEAT_GUEST && shown >= SHOW_NEW_WORLD && shown <= SHOW_HOST)
        return REFUSE(call, "that page is not for a guest; leave this world first");
    if (shown == SCREEN_COMPANION && !opened_companion(call->world, game_player(call->game)).id)
        return REFUSE(call, "no golem is open; look at one of your own, and `tap use`");
    if (shown < SHOW_PAUSE)
        screens_open(parts->screens, (Screen)shown);
    else
        show_menu(parts->screens, shown);
    return true;
}

// One that is typed in the window opens as its card would, and leaves the console free.
static bool open_showcase(Call *call, const Asset *file)
{
    const WindowParts *parts = call->console->window;
    Error error;
    if (!showcase_read(file, &call->script, &error))
        return REFUSE(call, "%s", error.message);
    if (parts && !parts->screens->session->has_script) {
        requests_add_path(parts->requests, REQUEST_OPEN_SHOWCASE, file->path);
        screens_set_console(parts->screens, false);
    } else {
        call->script_name = string_clone(file->path);
        call->imposes = showcase_guard(file);
    }
    return true;
}

static bool run_showcase(Call *call)
{
    Text name = {0};
    Asset file = {0};
    Error error;
    const bool ok = call_rest(call, "NAME", &name) &&
                    (showcase_find(call->game, name.bytes, &file, &error) ||
                     REFUSE(call, "%s", error.message)) &&
                    open_showcase(call, &file);
    asset_free(&file);
    text_free(&name);
    return ok;
}

static bool run_abandon(Call *call)
{
    const WindowParts *parts = call->console->window;
    if (!has_window(call) || !call_done(call))
        return false;
    autosave_set_abandoned(parts->autosave, true);
    call_say(call, "until it is next saved, this world can be left even if saving it fails");
    return true;
}

const Command window_commands[] = {
    {.name = "screenshot",
     .usage = "[FILE.png]",
     .help = "Save a picture; a name without a / goes in the screenshots folder",
     .run = run_screenshot,
     .runs_on = RUNS_ON_GUEST},
    {.name = "camera",
     .usage = "[WHO [D [YAW [PITCH [SPIN]]]]] | off",
     .help = "Watch something from that far off, looking that way, with no HUD; SPIN is degrees a "
             "second",
     .run = run_camera,
     .completes = COMPLETES_WHO,
     .power = POWER_WORLD,
     .runs_on = RUNS_ON_GUEST},
    {.name = "photo",
     .usage = "[on | off | run]",
     .help = "Hide the interface and free the camera, with time frozen or else running",
     .run = run_photo,
     .power = POWER_SCENE,
     .runs_on = RUNS_ON_GUEST},
    {.name = "lab",
     .usage = "[WHO]",
     .help = "Open the creature lab, with that creature pinned",
     .run = run_lab,
     .completes = COMPLETES_WHO,
     .power = POWER_WORLD,
     .runs_on = RUNS_ON_GUEST},
    {.name = "view",
     .usage = "[KIND | MODEL]",
     .help = "Open the lab's viewer, which turns a model and plays its clips",
     .run = run_view,
     .completes = COMPLETES_KINDS,
     .runs_on = RUNS_ON_GUEST},
    {.name = "show",
     .usage = "play | pack | build | map | journal | golem | lab | ending | pause | title | "
              "new_world | worlds | mods | host | join | video | sound | controls | creatures",
     .help = "Open a screen, a menu, or a page of the settings",
     .run = run_show,
     .runs_on = RUNS_ON_GUEST},
    {.name = "showcase",
     .usage = "NAME",
     .help = "Open one of the scenes on the title screen, by the name of its file",
     .run = run_showcase},
    {.name = "abandon",
     .usage = "",
     .help = "Let `load`, `play` or `quit` leave this world even if it cannot be saved",
     .run = run_abandon,
     .runs_on = RUNS_ON_GUEST},
    {0},
};
