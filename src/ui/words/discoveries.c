#include "ui/words/discoveries.h"

#include "ui/words/titles.h"

// What a state shows of a creature's life, or null. A state has the first that fits it.
static const char *habit_in(const Brain *brain, StateId state)
{
    static const struct {
        uint32_t traits;
        Posture posture;
        const char *verb;
    } habits[] = {
        {TRAIT_CREEPS, POSTURE_COUNT, "stalks its prey"},
        {TRAIT_FIGHTS | TRAIT_STRIKES, POSTURE_COUNT, "fights"},
        {TRAIT_FLEES, POSTURE_COUNT, "flees from danger"},
        {TRAIT_SLEEPS, POSTURE_COUNT, "sleeps"},
        {TRAIT_EATS, POSTURE_COUNT, "feeds"},
        {TRAIT_DRINKS, POSTURE_COUNT, "drinks"},
        {TRAIT_FLIES, POSTURE_COUNT, "flies"},
        {0, POSTURE_HOWL, "howls"},
        {0, POSTURE_THREAT, "gives a warning"},
        {0, POSTURE_PLAY, "plays"},
    };
    const BrainNode *node = brain_state(brain, state);
    for (int i = 0; node && i < COUNT_OF(habits); i++)
        if (node->traits & habits[i].traits || node->posture == habits[i].posture)
            return habits[i].verb;
    return NULL;
}

bool discovery_print(const World *world, const Sightings *seen, int index, Text *text)
{
    const KindId species = seen->kinds[index];
    const Brain *brain = config_kind(world->config, species)->mind;
    const char *habit = brain ? habit_in(brain, seen->states[index]) : NULL;
    bool is_met = false;
    for (int i = 0; i < index; i++) {
        if (seen->kinds[i] != species)
            continue;
        if (!habit || habit_in(brain, seen->states[i]) == habit)
            return false;
        is_met = true;
    }
    if (is_met)
        text_format(text, "how the %s %s", kind_title(world, species).text, habit);
    else
        text_format(text, "the %s", kind_title(world, species).text);
    return true;
}
