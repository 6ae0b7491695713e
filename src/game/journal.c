#include "game/journal.h"

#include "sim/data/batch.h"

// Going back costs up to one interval of simulation. So the more creatures are awake, the shorter
// it is, until a checkpoint would add too much to the ticks between.
enum { LONGEST_INTERVAL = 5 * TICK_RATE, SHORTEST_INTERVAL = TICK_RATE, CREATURE_TICKS = 600000 };

// Only the latest are kept so close together.
enum { RECENT_CHECKPOINTS = 10, SHORTEST_RERUN = 8 };

// However few checkpoints there are, changes of config may not pile up past this.
enum { MOST_HELD = 256 << 20 };

// A huge world has only as many as it takes always to reach back a little.
enum {
    BUDGET = 48 << 20,
    HUGE_WORLD = 50000,
    FEWEST_CHECKPOINTS = 2,
    HUGE_INTERVAL = 2 * TICK_RATE
};

static void entry_free(Journal *journal, Entry *entry)
{
    config_snapshot_free(&entry->config, &journal->held);
}

static void checkpoint_free(Journal *journal, Checkpoint *checkpoint)
{
    snapshot_free(&checkpoint->world, &journal->held);
    config_snapshot_free(&checkpoint->config, &journal->held);
}

static void forget_oldest(Journal *journal)
{
    Checkpoint *checkpoints = journal->checkpoints.items;
    checkpoint_free(journal, checkpoints);
    ARRAY_REMOVE(journal->checkpoints, 0, 1);
    const int stale =
        journal->checkpoints.count > 0 ? checkpoints->next_entry : journal->past.count;
    for (int i = 0; i < stale; i++)
        entry_free(journal, &journal->past.items[i]);
    ARRAY_REMOVE(journal->past, 0, stale);
    ARRAY_EACH (Checkpoint, checkpoint, journal->checkpoints)
        checkpoint->next_entry -= stale;
}

void journal_forget_undone(Journal *journal)
{
    ARRAY_EACH (Entry, entry, journal->undone)
        entry_free(journal, entry);
    journal->undone.count = 0;
    journal->undone_until = 0;
}

void journal_free(Journal *journal)
{
    while (journal->checkpoints.count > 0)
        forget_oldest(journal);
    journal_forget_undone(journal);
    ARRAY_FREE(journal->checkpoints);
    ARRAY_FREE(journal->past);
    ARRAY_FREE(journal->undone);
    *journal = (Journal){0};
}

static void keep_to_budget(Journal *journal, size_t budget, int least)
{
    while (journal->held > budget && journal->checkpoints.count > least) {
        forget_oldest(journal);
        journal->shortened = true;
    }
}

static const Checkpoint *newest(const Journal *journal)
{
    static const Checkpoint none;
    return journal->checkpoints.count > 0
               ? &journal->checkpoints.items[journal->checkpoints.count - 1]
               : &none;
}

// As it was before that entry.
static const ConfigSnapshot *config_before(const Journal *journal, int entry)
{
    const ConfigSnapshot *latest = &newest(journal)->config;
    for (int i = newest(journal)->next_entry; i < entry; i++)
        latest = journal->past.items[i].is_order ? latest : &journal->past.items[i].config;
    return latest;
}

// Every change has been noted since the first checkpoint, so only that one has to read the config.
static void take_checkpoint(Journal *journal, const World *world, int next_entry)
{
    const ConfigSnapshot *config = config_before(journal, next_entry);
    const Checkpoint checkpoint = {
        snapshot_take(world, &newest(journal)->world, &journal->held),
        journal->checkpoints.count > 0
            ? config_snapshot_again(config, &journal->held)
            : config_snapshot_take(world->config, config, &journal->held),
        world->events.count, next_entry};
    ARRAY_PUSH(journal->checkpoints, checkpoint);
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
static void thin_out(Journal *journal)
{
    Checkpoint *checkpoints = journal->checkpoints.items;
    for (int i = 1; i < journal->checkpoints.count - RECENT_CHECKPOINTS;) {
        if (checkpoints[i + 1].world.tick - checkpoints[i - 1].world.tick > LONGEST_INTERVAL) {
            i++;
            continue;
        }
        checkpoint_free(journal, &checkpoints[i]);
        ARRAY_REMOVE(journal->checkpoints, i, 1);
    }
}

void journal_note_step(Journal *journal, const World *world)
{
    while (span_of(world) == 0 && journal->checkpoints.count > 0)
        forget_oldest(journal);
    if (span_of(world) == 0 || (journal->checkpoints.count > 0 &&
                                world->tick - newest(journal)->world.tick < interval_of(world)))
        return;
    journal->shortened = false;
    while (journal->checkpoints.count > 1 &&
           journal->checkpoints.items[1].world.tick <= world->tick - span_of(world))
        forget_oldest(journal);
    thin_out(journal);
    keep_to_budget(journal, is_huge(world) ? 0 : BUDGET, FEWEST_CHECKPOINTS - 1);
    take_checkpoint(journal, world, journal->past.count);
}

void journal_note_rerun(Journal *journal, const World *world, Tick until, int next_entry)
{
    const Tick since = world->tick - newest(journal)->world.tick;
    if (since >= SHORTEST_RERUN && since >= until - world->tick && !is_huge(world))
        take_checkpoint(journal, world, next_entry);
}

void journal_note_order(Journal *journal, const World *world, const Order *order)
{
    if (journal->checkpoints.count > 0)
        ARRAY_PUSH(journal->past, (Entry){.tick = world->tick, .is_order = true, .order = *order});
}

void journal_note_config(Journal *journal, const World *world)
{
    if (journal->checkpoints.count == 0)
        return;
    const Entry entry = {.tick = world->tick,
                         .config = config_snapshot_take(world->config,
                                                        config_before(journal, journal->past.count),
                                                        &journal->held)};
    ARRAY_PUSH(journal->past, entry);
    keep_to_budget(journal, BUDGET, FEWEST_CHECKPOINTS);
    keep_to_budget(journal, MOST_HELD, 0);
}

Tick journal_earliest(const Journal *journal, const World *world)
{
    return journal->checkpoints.count > 0
               ? max_int(journal->checkpoints.items[0].world.tick, world->tick - span_of(world))
               : world->tick;
}

const Checkpoint *journal_checkpoint(const Journal *journal, Tick tick)
{
    const Checkpoint *checkpoint = newest(journal);
    while (checkpoint->world.tick > tick)
        checkpoint--;
    return checkpoint;
}

void journal_undo(Journal *journal, Tick tick, Tick now)
{
    while (newest(journal)->world.tick > tick)
        checkpoint_free(journal, &journal->checkpoints.items[--journal->checkpoints.count]);
    while (journal->past.count > 0 && journal->past.items[journal->past.count - 1].tick > tick) {
        Entry entry = journal->past.items[--journal->past.count];
        if (entry.is_order)
            ARRAY_PUSH(journal->undone, entry);
        else
            entry_free(journal, &entry);
    }
    journal->undone_until = max_int(journal->undone_until, now);
}

bool journal_redo(Journal *journal, Tick tick, Order *order)
{
    Entries *undone = &journal->undone;
    if (undone->count == 0 || undone->items[undone->count - 1].tick > tick)
        return false;
    *order = undone->items[--undone->count].order;
    return true;
}
