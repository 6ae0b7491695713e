#include "sim/data/factions.h"

#include "core/simd.h"

#define NARROWEST_BUCKET 2.0f

// Of one strip, on either side of the place.
enum { MOST_MEASURED = 48 };

void factions_free(Factions *factions)
{
    ARRAY_EACH (Faction, faction, factions->all) {
        ARRAY_FREE(faction->buckets.starts);
        ARRAY_FREE(faction->enlisted);
        ARRAY_FREE(faction->members);
        ARRAY_FREE(faction->scratch);
    }
    ARRAY_FREE(factions->all);
    ARRAY_FREE(factions->by_kind);
}

// Buckets are as wide as it takes to have about two members each, so no strips share theirs.
VECTORISED static void sort_members(Faction *faction)
{
    const int count = faction->enlisted.count;
    const Neighbour *enlisted = faction->enlisted.items;
    Bounds bounds = NO_BOUNDS;
    if (count > 0)
        bounds_take_in_all(&bounds, &enlisted->position.x, &enlisted->position.z, sizeof *enlisted,
                           count);
    const Vec2 size = count > 0 ? vec2_sub(bounds.high, bounds.low) : (Vec2){0, 0};
    const float side = sqrtf(2 * (size.x + 1) * (size.z + 1) / (float)max_int(count, 1));
    buckets_lay_out(&faction->buckets, bounds, max_float(side, NARROWEST_BUCKET), INT32_MAX);
    ARRAY_RESERVE(faction->scratch, count);
    ARRAY_RESERVE(faction->members, count);
    Buckets buckets = faction->buckets;
    int32_t *holding = faction->scratch.items;
    Neighbour *members = faction->members.items;
#pragma omp simd
    for (int i = 0; i < count; i++)
        holding[i] = bucket_holding(&buckets, enlisted[i].position);
    int engaged = 0;
#pragma GCC unroll 4
    for (int i = 0; i < count; i++) {
        buckets_tally(&buckets, holding[i]);
        engaged += enlisted[i].is_engaged;
    }
    buckets_number(&buckets, 0);
#pragma GCC unroll 4
    for (int i = 0; i < count; i++)
        members[buckets_take(&buckets, holding[i])] = enlisted[i];
    faction->members.count = count;
    faction->enlisted.count = 0;
    faction->bounds = bounds;
    faction->disengaged = count - engaged;
}

void faction_sort(Faction *faction)
{
    sort_members(faction);
}

typedef struct Shortlist {
    Vec2 place;
    float after, limit; // which closes in once the list is full
    Candidate *found;
    int count, most;
} Shortlist;

static inline void shortlist(Shortlist *list, Candidate candidate)
{
    int at = list->count < list->most ? list->count++ : list->most - 1;
    for (; at > 0 && list->found[at - 1].squared > candidate.squared; at--)
        list->found[at] = list->found[at - 1];
    list->found[at] = candidate;
    if (list->count == list->most)
        list->limit = list->found[list->most - 1].squared;
}

// False if the strip is out of range, as all beyond it then are.
static inline bool look_along(const Faction *faction, Shortlist *list, int strip, float aside)
{
    const Buckets *buckets = &faction->buckets;
    const float north = buckets->origin.z + (float)strip / buckets->per_metre;
    const float off = max_float(
        max_float(north - list->place.z, list->place.z - north - 1 / buckets->per_metre), 0);
    const float spare = list->limit - square(off);
    if (strip < 0 || strip >= buckets->strips || spare < square(aside))
        return false;
    const int32_t *starts = buckets->starts.items + bucket_in(buckets, strip, 0);
    const int own = buckets_column(buckets, list->place.x);
    const int32_t first = max_int(starts[buckets_column(buckets, list->place.x - sqrtf(spare))],
                                  starts[own] - MOST_MEASURED);
    const int32_t end = min_int(starts[buckets_column(buckets, list->place.x + sqrtf(spare)) + 1],
                                starts[own] + MOST_MEASURED);
    for (int32_t i = first; i < end; i++) {
        const Neighbour *member = &faction->members.items[i];
        const Vec2 offset = vec2_sub(member->position, list->place);
        const float squared = vec2_dot(offset, offset);
        if (squared <= list->limit && squared > list->after)
            shortlist(list, (Candidate){squared, member->slot});
    }
    return true;
}

int faction_find_nearest(const Faction *faction, Vec2 place, float after, float limit,
                         Candidate *found, int most)
{
    if (faction->members.count == 0)
        return 0;
    Shortlist list = {place, after, limit, found, 0, most};
    const float aside =
        max_float(max_float(faction->bounds.low.x - place.x, place.x - faction->bounds.high.x), 0);
    const int own = buckets_strip(&faction->buckets, place.z);
    bool northward = look_along(faction, &list, own, aside);
    bool southward = northward;
    for (int away = 1; northward || southward; away++) {
        northward = northward && look_along(faction, &list, own - away, aside);
        southward = southward && look_along(faction, &list, own + away, aside);
    }
    return list.count;
}

bool faction_has_engaged(const Faction *faction, Vec2 place, float range)
{
    enum { MOST_CONSIDERED = 1024 };
    if (faction->disengaged == faction->members.count)
        return false;
    Nearby near = nearby(&faction->buckets, place, range);
    const Neighbour *member;
    for (int i = 0; i < MOST_CONSIDERED && (member = faction_next(faction, &near)); i++)
        if (member->is_engaged && vec2_distance(member->position, place) < range)
            return true;
    return false;
}
