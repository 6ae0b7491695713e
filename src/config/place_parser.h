// Reads the lines that a place is laid out from, which docs/places.md describes. Distances are in
// metres from its middle, with X across and Z towards its entrance.
#pragma once

#include "config/report.h"

// What a thing is to its place.
typedef enum FeatureRole {
    FEATURE_SCENERY,
    FEATURE_GOAL, // of its task
    FEATURE_TRIGGER,
    FEATURE_REWARD,
    FEATURE_CACHE,
    FEATURE_LORE,
    FEATURE_SEAL,   // has to be destroyed first
    FEATURE_SOURCE, // of its offering
    FEATURE_LADDER, // the way up to its reward
    FEATURE_GUARD,  // any creature that is given no other role
    FEATURE_ROLE_COUNT
} FeatureRole;

// Null-terminated.
extern const char *const feature_role_names[];

// Each with the numbers that follow it.
typedef enum Formation {
    FORMATION_AT,      // X Z, any number of times
    FORMATION_LINE,    // COUNT X Z X Z
    FORMATION_RING,    // COUNT RADIUS, and for an arc its first and last bearings
    FORMATION_SCATTER, // COUNT INNER OUTER
    FORMATION_FILL,    // X Z X Z
    FORMATION_BOX,     // X Z X Z
    FORMATION_MAZE,    // ROOMS PITCH
    FORMATION_COUNT
} Formation;

enum { MOST_ALTERNATIVES = 4, MOST_LAYOUT_NUMBERS = 32, LARGEST_LAYOUT_NUMBER = 64 };

typedef struct LayoutPart {
    KindId kinds[MOST_ALTERNATIVES]; // each is one of these; NO_SECTION keeps its cell empty
    int kind_count;                  // 0 for an empty line
    Formation formation;
    float numbers[MOST_LAYOUT_NUMBERS];
    int number_count;
    FeatureRole role;
    int low_level, high_level;
    float facing, lift, jitter;
    float worn; // the share that is left out
    KindId hidden;
    int hidden_count;
} LayoutPart;

bool place_parse_part(const Config *config, const char *line, LayoutPart *part, Error *error);

enum { MOST_CONTOURS = 8 };

// Heights at rising distances from the middle.
typedef struct GroundProfile {
    int count;
    float distances[MOST_CONTOURS], heights[MOST_CONTOURS];
} GroundProfile;

bool place_parse_ground(const char *line, GroundProfile *profile, Error *error);

// Reports the faults in a place's own lines, or in what an item `improves`.
void place_review_layout(const Config *config, int section, Report *report);
