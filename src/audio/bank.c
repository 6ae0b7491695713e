#include "audio/bank.h"

#include <SDL.h>
#include <string.h>

#include "core/maths.h"

#define PITCH_STEP 0.045f

// A longer one would take part of a frame to copy, and is played as it is.
enum { LONGEST_PITCHED = 8 * SAMPLE_RATE };

static void *load(const Asset *file, const void *options, Strings *other_files, Report *report)
{
    (void)options;
    (void)other_files;
    return sound_file_load(file, report);
}

static void release(void *chunk)
{
    Mix_FreeChunk(chunk);
}

void bank_init(Bank *bank, const AssetFolders *folders)
{
    static const AssetLoader loader = {&sound_assets, load, release};
    *bank = (Bank){0};
    asset_cache_init(&bank->cache, &loader, folders);
}

static void silence(Sample *sample)
{
    for (int i = 0; i < PITCHES; i++) {
        Mix_FreeChunk(sample->pitches[i]);
        sample->pitches[i] = NULL;
    }
}

void bank_free(Bank *bank)
{
    asset_cache_free(&bank->cache);
    ARRAY_EACH (Sample, sample, bank->samples)
        silence(sample);
    ARRAY_FREE(bank->samples);
}

// False if there was none.
static bool take_delivery(Bank *bank, Sample *sample)
{
    void *chunk;
    const Delivery delivery = asset_cache_take(sample->asset, &chunk);
    if (delivery == DELIVERY_NONE)
        return false;
    silence(sample);
    sample->pitches[PLAIN_PITCH] = chunk;
    if (delivery == DELIVERY_REMOVAL) {
        asset_cache_remove(&bank->cache, sample->asset);
        sample->asset = NULL;
    }
    return true;
}

bool bank_collect(Bank *bank)
{
    bool has_changed = false;
    ARRAY_EACH (Sample, sample, bank->samples)
        has_changed |= sample->asset && take_delivery(bank, sample);
    return has_changed;
}

static Sample *sample_named(Bank *bank, const char *name)
{
    ARRAY_EACH (Sample, sample, bank->samples)
        if (strcmp(sample->name, name) == 0)
            return sample;
    Sample fresh = {0};
    string_copy(fresh.name, sizeof fresh.name, name);
    ARRAY_PUSH(bank->samples, fresh);
    return &bank->samples.items[bank->samples.count - 1];
}

static Sample *want(Bank *bank, const char *name, Haste haste)
{
    Sample *sample = sample_named(bank, name);
    if (!sample->asset) {
        sample->asset = asset_cache_add(&bank->cache, name, NULL, haste);
        take_delivery(bank, sample);
    }
    return sample;
}

bool bank_is_ready(Bank *bank, const char *name, Haste haste)
{
    const CachedAsset *asset = want(bank, name, haste)->asset;
    return asset && asset->was_read;
}

// SDL_mixer cannot change a pitch as it plays, so each pitch is a copy that runs at another speed.
static Mix_Chunk *sped_up(const Mix_Chunk *chunk, float speed)
{
    const SoundFrame *from = (const void *)chunk->abuf;
    const int frames = (int)((float)((int)(chunk->alen / sizeof *from) - 1) / speed);
    SoundFrame *to = frames > 0 ? SDL_malloc((size_t)frames * sizeof *to) : NULL;
    if (!to)
        return NULL;
    for (int i = 0; i < frames; i++) {
        const double place = i * (double)speed;
        const int before = (int)place;
        for (int side = 0; side < 2; side++)
            to[i][side] =
                (int16_t)mix(from[before][side], from[before + 1][side], (float)(place - before));
    }
    return sound_of_frames(to, frames);
}

Mix_Chunk *bank_find(Bank *bank, const char *name, int pitch)
{
    Sample *sample = want(bank, name, READ_AT_ONCE);
    Mix_Chunk *plain = sample->pitches[PLAIN_PITCH];
    if (!plain || plain->alen > LONGEST_PITCHED * sizeof(SoundFrame))
        return plain;
    const int steps = pitch - PLAIN_PITCH;
    if (!sample->pitches[pitch])
        sample->pitches[pitch] = sped_up(plain, 1 + PITCH_STEP * (float)steps);
    return sample->pitches[pitch];
}
