#include "sim/data/world.h"

#include <string.h>

void variant_free(Variant *variant)
{
    if (variant->brain)
        brain_release(variant->brain);
    free(variant->kind);
}

void world_free(World *world)
{
    if (!world)
        return;
    events_free(&world->events);
    free(world->discovered);
    fixture_index_free(world->fixtures);
    ARRAY_FREE(world->gaps);
    ARRAY_FREE(world->sprouts);
    ARRAY_FREE(world->places);
    ARRAY_FREE(world->stations.all);
    ARRAY_FREE(world->flames);
    ARRAY_FREE(world->baits);
    ARRAY_FREE(world->new_drops);
    ARRAY_FREE(world->blows);
    ARRAY_FREE(world->blasts);
    ARRAY_EACH (Outbox, outbox, world->outboxes)
        outbox_free(outbox);
    ARRAY_FREE(world->outboxes);
    ARRAY_FREE(world->roused);
    ARRAY_FREE(world->doze_watch.players);
    crowd_index_free(&world->crowd);
    crowd_field_free(&world->army_route.field);
    factions_free(&world->factions);
    workers_free(world->workers);
    for (int thread = 0; thread < MAX_THREADS; thread++)
        search_free(world->searches[thread]);
    ARRAY_EACH (Variant, variant, world->variants)
        variant_free(variant);
    ARRAY_FREE(world->variants);
    ARRAY_FREE(world->summons);
    ARRAY_FREE(world->metamorphoses);
    for (int i = 0; i < world->seats * BODY_CLASSES; i++)
        flow_free(&world->flows[i].flow);
    free(world->flows);
    nav_free(world->nav);
    ecs_free(&world->ecs);
    terrain_free(world->terrain);
    config_free(world->config);
    free(world);
}

void world_replace(World *world, World *successor)
{
    const World old = *world;
    *world = *successor;
    *successor = old;
    world_free(successor);
}

// Lengthens an array of so many items a seat, with zeros.
static void *widen(void *items, int each, size_t size, int seats, int wanted)
{
    char *bytes = memory_resize(items, wanted * each, size);
    memset(bytes + (size_t)(seats * each) * size, 0, (size_t)((wanted - seats) * each) * size);
    return bytes;
}

void world_seat_players(World *world, int count)
{
    world->flows = widen(world->flows, BODY_CLASSES, sizeof(SharedFlow), world->seats, count);
    world->discovered =
        widen(world->discovered, world_tile_count(world), sizeof(bool), world->seats, count);
    world->seats = count;
}

int world_flows_laid(const World *world)
{
    int laid = 0;
    for (int i = 0; i < world->seats * BODY_CLASSES; i++)
        laid += world->flows[i].laid;
    return laid;
}
