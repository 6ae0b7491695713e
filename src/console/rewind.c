#include "console/rewind.h"

// A second world, living through the journal again.
typedef struct Rerun {
    Console *console;
    World *world;
    int next_entry;
    Recorder recorder;
} Rerun;

void rewind_print_reach(const Console *console, Text *text)
{
    const World *world = console->world;
    const Tick reach = world->tick - journal_earliest(&console->journal, world);
    const Tick hundredths = reach * 100 / TICK_RATE; // rounded down, so that it can be typed back
    text_format(text, "rewinding can reach %g s back", (double)hundredths / 100);
    if (console->journal.shortened)
        text_add(text, ", since a world of this size takes more memory than is set aside for it");
    else if (reach >= ticks_in(config_world(world->config)->rewind_time))
        text_add(text, ", the limit that world.rewind_time sets");
    else
        text_add(text, ", to the earliest moment that has been kept");
}

static bool rerun_start(Rerun *rerun, Console *console, Tick tick, Error *error)
{
    if (console->journal.checkpoints.count == 0 ||
        tick < journal_earliest(&console->journal, console->world)) {
        Text reach = {0};
        rewind_print_reach(console, &reach);
        error_set(error, "that is too far: %s", reach.bytes);
        text_free(&reach);
        return false;
    }
    const Checkpoint *checkpoint = journal_checkpoint(&console->journal, tick);
    Config *config = config_snapshot_restore(&checkpoint->config, console->world->config);
    *rerun = (Rerun){.console = console,
                     .world = snapshot_restore(&checkpoint->world, config, error),
                     .next_entry = checkpoint->next_entry};
    return rerun->world != NULL;
}

static void rerun_until(Rerun *rerun, Tick tick)
{
    const Entries *past = &rerun->console->journal.past;
    World *world = rerun->world;
    for (;; recorder_step(&rerun->recorder, world)) {
        for (;
             rerun->next_entry < past->count && past->items[rerun->next_entry].tick <= world->tick;
             rerun->next_entry++) {
            const Entry *entry = &past->items[rerun->next_entry];
            if (entry->line) {
                console_obey(rerun->console, world, entry->line);
                recorder_note_line(&rerun->recorder, world, entry->line);
            } else {
                world_reconfigure(
                    world, config_snapshot_restore(&entry->config, rerun->console->world->config));
                recorder_note_config(&rerun->recorder, world);
            }
        }
        if (world->tick >= tick)
            return;
    }
}

// Repairing navigation is far quicker than building it, and whoever reads the event log keeps their
// place.
static void inherit(World *heir, World *world, int64_t event_count)
{
    Nav *unused = heir->nav;
    heir->nav = world->nav;
    world->nav = unused;
    heir->nav->terrain = heir->terrain;
    terrain_succeed(heir->terrain, world->terrain);
    nav_repair(heir->nav);

    const EventLog empty = heir->events;
    heir->events = world->events;
    world->events = empty;
    events_truncate(&heir->events, event_count);
}

bool rewind_to(Console *console, Tick tick, Error *error)
{
    World *world = console->world;
    Journal *journal = &console->journal;
    Rerun rerun;
    if (tick >= world->tick)
        return true;
    if (!rerun_start(&rerun, console, tick, error))
        return false;
    recorder_note_jump(&console->recorder, world);
    ghosts_raise(&console->ghosts, world, tick, !journal_has_undone(journal, world));
    inherit(rerun.world, world, journal_checkpoint(journal, tick)->events);
    rerun_until(&rerun, tick);
    journal_undo(journal, tick, world->tick);

    Config *present = config_clone(world->config);
    world_replace(world, rerun.world);
    console_reconfigure(console, present);
    world->progress.cheated = true;
    watchdog_start_over(&console->watchdog);
    if (console->event_cursor > world->events.count)
        console->event_cursor = world->events.count;
    console->replaying = false;
    console->paused = true;
    console->rewinds++;
    return true;
}

void rewind_forward(Console *console, Tick tick)
{
    console->replaying = journal_has_undone(&console->journal, console->world);
    while (console->replaying && console->world->tick < tick)
        console_step(console);
    console->replaying = false;
    console->rewinds++;
}

bool rewind_record(Console *console, Tick tick, const char *path, Error *error)
{
    Rerun rerun = {0};
    if (tick == console->world->tick)
        return recorder_start(&rerun.recorder, path, false, console->world, error) &&
               recorder_finish(&rerun.recorder, console->world, error);
    if (!rerun_start(&rerun, console, tick, error))
        return false;
    rerun_until(&rerun, tick);
    const bool started = recorder_start(&rerun.recorder, path, false, rerun.world, error);
    if (started)
        rerun_until(&rerun, console->world->tick);
    const bool written = started && recorder_finish(&rerun.recorder, rerun.world, error);
    world_free(rerun.world);
    return written;
}
