#include "sim/systems/systems.h"

#include "sim/query/relations.h"

// About the size of the questions asked of these indexes.
#define SENSE_CELL 8.0f

static Faction *faction_of(World *world, const Stance *stance)
{
    for (int i = 0; i < world->faction_count; i++)
        if (world->factions.items[i].band == stance->band &&
            world->factions.items[i].team == stance->team)
            return &world->factions.items[i];
    if (world->faction_count == world->factions.count)
        ARRAY_PUSH(world->factions, (Faction){0});
    Faction *faction = &world->factions.items[world->faction_count++];
    *faction = (Faction){stance->band, stance->team, 0, faction->members};
    return faction;
}

// Null if nobody would ever look for one of its kind, as in a horde that is only after a player.
static Faction *enlist(World *world, const Kind *kind)
{
    const Stance *stance = &kind->stance;
    const bool answers = helps_anyone(kind) || stance->attacks_creatures;
    if (!stance->is_sought && !answers && !kind->pastimes.takes_bait)
        return NULL;
    Faction *faction = faction_of(world, stance);
    faction->help_range = max_float(faction->help_range, answers ? kind->relations.herd_range : 0);
    return faction;
}

void neighbour_system(World *world)
{
    const Kind *last = NULL;
    Faction *faction = NULL;
    world->faction_count = 0;
    for (int row = 0; row < ROW_COUNT(world, Mind); row++) {
        const Entity creature = OWNER(world, Mind, row);
        const Body *body = GET(world, Body, creature);
        const Kind *kind = kind_of_body(world, body);
        faction = kind == last ? faction : enlist(world, kind);
        last = kind;
        if (faction && GET(world, Health, creature)->died_at == NEVER)
            neighbours_add(&faction->members,
                           (Neighbour){.position = flat(body->position), .slot = creature.slot});
    }
    for (int i = 0; i < world->faction_count; i++)
        neighbours_sort(&world->factions.items[i].members, SENSE_CELL);
}
