#include "render/effects/waves.h"

#include "render/effects/ground_marks.h"

#define TALLEST 1.35f // so that one's own can be seen over
#define FACET_WIDTH 0.6f

enum { MOST_COLUMNS = 160, DEEP = 0x2878B8, SEA = 0x50C0E8, FOAM = 0xF0FCFF };

// A cut through it, from the foot of its face, over its lip and down its back to its wake. `ahead`
// and `up` are in wave heights.
static const struct {
    float ahead, up;
    uint32_t colour;
    float opacity;
} profile[] = {{0.7f, 0.03f, FOAM, 0.3f},  {0.2f, 0.15f, SEA, 0.8f},    {0, 0.55f, DEEP, 0.85f},
               {0.15f, 0.8f, SEA, 0.85f},  {0.5f, 0.72f, FOAM, 0.95f},  {0.15f, 1, FOAM, 0.95f},
               {-0.15f, 0.9f, FOAM, 0.9f}, {-0.3f, 0.8f, SEA, 0.85f},   {-0.8f, 0.42f, DEEP, 0.8f},
               {-1.5f, 0.08f, SEA, 0.6f},  {-2.1f, 0.04f, FOAM, 0.45f}, {-3.6f, 0.04f, SEA, 0}};

enum { POINTS = COUNT_OF(profile) };

typedef struct Wave {
    const Terrain *terrain;
    const Zone *zone;
    float front, height, age;
    int columns;
    bool has_ends;
} Wave;

// It heaves, and tapers to any ends.
static void cut_at(const Wave *wave, int column, vec3s points[POINTS])
{
    const float across = (float)column / (float)wave->columns;
    const float phase = (float)(column % wave->columns);
    const float height =
        wave->height * (wave->has_ends ? sqrtf(positive_part(sine(180 * across))) : 1);
    for (int i = 0; i < POINTS; i++) {
        const float churn = sinf(2.4f * phase + 1.9f * (float)i + 10 * wave->age);
        const float out = wave->front + max_float(height, 0.7f) * (profile[i].ahead + 0.1f * churn);
        const float heave = 0.9f + 0.06f * sinf(0.7f * phase - 7 * wave->age) + 0.05f * churn;
        points[i] = raised(ground_marks_point(wave->terrain, wave->zone,
                                              positive_part(out) / zone_extent(wave->zone), across),
                           0.04f + height * heave * profile[i].up);
    }
}

static Colour colour_at(int column, int point, float growth)
{
    const float glint = 0.93f + 0.07f * sinf(5.3f * (float)column + 2.9f * (float)point);
    return colour_scale(rgba(profile[point].colour, growth * profile[point].opacity), glint);
}

void waves_add(Triangles *triangles, const View *view, const Zone *zone, float age, float growth)
{
    const Move *move = &zone->kind->move;
    Wave wave = {.terrain = view->world->terrain,
                 .zone = zone,
                 .front = zone_front(zone, age * TICK_RATE),
                 .height = growth * min_float(zone->kind->height, TALLEST),
                 .age = age,
                 .has_ends = move->pattern == PATTERN_LINE || move->angle < 360};
    wave.columns =
        clamp_int((int)(ground_marks_width(zone, wave.front) / FACET_WIDTH), 8, MOST_COLUMNS);
    vec3s cuts[2][POINTS];
    cut_at(&wave, 0, cuts[0]);
    for (int column = 0; column < wave.columns; column++) {
        const vec3s *left = cuts[column % 2];
        vec3s *right = cuts[(column + 1) % 2];
        cut_at(&wave, column + 1, right);
        if (!view_sees(view, left[0], 6))
            continue;
        // The further side goes first, as the nearer is blended over it.
        const bool is_behind = vec2_distance(flat(view->eye), flat(zone->centre)) < wave.front;
        for (int step = 0; step + 1 < POINTS; step++) {
            const int i = is_behind ? step : POINTS - 2 - step;
            triangles_add_graded(triangles, (vec3s[]){left[i], right[i], right[i + 1], left[i + 1]},
                                 colour_at(column, i, growth), colour_at(column, i + 1, growth));
        }
    }
}
