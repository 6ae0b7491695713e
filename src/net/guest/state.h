// How a guest stands, for its player to be shown.
#pragma once

#include "core/error.h"

typedef enum GuestStage {
    GUEST_JOINING, // the game's world is still its own
    GUEST_PLAYING,
    GUEST_LOST, // it did not get in, or is in no longer
} GuestStage;

typedef struct GuestState {
    GuestStage stage;
    Error why; // it is lost
    bool met_new_key;
    float share;    // of the world that has arrived, while it joins
    double silence; // seconds since the host was last heard
    float lag;      // how far a picture should be behind the world, as a share of a tick
} GuestState;
