#include "app/window/bindings.h"

#include "sim/read_creature.h"
#include "sim/read_player.h"

bool is_building_from_menu(const Session *session)
{
    return GET(session->game->world, Builder, game_player(session->game))->choice != NO_SECTION;
}

const char *commands_bound_to(const Session *session, Button button)
{
    ARRAY_EACH (const Alias, binding, session->console->bindings)
        if (button_named(binding->name) == button)
            return binding->lines;
    return NULL;
}

static ActionSet on_pad(const Session *session, ActionSet actions)
{
    const Game *game = session->game;
    if (actions == ACTION_BIT(ACTION_ROTATE) &&
        piece_in_hand(game->world, game_player(game)) == NO_SECTION)
        return ACTION_BIT(ACTION_BUILD);
    if (!is_building_from_menu(session) && !is_creative(game->world) &&
        (actions & ~BUILDING_ACTIONS) == ACTION_BIT(ACTION_FLY))
        return ACTION_BIT(ACTION_PHOTO);
    if (!is_building_from_menu(session))
        return actions & IDLE_ACTIONS ? actions & ~BUILDING_ACTIONS : actions;
    if (actions == ACTION_BIT(ACTION_PACK))
        return ACTION_BIT(ACTION_BUILD);
    return actions & BUILDING_ACTIONS ? actions & ~IDLE_ACTIONS : actions;
}

static bool is_in_a_fight(const World *world, Entity who)
{
    const float near = 8;
    const float in_range = 45;
    CrowdQuery query = crowd_query(&world->crowd, flat(position_of(world, who)), near);
    for (CrowdBody body; crowd_next(&query, &body);) {
        const Entity other = ecs_in_slot(&world->ecs, body.slot);
        if (HAS(world, Mind, other) && target_of(world, other).id == who.id &&
            traits_of(world, other) & TRAIT_FIGHTS)
            return true;
    }
    return boss_near(world, who, in_range).id != 0;
}

// Where one button is for both, a guard must not open a door in a fight, nor picking a piece strike
// it in peace.
static ActionSet for_the_moment(const Session *session, ActionSet actions)
{
    const World *world = session->game->world;
    const Entity who = game_player(session->game);
    if (!(actions & FIGHTING_ACTIONS) || !is_alive(world, who) ||
        piece_in_hand(world, who) != NO_SECTION)
        return actions;
    const Weapon *weapon = &config_kind(world->config, tool_in_hand(world, who))->weapon;
    if (is_in_a_fight(world, who))
        return actions & ACTION_BIT(ACTION_BLOCK) && weapon->block == 0
                   ? actions
                   : actions & FIGHTING_ACTIONS;
    const Entity aimed =
        aim_cast(world, who, kind_of(world, who)->survival.build_range, AIM_AT_STRIKABLE).entity;
    return actions & ACTION_BIT(ACTION_PICK) && HAS(world, Piece, aimed)
               ? actions & ~FIGHTING_ACTIONS
               : actions;
}

ActionSet bindings_of(const Session *session, Button button)
{
    ActionSet actions = button_actions(config_keys(session->game->world->config), button);
    if (commands_bound_to(session, button))
        actions &= ~(LATER_ACTIONS | FIGHTING_ACTIONS | ACTION_BIT(ACTION_PHOTO) |
                     ACTION_BIT(ACTION_CHAT) | ACTION_BIT(ACTION_PING));
    actions = for_the_moment(session, actions);
    return button >= FIRST_PAD_BUTTON ? on_pad(session, actions) : actions;
}
