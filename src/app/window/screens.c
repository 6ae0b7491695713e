#include "app/window/screens.h"

#include "app/window/input.h"
#include "ui/ending.h"
#include "ui/map_screen.h"

static Easel easel_of(Client *client)
{
    return (Easel){&client->canvas, &client->renderer.figures, client->game->world,
                   game_player(client->game)};
}

Screen screens_wanted(Client *client)
{
    const World *world = client->game->world;
    const bool just_won = world->progress.stage == STAGE_WON && client->stage_seen == STAGE_BURNING;
    client->stage_seen = world->progress.stage;
    if (just_won)
        return SCREEN_ENDING;
    if (client->input.screen == SCREEN_LAB)
        return SCREEN_LAB;
    if (!is_alive(world, game_player(client->game)) ||
        (client_is_watching(client) && client->input.screen == SCREEN_PACK))
        return SCREEN_NONE;
    return GET(world, Player, game_player(client->game))->opened.id && !client_is_watching(client)
               ? SCREEN_PACK
               : client->input.screen;
}

static Order order_for_entry(const Config *config, Page page, KindId id, bool many)
{
    if (page == PAGE_RECIPES)
        return (Order){.type = ORDER_CRAFT, .item = {id, many ? 5 : 1}};
    if (page == PAGE_ITEMS)
        return (Order){.type = ORDER_GIVE,
                       .item = {id, many ? max_int(config_kind(config, id)->stack, 1) : 1}};
    return (Order){.type = ORDER_SPAWN,
                   .spawn = {.kind = id,
                             .count = many ? 10 : 1,
                             .place = SPAWN_AHEAD,
                             .distance = many ? 12 : 6,
                             .has_spread = many,
                             .spread = 6}};
}

// Of several to be crafted, it makes as many as it can.
static void choose_entry(Client *client, KindId id, bool many)
{
    const World *world = client->game->world;
    Order order = order_for_entry(world->config,
                                  is_creative(world) ? client->pack.page : PAGE_RECIPES, id, many);
    Error error;
    while (!game_order(client->game, &order, NULL, &error))
        if (order.type != ORDER_CRAFT || --order.item.count == 0) {
            client_announce(client, TONE_PLAIN, "%s", error.message);
            return;
        }
    if (order.type == ORDER_SPAWN)
        client_announce(client, TONE_PLAIN, "Spawned %d %s ahead of you", order.spawn.count,
                        kind_title(world, id).text);
}

static void handle_slot(Client *client, int slot, Handling handling)
{
    client_order(client, (Order){.type = ORDER_HANDLE, .handle = {slot, handling}});
}

static void press_on(Client *client, Spot spot, bool right)
{
    const bool shifted = client->input.shifted;
    const Handling unshifted = right ? HANDLING_SPLIT : HANDLING_CLICK;
    if (spot.type == SPOT_SLOT)
        handle_slot(client, spot.index, shifted ? HANDLING_SHIFT : unshifted);
    else if (spot.type == SPOT_OUTSIDE)
        handle_slot(client, SLOT_LIFTED, HANDLING_DROP);
    else if (spot.type == SPOT_TAB)
        client->pack = (PackScreen){.page = (Page)spot.index};
    else if (spot.type == SPOT_ENTRY)
        choose_entry(client, spot.index, shifted);
}

static bool has_lifted(const Client *client)
{
    return GET(client->game->world, Inventory, game_player(client->game))->counts[SLOT_LIFTED] > 0;
}

// A quick slot's key exchanges the two, as three clicks would.
static void press_key_over(Client *client, int slot, Button button)
{
    const World *world = client->game->world;
    if (button_is_bound(config_keys(world->config), button, ACTION_DROP))
        handle_slot(client, slot, HANDLING_DROP);
    for (int quick = 0; quick < QUICK_SLOTS && !has_lifted(client); quick++) {
        if (!button_is_bound(config_keys(world->config), button, (Action)(ACTION_SLOT_1 + quick)))
            continue;
        handle_slot(client, slot, HANDLING_CLICK);
        handle_slot(client, quick, HANDLING_CLICK);
        if (has_lifted(client))
            handle_slot(client, slot, HANDLING_CLICK);
    }
}

// A drag is a click that lifts, and a release somewhere else that counts as a second click.
static void handle_pack(Client *client, const SDL_Event *event)
{
    const Easel easel = easel_of(client);
    const bool clicks = event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP;
    const Spot spot = pack_screen_spot(
        &easel, &client->pack,
        clicks ? input_point(client, event->button.x, event->button.y) : input_pointer(client));
    if (event->type == SDL_MOUSEWHEEL) {
        pack_screen_scroll(&easel, &client->pack, -event->wheel.y);
    } else if (event->type == SDL_MOUSEBUTTONDOWN) {
        const bool was_lifted = has_lifted(client);
        press_on(client, spot, event->button.button == SDL_BUTTON_RIGHT);
        client->dragged_from =
            !was_lifted && has_lifted(client) ? spot : (Spot){.type = SPOT_PANEL};
    } else if (event->type == SDL_MOUSEBUTTONUP && client->dragged_from.type == SPOT_SLOT) {
        const bool moved = spot.type == SPOT_OUTSIDE ||
                           (spot.type == SPOT_SLOT && spot.index != client->dragged_from.index);
        if (moved && has_lifted(client))
            press_on(client, spot, false);
        if (moved && has_lifted(client) &&
            event->button.button == SDL_BUTTON_LEFT) // what it displaced
            handle_slot(client, client->dragged_from.index, HANDLING_CLICK);
        client->dragged_from.type = SPOT_PANEL;
    } else if (event->type == SDL_KEYDOWN && spot.type == SPOT_SLOT) {
        press_key_over(client, spot.index, button_of_event(event));
    }
}

// A pad's A is a click, its X a right click, and its right trigger a Shift-click.
static void handle_pad(Client *client, Button button)
{
    const Easel easel = easel_of(client);
    const int face = button - FIRST_PAD_BUTTON;
    client->input.shifted = button == PAD_RIGHT_TRIGGER;
    if (client->input.shifted || face == SDL_CONTROLLER_BUTTON_A || face == SDL_CONTROLLER_BUTTON_X)
        press_on(client, pack_screen_spot(&easel, &client->pack, input_pointer(client)),
                 face == SDL_CONTROLLER_BUTTON_X);
}

void screens_handle(Client *client, const SDL_Event *event)
{
    if (client->input.screen != SCREEN_PACK)
        return;
    if (event->type == SDL_KEYDOWN && button_of_event(event) >= FIRST_PAD_BUTTON)
        handle_pad(client, button_of_event(event));
    handle_pack(client, event);
}

void screens_draw(Client *client)
{
    const Easel easel = easel_of(client);
    const View *view = &client->renderer.view;
    hud_draw(&client->hud, &easel, view, client->input.screen != SCREEN_NONE);
    if (client->input.screen == SCREEN_PACK)
        pack_screen_draw(&easel, &client->pack, input_pointer(client));
    else if (client->input.screen == SCREEN_MAP)
        map_draw(&client->canvas, view);
    else if (client->input.screen == SCREEN_ENDING)
        ending_draw(&client->canvas, easel.world, easel.player);
}
