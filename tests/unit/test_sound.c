// The mix as it would reach the speakers, captured from SDL's dummy device.
#include "audio/soundscape.h"
#include "config/region_lookup.h"
#include "render/sky/weather_conditions.h"
#include "runner/test.h"
#include "sim/query/anatomy.h"

enum { LEFT, RIGHT, RATE = 44100 };

typedef struct Capture {
    double energy[2];
    int peak, frames, sounding_frames;
} Capture;

typedef struct Studio {
    Soundscape scape;
    SDL_SpinLock lock;
    Capture capture;
} Studio;

static void tap(void *context, const int16_t *samples, int count)
{
    Studio *studio = context;
    SDL_AtomicLock(&studio->lock);
    for (int i = 0; i < count; i++) {
        studio->capture.energy[i % 2] += (double)samples[i] * samples[i];
        studio->capture.peak = max_int(studio->capture.peak, abs(samples[i]));
        studio->capture.sounding_frames += i % 2 == 0 && samples[i] != 0;
    }
    studio->capture.frames += count / 2;
    SDL_AtomicUnlock(&studio->lock);
}

// What has been mixed since the last call, once that is at least so many seconds.
static Capture take(Studio *studio, float seconds)
{
    for (;; SDL_Delay(1)) {
        SDL_AtomicLock(&studio->lock);
        const Capture capture = studio->capture;
        const bool enough = (float)capture.frames >= seconds * RATE;
        if (enough)
            studio->capture = (Capture){0};
        SDL_AtomicUnlock(&studio->lock);
        if (enough)
            return capture;
    }
}

// Everything up to the end of the sounds that are playing.
static Capture take_all(Studio *studio)
{
    while (Mix_Playing(-1))
        SDL_Delay(1);
    SDL_AtomicLock(&studio->lock);
    const int frames = studio->capture.frames;
    SDL_AtomicUnlock(&studio->lock);
    return take(studio, (float)(frames + 2048) / RATE);
}

static Studio *studio_open(void)
{
    Studio *studio = NEW(Studio, 1);
    Error error;
    studio->scape.mixer.tap = tap;
    studio->scape.mixer.tap_context = studio;
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    AssetFolder own = {.path = (char[]){GOLEMWOOD_SOURCE_DIR "/assets"}};
    CHECK(mixer_open(&studio->scape.mixer, &(AssetFolders){.items = &own, .count = 1}, &error),
          "%s", error.message);
    return studio;
}

static void studio_close(Studio *studio)
{
    mixer_close(&studio->scape.mixer);
    free(studio);
}

static double level(Capture capture)
{
    return sqrt(capture.energy[LEFT] + capture.energy[RIGHT]);
}

// The listener faces north.
static Capture oink_at(Studio *studio, float east, float north)
{
    mixer_play(&studio->scape.mixer, "pig_oink", VEC3(east, 0, -north), 1);
    return take_all(studio);
}

TEST(a_sound_comes_from_its_side_and_fades_with_distance)
{
    Studio *studio = studio_open();
    const Capture left = oink_at(studio, -4, 0);
    const Capture right = oink_at(studio, 4, 0);
    const Capture ahead = oink_at(studio, 0, 4);
    const Capture far = oink_at(studio, 0, 24);
    assert_true(left.energy[LEFT] > 8 * left.energy[RIGHT]);
    assert_true(right.energy[RIGHT] > 8 * right.energy[LEFT]);
    CHECK_NEAR(ahead.energy[LEFT] / ahead.energy[RIGHT], 1, 0.05);
    assert_in_range(ahead.peak, INT16_MAX / 8, INT16_MAX * 9 / 10);
    assert_true(level(far) > 0.1 * level(ahead) && level(far) < 0.5 * level(ahead));
    assert_int_equal(oink_at(studio, 0, EARSHOT + 1).peak, 0);
    mixer_listen(&studio->scape.mixer, (Ears){.yaw = 180});
    const Capture turned = oink_at(studio, -4, 0);
    assert_true(turned.energy[RIGHT] > 8 * turned.energy[LEFT]);
    studio_close(studio);
}

TEST(the_pitch_varies_from_call_to_call)
{
    Studio *studio = studio_open();
    int shortest = RATE;
    int longest = 0;
    for (int i = 0; i < 5; i++) {
        const int length = oink_at(studio, 0, 2).sounding_frames;
        shortest = min_int(shortest, length);
        longest = max_int(longest, length);
    }
    assert_true(longest > shortest * 1.04);
    studio_close(studio);
}

static Capture listen_to(Rig *rig, Studio *studio, int tenths)
{
    Capture all = {0};
    Mix_HaltChannel(-1);
    take_all(studio);
    for (int i = 0; i < tenths; i++) {
        run(rig, "wait 0.1");
        const Entity player = first_player(rig->world);
        const Ears ears = {eye_of(rig->world, player), 0};
        soundscape_update(&studio->scape, rig->world, player, ears, 5);
        // Long sounds start once they have been read.
        for (Bank *bank = &studio->scape.mixer.bank; bank->cache.unread > 0;) {
            asset_cache_settle(&bank->cache);
            bank_collect(bank);
            soundscape_update(&studio->scape, rig->world, player, ears, 0);
        }
        const Capture part = take(studio, 0.1f);
        all.energy[LEFT] += part.energy[LEFT] + part.energy[RIGHT];
        all.peak = max_int(all.peak, part.peak);
    }
    return all;
}

