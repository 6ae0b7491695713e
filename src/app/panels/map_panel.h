// The map as a screen: pointing at places, and putting in, naming and taking out pins.
#pragma once

#include <SDL.h>

#include "platform/input_event.h"
#include "sim/read_player.h"
#include "ui/screens/map_screen.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/line_edit.h"

// All zero is only looking.
typedef struct MapPanel {
    bool is_typing; // the name of the pin at that point
    Vec2 pin;
    LineEdit name;
} MapPanel;

void map_panel_free(MapPanel *panel);

// True if that calls for an order, which it then fills in.
bool map_panel_handle(MapPanel *panel, const UiContext *ui, const InputEvent *event, Order *order);

// True if the event points a place out to the other players, which it then fills in.
bool map_panel_pings(const MapPanel *panel, const UiContext *ui, const InputEvent *event,
                     vec3s *place);

typedef struct MapDesc {
    const View *view;
    const Pings *pings;
    bool is_shared; // the world, so that there is someone to ping for
    vec2s pointer;
} MapDesc;

void map_panel_draw(const MapPanel *panel, const UiContext *ui, MapDesc desc);
