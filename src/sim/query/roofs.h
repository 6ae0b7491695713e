// How a roof shapes itself. It rises at one pitch from its eaves, measured square to the grid,
// which gives the ridges, hips and valleys of any outline. The narrow end of a wing that stands on
// walls is a gable.
#pragma once

#include "sim/query/survey.h"

#define ROOF_PITCH 0.8f
#define LEAN_TO_PITCH 0.3f // which keeps a porch below the windows over it
#define ROOF_THICKNESS 0.25f

// In cells: how far a roof rises before it goes flat, and how far away a piece can change how one
// of its edges ends.
enum { ROOF_RUN = 5, WIDEST_GABLE = 9, EDGE_REACH = WIDEST_GABLE + 2 };

// How a roof's cell ends on one side.
RoofEdge roof_edge(const Survey *survey, Space space, int side);

// True if a cell is part of a lean-to: a small roof, much of which is against a higher storey.
bool roof_leans(const Survey *survey, Space space);

static inline float roof_pitch(const Form *form)
{
    return form->leans ? LEAN_TO_PITCH : ROOF_PITCH;
}

// Sets a form's `edges`, `reach`, `leans` and `heights`.
void roof_shape(const Survey *survey, Space space, Form *form);

enum { ROOF_GRID = 5 };

// A point on the top of a roof's cell. The first and last of the columns and rows are at its
// overhangs, and fall on the next where there is none.
vec3s roof_point(const Form *form, Cell cell, int column, int row);
