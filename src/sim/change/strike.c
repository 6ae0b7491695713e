#include "sim/change/strike.h"

#include "sim/change/publish.h"
#include "sim/query/combat.h"

void strike_land(World *world, Entity who, Strike strike)
{
    const Weapon *weapon = &config_kind(world->config, strike.tool)->weapon;
    const Aim aim = strike.aim;
    const bool is_creature = HAS(world, Mind, aim.entity);
    const bool is_weak =
        is_creature && finds_weak_point(world, aim.entity, aim.point, strike.direction);
    const bool sneaks = is_creature && GET(world, Machine, who)->state == STATE_GROUND_CROUCH &&
                        is_unaware_of(world, aim.entity, who);
    const Hit *hit = config_hit(world->config, strike.tool, is_weak ? TAG_WEAK_POINT : aim.tag);
    if (!hit)
        return;
    world_sound(world, aim.entity.id ? aim.entity : who, hit->sound);
    if (!aim.entity.id) {
        world_publish(world, who,
                      (Event){.type = EVENT_IMPACT,
                              .position = aim.point,
                              .hit = {.tag = aim.tag, .debris = hit->debris}});
        return;
    }
    if (sneaks) {
        world_sound(world, aim.entity, "sneak_hit");
        world_deed(world, who, DEED_SNEAK, GET(world, Body, aim.entity)->kind);
    }
    const float force = strike.force * (sneaks ? weapon->sneak_factor : 1);
    ARRAY_PUSH(world->blows,
               (Blow){.striker = who,
                      .target = aim.entity,
                      .point = aim.point,
                      .damage = hit->flat_damage + hit->damage_share * weapon->damage * force,
                      .knockback = weapon->knockback * strike.force,
                      .debris = hit->debris,
                      .stagger = weapon->stagger * strike.weight,
                      .marks = (uint8_t)(strike.marks | (sneaks ? BLOW_SNEAK : 0) |
                                         (is_weak ? BLOW_WEAK_POINT : 0))});
}
