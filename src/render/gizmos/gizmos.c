#include "render/gizmos/gizmos.h"

#include <stdio.h>

#include "render/gizmos/sight_area.h"
#include "render/gizmos/sketch.h"
#include "render/team_colour.h"
#include "sim/read_creature.h"
#include "sim/read_player.h"

enum { MOST_CREATURES = 12, MOST_ALLEGIANCES = 2000, RING_SEGMENTS = 72 };

enum {
    RED = 0xFF4038,
    YELLOW = 0xFFE030,
    CYAN = 0x50E8FF,
    BLUE = 0x6C8CFF,
    GREEN = 0x50FF80,
    WHITE = 0xFFFFFF,
    ORANGE = 0xFF9020,
    MAGENTA = 0xFF50E0,
};

#define SHOWN_WITHIN 60.0f
#define GRID_RADIUS 8.0f
#define SECTOR_ANGLE 3.0f
#define SIGHT_OPACITY 0.3f

void gizmos_free(Gizmos *gizmos)
{
    ARRAY_FREE(gizmos->lines);
    ARRAY_FREE(gizmos->sight);
    ARRAY_FREE(gizmos->labels);
}

typedef struct RingStyle {
    const char *name;
    float value; // for the label
    uint32_t colour;
    int dash; // segments drawn before each gap, or 0 for no gaps
} RingStyle;

// A ring round a centre or, if `sensing` is somebody, the edge of that creature's range.
static void ring(const Sketch *sketch, Vec2 centre, float radius, Entity sensing, RingStyle style)
{
    Vec2 points[RING_SEGMENTS + 1];
    Vec2 nearest = centre;
    float best = INFINITY;
    for (int i = 0; i <= RING_SEGMENTS; i++) {
        const float yaw = (float)i * 360 / RING_SEGMENTS;
        points[i] = vec2_along(
            centre, yaw_direction(yaw),
            sensing.id ? sight_edge(sketch->world, sketch->player, sensing, radius, yaw) : radius);
        if (i > 0 && (style.dash == 0 || i % (style.dash + 1) != 0))
            sketch_ground_line(sketch, points[i - 1], points[i], rgba(style.colour, 1));
        if (vec2_distance(points[i], flat(sketch->eye)) < best) {
            best = vec2_distance(points[i], flat(sketch->eye));
            nearest = points[i];
        }
    }
    const float labelled_within = 16;
    if (sketch->labelled && best < labelled_within) {
        GizmoLabel *tag = sketch_label(sketch, sketch_drape(sketch, nearest), style.colour);
        snprintf(tag->text, sizeof tag->text, "%s %s m", style.name, number_text(style.value).text);
    }
}

static void fill_sector(const Sketch *sketch, Vec2 centre, float yaw, float angle, float from,
                        float to)
{
    const Vec2 left = yaw_direction(yaw - angle / 2);
    const Vec2 right = yaw_direction(yaw + angle / 2);
    const int pieces = sketch_pieces((to - from) / 1.5f);
    for (int i = 0; i < pieces; i++) {
        const float near = mix(from, to, (float)i / (float)pieces);
        const float far = mix(from, to, (float)(i + 1) / (float)pieces);
        triangles_add_quad(
            &sketch->gizmos->sight, sketch_drape(sketch, vec2_along(centre, left, near)),
            sketch_drape(sketch, vec2_along(centre, right, near)),
            sketch_drape(sketch, vec2_along(centre, right, far)),
            sketch_drape(sketch, vec2_along(centre, left, far)), rgba(YELLOW, sketch->fill));
    }
}

static void fill_spans(const Sketch *sketch, Vec2 centre, float yaw, float angle,
                       const SightLine *seen)
{
    for (int span = 0; span < seen->count; span++)
        fill_sector(sketch, centre, yaw, angle, seen->spans[span].from, seen->spans[span].to);
}

