// Looks for creatures that a player would take for broken. It only watches, and is no part of the
// simulation. In a horde it watches a thousand at a time, in turns.
#pragma once

#include "sim/data/world.h"

typedef enum Fault { FAULT_STUCK, FAULT_SPINNING, FAULT_FLAPPING, FAULT_COUNT } Fault;

extern const char *const fault_names[FAULT_COUNT];

typedef struct Alarm {
    Fault fault;
    uint32_t id;
    KindId kind;
    StateId state;
    Vec2 place;
    Tick since;
} Alarm;

enum { ALARMS_KEPT = 100 };

// All zero has seen nothing.
typedef struct Watchdog {
    ARRAY(struct Watch) watches;
    ARRAY(bool) is_watched; // by slot
    int next_row;           // to be considered for watching
    ARRAY(Alarm) alarms;    // the latest, oldest first
    int total;
} Watchdog;

void watchdog_free(Watchdog *watchdog);

// Call it after each step.
void watchdog_look(Watchdog *watchdog, const World *world);

// Forgets what it was in the middle of, when time has jumped.
void watchdog_start_over(Watchdog *watchdog);
