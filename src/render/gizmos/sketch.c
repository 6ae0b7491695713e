#include "render/gizmos/sketch.h"

#define HOVER 0.07f // above the ground
#define LINE_SPREAD 0.0022f

enum { MOST_PIECES = 48 };

// At the foot of a wall rather than on its top, and on water rather than under it.
vec3s sketch_drape(const Sketch *sketch, Vec2 point)
{
    const Terrain *terrain = sketch->world->terrain;
    return at_height(point, max_float(min_float(terrain_height(terrain, point),
                                                terrain_base_height(terrain, point)),
                                      terrain->water_level) +
                                HOVER);
}

void sketch_line(const Sketch *sketch, vec3s from, vec3s to, Colour colour)
{
    triangles_add_ribbon(&sketch->gizmos->lines, from, to, sketch->eye, LINE_SPREAD, colour);
}

int sketch_pieces(float length)
{
    return clamp_int((int)length + 1, 1, MOST_PIECES);
}

void sketch_ground_line(const Sketch *sketch, Vec2 from, Vec2 to, Colour colour)
{
    const int pieces = sketch_pieces(vec2_distance(from, to));
    const Vec2 piece = vec2_scale(vec2_sub(to, from), 1 / (float)pieces);
    for (int i = 0; i < pieces; i++)
        sketch_line(sketch, sketch_drape(sketch, vec2_along(from, piece, (float)i)),
                    sketch_drape(sketch, vec2_along(from, piece, (float)(i + 1))), colour);
}

GizmoLabel *sketch_label(const Sketch *sketch, vec3s position, uint32_t colour)
{
    ARRAY_PUSH(sketch->gizmos->labels, (GizmoLabel){.position = position, .colour = colour});
    return &sketch->gizmos->labels.items[sketch->gizmos->labels.count - 1];
}
