#include "config/brain/clauses.h"

#include <string.h>

enum { MOST_SUMMONED = 200000, LAST_PHASE = 100 };

static Range range_in(Unit unit)
{
    return (Range){0, unit == UNIT_PERCENT ? 1000 : 1e9, unit, false};
}

char *clause_split(char *text, const char *word)
{
    const size_t length = strlen(word);
    for (char *at = text; (at = strstr(at, word)); at++) {
        if ((at > text && at[-1] != ' ') || (at[length] && at[length] != ' '))
            continue;
        char *end = at > text ? at - 1 : at; // without the space before the word
        *end = '\0';
        return at + length + (at[length] == ' ');
    }
    return NULL;
}

char *clause_next_entry(char **cursor)
{
    if (!*cursor)
        return NULL;
    for (char *at = *cursor; (at = strstr(at, " and "));) {
        const bool after_comma = at > *cursor && at[-1] == ',';
        memset(at, ' ', strlen(" and "));
        if (!after_comma)
            *at = ',';
    }
    return value_tidy(string_next_piece(cursor, ','));
}

// The unit is that of the default or, if that has none, of what it is first compared with.
static bool read_own_param(const BrainDraft *draft, const char *value, Param *param)
{
    static const Unit units[] = {UNIT_NONE, UNIT_PERCENT, UNIT_METRES, UNIT_SECONDS, UNIT_HP};
    NameId name;
    double number;
    if (!draft_add_name(draft, "param", param->name, &name))
        return false;
    for (int i = 0; i < COUNT_OF(units); i++) {
        if (!number_parse(value, range_in(units[i]), &number, i == 0 ? draft->error : &(Error){0}))
            continue;
        param->own =
            (Field){.name = param->name,
                    .offset = KEY(params) + sizeof(float) * (size_t)draft->brain->param_count,
                    .size = sizeof(float),
                    .type = FIELD_FLOAT,
                    .scope = FOR_CREATURES | IS_PARAM,
                    .range = range_in(units[i]),
                    .help = "A param of its brain"};
        param->field = &param->own;
        param->key = (KeyId)(FIRST_PARAM + name);
        param->value = (float)number;
        return true;
    }
    return false;
}

static bool read_default(const BrainDraft *draft, const char *value, Param *param)
{
    double number;
    if (!(param->field->scope & IF_READ) || param->field->type != FIELD_FLOAT)
        return FAIL(draft->error,
                    "%s is a key of species already, and is set in config.ini; choose another name",
                    param->name);
    if (!number_parse(value, param->field->range, &number, draft->error))
        return false;
    param->key = (KeyId)param->field->offset;
    param->value = (float)number;
    return true;
}

bool clause_read_param(BrainDraft *draft, char *text)
{
    static const char *const reserved[] = {"extends", "role", "family", "owner", NULL};
    Brain *brain = draft->brain;
    char *value = text + strcspn(text, " =:");
    const size_t gap = strspn(value, " =:");
    *value = '\0';
    value += gap;

    char name[NAME_SIZE];
    if (!draft_store_name(draft, "param", text, name))
        return false;
    if (name_index(reserved, name) >= 0 ||
        (tunable_find(ROLE_PLAYER, name) && !tunable_find(ROLE_CREATURE, name)))
        return FAIL(draft->error, "%s means something else in config.ini; choose another name",
                    name);
    const Param *earlier = brain_param(brain, name);
    if (earlier && earlier->place.file == draft->place.file)
        return FAIL(draft->error, "%s is a param on line %d already", name, earlier->place.line);
    if (earlier)
        return true;
    if (brain->param_count == MAX_PARAMS)
        return FAIL(draft->error, "there are more params than the limit of %d", MAX_PARAMS);

    Param *param = &brain->params[brain->param_count];
    *param = (Param){.field = tunable_find(ROLE_CREATURE, name), .place = draft->place};
    string_copy(param->name, sizeof param->name, name);
    const bool ok =
        (value[0] || FAIL(draft->error,
                          "%s has no default; write a number after it, such as 5 or 30%%", name)) &&
        (param->field ? read_default(draft, value, param) : read_own_param(draft, value, param));
    // A faulty one is kept too, or every line that uses it would be blamed as well.
    if (!ok) {
        param->own = (Field){.name = param->name, .type = FIELD_FLOAT, .scope = IS_PARAM};
        param->field = &param->own;
    }
    brain->param_count++;
    return ok;
}

