// Sounds by name, read when first wanted: the player's own if they have one, or else the game's.
#pragma once

#include <SDL.h>
#include <SDL_mixer.h>

#include "audio/sound_file.h"
#include "core/name.h"

// The middle one is the sound as it is.
enum { PITCHES = 5 };

typedef struct Sample {
    char name[NAME_SIZE];
    Mix_Chunk *pitches[PITCHES];
} Sample;

// One sound that is being read in the background.
typedef struct SoundLoader {
    SDL_Thread *thread; // null if there is none
    SDL_atomic_t is_done;
    Sample sample;
} SoundLoader;

typedef struct Bank {
    AssetFolders folders;
    ARRAY(Sample) samples;
    SoundLoader loader;
} Bank;

Bank bank_new(const AssetFolders *folders);
void bank_free(Bank *bank);

// True once bank_find would not have to read it. A long sound takes several frames to convert, so
// this begins that in the background.
bool bank_is_ready(Bank *bank, const char *name);

// Takes in what has been read in the background. Call it in each frame.
void bank_collect(Bank *bank);

// Needs the device open, as 16-bit stereo. Null, after one warning, if there is no such sound.
Mix_Chunk *bank_find(Bank *bank, const char *name, int pitch);
