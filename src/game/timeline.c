#include "game/timeline.h"

#include "sim/data/batch.h"

// Going back costs up to one interval of simulation. So the more creatures are awake, the shorter
// it is, until a checkpoint would add too much to the ticks between.
enum { LONGEST_INTERVAL = 5 * TICK_RATE, SHORTEST_INTERVAL = TICK_RATE, CREATURE_TICKS = 600000 };

// Only the latest are kept so close together.
enum { RECENT_CHECKPOINTS = 10, SHORTEST_RERUN = 8 };

// However few checkpoints there are, changes of config may not pile up past this.
enum { MOST_HELD = 256 << 20 };

// Past so many bytes the oldest checkpoints go, down to the fewest that always reach back a little.
enum { BUDGET = 48 << 20, FEWEST_CHECKPOINTS = 2 };

// A world with more creatures than this has only those.
enum { HUGE_WORLD = 50000, HUGE_INTERVAL = 2 * TICK_RATE };

static void entry_free(Timeline *timeline, TimelineEntry *entry)
{
    config_snapshot_free(&entry->config, &timeline->held);
}

static void checkpoint_free(Timeline *timeline, Checkpoint *checkpoint)
{
    snapshot_free(&checkpoint->world, &timeline->held);
    config_snapshot_free(&checkpoint->config, &timeline->held);
}

static void forget_oldest(Timeline *timeline)
{
    Checkpoint *checkpoints = timeline->checkpoints.items;
    checkpoint_free(timeline, checkpoints);
    ARRAY_REMOVE(timeline->checkpoints, 0, 1);
    const int stale =
        timeline->checkpoints.count > 0 ? checkpoints->next_entry : timeline->past.count;
    for (int i = 0; i < stale; i++)
        entry_free(timeline, &timeline->past.items[i]);
    ARRAY_REMOVE(timeline->past, 0, stale);
    ARRAY_EACH (Checkpoint, checkpoint, timeline->checkpoints)
        checkpoint->next_entry -= stale;
}

void timeline_forget_undone(Timeline *timeline)
{
    ARRAY_EACH (TimelineEntry, entry, timeline->undone)
        entry_free(timeline, entry);
    timeline->undone.count = 0;
    timeline->undone_until = 0;
}

void timeline_free(Timeline *timeline)
{
    while (timeline->checkpoints.count > 0)
        forget_oldest(timeline);
    timeline_forget_undone(timeline);
    ARRAY_FREE(timeline->checkpoints);
    ARRAY_FREE(timeline->past);
    ARRAY_FREE(timeline->undone);
    *timeline = (Timeline){0};
}

static void keep_to_budget(Timeline *timeline, size_t budget, int least)
{
    while (timeline->held > budget && timeline->checkpoints.count > least) {
        forget_oldest(timeline);
        timeline->shortened = true;
    }
}

static const Checkpoint *newest(const Timeline *timeline)
{
    static const Checkpoint none;
    return timeline->checkpoints.count > 0
               ? &timeline->checkpoints.items[timeline->checkpoints.count - 1]
               : &none;
}

// As it was before that entry.
static const ConfigSnapshot *config_before(const Timeline *timeline, int entry)
{
    const ConfigSnapshot *latest = &newest(timeline)->config;
    for (int i = newest(timeline)->next_entry; i < entry; i++)
        if (!timeline->past.items[i].is_order)
            latest = &timeline->past.items[i].config;
    return latest;
}

// Every change has been noted since the first checkpoint, so only that one has to read the config.
static void take_checkpoint(Timeline *timeline, const World *world, int next_entry)
{
    const ConfigSnapshot *config = config_before(timeline, next_entry);
    const Checkpoint checkpoint = {
        .world = snapshot_take(world, &newest(timeline)->world, &timeline->held),
        .config = timeline->checkpoints.count > 0
                      ? config_snapshot_again(config, &timeline->held)
                      : config_snapshot_take(world->config, config, &timeline->held),
        .events = world->events.count,
        .next_entry = next_entry};
    ARRAY_PUSH(timeline->checkpoints, checkpoint);
}

static Tick span_of(const World *world)
{
    return ticks_in(config_world(world->config)->rewind_time);
}

