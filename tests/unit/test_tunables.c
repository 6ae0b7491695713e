// No tunable is dead: each is doubled wherever it is set, and some script must then go differently.
// What is compared is what a player could see or hear, not the hash, which holds thresholds too.
//
// Only the scripts that are said to depend on a key are tried for it: those in tunables/ and
// scenarios/ that name it in a comment, and those that tunables/index.txt gives it to.
#include <stdio.h>
#include <string.h>

#include "console/describe.h"
#include "runner/test.h"
#include "sim/data/tables.h"

static uint64_t mix_string(uint64_t hash, const char *string)
{
    return hash_bytes(hash, string, strlen(string));
}

static uint64_t outcome_of(const World *world)
{
    uint64_t hash = 0;
    int64_t cursor = 0;
    for (const Event *event; (event = events_next(&world->events, &cursor));) {
        hash = hash_mix(hash_mix(hash, (uint64_t)event->tick),
                        event->id * EVENT_TYPE_COUNT + event->type);
        hash = hash_bytes(hash, &event->position, sizeof event->position);
        if (event->type == EVENT_SOUND)
            hash = mix_string(hash, events_sound_name(&world->events, event->sound));
        if (event->type == EVENT_HIT)
            hash = hash_bytes(hash_mix(hash, event->hit.debris), &event->hit.damage, sizeof(float));
    }
    static const int maps[] = {TABLE_TILES, TABLE_HEIGHTS, TABLE_BIOMES};
    for (int i = 0; i < COUNT_OF(maps); i++) {
        const Table table = world_table(world, maps[i]);
        hash = hash_bytes(hash, table.rows, (size_t)table.count * table.stride);
    }
    for (int row = 0; row < ROW_COUNT(world, Body); row++) {
        cJSON *entity = entity_json(world, OWNER(world, Body, row));
        char *text = cJSON_PrintUnformatted(entity);
        hash = mix_string(hash, text);
        free(text);
        cJSON_Delete(entity);
    }
    return hash;
}

// The path of the script with another ending, or null if there is no such file.
static char *file_beside(const char *script, const char *ending)
{
    Text path = {0};
    text_format(&path, "%.*s%s", (int)(strlen(script) - strlen("gw")), script, ending);
    if (file_exists(path.bytes))
        return path.bytes;
    text_free(&path);
    return NULL;
}

// Which of a script's own checks fail is part of the outcome.
static uint64_t play(const char *script, const char *config)
{
    const bool on_island = string_starts_with(path_file_name(script), "island");
    Text line = {0};
    char *settings = file_beside(script, "ini");
    if (settings)
        assert_true(file_read_text(settings, 1, &line, &(Error){0}));
    else if (on_island)
        text_add(&line, "[world]\nsize = 160\n");
    text_add(&line, config);
    free(settings);
    char *map = file_beside(script, "map");
    char *brain_file = file_beside(script, "brain");
    Text brain = {0};
    assert_true(!brain_file || file_read_text(brain_file, 1, &brain, &(Error){0}));
    Rig rig = rig_start((RigDesc){
        .map = on_island ? "island" : map, .config = line.bytes, .brain = brain.bytes, .seed = 2});
    text_free(&brain);
    free(brain_file);
    free(map);
    Job job;
    text_truncate(&line, 0);
    text_format(&line, "exec \"%s\"", script);
    job_start(&job, rig.console, line.bytes, (Printer){0}, GUARD_NONE);
    job_complete(&job);
    const uint64_t outcome = mix_string(outcome_of(rig.world), text_string(&job.errors));
    job_free(&job);
    text_free(&line);
    rig_stop(&rig);
    return outcome;
}

// What cannot be doubled is halved. Zero is left alone unless `from_nothing`.
static void double_number(const Field *field, Tunables *values, bool from_nothing)
{
    const double high = field == tunable_find(ROLE_WORLD, "size") ? 192 : field->range.high;
    const double value = field_number(field, values, 0);
    const double doubled = fmax(field->range.low, fmin(from_nothing ? 1 : 2 * value, high));
    field_set_number(field, values, 0,
                     doubled != value ? doubled : fmax(value / 2, field->range.low));
}