static bool lines_differ(const SightLine *a, const SightLine *b)
{
    return a->count != b->count || (a->count > 0 && fabsf(a->spans[0].to - b->spans[0].to) > 0.3f);
}

// Where one sector is unlike the next, both are drawn more finely, so that a narrow gap shows.
static void sketch_sight(const Sketch *sketch, Entity creature, const Kind *kind)
{
    enum { FINER = 4 };
    const Body *body = GET(sketch->world, Body, creature);
    const float cone = kind->senses.needs_sight ? kind->senses.view_angle : 360;
    const int sectors = (int)ceilf(cone / SECTOR_ANGLE);
    const float angle = cone / (float)max_int(sectors, 1);
    const float first = (cone < 360 ? body->yaw : 0) + (angle - cone) / 2;
    SightLine seen = sight_line(sketch->world, sketch->player, creature, first);
    bool follows_edge = false;
    for (int i = 0; i < sectors; i++) {
        const float yaw = first + angle * (float)i;
        const SightLine next = sight_line(sketch->world, sketch->player, creature, yaw + angle);
        const bool meets_edge = lines_differ(&seen, &next);
        if (!follows_edge && !meets_edge)
            fill_spans(sketch, flat(body->position), yaw, angle, &seen);
        for (int part = 0; (follows_edge || meets_edge) && part < FINER; part++) {
            const float finer = yaw + angle * (((float)part + 0.5f) / FINER - 0.5f);
            const SightLine line = sight_line(sketch->world, sketch->player, creature, finer);
            fill_spans(sketch, flat(body->position), finer, angle / FINER, &line);
        }
        seen = next;
        follows_edge = meets_edge;
    }
}

static void sketch_probes(const Sketch *sketch, Entity patroller)
{
    const Actor actor = actor_to_question(sketch->world, patroller);
    const Probes probes = probes_feel(&actor);
    sketch_line(sketch, probes.ground.from, probes.ground.to,
                rgba(probes.ground.hit ? GREEN : RED, 1));
    sketch_line(sketch, probes.low.from, probes.low.to, rgba(probes.low.hit ? RED : GREEN, 1));
    sketch_line(sketch, probes.high.from, probes.high.to, rgba(probes.high.hit ? RED : GREEN, 1));
}

static void sketch_route(const Sketch *sketch, Entity creature, const Kind *kind)
{
    const Route *route = GET(sketch->world, Route, creature);
    const BodyClass body = body_class_of(kind);
    Vec2 from = flat(position_of(sketch->world, creature));
    for (int i = route->next; i <= route->count; i++) {
        const Vec2 to = i < route->count ? node_point(body, waypoint_cell(route->corners[i]))
                                         : GET(sketch->world, Intent, creature)->aim;
        if (i < route->count || !route->partial)
            sketch_ground_line(sketch, from, to, rgba(CYAN, 1));
        sketch_line(sketch, sketch_drape(sketch, to), raised(sketch_drape(sketch, to), 0.4f),
                    rgba(CYAN, 1));
        from = to;
    }
}

static void sketch_cross(const Sketch *sketch, Vec2 centre, float arm, Colour colour)
{
    sketch_ground_line(sketch, (Vec2){centre.x - arm, centre.z - arm},
                       (Vec2){centre.x + arm, centre.z + arm}, colour);
    sketch_ground_line(sketch, (Vec2){centre.x - arm, centre.z + arm},
                       (Vec2){centre.x + arm, centre.z - arm}, colour);
}

static void sketch_home(const Sketch *sketch, Entity creature, const Kind *kind)
{
    const Vec2 home = flat(GET(sketch->world, Home, creature)->position);
    sketch_cross(sketch, home, 0.5f, rgba(BLUE, 1));
    const float leash = kind->senses.aggro_range + kind->pursuit.leash_margin;
    if (kind_can(kind, TRAIT_LEASHED))
        ring(sketch, home, leash, NOBODY,
             (RingStyle){.name = "leash", .value = leash, .colour = BLUE, .dash = 1});
}

