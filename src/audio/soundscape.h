// What the world sounds like: its events, footsteps, the place, the hour, the weather, and
// music. It reads the world and its events, and changes neither.
#pragma once

#include "audio/mixer.h"
#include "render/duel.h"
#include "sim/read_world.h"

enum { MOST_CAPTIONS = 5 };

// A sound that was lately heard, for those who cannot hear it.
typedef struct Caption {
    char name[NAME_SIZE];
    vec3s position;
    float seconds_left;
} Caption;

// A stream whose sound depends on the world. One fades out before the next fades in.
typedef struct Loop {
    char name[NAME_SIZE];
    float share;
} Loop;

// All zero but the mixer, which is opened and closed by its own calls.
typedef struct Soundscape {
    Mixer mixer;
    int64_t cursor;
    Tick heard_until;
    float last_stride;
    StateId last_state;
    float levels[STREAM_COUNT]; // which ease towards what they should be
    vec3s water;
    float silence; // seconds since the music stopped
    Loop region, theme;
    Duel duel;
    int throng;    // raiders within earshot
    float clamour; // how many more of their own sounds may be played just now
    Caption captions[MOST_CAPTIONS];
} Soundscape;

// `seconds` is real time since the last call.
void soundscape_update(Soundscape *scape, const World *world, Entity who, Ears ears, float seconds);

// Forgets the last world, after a load or a rewind.
void soundscape_change_world(Soundscape *scape, const World *world, Entity who);

// A sound of the interface.
void soundscape_click(Soundscape *scape, const Config *config);
