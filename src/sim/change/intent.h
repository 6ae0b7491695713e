// Forming an Intent: what a body is to do until its next decision.
#pragma once

#include "sim/data/actor.h"

// Intends to stand and turn to a yaw.
void actor_stand(Actor *actor, float yaw);

// Intends to stand, facing as it does.
void actor_halt(Actor *actor);

// Intends to stand and turn towards a point.
void actor_face(Actor *actor, Vec2 point);

// Intends to move in a direction, whatever is there, while turning to a yaw.
void actor_go_along(Actor *actor, Vec2 direction, float speed, float yaw);

// Intends to get to a destination, or as near as it can, by a route that is planned for it.
void actor_go_to(Actor *actor, Vec2 destination, float speed);

// True for one with a life that has been moving for a while, and is still on the same spot.
bool actor_struggles(const Actor *actor);

// True if it struggles on its way somewhere, or has stood stalled for `patience` seconds.
bool actor_is_held_up(const Actor *actor, float patience);

// True then too, and when there is no more of the way to go.
bool actor_has_stopped(const Actor *actor, float patience);

// Faces its living target, which it thereby senses.
void actor_confront(Actor *actor);

// Stops swinging at its target, so that another action can plan afresh. Smashing and throwing go
// on.
void actor_cease_attack(Actor *actor);

// Keeps on to its destination, at each thought. It squeezes past whoever is in its way, but on the
// last stretch soon settles for where it is. False once it has stopped.
bool actor_press_on(Actor *actor);
