#include "app/panels/menu.h"

#include <stdio.h>

#include "app/panels/layout.h"
#include "app/panels/net_dialogs.h"
#include "ui/hud/controls.h"
#include "ui/widgets/logo.h"
#include "ui/widgets/skin.h"

#define BUTTON_WIDTH 260.0f
#define PAUSE_WIDTH 330.0f
#define NARROW_BUTTON_WIDTH 88.0f
#define GAP 8.0f

Menu menu_new(const Console *console, const Launch *launch)
{
    const Game *game = console->game;
    return (Menu){.console = console,
                  .game = game,
                  .config_file = launch->user_file,
                  .new_world = new_world_page_like(game->world),
                  .host = host_page_new(launch->options),
                  .join = join_page_new(launch->options)};
}

void menu_free(Menu *menu)
{
    new_world_page_free(&menu->new_world);
    worlds_page_free(&menu->worlds);
    mods_page_free(&menu->mods);
    host_page_free(&menu->host);
    join_page_free(&menu->join);
    showcase_cards_free(&menu->showcases);
}

void menu_open(Menu *menu, MenuPage home)
{
    menu->home = home;
    menu_turn_to(menu, home);
}

void menu_turn_to(Menu *menu, MenuPage page)
{
    menu->page = page;
    menu->gui =
        (Gui){.canvas = menu->gui.canvas, .pointer = menu->gui.pointer, .acted = menu->gui.acted};
    menu->settings = (SettingsPage){.tab = menu->settings.tab};
    new_world_page_clear(&menu->new_world);
    menu->join.failure.message[0] = '\0';
    menu->worlds.first_row = 0;
    worlds_page_refresh(&menu->worlds, &menu->game->saves);
    if (page == MENU_TITLE)
        showcase_cards_refresh(&menu->showcases, menu->game);
    if (page == MENU_HOST)
        host_page_open(&menu->host, menu->console);
    if (page == MENU_JOIN)
        join_page_open(&menu->join, &menu->gui, menu->game->saves.user_folder);
}

void menu_tell_of_joining(Menu *menu, Joining joining, const Error *error)
{
    if (joining == JOIN_MET_NEW_KEY)
        menu_turn_to(menu, MENU_NEW_KEY_DIALOG);
    else if (menu->page != MENU_JOIN && menu->page != MENU_LOST_DIALOG)
        menu_turn_to(menu, MENU_JOIN);
    menu->join.failure = joining == JOIN_CANCELLED ? (Error){0} : *error;
}

static void go_back(Menu *menu)
{
    menu_turn_to(menu, menu->page == MENU_NEW_KEY_DIALOG ? MENU_JOIN : menu->home);
}

void menu_handle(Menu *menu, const InputEvent *event, Requests *requests)
{
    const Button button = event_press(event);
    if (menu->settings.capturing && button != NO_BUTTON)
        settings_page_capture(&menu->settings, button, requests);
    else if (button_cancels(button) && menu->page != menu->home)
        go_back(menu);
    else if (button_cancels(button) && menu->page == MENU_PAUSE)
        requests_add(requests, REQUEST_RESUME);
    else if (!menu->settings.capturing || event->type != INPUT_REPEAT)
        gui_handle(&menu->gui, event);
}

static void draw_logo(Canvas *canvas, float left)
{
    const Colour dusk = colour_scale(themed(canvas, HUE_NIGHT, 0.55f), 0.4f);
    const Pen small = {.face = FACE_SMALL, .colour = themed(canvas, HUE_FADED, 1)};
    canvas_fade(canvas, (Box){0, 0, left + 560, canvas->height}, dusk,
                (Colour){dusk.red, dusk.green, dusk.blue, 0});
    const Box logo = logo_draw(canvas, left, canvas->height * 0.15f, 0);
    const Vec2 under = {box_middle(logo).x, logo.y + logo.height + 30};
    skin_band(canvas, (Box){logo.x, under.z - 12, logo.width, 56}, themed(canvas, HUE_SHADE, 0.5f),
              (Colour){0});
    skin_rule(canvas, under, logo.width, 7, themed(canvas, HUE_RUNE, 1));
    canvas_text(canvas,
                (Pen){.face = FACE_HEADING,
                      .colour = themed(canvas, HUE_TEXT, 1),
                      .align = 0.5f,
                      .shadow = true},
                under.x, under.z + 14, "Outlast the night. Light the beacon.", -1);
    canvas_label(canvas, small, left + 12, canvas->height - 42, "Version " GOLEMWOOD_VERSION);
}

