// The peer for path queries: textbook A* with a binary heap, on a Moving AI map. Eight neighbours,
// diagonals the root of two, and no cut corners. Only the files are read with the game's code.
//
//   peer_astar MAP SCEN
#include <stdio.h>

#include "core/os.h"
#include "nav/grid.h"
#include "nav/scenario.h"
#include "terrain/map_file.h"

// The root of two rounded to 2^-30: sums are exact, so ties are true ties.
#define DIAGONAL (1518500250.0 / 1073741824.0)

typedef int32_t Node;

// A byte for each cell, with a closed border so that no step needs a bounds check.
typedef struct Cells {
    int stride, size;
    Node steps[DIRECTIONS];
    bool *open;
} Cells;

static inline Node node_of(const Cells *grid, Cell cell)
{
    return (cell.z + 1) * grid->stride + cell.x + 1;
}

static inline bool can_step(const Cells *grid, Node node, int direction)
{
    const bool *open = grid->open + node;
    return open[grid->steps[direction]] &&
           (direction % 2 == 0 ||
            (open[grid->steps[turned(direction, -1)]] && open[grid->steps[turned(direction, 1)]]));
}

static Cells cells_of(const Terrain *terrain)
{
    Cells grid = {.stride = terrain->width + 2,
                  .size = (terrain->width + 2) * (terrain->depth + 2)};
    grid.open = NEW(bool, grid.size);
    for (int i = 0; i < DIRECTIONS; i++)
        grid.steps[i] = direction_steps[i].z * grid.stride + direction_steps[i].x;
    const Area all = terrain_area(terrain);
    AREA_EACH (cell, all)
        grid.open[node_of(&grid, cell)] =
            !(terrain_flags(terrain, cell) & grid_closing_flags(false));
    return grid;
}

typedef struct Visit {
    double cost;
    uint32_t search;
    int32_t slot; // in the heap, or 0 once it has left
} Visit;

typedef struct Entry {
    double estimate;
    float cost;
    Node node;
} Entry;

typedef struct AStar {
    Cells grid;
    Visit *visits;
    Entry *heap;
    int heap_size;
    uint32_t search;
} AStar;

static inline bool before(Entry a, Entry b)
{
    return a.estimate < b.estimate || (a.estimate == b.estimate && a.cost > b.cost);
}

static inline void place(AStar *star, int slot, Entry entry)
{
    star->heap[slot] = entry;
    star->visits[entry.node].slot = slot;
}

static inline void sift_up(AStar *star, int slot, Entry entry)
{
    for (; slot > 1 && before(entry, star->heap[slot / 2]); slot /= 2)
        place(star, slot, star->heap[slot / 2]);
    place(star, slot, entry);
}

static inline Node pop(AStar *star)
{
    const Node top = star->heap[1].node;
    const Entry last = star->heap[star->heap_size--];
    int slot = 1;
    for (int child; (child = 2 * slot) <= star->heap_size; slot = child) {
        if (child < star->heap_size && before(star->heap[child + 1], star->heap[child]))
            child++;
        if (!before(star->heap[child], last))
            break;
        place(star, slot, star->heap[child]);
    }
    place(star, slot, last);
    star->visits[top].slot = 0;
    return top;
}

static inline void relax(AStar *star, Node node, Cell to_goal, double cost)
{
    Visit *visit = &star->visits[node];
    const bool seen = visit->search == star->search;
    if (seen && (!visit->slot || cost >= visit->cost))
        return;
    const int longer = max_int(abs(to_goal.x), abs(to_goal.z));
    const int shorter = min_int(abs(to_goal.x), abs(to_goal.z));
    visit->cost = cost;
    visit->search = star->search;
    sift_up(star, seen ? visit->slot : ++star->heap_size,
            (Entry){cost + (longer + (DIAGONAL - 1) * shorter), (float)cost, node});
}

static double shortest(AStar *star, Cell from, Cell to)
{
    const Cells *grid = &star->grid;
    const Node goal = node_of(grid, to);
    star->search++;
    relax(star, node_of(grid, from), (Cell){0, 0}, 0);
    for (star->heap_size = 1; star->heap_size > 0;) {
        const Node node = pop(star);
        const Cell cell = {node % grid->stride - 1, node / grid->stride - 1};
        if (node == goal) {
            star->heap_size = 0;
            return star->visits[node].cost;
        }
        for (int i = 0; i < DIRECTIONS; i++)
            if (can_step(grid, node, i))
                relax(star, node + grid->steps[i],
                      (Cell){cell.x + direction_steps[i].x - to.x,
                             cell.z + direction_steps[i].z - to.z},
                      star->visits[node].cost + (i % 2 ? DIAGONAL : 1));
    }
    return -1;
}

int main(int count, char **arguments)
{
    Error error = {"usage: peer_astar MAP SCEN"};
    Scenario scenario = {0};
    Terrain *terrain = count == 3 ? map_file_read(arguments[1], &error) : NULL;
    if (!terrain || !scenario_read(arguments[2], terrain, &scenario, &error)) {
        log_line("%s", error.message);
        terrain_free(terrain);
        return EXIT_FAILURE;
    }
    AStar star = {.grid = cells_of(terrain)};
    star.visits = NEW(Visit, star.grid.size);
    star.heap = NEW(Entry, star.grid.size);

    int wrong = 0;
    const double began = clock_cpu_seconds();
    ARRAY_EACH (const ScenarioQuery, query, scenario)
        wrong += fabs(shortest(&star, query->from, query->to) - query->length) > SCENARIO_TOLERANCE;
    printf("wrong=%d mean_us=%.2f\n", wrong, (clock_cpu_seconds() - began) * 1e6 / scenario.count);

    free(star.visits);
    free(star.heap);
    free(star.grid.open);
    ARRAY_FREE(scenario);
    terrain_free(terrain);
    return wrong != 0;
}
