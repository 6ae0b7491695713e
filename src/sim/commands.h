// The ways to change a world from outside. Each applies at once, between ticks, and one that fails
// changes nothing.
#pragma once

#include "sim/world.h"

typedef ARRAY(Entity) Entities;

typedef struct SpawnOrder {
    KindId kind;
    int count;
    Vec2 centre;
    float spread;   // scatters them evenly over the open ground within this
    bool connected; // only where they could walk to from the centre
    bool has_yaw;   // or else each faces at random
    float yaw;
    const char *label; // may be null; with several, it names the first
} SpawnOrder;

// Adds the new entities to `spawned`.
bool command_spawn(World *world, const SpawnOrder *order, Entities *spawned, Error *error);

// Kills those that are alive, as a blow would, and returns how many that was. If `clear`, they
// vanish at once instead, leaving neither bodies nor drops.
int command_kill(World *world, const Entities *victims, bool clear);

bool command_teleport(World *world, Vec2 point, Error *error);
void command_look(World *world, float yaw, float pitch);

// A press counts for at least one tick, however soon it is released.
void command_press(World *world, Action action);
void command_release(World *world, Action action);

// Sets the time of day, in milliseconds.
void command_time(World *world, int32_t clock);

void command_god(World *world, bool on);
void command_noclip(World *world, bool on);

// The entity with that label, or nobody.
Entity world_find_label(const World *world, const char *label);
