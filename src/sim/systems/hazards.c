// Carries out the moves that have been begun. Each strikes a body once, as its front passes.
#include "sim/systems/systems.h"

#include "sim/change/publish.h"
#include "sim/change/spawn.h"
#include "sim/query/anatomy.h"
#include "sim/query/combat.h"
#include "sim/query/defences.h"
#include "sim/query/hazards.h"
#include "sim/query/party.h"
#include "sim/query/pieces.h"
#include "sim/query/placement.h"
#include "sim/query/relations.h"

// A bound on the work of one tick in an unnatural crowd.
enum { BUDGET = 1 << 17, LINGER_INTERVAL = TICK_RATE / 2 };

#define FIREPROOF_SHARE (1.0f / 3)
#define DEPTH 2.0f // below a patch, that it still reaches

// What one move does in this tick.
typedef struct Stroke {
    World *world;
    Entity hazard, striker;
    Zone zone;
    float from, to; // how far its front had spread before, and has now
    bool lingers;
    int *budget;
} Stroke;

// Even with friendly fire, a move spares whoever is behind it, and what is theirs.
static bool spares_friend(const Stroke *stroke, Entity other)
{
    const World *world = stroke->world;
    return !config_world(world->config)->friendly_fire ||
           !(HAS(world, Piece, stroke->striker) || are_party_mates(world, stroke->hazard, other));
}

static bool is_foe(const Stroke *stroke, Entity other)
{
    const World *world = stroke->world;
    const Entity striker = stroke->striker;
    const bool is_friendly = GET(world, Hazard, stroke->hazard)->is_friendly;
    if (other.id == striker.id ||
        (is_friendly && is_on_players_side(world, other) && spares_friend(stroke, other)))
        return false;
    const KindId maker = GET(world, Hazard, stroke->hazard)->performer_kind;
    const bool is_defence =
        maker != NO_SECTION && config_kind(world->config, maker)->role == ROLE_BUILDING;
    if (!may_fight(world, striker, other).holds ||
        (is_defence && !defence_can_harm(config_kind(world->config, maker), kind_of(world, other))))
        return false;
    return is_friendly || is_on_players_side(world, other) ||
           (HAS(world, Mind, striker) && (other.id == GET(world, Mind, striker)->target.id ||
                                          is_at_war_with(world, striker, other)));
}

// A wave keeps to the lie of the land, so that it can be jumped on a slope too.
static bool is_at_its_level(const Stroke *stroke, vec3s feet, float height)
{
    const Terrain *terrain = stroke->world->terrain;
    const Kind *kind = stroke->zone.kind;
    const float base =
        kind->move.pattern == PATTERN_PATCH
            ? stroke->zone.centre.y
            : max_float(terrain_walking_height(terrain, flat(feet)), terrain->water_level);
    return feet.y < base + kind->height && feet.y + height > base - DEPTH;
}

static vec3s source_of(const Stroke *stroke)
{
    return raised(stroke->zone.centre,
                  stroke->zone.kind->move.pattern == PATTERN_PATCH ? 0.6f : 1.4f);
}

// The hit table has the last word, if it has a row for the move.
static float damage_to(const Stroke *stroke, Entity other, float otherwise)
{
    const World *world = stroke->world;
    const Kind *kind = stroke->zone.kind;
    const float damage = stroke->lingers ? kind->move.linger_damage : kind->weapon.damage;
    const Hit *hit = config_hit(world->config, GET(world, Body, stroke->hazard)->kind,
                                kind_of(world, other)->tag);
    return hit ? hit->flat_damage + hit->damage_share * damage : otherwise * damage;
}

