// What the compass and the map mark: pings, friends, the keepers, the beacon, the places that are
// known, the player's pins, their bed, what they have lost, and their own creatures.
#pragma once

#include "sim/read_places.h"
#include "ui/draw/canvas.h"
#include "ui/hud/pings.h"
#include "ui/words/titles.h"

typedef struct Marker {
    Vec2 point;
    Hue colour;
    Title label; // may be empty
    Symbol symbol;
    int number;              // of a keeper, from 1; or else 0
    const PlaceState *place; // or null
    const PingMark *ping;    // likewise
} Marker;

// The most important first. Release them with ARRAY_FREE.
typedef ARRAY(Marker) Markers;

Markers markers_for_map(const World *world, Entity who, const Pings *pings);

// Of the places, only those nearby that still have something to give. With no quest, only what
// is the player's own.
Markers markers_for_compass(const World *world, Entity who, const Pings *pings, bool has_quest);

void marker_draw(Canvas *canvas, float x, float y, const Marker *marker);

// True for one that only a script adds, and that neither asks nor gives anything. It has no marker.
bool place_is_scenery(const PlaceSettings *settings);
