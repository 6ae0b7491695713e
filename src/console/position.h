// Positions as arguments. A coordinate is a number, or ~ or ~5 for an offset from the speaker.
#pragma once

#include "console/call.h"

// How many of the next arguments are written like coordinates.
int call_coordinates_ahead(const Call *call);

// Takes X Z.
bool call_point(Call *call, Vec2 *point);

// Takes X Z or X Y Z. Things stand on the ground, so Y is read and ignored.
bool call_position(Call *call, Vec2 *point);

// Takes the N of `level N`.
bool call_level(Call *call, int *level);

// Adds a line to the reply if nothing holds up some of the pieces that a command has made.
void call_warn_of_falls(Call *call, const Entities *made);
