// Finding the way: the compass, and the map of what has been discovered.
#pragma once

#include "render/view.h"
#include "ui/markers.h"

// At the top of the screen, with the time of day and the weather.
void compass_draw(Canvas *canvas, const View *view);

// Where a bearing is along it. False if it is off either end.
bool compass_place(const Canvas *canvas, const View *view, float bearing, float *x);

// In points, from the pointer to a mark that it is on.
#define MAP_POINTING_RANGE 14.0f

// Where the map lies on the canvas.
typedef struct MapSheet {
    Box box;
    float scale; // points to the metre
} MapSheet;

MapSheet map_sheet(const Canvas *canvas, const World *world);

// From the world to the canvas, and back.
static inline Vec2 map_position(MapSheet sheet, Vec2 point)
{
    return vec2_along((Vec2){sheet.box.x, sheet.box.y}, point, sheet.scale);
}

static inline Vec2 map_point(MapSheet sheet, vec2s position)
{
    return vec2_scale((Vec2){position.x - sheet.box.x, position.y - sheet.box.y}, 1 / sheet.scale);
}

void map_draw(Canvas *canvas, const View *view);

// What is known of the place under the pointer, if there is one, and what was read there.
void map_draw_card(Canvas *canvas, const View *view, vec2s pointer);
