// What `become` and `summon` have asked for. It waits until now because it moves components about.
#include "sim/systems/systems.h"

#include "sim/change/alarm.h"
#include "sim/change/dormancy.h"
#include "sim/change/individual.h"
#include "sim/change/life.h"
#include "sim/change/machine.h"
#include "sim/change/publish.h"
#include "sim/change/spawn.h"
#include "sim/query/anatomy.h"
#include "sim/query/minds.h"
#include "sim/query/placement.h"

// It goes on with a fight, if it can fight.
static void carry_on_against(World *world, Entity creature, Entity target)
{
    if (is_alive(world, target) && kind_can(kind_of(world, creature), TRAIT_FIGHTS))
        alarm_give(world, creature, target, position_of(world, target));
}

static void transform(World *world, Entity who, KindId into)
{
    const Kind *old = kind_of(world, who);
    const float share = hit_points(world, who) / old->hp;
    const bool was_fighting =
        traits_of(world, who) & TRAIT_FIGHTS || previous_traits(world, who) & TRAIT_FIGHTS;
    Individuality kept = individuality_of(world, who);
    kept.own = (Own){0};
    if (old->stance.team && old->stance.team != config_kind(world->config, into)->stance.team)
        string_copy(kept.team.name, NAME_SIZE, old->relations.team);
    if (!individuality_prepare(world, into, &kept, &(Error){0}))
        return;
    GET(world, Body, who)->kind = into;
    individuality_give(world, who, &kept);
    life_match(world, who);

    Actor actor = actor_of(world, who);
    vec3s spot;
    if (placement_find(world, actor.kind, ARRIVAL_PUT, actor_place(&actor), &spot))
        actor.body->position = spot;
    actor.health->wounds = actor.kind->hp * (1 - share);
    actor.mind->phase = 1;
    machine_put(&actor, start_state(actor.kind), RULE_BECAME);
    if (ecs_is_dormant(&world->ecs, who))
        dormancy_rouse(world, who);
    world_publish(world, who, (Event){.type = EVENT_BECAME});
    carry_on_against(world, who, was_fighting ? actor.mind->target : NOBODY);
}

// They come on the summoner's side of any wall.
static void answer(World *world, const Summons *summons)
{
    const Individuality shared = {.team = summons->team, .owner = summons->owner};
    const Kind *kind = individuality_prepare(world, summons->kind, &shared, &(Error){0});
    vec3s middle;
    if (!kind || !placement_find(world, kind, ARRIVAL_PUT, summons->place, &middle))
        return;
    const Footprint footprint = creature_footprint(kind->radius, kind->gait.swims);
    const float nearest = summons->radius + kind->radius;
    const float room = placement_room_for(kind, summons->count);
    for (int i = 0; i < summons->count && ecs_room(&world->ecs) > 0; i++) {
        const float yaw = random_between(&world->random, 0, 360);
        const Vec2 way =
            vec2_scale(yaw_direction(yaw), nearest + room * sqrtf(random_unit(&world->random)));
        const Entity creature = spawn_entity(
            world, summons->kind, collide_slide(world->terrain, footprint, flat(middle), way), yaw);
        individuality_give(world, creature, &shared);
        world_publish(world, creature, (Event){.type = EVENT_SUMMONED});
        carry_on_against(world, creature, summons->target);
    }
}

void summons_system(World *world)
{
    ARRAY_EACH (const Metamorphosis, change, world->metamorphoses)
        if (is_alive(world, change->who))
            transform(world, change->who, change->into);
    for (int i = 0; i < world->summons.count && ecs_room(&world->ecs) > 0; i++)
        answer(world, &world->summons.items[i]);
    world->metamorphoses.count = world->summons.count = 0;
}
