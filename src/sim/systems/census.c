#include "sim/systems/systems.h"

#include <string.h>

#include "sim/data/batch.h"
#include "sim/query/minds.h"
#include "sim/query/relations.h"

enum { UNSOUGHT = -1 };

static int32_t faction_of(Factions *factions, const CensusInfo *kind, int first)
{
    for (int i = first; i < factions->count; i++)
        if (factions->all.items[i].band == kind->band && factions->all.items[i].team == kind->team)
            return i;
    if (factions->count == factions->all.count)
        ARRAY_PUSH(factions->all, (Faction){0});
    Faction *faction = &factions->all.items[factions->count];
    faction->band = kind->band;
    faction->team = kind->team;
    faction->help_range = 0;
    return factions->count++;
}

// For the first of each kind. Its grid has to be there before any thread asks for it.
static int32_t admit(World *world, const CensusInfo *kind, int first_faction, CrowdLayer layers[2])
{
    nav_map(world->nav, kind->body);
    CrowdLayer *layer = &layers[kind->radius > GIANT_RADIUS];
    layer->widest = max_float(layer->widest, kind->radius);
    // Nobody would ever look for one of a horde that is only after a player.
    if (!kind->is_sought && !world->factions.list_all && !(world->wild && kind->can_live))
        return UNSOUGHT;
    const int32_t number = faction_of(&world->factions, kind, first_faction);
    Faction *faction = &world->factions.all.items[number];
    faction->help_range = max_float(faction->help_range, kind->help_range);
    return number;
}

// Adds the factions of a run of rows, and measures the bodies for their two layers of the crowd.
// True if any of them looks out for creatures that are in none of its lists.
static bool enlist(World *world, int first, int end, CrowdLayer layers[2])
{
    layers[0].widest = layers[1].widest = 0;
    Factions *factions = &world->factions;
    const int species = world->config->sections.count;
    const int kinds = species + world->variants.count;
    const int first_faction = factions->count;
    bool heeds_all = false;
    ARRAY_RESERVE(factions->by_kind, kinds);
    Admission *by_kind = memset(factions->by_kind.items, 0, (size_t)kinds * sizeof(Admission));
    const Body *bodies = CREATURES(world, Body);
    const Machine *machines = CREATURES(world, Machine);
    const int32_t *slots = world->ecs.archetype.slots.items;
    for (int row = first; row < end; row++) {
        const Body *body = &bodies[row];
        Admission *admission = &by_kind[body->variant ? species + body->variant - 1 : body->kind];
        if (!admission->mind) {
            const CensusInfo kind = body->variant
                                        ? world->variants.items[body->variant - 1].census_info
                                        : census_info_of(config_kind(world->config, body->kind));
            *admission = (Admission){kind.mind, admit(world, &kind, first_faction, layers)};
            heeds_all |= kind.heeds_all;
        }
        if (admission->faction == UNSOUGHT || machines[row].state == STATE_DEAD)
            continue;
        const BrainNode *node = brain_state(admission->mind, machines[row].state);
        const Neighbour member = {flat(body->position), slots[row], (int16_t)body->kind,
                                  node && node->traits & TRAIT_ENGAGED};
        Faction *faction = &factions->all.items[admission->faction];
        ARRAY_PUSH(faction->enlisted, member);
    }
    return heeds_all;
}

static void sort_faction(void *factions, int index, int thread)
{
    (void)thread;
    faction_sort((Faction *)factions + index);
}

// False if it has listed too many or too few, which it finds out only as it goes.
static bool take_census(World *world)
{
    Factions *factions = &world->factions;
    const bool keeps_dormant =
        factions->are_current && factions->revision == world->ecs.dormant_revision;
    if (!keeps_dormant) {
        factions->count = 0;
        factions->dormant_heed_all =
            enlist(world, 0, world->ecs.dormant, &world->crowd.layers[LAYER_DORMANT]);
        factions->dormant_count = factions->count;
        factions->revision = world->ecs.dormant_revision;
        factions->are_current = true;
    }
    factions->count = factions->dormant_count;
    const bool heed_all = enlist(world, world->ecs.dormant, creature_count(world),
                                 &world->crowd.layers[LAYER_AWAKE]) ||
                          factions->dormant_heed_all;
    const int first = keeps_dormant ? factions->dormant_count : 0;
    if (factions->count > first)
        world_share_out(world, factions->count - first, sort_faction, factions->all.items + first);
    return heed_all == factions->list_all;
}

void census_system(World *world)
{
    if (take_census(world))
        return;
    world->factions.list_all = !world->factions.list_all;
    world->factions.are_current = false;
    take_census(world);
}
