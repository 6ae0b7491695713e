#include "sim/change/beacon.h"

#include "sim/change/assault.h"
#include "sim/change/attackers.h"
#include "sim/change/belongings.h"
#include "sim/change/publish.h"
#include "sim/data/inventory.h"
#include "sim/query/assault.h"
#include "sim/query/beacon.h"
#include "sim/query/party.h"

enum {
    FIRST_WAVE_DELAY = 8 * TICK_RATE,
    LARGEST_WAVE = 2000,
    NIGHT_LENGTH = DAY - LIGHTING_TIME + DAWN
};

// So that the siege can be met by one who has lost a gift, or whose keepers fell without leaving
// any.
static void restore_gifts(World *world, Entity who)
{
    const NameList *gifts = &config_quest(world->config)->gifts;
    for (int i = 0; i < gifts->count; i++) {
        const KindId gift = config_find_kind(world->config, gifts->entries[i].name, FOR_ITEMS);
        const int lacking =
            inventory_lacks(world->config, GET(world, Inventory, who), &gifts->entries[i], 1);
        if (gift != NO_SECTION && lacking > 0)
            player_receive(world, who, (Stack){gift, lacking, 0});
    }
}

// Returns how many are still lacking.
static int take_from(World *world, Entity who, KindId item, int lacking)
{
    Inventory *inventory = GET(world, Inventory, who);
    const int taken = min_int(inventory_count(inventory, item), lacking);
    inventory_remove(inventory, item, taken);
    return lacking - taken;
}

// From whoever lights it, then from the friends beside them, and last from those who are away.
static void take_offering(World *world, Entity who, const struct ListEntry *entry)
{
    const KindId item = config_find(world->config, entry->name);
    int lacking = take_from(world, who, item, entry->amount);
    PLAYERS_EACH (other, world)
        if (can_contribute(world, other, who, kind_of(world, who)->survival.supply_range))
            lacking = take_from(world, other, item, lacking);
    for (int row = 0; row < ROW_COUNT(world, Away); row++)
        lacking = take_from(world, OWNER(world, Away, row), item, lacking);
}

void beacon_light(World *world, Entity who, Entity beacon)
{
    const QuestSettings *quest = config_quest(world->config);
    const int siege = config_find_kind(world->config, quest->siege, 1 << ROLE_ASSAULT);
    Progress *progress = &world->progress;
    for (int i = 0; !progress->offered && i < quest->offering.count; i++)
        take_offering(world, who, &quest->offering.entries[i]);
    progress->offered = true;
    progress->stage = STAGE_BURNING;
    progress->beacon = beacon;
    progress->waves = 0;
    progress->wave_at = world->tick + FIRST_WAVE_DELAY;
    world->time = daytime_next(
        world->time,
        (LIGHTING_TIME + (int32_t)(progress->night_held * (float)(NIGHT_LENGTH - MINUTE))) % DAY);
    PLAYERS_EACH (other, world)
        restore_gifts(world, other);
    assault_end(world);
    if (siege != NO_SECTION && !config_world(world->config)->peaceful)
        assault_stage(world, siege, ASSAULT_UNDER_WAY, flat(position_of(world, beacon)));
    progress->assault.elapsed = progress->night_held;
    world_share_deed(world, DEED_LIGHT_BEACON, NO_SECTION);
}

float beacon_day_length(const World *world)
{
    const AssaultSettings *siege =
        world->progress.stage == STAGE_BURNING ? assault_settings(world) : NULL;
    return siege && world->wild ? siege->duration * ((float)DAY / (float)NIGHT_LENGTH)
                                : config_world(world->config)->day_length;
}

// Besides the siege's own waves, a few of the horde keep coming, but not in its lulls.
static void send_wave(World *world, KindId horde)
{
    const QuestSettings *quest = config_quest(world->config);
    world->progress.wave_at = tick_after(world, quest->wave_interval);
    if (horde == NO_SECTION || assault_is_in_lull(world))
        return;
    const float size = (quest->wave_size + quest->wave_growth * (float)world->progress.waves++) *
                       config_difficulty(world->config)->horde_size *
                       party_horde_factor(world, party_size(world));
    Approach approach = {.goal = flat(position_of(world, world->progress.beacon)),
                         .spread = 360,
                         .distance = quest->wave_distance};
    for (int i = (int)min_float(size + 0.5f, LARGEST_WAVE); i > 0; i--)
        attacker_spawn(world, horde, &approach);
}

static void end_night(World *world, KindId horde, bool won)
{
    world->progress.stage = won ? STAGE_WON : STAGE_SEEKING;
    world->progress.won_at = won ? world->tick : 0;
    for (int row = 0; row < creature_count(world); row++) {
        const Entity creature = creature_in_row(world, row);
        if (GET(world, Body, creature)->kind == horde && is_alive(world, creature))
            assault_dismiss(world, creature);
    }
    assault_end(world);
    world_share_deed(world, won ? DEED_WIN : DEED_LOSE_BEACON, NO_SECTION);
}

// A night that is lost is taken up again from when its last wave was beaten.
static void note_lull(World *world)
{
    Progress *progress = &world->progress;
    bool is_new = false;
    for (int section = 0;
         world->wild && world->tick % TICK_RATE == 0 && section < world->config->sections.count;
         section++) {
        const WaveSettings *wave = assault_wave(world, section);
        is_new |=
            wave && wave->ends > progress->night_held && wave->ends < progress->assault.elapsed;
    }
    if (is_new && assault_is_in_lull(world) && assault_strength(world) == 0)
        progress->night_held = progress->assault.elapsed;
}

void beacon_tend(World *world)
{
    const QuestSettings *quest = config_quest(world->config);
    const Entity beacon = world->progress.beacon;
    bool held = false;
    PLAYERS_EACH (who, world)
        held |= is_alive(world, who) && is_alive(world, beacon) &&
                vec2_distance(flat(position_of(world, who)), flat(position_of(world, beacon))) <=
                    quest->hold_range;
    if (held && is_night(world->time) && assault_settings(world) &&
        world->tick % ASSAULT_INTERVAL == 0) {
        const int32_t burnt = world->time.clock < DAWN ? world->time.clock + DAY - LIGHTING_TIME
                                                       : world->time.clock - LIGHTING_TIME;
        held = assault_advance(world, (float)burnt / (float)NIGHT_LENGTH);
        note_lull(world);
    }
    if (!held || !is_night(world->time))
        end_night(world, config_find_kind(world->config, quest->horde, FOR_CREATURES), held);
    else if (world->tick >= world->progress.wave_at)
        send_wave(world, config_find_kind(world->config, quest->horde, FOR_CREATURES));
}
