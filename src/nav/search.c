#include "nav/search.h"

#include <string.h>

// The queue is a ring of buckets, each a stack for a narrow band of estimates. Order within a band
// is loose, so a node may be reached again more cheaply, and the search ends only when no band
// below the best path's cost is left. The ring spans twice the longest jump on the largest map.
enum { BAND_SHIFT = 9, BUCKETS = 1 << 17, WORD_BITS = 64, NO_ENTRY = -1 };

// The costs of the nodes that searches reach are kept in square pages, which are taken as they are
// come to. So memory follows how far searches go, and not the size of the map. Up to so many stay
// where they are for the next search, which then finds them in the cache.
enum { PAGE_SIDE = 32, PAGES_ACROSS = MAX_WORLD_SIZE / PAGE_SIDE, PAGES_KEPT = 1024 };

// A diagonal that has passed the goal waits its turn in the queue after so many more steps.
enum { OVERRUN = 32 };

typedef struct Entry {
    uint32_t cost;
    int32_t below;  // in its bucket
    int32_t parent; // the entry that it was reached from
    int32_t visit;
    int16_t x, z;
    uint8_t onward; // one bit for each direction worth trying
} Entry;

// It is good only in the search with that serial number.
typedef struct Visit {
    uint32_t serial, cost;
} Visit;

struct Search {
    uint32_t serial;
    int32_t page_ends[PAGES_ACROSS][PAGES_ACROSS]; // in `visits`, or 0 where there is no page
    ARRAY(Visit) visits;
    ARRAY(Entry) entries;
    int32_t tops[BUCKETS];
    uint64_t filled[BUCKETS / WORD_BITS];
    uint32_t band, highest_band;
    Path path;
};

typedef struct Query {
    Search *search;
    const Grid *grid;
    Jump (*jumps)[DIRECTIONS]; // or null
    const int *strides;        // through that table, by direction
    Cell goal;
    uint32_t best_cost;
    int32_t best_parent;
} Query;

Search *search_new(void)
{
    return NEW(Search, 1);
}

void search_free(Search *search)
{
    if (!search)
        return;
    ARRAY_FREE(search->visits);
    ARRAY_FREE(search->entries);
    ARRAY_FREE(search->path.turns);
    free(search);
}

static inline uint32_t octile_cost(int across, int down)
{
    return (uint32_t)(STRAIGHT_COST * max_int(across, down) +
                      (DIAGONAL_COST - STRAIGHT_COST) * min_int(across, down));
}

