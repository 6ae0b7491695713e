#include "sim/query/craft.h"

#include "sim/data/inventory.h"
#include "sim/query/anatomy.h"
#include "sim/query/companions.h"
#include "sim/query/pieces.h"
#include "sim/query/placement.h"

// Furniture, trees and fences can be reached round.
static bool wall_is_between(const World *world, vec3s from, vec3s to)
{
    const Terrain *terrain = world->terrain;
    CellWalk walk = cell_walk(flat(from), flat(to));
    do {
        if (terrain_flags(terrain, walk.cell) & CELL_WALL &&
            mix(from.y, to.y, walk.entered) < terrain_height(terrain, cell_centre(walk.cell)))
            return true;
        if (terrain_flags(terrain, walk.cell) & CELL_BUILT)
            BLOCKS_EACH (block, terrain, walk.cell)
                if ((block->type == BLOCK_UPPER_FLOOR ||
                     is_walling(kind_of(world, ecs_in_slot(&world->ecs, block->slot)))) &&
                    block_meets_ray(block, from, to, &(vec3s){0}) <= 1)
                    return true;
    } while (cell_walk_next(&walk));
    return false;
}

static float reach_of(const World *world, Entity who)
{
    return kind_of(world, who)->survival.use_range + 1;
}

static Service service_of(const World *world, Entity who, Entity station)
{
    const Purpose purpose = kind_of(world, station)->building.purpose;
    if (!is_alive(world, station) || distance_between(world, who, station) > reach_of(world, who))
        return SERVICE_NONE_NEAR;
    if (wall_is_between(world, eye_of(world, who), middle_of(world, station)))
        return SERVICE_WALLED_OFF;
    const bool needs_fuel = purpose == PURPOSE_FIRE || purpose == PURPOSE_FURNACE;
    return needs_fuel && GET(world, Piece, station)->fuel <= 0 ? SERVICE_NO_FUEL : SERVICE_READY;
}

Service craft_service(const World *world, Entity who, KindId item)
{
    const KindId station = config_find_kind(
        world->config, config_kind(world->config, item)->item.station, FOR_BUILDINGS);
    if (station == NO_SECTION)
        return SERVICE_READY;
    Entities near = {0};
    pieces_list_near(world, station, flat(position_of(world, who)), reach_of(world, who), &near);
    Service best = SERVICE_NONE_NEAR;
    ARRAY_EACH (const Entity, piece, near)
        best = (Service)max_int((int)best, (int)service_of(world, who, *piece));
    ARRAY_FREE(near);
    return best;
}

const char *service_shortfall(Service service)
{
    static const char *const words[] = {
        [SERVICE_NONE_NEAR] = "close by",
        [SERVICE_WALLED_OFF] = "that is not behind a wall",
        [SERVICE_NO_FUEL] = "that has fuel",
        [SERVICE_READY] = "",
    };
    return words[service];
}

static bool check_needs(const World *world, Entity who, KindId item, int times, Error *error)
{
    const Kind *kind = config_kind(world->config, item);
    Text missing = {0};
    for (const struct ListEntry *entry = kind->item.recipe.entries;
         entry < kind->item.recipe.entries + kind->item.recipe.count; entry++) {
        const int lacking =
            inventory_lacks(world->config, GET(world, Inventory, who), entry, times);
        if (lacking > 0) {
            text_separate(&missing, ", ");
            text_format(&missing, "%d more %s", lacking, entry->name);
        }
    }
    const Service service = craft_service(world, who, item);
    if (service != SERVICE_READY) {
        text_separate(&missing, ", ");
        text_format(&missing, "a %s %s", kind->item.station, service_shortfall(service));
    }
    const bool met = missing.length == 0 ||
                     FAIL(error, "%s needs %s", config_name(world->config, item), missing.bytes);
    text_free(&missing);
    return met;
}

static bool check_most_made(const World *world, Entity who, KindId species, int times, Error *error)
{
    const int most = config_kind(world->config, species)->duties.most_made;
    int owned = 0;
    for (int row = 0; row < ROW_COUNT(world, Companion); row++) {
        const Entity creature = OWNER(world, Companion, row);
        owned +=
            is_companion_of(world, creature, who) && GET(world, Body, creature)->kind == species;
    }
    return owned + times <= most || FAIL(error, "one player can have no more than %d of the %s",
                                         most, config_name(world->config, species));
}

// To one side of where they look, so that the station does not hide it.
bool craft_find_spot(const World *world, Entity who, const Kind *species, vec3s *spot)
{
    const Body *maker = GET(world, Body, who);
    const Vec2 wanted = collide_slide(
        world->terrain, creature_footprint(kind_of(world, who)->radius, species->gait.swims),
        flat(maker->position), vec2_scale(yaw_direction(maker->yaw + 35), 2 + species->radius));
    return placement_find(world, species, ARRIVAL_PUT, wanted, spot);
}

bool craft_rehearse(const World *world, Entity who, KindId item, int times, Inventory *after,
                    Error *error)
{
    const Config *config = world->config;
    const Kind *kind = config_kind(config, item);
    *after = *GET(world, Inventory, who);
    if (!has_recipe(config, item))
        return FAIL(error, "%s has no recipe: it has to be found", config_name(config, item));
    if (!is_alive(world, who))
        return FAIL(error, "the dead craft nothing");
    if (!is_creative(world) && kind->role == ROLE_CREATURE &&
        !check_most_made(world, who, item, times, error))
        return false;
    if (!is_creative(world) && !check_needs(world, who, item, times, error))
        return false;
    if (!is_creative(world) && !inventory_spend(config, after, &kind->item.recipe, times))
        return FAIL(error, "%s needs more than the player has", config_name(config, item));
    if (kind->role == ROLE_CREATURE)
        return (times <= ecs_room(&world->ecs) && craft_find_spot(world, who, kind, &(vec3s){0})) ||
               FAIL(error, "there is no room here for the %s", config_name(config, item));
    return inventory_add(config, after, (Stack){item, kind->item.yield * times, 0}).count == 0 ||
           FAIL(error, "there is no room in the pack for the %s", config_name(config, item));
}
