// What comes of a player's swing: a blow, a shot, or the move of a gift.
#include "sim/systems/systems.h"

#include "sim/change/belongings.h"
#include "sim/change/earthworks.h"
#include "sim/change/moves.h"
#include "sim/change/poise.h"
#include "sim/change/publish.h"
#include "sim/change/strike.h"
#include "sim/data/inventory.h"
#include "sim/query/anatomy.h"
#include "sim/query/combat.h"
#include "sim/query/earthworks.h"
#include "sim/query/player.h"

static float force_of(const Kind *player, StateId action)
{
    if (action == STATE_HEAVY)
        return player->survival.heavy_factor;
    if (action == STATE_ATTACK_3)
        return player->survival.combo_3;
    return action == STATE_ATTACK_2 ? player->survival.combo_2 : 1;
}

// True for as long as they hold it back, and have the strength to.
static bool keeps_drawing(World *world, Entity who, const Weapon *bow)
{
    Player *player = GET(world, Player, who);
    const float cost = kind_of(world, who)->survival.draw_cost * TICK_SECONDS;
    if (bow->draw_time == 0 || !(player->held >> ACTION_ATTACK & 1U) ||
        !can_afford(world, who, cost))
        return false;
    if (player->draw == 0)
        world_sound(world, who, "bow_draw");
    player->draw = min_float(player->draw + TICK_SECONDS / bow->draw_time, 1);
    player->swing_time = seconds_since(world, GET(world, Swing, who)->started) + bow->live_time +
                         bow->recovery_time + TICK_SECONDS;
    player_spend(world, who, cost);
    return true;
}

// False while the arrow is still on the string.
static bool shoot(World *world, Entity who, KindId tool, KindId ammo)
{
    const Weapon *bow = &config_kind(world->config, tool)->weapon;
    Inventory *inventory = GET(world, Inventory, who);
    Player *player = GET(world, Player, who);
    if (inventory_count(inventory, ammo) == 0 && !is_creative(world))
        return true;
    if (keeps_drawing(world, who, bow))
        return false;
    if (!is_creative(world))
        inventory_remove(inventory, ammo, 1);
    const float speed = bow->shot_speed * mix(1, bow->draw_gain, player->draw);
    ARRAY_PUSH(world->new_drops,
               (NewDrop){.stack = {ammo, 1, 0},
                         .position = eye_of(world, who),
                         .flight = glms_vec3_scale(player_direction(world, who), speed),
                         .shot_by = tool,
                         .owner = who,
                         .draw = player->draw});
    if (player->draw > 0)
        world_sound(world, who, config_kind(world->config, tool)->voice.attack_sound);
    player->draw = 0;
    player_wear_down(world, who, player->selected);
    return true;
}

// Striking the bare ground wears only a tool that digs it.
static void land_blow(World *world, Entity who, KindId tool, Aim aim)
{
    Player *player = GET(world, Player, who);
    const float depth = config_kind(world->config, tool)->weapon.dig_depth;
    const Cell cell = cell_at(flat(aim.point));
    const bool digs =
        depth > 0 && aim.tag == TAG_GROUND && !earthworks_objection(world, cell, -depth);
    const bool is_heavy = player->action.state == STATE_HEAVY;
    player->loud_at = world->tick;
    strike_land(world, who,
                (Strike){.tool = tool,
                         .aim = aim,
                         .direction = player_direction(world, who),
                         .force = force_of(kind_of(world, who), player->action.state),
                         .weight = is_heavy,
                         .marks = is_heavy ? BLOW_HEAVY : 0});
    if (digs) {
        earthworks_dig(world, cell, -depth);
        world_deed(world, who, DEED_DIG, tool);
    }
    if ((digs || aim.entity.id) && tool == in_hand(world, who).item)
        player_wear_down(world, who, player->selected);
}

static void follow_through(World *world, Entity who)
{
    Swing *swing = GET(world, Swing, who);
    const KindId id = tool_in_hand(world, who);
    const Kind *tool = config_kind(world->config, id);
    const float windup = player_windup(world, who);
    const Tick live_for = world->tick - swing->started - ticks_in(windup);
    if (!swing->pending || live_for < 0)
        return;
    // A tool that has had its chance to strike is recovered from in full, though it is put away.
    Player *player = GET(world, Player, who);
    player->swing_time =
        max_float(player->swing_time, windup + tool->weapon.live_time + tool->weapon.recovery_time);
    const KindId ammo = config_find_kind(world->config, tool->weapon.ammo, FOR_ITEMS);
    const KindId move = move_of(world->config, tool);
    if (ammo != NO_SECTION) {
        swing->pending = !shoot(world, who, id, ammo);
    } else if (move != NO_SECTION) {
        swing->pending = false;
        if (can_make_move(world, who, move))
            move_begin_aimed(world, who, move);
    } else {
        const Aim aim = aim_cast(world, who, tool->weapon.reach, AIM_AT_STRIKABLE);
        swing->pending = !aim.met && live_for < ticks_in(tool->weapon.live_time);
        if (aim.met)
            land_blow(world, who, id, aim);
    }
}

void hands_system(World *world)
{
    PLAYERS_EACH (who, world)
        follow_through(world, who);
}
