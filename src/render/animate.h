// How an entity looks at a frame's moment. It keeps nothing between frames: the pose follows from
// the state, how long ago it was entered, and how far the body has walked.
#pragma once

#include "render/model/pose.h"
#include "render/view.h"

// How a model is scaled to fit a kind's body.
vec3s animate_stretch(const Kind *kind, const Model *model);

// Shears what is at a point so that its base lies on the ground, while it stays upright.
mat4s animate_on_slope(const Terrain *terrain, vec3s position, float radius);

// Leans it as the wind does.
mat4s animate_sway(const View *view, const Model *model, mat4s matrix);

// From the model's space to the world's, before it is scaled to its body: its place and heading,
// and any lean, wobble or dwindling.
mat4s animate_placement(const View *view, Entity entity, const Model *model, vec3s position);

// How far through its `walk` and `run` clips a body is, from 0 to 1, and the weight of each.
typedef struct Footwork {
    float walk_time, run_time;
    float walking, running;
} Footwork;

// Cheap enough to ask of thousands.
Footwork animate_gait(const View *view, Entity creature, const Model *model);

// Adds the clips of a creature.
void animate_pose(const View *view, Entity creature, Pose *pose);

// From 0 to 1: how far it has slumped, as it reels.
float animate_reeling(const View *view, Entity creature);

// How far into its wind-up a move that is lobbed is seen to leave the hand, in seconds.
float animate_release_time(const Kind *move);

// Shows as many of its model's cracks as its wounds call for.
void animate_cracks(const View *view, Entity entity, Pose *pose);

// From 1 as it is struck down to 0.
float animate_flash(const View *view, Entity entity);
