// What happened, as plain values. Sound, particles, the HUD and the `events` command each read the
// log at their own pace with their own cursor. Nothing in the simulation reads it.
#pragma once

#include "config/names.h"
#include "sim/data/progress.h"
#include "sim/data/reason.h"

typedef enum EventType {
    EVENT_STATE,
    EVENT_HIT,
    EVENT_IMPACT,
    EVENT_DEATH,
    EVENT_SOUND,
    EVENT_PICKUP,
    EVENT_DEED,
    EVENT_HEAL,
    EVENT_BLAST,
    EVENT_SUMMONED,
    EVENT_BECAME,
    EVENT_BIRTH,
    EVENT_REPORT,   // a creature tells its owner the reason for its state
    EVENT_COLLAPSE, // a piece has fallen for want of support
    EVENT_STAGGER,  // it reels
    EVENT_MOVE,     // a move strikes
    EVENT_TYPE_COUNT
} EventType;

// What was special about a blow.
enum BlowMarks {
    BLOW_HEAVY = 1 << 0,
    BLOW_SNEAK = 1 << 1,
    BLOW_WEAK_POINT = 1 << 2,
    BLOW_GLANCING = 1 << 3, // armour stopped most of it
    BLOW_BLOCKED = 1 << 4,
    BLOW_PARRIED = 1 << 5,
    BLOW_DODGED = 1 << 6,
    BLOW_SHOT = 1 << 7,
};

// Its members are narrow, as so many are kept.
typedef struct Event {
    Tick tick;
    uint32_t id;  // who did it, or died
    int16_t kind; // and its KindId
    uint8_t type; // an EventType
    vec3s position;
    union {
        struct {
            int16_t from, to; // each a StateId
            Reason reason;
        } state;
        struct {
            uint32_t target; // 0 in an impact, which is a blow on the terrain
            KindId kind;     // of the target
            Tag tag;
            float damage; // or, in a heal, the health that is given back
            Debris debris;
            uint8_t marks; // BlowMarks
        } hit;
        int sound; // see events_sound_name
        struct {
            KindId item; // or NO_SECTION
            int count;   // picked up
            Deed deed;
        } with;
        float yaw;       // of one that died or collapsed
        float reach;     // of a blast, from its middle
        uint32_t mother; // the id
    };
} Event;

enum { EVENTS_KEPT = 100000 };

typedef struct SoundName {
    char text[NAME_SIZE];
} SoundName;

// All zero is empty.
typedef struct EventLog {
    ARRAY(Event) ring;
    int64_t oldest, count; // the first that is kept, and one more than the last
    ARRAY(SoundName) sounds;
} EventLog;

void events_free(EventLog *log);
void events_add(EventLog *log, Event event);

// Takes back all but the first so many that were ever added.
void events_truncate(EventLog *log, int64_t count);

// How many events after the cursor have been overwritten.
int64_t events_missed(const EventLog *log, int64_t cursor);

// The oldest kept event after the cursor, which moves past it; null if there is none.
const Event *events_next(const EventLog *log, int64_t *cursor);

// A cursor just before the first kept event of that tick or later.
int64_t events_since(const EventLog *log, Tick tick);

// The number that stands for a sound's name in this log, and back.
int events_sound(EventLog *log, const char *name);
const char *events_sound_name(const EventLog *log, int sound);
