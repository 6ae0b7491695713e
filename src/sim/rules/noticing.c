// The tests that give a creature its target.
#include "sim/rules/words.h"

#include "sim/query/anatomy.h"
#include "sim/query/life.h"
#include "sim/query/meals.h"
#include "sim/query/relations.h"
#include "sim/rules/perception.h"
#include "sim/rules/pursuit.h"
#include "sim/rules/territory.h"
#include "sim/rules/thinking.h"

#define MUCH_LARGER 1.6f // in height

static Verdict target_if(Actor *actor, Entity who, Verdict found)
{
    if (found.holds)
        pursuit_take_target(actor, who);
    return about(who, found);
}

static bool is_alerted(const Actor *actor)
{
    return remembers(actor, actor->mind->alarmed_at) && has_target(actor);
}

// The blow itself has told it where the striker stood.
Verdict test_struck(Actor *actor)
{
    const Health *health = actor->health;
    if (health->struck_at < actor->machine->entered || !remembers(actor, health->struck_at))
        return verdict(RULE_STRUCK, false);
    const Entity striker = striker_of(actor->world, actor->entity);
    if (!HAS(actor->world, Machine, striker) || !is_alive(actor->world, striker))
        return about(striker, verdict(RULE_STRUCK, true));
    const Verdict struck =
        provided(verdict(RULE_STRUCK, true), may_fight(actor->world, actor->entity, striker));
    return striker.id == actor->mind->target.id ? about(striker, struck)
                                                : target_if(actor, striker, struck);
}

// Twice a second, it heeds whether a neighbour of its team is up in arms. So word of a battle runs
// back through an army, and stops at its edge.
static bool hears_of_battle(const Actor *actor)
{
    const World *world = actor->world;
    const float range = actor->kind->relations.herd_range;
    if (!actor->kind->stance.team || !is_on_beat(actor, TICK_RATE / 2))
        return false;
    FACTIONS_EACH (faction, world->factions)
        if (faction->team == actor->kind->stance.team &&
            faction_has_engaged(faction, actor_place(actor), range))
            return true;
    return false;
}

static Percept next_enemy(const Actor *actor)
{
    const bool is_in_one = remembers(actor, actor->mind->battled_at);
    const Percept near = is_in_one ? perception_search_battle(actor) : (Percept){0};
    return !near.noticed.holds && (is_in_one || hears_of_battle(actor))
               ? perception_search_afar(actor)
               : near;
}

// Or one wolf's alarm would bring a pack down on whoever crouches there with meat.
static bool is_won_over(const Actor *actor)
{
    return actor->circumstances & IF_LIVING && is_player(actor->world, actor->mind->target) &&
           is_tempted_by(actor->world, actor->entity, actor->mind->target).holds;
}

static Verdict notices(Actor *actor, Percept percept)
{
    if (actor->circumstances & IF_LIVING && is_young(actor->world, actor->entity))
        return verdict(RULE_GROWN, false);
    if (is_alerted(actor) && !is_won_over(actor) &&
        territory_allows(actor, actor->mind->target).holds)
        return about_target(actor, verdict(RULE_ALERTED, true));
    const Verdict found = perception_would_attack(actor, percept);
    if (found.holds)
        return target_if(actor, percept.who, found);

    const Percept next = next_enemy(actor);
    return next.noticed.holds ? target_if(actor, next.who, next.noticed)
                              : about(percept.who, found);
}

Verdict test_notices_enemy(Actor *actor)
{
    return notices(actor, actor->enemy);
}

Verdict test_notices_ahead(Actor *actor)
{
    return notices(actor, actor->node->traits & TRAIT_LOOKS
                              ? perception_search(actor, FOR_ENEMIES_AHEAD)
                              : actor->enemy);
}

// Once a second, counted from the start of its state.
static bool is_time_to_look_further(const Actor *actor)
{
    const Tick since = actor->world->tick - actor->machine->entered;
    return since >= TICK_RATE && since % TICK_RATE < THINK_INTERVAL;
}

// So that a rank whose enemy has fallen goes straight for the next, and does not first turn for
// home.
static Verdict finds_next_enemy(Actor *actor)
{
    if (!remembers(actor, actor->mind->battled_at))
        return verdict(RULE_NEARER, false);
    const Percept next = next_enemy(actor);
    return next.noticed.holds ? target_if(actor, next.who, next.noticed)
                              : verdict(RULE_NEXT_ENEMY, false);
}

