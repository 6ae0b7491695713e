#include "sim/query/places.h"

#include "sim/data/inventory.h"

enum { FLASH_TICKS = TICK_RATE * 6 / 10 };

const PlaceSettings *place_section(const Config *config, int section)
{
    return section != NO_SECTION && config_is_concrete(config, section, 1 << ROLE_PLACE)
               ? &config_section(config, section)->values.place
               : NULL;
}

const PlaceSettings *place_settings(const World *world, const PlaceState *place)
{
    return place_section(world->config, place->section);
}

const PlaceState *place_near(const World *world, Vec2 point, float margin)
{
    const float widest = 40; // radius that a config may give one
    ARRAY_EACH (const PlaceState, place, world->places) {
        const Vec2 offset = vec2_sub(point, place->centre);
        const PlaceSettings *settings = vec2_dot(offset, offset) < square(widest + margin)
                                            ? place_settings(world, place)
                                            : NULL;
        if (settings && vec2_length(offset) < settings->radius + margin)
            return place;
    }
    return NULL;
}

PlaceParts place_parts(const World *world, const PlaceState *place, FeatureRole role)
{
    PlaceParts found = {0};
    for (const Entity *part = place->parts; part < place->parts + MOST_PLACE_PARTS; part++)
        if (HAS(world, Feature, *part) && GET(world, Feature, *part)->role == role &&
            HAS(world, Health, *part) && is_alive(world, *part))
            found.items[found.count++] = *part;
    return found;
}

Entity place_part(const World *world, const PlaceState *place, FeatureRole role)
{
    return place_parts(world, place, role).items[0];
}

int place_goals_left(const World *world, const PlaceState *place)
{
    const PlaceParts goals = place_parts(world, place, FEATURE_GOAL);
    int left = 0;
    for (int i = 0; i < goals.count; i++)
        left += !feature_is_used(world, goals.items[i]);
    return left;
}

float place_time_left(const World *world, const PlaceState *place)
{
    const PlaceSettings *settings = place_settings(world, place);
    if (!settings || !place_is_race(settings) || settings->time_limit == 0 ||
        place->since == NEVER || place->is_solved)
        return INFINITY;
    const float share = 1 - (float)place->round / (float)(2 * settings->rounds);
    return positive_part(share * settings->time_limit - seconds_since(world, place->since));
}

bool place_admits(const World *world, const PlaceState *place, Entity who)
{
    const KindId needed =
        config_find_kind(world->config, place_settings(world, place)->needs, FOR_ITEMS);
    return needed == NO_SECTION || inventory_count(GET(world, Inventory, who), needed) > 0;
}

bool place_keeps_share_for(const World *world, const PlaceState *place, Entity who)
{
    return HAS(world, Shares, who) &&
           GET(world, Shares, who)->places[place - world->places.items] &&
           place_part(world, place, FEATURE_REWARD).id;
}

bool place_has_offering_from(const World *world, const PlaceState *place, Entity who)
{
    const NameList *offering = &place_settings(world, place)->offering;
    for (int i = 0; i < offering->count; i++)
        if (inventory_lacks(world->config, GET(world, Inventory, who), &offering->entries[i], 1) >
            0)
            return false;
    return true;
}

// No note follows itself, as two flashes of one stone would be taken for one.
Entity sequence_note(const World *world, const PlaceState *place, int step)
{
    const PlaceParts goals = place_parts(world, place, FEATURE_GOAL);
    if (goals.count < 2)
        return goals.items[0];
    Random random =
        random_stream(world->seed, (uint64_t)goals.items[0].id << 8 | (uint64_t)place->round);
    int note = random_below(&random, goals.count);
    for (int i = 0; i < step; i++)
        note = (note + 1 + random_below(&random, goals.count - 1)) % goals.count;
    return goals.items[note];
}

Entity sequence_shown(const World *world, const PlaceState *place)
{
    if (place->is_solved || place->step > 0 || place->since == NEVER || place->since > world->tick)
        return NOBODY;
    const Tick elapsed = world->tick - place->since;
    const int beat = elapsed / NOTE_TICKS % (sequence_length(place) + NOTES_OF_REST);
    return beat >= NOTES_OF_REST && elapsed % NOTE_TICKS < FLASH_TICKS
               ? sequence_note(world, place, beat - NOTES_OF_REST)
               : NOBODY;
}

bool feature_is_lit(const World *world, Entity feature)
{
    const Feature *own = GET(world, Feature, feature);
    const PlaceState *place = place_of_feature(world, feature);
    const PlaceSettings *settings = own->role == FEATURE_GOAL ? place_settings(world, place) : NULL;
    if (settings && settings->task == TASK_SEQUENCE)
        return place->is_solved || sequence_shown(world, place).id == feature.id ||
               (own->used_at != NEVER && world->tick - own->used_at < FLASH_TICKS);
    return own->used_at != NEVER;
}

bool feature_is_sealed(const World *world, Entity feature)
{
    const PlaceState *place = place_of_feature(world, feature);
    return GET(world, Feature, feature)->role == FEATURE_REWARD &&
           (!place->is_solved || place_part(world, place, FEATURE_SEAL).id);
}

static Use consider_reward(const World *world, Entity who, Entity reward)
{
    const PlaceState *place = place_of_feature(world, reward);
    if (!place_has_more_for(world, place, who))
        return able(VERB_NONE);
    if (!place_admits(world, place, who))
        return unable("It answers only to a keeper's gift");
    if (feature_is_sealed(world, reward))
        return unable("It is sealed until the task here is done");
    return place_has_offering_from(world, place, who) ? able(VERB_WORK)
                                                      : unable("You lack what it asks for");
}

static bool goal_can_be_used(const World *world, Entity goal, PlaceTask task)
{
    if (task == TASK_SEQUENCE)
        return !place_of_feature(world, goal)->is_solved;
    return (task == TASK_SEARCH || task == TASK_TOUCH) && !feature_is_used(world, goal);
}

Use feature_consider(const World *world, Entity who, Entity feature)
{
    const PlaceState *place = place_of_feature(world, feature);
    const PlaceSettings *settings = place_settings(world, place);
    bool works = false;
    switch (settings ? GET(world, Feature, feature)->role : FEATURE_SCENERY) {
    case FEATURE_LORE:
        return able(settings->lore[0] && !place->is_read ? VERB_READ : VERB_NONE);
    case FEATURE_REWARD:
        return consider_reward(world, who, feature);
    case FEATURE_SEAL:
        return unable(settings->objective[0] ? settings->objective : NULL);
    case FEATURE_GOAL:
        works = goal_can_be_used(world, feature, settings->task);
        break;
    case FEATURE_TRIGGER:
        works = settings->task == TASK_SURVIVE && !place->is_solved && place->since == NEVER;
        break;
    case FEATURE_CACHE:
        works = !feature_is_used(world, feature);
        break;
    default:
        break;
    }
    return able(works ? VERB_WORK : VERB_NONE);
}

const char *place_objection_to_works(const World *world, Cell cell)
{
    const PlaceState *place = place_near(world, cell_centre(cell), 0);
    return place && !place->is_cleared && place_settings(world, place)->task != TASK_KEEPER
               ? "Not here, until this place is cleared"
               : NULL;
}

const char *place_objection_to_building(const World *world, Cell cell)
{
    const char *objection = place_objection_to_works(world, cell);
    if (objection)
        return objection;
    CLAIMS_EACH (claim, world->fixtures, cell)
        if (HAS(world, Feature, claim->entity) && !kind_of(world, claim->entity)->remains.picked)
            return "Something ancient is in the way";
    return NULL;
}