static void deal(const Stroke *stroke, Entity other, float damage)
{
    const Kind *kind = stroke->zone.kind;
    Blow blow = {.striker = stroke->striker,
                 .target = other,
                 .point = middle_of(stroke->world, other),
                 .damage = damage,
                 .hazard = stroke->hazard};
    if (!stroke->lingers) {
        blow.knockback = kind->move.pulls ? -kind->weapon.knockback : kind->weapon.knockback;
        blow.stagger = kind->weapon.stagger;
        blow.hold_time = kind->move.hold_time;
    }
    blow.debris = HAS(stroke->world, Machine, other) ? DEBRIS_NONE : DEBRIS_CHIPS;
    ARRAY_PUSH(stroke->world->blows, blow);
}

// One who runs at the front, or from it, is met just once too.
static void meet_mover(const Stroke *stroke, Entity other)
{
    const World *world = stroke->world;
    if (!is_alive(world, other))
        return;
    const vec3s feet = position_of(world, other);
    const float radius = kind_of(world, other)->radius;
    const Vec2 before =
        vec2_along(flat(feet), flat(GET(world, Motion, other)->velocity), -TICK_SECONDS);
    if (zone_distance(&stroke->zone, flat(feet), radius) > stroke->to ||
        zone_distance(&stroke->zone, before, radius) <= stroke->from ||
        !zone_covers(&stroke->zone, flat(feet), radius) ||
        !is_at_its_level(stroke, feet, height_of(world, other)) || !is_foe(stroke, other) ||
        !ray_is_clear(world->terrain, source_of(stroke), seen_point(world, other, feet)))
        return;
    const bool is_spared = stroke->zone.kind->move.element == ELEMENT_FIRE &&
                           is_player(world, other) && has_ability(world, other, ABILITY_FIREPROOF);
    if (!is_spared || !stroke->lingers)
        deal(stroke, other, damage_to(stroke, other, 1) * (is_spared ? FIREPROOF_SHARE : 1));
}

// Only an enemy's move harms buildings, and only those that a player could have built.
static void meet_fixture(const Stroke *stroke, Entity fixture)
{
    const World *world = stroke->world;
    const Kind *kind = kind_of(world, fixture);
    const vec3s foot = position_of(world, fixture);
    const float radius = max_float(kind->radius, 0.5f);
    const float distance = zone_distance(&stroke->zone, flat(foot), radius);
    if (distance > stroke->to || distance <= stroke->from || !is_alive(world, fixture) ||
        !zone_covers(&stroke->zone, flat(foot), radius))
        return;
    const bool is_friendly = GET(world, Hazard, stroke->hazard)->is_friendly;
    const bool is_smashed = !is_friendly && HAS(world, Piece, fixture) &&
                            kind->item.recipe.count > 0 &&
                            is_at_its_level(stroke, foot, LEVEL_HEIGHT);
    const float damage = is_smashed ? stroke->zone.kind->pursuit.smash_damage
                         : is_friendly && kind->role == ROLE_PROP ? damage_to(stroke, fixture, 0)
                                                                  : 0;
    if (damage > 0)
        deal(stroke, fixture, damage);
}

static void meet_fixtures(const Stroke *stroke)
{
    const World *world = stroke->world;
    const Area area = area_overlap(area_around(flat(stroke->zone.centre), stroke->to + 2),
                                   terrain_area(world->terrain));
    AREA_EACH (cell, area) {
        --*stroke->budget;
        CLAIMS_EACH (claim, world->fixtures, cell)
            if (claim->slot != CELL_SLOT_HATCH &&
                cell_equal(cell, cell_at(flat(position_of(world, claim->entity)))))
                meet_fixture(stroke, claim->entity);
    }
}

static void strike(const Stroke *stroke)
{
    const World *world = stroke->world;
    const Kind *kind = stroke->zone.kind;
    PLAYERS_EACH (who, world)
        meet_mover(stroke, who);
    const float width = kind->move.pattern == PATTERN_LINE ? kind->radius : 0;
    CrowdQuery near = crowd_query(&world->crowd, flat(stroke->zone.centre),
                                  stroke->to + width + STEP_SINCE_INDEXED);
    for (CrowdBody other; --*stroke->budget > 0 && crowd_next(&near, &other);)
        meet_mover(stroke, ecs_in_slot(&world->ecs, other.slot));
    if (!stroke->lingers && (kind->pursuit.smash_damage > 0 || is_player(world, stroke->striker)))
        meet_fixtures(stroke);
}

