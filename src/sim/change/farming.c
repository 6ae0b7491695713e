#include "sim/change/farming.h"

#include "sim/change/belongings.h"
#include "sim/change/building.h"
#include "sim/change/loot.h"
#include "sim/change/publish.h"
#include "sim/query/farming.h"
#include "sim/query/pieces.h"
#include "sim/query/player.h"

void farming_till(World *world, Entity who, Cell cell)
{
    const KindId plot = config_find_purpose(world->config, PURPOSE_PLOT);
    const Site site = site_alone(world, (Layout){.kind = config_kind(world->config, plot)}, cell);
    building_raise(world, plot, &site, who);
    world_deed(world, who, DEED_DIG, in_hand(world, who).item);
    player_wear_down(world, who, GET(world, Player, who)->selected);
}

void farming_sow(World *world, Entity who, Entity plot)
{
    Piece *piece = GET(world, Piece, plot);
    *piece = (Piece){.item = in_hand(world, who).item, .count = 1, .moisture = piece->moisture};
    world_sound(world, plot, "rustle");
    world_deed(world, who, DEED_SOW, piece->item);
    player_use_up(world, who);
}

// One pouring does for the plots round it too.
void farming_water(World *world, Entity who, Entity plot)
{
    const Area near = area_around(flat(position_of(world, plot)), 1);
    AREA_EACH (cell, near) {
        const Entity other = piece_at(world, cell, CELL_SLOT_STANDING);
        if (other.id && kind_of(world, other)->building.purpose == PURPOSE_PLOT)
            GET(world, Piece, other)->moisture = SOAKED;
    }
    world_sound(world, plot, "splash");
    player_use_up(world, who);
}

void farming_harvest(World *world, Entity who, Entity plot)
{
    const KindId plant = crop_in(world, plot).plant;
    Piece *piece = GET(world, Piece, plot);
    *piece = (Piece){.item = NO_SECTION, .moisture = piece->moisture};
    loot_give(world, who, &config_kind(world->config, plant)->remains.drops);
    world_sound(world, plot, "rustle");
    world_deed(world, who, DEED_HARVEST, plant);
}

void farming_grow(World *world, Entity plot, float seconds)
{
    Piece *piece = GET(world, Piece, plot);
    if (is_rained_on(world, position_of(world, plot)))
        piece->moisture = SOAKED;
    const float wet = min_float(piece->moisture, seconds);
    piece->moisture -= wet;
    if (piece->count > 0)
        piece->heat =
            min_float(piece->heat + wet + (seconds - wet) * config_world(world->config)->dry_growth,
                      config_kind(world->config, piece->item)->item.ripen_time);
}
