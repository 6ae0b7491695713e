#include "sim/explain.h"

#include "sim/brains/exits.h"
#include "sim/brains/registry.h"
#include "sim/data/state_chart.h"
#include "sim/query/anatomy.h"
#include "sim/query/breeding.h"
#include "sim/query/combat.h"
#include "sim/query/minds.h"
#include "sim/query/relations.h"
#include "sim/rules/perception.h"
#include "sim/systems/systems.h"

// Those further off than this, and than twice its range, are not worth a word.
#define WORTH_A_WORD 30.0f

static void explain_player(const Actor *actor, ExitReports *reports)
{
    const Exit *exit;
    for (int i = 0; (exit = chart_exit(actor->world->charts->player, actor->machine->state, i));
         i++) {
        const Verdict found = exit->rule(actor);
        ARRAY_PUSH(*reports,
                   (ExitReport){.to = exit->to,
                                .reason = reason_of(found),
                                .holds = found.holds,
                                .stays = exit->to == actor->machine->state && !exit->choose});
    }
}

typedef enum Bystander {
    THE_ASKER,
    NEAREST_FOE,
    NEAREST_PREY,
    NEAREST_OTHER,
    BYSTANDER_COUNT
} Bystander;

// BYSTANDER_COUNT for one of its own species with no team, whom nobody would wonder about.
static Bystander sort_bystander(const Actor *actor, Lookout lookout, Entity other)
{
    const Stance *stance = &actor->kind->stance;
    const Body *body = GET(actor->world, Body, other);
    const uint64_t team = kind_of_body(actor->world, body)->stance.team;
    if (opposes(actor->kind, lookout == FOR_THREATS ? &stance->feared : &stance->attacked,
                body->kind, team))
        return NEAREST_FOE;
    if (lookout != FOR_THREATS && regards(actor->kind, &stance->hunted, body->kind, team))
        return NEAREST_PREY;
    return body->kind != actor->body->kind || team ? NEAREST_OTHER : BYSTANDER_COUNT;
}

// Whom someone watching would wonder about.
static void find_bystanders(const Actor *actor, Lookout lookout, Entity bystanders[BYSTANDER_COUNT])
{
    const World *world = actor->world;
    const float range = perception_range(actor, lookout).value;
    const float far = max_float(2 * range, WORTH_A_WORD);
    float least[BYSTANDER_COUNT] = {
        [NEAREST_FOE] = far, [NEAREST_PREY] = far, [NEAREST_OTHER] = range};
    for (int row = 0; row < creature_count(world); row++) {
        const Entity other = creature_in_row(world, row);
        const float distance = distance_between(world, actor->entity, other);
        if (distance > far || other.id == actor->entity.id || !is_alive(world, other))
            continue;
        const Bystander sort = sort_bystander(actor, lookout, other);
        if (sort != BYSTANDER_COUNT && distance < least[sort]) {
            least[sort] = distance;
            bystanders[sort] = other;
        }
    }
}

static ExitReport report_of(const Actor *actor, const Outcome *outcome, StateId to, bool is_aside)
{
    ExitReport report = {.to = to,
                         .reason = outcome_reason(actor, outcome),
                         .holds = outcome_holds(outcome),
                         .is_aside = is_aside};
    reason_note_own(actor->world, actor->entity, &report.reason);
    return report;
}

static bool find_lookout(const Condition *condition, Lookout *lookout)
{
    if (condition->comparison || condition->negated)
        return false;
    switch (condition->word) {
    case TEST_NOTICES_THREAT:
        *lookout = FOR_THREATS;
        return true;
    case TEST_NOTICES_AHEAD:
        *lookout = FOR_ENEMIES_AHEAD;
        return true;
    case TEST_NOTICES_ENEMY:
        *lookout = FOR_ENEMIES_AROUND;
        return true;
    default:
        return false;
    }
}