static bool is_number(const Field *field)
{
    return role_in(ROLE_CREATURE, field->scope) &&
           (field->type == FIELD_FLOAT || field->type == FIELD_INT);
}

static bool read_key(const BrainDraft *draft, const char *typed, Unit unit, Condition *condition)
{
    Brain *brain = draft->brain;
    const Param *param = brain_param(brain, typed);
    condition->field = param ? param->field : tunable_find(ROLE_CREATURE, typed);
    if (param) {
        Range *range = &brain->params[param - brain->params].own.range;
        range->unit = range->unit == UNIT_NONE ? unit : range->unit;
        condition->key = param->key;
        condition->is_share = range->unit == UNIT_PERCENT;
        return true;
    }
    if (condition->field) {
        condition->key = (KeyId)condition->field->offset;
        return is_number(condition->field) || FAIL(draft->error, "%s is not a number", typed);
    }
    Suggestion suggestion = {.typed = typed};
    for (int i = 0; i < brain->param_count; i++)
        suggestion_offer(&suggestion, brain->params[i].name);
    for (int i = 0; i < tunable_count; i++)
        if (is_number(&tunables[i]))
            suggestion_offer(&suggestion, tunables[i].name);
    return FAIL(draft->error, "\"%.60s\" is no number, param or key%s", typed,
                suggestion.hint[0] ? suggestion.hint : "; a `param` line makes one");
}

// HH:MM, in hours.
static bool read_clock(const BrainDraft *draft, char *typed, float *value)
{
    const char *first = string_next_piece(&typed, ':');
    double hours;
    double minutes;
    if (!number_parse(first, (Range){0, 24, UNIT_NONE, true}, &hours, draft->error) ||
        !number_parse(typed, (Range){0, 59, UNIT_NONE, true}, &minutes, draft->error))
        return false;
    *value = (float)(hours + minutes / 60);
    return true;
}

static bool read_value(const BrainDraft *draft, char *typed, Condition *condition)
{
    const Word *measure = &brain_words[WORD_MEASURE][condition->word];
    typed = value_tidy(typed);
    if (!typed[0])
        return FAIL(draft->error, "there is nothing to compare %s with", measure->name);
    if (condition->word == MEASURE_HOUR && strchr(typed, ':'))
        return read_clock(draft, typed, &condition->value);
    if (is_digit(typed[0]) || strchr("+-.", typed[0])) {
        double number;
        condition->is_share = strchr(typed, '%');
        if (!number_parse(typed, range_in(condition->is_share ? UNIT_PERCENT : measure->unit),
                          &number, draft->error))
            return false;
        condition->value = (float)number;
    } else if (!read_key(draft, typed, measure->unit, condition)) {
        return false;
    }
    return !condition->is_share || measure->unit == UNIT_HP || condition->word == MEASURE_LUCK ||
           FAIL(draft->error, "%s is a share of full health, which %s cannot be compared with",
                typed, measure->name);
}

static bool read_condition(const BrainDraft *draft, char *text, Condition *condition)
{
    static const struct {
        const char *text;
        Comparison comparison;
    } operators[] = {{"<=", COMPARE_AT_MOST},  {"=<", COMPARE_AT_MOST},  {"≤", COMPARE_AT_MOST},
                     {">=", COMPARE_AT_LEAST}, {"=>", COMPARE_AT_LEAST}, {"≥", COMPARE_AT_LEAST},
                     {"<", COMPARE_UNDER},     {">", COMPARE_OVER}};
    condition->negated = string_starts_with(text, "not ") || strcmp(text, "not") == 0;
    text += condition->negated ? strlen("not") : 0;
    if (strpbrk(text, "!&") && !strstr(text, "!="))
        return FAIL(draft->error,
                    "write `not` for ! and `and` for &&, as in `night and not struck`");
    if (strstr(text, " or ") || strchr(text, '|'))
        return FAIL(draft->error,
                    "tests are joined only by `and`; for `or`, write a second `to` line");
    for (int i = 0; i < COUNT_OF(operators); i++) {
        char *at = strstr(text, operators[i].text);
        if (!at)
            continue;
        *at = '\0';
        condition->comparison = operators[i].comparison;
        return draft_find_word(draft, WORD_MEASURE, string_trim(text), &condition->word) &&
               read_value(draft, at + strlen(operators[i].text), condition);
    }
    if (strchr(text, '='))
        return FAIL(draft->error, "a measure is compared with <, <=, > or >=; for one value alone, "
                                  "join a >= and a <= with `and`");
    return draft_find_word(draft, WORD_TEST, value_tidy(text), &condition->word);
}

