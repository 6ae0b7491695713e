#include "sim/systems/systems.h"

#include "sim/change/publish.h"
#include "sim/change/spawn.h"
#include "sim/query/anatomy.h"
#include "sim/query/pieces.h"
#include "sim/query/players.h"
#include "sim/query/ranged.h"
#include "sim/query/relations.h"

// Bounds on the work in an unnatural crowd: for one missile, and for all the blasts of a tick.
enum { MOST_PASSED = 64, BLAST_BUDGET = 1 << 18 };

#define WIDEST_WRECKING 8.0f
#define OVERSHOOT 1.5f // of shot_range
#define LONGEST_FLIGHT 30.0f

// What a missile covers in one tick.
typedef struct Leg {
    Entity shooter, victim;
    vec3s from, to;
    float share; // of the way at which it stops
} Leg;

// It passes all but its foes, so that a rank of archers does not fall out.
static void meet(const World *world, Leg *leg, Entity other)
{
    const Kind *own = kind_of(world, leg->shooter);
    if (!is_alive(world, other) || other.id == leg->shooter.id)
        return;
    const float share = ray_meets_cylinder(leg->from, leg->to, cylinder_of(world, other));
    if (share < leg->share && may_fight(world, leg->shooter, other).holds &&
        (other.id == GET(world, Mind, leg->shooter)->target.id ||
         opposes(own, &own->stance.attacked, GET(world, Body, other)->kind,
                 kind_of(world, other)->stance.team))) {
        leg->share = share;
        leg->victim = other;
    }
}

// False when it has stopped.
static bool fly(World *world, Entity missile)
{
    const Drop *drop = GET(world, Drop, missile);
    Body *body = GET(world, Body, missile);
    Leg leg = {.shooter = owner_of(world, missile),
               .from = body->position,
               .to = glms_vec3_add(body->position, glms_vec3_scale(drop->flight, TICK_SECONDS))};
    if (!HAS(world, Mind, leg.shooter) || !terrain_contains(world->terrain, cell_at(flat(leg.to))))
        return false;
    const Weapon *weapon = &kind_of(world, leg.shooter)->weapon;
    const float speed = glms_vec3_norm(drop->flight);
    leg.share = ray_cast(world->terrain, leg.from, leg.to).share;
    PLAYERS_EACH (who, world)
        meet(world, &leg, who);
    CrowdQuery near = crowd_query(&world->crowd, flat(glms_vec3_center(leg.from, leg.to)),
                                  speed * TICK_SECONDS / 2 + STEP_SINCE_INDEXED);
    int passed = 0;
    for (CrowdBody other; passed++ < MOST_PASSED && crowd_next(&near, &other);)
        meet(world, &leg, ecs_in_slot(&world->ecs, other.slot));
    meet(world, &leg, GET(world, Mind, leg.shooter)->target);

    body->position = glms_vec3_lerp(leg.from, leg.to, leg.share);
    GET(world, Motion, missile)->velocity = drop->flight;
    if (leg.victim.id)
        ARRAY_PUSH(world->blows, (Blow){.striker = leg.shooter,
                                        .target = leg.victim,
                                        .point = body->position,
                                        .damage = weapon->damage,
                                        .knockback = weapon->knockback,
                                        .marks = BLOW_SHOT});
    const float age = seconds_since(world, drop->dropped_at);
    return leg.share == 1 && age * speed < OVERSHOOT * weapon->shot_range && age < LONGEST_FLIGHT;
}

static void catch_in_blast(World *world, Entity source, Entity other)
{
    const Weapon *weapon = &kind_of(world, source)->weapon;
    const vec3s stance = position_of(world, source);
    if (other.id != source.id && is_alive(world, other) &&
        gap_from(world, source, stance, other) <= weapon->blast_range &&
        may_fight(world, source, other).holds && !is_friend_of(world, source, other) &&
        !is_friend_of(world, other, source) && blow_is_clear_from(world, source, stance, other))
        ARRAY_PUSH(world->blows, (Blow){.striker = source,
                                        .target = other,
                                        .point = middle_of(world, other),
                                        .damage = weapon->damage,
                                        .knockback = weapon->knockback});
}

static void wreck(World *world, Entity source, int *budget)
{
    const Kind *kind = kind_of(world, source);
    const Vec2 place = flat(position_of(world, source));
    const float reach = min_float(kind->radius + kind->weapon.blast_range, WIDEST_WRECKING);
    const Area area = area_around(place, reach);
    AREA_EACH (cell, area) {
        const Entity piece = piece_at(world, cell, CELL_SLOT_STANDING);
        --*budget;
        if (piece.id && vec2_distance(place, cell_nearest_point(cell, place)) <= reach)
            ARRAY_PUSH(world->blows, (Blow){.striker = source,
                                            .target = piece,
                                            .point = middle_of(world, piece),
                                            .damage = kind->pursuit.smash_damage,
                                            .debris = DEBRIS_CHIPS});
    }
}

static void blast(World *world, Entity source, int *budget)
{
    const Kind *kind = kind_of(world, source);
    const float reach = kind->radius + kind->weapon.blast_range;
    world_publish(world, source, (Event){.type = EVENT_BLAST, .reach = reach});
    PLAYERS_EACH (who, world)
        catch_in_blast(world, source, who);
    CrowdQuery near =
        crowd_query(&world->crowd, flat(position_of(world, source)), reach + STEP_SINCE_INDEXED);
    for (CrowdBody other; --*budget > 0 && crowd_next(&near, &other);)
        catch_in_blast(world, source, ecs_in_slot(&world->ecs, other.slot));
    if (kind->pursuit.smash_damage > 0)
        wreck(world, source, budget);
}

void ranged_system(World *world)
{
    for (int row = 0; row < ROW_COUNT(world, Drop); row++) {
        const Entity item = OWNER(world, Drop, row);
        if (ROW(world, Drop, row)->shot_by != NO_SECTION && is_missile(world, item) &&
            !fly(world, item))
            spawn_remove(world, item);
    }
    int budget = BLAST_BUDGET;
    for (int i = 0; i < world->blasts.count && budget > 0; i++)
        blast(world, world->blasts.items[i], &budget);
    world->blasts.count = 0;
}
