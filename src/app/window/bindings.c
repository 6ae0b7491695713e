#include "app/window/bindings.h"

#include "sim/read_player.h"

bool is_building_from_menu(const Session *session)
{
    return GET(session->game->world, Builder, game_player(session->game))->choice != NO_SECTION;
}

static bool runs_commands(const Session *session, Button button)
{
    ARRAY_EACH (const Alias, binding, session->console->bindings)
        if (button_named(binding->name) == button)
            return true;
    return false;
}

static ActionSet on_pad(const Session *session, ActionSet actions)
{
    const Game *game = session->game;
    if (actions == ACTION_BIT(ACTION_ROTATE) &&
        piece_in_hand(game->world, game_player(game)) == NO_SECTION)
        return ACTION_BIT(ACTION_BUILD);
    if (!is_building_from_menu(session))
        return actions & IDLE_ACTIONS ? actions & ~BUILDING_ACTIONS : actions;
    if (actions == ACTION_BIT(ACTION_PACK))
        return ACTION_BIT(ACTION_BUILD);
    return actions & BUILDING_ACTIONS ? actions & ~IDLE_ACTIONS : actions;
}

ActionSet bindings_of(const Session *session, Button button)
{
    ActionSet actions = button_actions(config_keys(session->game->world->config), button);
    if (runs_commands(session, button))
        actions &= ~LATER_ACTIONS;
    return button >= FIRST_PAD_BUTTON ? on_pad(session, actions) : actions;
}
