// Models and sounds follow their files. The clock here is the test's own.
#include <SDL.h>
#include <stdio.h>
#include <string.h>

#include "audio/mixer.h"
#include "render/figure_store.h"
#include "runner/test.h"
#include "support/rig.h"

enum { BOX = 12, BLOB = 20 }; // triangles

static const char box[] = "paint a ffffff\nbox a 0 1 0 1 1 1\n";
static const char blob[] = "paint a ffffff\nblob a 1 0 1 0 1 1 1\n";

typedef struct Workshop {
    Rig rig;
    AssetFolders folders;
    FigureStore store;
    Mixer mixer;
    double now;
} Workshop;

static Workshop *workshop_open(void)
{
    Workshop *shop = NEW(Workshop, 1);
    shop->rig = rig_start((RigDesc){0});
    shop->folders = asset_folders_clone(&shop->rig.game->layers.assets);
    figure_store_init(&shop->store, &shop->folders);
    return shop;
}

static void workshop_close(Workshop *shop)
{
    if (shop->mixer.open)
        mixer_close(&shop->mixer);
    figure_store_free(&shop->store);
    asset_folders_free(&shop->folders);
    rig_stop(&shop->rig);
    free(shop);
}

static void frame(Workshop *shop)
{
    figure_store_update(&shop->store, &shop->folders, shop->rig.world->config, shop->now);
    mixer_update(&shop->mixer, &shop->folders, shop->now);
}

static bool is_busy(const AssetCache *cache)
{
    return cache->scan || cache->unread > 0;
}

// In which the background is never behind.
static void pass_half_a_second(Workshop *shop)
{
    for (int tenth = 0; tenth < 5; tenth++) {
        shop->now += 0.1;
        for (frame(shop); is_busy(&shop->store.cache) || is_busy(&shop->mixer.bank.cache);
             frame(shop))
            SDL_Delay(1);
    }
}

static void save_bytes(Workshop *shop, const char *name, const char *bytes, int size)
{
    char *path = path_join(shop->rig.folder, name);
    assert_true(file_write(path, bytes, size, &(Error){0}));
    free(path);
    pass_half_a_second(shop);
}

static void save(Workshop *shop, const char *name, const char *text)
{
    save_bytes(shop, name, text, (int)strlen(text));
}

static void erase(Workshop *shop, const char *name)
{
    char *path = path_join(shop->rig.folder, name);
    assert_int_equal(remove(path), 0);
    free(path);
    pass_half_a_second(shop);
}

static Figure *pig(Workshop *shop)
{
    return figure_store_for_kind(&shop->store, kind_named(&shop->rig, "pig"));
}

static int triangles_of_pig(Workshop *shop)
{
    return pig(shop)->model.triangles[DETAIL_NEAR].count / 3;
}

static int count_findings(const AssetCache *cache)
{
    Report report = {0};
    asset_cache_report(cache, &report);
    const int count = report.findings.count;
    report_free(&report);
    return count;
}

TEST(a_model_follows_its_file_and_a_faulty_one_keeps_the_last_good)
{
    Workshop *shop = workshop_open();
    AssetNews *news = &shop->store.cache.news;
    const int own = triangles_of_pig(shop);
    const int number = pig(shop)->number;
    figure_store_derive(&shop->store, pig(shop), 1, (Model){0});
    save(shop, "models/pig.model", box);
    assert_int_equal(triangles_of_pig(shop), BOX);
    assert_int_not_equal(pig(shop)->number, number);
    assert_null(figure_store_derived(&shop->store, pig(shop), 1));
    assert_int_equal(news->reloaded.count, 1);

    save(shop, "models/pig.model", "paint a ffffff\nblob a 1 0");
    assert_int_equal(triangles_of_pig(shop), BOX);
    assert_non_null(strstr(text_string(&news->errors), "pig.model:2: "));
    assert_int_equal(count_findings(&shop->store.cache), 1);
    asset_news_free(news);
    save(shop, "models/pig.model", "paint a ffffff\nblob a 1 0");
    assert_int_equal(news->errors.length + news->reloaded.count, 0);

    save(shop, "models/pig.model", blob);
    assert_int_equal(triangles_of_pig(shop), BLOB);
    assert_int_equal(count_findings(&shop->store.cache), 0);
    erase(shop, "models/pig.model");
    assert_int_equal(triangles_of_pig(shop), own);
    workshop_close(shop);
}

