#include "fuzz/arena.h"

#include <string.h>

#include "console/commands/commands.h"
#include "sim/restore.h"

enum { PEN_SIDE = 12, FIELD_SIDE = 26 };
enum {
    LIVED_TICKS = 14,
    MOST_LINES = 60,
    MOST_SPAWNED = 30,
    MOST_ENTITIES = 300,
    MOST_CELLS = 1 << 16
};

static const char pen[] =
    "............\n............\n..@@........\n...@........\n............\n............\n"
    "............\n............\n.......WWW..\n.......WWW..\n.......WWW..\n............\n";

// With all the content, the pen is in the corner of a field that has room for a place.
static Rig start_in_field(Content content)
{
    const int side = content == CONTENT_ALL ? FIELD_SIDE : PEN_SIDE;
    Text rows = {0};
    for (int z = 0; z < side; z++) {
        for (int x = 0; x < side; x++)
            text_add_bytes(&rows, x < PEN_SIDE && z < PEN_SIDE ? &pen[z * (PEN_SIDE + 1) + x] : ".",
                           1);
        text_add(&rows, "\n");
    }
    const Rig rig =
        rig_start((RigDesc){.rows = rows.bytes, .has_few_sections = content == CONTENT_SOME});
    text_free(&rows);
    return rig;
}

Arena arena_open(Content content)
{
    Error error;
    Arena arena = {.rig = start_in_field(content), .network = network_new(&error)};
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

void fuzz_run_lines(Console *console, char *lines, Guard guard, int most_ticks)
{
    const World *world = console->game->world;
    const char *line;
    for (int i = 0; i < MOST_LINES && fuzz_is_small(world) && (line = string_next_line(&lines));
         i++) {
        Job job;
        console->busy_until = clock_seconds() + 1;
        if (spawns_a_crowd(line) || !job_start(&job, console, line, (Printer){0}, guard))
            continue;
        for (int ticks = 0; !job_advance(&job) && ticks < most_ticks && fuzz_is_small(world);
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
    fuzz_run_lines(console, lines, GUARD_NONE, LIVED_TICKS);
}
