// Plays sounds from places. However many there are, the mix never clips.
#pragma once

#include "audio/bank.h"
#include "audio/master.h"
#include "core/error.h"
#include "core/maths.h"
#include "core/random.h"

// The parts of one piece of music, which play in step.
enum { STEMS = 3 };

// Channels that each keep to one long sound.
typedef enum Stream {
    STREAM_WIND,
    STREAM_WATER,
    STREAM_FIRE,
    STREAM_BIRDS,
    STREAM_INSECTS,
    STREAM_RAIN,
    STREAM_RAIN_ON_ROOF,
    STREAM_GALE,
    STREAM_FOG,
    STREAM_DEPTHS,
    STREAM_HORDE, // a crowd's voices
    STREAM_TRAMP, // its feet
    STREAM_DIN,   // and its blows
    STREAM_REGION,
    STREAM_THEME, // of a fight
    STREAM_MUSIC,
    STREAM_STEMS, // the first of STEMS
    STREAM_COUNT = STREAM_STEMS + STEMS
} Stream;

enum { VOICES = 24, MOST_WAITING = 4 };

// Beyond this a sound cannot be heard.
#define EARSHOT 48.0f

typedef struct Ears {
    vec3s position;
    float yaw;
} Ears;

typedef struct Voice {
    char name[NAME_SIZE];
    vec3s position;
    float level;
} Voice;

// It must stay where it is while it is open.
typedef struct Mixer {
    bool open;
    Bank bank;
    Ears ears;
    Random random;
    Voice voices[VOICES];
    int waiting_count;
    Voice waiting[MOST_WAITING]; // for their files to be read
    char music[NAME_SIZE];       // that was last started
    Master master;

    // If given before it is opened, this is shown the finished mix, on the device's thread.
    void (*tap)(void *context, const int16_t *samples, int count);
    void *tap_context;
} Mixer;

// With no sound device it fails, and the mixer then quietly plays nothing. Close it either way.
bool mixer_open(Mixer *mixer, const AssetFolders *folders, Error *error);
void mixer_close(Mixer *mixer);

// Call it in each frame, with the time in seconds. It takes up sounds that are new or have changed.
void mixer_update(Mixer *mixer, const AssetFolders *folders, double now);

// Moves the listener. Sounds that are playing stay where they are in the world.
void mixer_listen(Mixer *mixer, Ears ears);

// From 1 close by down to 0 at EARSHOT.
float mixer_loudness_at(const Mixer *mixer, vec3s position);

// Plays once, at a slightly random pitch, unless louder ones have all the voices or too many are
// the same.
void mixer_play(Mixer *mixer, const char *name, vec3s position, float level);

// Keeps a stream going at a level, from a place. At 0 it stops. A loop goes on, and anything else
// ends.
void mixer_stream(Mixer *mixer, Stream stream, const char *name, vec3s position, float level);
bool mixer_is_streaming(const Mixer *mixer, Stream stream);

// Keeps loops of one length going in step, each at its level. They stop once all are at 0.
void mixer_stems(Mixer *mixer, const char *const names[STEMS], const float levels[STEMS]);
