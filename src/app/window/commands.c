#include "app/window/commands.h"

#include <string.h>

#include "app/panels/menus.h"
#include "app/panels/worlds.h"
#include "app/window/input.h"
#include "console/select.h"
#include "render/screenshot.h"

#define NEWS_TIME 3.0f

// A bare name goes in the screenshots folder, and anything with a slash is a path.
static char *screenshot_path(const Client *client, const char *name)
{
    Text path = {0};
    if (!strchr(name, '/'))
        text_format(&path, "%s/screenshots/", client->launch->user_folder);
    const char *ending = strrchr(name, '.');
    text_format(&path, "%s%s", name, ending && name_equal(ending, ".png") ? "" : ".png");
    char *absolute = path_absolute(path.bytes);
    text_free(&path);
    return absolute;
}

static char *first_free_path(const Client *client)
{
    for (int number = 1;; number++) {
        char name[32];
        SDL_snprintf(name, sizeof name, "golemwood-%03d", number);
        char *path = screenshot_path(client, name);
        if (!file_exists(path))
            return path;
        free(path);
    }
}

static bool capture(Client *client, const char *path, Error *error)
{
    client_draw(client, 0, 0);
    return screenshot_save(path, client->window.width, client->window.height, error);
}

void take_numbered_screenshot(Client *client)
{
    char *path = first_free_path(client);
    Error message;
    client->notices.seconds_left = 0;
    if (capture(client, path, &message))
        error_set(&message, "Saved %s", path);
    notices_tell(&client->notices, message.message, NEWS_TIME);
    free(path);
}

static bool has_window(Call *call)
{
    return call->console->host ||
           REFUSE(call, "%s needs a window; run without --headless", call->command->name);
}

static bool run_screenshot(Call *call)
{
    Client *client = call->console->host;
    Text name = {0};
    if (!has_window(call))
        return false;
    char *path = call_peek(call) && call_rest(call, "FILE", &name)
                     ? screenshot_path(client, name.bytes)
                     : first_free_path(client);
    Error error;
    const bool saved = capture(client, path, &error) || REFUSE(call, "%s", error.message);
    if (saved) {
        cJSON_AddStringToObject(call->json, "file", path);
        call_say(call, "saved %s", path);
    }
    text_free(&name);
    free(path);
    return saved;
}

static bool run_camera(Call *call)
{
    Tripod tripod = {.distance = 5, .pitch = -12};
    if (!has_window(call))
        return false;
    if (!call_accept(call, "off") &&
        (!select_who(call, &tripod.subject) ||
         (call_peek(call) &&
          !call_number(call, "D", (Range){0, 1000, UNIT_METRES, false}, &tripod.distance)) ||
         (call_peek(call) && !call_angle(call, "YAW", &tripod.yaw)) ||
         (call_peek(call) &&
          !call_number(call, "PITCH", (Range){-89, 89, UNIT_DEGREES, false}, &tripod.pitch))))
        return false;
    if (call_done(call))
        ((Client *)call->console->host)->tripod = tripod;
    return call->error.length == 0;
}

static bool run_lab(Call *call)
{
    Client *client = call->console->host;
    Entity creature;
    if (!has_window(call) || !select_who(call, &creature) || !call_done(call))
        return false;
    if (client->at_title || !HAS(call->world, Mind, creature))
        return REFUSE(call, "the lab pins a creature, in a world that is being played");
    input_show_screen(client, SCREEN_LAB);
    client->lab.pinned = creature.id;
    client->lab.first_slider = 0;
    return true;
}

static bool run_show(Call *call)
{
    enum { FIRST_MENU = SCREEN_ENDING + 1, TITLE = FIRST_MENU + MENU_SETTINGS + TAB_COUNT };
    static const char *const names[] = {"play",     "pack",      "map",    "lab",   "ending",
                                        "pause",    "new_world", "worlds", "video", "sound",
                                        "controls", "creatures", "title",  NULL};
    static const Field field = {.size = sizeof(int), .type = FIELD_CHOICE, .choices = names};
    Client *client = call->console->host;
    const char *name;
    int shown;
    Error error;
    if (!has_window(call) || !call_word(call, "SCREEN", &name) || !call_done(call))
        return false;
    if (!field_parse(&field, name, &shown, &error))
        return REFUSE(call, "%s", error.message);
    if (client->at_title)
        return REFUSE(call, "the title screen is left by its own buttons");
    input_show_screen(client, shown < FIRST_MENU ? (Screen)shown : SCREEN_NONE);
    if (shown < FIRST_MENU)
        return true;
    input_show_menu(client);
    if (shown == TITLE) {
        worlds_leave(client);
        return true;
    }
    menus_turn_to(client, (MenuPage)min_int(shown - FIRST_MENU, MENU_SETTINGS));
    client->menu.tab = (SettingsTab)max_int(shown - FIRST_MENU - MENU_SETTINGS, 0);
    return true;
}

const Command window_commands[] = {
    {"screenshot", "[FILE.png]",
     "Save a picture; a name without a / goes in the screenshots folder", run_screenshot,
     COMPLETES_NOTHING, POWER_FULL},
    {"camera", "[WHO [D [YAW [PITCH]]]] | off",
     "Watch something from that far off, looking that way, with no HUD", run_camera, COMPLETES_WHO,
     POWER_WORLD},
    {"lab", "[WHO]", "Open the creature lab, with that creature pinned", run_lab, COMPLETES_WHO,
     POWER_WORLD},
    {"show",
     "play | pack | map | lab | ending | pause | title | new_world | worlds | video | sound | "
     "controls | "
     "creatures",
     "Open a screen, a menu, or a page of the settings", run_show, COMPLETES_NOTHING, POWER_FULL},
    {0},
};
