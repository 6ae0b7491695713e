// Entities and their components. An entity is a handle; each component type lives in one dense
// column that systems loop over.
//
// A handle's generation is its id, counted up across the whole world. So a stale handle never
// matches a reused slot, and the number that players see is never given out twice.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "core/memory.h"

enum { MAX_ENTITIES = 200000, MAX_COLUMNS = 24, NO_ROW = -1 };

// All zero is nobody.
typedef struct Entity {
    int32_t slot;
    uint32_t id;
} Entity;

#define NOBODY ((Entity){0, 0})

typedef struct Column {
    size_t size; // of one component
    int count, capacity;
    unsigned char *items;
    int32_t *slots; // by row
    int32_t *rows;  // by slot, or NO_ROW
} Column;

typedef struct Ecs {
    ARRAY(uint32_t) ids; // by slot; 0 where it is free
    ARRAY(int32_t) free_slots;
    ARRAY(Entity) doomed;
    uint32_t last_id;
    int column_count;
    Column columns[MAX_COLUMNS];
} Ecs;

// Declares the next column of a zeroed Ecs, before any entity is created.
void ecs_declare(Ecs *ecs, size_t component_size);

void ecs_free(Ecs *ecs);

// How many more entities fit.
int ecs_room(const Ecs *ecs);

// A new entity with no components, or nobody when there is no room.
Entity ecs_create(Ecs *ecs);

// Gives an Ecs that has no entities yet so many slots, all with an id of 0, for a load to fill in.
void ecs_add_slots(Ecs *ecs, int count);

// Adds a zeroed component. Pointers into that column are no longer valid.
void *ecs_add(Ecs *ecs, int column, Entity entity);

// Removes a component if it is there. The column's last row takes its place.
void ecs_remove(Ecs *ecs, int column, Entity entity);

// Marks an entity for the next ecs_flush, so that loops over columns are undisturbed.
void ecs_destroy_later(Ecs *ecs, Entity entity);

// Destroys the marked entities.
void ecs_flush(Ecs *ecs);

// The entity with that id, or nobody. It searches, so it is for commands and not for systems.
Entity ecs_find(const Ecs *ecs, uint32_t id);

static inline bool ecs_exists(const Ecs *ecs, Entity entity)
{
    return entity.id != 0 && ecs->ids.items[entity.slot] == entity.id;
}

static inline Entity ecs_in_slot(const Ecs *ecs, int slot)
{
    return (Entity){slot, ecs->ids.items[slot]};
}

// The entity that a row of a column belongs to.
static inline Entity ecs_owner(const Ecs *ecs, int column, int row)
{
    return ecs_in_slot(ecs, ecs->columns[column].slots[row]);
}

// A component that the entity is known to have.
static inline void *ecs_get(const Ecs *ecs, int column, size_t size, Entity entity)
{
    const Column *store = &ecs->columns[column];
    return store->items + size * (size_t)store->rows[entity.slot];
}

// True if the entity still exists and has the component.
static inline bool ecs_has(const Ecs *ecs, int column, Entity entity)
{
    return ecs_exists(ecs, entity) && ecs->columns[column].rows[entity.slot] != NO_ROW;
}
