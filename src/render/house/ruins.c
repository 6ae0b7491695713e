#include "render/house/ruins.h"

#include "render/house/sides.h"
#include "render/house/weathering.h"
#include "terrain/noise.h"

#define FALLEN_SHARE 0.16f // of the sides of arms
#define RUNE_COLOUR 0x78FFF0
#define TABLET_COLOUR 0x545C60

enum { HIGHEST_CREST = 3 }; // courses, under its loose stones

static Random random_at(vec3s point)
{
    return (Random){hash_bytes(0, &point, sizeof point)};
}

static Draft unstained(const Draft *draft)
{
    Draft copy = *draft;
    copy.is_ancient = false;
    return copy;
}

// A block that has lost its edges, and sits askew on the frame's origin.
static void add_loose_stone(const Draft *draft, Frame frame, vec3s size, float turn, Random *random)
{
    enum { CORNERS = 4 };
    static const Vec2 outline[CORNERS] = {
        {-0.5f, -0.5f}, {-0.5f, 0.5f}, {0.5f, 0.5f}, {0.5f, -0.5f}};
    frame.along = yaw_direction(yaw_of(frame.along) + random_between(random, -turn, turn));
    const float tilt = random_between(random, -0.7f, 0.7f);
    const Colour colour =
        colour_scale(finish_colour(FINISH_MASONRY), random_between(random, 0.85f, 1.15f));
    const Draft bare = unstained(draft);
    vec3s foot[CORNERS];
    Polygon top = {.count = CORNERS};
    for (int i = 0; i < CORNERS; i++) {
        const Vec2 corner = {outline[i].x * size.x, outline[i].z * size.z};
        const float worn = random_between(random, 0.68f, 0.98f);
        foot[i] = frame_point(&frame, corner.x, 0, corner.z);
        top.points[i] = frame_point(&frame, worn * corner.x, size.y * (1 + tilt * outline[i].x),
                                    mix(worn, 1, 0.5f) * corner.z);
    }
    draft_add(draft, &top, colour, NULL);
    for (int i = 0; i < CORNERS; i++) {
        const int next = (i + 1) % CORNERS;
        const Polygon side = polygon_quad(foot[i], foot[next], top.points[next], top.points[i]);
        draft_add(&bare, &side, colour, (float[]){0.78f, 0.78f, 1.05f, 1.05f});
    }
}

bool ruins_has_crest(const Draft *draft)
{
    const PlacedPiece *piece = draft->piece;
    const Space above = space_above(piece->space, 1);
    return draft->is_ancient && is_plain_wall(piece->kind) && !draft->form->filled &&
           piece->kind->building.material == MATERIAL_STONE &&
           !survey_standing(draft->survey, above) &&
           !survey_has(draft->survey, above, CELL_SLOT_FLOOR) &&
           !survey_has(draft->survey, piece->space, CELL_SLOT_ROOF);
}

static int courses_at(vec3s point)
{
    return clamp_int(floor_int(1.9f + 3.6f * noise_at(14, flat(point), 3.1f, 2)), 0, HIGHEST_CREST);
}

// Where it is at its lowest, a loose stone always makes up some of the height that collides.
static void add_crest(const Draft *draft, const Frame *frame, const Walling *walling, float length)
{
    const Draft lit = walling_top(draft);
    const vec3s middle = frame_point(frame, length / 2, 0, 0);
    Random random = random_at(middle);
    const int courses = courses_at(middle);
    const float foot = walling->heights.high - CREST_DEPTH;
    const float head = foot + MASONRY_COURSE * (float)courses;
    const Cuboid stack = {{0, length}, {foot, head}, centred(walling->thickness)};
    const int hidden_by = courses < HIGHEST_CREST ? courses : INT32_MAX; // or it tops the wall
    const unsigned ends =
        (courses_at(frame_point(frame, -length / 2, 0, 0)) < hidden_by ? BOX_START : 0) |
        (courses_at(frame_point(frame, 1.5f * length, 0, 0)) < hidden_by ? BOX_END : 0);
    box_add(draft, frame, stack, BOX_SIDES | ends, FINISH_MASONRY);
    box_add(&lit, frame, (Cuboid){stack.x, {0, head}, stack.z}, BOX_TOP, FINISH_DRESSED_STONE);
    if (draft->detail == DETAIL_FAR || (courses > 0 && random_unit(&random) < 0.4f))
        return;
    const float height = MASONRY_COURSE * random_between(&random, courses > 0 ? 0.45f : 0.9f, 1.1f);
    add_loose_stone(&lit, (Frame){raised(middle, head), frame->along, 0},
                    VEC3(0.98f * length, height, 0.92f * walling->thickness), 9, &random);
}

// They lie under the gaps that they left.
static void add_fallen(const Draft *draft, const Frame *frame, float out)
{
    const Terrain *terrain = draft->survey->world->terrain;
    const vec3s middle = frame_point(frame, 0.25f, 0, 0);
    Random random = random_at(frame_point(frame, 0.25f, 0, out));
    if (random_unit(&random) > FALLEN_SHARE * (courses_at(middle) == 0 ? 3.0f : 1.0f))
        return;
    for (int i = 0; i < (draft->detail == DETAIL_NEAR ? 3 : 1); i++) {
        const float size = random_between(&random, 0.45f, 0.75f) / (1 + 0.8f * (float)i);
        const float along = 0.25f + (i == 0 ? 0 : random_between(&random, -0.6f, 0.6f));
        const float away = 0.2f + (float)i * random_between(&random, 0.1f, 0.35f);
        const Vec2 spot = flat(frame_point(frame, along, 0, out + copysignf(away, out)));
        const vec3s foot = at_height(spot, terrain_base_height(terrain, spot) - 0.06f);
        add_loose_stone(draft, (Frame){foot, frame->along, 0},
                        VEC3(size, 0.06f + 0.45f * size, 0.65f * size), 60, &random);
    }
}

