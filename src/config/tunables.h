// Everything that a config file can say: the structs that hold the values, and the one table that
// describes them. Defaults are not here but in assets/data.
#pragma once

#include "config/hint.h"
#include "config/keys.h"
#include "config/kind.h"

// What flies from a blow.
typedef enum Debris {
    DEBRIS_NONE,
    DEBRIS_CHIPS,
    DEBRIS_SPARKS,
    DEBRIS_LEAVES,
    DEBRIS_DUST,
    DEBRIS_COUNT
} Debris;

typedef enum Difficulty {
    DIFFICULTY_EASY,
    DIFFICULTY_NORMAL,
    DIFFICULTY_HARD,
    DIFFICULTY_COUNT
} Difficulty;

typedef enum Mode { MODE_SURVIVAL, MODE_CREATIVE, MODE_COUNT } Mode;
typedef enum Quality {
    QUALITY_AUTO,
    QUALITY_LOW,
    QUALITY_MEDIUM,
    QUALITY_HIGH,
    QUALITY_COUNT
} Quality;

// Null-terminated, in the order of the enums.
extern const char *const role_names[];
extern const char *const tag_names[];
extern const char *const biome_names[];
extern const char *const difficulty_names[];
extern const char *const purpose_names[];
extern const char *const ability_names[];

// One cell of the table of tools by tags.
typedef struct Hit {
    Role role;
    char tool[NAME_SIZE];
    Tag on;
    float damage_share, flat_damage;
    char sound[NAME_SIZE];
    Debris debris;
} Hit;

typedef struct WorldSettings {
    Role role;
    int size, threads;
    Mode mode;
    Difficulty difficulty;
    bool peaceful, friendly_fire;
    float gravity, day_length, wildlife_interval, wildlife_distance, autosave_interval, rewind_time;
    float clear_time, weather_time, fog_sight, rain_noise, dry_growth;
    char ruleset[NAME_SIZE];
} WorldSettings;

// As a player would name it, to whom peaceful is one more.
static inline const char *difficulty_name(const WorldSettings *settings)
{
    return settings->peaceful ? "peaceful" : difficulty_names[settings->difficulty];
}

// What one difficulty multiplies.
typedef struct DifficultySettings {
    Role role;
    float damage_taken, needs, horde_size, keeper_damage, keeper_armour, keeper_blows;
} DifficultySettings;

typedef struct QuestSettings {
    Role role;
    char pillar[NAME_SIZE], horde[NAME_SIZE], siege[NAME_SIZE];
    NameList offering, gifts;
    float wave_interval, wave_size, wave_growth, wave_distance, hold_range;
    float party_toughness, party_horde, party_range, party_memory;
} QuestSettings;

enum { MOST_HEARTS = 30 };

// A raid, or the siege.
typedef struct AssaultSettings {
    Role role;
    int hearts;
    float delay, warning_time, duration, smother_range, rekindle_rate, plunder;
    bool decisive;
    NameList reward;
    char next[NAME_SIZE], music[NAME_SIZE], title[TITLE_SIZE], defends[TITLE_SIZE];
    char omen[TEXT_SIZE], triumph[TEXT_SIZE], aftermath[TEXT_SIZE];
} AssaultSettings;

// A stretch of one, in which creatures come.
typedef struct WaveSettings {
    Role role;
    char assault[NAME_SIZE], avenges[NAME_SIZE];
    int count;
    float starts, ends, bearing, spread, distance;
    NameList brings;
    char cry[TEXT_SIZE];
} WaveSettings;

typedef struct VideoSettings {
    Role role;
    Quality quality;
    float view_distance, field_of_view, view_bob, interface_scale;
    bool vsync, hints, full_screen;
    int max_fps;
} VideoSettings;

typedef struct AudioSettings {
    Role role;
    float volume, effects, ambience, music;
    bool captions;
} AudioSettings;

typedef struct KeySettings {
    Role role;
    float mouse_sensitivity, stick_sensitivity;
    bool invert_look, toggle_run, toggle_crouch;
    ChoiceList bound[ACTION_COUNT];
} KeySettings;

// The values of one section. Every member begins with its role, which says which one is in use.
typedef union Tunables {
    Role role;
    Kind kind;
    Hit hit;
    WorldSettings world;
    DifficultySettings difficulty;
    QuestSettings quest;
    AssaultSettings assault;
    WaveSettings wave;
    RegionSettings region;
    PlaceSettings place;
    HintSettings hint;
    VideoSettings video;
    AudioSettings audio;
    KeySettings keys;
} Tunables;

// The rows of the table, and after them one for each param that a brain may have.
enum { MAX_TUNABLES = 480, KEY_ROWS = MAX_TUNABLES + MAX_PARAMS };

// A row's scope is the set of roles that it applies to, and these.
enum {
    IF_READ = 1 << ROLE_COUNT, // a creature has it only if its brain reads it
    IS_PARAM = IF_READ << 1,   // the row is a brain's own, and not in the table
};

extern const Field tunables[];
extern const int tunable_count;

// The row of that name for a role, or null.
const Field *tunable_find(Role role, const char *name);

// The row of a Kind's member, or null.
const Field *tunable_at(KeyId key);

// True for a number that an owner could adjust.
static inline bool is_dial(const Field *field)
{
    return field->type == FIELD_FLOAT && field->offset != KEY(radius) &&
           field->offset != KEY(height);
}

static inline int tunable_row(const Field *field)
{
    return field->scope & IS_PARAM
               ? MAX_TUNABLES + (int)((field->offset - KEY(params)) / sizeof(float))
               : (int)(field - tunables);
}
