// What the parts of the soundscape share: its state, its captions, and the player's volumes.
#pragma once

#include "audio/commotion.h"
#include "audio/mixer.h"
#include "render/duel.h"

#define SOUND_FADE_TIME 1.2f
#define OWN_SOUND_WEIGHT 0.7f

enum { MOST_CAPTIONS = 5, MOST_EARLY_SOUNDS = 8 };

// A sound that was lately heard, for those who cannot hear it.
typedef struct Caption {
    char name[NAME_SIZE];
    vec3s position;
    float seconds_left;
} Caption;

// One of the player's own that has been played before the world got to its tick.
typedef struct EarlySound {
    char name[NAME_SIZE];
    Tick tick;
} EarlySound;

// A stream whose sound depends on the world. One fades out before the next fades in.
typedef struct Loop {
    char name[NAME_SIZE];
    float share;
} Loop;

// The player as they were when they were last heard.
typedef struct BodyState {
    float stride, height, fall_speed;
    StateId state;
    KindId held;
    uint32_t opened;
    bool is_winded, is_submerged;
    float heartbeat_in, pang_in; // seconds
} BodyState;

// All zero but the mixer, which is opened and closed by its own calls.
typedef struct Soundscape {
    Mixer mixer;
    int64_t cursor;
    Tick heard_until;
    BodyState body;
    Caption captions[MOST_CAPTIONS];
    EarlySound early[MOST_EARLY_SOUNDS]; // the latest first

    float levels[STREAM_COUNT]; // which ease towards what they should be
    vec3s water;
    Loop region;

    Commotion commotion;
    float measure_in; // seconds
    float clamour;    // how many more of a throng's own sounds may be played just now
    float blows;      // a second, lately, as far as they are heard

    Loop theme;
    Duel duel;
    float danger;       // the commotion's, which it rises to at once and falls to slowly
    float unease;       // seconds before it may begin to fall
    bool has_fought;    // since the music was last at rest
    const char *phrase; // of music, that is due and has yet to start
    float silence;      // seconds since the music stopped
} Soundscape;

static inline float effects_level(const Config *config)
{
    return config_audio(config)->volume * config_audio(config)->effects;
}

static inline float ambience_level(const Config *config)
{
    return config_audio(config)->volume * config_audio(config)->ambience;
}

static inline bool is_sound(const char *name)
{
    return name && name[0] && !name_equal(name, "none");
}

void soundscape_caption(Soundscape *scape, const char *name, vec3s position);

// `step` is the share of a fade that this frame makes. `wanted` may be null.
void soundscape_loop(Soundscape *scape, Stream stream, Loop *loop, const char *wanted, float level,
                     float step);
