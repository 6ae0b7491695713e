#include "fuzz/arena.h"

#include <string.h>

#include "config/ini_file.h"
#include "console/commands/commands.h"
#include "sim/restore.h"

#define ASSETS GOLEMWOOD_SOURCE_DIR "/assets"

enum { PEN_SIDE = 12, FIELD_SIDE = 26 };
enum {
    MOST_TICKS = 14,
    MOST_LINES = 60,
    MOST_SPAWNED = 30,
    MOST_ENTITIES = 300,
    MOST_CELLS = 1 << 16
};

static const char pen[] =
    "............\n............\n..@@........\n...@........\n............\n............\n"
    "............\n............\n.......WWW..\n.......WWW..\n.......WWW..\n............\n";

// With a space on either side of each.
#define SOME_SECTIONS                                                                              \
    " player world video audio keys quest easy normal hard creatures animal weak_animal pig "      \
    "golem tool pickaxe building chest wall item stone log rock hit tool_on_golem "                \
    "pickaxe_on_golem "

static bool is_kept(const char *section)
{
    char word[NAME_SIZE + 2];
    snprintf(word, sizeof word, " %s ", section);
    return strstr(SOME_SECTIONS, word);
}

static bool names_another(const Config *all, const char *value)
{
    char *words = string_clone(value);
    bool names = false;
    for (char *word = strtok(words, ", "); word; word = strtok(NULL, ", "))
        names |= config_find(all, word) != NO_SECTION && !is_kept(word);
    free(words);
    return names;
}

// Those sections as the game has them, less the lines that name any other, and their brains.
static char *write_some_content(const Rig *all)
{
    Text text = {0};
    ARRAY_EACH (const Layer, layer, all->game->layers.stack)
        ARRAY_EACH (const Statement, statement, layer->statements) {
            if (!is_kept(statement->section))
                continue;
            if (!statement->key)
                text_format(&text, "[%s]\n", statement->section);
            else if (!names_another(all->world->config, statement->value))
                text_format(&text, "%s = %s\n", statement->key, statement->value);
        }
    free(rig_write(all, "assets/data/some.ini", text.bytes, text.length));
    EACH_WITH (brain, ((const char *const[]){"golem", "living", "grazer", NULL})) {
        Text name = {0};
        text_truncate(&text, 0);
        text_format(&name, ASSETS "/brains/%s.brain", brain);
        assert_true(file_read(name.bytes, 1, &text, &(Error){0}));
        free(
            rig_write(all, name.bytes + strlen(GOLEMWOOD_SOURCE_DIR "/"), text.bytes, text.length));
        text_free(&name);
    }
    text_free(&text);
    return path_join(all->folder, "assets");
}

// The pen, in the corner of a field with room for a place.
static Rig start_in_field(void)
{
    Text rows = {0};
    for (int z = 0; z < FIELD_SIDE; z++) {
        for (int x = 0; x < FIELD_SIDE; x++)
            text_add_bytes(&rows, x < PEN_SIDE && z < PEN_SIDE ? &pen[z * (PEN_SIDE + 1) + x] : ".",
                           1);
        text_add(&rows, "\n");
    }
    const Rig rig = rig_start((RigDesc){.rows = rows.bytes});
    text_free(&rows);
    return rig;
}

static Rig start_rig(Content content)
{
    Rig all = start_in_field();
    if (content == CONTENT_ALL)
        return all;
    char *assets = write_some_content(&all);
    const Rig some = rig_start((RigDesc){.rows = pen, .assets = assets});
    free(assets);
    rig_stop(&all);
    return some;
}

