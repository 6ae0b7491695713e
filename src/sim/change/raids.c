#include "sim/change/raids.h"

#include "sim/change/assault.h"
#include "sim/change/loot.h"
#include "sim/change/publish.h"
#include "sim/data/inventory.h"
#include "sim/query/assault.h"
#include "sim/query/combat.h"
#include "sim/query/party.h"
#include "sim/query/placement.h"

// So few are not worth hunting down, unless one is the leader.
enum { STRAGGLERS = 3 };

#define HOME_RADIUS 20.0f

static int count_hearts(const World *world)
{
    const NameList *offering = &config_quest(world->config)->offering;
    const KindId heart =
        offering->count > 0 ? config_find(world->config, offering->entries[0].name) : NO_SECTION;
    int slain = 0;
    int carried = 0;
    for (int i = 0; i < RUINS; i++)
        slain += world->ruins[i].keeper.id && !is_alive(world, world->ruins[i].keeper);
    PLAYERS_EACH (who, world)
        carried += heart == NO_SECTION ? 0 : inventory_count(GET(world, Inventory, who), heart);
    return max_int(slain, carried);
}

// That of the fewest hearts which has yet to come, or NO_SECTION.
static int next_raid(const World *world)
{
    int next = NO_SECTION;
    int fewest = world->progress.hearts + 1;
    for (int section = 0; section < world->config->sections.count; section++) {
        const int hearts = config_section(world->config, section)->values.assault.hearts;
        if (config_is_concrete(world->config, section, 1 << ROLE_ASSAULT) &&
            hearts > world->progress.raids && hearts < fewest) {
            next = section;
            fewest = hearts;
        }
    }
    return next;
}

// The beds of those who have one take turns. With none, they come to where the first player is.
static Vec2 find_home(const World *world)
{
    Entity beds[MAX_PLAYERS];
    int count = 0;
    PLAYERS_EACH (who, world)
        if (is_alive(world, GET(world, Player, who)->bed))
            beds[count++] = GET(world, Player, who)->bed;
    return flat(position_of(world, count > 0 ? beds[world->progress.raids % count]
                                             : player_from(world, FIRST_PLAYER)));
}

static bool is_anyone_alive(const World *world)
{
    PLAYERS_EACH (who, world)
        if (is_alive(world, who))
            return true;
    return false;
}

static bool is_good_moment(const World *world)
{
    PLAYERS_EACH (who, world)
        if (boss_near(world, who, KEEPER_FIGHT_RANGE).id)
            return false;
    return is_anyone_alive(world);
}

// They take from heaps, and leave what there is one of, and all that the quest needs.
static void plunder(World *world, float share)
{
    const float precious = 3600; // a lifetime
    for (int row = 0; row < ROW_COUNT(world, Inventory); row++) {
        const Entity chest = OWNER(world, Inventory, row);
        Inventory *inventory = ROW(world, Inventory, row);
        if (!HAS(world, Piece, chest) || kind_of(world, chest)->building.purpose != PURPOSE_CHEST ||
            vec2_distance(flat(position_of(world, chest)), world->progress.assault.goal) >
                HOME_RADIUS)
            continue;
        for (int slot = 0; slot < STORAGE_SLOTS; slot++)
            if (inventory->counts[slot] > 1 &&
                config_kind(world->config, inventory->items[slot])->item.lifetime < precious)
                inventory_take(inventory, slot, (int)(share * (float)inventory->counts[slot]));
    }
}

static void announce(World *world, Assault assault)
{
    assault.stage = ASSAULT_ANNOUNCED;
    assault.since = world->tick;
    assault.elapsed = 0;
    world->progress.assault = assault;
    world_share_deed(world, DEED_HEAR_OMEN, assault.script);
}

