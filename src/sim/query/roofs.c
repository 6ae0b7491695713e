#include "sim/query/roofs.h"

static bool has_roof(const Survey *survey, Space space)
{
    return survey_has(survey, space, CELL_SLOT_ROOF);
}

// How many more cells of a wing's end lie that way, or too many if it is no clear end on walls.
static int cells_to_corner(const Survey *survey, Space space, int side, int along)
{
    for (int cells = 0; cells < WIDEST_GABLE; cells++) {
        if (!survey_has_wall(survey, space) || has_roof(survey, space_to_side(space, side)))
            break;
        space = space_to_side(space, along);
        if (!has_roof(survey, space))
            return cells;
    }
    return WIDEST_GABLE;
}

// The roof has to go back further than the end is wide.
static bool is_gable(const Survey *survey, Space space, int side)
{
    const int left = cells_to_corner(survey, space, side, side - 1);
    const int right = cells_to_corner(survey, space, side, side + 1);
    const int width = left + 1 + right;
    if (width < 2 || width > WIDEST_GABLE)
        return false;
    const Area wing =
        area_between(cell_to_side(space.cell, side - 1, left),
                     cell_to_side(cell_to_side(space.cell, side + 1, right), side, -width));
    AREA_EACH (cell, wing)
        if (!has_roof(survey, (Space){cell, space.level}))
            return false;
    return true;
}

RoofEdge roof_edge(const Survey *survey, Space space, int side)
{
    const Space next = space_to_side(space, side);
    if (has_roof(survey, next))
        return EDGE_NONE;
    if (survey_has_wall(survey, space_above(next, 1)))
        return EDGE_ABUTMENT;
    if (is_walling(survey_standing(survey, next)) && !survey_has_wall(survey, space) &&
        !survey_has(survey, space_above(next, 1), CELL_SLOT_FLOOR))
        return EDGE_WIDE_EAVE;
    return is_gable(survey, space, side) ? EDGE_GABLE : EDGE_EAVE;
}

enum { LARGEST_LEAN_TO = 160, WIDEST_LEAN_TO = 31 };

// Finds the offsets of all the cells of one roof. Returns how many, or 0 if it is too large to
// lean.
static int list_cells(const Survey *survey, Space space, Cell offsets[LARGEST_LEAN_TO],
                      int *abutments)
{
    uint64_t seen[2 * WIDEST_LEAN_TO + 1] = {[WIDEST_LEAN_TO] = 1ULL << WIDEST_LEAN_TO};
    Area extent = {0};
    int count = 1;
    offsets[0] = (Cell){0, 0};
    for (int i = 0; i < count; i++)
        for (int side = 0; side < SIDES; side++) {
            const Cell next = cell_to_side(offsets[i], side, 1);
            const bool is_within = max_int(abs(next.x), abs(next.z)) <= WIDEST_LEAN_TO;
            if (is_within && seen[WIDEST_LEAN_TO + next.z] >> (WIDEST_LEAN_TO + next.x) & 1U)
                continue;
            if (!has_roof(survey, space_beside(space, next))) {
                *abutments += survey_has_wall(survey, space_above(space_beside(space, next), 1));
                continue;
            }
            extent = area_union(extent, (Area){next, next});
            if (count == LARGEST_LEAN_TO || max_int(extent.high.x - extent.low.x,
                                                    extent.high.z - extent.low.z) > WIDEST_LEAN_TO)
                return 0;
            seen[WIDEST_LEAN_TO + next.z] |= 1ULL << (WIDEST_LEAN_TO + next.x);
            offsets[count++] = next;
        }
    return count;
}

// It has no gable, and at least one cell in five is against a wall.
bool roof_leans(const Survey *survey, Space space)
{
    enum { CELLS_TO_ABUTMENT = 5 };
    Cell offsets[LARGEST_LEAN_TO];
    int abutments = 0;
    const int count = list_cells(survey, space, offsets, &abutments);
    bool leans = count > 0 && CELLS_TO_ABUTMENT * abutments >= count;
    for (int i = 0; leans && i < SIDES * count; i++)
        leans = roof_edge(survey, space_beside(space, offsets[i / SIDES]), i % SIDES) != EDGE_GABLE;
    return leans;
}

static bool is_eave(RoofEdge edge)
{
    return edge == EDGE_EAVE || edge == EDGE_WIDE_EAVE;
}

// An eave stops short of a terrace, but for reaching the wall under that.
static float reach_of(const Survey *survey, Space next, RoofEdge edge)
{
    static const float reaches[] = {[EDGE_NONE] = 0.5f,
                                    [EDGE_EAVE] = 0.8f,
                                    [EDGE_WIDE_EAVE] = 1.8f,
                                    [EDGE_GABLE] = 0.7f,
                                    [EDGE_ABUTMENT] = 1};
    if (edge == EDGE_EAVE && survey_has(survey, space_above(next, 1), CELL_SLOT_FLOOR))
        return survey_has_wall(survey, next) ? 1 : 0.5f;
    return reaches[edge];
}

