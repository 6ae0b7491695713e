// Getting out of the weather, and away from a place of ill memory.
#include "sim/rules/words.h"

#include <stdlib.h>

#include "sim/change/intent.h"
#include "sim/query/life.h"
#include "sim/query/pieces.h"
#include "sim/query/reachability.h"
#include "sim/rules/escape.h"
#include "sim/rules/thinking.h"

enum { FURTHEST_COVER = 30 };

Verdict test_raining(Actor *actor)
{
    return verdict(RULE_RAINING, is_wet(actor->world->weather.now));
}

Verdict test_foggy(Actor *actor)
{
    return verdict(RULE_FOGGY, actor->world->weather.now == WEATHER_FOG);
}

Verdict test_storm(Actor *actor)
{
    return verdict(RULE_STORM, actor->world->weather.now == WEATHER_STORM);
}

static bool find_cover_in(const Actor *actor, Region region, Cell cell, Vec2 *stance)
{
    const World *world = actor->world;
    const float crown = 1.8f;
    if (terrain_flags(world->terrain, cell) & CELL_BUILT &&
        is_covered(world, at_height(cell_centre(cell),
                                    terrain_walking_height(world->terrain, cell_centre(cell)))))
        return find_standing_spot(world, actor->entity, region, cell_centre(cell),
                                  actor->kind->radius, stance);
    if (!(terrain_flags(world->terrain, cell) & CELL_SOLID))
        return false;
    SOLIDS_EACH (link, world->terrain, cell)
        if (kind_of(world, ecs_in_slot(&world->ecs, link->solid.slot))->tag == TAG_TREE)
            return find_standing_spot(world, actor->entity, region, link->solid.centre, crown,
                                      stance);
    return false;
}

// With none near, it lies down where it is.
void begin_take_cover(Actor *actor)
{
    const Cell middle = cell_at(actor_place(actor));
    const Region region = reachable_region(actor->world, actor->entity);
    Vec2 stance;
    actor_halt(actor);
    for (int ring = 0; ring <= FURTHEST_COVER && !actor->kind->gait.swims; ring++)
        for (int z = -ring; z <= ring; z++)
            for (int x = -ring; x <= ring; x += abs(z) == ring ? 1 : 2 * ring)
                if (find_cover_in(actor, region, (Cell){middle.x + x, middle.z + z}, &stance)) {
                    actor_go_to(
                        actor, stance,
                        mix(actor->kind->gait.walk_speed, actor->kind->gait.run_speed, 0.4f));
                    return;
                }
}

bool do_take_cover(Actor *actor)
{
    return !actor_has_stopped(actor, 0.5f) && actor_press_on(actor);
}

Verdict test_uneasy(Actor *actor)
{
    return decided_by(RULE_UNEASY, shuns_place(actor->world, actor->entity, actor_place(actor)),
                      KEY(life.grudge_time));
}

void begin_move_on(Actor *actor)
{
    const float distance = 26;
    actor_halt(actor);
    if (actor_life(actor))
        actor_go_to(actor, escape_find_refuge(actor, actor_life(actor)->bad_place, distance),
                    actor->kind->gait.walk_speed);
}

bool do_move_on(Actor *actor)
{
    return actor_press_on(actor);
}
