#include "sim/systems/systems.h"

#include "sim/change/belongings.h"
#include "sim/change/death.h"
#include "sim/change/publish.h"
#include "sim/query/anatomy.h"
#include "sim/query/combat.h"
#include "sim/query/player.h"

#define WELL_ENOUGH 20.0f // of hunger and thirst, to heal
#define SECOND_WIND 30.0f // of stamina, to run again
#define GASP_TIME 2.0f
#define BREATHER 0.6f // seconds after an effort, until stamina comes back

static float drained(float need, float seconds_from_full)
{
    return max_float(need - FULL_NEED * TICK_SECONDS / seconds_from_full, 0);
}

static float filled(float need, float seconds_to_full)
{
    return min_float(need + FULL_NEED * TICK_SECONDS / seconds_to_full, FULL_NEED);
}

static float vigour(const Actor *actor)
{
    return rest_left(actor->world, actor->entity) > 0 ? actor->kind->survival.rested_gain : 1;
}

static void breathe(const Actor *actor)
{
    Player *player = actor->player;
    const bool spared = is_invulnerable(actor->world, actor->entity) || player->noclip;
    const bool is_dodging = player->action.state == STATE_DODGE;
    const bool running = actor->intent->going != GOING_NOWHERE &&
                         actor->intent->speed > actor->kind->gait.walk_speed && !is_dodging;
    if (running && !spared)
        player->stamina =
            drained(player->stamina, actor->kind->survival.stamina_time * vigour(actor));
    else if (seconds_since(actor->world, player->spent_at) > BREATHER)
        player->stamina =
            filled(player->stamina, actor->kind->survival.stamina_recovery *
                                        (player->action.state == STATE_BLOCK ? 3.0f : 1.0f));
    player->winded = player->stamina == 0 || (player->winded && player->stamina < SECOND_WIND);
    const bool submerged =
        eye_of(actor->world, actor->entity).y < actor->world->terrain->water_level;
    player->breath =
        submerged && !spared && !has_ability(actor->world, actor->entity, ABILITY_WATER_WALKING)
            ? drained(player->breath, actor->kind->survival.breath_time)
            : filled(player->breath, GASP_TIME);
}

// The worst of what ails them in this tick, and what all of it takes.
static Harm ailment(const Actor *actor, float *damage)
{
    const Player *player = actor->player;
    const Kind *kind = actor->kind;
    const float fall =
        max_float(player->fell - kind->survival.safe_fall, 0) * kind->survival.fall_damage;
    *damage = fall + TICK_SECONDS * ((player->breath == 0 ? kind->survival.drown_rate : 0) +
                                     kind->survival.starve_rate *
                                         (float)((player->hunger == 0) + (player->thirst == 0)));
    if (fall > 0 || player->breath == 0)
        return fall > 0 ? HARM_FALL : HARM_DROWNING;
    return player->thirst == 0 ? HARM_THIRST : HARM_HUNGER;
}

static void live_on(World *world, Entity who)
{
    const Actor actor = actor_of(world, who);
    Player *player = actor.player;
    if (!is_alive(world, actor.entity)) {
        player->fell = 0;
        return;
    }
    breathe(&actor);
    const float shelter = is_sheltered(world, who) ? actor.kind->survival.shelter : 1;
    const float pace =
        is_invulnerable(world, who) ? 0 : config_difficulty(world->config)->needs / shelter;
    if (pace > 0) {
        player->hunger = drained(player->hunger, actor.kind->survival.hunger_time / pace);
        player->thirst = drained(player->thirst, actor.kind->survival.thirst_time / pace);
    }
    if (kind_in_hand(world, who) && kind_in_hand(world, who)->item.flame > 0 &&
        world->tick % TICK_RATE == 0)
        player_wear_down(world, who, player->selected);

    float damage;
    const Harm harm = ailment(&actor, &damage);
    player->fell = 0;
    if (damage > 0 && !is_invulnerable(world, who)) {
        player->harm = harm;
        if (harm == HARM_FALL) {
            player->harmed_at = world->tick;
            world_sound(world, actor.entity, actor.kind->voice.hurt_sound);
        }
        death_wound(world, actor.entity, damage);
    } else if (min_float(player->hunger, player->thirst) >= WELL_ENOUGH &&
               seconds_since(world, player->harmed_at) > actor.kind->survival.heal_delay) {
        actor.health->wounds = max_float(
            actor.health->wounds - shelter * vigour(&actor) * actor.kind->heal_rate * TICK_SECONDS,
            0);
    }
}

void needs_system(World *world)
{
    PLAYERS_EACH (who, world)
        live_on(world, who);
}
