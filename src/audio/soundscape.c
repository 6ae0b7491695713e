#include "audio/soundscape.h"

#include <string.h>

#include "config/region_lookup.h"
#include "render/conditions.h"

#define PLAYER_STEP 2.0f // metres
#define CAPTION_TIME 2.5f
#define FADE_TIME 1.2f
#define FIRST_MUSIC_AFTER 12.0f
#define MUSIC_REST 70.0f
#define ROAR_RANGE 130.0f
#define CLAMOUR_RATE 7.0f // sounds in a second

// More raiders than this are heard as one roar.
enum { THRONG = 25 };

static float effects_level(const Config *config)
{
    return config_audio(config)->volume * config_audio(config)->effects;
}

static bool is_sound(const char *name)
{
    return name && name[0] && !name_equal(name, "none");
}

// 1 under a roof, and 0 in the open.
static float shelter_of(const Soundscape *scape, const World *world)
{
    return is_covered(world, scape->mixer.ears.position) ? 1 : 0;
}

static void caption(Soundscape *scape, const char *name, vec3s position)
{
    Caption *chosen = scape->captions;
    for (Caption *other = scape->captions;
         other < scape->captions + MOST_CAPTIONS && strcmp(chosen->name, name) != 0; other++)
        chosen = strcmp(other->name, name) == 0 || other->seconds_left < chosen->seconds_left
                     ? other
                     : chosen;
    *chosen = (Caption){.position = position, .seconds_left = CAPTION_TIME};
    string_copy(chosen->name, sizeof chosen->name, name);
}

// In a throng, a few of the nearest are heard over the roar, and whatever is large.
static bool is_drowned_out(Soundscape *scape, const World *world, const Event *event)
{
    const float near = 12;
    const Kind *kind = config_kind(world->config, event->kind);
    if (scape->throng <= THRONG || (kind->role == ROLE_CREATURE && kind->height > 2))
        return false;
    if (scape->clamour < 1 ||
        glms_vec3_distance(event->position, scape->mixer.ears.position) > near)
        return true;
    scape->clamour--;
    return false;
}

static void sound_event(Soundscape *scape, const World *world, Entity who, const Event *event)
{
    static const char *const deeds[DEED_COUNT] = {
        [DEED_CRAFT] = "craft",
        [DEED_DISMANTLE] = "wood_break",
        [DEED_UNDO] = "rustle",
        [DEED_REST] = "tamed",
        [DEED_DIG] = "dig",
        [DEED_EAT] = "eat",
        [DEED_DRINK] = "drink",
        [DEED_WEAR_OUT] = "twig_snap",
        [DEED_LIGHT_BEACON] = "beacon_lights",
        [DEED_LOSE_BEACON] = "beacon_fails",
        [DEED_WIN] = "victory",
        [DEED_SLAY] = "keeper_falls",
        [DEED_HEAR_OMEN] = "war_horn",
        [DEED_MEET_WAVE] = "wave_horn",
        [DEED_BEAT_RAID] = "raid_won",
        [DEED_LOSE_RAID] = "raid_lost",
        [DEED_DISCOVER] = "discovery",
        [DEED_CLEAR] = "place_cleared",
    };
    const char *name = event->type == EVENT_PICKUP ? "pickup" : NULL;
    if (event->type == EVENT_SOUND)
        name = events_sound_name(&world->events, event->sound);
    else if (event->type == EVENT_DEED)
        name = deeds[event->with.deed];
    const bool own = event->id == who.id;
    if (!own && event->type == EVENT_DEED && deed_is_shared(event->with.deed))
        return; // this player has an event of their own for it
    const vec3s position = own ? scape->mixer.ears.position : raised(event->position, 0.5f);
    if (!name || mixer_loudness_at(&scape->mixer, position) < 0.05f ||
        (!own && is_drowned_out(scape, world, event)))
        return;
    mixer_play(&scape->mixer, name, position, effects_level(world->config) * (own ? 0.7f : 1));
    if (!own || (event->type == EVENT_DEED && deed_is_shared(event->with.deed)))
        caption(scape, name, position);
}

static const char *step_sound_on(const Kind *piece)
{
    if (piece->building.material == MATERIAL_THATCH)
        return "step_leaves";
    return piece->building.material == MATERIAL_STONE ? "step_stone" : "step_wood";
}

static const char *step_sound_of(const World *world, Entity who)
{
    const vec3s feet = position_of(world, who);
    const Cell cell = cell_at(flat(feet));
    const Block *block = collide_block_underfoot(
        world->terrain, climber_footprint(kind_of(world, who), feet.y), flat(feet));
    if (feet.y < world->terrain->water_level || (!block && feet.y == world->terrain->water_level &&
                                                 terrain_flags(world->terrain, cell) & CELL_DEEP))
        return "step_water";
    if (block)
        return step_sound_on(kind_of(world, ecs_in_slot(&world->ecs, block->slot)));
    return feet.y > terrain_base_height(world->terrain, flat(feet)) + 0.2f
               ? "step_stone"
               : config_region(world->config, terrain_biome(world->terrain, cell))->step_sound;
}

