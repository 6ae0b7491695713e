// How an entity looks at a frame's moment. The pose follows from the state, how long ago it was
// entered, and how far the body has walked; an Animator only smooths it.
#pragma once

#include "render/creatures/gait.h"

// Shears what is at a point so that its base lies on the ground, while it stays upright.
mat4s animate_on_slope(const Terrain *terrain, vec3s position, float radius);

// No two props of a kind are quite the same size.
float animate_prop_size(Entity prop, const Kind *kind);

// Leans it as the wind does.
mat4s animate_sway(const View *view, const Model *model, mat4s matrix);

// From the model's space to the world's, before it is scaled to its body: its place and heading,
// and any lean or wobble.
mat4s animate_placement(const View *view, Entity entity, const Model *model, vec3s position);

// What a state asks for, whether or not the model has it.
ClipId animate_state_clip(const Kind *kind, StateId state);

// Adds the clips of a creature or a player. `animator` may be null.
void animate_pose(const View *view, Entity mover, Animator *animator, Pose *pose);

// From 0 to 1: how far it has slumped, as it reels.
float animate_reeling(const View *view, Entity creature);

// How far into its wind-up a move that is lobbed is seen to leave the hand, in seconds.
float animate_release_time(const Kind *move);

// Shows as many of its model's cracks as its wounds call for.
void animate_cracks(const View *view, Entity entity, Pose *pose);

// From 1 as it is struck down to 0.
float animate_flash(const View *view, Entity entity);
