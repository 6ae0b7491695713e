#include "app/panels/menus.h"

#include <time.h>

#include "app/panels/settings.h"
#include "app/panels/worlds.h"
#include "app/window/input.h"
#include "ui/controls.h"

#define PANEL_WIDTH 720.0f
#define PANEL_HEIGHT 650.0f
#define ROW_PITCH (ROW_HEIGHT + 4)
#define BUTTON_HEIGHT 44.0f

void menus_free(Menu *menu)
{
    line_edit_free(&menu->name);
    line_edit_free(&menu->seed);
    strings_free(&menu->worlds);
}

void menus_turn_to(Client *client, MenuPage page)
{
    Menu *menu = &client->menu;
    menu->page = page;
    menu->first_row = 0;
    menu->capturing = false;
    line_edit_erase_to(&menu->name, 0);
    line_edit_erase_to(&menu->seed, 0);
    menu->gui =
        (Gui){.canvas = menu->gui.canvas, .pointer = menu->gui.pointer, .acted = menu->gui.acted};
    strings_free(&menu->worlds);
    menu->worlds = worlds_list(client);
}

void menus_handle(Client *client, const SDL_Event *event)
{
    Menu *menu = &client->menu;
    const Button button = event->type == SDL_KEYDOWN || event->type == SDL_MOUSEBUTTONDOWN
                              ? button_of_event(event)
                              : NO_BUTTON;
    const bool goes_back =
        button == SDL_SCANCODE_ESCAPE || button == FIRST_PAD_BUTTON + SDL_CONTROLLER_BUTTON_B;
    if (menu->capturing && button != NO_BUTTON)
        settings_capture(client, button);
    else if (goes_back && menu->page != MENU_MAIN)
        menus_turn_to(client, MENU_MAIN);
    else if (goes_back && !client->at_title && !event->key.repeat)
        input_resume(client);
    else
        input_pass_to_gui(client, &menu->gui, event);
}

// Returns the room for its rows.
static Box draw_panel(Client *client, const char *title)
{
    Canvas *canvas = &client->canvas;
    const Box panel = {(canvas->width - PANEL_WIDTH) / 2, (canvas->height - PANEL_HEIGHT) / 2,
                       PANEL_WIDTH, PANEL_HEIGHT};
    canvas_box(canvas, panel, rgba(INK, 0.95f));
    canvas_text(canvas, (Pen){FACE_TITLE, rgba(PAPER, 1), 0, false}, panel.x + 24, panel.y + 14,
                title, -1);
    return (Box){panel.x + 24, panel.y + 130, panel.width - 48, MENU_ROWS * ROW_PITCH};
}

void menus_scroll(Client *client, Box room, int count)
{
    Menu *menu = &client->menu;
    gui_scrollbar(&menu->gui, (Box){room.x + room.width + 6, room.y, 8, room.height}, count,
                  MENU_ROWS, &menu->first_row);
}

bool menus_row(const Client *client, Box room, int index, Box *row)
{
    index -= client->menu.first_row;
    *row = (Box){room.x, room.y + ROW_PITCH * (float)index, room.width, ROW_HEIGHT};
    return index >= 0 && index < MENU_ROWS;
}

// Returns true if it is clicked, and moves the box down for the next.
static bool stacked_button(Client *client, Box *box, const char *label)
{
    const bool clicked = gui_button(&client->menu.gui, *box, label);
    box->y += box->height + 8;
    return clicked;
}

