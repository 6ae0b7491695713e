// Photo mode: no interface, and a camera that flies. It only looks, so it gives the world no order.
//
// In a survival world the camera stays near the player and in their sight, so it shows nothing that
// they could not see for themselves.
#pragma once

#include "app/window/free_camera.h"
#include "app/window/orbit.h"
#include "platform/buttons.h"

#define PHOTO_LEASH 12.0f // metres

// All zero but for the camera, it has changed nothing about the view.
typedef struct Photo {
    FreeCamera flight;
    vec3s focus;    // that it looks at while it follows a subject
    bool is_placed; // it has taken over from the last view
    int zoom_steps;
    float zoom;     // in steps, which eases towards them
    float hours;    // later than the world's clock
    int hour_drift; // 1 or -1 while a key is held for that
    bool hides_help;
    float flash; // from 1 at the shutter down to 0
} Photo;

typedef enum PhotoRequest {
    PHOTO_NOTHING,
    PHOTO_TAKE,
    PHOTO_TOGGLE_TIME,
    PHOTO_LEAVE
} PhotoRequest;

// Takes a button, and returns whatever it asks for that is not the camera's own affair.
PhotoRequest photo_handle(Photo *photo, const KeySettings *keys, Button button, bool down);

// In or out by so many steps.
void photo_zoom(Photo *photo, int steps);

// By so many degrees to the right and up: round the tripod's subject, if it has one.
void photo_turn(Photo *photo, Orbit *orbit, float yaw, float pitch);

typedef struct PhotoStep {
    const World *world;
    Entity player;
    bool is_leashed;
    Camera last_view;
    float seconds;
} PhotoStep;

// Before a frame. The camera follows the tripod's subject until it is flown, which clears that.
void photo_update(Photo *photo, Orbit *orbit, const PhotoStep *step);

// The picture's field of view, from the usual one; and its time of day.
float photo_field_of_view(const Photo *photo, float usual);
int photo_clock(const Photo *photo, const World *world);
