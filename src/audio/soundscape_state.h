// What the parts of the soundscape share: its state, its captions, and the player's volumes.
#pragma once

#include "audio/crowd_survey.h"
#include "audio/mixer.h"
#include "render/duel.h"

#define SOUND_FADE_TIME 1.2f  // seconds
#define OWN_SOUND_WEIGHT 0.7f // the level of the player's own sounds, which are right at the ears

enum { MOST_CAPTIONS = 5, MOST_PREDICTED_SOUNDS = 8 };

// A sound that was lately heard, for those who cannot hear it.
typedef struct Caption {
    char name[NAME_SIZE];
    vec3s position;
    float seconds_left;
} Caption;

// One of the player's own that has been played before the world got to its tick.
typedef struct PredictedSound {
    char name[NAME_SIZE];
    Tick tick;
} PredictedSound;

// A stream whose sound depends on the world. One fades out before the next fades in.
typedef struct Loop {
    char name[NAME_SIZE];
    float share;
} Loop;

// The player as they were when they were last heard.
typedef struct PlayerReading {
    float stride, height, fall_speed;
    StateId state;
    KindId held;
    uint32_t opened;
    bool is_winded, is_submerged;
    float heartbeat_in, hunger_in; // seconds
} PlayerReading;

// All zero but the mixer, which is opened and closed by its own calls.
typedef struct Soundscape {
    Mixer mixer;
    int64_t cursor; // in the world's events
    Tick heard_until;
    PlayerReading player;
    Caption captions[MOST_CAPTIONS];
    PredictedSound early[MOST_PREDICTED_SOUNDS]; // the latest first

    float levels[STREAM_COUNT]; // which ease towards what they should be
    vec3s water;                // where the surf is heard from
    Loop region;

    CrowdSurvey crowd;
    float survey_in;    // seconds until the next
    float crowd_budget; // how many more of a large crowd's own sounds may be played just now
    float blow_rate;    // blows a second, lately, each counted by how near it was

    Loop theme;
    Duel duel;
    float danger;       // the crowd's, which it rises to at once and falls to slowly
    float danger_hold;  // seconds before it may begin to fall
    bool has_fought;    // since the music was last at rest
    const char *phrase; // of music, that is due and has yet to start
    float phrase_timer; // seconds of silence towards the next phrase; below 0 after one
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

// Shows a sound as words, for a while.
void soundscape_caption(Soundscape *scape, const char *name, vec3s position);

// Keeps a loop going, and fades it to another if that is `wanted`, or out if that is null.
// `step` is the share of a fade that this frame makes.
void soundscape_loop(Soundscape *scape, Stream stream, Loop *loop, const char *wanted, float level,
                     float step);
