// What people write: configs, brains, console lines, recordings, maps and models.
#include <stdio.h>
#include <string.h>

#include "config/brain/compile.h"
#include "config/brain_file.h"
#include "config/build.h"
#include "config/ini_edit.h"
#include "config/ini_file.h"
#include "console/complete.h"
#include "core/encoding.h"
#include "core/plain_text.h"
#include "fuzz/targets.h"
#include "nav/scenario.h"
#include "render/model/model.h"
#include "render/model/pose.h"
#include "save/compression.h"
#include "sim/create.h"
#include "sim/worldgen/populate.h"
#include "support/brains.h"
#include "support/models.h"
#include "terrain/map_file.h"

// In a recording, this and the rest of its line stand for the lines of a forged world.
#define FORGED_WORLD "tape forge"

enum { DATA_PER_LINE = 4000, TICKS = 3 };

static void run_console(Arena *arena, Text *input, bool lives)
{
    Rig rig = arena_copy(arena);
    Text first = {0};
    text_add_bytes(&first, input->bytes, (int)strcspn(input->bytes, "\n"));
    Strings matches = complete_line(rig.console, &first);
    strings_free(&matches);
    text_free(&first);
    fuzz_run_lines(rig.console, input->bytes, GUARD_NONE, lives ? 4 * TICKS : TICKS);
    if (lives)
        fuzz_live_a_little(rig.console);
    rig_stop(&rig);
}

static bool read_console(Arena *arena, Text *input)
{
    run_console(arena, input, false);
    return true;
}

static void play_console(Arena *arena, Text *input)
{
    run_console(arena, input, true);
}

static bool read_recording(Arena *arena, Text *input)
{
    Rig rig = arena_copy(arena);
    Text text = {0};
    const bool has_world = strstr(input->bytes, FORGED_WORLD);
    if (encoding_decode(input, &text, &(Error){0})) {
        plain_text_lines(&text);
        fuzz_run_lines(rig.console, text.bytes, GUARD_RECORDING, TICKS);
    }
    text_free(&text);
    rig_stop(&rig);
    return has_world;
}

static void add_forged_world(const Arena *arena, const char *edits, Text *lines)
{
    Text list = {0};
    text_add(&list, edits);
    Text image = fuzz_forge_save(arena, &list);
    Text packed = compression_encode(&image);
    for (int at = 0; at < packed.length; at += DATA_PER_LINE)
        text_format(lines, "tape data %.*s\n", DATA_PER_LINE, packed.bytes + at);
    text_format(lines, "tape begin %d\n", image.length);
    text_free(&packed);
    text_free(&image);
    text_free(&list);
}

static void play_recording(Arena *arena, Text *input)
{
    Text lines = {0};
    bool has_world = false;
    char *cursor = input->bytes;
    for (const char *line; (line = string_next_line(&cursor));) {
        if (has_world || !string_starts_with(line, FORGED_WORLD)) {
            text_format(&lines, "%s\n", line);
            continue;
        }
        add_forged_world(arena, line + strlen(FORGED_WORLD), &lines);
        has_world = true;
    }
    text_add(&lines, "step 2\n");
    read_recording(arena, &lines);
    text_free(&lines);
}

static Layer layer_of(const Text *raw)
{
    Layer layer = layer_new("input", ORIGIN_USER_FILE);
    ini_file_parse(raw, &layer);
    return layer;
}

// A section that is new is taken for a golem.
static bool is_sound(const Config *config, const Statement *statement)
{
    if (!statement->section || !statement->key || statement->topic != TOPIC_VALUE)
        return statement->section;
    const int known = config_find(config, statement->section);
    const int section = known == NO_SECTION ? config_find(config, "golem") : known;
    const Field *field;
    Tunables values;
    Error error;
    if (!config_lookup_field(config, section, statement->key, &field, &error))
        return false;
    field_copy(field, &values, &config_section(config, section)->values);
    if (!field_parse(field, statement->value, &values, &error))
        return false;
    Text printed = {0};
    field_print(field, &values, &printed);
    CHECK(field_parse(field, text_string(&printed), &values, &error), "%s is written as %s: %s",
          statement->value, printed.bytes, error.message);
    text_free(&printed);
    return true;
}