// From each of a cell's points to the nearest eave, in half cells.
typedef struct Runs {
    int to[3][3];
} Runs;

static int outside_of(int value, int low, int high)
{
    return max_int(max_int(low - value, value - high), 0);
}

static void run_to_eaves(const Survey *survey, Space space, Cell offset, Runs *runs)
{
    const Space other = space_beside(space, offset);
    if (!has_roof(survey, other))
        return;
    for (int side = 0; side < SIDES; side++) {
        const RoofEdge edge = roof_edge(survey, other, side);
        if (!is_eave(edge))
            continue;
        const Cell middle = cell_to_side((Cell){2 * offset.x + 1, 2 * offset.z + 1}, side, 1);
        const Area eave =
            area_between(cell_to_side(middle, side + 1, 1), cell_to_side(middle, side + 1, -1));
        for (int row = 0; row < 3; row++)
            for (int column = 0; column < 3; column++) {
                const int run = max_int(outside_of(column, eave.low.x, eave.high.x),
                                        outside_of(row, eave.low.z, eave.high.z));
                runs->to[row][column] =
                    min_int(runs->to[row][column], run + (edge == EDGE_WIDE_EAVE ? 2 : 0));
            }
    }
}

// Ring by ring, until no further eave could be nearer.
static Runs find_runs(const Survey *survey, Space space)
{
    Runs runs;
    for (int i = 0; i < 9; i++)
        runs.to[i / 3][i % 3] = 2 * ROOF_RUN - 1;
    for (int ring = 0, longest = 1; ring <= ROOF_RUN && 2 * (ring - 1) < longest; ring++) {
        const Area square = {{-ring, -ring}, {ring, ring}};
        AREA_EACH (offset, square)
            if (max_int(abs(offset.x), abs(offset.z)) == ring)
                run_to_eaves(survey, space, offset, &runs);
        longest = 0;
        for (int i = 0; i < 9; i++)
            longest = max_int(longest, runs.to[i / 3][i % 3]);
    }
    return runs;
}

// Cells that were put up at different heights meet at the higher.
static float base_at_corner(const Survey *survey, Space space, Cell corner)
{
    const Area sharing = {{corner.x - 1, corner.z - 1}, corner};
    float base = -INFINITY;
    AREA_EACH (offset, sharing) {
        const Occupant roof = survey_at(survey, space_beside(space, offset), CELL_SLOT_ROOF);
        base = roof.kind ? max_float(base, roof.height) : base;
    }
    return base;
}

// Its underside passes through the top of a wall under an eave.
void roof_shape(const Survey *survey, Space space, Form *form)
{
    for (int side = 0; side < SIDES; side++) {
        const RoofEdge edge = roof_edge(survey, space, side);
        form->edges[side] = (uint8_t)edge;
        form->reach[side] = reach_of(survey, space_to_side(space, side), edge);
    }
    form->leans = roof_leans(survey, space);
    const Runs runs = find_runs(survey, space);
    float bases[2][2];
    for (int i = 0; i < 4; i++)
        bases[i / 2][i % 2] = base_at_corner(survey, space, (Cell){i % 2, i / 2});
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 3; column++) {
            const float base =
                ((bases[row / 2][column / 2] + bases[(row + 1) / 2][(column + 1) / 2]) +
                 (bases[row / 2][(column + 1) / 2] + bases[(row + 1) / 2][column / 2])) /
                4;
            form->heights[row][column] =
                base + ROOF_THICKNESS + roof_pitch(form) * (float)(runs.to[row][column] - 1) / 2;
        }
}

// Along one axis, whose ends are at those sides: the offset from the middle, and in `drop` how far
// an eave has come down.
static float grid_line(const Form *form, int line, int first_side, int last_side, float *drop)
{
    if (line > 0 && line < ROOF_GRID - 1)
        return (float)(line - 2) / 2;
    const int side = line == 0 ? first_side : last_side;
    if (is_eave(form->edges[side]))
        *drop = max_float(*drop, roof_pitch(form) * (form->reach[side] - 0.5f));
    return line == 0 ? -form->reach[side] : form->reach[side];
}

vec3s roof_point(const Form *form, Cell cell, int column, int row)
{
    float drop = 0;
    const float x = grid_line(form, column, SIDE_WEST, SIDE_EAST, &drop);
    const float z = grid_line(form, row, SIDE_NORTH, SIDE_SOUTH, &drop);
    return at_height(vec2_add(cell_centre(cell), (Vec2){x, z}),
                     form->heights[clamp_int(row - 1, 0, 2)][clamp_int(column - 1, 0, 2)] - drop);
}
