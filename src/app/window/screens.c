#include "app/window/screens.h"

#include "app/window/input.h"
#include "sim/survival/craft.h"
#include "sim/survival/pack.h"
#include "ui/atlas.h"
#include "ui/ending.h"

static Easel easel_of(Game *game)
{
    return (Easel){&game->canvas, &game->renderer.figures, game->console->world};
}

Screen screens_wanted(Game *game)
{
    const World *world = game->console->world;
    const bool just_won = world->progress.stage == STAGE_WON && game->stage_seen == STAGE_BURNING;
    game->stage_seen = world->progress.stage;
    if (just_won)
        return SCREEN_ENDING;
    if (game->input.screen == SCREEN_LAB)
        return SCREEN_LAB;
    if (!is_alive(world, world->player) ||
        (game_is_watching(game) && game->input.screen == SCREEN_PACK))
        return SCREEN_NONE;
    return GET(world, Player, world->player)->opened.id && !game_is_watching(game)
               ? SCREEN_PACK
               : game->input.screen;
}

static void choose_entry(Game *game, KindId id, bool many)
{
    World *world = game->console->world;
    const Page page = is_creative(world) ? game->pack.page : PAGE_RECIPES;
    Error error;
    bool done = false;
    if (page == PAGE_RECIPES) {
        for (int times = many ? 5 : 1; times > 0 && !done; times--)
            done = console_do(game->console, &error, "craft %s %d", config_name(world->config, id),
                              times);
    } else if (page == PAGE_ITEMS) {
        done = console_do(game->console, &error, "give %s %d", config_name(world->config, id),
                          many ? config_kind(world->config, id)->stack : 1);
    } else {
        Text line = {0};
        text_format(&line, "spawn %s %s", config_name(world->config, id),
                    many ? "10 ahead 12 spread 6" : "ahead 6");
        ARRAY_PUSH(game->terminal.submitted, line.bytes);
        done = true;
    }
    if (!done)
        game_announce(game, TONE_PLAIN, "%s", error.message);
}

static void handle_slot(Game *game, int slot, const char *handling)
{
    if (slot == SLOT_WORN)
        GAME_DO(game, "slot worn %s", handling);
    else
        GAME_DO(game, "slot %s%d %s", slot >= FIRST_CHEST_SLOT ? "chest " : "",
                slot % FIRST_CHEST_SLOT + 1, handling);
}

static void press_on(Game *game, Spot spot, bool right)
{
    const bool shifted = game->input.shifted;
    const char *unshifted = right ? "split" : "click";
    if (spot.type == SPOT_SLOT)
        handle_slot(game, spot.index, shifted ? "shift" : unshifted);
    else if (spot.type == SPOT_OUTSIDE)
        GAME_DO(game, "slot lifted");
    else if (spot.type == SPOT_TAB)
        game->pack = (PackScreen){.page = (Page)spot.index};
    else if (spot.type == SPOT_ENTRY)
        choose_entry(game, spot.index, shifted);
}

static bool has_lifted(const World *world)
{
    return GET(world, Inventory, world->player)->counts[SLOT_LIFTED] > 0;
}

// A quick slot's key exchanges the two, as three clicks would.
static void press_key_over(Game *game, int slot, Button button)
{
    const World *world = game->console->world;
    if (button_is_bound(config_keys(world->config), button, ACTION_DROP))
        handle_slot(game, slot, "drop");
    for (int quick = 0; quick < QUICK_SLOTS && !has_lifted(world); quick++) {
        if (!button_is_bound(config_keys(world->config), button, (Action)(ACTION_SLOT_1 + quick)))
            continue;
        handle_slot(game, slot, "click");
        handle_slot(game, quick, "click");
        if (has_lifted(world))
            handle_slot(game, slot, "click");
    }
}

// A drag is a click that lifts, and a release somewhere else that counts as a second click.
static void handle_pack(Game *game, const SDL_Event *event)
{
    World *world = game->console->world;
    const Easel easel = easel_of(game);
    const bool clicks = event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP;
    const Spot spot = pack_screen_spot(&easel, &game->pack,
                                       clicks ? input_point(game, event->button.x, event->button.y)
                                              : input_pointer(game));
    if (event->type == SDL_MOUSEWHEEL) {
        pack_screen_scroll(&easel, &game->pack, -event->wheel.y);
    } else if (event->type == SDL_MOUSEBUTTONDOWN) {
        const bool was_lifted = has_lifted(world);
        press_on(game, spot, event->button.button == SDL_BUTTON_RIGHT);
        game->dragged_from = !was_lifted && has_lifted(world) ? spot : (Spot){.type = SPOT_PANEL};
    } else if (event->type == SDL_MOUSEBUTTONUP && game->dragged_from.type == SPOT_SLOT) {
        const bool moved = spot.type == SPOT_OUTSIDE ||
                           (spot.type == SPOT_SLOT && spot.index != game->dragged_from.index);
        if (moved && has_lifted(world))
            press_on(game, spot, false);
        if (moved && has_lifted(world) &&
            event->button.button == SDL_BUTTON_LEFT) // what it displaced
            handle_slot(game, game->dragged_from.index, "click");
        game->dragged_from.type = SPOT_PANEL;
    } else if (event->type == SDL_KEYDOWN && spot.type == SPOT_SLOT) {
        press_key_over(game, spot.index, button_of_event(event));
    }
}

// A pad's A is a click, its X a right click, and its right trigger a Shift-click.
static void handle_pad(Game *game, Button button)
{
    const Easel easel = easel_of(game);
    const int face = button - FIRST_PAD_BUTTON;
    game->input.shifted = button == PAD_RIGHT_TRIGGER;
    if (game->input.shifted || face == SDL_CONTROLLER_BUTTON_A || face == SDL_CONTROLLER_BUTTON_X)
        press_on(game, pack_screen_spot(&easel, &game->pack, input_pointer(game)),
                 face == SDL_CONTROLLER_BUTTON_X);
}

void screens_handle(Game *game, const SDL_Event *event)
{
    if (game->input.screen != SCREEN_PACK)
        return;
    if (event->type == SDL_KEYDOWN && button_of_event(event) >= FIRST_PAD_BUTTON)
        handle_pad(game, button_of_event(event));
    handle_pack(game, event);
}

void screens_draw(Game *game)
{
    const Easel easel = easel_of(game);
    const View *view = &game->renderer.view;
    hud_draw(&game->hud, &easel, view, game->input.screen != SCREEN_NONE);
    if (game->input.screen == SCREEN_PACK)
        pack_screen_draw(&easel, &game->pack, input_pointer(game));
    else if (game->input.screen == SCREEN_MAP)
        map_draw(&game->canvas, view);
    else if (game->input.screen == SCREEN_ENDING)
        ending_draw(&game->canvas, easel.world);
}
