// A camera that keeps an entity in the middle of the picture.
#pragma once

#include "render/view.h"

// All zero has no subject.
typedef struct Tripod {
    Entity subject;
    float distance, yaw, pitch;
} Tripod;

// Its subject must exist.
Camera tripod_camera(Tripod tripod, const World *world);

// The view behind the title, which drifts to and fro over a player's shoulder as time passes.
Camera tripod_title_camera(const World *world, Entity player, float seconds);

// The view behind the ending, which draws back from the beacon and circles it. That must exist.
Camera tripod_ending_camera(const World *world, float seconds);
