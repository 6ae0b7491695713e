#include "sim/change/publish.h"

#include <string.h>

#include "sim/query/anatomy.h"

void world_publish(World *world, Entity entity, Event event)
{
    const Body *body = GET(world, Body, entity);
    event.tick = world->tick;
    event.id = entity.id;
    event.kind = (int16_t)body->kind;
    if (event.type != EVENT_HIT && event.type != EVENT_IMPACT && event.type != EVENT_HEAL)
        event.position = body->position;
    events_add(&world->events, event);
}

void world_sound(World *world, Entity entity, const char *name)
{
    if (name[0] && strcmp(name, "none") != 0)
        world_publish(world, entity,
                      (Event){.type = EVENT_SOUND, .sound = events_sound(&world->events, name)});
}

void world_publish_heal(World *world, Entity healer, Entity patient, float amount)
{
    world_publish(world, healer,
                  (Event){.type = EVENT_HEAL,
                          .position = middle_of(world, patient),
                          .hit = {.target = patient.id,
                                  .kind = GET(world, Body, patient)->kind,
                                  .tag = kind_of(world, patient)->tag,
                                  .damage = amount,
                                  .debris = DEBRIS_NONE}});
}

void world_deed(World *world, Entity who, Deed deed, KindId with)
{
    GET(world, Player, who)->deeds |= (uint64_t)1 << deed;
    world_publish(world, who, (Event){.type = EVENT_DEED, .with = {.item = with, .deed = deed}});
}

void world_share_deed(World *world, Deed deed, KindId with)
{
    PLAYERS_EACH (who, world)
        world_deed(world, who, deed, with);
}