TEST(a_model_comes_and_goes_with_its_mod)
{
    Workshop *shop = workshop_open();
    const int own = triangles_of_pig(shop);
    save(shop, "elsewhere/models/pig.model", box);
    ARRAY_PUSH(shop->folders,
               (AssetFolder){.path = path_join(shop->rig.folder, "elsewhere"), .is_mod = true});
    pass_half_a_second(shop);
    assert_int_equal(triangles_of_pig(shop), BOX);
    free(shop->folders.items[--shop->folders.count].path);
    pass_half_a_second(shop);
    assert_int_equal(triangles_of_pig(shop), own);
    workshop_close(shop);
}

TEST(a_kind_keeps_its_old_model_until_the_new_one_has_been_read)
{
    Workshop *shop = workshop_open();
    const int own = triangles_of_pig(shop);
    save(shop, "models/crate.model", box);
    run(&shop->rig, "set pig.model crate");
    frame(shop);
    assert_int_equal(shop->store.cache.unread, 1);
    assert_int_equal(triangles_of_pig(shop), own);
    figure_store_settle(&shop->store);
    assert_int_equal(triangles_of_pig(shop), BOX);
    workshop_close(shop);
}

TEST(a_missing_model_is_a_placeholder_until_it_is_there_or_is_not_wanted)
{
    Workshop *shop = workshop_open();
    frame(shop);
    run(&shop->rig, "set pig.model boar");
    frame(shop);
    assert_true(pig(shop)->model.extent > 0.5f);
    assert_non_null(strstr(text_string(&shop->store.cache.news.missing), "there is no model boar"));
    run(&shop->rig, "set pig.model sow");
    frame(shop);
    assert_int_equal(count_findings(&shop->store.cache), 1);
    save(shop, "models/sow.model", blob);
    assert_int_equal(triangles_of_pig(shop), BLOB);
    assert_int_equal(count_findings(&shop->store.cache), 0);
    workshop_close(shop);
}

TEST(a_kinds_own_model_is_read_before_it_is_first_drawn)
{
    Workshop *shop = workshop_open();
    save(shop, "models/Pig.model", box);
    assert_int_equal(triangles_of_pig(shop), BOX);
    workshop_close(shop);
}

// Its text names a picture, whose text is the content.
static void *load_picture(const Asset *file, const void *options, Strings *other_files,
                          Report *report)
{
    (void)options;
    Text name = {0};
    Text picture = {0};
    Error error;
    file_read(file->path, 1, &name, &error);
    ARRAY_PUSH(*other_files, path_beside(file->path, text_string(&name)));
    if (!file_read(other_files->items[0], 1, &picture, &error)) {
        report_file_warning(report, file->path, 0, "%s", error.message);
        text_add(&picture, "plain");
    }
    text_free(&name);
    return picture.bytes;
}

static void check_delivery(CachedAsset *asset, AssetCache *cache, const char *expected)
{
    void *content;
    asset_cache_settle(cache);
    asset_cache_take(asset, &content);
    assert_string_equal(content ? content : "nothing", expected);
    free(content);
}

TEST(a_file_that_a_model_names_is_watched_too_even_while_it_is_missing)
{
    static const AssetLoader loader = {&model_assets, load_picture, free};
    Workshop *shop = workshop_open();
    AssetCache cache;
    asset_cache_init(&cache, &loader, &shop->folders);
    save(shop, "models/fox/scene.gltf", "skin.png");
    CachedAsset *fox = asset_cache_add(&cache, "fox", NULL, READ_AT_ONCE);
    check_delivery(fox, &cache, "plain");
    check_delivery(fox, &cache, "nothing");
    assert_int_equal(cache.news.reloaded.count, 0);
    save(shop, "models/fox/skin.png", "red");
    check_delivery(fox, &cache, "red");
    assert_int_equal(count_findings(&cache), 0);
    save(shop, "models/fox/skin.png", "blue");
    check_delivery(fox, &cache, "blue");
    asset_cache_free(&cache);
    workshop_close(shop);
}

static void add_number(Text *file, uint32_t number, int size)
{
    for (int i = 0; i < size; i++)
        text_add_bytes(file, &(char){(char)(number >> 8 * i)}, 1);
}

