#include "sim/brains/exits.h"

#include "sim/brains/attention.h"
#include "sim/brains/registry.h"
#include "sim/query/minds.h"
#include "sim/query/party.h"
#include "sim/rules/challengers.h"
#include "sim/rules/perception.h"
#include "sim/rules/pursuit.h"

void exits_prepare(Actor *actor)
{
    const World *world = actor->world;
    actor->node = brain_state(actor->kind->mind, actor->machine->state);
    const uint32_t traits = actor->node->traits;
    actor->circumstances = world->weather.now == WEATHER_STORM ? IF_STORM : 0;
    if (HAS(world, Companion, actor->entity))
        actor->circumstances |= IF_OWNED;
    if (world->wild && HAS(world, Life, actor->entity)) {
        actor->circumstances |= IF_LIVING;
        actor->is_asleep = traits & TRAIT_SLEEPS;
    }
    if (traits & TRAIT_FIGHTS && is_party(world) && actor->kind->title[0])
        challengers_heed(actor);
    if (actor->mind->target.id)
        attention_review_target(actor);
    if (traits & (TRAIT_LOOKS | TRAIT_GAZES))
        actor->enemy =
            perception_search(actor, traits & TRAIT_LOOKS ? FOR_ENEMIES_AROUND : FOR_ENEMIES_AHEAD);
}

float condition_value(const Actor *actor, const Condition *condition)
{
    const Field *field = condition->field;
    if (!field)
        return condition->value;
    return field->type == FIELD_FLOAT ? *(const float *)field_in(field, actor->kind)
                                      : (float)field_number(field, actor->kind, 0);
}

static Verdict compare(const Actor *actor, const Condition *condition)
{
    const Reading reading = registered_measures[condition->word](actor);
    const float measured = condition->is_share ? 100 * reading.value / reading.full : reading.value;
    const Limit limit = {condition_value(actor, condition), condition->key};
    const bool asks_for_more = condition->comparison >= COMPARE_OVER;
    const bool holds = measured == limit.value ? condition->comparison == COMPARE_AT_MOST ||
                                                     condition->comparison == COMPARE_AT_LEAST
                                               : (measured > limit.value) == asks_for_more;
    Verdict result =
        measured_against(reading.rule == RULE_TIME && asks_for_more ? RULE_TIME_UP : reading.rule,
                         holds, measured, limit);
    result.about = reading.about;
    return result;
}

static inline Verdict ask(Actor *actor, const Condition *condition)
{
    return condition->comparison ? compare(actor, condition)
                                 : registered_tests[condition->word](actor);
}

// How much one test of a line says about why the line was taken.
typedef enum Weight { SAYS_NOTHING, SAYS_LITTLE, SAYS_SOMETHING, SAYS_MOST } Weight;

// A number that its author wrote says the most, but for a phase, for luck, and for a time, which
// may only be there to slow the line down.
static Weight weight_of(const Outcome *outcome)
{
    const Verdict *found = &outcome->verdict;
    if (found->rule == RULE_PHASE)
        return SAYS_NOTHING;
    if (found->rule == RULE_LUCK)
        return SAYS_LITTLE;
    if (outcome->condition->comparison)
        return found->rule == RULE_TIME_UP || found->rule == RULE_TIME ? SAYS_SOMETHING : SAYS_MOST;
    return found->key || found->about ? SAYS_SOMETHING : SAYS_LITTLE;
}

// The outcome is that of the first test that fails, or else of the first that says the most. It
// goes on being about the same one.
static Outcome ask_the_rest(Actor *actor, const BrainExit *exit, Outcome outcome)
{
    const Condition *first = outcome.condition;
    for (const Condition *next = first + 1; next < first + exit->conditions.count; next++) {
        Outcome found = {exit, next, ask(actor, next)};
        if (!outcome_holds(&found))
            return found;
        const uint32_t subject = found.verdict.about ? found.verdict.about : outcome.verdict.about;
        outcome = weight_of(&found) > weight_of(&outcome) ? found : outcome;
        outcome.verdict.about = outcome.verdict.about ? outcome.verdict.about : subject;
    }
    return outcome;
}

