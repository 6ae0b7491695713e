#include "nav/search.h"

#include <string.h>

// The queue is a ring of buckets, each a stack for a narrow band of estimates. Order within a band
// is loose, so a node may be reached again more cheaply, and the search ends only when no band
// below the best path's cost is left. The ring spans twice the longest jump on the largest map.
enum { BAND_SHIFT = 9, BUCKETS = 1 << 17, WORD_BITS = 64, NO_ENTRY = -1 };

typedef struct Entry {
    uint32_t cost;
    int32_t below;  // in its bucket
    int32_t parent; // the entry that it was reached from
    int16_t x, z;
    uint8_t onward; // one bit for each direction worth trying
} Entry;

typedef struct Visit {
    uint32_t search, cost;
} Visit;

struct Search {
    Visit *visits; // by node
    int grid_size;
    uint32_t serial;
    ARRAY(Entry) entries;
    int32_t tops[BUCKETS];
    uint64_t filled[BUCKETS / WORD_BITS];
    uint32_t band, highest_band;
    Path path;
};

typedef struct Query {
    Search *search;
    const Grid *grid;
    const Jumps *jumps;
    Cell goal;
    uint32_t best_cost;
    int32_t best_parent;
} Query;

Search *search_new(int grid_size)
{
    Search *search = NEW(Search, 1);
    search->visits = NEW(Visit, grid_size);
    search->grid_size = grid_size;
    return search;
}

void search_free(Search *search)
{
    if (!search)
        return;
    free(search->visits);
    ARRAY_FREE(search->entries);
    ARRAY_FREE(search->path.turns);
    free(search);
}

static inline uint32_t octile_cost(int across, int down)
{
    return (uint32_t)(STRAIGHT_COST * max_int(across, down) +
                      (DIAGONAL_COST - STRAIGHT_COST) * min_int(across, down));
}

static inline void offer(Query *query, Node node, Entry entry)
{
    Search *search = query->search;
    Visit *visit = &search->visits[node];
    if (visit->search == search->serial && visit->cost <= entry.cost)
        return;
    *visit = (Visit){search->serial, entry.cost};
    const uint32_t band =
        (entry.cost + octile_cost(abs(entry.x - query->goal.x), abs(entry.z - query->goal.z))) >>
        BAND_SHIFT;
    const uint32_t bucket = band % BUCKETS;
    uint64_t *word = &search->filled[bucket / WORD_BITS];
    const uint64_t bit = (uint64_t)1 << bucket % WORD_BITS;
    entry.below = *word & bit ? search->tops[bucket] : NO_ENTRY;
    *word |= bit;
    search->tops[bucket] = search->entries.count;
    search->highest_band = band > search->highest_band ? band : search->highest_band;
    ARRAY_PUSH(search->entries, entry);
}

// The next entry that could still lead to a better path, or NO_ENTRY.
static inline int32_t take(Query *query)
{
    Search *search = query->search;
    uint64_t ahead;
    while (
        !(ahead = search->filled[search->band % BUCKETS / WORD_BITS] >> search->band % WORD_BITS)) {
        search->band = (search->band / WORD_BITS + 1) * WORD_BITS;
        if (search->band > search->highest_band)
            return NO_ENTRY;
    }
    search->band += (uint32_t)__builtin_ctzll(ahead);
    if (search->band << BAND_SHIFT >= query->best_cost)
        return NO_ENTRY;
    const uint32_t bucket = search->band % BUCKETS;
    const int32_t top = search->tops[bucket];
    search->tops[bucket] = search->entries.items[top].below;
    if (search->tops[bucket] == NO_ENTRY)
        search->filled[bucket / WORD_BITS] &= ~((uint64_t)1 << bucket % WORD_BITS);
    return top;
}

// A place that an expansion has got to.
typedef struct Probe {
    Node node;
    Cell cell;
    uint32_t cost;
} Probe;

static inline Probe advanced(const Grid *grid, Probe from, int direction, int steps)
{
    const Cell step = direction_steps[direction];
    return (Probe){from.node + steps * grid->steps[direction],
                   {from.cell.x + steps * step.x, from.cell.z + steps * step.z},
                   from.cost + (uint32_t)(steps * (direction % 2 ? DIAGONAL_COST : STRAIGHT_COST))};
}

static inline void jump_straight(Query *query, int32_t parent, Probe from, int direction)
{
    const Jump jump = query->jumps->table[from.node][direction];
    if (!(jump & JUMP_SIDES))
        return;
    // Straight on, and round whichever obstacles end there: diagonally and at a right angle.
    static const unsigned fans[] = {0, 0x07, 0x1C, 0x1F};
    const unsigned fan = fans[jump & JUMP_SIDES] << turned(direction, -2);
    const Probe to = advanced(query->grid, from, direction, jump_steps(jump));
    offer(query, to.node,
          (Entry){.cost = to.cost,
                  .parent = parent,
                  .x = (int16_t)to.cell.x,
                  .z = (int16_t)to.cell.z,
                  .onward = (uint8_t)(fan | fan >> DIRECTIONS)});
}

