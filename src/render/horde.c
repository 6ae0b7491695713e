#include "render/horde.h"

#define NEAREST_SPRITE 9.0f
#define FURTHEST_MODEL 60.0f
#define TALLEST_SPRITE 2.0f
#define FURTHEST_SEEN 260.0f
#define SPARK_HEIGHT 2.6f // over half of its width

enum { MOST_PALETTES = 16 };

// The part of a model that glows, or the rest.
typedef struct Part {
    Colour colour; // the mean
    float area;
    float height; // of its middle, as a share of the model's
} Part;

typedef struct Palette {
    KindId kind;
    Part body, glow;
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

static Part measure_part(const Model *model, const Kind *kind, bool glows)
{
    const Triangles *triangles = &model->triangles[DETAIL_NEAR];
    vec3s sum = GLMS_VEC3_ZERO;
    Part part = {0};
    for (const Vertex *corners = triangles->items; corners < triangles->items + triangles->count;
         corners += 3) {
        if ((corners->colour.alpha > 0) != glows)
            continue;
        const float area = glms_vec3_norm(glms_vec3_cross(
                               glms_vec3_sub(corners[1].position, corners[0].position),
                               glms_vec3_sub(corners[2].position, corners[0].position))) /
                           2;
        sum = glms_vec3_add(
            sum, glms_vec3_scale(
                     VEC3(corners->colour.red, corners->colour.green, corners->colour.blue), area));
        part.height +=
            area * (corners[0].position.y + corners[1].position.y + corners[2].position.y) / 3;
        part.area += area;
    }
    if (part.area == 0)
        return part;
    const Colour filter = rgba(kind->tint, 0);
    sum = glms_vec3_scale(glms_vec3_mul(sum, VEC3(filter.red, filter.green, filter.blue)),
                          1 / (part.area * UINT8_MAX));
    return (Part){.colour = {(uint8_t)sum.x, (uint8_t)sum.y, (uint8_t)sum.z, UINT8_MAX},
                  .area = part.area * square(kind->height / model->height),
                  .height = part.height / (part.area * model->height)};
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
        (Palette){id, measure_part(model, kind, false), measure_part(model, kind, true)};
    return &palettes->items[palettes->count++];
}

// What all the sprites of a frame share.
typedef struct Backdrop {
    vec3s right;
    Colour horizon;
    float light, haze_distance;
    bool is_dark;
    float pixel; // about half of one, as a share of the distance
} Backdrop;

// The normal is of no use to what is unlit.
static void add_flat(Triangles *triangles, vec3s a, vec3s b, vec3s c, Colour colour)
{
    ARRAY_PUSH(*triangles, (Vertex){.position = a, .colour = colour});
    ARRAY_PUSH(*triangles, (Vertex){.position = b, .colour = colour});
    ARRAY_PUSH(*triangles, (Vertex){.position = c, .colour = colour});
}

static void add_spark(Triangles *triangles, const Backdrop *backdrop, vec3s foot, float size,
                      Colour colour)
{
    const vec3s across = glms_vec3_scale(backdrop->right, size);
    add_flat(triangles, glms_vec3_sub(foot, across), glms_vec3_add(foot, across),
             raised(foot, SPARK_HEIGHT * size), colour);
    triangles->items[triangles->count - 3].colour = colour_mix(colour, rgba(0xFFF0B0, 1), 0.55f);
}

// From a hilltop the slopes are out of sight, and a wood hides what is in it. What drifts up from
// a horde shows where it is all the same.
static void add_rising_spark(Triangles *triangles, const View *view, const Backdrop *backdrop,
                             Entity creature, Colour colour)
{
    const float quirk = (float)(creature.id * 2654435761U >> 20) / 4096;
    const float age = fmodf(view->time / mix(4, 7, quirk) + 17 * quirk, 1);
    vec3s position = view_position(view, creature);
    const float distance = glms_vec3_distance(position, view->eye);
    position =
        glms_vec3_add(raised(position, 1 + age * min_float(0.42f * distance, 36)),
                      glms_vec3_scale(backdrop->right, 2 * age * sine(500 * age + 3600 * quirk)));
    add_spark(triangles, backdrop, position,
              2.1f * backdrop->pixel * distance * min_float(3 * (1 - age), 1), colour);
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
    if (life == 0 || distance > FURTHEST_SEEN ||
        !view_sees(view, feet, kind->height + (backdrop->is_dark ? 0.2f * distance : 0)))
        return;
    const float height = kind->height * life;
    const float haze = min_float(distance / backdrop->haze_distance, 1);
    const vec3s side = glms_vec3_scale(backdrop->right, 1.1f * kind->radius);
    const vec3s waist =
        glms_vec3_add(raised(feet, 0.55f * height), glms_vec3_scale(side, 0.2f * step));
    const Colour body =
        colour_mix(colour_scale(palette->body.colour, backdrop->light), backdrop->horizon, haze);
    add_flat(triangles, glms_vec3_sub(waist, side), glms_vec3_add(waist, side),
             raised(waist, 0.45f * height), body);
    add_flat(triangles, glms_vec3_sub(waist, side), glms_vec3_add(waist, side),
             raised(feet, -0.1f * height), colour_scale(body, 0.8f));
    if (palette->glow.area == 0)
        return;
    // A quarter of a solid's surface faces the eye, and about half of that is hidden by the body.
    const float size = life * max_float(sqrtf(palette->glow.area / 9 / SPARK_HEIGHT),
                                        2.2f * backdrop->pixel * distance);
    const vec3s ember = raised(feet, palette->glow.height * height - SPARK_HEIGHT / 6 * size);
    const Colour glow = colour_mix(colour_scale(palette->glow.colour, 0.9f + 0.1f * step),
                                   backdrop->horizon, 0.3f * haze);
    add_spark(triangles, backdrop, glms_vec3_lerp(ember, view->eye, 0.3f / distance), size, glow);
    if ((creature.id % 3 == 0 || distance > 35) && backdrop->is_dark && died_at == NEVER)
        add_rising_spark(triangles, view, backdrop, creature, glow);
}

void horde_add(Triangles *triangles, Figures *figures, const View *view, const Daylight *daylight,
               float haze_distance)
{
    const World *world = view->world;
    Backdrop backdrop = {.right = at_height(yaw_direction(view->yaw + 90), 0),
                         .horizon = colour_of(daylight->horizon),
                         .light = mix(0.95f, 0.4f, darkness(world->time)),
                         .haze_distance = haze_distance,
                         .pixel = view_thin_line(view),
                         .is_dark = darkness(world->time) > 0.3f};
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
