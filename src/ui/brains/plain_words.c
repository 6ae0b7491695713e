#include "ui/brains/plain_words.h"

#include <string.h>

#include "ui/words/titles.h"

// A wait no longer than this only keeps a creature from dithering.
#define MOMENT 1.0f

// What each test means when it holds. One that is missing goes by its name.
static const char *const meanings[TEST_COUNT] = {
    [TEST_STRUCK] = "it is struck",
    [TEST_NOTICES_ENEMY] = "it notices prey or an enemy",
    [TEST_NOTICES_AHEAD] = "an enemy crosses its gaze",
    [TEST_NOTICES_NEARER] = "another enemy is nearer",
    [TEST_NOTICES_THREAT] = "it notices something that it fears",
    [TEST_NOTICES_WOUNDED] = "a friend is hurt",
    [TEST_IN_REACH] = "its foe is in reach",
    [TEST_IN_SHOT] = "it has a clear shot",
    [TEST_LEFT_REACH] = "its foe gets out of reach",
    [TEST_TARGET_GONE] = "its foe is gone",
    [TEST_MADE_KILL] = "it has made a kill",
    [TEST_GOT_AWAY] = "its foe gets away",
    [TEST_LOST_TARGET] = "it loses track of its foe",
    [TEST_UNREACHABLE] = "it cannot get to its foe",
    [TEST_WINDED] = "it is out of breath",
    [TEST_CALMED_DOWN] = "it has calmed down",
    [TEST_BEYOND_LEASH] = "it is too far from home",
    [TEST_WITHIN_LEASH] = "its foe is near its home",
    [TEST_AT_HOME] = "it is home",
    [TEST_HOME_BLOCKED] = "it can get no nearer home",
    [TEST_STOPPED] = "it can go no further",
    [TEST_HELD_UP] = "something is in its way",
    [TEST_RESTLESS] = "it has somewhere to go",
    [TEST_BARRED] = "its way is barred",
    [TEST_DECISION_DUE] = "it changes its mind",
    [TEST_NEAR_FIRE] = "a flame is near",
    [TEST_ASHORE] = "it is out of the water",
    [TEST_TOO_FAR_INLAND] = "it is too far from the water",
    [TEST_NIGHT] = "it is night",
    [TEST_DAY] = "it is day",
    [TEST_RAINING] = "it rains",
    [TEST_FOGGY] = "there is fog",
    [TEST_STORM] = "there is a storm",
    [TEST_HUNGRY] = "it is hungry",
    [TEST_THIRSTY] = "it is thirsty",
    [TEST_SLEEPY] = "it is sleepy",
    [TEST_YOUNG] = "it is young",
    [TEST_STRAYED] = "its mother has moved on",
    [TEST_YOUNG_IN_DANGER] = "its young is in danger",
    [TEST_AT_GRASS] = "it can graze here",
    [TEST_AT_WATER] = "it has come to water",
    [TEST_AT_DEN] = "it is at its den",
    [TEST_SMELLS_FOOD] = "it smells food",
    [TEST_AT_FOOD] = "it has come to food",
    [TEST_CHALLENGED] = "a weaker hunter wants its food",
    [TEST_OUTMATCHED] = "a stronger hunter wants its food",
    [TEST_TEMPTED] = "you hold food that it likes",
    [TEST_UNEASY] = "its herd was hunted here",
    [TEST_OWNED] = "it is tame",
    [TEST_TOLD_TO_FOLLOW] = "it is told to follow",
    [TEST_TOLD_TO_STAY] = "it is told to stay",
    [TEST_TOLD_TO_GUARD] = "it is told to guard",
    [TEST_TOLD_TO_GATHER] = "it is told to gather",
    [TEST_TOLD_TO_ROAM] = "it is told to roam",
    [TEST_NEW_ORDER] = "it has a new order",
    [TEST_OWNER_RETURNS] = "you come back",
    [TEST_LEFT_BEHIND] = "you move on",
    [TEST_NOTICES_INTRUDER] = "it sees an intruder",
    [TEST_OFF_POST] = "a fight draws it too far",
    [TEST_SEES_WORK] = "there is something to gather",
    [TEST_FINDS_CHEST] = "it can get to a chest",
    [TEST_CHEST_HAS_ROOM] = "a chest has room",
    [TEST_DISTURBED] = "something large moves near it",
    [TEST_LANDED] = "it has landed",
    [TEST_STRANDED] = "it is out of the water",
    [TEST_TARGET_FLEES] = "its prey runs",
    [TEST_HAS_OPENING] = "it is its turn",
    [TEST_LEADER_FELL] = "its leader has fallen",
    [TEST_SWING_DONE] = "it has struck a blow",
    [TEST_CRASHED] = "it runs into something",
    [TEST_MISSED] = "its blow has missed",
};

