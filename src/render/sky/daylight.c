#include "render/sky/daylight.h"

#include "config/region_lookup.h"
#include "render/colour.h"

#define SUNRISE 5.5f
#define SUNSET 20.3f

// How far one can see, in metres.
#define SIGHT_IN_FOG 38.0f
#define SIGHT_IN_STORM 150.0f
#define SIGHT_UNDER_WATER 16.0f

typedef enum Light { SUNLIGHT, SKYLIGHT, HORIZON, SUNWARD_HORIZON, ZENITH, LIGHT_COUNT } Light;

// The colours at one hour. Those between are mixed.
typedef struct Palette {
    float hour;
    uint32_t colours[LIGHT_COUNT];
} Palette;

#define NIGHT                                                                                      \
    {                                                                                              \
        0x38445C, 0x20283E, 0x162038, 0x2C3C58, 0x040714                                           \
    }
#define DAYTIME                                                                                    \
    {                                                                                              \
        0x9C8058, 0x8E9CB8, 0xDCE4E0, 0xFFEDCC, 0x4C8CD4                                           \
    }

static const Palette palettes[] = {
    {0, NIGHT},
    {4.3f, NIGHT},
    {SUNRISE, {0x000000, 0x6C6C90, 0x8C80A0, 0xF0987C, 0x283C74}},
    {6.5f, {0xF09858, 0x8C88AC, 0xD8BCBC, 0xFFC890, 0x4C74B8}},
    {8.5f, DAYTIME},
    {16.5f, DAYTIME},
    {18.3f, {0xD89048, 0x8C8CAC, 0xE4CCB8, 0xFFD090, 0x5080C4}},
    {19.3f, {0xFF9440, 0x8C809C, 0xE0A8A0, 0xFFAC60, 0x4868AC}},
    {SUNSET, {0x000000, 0x605C84, 0x706490, 0xE06C58, 0x202C64}},
    {21.3f, NIGHT},
    {24.1f, NIGHT},
};

static vec4s colour_at(float hour, Light which)
{
    const Palette *next = palettes + 1;
    while (next->hour <= hour)
        next++;
    const Colour colour =
        colour_mix(rgba(next[-1].colours[which], 0), rgba(next->colours[which], 0),
                   (hour - next[-1].hour) / (next->hour - next[-1].hour));
    return colour_to_light(colour);
}

static bool is_day(float hour)
{
    return hour >= SUNRISE && hour < SUNSET;
}

static float hour_of(const View *view)
{
    return (float)view->world->time.clock / HOUR;
}

bool daylight_is_moonlight(const View *view)
{
    return !is_day(hour_of(view));
}

// Each rises in the east and crosses the southern sky. They change over while neither gives light.
static vec3s towards_sun(float hour)
{
    const float share = is_day(hour) ? (hour - SUNRISE) / (SUNSET - SUNRISE)
                                     : fmodf(hour + 24 - SUNSET, 24) / (24 - SUNSET + SUNRISE);
    return view_direction(80 + 200 * share, 56 * sine(180 * share) - 3);
}

static vec4s shade(float red, float green, float blue, float brightness)
{
    return (vec4s){{red * brightness, green * brightness, blue * brightness, 0}};
}

static float brightness_of(vec4s colour)
{
    return 0.3f * colour.x + 0.55f * colour.y + 0.15f * colour.z;
}

// Cloud takes most of the sun, and leaves a grey that keeps a trace of the hour's colour. The night
// is dark enough as it is, so a storm takes no more from it.
static void cloud_over(Daylight *light, Conditions weather)
{
    const float gloom =
        1 - (0.2f * weather.rain + 0.2f * weather.gale) * (1 - light->sun_and_darkness.w);
    const float sky = (brightness_of(light->horizon) + 0.04f * light->sun_and_darkness.w) *
                      square(gloom) * (1 + 0.5f * (1 - gloom));
    const vec4s horizon =
        glms_vec4_lerp(shade(0.89f - 0.2f * weather.gale, 0.95f, 1.02f + 0.1f * weather.gale, sky),
                       glms_vec4_scale(light->horizon, square(gloom)), 0.3f);
    const vec4s zenith =
        glms_vec4_lerp(glms_vec4_mul(horizon, shade(0.66f, 0.7f, 0.78f, 1)), horizon, weather.fog);
    const vec4s skylight =
        glms_vec4_mul(glms_vec4_add(light->skylight,
                                    glms_vec4_scale(light->sunlight,
                                                    mix(0.22f, 0.3f, light->sun_and_darkness.w))),
                      shade(1 - 0.07f * weather.rain, 1, 1 + 0.04f * weather.rain, gloom));
    const vec4s sunlight = shade(1, 1, 1, 0.4f * gloom * brightness_of(light->sunlight));
    light->sunlight = glms_vec4_lerp(light->sunlight, sunlight, weather.overcast);
    light->skylight = glms_vec4_lerp(light->skylight, skylight, weather.overcast);
    light->horizon = glms_vec4_lerp(light->horizon, horizon, weather.overcast);
    light->sunward_horizon = glms_vec4_lerp(light->sunward_horizon, horizon, weather.overcast);
    light->zenith = glms_vec4_lerp(light->zenith, zenith, weather.overcast);
}

