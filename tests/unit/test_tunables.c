// No tunable is dead: each is doubled wherever it is set, and some scenario must then go
// differently. What is compared is what a player could see or hear, not the hash, which holds
// thresholds too. The tunables of the window are doubled in tests/window/settings.sh, and those of
// sound in test_sound.c.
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
    hash = hash_bytes(hash, world->discovered, (size_t)world_table(world, TABLE_TILES).count);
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
    text_format(&line, "%s%s", on_island ? "[world]\nsize = 160\n" : "", config);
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
    job_start(&job, rig.console, line.bytes, (Printer){0}, false);
    job_complete(&job);
    const uint64_t outcome = mix_string(outcome_of(rig.world), text_string(&job.errors));
    job_free(&job);
    text_free(&line);
    rig_stop(&rig);
    return outcome;
}

// What is not a number is changed some other way.
static void print_doubled(const Config *config, Key key, Text *text)
{
    const Field *field = key.field;
    Tunables values = config_section(config, key.section)->values;
    NameList *list = (NameList *)((char *)&values + field->offset);
    if (field->type == FIELD_FLOAT || field->type == FIELD_INT)
        field_set_number(field, &values, 0,
                         fmin(2 * field_number(field, &values, 0),
                              field == tunable_find(ROLE_WORLD, "size") ? 192 : field->range.high));
    else if (field->type == FIELD_BOOL || field->type == FIELD_CHOICE)
        field_set_number(field, &values, 0, field_number(field, &values, 0) == 0);
    else if (field->type == FIELD_LIST && field->range.high > 0)
        list->entries[0].amount = min_int(2 * list->entries[0].amount, (int)field->range.high);
    else if (field->type == FIELD_LIST)
        list->count /= 2;
    else if (strstr(field->name, "sound"))
        field_parse(field, "another", &values, &(Error){0});
    else if (strstr(field->name, "tool"))
        field_parse(field, "spare_tool", &values, &(Error){0});
    else if (strcmp(field->name, "brain") == 0)
        field_parse(field, strcmp(values.kind.brain, "golem") == 0 ? "sentinel" : values.kind.brain,
                    &values, &(Error){0});
    else if (strcmp(field->name, "team") == 0)
        field_parse(field, "red", &values, &(Error){0});
    else if (field->type == FIELD_NAME || field->type == FIELD_NAMES)
        field_parse(field, "none", &values, &(Error){0});
    field_print(field, &values, text);
}

// The number of threads has its own tests, as it must have no effect.
static bool is_outside_the_world(const Field *field)
{
    static const char *const others[] = {
        "model", "material", "tint", "step_sound", "autosave_interval", "threads", NULL};
    return field->scope & (1 << ROLE_VIDEO | 1 << ROLE_AUDIO | 1 << ROLE_KEYS) ||
           name_index(others, field->name) >= 0;
}

static const char spare[] = "[spare_tool]\nextends = pickaxe\n";

typedef struct Trial {
    char *path;
    Text text;
    uint64_t usual;
} Trial;

typedef ARRAY(Trial) Trials;

static void add_trials(Trials *trials, const char *folder)
{
    Strings paths = folder_list(folder, ".gw");
    for (int i = 0; i < paths.count; i++) {
        Trial trial = {paths.items[i], {0}, play(paths.items[i], spare)};
        assert_true(file_read_text(trial.path, 1, &trial.text, &(Error){0}) &&
                    play(trial.path, spare) == trial.usual);
        ARRAY_PUSH(*trials, trial);
    }
    ARRAY_FREE(paths);
}

// Scripts that mention the key are tried first, only because that is quicker.
static bool has_effect(const Trials *trials, const Config *config, const Field *field)
{
    Text doubled = {0};
    text_add(&doubled, spare);
    for (Key key = {0, field}; key.section < config->sections.count; key.section++)
        if (config_is_own(config, key)) {
            text_format(&doubled, "%s.%s = ", config_name(config, key.section), field->name);
            print_doubled(config, key, &doubled);
            text_add(&doubled, "\n");
        }
    bool differs = false;
    for (int pass = 0; pass < 2; pass++)
        ARRAY_EACH (const Trial, trial, *trials)
            if (!differs && (strstr(trial->text.bytes, field->name) == NULL) == pass)
                differs = play(trial->path, doubled.bytes) != trial->usual;
    text_free(&doubled);
    return differs;
}

TEST(doubling_any_tunable_has_an_effect)
{
    Rig defaults = rig_start((RigDesc){0});
    Trials trials = {0};
    Text dead = {0};
    add_trials(&trials, GOLEMWOOD_SOURCE_DIR "/tests/tunables");
    add_trials(&trials, GOLEMWOOD_SOURCE_DIR "/tests/scenarios");
    for (const Field *field = tunables; field < tunables + tunable_count; field++)
        if (!is_outside_the_world(field) && !has_effect(&trials, defaults.world->config, field))
            text_format(&dead, " %s", field->name);
    CHECK(dead.length == 0, "these have no effect:%s", text_string(&dead));
    ARRAY_EACH (Trial, trial, trials) {
        free(trial->path);
        text_free(&trial->text);
    }
    ARRAY_FREE(trials);
    rig_stop(&defaults);
}