// A face that lies on one side of a wall. Its points are along, up and out from that side.
static void add_on_side(const Draft *draft, const Frame *frame, float out, Polygon face,
                        Colour colour)
{
    const Draft bare = unstained(draft);
    for (vec3s *point = face.points; point < face.points + face.count; point++)
        *point = frame_point(frame, point->x, point->y, out + copysignf(point->z, out));
    if (glms_vec3_dot(polygon_area(&face), frame_right(frame)) * out < 0)
        polygon_reverse(&face);
    draft_add(&bare, &face, colour, NULL);
}

// It is widest at the root, and climbs highest where its patch is thickest. From further off it has
// half as many leaves, which are larger.
static void add_ivy(const Draft *draft, const Frame *frame, float out, float top)
{
    const float spacing = 0.085f;
    const vec3s root = frame_point(frame, 0.25f, 0, out);
    const float vigour = noise_at(15, flat(root), 2.3f, 1) - 0.16f;
    const bool is_near = draft->detail == DETAIL_NEAR;
    Random random = random_at(root);
    const float height = min_float(9 * vigour, top) * random_between(&random, 0.7f, 1);
    for (int leaf = 0; (float)leaf * spacing < height; leaf++) {
        const float y = (float)leaf * spacing + 0.1f;
        const float spread = mix(0.3f, 0.08f, y / height);
        const float x =
            0.25f + 0.1f * sinf(3 * y + root.x + root.z) + random_between(&random, -spread, spread);
        const float size = random_between(&random, 0.1f, 0.16f) * (is_near ? 1 : 1.3f);
        const float swing = random_between(&random, -0.6f, 0.6f) * size;
        const float lift = random_between(&random, 0.05f, 0.1f);
        const Colour colour =
            colour_mix(rgba(0x2E6C34, 0), rgba(0x80B848, 0), random_unit(&random));
        if (is_near || leaf % 2 == 0)
            add_on_side(draft, frame, out,
                        polygon_quad(VEC3(x - swing, y + size, lift - 0.03f),
                                     VEC3(x - size, y + 0.35f * size - swing, lift),
                                     VEC3(x + swing, y - 1.2f * size, lift + 0.05f),
                                     VEC3(x + size, y + 0.35f * size + swing, lift)),
                        colour);
    }
}

void ruins_add(const Draft *draft, const Walling *walling)
{
    const bool has_crest = ruins_has_crest(draft);
    const bool is_grounded = draft->piece->space.level == 0 && draft->detail != DETAIL_FAR;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        if (!has_direction(draft->form->arms, direction))
            continue;
        const Frame frame = frame_towards(draft, direction);
        if (has_crest)
            add_crest(draft, &frame, walling, arm_length(direction));
        for (int side = -1; side <= 1 && is_grounded; side += 2) {
            const float out = (float)side * walling->thickness / 2;
            const LightNode *node =
                light_map_node(draft->light, 0, flat(frame_point(&frame, 0.25f, 0, out)));
            if (node && node->is_covered)
                continue;
            if (walling->material == MATERIAL_STONE)
                add_fallen(draft, &frame, out);
            if (weathering_is_lush(draft->survey->world->terrain, flat(frame.origin)))
                add_ivy(draft, &frame, out, walling->heights.high - CREST_DEPTH);
        }
    }
}

static void add_stroke(const Draft *draft, const Frame *face, float reach, Vec2 from, Vec2 to)
{
    const float lift = 0.016f;
    const Vec2 half = vec2_scale(vec2_right(vec2_unit(vec2_sub(to, from))), 0.016f);
    add_on_side(draft, face, reach,
                polygon_quad(VEC3(from.x - half.x, from.z - half.z, lift),
                             VEC3(from.x + half.x, from.z + half.z, lift),
                             VEC3(to.x + half.x, to.z + half.z, lift),
                             VEC3(to.x - half.x, to.z - half.z, lift)),
                rgba(RUNE_COLOUR, 0));
}

// Each is a stave with two twigs.
void ruins_add_runes(const Draft *draft, const Frame *frame, float reach)
{
    enum { RUNES = 3 };
    const float half = 0.17f;
    const Interval heights = {3 * MASONRY_COURSE - 0.06f, (3 + RUNES) * MASONRY_COURSE + 0.06f};
    const Frame face = {frame->origin, vec2_scale(vec2_right(frame->along), -1), 0};
    Random random = random_at(frame_point(frame, reach, 0, 0));
    add_on_side(draft, &face, reach,
                (Polygon){5,
                          {VEC3(-half, heights.low, 0.008f), VEC3(half, heights.low, 0.008f),
                           VEC3(half, heights.high, 0.008f), VEC3(0, heights.high + half, 0.008f),
                           VEC3(-half, heights.high, 0.008f)}},
                rgba(TABLET_COLOUR, 0));
    for (int rune = 0; rune < RUNES; rune++) {
        const float middle = (3.5f + (float)rune) * MASONRY_COURSE;
        add_stroke(draft, &face, reach, (Vec2){0, middle - 0.14f}, (Vec2){0, middle + 0.14f});
        for (int twig = 0; twig < 2; twig++) {
            const float from = middle + 0.12f * (float)(random_below(&random, 3) - 1);
            const float rise = from > middle ? -0.11f : 0.11f;
            const float aside = twig == 1 && rune < RUNES - 1 ? 0.1f : -0.1f;
            add_stroke(draft, &face, reach, (Vec2){0, from}, (Vec2){aside, from + rise});
        }
    }
}
