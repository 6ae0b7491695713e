#include "render/house/roofing.h"

#include "render/house/boxes.h"
#include "render/house/sides.h"

#define HAIR 0.01f
#define RAFTER_DEPTH 0.09f // of the roof's thickness
#define RAFTER_WIDTH 0.1f

enum { LAST = ROOF_GRID - 1 };

typedef struct Roof {
    const Draft *draft;
    Draft top; // which is under the open sky
    const Style *style;
    vec3s points[ROOF_GRID][ROOF_GRID]; // by row and column
} Roof;

static vec3s point_at(const Roof *roof, Cell at)
{
    return roof->points[at.z][at.x];
}

// Null unless one has been built.
static const Form *form_beside(const Roof *roof, int side)
{
    const World *world = roof->draft->survey->world;
    const Entity next =
        piece_in(world, space_beside(roof->draft->piece->space, side_step(side)), CELL_SLOT_ROOF);
    return next.id ? form_of(world, next) : NULL;
}

static float lining_depth(const Roof *roof)
{
    return ROOF_THICKNESS - (roof->draft->detail == DETAIL_NEAR ? RAFTER_DEPTH : 0);
}

static void add_facet(const Roof *roof, Polygon facet)
{
    finish_cover(&roof->top, facet, GLMS_YUP, roof->style->roof);
    for (int i = 0; i < facet.count; i++)
        facet.points[i].y -= lining_depth(roof);
    finish_cover(roof->draft, facet, glms_vec3_negate(GLMS_YUP),
                 roof->style->verge == FINISH_STRAW ? FINISH_STRAW : FINISH_WOOD);
}

// A roll of straw, or a pair of boards, along a ridge or a hip.
static void add_cap(const Roof *roof, vec3s from, vec3s to)
{
    static const Vec2 section[] = {{-1, -0.45f}, {-0.45f, 0.72f}, {0.45f, 0.72f}, {1, -0.45f}};
    const float size = roof->style->verge == FINISH_STRAW ? 0.21f : 0.14f;
    const Vec2 way = vec2_sub(flat(to), flat(from));
    const float length = vec2_length(way);
    if (length < HAIR)
        return;
    const Frame frame = {from, vec2_unit(way), (to.y - from.y) / length};
    Polygon ends[2] = {{.count = COUNT_OF(section)}, {.count = COUNT_OF(section)}};
    for (int i = 0; i < COUNT_OF(section); i++)
        for (int end = 0; end < 2; end++)
            ends[end].points[i] =
                frame_point(&frame, length * (float)end, size * section[i].z, size * section[i].x);
    for (int i = 0; i + 1 < COUNT_OF(section); i++)
        finish_cover(&roof->top,
                     polygon_quad(ends[0].points[i], ends[1].points[i], ends[1].points[i + 1],
                                  ends[0].points[i + 1]),
                     GLMS_YUP, roof->style->verge);
    for (int end = 0; end < 2 && roof->draft->detail == DETAIL_NEAR; end++)
        finish_cover(&roof->top, ends[end], at_height(vec2_scale(way, end ? 1 : -1), 0),
                     roof->style->verge);
}

// A hip or a valley runs through the one corner that is higher or lower than the rest, so the fold
// is along the diagonal whose ends differ more.
static void add_square(const Roof *roof, Cell at)
{
    const vec3s corners[] = {point_at(roof, at), point_at(roof, (Cell){at.x, at.z + 1}),
                             point_at(roof, (Cell){at.x + 1, at.z + 1}),
                             point_at(roof, (Cell){at.x + 1, at.z})};
    if (corners[2].x - corners[0].x < HAIR || corners[2].z - corners[0].z < HAIR)
        return;
    const int first = fabsf(corners[0].y - corners[2].y) < fabsf(corners[1].y - corners[3].y);
    const vec3s from = corners[first];
    const vec3s to = corners[first + 2];
    const vec3s left = corners[first + 1];
    const vec3s right = corners[(first + 3) % 4];
    const float bulge = from.y + to.y - left.y - right.y;
    if (fabsf(bulge) < HAIR) {
        add_facet(roof, polygon_quad(corners[0], corners[1], corners[2], corners[3]));
        return;
    }
    add_facet(roof, polygon_triangle(from, left, to));
    add_facet(roof, polygon_triangle(from, to, right));
    if (bulge > roof_pitch(roof->draft->form) / 4 && roof->draft->detail != DETAIL_FAR)
        add_cap(roof, from, to);
}

// How far a line of the grid stands above those on either side of it. `side` is east or south.
static float crest_at(const Roof *roof, Cell at, int side)
{
    const Cell own = {clamp_int(at.x - 1, 0, 2), clamp_int(at.z - 1, 0, 2)};
    const Cell before = cell_to_side(own, side, -1);
    Cell after = cell_to_side(own, side, 1);
    const Form *form = roof->draft->form;
    const Form *beyond = form;
    if (max_int(after.x, after.z) > 2) {
        beyond = form_beside(roof, side);
        after = before;
    }
    return beyond ? 2 * form->heights[own.z][own.x] - form->heights[before.z][before.x] -
                        beyond->heights[after.z][after.x]
                  : 0;
}

