// A kind: a species, prop, building, item or move, or the player. Its values are grouped by what
// reads them. The table in tunables.c says which apply to whom, and a species has those that its
// brain reads.
#pragma once

#include "config/place.h"
#include "config/purpose.h"
#include "config/region.h"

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
    TAG_WOOD, // of a creature
    TAG_SHELL,
    TAG_WEAK_POINT,
    TAG_BRAMBLE,
    TAG_OBSIDIAN,
    TAG_COUNT,
} Tag;

// How a building takes up its cell.
typedef enum Shape {
    SHAPE_FURNITURE,
    SHAPE_WALL,
    SHAPE_FENCE,
    SHAPE_FLOOR,
    SHAPE_ROOF,
    SHAPE_LOOSE, // not at all
    SHAPE_WINDOW,
    SHAPE_POST,
    SHAPE_STAIRS, // a cell for each metre that it rises
    SHAPE_LADDER,
    SHAPE_RUG,
    SHAPE_HUNG, // on the wall behind it
    SHAPE_COUNT,
} Shape;

// How a piece that fits itself to its neighbours is drawn.
typedef enum Material {
    MATERIAL_NONE, // by its model
    MATERIAL_TIMBER,
    MATERIAL_STONE,
    MATERIAL_PLASTER,
    MATERIAL_THATCH,
    MATERIAL_SHINGLE,
    MATERIAL_COUNT,
} Material;

enum { MAX_SECTIONS = 1000, NO_SECTION = -1, MAX_PARAMS = 32 };

// The index of a section that is a Kind.
typedef int32_t KindId;

typedef struct KindSet {
    uint64_t bits[(MAX_SECTIONS + 63) / 64];
} KindSet;

static inline bool kind_set_has(const KindSet *set, KindId kind)
{
    return set->bits[kind / 64] >> kind % 64 & 1U;
}

static inline void kind_set_add(KindSet *set, KindId kind)
{
    set->bits[kind / 64] |= (uint64_t)1 << kind % 64;
}

typedef struct Gait {
    float walk_speed, run_speed, turn_speed, flinch_time;
    bool swims;
    float walk_noise, run_noise;
    float fly_speed, fly_height;
} Gait;

typedef struct Senses {
    float aggro_range, alarm_range, view_angle, hearing, night_sight, fire_fear;
    bool needs_sight;
} Senses;

// Going after a target, and giving up.
typedef struct Pursuit {
    float memory, give_up_margin, leash_margin, home_tolerance, inland_range;
    float repath_interval, wake_time, smash_damage, throw_range;
    bool hurries;
} Pursuit;

typedef struct Hunt {
    float stalk_speed, sprint_range, lunge_speed, rest_time, hunt_interval, circle_range;
} Hunt;

typedef struct Flight {
    float run_time, zigzag;
} Flight;

// What it does when nothing troubles it.
typedef struct Pastimes {
    float wait_time, walk_time, prowl_range, probe_ahead, probe_depth;
    bool takes_bait;
    NameList actions;
} Pastimes;

// How it lives on an island. Its hunger_time and thirst_time are in Survival.
typedef struct Habits {
    float lifespan, grow_time, breed_interval, gene_spread, carcass_time;
    float bedtime, waking_hour, tire_time, roam_range;
    float grudge_time, wary_range, feed_interval;
    int litter, herd_limit, tame_feeds;
    bool scavenges;
    char den[NAME_SIZE];
    NameList eats;
} Habits;

enum { MAX_RUNES = 4 };

// What it does for an owner, and what they can do to it.
typedef struct Duties {
    float follow_range, guard_range, gather_range, chest_range, gather_damage, load_limit,
        plate_gain;
    int rune_slots, most_plates, most_made;
    char mended_with[NAME_SIZE], plated_with[NAME_SIZE];
    NameList gathers, dials;
} Duties;

// A creature's blows, or a tool's.
typedef struct Weapon {
    float damage, knockback, windup_time, recovery_time;
    float attack_range, attack_margin, attack_cooldown, shot_range, blast_range;
    float reach, live_time, strike_noise, shot_speed, dig_depth, cast_range;
    float stagger, sneak_factor, block, draw_time, draw_gain;
    bool tills;
    char ammo[NAME_SIZE], performs[NAME_SIZE];
} Weapon;

// How a creature takes a blow. Its armour is in ItemTraits.
typedef struct Defence {
    float poise, stagger_time, weak_radius, weak_height, weak_ahead;
} Defence;

// The ground that a move covers.
typedef enum MovePattern {
    PATTERN_ARC, // a sector or a ring, spreading from its performer
    PATTERN_LINE,
    PATTERN_PATCH, // a disc where it is aimed
    PATTERN_COUNT,
} MovePattern;

typedef enum Element {
    ELEMENT_STONE,
    ELEMENT_THORN,
    ELEMENT_WATER,
    ELEMENT_FIRE,
    ELEMENT_COUNT
} Element;

