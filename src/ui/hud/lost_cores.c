#include "ui/hud/lost_cores.h"

#include "sim/read_creature.h"
#include "sim/read_player.h"

// The first thing in its recipe that it also leaves, or NO_SECTION.
static KindId core_of(const Config *config, KindId species)
{
    const NameList *recipe = &config_kind(config, species)->item.recipe;
    const NameList *drops = &config_kind(config, species)->remains.drops;
    for (int i = 0; i < recipe->count; i++)
        for (int j = 0; j < drops->count; j++)
            if (name_equal(recipe->entries[i].name, drops->entries[j].name))
                return config_find_kind(config, recipe->entries[i].name, FOR_CARRIED);
    return NO_SECTION;
}

static bool is_listed(const LostCores *cores, Entity drop)
{
    ARRAY_EACH (const LostCore, core, *cores)
        if (core->drop.id == drop.id)
            return true;
    return false;
}

// A core does not know whose it was. But ids only grow, so it is the first to have been dropped
// since the fall.
static Entity first_drop_since(const World *world, Entity fallen, KindId item,
                               const LostCores *taken)
{
    Entity first = NOBODY;
    for (int row = 0; row < ROW_COUNT(world, Drop); row++) {
        const Entity drop = OWNER(world, Drop, row);
        if (drop.id > fallen.id && (!first.id || drop.id < first.id) &&
            stack_of_drop(world, drop).item == item && !is_listed(taken, drop))
            first = drop;
    }
    return first;
}

static Title label_of(const World *world, Entity fallen, KindId item)
{
    const Title core = kind_title(world, item);
    return HAS(world, Label, fallen)
               ? title_format("%s's %s", creature_title(world, fallen).text, core.text)
               : core;
}

LostCores lost_cores_of(const World *world, Entity player)
{
    LostCores cores = {0};
    for (int row = 0; row < ROW_COUNT(world, Companion); row++) {
        const Entity fallen = OWNER(world, Companion, row);
        if (HAS(world, Body, fallen) || creature_owner(world, fallen).id != player.id)
            continue;
        const KindId species = ROW(world, Companion, row)->fallen;
        const KindId item = species == NO_SECTION ? NO_SECTION : core_of(world->config, species);
        const Entity drop = first_drop_since(world, fallen, item, &cores);
        if (drop.id)
            ARRAY_PUSH(cores, (LostCore){drop, label_of(world, fallen, item)});
    }
    return cores;
}