// Each cell caps the ridges through its middle and along its east and south sides.
static void add_ridges(const Roof *roof, int side)
{
    for (int line = 2; line < LAST; line++)
        for (int along = 0; along < LAST; along++) {
            const Cell from = side == EAST_SIDE ? (Cell){line, along} : (Cell){along, line};
            const Cell to = side == EAST_SIDE ? (Cell){line, along + 1} : (Cell){along + 1, line};
            if (fabsf(point_at(roof, from).y - point_at(roof, to).y) < HAIR &&
                min_float(crest_at(roof, from, side), crest_at(roof, to, side)) >
                    roof_pitch(roof->draft->form) / 4)
                add_cap(roof, point_at(roof, from), point_at(roof, to));
        }
}

// The points of a side, clockwise round the cell.
static vec3s rim_point(const Roof *roof, int side, int along)
{
    const Cell points[SIDES] = {{along, 0}, {LAST, along}, {LAST - along, LAST}, {0, LAST - along}};
    return point_at(roof, points[side]);
}

// Where the roof goes on, only the end of an overhang can show.
static bool shows_rim(const Roof *roof, int side, int along)
{
    const Form *form = roof->draft->form;
    if (form->edges[side] != EDGE_NONE)
        return true;
    const int overhang = (side + (along == 0 ? 3 : 1)) % SIDES;
    const Form *next = form_beside(roof, side);
    return (along == 0 || along == LAST - 1) && next &&
           (next->edges[overhang] != form->edges[overhang] ||
            next->reach[overhang] != form->reach[overhang]);
}

// The fascia of an eave, or the barge board of a gable, which also hides the ends of the courses.
static void add_rim(const Roof *roof, int side)
{
    const vec3s outward = at_height(side_direction(side), 0);
    const float lap = roof->draft->detail == DETAIL_NEAR ? HIGHEST_LAP : 0;
    for (int along = 0; along < LAST; along++) {
        const vec3s from = rim_point(roof, side, along);
        const vec3s to = rim_point(roof, side, along + 1);
        if (vec2_distance(flat(from), flat(to)) < HAIR || !shows_rim(roof, side, along))
            continue;
        const Polygon board =
            polygon_quad(raised(from, -ROOF_THICKNESS), raised(to, -ROOF_THICKNESS),
                         raised(to, lap), raised(from, lap));
        finish_cover(&roof->top, board, outward, roof->style->verge);
        if (lap > 0 && roof->draft->form->edges[side] != EDGE_NONE)
            finish_cover(&roof->top, board, glms_vec3_negate(outward), roof->style->verge);
    }
}

// One runs up each cell, a little aside from its middle, where a wall would be.
static void add_rafters(const Roof *roof)
{
    const float aside = 0.5f; // of the way to the next line of the grid
    for (int side = EAST_SIDE; side <= SOUTH_SIDE; side++)
        for (int along = 0; along < LAST; along++) {
            const Cell at = side == EAST_SIDE ? (Cell){along, 2} : (Cell){2, along};
            const Cell next = cell_to_side(at, side, 1);
            const int across = side == EAST_SIDE ? SOUTH_SIDE : EAST_SIDE;
            const vec3s ends[] = {point_at(roof, at), point_at(roof, next),
                                  point_at(roof, cell_to_side(at, across, 1)),
                                  point_at(roof, cell_to_side(next, across, 1))};
            const vec3s from = glms_vec3_lerp(ends[0], ends[2], aside);
            const vec3s to = glms_vec3_lerp(ends[1], ends[3], aside);
            const float length = vec2_distance(flat(from), flat(to));
            if (fabsf(from.y - to.y) < HAIR ||
                fabsf(ends[0].y - ends[2].y) + fabsf(ends[1].y - ends[3].y) > HAIR)
                continue;
            box_add(roof->draft, &(Frame){from, side_direction(side), (to.y - from.y) / length},
                    (Cuboid){
                        {0, length}, {-ROOF_THICKNESS, -lining_depth(roof)}, centred(RAFTER_WIDTH)},
                    BOX_SIDES | BOX_BOTTOM, FINISH_DARK_WOOD);
        }
}

void roofing_add(const Draft *draft)
{
    Roof roof = {.draft = draft,
                 .top = draft_on_level(draft, LEVELS),
                 .style = style_of(draft->piece->kind->building.material)};
    const Area grid = {{0, 0}, {LAST, LAST}};
    const Area squares = {{0, 0}, {LAST - 1, LAST - 1}};
    AREA_EACH (at, grid)
        roof.points[at.z][at.x] = roof_point(draft->form, draft->piece->space.cell, at.x, at.z);
    AREA_EACH (at, squares)
        add_square(&roof, at);
    for (int side = 0; side < SIDES; side++)
        add_rim(&roof, side);
    add_ridges(&roof, EAST_SIDE);
    add_ridges(&roof, SOUTH_SIDE);
    if (draft->detail == DETAIL_NEAR)
        add_rafters(&roof);
}
