#include "sim/query/life.h"

#include "sim/query/anatomy.h"
#include "sim/query/minds.h"
#include "sim/query/player.h"
#include "sim/query/relations.h"

#define TEMPTING_RANGE 10.0f
#define SHUNNED_RADIUS 18.0f
#define SLIGHT_FEELING 0.15f // less than which, either way, changes nothing but a range

bool species_lives(const World *world, const Kind *species)
{
    return world->wild && kind_can(species, TRAIT_LIVES) && species->life.lifespan > 0;
}

Entity mother_of(const World *world, Entity creature)
{
    const Life *life = FIND(world, Life, creature);
    return life && life->stages_left > 0 && HAS(world, Life, life->mother) &&
                   is_alive(world, life->mother)
               ? life->mother
               : NOBODY;
}

float lifespan_of(const World *world, Entity animal)
{
    Random random = random_stream(world->seed, animal.id);
    return kind_of(world, animal)->life.lifespan * random_between(&random, 0.8f, 1.2f);
}

Tick *need_met_at(World *world, Entity animal, Need need)
{
    Life *life = GET(world, Life, animal);
    if (need == NEED_FOOD)
        return &GET(world, Mind, animal)->fed_at;
    return need == NEED_WATER ? &life->drank_at : &life->rested_at;
}

float need_span(const Kind *kind, Need need)
{
    if (need == NEED_FOOD)
        return kind->survival.hunger_time / PRESSING;
    return need == NEED_WATER ? kind->survival.thirst_time / PRESSING : kind->life.tire_time;
}

bool has_such_need(const Kind *kind, Need need)
{
    if (need == NEED_WATER)
        return !kind->gait.swims && kind_can(kind, TRAIT_DRINKS);
    return need == NEED_FOOD || kind_can(kind, TRAIT_SLEEPS);
}

float need_of(const World *world, Entity creature, Need need)
{
    const Kind *kind = kind_of(world, creature);
    if (!HAS(world, Life, creature) || !has_such_need(kind, need))
        return 0;
    const Tick met_at = *need_met_at((World *)world, creature, need);
    return clamp(seconds_since(world, met_at) / need_span(kind, need), 0, 1);
}

float regard_for(const World *world, Entity animal, Entity player)
{
    const Life *life = FIND(world, Life, animal);
    if (!life || life->familiar.id != player.id)
        return 0;
    const float faded =
        seconds_since(world, life->regard_at) / kind_of(world, animal)->life.grudge_time;
    return life->regard > 0 ? max_float(life->regard - faded, 0)
                            : min_float(life->regard + faded, 0);
}

bool shuns_place(const World *world, Entity animal, Vec2 place)
{
    const Life *life = FIND(world, Life, animal);
    return life && life->regard < 0 && vec2_distance(place, life->bad_place) < SHUNNED_RADIUS &&
           regard_for(world, animal, life->familiar) < -SLIGHT_FEELING;
}

bool species_eats(const Config *config, const Kind *species, KindId item)
{
    for (int i = 0; item != NO_SECTION && i < species->life.eats.count; i++)
        if (name_equal(species->life.eats.entries[i].name, config_name(config, item)))
            return true;
    return false;
}

static bool is_shy(const World *world, const Kind *kind)
{
    return kind_set_has(&kind->stance.attacked, world->config->player) ||
           (kind_set_has(&kind->stance.feared, world->config->player) &&
            kind->senses.alarm_range > 0);
}

// From at least as far as it would notice them, or it would be off or upon them before it saw the
// food.
static float tempting_range(const Kind *kind)
{
    const float sight =
        kind_can(kind, TRAIT_FIGHTS) ? kind->senses.aggro_range : kind->senses.alarm_range;
    return max_float(TEMPTING_RANGE, sight * max_float(kind->senses.night_sight, 1) + 1);
}

Verdict is_tempted_by(const World *world, Entity animal, Entity player)
{
    const Kind *kind = kind_of(world, animal);
    if (distance_between(world, animal, player) > tempting_range(kind) ||
        !HAS(world, Life, animal) || !is_alive(world, player) ||
        GET(world, Player, player)->notarget ||
        !species_eats(world->config, kind, in_hand(world, player).item))
        return decided_by(RULE_TEMPTED, false, KEY(life.eats));
    const float regard = regard_for(world, animal, player);
    const bool dares = !is_shy(world, kind) || regard > SLIGHT_FEELING ||
                       creature_owner(world, animal).id == player.id ||
                       GET(world, Machine, player)->state == STATE_GROUND_CROUCH;
    return about(player, provided(provided(verdict(RULE_TEMPTED, true),
                                           verdict(RULE_RESENTS, regard > -SLIGHT_FEELING)),
                                  verdict(RULE_SHY, dares)));
}

bool is_at_fresh_water(const Terrain *terrain, Vec2 place)
{
    const Area near = area_around(place, 1);
    AREA_EACH (cell, near)
        if (terrain_biome(terrain, cell) == BIOME_POND &&
            terrain_base_height(terrain, cell_centre(cell)) < terrain->water_level)
            return true;
    return false;
}
