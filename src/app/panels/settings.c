#include "app/panels/settings.h"

#include <stdio.h>

#include "app/panels/menus.h"
#include "app/window/config_watch.h"
#include "config/write_back.h"
#include "ui/icons.h"

typedef ARRAY(Setting) Settings;

// clang-format off
static const struct {
    SettingsTab tab;
    Setting setting;
} fixed[] = {
    {TAB_VIDEO, {"video.quality", "Quality", 0, 0, 0}},
    {TAB_VIDEO, {"video.view_distance", "View distance", 40, 400, 10}},
    {TAB_VIDEO, {"video.field_of_view", "Field of view", 50, 110, 1}},
    {TAB_VIDEO, {"video.view_bob", "Bob, shake and sway", 0, 2, 0.1f}},
    {TAB_VIDEO, {"video.interface_scale", "HUD and console size", 0.5f, 1.5f, 0.05f}},
    {TAB_VIDEO, {"video.full_screen", "Full screen", 0, 0, 0}},
    {TAB_VIDEO, {"video.vsync", "Wait for the display", 0, 0, 0}},
    {TAB_VIDEO, {"video.max_fps", "Most frames a second", 0, 240, 10}},
    {TAB_VIDEO, {"video.hints", "Hints", 0, 0, 0}},
    {TAB_SOUND, {"audio.volume", "Volume", 0, 1, 0.05f}},
    {TAB_SOUND, {"audio.effects", "Effects", 0, 1, 0.05f}},
    {TAB_SOUND, {"audio.ambience", "Wind, water and wildlife", 0, 1, 0.05f}},
    {TAB_SOUND, {"audio.music", "Music", 0, 1, 0.05f}},
    {TAB_SOUND, {"audio.captions", "Captions", 0, 0, 0}},
    {TAB_CONTROLS, {"keys.mouse_sensitivity", "Mouse speed", 0.02f, 0.5f, 0.01f}},
    {TAB_CONTROLS, {"keys.stick_sensitivity", "Stick speed", 60, 500, 10}},
    {TAB_CONTROLS, {"keys.invert_look", "Inverted look", 0, 0, 0}},
    {TAB_CONTROLS, {"keys.toggle_run", "Toggle to run", 0, 0, 0}},
    {TAB_CONTROLS, {"keys.toggle_crouch", "Toggle to crouch", 0, 0, 0}},
    {TAB_CREATURES, {"world.peaceful", "Nothing attacks first", 0, 0, 0}},
};
// clang-format on

static void add_setting(Settings *settings, const char *section, const char *key, const char *label,
                        float high)
{
    Setting setting = {.high = high, .step = 0.5f};
    snprintf(setting.key, sizeof setting.key, "%s.%s", section, key);
    string_copy(setting.label, sizeof setting.label, label);
    setting.label[0] = (char)SDL_toupper(setting.label[0]);
    ARRAY_PUSH(*settings, setting);
}

static void add_ranges(const Config *config, uint32_t roles, const char *key, const char *verb,
                       Settings *settings)
{
    const float usual_most = 40;
    for (KindId id = 0; id < config->sections.count; id++) {
        if (!config_is_concrete(config, id, roles))
            continue;
        const Kind *kind = config_kind(config, id);
        char label[2 * NAME_SIZE];
        snprintf(label, sizeof label, "%s %s within", title_of(config_name(config, id)).text, verb);
        add_setting(settings, config_name(config, id), key, label,
                    kind->aggro_range + kind->alarm_range > usual_most ? 5 * usual_most
                                                                       : usual_most);
    }
}

