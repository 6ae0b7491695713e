#include "sim/death.h"

#include "sim/anatomy.h"
#include "sim/brains/brains.h"
#include "sim/spawn.h"

static void scatter_drops(World *world, Entity entity)
{
    const NameList *drops = &kind_of(world, entity)->drops;
    const vec3s source =
        raised(position_of(world, entity), min_float(height_of(world, entity) / 2, 1));
    for (int i = 0; i < drops->count; i++) {
        const KindId item = config_find(world->config, drops->entries[i].name);
        for (int n = 0; item != NO_SECTION && n < drops->entries[i].amount; n++) {
            const Vec2 direction = yaw_direction(random_between(&world->random, 0, 360));
            const Vec2 drift = vec2_scale(direction, random_between(&world->random, 0.6f, 1.9f));
            const float rise = random_between(&world->random, 3, 5);
            ARRAY_PUSH(world->births, (Birth){item, source, at_height(drift, rise)});
        }
    }
}

// An animal's drops lie beside its body. Anything else turns into its drops as it goes.
static bool drops_at_once(const Kind *kind)
{
    return role_in(kind->role, FOR_ANIMALS | FOR_PROPS);
}

void death_take_hold(Actor *actor)
{
    if (actor->machine->state != STATE_DEAD)
        machine_transition(chart_of(actor->kind->role), actor->machine, actor, STATE_DEAD,
                           (Reason){.rule = RULE_KILLED});
}

void death_befall(World *world, Entity entity)
{
    const Kind *kind = kind_of(world, entity);
    GET(world, Health, entity)->died_at = world->tick;
    world_publish(world, entity, (Event){.type = EVENT_DEATH});
    world_sound(world, entity, kind->death_sound);
    if (drops_at_once(kind))
        scatter_drops(world, entity);
    if (kind->role == ROLE_PROP) {
        spawn_remove(world, entity);
        return;
    }
    Actor actor = actor_of(world, entity);
    death_take_hold(&actor);
    if (actor.mind)
        actor.mind->thinks_at = world->tick;
}

void death_enter(Actor *actor)
{
    actor_stand(actor, actor->body->yaw);
    if (HAS(actor->world, Swing, actor->entity))
        GET(actor->world, Swing, actor->entity)->pending = false;
}

void death_update(Actor *actor)
{
    if (seconds_in_state(actor) < actor->kind->corpse_time)
        return;
    if (!drops_at_once(actor->kind))
        scatter_drops(actor->world, actor->entity);
    spawn_remove(actor->world, actor->entity);
}
