// One model by itself, in a studio's light: on a ruled floor, with an arrow for the way that it
// should face and the outline of the body that it should fill.
#pragma once

#include "render/figures.h"
#include "render/sky/daylight.h"

typedef struct Turntable {
    Figure *figure;
    FileClip clip;    // with no name, it only stands
    float time;       // in that, from 0 to 1
    const Kind *kind; // that it is fitted to and tinted for, or null
    float yaw, pitch; // of the camera
    float zoom;       // 1 shows all of it
    vec2s room;       // the share of the window's width and height that is free, from its top left
} Turntable;

// What follows from a turntable.
typedef struct Studio {
    View view;
    Daylight light;
    vec3s feet, stretch;
    vec3s size;    // of the model as it is shown, in metres
    float radius;  // of the floor
    float square;  // the side of those that it is ruled in
    vec3s forward; // just past the arrow's tip
} Studio;

// It takes the window's size from the view of the world.
Studio turntable_studio(const Turntable *table, const View *world_view);

// These are drawn in turn. Only the model hides anything, and the last show through it.
void turntable_add_floor(const Studio *studio, Triangles *triangles);
void turntable_add_shadow(const Turntable *table, const Studio *studio, Figures *figures);
void turntable_add_model(const Turntable *table, const Studio *studio, Figures *figures);
void turntable_add_marks(const Turntable *table, const Studio *studio, Triangles *triangles);
void turntable_add_hidden_marks(const Turntable *table, const Studio *studio, Triangles *triangles);
