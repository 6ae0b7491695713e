#include "audio/bank.h"

#include <string.h>

#include "core/maths.h"
#include "core/os.h"

#define PITCH_STEP 0.045f

Bank bank_new(const AssetFolders *folders)
{
    return (Bank){.folders = asset_folders_clone(folders)};
}

static void finish_loading(Bank *bank)
{
    if (!bank->loader.thread)
        return;
    SDL_WaitThread(bank->loader.thread, NULL);
    ARRAY_PUSH(bank->samples, bank->loader.sample);
    bank->loader = (SoundLoader){0};
}

void bank_free(Bank *bank)
{
    finish_loading(bank);
    ARRAY_EACH (Sample, sample, bank->samples)
        for (int i = 0; i < PITCHES; i++)
            Mix_FreeChunk(sample->pitches[i]);
    ARRAY_FREE(bank->samples);
    asset_folders_free(&bank->folders);
}

static Mix_Chunk *load(const Bank *bank, const char *name)
{
    Asset file;
    Error error;
    if (!assets_find(&bank->folders, &sound_assets, name, &file, &error)) {
        log_line("golemwood: warning: %s", error.message);
        return NULL;
    }
    Report report = {0};
    Mix_Chunk *chunk = sound_file_load(&file, &report);
    ARRAY_EACH (const Finding, finding, report.findings)
        log_line("%s", finding->line);
    report_free(&report);
    asset_free(&file);
    return chunk;
}

// SDL_mixer cannot change a pitch as it plays, so each pitch is a copy that runs at another speed.
static Mix_Chunk *sped_up(const Mix_Chunk *chunk, float speed)
{
    const int16_t(*from)[2] = (const void *)chunk->abuf;
    const int frames = (int)((float)((int)(chunk->alen / sizeof *from) - 1) / speed);
    int16_t(*to)[2] = frames > 0 ? SDL_malloc((size_t)frames * sizeof *to) : NULL;
    if (!to)
        return NULL;
    for (int i = 0; i < frames; i++) {
        const double place = i * (double)speed;
        const int before = (int)place;
        for (int side = 0; side < 2; side++)
            to[i][side] =
                (int16_t)mix(from[before][side], from[before + 1][side], (float)(place - before));
    }
    Mix_Chunk *copy = SDL_malloc(sizeof *copy);
    if (copy)
        *copy = (Mix_Chunk){1, (Uint8 *)to, (Uint32)((size_t)frames * sizeof *to), MIX_MAX_VOLUME};
    else
        SDL_free(to);
    return copy;
}

static Sample *sample_named(const Bank *bank, const char *name)
{
    ARRAY_EACH (Sample, sample, bank->samples)
        if (strcmp(sample->name, name) == 0)
            return sample;
    return NULL;
}

static int SDLCALL run_loader(void *context)
{
    Bank *bank = context;
    bank->loader.sample.pitches[PITCHES / 2] = load(bank, bank->loader.sample.name);
    SDL_AtomicSet(&bank->loader.is_done, true);
    return 0;
}

void bank_collect(Bank *bank)
{
    if (SDL_AtomicGet(&bank->loader.is_done))
        finish_loading(bank);
}

bool bank_is_ready(Bank *bank, const char *name)
{
    if (sample_named(bank, name))
        return true;
    if (!bank->loader.thread) {
        string_copy(bank->loader.sample.name, NAME_SIZE, name);
        bank->loader.thread = SDL_CreateThread(run_loader, "sound reader", bank);
    }
    return !bank->loader.thread;
}

Mix_Chunk *bank_find(Bank *bank, const char *name, int pitch)
{
    if (strcmp(bank->loader.sample.name, name) == 0)
        finish_loading(bank);
    Sample *sample = sample_named(bank, name);
    if (!sample) {
        Sample fresh = {.pitches[PITCHES / 2] = load(bank, name)};
        string_copy(fresh.name, sizeof fresh.name, name);
        ARRAY_PUSH(bank->samples, fresh);
        sample = &bank->samples.items[bank->samples.count - 1];
    }
    const int steps = pitch - PITCHES / 2;
    if (!sample->pitches[pitch] && sample->pitches[PITCHES / 2])
        sample->pitches[pitch] =
            sped_up(sample->pitches[PITCHES / 2], 1 + PITCH_STEP * (float)steps);
    return sample->pitches[pitch];
}
