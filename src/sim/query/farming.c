#include "sim/query/farming.h"

#include "sim/query/pieces.h"
#include "sim/query/sites.h"

Crop crop_in(const World *world, Entity building)
{
    const Piece *piece = GET(world, Piece, building);
    if (piece->count == 0 || kind_of(world, building)->building.purpose != PURPOSE_PLOT)
        return (Crop){NO_SECTION, 0};
    const ItemTraits *seed = &config_kind(world->config, piece->item)->item;
    return (Crop){config_find_kind(world->config, seed->grows_to, FOR_PROPS),
                  piece->heat >= seed->ripen_time ? 1 : piece->heat / seed->ripen_time};
}

bool is_beside_crop(const World *world, Vec2 place)
{
    const Area near = area_around(place, 1.5f);
    AREA_EACH (cell, near) {
        const Entity piece = piece_at(world, cell, CELL_SLOT_STANDING);
        if (piece.id && crop_in(world, piece).plant != NO_SECTION)
            return true;
    }
    return false;
}

const char *tilling_objection(const World *world, Cell cell)
{
    const Terrain *terrain = world->terrain;
    const KindId plot = config_find_purpose(world->config, PURPOSE_PLOT);
    const Biome biome = terrain_biome(terrain, cell);
    if (plot == NO_SECTION || biome_is_salt(biome) || piece_at(world, cell, CELL_SLOT_FLOOR).id ||
        terrain_base_height(terrain, cell_centre(cell)) < terrain->water_level)
        return "Nothing would grow here";
    return ecs_room(&world->ecs) == 0
               ? "The world is full"
               : site_alone(world, (Layout){.kind = config_kind(world->config, plot)}, cell)
                     .objection;
}

bool is_rained_on(const World *world, vec3s place)
{
    return is_wet(world->weather.now) && !is_covered(world, place);
}
