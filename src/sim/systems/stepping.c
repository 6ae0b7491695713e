#include "sim/systems/stepping.h"

#include "sim/query/anatomy.h"

#define STALLED_SHARE 0.15f
#define FAINTEST_KNOCK 0.05f

// In ticks.
enum {
    STALL_RECOVERY = 4,
    VEER_TIME = TICK_RATE * 2 / 3,
};

// Where each step ends.
typedef struct Landings {
    float x[RUN_ROWS], y[RUN_ROWS], z[RUN_ROWS];
    int32_t needs_care[RUN_ROWS]; // it may meet something
    // The cells that it covers there: the first of each of three rows, and how many in a row.
    int32_t rows[3][RUN_ROWS], width[RUN_ROWS];
    int32_t corner[RUN_ROWS]; // the north-western of the cell under its middle
    float heights[4][RUN_ROWS];
} Landings;

// Navigation sends a body through a gap of exactly its width, where it could never line up well
// enough.
static inline float squeezed(float radius)
{
    const float play = 0.008f;
    return min_float(radius, (float)body_class(radius, false).span / 2 - play);
}

// A short step of a small body, well inside the map, needs no more than a look at nine cells.
VECTORISED static void find_cells(const Movers *restrict movers, Landings *restrict landings)
{
    const int width = movers->batch.world->terrain->width;
    const Vec2 size = {(float)width, (float)movers->batch.world->terrain->depth};
    LANES_EACH (i, movers->batch.count) {
        const Vec2 step = {movers->step_x[i], movers->step_z[i]};
        const Vec2 to = {movers->x[i] + step.x, movers->z[i] + step.z};
        const float radius = squeezed(movers->radius[i]);
        const int32_t is_plain = (to.x >= radius) & (to.z >= radius) & (to.x + radius < size.x) &
                                 (to.z + radius < size.z) & (radius <= 1) &
                                 (vec2_dot(step, step) <= square(radius));
        const Vec2 middle = {is_plain ? to.x : 0, is_plain ? to.z : 0};
        const float reach = is_plain ? radius : 0;
        const int west = (int)(middle.x - reach);
        landings->x[i] = to.x;
        landings->z[i] = to.z;
        landings->needs_care[i] = !is_plain;
        landings->rows[0][i] = (int)(middle.z - reach) * width + west;
        landings->rows[1][i] = (int)middle.z * width + west;
        landings->rows[2][i] = (int)(middle.z + reach) * width + west;
        landings->width[i] = (int)(middle.x + reach) - west + 1;
        landings->corner[i] = (int)middle.z * (width + 1) + (int)middle.x;
    }
}

// A cell with any flag at all is left to the careful way.
static void look_at_cells(const Movers *movers, Landings *restrict landings)
{
    const Terrain *terrain = movers->batch.world->terrain;
    const uint8_t *flags = terrain->flags;
    const float *north = terrain->heights;
    const float *south = north + terrain->width + 1;
    LANES_EACH (i, movers->batch.count) {
        uint32_t four[3];
        memcpy(&four[0], flags + landings->rows[0][i], sizeof(uint32_t));
        memcpy(&four[1], flags + landings->rows[1][i], sizeof(uint32_t));
        memcpy(&four[2], flags + landings->rows[2][i], sizeof(uint32_t));
        landings->needs_care[i] |=
            (int32_t)((four[0] | four[1] | four[2]) << (32 - 8 * landings->width[i]));
        const int32_t corner = landings->corner[i];
        landings->heights[0][i] = north[corner];
        landings->heights[1][i] = north[corner + 1];
        landings->heights[2][i] = south[corner];
        landings->heights[3][i] = south[corner + 1];
    }
}

// Below the water's level, a swimmer may float. One that does not step stays just where it is.
VECTORISED static void find_heights(const Movers *restrict movers, Landings *restrict landings)
{
    const float water_level = movers->batch.world->terrain->water_level;
    LANES_EACH (i, movers->batch.count) {
        const Corners corners = {landings->heights[0][i], landings->heights[1][i],
                                 landings->heights[2][i], landings->heights[3][i]};
        const Vec2 within = {landings->x[i] - (float)(int)landings->x[i],
                             landings->z[i] - (float)(int)landings->z[i]};
        const float height = height_between(corners, within);
        const int32_t steps = (movers->step_x[i] != 0) | (movers->step_z[i] != 0);
        const float stays_at = movers->y[i];
        landings->y[i] = steps ? height : stays_at;
        landings->needs_care[i] = steps & ((landings->needs_care[i] != 0) | (height < water_level));
    }
}

