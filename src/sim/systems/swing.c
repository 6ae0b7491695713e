#include "sim/aim.h"
#include "sim/anatomy.h"
#include "sim/brains/pursuit.h"
#include "sim/systems/systems.h"

static float combo_factor(const Kind *player, StateId action)
{
    if (action == STATE_ATTACK_3)
        return player->combo_3;
    return action == STATE_ATTACK_2 ? player->combo_2 : 1;
}

static void player_swing(World *world)
{
    Player *player = GET(world, Player, world->player);
    Swing *swing = GET(world, Swing, world->player);
    const Kind *tool = config_kind(world->config, player->tool);
    const Tick live_for = world->tick - swing->started - ticks_in(tool->windup_time);
    if (!swing->pending || live_for < 0)
        return;
    const Aim aim = aim_cast(world, tool->reach, AIM_AT_STRIKABLE);
    swing->pending = !aim.met && live_for < ticks_in(tool->live_time);
    const Hit *hit = aim.met ? config_hit(world->config, player->tool, aim.tag) : NULL;
    if (!hit)
        return;

    player->loud_at = world->tick;
    world_sound(world, aim.entity.id ? aim.entity : world->player, hit->sound);
    if (!aim.entity.id) {
        world_publish(world, world->player,
                      (Event){.type = EVENT_IMPACT,
                              .position = aim.point,
                              .hit = {.tag = aim.tag, .debris = hit->debris}});
        return;
    }
    const float combo = combo_factor(kind_of(world, world->player), player->action.state);
    ARRAY_PUSH(world->blows, (Blow){world->player, aim.entity, aim.point,
                                    hit->flat_damage + hit->damage_share * tool->damage * combo,
                                    tool->knockback * combo, hit->debris});
}

static bool can_strike(const World *world, Entity creature, Entity target)
{
    const Kind *kind = kind_of(world, creature);
    const vec3s stance = position_of(world, creature);
    return is_alive(world, target) &&
           gap_from(world, creature, stance, target) <= kind->attack_range + kind->attack_margin &&
           blow_is_clear_from(world, creature, stance, target);
}

static void creature_swing(World *world, Entity creature, Swing *swing)
{
    if (!swing->pending && !GET(world, Intent, creature)->attack)
        return;
    const Kind *kind = kind_of(world, creature);
    const Entity target = GET(world, Mind, creature)->target;
    if (swing->pending && world->tick - swing->started >= ticks_in(pursuit_windup(kind))) {
        swing->pending = false;
        if (can_strike(world, creature, target))
            ARRAY_PUSH(world->blows, (Blow){creature, target, middle_of(world, target),
                                            kind->damage, kind->knockback, DEBRIS_NONE});
    }
    if (!swing->pending && GET(world, Intent, creature)->attack &&
        world->tick - swing->started >= ticks_in(kind->attack_cooldown) &&
        can_strike(world, creature, target)) {
        *swing = (Swing){world->tick, true};
        world_sound(world, creature, kind->attack_sound);
    }
}

void swing_system(World *world)
{
    player_swing(world);
    for (int row = 0; row < ROW_COUNT(world, Swing); row++) {
        const Entity striker = OWNER(world, Swing, row);
        if (!is_player(world, striker))
            creature_swing(world, striker, &ROWS(world, Swing)[row]);
    }
}
