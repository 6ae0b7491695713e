#include "sim/query/place_steps.h"

#include "sim/data/inventory.h"
#include "sim/query/anatomy.h"

#define HIGHEST_REACH 2.0f // above a player's feet, of the foot of what they can use

// The nearest that has not been used.
static PlaceStep step_to(const World *world, Entity who, const PlaceState *place, FeatureRole role,
                         Chore chore)
{
    const PlaceParts parts = place_parts(world, place, role);
    PlaceStep step = {CHORE_NONE, NOBODY};
    for (int i = 0; i < parts.count; i++)
        if (!feature_is_used(world, parts.items[i]) &&
            (!step.entity.id || distance_between(world, who, parts.items[i]) <
                                    distance_between(world, who, step.entity)))
            step = (PlaceStep){chore, parts.items[i]};
    if (HAS(world, Mind, step.entity))
        step.chore = CHORE_FIGHT;
    else if (chore == CHORE_STRIKE && step.entity.id && kind_of(world, step.entity)->remains.picked)
        step.chore = CHORE_USE;
    return step;
}

static PlaceStep step_of_task(const World *world, Entity who, const PlaceState *place,
                              PlaceTask task)
{
    switch (task) {
    case TASK_SEQUENCE:
        return (PlaceStep){CHORE_USE, sequence_note(world, place, place->step)};
    case TASK_SURVIVE:
        if (place->since == NEVER)
            return (PlaceStep){CHORE_USE, place_part(world, place, FEATURE_TRIGGER)};
        return step_to(world, who, place, FEATURE_GOAL, CHORE_STRIKE);
    case TASK_SHOOT:
        return step_to(world, who, place, FEATURE_GOAL, CHORE_SHOOT);
    case TASK_SEARCH:
    case TASK_TOUCH:
        return step_to(world, who, place, FEATURE_GOAL, CHORE_USE);
    default:
        return step_to(world, who, place, FEATURE_GOAL, CHORE_STRIKE);
    }
}

PlaceStep place_next_step(const World *world, Entity who, const PlaceState *place)
{
    const PlaceSettings *settings = place_settings(world, place);
    if (!settings || place->is_cleared || !place_admits(world, place, who))
        return (PlaceStep){CHORE_NONE, NOBODY};
    PlaceStep step = step_to(world, who, place, FEATURE_SEAL, CHORE_STRIKE);
    if (!step.entity.id && (place->since == NEVER || place->is_solved))
        step = step_to(world, who, place, FEATURE_CACHE, CHORE_USE);
    if (!step.entity.id && !place->is_solved) {
        step = step_of_task(world, who, place, settings->task);
        return step.entity.id ? step : (PlaceStep){CHORE_WAIT, NOBODY};
    }
    if (!step.entity.id)
        step = place_has_offering_from(world, place, who)
                   ? step_to(world, who, place, FEATURE_REWARD, CHORE_USE)
                   : step_to(world, who, place, FEATURE_SOURCE, CHORE_STRIKE);
    const Entity ladder = place_part(world, place, FEATURE_LADDER);
    if (ladder.id && step.entity.id &&
        position_of(world, step.entity).y > position_of(world, who).y + HIGHEST_REACH)
        return (PlaceStep){CHORE_CLIMB, ladder};
    return step;
}

static void print_offering(const World *world, Entity who, const NameList *offering, Text *text)
{
    for (int i = 0; i < offering->count; i++) {
        const struct ListEntry *entry = &offering->entries[i];
        const int lacking = inventory_lacks(world->config, GET(world, Inventory, who), entry, 1);
        text_add(text, i == 0 ? " (" : ", ");
        name_print_spaced(entry->name, text);
        text_format(text, " %d of %d%s", entry->amount - lacking, entry->amount,
                    i == offering->count - 1 ? ")" : "");
    }
}

static void print_progress(const World *world, const PlaceState *place,
                           const PlaceSettings *settings, Text *text)
{
    const int left = place_goals_left(world, place);
    const int goals = place_parts(world, place, FEATURE_GOAL).count;
    const float seconds = place_time_left(world, place);
    if (place_is_race(settings) && settings->rounds > 1)
        text_format(text, ", round %d of %d", place->round + 1, settings->rounds);
    if (settings->task == TASK_SEQUENCE)
        text_format(text, " (round %d of %d, note %d of %d)", place->round + 1, settings->rounds,
                    place->step + 1, sequence_length(place));
    else if (settings->task == TASK_SURVIVE && place->round > 0)
        text_format(text, " (wave %d of %d, %d left)", place->round, settings->rounds, left);
    else if (settings->task == TASK_DESTROY)
        text_format(text, " (%d left)", left);
    else if (seconds < INFINITY)
        text_format(text, " (%d of %d, %.0f s)", goals - left, goals, (double)ceilf(seconds));
    else if (goals > 0 && settings->task != TASK_KEEPER)
        text_format(text, " (%d of %d)", goals - left, goals);
}

void place_print_objective(const World *world, Entity who, const PlaceState *place, Text *text)
{
    const PlaceSettings *settings = place_settings(world, place);
    if (!settings || !place_has_more_for(world, place, who))
        return;
    if (!place_admits(world, place, who)) {
        text_add(text, "Come back with the ");
        name_print_spaced(settings->needs, text);
    } else if (place->is_cleared) {
        text_add(text, "A friend has cleared this place: take your share");
        print_offering(world, who, &settings->offering, text);
    } else if (!place->is_solved) {
        text_add(text, settings->objective);
        print_progress(world, place, settings, text);
    } else if (settings->task == TASK_REACH || settings->offering.count > 0) {
        text_add(text, settings->objective);
        print_offering(world, who, &settings->offering, text);
    } else {
        text_add(text, "The seal is broken: take what it kept");
    }
}
