#include "render/gizmos/sight_area.h"

#include "sim/read_creature.h"

enum { MOST_SAMPLES = 40, HALVINGS = 6, EDGE_HALVINGS = 12 };

#define SAMPLE_SPACING 0.4f

// Where the player's feet would be.
static vec3s standing_at(const World *world, Entity who, Entity creature, Vec2 direction,
                         float distance)
{
    const Vec2 point = vec2_along(flat(position_of(world, creature)), direction, distance);
    return at_height(point, max_float(terrain_height(world->terrain, point),
                                      player_float_height(world->terrain, kind_of(world, who))));
}

float sight_range(const World *world, Entity creature)
{
    const Kind *kind = kind_of(world, creature);
    const float aggro =
        kind_can(kind, TRAIT_LOOKS | TRAIT_GAZES) ? senses_aggro_range(world, kind).value : 0;
    const float alarm = kind_can(kind, TRAIT_WATCHES) ? senses_alarm_range(world, kind).value : 0;
    return max_float(aggro, alarm) * senses_visibility(world, kind);
}

float sight_edge(const World *world, Entity who, Entity creature, float range, float yaw)
{
    const Vec2 direction = yaw_direction(yaw);
    float inside = 0;
    float outside = range;
    for (int i = 0; i < EDGE_HALVINGS; i++) {
        const float middle = i == 0 ? range * 0.999f : (inside + outside) / 2;
        if (glms_vec3_distance(position_of(world, creature),
                               standing_at(world, who, creature, direction, middle)) <= range)
            inside = middle;
        else
            outside = middle;
    }
    return inside;
}

static bool is_seen(const World *world, Entity who, Entity creature, Vec2 direction, float distance)
{
    const vec3s feet = standing_at(world, who, creature, direction, distance);
    return glms_vec3_distance(position_of(world, creature), feet) <= sight_range(world, creature) &&
           senses_sight(world, creature, who, feet).holds;
}

SightLine sight_line(const World *world, Entity who, Entity creature, float yaw)
{
    const float range = sight_range(world, creature);
    const Vec2 direction = yaw_direction(yaw);
    const int samples = clamp_int((int)(range / SAMPLE_SPACING), 1, MOST_SAMPLES);
    SightLine line = {0};
    bool seeing = false;
    for (int i = 1; i <= samples && line.count < MAX_SIGHT_SPANS; i++) {
        float near = range * (float)(i - 1) / (float)samples;
        float far = range * (float)i / (float)samples * 0.9999f;
        if (is_seen(world, who, creature, direction, far) == seeing)
            continue;
        for (int halving = 0; halving < HALVINGS; halving++) {
            const float middle = (near + far) / 2;
            if (is_seen(world, who, creature, direction, middle) == seeing)
                near = middle;
            else
                far = middle;
        }
        if (seeing)
            line.spans[line.count++].to = near;
        else
            line.spans[line.count].from = far;
        seeing = !seeing;
    }
    if (seeing)
        line.spans[line.count++].to = range;
    return line;
}
