#include "audio/ambience.h"

#include "config/region_lookup.h"
#include "render/sky/weather_conditions.h"

#define CROWD_LEVEL 0.6f // which leaves room for the music

// Blows in a second at which their din begins, and at which it is loudest.
#define LEAST_DIN 2.0f
#define FULL_DIN 90.0f

// A loop, and how it should be heard just now.
typedef struct Bed {
    const char *name;
    float level;
    vec3s position;
} Bed;

// 1 under a roof, and 0 in the open.
static float shelter_of(const Soundscape *scape, const World *world)
{
    return is_covered(world, scape->mixer.ears.position) ? 1 : 0;
}

static void play_thunder(Soundscape *scape, const World *world)
{
    const Lightning lightning = lightning_of(world);
    if (lightning.thunder_at <= scape->heard_until || lightning.thunder_at > world->tick)
        return;
    // It is only just far enough off to have a side, so that walking does not leave it behind.
    const vec3s position = glms_vec3_add(scape->mixer.ears.position,
                                         glms_vec3_scale(view_direction(lightning.bearing, 70), 3));
    mixer_play(&scape->mixer, "thunder", position,
               ambience_level(world->config) * mix(0.55f, 1, lightning.nearness) *
                   (1 - 0.4f * shelter_of(scape, world)));
    soundscape_caption(scape, "thunder", position);
}

// Looks for the nearest water in widening rings, and returns how loud it is: a pond is quieter than
// the sea. `scape->water` eases towards it, so that the shore does not jump about.
static float listen_for_water(Soundscape *scape, const Terrain *terrain, float ease)
{
    const vec3s ears = scape->mixer.ears.position;
    for (int distance = 1; (float)distance < EARSHOT; distance += 2 + distance / 3) {
        Vec2 sum = {0, 0};
        float loudness = 0;
        for (int yaw = 0; yaw < 360; yaw += 30) {
            const Vec2 point = vec2_along(flat(ears), yaw_direction((float)yaw), (float)distance);
            if (terrain_height(terrain, point) >= terrain->water_level)
                continue;
            sum = vec2_add(sum, yaw_direction((float)yaw));
            loudness = max_float(loudness,
                                 terrain_biome(terrain, cell_at(point)) == BIOME_SEA ? 1 : 0.25f);
        }
        if (loudness == 0)
            continue;
        const vec3s found = at_height(vec2_along(flat(ears), vec2_unit(sum), (float)distance),
                                      terrain->water_level);
        scape->water =
            scape->levels[STREAM_WATER] < 0.01f ? found : glms_vec3_lerp(scape->water, found, ease);
        return loudness;
    }
    return 0;
}

static const Influence *nearest_fire(const World *world, vec3s ears)
{
    const Influence *nearest = NULL;
    ARRAY_EACH (const Influence, flame, world->flames)
        if (!nearest ||
            glms_vec3_distance(flame->position, ears) < glms_vec3_distance(nearest->position, ears))
            nearest = flame;
    return nearest;
}

static const RegionSettings *region_at(const World *world, vec3s place)
{
    return config_region(world->config, terrain_biome(world->terrain, cell_at(flat(place))));
}

// Birds and insects fall silent for bad weather, and for a fight.
static void set_open_air(const Soundscape *scape, const World *world, Bed *beds)
{
    const vec3s ears = scape->mixer.ears.position;
    const Conditions weather = conditions_of(world);
    const float shelter = shelter_of(scape, world);
    const float rain = sqrtf(weather.rain);
    const float hush = min_float(1.6f * weather.rain + 0.6f * weather.fog, 1);
    const float life = (1 - hush) * region_at(world, ears)->liveliness *
                       (1 - max_float(scape->theme.share, scape->danger));
    const float dark = darkness(world->time);
    const float wind = (0.25f + 0.6f * smooth_step(5, 45, ears.y)) * (1 - 0.6f * shelter);
    beds[STREAM_WIND] = (Bed){"wind", wind * (1 - 0.7f * weather.fog), ears};
    beds[STREAM_BIRDS] = (Bed){"birds", 0.6f * life * (1 - dark), ears};
    beds[STREAM_INSECTS] = (Bed){"insects", 0.5f * life * dark, ears};
    beds[STREAM_RAIN] = (Bed){"rain", rain * (1 - 0.85f * shelter), ears};
    beds[STREAM_RAIN_ON_ROOF] = (Bed){"rain_on_roof", 0.8f * rain * shelter, ears};
    beds[STREAM_GALE] = (Bed){"gale", 0.9f * weather.gale * (1 - 0.6f * shelter), ears};
    beds[STREAM_FOG] = (Bed){"fog", 0.7f * weather.fog, ears};
}

// It carries further than any one of them. It comes from only a little way off, on their side.
static void set_crowd(Soundscape *scape, Bed *beds)
{
    const vec3s ears = scape->mixer.ears.position;
    const vec3s place = at_height(vec2_along(flat(ears), scape->crowd.side, 1.5f), ears.y);
    beds[STREAM_HORDE] = (Bed){"horde_roar", scape->crowd.voices, place};
    beds[STREAM_TRAMP] = (Bed){"horde_tramp", scape->crowd.feet, place};
    beds[STREAM_DIN] =
        (Bed){"horde_din", crowd_loudness(scape->blow_rate, LEAST_DIN, FULL_DIN), place};
    if (scape->crowd.voices > 0.2f)
        soundscape_caption(scape, "horde_roar", place);
}

void ambience_play(Soundscape *scape, const World *world, float seconds)
{
    const vec3s ears = scape->mixer.ears.position;
    const float ease = min_float(seconds / SOUND_FADE_TIME, 1);
    const bool is_submerged = ears.y < world->terrain->water_level;
    const Influence *fire = nearest_fire(world, ears);
    const float water = listen_for_water(scape, world->terrain, ease);
    Bed beds[STREAM_REGION] = {[STREAM_WATER] = {"surf", water, scape->water},
                               [STREAM_FIRE] = {"fire", fire ? min_float(fire->reach / 9, 1) : 0,
                                                fire ? fire->position : ears},
                               [STREAM_DEPTHS] = {"depths", 1, ears}};
    set_open_air(scape, world, beds);
    set_crowd(scape, beds);
    master_muffle(&scape->mixer.master, is_submerged);
    for (Stream stream = 0; stream < STREAM_REGION; stream++) {
        const bool is_crowd = stream >= STREAM_HORDE;
        const bool is_heard = is_crowd || is_submerged == (stream == STREAM_DEPTHS);
        const float volume =
            is_crowd ? CROWD_LEVEL * effects_level(world->config) : ambience_level(world->config);
        scape->levels[stream] = mix(scape->levels[stream], is_heard ? beds[stream].level : 0, ease);
        if (stream == STREAM_FIRE && !fire) // it has no place to fade out at
            scape->levels[stream] = 0;
        mixer_stream(&scape->mixer, stream, beds[stream].name, beds[stream].position,
                     scape->levels[stream] * volume);
    }
    soundscape_loop(scape, STREAM_REGION, &scape->region,
                    is_submerged ? NULL : region_at(world, ears)->ambience,
                    0.7f * ambience_level(world->config), seconds / (2 * SOUND_FADE_TIME));
    play_thunder(scape, world);
}
