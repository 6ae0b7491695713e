// No tunable is dead: each is doubled wherever it is set, and some scenario must then go
// differently. What is compared is what a player could see or hear, not the hash, which holds
// thresholds too. The tunables of the window are doubled in tests/window/settings.sh.
#include <string.h>

#include "console/describe.h"
#include "support/rig.h"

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
    for (int row = 0; row < ROW_COUNT(world, Body); row++) {
        cJSON *entity = entity_json(world, OWNER(world, Body, row));
        char *text = cJSON_PrintUnformatted(entity);
        hash = mix_string(hash, text);
        free(text);
        cJSON_Delete(entity);
    }
    return hash;
}

// A script's own checks may well fail under other settings.
static uint64_t play(const char *script, const char *config)
{
    const bool on_island = string_starts_with(path_file_name(script), "island");
    Text line = {0};
    text_format(&line, "%s%s", on_island ? "[world]\nsize = 160\n" : "", config);
    Text own_map = {0};
    text_format(&own_map, "%.*smap", (int)strlen(script) - 2, script);
    const char *map = file_exists(own_map.bytes) ? own_map.bytes : NULL;
    Rig rig =
        rig_start((RigDesc){.map = on_island ? "island" : map, .config = line.bytes, .seed = 2});
    text_free(&own_map);
    Job job;
    text_truncate(&line, 0);
    text_format(&line, "exec \"%s\"", script);
    job_start(&job, rig.console, line.bytes, (Printer){0});
    job_complete(&job);
    const uint64_t outcome = outcome_of(rig.world);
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
    field_print(field, &values, text);
}

static bool is_for_the_window(const Field *field)
{
    static const char *const others[] = {"model", "tint", "autosave_interval", NULL};
    return field->scope & (1 << ROLE_VIDEO | 1 << ROLE_KEYS) ||
           name_index(others, field->name) >= 0;
}

TEST(doubling_any_tunable_has_an_effect)
{
    static const char spare[] = "[spare_tool]\nextends = pickaxe\n";
    Rig defaults = rig_start((RigDesc){0});
    const Config *config = defaults.world->config;
    Strings scripts = folder_list(GOLEMWOOD_SOURCE_DIR "/tests/tunables", ".gw");
    Strings scenarios = folder_list(GOLEMWOOD_SOURCE_DIR "/tests/scenarios", ".gw");
    for (int i = 0; i < scenarios.count; i++)
        ARRAY_PUSH(scripts, scenarios.items[i]);
    ARRAY_FREE(scenarios);
    uint64_t *usual = NEW(uint64_t, scripts.count);
    for (int i = 0; i < scripts.count; i++) {
        usual[i] = play(scripts.items[i], spare);
        assert_true(play(scripts.items[i], spare) == usual[i]);
    }
    Text dead = {0};
    int script = 0; // the one that last showed an effect is tried first
    for (const Field *field = tunables; field < tunables + tunable_count; field++) {
        Text doubled = {0};
        text_add(&doubled, spare);
        for (Key key = {0, field}; key.section < config->sections.count; key.section++)
            if (config_is_own(config, key)) {
                text_format(&doubled, "%s.%s = ", config_name(config, key.section), field->name);
                print_doubled(config, key, &doubled);
                text_add(&doubled, "\n");
            }
        int tries = is_for_the_window(field) ? -1 : scripts.count;
        for (; tries > 0 && play(scripts.items[script], doubled.bytes) == usual[script]; tries--)
            script = (script + 1) % scripts.count;
        if (tries == 0)
            text_format(&dead, " %s", field->name);
        text_free(&doubled);
    }
    CHECK(dead.length == 0, "these have no effect:%s", text_string(&dead));
    free(usual);
    strings_free(&scripts);
    rig_stop(&defaults);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(doubling_any_tunable_has_an_effect),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
