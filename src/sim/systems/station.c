#include "sim/systems/systems.h"

#include "sim/change/death.h"
#include "sim/change/defences.h"
#include "sim/change/farming.h"
#include "sim/change/publish.h"
#include "sim/change/stations.h"
#include "sim/query/farming.h"

#define SNARE_REACH 0.9f
#define DOUSING_TIME 10.0f // the most fuel that rain leaves a fire, which then burns twice as fast

// What is cooking in it, or null.
static const Kind *cooking_in(const Config *config, const Kind *station, const Piece *piece)
{
    const Kind *item = piece->count > 0 ? config_kind(config, piece->item) : NULL;
    return item && item->item.cooks_in == station->building.purpose ? item : NULL;
}

static void cook(const Config *config, const Kind *station, Piece *piece, float seconds)
{
    piece->fuel = max_float(piece->fuel - seconds, 0);
    const Kind *item = cooking_in(config, station, piece);
    if (!item)
        return;
    piece->heat = min_float(piece->heat + seconds, item->item.cook_time);
    const KindId result = piece->heat == item->item.cook_time
                              ? config_find_kind(config, item->item.cooks_to, FOR_ITEMS)
                              : NO_SECTION;
    if (result != NO_SECTION)
        *piece = (Piece){.item = result, .count = piece->count, .fuel = piece->fuel};
}

// It goes from one change to the next: meat browns and then burns, unless the fire is out first.
static void cook_through(const Config *config, const Kind *station, Piece *piece, Tick ticks)
{
    while (ticks > 0 && piece->fuel > 0) {
        const Kind *item = cooking_in(config, station, piece);
        const float to_go = item && piece->heat < item->item.cook_time
                                ? item->item.cook_time - piece->heat
                                : INFINITY;
        const Tick stretch = min_int(max_int(ticks_in(min_float(to_go, piece->fuel)), 1), ticks);
        cook(config, station, piece, seconds_in(stretch));
        ticks -= stretch;
    }
}

// One that takes bait and is small enough, or nobody.
static Entity find_catch(const World *world, Entity trap)
{
    const Vec2 place = flat(position_of(world, trap));
    FACTIONS_EACH (faction, world->factions) {
        Nearby near = nearby(&faction->buckets, place, SNARE_REACH);
        for (const Neighbour *other; (other = faction_next(faction, &near));) {
            const Entity animal = ecs_in_slot(&world->ecs, other->slot);
            if (vec2_distance(other->position, place) <= SNARE_REACH && is_alive(world, animal) &&
                kind_of(world, animal)->pastimes.takes_bait && !HAS(world, Ownership, animal) &&
                kind_of(world, animal)->hp <= kind_of(world, trap)->building.catch_hp)
                return animal;
        }
    }
    return NOBODY;
}

static void snare(World *world, Entity trap, Piece *piece)
{
    const Entity animal = find_catch(world, trap);
    if (!animal.id)
        return;
    piece->count--;
    if (piece->count == 0)
        piece->item = NO_SECTION;
    world_sound(world, trap, "trap");
    death_kill(world, animal);
}

static void douse(World *world, Entity fire, Piece *piece)
{
    piece->fuel = max_float(min_float(piece->fuel, DOUSING_TIME) - TICK_SECONDS, 0);
    if (piece->fuel <= TICK_SECONDS) {
        piece->fuel = 0;
        world_sound(world, fire, "sizzle");
    }
}

// A plot is tended once a second.
static void work(World *world, Entity station, Piece *piece)
{
    const Purpose purpose = kind_of(world, station)->building.purpose;
    const bool has_turn = is_turn_of(world, station, TICK_RATE);
    if (purpose == PURPOSE_PLOT && (has_turn || world->slept > 0))
        farming_grow(world, station, (float)has_turn + seconds_in(world->slept));
    if (purpose == PURPOSE_FIRE && piece->fuel > 0 &&
        is_rained_on(world, position_of(world, station)))
        douse(world, station, piece);
    if (piece->fuel > 0)
        cook_through(world->config, kind_of(world, station), piece, 1 + world->slept);
    if (piece->count > 0 && purpose == PURPOSE_TRAP && is_alive(world, station))
        snare(world, station, piece);
    if (purpose == PURPOSE_DEFENCE && is_alive(world, station))
        defence_keep_watch(world, station);
}

void station_system(World *world)
{
    const Entities *stations = stations_list(world);
    ARRAY_EACH (const Entity, station, *stations)
        if (HAS(world, Piece, *station))
            work(world, *station, GET(world, Piece, *station));
}
