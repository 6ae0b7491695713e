// The moment and the viewpoint that a frame shows.
#pragma once

#include "render/conditions.h"
#include "render/mesh.h"
#include "sim/read_world.h"

typedef struct View {
    const World *world;
    Entity player; // whose view it is
    float lag;     // how far the frame is behind the world, as a share of a tick
    float time;    // seconds of the world's time, for things that only sway
    int width, height;
    Conditions conditions;
    float flash; // of lightning, from 0 to 1

    vec3s eye;
    float yaw, pitch;
    bool detached; // from the player
    mat4s camera;  // from the eye's space to the world's
    mat4s world_to_clip;
    vec4s planes[6];

    // Carried from frame to frame.
    float eye_lag; // how far the eye flows a sudden step up or down
    float last_eye_height;
    float bob; // 0 at rest to 1 at a walk
} View;

// A viewpoint other than the player's.
typedef struct Camera {
    vec3s eye;
    float yaw, pitch;
} Camera;

typedef struct ViewDesc {
    const World *world;
    Entity player;
    float lag;
    float seconds; // of the world's time since the last frame
    int width, height;
    const Camera *camera; // null to follow the player
} ViewDesc;

void view_update(View *view, const ViewDesc *desc);

static inline bool view_is_under_water(const View *view)
{
    return view->eye.y < view->world->terrain->water_level;
}

// Where a body is at the frame's moment, and which way it faces.
vec3s view_position(const View *view, Entity entity);
float view_yaw(const View *view, Entity entity);

// The seconds from a tick to the frame's moment.
float view_seconds_since(const View *view, Tick tick);

// Places a flat model so that it is seen square on, from behind.
mat4s view_facing(const View *view, vec3s position);

// The spread of a ribbon that is a little over a pixel wide, and so has no gaps.
float view_thin_line(const View *view);

bool view_sees(const View *view, vec3s centre, float radius);

// The same for a box on the world's axes, of twice that size.
bool view_sees_box(const View *view, vec3s centre, vec3s half);

// Where a point is in the window, in pixels. False if it is behind the eye.
bool view_project(const View *view, vec3s point, vec2s *pixel);
