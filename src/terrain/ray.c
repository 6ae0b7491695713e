#include "terrain/ray.h"

static inline void start_axis(float from, float to, int *step, float *next, float *stride)
{
    const float length = fabsf(to - from);
    const float within = from - (float)floor_int(from);
    *step = to > from ? 1 : -1;
    *stride = length > 1e-6f ? 1 / length : RAY_MISS;
    *next = length > 1e-6f ? (to > from ? 1 - within : within) * *stride : RAY_MISS;
}

CellWalk cell_walk(Vec2 from, Vec2 to)
{
    CellWalk walk = {.cell = cell_at(from)};
    start_axis(from.x, to.x, &walk.step.x, &walk.next.x, &walk.stride.x);
    start_axis(from.z, to.z, &walk.step.z, &walk.next.z, &walk.stride.z);
    walk.left = min_float(min_float(walk.next.x, walk.next.z), 1);
    return walk;
}

float ray_meets_cylinder(vec3s from, vec3s to, Cylinder cylinder)
{
    const Vec2 along = vec2_sub(flat(to), flat(from));
    const Vec2 offset = vec2_sub(cylinder.centre, flat(from));
    const float squared = vec2_dot(along, along);
    const float middle = squared > 1e-12f ? vec2_dot(offset, along) / squared : 0;
    const Vec2 nearest = vec2_along(offset, along, -middle);
    const float spare = square(cylinder.radius) - vec2_dot(nearest, nearest);
    if (spare <= 0)
        return RAY_MISS;
    const float half = squared > 1e-12f ? sqrtf(spare / squared) : RAY_MISS;
    float enters = max_float(middle - half, 0);
    float leaves = min_float(middle + half, 1);

    const float rise = to.y - from.y;
    if (fabsf(rise) > 1e-6f) {
        const float at_bottom = (cylinder.bottom - from.y) / rise;
        const float at_top = (cylinder.top - from.y) / rise;
        enters = max_float(enters, min_float(at_bottom, at_top));
        leaves = min_float(leaves, max_float(at_bottom, at_top));
    } else if (from.y < cylinder.bottom || from.y > cylinder.top) {
        return RAY_MISS;
    }
    return enters <= leaves ? enters : RAY_MISS;
}

// Within one cell the floor under the line bends only at the diagonal, so two straight pieces
// describe it exactly.
static float meets_floor(const Terrain *terrain, vec3s from, vec3s along, const CellWalk *walk,
                         float lift)
{
    const float off_diagonal = from.x - (float)walk->cell.x - (from.z - (float)walk->cell.z);
    const float closing = along.z - along.x;
    const float diagonal = fabsf(closing) > 1e-6f ? off_diagonal / closing : 0;
    const float shares[] = {walk->entered, clamp(diagonal, walk->entered, walk->left), walk->left};
    float clearance = 0;
    for (int i = 0; i < COUNT_OF(shares); i++) {
        const float before = clearance;
        const Vec2 point = vec2_along(flat(from), flat(along), shares[i]);
        clearance = from.y + along.y * shares[i] - terrain_base_height(terrain, point) - lift;
        if (clearance < 0)
            return i == 0 ? shares[0]
                          : mix(shares[i - 1], shares[i], before / (before - clearance));
    }
    return RAY_MISS;
}

static float highest_corner(const Terrain *terrain, Cell cell)
{
    const Corners at = terrain_corners(terrain, cell);
    return max_float(max_float(at.north_west, at.north_east),
                     max_float(at.south_west, at.south_east));
}

__attribute__((noinline)) static void meet_blocks(const Terrain *terrain, Cell cell, vec3s from,
                                                  vec3s to, RayHit *hit)
{
    const float flush = 1e-4f; // a floor that lies on the ground is met first
    BLOCKS_EACH (block, terrain, cell) {
        vec3s normal;
        const float share = block_meets_ray(block, from, to, &normal);
        if (share < hit->share + (hit->surface == SURFACE_GROUND ? flush : 0))
            *hit = (RayHit){SURFACE_BLOCK, share, cell, block->slot, normal};
    }
}

static inline RayHit cast(const Terrain *terrain, vec3s from, vec3s to, unsigned ignored)
{
    const vec3s along = glms_vec3_sub(to, from);
    RayHit hit = {.share = 1};
    CellWalk walk = cell_walk(flat(from), flat(to));
    do {
        const unsigned flags = terrain_flags(terrain, walk.cell) & ~ignored;
        if (flags & CELL_OUTSIDE)
            continue;
        const float lift = cell_lift(flags);
        const float lowest = from.y + along.y * (along.y < 0 ? walk.left : walk.entered);
        if (lowest < highest_corner(terrain, walk.cell) + lift) {
            const float share = meets_floor(terrain, from, along, &walk, lift);
            if (share < hit.share)
                hit = (RayHit){.surface = flags & CELL_WALL ? SURFACE_WALL : SURFACE_GROUND,
                               .share = share,
                               .cell = walk.cell};
        }
        if (flags & CELL_BUILT)
            meet_blocks(terrain, walk.cell, from, to, &hit);
        if (!(flags & CELL_SOLID))
            continue;
        SOLIDS_EACH (link, terrain, walk.cell) {
            const Solid solid = link->solid;
            const float share = ray_meets_cylinder(
                from, to,
                (Cylinder){solid.centre, solid.radius, min_float(from.y, to.y) - 1, solid.top});
            if (share < hit.share && min_float(from.y, to.y) < solid.top)
                hit = (RayHit){.surface = SURFACE_SOLID,
                               .share = share,
                               .cell = walk.cell,
                               .slot = solid.slot};
        }
    } while (hit.share > walk.left && cell_walk_next(&walk));
    return hit;
}

__attribute__((flatten)) RayHit ray_cast(const Terrain *terrain, vec3s from, vec3s to)
{
    return cast(terrain, from, to, 0);
}

RayHit ray_cast_at_ground(const Terrain *terrain, vec3s from, vec3s to)
{
    return cast(terrain, from, to, CELL_SOLID | CELL_BUILT);
}
