#include "config/brain/analyse.h"

#include "core/error.h"

Posture brain_posture_for(ActionSet actions)
{
    for (BrainAction action = 0; action < DO_COUNT; action++)
        if (actions & ACTION_BIT(action) &&
            brain_words[WORD_ACTION][action].posture != POSTURE_IDLE)
            return brain_words[WORD_ACTION][action].posture;
    return POSTURE_IDLE;
}

static void note_key(Brain *brain, const Field *field)
{
    if (field && !(field->scope & IS_PARAM))
        brain->reads[tunable_row(field)] = true;
}

enum { MOST_WORDS_IN_CLASS = 128 };
_Static_assert((int)TEST_COUNT <= MOST_WORDS_IN_CLASS, "raise MOST_WORDS_IN_CLASS");

// Which words a brain has.
typedef struct Usage {
    bool used[WORD_CLASS_COUNT][MOST_WORDS_IN_CLASS];
} Usage;

// Marks a word as used, and returns its traits.
static uint32_t use(Usage *usage, WordClass sort, int id)
{
    usage->used[sort][id] = true;
    return brain_words[sort][id].traits;
}

static uint32_t use_exits(Brain *brain, const BrainNode *node, Usage *usage)
{
    uint32_t traits = 0;
    ARRAY_EACH (const BrainExit, exit, node->exits) {
        for (int i = 0; i < exit->conditions.count; i++) {
            const Condition *condition = &brain->conditions.items[exit->conditions.first + i];
            traits |= use(usage, condition_word_class(condition), condition->word);
            note_key(brain, condition->field);
        }
        for (int i = 0; i < exit->effects.count; i++)
            traits |=
                use(usage, WORD_EFFECT, (int)brain->effects.items[exit->effects.first + i].id);
        if (exit->option_count > 1)
            note_key(brain, tunable_at(KEY(pastimes.actions)));
    }
    return traits;
}

static void list_open_exits(const Brain *brain, BrainNode *node)
{
    for (int index = 0; index < node->exits.count; index++) {
        const Span span = node->exits.items[index].conditions;
        Circumstances needed = 0;
        for (int i = span.first; i < span.first + span.count; i++) {
            const Condition *condition = &brain->conditions.items[i];
            if (!condition->comparison && !condition->negated)
                needed |= circumstances_needed_by(brain_words[WORD_TEST][condition->word].traits);
        }
        for (unsigned present = 0; present < CIRCUMSTANCE_SETS; present++)
            node->open_exits[present] |= (uint32_t)((needed & ~present) == 0) << index;
    }
}

static void note_keys(Brain *brain, const char *names)
{
    char *keys = string_clone(names);
    char *cursor = keys;
    for (const char *key; (key = string_next_word(&cursor));)
        note_key(brain, tunable_find(ROLE_CREATURE, key));
    free(keys);
}

static void note_keys_read(Brain *brain, const Usage *usage)
{
    for (WordClass sort = 0; sort < WORD_CLASS_COUNT; sort++)
        for (int id = 0; brain_words[sort][id].name; id++)
            if (usage->used[sort][id])
                note_keys(brain, brain_words[sort][id].keys);
    if (brain->traits & TRAIT_LIVES)
        note_keys(brain, LIFE_KEYS);
    if (brain->traits & TRAIT_OBEYS)
        note_keys(brain, OWNER_KEYS);
    for (int i = 0; i < brain->param_count; i++)
        note_key(brain, brain->params[i].field);
}

