#include "ui/transitions.h"

static bool is_open(const BrainNode *node, int exit, Circumstances circumstances)
{
    return node->open_exits[circumstances] >> exit & 1U;
}

static void add_options(Transitions *list, Transition way)
{
    for (int i = 0; i < way.last->option_count; i++) {
        way.to = way.last->to[i];
        ARRAY_PUSH(*list, way);
    }
}

static void follow_exit(const Brain *brain, Circumstances circumstances, Transition first,
                        Transitions *found)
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
            if (is_open(node, i, circumstances))
                add_options(&pending, way);
        }
    }
    ARRAY_FREE(pending);
}

Transitions transitions_of(const Brain *brain, Circumstances circumstances)
{
    Transitions found = {0};
    for (int from = 0; from < brain->node_count; from++) {
        const BrainNode *node = &brain->nodes[from];
        for (int i = 0; !node->is_choice && i < node->exits.count; i++) {
            const BrainExit *exit = &node->exits.items[i];
            if (is_open(node, i, circumstances))
                follow_exit(brain, circumstances,
                            (Transition){.from = from, .exit = exit, .last = exit}, &found);
        }
    }
    return found;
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
                if (is_open(node, i, circumstances) && !reached.has[exit->to[option]]) {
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