static void draw_title(Menu *menu, const UiContext *ui, Requests *requests)
{
    Gui *gui = &menu->gui;
    Canvas *canvas = ui->canvas;
    const float left = max_float(canvas->width * 0.07f, 40);
    const bool has_worlds = menu->worlds.paths.count > 0;
    Box box = {left + 4, canvas->height * 0.44f, BUTTON_WIDTH, BUTTON_HEIGHT};
    draw_logo(canvas, left);
    if (has_worlds && layout_stacked_button(gui, &box, "Continue"))
        requests_add_path(requests, REQUEST_OPEN_WORLD, worlds_page_last_played(&menu->worlds));
    if (layout_stacked_button(gui, &box, "New world"))
        menu_turn_to(menu, MENU_NEW_WORLD);
    if (has_worlds && layout_stacked_button(gui, &box, "Worlds"))
        menu_turn_to(menu, MENU_WORLDS);
    if (layout_stacked_button(gui, &box, "Join"))
        menu_turn_to(menu, MENU_JOIN);
    if (layout_stacked_button(gui, &box, "Settings"))
        menu_turn_to(menu, MENU_SETTINGS);
    if (layout_stacked_button(gui, &box, "Mods"))
        menu_turn_to(menu, MENU_MODS);
    if (layout_stacked_button(gui, &box, "Quit"))
        requests_add(requests, REQUEST_QUIT);
    if (menu->showcases.stamp != menu->game->layers.stamp)
        showcase_cards_refresh(&menu->showcases, menu->game);
    showcase_cards_draw(&menu->showcases, gui, ui, box.x + box.width + 24, requests);
}

static void draw_pause_heading(const Menu *menu, Canvas *canvas, Box panel)
{
    const bool is_shared = net_is_shared(&menu->console->net);
    const float x = box_middle(panel).x;
    skin_plaque(canvas, FACE_TITLE, (Vec2){x, panel.y + (is_shared ? 0.0f : 8.0f)},
                is_shared ? "Together" : "Paused");
    if (is_shared)
        canvas_text(canvas,
                    (Pen){.face = FACE_SMALL,
                          .colour = themed(canvas, HUE_ACCENT, 1),
                          .align = 0.5f,
                          .shadow = true},
                    x, panel.y + 33,
                    menu->game->paused ? "Time is paused for everyone"
                                       : "The world goes on while this is open",
                    -1);
}

// The ways out, and then those pages that are of use in this world.
static void draw_pause_buttons(Menu *menu, Box box, Requests *requests)
{
    Gui *gui = &menu->gui;
    const Game *game = menu->game;
    const bool is_guest = game->seat == SEAT_GUEST;
    const bool saves = !game->borrowed && !game->layers.in_scene && !is_guest;
    const bool has_host_page = saves || menu->console->net.host;
    const char *leave = is_guest                ? "Leave"
                        : saves                 ? "Save and go to the title"
                        : game->layers.in_scene ? "Go to the title"
                                                : "Leave the recording";
    if (layout_stacked_button(gui, &box, "Resume"))
        requests_add(requests, REQUEST_RESUME);
    if (layout_stacked_button(gui, &box, "Settings"))
        menu_turn_to(menu, MENU_SETTINGS);
    if (layout_stacked_button(gui, &box, leave))
        requests_add(requests, REQUEST_TITLE);
    if (layout_stacked_button(gui, &box,
                              is_guest ? "Leave and quit"
                              : saves  ? "Save and quit"
                                       : "Quit"))
        requests_add(requests, REQUEST_QUIT);
    const int pages = 1 + !is_guest + has_host_page;
    const float side_width = pages == 3 ? NARROW_BUTTON_WIDTH : (box.width - GAP) / 2;
    box.height -= pages == 3 ? 2.0f : 0; // so that all have the smaller letters
    box.width -= (side_width + GAP) * (float)(pages - 1);
    if (gui_button(gui, box, "Photo mode"))
        requests_add(requests, REQUEST_PHOTO_MODE);
    box = (Box){box.x + box.width + GAP, box.y, side_width, box.height};
    if (!is_guest && gui_button(gui, box, "Mods"))
        menu_turn_to(menu, MENU_MODS);
    box.x += side_width + GAP;
    if (has_host_page && gui_button(gui, box, "Host"))
        menu_turn_to(menu, MENU_HOST);
}

