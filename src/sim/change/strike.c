#include "sim/change/strike.h"

#include "sim/change/publish.h"

void strike_land(World *world, Entity who, KindId tool, Aim aim, float force)
{
    const Kind *kind = config_kind(world->config, tool);
    const Hit *hit = config_hit(world->config, tool, aim.tag);
    if (!hit)
        return;
    world_sound(world, aim.entity.id ? aim.entity : who, hit->sound);
    if (aim.entity.id)
        ARRAY_PUSH(world->blows, (Blow){.striker = who,
                                        .target = aim.entity,
                                        .point = aim.point,
                                        .damage = hit->flat_damage +
                                                  hit->damage_share * kind->weapon.damage * force,
                                        .knockback = kind->weapon.knockback * force,
                                        .debris = hit->debris});
    else
        world_publish(world, who,
                      (Event){.type = EVENT_IMPACT,
                              .position = aim.point,
                              .hit = {.tag = aim.tag, .debris = hit->debris}});
}