// And with `not`, for those of which brains are likely to ask that.
static const char *const opposites[TEST_COUNT] = {
    [TEST_IN_REACH] = "its foe is out of reach",
    [TEST_IN_SHOT] = "it has no clear shot",
    [TEST_AT_HOME] = "it is away from home",
    [TEST_BARRED] = "its way is clear",
    [TEST_NEAR_FIRE] = "no flame is near",
    [TEST_ASHORE] = "it is in the water",
    [TEST_NIGHT] = "it is day",
    [TEST_DAY] = "it is night",
    [TEST_RAINING] = "it is dry",
    [TEST_FOGGY] = "there is no fog",
    [TEST_STORM] = "the storm is over",
    [TEST_HUNGRY] = "it is not hungry",
    [TEST_THIRSTY] = "it is not thirsty",
    [TEST_SLEEPY] = "it has slept enough",
    [TEST_YOUNG] = "it is grown",
    [TEST_STRAYED] = "it is back with its mother",
    [TEST_AT_GRASS] = "nothing grows here",
    [TEST_AT_WATER] = "it is not at water",
    [TEST_SMELLS_FOOD] = "it smells no food",
    [TEST_AT_FOOD] = "the food is gone",
    [TEST_TEMPTED] = "you put its food away",
    [TEST_OWNED] = "it is wild",
    [TEST_TOLD_TO_FOLLOW] = "it is not told to follow",
    [TEST_TOLD_TO_STAY] = "it is not told to stay",
    [TEST_TOLD_TO_GUARD] = "it is not told to guard",
    [TEST_TOLD_TO_GATHER] = "it is not told to gather",
    [TEST_TOLD_TO_ROAM] = "it is not told to roam",
    [TEST_LEFT_BEHIND] = "you stay near",
    [TEST_SEES_WORK] = "nothing is left to gather",
    [TEST_FINDS_CHEST] = "it can get to no chest",
    [TEST_CHEST_HAS_ROOM] = "every chest is full",
    [TEST_DISTURBED] = "all is quiet",
    [TEST_LANDED] = "it is in the air",
    [TEST_STRANDED] = "it is in the water",
    [TEST_TARGET_FLEES] = "its prey stands its ground",
};

static void print_test(const Condition *condition, Text *text)
{
    const Title name = title_of(brain_words[WORD_TEST][condition->word].name);
    const char *holds = meanings[condition->word] ? meanings[condition->word] : name.text;
    if (!condition->negated)
        text_add(text, holds);
    else if (opposites[condition->word])
        text_add(text, opposites[condition->word]);
    else
        text_format(text, "it is not so that %s", holds);
}

static void print_comparison(const Condition *condition, Text *text)
{
    static const char *const subjects[MEASURE_COUNT] = {
        [MEASURE_HP] = "its health",
        [MEASURE_TARGET_HP] = "its foe's health",
        [MEASURE_GROUND_DISTANCE] = "the way to its foe along the ground",
        [MEASURE_TARGET_DISTANCE] = "the way to its foe",
        [MEASURE_HOME_DISTANCE] = "the way home",
        [MEASURE_OWNER_DISTANCE] = "the way to you",
        [MEASURE_ALLIES] = "the number of its friends",
        [MEASURE_HOUR] = "the hour",
    };
    static const char *const relations[] = {[COMPARE_UNDER] = "under",
                                            [COMPARE_AT_MOST] = "at most",
                                            [COMPARE_OVER] = "over",
                                            [COMPARE_AT_LEAST] = "at least"};
    const Word *word = &brain_words[WORD_MEASURE][condition->word];
    if (subjects[condition->word])
        text_add(text, subjects[condition->word]);
    else
        text_format(text, "its %s", title_of(word->name).text);
    text_format(text, " is %s ", relations[condition->comparison]);
    if (condition->field)
        text_format(text, "its %s", title_of(condition->field->name).text);
    else
        text_format(text, "%g%s", (double)condition->value,
                    unit_suffix(condition->is_share ? UNIT_PERCENT : word->unit));
}

static bool is_wait(const Condition *condition)
{
    return condition->comparison >= COMPARE_OVER && condition->word == MEASURE_TIME;
}

// The words for a load or for health at either end of its scale, or null.
static const char *extreme_of(const Condition *condition)
{
    const Comparison comparison = condition->comparison;
    if (condition->word == MEASURE_HP && condition->is_share && condition->value >= 100)
        return comparison == COMPARE_AT_LEAST ? "it is whole again" : NULL;
    if (condition->word != MEASURE_LOAD)
        return NULL;
    if (condition->field)
        return comparison >= COMPARE_OVER && name_equal(condition->field->name, "load_limit")
                   ? "its load is full"
                   : NULL;
    if (comparison == COMPARE_OVER && condition->value == 0)
        return "it has a load";
    return comparison == COMPARE_UNDER && condition->value == 1 ? "it has unloaded" : NULL;
}

