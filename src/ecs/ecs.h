// Entities and their components. An entity is a handle; each component type lives in one dense
// column that systems loop over.
//
// Some of the columns make up the archetype. Its members have all of those, in the same row of
// each, so a system finds them with no lookup. In each such column their rows come first, and then
// those of the other entities that have the component. The first members may be set aside as
// dormant, for systems to pass over.
//
// A handle's generation is its id, counted up across the whole world. So a stale handle never
// matches a reused slot, and the number that players see is never given out twice.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "core/memory.h"

enum { MAX_ENTITIES = 200000, MAX_COLUMNS = 64, NO_ROW = -1 };

// All zero is nobody.
typedef struct Entity {
    int32_t slot;
    uint32_t id;
} Entity;

#define NOBODY ((Entity){0, 0})

typedef ARRAY(Entity) Entities;

// Which entity has which row: a sparse set.
typedef struct Roster {
    ARRAY(int32_t) slots; // by row
    ARRAY(int32_t) rows;  // by slot, or NO_ROW; it ends after the last that has ever had one
} Roster;

typedef struct Column {
    size_t size; // of one component
    bool in_archetype;
    unsigned char *members; // the components of the archetype's members
    unsigned char *items;   // and those of the entities in its own roster
    Roster roster;
} Column;

typedef struct Ecs {
    ARRAY(uint32_t) ids; // by slot; 0 where it is free
    ARRAY(int32_t) free_slots;
    Entities to_destroy; // at the next ecs_flush
    uint32_t last_id;
    Roster archetype;
    int32_t dormant;           // how many of its members are
    uint32_t dormant_revision; // counts the changes to who those are
    int column_count;
    Column columns[MAX_COLUMNS];
} Ecs;

// Declares the next column of a zeroed Ecs, before any entity is created.
void ecs_declare(Ecs *ecs, size_t component_size, bool in_archetype);

void ecs_free(Ecs *ecs);

// How many more entities fit.
int ecs_room(const Ecs *ecs);

// A new entity with no components, or nobody when there is no room.
Entity ecs_create(Ecs *ecs);

// Gives an Ecs that has no entities yet so many slots, all with an id of 0, for a load to fill in.
void ecs_add_slots(Ecs *ecs, int count);

// Adds a zeroed component. Pointers to others of that type are no longer valid, unless they are
// members'.
void *ecs_add(Ecs *ecs, int column, Entity entity);

// Removes a component if it is there, and not the archetype's. The column's last row takes its
// place.
void ecs_remove(Ecs *ecs, int column, Entity entity);

// Makes an entity the archetype's last member, with zeroed components for those that it lacks. This
// and the next three leave no pointer to a member's component valid.
void ecs_join(Ecs *ecs, Entity entity);

// Removes all of the archetype's components from a member.
void ecs_leave(Ecs *ecs, Entity entity);

void ecs_set_dormant(Ecs *ecs, Entity member, bool dormant);

// Moves members that are not dormant from some rows to the same rows in another order. It has to be
// called for each part from 0 to column_count, and threads may do that at once.
void ecs_move_rows(Ecs *ecs, int part, const int32_t *from, const int32_t *to, int count);

// Give an Ecs that has its slots so many members, or so many other rows in a column, for a copy to
// be written into. Then `ecs_index_rows` has to be called.
void ecs_add_members(Ecs *ecs, int count);
void ecs_add_rows(Ecs *ecs, int column, int count);
void ecs_index_rows(Ecs *ecs);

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

static inline int32_t roster_row(const Roster *roster, int32_t slot)
{
    return slot < roster->rows.count ? roster->rows.items[slot] : NO_ROW;
}

// The row of an entity that exists, or NO_ROW if it is no member.
static inline int32_t ecs_member_row(const Ecs *ecs, Entity entity)
{
    return ecs->archetype.rows.items[entity.slot];
}

static inline Entity ecs_member(const Ecs *ecs, int row)
{
    return ecs_in_slot(ecs, ecs->archetype.slots.items[row]);
}

static inline bool ecs_is_dormant(const Ecs *ecs, Entity entity)
{
    return (uint32_t)ecs_member_row(ecs, entity) < (uint32_t)ecs->dormant;
}

// How many of a column's rows are members'.
static inline int ecs_members_in(const Ecs *ecs, int column)
{
    return ecs->columns[column].in_archetype ? ecs->archetype.slots.count : 0;
}

static inline int ecs_row_count(const Ecs *ecs, int column)
{
    return ecs_members_in(ecs, column) + ecs->columns[column].roster.slots.count;
}

// The entity that a row of a column belongs to.
static inline Entity ecs_owner(const Ecs *ecs, int column, int row)
{
    const int members = ecs_members_in(ecs, column);
    return row < members ? ecs_member(ecs, row)
                         : ecs_in_slot(ecs, ecs->columns[column].roster.slots.items[row - members]);
}

// The component in a row.
static inline void *ecs_row(const Ecs *ecs, int column, size_t size, int row)
{
    const int members = ecs_members_in(ecs, column);
    return row < members ? ecs->columns[column].members + size * (size_t)row
                         : ecs->columns[column].items + size * (size_t)(row - members);
}

// A component that the entity is known to have. GCC would leave some calls in the largest loops.
__attribute__((always_inline)) static inline void *ecs_get(const Ecs *ecs, int column, size_t size,
                                                           Entity entity)
{
    const Column *store = &ecs->columns[column];
    const int32_t row = ecs_member_row(ecs, entity);
    return store->in_archetype && row != NO_ROW
               ? store->members + size * (size_t)row
               : store->items + size * (size_t)store->roster.rows.items[entity.slot];
}

// True if the entity still exists and has the component.
static inline bool ecs_has(const Ecs *ecs, int column, Entity entity)
{
    const Column *store = &ecs->columns[column];
    return ((store->in_archetype && ecs_member_row(ecs, entity) != NO_ROW) ||
            roster_row(&store->roster, entity.slot) != NO_ROW) &&
           ecs_exists(ecs, entity);
}