// A player would be safe in any brawl if it turned from them for whoever is nearer. A team leaves
// one who only watches, which brains/attention.c sees to.
Verdict test_notices_nearer(Actor *actor)
{
    const float beside = 1; // a gap, in metres beyond its reach
    const Entity target = actor->mind->target;
    if (is_player(actor->world, target))
        return verdict(RULE_NEARER, false);
    if (!has_target(actor))
        return finds_next_enemy(actor);
    // With its way barred by a crowd, one that is clearly nearer will do. It holds to a new target
    // for a while, unless another is right beside it.
    const float distance = distance_between(actor->world, actor->entity, target);
    const bool is_held_up = actor->route->stalled >= TICK_RATE / 2;
    const float reach = 2 * actor->kind->radius + actor->kind->weapon.attack_range;
    float range = is_held_up ? min_float(distance - 0.5f, distance * 0.85f) : distance / 2;
    if (!is_time_to_look_further(actor))
        range = min_float(range, reach + beside);
    // One that it could strike at once will always do.
    if (distance > reach)
        range = max_float(range, min_float(reach, distance - 0.3f));
    // Held up so near, it has its target round a corner.
    const Percept nearer = is_held_up && distance <= reach
                               ? perception_search_in_reach(actor, reach)
                               : perception_search_near(actor, range);
    const bool found = nearer.noticed.holds && nearer.who.id != target.id;
    return found ? target_if(actor, nearer.who, verdict(RULE_NEARER, true))
                 : verdict(RULE_NEARER, false);
}

Verdict test_notices_threat(Actor *actor)
{
    const Percept threat = perception_threat(actor);
    if (!threat.noticed.holds && is_alerted(actor))
        return about_target(actor, verdict(RULE_HERD_ALARM, true));
    return target_if(actor, threat.who, threat.noticed);
}

// The share of its alarm_range within which that one would startle it.
static float startling_share(const Actor *actor, Entity other)
{
    const World *world = actor->world;
    const Kind *kind = kind_of(world, other);
    const Intent *intent = GET(world, Intent, other);
    const bool moves = intent->going != GOING_NOWHERE && intent->speed > 0;
    if (kind->height < MUCH_LARGER * actor->kind->height || !is_alive(world, other) ||
        !may_fight(world, actor->entity, other).holds)
        return 0;
    if (!is_player(world, other))
        return moves && (kind_can(kind, TRAIT_FIGHTS) || intent->speed > kind->gait.walk_speed) ? 1
                                                                                                : 0;
    if (GET(world, Player, other)->notarget || is_tempted_by(world, actor->entity, other).holds)
        return 0;
    return (moves && GET(world, Machine, other)->state != STATE_GROUND_CROUCH ? 1 : 0.3f) *
           (1 - regard_for(world, actor->entity, other));
}

static bool startles(Actor *actor, Entity other, Verdict *found)
{
    const Limit range = LIMIT(actor->kind, senses.alarm_range);
    const float distance = distance_between(actor->world, actor->entity, other);
    if (distance > 2 * range.value || distance >= range.value * startling_share(actor, other))
        return false;
    pursuit_take_target(actor, other);
    *found = about(other, measured_against(RULE_DISTURBED, true, distance, range));
    return true;
}

Verdict test_disturbed(Actor *actor)
{
    const World *world = actor->world;
    const float range = actor->kind->senses.alarm_range;
    Verdict found = verdict(RULE_DISTURBED, false);
    int considered = 0;
    if (actor->mind->alarmed_at >= actor->machine->entered && has_target(actor))
        return about_target(actor, verdict(RULE_HERD_ALARM, true));
    PLAYERS_EACH (who, world)
        if (startles(actor, who, &found))
            return found;
    FACTIONS_EACH (faction, world->factions) {
        Nearby near = nearby(&faction->buckets, actor_place(actor), range);
        for (const Neighbour *other;
             considered++ < MOST_ALLIES_CONSIDERED && (other = faction_next(faction, &near));)
            if (other->kind != actor->body->kind &&
                vec2_distance(other->position, actor_place(actor)) < range &&
                startles(actor, ecs_in_slot(&world->ecs, other->slot), &found))
                return found;
    }
    return found;
}
