#include "app/panels/settings_page.h"

#include <stdio.h>

#include "app/panels/layout.h"
#include "app/panels/setting.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/skin.h"

// clang-format off
static const struct {
    SettingsTab tab;
    Setting setting;
} fixed[] = {
    {TAB_VIDEO, {.key = "video.quality", .label = "Quality"}},
    {TAB_VIDEO, {.key = "video.view_distance", .label = "View distance",
                 .low = 40, .high = 400, .step = 10}},
    {TAB_VIDEO, {.key = "video.field_of_view", .label = "Field of view",
                 .low = 50, .high = 110, .step = 1}},
    {TAB_VIDEO, {.key = "video.view_bob", .label = "Bob, shake and sway",
                 .high = 2, .step = 0.1f, .in_percent = true}},
    {TAB_VIDEO, {.key = "video.interface_scale", .label = "HUD and console size",
                 .low = 0.5f, .high = 1.5f, .step = 0.05f, .in_percent = true}},
    {TAB_VIDEO, {.key = "video.full_screen", .label = "Full screen"}},
    {TAB_VIDEO, {.key = "video.vsync", .label = "VSync"}},
    {TAB_VIDEO, {.key = "video.max_fps", .label = "Frame rate limit", .high = 240, .step = 10}},
    {TAB_VIDEO, {.key = "video.hints", .label = "Hints"}},
    {TAB_SOUND, {.key = "audio.volume", .label = "Volume", .high = 1, .step = 0.05f,
                 .note = "Everything that you hear", .symbol = SYMBOL_HORN}},
    {TAB_SOUND, {.key = "audio.effects", .label = "Effects", .high = 1, .step = 0.05f,
                 .note = "Creatures, blows and steps", .symbol = SYMBOL_PAW}},
    {TAB_SOUND, {.key = "audio.ambience", .label = "Surroundings", .high = 1, .step = 0.05f,
                 .note = "Wind, water and wildlife", .symbol = SYMBOL_CLOUD}},
    {TAB_SOUND, {.key = "audio.music", .label = "Music", .high = 1, .step = 0.05f,
                 .note = "By day, by night and in battle", .symbol = SYMBOL_NOTES}},
    {TAB_SOUND, {.key = "audio.captions", .label = "Captions",
                 .note = "Sounds in words, and where they come from", .symbol = SYMBOL_BOOK}},
    {TAB_CONTROLS, {.key = "keys.mouse_sensitivity", .label = "Mouse speed",
                    .low = 0.02f, .high = 0.5f, .step = 0.01f}},
    {TAB_CONTROLS, {.key = "keys.stick_sensitivity", .label = "Stick speed",
                    .low = 60, .high = 500, .step = 10}},
    {TAB_CONTROLS, {.key = "keys.invert_look", .label = "Inverted look"}},
    {TAB_CONTROLS, {.key = "keys.toggle_run", .label = "Toggle to run"}},
    {TAB_CONTROLS, {.key = "keys.toggle_crouch", .label = "Toggle to crouch"}},
    {TAB_CREATURES, {.key = "world.peaceful", .label = "Nothing attacks first"}},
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

// Those with lairs are listed first, since theirs is the range that most people are looking for.
static void add_ranges(const Config *config, bool with_lairs, KeyId key, const char *verb,
                       Settings *settings)
{
    const float usual_most = 40;
    const Field *field = tunable_at(key);
    for (KindId id = 0; id < config->sections.count; id++) {
        const Kind *kind = config_kind(config, id);
        if (!config_is_concrete(config, id, FOR_CREATURES) || kind->island.has_lair != with_lairs ||
            !config_field(config, id, tunable_row(field)))
            continue;
        char label[2 * NAME_SIZE];
        snprintf(label, sizeof label, "%s %s within", title_of(config_name(config, id)).text, verb);
        add_setting(settings, config_name(config, id), field->name, label,
                    field_number(field, kind, 0) > usual_most ? 5 * usual_most : usual_most);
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
        add_ranges(config, true, KEY(senses.aggro_range), "chases", &settings);
        add_ranges(config, false, KEY(senses.aggro_range), "chases", &settings);
        add_ranges(config, true, KEY(senses.alarm_range), "flees", &settings);
        add_ranges(config, false, KEY(senses.alarm_range), "flees", &settings);
    }
    return settings;
}

Strings settings_page_keys(const Config *config, SettingsTab tab)
{
    Settings settings = settings_of(config, tab);
    const Strings keys = settings_keys(&settings);
    ARRAY_FREE(settings);
    return keys;
}

static void draw_choice(Gui *gui, Box row, const Setting *setting, const char *const *choices,
                        int chosen, Requests *requests)
{
    int count = 1;
    while (choices[count])
        count++;
    const int step = gui_cycle(gui, row, setting->label, heading_of(choices[chosen]).text);
    if (step != 0)
        requests_add_setting(requests, REQUEST_CHANGE_SETTING, setting->key,
                             choices[(chosen + step + count) % count]);
}

static void draw_binding(SettingsPage *page, Gui *gui, Box row, const char *label,
                         const Config *config, Action action)
{
    const ChoiceList *bound = &config_keys(config)->bound[action];
    const bool waiting = page->capturing && page->captured == action;
    Text keys = {0};
    for (int i = 0; i < bound->count && !waiting; i++) {
        text_separate(&keys, " ");
        text_add(&keys, cap_of(button_named(key_names[bound->choices[i]])).text);
    }
    if (keys.length == 0)
        text_add(&keys, waiting ? "Press a key or a button, or Esc" : "No key");
    if (gui_choice(gui, row, label, keys.bytes) && gui->acted) {
        page->capturing = true;
        page->captured = action;
    }
    text_free(&keys);
}

// Returns its help.
static const char *draw_setting(SettingsPage *page, Gui *gui, Box row, const Setting *setting,
                                const Config *config, Requests *requests)
{
    static const char *const switches[] = {"off", "on", NULL};
    Key key;
    if (!config_lookup_key(config, setting->key, &key, &(Error){0}))
        return "";
    const Field *field = key.field;
    if (field->type == FIELD_CHOICES) {
        const Action action = (Action)name_index(action_names, field->name);
        draw_binding(page, gui, row, setting->label, config, action);
    } else if (field->type == FIELD_BOOL || field->type == FIELD_CHOICE) {
        const int chosen =
            (int)field_number(field, &config_section(config, key.section)->values, 0);
        draw_choice(gui, row, setting, field->choices ? field->choices : switches, chosen,
                    requests);
    } else if (setting_slide(setting, gui, row, config, requests)) {
        requests_add_setting(requests, REQUEST_KEEP_SETTING, setting->key, "");
    }
    return field->help;
}

// Its widget is drawn without a label, which goes above the note.
static void draw_tall_setting(SettingsPage *page, Gui *gui, Box row, const Setting *setting,
                              const Config *config, Requests *requests)
{
    Canvas *canvas = gui->canvas;
    const float middle = box_middle(row).z;
    Setting bare = *setting;
    bare.label[0] = '\0';
    draw_setting(page, gui, row, &bare, config, requests);
    canvas_symbol(canvas, setting->symbol, (Vec2){row.x + 38, middle}, 32,
                  themed(canvas, gui_is_focused(gui) ? HUE_ACCENT : HUE_FADED, 1));
    canvas_text(canvas, (Pen){.face = FACE_HEADING, .colour = themed(canvas, HUE_TEXT, 1)},
                row.x + 74, middle - 25, setting->label, -1);
    canvas_text(canvas, (Pen){.face = FACE_SMALL, .colour = themed(canvas, HUE_FADED, 1)},
                row.x + 74, middle + 3, setting->note, -1);
}

static void draw_tabs(SettingsPage *page, Gui *gui, Box room)
{
    static const char *const names[TAB_COUNT] = {"Video", "Sound", "Controls", "Creatures"};
    const float pitch = (room.width + 6) / TAB_COUNT;
    for (SettingsTab tab = 0; tab < TAB_COUNT; tab++) {
        const Box box = {room.x + pitch * (float)tab, room.y - 62, pitch - 6, 40};
        if (gui_tab(gui, box, names[tab], tab == page->tab)) {
            page->tab = tab;
            page->first_row = 0;
        }
    }
}

void settings_page_draw(SettingsPage *page, Gui *gui, Box room, const Game *game,
                        Requests *requests)
{
    const Config *config = game->world->config;
    const float bottom = room.y + room.height;
    draw_tabs(page, gui, room);
    const bool is_hosts = game->seat == SEAT_GUEST && page->tab == TAB_CREATURES;
    Gui inert = {.canvas = gui->canvas, .focus = -1};
    Gui *rows = is_hosts ? &inert : gui;
    layout_begin_sheet(gui->canvas, room);
    Settings settings = settings_of(config, page->tab);
    layout_scroll(gui, room, settings.count, &page->first_row);
    for (int i = 0; i < settings.count; i++) {
        const float pitch = (room.height + 26) / (float)settings.count;
        Box row = {room.x, room.y + 2 + pitch * (float)i, room.width, pitch - 6};
        if (settings.items[i].note) {
            draw_tall_setting(page, gui, row, &settings.items[i], config, requests);
            continue;
        }
        if (!layout_row(room, i - page->first_row, &row))
            continue;
        const char *help = draw_setting(page, rows, row, &settings.items[i], config, requests);
        if (gui_is_focused(rows))
            canvas_text(gui->canvas,
                        (Pen){.face = FACE_SMALL, .colour = themed(gui->canvas, HUE_FADED, 1)},
                        room.x + 12, bottom + 3, help,
                        canvas_fit(gui->canvas, FACE_SMALL, help, room.width));
    }
    ARRAY_FREE(settings);
    skin_end_sheet(gui->canvas);
    if (is_hosts)
        skin_write(
            gui->canvas,
            (Pen){.face = FACE_BOLD, .colour = themed(gui->canvas, HUE_ACCENT, 1), .shadow = true},
            (Box){room.x, bottom + 44, room.width, 40},
            "These are the host's settings, which an op can change in the lab");
    else if (gui_wary_button(gui, (Box){room.x, bottom + 44, 220, 40}, "Restore this page"))
        ARRAY_PUSH(*requests, (Request){.type = REQUEST_RESTORE_TAB, .tab = page->tab});
}

void settings_page_capture(SettingsPage *page, Button button, Requests *requests)
{
    const int key = button_key(button);
    page->capturing = key < 0 && button != SDL_SCANCODE_ESCAPE;
    if (key >= 0)
        ARRAY_PUSH(*requests, (Request){.type = REQUEST_BIND,
                                        .binding = {.action = page->captured, .key = key}});
}
