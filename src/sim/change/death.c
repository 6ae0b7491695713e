#include "sim/change/death.h"

#include <string.h>

#include "sim/change/building.h"
#include "sim/change/dormancy.h"
#include "sim/change/loot.h"
#include "sim/change/machine.h"
#include "sim/change/navigation.h"
#include "sim/change/publish.h"
#include "sim/change/spawn.h"
#include "sim/data/inventory.h"
#include "sim/query/anatomy.h"
#include "sim/query/companions.h"
#include "sim/query/craft.h"
#include "sim/query/genes.h"
#include "sim/query/life.h"
#include "sim/query/placement.h"
#include "sim/query/player.h"
#include "sim/query/relations.h"

// They keep the tool that they started with, if they still have one, and the keepers' gifts.
static void leave_pack(World *world, Entity who)
{
    const Config *config = world->config;
    const KindId pack = config_find_purpose(config, PURPOSE_PACK);
    const KindId tool = config_find(config, kind_of(world, who)->survival.starting_tool);
    Inventory left = *GET(world, Inventory, who);
    Inventory kept = left;
    bool has_tool = false;
    bool leaves_any = false;
    for (int slot = 0; slot < INVENTORY_SLOTS; slot++) {
        const bool is_tool = !has_tool && left.items[slot] == tool && slot < STORAGE_SLOTS;
        const bool is_gift = left.counts[slot] > 0 &&
                             config_kind(config, left.items[slot])->item.grants != ABILITY_NONE;
        inventory_set(is_tool || is_gift ? &left : &kept, slot, NO_STACK);
        has_tool |= is_tool;
        leaves_any |= left.counts[slot] > 0;
    }
    if (!leaves_any || pack == NO_SECTION || ecs_room(&world->ecs) == 0 || is_creative(world))
        return;
    const Body player = *GET(world, Body, who);
    const vec3s rest = placement_rest(world, player.position);
    const Entity bag = spawn_entity(world, pack, flat(rest), player.yaw);
    if (is_loose(config_kind(config, pack)))
        GET(world, Body, bag)->position = rest;
    *GET_OR_ADD(world, Inventory, bag) = left;
    ADD(world, Ownership, bag)->owner = who;
    *GET(world, Inventory, who) = kept;
}

static void fall_apart(World *world, Entity fixture)
{
    const Body *body = GET(world, Body, fixture);
    if (HAS(world, Piece, fixture))
        building_spill(world, fixture);
    if (kind_of(world, fixture)->remains.regrow_time > 0 && world->sprouts.count < MAX_ENTITIES)
        ARRAY_PUSH(world->sprouts, (Sprout){body->kind, flat(body->position), world->tick});
    spawn_remove(world, fixture);
}

static bool drops_at_once(const Kind *kind)
{
    return kind->role == ROLE_CREATURE ? !kind->remains.crumbles
                                       : role_in(kind->role, FOR_FIXTURES);
}

// What the island itself has killed lies whole, for scavengers or a player to take. True if so.
static bool leave_carcass(World *world, Entity animal)
{
    Life *life = FIND(world, Life, animal);
    if (!life)
        return false;
    const Entity killer =
        GET(world, Health, animal)->struck_at == world->tick ? striker_of(world, animal) : NOBODY;
    const bool is_old = seconds_since(world, life->born_at) >= lifespan_of(world, animal);
    life->portions = (uint8_t)clamp(3 * kind_of(world, animal)->hp, 1, UINT8_MAX);
    life->is_whole =
        drops_at_once(kind_of(world, animal)) && !HAS(world, Ownership, animal) &&
        (killer.id ? HAS(world, Life, killer) && !HAS(world, Ownership, killer) : is_old);
    return life->is_whole;
}

// All that made it who it was is kept for when it is rebuilt. One that cannot be drops its runes.
static void remember_companion(World *world, Entity creature)
{
    const KindId species = GET(world, Body, creature)->kind;
    const bool is_kept = has_recipe(world->config, species) && ecs_room(&world->ecs) > 0 &&
                         is_player(world, creature_owner(world, creature));
    for (int slot = 0; !is_kept && slot < MAX_RUNES; slot++) {
        const KindId rune = GET(world, Companion, creature)->runes[slot];
        spawn_drop(world, (Stack){rune, rune != NO_SECTION, 0}, middle_of(world, creature));
    }
    if (!is_kept)
        return;
    const Entity kept = ecs_create(&world->ecs);
    for (int column = 0; column < COLUMN_COUNT; column++) {
        const size_t size = component_types[column].size;
        if (!(KEPT_WHILE_FALLEN >> column & 1U) || !ecs_has(&world->ecs, column, creature))
            continue;
        void *copy = ecs_add(&world->ecs, column, kept);
        memcpy(copy, ecs_get(&world->ecs, column, size, creature), size);
    }
    GET(world, Companion, kept)->fallen = species;
}

