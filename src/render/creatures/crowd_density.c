#include "render/creatures/crowd_density.h"

#include "sim/read_creature.h"

#define PITCH 3.0f // metres between the points of the grid
#define REACH (PITCH * (CROWD_DENSITY_SIDE / 2.0f - 1))
#define EASING_TIME 0.3f
#define LOOSE 0.22f
#define PACKED 0.52f
#define OVERHANG 1.05f // of a body's radius: how wide its model may be in a crush
#define SLIMMEST 0.6f

// The four points of the grid round a place, and its shares of the way between them.
typedef struct Between {
    int west, east, north, south;
    float across, down;
} Between;

static Between between(Vec2 place)
{
    const float x = positive_part(place.x) / PITCH;
    const float z = positive_part(place.z) / PITCH;
    const int west = (int)x;
    const int north = (int)z;
    return (Between){.west = west % CROWD_DENSITY_SIDE,
                     .east = (west + 1) % CROWD_DENSITY_SIDE,
                     .north = north % CROWD_DENSITY_SIDE,
                     .south = (north + 1) % CROWD_DENSITY_SIDE,
                     .across = x - (float)west,
                     .down = z - (float)north};
}

static void add_body(CrowdDensity *density, Vec2 place, float cover)
{
    const Between at = between(place);
    density->cover[at.north][at.west] += cover * (1 - at.across) * (1 - at.down);
    density->cover[at.north][at.east] += cover * at.across * (1 - at.down);
    density->cover[at.south][at.west] += cover * (1 - at.across) * at.down;
    density->cover[at.south][at.east] += cover * at.across * at.down;
}

// It is eased while time runs, or each death would make the neighbours jump in size.
void crowd_density_measure(CrowdDensity *density, const View *view)
{
    const World *world = view->world;
    const float passed = view_seconds_since(view, density->tick) + density->lag * TICK_SECONDS;
    const float kept = passed > 0.01f * TICK_SECONDS ? expf(-passed / EASING_TIME) : 0;
    density->tick = world->tick;
    density->lag = view->lag;
    for (int z = 0; z < CROWD_DENSITY_SIDE; z++)
        for (int x = 0; x < CROWD_DENSITY_SIDE; x++)
            density->cover[z][x] = positive_part(density->cover[z][x] * kept - FLT_EPSILON);
    const float weight = (1 - kept) * GLM_PIf / square(PITCH);
    for (int row = 0; row < creature_count(world); row++) {
        const Body *body = ROW(world, Body, row);
        if (fabsf(body->position.x - view->eye.x) < REACH &&
            fabsf(body->position.z - view->eye.z) < REACH)
            add_body(density, flat(body->position),
                     weight * square(min_float(kind_of_body(world, body)->radius, 1)));
    }
}

float crowd_density_girth(const CrowdDensity *density, Vec2 place, const Model *model)
{
    const Between at = between(place);
    const float cover =
        mix(mix(density->cover[at.north][at.west], density->cover[at.north][at.east], at.across),
            mix(density->cover[at.south][at.west], density->cover[at.south][at.east], at.across),
            at.down);
    return mix(1, clamp(OVERHANG * model->radius / model->half.x, SLIMMEST, 1),
               smooth_step(LOOSE, PACKED, cover));
}
