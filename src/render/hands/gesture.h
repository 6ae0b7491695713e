// What a player is doing with their hands besides fighting, as told by their latest use of
// something. Their own hands and the figure that others see both go by it.
#pragma once

#include "render/view.h"

typedef enum GestureId {
    GESTURE_NONE,
    GESTURE_REACH, // for a door, a plant or anything else
    GESTURE_EAT,
    GESTURE_DRINK, // from what they hold
    GESTURE_SCOOP, // from a pond
    GESTURE_BUILD,
    GESTURE_FEED,
    GESTURE_PET,
    GESTURE_WAKE, // in a bed
    GESTURE_COUNT
} GestureId;

typedef struct Gesture {
    GestureId id;
    float time;  // from 0 to 1
    KindId item; // that is eaten or drunk, of which there may be no more; or NO_SECTION
} Gesture;

Gesture gesture_of(const View *view, Entity player);

// It swells from 0 to 1 as the gesture begins, and dies away as it ends.
float gesture_weight(Gesture gesture);

// From 0 to 1: how far their guard is up.
float gesture_guard(const View *view, Entity player);

// True from the wind-up of a blow or a shot until they have recovered.
bool gesture_is_swinging(const View *view, Entity player);

// True while they neither fight, guard nor make a gesture.
bool gesture_is_idle(const View *view, Entity player);
