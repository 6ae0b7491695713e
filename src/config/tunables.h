// Everything that a config file can say: the structs that hold the values, and the one table that
// describes them. Defaults are not here but in assets/data.
#pragma once

#include "config/keys.h"
#include "core/field.h"

// What a brain needs besides what every creature has. Each trait brings its tunables and its
// components.
enum {
    TRAIT_ANIMAL = 1 << 0, // it is wildlife, and keeps to a habitat and a population
    TRAIT_FLEES = 1 << 1,
    TRAIT_FIGHTS = 1 << 2,
    TRAIT_WANDERS = 1 << 3,
    TRAIT_PACES = 1 << 4,
    TRAIT_HAS_HOME = 1 << 5,
};

// The brains. Each is a role, and is `NAME_brain` in sim/brains/NAME.c.
// clang-format off
#define BRAINS(X, with) \
    X(GRAZER, grazer, TRAIT_ANIMAL | TRAIT_FLEES | TRAIT_WANDERS, with) \
    X(PATROLLER, patroller, TRAIT_ANIMAL | TRAIT_FLEES | TRAIT_PACES | TRAIT_HAS_HOME, with) \
    X(HUNTER, hunter, TRAIT_ANIMAL | TRAIT_FIGHTS | TRAIT_WANDERS, with) \
    X(GOLEM, golem, TRAIT_FIGHTS | TRAIT_HAS_HOME, with) \
    X(SENTINEL, sentinel, TRAIT_FIGHTS | TRAIT_PACES | TRAIT_HAS_HOME, with)

#define AS_ROLE(NAME, name, traits, with) ROLE_##NAME,
#define AS_BIT_IF(NAME, name, traits, wanted) | (((traits) & (wanted)) == (wanted)) << ROLE_##NAME
#define BRAINS_WITH(traits) (0 BRAINS(AS_BIT_IF, traits))
// clang-format on

// What a section is. The built-in roots name their role, and every other section inherits one.
typedef enum Role {
    ROLE_NONE,
    ROLE_PLAYER,
    ROLE_ANIMAL, // only passes values on to the brains that are animals
    // clang-format off
    BRAINS(AS_ROLE, 0)
    // clang-format on
    ROLE_PROP,
    ROLE_BUILDING,
    ROLE_ITEM,
    ROLE_TOOL,
    ROLE_HIT,
    ROLE_WORLD,
    ROLE_DIFFICULTY,
    ROLE_QUEST,
    ROLE_VIDEO,
    ROLE_AUDIO,
    ROLE_KEYS,
    ROLE_COUNT,
} Role;

// Sets of roles.
enum {
    FOR_PLAYER = 1 << ROLE_PLAYER,
    FOR_GRAZERS = 1 << ROLE_GRAZER,

    FOR_HUNTERS = 1 << ROLE_HUNTER,
    FOR_GOLEMS = 1 << ROLE_GOLEM,
    FOR_SENTINELS = 1 << ROLE_SENTINEL,
    FOR_PROPS = 1 << ROLE_PROP,
    FOR_BUILDINGS = 1 << ROLE_BUILDING,
    FOR_FIXTURES = FOR_PROPS | FOR_BUILDINGS,
    FOR_TOOLS = 1 << ROLE_TOOL,
    FOR_ITEMS = 1 << ROLE_ITEM | FOR_TOOLS,
    FOR_CARRIED = FOR_ITEMS | FOR_BUILDINGS,
    FOR_PREY = BRAINS_WITH(TRAIT_FLEES),
    FOR_WANDERERS = BRAINS_WITH(TRAIT_WANDERS),
    FOR_PACERS = BRAINS_WITH(TRAIT_PACES),
    FOR_SETTLERS = BRAINS_WITH(TRAIT_HAS_HOME),
    FOR_ANIMALS = 1 << ROLE_ANIMAL | BRAINS_WITH(TRAIT_ANIMAL),
    FOR_FIGHTERS = BRAINS_WITH(TRAIT_FIGHTS),
    FOR_CREATURES = FOR_ANIMALS | BRAINS_WITH(0),
    FOR_MOVERS = FOR_CREATURES | FOR_PLAYER,
    FOR_KINDS = FOR_MOVERS | FOR_FIXTURES | FOR_ITEMS,
};

static inline bool role_in(Role role, uint32_t roles)
{
    return roles >> role & 1U;
}

// What a blow meets. The hit table is indexed by it.
typedef enum Tag {
    TAG_GROUND,
    TAG_BUILDING,
    TAG_ROCK,
    TAG_TWIG,
    TAG_TREE,
    TAG_PLANT,
    TAG_WEAK_ANIMAL,
    TAG_STRONG_ANIMAL,
    TAG_GOLEM,
    TAG_PLAYER,
    TAG_ITEM,
    TAG_COUNT,
} Tag;

// The sorts of country that things live in.
typedef enum Biome {
    BIOME_SEA,
    BIOME_BEACH,
    BIOME_MEADOW,
    BIOME_FOREST,
    BIOME_HILLS,
    BIOME_CLIFF,
    BIOME_POND,
    BIOME_COUNT,
} Biome;

