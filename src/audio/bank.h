// Sounds by name, read when first wanted, and again when their files change.
#pragma once

#include "audio/sound_file.h"
#include "config/asset_cache.h"

// Each sound has so many pitches, of which the middle one is the sound as it is.
enum { PITCHES = 5, PLAIN_PITCH = PITCHES / 2 };

typedef struct Sample {
    char name[NAME_SIZE];
    CachedAsset *asset; // null until it is wanted, and after its file has gone
    Mix_Chunk *pitches[PITCHES];
} Sample;

// It must stay where it is.
typedef struct Bank {
    AssetCache cache;
    ARRAY(Sample) samples;
} Bank;

void bank_init(Bank *bank, const AssetFolders *folders);
void bank_free(Bank *bank);

// Takes in the sounds that have been read in the background, and stops those that they replace.
// Call it after updating the cache. True if there were any.
bool bank_collect(Bank *bank);

// Begins to read it if need be, and is true once that is over.
bool bank_is_ready(Bank *bank, const char *name, Haste haste);

// Null if it is not ready, or has no good file.
Mix_Chunk *bank_find(Bank *bank, const char *name, int pitch);
