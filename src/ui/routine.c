#include "ui/routine.h"

#include <string.h>

#include "ui/plain_words.h"

// Where the first line that asks for this order and nothing else leads; or else the brain's start.
static int root_for(const Brain *brain, Circumstances circumstances, Duty duty)
{
    Transitions all = transitions_of(brain, circumstances);
    int root = -1;
    ARRAY_EACH (const Transition, way, all)
        if (root < 0 && way->last->conditions.count == 1 &&
            duty_asked_by(exit_condition(brain, way->last, 0)) == duty &&
            !exit_condition(brain, way->last, 0)->negated)
            root = way->to;
    ARRAY_FREE(all);
    return root < 0 ? brain->start : root;
}

// It does no work, and ends by the clock alone.
static bool is_idle(const Brain *brain, int node)
{
    const ActionSet idling = ACTION_BIT(DO_FACE_OWNER) | ACTION_BIT(DO_LOOK_AROUND) |
                             ACTION_BIT(DO_STAND) | ACTION_BIT(DO_MUTTER);
    if (brain->nodes[node].actions & ~idling)
        return false;
    ARRAY_EACH (const BrainExit, exit, brain->nodes[node].exits)
        if (exit->conditions.count == 1 && exit_condition(brain, exit, 0)->comparison &&
            exit_condition(brain, exit, 0)->word == MEASURE_TIME)
            return true;
    return false;
}

static bool is_reached_by_rune(const Routine *routine, int from, int to)
{
    ARRAY_EACH (const Transition, way, routine->ways)
        if (way->from == from && way->to == to && is_from_rune(routine->brain, way->exit->place))
            return true;
    return false;
}

// Breadth first, so that each state hangs from the nearest that leads to it. A habit that stands
// alone is no crowd, and is a step like any other.
static void find_parents(Routine *routine)
{
    int queue[MAX_NODES] = {routine->root};
    int count = 1;
    int habits = 0;
    for (int next = 0; next < count; next++)
        ARRAY_EACH (const Transition, way, routine->ways) {
            if (way->from != queue[next] || way->to == routine->root || way->to == DEAD_NODE ||
                routine->parents[way->to] >= 0)
                continue;
            routine->parents[way->to] = way->from;
            if (way->from == routine->root && is_idle(routine->brain, way->to) &&
                !is_reached_by_rune(routine, way->from, way->to)) {
                routine->habits.has[way->to] = true;
                habits++;
            } else {
                queue[count++] = way->to;
            }
        }
    if (habits == 1)
        routine->habits = (NodeSet){0};
}

// Depth first, with siblings in the order of the brain's file.
static void list_steps(Routine *routine)
{
    int stack[MAX_NODES] = {routine->root};
    if (routine->live >= 0 && routine->live != routine->root && routine->parents[routine->live] < 0)
        routine->steps[routine->step_count++] = routine->live;
    for (int count = 1; count > 0;) {
        const int step = stack[--count];
        routine->steps[routine->step_count++] = step;
        for (int node = routine->brain->node_count - 1; node >= 0; node--)
            if (routine->parents[node] == step && !routine->habits.has[node])
                stack[count++] = node;
    }
}

Routine routine_of(const World *world, Entity companion)
{
    const Brain *brain = kind_of(world, companion)->mind;
    const Circumstances circumstances = circumstances_of(world, companion) | IF_STORM;
    const Duty duty = GET(world, Companion, companion)->duty;
    Routine routine = {.brain = brain,
                       .ways = transitions_under_order(brain, circumstances, duty),
                       .root = root_for(brain, circumstances, duty),
                       .live = node_of(brain, GET(world, Machine, companion)->state)};
    for (int node = 0; node < MAX_NODES; node++)
        routine.parents[node] = -1;
    find_parents(&routine);
    list_steps(&routine);
    return routine;
}

void routine_free(Routine *routine)
{
    ARRAY_FREE(routine->ways);
}

void routine_prune(Routine *routine, int most)
{
    NodeSet kept = {0};
    kept.has[routine->root] = true;
    for (int node = routine->live; node >= 0; node = routine->parents[node])
        kept.has[node] = true;
    for (int i = routine->step_count - 1; i >= 0 && routine->step_count > most; i--) {
        if (kept.has[routine->steps[i]])
            continue;
        routine->step_count--;
        memmove(&routine->steps[i], &routine->steps[i + 1],
                (size_t)(routine->step_count - i) * sizeof routine->steps[0]);
    }
}

// How many states a line of the brain is written for.
static int breadth_of(const Brain *brain, const BrainExit *line)
{
    int count = 0;
    for (int node = 0; node < brain->node_count; node++)
        ARRAY_EACH (const BrainExit, exit, brain->nodes[node].exits)
            count += exit->place.file == line->place.file && exit->place.line == line->place.line;
    return count;
}

// Of the ways from one state to another, or with -1 to any that is no habit, the first of those
// that are written for the fewest states. One whose words are in `told` is passed over.
static const Transition *main_way(const Routine *routine, int from, int to, const char *told)
{
    const Transition *best = NULL;
    ARRAY_EACH (const Transition, way, routine->ways) {
        if (way->from != from || (to < 0 ? routine->habits.has[way->to] : way->to != to) ||
            (best &&
             breadth_of(routine->brain, way->exit) >= breadth_of(routine->brain, best->exit)))
            continue;
        Text cause = {0};
        plain_print_cause(routine->brain, way, &cause);
        if (!strstr(told, text_string(&cause)))
            best = way;
        text_free(&cause);
    }
    return best;
}

void routine_print_ways_in(const Routine *routine, int node, int most, Text *text)
{
    Text told = {0};
    for (int i = 0; i < most; i++) {
        const Transition *way = main_way(routine, routine->parents[node], node, text_string(&told));
        if (!way)
            break;
        text_separate(&told, ", or ");
        plain_print_cause(routine->brain, way, &told);
    }
    text_add(text, text_string(&told));
    text_free(&told);
}

const Transition *routine_way_back(const Routine *routine, int node)
{
    const int parent = routine->parents[node];
    const Transition *way = parent < 0 ? NULL : main_way(routine, node, parent, "");
    return way ? way : main_way(routine, node, routine->root, "");
}

const Transition *routine_way_out(const Routine *routine, int node)
{
    const Transition *way = routine_way_back(routine, node);
    return way ? way : main_way(routine, node, -1, "");
}
