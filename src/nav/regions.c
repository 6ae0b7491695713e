#include "nav/regions.h"

// No corner can be cut, so two nodes are connected exactly when straight steps connect them.

typedef ARRAY(Node) Nodes;

static Region new_label(Regions *regions)
{
    const Region label = regions->merged.count;
    ARRAY_PUSH(regions->merged, label);
    return label;
}

// Gives an open node the label of its labelled neighbours, merging theirs. The oldest label
// survives, which keeps chains short.
static void join_neighbours(Regions *regions, const Grid *grid, Node node)
{
    Region own = NO_REGION;
    for (int direction = 0; direction < DIRECTIONS; direction += 2) {
        const Region other = regions_at(regions, node + grid->steps[direction]);
        if (other == NO_REGION)
            continue;
        if (own != NO_REGION)
            regions->merged.items[max_int(own, other)] = min_int(own, other);
        own = own == NO_REGION ? other : min_int(own, other);
    }
    regions->labels[node] = own == NO_REGION ? new_label(regions) : own;
}

void regions_init(Regions *regions, const Grid *grid)
{
    *regions = (Regions){.labels = NEW(Region, grid->size), .marks = NEW(uint8_t, grid->size)};
    new_label(regions); // NO_REGION
    for (Node node = 0; node < grid->size; node++)
        if (grid->open[node])
            join_neighbours(regions, grid, node);
    for (Node node = 0; node < grid->size; node++)
        regions->labels[node] = regions_at(regions, node);
}

void regions_free(Regions *regions)
{
    free(regions->labels);
    free(regions->marks);
    ARRAY_FREE(regions->merged);
}

// Adds the neighbours of a flood's next node. True if it touches the other flood.
static bool advance_flood(Regions *regions, const Grid *grid, Nodes *flood, int next, uint8_t mark)
{
    const Node from = flood->items[next];
    for (int direction = 0; direction < DIRECTIONS; direction += 2) {
        const Node node = from + grid->steps[direction];
        if (!grid->open[node] || regions->marks[node] == mark)
            continue;
        if (regions->marks[node])
            return true;
        regions->marks[node] = mark;
        ARRAY_PUSH(*flood, node);
    }
    return false;
}

// Floods from both nodes in turn until they meet, or one runs out and is a region of its own. The
// cost is that of the smaller side, or of the way round.
static void split_if_parted(Regions *regions, const Grid *grid, Node a, Node b)
{
    Nodes floods[2] = {{0}, {0}};
    ARRAY_PUSH(floods[0], a);
    ARRAY_PUSH(floods[1], b);
    regions->marks[a] = 1;
    regions->marks[b] = 2;
    for (int turn = 0;; turn++) {
        Nodes *flood = &floods[turn % 2];
        if (turn / 2 == flood->count) {
            const Region label = new_label(regions);
            ARRAY_EACH (const Node, node, *flood)
                regions->labels[*node] = label;
            break;
        }
        if (advance_flood(regions, grid, flood, turn / 2, (uint8_t)(1 + turn % 2)))
            break;
    }
    for (int side = 0; side < 2; side++) {
        ARRAY_EACH (const Node, node, floods[side])
            regions->marks[*node] = 0;
        ARRAY_FREE(floods[side]);
    }
}

void regions_repair(Regions *regions, const Grid *grid, Node node)
{
    if (grid->open[node]) {
        join_neighbours(regions, grid, node);
        return;
    }
    regions->labels[node] = NO_REGION;
    for (int first = 0; first < DIRECTIONS; first += 2)
        for (int second = first + 2; second < DIRECTIONS; second += 2) {
            const Node a = node + grid->steps[first];
            const Node b = node + grid->steps[second];
            if (grid->open[a] && regions_at(regions, a) == regions_at(regions, b))
                split_if_parted(regions, grid, a, b);
        }
}
