// Keeps a body's legs in step with the ground.
#pragma once

#include "render/creatures/animator.h"

// How far through its `walk` and `run` clips a body is, from 0 to 1, and the weight of each.
typedef struct Footwork {
    float walk_time, run_time;
    float walking, running;
} Footwork;

// Cheap enough to ask of thousands.
Footwork gait_footwork(const View *view, Entity mover, const Model *model);

// With an Animator it eases from one gait to another, goes backwards, and steps as it turns.
void gait_add(const View *view, Entity mover, Animator *animator, Pose *pose, float weight);
