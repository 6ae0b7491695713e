#include "app/sweep/results.h"

#include <string.h>

#include "core/csv.h"
#include "core/maths.h"

static const char *const statistics[] = {"mean", "min", "max"};

static double statistic(const Spread *spread, int which)
{
    return (double[]){spread->mean, spread->min, spread->max}[which];
}

char *results_label(const cJSON *value)
{
    return cJSON_IsString(value) ? string_clone(value->valuestring) : cJSON_PrintUnformatted(value);
}

enum { COUNT_DIGITS = 9 };

static void add_number(Strings *cells, double number, int digits)
{
    Text text = {0};
    text_add(&text, "");
    if (digits > 0)
        text_format(&text, "%.*g", digits, number);
    ARRAY_PUSH(*cells, text.bytes);
}

// The heading and then each row. A value that no run had is an empty cell.
static Strings list_cells(const Results *results, int digits)
{
    Strings cells = {0};
    for (const cJSON *value = results->outcomes->values->child; value; value = value->next)
        ARRAY_PUSH(cells, string_clone(value->string));
    ARRAY_PUSH(cells, string_clone("runs"));
    ARRAY_PUSH(cells, string_clone("failed"));
    for (int i = 0; i < results->reported.count * COUNT_OF(statistics); i++) {
        Text name = {0};
        text_format(&name, "%s %s", results->reported.items[i / COUNT_OF(statistics)],
                    statistics[i % COUNT_OF(statistics)]);
        ARRAY_PUSH(cells, name.bytes);
    }
    for (const Outcome *outcome = results->outcomes; outcome < results->outcomes + results->count;
         outcome++) {
        for (const cJSON *value = outcome->values->child; value; value = value->next)
            ARRAY_PUSH(cells, results_label(value));
        add_number(&cells, outcome->runs, COUNT_DIGITS);
        add_number(&cells, outcome->failed, COUNT_DIGITS);
        for (int i = 0; i < results->reported.count * COUNT_OF(statistics); i++) {
            const Spread *spread = &outcome->spreads[i / COUNT_OF(statistics)];
            add_number(&cells, statistic(spread, i % COUNT_OF(statistics)),
                       spread->count > 0 ? digits : 0);
        }
    }
    return cells;
}

void results_print_table(const Results *results, Text *text)
{
    enum { DIGITS = 5 };
    Strings cells = list_cells(results, DIGITS);
    const int columns = cells.count / (results->count + 1);
    int *widths = NEW(int, columns);
    for (int i = 0; i < cells.count; i++)
        widths[i % columns] = max_int(widths[i % columns], (int)strlen(cells.items[i]));
    for (int i = 0; i < cells.count; i++)
        text_format(text, "%*s%s", widths[i % columns], cells.items[i][0] ? cells.items[i] : "-",
                    (i + 1) % columns ? "  " : "\n");
    free(widths);
    strings_free(&cells);
}

void results_print_csv(const Results *results, Text *text)
{
    Strings cells = list_cells(results, COUNT_DIGITS);
    const int columns = cells.count / (results->count + 1);
    for (int i = 0; i < cells.count; i++) {
        csv_add_cell(text, cells.items[i]);
        text_add(text, (i + 1) % columns ? "," : "\n");
    }
    strings_free(&cells);
}

void results_print_json(const Results *results, Text *text)
{
    for (const Outcome *outcome = results->outcomes; outcome < results->outcomes + results->count;
         outcome++) {
        cJSON *object = cJSON_CreateObject();
        cJSON_AddItemReferenceToObject(object, "values", outcome->values);
        cJSON_AddNumberToObject(object, "runs", outcome->runs);
        cJSON_AddNumberToObject(object, "failed", outcome->failed);
        for (int which = 0; which < COUNT_OF(statistics); which++) {
            cJSON *numbers = cJSON_AddObjectToObject(object, statistics[which]);
            for (int i = 0; i < results->reported.count; i++)
                cJSON_AddItemToObject(
                    numbers, results->reported.items[i],
                    outcome->spreads[i].count > 0
                        ? cJSON_CreateNumber(statistic(&outcome->spreads[i], which))
                        : cJSON_CreateNull());
        }
        char *line = cJSON_PrintUnformatted(object);
        text_format(text, "%s\n", line);
        free(line);
        cJSON_Delete(object);
    }
}
