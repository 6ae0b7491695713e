#include "render/horde.h"

#define NEAREST_SPRITE 9.0f
#define FURTHEST_MODEL 60.0f
#define TALLEST_SPRITE 2.0f
#define FURTHEST_SEEN 260.0f

enum { MOST_PALETTES = 16 };

typedef struct Palette {
    KindId kind;
    Colour body, glow; // with an alpha of 0 if it has no glow
} Palette;

typedef struct Palettes {
    Palette items[MOST_PALETTES];
    int count;
} Palettes;

bool horde_has(const View *view, Entity creature)
{
    const World *world = view->world;
    return HAS(world, Raider, creature) &&
           glms_vec3_distance2(position_of(world, creature), view->eye) >
               square(view->horde_range) &&
           kind_of(world, creature)->height <= TALLEST_SPRITE;
}

// It draws in at once, and goes out again slowly, so that the border does not flutter.
void horde_set_range(View *view, int most_modelled, float seconds)
{
    const World *world = view->world;
    int counts[(int)FURTHEST_MODEL] = {0};
    for (int row = 0; row < ROW_COUNT(world, Raider); row++) {
        const vec3s feet = position_of(world, OWNER(world, Raider, row));
        const float distance = glms_vec3_distance(feet, view->eye);
        if (distance < FURTHEST_MODEL && view_sees(view, feet, 1))
            counts[(int)distance]++;
    }
    int range = 0;
    for (int sum = 0; range < COUNT_OF(counts) && (sum += counts[range]) <= most_modelled;)
        range++;
    view->horde_range =
        max_float(min_float((float)range, seconds > 0 ? view->horde_range + 8 * seconds : INFINITY),
                  NEAREST_SPRITE);
}

// The mean of what glows, or of what does not.
static Colour mean_colour(const Model *model, uint32_t tint, bool glows)
{
    vec3s sum = GLMS_VEC3_ZERO;
    float count = 0;
    ARRAY_EACH (const Vertex, vertex, model->triangles[DETAIL_NEAR])
        if ((vertex->colour.alpha > 0) == glows) {
            sum = glms_vec3_add(
                sum, VEC3(vertex->colour.red, vertex->colour.green, vertex->colour.blue));
            count++;
        }
    const Colour filter = rgba(tint, 0);
    sum = glms_vec3_scale(glms_vec3_mul(sum, VEC3(filter.red, filter.green, filter.blue)),
                          1 / (max_float(count, 1) * UINT8_MAX));
    return (Colour){(uint8_t)sum.x, (uint8_t)sum.y, (uint8_t)sum.z, count > 0 ? UINT8_MAX : 0};
}

static const Palette *palette_of(Palettes *palettes, Figures *figures, const Config *config,
                                 KindId id)
{
    for (int i = 0; i < palettes->count; i++)
        if (palettes->items[i].kind == id || i == MOST_PALETTES - 1)
            return &palettes->items[i];
    const Kind *kind = config_kind(config, id);
    const Model *model = &figures_for_kind(figures, kind)->model;
    palettes->items[palettes->count] =
        (Palette){id, mean_colour(model, kind->tint, false), mean_colour(model, kind->tint, true)};
    return &palettes->items[palettes->count++];
}

// What all the sprites of a frame share.
typedef struct Backdrop {
    vec3s right;
    Colour horizon;
    float light, haze_distance;
    float pixel; // about half of one, as a share of the distance
} Backdrop;

// The normal is of no use to what is unlit.
static void add_flat(Triangles *triangles, vec3s a, vec3s b, vec3s c, Colour colour)
{
    ARRAY_PUSH(*triangles, (Vertex){.position = a, .colour = colour});
    ARRAY_PUSH(*triangles, (Vertex){.position = b, .colour = colour});
    ARRAY_PUSH(*triangles, (Vertex){.position = c, .colour = colour});
}

// A kite that hops with its stride. The dead sink, and their glow goes out.
static void add_sprite(Triangles *triangles, const View *view, const Backdrop *backdrop,
                       Entity creature, const Palette *palette)
{
    const World *world = view->world;
    const Kind *kind = kind_of(world, creature);
    const Tick died_at = GET(world, Health, creature)->died_at;
    const float life =
        died_at == NEVER ? 1 : smooth_step(0.5f, 0, view_seconds_since(view, died_at));
    const float step =
        sine(200 * GET(world, Motion, creature)->stride + 37 * (float)(creature.id % 10));
    const vec3s feet = raised(view_position(view, creature), 0.08f * kind->height * fabsf(step));
    const float distance = glms_vec3_distance(feet, view->eye);
    if (life == 0 || distance > FURTHEST_SEEN || !view_sees(view, feet, kind->height))
        return;
    const float height = kind->height * life;
    const float haze = min_float(distance / backdrop->haze_distance, 1);
    const vec3s side = glms_vec3_scale(backdrop->right, 0.9f * kind->radius);
    const vec3s waist =
        glms_vec3_add(raised(feet, 0.55f * height), glms_vec3_scale(side, 0.2f * step));
    const Colour body =
        colour_mix(colour_scale(palette->body, backdrop->light), backdrop->horizon, haze);
    add_flat(triangles, glms_vec3_sub(waist, side), glms_vec3_add(waist, side),
             raised(waist, 0.45f * height), body);
    add_flat(triangles, glms_vec3_sub(waist, side), glms_vec3_add(waist, side),
             raised(feet, -0.1f * height), colour_scale(body, 0.8f));
    if (palette->glow.alpha == 0)
        return;
    const float size = life * max_float(0.4f * kind->radius, 2.6f * backdrop->pixel * distance);
    const vec3s across = glms_vec3_scale(backdrop->right, size);
    const vec3s ember = glms_vec3_lerp(waist, view->eye, 0.3f / distance);
    const Colour glow =
        colour_mix(colour_scale(palette->glow, 0.9f + 0.1f * step), backdrop->horizon, 0.3f * haze);
    add_flat(triangles, glms_vec3_sub(ember, across), glms_vec3_add(ember, across),
             raised(ember, 1.9f * size), glow);
}

void horde_add(Triangles *triangles, Figures *figures, const View *view, const Daylight *daylight,
               float haze_distance)
{
    const World *world = view->world;
    Backdrop backdrop = {.right = at_height(yaw_direction(view->yaw + 90), 0),
                         .horizon = colour_of(daylight->horizon),
                         .light = mix(0.95f, 0.4f, darkness(world->time)),
                         .haze_distance = haze_distance,
                         .pixel = view_thin_line(view)};
    backdrop.horizon.alpha = UINT8_MAX;
    Palettes palettes = {0};
    for (int row = 0; row < ROW_COUNT(world, Raider); row++) {
        const Entity creature = OWNER(world, Raider, row);
        if (horde_has(view, creature))
            add_sprite(
                triangles, view, &backdrop, creature,
                palette_of(&palettes, figures, world->config, GET(world, Body, creature)->kind));
    }
}
