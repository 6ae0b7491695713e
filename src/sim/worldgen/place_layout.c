#include "sim/worldgen/place_layout.h"

#include "sim/change/building.h"
#include "sim/change/dormancy.h"
#include "sim/change/navigation.h"
#include "sim/change/occupancy.h"
#include "sim/change/piece_forms.h"
#include "sim/change/places.h"
#include "sim/change/spawn.h"
#include "sim/query/placement.h"
#include "sim/query/players.h"
#include "sim/worldgen/formations.h"

#define HALF_AVENUE 5.0f

typedef struct Mason {
    World *world;
    PlaceState *place;
    const PlaceFrame *frame;
    float mirror; // 1, or -1 for its mirror image
    Random random;
    Spots taken;
    ARRAY(Space) gaps; // in which no piece is to stand
} Mason;

static Vec2 in_world(const Mason *mason, Vec2 point)
{
    const Vec2 front = side_direction(mason->frame->side);
    return vec2_along(vec2_along(mason->frame->centre, front, point.z), vec2_right(front),
                      mason->mirror * point.x);
}

static float yaw_in_world(const Mason *mason, float facing)
{
    return angle_wrap(side_yaw(mason->frame->side) + mason->mirror * facing);
}

static bool is_gap(const Mason *mason, Space space)
{
    ARRAY_EACH (const Space, gap, mason->gaps)
        if (cell_equal(gap->cell, space.cell) && gap->level == space.level)
            return true;
    return false;
}

// One that nothing would hold up is left out, which is how a worn wall takes its roof with it.
// Doors stand open.
static Entity raise_piece(Mason *mason, KindId id, Space space, float yaw)
{
    World *world = mason->world;
    Layout layout = {.kind = config_kind(world->config, id),
                     .level = space.level,
                     .yaw = side_yaw(side_faced(yaw)),
                     .hugs_walls = true};
    if (cell_slot_of(layout.kind) == CELL_SLOT_STANDING && is_gap(mason, space))
        return NOBODY;
    if (has_shape(layout.kind, SHAPE_HUNG) || has_shape(layout.kind, SHAPE_LADDER))
        layout_back_to_wall(world, &layout, space.cell);
    const Site site = site_alone(world, layout, space.cell);
    if (site.objection || site.strength == 0)
        return NOBODY;
    const Entity piece = building_raise(world, id, &site, NOBODY);
    if (layout.kind->building.purpose == PURPOSE_DOOR) {
        occupancy_leave(world, piece, layout.kind);
        GET(world, Piece, piece)->open = true;
        occupancy_enter(world, piece, layout.kind);
    }
    return piece;
}

static Entity put_creature(World *world, KindId id, Vec2 point, float yaw)
{
    vec3s spot;
    return ecs_room(&world->ecs) > 0 &&
                   placement_find(world, config_kind(world->config, id), ARRIVAL_PUT, point, &spot)
               ? spawn_entity(world, id, flat(spot), yaw)
               : NOBODY;
}

static Entity put(Mason *mason, const LayoutPart *part, const Spot *spot, int level)
{
    World *world = mason->world;
    const KindId id = part->kinds[random_below(&mason->random, part->kind_count)];
    const Vec2 point = in_world(mason, spot->point);
    const Space space = {cell_at(point), level};
    const float yaw = yaw_in_world(mason, spot->facing);
    if (random_unit(&mason->random) < part->worn || ecs_room(&world->ecs) == 0 ||
        !terrain_contains(world->terrain, space.cell))
        return NOBODY;
    if (id == NO_SECTION) {
        ARRAY_PUSH(mason->gaps, space);
        return NOBODY;
    }
    const Role role = config_kind(world->config, id)->role;
    if (role == ROLE_BUILDING)
        return raise_piece(mason, id, space, yaw);
    if (role == ROLE_CREATURE)
        return put_creature(world, id, point, yaw);
    const Entity floor = piece_in(world, space, CELL_SLOT_FLOOR);
    const float height = floor.id
                             ? position_of(world, floor).y
                             : terrain_height(world->terrain, point) + LEVEL_HEIGHT * (float)level;
    return spawn_piece(world, id, at_height(point, height + part->lift), yaw, 0);
}

static float room_for(const Config *config, const LayoutPart *part)
{
    float room = 0;
    for (int i = 0; i < part->kind_count; i++)
        if (part->kinds[i] != NO_SECTION)
            room = max_float(room, config_kind(config, part->kinds[i])->radius);
    return room;
}

static void lay_part(Mason *mason, const LayoutPart *part)
{
    World *world = mason->world;
    Spots spots =
        formation_spots(part, room_for(world->config, part), &mason->taken, &mason->random);
    int hiding = part->hidden_count;
    for (int level = part->low_level; level <= part->high_level; level++)
        for (int i = 0; i < spots.count; i++) {
            const Entity entity = put(mason, part, &spots.items[i], level);
            if (!entity.id)
                continue;
            place_adopt(world, mason->place, entity,
                        level == part->low_level ? part->role : FEATURE_SCENERY);
            if (hiding > 0 && random_below(&mason->random, spots.count - i) < hiding) {
                GET(world, Feature, entity)->hides = part->hidden;
                hiding--;
            }
        }
    ARRAY_EACH (const Spot, spot, spots)
        ARRAY_PUSH(mason->taken, *spot);
    ARRAY_FREE(spots);
    piece_forms_update(world);
}

static void put_pillars(Mason *mason, float z)
{
    const Config *config = mason->world->config;
    const LayoutPart pair = {
        .kinds = {config_find_kind(config, config_quest(config)->pillar, FOR_PROPS)},
        .kind_count = 1,
        .numbers = {-HALF_AVENUE, z, HALF_AVENUE, z},
        .number_count = 4};
    lay_part(mason, &pair);
}

