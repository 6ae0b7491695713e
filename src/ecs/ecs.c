#include "ecs/ecs.h"

#include <string.h>

#include "core/error.h"

void ecs_declare(Ecs *ecs, size_t component_size)
{
    ASSERT(ecs->column_count < MAX_COLUMNS && ecs->ids.count == 0);
    ecs->columns[ecs->column_count++].size = component_size;
}

void ecs_free(Ecs *ecs)
{
    for (int i = 0; i < ecs->column_count; i++) {
        free(ecs->columns[i].items);
        free(ecs->columns[i].slots);
        free(ecs->columns[i].rows);
    }
    ARRAY_FREE(ecs->ids);
    ARRAY_FREE(ecs->free_slots);
    ARRAY_FREE(ecs->doomed);
    *ecs = (Ecs){0};
}

int ecs_room(const Ecs *ecs)
{
    return MAX_ENTITIES - (ecs->ids.count - ecs->free_slots.count);
}

static int32_t add_slot(Ecs *ecs)
{
    const int32_t slot = ecs->ids.count;
    const bool grows = slot == ecs->ids.capacity;
    ARRAY_PUSH(ecs->ids, 0);
    for (int i = 0; i < ecs->column_count; i++) {
        Column *column = &ecs->columns[i];
        if (grows)
            column->rows = memory_resize(column->rows, ecs->ids.capacity, sizeof *column->rows);
        column->rows[slot] = NO_ROW;
    }
    return slot;
}

void ecs_add_slots(Ecs *ecs, int count)
{
    while (ecs->ids.count < count)
        add_slot(ecs);
}

Entity ecs_create(Ecs *ecs)
{
    if (ecs_room(ecs) == 0)
        return NOBODY;
    const int32_t slot =
        ecs->free_slots.count ? ecs->free_slots.items[--ecs->free_slots.count] : add_slot(ecs);
    ecs->ids.items[slot] = ++ecs->last_id;
    return ecs_in_slot(ecs, slot);
}

void *ecs_add(Ecs *ecs, int column, Entity entity)
{
    ASSERT(ecs_exists(ecs, entity) && !ecs_has(ecs, column, entity));
    Column *store = &ecs->columns[column];
    if (store->count == store->capacity) {
        store->items = memory_grow(store->items, &store->capacity, store->count + 1, store->size);
        store->slots = memory_resize(store->slots, store->capacity, sizeof *store->slots);
    }
    store->slots[store->count] = entity.slot;
    store->rows[entity.slot] = store->count++;
    return memset(ecs_get(ecs, column, store->size, entity), 0, store->size);
}

void ecs_remove(Ecs *ecs, int column, Entity entity)
{
    if (!ecs_has(ecs, column, entity))
        return;
    Column *store = &ecs->columns[column];
    const int32_t row = store->rows[entity.slot];
    const Entity last = ecs_owner(ecs, column, --store->count);
    memmove(ecs_get(ecs, column, store->size, entity), ecs_get(ecs, column, store->size, last),
            store->size);
    store->slots[row] = last.slot;
    store->rows[last.slot] = row;
    store->rows[entity.slot] = NO_ROW;
}

void ecs_destroy_later(Ecs *ecs, Entity entity)
{
    ARRAY_PUSH(ecs->doomed, entity);
}

void ecs_flush(Ecs *ecs)
{
    ARRAY_EACH (const Entity, entity, ecs->doomed) {
        if (!ecs_exists(ecs, *entity))
            continue;
        for (int column = 0; column < ecs->column_count; column++)
            ecs_remove(ecs, column, *entity);
        ecs->ids.items[entity->slot] = 0;
        ARRAY_PUSH(ecs->free_slots, entity->slot);
    }
    ecs->doomed.count = 0;
}

Entity ecs_find(const Ecs *ecs, uint32_t id)
{
    for (int slot = 0; id != 0 && slot < ecs->ids.count; slot++)
        if (ecs->ids.items[slot] == id)
            return ecs_in_slot(ecs, slot);
    return NOBODY;
}
