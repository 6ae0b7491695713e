#include "core/amount.h"

#include <string.h>

#include "core/memory.h"

enum { PER_PERCENT = CERTAIN / 100 };

static bool refuse_random(const char *what, Error *error)
{
    return FAIL(error, "%s is only for drops; write one whole number, such as stone 3", what);
}

// Leaves spaces where the chance was.
static bool take_chance(const char *entry, char *sign, int *miss, Error *error)
{
    char *start = sign;
    while (start > entry && start[-1] == ' ')
        start--;
    while (start > entry && start[-1] != ' ')
        start--;
    *sign = '\0';
    double percent;
    if (!number_parse(start, (Range){0, 100, UNIT_NONE, false}, &percent, error))
        return FAIL(error, "a chance is a percentage, such as hide 50%%: %s", error->message);
    const int odds = (int)(percent * PER_PERCENT + 0.5);
    if (odds == 0 && percent > 0)
        return FAIL(error, "the least chance above none is 0.01%%");
    *miss = CERTAIN - odds;
    memset(start, ' ', (size_t)(sign - start) + 1);
    return true;
}

// Makes one word, `1-3`, of each way to write a range.
static void normalise_range(char *entry)
{
    static const char *const separators[] = {"-", "...", "..", "to", "~"};
    for (char *word = entry; *word; word += strcspn(word, " "), word += strspn(word, " ")) {
        char *end = word + strspn(word, "0123456789");
        const char *separator = end + strspn(end, " ");
        for (int i = 0; end > word && i < COUNT_OF(separators); i++) {
            if (!string_starts_with(separator, separators[i]))
                continue;
            const char *most = separator + strlen(separators[i]);
            most += strspn(most, " ");
            if (is_digit(*most)) {
                *end = '-';
                memmove(end + 1, most, strlen(most) + 1);
                return;
            }
        }
    }
}

// Takes the count off either end of `stone 5` or `5 stone`, and returns it or null. A name may
// begin with a digit too, as in `2x4 5`.
static char *split_count(char **entry)
{
    char *first_space = strchr(*entry, ' ');
    char *last_space = strrchr(*entry, ' ');
    char *start = *entry;
    const bool ends_in_count = last_space && !last_space[strspn(last_space, " -0123456789")];
    if (first_space && is_digit(start[0]) && !ends_in_count) {
        *first_space = '\0';
        *entry = string_trim(first_space + 1);
        return start;
    }
    if (last_space && strchr("-0123456789", last_space[1])) {
        *last_space = '\0';
        *entry = string_trim(*entry);
        return last_space + 1;
    }
    return NULL;
}

static bool read_count(char *typed, Range range, bool rolled, Amount *amount, Error *error)
{
    char *dash = typed + strspn(typed, "0123456789");
    const bool is_range = dash > typed && dash[0] == '-' && is_digit(dash[1]);
    if (is_range && !rolled)
        return refuse_random("a range", error);
    if (is_range)
        *dash = '\0';
    double least;
    double most;
    if (!number_parse(typed, range, &least, error) ||
        !number_parse(is_range ? dash + 1 : typed, range, &most, error))
        return false;
    if (most < least)
        return FAIL(error, "a range begins with its lower end; write %g-%g", most, least);
    amount->least = (int)least;
    amount->extra = (int)(most - least);
    return true;
}

bool amount_take(char **entry, Range range, bool rolled, Amount *amount, Error *error)
{
    *amount = (Amount){.least = 1};
    for (char *bracket; (bracket = strpbrk(*entry, "()"));)
        *bracket = ' ';
    char *sign = strchr(*entry, '%');
    if (sign && !rolled)
        return refuse_random("a chance", error);
    if (sign && !take_chance(*entry, sign, &amount->miss, error))
        return false;
    *entry = string_trim(*entry);
    if (sign && !**entry)
        return FAIL(error, "a chance follows its item with no comma, such as hide 50%%");
    normalise_range(*entry);
    char *count = split_count(entry);
    return !count || read_count(count, range, rolled, amount, error);
}

void amount_print(Amount amount, Text *text)
{
    if (amount.extra > 0)
        text_format(text, " %d-%d", amount.least, amount.least + amount.extra);
    else if (amount.least != 1)
        text_format(text, " %d", amount.least);
    if (amount.miss > 0)
        text_format(text, " %s%%", number_text((float)(CERTAIN - amount.miss) / PER_PERCENT).text);
}
