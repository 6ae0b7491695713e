// What it takes to live the last two minutes again: a checkpoint every few seconds, and more often
// of late in a crowded world, and every order and change of config since the first. The simulation
// is deterministic, so those give any moment exactly.
#pragma once

#include "save/snapshot.h"
#include "sim/data/order.h"

// Done before the step from that tick.
typedef struct Entry {
    Tick tick;
    bool is_order; // or else a change of config
    Order order;
    ConfigSnapshot config;
} Entry;

typedef ARRAY(Entry) Entries;

typedef struct Checkpoint {
    Snapshot world;
    ConfigSnapshot config;
    int64_t events; // the count of the world's log
    int next_entry;
} Checkpoint;

// All zero is empty.
typedef struct Journal {
    ARRAY(Checkpoint) checkpoints;
    Entries past;
    size_t held;    // bytes, in snapshots
    bool shortened; // for want of memory

    // What a rewind has undone, until it is replayed or something else is done.
    Entries undone; // orders, the latest first
    Tick undone_until;
} Journal;

void journal_free(Journal *journal);

// Call these at the start and before each step, after each order that succeeds, and after each
// change of config.
void journal_note_step(Journal *journal, const World *world);
void journal_note_order(Journal *journal, const World *world, const Order *order);
void journal_note_config(Journal *journal, const World *world);

// Call it before each step of living the past again, up to a tick that has been gone back to, with
// the first entry that is yet to be done. Checkpoints come closer together towards that tick, so
// going back a little further costs little.
void journal_note_rerun(Journal *journal, const World *world, Tick until, int next_entry);

// The earliest tick that can be gone back to.
Tick journal_earliest(const Journal *journal, const World *world);

// The last checkpoint that is not after a tick within reach.
const Checkpoint *journal_checkpoint(const Journal *journal, Tick tick);

// Moves what came after a tick from the past to what is undone.
void journal_undo(Journal *journal, Tick tick, Tick now);

static inline bool journal_has_undone(const Journal *journal, const World *world)
{
    return journal->undone_until > world->tick;
}

// Takes the next undone order. False if none is due.
bool journal_redo(Journal *journal, Tick tick, Order *order);

void journal_forget_undone(Journal *journal);
