#include "render/house/boxes.h"

Frame frame_towards(const Draft *draft, int direction)
{
    const Cell step = direction_step(direction);
    return (Frame){at_height(cell_centre(draft->piece->space.cell), draft->piece->position.y),
                   vec2_unit((Vec2){(float)step.x, (float)step.z}), 0};
}

vec3s frame_point(const Frame *frame, float x, float y, float z)
{
    const Vec2 ahead = vec2_along(flat(frame->origin), frame->along, x);
    return at_height(vec2_along(ahead, vec2_right(frame->along), z),
                     frame->origin.y + y + frame->slope * x);
}

void box_add(const Draft *draft, const Frame *frame, Cuboid box, unsigned faces, Finish finish)
{
    // A corner's number has a bit for each of x, y and z that is high.
    static const int corners_of[][4] = {{0, 4, 6, 2}, {5, 1, 3, 7}, {0, 1, 5, 4},
                                        {2, 6, 7, 3}, {1, 0, 2, 3}, {4, 5, 7, 6}};
    if (box.x.high <= box.x.low || box.y.high <= box.y.low)
        return;
    vec3s corners[8];
    for (int i = 0; i < COUNT_OF(corners); i++)
        corners[i] = frame_point(frame, i & 1 ? box.x.high : box.x.low,
                                 i & 2 ? box.y.high : box.y.low, i & 4 ? box.z.high : box.z.low);
    for (int face = 0; face < COUNT_OF(corners_of); face++) {
        if (!(faces >> face & 1U))
            continue;
        const int *own = corners_of[face];
        const Polygon polygon =
            polygon_quad(corners[own[0]], corners[own[1]], corners[own[2]], corners[own[3]]);
        finish_cover(draft, polygon, polygon_area(&polygon), finish);
    }
}

void beam_add(const Draft *draft, vec3s from, vec3s to, float width, float height, Finish finish)
{
    const Vec2 way = vec2_sub(flat(to), flat(from));
    const float length = vec2_length(way);
    if (length > 0)
        box_add(draft, &(Frame){from, vec2_unit(way), (to.y - from.y) / length},
                (Cuboid){{0, length}, centred(height), centred(width)}, BOX_LENGTH, finish);
}
