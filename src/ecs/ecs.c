#include "ecs/ecs.h"

#include <string.h>

#include "core/error.h"

// Loops over the columns of the archetype.
#define MEMBER_COLUMNS_EACH(store, ecs)                                                            \
    for (Column *store = (ecs)->columns; (store) < (ecs)->columns + (ecs)->column_count;           \
         (store)++)                                                                                \
        if ((store)->in_archetype)

void ecs_declare(Ecs *ecs, size_t component_size, bool in_archetype)
{
    ASSERT(ecs->column_count < MAX_COLUMNS && ecs->ids.count == 0);
    ecs->columns[ecs->column_count++] =
        (Column){.size = component_size, .in_archetype = in_archetype};
}

static void roster_free(Roster *roster)
{
    ARRAY_FREE(roster->slots);
    ARRAY_FREE(roster->rows);
}

static void roster_put(Roster *roster, int32_t row, int32_t slot)
{
    while (roster->rows.count <= slot)
        ARRAY_PUSH(roster->rows, NO_ROW);
    roster->slots.items[row] = slot;
    roster->rows.items[slot] = row;
}

void ecs_free(Ecs *ecs)
{
    for (int i = 0; i < ecs->column_count; i++) {
        free(ecs->columns[i].members);
        free(ecs->columns[i].items);
        roster_free(&ecs->columns[i].roster);
    }
    roster_free(&ecs->archetype);
    ARRAY_FREE(ecs->ids);
    ARRAY_FREE(ecs->free_slots);
    ARRAY_FREE(ecs->to_destroy);
    *ecs = (Ecs){0};
}

int ecs_room(const Ecs *ecs)
{
    return MAX_ENTITIES - (ecs->ids.count - ecs->free_slots.count);
}