static void print_condition(const Condition *condition, Text *text)
{
    if (!condition->comparison)
        print_test(condition, text);
    else if (condition->word == MEASURE_LUCK)
        text_add(text, "it feels like it");
    else if (is_wait(condition) && condition->field)
        text_add(text, "a while has passed");
    else if (is_wait(condition))
        text_format(text, "%g s are up", (double)condition->value);
    else if (extreme_of(condition))
        text_add(text, extreme_of(condition));
    else
        print_comparison(condition, text);
}

// What the text has from `start` on is joined to them with "and".
static void print_conditions(const Brain *brain, const BrainExit *exit, bool with_orders, int start,
                             Text *text)
{
    for (int i = 0; i < exit->conditions.count; i++) {
        const Condition *condition = exit_condition(brain, exit, i);
        if (exit->conditions.count > 1 && is_wait(condition) && !condition->field &&
            condition->value <= MOMENT)
            continue;
        if (!with_orders && duty_asked_by(condition) != DUTY_COUNT)
            continue;
        text_add(text, text->length > start ? " and " : "");
        print_condition(condition, text);
    }
}

void plain_print_conditions(const Brain *brain, const BrainExit *exit, Text *text)
{
    print_conditions(brain, exit, true, text->length, text);
}

void plain_print_cause(const Brain *brain, const Transition *way, Text *text)
{
    const int start = text->length;
    print_conditions(brain, way->exit, false, start, text);
    if (way->last != way->exit)
        print_conditions(brain, way->last, false, start, text);
}

// The first line that a rune adds to states that were there before it.
typedef struct RuneLine {
    const BrainExit *exit;
    const BrainNode *first_state;
    int state_count;
} RuneLine;

static RuneLine main_line_of(const Brain *rune)
{
    const int own_file = rune->files.count - 1;
    RuneLine line = {0};
    for (const BrainNode *node = rune->nodes; node < rune->nodes + rune->node_count; node++)
        ARRAY_EACH (const BrainExit, exit, node->exits) {
            if (exit->place.file != own_file || node->place.file == own_file)
                continue;
            if (!line.exit)
                line = (RuneLine){.exit = exit, .first_state = node};
            line.state_count += exit->place.line == line.exit->place.line;
        }
    return line;
}

// True if any is worth a word.
static bool print_effects(const Brain *brain, const BrainExit *exit, Text *text)
{
    static const char *const deeds[EFFECT_COUNT] = {
        [EFFECT_BECOME] = "change its shape", [EFFECT_SUMMON] = "summon help",
        [EFFECT_BLAST] = "strike all around", [EFFECT_ALERT] = "raise the alarm",
        [EFFECT_REPORT] = "tell you",         [EFFECT_CALL_OTHERS] = "call the others",
    };
    const int start = text->length;
    for (int i = 0; i < exit->effects.count; i++) {
        const char *deed = deeds[brain->effects.items[exit->effects.first + i].id];
        if (deed)
            text_format(text, ", and %s", deed);
    }
    return text->length > start;
}

// A line that holds in only a few states makes no sense without one of them.
void plain_print_rune(const Config *config, const Brain *rune, Text *text)
{
    const RuneLine line = main_line_of(rune);
    if (!line.exit) {
        text_add(text, "It changes what a golem does in its states");
        return;
    }
    text_add(text, line.exit->conditions.count > 0 ? "When " : "At once");
    plain_print_conditions(rune, line.exit, text);
    text_format(text, ": %s",
                title_of(config_state_name(config, rune->nodes[line.exit->to[0]].name)).text);
    if (!print_effects(rune, line.exit, text) && 3 * line.state_count < rune->node_count)
        text_format(text, ", instead of %s",
                    title_of(config_state_name(config, line.first_state->name)).text);
}

void plain_print_subject(const World *world, Entity reader, Entity subject, Text *text)
{
    if (subject.id == reader.id)
        text_add(text, "you");
    else if (!HAS(world, Body, subject))
        text_add(text, "something");
    else if (HAS(world, Label, subject))
        text_add(text, creature_title(world, subject).text);
    else
        text_format(text, "the %s", kind_title(world, GET(world, Body, subject)->kind).text);
}

void plain_print_reason(const World *world, Entity reader, const Decision *decision, Text *text)
{
    Reason reason = decision->reason;
    if (reason.rule == RULE_TIME_UP) {
        text_format(text, "it has had enough of \u201C%s\u201D",
                    title_of(state_name(world, decision->from)).text);
        return;
    }
    Text subject = {0};
    const int start = text->length;
    plain_print_subject(world, reader, ecs_find(&world->ecs, reason.about), &subject);
    reason.key = 0; // which leaves out the key, and its numbers
    reason_print(world->config, &reason, true, subject.bytes, text);
    const char *limit = strstr(text_string(text) + start, ", which is ");
    if (limit)
        text_truncate(text, (int)(limit - text->bytes));
    text_free(&subject);
}
