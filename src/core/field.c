#include "core/field.h"

#include <stdio.h>
#include <string.h>

#include "core/amount.h"
#include "core/memory.h"
#include "core/utf8.h"

static const char empty_list[] = "none";

static size_t element_size(const Field *field)
{
    return field->element ? field->element : field->size;
}

double field_number(const Field *field, const void *record, int index)
{
    const size_t size = element_size(field);
    const void *at = (const char *)field_in(field, record) + (size_t)index * size;
    const bool is_signed = field->range.low < 0 || field->type == FIELD_KIND;
    if (field->type == FIELD_FLOAT)
        return *(const float *)at;
    if (size == sizeof(uint64_t))
        return (double)(*(const uint64_t *)at & (((uint64_t)1 << WIDEST_SET) - 1));
    if (size == sizeof(int8_t))
        return is_signed ? *(const int8_t *)at : *(const uint8_t *)at;
    if (size == sizeof(int16_t))
        return is_signed ? *(const int16_t *)at : *(const uint16_t *)at;
    return is_signed ? (double)*(const int32_t *)at : (double)*(const uint32_t *)at;
}

void field_set_number(const Field *field, void *record, int index, double value)
{
    const size_t size = element_size(field);
    void *at = (char *)record + field->offset + (size_t)index * size;
    if (field->type == FIELD_FLOAT)
        *(float *)at = (float)value;
    else if (size == sizeof(uint64_t))
        *(uint64_t *)at = (uint64_t)value;
    else if (size == sizeof(uint8_t))
        *(uint8_t *)at = (uint8_t)(int64_t)value;
    else if (size == sizeof(uint16_t))
        *(uint16_t *)at = (uint16_t)(int64_t)value;
    else
        *(uint32_t *)at = (uint32_t)(int64_t)value;
}

static void print_choices(const Field *field, Text *text)
{
    for (int i = 0; field->choices[i]; i++)
        text_format(text, "%s%s", i ? ", " : "", field->choices[i]);
}

static bool parse_choice(const Field *field, const char *word, int *choice, Error *error)
{
    *choice = name_index(field->choices, word);
    if (*choice >= 0)
        return true;
    Suggestion suggestion = {.typed = word};
    for (int i = 0; field->choices[i]; i++)
        suggestion_offer(&suggestion, field->choices[i]);
    Text choices = {0};
    enum { LONGEST_LISTING = 100 };
    print_choices(field, &choices);
    if (choices.length > LONGEST_LISTING && suggestion.hint[0])
        error_set(error, "there is no \"%.60s\"%s", word, suggestion.hint);
    else
        error_set(error, "\"%.60s\" is not one of %s%s", word, text_string(&choices),
                  suggestion.hint);
    text_free(&choices);
    return false;
}

static bool parse_name(const char *word, char name[NAME_SIZE], Error *error)
{
    return name_store(name, word) ||
           FAIL(error, "\"%.60s\" is not a name; use up to %d letters, digits and underscores",
                word, NAME_SIZE - 1);
}

static bool parse_entry(const Field *field, char *typed, struct ListEntry *entry, Error *error)
{
    const bool has_amounts = field->range.high > 0;
    Amount amount = {.least = 1};
    if (has_amounts && !amount_take(&typed, field->range, field->rolled, &amount, error))
        return false;
    entry->amount = amount.least;
    entry->extra = (uint8_t)amount.extra;
    entry->miss = (uint16_t)amount.miss;
    if (!field->choices)
        return parse_name(typed, entry->name, error);
    int choice;
    if (!parse_choice(field, typed, &choice, error))
        return false;
    ASSERT(choice <= UINT8_MAX);
    entry->choice = (uint8_t)choice;
    return string_copy(entry->name, NAME_SIZE, field->choices[choice]);
}

static bool parse_list(const Field *field, char *typed, NameList *list, Error *error)
{
    if (name_equal(typed, empty_list))
        return true;
    for (char *entry; (entry = string_next_piece(&typed, ','));) {
        if (list->count == MAX_LIST)
            return FAIL(error, "a list holds at most %d entries", MAX_LIST);
        if (!parse_entry(field, value_tidy(entry), &list->entries[list->count++], error))
            return false;
    }
    return true;
}

static bool parse_choices(const Field *field, char *typed, ChoiceList *choices, Error *error)
{
    NameList list = {0};
    if (!parse_list(field, typed, &list, error))
        return false;
    for (; choices->count < list.count; choices->count++)
        choices->choices[choices->count] = list.entries[choices->count].choice;
    return true;
}

static bool parse_names(char *typed, char names[NAMES_SIZE], Error *error)
{
    for (char *entry; (entry = string_next_piece(&typed, ','));) {
        char name[NAME_SIZE];
        const size_t length = strlen(names);
        if (!parse_name(value_tidy(entry), name, error))
            return false;
        if (length + strlen(name) + 2 >= NAMES_SIZE)
            return FAIL(error, "the list is longer than the limit of %d bytes; name a family",
                        NAMES_SIZE - 1);
        snprintf(names + length, NAMES_SIZE - length, "%s%s", length ? ", " : "", name);
    }
    return true;
}

static bool parse_colour(const char *typed, uint32_t *colour, Error *error)
{
    enum { DIGITS = 6 };
    const char *digits = typed + (typed[0] == '#');
    if (strlen(digits) != DIGITS || strspn(digits, "0123456789abcdefABCDEF") != DIGITS)
        return FAIL(error, "\"%.60s\" is not a colour; write six hex digits, such as 8a6a50",
                    typed);
    *colour = (uint32_t)strtoul(digits, NULL, 16);
    return true;
}

