// Kinds and states are hashed by name, so the order of config sections makes no difference.
#include <string.h>

#include "sim/world.h"

static uint64_t hash_string(uint64_t hash, const char *string)
{
    return hash_bytes(hash, string, strlen(string));
}

static uint64_t hash_field(uint64_t hash, const Config *config, const Field *field,
                           const void *component)
{
    const void *value = field_in(field, component);
    if (field->type == FIELD_CHOICE)
        return hash_string(hash, field->choices[*(const int *)value]);
    if (field->type != FIELD_KIND)
        return hash_bytes(hash, value, field->size);
    const KindId *kinds = value;
    for (size_t i = 0; i < field->size / sizeof *kinds; i++)
        hash = hash_string(hash, kinds[i] == NO_SECTION ? "" : config_name(config, kinds[i]));
    return hash;
}

static uint64_t hash_column(uint64_t hash, const World *world, int index)
{
    const ComponentType *type = &component_types[index];
    const Column *column = &world->ecs.columns[index];
    for (int row = 0; row < column->count; row++) {
        const Entity owner = ecs_owner(&world->ecs, index, row);
        hash = hash_bytes(hash, &owner, sizeof owner);
        for (int i = 0; i < type->field_count; i++)
            hash = hash_field(hash, world->config, &type->fields[i],
                              column->items + (size_t)row * type->size);
    }
    return hash;
}

uint64_t world_hash(const World *world)
{
    const Ecs *ecs = &world->ecs;
    const int64_t scalars[] = {world->tick,        world->changed_at, world->path_cursor,
                               world->path_credit, world->wild,       ecs->last_id};
    uint64_t hash = hash_bytes(world->random.state, scalars, sizeof scalars);
    hash = hash_bytes(hash, ecs->free_slots.items, (size_t)ecs->free_slots.count * sizeof(int32_t));
    for (int i = 0; i < BODY_CLASSES; i++) {
        const Trail *trail = &world->trails[i];
        const int32_t state[] = {trail->demand,    trail->waiting,     trail->laid_at,
                                 trail->laid,      trail->flow.goal.x, trail->flow.goal.z,
                                 trail->flow.bands};
        hash = hash_bytes(hash, state, sizeof state);
    }
    hash = terrain_hash(world->terrain, hash);
    for (int i = 0; i < COLUMN_COUNT; i++)
        hash = hash_column(hash, world, i);
    return hash;
}
