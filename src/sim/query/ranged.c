#include "sim/query/ranged.h"

#include "sim/query/anatomy.h"
#include "sim/query/players.h"
#include "sim/query/relations.h"

Verdict can_shoot(const World *world, Entity creature, Entity target)
{
    const Kind *kind = kind_of(world, creature);
    if (name_equal(kind->weapon.ammo, "none"))
        return decided_by(RULE_ARMED, false, KEY(weapon.ammo));
    const Verdict near = provided(within(RULE_IN_SHOT, distance_between(world, creature, target),
                                         LIMIT(kind, weapon.shot_range)),
                                  may_fight(world, creature, target));
    if (!near.holds)
        return near;
    const vec3s mark = seen_point(world, target, position_of(world, target));
    return provided(
        near, verdict(RULE_IN_SIGHT, ray_is_clear(world->terrain, eye_of(world, creature), mark)));
}

bool is_missile(const World *world, Entity item)
{
    const Drop *drop = FIND(world, Drop, item);
    return drop && drop->shot_by != NO_SECTION && !is_player(world, owner_of(world, item));
}
