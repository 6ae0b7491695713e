// The map of what has been discovered, on parchment.
#pragma once

#include "render/view.h"
#include "ui/hud/markers.h"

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

// With a line of advice along its foot, and another at its top right.
void map_draw(Canvas *canvas, const View *view, const Pings *pings, const char *advice,
              const char *aside);

// What is known of the place under the pointer, if there is one, and what was read there.
void map_draw_card(Canvas *canvas, const View *view, vec2s pointer);