static Settings settings_of(const Config *config, SettingsTab tab)
{
    Settings settings = {0};
    for (int i = 0; i < COUNT_OF(fixed); i++)
        if (fixed[i].tab == tab)
            ARRAY_PUSH(settings, fixed[i].setting);
    for (int action = 0; tab == TAB_CONTROLS && action < ACTION_COUNT; action++)
        add_setting(&settings, "keys", action_names[action], title_of(action_names[action]).text,
                    0);
    if (tab == TAB_CREATURES) {
        add_ranges(config, FOR_GOLEMS, "aggro_range", "chases", &settings);
        add_ranges(config, FOR_FIGHTERS & ~FOR_GOLEMS, "aggro_range", "chases", &settings);
        add_ranges(config, FOR_PREY, "alarm_range", "flees", &settings);
    }
    return settings;
}

static bool apply(Client *client, const char *name, const char *value)
{
    Report report = {0};
    const bool applied = game_set(client->game, name, value, &report);
    report_free(&report);
    return applied;
}

bool settings_keep(Client *client, const char *name)
{
    Console *console = client->console;
    Text written = {0};
    Key key;
    Error error;
    const bool kept = config_lookup_key(console->game->world->config, name, &key, &error) &&
                      layers_write_back(&console->game->layers, console->game->world->config, &key,
                                        &written, &error);
    if (!kept)
        client_announce(client, TONE_ERROR, "This holds for this run only: %s", error.message);
    else if (written.length > 0)
        config_watch_accept(client);
    text_free(&written);
    return kept;
}

static void change(Client *client, const char *name, const char *value)
{
    if (apply(client, name, value))
        settings_keep(client, name);
}

bool settings_slide(Client *client, Gui *gui, Box row, const Setting *setting)
{
    const Config *config = client->game->world->config;
    Key key;
    if (!config_lookup_key(config, setting->key, &key, &(Error){0}))
        return false;
    const float value =
        (float)field_number(key.field, &config_section(config, key.section)->values, 0);
    const float span = setting->high - setting->low;
    char shown[NAME_SIZE];
    float share = clamp((value - setting->low) / span, 0, 1);
    snprintf(shown, sizeof shown, "%g%s", (double)value, unit_suffix(key.field->range.unit));
    if (setting->high == 1)
        snprintf(shown, sizeof shown, "%.0f%%", (double)value * 100);
    const Slide slide = gui_slider(gui, row, setting->label,
                                   value == 0 && key.field->type == FIELD_INT ? "no cap" : shown,
                                   &share, setting->step / span);
    const float wanted =
        (float)(round(round((double)(setting->low + share * span) / setting->step) * setting->step *
                      1000) /
                1000);
    if (slide != SLIDE_NONE && wanted != value)
        apply(client, setting->key, number_text(wanted).text);
    return slide == SLIDE_DONE;
}

static void draw_choice(Client *client, Box row, const Setting *setting, const char *const *choices,
                        int chosen)
{
    int count = 1;
    while (choices[count])
        count++;
    const int step = gui_cycle(&client->menu.gui, row, setting->label, choices[chosen]);
    if (step != 0)
        change(client, setting->key, choices[(chosen + step + count) % count]);
}

static void draw_binding(Client *client, Box row, const Setting *setting, Action action)
{
    Menu *menu = &client->menu;
    const NameList *bound = &config_keys(client->game->world->config)->bound[action];
    const bool waiting = menu->capturing && menu->captured == action;
    Text keys = {0};
    for (int i = 0; i < bound->count && !waiting; i++) {
        text_separate(&keys, ",  ");
        text_add(&keys, button_label(button_named(bound->entries[i].name)));
    }
    if (keys.length == 0)
        text_add(&keys, waiting ? "press a key or a button, or Esc" : "no key");
    if (gui_choice(&menu->gui, row, setting->label, keys.bytes) && menu->gui.acted) {
        menu->capturing = true;
        menu->captured = action;
    }
    text_free(&keys);
}

