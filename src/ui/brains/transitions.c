#include "ui/brains/transitions.h"

Duty duty_asked_by(const Condition *condition)
{
    const int duty = condition->word - TEST_TOLD_TO_FOLLOW;
    return !condition->comparison && duty >= 0 && duty < DUTY_COUNT ? (Duty)duty : DUTY_COUNT;
}

typedef enum Odds { ODDS_NEVER, ODDS_MAYBE, ODDS_ALWAYS } Odds;

// Whether a line holds while an order stands. With DUTY_COUNT any line may.
static Odds odds_of(const Brain *brain, const BrainExit *exit, Duty duty)
{
    if (duty == DUTY_COUNT)
        return ODDS_MAYBE;
    Odds odds = ODDS_ALWAYS;
    for (int i = 0; i < exit->conditions.count; i++) {
        const Condition *condition = exit_condition(brain, exit, i);
        const Duty asked = duty_asked_by(condition);
        const bool is_test = !condition->comparison;
        const bool is_false =
            is_test && (condition->word == TEST_NEW_ORDER ||
                        (condition->word == TEST_LEFT_BEHIND && duty != DUTY_FOLLOW));
        if (asked == DUTY_COUNT && !is_false)
            odds = ODDS_MAYBE;
        else if ((asked == duty) == condition->negated)
            return ODDS_NEVER;
    }
    return odds;
}

static void add_options(Transitions *list, Transition way)
{
    for (int i = 0; i < way.last->option_count; i++) {
        way.to = way.last->to[i];
        ARRAY_PUSH(*list, way);
    }
}

static void follow_exit(const Brain *brain, Circumstances circumstances, Duty duty,
                        Transition first, Transitions *found)
{
    Transitions pending = {0};
    NodeSet met = {0};
    add_options(&pending, first);
    for (int next = 0; next < pending.count; next++) {
        Transition way = pending.items[next];
        const BrainNode *node = &brain->nodes[way.to];
        if (met.has[way.to])
            continue;
        met.has[way.to] = true;
        if (!node->is_choice && way.to != way.from)
            ARRAY_PUSH(*found, way);
        for (int i = 0; node->is_choice && i < node->exits.count; i++) {
            way.last = &node->exits.items[i];
            const Odds odds =
                exit_is_open(node, i, circumstances) ? odds_of(brain, way.last, duty) : ODDS_NEVER;
            if (odds != ODDS_NEVER)
                add_options(&pending, way);
            if (odds == ODDS_ALWAYS)
                break;
        }
    }
    ARRAY_FREE(pending);
}

Transitions transitions_under_order(const Brain *brain, Circumstances circumstances, Duty duty)
{
    Transitions found = {0};
    for (int from = 0; from < brain->node_count; from++) {
        const BrainNode *node = &brain->nodes[from];
        for (int i = 0; !node->is_choice && i < node->exits.count; i++) {
            const BrainExit *exit = &node->exits.items[i];
            if (exit_is_open(node, i, circumstances) && odds_of(brain, exit, duty) != ODDS_NEVER)
                follow_exit(brain, circumstances, duty,
                            (Transition){.from = from, .exit = exit, .last = exit}, &found);
        }
    }
    return found;
}

Transitions transitions_of(const Brain *brain, Circumstances circumstances)
{
    return transitions_under_order(brain, circumstances, DUTY_COUNT);
}

NodeSet nodes_in_reach(const Brain *brain, Circumstances circumstances)
{
    NodeSet reached = {0};
    int pending[MAX_NODES] = {brain->start};
    reached.has[brain->start] = true;
    for (int count = 1; count > 0;) {
        const BrainNode *node = &brain->nodes[pending[--count]];
        for (int i = 0; i < node->exits.count; i++) {
            const BrainExit *exit = &node->exits.items[i];
            for (int option = 0; option < exit->option_count; option++)
                if (exit_is_open(node, i, circumstances) && !reached.has[exit->to[option]]) {
                    reached.has[exit->to[option]] = true;
                    pending[count++] = exit->to[option];
                }
        }
    }
    return reached;
}

Circumstances circumstances_of(const World *world, Entity creature)
{
    return (Circumstances)((world->wild && HAS(world, Life, creature) ? IF_LIVING : 0) |
                           (HAS(world, Companion, creature) ? IF_OWNED : 0) |
                           (world->weather.now == WEATHER_STORM ? IF_STORM : 0));
}

int node_of(const Brain *brain, StateId state)
{
    const BrainNode *node = brain_state(brain, state);
    return node ? (int)(node - brain->nodes) : -1;
}

Title node_heading(const World *world, const Brain *brain, int node)
{
    return heading_of(state_name(world, brain->nodes[node].name));
}
