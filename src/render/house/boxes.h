// Boxes, from which walls, beams and posts are made. Each is measured in a frame: x is along it, y
// is up and z is to its right.
#pragma once

#include "render/house/finish.h"

typedef struct Frame {
    vec3s origin;
    Vec2 along;  // of unit length
    float slope; // what is measured in it is sheared, and rises by so much for each metre along
} Frame;

// A box's faces.
enum {
    BOX_START = 1 << 0,
    BOX_END = 1 << 1,
    BOX_BOTTOM = 1 << 2,
    BOX_TOP = 1 << 3,
    BOX_LEFT = 1 << 4,
    BOX_RIGHT = 1 << 5,
    BOX_ENDS = BOX_START | BOX_END,
    BOX_SIDES = BOX_LEFT | BOX_RIGHT,
    BOX_UPRIGHTS = BOX_ENDS | BOX_SIDES,
    BOX_LENGTH = BOX_SIDES | BOX_TOP | BOX_BOTTOM,
    BOX_ALL = BOX_LENGTH | BOX_ENDS,
};

typedef struct Cuboid {
    Interval x, y, z;
} Cuboid;

// So wide, about 0.
static inline Interval centred(float width)
{
    return (Interval){-width / 2, width / 2};
}

// So wide, about some point.
static inline Interval around(float middle, float width)
{
    return (Interval){middle - width / 2, middle + width / 2};
}

// From the middle of the piece's cell, at its own height, in one of the eight directions.
Frame frame_towards(const Draft *draft, int direction);

// From the middle of a cell to its edge, or its corner.
static inline float arm_length(int direction)
{
    return direction % 2 ? ROOT_TWO / 2 : 0.5f;
}

vec3s frame_point(const Frame *frame, float x, float y, float z);

static inline vec3s frame_right(const Frame *frame)
{
    return at_height(vec2_right(frame->along), 0);
}

void box_add(const Draft *draft, const Frame *frame, Cuboid box, unsigned faces, Finish finish);

// A box between the middles of its ends, which are upright.
void beam_add(const Draft *draft, vec3s from, vec3s to, float width, float height, Finish finish);