TEST(a_horde_is_loud_and_does_not_clip)
{
    Rig rig = rig_start((RigDesc){0});
    Studio *studio = studio_open();
    run(&rig,
        "god on\nset audio.volume 1\nset golem.aggro_range 50\nspawn golem 200 ahead 0 spread 16\n"
        "spawn tiger 20 ahead 0 spread 5\nspawn pig 200 ahead 0 spread 9\nwait 1\nkill pig");
    assert_in_range(listen_to(&rig, studio, 15).peak, INT16_MAX / 2, INT16_MAX * 9 / 10);
    studio_close(studio);
    rig_stop(&rig);
}

TEST(each_volume_is_heard_alone_and_at_zero_is_silent)
{
    static const char *const levels[] = {"effects", "ambience", "music", NULL};
    EACH_WITH (chosen, levels) {
        Rig rig = rig_start((RigDesc){.config = "[audio]\neffects = 0\nambience = 0\nmusic = 0\n"});
        Studio *studio = studio_open();
        run(&rig, "god on\npress forward\npress run");
        assert_int_equal(listen_to(&rig, studio, 2).peak, 0);
        run(&rig, "set audio.%s 1", chosen);
        CHECK(listen_to(&rig, studio, 6).peak > 100, "%s is silent", chosen);
        run(&rig, "set audio.volume 0");
        assert_int_equal(listen_to(&rig, studio, 3).peak, 0);
        studio_close(studio);
        rig_stop(&rig);
    }
}

TEST(a_tread_is_captioned_with_its_step_sound_and_its_place)
{
    Rig rig = rig_start((RigDesc){.config = "[golem]\nstep_sound = step_wood\naggro_range = 20\n"});
    Studio *studio = studio_open();
    run(&rig, "spawn golem at 76 64.5 facing 270\nwait 1");
    bool shown = false;
    for (int i = 0; i < TICK_RATE; i++) {
        run(&rig, "step");
        soundscape_update(&studio->scape, rig.world, first_player(rig.world),
                          (Ears){VEC3(64.5f, 1, 64.5f), 0}, TICK_SECONDS);
    }
    for (const Caption *caption = studio->scape.captions;
         caption < studio->scape.captions + MOST_CAPTIONS; caption++)
        shown |= strcmp(caption->name, "step_wood") == 0 && caption->position.x > 68;
    assert_true(shown);
    studio_close(studio);
    rig_stop(&rig);
}

// The level of a stream, once it has settled.
static float level_of(Rig *rig, Studio *studio, Stream stream)
{
    listen_to(rig, studio, 1);
    return mixer_is_streaming(&studio->scape.mixer, stream) ? studio->scape.levels[stream] : 0;
}

TEST(rain_hushes_the_birds_and_is_muffled_under_a_roof)
{
    Rig rig = rig_start((RigDesc){0});
    Studio *studio = studio_open();
    run(&rig, "time 12:00\ntp 64.5 64.5");
    const float birds = level_of(&rig, studio, STREAM_BIRDS);
    assert_true(birds > 0 && level_of(&rig, studio, STREAM_RAIN) == 0);
    run(&rig, "weather rain\nwait 9");
    const float in_the_open = level_of(&rig, studio, STREAM_RAIN);
    assert_true(level_of(&rig, studio, STREAM_BIRDS) < birds / 4);
    assert_true(level_of(&rig, studio, STREAM_GALE) == 0);
    assert_true(level_of(&rig, studio, STREAM_RAIN_ON_ROOF) == 0);
    run(&rig, "fill roof 63 63 65 65");
    assert_true(level_of(&rig, studio, STREAM_RAIN) < in_the_open / 4);
    assert_true(level_of(&rig, studio, STREAM_RAIN_ON_ROOF) > 0);
    studio_close(studio);
    rig_stop(&rig);
}

TEST(thunder_follows_lightning)
{
    Rig rig = rig_start((RigDesc){0});
    Studio *studio = studio_open();
    const Caption *caption = studio->scape.captions;
    run(&rig, "weather storm");
    for (int tick = 0; tick < 30 * TICK_RATE && caption->seconds_left == 0; tick++) {
        run(&rig, "step");
        soundscape_update(&studio->scape, rig.world, first_player(rig.world), (Ears){0},
                          TICK_SECONDS);
    }
    assert_string_equal(caption->name, "thunder");
    assert_in_range(rig.world->tick - lightning_of(rig.world).flash_at, TICK_RATE / 3,
                    3 * TICK_RATE);
    studio_close(studio);
    rig_stop(&rig);
}