static void add_flash(Daylight *light, float flash)
{
    const vec4s glare = shade(0.22f, 0.23f, 0.32f, flash);
    light->skylight = glms_vec4_add(light->skylight, glare);
    light->horizon = glms_vec4_add(light->horizon, glare);
    light->sunward_horizon = glms_vec4_add(light->sunward_horizon, glare);
    light->zenith = glms_vec4_add(light->zenith, glare);
}

// The cells that are asked stay put as the eye moves, and only their weights change, so the air
// changes smoothly.
Air daylight_air(const View *view)
{
    enum { SPACING = 4, REACH = 6 };
    const Terrain *terrain = view->world->terrain;
    const RegionTable regions = config_regions(view->world->config);
    const Vec2 eye = flat(view->eye);
    const Area near = area_around(vec2_scale(eye, 1.0f / SPACING), REACH);
    float shares[BIOME_COUNT] = {0};
    float total = 0;
    AREA_EACH (at, near) {
        const Cell cell = {at.x * SPACING, at.z * SPACING};
        const float weight =
            smooth_step(SPACING * (REACH - 1), 0, vec2_distance(cell_centre(cell), eye));
        shares[terrain_biome(terrain, cell)] += weight;
        total += weight;
    }
    const float lowness = smooth_step(70, 25, view->eye.y - terrain_base_height(terrain, eye));
    Air air = {0};
    for (int biome = 0; biome < BIOME_COUNT; biome++) {
        const RegionSettings *region = regions.of[biome];
        const float share = lowness * shares[biome] / max_float(total, FLT_MIN);
        air.haze += share * region->haze;
        air.thickness += region->sight > 0 ? square(share) / max_float(region->sight, 1) : 0;
        air.colour = glms_vec4_lerp(air.colour, colour_to_light(rgba(region->haze_colour, 0)),
                                    share * region->haze / max_float(air.haze, FLT_MIN));
    }
    return air;
}

// The hour and the weather still say how bright it is, and dark air makes the night little darker.
static void tint_with_air(Daylight *light, Air air)
{
    const float noon = 0.88f;
    const vec4s hue = glms_vec4_scale(air.colour, 1 / max_float(brightness_of(air.colour), 0.1f));
    const vec4s tone = glms_vec4_lerp(glms_vec4_scale(air.colour, 1 / noon), hue,
                                      0.8f * light->sun_and_darkness.w);
    const vec4s haze = glms_vec4_scale(tone, brightness_of(light->horizon));
    const vec4s filter = glms_vec4_lerp(shade(1, 1, 1, 1), hue, 0.24f * air.haze);
    const float moon_in_mist = 0.75f * air.haze * light->sun_and_darkness.w;
    const float glare = 1.6f * air.haze * positive_part(brightness_of(air.colour) - 0.6f);
    const float sun = mix(1, min_float(brightness_of(air.colour) + 0.25f, 0.9f), air.haze);
    light->horizon = glms_vec4_lerp(light->horizon, haze, air.haze);
    light->sunward_horizon =
        glms_vec4_lerp(light->sunward_horizon, glms_vec4_scale(haze, 1.25f), air.haze);
    light->zenith = glms_vec4_lerp(
        light->zenith, glms_vec4_scale(glms_vec4_mul(haze, air.colour), 0.75f), square(air.haze));
    light->skylight =
        glms_vec4_scale(glms_vec4_mul(light->skylight, filter), 1 + max_float(glare, moon_in_mist));
    light->sunlight = glms_vec4_scale(glms_vec4_mul(light->sunlight, filter), sun);
}

Daylight daylight_of(const View *view)
{
    const float hour = hour_of(view);
    Daylight light = {.sun_and_darkness = glms_vec4(towards_sun(hour), darkness(view->world->time)),
                      .sunlight = colour_at(hour, SUNLIGHT),
                      .skylight = colour_at(hour, SKYLIGHT),
                      .horizon = colour_at(hour, HORIZON),
                      .sunward_horizon = colour_at(hour, SUNWARD_HORIZON),
                      .zenith = colour_at(hour, ZENITH)};
    cloud_over(&light, view->conditions);
    tint_with_air(&light, daylight_air(view));
    add_flash(&light, view->flash);
    if (view_is_under_water(view))
        light.horizon = light.sunward_horizon = light.zenith =
            glms_vec4_mul(light.skylight, (vec4s){{0.14f, 0.66f, 0.72f, 0}});
    return light;
}

// It is the air's thickness that fades evenly, or a fog would seem to come all at the last moment.
float daylight_haze_distance(const View *view, float when_clear)
{
    if (view_is_under_water(view))
        return SIGHT_UNDER_WATER;
    const float thickness = square(view->conditions.fog) / SIGHT_IN_FOG +
                            view->conditions.rain / SIGHT_IN_STORM + daylight_air(view).thickness;
    return 1 / max_float(thickness, 1 / when_clear);
}