// One that edges into a wall tries the other side.
static void land_with_care(Movers *movers, Landings *landings)
{
    const Terrain *terrain = movers->batch.world->terrain;
    SUBSET_EACH (i, movers_flagged(movers, landings->needs_care)) {
        const Kind *kind = movers->kind[i];
        const Vec2 from = {movers->x[i], movers->z[i]};
        const Vec2 step = {movers->step_x[i], movers->step_z[i]};
        const Vec2 place = collide_slide(
            terrain, creature_footprint(squeezed(kind->radius), kind->gait.swims), from, step);
        if (vec2_dot(vec2_sub(place, from), step) < vec2_dot(step, step) / 2)
            movers->veer[i] = -movers->veer[i];
        landings->x[i] = place.x;
        landings->y[i] = resting_height(terrain, kind, place);
        landings->z[i] = place.z;
    }
}

static inline float knock_left(Vec2 knock)
{
    return vec2_dot(knock, knock) > square(FAINTEST_KNOCK) ? KNOCK_DECAY : 0;
}

static inline float stride_after(float stride, float walked)
{
    return stride + walked - (stride + walked >= STRIDE_WRAP ? STRIDE_WRAP : 0);
}

// One that is getting nowhere in a crowd edges sideways, which is how a horde comes to surround its
// target and not pile up on one side. After a while it only waits, so that a horde with nowhere to
// go comes to rest.
VECTORISED static void note_progress(Movers *restrict movers, const Landings *restrict landings)
{
    LANES_EACH (i, movers->batch.count) {
        const Vec2 wanted = {movers->wanted_x[i], movers->wanted_z[i]};
        const Vec2 made = {landings->x[i] - movers->x[i], landings->z[i] - movers->z[i]};
        const float whole = vec2_dot(wanted, wanted);
        const int32_t stalls = vec2_dot(made, wanted) < STALLED_SHARE * whole;
        const int32_t change =
            (stalls & !movers->awaits_route[i]) - (1 - stalls) * (whole > 0) * STALL_RECOVERY;
        const int32_t counted = max_int(movers->stalled[i] + change, 0);
        const int32_t stalled =
            counted - (counted == STALL_TO_REST + STALL_TO_REPLAN) * STALL_TO_REPLAN;
        const int32_t veers = stalls & (movers->veer[i] == 0) & (stalled >= STALL_TO_VEER) &
                              (stalled < STALL_TO_REST) & (movers->turn_left[i] == 0);
        const float left = knock_left((Vec2){movers->knock_x[i], movers->knock_z[i]});
        movers->stride[i] = stride_after(movers->stride[i], vec2_length(made));
        movers->stalled[i] = stalled;
        movers->veer[i] += veers * movers->freer_side[i] * VEER_TIME;
        movers->velocity_x[i] = made.x * TICK_RATE;
        movers->velocity_y[i] = (landings->y[i] - movers->y[i]) * TICK_RATE;
        movers->velocity_z[i] = made.z * TICK_RATE;
        movers->knock_x[i] *= left;
        movers->knock_z[i] *= left;
    }
}

VECTORISED static void scatter(Movers *movers, Landings *landings)
{
    World *world = movers->batch.world;
    const int count = movers->batch.count;
    Motion *motions = CREATURES(world, Motion) + movers->batch.first;
    Route *routes = CREATURES(world, Route) + movers->batch.first;
    transpose_to_rows(CREATURES(world, Body) + movers->batch.first, sizeof(Body), count,
                      (FloatColumns){landings->x, landings->y, landings->z, movers->yaw});
    transpose_to_rows(
        motions, sizeof(Motion), count,
        (FloatColumns){movers->velocity_x, movers->velocity_y, movers->velocity_z, movers->spin});
    transpose_to_rows(
        (char *)motions + offsetof(Motion, stride), sizeof(Motion), count,
        (FloatColumns){movers->stride, movers->knock_x, movers->knock_z, movers->squeeze});
#pragma GCC unroll 4
    for (int i = 0; i < count; i++) {
        routes[i].stalled = (int16_t)movers->stalled[i];
        routes[i].veer = (int16_t)movers->veer[i];
    }
}

void stepping_take_steps(Movers *movers)
{
    Landings landings;
    find_cells(movers, &landings);
    look_at_cells(movers, &landings);
    find_heights(movers, &landings);
    land_with_care(movers, &landings);
    note_progress(movers, &landings);
    scatter(movers, &landings);
}

void stepping_record_move(Motion *motion, vec3s from, vec3s to)
{
    motion->knock = vec2_scale(motion->knock, knock_left(motion->knock));
    motion->velocity =
        VEC3((to.x - from.x) * TICK_RATE, (to.y - from.y) * TICK_RATE, (to.z - from.z) * TICK_RATE);
    motion->stride = stride_after(motion->stride, vec2_distance(flat(from), flat(to)));
}
