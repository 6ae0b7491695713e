// Adding to the log of events.
#pragma once

#include "sim/data/world.h"

// Logs an event about an entity, filling in when, who and, unless it is a blow, where.
void world_publish(World *world, Entity entity, Event event);

// Logs a sound that an entity makes. An empty name, or `none`, is silence.
void world_sound(World *world, Entity entity, const char *name);

// Logs that one has given another so much health back.
void world_publish_heal(World *world, Entity healer, Entity patient, float amount);

// Logs and remembers something that a player has done, to or with a kind.
void world_deed(World *world, Entity who, Deed deed, KindId with);

// The same for every player, as the quest is the world's.
void world_share_deed(World *world, Deed deed, KindId with);
