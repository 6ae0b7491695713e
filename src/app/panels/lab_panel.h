// The creature lab: one pinned creature with its reasons and its species' numbers, over a bar that
// moves through time.
#pragma once

#include "app/window/client.h"

#define LAB_PANEL_WIDTH 420.0f

// Pins whatever is under the crosshair, or else what was pinned before, or the nearest creature.
void lab_panel_open(Client *client);

// Nobody while the panel is shut.
Entity lab_panel_pinned(const Client *client);

// True while the walking keys and the mouse are for the camera, and not the player.
bool lab_panel_has_camera(const Client *client);

void lab_panel_draw(Client *client);

// Between frames: goes to the moment that was asked for, flies the camera, and tells of news.
void lab_panel_update(Client *client, float seconds);
