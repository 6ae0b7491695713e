#include "config/brain/draft.h"

#include <string.h>

// What people guess, where the spelling gives no clue. Null for anything else.
static const char *word_meant_by(WordClass sort, const char *typed)
{
    static const struct {
        WordClass sort;
        const char *guess, *meant;
    } guesses[] = {
        {WORD_MEASURE, "health", "hp"},
        {WORD_MEASURE, "life", "hp"},
        {WORD_MEASURE, "distance", "target_distance"},
        {WORD_MEASURE, "player_distance", "target_distance"},
        {WORD_MEASURE, "random", "luck"},
        {WORD_MEASURE, "chance", "luck"},
        {WORD_MEASURE, "friends", "allies"},
        {WORD_TEST, "daytime", "day"},
        {WORD_TEST, "hit", "struck"},
        {WORD_TEST, "hurt", "struck"},
        {WORD_TEST, "attacked", "struck"},
        {WORD_TEST, "sees_player", "notices_enemy"},
        {WORD_TEST, "sees_enemy", "notices_enemy"},
        {WORD_ACTION, "run", "flee"},
        {WORD_ACTION, "run_away", "flee"},
        {WORD_ACTION, "walk", "wander"},
        {WORD_ACTION, "roam", "wander"},
        {WORD_ACTION, "wait", "stand"},
        {WORD_ACTION, "idle", "stand"},
        {WORD_EFFECT, "spawn", "summon"},
        {WORD_EFFECT, "explode", "blast"},
        {WORD_EFFECT, "transform", "become"},
        {WORD_EFFECT, "play", "sound"},
    };
    for (int i = 0; i < COUNT_OF(guesses); i++)
        if (guesses[i].sort == sort && name_equal(guesses[i].guess, typed))
            return guesses[i].meant;
    return NULL;
}

bool draft_find_word(const BrainDraft *draft, WordClass sort, const char *typed, int *id)
{
    static const struct {
        const char *name, *use;
    } sorts[WORD_CLASS_COUNT] = {
        [WORD_MEASURE] = {"measure", "is a measure, to be compared after `when`, as in hp < 30%"},
        [WORD_TEST] = {"test", "is a test, which stands alone after `when`"},
        [WORD_ACTION] = {"action for `do`",
                         "goes on for as long as a state lasts, so it belongs after `do`"},
        [WORD_EFFECT] = {"effect for `enter`", "happens once, so it belongs after `enter`"},
    };
    *id = word_find(sort, typed);
    if (*id >= 0)
        return true;
    if (!typed[0])
        return FAIL(draft->error, "a %s is missing", sorts[sort].name);

    char first[NAME_SIZE];
    string_copy(first, sizeof first, typed);
    first[strcspn(first, " ")] = '\0';
    for (WordClass other = 0; other < WORD_CLASS_COUNT; other++)
        if (other != sort && word_find(other, first) >= 0)
            return FAIL(draft->error, "%s %s", first, sorts[other].use);

    if (sort == WORD_ACTION && strchr(typed, ' '))
        return FAIL(draft->error,
                    "there is no %s \"%.60s\"; an action is one word, such as go_home, and a comma "
                    "goes between two",
                    sorts[sort].name, typed);
    if (word_meant_by(sort, typed))
        return FAIL(draft->error, "there is no %s \"%.60s\"; did you mean %s?", sorts[sort].name,
                    typed, word_meant_by(sort, typed));
    Suggestion suggestion = {.typed = typed};
    for (const Word *word = brain_words[sort]; word->name; word++)
        suggestion_offer(&suggestion, word->name);
    return FAIL(draft->error, "there is no %s \"%.60s\"%s", sorts[sort].name, typed,
                suggestion.hint[0] ? suggestion.hint : "; the console's `help brain` lists them");
}

int draft_node_named(const BrainDraft *draft, const char *typed)
{
    for (int node = 0; node < draft->brain->node_count; node++)
        if (name_equal(draft->names->items[draft->brain->nodes[node].name].text, typed))
            return node;
    return -1;
}

bool draft_find_node(const BrainDraft *draft, const char *typed, int *node)
{
    *node = draft_node_named(draft, typed);
    if (*node >= 0)
        return true;
    if (!typed[0])
        return FAIL(draft->error, "the name of a state is missing");
    Suggestion suggestion = {.typed = typed};
    for (int i = 0; i < draft->brain->node_count; i++)
        suggestion_offer(&suggestion, draft->names->items[draft->brain->nodes[i].name].text);
    return FAIL(draft->error, "there is no state \"%.60s\"%s", typed,
                suggestion.hint[0] ? suggestion.hint : "; a `state` line makes one");
}

bool draft_store_name(const BrainDraft *draft, const char *what, const char *typed,
                      char name[NAME_SIZE])
{
    if (!typed || !typed[0])
        return FAIL(draft->error, "the name of a %s is missing", what);
    if (strchr(typed, ' '))
        return FAIL(
            draft->error,
            "\"%.60s\" cannot name a %s; a name is one word, and several have commas between",
            typed, what);
    return name_store(name, typed) ||
           FAIL(draft->error,
                "\"%.60s\" cannot name a %s; use up to %d letters, digits and underscores", typed,
                what, NAME_SIZE - 1);
}

bool draft_add_name(const BrainDraft *draft, const char *what, const char *typed, NameId *id)
{
    char name[NAME_SIZE];
    if (!draft_store_name(draft, what, typed, name))
        return false;
    *id = names_add(draft->names, name);
    return *id != NO_NAME ||
           FAIL(draft->error,
                "the brains have had more names of states and params than the limit of %d",
                MAX_NAMES);
}