// A change replaces the config, so nothing of it is held from one row to the next.
static void draw_setting(Client *client, Box row, const Setting *setting, vec2s help_at)
{
    static const char *const switches[] = {"off", "on", NULL};
    const Config *config = client->game->world->config;
    Key key;
    Error error;
    if (!config_lookup_key(config, setting->key, &key, &error))
        return;
    const Field *field = key.field;
    const float value =
        field->type == FIELD_LIST
            ? 0
            : (float)field_number(field, &config_section(config, key.section)->values, 0);
    if (field->type == FIELD_LIST)
        draw_binding(client, row, setting, (Action)name_index(action_names, field->name));
    else if (field->type == FIELD_BOOL || field->type == FIELD_CHOICE)
        draw_choice(client, row, setting, field->choices ? field->choices : switches, (int)value);
    else if (settings_slide(client, &client->menu.gui, row, setting))
        settings_keep(client, setting->key);
    if (gui_is_focused(&client->menu.gui))
        canvas_text(&client->canvas, (Pen){FACE_TEXT, rgba(FADED, 1), 0, false}, help_at.x,
                    help_at.y, field->help, -1);
}

static void restore_defaults(Client *client, const Settings *settings)
{
    Layer chosen = layer_new("", ORIGIN_OVERRIDES);
    Error error;
    ARRAY_EACH (const Setting, setting, *settings)
        layer_add(&chosen, 0, "", setting->key, "");
    if (layers_write_off(&client->game->layers, &chosen, &error))
        config_watch_accept(client);
    else
        client_announce(client, TONE_ERROR, "%s", error.message);
    layer_free(&chosen);
}

void settings_draw(Client *client, Box room)
{
    static const char *const tabs[TAB_COUNT] = {"Video", "Sound", "Controls", "Creatures"};
    Menu *menu = &client->menu;
    const float pitch = (room.width + 6) / TAB_COUNT;
    for (SettingsTab tab = 0; tab < TAB_COUNT; tab++)
        if (gui_tab(&menu->gui, (Box){room.x + pitch * (float)tab, room.y - 52, pitch - 6, 38},
                    tabs[tab], tab == menu->tab)) {
            menu->tab = tab;
            menu->first_row = 0;
        }
    Settings settings = settings_of(client->game->world->config, menu->tab);
    Box row;
    menus_scroll(client, room, settings.count);
    for (int i = 0; i < settings.count; i++)
        if (menus_row(client, room, i, &row))
            draw_setting(client, row, &settings.items[i],
                         (vec2s){{room.x, room.y + room.height + 8}});
    if (gui_wary_button(&menu->gui, (Box){room.x, room.y + room.height + 44, 220, 40},
                        "Restore this page"))
        restore_defaults(client, &settings);
    ARRAY_FREE(settings);
}

// The button takes the place of the action's first of the same sort, and leaves every other action.
static void rebind(Client *client, Action action, int key, bool gains)
{
    const NameList *bound = &config_keys(client->game->world->config)->bound[action];
    const bool on_pad = button_named(key_names[key]) >= FIRST_PAD_BUTTON;
    bool replaces = gains;
    Text value = {0};
    if (list_has(bound, key) == gains)
        return;
    for (int i = 0; i < bound->count; i++) {
        const bool replaced =
            replaces && ((button_named(bound->entries[i].name) >= FIRST_PAD_BUTTON) == on_pad ||
                         i == MAX_LIST - 1);
        replaces &= !replaced;
        if (bound->entries[i].choice != key)
            text_format(&value, "%s, ", replaced ? key_names[key] : bound->entries[i].name);
    }
    text_add(&value, replaces ? key_names[key] : "");
    char name[2 * NAME_SIZE];
    snprintf(name, sizeof name, "keys.%s", action_names[action]);
    change(client, name, value.length > 0 ? value.bytes : "none");
    if (!gains)
        client_announce(client, TONE_PLAIN, "%s is no longer for %s",
                        button_label(button_named(key_names[key])),
                        title_of(action_names[action]).text);
    text_free(&value);
}

void settings_capture(Client *client, Button button)
{
    const int key = button_key(button);
    client->menu.capturing = key < 0 && button != SDL_SCANCODE_ESCAPE;
    for (Action action = 0; key >= 0 && action < ACTION_COUNT; action++)
        rebind(client, action, key, action == client->menu.captured);
}