// What an animal does when nothing troubles it.
typedef enum Pastime {
    PASTIME_WAIT,
    PASTIME_EAT,
    PASTIME_PEEK,
    PASTIME_WALK,
    PASTIME_COUNT
} Pastime;

// What flies from a blow.
typedef enum Debris {
    DEBRIS_NONE,
    DEBRIS_CHIPS,
    DEBRIS_SPARKS,
    DEBRIS_LEAVES,
    DEBRIS_DUST,
    DEBRIS_COUNT
} Debris;

// How a building takes up its cell.
typedef enum Shape {
    SHAPE_FURNITURE,
    SHAPE_WALL,
    SHAPE_FENCE,
    SHAPE_FLOOR,
    SHAPE_ROOF,
    SHAPE_LOOSE, // not at all
    SHAPE_COUNT,
} Shape;

// What a building is for.
typedef enum Purpose {
    PURPOSE_NONE,
    PURPOSE_DOOR,
    PURPOSE_FIRE,
    PURPOSE_FURNACE,
    PURPOSE_WORKBENCH,
    PURPOSE_BED,
    PURPOSE_CHEST,
    PURPOSE_TRAP,
    PURPOSE_PACK,
    PURPOSE_BEACON,
    PURPOSE_COUNT,
} Purpose;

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

// A species, prop, building or item, or the player. The table says which members apply to which
// role; the rest are zero.
typedef struct Kind {
    Role role;
    Tag tag;
    float hp, radius, height;
    float walk_speed, run_speed, turn_speed;
    bool swims, solid, needs_sight;

    float view_angle, hearing, memory;
    float aggro_range, alarm_range, give_up_margin, leash_margin, home_tolerance;
    float repath_interval, wake_time, heal_rate;
    float wait_time, walk_time, run_time, flinch_time, corpse_time;
    float herd_range, zigzag;
    float stalk_speed, sprint_range, rest_time, hunt_interval, lunge_speed, inland_range;
    float probe_ahead, probe_depth;

    float damage, knockback, reach;
    float attack_range, attack_margin, attack_cooldown;
    float windup_time, live_time, recovery_time;

    float crouch_speed, swim_speed, jump_height, pickup_range;
    float heal_delay, invulnerable_time, combo_window, combo_2, combo_3;
    float walk_noise, run_noise, strike_noise;

    float night_sight, fire_fear, prowl_range, smash_damage, throw_range;
    float hunger_time, thirst_time, stamina_time, stamina_recovery, breath_time;
    float starve_rate, drown_rate, safe_fall, fall_damage, shelter, sip;
    float use_range, build_range, discover_range, safe_range, waking_grace;
    float food, water, healing, armour, fuel, flame, cook_time;
    float shot_speed, dig_depth, lure_range, catch_hp;
    float lifetime, density, regrow_time;
    bool picked, bait;
    Shape shape;
    Purpose purpose, cooks_in;
    int stack, yield, durability, capacity, ruin;
    int population, group_size, fewest;
    uint32_t tint;
    char model[NAME_SIZE], hurt_sound[NAME_SIZE], death_sound[NAME_SIZE];
    char attack_sound[NAME_SIZE], starting_tool[NAME_SIZE];
    char station[NAME_SIZE], cooks_to[NAME_SIZE], fills_to[NAME_SIZE], leaves[NAME_SIZE];
    char ammo[NAME_SIZE], step_sound[NAME_SIZE];
    NameList actions, calls, drops, habitat, recipe, guards;
} Kind;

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
    int size;
    Mode mode;
    Difficulty difficulty;
    bool peaceful;
    float gravity, day_length, wildlife_interval, wildlife_distance, autosave_interval, rewind_time;
} WorldSettings;

// What one difficulty multiplies.
typedef struct DifficultySettings {
    Role role;
    float damage_taken, needs, horde_size;
} DifficultySettings;

typedef struct QuestSettings {
    Role role;
    char pillar[NAME_SIZE], horde[NAME_SIZE];
    NameList offering;
    float wave_interval, wave_size, wave_growth, wave_distance, hold_range;
} QuestSettings;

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
    NameList bound[ACTION_COUNT];
} KeySettings;

// The values of one section. Every member begins with its role, which says which one is in use.
typedef union Tunables {
    Role role;
    Kind kind;
    Hit hit;
    WorldSettings world;
    DifficultySettings difficulty;
    QuestSettings quest;
    VideoSettings video;
    AudioSettings audio;
    KeySettings keys;
} Tunables;

enum { MAX_TUNABLES = 256 };

// The table. A row's scope is the set of roles that it applies to.
extern const Field tunables[];
extern const int tunable_count;

// True if a section of that role has the tunable. `animal` has whatever any animal has.
bool tunable_applies(const Field *tunable, Role role);

// The row of that name for a role, or null.
const Field *tunable_find(Role role, const char *name);

// The row of a Kind's member, given its offset.
const Field *tunable_at(size_t kind_offset);
