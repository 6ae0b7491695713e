#include "ui/brains/state_tree.h"

#include <limits.h>

#define NARROWEST_COLUMN 130.0f
#define TALLEST_ROW 40.0f
#define TALLEST_NODE 26.0f
#define LEAST_ARROW_ROOM 26.0f
#define MOST_ARROW_ROOM 130.0f
#define ROW_GAP 4.0f

enum { UNREACHED = INT_MAX };

typedef struct Branches {
    int order[MAX_NODES]; // each after its parent
    int count;
    int parents[MAX_NODES], columns[MAX_NODES], costs[MAX_NODES];
    NodeSet placed;
} Branches;

// A line that asks two things is a special case, and a worse parent than two lines that ask one.
static int exit_cost(const Brain *brain, const BrainExit *exit)
{
    int tests = 0;
    for (int i = 0; i < exit->conditions.count; i++)
        tests += !exit_condition(brain, exit, i)->comparison;
    return 1 + 2 * tests * tests;
}

// A start that is never come back to, such as waking, is not worth a column of its own.
static void choose_roots(const Brain *brain, const Transitions *transitions, Branches *branches)
{
    bool returns = false;
    ARRAY_EACH (const Transition, way, *transitions)
        returns |= way->to == brain->start;
    for (int node = 0; node < brain->node_count; node++) {
        branches->parents[node] = -1;
        branches->costs[node] = node == brain->start ? 0 : UNREACHED;
    }
    ARRAY_EACH (const Transition, way, *transitions)
        if (!returns && way->from == brain->start)
            branches->costs[way->to] = 0;
}

static int cheapest_unplaced(const Brain *brain, const NodeSet *shown, const Branches *branches)
{
    int best = -1;
    for (int node = 0; node < brain->node_count; node++)
        if (shown->has[node] && !branches->placed.has[node] &&
            (best < 0 || branches->costs[node] < branches->costs[best]))
            best = node;
    return best;
}

// Dijkstra's search. What it does not reach starts a tree of its own.
static void grow(const Brain *brain, const Transitions *transitions, const NodeSet *shown,
                 Branches *branches)
{
    for (int node; (node = cheapest_unplaced(brain, shown, branches)) >= 0;) {
        const int so_far = branches->costs[node] == UNREACHED ? 0 : branches->costs[node];
        branches->placed.has[node] = true;
        branches->order[branches->count++] = node;
        ARRAY_EACH (const Transition, way, *transitions) {
            if (way->from != node || branches->placed.has[way->to])
                continue;
            const int cost = so_far + exit_cost(brain, way->exit);
            if (cost < branches->costs[way->to]) {
                branches->costs[way->to] = cost;
                branches->parents[way->to] = node;
            }
        }
    }
}

// What would fall beyond the last column stands under its parent. Returns how many are used.
static int assign_columns(Branches *branches, int most)
{
    int used = 1;
    for (int i = 0; i < branches->count; i++) {
        const int node = branches->order[i];
        int *parent = &branches->parents[node];
        if (*parent >= 0 && branches->columns[*parent] == most - 1)
            *parent = branches->parents[*parent];
        branches->columns[node] = *parent < 0 ? 0 : branches->columns[*parent] + 1;
        used = max_int(used, branches->columns[node] + 1);
    }
    return used;
}

// Each leaf has a row, and a state is in the middle of its leaves. Returns how many rows there are.
static int assign_rows(const Branches *branches, float middles[MAX_NODES])
{
    int leaves[MAX_NODES] = {0};
    int next_row[MAX_NODES] = {0};
    int rows = 0;
    for (int i = branches->count - 1; i >= 0; i--) {
        const int node = branches->order[i];
        leaves[node] = max_int(leaves[node], 1);
        if (branches->parents[node] >= 0)
            leaves[branches->parents[node]] += leaves[node];
    }
    for (int i = 0; i < branches->count; i++) {
        const int node = branches->order[i];
        int *free_row = branches->parents[node] < 0 ? &rows : &next_row[branches->parents[node]];
        next_row[node] = *free_row;
        middles[node] = (float)*free_row + (float)leaves[node] / 2;
        *free_row += leaves[node];
    }
    return max_int(rows, 1);
}

// Gives each column its `x` and its `width`. The arrows have what room is left.
static void spread_columns(const Branches *branches, const float widths[MAX_NODES], Box box,
                           int count, Box columns[MAX_NODES])
{
    float wanted = 0;
    for (int i = 0; i < branches->count; i++) {
        Box *column = &columns[branches->columns[branches->order[i]]];
        column->width = max_float(column->width, widths[branches->order[i]]);
    }
    for (int i = 0; i < count; i++)
        wanted += columns[i].width;
    const float gaps = (float)(count - 1);
    const float gap =
        clamp((box.width - wanted) / max_float(gaps, 1), LEAST_ARROW_ROOM, MOST_ARROW_ROOM);
    const float squeeze = min_float((box.width - gaps * gap) / max_float(wanted, 1), 1);
    float x = box.x + (box.width - gaps * gap - wanted * squeeze) / 2;
    for (int i = 0; i < count; i++) {
        columns[i].x = x;
        columns[i].width *= squeeze;
        x += columns[i].width + gap;
    }
}

StateTree state_tree_lay_out(const Brain *brain, const Transitions *transitions,
                             const NodeSet *shown, const float widths[MAX_NODES], Box box)
{
    StateTree tree = {0};
    Branches branches = {0};
    choose_roots(brain, transitions, &branches);
    grow(brain, transitions, shown, &branches);
    for (int node = 0; node < brain->node_count; node++)
        tree.parents[node] = branches.parents[node];

    Box columns[MAX_NODES] = {0};
    float middles[MAX_NODES] = {0};
    const int most = max_int(floor_int(box.width / NARROWEST_COLUMN), 1);
    spread_columns(&branches, widths, box, assign_columns(&branches, most), columns);
    const float rows = (float)assign_rows(&branches, middles);
    const float pitch = min_float(box.height / rows, TALLEST_ROW);
    const float height = min_float(pitch - ROW_GAP, TALLEST_NODE);
    const float top = box.y + (box.height - rows * pitch - height) / 2;
    for (int i = 0; i < branches.count; i++) {
        const int node = branches.order[i];
        const Box column = columns[branches.columns[node]];
        tree.places[node] = (Box){column.x, top + pitch * middles[node], column.width, height};
    }
    return tree;
}
