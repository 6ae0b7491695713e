#include "sim/rules/herd.h"

#include "sim/query/relations.h"

// In multiples of herd_range: how far off it can find its herd, and how far from its middle it is
// content.
#define SEARCH_RANGE 3.0f
#define CONTENT_RANGE 0.3f
#define REJOINING_SHARE 0.6f // of that

bool herd_has_left_behind(const Actor *actor, Vec2 *place)
{
    Allies mates = allies_within(actor->world, actor->entity,
                                 actor->kind->relations.herd_range * SEARCH_RANGE);
    Vec2 sum = {0, 0};
    int count = 0;
    for (Vec2 other; allies_next(&mates, &other).id; count++)
        sum = vec2_add(sum, other);
    if (count == 0)
        return false;
    // A big herd needs more room, and one that all walked to its middle would be a ball.
    const Vec2 middle = vec2_scale(sum, 1 / (float)count);
    const Vec2 outwards = vec2_sub(actor_place(actor), middle);
    const float room =
        max_float(actor->kind->relations.herd_range * CONTENT_RANGE, 2 * sqrtf((float)count));
    *place = vec2_add(middle, vec2_limit(outwards, REJOINING_SHARE * room));
    return vec2_length(outwards) > room;
}

Vec2 herd_way_out(const Actor *actor)
{
    Allies mates = allies_within(actor->world, actor->entity, 3 * actor->kind->radius);
    Vec2 away = {0, 0};
    for (Vec2 other; allies_next(&mates, &other).id;)
        away = vec2_add(away, vec2_unit(vec2_sub(actor_place(actor), other)));
    return vec2_unit(away);
}
