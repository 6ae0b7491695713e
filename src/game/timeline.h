// What it takes to live the last `world.rewind_time` again: a checkpoint every few seconds, and
// more often of late in a crowded world, and every order and change of config since the first. The
// simulation is deterministic, so those give any moment exactly.
#pragma once

#include "save/snapshot.h"
#include "sim/data/order.h"

// Done before the step from that tick.
typedef struct TimelineEntry {
    Tick tick;
    bool is_order; // or else a change of config
    Order order;
    ConfigSnapshot config;
} TimelineEntry;

typedef ARRAY(TimelineEntry) TimelineEntries;

typedef struct Checkpoint {
    Snapshot world;
    ConfigSnapshot config;
    int64_t events; // the count of the world's log
    int next_entry;
} Checkpoint;

// All zero is empty.
typedef struct Timeline {
    ARRAY(Checkpoint) checkpoints;
    TimelineEntries past;
    size_t held;    // bytes, in snapshots
    bool shortened; // for want of memory

    // What a rewind has undone, until it is replayed or something else is done.
    TimelineEntries undone; // orders, the latest first
    Tick undone_until;
} Timeline;

void timeline_free(Timeline *timeline);

// Call these at the start and before each step, after each order that succeeds, and after each
// change of config.
void timeline_note_step(Timeline *timeline, const World *world);
void timeline_note_order(Timeline *timeline, const World *world, const Order *order);
void timeline_note_config(Timeline *timeline, const World *world);

// Call it before each step of living the past again, up to a tick that has been gone back to, with
// the first entry that is yet to be done. Checkpoints come closer together towards that tick, so
// going back a little further costs little.
void timeline_note_rerun(Timeline *timeline, const World *world, Tick until, int next_entry);

// The earliest tick that can be gone back to.
Tick timeline_earliest(const Timeline *timeline, const World *world);

// The last checkpoint that is not after a tick within reach.
const Checkpoint *timeline_checkpoint(const Timeline *timeline, Tick tick);

// Moves what came after a tick from the past to what is undone.
void timeline_undo(Timeline *timeline, Tick tick, Tick now);

static inline bool timeline_has_undone(const Timeline *timeline, const World *world)
{
    return timeline->undone_until > world->tick;
}

// Takes the next undone order. False if none is due.
bool timeline_redo(Timeline *timeline, Tick tick, Order *order);

void timeline_forget_undone(Timeline *timeline);
