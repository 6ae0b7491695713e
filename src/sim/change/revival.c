#include "sim/change/revival.h"

#include "sim/change/belongings.h"
#include "sim/change/publish.h"
#include "sim/query/hints.h"
#include "sim/query/lost_packs.h"
#include "sim/query/revival.h"

#define PACK_RANGE 8.0f // a pack rolls off what it cannot lie on, and floats
#define LEAST_NEED 10.0f

void revival_begin(World *world, Entity helper, Entity fallen)
{
    const Entity former = revived_by(world, helper);
    if (former.id)
        GET(world, Revival, former)->helper = NOBODY;
    Revival *revival = GET_OR_ADD(world, Revival, fallen);
    revival->helper = helper;
    revival->began = world->tick;
    world_sound(world, fallen, "pat");
}

void revivals_check(World *world)
{
    for (int row = 0; row < ROW_COUNT(world, Revival); row++)
        if (!revival_goes_on(world, OWNER(world, Revival, row)))
            ROW(world, Revival, row)->helper = NOBODY;
}

static void recover_packs(World *world, Entity who)
{
    for (int row = 0; row < ROW_COUNT(world, Inventory); row++) {
        const Entity pack = OWNER(world, Inventory, row);
        if (is_lost_pack_of(world, pack, who) && is_alive(world, pack) &&
            vec2_distance(flat(position_of(world, pack)), flat(position_of(world, who))) <
                PACK_RANGE)
            player_recover(world, who, pack);
    }
}

// Unlike one who wakes, they are spared for only a moment.
void revival_finish(World *world, Entity who)
{
    const Kind *kind = kind_of(world, who);
    const Entity helper = reviver_of(world, who);
    Player *player = GET(world, Player, who);
    *GET(world, Revival, who) =
        (Revival){.began = NEVER,
                  .risen_at = world->tick,
                  .streak = min_int(revival_streak(world, who) + 1, LONGEST_STREAK)};
    *GET(world, Health, who) =
        (Health){.wounds = kind->hp - kind->hp * kind->survival.revive_health,
                 .struck_at = NEVER,
                 .died_at = NEVER};
    ecs_remove(&world->ecs, COLUMN_LastBlow, who);
    player->breath = FULL_NEED;
    player->hunger = max_float(player->hunger, LEAST_NEED);
    player->thirst = max_float(player->thirst, LEAST_NEED);
    player->harmed_at = world->tick + TICK_RATE;
    player->harm_taken = kind->hp; // so that no move outdoes it
    player->harm = HARM_NONE;
    recover_packs(world, who);
    world_deed(world, helper, DEED_REVIVE, NO_SECTION);
    world_deed(world, who, DEED_RISE, NO_SECTION);
}