static bool read_config(Arena *arena, Text *input)
{
    Layer layer = layer_of(input);
    bool is_accepted = true;
    ARRAY_EACH (const Statement, statement, layer.statements)
        is_accepted &= is_sound(arena->rig.world->config, statement);
    layer_free(&layer);
    if (is_accepted)
        ini_edit(input, "golem", "hp", "77");
    return is_accepted;
}

static void try_sections(Console *console, const Layer *layer)
{
    int tried = 0;
    ARRAY_EACH (const Statement, statement, layer->statements) {
        const int section = config_find(console->game->world->config, statement->section);
        if (statement->key || section == NO_SECTION || tried++ > 3)
            continue;
        attempt(console, "spawn %s ahead 2", config_name(console->game->world->config, section));
        attempt(console, "give %s", config_name(console->game->world->config, section));
        attempt(console, "hold %s", config_name(console->game->world->config, section));
    }
}

// A file that is accepted is played by, and must still be accepted once a value has been written
// into it.
static void play_config(Arena *arena, Text *input)
{
    Rig rig = arena_copy(arena);
    const LayerList *stack = &rig.game->layers.stack;
    Layer *user = (Layer *)layers_user_file(&rig.game->layers);
    for (int pass = 0; pass < 2; pass++) {
        Report report = {0};
        layer_free(user);
        *user = layer_of(input);
        Config *config = config_build(stack->items, stack->count, rig.world->config, &report);
        CHECK(pass == 0 || (config && config_kind(config, config_find(config, "golem"))->hp == 77),
              "writing a value broke the file");
        report_free(&report);
        if (!config)
            break;
        game_reconfigure(rig.game, config);
        ini_edit(input, "golem", "hp", "77");
        if (pass == 1) {
            try_sections(rig.console, user);
            fuzz_live_a_little(rig.console);
        }
    }
    rig_stop(&rig);
}

static void count_errors(void *errors, int line, bool is_error, const char *message)
{
    CHECK(line >= 0 && message[0], "a finding says nothing");
    *(int *)errors += is_error;
}

static bool read_brain(Arena *arena, Text *input)
{
    Names *names = &arena->rig.world->config->names;
    Layer file = brain_file_carried("input", input->bytes, ORIGIN_SAVED);
    int errors = file.statements.count;
    const BrainReporter reporter = {count_errors, &errors};
    Brain *brain = brain_compile((const Layer *const[]){&file}, 1, names, reporter);
    if (errors == 0)
        brain_review(brain, names, reporter);
    brain_release(brain);
    layer_free(&file);
    return errors == 0;
}

// A brain that is accepted is given to a golem and a pig in the middle of what they are doing.
static void play_brain(Arena *arena, Text *input)
{
    Rig rig = arena_copy(arena);
    char *path = rig_write(&arena->rig, "brains/input.brain", input->bytes, input->length);
    char lines[] =
        "set golem.brain input\nset pig.brain input\nspawn golem at 8 3 with team=red\nhurt g 200";
    Report report = {0};
    Text changes = {0};
    if (!game_reload(rig.game, ALL_OR_NOTHING, &report, &changes)) {
        CHECK(string_starts_with(report.findings.items[0].line, path),
              "%s is not the brain's fault", report.findings.items[0].line);
    } else {
        fuzz_run_lines(rig.console, lines, GUARD_NONE, 0);
        fuzz_live_a_little(rig.console);
    }
    text_free(&changes);
    report_free(&report);
    rig_stop(&rig);
    remove(path);
    free(path);
}

// A map, and after a form feed its queries.
static bool read_map(Arena *arena, Text *input)
{
    const Rig *rig = &arena->rig;
    char *queries = strchr(input->bytes, '\f');
    char *path = rig_write(rig, "input.scen", queries ? queries + 1 : "",
                           queries ? input->length - (int)(queries + 1 - input->bytes) : 0);
    Error error;
    if (queries)
        *queries = '\0';
    Terrain *terrain = map_file_parse(input->bytes, "input", &error);
    const bool is_read = terrain;
    Scenario scenario = {0};
    if (terrain && scenario_read(path, terrain, &scenario, &error)) {
        Nav *nav = nav_new(terrain);
        Search *search = search_new();
        ARRAY_EACH (const ScenarioQuery, query, scenario)
            nav_path(search, nav_map(nav, body_class_at((int)query->length % 4)), query->from,
                     query->to);
        search_free(search);
        nav_free(nav);
    }
    if (terrain && input->length % 8 == 0) {
        World *world = world_blank(config_hold(rig->world->config), terrain);
        populate_map(world);
        world_step(world);
        world_free(world);
    } else {
        terrain_free(terrain);
    }
    ARRAY_FREE(scenario);
    free(path);
    return is_read;
}

