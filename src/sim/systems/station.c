#include "sim/change/death.h"
#include "sim/change/publish.h"
#include "sim/systems/systems.h"

#define SNARE_REACH 0.9f

static void cook(const Config *config, const Kind *station, Piece *piece)
{
    piece->fuel = max_float(piece->fuel - TICK_SECONDS, 0);
    const Kind *item = piece->count > 0 ? config_kind(config, piece->item) : NULL;
    if (!item || item->cooks_in != station->purpose)
        return;
    piece->heat = min_float(piece->heat + TICK_SECONDS, item->cook_time);
    const KindId result = piece->heat == item->cook_time
                              ? config_find_kind(config, item->cooks_to, FOR_ITEMS)
                              : NO_SECTION;
    if (result != NO_SECTION)
        *piece = (Piece){.item = result, .count = piece->count, .fuel = piece->fuel};
}

static void snare(World *world, Entity trap, Piece *piece)
{
    const Vec2 place = flat(position_of(world, trap));
    Nearby near = nearby(&world->prey, place, SNARE_REACH);
    for (const Neighbour *other; (other = nearby_next(&near));) {
        const Entity animal = ecs_in_slot(&world->ecs, other->slot);
        if (vec2_distance(other->position, place) > SNARE_REACH || !is_alive(world, animal) ||
            kind_of(world, animal)->hp > kind_of(world, trap)->catch_hp)
            continue;
        piece->item = --piece->count > 0 ? piece->item : NO_SECTION;
        world_sound(world, trap, "trap");
        death_befall(world, animal);
        return;
    }
}

void station_system(World *world)
{
    for (int row = 0; row < ROW_COUNT(world, Piece); row++) {
        Piece *piece = &ROWS(world, Piece)[row];
        const Entity station = OWNER(world, Piece, row);
        if (piece->fuel > 0)
            cook(world->config, kind_of(world, station), piece);
        if (piece->count > 0 && kind_of(world, station)->purpose == PURPOSE_TRAP &&
            is_alive(world, station))
            snare(world, station, piece);
    }
}
