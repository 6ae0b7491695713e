#include "app/panels/pack_panel.h"

#include <string.h>

#include "sim/read_player.h"
#include "ui/screens/book_view.h"
#include "ui/widgets/typing.h"
#include "ui/words/quantities.h"
#include "ui/words/titles.h"

static Order order_for_entry(const Config *config, Page page, KindId id, bool many)
{
    if (page == PAGE_RECIPES)
        return (Order){
            .type = ORDER_CRAFT,
            .item = {.kind = id,
                     .count = many && config_kind(config, id)->role != ROLE_CREATURE ? 5 : 1}};
    if (page == PAGE_ITEMS)
        return (Order){
            .type = ORDER_GIVE,
            .item = {.kind = id,
                     .count = many ? max_int(config_kind(config, id)->item.stack, 1) : 1}};
    return (Order){.type = ORDER_SPAWN,
                   .spawn = {.kind = id,
                             .count = many ? 10 : 1,
                             .place = SPAWN_AHEAD,
                             .distance = many ? 12 : 6,
                             .has_spread = many,
                             .spread = 6}};
}

// What the pack lacks for one go of a recipe.
static Goods missing_for(const World *world, Entity who, KindId item)
{
    const NameList *recipe = &config_kind(world->config, item)->item.recipe;
    Goods missing = {0};
    for (int i = 0; i < recipe->count && !is_creative(world); i++) {
        const KindId part = config_find(world->config, recipe->entries[i].name);
        const int has = inventory_count(GET(world, Inventory, who), part);
        if (has < recipe->entries[i].amount)
            goods_add(&missing, part, recipe->entries[i].amount - has);
    }
    return missing;
}

// Of several to be crafted, it makes as many as it can.
static void choose_entry(PackPanel *pack, Game *game, KindId id, bool many, Text *remark)
{
    const World *world = game->world;
    Order order =
        order_for_entry(world->config, recipe_book_page(&pack->screen.book, world), id, many);
    const Goods missing = missing_for(world, game_player(game), id);
    if (order.type == ORDER_CRAFT && missing.counts[0] > 0) {
        quantities_print_missing(world->config, &missing, remark);
        return;
    }
    Error error;
    while (!game_act(game, order, &error)) {
        if (order.type != ORDER_CRAFT || order.item.count == 1) {
            sentence_add(remark, error.message);
            return;
        }
        order.item.count--;
    }
    pack->is_done =
        order.type == ORDER_CRAFT && config_kind(world->config, id)->role == ROLE_CREATURE;
    if (order.type == ORDER_SPAWN) {
        text_add(remark, "Spawned ahead of you: ");
        quantity_print_stack(world->config, id, order.spawn.count, remark);
    }
}

static void handle_slot(Game *game, int slot, Handling handling)
{
    game_act(game, (Order){.type = ORDER_HANDLE, .handle = {.slot = slot, .handling = handling}},
             &(Error){0});
}

static bool has_lifted(const Game *game)
{
    return GET(game->world, Inventory, game_player(game))->counts[SLOT_LIFTED] > 0;
}

// To the top of another list.
static void turn_to(PackScreen *screen, Page page, Chapter chapter)
{
    screen->book.page = page;
    screen->book.chapter = chapter;
    screen->book.search[0] = '\0';
    screen->first_row = screen->last_pointed = 0;
    screen->is_held_still = false;
}

// Text input is switched on now, or what is typed in the rest of this frame would be lost.
static void begin_search(PackScreen *screen)
{
    screen->is_searching = true;
    SDL_StartTextInput();
}

static void edit_search(PackScreen *screen, const InputEvent *event)
{
    const Button button = event_keystroke(event);
    char *search = screen->book.search;
    LineEdit edit = {0};
    line_edit_insert(&edit, search);
    typing_handle(&edit, event,
                  (TypingRules){.most = sizeof screen->book.search - 1, .only_at_end = true});
    if (button_cancels(button))
        line_edit_erase_to(&edit, 0);
    if (strcmp(search, text_string(&edit.text)) != 0) {
        turn_to(screen, screen->book.page, screen->book.chapter);
        string_copy(search, sizeof screen->book.search, text_string(&edit.text));
    }
    line_edit_free(&edit);
    screen->is_searching =
        !button_confirms(button) && !button_cancels(button) && button != SDL_SCANCODE_TAB;
}

static void click_on(PackPanel *pack, Game *game, Spot spot, Handling handling, Text *remark)
{
    if (spot.type == SPOT_SLOT)
        handle_slot(game, spot.index, handling);
    else if (spot.type == SPOT_OUTSIDE)
        handle_slot(game, SLOT_LIFTED, HANDLING_DROP);
    else if (spot.type == SPOT_PAGE)
        turn_to(&pack->screen, (Page)spot.index, CHAPTER_ALL);
    else if (spot.type == SPOT_CHAPTER)
        turn_to(&pack->screen, pack->screen.book.page, (Chapter)spot.index);
    else if (spot.type == SPOT_SEARCH)
        begin_search(&pack->screen);
    else if (spot.type == SPOT_ENTRY)
        choose_entry(pack, game, spot.index, handling == HANDLING_SHIFT, remark);
}

// A drag is a click that lifts, and a release somewhere else that counts as a second click.
static void press_mouse(PackPanel *pack, Game *game, Spot spot, const InputEvent *event,
                        Text *remark)
{
    const bool right = event->button == MOUSE_BUTTON(RIGHT);
    const Handling unshifted = right ? HANDLING_SPLIT : HANDLING_CLICK;
    const bool was_lifted = has_lifted(game);
    click_on(pack, game, spot, event->modifiers & KMOD_SHIFT ? HANDLING_SHIFT : unshifted, remark);
    pack->dragging = spot.type == SPOT_SLOT && !was_lifted && has_lifted(game);
    pack->dragged_from = spot.index;
}

