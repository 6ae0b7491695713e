// The strip at the top of the screen, with the marks that are ahead, the time and the weather.
#pragma once

#include "render/view.h"
#include "ui/draw/canvas.h"
#include "ui/hud/pings.h"

// With a `share` below 1 the strip fades, to make way for something else. The clock stays.
void compass_draw(Canvas *canvas, const View *view, const Pings *pings, bool has_quest,
                  float share);

// Where a bearing is along it. False if it is off either end.
bool compass_place(const Canvas *canvas, const View *view, float bearing, float *x);

// The stretch of it that a marker takes up, about its middle.
typedef struct CompassSpot {
    float x, width;
} CompassSpot;

typedef ARRAY(CompassSpot) CompassSpots;

// Moves a spot as little as clears those that are taken, and adds it to them. False if it would
// have to go so far as to mislead.
bool compass_claim(CompassSpots *taken, CompassSpot *spot);