static bool read_model(Arena *arena, Text *input)
{
    char *path = rig_write(&arena->rig, "input.model", input->bytes, input->length);
    Model model;
    Report report = {0};
    const bool is_read = model_at(path, &model, &report);
    report_free(&report);
    if (is_read) {
        mat4s matrices[MAX_BONES];
        Pose pose;
        pose_begin(&pose, &model, model.bone_count);
        for (ClipId clip = 0; clip < CLIP_COUNT; clip++) {
            pose_add(&pose, clip, 0.4f, 1);
            pose_add_loop(&pose, clip, 1000, 1);
        }
        pose_matrices(&pose, GLMS_MAT4_IDENTITY, matrices);
        for (int detail = 0; detail < MODEL_DETAILS; detail++)
            ARRAY_EACH (const Vertex, vertex, model.triangles[detail])
                CHECK(vertex->bone < model.bone_count &&
                          isfinite(glms_vec3_norm2(vertex->position)),
                      "a vertex is nowhere");
        model_free(&model);
    }
    free(path);
    return is_read;
}

static void sow_config(Arena *arena, Text *seed)
{
    (void)arena;
    text_add(seed, "; mine\r\n[golem]\r\naggroRange: 7,5 m\r\n[boar]\nextends = pig\ndrops = "
                   "stone 2, log\ntint = 806050\nswims = on\n"
                   "[club]\nextends = pickaxe\nrecipe = log\n[keys]\njump = space, j\nworld.mode = "
                   "\"creative\"\n");
}

static void sow_console(Arena *arena, Text *seed)
{
    (void)arena;
    text_add(seed, "spawn pig 3 at 4 4 spread 2 facing 9 as d\nalias a \"tp 1 1; look at "
                   "g\"\na\nwait 0.1\nset pig.radius 1\n"
                   "expect distance.d.g > 2 m\nrewind 0.05\nreplay\npath 0 0 11 11 golem\nslot 1 "
                   "split\ncraft wall\nbind k jump\nwhy d\n");
}

static void sow_brain(Arena *arena, Text *seed)
{
    (void)arena;
    Random random = random_stream(1, 1);
    *seed = brain_random(&random);
}

static void sow_map(Arena *arena, Text *seed)
{
    (void)arena;
    text_add(seed, "type octile\nheight 4\nwidth 6\nmap\n......\n.@@.W.\n..@.W.\n......\n"
                   "\fversion 1\n0 a.map 6 4 0 0 5 3 6.8\n");
}

static void sow_model(Arena *arena, Text *seed)
{
    (void)arena;
    assert_true(file_read(GOLEMWOOD_SOURCE_DIR "/assets/models/crab.model", 1, seed, &(Error){0}));
}

static void sow_recording(Arena *arena, Text *seed)
{
    (void)arena;
    text_add(seed, "tape format 3\ntape rules 3\ntape brains\ntape brain idler\n"
                   "tape line 1 state idle\ntape set pig.brain idler\n" FORGED_WORLD "\n"
                   "tape set golem.radius 1\ntape unset pig.hp\ntape apply\npress forward\n"
                   "wait 0.1\ntape check 0 2 idle\ntape end 0\n");
}

const Target config_target = {
    .name = "config", .read = read_config, .play = play_config, .one_in = 16, .sow = sow_config};
const Target brain_target = {
    .name = "brain", .read = read_brain, .play = play_brain, .one_in = 16, .sow = sow_brain};
const Target console_target = {.name = "console",
                               .read = read_console,
                               .play = play_console,
                               .one_in = 64,
                               .sow = sow_console};
const Target recording_target = {.name = "recording",
                                 .read = read_recording,
                                 .play = play_recording,
                                 .one_in = 64,
                                 .sow = sow_recording};
const Target map_target = {.name = "map", .read = read_map, .sow = sow_map};
const Target model_target = {.name = "model", .read = read_model, .sow = sow_model};
