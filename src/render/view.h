// The moment and the viewpoint that a frame shows.
#pragma once

#include "render/mesh.h"
#include "render/sky/weather_conditions.h"
#include "render/skyline.h"
#include "sim/read_world.h"

// The latest blows that concern the player. Each has the type EVENT_HIT once there has been one.
typedef struct Exchange {
    int64_t cursor;
    Event dealt, taken; // of those dealt in one tick, the most remarkable
    bool killed;        // by what was dealt
} Exchange;

enum { PLAYER_COLOURS = 8 };

typedef struct View {
    const World *world;
    Entity player; // whose view it is
    float lag;     // how far the frame is behind the world, as a share of a tick
    Tick lead;     // how far a guest's own player is ahead of the world
    float time;    // seconds of the world's time, for things that only sway
    float seconds; // of it since the last frame
    int width, height;
    Conditions conditions;
    float flash; // of lightning, from 0 to 1
    const uint32_t *player_colours;

    vec3s eye;
    float yaw, pitch;
    float field_of_view;
    float focal_length; // in pixels
    bool detached;      // from the player
    bool hides_player;
    mat4s camera; // from the eye's space to the world's
    mat4s world_to_clip;
    vec4s planes[6];
    Skyline skyline;

    // Carried from frame to frame.
    float eye_lag; // how far the eye trails behind a sudden step up or down
    float last_eye_height;
    float bob;   // 0 at rest to 1 at a walk
    float zoom;  // which eases towards the draw of a bow
    float quake; // degrees of roll, dying away, from a move that has struck nearby
    Exchange exchange;
} View;

// A viewpoint other than the player's.
typedef struct Camera {
    vec3s eye;
    float yaw, pitch;
    float field_of_view; // or 0 for the player's
    bool hides_player;   // who would be in its way
} Camera;

typedef struct ViewDesc {
    const World *world;
    Entity player;
    float lag;
    Tick lead;
    float seconds; // of the world's time since the last frame
    int width, height;
    const Camera *camera;           // null to follow the player
    const uint32_t *player_colours; // PLAYER_COLOURS of them, for their liveries; or null for none
} ViewDesc;

void view_update(View *view, const ViewDesc *desc);

static inline bool view_is_under_water(const View *view)
{
    return view->eye.y < view->world->terrain->water_level;
}

// Where a body is at the frame's moment, and which way it faces.
vec3s view_position(const View *view, Entity entity);
float view_yaw(const View *view, Entity entity);

// How far a body has walked by then, as Motion.stride counts it.
float view_stride(const View *view, const Motion *motion);

// The seconds from a tick to the frame's moment.
float view_seconds_since(const View *view, Tick tick);

// The same for the start of something that the player has to meet in time, such as a wind-up. For a
// guest it runs fast until it has caught up with them, so that a blow is seen to fall just when a
// guard must be up.
float view_seconds_into_threat(const View *view, Tick tick);

// The same for one of an Exchange's blows, if it has all of those BlowMarks; or else a long time.
float view_seconds_since_blow(const View *view, const Event *blow, unsigned marks);

// How far the player is into a dodge: it swells from 0 to 1, and dies away again.
float view_dodging(const View *view);

// Places a flat model so that it is seen square on, from behind.
mat4s view_facing(const View *view, vec3s position);

// The spread of a ribbon that is a little over a pixel wide, and so has no gaps.
float view_thin_line(const View *view);

// How many pixels a length spans, at a point in front of the eye.
static inline float view_pixels(const View *view, vec3s position, float length)
{
    const float depth =
        glms_vec3_dot(glms_vec3_sub(view->eye, position), glms_vec3(view->camera.col[2]));
    return length * view->focal_length / max_float(depth, FLT_EPSILON);
}

bool view_sees(const View *view, vec3s centre, float radius);

// The same for a box on the world's axes, of twice that size.
bool view_sees_box(const View *view, vec3s centre, vec3s half);

// Where a point is in the window, in pixels. False if it is behind the eye.
bool view_project(const View *view, vec3s point, vec2s *pixel);
