#include "game/rewind.h"

#include "sim/apply.h"
#include "sim/restore.h"
#include "sim/step.h"

// A world that is living through the timeline again.
typedef struct Rerun {
    Game *game;
    const Config *present;
    World *world;
    int next_entry;
    Recorder recorder;
} Rerun;

void rewind_print_reach(const Game *game, Text *text)
{
    const World *world = game->world;
    const Tick reach = world->tick - timeline_earliest(&game->timeline, world);
    const Tick hundredths = reach * 100 / TICK_RATE; // rounded down, so that it can be typed back
    text_format(text, "rewinding can reach %g s back", (double)hundredths / 100);
    if (game->timeline.shortened)
        text_add(text, ", since a world of this size takes more memory than is set aside for it");
    else if (reach >= ticks_in(config_world(world->config)->rewind_time))
        text_add(text, ", the limit that world.rewind_time sets");
    else
        text_add(text, ", to the earliest moment that has been kept");
}

static bool is_in_reach(const Game *game, Tick tick, Error *error)
{
    if (game->timeline.checkpoints.count > 0 &&
        tick >= timeline_earliest(&game->timeline, game->world))
        return true;
    Text reach = {0};
    rewind_print_reach(game, &reach);
    error_set(error, "that is too far: %s", reach.bytes);
    text_free(&reach);
    return false;
}

static void apply_entry(Rerun *rerun, const TimelineEntry *entry)
{
    World *world = rerun->world;
    if (entry->is_order) {
        world_apply(world, &entry->order, NULL, &(Error){0});
        recorder_note_order(&rerun->recorder, world, &entry->order);
    } else {
        world_reconfigure(world, config_snapshot_restore(&entry->config, rerun->present));
        recorder_note_config(&rerun->recorder, world);
    }
}

static void apply_due_entries(Rerun *rerun)
{
    const TimelineEntries *past = &rerun->game->timeline.past;
    while (rerun->next_entry < past->count &&
           past->items[rerun->next_entry].tick <= rerun->world->tick)
        apply_entry(rerun, &past->items[rerun->next_entry++]);
}

static void rerun_until(Rerun *rerun, Tick tick)
{
    World *world = rerun->world;
    apply_due_entries(rerun);
    while (world->tick < tick) {
        if (world == rerun->game->world)
            timeline_note_rerun(&rerun->game->timeline, world, tick, rerun->next_entry);
        const int64_t cursor = world->events.count;
        recorder_before_step(&rerun->recorder, world);
        world_step(world);
        recorder_after_step(&rerun->recorder, world, cursor);
        apply_due_entries(rerun);
    }
}

bool rewind_to(Game *game, Tick tick, Error *error)
{
    World *world = game->writable;
    Timeline *timeline = &game->timeline;
    if (tick >= world->tick)
        return true;
    if (game->seat == SEAT_GUEST)
        return FAIL(error, "the host keeps this world's time; an op can type `rewind SECONDS`");
    if (!is_in_reach(game, tick, error))
        return false;
    game_tell(game, CHANGE_WORLD, NULL);
    recorder_note_jump(&game->recorder, world);
    ghosts_note_rewind(&game->ghosts, world, tick, !timeline_has_undone(timeline, world));
    timeline_undo(timeline, tick, world->tick);

    const Checkpoint *checkpoint = timeline_checkpoint(timeline, tick);
    Config *present = config_clone(world->config);
    Rerun rerun = {
        .game = game, .present = present, .world = world, .next_entry = checkpoint->next_entry};
    snapshot_restore(&checkpoint->world, config_snapshot_restore(&checkpoint->config, present),
                     world);
    events_truncate(&world->events, checkpoint->events);
    rerun_until(&rerun, tick);
    game_reconfigure(game, present);
    world->progress.cheated = true;
    watchdog_start_over(&game->watchdog);
    if (game->event_cursor > world->events.count)
        game->event_cursor = world->events.count;
    game->replaying = false;
    game->paused = true;
    game->rewinds++;
    return true;
}

void rewind_forward(Game *game, Tick tick)
{
    game->replaying = timeline_has_undone(&game->timeline, game->world);
    while (game->replaying && game->world->tick < tick)
        game_step(game);
    game->replaying = false;
    game->rewinds++;
}

bool rewind_record(Game *game, Tick tick, const char *path, Error *error)
{
    if (game->seat == SEAT_GUEST)
        return FAIL(error, "only the host can record this world");
    Rerun rerun = {.game = game, .present = game->world->config};
    if (tick == game->world->tick)
        return recorder_start(&rerun.recorder, path, false, game->world, error) &&
               recorder_finish(&rerun.recorder, game->world, error);
    if (!is_in_reach(game, tick, error))
        return false;
    const Checkpoint *checkpoint = timeline_checkpoint(&game->timeline, tick);
    rerun.world =
        snapshot_unpack(&checkpoint->world,
                        config_snapshot_restore(&checkpoint->config, rerun.present), game->world);
    world_resume(rerun.world);
    rerun.next_entry = checkpoint->next_entry;
    rerun_until(&rerun, tick);
    const bool started = recorder_start(&rerun.recorder, path, false, rerun.world, error);
    if (started)
        rerun_until(&rerun, game->world->tick);
    const bool written = started && recorder_finish(&rerun.recorder, rerun.world, error);
    world_free(rerun.world);
    return written;
}