static void sound_player_steps(Soundscape *scape, const World *world, Entity who)
{
    const Player *player = GET(world, Player, who);
    const StateId state = GET(world, Machine, who)->state;
    const float stride = GET(world, Motion, who)->stride;
    const bool landed = scape->last_state == STATE_AIR_FALL && state != STATE_AIR_FALL;
    const bool stepped = floorf(stride / PLAYER_STEP) != floorf(scape->last_stride / PLAYER_STEP) &&
                         player->grounded;
    const float weight = state == STATE_GROUND_CROUCH
                             ? 0.12f
                             : 0.4f + 0.25f * (float)(landed || state == STATE_GROUND_RUN);
    const float drowned = 0.55f * conditions_of(world).rain;
    const char *name = !(landed || stepped) || player->noclip ? NULL
                       : landed && state == STATE_SWIM        ? "splash"
                                                              : step_sound_of(world, who);
    if (is_sound(name))
        mixer_play(&scape->mixer, name, scape->mixer.ears.position,
                   effects_level(world->config) * weight * (1 - drowned));
    scape->last_stride = stride;
    scape->last_state = state;
}

static void sound_treads(Soundscape *scape, const World *world)
{
    const float elapsed = seconds_since(world, scape->heard_until);
    for (int row = 0; elapsed > 0 && row < ROW_COUNT(world, Swing); row++) {
        const Entity walker = OWNER(world, Swing, row);
        const vec3s feet = position_of(world, walker);
        if (glms_vec3_distance2(feet, scape->mixer.ears.position) > square(EARSHOT / 2) ||
            seconds_since_tread(world, walker) >= elapsed)
            continue;
        mixer_play(&scape->mixer, kind_of(world, walker)->voice.step_sound, feet,
                   effects_level(world->config));
        caption(scape, kind_of(world, walker)->voice.step_sound, feet);
    }
}

static void sound_thunder(Soundscape *scape, const World *world)
{
    const Lightning lightning = lightning_of(world);
    if (lightning.thunder_at <= scape->heard_until || lightning.thunder_at > world->tick)
        return;
    const AudioSettings *audio = config_audio(world->config);
    // It is only just far enough off to have a side, so that walking does not leave it behind.
    const vec3s position = glms_vec3_add(scape->mixer.ears.position,
                                         glms_vec3_scale(view_direction(lightning.bearing, 70), 3));
    mixer_play(&scape->mixer, "thunder", position,
               audio->volume * audio->ambience * mix(0.55f, 1, lightning.nearness) *
                   (1 - 0.4f * shelter_of(scape, world)));
    caption(scape, "thunder", position);
}

// Looks along a few bearings in rings. The point eases, so that the shore does not jump about.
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

// The roar carries further than any one of them, and grows by the same step each time that they
// double. It comes from a little way off, on the side where most of them are.
static float listen_for_horde(Soundscape *scape, const World *world, vec3s *position)
{
    const vec3s ears = scape->mixer.ears.position;
    Vec2 way = {0, 0};
    float weight = 0;
    scape->throng = 0;
    for (int row = 0; row < ROW_COUNT(world, Raider); row++) {
        const Entity raider = OWNER(world, Raider, row);
        const Vec2 offset = vec2_sub(flat(position_of(world, raider)), flat(ears));
        const float distance = max_float(vec2_length(offset), 1);
        const float share =
            is_alive(world, raider) ? square(positive_part(1 - distance / ROAR_RANGE)) : 0;
        way = vec2_along(way, offset, share / distance);
        weight += share;
        scape->throng += share > 0 && distance < EARSHOT;
    }
    *position = at_height(vec2_along(flat(ears), way, 1.5f / max_float(weight, 1)), ears.y);
    const float roar = clamp(log2f(max_float(weight, 1) / 12) / 6, 0, 1);
    if (roar > 0.2f)
        caption(scape, "horde_roar", *position);
    return roar;
}

// `step` is the share of a fade that this frame makes. `wanted` may be null.
static void keep_loop(Soundscape *scape, Stream stream, Loop *loop, const char *wanted, float level,
                      float step)
{
    wanted = is_sound(wanted) ? wanted : "";
    loop->share =
        clamp(loop->share + (wanted[0] && strcmp(wanted, loop->name) == 0 ? step : -step), 0, 1);
    if (loop->share == 0)
        string_copy(loop->name, sizeof loop->name, wanted);
    scape->levels[stream] = loop->share;
    mixer_stream(&scape->mixer, stream, loop->name, scape->mixer.ears.position,
                 level * loop->share);
}

