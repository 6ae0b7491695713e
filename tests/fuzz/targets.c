#include "fuzz/targets.h"

#include <stdio.h>

#include <string.h>

#include "config/build.h"
#include "config/ini_edit.h"
#include "config/ini_file.h"
#include "console/commands/commands.h"
#include "console/complete.h"
#include "console/job.h"
#include "core/encoding.h"
#include "core/plain_text.h"
#include "fuzz/gltf_targets.h"
#include "fuzz/net_targets.h"
#include "nav/scenario.h"
#include "render/model/model.h"
#include "render/model/pose.h"
#include "save/database.h"
#include "save/snapshot.h"
#include "sim/create.h"
#include "sim/worldgen/populate.h"
#include "support/brains.h"
#include "support/models.h"
#include "terrain/map_file.h"

enum { SIDE = 12, MOST_TICKS = 14, MOST_LINES = 60, MOST_ENTITIES = 300, MOST_CELLS = 1 << 16 };

static const char pen[] =
    "............\n............\n..@@........\n...@........\n............\n............\n"
    "............\n............\n.......WWW..\n.......WWW..\n.......WWW..\n............\n";

Rig fuzz_rig(void)
{
    Rig rig = rig_start((RigDesc){.rows = pen});
    run(&rig, "spawn golem at 6 3 as g\nspawn pig at 2 9\nspawn tiger at 10 2\nspawn crab at 1 "
              "1\nspawn sentinel at 4 11\n"
              "spawn crocodile at 8 9\nspawn rock at 1 6\nspawn campfire at 5 8\nspawn chest at 7 "
              "6\nspawn door at 11 6\n"
              "spawn stone at 9 5\nspawn bush at 4 5\nkill bush\ngive bow\ngive arrow 9\npress "
              "attack\nwait 0.7");
    return rig;
}

World *fuzz_copy_world(const Rig *rig)
{
    size_t held = 0;
    Snapshot snapshot = snapshot_take(rig->world, &(Snapshot){0}, &held);
    World *world = snapshot_restore_apart(&snapshot, config_clone(rig->world->config), rig->world);
    snapshot_free(&snapshot, &held);
    return world;
}

Rig fuzz_copy(const Rig *rig)
{
    World *world = fuzz_copy_world(rig);
    Console *console = console_new_with_commands(
        game_new(world, layers_without_recording(&rig->game->layers), saves_new(rig->folder)));
    int kept = 0;
    ARRAY_EACH (const Command, command, console->commands)
        if (command->power != POWER_FULL ||
            name_index((const char *const[]){"alias", "bind", "unbind", "rewind", "replay", NULL},
                       command->name) >= 0)
            console->commands.items[kept++] = *command;
    console->commands.count = kept;
    return (Rig){.game = console->game, .console = console, .world = world};
}

static void discard(Console *console)
{
    Game *game = console->game;
    console_free(console);
    game_free(game);
}

bool fuzz_is_small(const World *world)
{
    return ROW_COUNT(world, Body) < MOST_ENTITIES &&
           world->terrain->width * world->terrain->depth < MOST_CELLS;
}

static void run_lines(Console *console, char *cursor, bool guarded)
{
    const char *line;
    for (int i = 0; i < MOST_LINES && fuzz_is_small(console->game->world) &&
                    (line = string_next_line(&cursor));
         i++) {
        Job job;
        console->busy_until = clock_seconds() + 1;
        if (!job_start(&job, console, line, (Printer){0}, guarded ? GUARD_RECORDING : GUARD_NONE))
            continue;
        for (int ticks = 0;
             !job_advance(&job) && ticks < MOST_TICKS && fuzz_is_small(console->game->world);
             ticks++)
            game_step(console->game);
        char *reply = job_reply(&job);
        cJSON *parsed = cJSON_Parse(reply);
        CHECK(parsed, "the reply is not JSON: %s", reply);
        cJSON_Delete(parsed);
        free(reply);
        job_free(&job);
    }
}

static void live_a_little(Console *console)
{
    char lines[] = "press attack\npress forward\ntap use\nwait 1\nwhy creatures\nlist\nevents\ntap "
                   "dismantle\nstep 2\nhash\nkill creatures\nstep 2";
    run_lines(console, lines, false);
}

static void feed_console(Rig *rig, Text *input)
{
    Console *console = fuzz_copy(rig).console;
    Text first = {0};
    text_add_bytes(&first, input->bytes, (int)strcspn(input->bytes, "\n"));
    Strings matches = complete_line(console, &first);
    strings_free(&matches);
    text_free(&first);
    run_lines(console, input->bytes, false);
    live_a_little(console);
    discard(console);
}

