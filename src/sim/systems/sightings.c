#include "sim/systems/systems.h"

#include "sim/query/anatomy.h"
#include "sim/query/player.h"
#include "sim/query/sightings.h"
#include "terrain/ray.h"

#define SIGHTING_RANGE 32.0f
#define IN_VIEW 0.75f // the cosine of an angle of about 40 degrees

enum { GLANCE_INTERVAL = TICK_RATE / 4, MOST_CONSIDERED = 128 };

static bool can_see(const World *world, Entity who, Entity creature)
{
    const vec3s eye = eye_of(world, who);
    const vec3s towards = glms_vec3_sub(middle_of(world, creature), eye);
    const float distance = glms_vec3_norm(towards);
    const float fog =
        world->weather.now == WEATHER_FOG ? config_world(world->config)->fog_sight : 1;
    return distance <= SIGHTING_RANGE * fog &&
           glms_vec3_dot(towards, player_direction(world, who)) >= IN_VIEW * distance &&
           ray_is_clear(world->terrain, eye,
                        raised(position_of(world, creature), height_of(world, creature)));
}

static void glance(World *world, Entity who)
{
    const Vec2 ahead = vec2_along(flat(position_of(world, who)),
                                  yaw_direction(GET(world, Body, who)->yaw), SIGHTING_RANGE / 2);
    CrowdQuery near = crowd_query(&world->crowd, ahead, SIGHTING_RANGE * 0.75f);
    CrowdBody other;
    for (int i = 0; i < MOST_CONSIDERED && crowd_next(&near, &other); i++) {
        const Entity creature = ecs_in_slot(&world->ecs, other.slot);
        const KindId species = GET(world, Body, creature)->kind;
        const StateId state = GET(world, Machine, creature)->state;
        if (!is_alive(world, creature) || !can_see(world, who, creature) ||
            has_seen(world, who, species, state))
            continue;
        Sightings *seen = GET_OR_ADD(world, Sightings, who);
        if (seen->count == MAX_SIGHTINGS)
            return;
        seen->kinds[seen->count] = species;
        seen->states[seen->count++] = state;
    }
}

void sightings_system(World *world)
{
    PLAYERS_EACH (who, world)
        if (is_turn_of(world, who, GLANCE_INTERVAL) && is_alive(world, who))
            glance(world, who);
}
