#include "app/window/dispatch.h"

#include "app/session/preferences.h"
#include "app/window/screenshots.h"
#include "ui/words/titles.h"

static void take_screenshot(const Dispatcher *dispatcher, const char *user_folder)
{
    screenshots_take_numbered(dispatcher->presenter, user_folder, dispatcher->session->announcer);
    dispatcher->screens->photo.flash = 1;
    soundscape_cue(&dispatcher->presenter->display->sound, dispatcher->session->game->world->config,
                   "shutter");
}

static void delete_world(const Dispatcher *dispatcher, const char *path)
{
    worlds_delete(dispatcher->worlds, path);
    worlds_page_refresh(&dispatcher->screens->menu.worlds, &dispatcher->session->game->saves);
}

// Saves the world that a request would leave. If that fails, or it has guests, it stays, and the
// player is asked.
static bool may_leave(const Dispatcher *dispatcher, const Request *request)
{
    Screens *screens = dispatcher->screens;
    const Net *net = &dispatcher->session->console->net;
    Error error;
    if (net->host && net->status.guests.count > 0 && !request->overrules_guests) {
        screens_ask_about_guests(screens, request);
        window_bring_back(&dispatcher->presenter->display->window);
        return false;
    }
    if (autosave_before_leaving(dispatcher->autosave, &error)) {
        if (screens_are_asking(screens) || request->overrules_guests)
            screens_open(screens, SCREEN_NONE);
        session_forget_typed(dispatcher->session);
        return true;
    }
    log_line("%s", error.message);
    screens_ask_about_save(screens, request, &error);
    window_bring_back(&dispatcher->presenter->display->window);
    return false;
}

static void create_world(const Dispatcher *dispatcher, const Request *request)
{
    if (may_leave(dispatcher, request) && worlds_create(dispatcher->worlds, &request->plan))
        screens_open(dispatcher->screens, SCREEN_NONE);
}

static void open_world(const Dispatcher *dispatcher, const Request *request)
{
    if (may_leave(dispatcher, request) && worlds_open(dispatcher->worlds, request->path))
        screens_open(dispatcher->screens, SCREEN_NONE);
}

// Its script may open a screen of its own.
static void open_showcase(const Dispatcher *dispatcher, const Request *request)
{
    if (!may_leave(dispatcher, request))
        return;
    screens_open(dispatcher->screens, SCREEN_NONE);
    if (!worlds_open_showcase(dispatcher->worlds, request->path))
        screens_open_menu(dispatcher->screens);
}

static void join_world(const Dispatcher *dispatcher, const Request *request)
{
    Screens *screens = dispatcher->screens;
    Error error;
    if (!may_leave(dispatcher, request))
        return;
    const Joining joining = worlds_join(dispatcher->worlds, &request->sharing, &error);
    if (joining == JOIN_DONE) {
        screens_open(screens, SCREEN_NONE);
        return;
    }
    if (!dispatcher->session->in_menu)
        screens_open_menu(screens);
    menu_tell_of_joining(&screens->menu, joining, &error);
}

static void host_world(const Dispatcher *dispatcher, const MultiplayerPlan *plan)
{
    Menu *menu = &dispatcher->screens->menu;
    if (worlds_host(dispatcher->worlds, plan, &menu->host.failure))
        menu_turn_to(menu, MENU_HOST);
}

static void stop_hosting(const Dispatcher *dispatcher)
{
    net_leave(&dispatcher->session->console->net, "the host has stopped hosting");
    menu_turn_to(&dispatcher->screens->menu, MENU_PAUSE);
}

static bool moderate(Host *host, const Request *request, Error *error)
{
    const Member *guest = &request->guest;
    if (request->type == REQUEST_KICK)
        return host_kick(host, guest->name, "", error);
    if (request->type == REQUEST_BAN)
        return host_set_ban(host, guest->name, true, error);
    return host_set_op(host, guest->name, guest->is_op, error);
}

static void manage_guest(Session *session, const Request *request)
{
    Host *host = session->console->net.host;
    Error error;
    if (host && !moderate(host, request, &error))
        announce(session->announcer, TONE_ERROR, "%s", error.message);
}

static void quick_load(const Dispatcher *dispatcher, const Request *request)
{
    char *path = autosave_find_quick_save(dispatcher->autosave);
    if (path && may_leave(dispatcher, request))
        autosave_quick_load(dispatcher->autosave, path);
    free(path);
}

static void go_to_title(const Dispatcher *dispatcher, const Request *request)
{
    if (!may_leave(dispatcher, request))
        return;
    if (dispatcher->session->game->layers.in_scene)
        session_stop_scripts(dispatcher->session);
    worlds_leave(dispatcher->worlds);
    screens_open_menu(dispatcher->screens);
}

static void terminate(const Dispatcher *dispatcher)
{
    autosave_at_last(dispatcher->autosave);
    dispatcher->session->console->quitting = true;
}

static void try_setting(Session *session, const char *key, const char *value)
{
    if (session->game->seat == SEAT_GUEST && !key_is_personal(key))
        session_ask_host_to_set(session, key, value);
    else
        preferences_try(session->game, key, value);
}

static void keep_species(ConfigWatch *watch, KindId species, const char *config_file)
{
    Strings keys = lab_sliders_keys(watch->game->world->config, species);
    bool kept = true;
    for (int i = 0; i < keys.count && kept; i++)
        kept = preferences_keep(watch, keys.items[i]);
    if (kept)
        announce(watch->announcer, TONE_PLAIN, "Kept in %s", config_file);
    strings_free(&keys);
}