static void draw_title(Client *client)
{
    Canvas *canvas = &client->canvas;
    Menu *menu = &client->menu;
    const float left = max_float(canvas->width * 0.07f, 40);
    Box box = {left + 4, canvas->height * 0.44f, 260, BUTTON_HEIGHT};
    canvas_fade(canvas, (Box){0, 0, left + 640, canvas->height}, rgba(INK, 0.72f), rgba(INK, 0));
    canvas_text(canvas, (Pen){FACE_LOGO, rgba(PAPER, 1), 0, true}, left, canvas->height * 0.17f,
                "Golemwood", -1);
    canvas_text(canvas, (Pen){FACE_BOLD, rgba(GOLD, 1), 0, true}, left + 6,
                canvas->height * 0.17f + 96, "Outlast the night. Light the beacon.", -1);
    canvas_text(canvas, (Pen){FACE_TEXT, rgba(FADED, 1), 0, true}, left + 4, canvas->height - 40,
                "version " GOLEMWOOD_VERSION, -1);
    if (menu->worlds.count > 0 && stacked_button(client, &box, "Continue")) {
        menu->errand = ERRAND_OPEN;
        menu->chosen_world = worlds_last_played(&menu->worlds);
    }
    if (stacked_button(client, &box, "New world"))
        menus_turn_to(client, MENU_NEW_WORLD);
    if (menu->worlds.count > 0 && stacked_button(client, &box, "Worlds"))
        menus_turn_to(client, MENU_WORLDS);
    if (stacked_button(client, &box, "Settings"))
        menus_turn_to(client, MENU_SETTINGS);
    client->console->quitting |= stacked_button(client, &box, "Quit");
}

// A click on nothing resumes, as does the click that brings the window back.
static void draw_pause(Client *client)
{
    Canvas *canvas = &client->canvas;
    Menu *menu = &client->menu;
    const float x = canvas->width / 2;
    const bool pressed = menu->gui.pressed;
    const bool saves = !client->game->borrowed;
    Box box = {x - 130, canvas->height / 2 - 220, 260, BUTTON_HEIGHT};
    canvas_box(canvas, (Box){0, 0, canvas->width, canvas->height}, rgba(INK, 0.72f));
    canvas_text(canvas, (Pen){FACE_TITLE, rgba(PAPER, 1), 0.5f, false}, x, box.y - 70, "Paused",
                -1);
    if (stacked_button(client, &box, "Resume"))
        menu->errand = ERRAND_RESUME;
    if (stacked_button(client, &box, "Settings"))
        menus_turn_to(client, MENU_SETTINGS);
    if (stacked_button(client, &box, saves ? "Save and go to the title" : "Leave the recording"))
        menu->errand = ERRAND_LEAVE;
    client->console->quitting |= stacked_button(client, &box, saves ? "Save and quit" : "Quit");
    if (pressed && !menu->gui.acted)
        menu->errand = ERRAND_RESUME;
    const float bottom =
        controls_draw(canvas, config_keys(client->game->world->config), box.y + 22);
    canvas_text(canvas, (Pen){FACE_TEXT, rgba(FADED, 1), 0.5f, false}, x, bottom + 22,
                "Every setting is also in this file. Save it, and the game follows:", -1);
    canvas_text(canvas, (Pen){FACE_MONO, rgba(PAPER, 1), 0.5f, false}, x, bottom + 46,
                client->launch->user_file, -1);
}

static void draw_new_world(Client *client, Box room)
{
    enum { WAYS = DIFFICULTY_COUNT + 1 };
    static const char *const ways[WAYS][2] = {
        {"Survival, easy",
         "Blows hurt less, hunger and thirst come slowly, and the last night is short of cinders."},
        {"Survival", "Gather, craft and build; take three hearts, and light the beacon."},
        {"Survival, hard",
         "Blows hurt more, hunger and thirst come fast, and the last night is crowded."},
        {"Creative", "Fly, build with every item, and spawn any creature. Nothing can hurt you."},
    };
    Menu *menu = &client->menu;
    Box row = {room.x, room.y - 30, room.width, BUTTON_HEIGHT};
    const bool entered = menu->gui.activated;
    gui_field(&menu->gui, row, "Name", &menu->name, "island");
    row.y += BUTTON_HEIGHT + 8;
    gui_field(&menu->gui, row, "Seed", &menu->seed, "any number or words, or leave it to chance");
    row.y += BUTTON_HEIGHT + 8;
    menu->way_to_play = (menu->way_to_play + WAYS +
                         gui_cycle(&menu->gui, row, "Mode", ways[menu->way_to_play][0])) %
                        WAYS;
    canvas_text(&client->canvas, (Pen){FACE_TEXT, rgba(FADED, 1), 0, false}, row.x + 12,
                row.y + BUTTON_HEIGHT + 10, ways[menu->way_to_play][1], -1);
    if (gui_button(&menu->gui, (Box){row.x, row.y + 110, row.width, BUTTON_HEIGHT + 8}, "Begin") ||
        (entered && menu->gui.editing))
        menu->errand = ERRAND_CREATE;
}

