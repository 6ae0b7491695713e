#include "sim/query/influence.h"

const Influence *nearest_flame(const World *world, vec3s point, float *reaches)
{
    const Influence *nearest = NULL;
    *reaches = 1e6f;
    ARRAY_EACH (const Influence, flame, world->flames) {
        const float away = glms_vec3_distance(point, flame->position) / flame->reach;
        nearest = away < *reaches ? flame : nearest;
        *reaches = min_float(away, *reaches);
    }
    return nearest;
}

const Influence *tempting_bait(const World *world, const Kind *kind, vec3s point)
{
    ARRAY_EACH (const Influence, bait, world->baits)
        if (kind->pastimes.takes_bait && kind->hp <= bait->catch_hp &&
            glms_vec3_distance(point, bait->position) <= bait->reach)
            return bait;
    return NULL;
}
