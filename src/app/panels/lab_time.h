// The lab's bar along the bottom of the window: what the pinned creature did when, and the controls
// of time.
#pragma once

#include "app/window/client.h"

#define LAB_TIME_HEIGHT 124.0f

void lab_time_draw(Client *client, Box box, Entity pinned);

// Goes towards the moment that the bar was dragged to, for as long as a frame can spare.
void lab_time_seek(Client *client);
