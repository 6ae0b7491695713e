#include "sim/query/sightings.h"

#include "sim/query/minds.h"

const char *const fact_names[] = {"lives", "eats", "fears", "sleeps", "tamed", NULL};

bool has_seen(const World *world, Entity player, KindId species, StateId state)
{
    const Sightings *seen = FIND(world, Sightings, player);
    for (int i = 0; seen && i < seen->count; i++)
        if (seen->kinds[i] == species && seen->states[i] == state)
            return true;
    return false;
}

Knowledge knowledge_of(const World *world, Entity player, KindId species)
{
    const Sightings *seen = FIND(world, Sightings, player);
    const Brain *brain = config_kind(world->config, species)->mind;
    Knowledge knowledge = {0};
    for (int i = 0; seen && brain && i < seen->count; i++) {
        const BrainNode *node =
            seen->kinds[i] == species ? brain_state(brain, seen->states[i]) : NULL;
        knowledge.states += node != NULL;
        knowledge.traits |= node ? node->traits : 0;
    }
    return knowledge;
}

bool fact_applies(const Kind *species, Fact fact)
{
    const bool lives = kind_can(species, TRAIT_LIVES);
    switch (fact) {
    case FACT_EATS:
        return kind_can(species, TRAIT_EATS | TRAIT_DIGESTS);
    case FACT_FEARS:
        return lives || kind_can(species, TRAIT_WATCHES) ||
               (species->island.population > 0 && kind_can(species, TRAIT_FIGHTS));
    case FACT_SLEEPS:
        return lives && kind_can(species, TRAIT_SLEEPS);
    case FACT_TAMING:
        return lives && species->life.tame_feeds > 0;
    default:
        return species->island.population > 0;
    }
}

// Adds one to a list that began at `start`.
static void add_entry(Text *text, int start, const char *name)
{
    text_add(text, text->length > start ? ", " : "");
    name_print_spaced(name, text);
}

static void add_list(Text *text, int start, const NameList *list)
{
    for (int i = 0; i < list->count; i++)
        add_entry(text, start, list->entries[i].name);
}

// Those that the player has not met go unnamed.
static void add_kinds(const World *world, Entity player, const KindSet *kinds, Text *text,
                      int start)
{
    const Config *config = world->config;
    int unmet = 0;
    for (KindId id = 0; id < config->sections.count; id++) {
        if (!kind_set_has(kinds, id) || !config_is_concrete(config, id, FOR_MOVERS))
            continue;
        if (id == config->player)
            add_entry(text, start, "you");
        else if (knowledge_of(world, player, id).states > 0)
            add_entry(text, start, config_name(config, id));
        else
            unmet++;
    }
    if (unmet > 0)
        add_entry(text, start,
                  unmet > 1 ? "creatures that you have not met"
                            : "a creature that you have not met");
}

static bool ever_does(const Brain *brain, BrainAction action)
{
    for (int node = 0; node < brain->node_count; node++)
        if (brain->nodes[node].actions & ACTION_BIT(action))
            return true;
    return false;
}

static void print_diet(const World *world, Entity player, const Kind *kind, Text *text, int start)
{
    if (ever_does(kind->mind, DO_GRAZE))
        add_entry(text, start,
                  kind_can(kind, TRAIT_SWIMS) ? "weed" : "what it finds on the ground");
    add_kinds(world, player, &kind->stance.hunted, text, start);
    if (kind->life.scavenges)
        add_entry(text, start, "carcasses");
    add_list(text, start, &kind->life.eats);
}

static void print_fears(const World *world, Entity player, const Kind *kind, Text *text, int start)
{
    add_kinds(world, player, &kind->stance.feared, text, start);
    if (kind_can(kind, TRAIT_FLIES | TRAIT_SWIMS))
        add_entry(text, start, "anything large that moves");
    if (kind->senses.fire_fear > 0)
        add_entry(text, start, "fire");
    if (kind_can(kind, TRAIT_PACKS))
        add_entry(text, start, "the fall of its leader");
}

static void print_hour(float hour, Text *text)
{
    const int minutes = (int)(hour * 60 + 0.5f);
    text_format(text, "%02d:%02d", minutes / 60 % 24, minutes % 60);
}

bool fact_print(const World *world, Entity player, KindId species, Fact fact, Text *text)
{
    static const uint32_t shown_by[FACT_COUNT] = {[FACT_LIVES] = UINT32_MAX,
                                                  [FACT_EATS] = TRAIT_EATS | TRAIT_DIGESTS,
                                                  [FACT_FEARS] =
                                                      TRAIT_ENGAGED | TRAIT_FLIES | TRAIT_SWIMS,
                                                  [FACT_SLEEPS] = TRAIT_SLEEPS,
                                                  [FACT_TAMING] = TRAIT_EATS | TRAIT_DIGESTS};
    const Kind *kind = config_kind(world->config, species);
    const int start = text->length;
    if (!fact_applies(kind, fact) ||
        !(knowledge_of(world, player, species).traits & shown_by[fact]))
        return false;
    if (fact == FACT_LIVES) {
        add_list(text, start, &kind->island.habitat);
    } else if (fact == FACT_EATS) {
        print_diet(world, player, kind, text, start);
    } else if (fact == FACT_FEARS) {
        print_fears(world, player, kind, text, start);
    } else if (fact == FACT_SLEEPS) {
        print_hour(kind->life.bedtime, text);
        text_add(text, " to ");
        print_hour(kind->life.waking_hour, text);
        if (!name_equal(kind->life.den, "none"))
            text_format(text, ", at its %s", kind->life.den);
    } else {
        text_format(text, "by %d treats of what it eats, %g s apart", kind->life.tame_feeds,
                    (double)kind->life.feed_interval);
    }
    if (text->length == start)
        text_add(text, "nothing");
    return true;
}