static void print_age(double seconds, Text *text)
{
    static const struct {
        int seconds;
        const char *name;
    } units[] = {{86400, "day"}, {3600, "hour"}, {60, "minute"}};
    for (int i = 0; i < COUNT_OF(units); i++) {
        const int count = (int)fmin(seconds / units[i].seconds, 1e6);
        if (count > 0) {
            text_format(text, "%d %s%s ago", count, units[i].name, count > 1 ? "s" : "");
            return;
        }
    }
    text_add(text, "just now");
}

static void draw_worlds(Client *client, Box room)
{
    Menu *menu = &client->menu;
    Box row;
    canvas_text(&client->canvas, (Pen){FACE_TEXT, rgba(FADED, 1), 0, false}, room.x, room.y - 40,
                client->game->saves.path, -1);
    menus_scroll(client, room, menu->worlds.count);
    for (int i = 0; i < menu->worlds.count; i++) {
        if (!menus_row(client, room, i, &row))
            continue;
        Text title = worlds_title(client, menu->worlds.items[i]);
        Text age = {0};
        print_age((double)time(NULL) - file_written_at(menu->worlds.items[i]), &age);
        const Box bin = {row.x + row.width - 96, row.y, 96, row.height};
        row.width -= bin.width + 4;
        const bool opens = gui_choice(&menu->gui, row, title.bytes, age.bytes) && menu->gui.acted;
        if (gui_wary_button(&menu->gui, bin, "Delete") || opens) {
            menu->errand = opens ? ERRAND_OPEN : ERRAND_DELETE;
            menu->chosen_world = i;
        }
        text_free(&title);
        text_free(&age);
    }
}

void menus_draw(Client *client)
{
    static const struct {
        const char *title;
        void (*draw)(Client *client, Box room);
    } pages[] = {[MENU_NEW_WORLD] = {"New world", draw_new_world},
                 [MENU_WORLDS] = {"Worlds", draw_worlds},
                 [MENU_SETTINGS] = {"Settings", settings_draw}};
    Menu *menu = &client->menu;
    const MenuPage page = menu->page;
    gui_begin(&menu->gui, &client->canvas);
    if (!pages[page].draw) {
        (client->at_title ? draw_title : draw_pause)(client);
    } else {
        const Box room = draw_panel(client, pages[page].title);
        pages[page].draw(client, room);
        if (gui_button(&menu->gui,
                       (Box){room.x + room.width - 140, room.y + room.height + 44, 140, 40},
                       "Back"))
            menus_turn_to(client, MENU_MAIN);
    }
    if (menu->gui.acted)
        soundscape_click(&client->sound, client->game->world->config);
    gui_end(&menu->gui);
}

void menus_run_errand(Client *client)
{
    Menu *menu = &client->menu;
    const Errand errand = menu->errand;
    menu->errand = ERRAND_NONE;
    if (errand == ERRAND_LEAVE)
        worlds_leave(client);
    else if (errand == ERRAND_DELETE)
        worlds_delete(client, menu->worlds.items[menu->chosen_world]);
    else if (errand == ERRAND_RESUME ||
             (errand == ERRAND_OPEN &&
              worlds_open(client, menu->worlds.items[menu->chosen_world])) ||
             (errand == ERRAND_CREATE &&
              worlds_create(client, text_string(&menu->name.text), text_string(&menu->seed.text),
                            menu->way_to_play)))
        input_resume(client);
}