static const char *first_of(const Config *config, uint32_t roles)
{
    for (int section = 0; section < config->sections.count; section++)
        if (config_is_concrete(config, section, roles))
            return config_name(config, section);
    return "none";
}

static const char *other_name(const Config *config, const Field *field, const Tunables *values,
                              bool from_nothing)
{
    if (from_nothing && field->refers_to)
        return first_of(config, field->refers_to);
    if (from_nothing && field->choices)
        return field->choices[0];
    if (strstr(field->name, "sound"))
        return "another";
    if (strcmp(field->name, "ruleset") == 0)
        return "another";
    if (field->refers_to == FOR_TOOLS)
        return "spare_tool";
    if (strcmp(field->name, "brain") == 0)
        return strcmp(values->kind.brain, "golem") == 0 ? "sentinel" : values->kind.brain;
    return strcmp(field->name, "team") == 0 ? "red" : "none";
}

// What is not a number is changed some other way.
static void double_value(const Config *config, const Field *field, Tunables *values,
                         bool from_nothing)
{
    NameList *list = (NameList *)((char *)values + field->offset);
    const bool has_entries = field->type == FIELD_LIST && list->count > 0;
    if (field->type == FIELD_FLOAT || field->type == FIELD_INT)
        double_number(field, values, from_nothing);
    else if (field->type == FIELD_BOOL || field->type == FIELD_CHOICE)
        field_set_number(field, values, 0, field_number(field, values, 0) == 0);
    else if (has_entries && field->range.high > 0 && field->choices) // a lone weight means nothing
        field_parse(field,
                    field->choices[list->entries[0].choice == 0 ? 1 : list->entries[0].choice - 1],
                    values, &(Error){0});
    else if (has_entries && field->range.high > 0)
        list->entries[0].amount = min_int(2 * list->entries[0].amount, (int)field->range.high);
    else if (has_entries)
        list->count /= 2;
    else
        field_parse(field, other_name(config, field, values, from_nothing), values, &(Error){0});
}

// Adds a line for each section that sets the key, if that changes it.
static void print_doubled(const Config *config, const Field *field, bool from_nothing, Text *text)
{
    for (Key key = {0, field}; key.section < config->sections.count; key.section++) {
        if (!config_is_own(config, key) || !config_field(config, key.section, tunable_row(field)))
            continue;
        const Tunables *usual = &config_section(config, key.section)->values;
        Tunables values = *usual;
        double_value(config, field, &values, from_nothing);
        if (memcmp(field_in(field, &values), field_in(field, usual), field->size) == 0)
            continue;
        text_format(text, "%s.%s = ", config_name(config, key.section), field->name);
        field_print(field, &values, text);
        text_add(text, "\n");
    }
}

// It changes only what is drawn, played or read. Those of the window are doubled in
// tests/window/settings.sh, those of sound in test_sound.c, and test_hints.c has the hints'. The
// number of threads has its own tests, as it must have no effect.
static bool is_outside_the_world(const Field *field)
{
    static const char *const shown[] = {"ablaze",     "model", "model_turn", "material",
                                        "step_sound", "music", "signal",     "autosave_interval",
                                        "threads",    NULL};
    static const char *const shaping_regions[] = {"biome", "landmark", "hazards", NULL};
    const bool is_layout =
        field->scope == 1 << ROLE_PLACE && field->offset >= offsetof(PlaceSettings, ground);
    if (field->scope == 1 << ROLE_REGION)
        return name_index(shaping_regions, field->name) < 0;
    return field->scope & (1 << ROLE_VIDEO | 1 << ROLE_AUDIO | 1 << ROLE_KEYS | 1 << ROLE_HINT) ||
           field->type == FIELD_COLOUR || (field->type == FIELD_TEXT && !is_layout) ||
           name_index(shown, field->name) >= 0;
}

static const char spare[] = "[spare_tool]\nextends = pickaxe\n";

typedef struct Trial {
    char *path;
    Text named; // the words that it is said to depend on, each followed by a space
    bool played;
    uint64_t usual;
} Trial;

typedef ARRAY(Trial) Trials;

