#include "sim/query/aim.h"

#include "sim/query/anatomy.h"
#include "sim/query/blocks.h"
#include "sim/query/minds.h"
#include "sim/query/party.h"
#include "sim/query/placement.h"
#include "sim/query/player.h"
#include "sim/query/relations.h"

// A line, and the nearest thing that has been found on it.
typedef struct Line {
    const World *world;
    Entity who;
    vec3s from, to;
    AimAt what;
    bool spares_own;
    float share;
    Entity met;
} Line;

// Players are never in the way of hands, and they and their creatures are in the way of each
// other's blows only with friendly fire. The openings of doors and windows never are.
static bool can_be_met(const Line *line, Entity entity)
{
    const World *world = line->world;
    if (line->what == AIM_AT_STRIKABLE && are_party_mates(world, line->who, entity))
        return is_alive(world, entity) &&
               (config_world(world->config)->friendly_fire ||
                (!is_player(world, entity) && HAS(world, Body, line->who) &&
                 may_fight(world, line->who, entity).holds));
    if (is_player(world, entity))
        return line->what == AIM_AT_ANYTHING && entity.id != line->who.id;
    if (line->what == AIM_AT_USABLE)
        return is_alive(world, entity) ||
               (HAS(world, Life, entity) && GET(world, Life, entity)->is_whole);
    return line->what == AIM_AT_ANYTHING ||
           (HAS(world, Health, entity) && is_alive(world, entity) &&
            !is_upright(kind_of(world, entity)));
}

static bool is_own_creature(const World *world, Entity who, Entity entity)
{
    return HAS(world, Mind, entity) && creature_owner(world, entity).id == who.id;
}

// Of two that are as near, the older is met. A piece that the line starts in is not what it is
// aimed at.
static void meet(Line *line, Entity entity, float share)
{
    const bool is_nearer =
        share < line->share || (share == line->share && entity.id < line->met.id);
    if (is_nearer && (share > 0 || !HAS(line->world, Piece, entity)) && can_be_met(line, entity) &&
        !(line->spares_own && is_own_creature(line->world, line->who, entity))) {
        line->share = share;
        line->met = entity;
    }
}

static void meet_body(Line *line, Entity entity, const Body *body, float length)
{
    const Vec2 offset = vec2_sub(flat(body->position), flat(line->from));
    if (vec2_dot(offset, offset) <=
        square(length * line->share + kind_of_body(line->world, body)->radius))
        meet(line, entity,
             ray_meets_cylinder(line->from, line->to, cylinder_of(line->world, entity)));
}

// Those that the terrain knows nothing of: plants, furniture that can be walked through, and
// openings.
static void meet_fixture(Line *line, Entity fixture)
{
    const World *world = line->world;
    const Kind *kind = kind_of(world, fixture);
    if (kind->role == ROLE_PROP && !kind->solid)
        meet(line, fixture, ray_meets_cylinder(line->from, line->to, cylinder_of(world, fixture)));
    if (kind->role == ROLE_PROP)
        return;
    const PlacedPiece placed = placed_of(world, fixture);
    const bool is_passable =
        !kind->solid && (has_shape(kind, SHAPE_FURNITURE) || has_shape(kind, SHAPE_RUG) ||
                         has_shape(kind, SHAPE_HUNG));
    if (!is_passable && !placed.is_open && !has_shape(kind, SHAPE_WINDOW))
        return;
    const Block box = piece_box(&placed, form_of(world, fixture));
    meet(line, fixture, block_meets_ray(&box, line->from, line->to, &(vec3s){0}));
}

// Each step of the walk brings one more row or column of cells near the line.
static void meet_fixtures(Line *line)
{
    const FixtureIndex *index = line->world->fixtures;
    CellWalk walk = cell_walk(flat(line->from), flat(line->to));
    const int margin = (int)ceilf(index->widest);
    Area seen = NO_AREA;
    do {
        const Area near = area_grown((Area){walk.cell, walk.cell}, margin);
        AREA_EACH (cell, near)
            if (!area_contains(seen, cell))
                CLAIMS_EACH (claim, index, cell)
                    meet_fixture(line, claim->entity);
        seen = near;
    } while (walk.left < line->share && cell_walk_next(&walk));
}

static void meet_the_moving(Line *line)
{
    const World *world = line->world;
    const float length = glms_vec3_distance(line->from, line->to);
    for (int row = 0; row < creature_count(world); row++)
        meet_body(line, creature_in_row(world, row), &CREATURES(world, Body)[row], length);
    for (int row = 0; row < ROW_COUNT(world, Drop); row++)
        meet_body(line, OWNER(world, Drop, row), GET(world, Body, OWNER(world, Drop, row)), length);
    for (int row = 0; row < ROW_COUNT(world, Inventory); row++) {
        const Entity holder = OWNER(world, Inventory, row);
        if (HAS(world, Body, holder) &&
            (is_player(world, holder) || is_loose(kind_of(world, holder))))
            meet_body(line, holder, GET(world, Body, holder), length);
    }
}

// The ground at the foot of a thin wall counts as the wall, so that the aim which built it finds
// it.
static Entity upright_at(const World *world, Cell cell)
{
    const Entity piece = piece_at(world, cell, CELL_SLOT_STANDING);
    return piece.id && is_upright(kind_of(world, piece)) ? piece : NOBODY;
}

static Aim aim_past(const World *world, Entity who, vec3s from, vec3s to, AimAt what,
                    bool spares_own)
{
    const RayHit hit = ray_cast(world->terrain, from, to);
    Line line = {.world = world,
                 .who = who,
                 .from = from,
                 .to = to,
                 .what = what,
                 .spares_own = spares_own,
                 .share = hit.share};
    if (!glms_vec3_eqv(from, to)) {
        meet_the_moving(&line);
        meet_fixtures(&line);
    }
    if (!line.met.id && (hit.surface == SURFACE_SOLID || hit.surface == SURFACE_BLOCK))
        line.met = ecs_in_slot(&world->ecs, hit.slot);
    const vec3s point = glms_vec3_add(from, glms_vec3_scale(glms_vec3_sub(to, from), line.share));
    if (!line.met.id && hit.surface == SURFACE_GROUND && what != AIM_AT_STRIKABLE)
        line.met = upright_at(world, cell_at(flat(point)));
    const Tag terrain = hit.surface == SURFACE_WALL ? TAG_BUILDING : TAG_GROUND;
    return (Aim){.met = line.met.id || hit.surface != SURFACE_NONE,
                 .entity = line.met,
                 .tag = line.met.id ? kind_of(world, line.met)->tag : terrain,
                 .point = point};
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

vec3s aim_point_of(const World *world, Entity entity)
{
    const float within = 0.05f;
    if (!HAS(world, Piece, entity) || is_loose(kind_of(world, entity)))
        return middle_of(world, entity);
    const PlacedPiece placed = placed_of(world, entity);
    const Form *form = form_of(world, entity);
    if (has_shape(placed.kind, SHAPE_FLOOR) || has_shape(placed.kind, SHAPE_ROOF))
        return at_height(flat(placed.position), form->head - within);
    const Vec2 centre =
        has_shape(placed.kind, SHAPE_STAIRS)
            ? vec2_along(flat(placed.position), side_direction(side_faced(placed.yaw)),
                         (float)(cells_taken(placed.kind) - 1) / 2)
            : piece_box(&placed, form).centre;
    return at_height(centre, middle_of(world, entity).y);
}