// An arrow to its target and, for a team, a flag over its head.
static void sketch_allegiance(const Sketch *sketch, Entity creature)
{
    const World *world = sketch->world;
    const Kind *kind = kind_of(world, creature);
    const Entity target = target_of(world, creature);
    const uint32_t colour = kind->stance.team ? team_colour(kind->relations.team) : MAGENTA;
    const vec3s top = raised(position_of(world, creature), kind->height);
    if (kind->stance.team) {
        const vec3s tip = glms_vec3_add(top, VEC3(0.4f, 0.75f, 0));
        sketch_line(sketch, top, raised(top, 0.9f), rgba(colour, 1));
        sketch_line(sketch, raised(top, 0.9f), tip, rgba(colour, 1));
        sketch_line(sketch, tip, raised(top, 0.6f), rgba(colour, 1));
    }
    if (!target.id)
        return;
    // A line to the eye would be seen end on, so one to a player ends at their knees.
    const vec3s to = raised(position_of(world, target),
                            is_player(world, target) ? 0.5f : kind_of(world, target)->height);
    const Vec2 back = vec2_scale(vec2_unit(vec2_sub(flat(top), flat(to))), 0.45f);
    sketch_line(sketch, top, to, rgba(colour, 1));
    for (int side = -1; side <= 1; side += 2)
        sketch_line(
            sketch, to,
            at_height(vec2_along(vec2_add(flat(to), back), vec2_right(back), 0.4f * (float)side),
                      to.y),
            rgba(colour, 1));
}

static void sketch_creature(const Sketch *sketch, Entity creature)
{
    const World *world = sketch->world;
    const Body *body = GET(world, Body, creature);
    const Kind *kind = kind_of(world, creature);
    const StateId state = GET(world, Machine, creature)->state;
    const uint32_t traits = traits_of(world, creature);
    const float aggro = senses_aggro_range(world, kind).value;
    const float alarm = senses_alarm_range(world, kind).value;
    GizmoLabel *name = sketch_label(sketch, raised(body->position, kind->height + 0.45f), WHITE);
    snprintf(name->text, sizeof name->text, "%.40s %u%s%.20s: %.20s",
             config_name(world->config, body->kind), creature.id, kind->stance.team ? ", " : "",
             kind->stance.team ? kind->relations.team : "", state_name(world, state));

    // It attacks once the player's centre is inside this one.
    if (kind_can(kind, TRAIT_STRIKES))
        ring(sketch, flat(body->position),
             kind->radius + kind->weapon.attack_range + kind_of(world, sketch->player)->radius,
             NOBODY,
             (RingStyle){
                 .name = "attack", .value = kind->weapon.attack_range, .colour = RED, .dash = 3});
    if (kind_can(kind, TRAIT_LOOKS | TRAIT_GAZES) && aggro > 0)
        ring(sketch, flat(body->position), aggro, creature,
             (RingStyle){.name = "aggro", .value = aggro, .colour = YELLOW});
    if (kind_can(kind, TRAIT_WATCHES) && alarm > 0)
        ring(sketch, flat(body->position), alarm, creature,
             (RingStyle){.name = "alarm", .value = alarm, .colour = YELLOW});
    if (traits & TRAIT_GAZES)
        sketch_line(sketch, eye_of(world, creature), senses_gaze_end(world, creature),
                    rgba(ORANGE, 1));
    else if (sight_range(world, creature) > 0 && sketch->fill > 0)
        sketch_sight(sketch, creature, kind);
    if (traits & TRAIT_PACES)
        sketch_probes(sketch, creature);
    if (GET(world, Intent, creature)->going == GOING_TO)
        sketch_route(sketch, creature, kind);
    if (kind_can(kind, TRAIT_HAS_HOME))
        sketch_home(sketch, creature, kind);
}