// They pace across the approach, outside the fight, between pillars that turn them round.
static void post_guards(Mason *mason, const NameList *guards, float radius)
{
    enum { BEATS = 3 };
    World *world = mason->world;
    int posted = 0;
    for (int i = 0; i < guards->count; i++) {
        const KindId id = config_find_kind(world->config, guards->entries[i].name, FOR_CREATURES);
        for (int n = 0; n < guards->entries[i].amount && id != NO_SECTION; n++, posted++) {
            const float side = posted % 2 ? -1 : 1;
            const Vec2 post = {2 * side, floorf(radius) + (float)(2 * (posted % BEATS))};
            if (posted < BEATS)
                put_pillars(mason, post.z);
            const Entity guard =
                put_creature(world, id, in_world(mason, post), yaw_in_world(mason, 90 * side));
            if (guard.id)
                place_adopt(world, mason->place, guard, FEATURE_SCENERY);
        }
    }
}

Entity place_lay_out(World *world, const PlaceFrame *frame, KindId keeper)
{
    const PlaceSettings *settings = &config_section(world->config, frame->section)->values.place;
    ARRAY_PUSH(world->places,
               (PlaceState){.section = frame->section,
                            .centre = frame->centre,
                            .entrance = vec2_along(frame->centre, side_direction(frame->side),
                                                   settings->radius + 2),
                            .since = NEVER});
    Mason mason = {.world = world,
                   .place = &world->places.items[world->places.count - 1],
                   .frame = frame,
                   .random = {random_next(&world->random)}};
    mason.mirror = random_below(&mason.random, 2) ? 1 : -1;
    place_ground_shape(world, frame, &mason.random);
    for (int i = 0; i < LAYOUT_LINES; i++) {
        LayoutPart part;
        if (place_parse_part(world->config, settings->parts[i], &part, &(Error){0}) &&
            part.kind_count > 0)
            lay_part(&mason, &part);
    }
    const Entity creature =
        keeper != NO_SECTION ? put_creature(world, keeper, frame->centre, yaw_in_world(&mason, 0))
                             : NOBODY;
    if (creature.id) {
        place_adopt(world, mason.place, creature, FEATURE_GOAL);
        post_guards(&mason, &config_kind(world->config, keeper)->island.guards, settings->radius);
    }
    mason.place->is_solved =
        settings->task == TASK_REACH && place_part(world, mason.place, FEATURE_REWARD).id;
    ARRAY_FREE(mason.taken);
    ARRAY_FREE(mason.gaps);
    return creature;
}

static bool check_room(const World *world, Vec2 centre, float radius, Error *error)
{
    const Area area = area_around(centre, radius + SKIRT_WIDTH);
    if (world->places.count == MAX_PLACES)
        return FAIL(error, "the world has the limit of %d places", MAX_PLACES);
    if (!terrain_contains(world->terrain, area.low) || !terrain_contains(world->terrain, area.high))
        return FAIL(error, "it needs %g m of the map all round", (double)(radius + SKIRT_WIDTH));
    if (place_near(world, centre, radius + SKIRT_WIDTH))
        return FAIL(error, "another place is within %g m", (double)(radius + SKIRT_WIDTH));
    AREA_EACH (cell, area)
        CLAIMS_EACH (claim, world->fixtures, cell)
            if (HAS(world, Piece, claim->entity) &&
                vec2_distance(cell_centre(cell), centre) < radius + SKIRT_WIDTH + 1)
                return FAIL(error, "a building at %d %d is in the way", cell.x, cell.z);
    return true;
}

static void clear_props(World *world, Vec2 centre, float reach)
{
    for (int row = creature_count(world); row < ROW_COUNT(world, Body); row++) {
        const Entity prop = OWNER(world, Body, row);
        if (kind_of(world, prop)->role == ROLE_PROP && !HAS(world, Feature, prop) &&
            vec2_distance(flat(position_of(world, prop)), centre) < reach)
            spawn_remove(world, prop);
    }
    spawn_flush(world);
}

static void reseat_movers(World *world, Vec2 centre, float reach)
{
    for (int row = 0; row < creature_count(world); row++) {
        Body *body = &CREATURES(world, Body)[row];
        if (vec2_distance(flat(body->position), centre) >= reach)
            continue;
        body->position.y =
            placement_height(world->terrain, kind_of_body(world, body), flat(body->position));
        dormancy_rouse(world, creature_in_row(world, row));
    }
    PLAYERS_EACH (who, world)
        if (vec2_distance(flat(position_of(world, who)), centre) < reach)
            relocate_player(world, who, at_height(flat(position_of(world, who)), INFINITY));
    relocate_the_trapped(world, area_around(centre, reach));
}

bool place_lay_out_for(World *world, Entity who, int section, Vec2 point, Error *error)
{
    const PlaceSettings *settings = &config_section(world->config, section)->values.place;
    if (!placement_check_on_map(world, point, error))
        return false;
    const Vec2 centre = cell_centre(cell_at(point));
    const float reach = settings->radius + SKIRT_WIDTH + 1;
    if (!check_room(world, centre, settings->radius, error))
        return false;
    const PlaceFrame frame = {
        .section = section,
        .centre = centre,
        .side = side_faced(yaw_of(vec2_sub(flat(player_standpoint(world, who).position), centre))),
        .base = place_ground_base(world->terrain, settings, centre)};
    clear_props(world, centre, reach);
    place_lay_out(world, &frame,
                  settings->task == TASK_KEEPER
                      ? config_find_kind(world->config, settings->keeper, FOR_CREATURES)
                      : NO_SECTION);
    spawn_flush(world);
    reseat_movers(world, centre, reach);
    navigation_repair(world);
    return true;
}