// For a test that has noticed nobody: why not each of the bystanders.
static void explain_bystanders(const Actor *actor, const Outcome *outcome, StateId to, Entity asker,
                               ExitReports *reports)
{
    Lookout lookout;
    if (!find_lookout(outcome->condition, &lookout))
        return;
    Entity bystanders[BYSTANDER_COUNT] = {[THE_ASKER] = asker};
    find_bystanders(actor, lookout, bystanders);
    for (int i = 0; i < BYSTANDER_COUNT; i++) {
        if (!is_alive(actor->world, bystanders[i]) || bystanders[i].id == outcome->verdict.about)
            continue;
        const Outcome aside = {outcome->exit, outcome->condition,
                               perception_weigh(actor, lookout, bystanders[i])};
        if (!aside.verdict.holds)
            ARRAY_PUSH(*reports, report_of(actor, &aside, to, true));
    }
}

// The state that an exit would lead to, or its choice if chance would decide. The tests of a choice
// may take a target, so they are asked of a copy.
static StateId destination_of(const Actor *actor, const BrainExit *exit)
{
    Mind mind = *actor->mind;
    Actor copy = *actor;
    copy.mind = &mind;
    const BrainExit *last = exits_follow(&copy, exit, NULL);
    const int node = last->option_count > 1 ? exit->to[0] : last->to[0];
    return actor->kind->mind->nodes[node].name;
}

static void explain_exit(Actor *actor, const BrainExit *exit, Entity asker, ExitReports *reports)
{
    const Mind untried = *actor->mind;
    const Percept tracked = actor->tracked;
    const Outcome outcome = exits_try(actor, exit);
    const StateId to = destination_of(actor, exit);
    ARRAY_PUSH(*reports, is_reeling(actor->world, actor->entity)
                             ? (ExitReport){.to = to, .reason.rule = RULE_STEADY}
                             : report_of(actor, &outcome, to, false));
    if (outcome_holds(&outcome)) {
        // The ways out after this one are tried only if it is not taken, and so without its target.
        *actor->mind = untried;
        actor->tracked = tracked;
    } else {
        explain_bystanders(actor, &outcome, to, asker, reports);
    }
}

// A test may give a creature its target, so the tests are asked of a copy of its mind. The indexes
// are made afresh, as they would be before its next thought.
ExitReports world_explain(const World *world, Entity mover, Entity asker)
{
    ExitReports reports = {0};
    Actor actor = actor_to_question(world, mover);
    if (actor.player)
        explain_player(&actor, &reports);
    if (actor.player || !is_alive(world, mover))
        return reports;

    Mind mind = *actor.mind;
    actor.mind = &mind;
    census_system(actor.world);
    influence_system(actor.world);
    exits_prepare(&actor);
    OPEN_EXITS_EACH (exit, &actor)
        explain_exit(&actor, exit, asker, &reports);
    return reports;
}

// Whether an action that moves the body comes after this one in the state.
static bool has_later_moving_action(const BrainNode *node, BrainAction action)
{
    return (node->actions & MOVING_ACTIONS) >> action > 1;
}

ActionReports world_explain_actions(const World *world, Entity creature)
{
    ActionReports reports = {0};
    Actor actor = actor_to_question(world, creature);
    if (actor.player || !is_alive(world, creature))
        return reports;
    actor.node = brain_state(actor.kind->mind, actor.machine->state);
    bool is_taken = false; // the first that has something to do has the body
    for (BrainAction action = 0; action < DO_COUNT; action++) {
        if (!(actor.node->actions & ACTION_BIT(action)) || !registered_actions[action].is_busy)
            continue;
        const Verdict found = registered_actions[action].is_busy(&actor);
        ActionReport report = {action, reason_of(found), found.holds};
        reason_note_own(world, creature, &report.reason);
        const bool overrules = !is_taken && has_later_moving_action(actor.node, action);
        if (!found.holds || (found.about && (overrules || found.about != actor.mind->target.id)))
            ARRAY_PUSH(reports, report);
        is_taken |= found.holds;
    }
    return reports;
}

Verdict world_explain_breeding(const World *world, Entity animal)
{
    return may_breed(world, animal, &(Entity){0});
}
