// Small things that many changes and systems have in common.
#pragma once

#include "sim/data/world.h"

// An entity's component, which is added first if it has none.
#define GET_OR_ADD(world, Type, entity)                                                            \
    (HAS(world, Type, entity) ? GET(world, Type, entity) : ADD(world, Type, entity))

// The tick so many seconds from now, or the last that there is.
static inline Tick tick_after(const World *world, float seconds)
{
    return min_int(world->tick + ticks_in(seconds), LAST_TICK);
}

// True in one tick of each interval, which is not the same one for all entities.
static inline bool is_turn_of(const World *world, Entity entity, Tick interval)
{
    return ((uint32_t)world->tick + entity.id) % (uint32_t)interval == 0;
}

static inline const char *kind_name_of(const World *world, Entity entity)
{
    return config_name(world->config, GET(world, Body, entity)->kind);
}

// Into the order in which they were made.
void sort_entities_by_id(Entities *entities);