// Stops along a diagonal never enter the queue; only what they see does.
static inline void jump_diagonal(Query *query, int32_t parent, Probe from, int direction)
{
    for (Jump jump; (jump = query->jumps->table[from.node][direction]) & JUMP_SIDES;) {
        from = advanced(query->grid, from, direction, jump_steps(jump));
        jump_straight(query, parent, from, turned(direction, -1));
        jump_straight(query, parent, from, turned(direction, 1));
    }
}

static inline int direction_of(int x, int z)
{
    static const int directions[3][3] = {{7, 0, 1}, {6, 0, 2}, {5, 4, 3}};
    return directions[sign_int(z) + 1][sign_int(x) + 1];
}

// Moves a node that many steps. False if an obstacle comes first.
static inline bool travel(const Query *query, Node *node, int direction, int steps)
{
    while (steps > 0) {
        const Jump jump = query->jumps->table[*node][direction];
        if (jump_steps(jump) < steps && !(jump & JUMP_SIDES))
            return false;
        const int taken = min_int(steps, jump_steps(jump));
        *node += taken * query->grid->steps[direction];
        steps -= taken;
    }
    return true;
}

// The goal is no jump point, so each expansion asks whether it is a diagonal and a straight away.
static inline bool goal_in_view(const Query *query, Probe from)
{
    const int x = query->goal.x - from.cell.x;
    const int z = query->goal.z - from.cell.z;
    const int diagonal = min_int(abs(x), abs(z));
    const int straight = abs(x) > abs(z) ? direction_of(x, 0) : direction_of(0, z);
    return travel(query, &from.node, direction_of(x, z), diagonal) &&
           travel(query, &from.node, straight, abs(abs(x) - abs(z)));
}

static inline void expand(Query *query, int32_t index)
{
    const Entry entry = query->search->entries.items[index];
    const Cell cell = {entry.x, entry.z};
    const Probe from = {grid_node(query->grid, cell), cell, entry.cost};
    const uint32_t estimate =
        entry.cost + octile_cost(abs(cell.x - query->goal.x), abs(cell.z - query->goal.z));
    if (query->search->visits[from.node].cost < entry.cost || estimate >= query->best_cost)
        return;
    if (goal_in_view(query, from)) {
        query->best_cost = estimate;
        query->best_parent = index;
        return;
    }
    for (unsigned onward = entry.onward; onward; onward &= onward - 1) {
        const int direction = __builtin_ctz(onward);
        if (direction % 2)
            jump_diagonal(query, index, from, direction);
        else
            jump_straight(query, index, from, direction);
    }
}

// Adds a turning point, unless the path goes straight on through the last one.
static void add_turn(Path *path, Cell cell)
{
    const int count = path->turns.count;
    if (count > 0 && cell_equal(cell, path->turns.items[count - 1]))
        return;
    if (count > 1) {
        const Cell last = path->turns.items[count - 1];
        const Cell before = path->turns.items[count - 2];
        path->turns.count -= direction_of(last.x - before.x, last.z - before.z) ==
                             direction_of(cell.x - last.x, cell.z - last.z);
    }
    ARRAY_PUSH(path->turns, cell);
}

static void trace_back(const Query *query, Path *path)
{
    int diagonals = 0;
    int straights = 0;
    Cell to = query->goal;
    path->turns.count = 0;
    add_turn(path, to);
    for (int32_t index = query->best_parent; index != NO_ENTRY;) {
        const Entry *entry = &query->search->entries.items[index];
        const Cell leg = {to.x - entry->x, to.z - entry->z};
        const int diagonal = min_int(abs(leg.x), abs(leg.z));
        diagonals += diagonal;
        straights += abs(abs(leg.x) - abs(leg.z));
        to = (Cell){entry->x, entry->z};
        add_turn(path,
                 (Cell){to.x + sign_int(leg.x) * diagonal, to.z + sign_int(leg.z) * diagonal});
        add_turn(path, to);
        index = entry->parent;
    }
    for (Cell *low = path->turns.items, *high = low + path->turns.count - 1; low < high;
         low++, high--) {
        const Cell swapped = *low;
        *low = *high;
        *high = swapped;
    }
    path->length = straights + diagonals * sqrt(2);
    path->work = query->search->entries.count;
}

const Path *search_path(Search *search, const Grid *grid, const Jumps *jumps, Cell from, Cell to)
{
    if (++search->serial == 0) {
        memset(search->visits, 0, (size_t)search->grid_size * sizeof(Visit));
        search->serial = 1;
    }
    Query query = {search, grid, jumps, to, UINT32_MAX, NO_ENTRY};
    search->entries.count = 0;
    search->highest_band = 0;
    offer(&query, grid_node(grid, from),
          (Entry){
              .parent = NO_ENTRY, .x = (int16_t)from.x, .z = (int16_t)from.z, .onward = UINT8_MAX});
    search->band = search->highest_band;
    for (int32_t index; (index = take(&query)) != NO_ENTRY;)
        expand(&query, index);
    for (uint32_t word = search->band / WORD_BITS; word <= search->highest_band / WORD_BITS; word++)
        search->filled[word % (BUCKETS / WORD_BITS)] = 0;
    if (query.best_parent == NO_ENTRY)
        return NULL;
    trace_back(&query, &search->path);
    return &search->path;
}
