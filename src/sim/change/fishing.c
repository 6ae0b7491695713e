#include "sim/change/fishing.h"

#include "sim/change/belongings.h"
#include "sim/change/loot.h"
#include "sim/change/publish.h"
#include "sim/change/spawn.h"
#include "sim/query/fishing.h"
#include "sim/query/player.h"

void fishing_cast(World *world, Entity who)
{
    Fishing *line = ADD(world, Fishing, who);
    fishing_find_cast(world, who, &line->bobber);
    line->cast_at = world->tick;
    world_sound(world, who, "cast");
}

void fishing_reel_in(World *world, Entity who)
{
    const Entity fish = fish_on_line(world, who);
    ecs_remove(&world->ecs, COLUMN_Fishing, who);
    world_sound(world, who, "reel");
    if (!fish.id)
        return;
    world_sound(world, fish, "splash");
    world_publish(world, fish, (Event){.type = EVENT_DEATH});
    world_deed(world, who, DEED_CATCH, GET(world, Body, fish)->kind);
    loot_give(world, who, &kind_of(world, fish)->remains.drops);
    spawn_remove(world, fish);
    player_wear_down(world, who, GET(world, Player, who)->selected);
}

void fishing_check_line(World *world, Entity who)
{
    const float slack = 4;
    const Fishing *line = FIND(world, Fishing, who);
    const Kind *held = kind_in_hand(world, who);
    if (line && (!held || held->weapon.cast_range == 0 || !is_alive(world, who) ||
                 vec2_distance(flat(line->bobber), flat(position_of(world, who))) >
                     held->weapon.cast_range + slack))
        ecs_remove(&world->ecs, COLUMN_Fishing, who);
}