static void add_words(Text *words, const char *text)
{
    static const char letters[] = "abcdefghijklmnopqrstuvwxyz_0123456789";
    for (; *text && *text != '\n'; text++)
        text_add_bytes(words, strchr(letters, *text) ? text : " ", 1);
    text_add(words, " ");
}

static bool has_word(const Text *words, const char *word)
{
    const size_t length = strlen(word);
    for (const char *at = text_string(words); (at = strstr(at, word)); at++)
        if ((at == words->bytes || at[-1] == ' ') && at[length] == ' ')
            return true;
    return false;
}

static void add_trials(Trials *trials, const char *folder, const char *index)
{
    Strings paths = folder_list(folder, ".gw");
    for (int i = 0; i < paths.count; i++) {
        Trial trial = {.path = paths.items[i]};
        Text text = {0};
        assert_true(file_read_text(trial.path, 1, &text, &(Error){0}));
        for (const char *at = text_string(&text); (at = strchr(at, '#')); at++)
            add_words(&trial.named, at);
        text_truncate(&text, 0);
        text_format(&text, "\n%s:", path_file_name(trial.path));
        for (const char *at = index; (at = strstr(at, text.bytes)); at++)
            add_words(&trial.named, at + text.length - 1);
        text_free(&text);
        ARRAY_PUSH(*trials, trial);
    }
    ARRAY_FREE(paths);
}

static bool is_changed_by(Trial *trial, const char *config)
{
    if (!trial->played) {
        trial->played = true;
        trial->usual = play(trial->path, spare);
        CHECK(play(trial->path, spare) == trial->usual, "%s goes differently each time",
              trial->path);
    }
    return play(trial->path, config) != trial->usual;
}

// The first script that the key changes, among those that name it or among the rest; or null.
static const char *find_effect(Trials *trials, const Config *config, const Field *field,
                               bool naming)
{
    Text doubled = {0};

    print_doubled(config, field, false, &doubled);
    if (doubled.length == 0)
        print_doubled(config, field, true, &doubled);
    text_add(&doubled, spare);

    const char *found = NULL;
    ARRAY_EACH (Trial, trial, *trials)
        if (!found && has_word(&trial->named, field->name) == naming &&
            is_changed_by(trial, doubled.bytes))
            found = path_file_name(trial->path);
    text_free(&doubled);

    return found;
}

// With GOLEMWOOD_KEYS="hp drops" it takes only those, and looks through every script for them.
TEST(doubling_any_tunable_has_an_effect)
{
    Rig defaults = rig_start((RigDesc){0});
    const Config *config = defaults.world->config;
    Trials trials = {0};
    Text index = {0};
    Text dead = {0};
    assert_true(
        file_read_text(GOLEMWOOD_SOURCE_DIR "/tests/tunables/index.txt", 1, &index, &(Error){0}));
    add_trials(&trials, GOLEMWOOD_SOURCE_DIR "/tests/tunables", index.bytes);
    add_trials(&trials, GOLEMWOOD_SOURCE_DIR "/tests/scenarios", index.bytes);
    const char *chosen = getenv("GOLEMWOOD_KEYS");
    Text chosen_words = {0};

    add_words(&chosen_words, chosen ? chosen : "");
    for (const Field *field = tunables; field < tunables + tunable_count; field++) {
        if (is_outside_the_world(field) || (chosen && !has_word(&chosen_words, field->name)) ||
            find_effect(&trials, config, field, true))
            continue;
        text_format(&dead, " %s", field->name);
        const char *script = chosen ? find_effect(&trials, config, field, false) : NULL;
        if (script)
            print_message("index.txt lacks %s: %s\n", script, field->name);
    }
    if (dead.length > 0)
        printf("To look in the other scripts, set GOLEMWOOD_KEYS=\"%s\"\n", dead.bytes + 1);
    CHECK(dead.length == 0, "no script that names one of those keys depends on it");
    ARRAY_EACH (Trial, trial, trials) {
        free(trial->path);
        text_free(&trial->named);
    }
    ARRAY_FREE(trials);
    text_free(&chosen_words);
    text_free(&index);
    rig_stop(&defaults);
}
