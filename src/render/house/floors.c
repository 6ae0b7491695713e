#include "render/house/floors.h"

#include "render/house/boxes.h"
#include "render/house/sides.h"

#define BOARD_THICKNESS 0.07f
#define JOIST_WIDTH 0.14f

// A floor can be level with the ground, and has to be seen over it.
static float lift_of(const Draft *draft)
{
    static const float lifts[DETAIL_COUNT] = {0.014f, 0.02f, 0.05f};
    return lifts[draft->detail];
}

// In a frame that runs east.
static Cuboid slab_of(const Draft *draft)
{
    const float *reach = draft->form->reach;
    return (Cuboid){{-reach[WEST_SIDE], reach[EAST_SIDE]},
                    {-FLOOR_THICKNESS, lift_of(draft)},
                    {-reach[NORTH_SIDE], reach[SOUTH_SIDE]}};
}

// Where a wall may stand on it or under it, each quarter has its own light.
static void add_surface(const Draft *draft, Cuboid slab, unsigned face, Finish finish)
{
    const Frame frame = frame_towards(draft, EAST);
    const Space space = {draft->piece->space.cell, draft->level};
    if (!is_bearer(survey_standing(draft->survey, space))) {
        box_add(draft, &frame, slab, face, finish);
        return;
    }
    const Interval across[] = {{slab.x.low, 0}, {0, slab.x.high}};
    const Interval down[] = {{slab.z.low, 0}, {0, slab.z.high}};
    for (int i = 0; i < 4; i++)
        box_add(draft, &frame, (Cuboid){across[i % 2], slab.y, down[i / 2]}, face, finish);
}

static void add_underside(const Draft *draft, const Style *style)
{
    const Draft below = draft_on_level(draft, max_int(draft->level - 1, 0));
    const Frame frame = frame_towards(draft, EAST);
    const bool has_joists = style->floor == FINISH_BOARDS && draft->detail == DETAIL_NEAR;
    Cuboid slab = slab_of(draft);
    slab.y.low = has_joists ? -BOARD_THICKNESS : -FLOOR_THICKNESS;
    add_surface(&below, slab, BOX_BOTTOM, style->tread);
    const Cuboid joists[] = {
        {around(0.25f, JOIST_WIDTH), {-FLOOR_THICKNESS, slab.y.low}, {slab.z.low, 0}},
        {around(0.25f, JOIST_WIDTH), {-FLOOR_THICKNESS, slab.y.low}, {0, slab.z.high}}};
    for (int i = 0; i < COUNT_OF(joists) && slab.x.high >= 0.5f; i++)
        box_add(&below, &frame, joists[i], BOX_ENDS | BOX_BOTTOM, FINISH_DARK_WOOD);
}

// True unless the next floor hides all of that edge.
static bool shows_edge(const Draft *draft, int side)
{
    const World *world = draft->survey->world;
    const Space next = space_beside(draft->piece->space, side_step(side));
    const Occupant floor = survey_at(draft->survey, next, CELL_SLOT_FLOOR);
    const Entity built = piece_in(world, next, CELL_SLOT_FLOOR);
    if (!floor.kind || floor.height != draft->piece->position.y)
        return true;
    if (!built.id)
        return false;
    const Form *own = draft->form;
    const Form *other = form_of(world, built);
    const bool is_slab = other->head - other->foot < 1.01f * FLOOR_THICKNESS;
    return (is_slab && own->foot < other->foot) ||
           other->reach[(side + 1) % SIDES] < own->reach[(side + 1) % SIDES] ||
           other->reach[(side + 3) % SIDES] < own->reach[(side + 3) % SIDES];
}

static void add_edges(const Draft *draft, const Style *style)
{
    static const unsigned faces[SIDES] = {BOX_LEFT, BOX_END, BOX_RIGHT, BOX_START};
    const Frame frame = frame_towards(draft, EAST);
    Cuboid slab = slab_of(draft);
    unsigned shown = 0;
    for (int side = 0; side < SIDES; side++)
        shown |= shows_edge(draft, side) ? faces[side] : 0;
    box_add(draft, &frame, slab, shown, style->frame);
    slab.y = (Interval){draft->form->foot - draft->form->head, -FLOOR_THICKNESS};
    if (slab.y.high - slab.y.low > 0.01f)
        box_add(draft, &frame, slab, shown, FINISH_MASONRY);
}

// It stands on a pad of stone.
static void add_leg(const Draft *draft)
{
    const Frame frame = frame_towards(draft, EAST);
    const float ground = terrain_base_height(draft->survey->world->terrain, flat(frame.origin));
    const float base = draft->piece->position.y;
    const float pad = min_float(ground + 0.15f - base, -FLOOR_THICKNESS);
    const Interval leg = centred(LEG_THICKNESS);
    const Interval wide = centred(LEG_THICKNESS + 0.1f);
    box_add(draft, &frame, (Cuboid){leg, {pad, -BOARD_THICKNESS}, leg}, BOX_UPRIGHTS, FINISH_WOOD);
    box_add(draft, &frame, (Cuboid){wide, {ground - 2 * BURIED_DEPTH - base, pad}, wide},
            BOX_UPRIGHTS | BOX_TOP, FINISH_DRESSED_STONE);
}

void floors_add(const Draft *draft)
{
    const Style *style = style_of(draft->piece->kind->building.material);
    // From afar, the ledge that is left outside a wall cannot be made out.
    const bool is_ledge = draft->detail == DETAIL_FAR &&
                          is_walling(survey_standing(draft->survey, draft->piece->space)) &&
                          survey_has(draft->survey, draft->piece->space, CELL_SLOT_ROOF);
    if (!is_ledge)
        add_surface(draft, slab_of(draft), BOX_TOP, style->floor);
    add_edges(draft, style);
    if (draft->form->head - draft->form->foot < 1.01f * FLOOR_THICKNESS)
        add_underside(draft, style);
    if (draft->form->has_leg)
        add_leg(draft);
}

// A quarter's fold is from north-west to south-east, as the ground's is.
void floors_add_earth(const Draft *draft, Cell cell)
{
    static const Vec2 corners[] = {{0, 0}, {0, 0.5f}, {0.5f, 0.5f}, {0.5f, 0}};
    const World *world = draft->survey->world;
    if (piece_at(world, cell, CELL_SLOT_FLOOR).id ||
        terrain_flags(world->terrain, cell) & (CELL_WALL | CELL_POOL | CELL_DEEP))
        return;
    for (int quarter = 0; quarter < COUNT_OF(corners); quarter++) {
        const Vec2 first = vec2_add((Vec2){(float)cell.x, (float)cell.z}, corners[quarter]);
        const LightNode *node =
            light_map_node(draft->light, 0, vec2_add(first, (Vec2){0.25f, 0.25f}));
        if (!node || !node->is_covered)
            continue;
        Polygon face = {.count = COUNT_OF(corners)};
        for (int i = 0; i < face.count; i++) {
            const Vec2 point = vec2_add(first, corners[i]);
            face.points[i] = at_height(point, terrain_base_height(world->terrain, point) +
                                                  0.6f * lift_of(draft));
        }
        Random random = {hash_bytes(0, &first, sizeof first)};
        const float shade =
            draft->detail == DETAIL_NEAR ? random_between(&random, 0.96f, 1.04f) : 1;
        draft_add(draft, &face, colour_scale(finish_colour(FINISH_EARTH), shade), NULL);
    }
}
