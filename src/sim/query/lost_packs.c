#include "sim/query/lost_packs.h"

#include "sim/query/players.h"

bool is_lost_pack_of(const World *world, Entity thing, Entity who)
{
    return HAS(world, Piece, thing) && kind_of(world, thing)->building.purpose == PURPOSE_PACK &&
           owner_of(world, thing).id == who.id;
}

Entity lost_pack_of(const World *world, Entity who)
{
    for (int row = 0; row < ROW_COUNT(world, Inventory); row++)
        if (is_lost_pack_of(world, OWNER(world, Inventory, row), who))
            return OWNER(world, Inventory, row);
    return NOBODY;
}