static uint32_t traits_of_condition(const Condition *condition)
{
    return brain_words[condition_word_class(condition)][condition->word].traits;
}

// `target_distance < 4 and notices_enemy` means the enemy's distance, so it is asked the other way
// round.
static void put_target_first(Condition *conditions, int count)
{
    int giver = count - 1;
    while (giver > 0 && (conditions[giver].negated ||
                         !(traits_of_condition(&conditions[giver]) & TRAIT_TARGETS)))
        giver--;
    for (int i = giver - 1; i >= 0; i--) {
        const Condition asker = conditions[i];
        if (!(traits_of_condition(&asker) & TRAIT_NEEDS_TARGET))
            continue;
        memmove(&conditions[i], &conditions[i + 1], sizeof asker * (size_t)(giver - i));
        conditions[giver--] = asker;
    }
}

bool clause_read_conditions(BrainDraft *draft, char *text, Span *span)
{
    Text errors = {0};
    *span = (Span){.first = draft->brain->conditions.count};
    for (char *rest; text && span->count < MAX_TESTS; text = rest, span->count++) {
        Condition condition = {0};
        rest = clause_split(text, "and");
        if (!read_condition(draft, text, &condition)) {
            text_separate(&errors, "\n");
            text_add(&errors, draft->error->message);
        }
        ARRAY_PUSH(draft->brain->conditions, condition);
    }
    const bool ok = errors.length == 0 || FAIL(draft->error, "%s", errors.bytes);
    text_free(&errors);
    if (ok)
        put_target_first(draft->brain->conditions.items + span->first, span->count);
    return ok &&
           (!text || FAIL(draft->error, "there are more tests than the limit of %d", MAX_TESTS));
}

static bool read_count(const BrainDraft *draft, const char *typed, int most, int *count)
{
    double number = 1;
    const bool ok =
        !typed || number_parse(typed, (Range){1, most, UNIT_NONE, true}, &number, draft->error);
    *count = (int)number;
    return ok;
}

// What the name after an effect stands for.
static const char *noun_after(EffectId id)
{
    if (id == EFFECT_SOUND)
        return "sound";
    return id == EFFECT_PERFORM ? "move" : "species";
}

static bool read_effect(const BrainDraft *draft, char *text, Effect *effect)
{
    // The whole text is tried first, as a name may be written with spaces: `turn round`.
    int id = word_find(WORD_EFFECT, text);
    if (id >= 0) {
        text += strlen(text);
    } else {
        const char *verb = string_next_word(&text);
        if (!draft_find_word(draft, WORD_EFFECT, verb ? verb : "", &id))
            return false;
    }
    effect->id = (EffectId)id;

    const Word *word = &brain_words[WORD_EFFECT][id];
    char *first = word->arguments[0] ? string_next_word(&text) : NULL;
    char *second = id == EFFECT_SUMMON ? string_next_word(&text) : NULL;
    if ((word->arguments[0] && !first) || string_next_word(&text))
        return FAIL(draft->error, "write `%s%s%s`, with a comma before any other action",
                    word->name, word->arguments[0] ? " " : "", word->arguments);
    if (!first)
        return true;
    if (id == EFFECT_PHASE)
        return (first[0] != '+' ||
                FAIL(draft->error,
                     "`phase` sets the number, and cannot add to it; write `phase 2`")) &&
               read_count(draft, first, LAST_PHASE, &effect->number);
    const bool count_first = second && first[strspn(first, "0123456789")] == '\0';
    return draft_store_name(draft, noun_after(effect->id), value_tidy(count_first ? second : first),
                            effect->name) &&
           read_count(draft, count_first ? first : second, MOST_SUMMONED, &effect->number);
}

bool clause_read_effects(BrainDraft *draft, char *text, Span *span)
{
    *span = (Span){.first = draft->brain->effects.count};
    for (char *entry; (entry = clause_next_entry(&text)); span->count++) {
        Effect effect = {.place = draft->place};
        if (span->count == MAX_EFFECTS)
            return FAIL(draft->error, "there are more actions than the limit of %d", MAX_EFFECTS);
        if (!read_effect(draft, entry, &effect))
            return false;
        ARRAY_PUSH(draft->brain->effects, effect);
    }
    return true;
}