// A dot on each cell that a small walker may use, and a cross on each that it may not.
static void sketch_grid(const Sketch *sketch)
{
    const Area near = area_around(flat(sketch->eye), GRID_RADIUS);
    AREA_EACH (cell, near) {
        const Vec2 centre = cell_centre(cell);
        if (vec2_distance(centre, flat(sketch->eye)) > GRID_RADIUS)
            continue;
        const bool open =
            !(terrain_flags(sketch->world->terrain, cell) & grid_closing_flags(false));
        sketch_cross(sketch, centre, open ? 0.04f : 0.35f,
                     open ? rgba(WHITE, 0.55f) : rgba(ORANGE, 0.9f));
    }
}

void gizmos_clear(Gizmos *gizmos)
{
    gizmos->lines.count = gizmos->sight.count = gizmos->labels.count = 0;
}

void gizmos_add_creature(Gizmos *gizmos, const World *world, Entity who, vec3s eye, Entity creature)
{
    const Sketch sketch = {.gizmos = gizmos,
                           .world = world,
                           .player = who,
                           .eye = eye,
                           .fill = SIGHT_OPACITY,
                           .labelled = true};
    sketch_creature(&sketch, creature);
    sketch_allegiance(&sketch, creature);
}

void gizmos_add_player(Gizmos *gizmos, const World *world, Entity who, vec3s eye)
{
    const Sketch sketch = {.gizmos = gizmos, .world = world, .player = who, .eye = eye};
    const Cylinder body = cylinder_of(world, who);
    const vec3s head = eye_of(world, who);
    if (glms_vec3_distance(head, eye) < 1)
        return;
    ring(&sketch, body.centre, body.radius, NOBODY, (RingStyle){.colour = GREEN});
    for (int yaw = 0; yaw < 360; yaw += 60)
        sketch_line(
            &sketch,
            at_height(vec2_along(body.centre, yaw_direction((float)yaw), body.radius), body.bottom),
            head, rgba(GREEN, 1));
    sketch_line(&sketch, head, glms_vec3_add(head, player_direction(world, who)), rgba(GREEN, 1));
    string_copy(sketch_label(&sketch, raised(head, 0.4f), GREEN)->text, NAME_SIZE, "you");
}

void gizmos_build(Gizmos *gizmos, const World *world, Entity who, vec3s eye)
{
    Sketch sketch = {.gizmos = gizmos, .world = world, .player = who, .eye = eye};
    gizmos_clear(gizmos);
    struct {
        Entity creature;
        float distance;
    } nearest[MOST_CREATURES + 1];
    int count = 0;
    int allegiances = 0;
    for (int row = 0; row < creature_count(world); row++) {
        const Entity creature = creature_in_row(world, row);
        const float distance = glms_vec3_distance(eye, position_of(world, creature));
        if (distance > SHOWN_WITHIN + sight_range(world, creature) || !is_alive(world, creature))
            continue;
        if (distance < SHOWN_WITHIN && allegiances++ < MOST_ALLEGIANCES)
            sketch_allegiance(&sketch, creature);
        int place = count;
        for (; place > 0 && nearest[place - 1].distance > distance; place--)
            nearest[place] = nearest[place - 1];
        nearest[place].creature = creature;
        nearest[place].distance = distance;
        count = min_int(count + 1, MOST_CREATURES);
    }
    // Areas that lie on top of each other are paler, so that together they do not hide the ground.
    for (int i = 0; i < count; i++) {
        int overlapping = 0;
        for (int j = 0; j < count; j++)
            overlapping +=
                i == j || distance_between(world, nearest[i].creature, nearest[j].creature) <
                              sight_range(world, nearest[j].creature);
        sketch.fill = SIGHT_OPACITY / (float)overlapping;
        sketch.labelled = i == 0 || overlapping == 1;
        sketch_creature(&sketch, nearest[i].creature);
    }
    sketch_grid(&sketch);
}
