#include "render/effects/motes.h"

#include "config/region_lookup.h"
#include "render/geometry.h"

#define RANGE 15.0f
#define RANGE_UNDER_WATER 6.0f

enum { MOTES_PER_BUTTERFLY = 4 };

typedef struct Mote {
    Triangles *triangles;
    const View *view;
    int index;
    Vec2 home;
    float clock;
    float presence; // from 0 to 1, as it comes into range
} Mote;

static float quirk_of(const Mote *mote, int which)
{
    return hashed_unit((uint32_t)mote->index, which);
}

// They stay where they are in the world as the eye moves, in a square that repeats without end.
static Mote mote_near(Triangles *triangles, const View *view, int index, float range)
{
    Mote mote = {.triangles = triangles, .view = view, .index = index};
    const Vec2 eye = flat(view->eye);
    mote.home =
        (Vec2){eye.x + 2 * range * (fraction(quirk_of(&mote, 0) - eye.x / (2 * range)) - 0.5f),
               eye.z + 2 * range * (fraction(quirk_of(&mote, 1) - eye.z / (2 * range)) - 0.5f)};
    mote.clock = view->time + 100 * quirk_of(&mote, 2);
    mote.presence = smooth_step(range, 0.75f * range, vec2_distance(mote.home, eye));
    return mote;
}

static vec3s wandering(const Mote *mote, float reach, float pace, float height)
{
    const Terrain *terrain = mote->view->world->terrain;
    const float turn = pace * mote->clock;
    const Vec2 place = {mote->home.x + reach * (sinf(turn) + 0.4f * sinf(2.3f * turn)),
                        mote->home.z + reach * cosf(0.8f * turn)};
    return at_height(place,
                     max_float(terrain_base_height(terrain, place), terrain->water_level) + height);
}

static bool shows(const Mote *mote, vec3s place)
{
    return view_sees(mote->view, place, 0.3f) && !is_covered(mote->view->world, place);
}

static void add_spark(const Mote *mote, vec3s place, uint32_t colour, float brightness)
{
    if (!shows(mote, place))
        return;
    const float size = 0.008f + 0.0022f * glms_vec3_distance(place, mote->view->eye);
    const Colour light = rgba(colour, brightness * mote->presence);
    translucent_add_disc(mote->triangles, mote->view,
                         (Disc){.centre = place,
                                .radius = 4.5f * size,
                                .colour = colour_fade(light, 0.4f),
                                .sort = TRANSLUCENT_LIGHT});
    translucent_add_disc(mote->triangles, mote->view,
                         (Disc){.centre = place,
                                .radius = size,
                                .colour = light,
                                .rim = 1,
                                .sort = TRANSLUCENT_GLOWING});
}

// Two triangles that are hinged along the way it faces.
static void add_wings(const Mote *mote, vec3s place, float yaw, float lift, uint32_t colour)
{
    const float size = 0.075f;
    if (!shows(mote, place))
        return;
    const int first = mote->triangles->count;
    const vec3s ahead = glms_vec3_scale(view_direction(yaw, 25), 0.7f * size);
    for (int side = -1; side <= 1; side += 2) {
        const vec3s out = glms_vec3_add(
            place, glms_vec3_scale(view_direction(yaw + 90 * (float)side, lift), size));
        triangles_add(mote->triangles, place, glms_vec3_add(out, ahead), glms_vec3_sub(out, ahead),
                      colour_scale(rgba(colour, mote->presence), side < 0 ? 0.85f : 1));
    }
    triangles_tag(mote->triangles, first, TRANSLUCENT_LIT);
}

// They come out by day, when it is dry: `fairness` is 1 then.
static void add_butterfly(Mote mote, float fairness)
{
    static const uint32_t colours[] = {0xFFF8E8, 0xFFD040, 0xFF9038, 0x88B8FF};
    mote.presence *= fairness;
    if (mote.presence <= 0)
        return;
    add_wings(&mote,
              wandering(&mote, 1.3f, 0.55f,
                        0.7f + 0.3f * sinf(2.1f * mote.clock) + 0.04f * sinf(15 * mote.clock)),
              90 + 25 * mote.clock, 35 + 45 * sinf(19 * mote.clock),
              colours[mote.index / MOTES_PER_BUTTERFLY % COUNT_OF(colours)]);
}

static void add_leaf(const Mote *mote, const RegionSettings *region)
{
    const float age = fraction(mote->clock / 9);
    add_wings(mote, wandering(mote, 0.45f, 1.6f, 4.5f * (1 - age) - 0.1f), 140 * mote->clock,
              30 * sinf(3 * mote->clock), mote->index % 3 ? region->patch_colour : 0xE0A838);
}

