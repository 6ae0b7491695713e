#include "ui/words/creature_info.h"

#include "sim/read_player.h"
#include "ui/words/titles.h"

#define BETWEEN "  \u00B7  "
#define PLAIN_FEELING 0.1f

// The steps of a gene that show, and that stand out; and the states that make a species familiar.
enum { NOTABLE_STEPS = 2, STRIKING_STEPS = 5, STATES_TO_KNOW_IT = 3 };

void creature_info_print_name(const World *world, Entity viewer, Entity creature, Text *text)
{
    const Entity owner = creature_owner(world, creature);
    const Title species = kind_title(world, GET(world, Body, creature)->kind);
    if (HAS(world, Label, creature))
        text_format(text, "%s, ", creature_title(world, creature).text);
    if (owner.id == viewer.id)
        text_add(text, "your ");
    else if (is_player(world, owner))
        text_format(text, "%s's ", player_name(world, owner));
    text_format(text, "%s%s", is_young(world, creature) ? "young " : "", species.text);
    if (!is_alive(world, creature))
        text_add(text, " carcass");
    else if (kind_can(kind_of(world, creature), TRAIT_PACKS) && leads_pack(world, creature))
        text_add(text, ", the leader of its pack");
}

static void print_genes(const Life *life, Text *text)
{
    static const struct {
        Gene gene;
        const char *less, *more;
    } words[] = {{GENE_SIZE, "small", "large"},
                 {GENE_COLOUR, "dark", "pale"},
                 {GENE_SPEED, "slow", "quick"},
                 {GENE_BOLDNESS, "timid", "daring"}};
    const char *separator = BETWEEN;
    for (int i = 0; i < COUNT_OF(words); i++) {
        const int steps = (int)life->genes[words[i].gene];
        if (abs(steps) < NOTABLE_STEPS)
            continue;
        text_separate(text, separator);
        text_format(text, "%s%s", abs(steps) >= STRIKING_STEPS ? "very " : "",
                    steps < 0 ? words[i].less : words[i].more);
        separator = ", ";
    }
}

// Its treats count only while it thinks well of whoever gave them.
static void print_feeling(const World *world, Entity viewer, Entity animal, Text *text)
{
    const Kind *kind = kind_of(world, animal);
    const float regard = regard_for(world, animal, viewer);
    if (kind->life.tame_feeds > 0 &&
        species_eats(world->config, kind, in_hand(world, viewer).item) && regard >= 0) {
        text_separate(text, BETWEEN);
        text_format(text, "%d of %d treats to tame it",
                    regard > 0 ? GET(world, Life, animal)->treats : 0, kind->life.tame_feeds);
    } else if (fabsf(regard) > PLAIN_FEELING) {
        text_separate(text, BETWEEN);
        text_add(text, regard < 0 ? "wary of you" : "bold with you");
    }
}

void creature_info_print(const World *world, Entity viewer, Entity creature, Text *text)
{
    if (!is_alive(world, creature))
        return;
    if (HAS(world, Companion, creature) && kind_of(world, creature)->mind->duties) {
        text_separate(text, BETWEEN);
        text_format(text, "told to %s", duty_names[GET(world, Companion, creature)->duty]);
    }
    if (!HAS(world, Life, creature))
        return;
    const bool is_tame = HAS(world, Ownership, creature);
    if (is_tame ||
        knowledge_of(world, viewer, GET(world, Body, creature)->kind).states >= STATES_TO_KNOW_IT)
        print_genes(GET(world, Life, creature), text);
    if (!is_tame)
        print_feeling(world, viewer, creature, text);
}