// A full stop is part of it, so it is not tidied as other values are. It has to survive being
// written back as a line of a config file or a script.
static bool parse_text(const Field *field, char *typed, char *text, Error *error)
{
    char *words = string_trim(typed);
    const size_t length = strlen(words);
    if (length >= 2 && words[0] == '"' && words[length - 1] == '"') {
        words[length - 1] = '\0';
        words++;
    }
    if (strlen(words) >= field->size)
        return FAIL(error, "the text is longer than the limit of %zu bytes", field->size - 1);
    for (const char *at = words; *at; at++)
        if (strchr(";#\"", *at) || (unsigned char)*at < ' ')
            return FAIL(error, "a text is one line, with no ; # or \" in it");
    string_copy(text, field->size, name_equal(words, empty_list) ? "" : words);
    utf8_repair(text);
    return true;
}

// Room for any member, which is read here first so that a failure leaves the record unchanged.
typedef union Value {
    NameList list;
    ChoiceList choices;
    char text[NAMES_SIZE]; // a name, several names, or a text
    float real;
    int whole;
    uint32_t colour;
    bool on;
} Value;

static bool parse_value(const Field *field, char *typed, Value *value, Error *error)
{
    double number;
    switch (field->type) {
    case FIELD_FLOAT:
    case FIELD_INT:
        if (!number_parse(typed, field->range, &number, error))
            return false;
        if (field->type == FIELD_INT)
            value->whole = (int)number;
        else
            value->real = (float)number;
        return true;
    case FIELD_BOOL:
        return switch_parse(typed, &value->on, error);
    case FIELD_CHOICE:
        return parse_choice(field, typed, &value->whole, error);
    case FIELD_NAME:
        return parse_name(typed, value->text, error);
    case FIELD_LIST:
        return parse_list(field, typed, &value->list, error);
    case FIELD_CHOICES:
        return parse_choices(field, typed, &value->choices, error);
    case FIELD_NAMES:
        return parse_names(typed, value->text, error);
    case FIELD_COLOUR:
        return parse_colour(typed, &value->colour, error);
    default:
        break;
    }
    return FAIL(error, "%s cannot be typed", field->name);
}

bool field_parse(const Field *field, const char *typed, void *record, Error *error)
{
    Value value = {.list = {0}};
    char *copy = string_clone(typed);
    const bool parsed = field->type == FIELD_TEXT
                            ? parse_text(field, copy, value.text, error)
                            : parse_value(field, value_tidy(copy), &value, error);
    free(copy);
    if (parsed)
        memcpy((char *)record + field->offset, &value, field->size);
    return parsed;
}

static void print_list(const NameList *list, Text *text)
{
    if (list->count == 0)
        text_add(text, empty_list);
    for (int i = 0; i < list->count; i++) {
        const struct ListEntry *entry = &list->entries[i];
        text_format(text, "%s%s", i ? ", " : "", entry->name);
        amount_print((Amount){entry->amount, entry->extra, entry->miss}, text);
    }
}

static void print_chosen(const Field *field, const ChoiceList *list, Text *text)
{
    if (list->count == 0)
        text_add(text, empty_list);
    for (int i = 0; i < list->count; i++)
        text_format(text, "%s%s", i ? ", " : "", field->choices[list->choices[i]]);
}

void field_print(const Field *field, const void *record, Text *text)
{
    const void *value = field_in(field, record);
    switch (field->type) {
    case FIELD_FLOAT:
        text_add(text, number_text(*(const float *)value).text);
        break;
    case FIELD_INT:
        text_format(text, "%d", *(const int *)value);
        break;
    case FIELD_BOOL:
        text_add(text, *(const bool *)value ? "true" : "false");
        break;
    case FIELD_CHOICE:
        text_add(text, field->choices[*(const int *)value]);
        break;
    case FIELD_NAME:
    case FIELD_NAMES:
        text_add(text, value);
        break;
    case FIELD_TEXT:
        text_add(text, *(const char *)value ? value : empty_list);
        break;
    case FIELD_LIST:
        print_list(value, text);
        break;
    case FIELD_CHOICES:
        print_chosen(field, value, text);
        break;
    case FIELD_COLOUR:
        text_format(text, "%06x", *(const uint32_t *)value);
        break;
    default:
        break;
    }
}

void field_print_allowed(const Field *field, Text *text)
{
    if (field->type == FIELD_LIST || field->type == FIELD_CHOICES)
        text_add(text, field->choices ? "any of " : "a list of names");
    if (field->choices)
        print_choices(field, text);
    else if (field->type == FIELD_FLOAT || field->type == FIELD_INT)
        text_add(text, range_text(field->range).text);
    else if (field->type == FIELD_BOOL)
        text_add(text, "true or false");
    else if (field->type == FIELD_COLOUR)
        text_add(text, "six hex digits");
    else if (field->type == FIELD_NAME)
        text_add(text, "a name");
    else if (field->type == FIELD_TEXT)
        text_format(text, "text of up to %zu bytes, or none", field->size - 1);
    else if (field->type == FIELD_NAMES)
        text_add(text, "a list of species, player, own_kind, all or none");
}

void field_copy(const Field *field, void *to, const void *from)
{
    memcpy((char *)to + field->offset, field_in(field, from), field->size);
}

bool list_has(const NameList *list, int choice)
{
    for (int i = 0; i < list->count; i++)
        if (list->entries[i].choice == choice)
            return true;
    return false;
}

bool choices_have(const ChoiceList *list, int choice)
{
    return memchr(list->choices, choice, (size_t)list->count) != NULL;
}
