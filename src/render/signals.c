#include "render/signals.h"

#include "sim/read_places.h"

#define SIGNAL_HEIGHT 46.0f
#define SEEN_FURTHER 1.5f

typedef struct Plume {
    Figures *figures;
    vec3s foot;
    float time;
    float size; // less than 1 as it fades into the distance
    float distance;
    Colour tint;
} Plume;

static float fraction(float value)
{
    return value - floorf(value);
}

static void add_copy(const Plume *plume, const char *model, vec3s offset, float turn, vec3s scale)
{
    const mat4s matrix =
        glms_rotate_y(glms_translate_make(glms_vec3_add(plume->foot, offset)), turn);
    figures_add_rigid(plume->figures, figures_find(plume->figures, model),
                      glms_scale(matrix, scale), plume->tint);
}

// Each puff swells as it rises and leans with the wind, and thins to nothing at the top.
static void add_smoke(const Plume *plume)
{
    enum { PUFFS = 54 };
    for (int i = 0; i < PUFFS; i++) {
        const float age = fraction(plume->time / 26 + (float)i / PUFFS);
        const float rise = age * (0.4f + 0.6f * age);
        const float size = plume->size * (0.16f + 2.2f * rise) * smooth_step(1, 0.55f, age) *
                           (1 + 0.3f * sinf(2.3f * (float)i));
        const float stray = 0.15f + 3.2f * rise;
        const vec3s offset = VEC3(14 * square(rise) + stray * sinf(1.7f * (float)i + 4 * age),
                                  1 + SIGNAL_HEIGHT * rise,
                                  5 * square(rise) + stray * cosf(2.9f * (float)i + 3 * age));
        add_copy(plume, "smoke", offset, (float)i + 3 * age,
                 VEC3(1.15f * size, size, 1.15f * size));
    }
}

// It is as thin from afar as from nearby, where a thick one would hide the place.
static void add_light(const Plume *plume)
{
    enum { MOTES = 12 };
    const float width = plume->size * (0.05f + 0.004f * plume->distance);
    add_copy(plume, "light_shaft", VEC3(0, 2.5f, 0), plume->time / 2,
             VEC3(width, 1.4f * SIGNAL_HEIGHT, width));
    for (int i = 0; i < MOTES; i++) {
        const float age = fraction(plume->time / 16 + (float)i / MOTES);
        const float turn = 2.4f * (float)i + 9 * age;
        const float size = 1.3f * width * sinf(PI * age);
        add_copy(plume, "light_shaft",
                 VEC3((1 + 3 * width) * sinf(turn), 3 + SIGNAL_HEIGHT * age,
                      (1 + 3 * width) * cosf(turn)),
                 turn, VEC3(size, 4 * size, size));
    }
}

// They are larger than life from afar, and beat their wings by being squashed and stretched.
static void add_birds(const Plume *plume)
{
    enum { BIRDS = 9 };
    const float size = plume->size * clamp(plume->distance / 45, 0.8f, 2.6f);
    for (int i = 0; i < BIRDS; i++) {
        const float radius = 5 + (float)(i * 5 % BIRDS);
        const float turn = 2.4f * (float)i + 5 * plume->time / radius;
        const float beat = 0.35f + 0.9f * sinf(5 * plume->time + 2 * (float)i);
        add_copy(plume, "soaring_bird",
                 VEC3(radius * cosf(turn), 17 + 1.6f * (float)i + sinf(turn), -radius * sinf(turn)),
                 turn, VEC3(size, size * (beat > 0 ? beat + 0.1f : 0.1f), size));
    }
}

void signals_add(Figures *figures, const View *view, float range)
{
    static void (*const adders[SIGNAL_COUNT])(const Plume *plume) = {
        [SIGNAL_SMOKE] = add_smoke, [SIGNAL_LIGHT] = add_light, [SIGNAL_BIRDS] = add_birds};
    const World *world = view->world;
    const float furthest = SEEN_FURTHER * range;
    ARRAY_EACH (const PlaceState, place, world->places) {
        const float distance = vec2_distance(place->centre, flat(view->eye));
        const PlaceSettings *settings = distance < furthest ? place_settings(world, place) : NULL;
        const vec3s foot = at_height(place->centre, terrain_height(world->terrain, place->centre));
        // It would stand in the middle of a keeper's fight.
        const bool is_in_the_way =
            settings && settings->task == TASK_KEEPER && distance < settings->radius;
        if (settings && settings->signal != SIGNAL_NONE && !place->is_cleared && !is_in_the_way &&
            view_sees(view, raised(foot, SIGNAL_HEIGHT / 2), SIGNAL_HEIGHT))
            adders[settings->signal](&(Plume){
                .figures = figures,
                .foot = foot,
                .time = view->time + place->centre.x,
                .size = smooth_step(furthest, 0.8f * furthest, distance),
                .distance = distance,
                .tint = colour_scale(rgba(settings->tint, 0), settings->signal == SIGNAL_SMOKE
                                                                  ? 1 - 0.8f * darkness(world->time)
                                                                  : 1)});
    }
}