static void spill_load(World *world, Entity creature)
{
    for (int slot = 0; HAS(world, Inventory, creature) && slot < INVENTORY_SLOTS; slot++)
        spawn_drop(world, inventory_take(GET(world, Inventory, creature), slot, INT32_MAX),
                   middle_of(world, creature));
}

void death_enter_state(Actor *actor)
{
    if (actor->machine->state == STATE_DEAD || actor->machine->entered == actor->world->tick)
        return;
    if (actor->mind)
        machine_put(actor, STATE_DEAD, RULE_KILLED);
    else
        machine_transition(actor->world->charts->player, actor->machine, actor, STATE_DEAD,
                           (Reason){.rule = RULE_KILLED});
}

void death_kill(World *world, Entity entity)
{
    const Kind *kind = kind_of(world, entity);
    GET(world, Health, entity)->died_at = world->tick;
    world_publish(world, entity,
                  (Event){.type = EVENT_DEATH, .yaw = GET(world, Body, entity)->yaw});
    world_sound(world, entity, kind->voice.death_sound);
    if (!leave_carcass(world, entity) && drops_at_once(kind))
        loot_scatter(world, entity);
    if (role_in(kind->role, FOR_FIXTURES)) {
        fall_apart(world, entity);
        return;
    }
    if (is_player(world, entity)) {
        world->progress.deaths++;
        leave_pack(world, entity);
    } else {
        spill_load(world, entity);
    }
    if (kind->title[0])
        world_share_deed(world, DEED_SLAY, GET(world, Body, entity)->kind);
    if (HAS(world, Companion, entity))
        remember_companion(world, entity);
    Actor actor = actor_of(world, entity);
    death_enter_state(&actor);
    dormancy_rouse(world, entity);
}

void death_decay(World *world, Entity corpse)
{
    if (!drops_at_once(kind_of(world, corpse)))
        loot_scatter(world, corpse);
    spawn_remove(world, corpse);
}

void death_pick(World *world, Entity who, Entity plant)
{
    loot_give(world, who, &kind_of(world, plant)->remains.drops);
    world_sound(world, plant, kind_of(world, plant)->voice.death_sound);
    fall_apart(world, plant);
}

void death_butcher(World *world, Entity carcass)
{
    GET(world, Life, carcass)->is_whole = false;
    loot_scatter(world, carcass);
    world_sound(world, carcass, "animal_hit");
}

bool death_wound(World *world, Entity entity, float damage)
{
    const float left = hit_points(world, entity) - damage;
    GET(world, Health, entity)->wounds = kind_of(world, entity)->hp - left;
    if (HAS(world, Piece, entity))
        fixture_index_touch(world->fixtures, space_of(world, entity).cell);
    if (left <= 0)
        death_kill(world, entity);
    return left <= 0;
}

bool death_hurt(World *world, Entity entity, float damage, Error *error)
{
    if (!HAS(world, Health, entity))
        return FAIL(error, "%s %u has no health to lose; `kill` removes it",
                    kind_name_of(world, entity), entity.id);
    if (!is_alive(world, entity))
        return FAIL(error, "%s %u is already dead", kind_name_of(world, entity), entity.id);
    Player *player = FIND(world, Player, entity);
    if (damage == 0 || (player && is_invulnerable(world, entity)))
        return true;
    if (player) {
        player->harm = HARM_NONE;
        player->harmed_at = world->tick;
    }
    dormancy_rouse(world, entity);
    if (death_wound(world, entity, min_float(damage, hit_points(world, entity)))) {
        spawn_flush(world);
        navigation_repair(world);
    }
    return true;
}

void death_execute(World *world, const Entities *victims, bool clear)
{
    ARRAY_EACH (const Entity, victim, *victims) {
        const bool alive = is_alive(world, *victim);
        const bool vanishes = clear || !HAS(world, Health, *victim);
        if (alive && vanishes)
            world_publish(world, *victim, (Event){.type = EVENT_DEATH});
        if (is_player(world, *victim) && alive)
            GET(world, Player, *victim)->harm = HARM_NONE;
        if (vanishes)
            spawn_remove(world, *victim);
        else if (alive)
            death_kill(world, *victim);
    }
    if (clear)
        world->sprouts.count = 0;
    spawn_flush(world);
    navigation_repair(world);
}