static bool is_huge(const World *world)
{
    return creature_count(world) > HUGE_WORLD;
}

static Tick interval_of(const World *world)
{
    return is_huge(world) ? HUGE_INTERVAL
                          : clamp_int(CREATURE_TICKS / (awake_count(world) + 1), SHORTEST_INTERVAL,
                                      LONGEST_INTERVAL);
}

// Drops any but the recent whose neighbours are close enough together without it.
static void thin_out(Timeline *timeline)
{
    Checkpoint *checkpoints = timeline->checkpoints.items;
    for (int i = 1; i < timeline->checkpoints.count - RECENT_CHECKPOINTS;) {
        if (checkpoints[i + 1].world.tick - checkpoints[i - 1].world.tick > LONGEST_INTERVAL) {
            i++;
            continue;
        }
        checkpoint_free(timeline, &checkpoints[i]);
        ARRAY_REMOVE(timeline->checkpoints, i, 1);
    }
}

void timeline_note_step(Timeline *timeline, const World *world)
{
    if (span_of(world) == 0) {
        while (timeline->checkpoints.count > 0)
            forget_oldest(timeline);
        return;
    }
    if (timeline->checkpoints.count > 0 &&
        world->tick - newest(timeline)->world.tick < interval_of(world))
        return;
    timeline->shortened = false;
    while (timeline->checkpoints.count > 1 &&
           timeline->checkpoints.items[1].world.tick <= world->tick - span_of(world))
        forget_oldest(timeline);
    thin_out(timeline);
    keep_to_budget(timeline, is_huge(world) ? 0 : BUDGET, FEWEST_CHECKPOINTS - 1);
    take_checkpoint(timeline, world, timeline->past.count);
}

void timeline_note_rerun(Timeline *timeline, const World *world, Tick until, int next_entry)
{
    const Tick since = world->tick - newest(timeline)->world.tick;
    if (since >= SHORTEST_RERUN && since >= until - world->tick && !is_huge(world))
        take_checkpoint(timeline, world, next_entry);
}

void timeline_note_order(Timeline *timeline, const World *world, const Order *order)
{
    if (timeline->checkpoints.count > 0)
        ARRAY_PUSH(timeline->past,
                   (TimelineEntry){.tick = world->tick, .is_order = true, .order = *order});
}

void timeline_note_config(Timeline *timeline, const World *world)
{
    if (timeline->checkpoints.count == 0)
        return;
    const TimelineEntry entry = {
        .tick = world->tick,
        .config = config_snapshot_take(world->config, config_before(timeline, timeline->past.count),
                                       &timeline->held)};
    ARRAY_PUSH(timeline->past, entry);
    keep_to_budget(timeline, BUDGET, FEWEST_CHECKPOINTS);
    keep_to_budget(timeline, MOST_HELD, 0);
}

Tick timeline_earliest(const Timeline *timeline, const World *world)
{
    return timeline->checkpoints.count > 0
               ? max_int(timeline->checkpoints.items[0].world.tick, world->tick - span_of(world))
               : world->tick;
}

const Checkpoint *timeline_checkpoint(const Timeline *timeline, Tick tick)
{
    const Checkpoint *checkpoint = newest(timeline);
    while (checkpoint->world.tick > tick)
        checkpoint--;
    return checkpoint;
}

void timeline_undo(Timeline *timeline, Tick tick, Tick now)
{
    while (newest(timeline)->world.tick > tick)
        checkpoint_free(timeline, &timeline->checkpoints.items[--timeline->checkpoints.count]);
    while (timeline->past.count > 0 && timeline->past.items[timeline->past.count - 1].tick > tick) {
        TimelineEntry entry = timeline->past.items[--timeline->past.count];
        if (entry.is_order)
            ARRAY_PUSH(timeline->undone, entry);
        else
            entry_free(timeline, &entry);
    }
    timeline->undone_until = max_int(timeline->undone_until, now);
}

bool timeline_redo(Timeline *timeline, Tick tick, Order *order)
{
    TimelineEntries *undone = &timeline->undone;
    if (undone->count == 0 || undone->items[undone->count - 1].tick > tick)
        return false;
    *order = undone->items[--undone->count].order;
    return true;
}