void brain_analyse(Brain *brain)
{
    Usage usage = {0};
    for (BrainNode *node = brain->nodes; node < brain->nodes + brain->node_count; node++) {
        node->traits = use_exits(brain, node, &usage);
        list_open_exits(brain, node);
        for (BrainAction action = 0; action < DO_COUNT; action++)
            if (node->actions & ACTION_BIT(action))
                node->traits |= use(&usage, WORD_ACTION, (int)action);
        ARRAY_EACH (const int, effect, node->entry)
            node->traits |= use(&usage, WORD_EFFECT, (int)brain->effects.items[*effect].id);
        brain->traits |= node->traits;
    }
    // The tests of a choice are asked in the state that leads to it.
    for (BrainNode *node = brain->nodes; node < brain->nodes + brain->node_count; node++)
        ARRAY_EACH (const BrainExit, exit, node->exits)
            if (brain->nodes[exit->to[0]].is_choice)
                node->traits |= brain->nodes[exit->to[0]].traits;

    for (int duty = 0; duty < DUTY_COUNT; duty++)
        brain->duties |= (uint32_t)usage.used[WORD_TEST][TEST_TOLD_TO_FOLLOW + duty] << duty;
    note_keys_read(brain, &usage);
}

static void find_reached(const Brain *brain, bool reached[MAX_NODES])
{
    int pending[MAX_NODES] = {brain->start};
    reached[brain->start] = true;
    for (int count = 1; count > 0;) {
        const BrainNode *node = &brain->nodes[pending[--count]];
        ARRAY_EACH (const BrainExit, exit, node->exits)
            for (int i = 0; i < exit->option_count; i++)
                if (!reached[exit->to[i]]) {
                    reached[exit->to[i]] = true;
                    pending[count++] = exit->to[i];
                }
    }
}

static bool always_leads_on(const BrainNode *choice)
{
    ARRAY_EACH (const BrainExit, exit, choice->exits)
        if (exit->conditions.count == 0)
            return true;
    return false;
}

// `hp < 0.3` is nearly always meant as 30%.
static void review_shares(const Brain *brain, const BrainNode *node, bool *told,
                          BrainReporter reporter)
{
    ARRAY_EACH (const BrainExit, exit, node->exits)
        for (int i = exit->conditions.first; i < exit->conditions.first + exit->conditions.count;
             i++) {
            const Condition *condition = &brain->conditions.items[i];
            if (told[i] || !brain_owns_line(brain, exit->place) || !condition->comparison ||
                condition->is_share || brain_words[WORD_MEASURE][condition->word].unit != UNIT_HP ||
                condition->value <= 0 || condition->value >= 1)
                continue;
            Error remark;
            error_set(&remark,
                      "%g is less than one hit point; for a share of full health, write %g%%",
                      (double)condition->value, 100 * (double)condition->value);
            reporter.note(reporter.context, exit->place.line, false, remark.message);
            told[i] = true;
        }
}

static void review_node(const Brain *brain, int index, const bool reached[MAX_NODES],
                        const Names *names, BrainReporter reporter)
{
    const BrainNode *node = &brain->nodes[index];
    const char *name = names->items[node->name].text;
    Error remark;
    if (node->is_choice && !always_leads_on(node)) {
        error_set(&remark,
                  "the choice %s may lead nowhere; end it with a `to` line that has no `when`",
                  name);
        reporter.note(reporter.context, node->place.line, true, remark.message);
    } else if (!reached[index]) {
        Suggestion suggestion = {.typed = name};
        for (int other = DEAD_NODE + 1; other < brain->node_count; other++)
            if (reached[other])
                suggestion_offer(&suggestion, names->items[brain->nodes[other].name].text);
        error_set(&remark, "nothing leads to %s, so no creature will be in it%s", name,
                  suggestion.hint);
        reporter.note(reporter.context, node->place.line, false, remark.message);
    }
}

void brain_review(const Brain *brain, const Names *names, BrainReporter reporter)
{
    if (brain->start == DEAD_NODE) {
        reporter.note(
            reporter.context, 1, true,
            "the brain has no state; begin with a line such as `state idle`, or `extends golem`");
        return;
    }
    bool *told = NEW(bool, brain->conditions.count + 1);
    for (int index = 0; index < brain->node_count; index++)
        review_shares(brain, &brain->nodes[index], told, reporter);
    free(told);

    bool reached[MAX_NODES] = {0};
    find_reached(brain, reached);
    for (int index = DEAD_NODE + 1; index < brain->node_count; index++)
        if (brain_owns_line(brain, brain->nodes[index].place))
            review_node(brain, index, reached, names, reporter);
}
