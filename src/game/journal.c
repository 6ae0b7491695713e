#include "game/journal.h"

#include <string.h>

// Going back costs up to one interval of simulation.
enum { INTERVAL = 5 * TICK_RATE, BUDGET = 48 << 20, LARGEST_SNAPSHOT = BUDGET / 2 - (2 << 20) };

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
    memmove(checkpoints, checkpoints + 1,
            (size_t)--journal->checkpoints.count * sizeof *checkpoints);
    const int stale =
        journal->checkpoints.count > 0 ? checkpoints->next_entry : journal->past.count;
    for (int i = 0; i < stale; i++)
        entry_free(journal, &journal->past.items[i]);
    journal->past.count -= stale;
    if (stale > 0)
        memmove(journal->past.items, journal->past.items + stale,
                (size_t)journal->past.count * sizeof(Entry));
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

static void keep_to_budget(Journal *journal, size_t wanted, int least)
{
    while (journal->held + wanted > BUDGET && journal->checkpoints.count > least) {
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

static const ConfigSnapshot *latest_config(const Journal *journal)
{
    const ConfigSnapshot *latest = &newest(journal)->config;
    for (int i = newest(journal)->next_entry; i < journal->past.count; i++)
        latest = journal->past.items[i].is_order ? latest : &journal->past.items[i].config;
    return latest;
}

// Every change has been noted since the first checkpoint, so only that one has to read the config.
static ConfigSnapshot config_for_checkpoint(Journal *journal, const Config *config)
{
    const ConfigSnapshot *latest = latest_config(journal);
    return journal->checkpoints.count > 0 ? config_snapshot_again(latest, &journal->held)
                                          : config_snapshot_take(config, latest, &journal->held);
}

static Tick span_of(const World *world)
{
    return ticks_in(config_world(world->config)->rewind_time);
}

void journal_note_step(Journal *journal, const World *world)
{
    if (world->tick < journal->due)
        return;
    const size_t size = snapshot_size(world);
    const bool possible = span_of(world) > 0 && size <= LARGEST_SNAPSHOT;
    journal->due = world->tick + (possible ? INTERVAL : 1);
    journal->shortened = size > LARGEST_SNAPSHOT;
    while (
        journal->checkpoints.count > 0 &&
        (!possible || (journal->checkpoints.count > 1 &&
                       journal->checkpoints.items[1].world.tick <= world->tick - span_of(world))))
        forget_oldest(journal);
    if (!possible)
        return;
    keep_to_budget(journal, size, 1);
    const Checkpoint checkpoint = {snapshot_take(world, &newest(journal)->world, &journal->held),
                                   config_for_checkpoint(journal, world->config),
                                   world->events.count, journal->past.count};
    ARRAY_PUSH(journal->checkpoints, checkpoint);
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
    const Entry entry = {
        .tick = world->tick,
        .config = config_snapshot_take(world->config, latest_config(journal), &journal->held)};
    ARRAY_PUSH(journal->past, entry);
    keep_to_budget(journal, 0, 0);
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
    journal->due = newest(journal)->world.tick + INTERVAL;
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
