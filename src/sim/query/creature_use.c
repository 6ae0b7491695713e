#include "sim/query/creature_use.h"

#include "sim/query/companions.h"
#include "sim/query/craft.h"
#include "sim/query/life.h"
#include "sim/query/player.h"

static bool holds(const World *world, Entity who, const char *item)
{
    return in_hand(world, who).count > 0 &&
           name_equal(config_name(world->config, in_hand(world, who).item), item);
}

static Use consider_treat(const World *world, Entity who, Entity animal)
{
    const Life *life = FIND(world, Life, animal);
    if (!life)
        return able(GET(world, Health, animal)->wounds > 0 ? VERB_FEED : VERB_NONE);
    if (traits_of(world, animal) & (TRAIT_ENGAGED | TRAIT_FLIES))
        return unable("It is in no mood to eat");
    if (traits_of(world, animal) & TRAIT_SLEEPS)
        return unable("It is asleep");
    if (is_tempted_by(world, animal, who).rule == RULE_RESENTS)
        return unable("It remembers that you hunted its herd");
    return seconds_since(world, life->treated_at) < kind_of(world, animal)->life.feed_interval
               ? unable("It is still chewing: be patient")
               : able(VERB_FEED);
}

static bool has_rune(const World *world, Entity companion, KindId rune)
{
    for (int slot = 0; slot < MAX_RUNES; slot++)
        if (GET(world, Companion, companion)->runes[slot] == rune)
            return true;
    return false;
}

// Crouching gives the next order at once, to one that would otherwise open.
static Use consider_own(const World *world, Entity who, Entity creature)
{
    const Kind *kind = kind_of(world, creature);
    const KindId held = in_hand(world, who).item;
    if (holds(world, who, kind->duties.mended_with) && GET(world, Health, creature)->wounds > 0)
        return traits_of(world, creature) & TRAIT_FIGHTS
                   ? unable("It cannot be mended while it fights")
                   : able(VERB_MEND);
    if (holds(world, who, kind->duties.plated_with) &&
        GET(world, Companion, creature)->plates < kind->duties.most_plates)
        return able(VERB_PLATE);
    if (rune_brain(world->config, held) && free_rune_slot(world, creature) >= 0 &&
        !has_rune(world, creature, held))
        return able(VERB_INSCRIBE);
    if (has_panel(kind) && !player_holds(GET(world, Player, who), ACTION_CROUCH))
        return able(VERB_EXAMINE);
    return able(kind->mind->duties ? VERB_COMMAND : VERB_NONE);
}

Use creature_use_consider(const World *world, Entity who, Entity creature)
{
    const Kind *kind = kind_of(world, creature);
    const bool is_own = is_companion_of(world, creature, who);
    if (!is_alive(world, creature))
        return able(VERB_BUTCHER);
    if (species_eats(world->config, kind, in_hand(world, who).item) &&
        (is_own || HAS(world, Life, creature))) {
        const Use treat = consider_treat(world, who, creature);
        if (treat.verb != VERB_NONE || treat.objection)
            return treat;
    }
    if (is_own)
        return consider_own(world, who, creature);
    return able(!HAS(world, Ownership, creature) && kind_can(kind, TRAIT_OBEYS) &&
                        has_recipe(world->config, GET(world, Body, creature)->kind)
                    ? VERB_CLAIM
                    : VERB_NONE);
}
