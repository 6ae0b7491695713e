#include "sim/change/death.h"

#include "core/amount.h"
#include "sim/change/belongings.h"
#include "sim/change/building.h"
#include "sim/change/dormancy.h"
#include "sim/change/intent.h"
#include "sim/change/machine.h"
#include "sim/change/navigation.h"
#include "sim/change/publish.h"
#include "sim/change/spawn.h"
#include "sim/data/inventory.h"
#include "sim/query/anatomy.h"
#include "sim/query/placement.h"

// A fixed count draws nothing from the world's stream, so it disturbs nothing else that does.
static int roll_count(World *world, const struct ListEntry *drop)
{
    if (drop->miss > 0 && random_below(&world->random, CERTAIN) < drop->miss)
        return 0;
    return drop->amount + (drop->extra > 0 ? random_below(&world->random, drop->extra + 1) : 0);
}

// After a massacre each kind falls as one stack, so that the ground is not buried.
static void scatter_drops(World *world, Entity entity)
{
    enum { LITTER = 500 };
    const NameList *drops = &kind_of(world, entity)->remains.drops;
    const vec3s source =
        raised(position_of(world, entity), min_float(height_of(world, entity) / 2, 1));
    const bool littered = ROW_COUNT(world, Drop) + world->new_drops.count > LITTER;
    for (int i = 0; i < drops->count; i++) {
        const KindId item = config_find_kind(world->config, drops->entries[i].name, FOR_CARRIED);
        const int count = roll_count(world, &drops->entries[i]);
        const int each = littered ? count : 1;
        for (int n = 0; item != NO_SECTION && n < count; n += each)
            spawn_drop(world, (Stack){item, each, 0}, source);
    }
}

// They keep the tool that they started with, if they still have one.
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
        const bool keeps = !has_tool && left.items[slot] == tool && slot < STORAGE_SLOTS;
        inventory_set(keeps ? &left : &kept, slot, NO_STACK);
        has_tool |= keeps;
        leaves_any |= left.counts[slot] > 0;
    }
    if (!leaves_any || pack == NO_SECTION || ecs_room(&world->ecs) == 0 || is_creative(world))
        return;
    const Body player = *GET(world, Body, who);
    vec3s rest;
    placement_find(world, config_kind(config, pack), ARRIVAL_FALLS, flat(player.position), &rest);
    const Entity bag = spawn_entity(world, pack, flat(rest), player.yaw);
    if (is_loose(config_kind(config, pack)))
        GET(world, Body, bag)->position = rest;
    *ADD(world, Inventory, bag) = left;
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

void death_take_hold(Actor *actor)
{
    if (actor->machine->state == STATE_DEAD || actor->machine->entered == actor->world->tick)
        return;
    if (actor->mind)
        machine_put(actor, STATE_DEAD, RULE_KILLED);
    else
        machine_transition(actor->world->charts->player, actor->machine, actor, STATE_DEAD,
                           (Reason){.rule = RULE_KILLED});
}

void death_befall(World *world, Entity entity)
{
    const Kind *kind = kind_of(world, entity);
    GET(world, Health, entity)->died_at = world->tick;
    world_publish(world, entity,
                  (Event){.type = EVENT_DEATH, .yaw = GET(world, Body, entity)->yaw});
    world_sound(world, entity, kind->voice.death_sound);
    if (drops_at_once(kind))
        scatter_drops(world, entity);
    if (role_in(kind->role, FOR_FIXTURES)) {
        fall_apart(world, entity);
        return;
    }
    if (is_player(world, entity)) {
        world->progress.deaths++;
        leave_pack(world, entity);
    }
    Actor actor = actor_of(world, entity);
    death_take_hold(&actor);
    dormancy_rouse(world, entity);
}

void death_decay(World *world, Entity corpse)
{
    if (!drops_at_once(kind_of(world, corpse)))
        scatter_drops(world, corpse);
    spawn_remove(world, corpse);
}

void death_pick(World *world, Entity who, Entity plant)
{
    const NameList *drops = &kind_of(world, plant)->remains.drops;
    for (int i = 0; i < drops->count; i++)
        player_receive(world, who,
                       (Stack){config_find_kind(world->config, drops->entries[i].name, FOR_CARRIED),
                               roll_count(world, &drops->entries[i]), 0});
    world_sound(world, plant, kind_of(world, plant)->voice.death_sound);
    fall_apart(world, plant);
}

bool death_wound(World *world, Entity entity, float damage)
{
    const float left = hit_points(world, entity) - damage;
    GET(world, Health, entity)->wounds = kind_of(world, entity)->hp - left;
    if (left <= 0)
        death_befall(world, entity);
    return left <= 0;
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
            death_befall(world, *victim);
    }
    world->sprouts.count = clear ? 0 : world->sprouts.count;
    spawn_flush(world);
    navigation_repair(world);
}
