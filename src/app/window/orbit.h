// A camera that goes round an entity, and keeps it in the middle of the picture; and the title's.
#pragma once

#include "render/view.h"

// All zero has no subject.
typedef struct Orbit {
    Entity subject;
    float distance, yaw, pitch;
    float spin; // degrees a second that it goes round by itself
} Orbit;

// Its subject must exist.
Camera orbit_camera(Orbit orbit, const World *world);

// The same, with a point in place of its subject.
Camera orbit_camera_on(Orbit orbit, const Terrain *terrain, vec3s point);

// The way to look past a player that is clearest of trees and rocks: over their shoulder if it can.
float orbit_title_yaw(const World *world, Entity player);

// The view behind the title, which drifts to either side of that as time passes.
Camera orbit_title_camera(const World *world, Entity player, float yaw, float seconds);
