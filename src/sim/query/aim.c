#include "sim/query/aim.h"

#include "sim/query/anatomy.h"
#include "sim/query/minds.h"
#include "sim/query/pieces.h"
#include "sim/query/player.h"
#include "sim/query/relations.h"

static Aim aim_at_terrain(const World *world, RayHit hit)
{
    Aim aim = {.met = hit.surface != SURFACE_NONE,
               .tag = hit.surface == SURFACE_WALL ? TAG_BUILDING : TAG_GROUND};
    if (hit.surface == SURFACE_SOLID)
        aim.entity = ecs_in_slot(&world->ecs, hit.solid.slot);
    else if (aim.met)
        aim.entity =
            piece_at(world, hit.cell,
                     terrain_flags(world->terrain, hit.cell) & CELL_BUILT ? CELL_SLOT_STANDING
                                                                          : CELL_SLOT_FLOOR);
    return aim;
}

// Players are in the way of neither blows nor hands.
static bool can_be_met(const World *world, Entity who, Entity entity, AimAt what)
{
    const Piece *piece = FIND(world, Piece, entity);
    if (is_player(world, entity))
        return what == AIM_AT_ANYTHING && entity.id != who.id;
    if (piece && kind_of(world, entity)->building.shape == SHAPE_FLOOR)
        return false;
    if (what == AIM_AT_USABLE)
        return is_alive(world, entity) ||
               (HAS(world, Life, entity) && GET(world, Life, entity)->is_whole);
    return what == AIM_AT_ANYTHING ||
           (HAS(world, Health, entity) && is_alive(world, entity) && !(piece && piece->open));
}

static bool is_own_creature(const World *world, Entity who, Entity entity)
{
    return HAS(world, Mind, entity) && creature_owner(world, entity).id == who.id;
}

static Aim aim_past(const World *world, Entity who, vec3s from, vec3s to, AimAt what,
                    bool spares_own)
{
    const float length = glms_vec3_distance(from, to);
    const RayHit hit = ray_cast(world->terrain, from, to);
    Aim aim = aim_at_terrain(world, hit);
    float nearest = hit.share;
    for (int row = 0; row < ROW_COUNT(world, Body) && length > 0; row++) {
        const Body *body = ROW(world, Body, row);
        const Vec2 offset = vec2_sub(flat(body->position), flat(from));
        if (vec2_dot(offset, offset) > square(length * nearest + kind_of_body(world, body)->radius))
            continue;
        const Entity entity = OWNER(world, Body, row);
        const float share = can_be_met(world, who, entity, what) &&
                                    !(spares_own && is_own_creature(world, who, entity))
                                ? ray_meets_cylinder(from, to, cylinder_of(world, entity))
                                : INFINITY;
        // A doorway that the ray starts in is not what it is aimed at.
        if (share < nearest && (share > 0 || !HAS(world, Piece, entity))) {
            nearest = share;
            aim = (Aim){.met = true, .entity = entity};
        }
    }
    if (aim.entity.id)
        aim.tag = kind_of(world, aim.entity)->tag;
    aim.point = glms_vec3_add(from, glms_vec3_scale(glms_vec3_sub(to, from), nearest));
    return aim;
}

// A blow passes through a creature of one's own that is fighting, or stands before another.
Aim aim_between(const World *world, Entity who, vec3s from, vec3s to, AimAt what)
{
    const Aim aim = aim_past(world, who, from, to, what, false);
    if (what != AIM_AT_STRIKABLE || !is_own_creature(world, who, aim.entity))
        return aim;
    const Aim beyond = aim_past(world, who, from, to, what, true);
    return HAS(world, Mind, beyond.entity) || traits_of(world, aim.entity) & TRAIT_FIGHTS ? beyond
                                                                                          : aim;
}

Aim aim_cast(const World *world, Entity who, float reach, AimAt what)
{
    const vec3s eye = eye_of(world, who);
    return aim_between(world, who, eye,
                       glms_vec3_add(eye, glms_vec3_scale(player_direction(world, who), reach)),
                       what);
}

Entity aim_roughly(const World *world, Entity who, float reach)
{
    const Entity exact = aim_cast(world, who, reach, AIM_AT_ANYTHING).entity;
    if (exact.id)
        return exact;
    const vec3s eye = eye_of(world, who);
    const vec3s direction = player_direction(world, who);
    Entity best = NOBODY;
    float best_cosine = 0.975f; // about 13 degrees
    for (int row = 0; row < creature_count(world); row++) {
        const Entity creature = creature_in_row(world, row);
        const vec3s middle = middle_of(world, creature);
        const float distance = glms_vec3_distance(eye, middle);
        const float cosine =
            glms_vec3_dot(glms_vec3_sub(middle, eye), direction) / max_float(distance, 0.01f);
        if (distance <= reach && cosine > best_cosine &&
            ray_is_clear(world->terrain, eye, middle)) {
            best = creature;
            best_cosine = cosine;
        }
    }
    return best;
}
