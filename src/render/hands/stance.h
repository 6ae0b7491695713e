// Where the viewer's two hands are before their eyes: at rest, in a swing, on guard, at a bow, in a
// gesture or swimming. Needs no OpenGL.
#pragma once

#include "render/hands/held.h"

// The middle of the fist in the eye's space, and how it is turned, in degrees. Unturned, a handle
// in it is upright.
typedef struct Hand {
    float x, y, z;
    float pitch, yaw, roll;
    float open; // 1 is flat, 0 closed round a handle, and -1 clenched
} Hand;

// Both are given as if they were the right hand; the left is then mirrored.
typedef struct Hands {
    Hand main, off;
    float support; // from 0 to 1: how far the off hand has come to the handle or the string
    float left;    // the share of what is held that has not been eaten
} Hands;

// What the hands carry over from frame to frame. All zero is ready to use.
typedef struct HandMotion {
    bool has_begun;
    KindId shown;  // as held_by gives it; it is lowered before the next is raised
    float lowered; // from 0 to 1, as are the next two
    float swimming, running;
    float yaw, pitch; // which trail after the view's
    float rise;       // and this after the body's upward speed
} HandMotion;

void hand_motion_update(HandMotion *hand_motion, const View *view);

Hands stance_of(const HandMotion *hand_motion, const View *view, Held held);
