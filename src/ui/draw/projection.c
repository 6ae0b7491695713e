#include "ui/draw/projection.h"

#define INSET 20.0f // nearer to the edge than this is out of view

// From the window's edges to a mark that is out of view, which clears the HUD.
#define SIDE_MARGIN 110.0f
#define TOP_MARGIN 150.0f

bool project_point(const Canvas *canvas, const View *view, vec3s place, Vec2 *point)
{
    vec2s pixel;
    if (!view_project(view, place, &pixel))
        return false;
    *point = (Vec2){pixel.x / canvas->scale, pixel.y / canvas->scale};
    return true;
}

bool project_within_edges(const Canvas *canvas, const View *view, vec3s place, Vec2 *offset)
{
    const Vec2 half = canvas_middle(canvas);
    Vec2 point;
    if (project_point(canvas, view, place, &point)) {
        *offset = vec2_sub(point, half);
        if (fabsf(offset->x) < half.x - INSET && fabsf(offset->z) < half.z - INSET)
            return true;
    } else {
        const float bearing = yaw_of(vec2_sub(flat(place), flat(view->eye)));
        *offset = (Vec2){angle_between(view->yaw, bearing) < 0 ? -half.x : half.x, 0};
    }
    *offset = vec2_scale(*offset, 1 / max_float(fabsf(offset->x) / (half.x - SIDE_MARGIN),
                                                fabsf(offset->z) / (half.z - TOP_MARGIN)));
    return false;
}