static void check_file(Studio *studio, const Section *section, const char *name)
{
    CHECK(!name[0] || name_equal(name, "none") ||
              bank_find(&studio->scape.mixer.bank, name, PITCHES / 2),
          "[%s] names the sound %s, which has no file", section->name, name);
}

static double seconds_of(Studio *studio, const char *name)
{
    const Mix_Chunk *chunk = bank_find(&studio->scape.mixer.bank, name, PITCHES / 2);
    return chunk ? chunk->alen / (2.0 * sizeof(int16_t) * RATE) : 0;
}

TEST(a_sound_lasts_as_its_recipe_says_at_either_rate)
{
    Studio *studio = studio_open();
    CHECK_NEAR(seconds_of(studio, "parry"), 1.1, 0.01);
    CHECK_NEAR(seconds_of(studio, "fire_burst"), 1.2, 0.01);
    studio_close(studio);
}

TEST(each_keeper_and_raider_can_be_told_by_its_wind_up)
{
    static const char *const foes[] = {"moss_keeper", "tide_keeper", "ember_keeper", "sapling",
                                       "shellback",   "spitter",     "firebug",      "ashling",
                                       "slinger",     "breaker",     "snuffer",      NULL};
    Rig rig = rig_start((RigDesc){0});
    EACH_WITH (foe, foes)
        CHECK(strstr(kind_named(&rig, foe)->voice.attack_sound, foe), "%s", foe);
    rig_stop(&rig);
}

TEST(every_species_has_its_calls_and_every_sound_its_file)
{
    Rig rig = rig_start((RigDesc){0});
    Studio *studio = studio_open();
    EACH_WITH (species, all_species) {
        const Kind *kind = kind_named(&rig, species);
        assert_true(kind->voice.calls.count >= (name_equal(species, "pig") ? 3 : 1));
        assert_true(strstr(kind->voice.hurt_sound, species) &&
                    strstr(kind->voice.death_sound, species));
    }
    ARRAY_EACH (const Section, section, rig.world->config->sections) {
        for (const Field *field = tunables; field < tunables + tunable_count; field++)
            if (strstr(field->name, "sound") && role_in(section->values.role, field->scope))
                check_file(studio, section, field_in(field, &section->values));
        for (int i = 0;
             role_in(section->values.role, FOR_KINDS) && i < section->values.kind.voice.calls.count;
             i++)
            check_file(studio, section, section->values.kind.voice.calls.entries[i].name);
    }
    studio_close(studio);
    rig_stop(&rig);
}

// The peak of a sine once the master has settled on it.
static int mastered_peak(float hertz, float level, bool muffled)
{
    enum { FRAMES = 1024, BUFFERS = 5 };
    Master master = {0};
    int16_t samples[2 * FRAMES];
    int peak = 0;
    master_muffle(&master, muffled);
    for (int buffer = 0; buffer < BUFFERS; buffer++) {
        for (int i = 0; i < 2 * FRAMES; i++) {
            const int frame = buffer * FRAMES + i / 2;
            samples[i] = (int16_t)(level * INT16_MAX * sinf(2 * PI * hertz * (float)frame / RATE));
        }
        master_process(&master, samples, FRAMES);
    }
    for (int i = 0; i < 2 * FRAMES; i++)
        peak = max_int(peak, abs(samples[i]));
    return peak;
}

TEST(the_master_limits_what_is_loud_and_under_water_keeps_only_the_bass)
{
    const float quiet = 0.1f;
    const float usual = quiet * MASTER_HEADROOM * INT16_MAX;
    CHECK_NEAR(mastered_peak(3000, quiet, false), usual, usual / 50);
    assert_in_range(mastered_peak(200, 1, false), INT16_MAX * 8 / 10, INT16_MAX * 9 / 10);
    assert_true((float)mastered_peak(100, quiet, true) > 0.9f * usual);
    assert_true((float)mastered_peak(3000, quiet, true) < 0.1f * usual);
}

TEST(each_region_has_its_ambience_and_under_water_there_are_only_the_depths)
{
    Rig rig = rig_start((RigDesc){0});
    Soundscape scape = {0};
    for (Biome biome = 0; biome < BIOME_COUNT; biome++) {
        Asset file;
        assert_true(assets_find(&rig.game->layers.assets, &sound_assets,
                                config_region(rig.world->config, biome)->ambience, &file,
                                &(Error){0}));
        asset_free(&file);
    }
    for (int dives = 0; dives <= 1; dives++) {
        const Ears ears = {VEC3(64, dives ? rig.world->terrain->water_level - 1 : 2, 64), 0};
        soundscape_update(&scape, rig.world, first_player(rig.world), ears, 5);
        assert_int_equal(SDL_AtomicGet(&scape.mixer.master.is_muffled), dives);
        assert_int_equal(scape.levels[STREAM_DEPTHS] > 0.01f, dives);
        assert_int_equal(scape.levels[STREAM_WIND] > 0.01f, !dives);
    }
    rig_stop(&rig);
}
