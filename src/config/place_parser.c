#include "config/place_parser.h"

#include <string.h>

enum { HIGHEST_LEVEL = 7, MOST_ROOMS = 15 };
enum { LARGEST_RISE = 30, LARGEST_JITTER = 10, FURTHEST_CONTOUR = 40 }; // metres

const char *const feature_role_names[FEATURE_ROLE_COUNT + 1] = {
    "scenery", "goal", "trigger", "reward", "cache", "lore", "seal", "source", "ladder", "guard"};
static const char *const formation_names[FORMATION_COUNT + 1] = {"at",   "line", "ring", "scatter",
                                                                 "fill", "box",  "maze"};

typedef struct Words {
    char *word; // null after the last
    char *rest;
    Error *error;
} Words;

static char *take(Words *words)
{
    char *taken = words->word;
    words->word = taken ? string_next_word(&words->rest) : NULL;
    return taken;
}

static Words words_of(const char *line, char copy[TEXT_SIZE], Error *error)
{
    string_copy(copy, TEXT_SIZE, line);
    for (char *comma; (comma = strchr(copy, ','));)
        *comma = ' ';
    Words words = {.rest = copy, .error = error};
    words.word = string_next_word(&words.rest);
    return words;
}

static bool has_number(const Words *words)
{
    return words->word && is_digit(words->word[words->word[0] == '-']);
}

static bool take_number(Words *words, const char *what, Range range, float *number)
{
    double value;
    if (!has_number(words))
        return FAIL(words->error, "%s needs a number", what);
    if (!number_parse(take(words), range, &value, words->error))
        return FAIL(words->error, "%s: %s", what, words->error->message);
    *number = (float)value;
    return true;
}

static bool take_whole(Words *words, const char *what, int low, int high, int *whole)
{
    float number = 0;
    const bool ok = take_number(words, what, (Range){low, high, UNIT_NONE, true}, &number);
    *whole = (int)number;
    return ok;
}

static bool take_choice(Words *words, const char *what, const char *const *names, int *choice)
{
    const Field field = {.size = sizeof(int), .type = FIELD_CHOICE, .choices = names};
    return (words->word || FAIL(words->error, "the line ends where %s should be", what)) &&
           field_parse(&field, take(words), choice, words->error);
}

// One that a player has replaced with something else is left out.
static bool find_kind(const Config *config, const char *name, uint32_t roles, KindId *kind,
                      Error *error)
{
    const char *meant = strcmp(name, "@pillar") == 0 ? config_quest(config)->pillar : name;
    const int section = config_find(config, meant);
    *kind =
        section != NO_SECTION && config_is_concrete(config, section, roles) ? section : NO_SECTION;
    if (*kind != NO_SECTION || name_equal(meant, "none") || meant != name ||
        (section != NO_SECTION && config_section(config, section)->replaced))
        return true;
    return config_lookup(config, name, roles, "kind", &(int){0}, error) &&
           FAIL(error, "%s is a family or has been removed; name one kind", name);
}

static bool read_kinds(const Config *config, Words *words, LayoutPart *part)
{
    char *cursor = take(words);
    for (const char *name; (name = string_next_piece(&cursor, '/'));) {
        if (part->kind_count == MOST_ALTERNATIVES)
            return FAIL(words->error, "at most %d kinds can be drawn from", MOST_ALTERNATIVES);
        if (!find_kind(config, name, FOR_CREATURES | FOR_FIXTURES, &part->kinds[part->kind_count++],
                       words->error))
            return false;
    }
    return true;
}

static bool numbers_suit(const LayoutPart *part)
{
    const float *numbers = part->numbers;
    const int count = part->number_count;
    switch (part->formation) {
    case FORMATION_AT:
        return count > 0 && count % 2 == 0;
    case FORMATION_LINE:
        return count == 5 && numbers[0] >= 2;
    case FORMATION_RING:
        return (count == 2 || count == 4) && numbers[0] >= 1;
    case FORMATION_SCATTER:
        return count == 3 && numbers[0] >= 1 && numbers[1] >= 0 && numbers[2] >= numbers[1];
    case FORMATION_MAZE:
        return count == 2 && (int)numbers[0] % 2 == 1 && numbers[0] <= MOST_ROOMS &&
               (numbers[1] == 2 || numbers[1] == 4);
    default:
        return count == 4;
    }
}

static bool read_formation(Words *words, LayoutPart *part)
{
    static const char *const usages[FORMATION_COUNT] = {
        "X Z, once or more",
        "COUNT X Z X Z",
        "COUNT RADIUS, and for an arc two bearings",
        "COUNT INNER OUTER",
        "X Z X Z",
        "X Z X Z",
        "an odd number of ROOMS up to 15, and a PITCH of 2 or 4"};
    int formation;
    if (!take_choice(words, "a formation such as at or ring", formation_names, &formation))
        return false;
    part->formation = (Formation)formation;
    while (has_number(words) && part->number_count < MOST_LAYOUT_NUMBERS) {
        const bool is_bearing = formation == FORMATION_RING && part->number_count >= 2;
        const double most = is_bearing ? 360 : LARGEST_LAYOUT_NUMBER;
        if (!take_number(words, formation_names[formation], (Range){-most, most, UNIT_NONE, false},
                         &part->numbers[part->number_count++]))
            return false;
    }
    return numbers_suit(part) ||
           FAIL(words->error, "%s takes %s", formation_names[formation], usages[formation]);
}

