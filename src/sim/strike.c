#include "sim/strike.h"

void strike_land(World *world, KindId tool, Aim aim, float force)
{
    const Kind *kind = config_kind(world->config, tool);
    const Hit *hit = config_hit(world->config, tool, aim.tag);
    if (!hit)
        return;
    world_sound(world, aim.entity.id ? aim.entity : world->player, hit->sound);
    if (aim.entity.id)
        ARRAY_PUSH(world->blows, (Blow){world->player, aim.entity, aim.point,
                                        hit->flat_damage + hit->damage_share * kind->damage * force,
                                        kind->knockback * force, hit->debris});
    else
        world_publish(world, world->player,
                      (Event){.type = EVENT_IMPACT,
                              .position = aim.point,
                              .hit = {.tag = aim.tag, .debris = hit->debris}});
}
