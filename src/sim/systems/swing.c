#include "sim/systems/systems.h"

#include "sim/change/publish.h"
#include "sim/data/batch.h"
#include "sim/query/anatomy.h"
#include "sim/query/minds.h"
#include "sim/query/ranged.h"
#include "sim/query/relations.h"
#include "sim/query/swing.h"
#include "sim/query/work.h"
#include "sim/rules/pursuit.h"
#include "sim/rules/smash.h"

static bool can_strike(const World *world, Entity creature, Entity target)
{
    if (HAS(world, Piece, target))
        return smash_can_reach(world, creature, target);
    if (HAS(world, Health, target) && !HAS(world, Machine, target))
        return work_is_in_reach(world, creature, target);
    if (GET(world, Mind, creature)->thwarted_since != NEVER &&
        pursuit_can_throw(world, creature, target))
        return true;
    const Kind *kind = kind_of(world, creature);
    const vec3s stance = position_of(world, creature);
    return is_alive(world, target) && may_fight(world, creature, target).holds &&
           gap_from(world, creature, stance, target) <=
               kind->weapon.attack_range + kind->weapon.attack_margin &&
           blow_is_clear_from(world, creature, stance, target);
}

// One that could do either strikes.
static bool would_shoot(const World *world, Entity creature, Entity target)
{
    const uint32_t traits = traits_of(world, creature);
    return traits & TRAIT_SHOOTS && HAS(world, Machine, target) && is_alive(world, target) &&
           !(traits & TRAIT_STRIKES && can_strike(world, creature, target));
}

static bool can_swing(const World *world, Entity creature, Entity target)
{
    return would_shoot(world, creature, target) ? can_shoot(world, creature, target).holds
                                                : can_strike(world, creature, target);
}

// It flies straight at where they are now, so a step aside dodges it.
static void shoot(World *world, Entity creature, Entity target)
{
    const Weapon *weapon = &kind_of(world, creature)->weapon;
    const KindId ammo = config_find_kind(world->config, weapon->ammo, FOR_ITEMS);
    const vec3s eye = eye_of(world, creature);
    const vec3s mark = seen_point(world, target, position_of(world, target));
    if (ammo != NO_SECTION)
        ARRAY_PUSH(world->new_drops, (NewDrop){.stack = {ammo, 1, 0},
                                               .position = eye,
                                               .flight = glms_vec3_scale_as(
                                                   glms_vec3_sub(mark, eye), weapon->shot_speed),
                                               .shot_by = GET(world, Body, creature)->kind,
                                               .owner = creature});
}

// At a prop, with what bare hands would raise from it.
static void strike_prop(World *world, Entity creature, Entity prop)
{
    const Hit *hit = config_hit(world->config, world->config->hands, kind_of(world, prop)->tag);
    const vec3s hands = seen_point(world, creature, position_of(world, creature));
    const Vec2 towards = vec2_unit(vec2_sub(flat(hands), flat(position_of(world, prop))));
    const Vec2 face =
        vec2_along(flat(position_of(world, prop)), towards, kind_of(world, prop)->radius);
    world_sound(world, prop, hit ? hit->sound : "");
    ARRAY_PUSH(world->blows, (Blow){.striker = creature,
                                    .target = prop,
                                    .point = at_height(face, hands.y),
                                    .damage = kind_of(world, creature)->duties.gather_damage,
                                    .debris = hit ? hit->debris : DEBRIS_NONE});
}

static void smash(World *world, Entity creature, Entity building)
{
    Entities struck = {0};
    smash_list_struck(world, creature, building, &struck);
    ARRAY_EACH (const Entity, piece, struck)
        ARRAY_PUSH(world->blows, (Blow){.striker = creature,
                                        .target = *piece,
                                        .point = middle_of(world, *piece),
                                        .damage = kind_of(world, creature)->pursuit.smash_damage,
                                        .debris = DEBRIS_CHIPS});
    ARRAY_FREE(struck);
}

static void creature_swing(World *world, Entity creature, Swing *swing)
{
    const Kind *kind = kind_of(world, creature);
    const Mind *mind = GET(world, Mind, creature);
    const bool smashes = HAS(world, Piece, mind->obstacle);
    const bool gathers = !smashes && HAS(world, Health, mind->obstacle);
    const Entity target = smashes || gathers ? mind->obstacle : mind->target;
    if (swing->pending && world->tick - swing->started >= ticks_in(windup_of(kind))) {
        swing->pending = false;
        if (would_shoot(world, creature, target))
            shoot(world, creature, target);
        else if (gathers && can_strike(world, creature, target))
            strike_prop(world, creature, target);
        else if (smashes && can_strike(world, creature, target))
            smash(world, creature, target);
        else if (can_strike(world, creature, target))
            ARRAY_PUSH(world->blows, (Blow){.striker = creature,
                                            .target = target,
                                            .point = middle_of(world, target),
                                            .damage = kind->weapon.damage,
                                            .knockback = kind->weapon.knockback});
    }
    if (!swing->pending && GET(world, Intent, creature)->attack &&
        world->tick - swing->started >= ticks_in(kind->weapon.attack_cooldown) &&
        can_swing(world, creature, target)) {
        *swing = (Swing){world->tick, true};
        world_sound(world, creature, kind->voice.attack_sound);
    }
}

void swing_system(World *world)
{
    for (int i = 0; i < awake_batch_count(world); i++) {
        Outbox *outbox = &world->outboxes.items[i];
        ARRAY_EACH (const Entity, striker, outbox->strikers)
            creature_swing(world, *striker, GET(world, Swing, *striker));
        outbox->strikers.count = 0;
    }
}
