#include "ui/brains/duty_tree.h"

#include <string.h>

#include "ui/brains/plain_words.h"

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

static bool is_reached_by_rune(const DutyTree *tree, int from, int to)
{
    ARRAY_EACH (const Transition, way, tree->ways)
        if (way->from == from && way->to == to && is_from_rune(tree->brain, way->exit->place))
            return true;
    return false;
}

// Breadth first, so that each state hangs from the nearest that leads to it. A habit that stands
// alone is no crowd, and is a step like any other.
static void find_parents(DutyTree *tree)
{
    int queue[MAX_NODES] = {tree->root};
    int count = 1;
    int habits = 0;
    for (int next = 0; next < count; next++)
        ARRAY_EACH (const Transition, way, tree->ways) {
            if (way->from != queue[next] || way->to == tree->root || way->to == DEAD_NODE ||
                tree->parents[way->to] >= 0)
                continue;
            tree->parents[way->to] = way->from;
            if (way->from == tree->root && is_idle(tree->brain, way->to) &&
                !is_reached_by_rune(tree, way->from, way->to)) {
                tree->habits.has[way->to] = true;
                habits++;
            } else {
                queue[count++] = way->to;
            }
        }
    if (habits == 1)
        tree->habits = (NodeSet){0};
}

// Depth first, with siblings in the order of the brain's file.
static void list_steps(DutyTree *tree)
{
    int stack[MAX_NODES] = {tree->root};
    if (tree->live >= 0 && tree->live != tree->root && tree->parents[tree->live] < 0)
        tree->steps[tree->step_count++] = tree->live;
    for (int count = 1; count > 0;) {
        const int step = stack[--count];
        tree->steps[tree->step_count++] = step;
        for (int node = tree->brain->node_count - 1; node >= 0; node--)
            if (tree->parents[node] == step && !tree->habits.has[node])
                stack[count++] = node;
    }
}

DutyTree duty_tree_of(const World *world, Entity companion)
{
    const Brain *brain = kind_of(world, companion)->mind;
    const Circumstances circumstances = circumstances_of(world, companion) | IF_STORM;
    const Duty duty = GET(world, Companion, companion)->duty;
    DutyTree tree = {.brain = brain,
                     .ways = transitions_under_order(brain, circumstances, duty),
                     .root = root_for(brain, circumstances, duty),
                     .live = node_of(brain, GET(world, Machine, companion)->state)};
    for (int node = 0; node < MAX_NODES; node++)
        tree.parents[node] = -1;
    find_parents(&tree);
    list_steps(&tree);
    return tree;
}

void duty_tree_free(DutyTree *tree)
{
    ARRAY_FREE(tree->ways);
}

void duty_tree_prune(DutyTree *tree, int most)
{
    NodeSet kept = {0};
    kept.has[tree->root] = true;
    for (int node = tree->live; node >= 0; node = tree->parents[node])
        kept.has[node] = true;
    for (int i = tree->step_count - 1; i >= 0 && tree->step_count > most; i--) {
        if (kept.has[tree->steps[i]])
            continue;
        tree->step_count--;
        memmove(&tree->steps[i], &tree->steps[i + 1],
                (size_t)(tree->step_count - i) * sizeof tree->steps[0]);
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
static const Transition *main_way(const DutyTree *tree, int from, int to, const char *told)
{
    const Transition *best = NULL;
    ARRAY_EACH (const Transition, way, tree->ways) {
        if (way->from != from || (to < 0 ? tree->habits.has[way->to] : way->to != to) ||
            (best && breadth_of(tree->brain, way->exit) >= breadth_of(tree->brain, best->exit)))
            continue;
        Text cause = {0};
        plain_print_cause(tree->brain, way, &cause);
        if (!strstr(told, text_string(&cause)))
            best = way;
        text_free(&cause);
    }
    return best;
}

void duty_tree_print_ways_in(const DutyTree *tree, int node, int most, Text *text)
{
    Text told = {0};
    for (int i = 0; i < most; i++) {
        const Transition *way = main_way(tree, tree->parents[node], node, text_string(&told));
        if (!way)
            break;
        text_separate(&told, ", or ");
        plain_print_cause(tree->brain, way, &told);
    }
    text_add(text, text_string(&told));
    text_free(&told);
}

const Transition *duty_tree_way_back(const DutyTree *tree, int node)
{
    const int parent = tree->parents[node];
    const Transition *way = parent < 0 ? NULL : main_way(tree, node, parent, "");
    return way ? way : main_way(tree, node, tree->root, "");
}

const Transition *duty_tree_way_out(const DutyTree *tree, int node)
{
    const Transition *way = duty_tree_way_back(tree, node);
    return way ? way : main_way(tree, node, -1, "");
}