// A click on nothing resumes, as does the click that brings the window back.
static void draw_pause(Menu *menu, const UiContext *ui, Requests *requests)
{
    Canvas *canvas = ui->canvas;
    const Box box = {(canvas->width - PAUSE_WIDTH) / 2, canvas->height / 2 - 220, PAUSE_WIDTH,
                     BUTTON_HEIGHT};
    const Box panel = {box.x - 30, box.y - 56, box.width + 60, 338};
    skin_panel(canvas, panel);
    draw_pause_heading(menu, canvas, panel);
    draw_pause_buttons(menu, box, requests);
    if (menu->gui.pressed && !menu->gui.acted)
        requests_add(requests, REQUEST_RESUME);
    controls_draw(ui, panel.y + panel.height + 16, menu->config_file,
                  net_is_shared(&menu->console->net));
}

static int rows_of_page(const Menu *menu)
{
    switch (menu->page) {
    case MENU_WORLDS:
        return worlds_page_rows(&menu->worlds);
    case MENU_MODS:
        return MODS_PAGE_ROWS;
    case MENU_HOST:
        return host_page_rows(&menu->console->net);
    case MENU_JOIN:
        return JOIN_PAGE_ROWS;
    default:
        return NEW_WORLD_ROWS;
    }
}

static void draw_page(Menu *menu, const UiContext *ui, Requests *requests)
{
    static const char *const titles[] = {
        [MENU_NEW_WORLD] = "New world", [MENU_WORLDS] = "Worlds", [MENU_MODS] = "Mods",
        [MENU_SETTINGS] = "Settings",   [MENU_HOST] = "Host",     [MENU_JOIN] = "Join"};
    Gui *gui = &menu->gui;
    Canvas *canvas = ui->canvas;
    const char *title = titles[menu->page];
    const Box room = menu->page == MENU_SETTINGS
                         ? layout_page(canvas, title)
                         : layout_short_page(canvas, title, rows_of_page(menu));
    if (menu->page == MENU_NEW_WORLD)
        new_world_page_draw(&menu->new_world, gui, room, requests);
    else if (menu->page == MENU_WORLDS)
        worlds_page_draw(&menu->worlds, gui, room, &menu->game->saves, requests);
    else if (menu->page == MENU_MODS)
        mods_page_draw(&menu->mods, gui, room, menu->console, requests);
    else if (menu->page == MENU_HOST)
        host_page_draw(&menu->host, gui, room, menu->console, requests);
    else if (menu->page == MENU_JOIN)
        join_page_draw(&menu->join, gui, room, requests);
    else
        settings_page_draw(&menu->settings, gui, room, menu->game, requests);
    const Box back = {room.x + room.width - 140, room.y + room.height + 44, 140, 40};
    char label[NAME_SIZE];
    snprintf(label, sizeof label, "%s Back", ui_cap(ui, SDL_SCANCODE_ESCAPE, PAD_BUTTON(B)).text);
    if (gui_button(gui, back, label))
        go_back(menu);
}

static void draw_dialog(Menu *menu, Requests *requests)
{
    const Net *net = &menu->console->net;
    Gui *gui = &menu->gui;
    bool wants_join_page = false;
    if (menu->page == MENU_SAVE_DIALOG)
        save_dialog_draw(&menu->save_dialog, gui, requests);
    else if (menu->page == MENU_GUESTS_DIALOG)
        guests_dialog_draw(&menu->held_back, net, gui, requests);
    else if (menu->page == MENU_NEW_KEY_DIALOG)
        wants_join_page = new_key_dialog_draw(&menu->join, gui, requests);
    else if (net_is_lost(net))
        wants_join_page = lost_dialog_draw(&menu->join, net, gui, requests);
    if (wants_join_page)
        menu_turn_to(menu, MENU_JOIN);
}

bool menu_draw(Menu *menu, const UiContext *ui, Requests *requests)
{
    Canvas *canvas = ui->canvas;
    const MenuPage drawn = menu->page;
    gui_begin(&menu->gui, canvas);
    if (menu->page == MENU_TITLE)
        draw_title(menu, ui, requests);
    else if (menu->page == MENU_PAUSE)
        draw_pause(menu, ui, requests);
    else if (menu->page >= MENU_SAVE_DIALOG)
        draw_dialog(menu, requests);
    else
        draw_page(menu, ui, requests);
    if (menu->page == drawn) // or it would take the focus from where the next page has put it
        gui_end(&menu->gui);
    return menu->gui.acted;
}
