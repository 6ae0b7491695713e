#include "ui/draw/nine_patch.h"

#include "ui/draw/materials.h"

#define BRACKET_LENGTH 38.0f
#define GLOW_REACH 9.0f

// The point that is being painted.
typedef struct Brush {
    const Theme *theme;
    Vec2 point, size;
    float density;
} Brush;

// The nearest edge of a box whose corners are cut off.
typedef struct Edge {
    float depth;  // how far inside it the point is
    float facing; // 1 if it faces the light, which is above and to the left, and -1 if away
} Edge;

static Edge edge_of(Vec2 point, Vec2 size, float chamfer)
{
    const Edge across =
        point.x < size.x / 2 ? (Edge){point.x, 0.45f} : (Edge){size.x - point.x, -0.55f};
    const Edge down =
        point.z < size.z / 2 ? (Edge){point.z, 0.85f} : (Edge){size.z - point.z, -0.9f};
    const Edge corner = {(across.depth + down.depth - chamfer) / ROOT_TWO,
                         (across.facing + down.facing) / ROOT_TWO};
    const Edge side = across.depth < down.depth ? across : down;
    return corner.depth < side.depth ? corner : side;
}

// How much of the pixel is more than 0 deep.
static float inside(const Brush *brush, float depth)
{
    return pixel_coverage(depth * brush->density);
}

// The same for what lies between two depths.
static float between(const Brush *brush, float depth, float from, float to)
{
    return inside(brush, depth - from) - inside(brush, depth - to);
}

// Lights a bevel round the edge, draws a dark line round that, and cuts the shape out.
static Paint bevelled(const Brush *brush, Paint paint, Edge edge, float bevel)
{
    paint = paint_lit(paint, 1 + 0.42f * edge.facing * (1 - inside(brush, edge.depth - 1 - bevel)));
    return paint_faded(paint_lit(paint, mix(0.25f, 1, inside(brush, edge.depth - 1))),
                       inside(brush, edge.depth));
}

// `offset` is from its middle.
static Paint add_rivet(const Brush *brush, Paint under, Vec2 offset, float radius)
{
    const float depth = radius - vec2_length(offset);
    const Paint head =
        finish_paint(brush->theme, FINISH_IRON, 0.35f - (0.5f * offset.x + offset.z) / radius);
    under = paint_lit(under, 1 - 0.6f * inside(brush, depth + 1));
    return paint_over(under, paint_faded(paint_lit(head, 1.25f), inside(brush, depth)));
}

static Paint paint_board(const Brush *brush)
{
    const float y = brush->point.z;
    const float light = 1 + 0.22f * between(brush, y, 0, 1.2f) -
                        0.6f * inside(brush, y - brush->size.z + 1.5f) - 0.1f * y / brush->size.z;
    return paint_lit(wood_paint(brush->theme, FINISH_BOARDS, brush->point), light);
}

// `corner` is measured inwards from the nearest corner.
static Paint add_bracket(const Brush *brush, Paint under, Vec2 corner, Edge outer)
{
    const float along = max_float(corner.x, corner.z);
    const float across = min_float(corner.x, corner.z);
    const float tip = (BRACKET_LENGTH - along - fabsf(across - FRAME_BEAM / 2)) / ROOT_TWO;
    const float inner =
        max_float(FRAME_BEAM + 1 - across, (2.7f * FRAME_BEAM - along - across) / ROOT_TWO);
    const float rest = min_float(tip, inner);
    if (rest < -2)
        return under;
    const Edge edge = outer.depth < rest ? outer : (Edge){rest, -outer.facing};
    const float tone = brush->theme->finishes[FINISH_IRON].grain * grain_at(brush->point, 4, 4);
    Paint iron =
        bevelled(brush, finish_paint(brush->theme, FINISH_IRON, 0.35f * tone - 0.1f), edge, 1.6f);
    const Vec2 flip = {brush->point.x < brush->size.x / 2 ? 1 : -1,
                       brush->point.z < brush->size.z / 2 ? 1 : -1};
    const Vec2 rivets[] = {{10, 10}, {26, 7.5f}, {7.5f, 26}};
    for (int i = 0; i < COUNT_OF(rivets); i++)
        iron =
            add_rivet(brush, iron,
                      (Vec2){flip.x * (corner.x - rivets[i].x), flip.z * (corner.z - rivets[i].z)},
                      i == 0 ? 3.2f : 2.1f);
    return paint_over(paint_lit(under, 1 - 0.4f * inside(brush, rest + 1.5f)), iron);
}

