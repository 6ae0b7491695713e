// The tick does not jump when a night is slept through, so the moments that timers count from are
// moved back instead.
#include "sim/systems/systems.h"

#include "sim/change/gathering.h"
#include "sim/change/life.h"
#include "sim/query/minds.h"

static void backdate(const World *world, Tick *moment)
{
    *moment = max_int(*moment - world->slept, NEVER);
}

// It has aged, but it has also eaten and slept.
static void pass_life(World *world, Entity animal, Life *life)
{
    backdate(world, &life->born_at);
    backdate(world, &life->bred_at);
    backdate(world, &life->regard_at);
    backdate(world, &life->treated_at);
    life->rested_at = world->tick;
    if (!kind_can(kind_of(world, animal), TRAIT_LOOKS))
        need_meet(world, animal, NEED_FOOD, 1 - PRESSING);
}

static void pass_night(World *world, Entity creature, Mind *mind)
{
    Health *health = GET(world, Health, creature);
    backdate(world, &mind->fed_at);
    if (HAS(world, Life, creature))
        pass_life(world, creature, GET(world, Life, creature));
    if (!is_alive(world, creature))
        backdate(world, &GET(world, Machine, creature)->entered);
    else if (brain_does(kind_of(world, creature)->mind, GET(world, Machine, creature)->state,
                        DO_HEAL))
        health->wounds = max_float(
            health->wounds - kind_of(world, creature)->heal_rate * seconds_in(world->slept), 0);
}

// Not one whose brain has it asleep too.
static void work_through_night(World *world)
{
    for (int row = 0; row < ROW_COUNT(world, Companion); row++) {
        const Entity creature = OWNER(world, Companion, row);
        if (!HAS(world, Mind, creature) || !is_alive(world, creature))
            continue;
        const Brain *brain = kind_of(world, creature)->mind;
        const StateId state = GET(world, Machine, creature)->state;
        if (brain_does(brain, state, DO_GATHER) || brain_does(brain, state, DO_DELIVER))
            gathering_catch_up(world, creature, seconds_in(world->slept));
    }
}

void sleep_system(World *world)
{
    if (world->slept == 0)
        return;
    work_through_night(world);
    ARRAY_EACH (Sprout, sprout, world->sprouts)
        backdate(world, &sprout->cut_at);
    for (int row = 0; row < ROW_COUNT(world, Drop); row++)
        if (ROW(world, Drop, row)->landed)
            backdate(world, &ROW(world, Drop, row)->dropped_at);
    for (int row = 0; row < creature_count(world); row++)
        pass_night(world, creature_in_row(world, row), ROW(world, Mind, row));
    PLAYERS_EACH (who, world)
        backdate(world, &GET(world, Player, who)->spared_until);
    if (world->weather.until > 0)
        world->weather.until = max_int(world->weather.until - world->slept, world->tick + 1);
    world->slept = 0;
}