Arena arena_open(Content content)
{
    Error error;
    Arena arena = {.rig = start_rig(content), .network = network_new(&error)};
    Rig *rig = &arena.rig;
    if (content == CONTENT_ALL)
        run(rig, "places add way_cairn at 13 13");
    run(rig, "tp 6.5 5.5\nspawn golem at 6 3 as g\nspawn pig at 2 9\nspawn rock at 1 6\nspawn "
             "chest at 7 6\n"
             "spawn wall at 11 7\nspawn stone at 9 5\ngive log 9");
    if (content == CONTENT_ALL)
        run(rig,
            "spawn tiger at 10 2\nspawn crab at 1 1\nspawn sentinel at 4 11\n"
            "spawn crocodile at 8 9\nspawn campfire at 5 8\nspawn door at 11 6\n"
            "spawn bush at 4 5\nkill bush\ngive bow\ngive arrow 9\nspawn signpost at 0 11\n"
            "spawn bound_golem at 2 4 with owner=player\nspawn wolf at 10 0 with team=red hp=9\n"
            "fill floor 0 7 1 8\nfill roof 11 6 11 7\n"
            "pins add 5 5 here\nplayers add cy\nplayers add di\nplayers remove di");
    run(rig, "press attack\nwait 0.7");
    arena.snapshot = snapshot_take(rig->world, &arena.snapshot, &arena.held);
    arena.names = rig->world->config->names.count;
    arena.save = save_encode(rig->world);
    return arena;
}

void arena_close(Arena *arena)
{
    network_free(arena->network);
    text_free(&arena->save);
    snapshot_free(&arena->snapshot, &arena->held);
    rig_stop(&arena->rig);
}

void arena_reset(Arena *arena)
{
    arena->rig.world->config->names.count = arena->names;
}

World *arena_unpack(const Arena *arena)
{
    const World *world = arena->rig.world;
    return snapshot_unpack(&arena->snapshot, config_hold(world->config), world);
}

World *arena_copy_world(const Arena *arena)
{
    World *world = arena_unpack(arena);
    world_resume(world);
    return world;
}

Rig arena_copy(const Arena *arena)
{
    static const char *const harmless[] = {"alias", "bind", "unbind", "rewind", "replay", NULL};
    World *world = arena_copy_world(arena);
    Console *console = console_new_with_commands(game_new(
        world, layers_without_recording(&arena->rig.game->layers), saves_new(arena->rig.folder)));
    int kept = 0;
    ARRAY_EACH (const Command, command, console->commands)
        if (command->power != POWER_FULL || name_index(harmless, command->name) >= 0)
            console->commands.items[kept++] = *command;
    console->commands.count = kept;
    return (Rig){.game = console->game, .console = console, .world = world};
}

bool fuzz_is_small(const World *world)
{
    return ROW_COUNT(world, Body) < MOST_ENTITIES &&
           world->terrain->width * world->terrain->depth < MOST_CELLS;
}

// As far as a glance tells. A count that is past the limit is refused at once.
static bool spawns_a_crowd(const char *line)
{
    const char *spawn = strstr(line, "spawn");
    for (const char *at = spawn ? spawn : strstr(line, "summon"); at && *at; at++)
        if (at[0] == ' ' && strtod(at, NULL) > MOST_SPAWNED && strtod(at, NULL) < MAX_ENTITIES)
            return true;
    return false;
}

void fuzz_run_lines(Console *console, char *lines, Guard guard)
{
    const World *world = console->game->world;
    const char *line;
    for (int i = 0; i < MOST_LINES && fuzz_is_small(world) && (line = string_next_line(&lines));
         i++) {
        Job job;
        console->busy_until = clock_seconds() + 1;
        if (spawns_a_crowd(line) || !job_start(&job, console, line, (Printer){0}, guard))
            continue;
        for (int ticks = 0; !job_advance(&job) && ticks < MOST_TICKS && fuzz_is_small(world);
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

void fuzz_live_a_little(Console *console)
{
    char lines[] = "press attack\npress forward\ntap use\nwait 1\nwhy creatures\nlist\nevents\n"
                   "tap dismantle\nstep 2\nhash\nkill creatures\nstep 2";
    fuzz_run_lines(console, lines, GUARD_NONE);
}