static void set_own(Session *session, const Request *request)
{
    Order order = {.type = isnan(request->own.value) ? ORDER_RESET : ORDER_SET,
                   .own.id = request->own.id};
    Error error;
    string_copy(order.own.key, sizeof order.own.key, request->own.key);
    if (order.type == ORDER_SET)
        string_copy(order.own.value, sizeof order.own.value, number_text(request->own.value).text);
    if (!game_act(session->game, order, &error))
        announce(session->announcer, TONE_ERROR, "%s", error.message);
}

static void give_order(Session *session, const Order *order)
{
    Error error;
    if (session_is_watching(session) || game_act(session->game, *order, &error))
        return;
    Text refusal = {0};
    sentence_add(&refusal, error.message);
    announce(session->announcer, TONE_PLAIN, "%s", text_string(&refusal));
    text_free(&refusal);
}

static void restore_tab(ConfigWatch *watch, SettingsTab tab)
{
    Strings keys = settings_page_keys(watch->game->world->config, tab);
    preferences_restore(watch, &keys);
    strings_free(&keys);
}

static void view_model(const Dispatcher *dispatcher, KindId species)
{
    const Config *config = dispatcher->session->game->world->config;
    Error error;
    if (!screens_open_viewer(dispatcher->screens,
                             &dispatcher->presenter->display->renderer.figures.store,
                             species == NO_SECTION ? NULL : config_name(config, species), &error))
        announce(dispatcher->session->announcer, TONE_WARNING, "%s", error.message);
}

static void carry_out(const Dispatcher *dispatcher, const Request *request)
{
    Session *session = dispatcher->session;
    const Launch *launch = dispatcher->worlds->launch;
    switch (request->type) {
    case REQUEST_RESUME:
        screens_open(dispatcher->screens, SCREEN_NONE);
        break;
    case REQUEST_SCREENSHOT:
        take_screenshot(dispatcher, launch->user_folder);
        break;
    case REQUEST_PHOTO_MODE:
        screens_open(dispatcher->screens, SCREEN_PHOTO);
        break;
    case REQUEST_QUICK_SAVE:
        autosave_quick_save(dispatcher->autosave);
        break;
    case REQUEST_DELETE_WORLD:
        delete_world(dispatcher, request->path);
        break;
    case REQUEST_CREATE_WORLD:
        create_world(dispatcher, request);
        break;
    case REQUEST_OPEN_WORLD:
        open_world(dispatcher, request);
        break;
    case REQUEST_OPEN_SHOWCASE:
        open_showcase(dispatcher, request);
        break;
    case REQUEST_JOIN:
        join_world(dispatcher, request);
        break;
    case REQUEST_QUICK_LOAD:
        quick_load(dispatcher, request);
        break;
    case REQUEST_TITLE:
        go_to_title(dispatcher, request);
        break;
    case REQUEST_QUIT:
        session->console->quitting = may_leave(dispatcher, request);
        break;
    case REQUEST_TERMINATE:
        terminate(dispatcher);
        break;
    case REQUEST_HOST:
        host_world(dispatcher, &request->sharing);
        break;
    case REQUEST_STOP_HOSTING:
        stop_hosting(dispatcher);
        break;
    case REQUEST_KICK:
    case REQUEST_BAN:
    case REQUEST_SET_OP:
        manage_guest(session, request);
        break;
    case REQUEST_TRY_SETTING:
        try_setting(session, request->setting.key, request->setting.value);
        break;
    case REQUEST_KEEP_SETTING:
        preferences_keep(dispatcher->watch, request->setting.key);
        break;
    case REQUEST_CHANGE_SETTING:
        preferences_change(dispatcher->watch, request->setting.key, request->setting.value);
        break;
    case REQUEST_SET_OWN:
        set_own(session, request);
        break;
    case REQUEST_KEEP_SPECIES:
        keep_species(dispatcher->watch, request->species, launch->user_file);
        break;
    case REQUEST_RESTORE_TAB:
        restore_tab(dispatcher->watch, request->tab);
        break;
    case REQUEST_BIND:
        preferences_bind(dispatcher->watch, request->binding.action, request->binding.key);
        break;
    case REQUEST_SWITCH_MOD:
        config_watch_switch_mod(dispatcher->watch, request->mod.name, request->mod.on);
        break;
    case REQUEST_ORDER:
        give_order(session, &request->order);
        break;
    case REQUEST_TOGGLE_PAUSE:
        session_toggle_pause(session);
        break;
    case REQUEST_TIMESCALE:
        session_set_timescale(session, request->timescale);
        break;
    case REQUEST_TAKE_OVER:
        session_take_over(session);
        break;
    case REQUEST_RECORD:
        session_record_past(session);
        break;
    case REQUEST_VIEW_MODEL:
        view_model(dispatcher, request->species);
        break;
    case REQUEST_LEAVE_VIEWER:
        screens_go_back(dispatcher->screens);
        break;
    }
}

// Each is copied, since a screenshot draws the panels, which may add to the queue.
void dispatch_requests(const Dispatcher *dispatcher, Requests *requests)
{
    for (int i = 0; i < requests->count && !dispatcher->session->console->quitting; i++) {
        const Request request = requests->items[i];
        if (request.abandons)
            autosave_set_abandoned(dispatcher->autosave, true);
        carry_out(dispatcher, &request);
        if (request.abandons) // for that once, even if the world has stayed
            autosave_set_abandoned(dispatcher->autosave, false);
    }
    requests->count = 0;
}
