// Hunger, thirst and sleep, and going to where each is met.
#include "sim/rules/words.h"

#include "sim/change/intent.h"
#include "sim/change/life.h"
#include "sim/query/pieces.h"
#include "sim/query/placement.h"
#include "sim/query/reachability.h"
#include "sim/rules/thinking.h"

// How many times faster than it grew a need is met.
#define GRAZING_RATE 5.0f
#define DRINKING_RATE 120.0f
#define SLEEPING_RATE 9.0f

#define RESTED_SHARE 0.4f // of its tiredness, under which one that was worn out wakes
#define FURTHEST_POND 140.0f
#define FURTHEST_DEN 130.0f
#define DEN_RADIUS 3.5f

static Reading read_need(const Actor *actor, Need need, RuleId rule)
{
    return (Reading){
        .value = 100 * need_of(actor->world, actor->entity, need), .full = 100, .rule = rule};
}

Reading measure_hunger(const Actor *actor)
{
    return read_need(actor, NEED_FOOD, RULE_HUNGER);
}

Reading measure_thirst(const Actor *actor)
{
    return read_need(actor, NEED_WATER, RULE_THIRST);
}

Reading measure_tiredness(const Actor *actor)
{
    return read_need(actor, NEED_SLEEP, RULE_TIREDNESS);
}

static Verdict has_need(const Actor *actor, Need need, RuleId rule, Limit limit)
{
    if (!actor_life(actor) || !has_such_need(actor->kind, need))
        return verdict(RULE_LIVES, false);
    return reached(
        rule, seconds_since(actor->world, *need_met_at(actor->world, actor->entity, need)), limit);
}

Verdict test_hungry(Actor *actor)
{
    return has_need(actor, NEED_FOOD, RULE_WANTS_FOOD, LIMIT(actor->kind, survival.hunger_time));
}

Verdict test_thirsty(Actor *actor)
{
    return has_need(actor, NEED_WATER, RULE_WANTS_WATER, LIMIT(actor->kind, survival.thirst_time));
}

Verdict test_sleepy(Actor *actor)
{
    const Habits *habits = &actor->kind->life;
    const Limit stamina = {habits->tire_time * (actor->is_asleep ? RESTED_SHARE : 1),
                           KEY(life.tire_time)};
    const Verdict worn_out = has_need(actor, NEED_SLEEP, RULE_WORN_OUT, stamina);
    const float hour = (float)actor->world->time.clock / HOUR;
    const bool is_time = habits->bedtime <= habits->waking_hour
                             ? hour >= habits->bedtime && hour < habits->waking_hour
                             : hour >= habits->bedtime || hour < habits->waking_hour;
    if (!actor_life(actor) || (worn_out.holds && !is_time))
        return worn_out;
    return decided_by(RULE_BEDTIME, is_time,
                      actor->is_asleep ? KEY(life.waking_hour) : KEY(life.bedtime));
}

static void meet_need(const Actor *actor, Need need, float rate)
{
    if (actor->circumstances & IF_LIVING)
        need_meet(actor->world, actor->entity, need,
                  rate * seconds_in(actor->interval) / need_span(actor->kind, need));
}

// Nothing grows on a floor, nor on sand or rock that is not where it lives.
Verdict test_at_grass(Actor *actor)
{
    const Cell cell = cell_at(actor_place(actor));
    const Biome biome = terrain_biome(actor->world->terrain, cell);

    return verdict(RULE_AT_GRASS,
                   !piece_at(actor->world, cell, CELL_SLOT_FLOOR).id &&
                       (!biome_is_barren(biome) || biome_weight(actor->kind, biome) > 0));
}

bool do_graze(Actor *actor)
{
    if (actor->circumstances & IF_LIVING && test_at_grass(actor).holds)
        meet_need(actor, NEED_FOOD, GRAZING_RATE);
    return true;
}

bool do_sleep(Actor *actor)
{
    meet_need(actor, NEED_SLEEP, SLEEPING_RATE);
    return do_stand(actor);
}

Verdict test_at_water(Actor *actor)
{
    return verdict(RULE_AT_WATER, is_at_fresh_water(actor->world->terrain, actor_place(actor)));
}

bool do_drink(Actor *actor)
{
    if (test_at_water(actor).holds)
        meet_need(actor, NEED_WATER, DRINKING_RATE);
    return true;
}

void effect_lick_dew(Actor *actor, const Effect *effect)
{
    (void)effect;
    if (actor_life(actor))
        need_meet(actor->world, actor->entity, NEED_WATER, 0.5f);
}

static bool is_shallow_pond(const Actor *actor, Region region, Cell cell)
{
    const Terrain *terrain = actor->world->terrain;
    return terrain_biome(terrain, cell) == BIOME_POND &&
           terrain_base_height(terrain, cell_centre(cell)) < terrain->water_level + 0.1f &&
           nav_region(actor_map(actor), grid_cell_at(&actor_map(actor)->grid, cell_centre(cell))) ==
               region &&
           is_at_fresh_water(terrain, cell_centre(cell)) &&
           !shuns_place(actor->world, actor->entity, cell_centre(cell));
}

// It looks round ever wider squares, and more coarsely the further off.
void begin_go_to_drink(Actor *actor)
{
    const Cell middle = cell_at(actor_place(actor));
    const Region region = reachable_region(actor->world, actor->entity);
    actor_halt(actor);
    for (int ring = 1; region != NO_REGION && (float)ring <= FURTHEST_POND; ring += 1 + ring / 48)
        for (int along = 0; along <= 2 * ring; along += 1 + ring / 24) {
            const int offset = along % 2 ? -(along + 1) / 2 : along / 2;
            const Cell sides[] = {{middle.x + offset, middle.z - ring},
                                  {middle.x - offset, middle.z + ring},
                                  {middle.x - ring, middle.z - offset},
                                  {middle.x + ring, middle.z + offset}};
            for (int i = 0; i < COUNT_OF(sides); i++)
                if (is_shallow_pond(actor, region, sides[i])) {
                    actor_go_to(actor, cell_centre(sides[i]), actor->kind->gait.walk_speed);
                    return;
                }
        }
}

bool do_go_to_drink(Actor *actor)
{
    return actor_press_on(actor);
}

Verdict test_at_den(Actor *actor)
{
    const float distance = vec2_distance(actor_place(actor), home_place(actor));
    if (distance > FURTHEST_DEN || shuns_place(actor->world, actor->entity, home_place(actor)) ||
        (distance > DEN_RADIUS && !can_reach_place(actor->world, actor->entity, home_place(actor))))
        return verdict(RULE_NO_DEN, true);
    return verdict(RULE_AT_DEN, distance <= DEN_RADIUS && actor_has_stopped(actor, 0.5f));
}

// Each has a side of the den to itself.
void begin_go_to_den(Actor *actor)
{
    const float golden_angle = 137.5f;
    const Vec2 side = yaw_direction(angle_wrap(golden_angle * (float)(actor->entity.id % 360)));
    actor_halt(actor);
    actor_go_to(actor,
                vec2_along(home_place(actor), side,
                           DEN_RADIUS * (0.55f + 0.1f * (float)(actor->entity.id % 4))),
                actor->kind->gait.walk_speed);
}

bool do_go_to_den(Actor *actor)
{
    return actor_press_on(actor);
}