static bool read_levels(Words *words, LayoutPart *part)
{
    if (!take_whole(words, "level", 0, HIGHEST_LEVEL, &part->low_level))
        return false;
    part->high_level = part->low_level;
    return !has_number(words) ||
           take_whole(words, "level", part->low_level, HIGHEST_LEVEL, &part->high_level);
}

static bool read_option(const Config *config, Words *words, LayoutPart *part)
{
    enum { AS, LEVEL, FACING, UP, JITTER, WORN, HIDING };
    static const char *const names[] = {"as",     "level", "facing", "up",
                                        "jitter", "worn",  "hiding", NULL};
    int option;
    int role = FEATURE_SCENERY;
    if (!take_choice(words, "an option", names, &option))
        return false;
    switch (option) {
    case AS:
        if (!take_choice(words, "a role", feature_role_names, &role))
            return false;
        part->role = (FeatureRole)role;
        return true;
    case LEVEL:
        return read_levels(words, part);
    case FACING:
        return take_number(words, "facing", (Range){-360, 360, UNIT_NONE, false}, &part->facing);
    case UP:
        return take_number(words, "up", (Range){-LARGEST_RISE, LARGEST_RISE, UNIT_NONE, false},
                           &part->lift);
    case JITTER:
        return take_number(words, "jitter", (Range){0, LARGEST_JITTER, UNIT_NONE, false},
                           &part->jitter);
    case WORN:
        return take_number(words, "worn", (Range){0, 1, UNIT_NONE, false}, &part->worn);
    default:
        return take_whole(words, "hiding", 1, LARGEST_LAYOUT_NUMBER, &part->hidden_count) &&
               (words->word || FAIL(words->error, "hiding takes a count and a species")) &&
               find_kind(config, take(words), FOR_CREATURES, &part->hidden, words->error);
    }
}

bool place_parse_part(const Config *config, const char *line, LayoutPart *part, Error *error)
{
    char copy[TEXT_SIZE];
    Words words = words_of(line, copy, error);
    *part = (LayoutPart){.hidden = NO_SECTION};
    if (!words.word)
        return true;
    bool ok = read_kinds(config, &words, part) && read_formation(&words, part);
    while (ok && words.word)
        ok = read_option(config, &words, part);
    return ok && (part->hidden_count == 0 || part->role != FEATURE_SCENERY ||
                  FAIL(error, "scenery hides nothing; add a role, such as: as goal"));
}

bool place_parse_ground(const char *line, GroundProfile *profile, Error *error)
{
    char copy[TEXT_SIZE];
    Words words = words_of(line, copy, error);
    *profile = (GroundProfile){0};
    for (; words.word; profile->count++) {
        const int i = profile->count;
        const Range further = {i > 0 ? (double)profile->distances[i - 1] + 0.1 : 0,
                               FURTHEST_CONTOUR, UNIT_NONE, false};
        if (i == MOST_CONTOURS)
            return FAIL(error, "at most %d heights can be given", MOST_CONTOURS);
        if (!take_number(&words, "each distance", further, &profile->distances[i]) ||
            !take_number(&words, "each height",
                         (Range){-LARGEST_RISE, LARGEST_RISE, UNIT_NONE, false},
                         &profile->heights[i]))
            return false;
    }
    return true;
}

static bool check_improvements(const Config *config, const NameList *improves, Error *error)
{
    for (int i = 0; i < improves->count; i++) {
        const Field *field;
        if (!config_lookup_field(config, config->player, improves->entries[i].name, &field, error))
            return false;
        if (!is_dial(field))
            return FAIL(error, "%s is not a number that one player can have", field->name);
    }
    return true;
}

static bool check_value(const Config *config, const Tunables *values, const Field *field,
                        Error *error)
{
    const void *value = field_in(field, values);
    if (values->role != ROLE_PLACE)
        return check_improvements(config, value, error);
    return value == values->place.ground ? place_parse_ground(value, &(GroundProfile){0}, error)
                                         : place_parse_part(config, value, &(LayoutPart){0}, error);
}

void place_review_layout(const Config *config, int section, Report *report)
{
    const Section *reviewed = config_section(config, section);
    const Tunables *values = &reviewed->values;
    const bool is_place = values->role == ROLE_PLACE;
    if (config->quest == NO_SECTION || config->player == NO_SECTION ||
        !(is_place || (role_in(values->role, FOR_ITEMS) && values->kind.attraction.improves.count)))
        return;
    FIELDS_EACH (field, config, section) {
        const Source source = reviewed->sources[tunable_row(field)];
        const bool is_checked = is_place ? field->offset >= offsetof(PlaceSettings, ground)
                                         : field->offset == KEY(attraction.improves);
        Error error;
        if (is_checked && source.given && !source.inherited &&
            !check_value(config, values, field, &error))
            report_error(report, config, source, "%s.%s: %s", reviewed->name, field->name,
                         error.message);
    }
}