static void add_in_air(Mote mote, const RegionTable *regions)
{
    const View *view = mote.view;
    const RegionSettings *region =
        regions->of[terrain_biome(view->world->terrain, cell_at(mote.home))];
    const float dark = darkness(view->world->time);
    const float calm = 1 - min_float(3 * view->conditions.rain, 1);
    const float blink = smooth_step(-0.4f, 0.5f, sinf(1.1f * mote.clock));
    const float age = fraction(mote.clock / 5);
    if (region->cover == COVER_CRACKS)
        add_spark(&mote, wandering(&mote, 0.5f, 0.9f, 4 * age), region->cover_colour,
                  sine(180 * age));
    else if (region->cover == COVER_CRYSTALS)
        add_spark(&mote, wandering(&mote, 0.8f, 0.15f, 0.2f + 2 * quirk_of(&mote, 3)), 0xE8F8FF,
                  0.7f * square(blink) * calm);
    else if (region->cover_density > 0 && region->cover != COVER_KELP &&
             (dark > 0.5f || region->cover == COVER_REEDS))
        add_spark(&mote, wandering(&mote, 0.9f, 0.3f, 0.4f + 1.6f * quirk_of(&mote, 3)), 0xD8FF70,
                  blink * calm *
                      (region->cover == COVER_REEDS ? mix(0.5f, 1, dark) : 2 * dark - 1));
    else if (region->cover == COVER_FERNS)
        add_leaf(&mote, region);
    else if (region->cover == COVER_FLOWERS && mote.index % MOTES_PER_BUTTERFLY == 0)
        add_butterfly(mote, calm * (1 - 2 * dark));
}

static void add_in_water(Mote mote)
{
    const View *view = mote.view;
    const float level = view->world->terrain->water_level;
    const vec3s bubble = at_height((Vec2){mote.home.x + 0.06f * sinf(3 * mote.clock), mote.home.z},
                                   level - 5 * (1 - fraction(mote.clock / 14)));
    translucent_add_disc(mote.triangles, view,
                         (Disc){.centre = bubble,
                                .radius = mix(0.008f, 0.03f, quirk_of(&mote, 3)),
                                .colour = rgba(0xD8FFFF, 0.55f * mote.presence),
                                .rim = 1,
                                .sort = TRANSLUCENT_LIT});
    const float sun = (1 - darkness(view->world->time)) * (1 - 0.7f * view->conditions.overcast);
    const float apart = smooth_step(1.5f, 3, vec2_distance(mote.home, flat(view->eye)));
    const Colour light = rgba(0xB8F8E8, 0.16f * sun * apart * mote.presence *
                                            (0.6f + 0.4f * sinf(0.9f * mote.clock)));
    const Knot shaft[] = {{at_height(mote.home, level), 0.2f, light},
                          {at_height(vec2_add(mote.home, (Vec2){0.8f, -1.4f}), level - 4), 0.55f,
                           colour_fade(light, 0)}};
    if (mote.index % 3 == 0 && light.alpha > 0)
        translucent_add_soft_strip(mote.triangles, view, shaft, COUNT_OF(shaft), TRANSLUCENT_LIGHT);
}

void motes_add(Triangles *triangles, const View *view, int count)
{
    const RegionTable regions = config_regions(view->world->config);
    for (int i = 0; i < count; i++)
        if (view_is_under_water(view))
            add_in_water(mote_near(triangles, view, i, RANGE_UNDER_WATER));
        else if (view->world->wild)
            add_in_air(mote_near(triangles, view, i, RANGE), &regions);
}

void motes_add_horde(Triangles *triangles, const View *view)
{
    enum { MOST_SPARKS = 700 };
    const World *world = view->world;
    const float dark = smooth_step(0.2f, 0.5f, darkness(world->time));
    const uint32_t one_in = 1 + (uint32_t)ROW_COUNT(world, Raider) / MOST_SPARKS;
    const int first = triangles->count;
    for (int row = 0; row < ROW_COUNT(world, Raider) && dark > 0; row++) {
        const Entity raider = OWNER(world, Raider, row);
        if (raider.id % one_in != 0 || !is_alive(world, raider))
            continue;
        const float quirk = hashed_unit(raider.id, 0);
        const float age = fraction(view->time / mix(4, 7, quirk) + 17 * quirk);
        const float distance = glms_vec3_distance(position_of(world, raider), view->eye);
        const vec3s place = glms_vec3_add(view_position(view, raider),
                                          VEC3(2 * age * sine(500 * age + 3600 * quirk),
                                               1 + age * min_float(0.42f * distance, 36), 0));
        const float size = 2.1f * view_thin_line(view) * distance;
        const vec3s across = glms_vec3_scale(glms_vec3(view->camera.col[0]), size);
        if (view_sees(view, place, 0))
            triangles_add(triangles, glms_vec3_sub(place, across), glms_vec3_add(place, across),
                          raised(place, 2.6f * size),
                          colour_mix(rgba(0xFFC050, dark), rgba(0xFF5018, 0), square(age)));
    }
    triangles_tag(triangles, first, TRANSLUCENT_GLOWING);
}
