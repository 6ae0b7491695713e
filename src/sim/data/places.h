// What a world keeps of its places, and of the pins on a player's map.
#pragma once

#include "config/place_parser.h"
#include "core/maths.h"
#include "ecs/ecs.h"
#include "sim/data/tick.h"

enum { MAX_PLACES = 400, MOST_PLACE_PARTS = 32, LONGEST_SEQUENCE = 16, MAX_PINS = 24 };

typedef enum PlaceKnowledge {
    PLACE_UNKNOWN,
    PLACE_SEEN, // from afar
    PLACE_FOUND,
} PlaceKnowledge;

// Null-terminated.
extern const char *const knowledge_names[];

// Like the quest, it is the world's and not one player's.
typedef struct PlaceState {
    int32_t section;
    Vec2 centre;
    Vec2 entrance; // on open ground, just outside
    PlaceKnowledge knowledge;
    Entity parts[MOST_PLACE_PARTS]; // all its features but the scenery; some may have gone
    Tick since;                     // the task was begun, or this round of it; or NEVER
    int32_t round, step;            // of waves or sequences; and within a sequence
    bool is_solved;                 // its task is done
    bool is_cleared;                // and its reward taken
    bool is_read;
} PlaceState;

// What belongs to a place has this.
typedef struct Feature {
    int32_t place; // an index into the world's
    FeatureRole role;
    Tick used_at;
    KindId hides; // a creature that wakes from it, or NO_SECTION
    Vec2 post;    // where it was put, and facing which way
    float post_yaw;
} Feature;

// A player's own marks on the map. What is past the last is zero.
typedef struct Pins {
    int32_t count;
    Vec2 points[MAX_PINS];
    char names[MAX_PINS][NAME_SIZE]; // each as name_store leaves it, or empty
} Pins;
