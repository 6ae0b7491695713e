#include "render/effects/ground_marks.h"

#define HOVER 0.05f
#define CLOSE_BY 12.0f
#define FURTHEST_MARK 45.0f
#define RIM_WIDTH 0.13f
#define GLOW_HEIGHT 0.3f
#define WARNING_TIME 1.3f

enum { MOST_VERTICES = 15000, MOST_ACROSS = 56, MOST_OUT = 14 };
enum { HOSTILE = 0xF81828, HOSTILE_RIM = 0xFF5838, FRIENDLY = 0x58D8FF, OUTLINE = 0x200808 };

typedef struct Mark {
    Triangles *triangles;
    const Terrain *terrain;
    Zone zone;
    float extent;
    float step;  // metres between the points at which it meets the ground
    int columns; // from side to side
    bool is_friendly;
} Mark;

static float angle_of(const Zone *zone)
{
    return zone->kind->move.pattern == PATTERN_PATCH ? 360 : zone->kind->move.angle;
}

float ground_marks_width(const Zone *zone, float distance)
{
    return zone->kind->move.pattern == PATTERN_LINE ? 2 * zone->kind->radius
                                                    : distance * glm_rad(angle_of(zone));
}

vec3s ground_marks_point(const Terrain *terrain, const Zone *zone, float out, float across)
{
    const MovePattern pattern = zone->kind->move.pattern;
    const float distance = out * zone_extent(zone);
    const Vec2 ahead =
        yaw_direction(zone->yaw + (pattern == PATTERN_LINE ? 0 : (across - 0.5f) * angle_of(zone)));
    const Vec2 place =
        vec2_along(vec2_along(flat(zone->centre), ahead, distance), vec2_right(ahead),
                   pattern == PATTERN_LINE ? (2 * across - 1) * zone->kind->radius : 0);
    const float ground = max_float(terrain_walking_height(terrain, place), terrain->water_level);
    const bool is_upstairs =
        pattern == PATTERN_PATCH &&
        zone->centre.y >
            max_float(terrain_walking_height(terrain, flat(zone->centre)), terrain->water_level) +
                0.5f;
    return at_height(place, is_upstairs ? max_float(ground, zone->centre.y) : ground);
}

static vec3s point_of(const Mark *mark, float distance, float across)
{
    return raised(ground_marks_point(mark->terrain, &mark->zone, distance / mark->extent, across),
                  HOVER);
}

// All the ground between two distances, from one colour to another.
static void add_band(const Mark *mark, float from, float to, Colour inner, Colour outer)
{
    from = max_float(from, 0);
    const int rows = to > from ? clamp_int((int)ceilf((to - from) / mark->step), 1, MOST_OUT) : 0;
    for (int row = 0; row < rows; row++) {
        const float shares[] = {(float)row / (float)rows, (float)(row + 1) / (float)rows};
        const float near = mix(from, to, shares[0]);
        const float far = mix(from, to, shares[1]);
        vec3s corners[4] = {[1] = point_of(mark, near, 0), [2] = point_of(mark, far, 0)};
        for (int column = 1; column <= mark->columns; column++) {
            corners[0] = corners[1];
            corners[3] = corners[2];
            corners[1] = point_of(mark, near, (float)column / (float)mark->columns);
            corners[2] = point_of(mark, far, (float)column / (float)mark->columns);
            triangles_add_graded(mark->triangles, corners, colour_mix(inner, outer, shares[0]),
                                 colour_mix(inner, outer, shares[1]));
        }
    }
}

// One stretch of the rim, with the zone on its right. A flat line is lost when it is seen edge on,
// as it is from a player's height, so a glow rises from it.
static void add_rim_piece(const Mark *mark, vec3s from, vec3s to, Colour colour)
{
    const Vec2 inwards = vec2_right(vec2_unit(vec2_sub(flat(to), flat(from))));
    const vec3s width = at_height(vec2_scale(inwards, RIM_WIDTH * max_float(mark->step, 1)), 0);
    const Colour clear = colour_fade(colour, 0);
    const Colour glow = colour_fade(colour, 0.5f);
    triangles_add_quad(mark->triangles, from, to, glms_vec3_sub(to, glms_vec3_scale(width, 0.6f)),
                       glms_vec3_sub(from, glms_vec3_scale(width, 0.6f)),
                       rgba(OUTLINE, 0.5f * (float)colour.alpha / UINT8_MAX));
    triangles_add_quad(mark->triangles, from, to, glms_vec3_add(to, width),
                       glms_vec3_add(from, width), colour);
    triangles_add_graded(mark->triangles,
                         (vec3s[]){from, to, raised(to, GLOW_HEIGHT), raised(from, GLOW_HEIGHT)},
                         glow, clear);
    if (!mark->is_friendly)
        triangles_add(
            mark->triangles, glms_vec3_lerp(from, to, 0.25f), glms_vec3_lerp(from, to, 0.75f),
            glms_vec3_add(glms_vec3_lerp(from, to, 0.5f), glms_vec3_scale(width, 3.2f)), colour);
}

static void add_rim(const Mark *mark, Colour colour)
{
    const float dash = mark->is_friendly ? 0.55f : 1;
    for (int i = 0; i < mark->columns; i++)
        add_rim_piece(mark, point_of(mark, mark->extent, (float)i / (float)mark->columns),
                      point_of(mark, mark->extent, ((float)i + dash) / (float)mark->columns),
                      colour);
    if (mark->zone.kind->move.pattern != PATTERN_LINE && angle_of(&mark->zone) >= 360)
        return;
    const int pieces = clamp_int((int)(mark->extent / mark->step), 1, MOST_ACROSS / 2);
    const float length = mark->extent / (float)pieces;
    for (int i = 0; i < pieces; i++) {
        const float near = length * (float)i;
        add_rim_piece(mark, point_of(mark, near, 0), point_of(mark, near + dash * length, 0),
                      colour);
        add_rim_piece(mark, point_of(mark, near + dash * length, 1), point_of(mark, near, 1),
                      colour);
    }
}