// The dead are not in the crowd's index.
static bool would_cover_corpse(const World *world, const Kind *kind, Vec2 place)
{
    for (int row = 0; row < creature_count(world); row++) {
        const Entity creature = creature_in_row(world, row);
        if (!is_alive(world, creature) && vec2_distance(flat(position_of(world, creature)), place) <
                                              kind->radius + kind_of(world, creature)->radius)
            return true;
    }
    return false;
}

// It leaves room round others of its kind, so that no number of them makes a wall.
static bool has_room_to_rise(const World *world, const Kind *kind, Vec2 place)
{
    const float path_width = 3;
    const float room = kind->role == ROLE_PROP && kind->solid ? path_width : 0;
    return placement_fits(world, kind, place) &&
           collide_fits(world->terrain,
                        (Footprint){kind->radius + room, CELL_OUTSIDE, -INFINITY, INFINITY},
                        place) &&
           (room == 0 || !would_cover_corpse(world, kind, place));
}

static void raise_up(World *world, const Zone *zone)
{
    const KindId id =
        config_find_kind(world->config, zone->kind->move.raises, FOR_PROPS | FOR_CREATURES);
    const Kind *kind = id == NO_SECTION ? NULL : config_kind(world->config, id);
    vec3s spot;
    if (kind && (kind->role == ROLE_PROP || kind->mind) && ecs_room(&world->ecs) > 0 &&
        has_room_to_rise(world, kind, flat(zone->centre)) &&
        placement_find(world, kind, kind->role == ROLE_PROP ? ARRIVAL_GROWS : ARRIVAL_PUT,
                       flat(zone->centre), &spot))
        world_publish(world, spawn_entity(world, id, flat(spot), zone->yaw + 180),
                      (Event){.type = EVENT_SUMMONED});
}

// What has been thrown is out of its hands.
static bool is_called_off(const World *world, const Zone *zone, Entity performer)
{
    return performer.id &&
           world->tick < (zone->kind->move.lobbed ? zone->began + 1 : zone->strikes_at) &&
           (!is_alive(world, performer) || is_reeling(world, performer));
}

// False when it is over.
static bool advance(World *world, Entity hazard, int *budget)
{
    const Entity performer = GET(world, Hazard, hazard)->performer;
    Stroke stroke = {.world = world,
                     .hazard = hazard,
                     .striker = HAS(world, Body, performer) ? performer : hazard,
                     .zone = zone_of(world, hazard),
                     .from = -1};
    stroke.budget = budget;
    const Zone *zone = &stroke.zone;
    const Tick age = world->tick - zone->strikes_at;
    if (is_called_off(world, zone, performer) || (age >= 0 && move_is_only_warning(zone->kind)))
        return false;
    if (age == 0) {
        world_publish(world, hazard, (Event){.type = EVENT_MOVE, .yaw = zone->yaw});
        world_sound(world, hazard, zone->kind->voice.impact_sound);
    }
    stroke.lingers = world->tick > zone->passed_at;
    stroke.to = zone_front(zone, (float)age);
    if (age > 0 && !stroke.lingers)
        stroke.from = zone_front(zone, (float)age - 1);
    if (age >= 0 && *budget > 0 && (!stroke.lingers || age % LINGER_INTERVAL == 0))
        strike(&stroke);
    if (age == 0 && zone->kind->move.pattern == PATTERN_PATCH)
        raise_up(world, zone);
    return world->tick < zone->ends_at;
}

void hazard_system(World *world)
{
    int budget = BUDGET;
    for (int row = 0; row < ROW_COUNT(world, Hazard); row++)
        if (!advance(world, OWNER(world, Hazard, row), &budget))
            spawn_remove(world, OWNER(world, Hazard, row));
}
