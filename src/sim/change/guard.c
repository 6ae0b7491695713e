#include "sim/change/guard.h"

#include "sim/change/poise.h"
#include "sim/change/publish.h"
#include "sim/query/combat.h"
#include "sim/query/player.h"

#define GUARD_ANGLE 150.0f

Vec2 blow_source(const World *world, const Blow *blow)
{
    return flat(position_of(world, blow->hazard.id ? blow->hazard : blow->striker));
}

static bool is_guarded_against(const World *world, const Blow *blow)
{
    const Body *body = GET(world, Body, blow->target);
    const bool is_move = blow->hazard.id != 0;
    const Vec2 source =
        is_move ? flat(GET(world, Hazard, blow->hazard)->origin) : blow_source(world, blow);
    return GET(world, Player, blow->target)->action.state == STATE_BLOCK &&
           (is_move ? kind_of(world, blow->hazard)->move.blockable : !(blow->marks & BLOW_HEAVY)) &&
           vec2_dot(vec2_unit(vec2_sub(source, flat(body->position))), yaw_direction(body->yaw)) >=
               cosine(GUARD_ANGLE / 2);
}

static void parry(World *world, Blow *blow)
{
    blow->damage = blow->knockback = 0;
    blow->marks |= BLOW_PARRIED;
    world_sound(world, blow->target, "parry");
    world_deed(world, blow->target, DEED_PARRY, GET(world, Body, blow->striker)->kind);
    if (!(blow->marks & BLOW_SHOT) &&
        !(blow->hazard.id && kind_of(world, blow->hazard)->move.lobbed) &&
        is_alive(world, blow->striker))
        poise_strain(world, blow->striker, PARRY_WORTH);
}

// A guard that they cannot pay for breaks, and leaves them winded.
static void block(World *world, Blow *blow)
{
    const Entity who = blow->target;
    const Survival *survival = &kind_of(world, who)->survival;
    const bool parries =
        seconds_since(world, GET(world, Player, who)->guarded_at) <= survival->parry_time;
    const float cost = blow->damage * survival->block_cost / (parries ? 2.0f : 1.0f);
    const bool holds = can_afford(world, who, cost);
    player_spend(world, who, cost);
    if (!holds) {
        GET(world, Player, who)->winded = true;
        world_sound(world, who, "guard_break");
    } else if (parries) {
        parry(world, blow);
    } else {
        blow->damage *= 1 - config_kind(world->config, tool_in_hand(world, who))->weapon.block;
        blow->knockback /= 2;
        blow->marks |= BLOW_BLOCKED;
        world_sound(world, who, "block");
        world_deed(world, who, DEED_BLOCK, GET(world, Body, blow->striker)->kind);
    }
    if (holds)
        blow->hold_time = 0;
}

bool guard_meet(World *world, Blow *blow)
{
    const Entity who = blow->target;
    Player *player = GET(world, Player, who);
    const KindId worn = GET(world, Inventory, who)->items[SLOT_WORN];
    const float share = worn == NO_SECTION ? 1 : 1 - config_kind(world->config, worn)->item.armour;
    const DifficultySettings *level = config_difficulty(world->config);
    const float difficulty =
        level->damage_taken * (kind_of(world, blow->striker)->title[0] ? level->keeper_blows : 1);
    // A scratch must not shield them from a move, so a stronger one then deals the difference.
    const bool is_spared =
        seconds_since(world, player->harmed_at) < kind_of(world, who)->survival.invulnerable_time;
    const float taken = is_spared ? player->harm_taken : 0;
    const bool is_great = blow->hazard.id || blow->marks & BLOW_HEAVY;
    if (is_spared && (!is_great || blow->damage * difficulty * share <= taken))
        return false;
    if (player->action.state == STATE_DODGE) {
        world_publish(world, blow->striker,
                      (Event){.type = EVENT_IMPACT,
                              .position = blow->point,
                              .hit = {.tag = TAG_PLAYER, .marks = BLOW_DODGED}});
        return false;
    }
    blow->damage *= difficulty;
    if (is_guarded_against(world, blow))
        block(world, blow);
    player->harm_taken = max_float(blow->damage * share, taken);
    blow->damage = player->harm_taken - taken;
    return true;
}