static void feed_recording(Rig *rig, Text *input)
{
    Console *console = fuzz_copy(rig).console;
    Text text = {0};
    if (encoding_decode(input, &text, &(Error){0})) {
        plain_text_lines(&text);
        run_lines(console, text.bytes, true);
    }
    text_free(&text);
    discard(console);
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
static void feed_config(Rig *rig, Text *input)
{
    Console *console = fuzz_copy(rig).console;
    Layer *user = (Layer *)layers_user_file(&console->game->layers);
    for (int pass = 0; pass < 2; pass++) {
        Report report = {0};
        free(rig_write(rig, "config.ini", input->bytes, input->length));
        layer_free(user);
        *user = ini_file_read(rig->config_path, ORIGIN_USER_FILE);
        Config *config =
            config_build(console->game->layers.stack.items, console->game->layers.stack.count,
                         console->game->world->config, &report);
        CHECK(pass == 0 || (config && config_kind(config, config_find(config, "golem"))->hp == 77),
              "writing a value broke the file");
        report_free(&report);
        if (!config)
            break;
        game_reconfigure(console->game, config);
        ini_edit(input, "golem", "hp", "77");
        if (pass == 1) {
            try_sections(console, user);
            live_a_little(console);
        }
    }
    discard(console);
}

// A brain that is accepted is given to a golem and a pig in the middle of what they are doing.
static void feed_brain(Rig *rig, Text *input)
{
    Console *console = fuzz_copy(rig).console;
    rig_write_brain(rig, "input", "");
    char *path = rig_write(rig, "brains/input.brain", input->bytes, input->length);
    char lines[] =
        "set golem.brain input\nset pig.brain input\nspawn golem at 8 3 with team=red\nhurt g 200";
    Report report = {0};
    Text changes = {0};
    if (game_reload(console->game, ALL_OR_NOTHING, &report, &changes)) {
        run_lines(console, lines, false);
        live_a_little(console);
    }
    text_free(&changes);
    report_free(&report);
    discard(console);
    remove(path);
    free(path);
}

// A map, and after a form feed its queries.
static void feed_map(Rig *rig, Text *input)
{
    char *queries = strchr(input->bytes, '\f');
    char *path = rig_write(rig, "input.scen", queries ? queries + 1 : "",
                           queries ? input->length - (int)(queries + 1 - input->bytes) : 0);
    Error error;
    if (queries)
        *queries = '\0';
    Terrain *terrain = map_file_parse(input->bytes, "input", &error);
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
        World *world = world_blank(config_clone(rig->world->config), terrain);
        populate_map(world);
        world_step(world);
        world_free(world);
    } else {
        terrain_free(terrain);
    }
    ARRAY_FREE(scenario);
    free(path);
}

static void feed_model(Rig *rig, Text *input)
{
    char *path = rig_write(rig, "input.model", input->bytes, input->length);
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
}

// It is sealed first, as a forger would. What opens must run.
static void feed_save(Rig *rig, Text *input)
{
    enum { TWO_PAGES = 8192 };
    Loaded loaded;
    Error error;
    if (input->length >= TWO_PAGES)
        database_seal(input);
    if (database_examine(input, &error) != SAVE_SOUND ||
        !save_decode(input, &rig->game->layers, &loaded, &error))
        return;
    Console *console =
        console_new_with_commands(game_new(loaded.world, loaded.layers, saves_new(rig->folder)));
    text_free(&loaded.warnings);
    live_a_little(console);
    discard(console);
}

static void sow_file(const char *path, Text *seed)
{
    assert_true(file_read(path, 1, seed, &(Error){0}));
}

static void sow_config(Rig *rig, Text *seed)
{
    (void)rig;
    text_add(seed, "; mine\r\n[golem]\r\naggroRange: 7,5 m\r\n[boar]\nextends = tiger\ndrops = "
                   "meat 2, hide\ntint = 806050\nswims = on\n"
                   "[club]\nextends = axe\nrecipe = log\n[keys]\njump = space, j\nworld.mode = "
                   "\"creative\"\n");
}

static void sow_console(Rig *rig, Text *seed)
{
    (void)rig;
    text_add(seed, "spawn deer 3 at 4 4 spread 2 facing 9 as d\nalias a \"tp 1 1; look at "
                   "g\"\na\nwait 0.1\nset pig.radius 1\n"
                   "expect distance.d.g > 2 m\nrewind 0.05\nreplay\npath 0 0 11 11 golem\nslot 1 "
                   "split\ncraft axe\nbind k jump\nwhy d\n");
}

static void sow_brain(Rig *rig, Text *seed)
{
    *seed = brain_random(&rig->world->random);
}

static void sow_map(Rig *rig, Text *seed)
{
    (void)rig;
    text_format(
        seed,
        "type octile\nheight %d\nwidth %d\nmap\n%s\fversion 1\n0 a.map 12 12 0 0 11 11 16.7\n",
        SIDE, SIDE, pen);
}

static void sow_model(Rig *rig, Text *seed)
{
    (void)rig;
    sow_file(GOLEMWOOD_SOURCE_DIR "/assets/models/crab.model", seed);
}

static void sow_save(Rig *rig, Text *seed)
{
    *seed = save_encode(rig->world);
}

// With only a few of its settings.
static void sow_recording(Rig *rig, Text *seed)
{
    Text whole = {0};
    run(rig, "record seed");
    sow_file(reply_string(rig, "file"), &whole);
    char *cursor = whole.bytes;
    for (const char *line; (line = string_next_line(&cursor));)
        if (!string_starts_with(line, "tape set") || strstr(line, "pig."))
            text_format(seed, "%s\n", line);
    text_add(
        seed,
        "tape set golem.radius 1\ntape unset pig.hp\ntape apply\nwait 0.1\ntape check 0 2 idle\n");
    text_free(&whole);
}

const Target fuzz_targets[] = {
    {"config", feed_config, sow_config},
    {"brain", feed_brain, sow_brain},
    {"console", feed_console, sow_console},
    {"map", feed_map, sow_map},
    {"model", feed_model, sow_model},
    {"gltf", feed_gltf, sow_gltf},
    {"gltf_edits", feed_gltf_edits, sow_gltf_edits},
    {"save", feed_save, sow_save},
    {"recording", feed_recording, sow_recording},
    {"from_guest", feed_from_guest, sow_from_guest},
    {"from_host", feed_from_host, sow_from_host},
    {0},
};

void fuzz_feed(const Target *target, Rig *rig, const void *bytes, size_t size)
{
    Text input = {0};
    text_add_bytes(&input, size > 0 ? bytes : "", (int)size);
    target->feed(rig, &input);
    text_free(&input);
}