// Mono, in bytes.
static Text wav_of(uint32_t rate, uint32_t samples)
{
    Text file = {0};
    text_add(&file, "RIFF");
    add_number(&file, 36 + samples, 4);
    text_add(&file, "WAVEfmt ");
    const uint32_t format[] = {16, 1 | 1 << 16, rate, rate, 1 | 8 << 16};
    for (int i = 0; i < COUNT_OF(format); i++)
        add_number(&file, format[i], 4);
    text_add(&file, "data");
    add_number(&file, samples, 4);
    for (uint32_t i = 0; i < samples; i++)
        add_number(&file, i, 1);
    return file;
}

static void save_sound(Workshop *shop, uint32_t seconds, int bytes_left_off)
{
    Text file = wav_of(SAMPLE_RATE, seconds * SAMPLE_RATE);
    save_bytes(shop, "sounds/tune.wav", file.bytes, file.length - bytes_left_off);
    text_free(&file);
}

// Of the sound on that stream, or 0.
static int seconds_playing(const Workshop *shop, Stream stream)
{
    return mixer_is_streaming(&shop->mixer, stream)
               ? (int)(Mix_GetChunk(VOICES + (int)stream)->alen / sizeof(SoundFrame)) / SAMPLE_RATE
               : 0;
}

TEST(a_sound_follows_its_file_even_while_it_plays)
{
    Workshop *shop = workshop_open();
    Mixer *mixer = &shop->mixer;
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    assert_true(mixer_open(mixer, &shop->folders, &(Error){0}));
    save_sound(shop, 30, 0);
    mixer_play(mixer, "tune", GLMS_VEC3_ZERO, 1);
    assert_false(Mix_Playing(0));
    pass_half_a_second(shop);
    assert_true(Mix_Playing(0));

    mixer_stream(mixer, STREAM_MUSIC, "tune", GLMS_VEC3_ZERO, 1);
    mixer_stream(mixer, STREAM_WIND, "tune", GLMS_VEC3_ZERO, 1);
    save_sound(shop, 31, 1000);
    assert_int_equal(seconds_playing(shop, STREAM_MUSIC), 30);
    assert_non_null(
        strstr(text_string(&mixer->bank.cache.news.errors), "tune.wav: the file is cut"));
    save_sound(shop, 31, 0);
    mixer_stream(mixer, STREAM_WIND, "tune", GLMS_VEC3_ZERO, 1);
    assert_int_equal(seconds_playing(shop, STREAM_MUSIC), 31);
    assert_int_equal(seconds_playing(shop, STREAM_WIND), 31);
    erase(shop, "sounds/tune.wav");
    assert_int_equal(seconds_playing(shop, STREAM_WIND), 0);
    workshop_close(shop);
}

static void check_refused(const Rig *rig, const char *bytes, int size, const char *expected)
{
    Asset file = {.path = rig_write(rig, "bad.wav", bytes, size)};
    Report report = {0};
    sound_file_check(&file, &report);
    assert_int_equal(report.error_count, 1);
    CHECK(strstr(report.findings.items[0].line, expected), "%s", report.findings.items[0].line);
    report_free(&report);
    asset_free(&file);
}

TEST(a_faulty_sound_is_refused_with_the_cause)
{
    Rig rig = rig_start((RigDesc){0});
    Text endless = wav_of(1000, 1000 * 60 * MAX_SOUND_MINUTES + 1);
    Text silent = wav_of(SAMPLE_RATE, 0);
    check_refused(&rig, "", 0, "bad.wav: the file is empty");
    check_refused(&rig, "ID3 and so on", 13, "neither WAV nor Ogg");
    check_refused(&rig, "OggS and so on", 14, "cut short");
    check_refused(&rig, endless.bytes, 30, "cut short");
    check_refused(&rig, endless.bytes, endless.length, "limit of 10 minutes");
    check_refused(&rig, silent.bytes, silent.length, "no sound in it");
    text_free(&endless);
    text_free(&silent);
    rig_stop(&rig);
}

TEST(an_ogg_is_decoded_whole)
{
    Report report = {0};
    Asset file = {.path = (char[]){GOLEMWOOD_SOURCE_DIR "/tests/unit/tone.ogg"}};
    Mix_Chunk *chunk = sound_file_load(&file, &report);
    assert_non_null(chunk);
    CHECK_NEAR(chunk->alen, 1.5 * SAMPLE_RATE * sizeof(SoundFrame), 400);
    Mix_FreeChunk(chunk);
}