// A patient stays its target only if the whole line holds, or a medic would drop its fight for
// every scratch.
static void settle_patient(Actor *actor, bool line_holds)
{
    Mind *mind = actor->mind;
    if (mind->target.id == actor->patient.id) {
        mind->target = actor->former_target;
        if (line_holds) {
            pursuit_take_target(actor, actor->patient);
            mind->alarmed_at = NEVER; // which was about someone else
        }
    }
    actor->patient = NOBODY;
}

Outcome exits_try(Actor *actor, const BrainExit *exit)
{
    const Condition *first = &actor->kind->mind->conditions.items[exit->conditions.first];
    Outcome outcome = {exit, first, ask(actor, first)};
    if (outcome_holds(&outcome))
        outcome = ask_the_rest(actor, exit, outcome);
    if (actor->patient.id)
        settle_patient(actor, outcome_holds(&outcome));
    return outcome;
}

// This is exits_try for each, but it makes no Outcome for an exit that fails at its first test.
// Nearly every one does, at nearly every thought.
bool exits_find(Actor *actor, Outcome *outcome)
{
    const Condition *conditions = actor->kind->mind->conditions.items;
    OPEN_EXITS_EACH (exit, actor) {
        const Condition *first = &conditions[exit->conditions.first];
        const Verdict found = ask(actor, first);
        bool holds = found.holds != first->negated;
        if (holds) {
            *outcome = ask_the_rest(actor, exit, (Outcome){exit, first, found});
            holds = outcome_holds(outcome);
        }
        if (actor->patient.id)
            settle_patient(actor, holds);
        if (holds)
            return true;
    }
    return false;
}

Reason outcome_reason(const Actor *actor, const Outcome *outcome)
{
    Reason reason = reason_of(outcome->verdict);
    const Brain *brain = actor->kind->mind;
    // The runes' files come last among a brain's, so this is negative for a line of its own.
    const int rune = outcome->exit->place.file - (brain->files.count - brain->rune_count);
    reason.brain = (uint16_t)(rune < 0 ? brain->name : brain->runes[rune]);
    reason.place = outcome->exit->place;
    if (rune >= 0)
        reason.place.file = LAST_FILE;
    reason.comparison = (uint8_t)outcome->condition->comparison;
    reason.is_share = outcome->condition->is_share;
    reason.negated = outcome->condition->negated;
    return reason;
}

static bool is_about_life_or_orders(const Outcome *outcome)
{
    return !outcome->condition->comparison &&
           brain_words[WORD_TEST][outcome->condition->word].traits & (TRAIT_LIVES | TRAIT_OBEYS);
}

const BrainExit *exits_follow(Actor *actor, const BrainExit *exit, Reason *reason)
{
    const BrainNode *next = &actor->kind->mind->nodes[exit->to[0]];
    for (int i = 0; next->is_choice && i < next->exits.count; i++) {
        exit = &next->exits.items[i];
        if (exit->conditions.count == 0)
            break;
        const Outcome outcome = exits_try(actor, exit);
        if (!outcome_holds(&outcome))
            continue;
        if (reason && reason->rule == RULE_TIME_UP && is_about_life_or_orders(&outcome))
            *reason = outcome_reason(actor, &outcome);
        break;
    }
    return exit;
}

// The option that has that name, or -1.
static int option_named(const Actor *actor, const BrainExit *exit, const char *name)
{
    for (int i = 0; i < exit->option_count; i++)
        if (name_equal(state_name(actor->world, actor->kind->mind->nodes[exit->to[i]].name), name))
            return i;
    return -1;
}

static int pick_option(Actor *actor, const BrainExit *exit)
{
    const NameList *actions = &actor->kind->pastimes.actions;
    int options[MAX_LIST];
    int total = 0;
    for (int i = 0; i < actions->count; i++) {
        options[i] = option_named(actor, exit, actions->entries[i].name);
        if (options[i] < 0)
            return random_below(&actor->mind->random, exit->option_count);
        total += actions->entries[i].amount;
    }
    if (total == 0)
        return random_below(&actor->mind->random, exit->option_count);
    int ticket = random_below(&actor->mind->random, total);
    for (int i = 0; i < actions->count; i++) {
        ticket -= actions->entries[i].amount;
        if (ticket < 0)
            return options[i];
    }
    return 0;
}

const BrainNode *exits_pick(Actor *actor, const BrainExit *exit)
{
    const int option = exit->option_count > 1 ? pick_option(actor, exit) : 0;
    return &actor->kind->mind->nodes[exit->to[option]];
}