static void release_mouse(PackPanel *pack, Game *game, Spot spot, const InputEvent *event,
                          Text *remark)
{
    const bool moved =
        spot.type == SPOT_OUTSIDE || (spot.type == SPOT_SLOT && spot.index != pack->dragged_from);
    pack->dragging = false;
    if (!moved || !has_lifted(game))
        return;
    click_on(pack, game, spot, event->modifiers & KMOD_SHIFT ? HANDLING_SHIFT : HANDLING_CLICK,
             remark);
    const bool has_displaced = has_lifted(game) && event->button == MOUSE_BUTTON(LEFT);
    if (has_displaced)
        handle_slot(game, pack->dragged_from, HANDLING_CLICK);
}

// A quick slot's key exchanges the two, as three clicks would.
static void press_key_over(Game *game, int slot, Button button)
{
    const KeySettings *keys = config_keys(game->world->config);
    if (button_is_bound(keys, button, ACTION_DROP))
        handle_slot(game, slot, HANDLING_DROP);
    for (int quick = 0; quick < QUICK_SLOTS && !has_lifted(game); quick++) {
        if (!button_is_bound(keys, button, (Action)(ACTION_SLOT_1 + quick)))
            continue;
        handle_slot(game, slot, HANDLING_CLICK);
        handle_slot(game, quick, HANDLING_CLICK);
        if (has_lifted(game))
            handle_slot(game, slot, HANDLING_CLICK);
    }
}

// A pad's A is a click, its X a right click, and its right trigger a Shift-click.
static void press_key(PackPanel *pack, Game *game, Spot spot, Button button, Text *remark)
{
    if (button == PAD_BUTTON(A))
        click_on(pack, game, spot, HANDLING_CLICK, remark);
    else if (button == PAD_BUTTON(X))
        click_on(pack, game, spot, HANDLING_SPLIT, remark);
    else if (button == PAD_RIGHT_TRIGGER)
        click_on(pack, game, spot, HANDLING_SHIFT, remark);
    if (spot.type == SPOT_SLOT)
        press_key_over(game, spot.index, button);
}

static void browse_by_key(PackScreen *screen, Button button)
{
    const int turn = (button == SDL_SCANCODE_PAGEDOWN || button == SDL_SCANCODE_RIGHT ||
                      button == PAD_BUTTON(RIGHTSHOULDER)) -
                     (button == SDL_SCANCODE_PAGEUP || button == SDL_SCANCODE_LEFT ||
                      button == PAD_BUTTON(LEFTSHOULDER));
    screen->first_row += (button == SDL_SCANCODE_DOWN) - (button == SDL_SCANCODE_UP);
    if (turn != 0)
        turn_to(screen, screen->book.page,
                (Chapter)(((int)screen->book.chapter + turn + CHAPTER_COUNT) % CHAPTER_COUNT));
    if (button == SEARCH_KEY)
        begin_search(screen);
}

// A letter that is bound to something for a slot does that, over one.
static bool is_for_slot(const Game *game, Spot spot, Button button)
{
    const ActionSet quick_slots =
        ACTION_BIT(ACTION_SLOT_1 + QUICK_SLOTS) - ACTION_BIT(ACTION_SLOT_1);
    const ActionSet handling = ACTION_BIT(ACTION_DROP) | quick_slots;
    return spot.type == SPOT_SLOT &&
           button_actions(config_keys(game->world->config), button) & handling;
}

void pack_panel_handle(PackPanel *pack, Game *game, const UiContext *ui, const InputEvent *event,
                       Text *remark)
{
    PackScreen *screen = &pack->screen;
    if (!screen->is_held_still)
        recipe_book_take_stock(&screen->book, game->world, ui->player);
    const Spot spot = pack_screen_spot(ui, screen, event->point);
    const Button button = event_keystroke(event);
    const bool clicks = event_is_click(event) || button == PAD_BUTTON(A);
    const bool drags = event->type == INPUT_MOTION && event->left_is_held && !pack->dragging;
    pack->is_done = false;
    pack->wants_build_menu = clicks && spot.type == SPOT_BUILD;
    screen->is_searching &= !clicks;
    screen->is_held_still |= clicks && spot.type == SPOT_ENTRY;
    if (screen->is_searching && (button != NO_BUTTON || event->type == INPUT_TEXT)) {
        edit_search(screen, event);
    } else if ((clicks || drags) && spot.type == SPOT_SCROLLBAR) {
        screen->first_row =
            floor_int((event->point.y - spot.box.y) / spot.box.height * (float)spot.index) -
            BOOK_ROWS / 2;
    } else if (event->type == INPUT_WHEEL) {
        screen->first_row -= event->wheel;
    } else if (event_is_click(event)) {
        press_mouse(pack, game, spot, event, remark);
    } else if (event->type == INPUT_RELEASE && event_is_of_mouse(event) && pack->dragging) {
        release_mouse(pack, game, spot, event, remark);
    } else if (button != NO_BUTTON) {
        press_key(pack, game, spot, button, remark);
        if (!opened_chest(game->world, ui->player) && !is_for_slot(game, spot, button))
            browse_by_key(screen, button);
    }
}

void pack_panel_close(PackPanel *pack)
{
    const RecipeBook book = {.page = pack->screen.book.page, .chapter = pack->screen.book.chapter};
    recipe_book_free(&pack->screen.book);
    *pack = (PackPanel){.screen.book = book};
}
