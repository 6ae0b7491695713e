#include "render/effects/place_signals.h"

#include "render/effects/translucent.h"
#include "render/geometry.h"
#include "sim/read_places.h"

#define SIGNAL_HEIGHT 46.0f
#define SEEN_FURTHER 1.5f

typedef struct Plume {
    Figures *figures;
    Triangles *translucent;
    const View *view;
    vec3s foot;
    float time;
    float size; // less than 1 as it fades into the distance
    float distance;
    float lead; // from 0 to 1: how clearly it is the nearest of the lights
    Colour tint;
} Plume;

// It widens as it rises, leans with the wind, and carries billows up with it.
static void add_smoke(const Plume *plume)
{
    enum { KNOTS = 14, STRANDS = 2 };
    const float opacity = plume->size * mix(0.8f, 0.3f, darkness(plume->view->world->time));
    for (int strand = 0; strand < STRANDS; strand++) {
        Knot knots[KNOTS];
        for (int i = 0; i < KNOTS; i++) {
            const float share = (float)i / (KNOTS - 1);
            const float rise = share * (0.4f + 0.6f * share);
            const float phase = 13 * share - 0.5f * plume->time + 2.6f * (float)strand;
            const float stray = 0.1f + 2.2f * rise;
            const float alpha =
                opacity * smooth_step(1, 0.45f, share) * smooth_step(-0.05f, 0.1f, share);
            knots[i] = (Knot){
                glms_vec3_add(plume->foot, VEC3(14 * square(rise) + stray * sinf(phase),
                                                1 + SIGNAL_HEIGHT * rise,
                                                5 * square(rise) + stray * cosf(0.8f * phase))),
                (0.35f + 5 * rise) * (1 + 0.25f * sinf(1.7f * phase)),
                colour_with_alpha(plume->tint, alpha)};
        }
        translucent_add_soft_strip(plume->translucent, plume->view, knots, KNOTS, TRANSLUCENT_LIT);
    }
}

// It is as thin from afar as from nearby, where a thick one would hide the place.
static void add_shaft(const Plume *plume, float strength)
{
    const float width = 0.3f + 0.02f * plume->distance;
    const Colour colour = colour_with_alpha(plume->tint, 1);
    const Knot knots[] = {
        {raised(plume->foot, 1), width, colour_fade(colour, 0)},
        {raised(plume->foot, 5), width, colour_fade(colour, 0.8f * strength)},
        {raised(plume->foot, 0.4f * SIGNAL_HEIGHT), width, colour_fade(colour, 0.5f * strength)},
        {raised(plume->foot, SIGNAL_HEIGHT), 1.4f * width, colour_fade(colour, 0)}};
    translucent_add_soft_strip(plume->translucent, plume->view, knots, COUNT_OF(knots),
                               TRANSLUCENT_GLOWING);
}

// Wisps wind up from every such place, but only the nearest has a shaft.
static void add_light(const Plume *plume)
{
    enum { WISPS = 7 };
    const float dark = darkness(plume->view->world->time);
    if (plume->lead > 0)
        add_shaft(plume, plume->lead * plume->size * (0.85f + 0.15f * sinf(1.3f * plume->time)) *
                             (1 - 0.6f * dark));
    for (int i = 0; i < WISPS; i++) {
        const float age = fraction(plume->time / 14 + (float)i / WISPS);
        const Vec2 out = vec2_scale(yaw_direction(137 * (float)i + 400 * age), 0.8f + 2 * age);
        const Colour pale = colour_mix(plume->tint, rgba(0xFFFFFF, 0), 0.3f);
        const Disc wisp = {.centre = glms_vec3_add(plume->foot, at_height(out, 2 + 20 * age)),
                           .radius = 0.15f + 0.008f * plume->distance,
                           .colour = colour_with_alpha(pale, 4 * plume->size * age * (1 - age)),
                           .sort = TRANSLUCENT_GLOWING};
        translucent_add_disc(plume->translucent, plume->view, wisp);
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
        const vec3s offset =
            VEC3(radius * cosf(turn), 17 + 1.6f * (float)i + sinf(turn), -radius * sinf(turn));
        const mat4s matrix =
            glms_rotate_y(glms_translate_make(glms_vec3_add(plume->foot, offset)), turn);
        figures_add_rigid(
            plume->figures, figures_find(plume->figures, "soaring_bird"),
            glms_scale(matrix, VEC3(size, size * (beat > 0 ? beat + 0.1f : 0.1f), size)),
            plume->tint);
    }
}

// How far off the second nearest light is.
static float runner_up(const View *view)
{
    float nearest = FLT_MAX;
    float second = FLT_MAX;
    ARRAY_EACH (const PlaceState, place, view->world->places) {
        const float distance = vec2_distance(place->centre, flat(view->eye));
        const PlaceSettings *settings =
            distance < second ? place_settings(view->world, place) : NULL;
        if (settings && settings->signal == SIGNAL_LIGHT &&
            place_has_more_for(view->world, place, view->player)) {
            second = max_float(nearest, distance);
            nearest = min_float(nearest, distance);
        }
    }
    return second;
}

void place_signals_add(Figures *figures, Triangles *translucent, const View *view, float range)
{
    static void (*const adders[SIGNAL_COUNT])(const Plume *plume) = {
        [SIGNAL_SMOKE] = add_smoke, [SIGNAL_LIGHT] = add_light, [SIGNAL_BIRDS] = add_birds};
    const World *world = view->world;
    const float furthest = SEEN_FURTHER * range;
    const float second = runner_up(view);
    ARRAY_EACH (const PlaceState, place, world->places) {
        const float distance = vec2_distance(place->centre, flat(view->eye));
        const PlaceSettings *settings = distance < furthest ? place_settings(world, place) : NULL;
        const vec3s foot = at_height(place->centre, terrain_height(world->terrain, place->centre));
        // It would stand in the middle of a keeper's fight.
        const bool is_in_the_way =
            settings && settings->task == TASK_KEEPER && distance < settings->radius;
        if (settings && settings->signal != SIGNAL_NONE &&
            place_has_more_for(world, place, view->player) && !is_in_the_way &&
            view_sees(view, raised(foot, SIGNAL_HEIGHT / 2), SIGNAL_HEIGHT))
            adders[settings->signal](
                &(Plume){.figures = figures,
                         .translucent = translucent,
                         .view = view,
                         .foot = foot,
                         .time = view->time + place->centre.x,
                         .size = smooth_step(furthest, 0.8f * furthest, distance),
                         .distance = distance,
                         .lead = smooth_step(0, 6, second - distance),
                         .tint = rgba(settings->tint, 0)});
    }
}
