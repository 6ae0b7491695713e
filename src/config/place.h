// The places that an island has. Each is laid out from lines of text, which place_parser.h reads.
#pragma once

#include "config/role.h"
#include "core/field.h"

// What has to be done before the reward can be taken.
typedef enum PlaceTask {
    TASK_REACH,    // nothing but getting to it
    TASK_DESTROY,  // every goal
    TASK_SEARCH,   // use every goal, each of which holds a cache
    TASK_TOUCH,    // use every goal
    TASK_SHOOT,    // strike every goal
    TASK_SEQUENCE, // use the goals in the order that they light up
    TASK_SURVIVE,  // use the trigger, and destroy all that comes
    TASK_KEEPER,   // it is the ruin of a keeper
    TASK_COUNT
} PlaceTask;

// Where on an island it can be.
typedef enum PlaceSite {
    SITE_MAINLAND,
    SITE_REGION, // in the middle of the one that is its first habitat, if the island has it
    SITE_CRAG,
    SITE_ISLET,
    SITE_COUNT
} PlaceSite;

// What rises over it until it is cleared.
typedef enum PlaceSignal {
    SIGNAL_NONE,
    SIGNAL_SMOKE,
    SIGNAL_LIGHT,
    SIGNAL_BIRDS,
    SIGNAL_COUNT
} PlaceSignal;

// Null-terminated.
extern const char *const task_names[], *const site_names[], *const signal_names[];

enum { LAYOUT_LINES = 14 };

typedef struct PlaceSettings {
    Role role;
    PlaceTask task;
    PlaceSite site;
    PlaceSignal signal;
    uint32_t tint;
    int count, rounds;
    float radius, nearest, furthest, widest_gap, cutting, time_limit, reveals;
    bool waterside;
    NameList habitat, soil, brings, offering, reward, cache;
    char keeper[NAME_SIZE], needs[NAME_SIZE], joins[NAME_SIZE];
    char title[TITLE_SIZE], objective[TEXT_SIZE], lore[TEXT_SIZE];
    char ground[TEXT_SIZE], parts[LAYOUT_LINES][TEXT_SIZE];
} PlaceSettings;

// What a Kind does as a part of a place.
typedef struct Attraction {
    NameList improves;
    char use_sound[NAME_SIZE], verb[TITLE_SIZE];
} Attraction;

// Their rows in the table of tunables.c.
// clang-format off
#define PLACE(member) OF(PlaceSettings, member, ROLE_PLACE)
#define PLACE_PART(number) \
    {.name = "part_" #number, .offset = offsetof(PlaceSettings, parts[(number) - 1]), .size = TEXT_SIZE, \
     .scope = 1 << ROLE_PLACE, TEXT "A line of its layout, or none"}
#define PLACE_ROWS \
    {IN(attraction, improves, FOR_ITEMS), AMOUNTS(NULL) "The keys of the player that using it raises for good, each with how much"}, \
    {IN(attraction, verb, FOR_PROPS), TEXT "What the prompt calls using it, in a place"}, \
    {IN(attraction, use_sound, FOR_PROPS), SOUND "The sound of using it in a place, or none"}, \
    {PLACE(title), TEXT "Its name"}, \
    {PLACE(objective), TEXT "What a player is told to do there"}, \
    {PLACE(lore), TEXT "What can be read there, or none"}, \
    {PLACE(signal), ONE_OF(signal_names) "What rises over it until it is cleared, and puts it on the map from afar"}, \
    {PLACE(tint), COLOUR "The colour of its signal"}, \
    {PLACE(count), WHOLE(0, 20, UNIT_NONE) "How many an island of 512 m has"}, \
    {PLACE(widest_gap), DISTANCE "More are added wherever the ground is further than this from any place; or 0"}, \
    {PLACE(site), ONE_OF(site_names) "Where it can be; a region is the middle of the one that is its first habitat"}, \
    {PLACE(habitat), AMOUNTS(biome_names) "Where it is put if there is room, each with its weight"}, \
    {PLACE(nearest), DISTANCE "Its least distance from the start, on an island of 512 m"}, \
    {PLACE(furthest), DISTANCE "Its greatest distance from the start, on an island of 512 m"}, \
    {PLACE(radius), REAL(2, 40, UNIT_METRES) "The ground that it levels and keeps clear"}, \
    {PLACE(ground), TEXT "Heights at distances from its middle, such as 4 -3, 6 0; or none for level ground"}, \
    {PLACE(waterside), SWITCH "Whether the heights in `ground` are measured from the water, and not from the land around"}, \
    {PLACE(cutting), REAL(0, 40, UNIT_METRES) "The width of a way in through raised ground"}, \
    {PLACE(soil), ANY_OF(biome_names) "The biome that its ground is given, or none"}, \
    {PLACE(task), ONE_OF(task_names) "What has to be done before its reward can be taken"}, \
    {PLACE(keeper), NAME_OF(FOR_CREATURES) "The keeper that lives in this ruin; with none, any keeper that has no ruin of its own"}, \
    {PLACE(time_limit), TIME "From the first goal that is touched or shot to the last, or 0 for none"}, \
    {PLACE(rounds), WHOLE(1, 8, UNIT_NONE) "How many sequences, waves or races there are, each harder than the last"}, \
    {PLACE(brings), COUNTS_OF(FOR_CREATURES) "Who comes in a wave. The second species joins in the second, and so on"}, \
    {PLACE(needs), NAME_OF(FOR_ITEMS) "What a player must carry to take its reward, or none"}, \
    {PLACE(offering), COUNTS_OF(FOR_CARRIED) "What a player must give up to take its reward"}, \
    {PLACE(reward), .rolled = true, COUNTS_OF(FOR_CARRIED) "What it gives, once"}, \
    {PLACE(cache), .rolled = true, COUNTS_OF(FOR_CARRIED) "What each of its caches holds"}, \
    {PLACE(joins), NAME_OF(FOR_CREATURES) "A creature that takes the place of its reward, and is the player's; or none"}, \
    {PLACE(reveals), DISTANCE "How much of the map its reward uncovers"}, \
    PLACE_PART(1), PLACE_PART(2), PLACE_PART(3), PLACE_PART(4), PLACE_PART(5), PLACE_PART(6), PLACE_PART(7), \
    PLACE_PART(8), PLACE_PART(9), PLACE_PART(10), PLACE_PART(11), PLACE_PART(12), PLACE_PART(13), PLACE_PART(14),
// clang-format on