static Paint paint_frame(const Brush *brush)
{
    const Vec2 point = brush->point;
    const Vec2 corner = {min_float(point.x, brush->size.x - point.x),
                         min_float(point.z, brush->size.z - point.z)};
    const Edge edge = edge_of(point, brush->size, 0);
    const float past = edge.depth - FRAME_BEAM;
    Paint paint = {.alpha = 0.6f * square(clamp(1 - past / 16, 0, 1)) * inside(brush, past + 1)};
    if (past < 1) {
        const Vec2 along = corner.x < corner.z ? (Vec2){point.z, point.x} : point;
        const float inward = between(brush, past, -3.5f, 1) + between(brush, edge.depth, 5.5f, 7) -
                             0.5f * between(brush, edge.depth, 7, 8);
        const float light = 1 - (0.15f + 0.3f * edge.facing) * inward;
        const Paint beam = paint_lit(wood_paint(brush->theme, FINISH_WOOD, along), light);
        const Edge inset = {edge_of(point, brush->size, 8).depth - 1, edge.facing};
        paint =
            paint_over(paint, paint_faded(bevelled(brush, beam, inset, 2), inside(brush, -past)));
    }
    return add_bracket(brush, paint, corner, edge_of(point, brush->size, 6));
}

static Paint paint_plank(const Brush *brush)
{
    const Vec2 point = brush->point;
    const float nail = 10;
    const Paint wood = paint_lit(wood_paint(brush->theme, FINISH_WOOD, point),
                                 0.92f - 0.22f * point.z / brush->size.z);
    const Vec2 offset = {point.x - (point.x < brush->size.x / 2 ? nail : brush->size.x - nail),
                         point.z - (point.z < brush->size.z / 2 ? nail : brush->size.z - nail)};
    return add_rivet(brush, bevelled(brush, wood, edge_of(point, brush->size, 6), 2.2f), offset,
                     1.5f);
}

static Edge chipped_edge(const Brush *brush, float chamfer)
{
    Edge edge = edge_of(brush->point, brush->size, chamfer);
    if (edge.depth < 8)
        edge.depth -= 1.6f * positive_part(grain_at(brush->point, 9, 9) - 0.25f);
    return edge;
}

static Paint paint_slab(const Brush *brush)
{
    const float tone = -0.15f - 0.4f * brush->point.z / brush->size.z;
    return bevelled(brush, stone_paint(brush->theme, brush->point, tone), chipped_edge(brush, 6),
                    2.4f);
}

static Paint paint_card(const Brush *brush)
{
    const float face = inside(brush, edge_of(brush->point, brush->size, 6).depth - 3.5f);
    return paint_mix(paint_slab(brush), paint_of(brush->theme->colours[BACKDROP_DARK][HUE_SHADE]),
                     0.84f * face);
}

// Its floor is lighter in the middle, where a dark thing has to stand out.
static Paint paint_slot(const Brush *brush)
{
    const float rim = 4;
    const Edge edge = chipped_edge(brush, 6);
    const float sunk = edge.depth - rim;
    const float off = vec2_distance(brush->point, vec2_scale(brush->size, 0.5f)) / brush->size.x;
    const float shadow = square(clamp(1 - sunk / 7, 0, 1)) * (0.36f + 0.26f * edge.facing);
    const Paint floor = paint_mix(stone_paint(brush->theme, brush->point, -0.25f),
                                  finish_paint(brush->theme, FINISH_STONE, -0.25f), 0.5f);
    const Paint lip = bevelled(brush, stone_paint(brush->theme, brush->point, 0.3f), edge, 1.4f);
    return paint_mix(lip, paint_lit(floor, (1.16f - 0.95f * off) * (1 - shadow)),
                     inside(brush, sunk));
}

static Paint paint_parchment(const Brush *brush)
{
    const Vec2 point = brush->point;
    const float stain = grain_at(point, 70, 60);
    float depth = edge_of(point, brush->size, 5).depth;
    if (depth < 34)
        depth -= 1.8f + 1.1f * grain_at(point, 17, 17) +
                 2.2f * positive_part(grain_at(point, 3.5f, 3.5f) - 0.35f);
    const float scorch = square(clamp(1 - depth / (24 + 8 * stain), 0, 1));
    const float grain =
        0.15f * stain + 0.07f * grain_at(point, 13, 11) + 0.06f * grain_at(point, 2.4f, 1.3f);
    const Paint sheet = finish_paint(brush->theme, FINISH_PARCHMENT,
                                     0.72f - 1.15f * scorch +
                                         brush->theme->finishes[FINISH_PARCHMENT].grain * grain);
    return paint_over((Paint){.alpha = 0.45f * clamp(1 + depth / 2, 0, 1)},
                      paint_faded(paint_lit(sheet, mix(0.72f, 1, depth < 1.5f ? depth / 1.5f : 1)),
                                  inside(brush, depth)));
}