static void conclude(World *world, const AssaultSettings *raid, bool is_beaten)
{
    world_share_deed(world, is_beaten ? DEED_BEAT_RAID : DEED_LOSE_RAID,
                     world->progress.assault.script);
    if (is_beaten)
        PLAYERS_EACH (who, world)
            loot_give(world, who, &raid->reward);
    else
        plunder(world, raid->plunder);
    world->progress.raids = max_int(raid->hearts, world->progress.raids);
    if (is_beaten && raid->hearts > 0)
        world->progress.raids_beaten |= 1 << raid->hearts;
    Assault after = world->progress.assault;
    const int next = config_find_kind(world->config, raid->next, 1 << ROLE_ASSAULT);
    assault_end(world);
    if (is_beaten && next != NO_SECTION) {
        after.script = next;
        announce(world, after);
    } else if (raid->decisive) {
        after.stage = is_beaten ? ASSAULT_WON : ASSAULT_LOST;
        after.since = world->tick;
        world->progress.assault = after;
    }
}

static bool has_waves_to_come(const World *world)
{
    for (int section = 0; section < world->config->sections.count; section++)
        if (assault_wave(world, section) &&
            assault_wave(world, section)->ends >= world->progress.assault.elapsed)
            return true;
    return false;
}

static bool is_broken(const World *world)
{
    for (int row = 0; row < ROW_COUNT(world, Raider); row++) {
        const Entity raider = OWNER(world, Raider, row);
        if (is_alive(world, raider) && kind_of(world, raider)->title[0])
            return false;
    }
    return assault_strength(world) <= STRAGGLERS;
}

static void run_raid(World *world, const AssaultSettings *raid)
{
    const float elapsed = seconds_since(world, world->progress.assault.since) / raid->duration;
    if (!assault_advance(world, elapsed) || !is_anyone_alive(world))
        conclude(world, raid, false);
    else if (elapsed >= 1)
        conclude(world, raid, is_broken(world));
    else if (assault_strength(world) == 0 && !has_waves_to_come(world))
        conclude(world, raid, true);
}

static void schedule_raid(World *world)
{
    world->progress.hearts = max_int(world->progress.hearts, count_hearts(world));
    const int script =
        world->progress.hearts > world->progress.raids ? next_raid(world) : NO_SECTION;
    if (script != NO_SECTION)
        assault_stage(world, script, ASSAULT_DUE, find_home(world));
}

static bool is_spared(const World *world)
{
    return config_world(world->config)->peaceful || is_creative(world) || is_deserted(world);
}

bool raids_call(World *world, int script, Vec2 goal, float bearing, Error *error)
{
    if (is_deserted(world))
        return FAIL(error, "no assault comes while nobody is in the world");
    if (is_spared(world))
        return FAIL(error, "no assault comes in creative mode, or with world.peaceful");
    if (world->progress.stage == STAGE_BURNING)
        return FAIL(error, "no other assault comes while the beacon burns");
    if (!placement_check_on_map(world, goal, error))
        return false;
    assault_end(world);
    announce(world, (Assault){.script = script,
                              .goal = goal,
                              .bearing = angle_wrap(bearing),
                              .hold = FULL_HOLD});
    return true;
}

void raids_tend(World *world)
{
    const Assault *assault = &world->progress.assault;
    const AssaultSettings *raid = assault_settings(world);
    if (assault->stage != ASSAULT_NONE && (is_spared(world) || !raid)) {
        assault_end(world);
    } else if (!raid) {
        if (world->wild && world->progress.stage == STAGE_SEEKING && !is_spared(world) &&
            world->tick % TICK_RATE == 0)
            schedule_raid(world);
    } else if (assault->stage == ASSAULT_UNDER_WAY) {
        run_raid(world, raid);
    } else if (assault->stage == ASSAULT_ANNOUNCED) {
        if (assault_countdown(world) == 0)
            assault_stage(world, assault->script, ASSAULT_UNDER_WAY, assault->goal);
    } else if (assault->stage == ASSAULT_DUE &&
               seconds_since(world, assault->since) >= raid->delay && is_good_moment(world)) {
        assault_stage(world, assault->script, ASSAULT_ANNOUNCED, find_home(world));
        world_share_deed(world, DEED_HEAR_OMEN, assault->script);
    }
}
