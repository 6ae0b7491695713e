// An animator is what a near mover carries from one frame to the next, so that it never snaps: the
// world starts, stops and retargets it in a single tick. Those further off do without.
#pragma once

#include "render/model/pose.h"
#include "render/view.h"

typedef struct Animator {
    uint32_t id;
    Tick seen_at;
    float lag;     // of the frame that last saw it
    float seconds; // since then
    bool is_fresh; // it has only now been seen, as if after a long time
    Tick made_at;  // if it was seen to arrive in the world; or NEVER

    float stride, yaw; // as they last were
    float walked;      // metres of the model's own, less any that it has gone backwards
    float moving, running;
    float veer; // degrees from where it faces to where its legs are going
    float head_yaw, head_pitch, attention;
    Vec2 shift;         // from its body to where it is drawn
    float turn;         // degrees from its yaw to how it is drawn
    float crowding;     // from 0 to 1
    float huddle;       // from 0 to 1: how far a heap of stones is drawn in
    bool leaves_a_heap; // which takes its place when it goes

    uint64_t cause; // of its pose; when that changes, any jump is faded out
    float fade;     // from 1 to 0
    float shown[MAX_BONES][CHANNEL_COUNT], jump[MAX_BONES][CHANNEL_COUNT];
} Animator;

enum { MOST_ANIMATORS = 64 };

// All zero is ready to use.
typedef struct Animators {
    Animator entries[MOST_ANIMATORS];
} Animators;

// Once for each time that it is posed. Null if it is too far off, or too many others are near.
Animator *animator_find(Animators *all, const View *view, Entity mover);

// Moves a value towards another, by all but 1/e of the way in that many seconds.
void animator_ease(const Animator *animator, float *value, float wanted, float seconds);

// If `cause` has changed, the pose sets out from the one that was last shown.
void animator_smooth(Animator *animator, uint64_t cause, Pose *pose);

// Puts back the pose that was last shown.
void animator_recall(const Animator *animator, Pose *pose);