// An attack on a piece of ground. Its damage and its wind-up are in Weapon.
typedef struct Move {
    MovePattern pattern;
    Element element;
    int count;
    float range, angle, speed, scatter, interval, hold_time, linger_time, linger_damage;
    float cooldown, stamina_cost;
    bool lobbed, blockable, pulls, leads;
    char raises[NAME_SIZE];
} Move;

// Who fights whom.
typedef struct Relations {
    float herd_range, battle_range;
    char team[NAME_SIZE];
    char attacks[NAMES_SIZE], hunts[NAMES_SIZE], fears[NAMES_SIZE], helps[NAMES_SIZE];
} Relations;

// The same, as relations.h works it out.
typedef struct Stance {
    uint64_t team; // 0 for none
    KindId band;   // the first kind that everyone attacks, hunts and fears just as they do this one
    bool is_sought; // by some list
    bool helps_any, attacks_creatures;
    KindSet attacked, hunted, feared, helped;
    KindSet helped_bands;
} Stance;

typedef struct Survival {
    float crouch_speed, swim_speed, jump_height, pickup_range;
    float heal_delay, invulnerable_time, combo_window, combo_2, combo_3;
    float hunger_time, thirst_time, stamina_time, stamina_recovery, breath_time;
    float starve_rate, drown_rate, safe_fall, fall_damage, shelter, sip;
    float dodge_speed, dodge_time, dodge_cost, block_cost, parry_time;
    float heavy_factor, heavy_slowness, heavy_cost, draw_cost, treatment_interval;
    float climb_speed, rested_time, rested_gain;
    float use_range, build_range, supply_range, discover_range, safe_range, waking_grace;
    float revive_time, revive_health, revive_memory, waking_wait;
    char starting_tool[NAME_SIZE], night_tool[NAME_SIZE];
} Survival;

// What a player can do while they carry a keeper's gift.
typedef enum Ability {
    ABILITY_NONE,
    ABILITY_CLIMBING,
    ABILITY_WATER_WALKING,
    ABILITY_FIREPROOF,
    ABILITY_COUNT
} Ability;

// What can be carried.
typedef struct ItemTraits {
    int stack, yield, durability;
    float food, water, healing, armour, fuel, flame, cook_time, lifetime, ripen_time;
    bool bait;
    Purpose cooks_in;
    Ability grants;
    char station[NAME_SIZE], cooks_to[NAME_SIZE], fills_to[NAME_SIZE], leaves[NAME_SIZE];
    char grows_to[NAME_SIZE], rune[NAME_SIZE], ruleset[NAME_SIZE];
    NameList recipe;
} ItemTraits;

enum { WIDEST_SPAN = 6 };

typedef struct Structure {
    Shape shape;
    Purpose purpose;
    Material material;
    int capacity, span, comfort;
    float thickness, lure_range, catch_hp, trigger_range;
    int charges;
    bool stilts, hostile, harms_titled;
    char rearmed_with[NAME_SIZE], upgrades[NAME_SIZE];
} Structure;

// What is left of it.
typedef struct Remains {
    float corpse_time, regrow_time;
    bool crumbles, picked;
    NameList drops, bounty;
} Remains;

// Its place on an island.
typedef struct Ecology {
    int population, group_size, fewest, ruin;
    float density, smothers;
    bool replenished, has_lair;
    NameList habitat, guards;
} Ecology;

typedef struct Sounds {
    char attack_sound[NAME_SIZE], step_sound[NAME_SIZE];
    char hurt_sound[NAME_SIZE], death_sound[NAME_SIZE], reel_sound[NAME_SIZE],
        impact_sound[NAME_SIZE], music[NAME_SIZE];
    NameList calls;
} Sounds;

typedef struct Kind {
    Role role;
    Tag tag;
    float hp, heal_rate, radius, height;
    bool solid, ablaze;
    uint32_t tint;
    const struct Brain *mind; // what `brain` names, which its Config keeps; null for all else
    Gait gait;
    Senses senses;
    Pursuit pursuit;
    Hunt hunt;
    Flight flight;
    Weapon weapon;
    Defence defence;
    Pastimes pastimes;
    Stance stance;
    Relations relations;
    Habits life;
    Duties duties;
    Survival survival;
    ItemTraits item;
    Structure building;
    Remains remains;
    Ecology island;
    Sounds voice;
    Move move;
    Attraction attraction;
    float model_turn;
    char model[NAME_SIZE], model_clips[TEXT_SIZE], brain[NAME_SIZE];
    char title[TITLE_SIZE], blurb[TEXT_SIZE];
    float params[MAX_PARAMS]; // in the order of its brain's
} Kind;

// A key of a Kind, by where its member lies. The first member is no key, so 0 can mean none. Those
// from FIRST_PARAM on are a brain's params, by name (names.h).
typedef uint16_t KeyId;
enum { FIRST_PARAM = 1 << 14 };

#define KEY(member) ((KeyId)offsetof(Kind, member))
