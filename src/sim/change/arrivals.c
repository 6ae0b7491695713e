#include "sim/change/arrivals.h"

#include "sim/change/pack.h"
#include "sim/change/publish.h"
#include "sim/change/shares.h"
#include "sim/data/inventory.h"
#include "sim/query/minds.h"

#define ENDING_DELAY 8.0f

// As long as for one who wakes, and only on an island.
static void spare(World *world, Entity who)
{
    if (world->wild)
        GET(world, Player, who)->spared_until =
            tick_after(world, kind_of(world, who)->survival.waking_grace);
}

static bool is_dangerous_hour(const World *world)
{
    return is_night(world->time) || world->progress.assault.stage == ASSAULT_UNDER_WAY;
}

// Only on the first day is the start sure to be as safe as it was made.
void arrival_welcome(World *world, Entity who)
{
    const KindId tool =
        config_find_kind(world->config, kind_of(world, who)->survival.night_tool, FOR_TOOLS);
    if (world->time.day > 0 || is_dangerous_hour(world))
        spare(world, who);
    if (world->wild && is_night(world->time) && tool != NO_SECTION) {
        inventory_add(world->config, GET(world, Inventory, who), (Stack){tool, 1, 0});
        pack_hold(world, who, tool);
    }
    shares_catch_up(world, who);
}

static bool is_hunted(const World *world, Entity who)
{
    for (int row = 0; row < creature_count(world); row++) {
        const Entity creature = creature_in_row(world, row);
        if (ROW(world, Mind, row)->target.id == who.id && traits_of(world, creature) & TRAIT_FIGHTS)
            return true;
    }
    return false;
}

// What they had lifted goes back in their pack, if there is room.
void arrival_note_leaving(World *world, Entity who)
{
    pack_put_back(world, who);
    if (HAS(world, Revival, who))
        GET(world, Revival, who)->helper = NOBODY;
    Absence *absence = GET_OR_ADD(world, Absence, who);
    absence->left_at = world->tick;
    absence->fled = is_hunted(world, who);
}

static void put_off(Tick *moment, Tick delay)
{
    if (*moment != NEVER)
        *moment = min_int(*moment, LAST_TICK - delay) + delay;
}

static void stop_clocks(World *world, Entity who, Tick absent)
{
    Player *player = GET(world, Player, who);
    put_off(&player->harmed_at, absent);
    put_off(&player->healed_at, absent);
    put_off(&player->spared_until, absent);
    put_off(&player->rested_until, absent);
    for (int i = 0; i < RECENT_MOVES; i++)
        put_off(&player->moved_at[i], absent);
    if (HAS(world, Revival, who))
        put_off(&GET(world, Revival, who)->risen_at, absent);
}

// One who left a fight comes back out of breath, and is not spared.
void arrival_resume(World *world, Entity who)
{
    Absence *absence = FIND(world, Absence, who);
    if (!absence)
        return;
    Player *player = GET(world, Player, who);
    absence->returned_at = world->tick;
    stop_clocks(world, who, world->tick - clamp_int(absence->left_at, 0, world->tick));
    if (absence->fled) {
        player->stamina = 0;
        player->spent_at = world->tick;
    } else if (is_dangerous_hour(world) &&
               seconds_since(world, absence->left_at) > config_quest(world->config)->party_memory) {
        spare(world, who);
    }
}

// One who first came after it was won has no part in it.
void arrivals_tend(World *world)
{
    for (int row = 0; world->progress.stage == STAGE_WON && row < ROW_COUNT(world, Absence);
         row++) {
        const Entity who = OWNER(world, Absence, row);
        const Absence *absence = ROW(world, Absence, row);
        if (is_alive(world, who) && absence->left_at <= world->progress.won_at &&
            !(GET(world, Player, who)->deeds >> DEED_WIN & 1U) &&
            seconds_since(world, absence->returned_at) >= ENDING_DELAY)
            world_deed(world, who, DEED_WIN, NO_SECTION);
    }
}
