// A creature that its owner touches leans into the hand and wags its tail.
#pragma once

#include "render/model/pose.h"
#include "render/view.h"

// When its owner last gave it an order by hand, or NEVER if they have used something else since.
Tick petting_began(const World *world, Entity creature);

void petting_add(const View *view, Entity creature, Pose *pose, float weight);