// A wide one is paler, or the ground that one has to cross would be lost under it.
static void add_warning(const Mark *mark, float share, float opacity)
{
    const uint32_t colour = mark->is_friendly ? FRIENDLY : HOSTILE;
    const float weight =
        opacity * (mark->is_friendly ? 0.45f : 1) *
        mix(1, 0.6f,
            mark->zone.kind->move.pattern == PATTERN_LINE ? 0 : smooth_step(5, 12, mark->extent));
    const float filled = share * mark->extent;
    add_band(mark, 0, filled, rgba(colour, 0.35f * weight), rgba(colour, 0.62f * weight));
    add_band(mark, filled, mark->extent, rgba(colour, 0.22f * weight),
             rgba(colour, 0.22f * weight));
    add_rim(mark, colour_mix(rgba(mark->is_friendly ? FRIENDLY : HOSTILE_RIM, opacity),
                             rgba(0xFFF4E0, opacity), smooth_step(0.75f, 1, share)));
}

// What has struck is marked for as long as it can still do harm: ahead of its front, or where it
// lingers.
static void add_aftermath(const Mark *mark, const View *view)
{
    const float front =
        zone_front(&mark->zone, view_seconds_into_threat(view, mark->zone.strikes_at) * TICK_RATE);
    if (mark->zone.kind->move.pattern == PATTERN_PATCH) {
        add_band(mark, 0, mark->extent, rgba(HOSTILE, 0.12f), rgba(HOSTILE, 0.3f));
        add_rim(mark, rgba(HOSTILE, 0.7f));
    } else {
        add_band(mark, front, min_float(front + 2, mark->extent), rgba(HOSTILE, 0.55f),
                 rgba(HOSTILE, 0.05f));
        add_rim(mark, rgba(HOSTILE_RIM, 0.5f));
    }
}

static void add_mark(Triangles *triangles, const View *view, Entity hazard, float distance)
{
    Mark mark = {.triangles = triangles,
                 .terrain = view->world->terrain,
                 .zone = zone_of(view->world, hazard),
                 .is_friendly = GET(view->world, Hazard, hazard)->is_friendly};
    const Zone *zone = &mark.zone;
    mark.extent = zone_extent(zone);
    mark.step = distance < CLOSE_BY ? 0.8f : 1.5f;
    const bool is_line = zone->kind->move.pattern == PATTERN_LINE;
    mark.columns = clamp_int((int)ceilf(ground_marks_width(zone, mark.extent) / mark.step),
                             is_line ? 1 : 1 + (int)(angle_of(zone) / 36), MOST_ACROSS);
    const float since = view_seconds_into_threat(view, zone->began);
    if (view->world->tick <= zone->strikes_at)
        add_warning(&mark, min_float(since / seconds_in(zone->strikes_at - zone->began), 1),
                    smooth_step(-0.05f, 0.12f, since));
    else if (!mark.is_friendly)
        add_aftermath(&mark, view);
}

// A fort's own traps and towers are nothing to step out of.
static bool deserves_mark(const World *world, const Hazard *hazard)
{
    return world->tick >= hazard->began &&
           !(hazard->is_friendly &&
             (hazard->performer_kind == NO_SECTION ||
              config_kind(world->config, hazard->performer_kind)->role == ROLE_BUILDING));
}

void ground_marks_add(Triangles *triangles, const View *view)
{
    const World *world = view->world;
    const float ranges[] = {-INFINITY, 2, CLOSE_BY, FURTHEST_MARK};
    const int most = triangles->count + MOST_VERTICES;
    for (int ring = 1; ring < COUNT_OF(ranges); ring++)
        for (int row = 0;
             row < ROW_COUNT(world, Hazard) && triangles->count < (ring == 1 ? 3 : 1) * most;
             row++) {
            const Entity hazard = OWNER(world, Hazard, row);
            const Zone zone = {.kind = kind_of(world, hazard),
                               .centre = position_of(world, hazard)};
            const float extent = zone_extent(&zone);
            const float distance = vec2_distance(flat(zone.centre), flat(view->eye)) - extent;
            if (extent > 0 && distance > ranges[ring - 1] && distance <= ranges[ring] &&
                deserves_mark(world, ROW(world, Hazard, row)) &&
                view_sees(view, zone.centre, extent + zone.kind->radius + 1))
                add_mark(triangles, view, hazard, distance);
        }
}

float ground_marks_peril(const View *view)
{
    const World *world = view->world;
    const Vec2 place = flat(position_of(world, view->player));
    const float radius = kind_of(world, view->player)->radius;
    float peril = 0;
    for (int row = 0; row < ROW_COUNT(world, Hazard); row++) {
        const Zone zone = zone_of(world, OWNER(world, Hazard, row));
        if (ROW(world, Hazard, row)->is_friendly || world->tick < zone.began ||
            !zone_covers(&zone, place, radius))
            continue;
        const float travel = seconds_in(zone.passed_at - zone.strikes_at) *
                             zone_distance(&zone, place, radius) /
                             max_float(zone_extent(&zone), 0.01f);
        const float left = seconds_in(zone.strikes_at - world->tick) + travel;
        if (left >= 0)
            peril = max_float(peril, left < WARNING_TIME ? mix(1, 0.3f, left / WARNING_TIME) : 0);
        else if (zone.kind->move.pattern == PATTERN_PATCH && zone.kind->move.linger_damage > 0)
            peril = max_float(peril, 0.6f);
    }
    return peril;
}