static inline void enqueue(Query *query, Entry entry)
{
    Search *search = query->search;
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

static int32_t add_page(Search *search)
{
    ARRAY_RESERVE(search->visits, search->visits.count + PAGE_SIDE * PAGE_SIDE);
    memset(search->visits.items + search->visits.count, 0, sizeof(Visit) * PAGE_SIDE * PAGE_SIDE);
    return search->visits.count += PAGE_SIDE * PAGE_SIDE;
}

// Unless its node has been reached as cheaply already.
static inline void offer(Query *query, Entry entry)
{
    Search *search = query->search;
    const unsigned x = (uint16_t)entry.x;
    const unsigned z = (uint16_t)entry.z;
    int32_t *page_end = &search->page_ends[z / PAGE_SIDE][x / PAGE_SIDE];
    if (*page_end == 0)
        *page_end = add_page(search);
    entry.visit = *page_end - 1 - (int32_t)(z % PAGE_SIDE * PAGE_SIDE + x % PAGE_SIDE);
    Visit *visit = &search->visits.items[entry.visit];
    if (visit->serial == search->serial && visit->cost <= entry.cost)
        return;
    *visit = (Visit){search->serial, entry.cost};
    enqueue(query, entry);
}

// A bit for each bucket that has entries, from the present band's to the end of its word.
static inline uint64_t filled_ahead(const Search *search)
{
    return search->filled[search->band % BUCKETS / WORD_BITS] >> search->band % WORD_BITS;
}

// The next entry that could still lead to a better path, or NO_ENTRY.
static inline int32_t take(Query *query)
{
    Search *search = query->search;
    uint64_t ahead;
    while (!(ahead = filled_ahead(search))) {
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
    Cell cell;
    int node;
    uint32_t cost;
} Probe;

static inline Probe advanced(const Query *query, Probe from, int direction, int steps)
{
    return (Probe){cell_along(from.cell, direction, steps),
                   from.node + steps * query->strides[direction],
                   from.cost + (uint32_t)(steps * (direction % 2 ? DIAGONAL_COST : STRAIGHT_COST))};
}

static inline Entry entry_at(Probe probe, int32_t parent, unsigned onward)
{
    return (Entry){.cost = probe.cost,
                   .parent = parent,
                   .visit = NO_ENTRY,
                   .x = (int16_t)probe.cell.x,
                   .z = (int16_t)probe.cell.z,
                   .onward = (uint8_t)onward};
}

// Without a table, every step along a diagonal has to be taken for a stop.
static inline Jump diagonal_jump(const Query *query, Probe from, int direction)
{
    if (query->jumps)
        return query->jumps[from.node][direction];
    return grid_can_slant(query->grid, from.cell, direction) ? JUMP_STEP | JUMP_SIDES : 0;
}

static inline void jump_straight(Query *query, int32_t parent, Probe from, int direction)
{
    const Jump jump = query->jumps ? query->jumps[from.node][direction]
                                   : jumps_scan_straight(query->grid, from.cell, direction);
    if (!(jump & JUMP_SIDES))
        return;
    // Straight on, and round whichever obstacles end there: diagonally and at a right angle.
    // A fan has a bit for each direction, clockwise from the one at a right angle to the left.
    static const unsigned fans[] = {0, 0x07, 0x1C, 0x1F};
    const unsigned fan = fans[jump & JUMP_SIDES] << turned(direction, -2);
    offer(query, entry_at(advanced(query, from, direction, jump_steps(jump)), parent,
                          fan | fan >> DIRECTIONS));
}

// Stops along a diagonal never enter the queue; only what they see does.
static inline void jump_diagonal(Query *query, int32_t parent, Probe from, int direction)
{
    const Cell step = direction_steps[direction];
    int left = OVERRUN + max_int(min_int((query->goal.x - from.cell.x) * step.x,
                                         (query->goal.z - from.cell.z) * step.z),
                                 0);
    for (;;) {
        const Jump jump = diagonal_jump(query, from, direction);
        if (jump_steps(jump) > left) {
            enqueue(query,
                    entry_at(advanced(query, from, direction, left), parent, 1U << direction));
            return;
        }
        if (!(jump & JUMP_SIDES))
            return;
        left -= jump_steps(jump);
        from = advanced(query, from, direction, jump_steps(jump));
        jump_straight(query, parent, from, turned(direction, -1));
        jump_straight(query, parent, from, turned(direction, 1));
    }
}

// North for no step at all.
static inline int direction_of(int x, int z)
{
    static const int directions[3][3] = {
        {NORTH_WEST, NORTH, NORTH_EAST}, {WEST, NORTH, EAST}, {SOUTH_WEST, SOUTH, SOUTH_EAST}};
    return directions[sign_int(z) + 1][sign_int(x) + 1];
}

// The goal is no jump point, so each expansion asks whether it is a diagonal and a straight away.
static inline bool goal_in_view(const Query *query, Probe from)
{
    const Grid *grid = query->grid;
    const Cell goal = query->goal;
    const int direction = direction_of(goal.x - from.cell.x, goal.z - from.cell.z);
    int steps = min_int(abs(goal.x - from.cell.x), abs(goal.z - from.cell.z));
    const Cell bend = cell_along(from.cell, direction, steps);
    while (steps > 0) {
        const Jump jump = diagonal_jump(query, from, direction);
        if (jump_steps(jump) < steps && !(jump & JUMP_SIDES))
            return false;
        from = advanced(query, from, direction, jump_steps(jump));
        steps -= jump_steps(jump);
    }
    return bend.z == goal.z ? bitmap_is_full(&grid->rows, goal.z, min_int(bend.x, goal.x),
                                             max_int(bend.x, goal.x))
                            : bitmap_is_full(&grid->columns, goal.x, min_int(bend.z, goal.z),
                                             max_int(bend.z, goal.z));
}

static inline void expand(Query *query, int32_t index)
{
    const Entry entry = query->search->entries.items[index];
    const Probe from = {{entry.x, entry.z}, entry.z * query->grid->width + entry.x, entry.cost};
    const uint32_t estimate =
        entry.cost + octile_cost(abs(entry.x - query->goal.x), abs(entry.z - query->goal.z));
    if (estimate >= query->best_cost ||
        (entry.visit != NO_ENTRY && query->search->visits.items[entry.visit].cost < entry.cost))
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

__attribute__((flatten)) const Path *search_path(Search *search, const Grid *grid,
                                                 const JumpTable *table, Cell from, Cell to)
{
    if (++search->serial == 0 || search->visits.count > PAGES_KEPT * PAGE_SIDE * PAGE_SIDE) {
        memset(search->page_ends, 0, sizeof search->page_ends);
        search->visits.count = 0;
        search->serial = 1;
    }
    int strides[DIRECTIONS];
    for (int direction = 0; direction < DIRECTIONS; direction++)
        strides[direction] =
            direction_steps[direction].z * grid->width + direction_steps[direction].x;
    Query query = {.search = search,
                   .strides = strides,
                   .grid = grid,
                   .jumps = jumps_are_built(table, grid) ? table->jumps : NULL,
                   .goal = to,
                   .best_cost = UINT32_MAX,
                   .best_parent = NO_ENTRY};
    search->entries.count = 0;
    search->highest_band = 0;
    offer(&query, entry_at((Probe){.cell = from}, NO_ENTRY, UINT8_MAX));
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
