#include "app/panels/build_panel.h"

#include "platform/buttons.h"

// To the first piece of the next category that has any, going round.
static void turn_category(BuildMenu *menu, const Config *config, int step)
{
    menu->place = 0;
    for (int tries = 0; tries < CATEGORY_COUNT; tries++) {
        menu->category = (Category)(((int)menu->category + step + CATEGORY_COUNT) % CATEGORY_COUNT);
        if (catalogue_count(config, menu->category) > 0)
            return;
    }
}

static void move_across(BuildMenu *menu, const Config *config, int step)
{
    const int count = max_int(catalogue_count(config, menu->category), 1);
    menu->place = (menu->place + step + count) % count;
}

// Past a category's first or last row is the one beside it in the list.
static void move_down(BuildMenu *menu, const Config *config, int step)
{
    const int last = catalogue_count(config, menu->category) - 1;
    const int row = menu->place / CARD_COLUMNS + step;
    if (row < 0 || row > last / CARD_COLUMNS)
        turn_category(menu, config, step);
    else
        menu->place = clamp_int(menu->place + step * CARD_COLUMNS, 0, last);
}

// An arrow, the D-pad, and whatever walks that way all count.
static bool points(const KeySettings *keys, Button button, Action way)
{
    static const Button arrows[][2] = {
        [ACTION_FORWARD] = {SDL_SCANCODE_UP, PAD_BUTTON(DPAD_UP)},
        [ACTION_BACK] = {SDL_SCANCODE_DOWN, PAD_BUTTON(DPAD_DOWN)},
        [ACTION_LEFT] = {SDL_SCANCODE_LEFT, PAD_BUTTON(DPAD_LEFT)},
        [ACTION_RIGHT] = {SDL_SCANCODE_RIGHT, PAD_BUTTON(DPAD_RIGHT)},
    };
    return button == arrows[way][0] || button == arrows[way][1] ||
           button_is_bound(keys, button, way);
}

static void move_by_key(BuildMenu *menu, const Config *config, Button button)
{
    const KeySettings *keys = config_keys(config);
    const int across = points(keys, button, ACTION_RIGHT) - points(keys, button, ACTION_LEFT);
    const int down = points(keys, button, ACTION_BACK) - points(keys, button, ACTION_FORWARD);
    const int turn = (button == SDL_SCANCODE_PAGEDOWN || button == PAD_BUTTON(RIGHTSHOULDER)) -
                     (button == SDL_SCANCODE_PAGEUP || button == PAD_BUTTON(LEFTSHOULDER));
    if (across != 0)
        move_across(menu, config, across);
    else if (down != 0)
        move_down(menu, config, down);
    else if (turn != 0)
        turn_category(menu, config, turn);
}

KindId build_panel_handle(BuildMenu *menu, const UiContext *ui, const InputEvent *event)
{
    const Config *config = ui->world->config;
    const Button button = event_keystroke(event);
    const bool clicks = event_press(event) == MOUSE_BUTTON(LEFT);
    bool chooses = false;
    *menu = build_menu_settled(config, *menu);
    if (clicks || event->type == INPUT_MOTION) {
        const MenuSpot spot = build_menu_spot(ui, *menu, event->point);
        if (clicks || spot.part == MENU_PART_CARD)
            *menu = spot.cursor;
        chooses = clicks && spot.part == MENU_PART_CARD;
    } else if (event->type == INPUT_WHEEL && event->wheel != 0) {
        move_down(menu, config, -sign_int(event->wheel));
    } else if (button != NO_BUTTON) {
        move_by_key(menu, config, button);
        chooses = button_confirms(button);
    }
    return chooses ? build_menu_piece(config, *menu) : NO_SECTION;
}
