// The words of a fight on a larger scale: moves, headlong rushes, and reeling.
#include "sim/rules/words.h"

#include "sim/change/intent.h"
#include "sim/query/anatomy.h"
#include "sim/query/combat.h"
#include "sim/query/pieces.h"
#include "sim/rules/thinking.h"

#define FEELER 0.5f // how far ahead of its body it meets things at a run

void effect_perform(Actor *actor, const Effect *effect)
{
    const KindId move = config_find_kind(actor->world->config, effect->name, FOR_MOVES);
    const vec3s ahead =
        at_height(vec2_along(actor_place(actor), yaw_direction(actor->body->yaw), 1),
                  actor->body->position.y);
    if (move != NO_SECTION)
        actor_defer(actor,
                    (Deferred){.type = DEFER_MOVE,
                               .move = {move, has_target(actor)
                                                  ? position_of(actor->world, actor->mind->target)
                                                  : ahead}});
}

void effect_reel(Actor *actor, const Effect *effect)
{
    (void)effect;
    actor_defer(actor, (Deferred){.type = DEFER_REELING});
}

void begin_brace(Actor *actor)
{
    if (has_target(actor))
        actor_face(actor, target_place(actor));
    else
        actor_halt(actor);
}

bool do_brace(Actor *actor)
{
    actor_stand(actor, actor->intent->yaw);
    return true;
}

static bool is_just_ahead(const Actor *actor, Vec2 place, float radius)
{
    const float widest = 0.5f; // as a cosine
    const Vec2 offset = vec2_sub(place, actor_place(actor));
    return vec2_length(offset) <= actor->kind->radius + radius + FEELER &&
           vec2_dot(offset, yaw_direction(actor->body->yaw)) >= widest * vec2_length(offset);
}

// The first solid prop, or else building, that is just ahead.
static Entity fixture_ahead(const Actor *actor, Role role)
{
    const World *world = actor->world;
    const float widest_prop = 2;
    const Area near =
        area_overlap(area_around(actor_place(actor), actor->kind->radius + FEELER + widest_prop),
                     terrain_area(world->terrain));
    AREA_EACH (cell, near)
        CLAIMS_EACH (claim, world->fixtures, cell) {
            const Kind *kind = kind_of(world, claim->entity);
            if (kind->role == role && claim->level == 0 && is_obstacle(kind) &&
                (role == ROLE_PROP || kind->item.recipe.count > 0) &&
                is_just_ahead(actor, flat(position_of(world, claim->entity)),
                              role == ROLE_PROP ? kind->radius : 1))
                return claim->entity;
        }
    return NOBODY;
}

static void ram(const Actor *actor, Entity target, float damage)
{
    if (target.id && damage > 0)
        actor_defer(actor, (Deferred){.type = DEFER_BLOW, .blow = {target, damage}});
}

Verdict test_missed(Actor *actor)
{
    const Entity target = actor->mind->target;
    const bool has_struck = has_target(actor) &&
                            striker_of(actor->world, target).id == actor->entity.id &&
                            GET(actor->world, Health, target)->struck_at >= actor->machine->entered;
    return about_target(actor, verdict(RULE_MISSED, !has_struck));
}

Verdict test_crashed(Actor *actor)
{
    const Entity prop = fixture_ahead(actor, ROLE_PROP);
    return about(prop, verdict(RULE_CRASHED, prop.id != 0));
}

void effect_shatter(Actor *actor, const Effect *effect)
{
    (void)effect;
    const Entity prop = fixture_ahead(actor, ROLE_PROP);
    ram(actor, prop, prop.id ? kind_of(actor->world, prop)->hp : 0);
}

// Its swing marks that it has trampled its target, which it does once in a rush.
bool do_rush(Actor *actor)
{
    const World *world = actor->world;
    const Entity target = actor->mind->target;
    Swing *swing = GET(actor->world, Swing, actor->entity);
    actor_go_along(actor, yaw_direction(actor->body->yaw), actor->kind->gait.run_speed,
                   actor->body->yaw);
    ram(actor, fixture_ahead(actor, ROLE_BUILDING), actor->kind->pursuit.smash_damage);
    if (has_target(actor) && swing->started < actor->machine->entered &&
        is_just_ahead(actor, flat(position_of(world, target)), kind_of(world, target)->radius) &&
        gap_to(actor, target) <= FEELER && has_clear_blow(actor, target)) {
        *swing = (Swing){world->tick, false};
        ram(actor, target, actor->kind->weapon.damage);
    }
    think_within(actor, 2);
    return true;
}

// It has come up against those who stand on its goal, and to press on would be to run round them.
// Its route stays stalled while it stands.
static bool is_goal_taken(const Actor *actor, Vec2 goal)
{
    const float last_stretch = 3;
    return actor->route->stalled >= TICK_RATE / 2 && !actor->route->ends_short &&
           vec2_distance(actor_place(actor), goal) < last_stretch;
}

bool do_advance(Actor *actor)
{
    const float patience = 5;
    const Vec2 home = home_place(actor);
    if (is_goal_taken(actor, home))
        actor_face(actor, home);
    else if (actor->intent->going != GOING_TO || vec2_distance(actor->intent->aim, home) > 1 ||
             (actor->route->ends_short && seconds_since_planning(actor) > patience))
        actor_go_to(actor, home, actor->kind->gait.run_speed);
    return true;
}