static Paint paint_groove(const Brush *brush)
{
    const Edge edge = edge_of(brush->point, brush->size, 3);
    const float wall = 1 - inside(brush, edge.depth - 1.2f);
    const Paint side =
        edge.facing > 0 ? (Paint){.alpha = 0.95f} : (Paint){0.3f, 0.27f, 0.22f, 0.6f};
    return paint_faded(paint_mix((Paint){.alpha = 0.62f}, side, wall), inside(brush, edge.depth));
}

static Paint paint_flat(const Brush *brush)
{
    return paint_faded(paint_grey(1), inside(brush, edge_of(brush->point, brush->size, 4).depth));
}

static Paint paint_gloss(const Brush *brush)
{
    const float down = brush->point.z / brush->size.z;
    return paint_grey(down < 0.4f ? 1 : 0.95f - 0.3f * down);
}

static Paint paint_smoke(const Brush *brush)
{
    const Vec2 half = vec2_scale(brush->size, 0.5f);
    const float reach = half.x - 2;
    return paint_faded(paint_grey(1),
                       smooth_step(0, reach, half.x - fabsf(brush->point.x - half.x)) *
                           smooth_step(0, reach, half.z - fabsf(brush->point.z - half.z)));
}

static Paint paint_glow(const Brush *brush)
{
    const float off =
        fabsf(edge_of(brush->point, brush->size, 6 + 0.6f * GLOW_REACH).depth - GLOW_REACH - 0.5f);
    return paint_over(
        paint_faded(paint_grey(0.85f), 0.55f * square(clamp(1 - off / GLOW_REACH, 0, 1))),
        paint_faded(paint_grey(1), inside(brush, 1.1f - off)));
}

static const struct {
    Paint (*paint)(const Brush *brush);
    PatchShape shape;
} patches[PATCH_COUNT] = {
    [PATCH_BOARD] = {paint_board, {.width = 440, .height = 46}},
    [PATCH_FRAME] = {paint_frame, {.width = 280, .height = 280, .border = 42, .is_hollow = true}},
    [PATCH_PLANK] = {paint_plank, {.width = 240, .height = 44, .border = 14}},
    [PATCH_SLAB] = {paint_slab, {.width = 150, .height = 56, .border = 10}},
    [PATCH_CARD] = {paint_card, {.width = 150, .height = 84, .border = 10}},
    [PATCH_SLOT] = {paint_slot, {.width = 52, .height = 52, .border = 13}},
    [PATCH_PARCHMENT] = {paint_parchment, {.width = 340, .height = 280, .border = 36}},
    [PATCH_GROOVE] = {paint_groove, {.width = 16, .height = 16, .border = 4}},
    [PATCH_FLAT] = {paint_flat, {.width = 16, .height = 16, .border = 6}},
    [PATCH_GLOSS] = {paint_gloss, {.width = 8, .height = 16}},
    [PATCH_SMOKE] = {paint_smoke, {.width = 36, .height = 36, .border = 16, .overhang = 8}},
    [PATCH_GLOW] =
        {paint_glow,
         {.width = 48, .height = 48, .border = 22, .overhang = GLOW_REACH, .is_hollow = true}},
};

PatchShape patch_shape(NinePatch patch)
{
    return patches[patch].shape;
}

Image patch_paint(const Theme *theme, NinePatch patch, float density)
{
    const PatchShape shape = patches[patch].shape;
    const Image image =
        image_new((int)lrintf(shape.width * density), (int)lrintf(shape.height * density));
    Brush brush = {.theme = theme,
                   .size = {(float)image.width / density, (float)image.height / density},
                   .density = density};
    for (int y = 0; y < image.height; y++)
        for (int x = 0; x < image.width; x++) {
            brush.point = (Vec2){((float)x + 0.5f) / density, ((float)y + 0.5f) / density};
            image_set(image, x, y, patches[patch].paint(&brush));
        }
    return image;
}
