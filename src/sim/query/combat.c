#include "sim/query/combat.h"

#include "sim/query/anatomy.h"
#include "sim/query/assault.h"
#include "sim/query/minds.h"
#include "sim/query/player.h"
#include "sim/query/relations.h"

#define RECOVERY_TIME 20.0f // from the brink of reeling

bool can_be_staggered(const World *world, Entity mover)
{
    return !HAS(world, Poise, mover) ||
           seconds_since(world, GET(world, Poise, mover)->reels_until) >=
               kind_of(world, mover)->defence.stagger_time;
}

float strain_of(const World *world, Entity creature)
{
    const Poise *poise = FIND(world, Poise, creature);
    return poise ? positive_part(poise->strain - kind_of(world, creature)->defence.poise *
                                                     seconds_since(world, poise->strained_at) /
                                                     RECOVERY_TIME)
                 : 0;
}

vec3s weak_point_of(const World *world, Entity creature)
{
    const Body *body = GET(world, Body, creature);
    const Defence *defence = &kind_of_body(world, body)->defence;
    return at_height(
        vec2_along(flat(body->position), yaw_direction(body->yaw), defence->weak_ahead),
        body->position.y + defence->weak_height);
}

// A blow stops at the body's cylinder, so it is followed a little way in, but not right through.
bool finds_weak_point(const World *world, Entity creature, vec3s point, vec3s direction)
{
    const Kind *kind = kind_of(world, creature);
    if (!HAS(world, Mind, creature) || kind->defence.weak_radius == 0 ||
        !is_reeling(world, creature))
        return false;
    const vec3s weak_point = weak_point_of(world, creature);
    const float depth =
        clamp(glms_vec3_dot(glms_vec3_sub(weak_point, point), direction), 0, kind->radius);
    return glms_vec3_distance(glms_vec3_add(point, glms_vec3_scale(direction, depth)),
                              weak_point) <= kind->defence.weak_radius;
}

bool is_unaware_of(const World *world, Entity creature, Entity who)
{
    return HAS(world, Mind, creature) && !(traits_of(world, creature) & TRAIT_ENGAGED) &&
           GET(world, Mind, creature)->target.id != who.id;
}

bool is_on_players_side(const World *world, Entity entity)
{
    if (HAS(world, Hazard, entity))
        return GET(world, Hazard, entity)->is_friendly;
    if (HAS(world, Piece, entity))
        return !kind_of(world, entity)->building.hostile;
    return is_player(world, entity) || is_player(world, creature_owner(world, entity));
}

Entity boss_near(const World *world, Entity who, float range)
{
    Entity nearest = NOBODY;
    for (int row = world->ecs.dormant; row < creature_count(world); row++) {
        if (!kind_of_body(world, &CREATURES(world, Body)[row])->title[0])
            continue;
        const Entity creature = creature_in_row(world, row);
        const float distance = distance_between(world, who, creature);
        if (distance <= range && is_alive(world, creature) &&
            traits_of(world, creature) & TRAIT_FIGHTS) {
            nearest = creature;
            range = distance;
        }
    }
    return nearest;
}

bool has_ability(const World *world, Entity who, Ability ability)
{
    const Inventory *inventory = GET(world, Inventory, who);
    for (int slot = 0; slot < INVENTORY_SLOTS; slot++)
        if (inventory->counts[slot] > 0 &&
            config_kind(world->config, inventory->items[slot])->item.grants == ability)
            return true;
    return false;
}

float player_windup(const World *world, Entity who)
{
    const bool is_heavy = GET(world, Player, who)->action.state == STATE_HEAVY;
    return config_kind(world->config, tool_in_hand(world, who))->weapon.windup_time *
           (is_heavy ? kind_of(world, who)->survival.heavy_slowness : 1);
}

bool can_afford(const World *world, Entity who, float stamina)
{
    return GET(world, Player, who)->stamina >= stamina || is_invulnerable(world, who);
}

KindId move_of(const Config *config, const Kind *kind)
{
    const char *name = kind->weapon.performs;
    return !name[0] || name_equal(name, "none") ? NO_SECTION
                                                : config_find_kind(config, name, FOR_MOVES);
}

float cooldown_left(const World *world, Entity who, KindId move)
{
    const Player *player = GET(world, Player, who);
    for (int i = 0; i < RECENT_MOVES; i++)
        if (player->moves[i] == move)
            return positive_part(config_kind(world->config, move)->move.cooldown -
                                 seconds_since(world, player->moved_at[i]));
    return 0;
}

bool can_make_move(const World *world, Entity who, KindId move)
{
    return cooldown_left(world, who, move) == 0 &&
           can_afford(world, who, config_kind(world->config, move)->move.stamina_cost);
}

bool can_be_healed(const World *world, Entity who)
{
    return seconds_since(world, GET(world, Player, who)->healed_at) >=
               kind_of(world, who)->survival.treatment_interval ||
           (!assault_is_under_way(world) && !boss_near(world, who, KEEPER_FIGHT_RANGE).id);
}
