#include "sim/influence.h"

#include <stdlib.h>

#include "sim/survival/inventory.h"

bool is_burning(const World *world, Entity building)
{
    const Kind *kind = kind_of(world, building);
    if (kind->purpose == PURPOSE_BEACON)
        return world->progress.stage != STAGE_SEEKING && world->progress.beacon.id == building.id;
    return kind->flame > 0 &&
           (GET(world, Piece, building)->fuel > 0 || kind->purpose == PURPOSE_NONE);
}

static int compare_remoteness(const void *first, const void *second)
{
    const Influence *a = first;
    const Influence *b = second;
    // Ties are broken, since qsort may leave equals in any order.
    const float differences[] = {a->remoteness - b->remoteness, a->position.x - b->position.x,
                                 a->position.z - b->position.z, a->position.y - b->position.y};
    for (int i = 0; i < COUNT_OF(differences); i++)
        if (differences[i] != 0)
            return differences[i] < 0 ? -1 : 1;
    return 0;
}

// Every creature looks through the whole list, so its length must not be up to a stranger's file.
static void keep_the_nearest(const World *world, Influences *list)
{
    if (list->count <= MAX_INFLUENCES)
        return;
    const vec3s player = position_of(world, world->player);
    ARRAY_EACH (Influence, influence, *list)
        influence->remoteness = glms_vec3_distance(player, influence->position) - influence->reach;
    qsort(list->items, (size_t)list->count, sizeof(Influence), compare_remoteness);
    list->count = MAX_INFLUENCES;
}

void influence_gather(World *world)
{
    const Kind *held = kind_in_hand(world);
    world->flames.count = world->baits.count = 0;
    if (held && held->flame > 0 && role_in(held->role, FOR_ITEMS) && is_alive(world, world->player))
        ARRAY_PUSH(world->flames,
                   (Influence){position_of(world, world->player), held->flame, 0, 0});
    for (int row = 0; row < ROW_COUNT(world, Piece); row++) {
        const Entity building = OWNER(world, Piece, row);
        const Kind *kind = kind_of(world, building);
        if (kind->flame > 0 && is_burning(world, building))
            ARRAY_PUSH(world->flames, (Influence){position_of(world, building), kind->flame, 0, 0});
        if (kind->purpose == PURPOSE_TRAP && ROWS(world, Piece)[row].count > 0)
            ARRAY_PUSH(world->baits, (Influence){position_of(world, building), kind->lure_range,
                                                 kind->catch_hp, 0});
    }
    keep_the_nearest(world, &world->flames);
    keep_the_nearest(world, &world->baits);
}

const Influence *nearest_flame(const World *world, vec3s point, float *reaches)
{
    const Influence *nearest = NULL;
    *reaches = 1e6f;
    ARRAY_EACH (const Influence, flame, world->flames) {
        const float away = glms_vec3_distance(point, flame->position) / flame->reach;
        nearest = away < *reaches ? flame : nearest;
        *reaches = min_float(away, *reaches);
    }
    return nearest;
}

const Influence *tempting_bait(const World *world, const Kind *kind, vec3s point)
{
    ARRAY_EACH (const Influence, bait, world->baits)
        if (kind->role == ROLE_GRAZER && kind->hp <= bait->catch_hp &&
            glms_vec3_distance(point, bait->position) <= bait->reach)
            return bait;
    return NULL;
}
