#include "sim/change/beds.h"

#include "sim/change/publish.h"
#include "sim/query/anatomy.h"
#include "sim/query/beds.h"
#include "sim/query/party.h"
#include "sim/query/player.h"
#include "sim/query/rooms.h"

#define NIGHTS_APPETITE 15.0f
#define LONGEST_REST 86400.0f

// Keys that were down as they lay down are ignored for so long.
enum { SETTLING_TIME = TICK_RATE / 2 };

void bed_lie_down(World *world, Entity who, Entity bed)
{
    GET(world, Player, who)->bed = bed;
    ADD(world, Abed, who)->since = world->tick;
}

void bed_get_up(World *world, Entity who)
{
    ecs_remove(&world->ecs, COLUMN_Abed, who);
}

static bool stirs(const Player *player)
{
    static const Action restless[] = {ACTION_FORWARD, ACTION_BACK,   ACTION_LEFT,  ACTION_RIGHT,
                                      ACTION_JUMP,    ACTION_ATTACK, ACTION_HEAVY, ACTION_DODGE};
    for (int i = 0; i < COUNT_OF(restless); i++)
        if (player_holds(player, restless[i]))
            return true;
    return false;
}

// Danger is looked for once a second, as that goes through every creature.
static bool stays_in_bed(const World *world, Entity who)
{
    const Player *player = GET(world, Player, who);
    const Tick lain = world->tick - GET(world, Abed, who)->since;
    if (lain == 0)
        return is_alive(world, who) && is_alive(world, player->bed);
    return is_alive(world, who) && is_night(world->time) && is_alive(world, player->bed) &&
           distance_between(world, who, player->bed) <= working_range(world, who) &&
           GET(world, Health, who)->struck_at < world->tick - lain &&
           !(lain > SETTLING_TIME && stirs(player)) &&
           !((lain % TICK_RATE == 0 || players_up(world) == 0) && is_danger_near(world, who));
}

// They wake healed and hungry, though never starving.
static void wake(World *world, Entity who)
{
    Player *player = GET(world, Player, who);
    const float appetite = is_invulnerable(world, who) ? 0 : NIGHTS_APPETITE;
    player->hunger = max_float(player->hunger - appetite, min_float(player->hunger, appetite));
    player->thirst = max_float(player->thirst - appetite, min_float(player->thirst, appetite));
    GET(world, Health, who)->wounds = 0;
    world_deed(world, who, DEED_SLEEP, NO_SECTION);
    const float rest =
        (float)room_comfort(world, player->bed) * kind_of(world, who)->survival.rested_time;
    player->rested_until = rest > 0 ? tick_after(world, min_float(rest, LONGEST_REST)) : NEVER;
    if (rest > 0)
        world_deed(world, who, DEED_REST, NO_SECTION);
    bed_get_up(world, who);
}

static void pass_night(World *world)
{
    const Daytime morning = daytime_next(world->time, DAWN + HOUR / 2);
    const int32_t night = (morning.clock - world->time.clock + DAY) % DAY;
    world->slept += ticks_in((float)night / (float)DAY * config_world(world->config)->day_length);
    world->time = morning;
    PLAYERS_EACH (who, world)
        if (HAS(world, Abed, who))
            wake(world, who);
}

void beds_tend(World *world)
{
    if (ROW_COUNT(world, Abed) == 0)
        return;
    PLAYERS_EACH (who, world)
        if (HAS(world, Abed, who) && !stays_in_bed(world, who))
            bed_get_up(world, who);
    if (ROW_COUNT(world, Abed) > 0 && players_up(world) == 0)
        pass_night(world);
}
