#include "sim/change/defences.h"

#include "sim/change/moves.h"
#include "sim/change/publish.h"
#include "sim/data/inventory.h"
#include "sim/query/combat.h"
#include "sim/query/defences.h"
#include "sim/query/pieces.h"
#include "sim/query/places.h"

enum { WATCH_INTERVAL = TICK_RATE / 6 };

void defence_keep_watch(World *world, Entity defence)
{
    Piece *piece = GET(world, Piece, defence);
    if (!is_turn_of(world, defence, WATCH_INTERVAL) || world->tick < piece->ready_at ||
        defence_charges_left(world, defence) == 0 ||
        (HAS(world, Feature, defence) && place_of_feature(world, defence)->is_cleared))
        return;
    const Entity target = defence_find_target(world, defence);
    const KindId id = target.id ? move_of(world->config, kind_of(world, defence)) : NO_SECTION;
    if (id == NO_SECTION)
        return;
    const Kind *move = config_kind(world->config, id);
    // A missile is aimed at where a creature will be. A player gets the chance to walk out of it.
    const float lead =
        move->move.lobbed && !is_player(world, target) ? min_float(move->weapon.windup_time, 1) : 0;
    piece->fired += kind_of(world, defence)->building.charges > 0;
    piece->ready_at = tick_after(world, move->move.cooldown);
    move_begin(world, defence, id,
               glms_vec3_add(position_of(world, target),
                             glms_vec3_scale(GET(world, Motion, target)->velocity, lead)));
}

static void rearm_one(World *world, Entity who, Entity defence)
{
    Inventory *inventory = GET(world, Inventory, who);
    const KindId item = defence_wants(world, defence);
    if (item == NO_SECTION || (inventory_count(inventory, item) == 0 && !is_creative(world)))
        return;
    if (!is_creative(world))
        inventory_remove(inventory, item, 1);
    GET(world, Piece, defence)->fired = 0;
}

void defence_rearm(World *world, Entity who, Entity defence)
{
    const float range = 4;
    const KindId kind = GET(world, Body, defence)->kind;
    Entities near = {0};
    rearm_one(world, who, defence);
    pieces_list_near(world, kind, flat(position_of(world, defence)), range, &near);
    ARRAY_EACH (const Entity, other, near)
        if (defence_charges_left(world, *other) <= kind_of(world, *other)->building.charges / 2)
            rearm_one(world, who, *other);
    ARRAY_FREE(near);
    world_sound(world, defence, "repair");
    world_deed(world, who, DEED_REARM, kind);
}