static void sound_ambience(Soundscape *scape, const World *world, float seconds)
{
    const vec3s ears = scape->mixer.ears.position;
    const float ease = min_float(seconds / FADE_TIME, 1);
    const float above_water = ears.y > world->terrain->water_level ? 1 : 0;
    const Conditions weather = conditions_of(world);
    const float shelter = shelter_of(scape, world);
    const float rain = above_water * sqrtf(weather.rain);
    const float hush = min_float(1.6f * weather.rain + 0.6f * weather.fog, 1);
    const RegionSettings *region =
        config_region(world->config, terrain_biome(world->terrain, cell_at(flat(ears))));
    const float life = above_water * (1 - hush) * region->liveliness * (1 - scape->theme.share);
    vec3s horde;
    const float roar = listen_for_horde(scape, world, &horde);
    const float dark = darkness(world->time);
    const Influence *fire = nearest_fire(world, ears);
    const float water = listen_for_water(scape, world->terrain, ease);
    const struct {
        const char *name;
        float level;
        vec3s position;
    } streams[STREAM_REGION] = {
        [STREAM_WIND] = {"wind", above_water * (0.25f + 0.6f * smooth_step(5, 45, ears.y)), ears},
        [STREAM_WATER] = {"surf", water, scape->water},
        [STREAM_FIRE] = {"fire", fire ? min_float(fire->reach / 9, 1) : 0,
                         fire ? fire->position : ears},
        [STREAM_BIRDS] = {"birds", 0.6f * life * (1 - dark), ears},
        [STREAM_INSECTS] = {"insects", 0.5f * life * dark, ears},
        [STREAM_RAIN] = {"rain", rain * (1 - 0.85f * shelter), ears},
        [STREAM_RAIN_ON_ROOF] = {"rain_on_roof", 0.8f * rain * shelter, ears},
        [STREAM_GALE] = {"gale", 0.9f * above_water * weather.gale * (1 - 0.6f * shelter), ears},
        [STREAM_HORDE] = {"horde_roar", roar, horde},
    };
    const AudioSettings *audio = config_audio(world->config);
    for (Stream stream = 0; stream < STREAM_REGION; stream++) {
        scape->levels[stream] = stream == STREAM_FIRE && !fire
                                    ? 0
                                    : mix(scape->levels[stream], streams[stream].level, ease);
        mixer_stream(&scape->mixer, stream, streams[stream].name, streams[stream].position,
                     scape->levels[stream] * audio->volume * audio->ambience);
    }
    keep_loop(scape, STREAM_REGION, &scape->region, above_water > 0 ? region->ambience : NULL,
              0.7f * audio->volume * audio->ambience, seconds / (2 * FADE_TIME));
}

// That of an assault goes on, whoever comes with it. Null if there is no fight that has any.
static const char *theme_of(const Soundscape *scape, const World *world)
{
    const Entity foe = scape->duel.foe;
    const AssaultSettings *assault = assault_is_under_way(world) ? assault_settings(world) : NULL;
    if (assault && is_sound(assault->music))
        return assault->music;
    if (is_alive(world, foe) && is_sound(kind_of(world, foe)->voice.music))
        return kind_of(world, foe)->voice.music;
    return world->progress.stage == STAGE_BURNING ? "music_horde" : NULL;
}

// A phrase now and then, with long rests, which gives way to the theme of a fight.
static void sound_music(Soundscape *scape, const World *world, float seconds)
{
    const AudioSettings *audio = config_audio(world->config);
    const char *name = NULL;
    keep_loop(scape, STREAM_THEME, &scape->theme, theme_of(scape, world),
              audio->volume * audio->music, seconds / FADE_TIME);
    scape->silence += mixer_is_streaming(&scape->mixer, STREAM_MUSIC) ? 0 : seconds;
    if (scape->theme.share > 0) {
        scape->silence = 0;
    } else if (scape->silence > FIRST_MUSIC_AFTER) {
        name = is_night(world->time)                   ? "music_night"
               : random_below(&scape->mixer.random, 2) ? "music_day"
                                                       : "music_wander";
        scape->silence = FIRST_MUSIC_AFTER - MUSIC_REST;
    }
    mixer_stream(&scape->mixer, STREAM_MUSIC, name, scape->mixer.ears.position,
                 audio->volume * audio->music * (1 - scape->theme.share));
}

void soundscape_update(Soundscape *scape, const World *world, Entity who, Ears ears, float seconds)
{
    mixer_listen(&scape->mixer, ears);
    duel_follow(&scape->duel, world, who);
    scape->clamour = min_float(scape->clamour + CLAMOUR_RATE * seconds, 3);
    for (int i = 0; i < MOST_CAPTIONS; i++)
        scape->captions[i].seconds_left = max_float(scape->captions[i].seconds_left - seconds, 0);
    for (const Event *event; (event = events_next(&world->events, &scape->cursor));)
        sound_event(scape, world, who, event);
    sound_player_steps(scape, world, who);
    sound_treads(scape, world);
    sound_thunder(scape, world);
    scape->heard_until = world->tick;
    sound_ambience(scape, world, seconds);
    sound_music(scape, world, seconds);
}

void soundscape_change_world(Soundscape *scape, const World *world, Entity who)
{
    scape->cursor = events_since(&world->events, world->tick);
    scape->duel = (Duel){0};
    scape->heard_until = world->tick;
    scape->last_stride = GET(world, Motion, who)->stride;
}

void soundscape_click(Soundscape *scape, const Config *config)
{
    mixer_play(&scape->mixer, "click", scape->mixer.ears.position, effects_level(config) / 2);
}
