#include "nav/scenario.h"

#include "core/os.h"

enum { MAX_SCENARIO_MIB = 64 };

// The columns that matter are counted from the end, since a map's name may have spaces.
enum { FROM_X, FROM_Z, TO_X, TO_Z, LENGTH, NUMBERS, LEAST_COLUMNS = NUMBERS + 4 };

static bool read_row(char *line, const Terrain *terrain, Scenario *scenario, Error *error)
{
    const char *last[NUMBERS] = {0};
    int columns = 0;
    for (const char *word; (word = string_next_word(&line)); columns++) {
        if (columns == 0 && name_equal(word, "version"))
            return true;
        last[columns % NUMBERS] = word;
    }
    if (columns == 0)
        return true;
    if (columns < LEAST_COLUMNS)
        return FAIL(
            error,
            "a query is bucket, map, width, height, start x and y, goal x and y, and length");
    double numbers[NUMBERS];
    for (int i = 0; i < NUMBERS; i++) {
        const int side = i == FROM_X || i == TO_X ? terrain->width : terrain->depth;
        const Range range =
            i == LENGTH ? (Range){0, 1e9, UNIT_NONE, false} : (Range){0, side - 1, UNIT_NONE, true};
        if (!number_parse(last[(columns + i) % NUMBERS], range, &numbers[i], error))
            return FAIL(error, "%s; is it a query for this map?", error->message);
    }
    ARRAY_PUSH(*scenario, (ScenarioQuery){{(int)numbers[FROM_X], (int)numbers[FROM_Z]},
                                          {(int)numbers[TO_X], (int)numbers[TO_Z]},
                                          numbers[LENGTH]});
    return true;
}

bool scenario_read(const char *path, const Terrain *terrain, Scenario *scenario, Error *error)
{
    Text text = {0};
    bool ok = file_read_text(path, MAX_SCENARIO_MIB, &text, error);
    char *cursor = text.bytes;
    char *line;
    for (int number = 1; ok && (line = string_next_line(&cursor)); number++)
        ok = read_row(line, terrain, scenario, error) ||
             FAIL(error, "%s:%d: %s", path, number, error->message);
    text_free(&text);
    ok = ok && (scenario->count > 0 || FAIL(error, "%s has no queries", path));
    if (!ok)
        ARRAY_FREE(*scenario);
    return ok;
}
