#include "sim/systems/systems.h"

#include <float.h>
#include <stdlib.h>

#include "sim/change/stations.h"
#include "sim/query/pieces.h"
#include "sim/query/player.h"
#include "sim/query/players.h"

enum { MAX_INFLUENCES = 256 };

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

    ARRAY_EACH (Influence, influence, *list)
        influence->remoteness =
            min_float(distance_to_players(world, influence->position), FLT_MAX) - influence->reach;
    qsort(list->items, (size_t)list->count, sizeof(Influence), compare_remoteness);
    list->count = MAX_INFLUENCES;
}

static void add_station(World *world, Entity building)
{
    const Kind *kind = kind_of(world, building);
    if (kind->item.flame > 0 && is_burning(world, building))
        ARRAY_PUSH(world->flames, (Influence){.position = position_of(world, building),
                                              .reach = kind->item.flame});
    if (kind->building.purpose == PURPOSE_TRAP && GET(world, Piece, building)->count > 0)
        ARRAY_PUSH(world->baits, (Influence){.position = position_of(world, building),
                                             .reach = kind->building.lure_range,
                                             .catch_hp = kind->building.catch_hp});
}

void influence_system(World *world)
{
    world->flames.count = world->baits.count = 0;
    PLAYERS_EACH (who, world) {
        const Kind *held = kind_in_hand(world, who);
        if (held && held->item.flame > 0 && role_in(held->role, FOR_ITEMS) && is_alive(world, who))
            ARRAY_PUSH(world->flames,
                       (Influence){.position = position_of(world, who), .reach = held->item.flame});
    }
    const Entities *stations = stations_list(world);
    ARRAY_EACH (const Entity, station, *stations)
        if (HAS(world, Piece, *station))
            add_station(world, *station);
    keep_the_nearest(world, &world->flames);
    keep_the_nearest(world, &world->baits);
}
