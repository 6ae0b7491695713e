// Each life is visited once a second, in turns.
#include "sim/systems/systems.h"

#include "sim/change/alarm.h"
#include "sim/change/birth.h"
#include "sim/change/death.h"
#include "sim/change/disputes.h"
#include "sim/change/life.h"
#include "sim/change/machine.h"
#include "sim/change/meals.h"
#include "sim/change/variants.h"
#include "sim/query/anatomy.h"
#include "sim/query/farming.h"
#include "sim/query/minds.h"
#include "sim/query/relations.h"

#define EXERTION 4.0f // how many times faster it tires in a fight or a flight
#define RAIN_DRINK 3.0f
#define DANGER_RANGE 7.0f

// A hunter that is nearly upon it brings its mother.
static void look_out(World *world, Entity young)
{
    const Vec2 place = flat(position_of(world, young));
    int considered = 0;
    FACTIONS_EACH (faction, world->factions) {
        Nearby near = nearby(&faction->buckets, place, DANGER_RANGE);
        for (const Neighbour *other;
             considered++ < MOST_ALLIES_CONSIDERED && (other = faction_next(faction, &near));) {
            const Entity hunter = ecs_in_slot(&world->ecs, other->slot);
            if (other->is_engaged && target_of(world, hunter).id == young.id &&
                traits_of(world, hunter) & TRAIT_FIGHTS &&
                vec2_distance(other->position, place) < DANGER_RANGE)
                alarm_mother(world, young, hunter);
        }
    }
}

static void note_progress(World *world, Entity animal)
{
    const Vec2 place = flat(position_of(world, animal));
    const Intent *intent = GET(world, Intent, animal);
    Life *life = GET(world, Life, animal);
    if (intent->going == GOING_NOWHERE ||
        (intent->going == GOING_TO && GET(world, Route, animal)->arrived) ||
        vec2_distance(place, life->milestone) > min_float(intent->speed, 1)) {
        life->milestone = place;
        life->milestone_at = world->tick;
    }
}

static void die_of_age(World *world, Entity animal)
{
    Actor actor = actor_of(world, animal);
    machine_put(&actor, STATE_DEAD, RULE_OLD_AGE);
    ecs_remove(&world->ecs, COLUMN_LastBlow, animal);
    death_kill(world, animal);
}

// Those that somebody owns do not die of age.
static void live_on(World *world, Entity animal)
{
    const Kind *kind = kind_of(world, animal);
    const uint32_t traits = traits_of(world, animal);
    note_progress(world, animal);
    if (traits & TRAIT_ENGAGED)
        need_meet(world, animal, NEED_SLEEP, -EXERTION / need_span(kind, NEED_SLEEP));
    if (is_wet(world->weather.now))
        need_meet(world, animal, NEED_WATER, RAIN_DRINK / need_span(kind, NEED_WATER));
    if (is_young(world, animal)) {
        look_out(world, animal);
        if (life_grow(world, animal))
            birth_leave_home(world, animal);
    } else if (seconds_since(world, GET(world, Life, animal)->born_at) >=
                   lifespan_of(world, animal) &&
               !HAS(world, Ownership, animal) && !(traits & (TRAIT_ENGAGED | TRAIT_FLIES))) {
        die_of_age(world, animal);
    } else {
        birth_consider(world, animal);
    }
}

static bool is_eaten_by_any(const Config *config, KindId item)
{
    for (KindId id = 0; id < config->sections.count; id++)
        if (config_kind(config, id)->role == ROLE_CREATURE &&
            species_eats(config, config_kind(config, id), item))
            return true;
    return false;
}

// Only what a player has put down: what falls from a kill is the player's.
static void advertise_the_rest(World *world)
{
    for (int row = 0; row < ROW_COUNT(world, Ownership); row++) {
        const Entity item = OWNER(world, Ownership, row);
        if (is_turn_of(world, item, TICK_RATE) && HAS(world, Drop, item) &&
            GET(world, Drop, item)->landed &&
            is_eaten_by_any(world->config, GET(world, Body, item)->kind))
            meal_advertise(world, item);
    }
    for (int row = 0; row < ROW_COUNT(world, Fishing); row++)
        if (is_turn_of(world, OWNER(world, Fishing, row), TICK_RATE))
            meal_advertise(world, OWNER(world, Fishing, row));
    ARRAY_EACH (const Entity, plot, world->stations.all)
        if (is_turn_of(world, *plot, TICK_RATE) && HAS(world, Piece, *plot) &&
            crop_in(world, *plot).plant != NO_SECTION)
            meal_advertise(world, *plot);
}

void lives_system(World *world)
{
    if (ROW_COUNT(world, Life) == 0)
        return;
    for (int row = world->tick % TICK_RATE; row < ROW_COUNT(world, Life); row += TICK_RATE) {
        const Entity animal = OWNER(world, Life, row);
        if (is_alive(world, animal)) {
            live_on(world, animal);
        } else if (ROW(world, Life, row)->portions > 0) {
            meal_advertise(world, animal);
            dispute_carcass(world, animal);
        }
    }
    advertise_the_rest(world);
    variants_tidy(world);
}
