#include "support/brains.h"

#include "config/brain/words.h"
#include "core/memory.h"

#define PICK(random, list) (list)[random_below(random, COUNT_OF(list))]

static void add_condition(Random *random, Text *text)
{
    static const char *const operators[] = {"<", "<=", ">", ">="};
    static const char *const keys[] = {"plain", "aggro_range", "wait_time"};
    text_add(text, random_below(random, 4) ? "" : "not ");
    if (random_below(random, 2)) {
        text_add(text, brain_words[WORD_TEST][random_below(random, TEST_COUNT)].name);
        return;
    }
    const Word *measure = &brain_words[WORD_MEASURE][random_below(random, MEASURE_COUNT)];
    text_format(text, "%s %s ", measure->name, PICK(random, operators));
    const int form = random_below(random, 4);
    if (form == 0)
        text_add(text, measure->unit == UNIT_HP ? "share" : PICK(random, keys));
    else if (form == 1 && measure->unit == UNIT_HP)
        text_format(text, "%d%%", random_below(random, 101));
    else
        text_format(text, "%g", random_below(random, 25) / 2.0);
}

static void add_effect(Random *random, Text *text)
{
    static const char *const species[] = {"odd", "pig", "golem"};
    static const char *const moves[] = {"ring_wave", "root_fan", "spit", "raise_pillars"};
    const int id = random_below(random, EFFECT_COUNT);
    text_add(text, brain_words[WORD_EFFECT][id].name);
    if (id == EFFECT_BECOME || id == EFFECT_SUMMON)
        text_format(text, " %s", PICK(random, species));
    if (id == EFFECT_SUMMON || id == EFFECT_PHASE)
        text_format(text, " %d", 1 + random_below(random, 3));
    if (id == EFFECT_SOUND)
        text_add(text, " golem_hurt");
    if (id == EFFECT_PERFORM)
        text_format(text, " %s", PICK(random, moves));
}

static void add_exit(Random *random, int states, bool in_choice, Text *text)
{
    const int where = random_below(random, 40);
    if (where == 0 || (where < 5 && !in_choice))
        text_add(text, where == 0 ? "to dead" : "to pick");
    else
        text_format(text, "to s%d", random_below(random, states));
    const int count = 1 + random_below(random, 2) * random_below(random, 3);
    for (int i = 0; i < count; i++) {
        text_add(text, i == 0 ? " when " : " and ");
        add_condition(random, text);
    }
    if (random_below(random, 6) == 0) {
        text_add(text, " then ");
        add_effect(random, text);
    }
    text_add(text, "\n");
}

static void add_state(Random *random, int states, Text *text)
{
    for (int i = random_below(random, 4); i > 0; i--)
        text_format(text, "do %s\n", brain_words[WORD_ACTION][random_below(random, DO_COUNT)].name);
    if (random_below(random, 3) == 0) {
        text_add(text, "enter ");
        add_effect(random, text);
        text_add(text, "\n");
    }
    for (int i = 1 + random_below(random, 4); i > 0; i--)
        add_exit(random, states, false, text);
}

Text brain_random(Random *random)
{
    static const char *const stock[] = {"golem", "sentinel", "grazer", "patroller", "hunter"};
    const int states = 1 + random_below(random, 8);
    Text text = {0};
    if (random_below(random, 3) == 0)
        text_format(&text, "extends %s\n", PICK(random, stock));
    text_format(&text, "param share %d%%\nparam plain %d\n", random_below(random, 101),
                random_below(random, 12));
    for (int state = 0; state < states; state++) {
        text_format(&text, "state s%d\n", state);
        add_state(random, states, &text);
    }
    text_add(&text, "state any\n");
    add_exit(random, states, false, &text);
    text_add(&text, "choice pick\n");
    add_exit(random, states, true, &text);
    text_format(&text, "to s0 or s%d\nstate dead\nenter ", states - 1);
    add_effect(random, &text);
    return text;
}