static int32_t add_slot(Ecs *ecs)
{
    ARRAY_PUSH(ecs->ids, 0);
    ARRAY_PUSH(ecs->archetype.rows, NO_ROW);
    return ecs->ids.count - 1;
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

void ecs_add_members(Ecs *ecs, int count)
{
    Roster *roster = &ecs->archetype;
    roster->slots.count += count;
    if (roster->slots.count <= roster->slots.capacity)
        return;
    ARRAY_RESERVE(roster->slots, roster->slots.count);
    MEMBER_COLUMNS_EACH (store, ecs)
        store->members = memory_resize(store->members, roster->slots.capacity, store->size);
}

void ecs_add_rows(Ecs *ecs, int column, int count)
{
    Column *store = &ecs->columns[column];
    Roster *roster = &store->roster;
    roster->slots.count += count;
    if (roster->slots.count <= roster->slots.capacity)
        return;
    ARRAY_RESERVE(roster->slots, roster->slots.count);
    store->items = memory_resize(store->items, roster->slots.capacity, store->size);
}

static void roster_index(Roster *roster)
{
    for (int row = 0; row < roster->slots.count; row++)
        roster_put(roster, row, roster->slots.items[row]);
}

void ecs_index_rows(Ecs *ecs)
{
    for (int i = 0; i < ecs->column_count; i++)
        roster_index(&ecs->columns[i].roster);
    roster_index(&ecs->archetype);
}

void *ecs_add(Ecs *ecs, int column, Entity entity)
{
    ASSERT(ecs_exists(ecs, entity) && !ecs_has(ecs, column, entity));
    Column *store = &ecs->columns[column];
    ecs_add_rows(ecs, column, 1);
    roster_put(&store->roster, store->roster.slots.count - 1, entity.slot);
    return memset(ecs_get(ecs, column, store->size, entity), 0, store->size);
}

static void remove_row(Column *store, int32_t slot)
{
    Roster *roster = &store->roster;
    const int32_t row = roster_row(roster, slot);
    if (row == NO_ROW)
        return;
    const int32_t last = --roster->slots.count;
    memmove(store->items + store->size * (size_t)row, store->items + store->size * (size_t)last,
            store->size);
    roster_put(roster, row, roster->slots.items[last]);
    roster->rows.items[slot] = NO_ROW;
}

void ecs_remove(Ecs *ecs, int column, Entity entity)
{
    if (ecs_exists(ecs, entity))
        remove_row(&ecs->columns[column], entity.slot);
}

static unsigned char *member_item(const Column *store, int32_t row)
{
    return store->members + store->size * (size_t)row;
}

void ecs_join(Ecs *ecs, Entity entity)
{
    ASSERT(ecs_exists(ecs, entity) && ecs_member_row(ecs, entity) == NO_ROW);
    const int32_t row = ecs->archetype.slots.count;
    ecs_add_members(ecs, 1);
    roster_put(&ecs->archetype, row, entity.slot);
    MEMBER_COLUMNS_EACH (store, ecs) {
        const int32_t former = roster_row(&store->roster, entity.slot);
        if (former == NO_ROW)
            memset(member_item(store, row), 0, store->size);
        else
            memcpy(member_item(store, row), store->items + store->size * (size_t)former,
                   store->size);
        remove_row(store, entity.slot);
    }
}

static void swap_members(Ecs *ecs, int32_t a, int32_t b)
{
    if (a == b)
        return;
    MEMBER_COLUMNS_EACH (store, ecs)
        for (size_t done = 0; done < store->size;) {
            unsigned char held[128];
            const size_t size = store->size - done < sizeof held ? store->size - done : sizeof held;
            memcpy(held, member_item(store, a) + done, size);
            memcpy(member_item(store, a) + done, member_item(store, b) + done, size);
            memcpy(member_item(store, b) + done, held, size);
            done += size;
        }
    const int32_t slot = ecs->archetype.slots.items[a];
    roster_put(&ecs->archetype, a, ecs->archetype.slots.items[b]);
    roster_put(&ecs->archetype, b, slot);
}

void ecs_set_dormant(Ecs *ecs, Entity member, bool dormant)
{
    if (ecs_is_dormant(ecs, member) == dormant)
        return;
    // It changes places with the first that is awake, or with the last that is dormant.
    swap_members(ecs, ecs_member_row(ecs, member), dormant ? ecs->dormant : ecs->dormant - 1);
    ecs->dormant += dormant ? 1 : -1;
    ecs->dormant_revision++;
}

void ecs_leave(Ecs *ecs, Entity entity)
{
    if (ecs_member_row(ecs, entity) == NO_ROW)
        return;
    ecs_set_dormant(ecs, entity, false);
    swap_members(ecs, ecs_member_row(ecs, entity), ecs->archetype.slots.count - 1);
    ecs->archetype.slots.count--;
    ecs->archetype.rows.items[entity.slot] = NO_ROW;
}

static void move_items(void *items, size_t size, const int32_t *from, const int32_t *to, int count)
{
    unsigned char *held = memory_resize(NULL, count, size);
    for (int i = 0; i < count; i++)
        memcpy(held + size * (size_t)i, (unsigned char *)items + size * (size_t)from[i], size);
    for (int i = 0; i < count; i++)
        memcpy((unsigned char *)items + size * (size_t)to[i], held + size * (size_t)i, size);
    free(held);
}

void ecs_move_rows(Ecs *ecs, int part, const int32_t *from, const int32_t *to, int count)
{
    Roster *roster = &ecs->archetype;
    if (part == ecs->column_count) {
        move_items(roster->slots.items, sizeof(int32_t), from, to, count);
        for (int i = 0; i < count; i++)
            roster->rows.items[roster->slots.items[to[i]]] = to[i];
    } else if (ecs->columns[part].in_archetype) {
        move_items(ecs->columns[part].members, ecs->columns[part].size, from, to, count);
    }
}

void ecs_destroy_later(Ecs *ecs, Entity entity)
{
    ARRAY_PUSH(ecs->to_destroy, entity);
}

void ecs_flush(Ecs *ecs)
{
    ARRAY_EACH (const Entity, entity, ecs->to_destroy) {
        if (!ecs_exists(ecs, *entity))
            continue;
        ecs_leave(ecs, *entity);
        for (int column = 0; column < ecs->column_count; column++)
            ecs_remove(ecs, column, *entity);
        ecs->ids.items[entity->slot] = 0;
        ARRAY_PUSH(ecs->free_slots, entity->slot);
    }
    ecs->to_destroy.count = 0;
}

Entity ecs_find(const Ecs *ecs, uint32_t id)
{
    for (int slot = 0; id != 0 && slot < ecs->ids.count; slot++)
        if (ecs->ids.items[slot] == id)
            return ecs_in_slot(ecs, slot);
    return NOBODY;
}
