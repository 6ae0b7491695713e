// One game world, and the tick that advances it.
//
// From outside, a world is changed only by the calls here and in commands.h, between ticks, and
// read through a const pointer and its event log.
#pragma once

#include "core/meter.h"
#include "nav/nav.h"
#include "sim/components.h"
#include "sim/daytime.h"
#include "sim/events.h"
#include "sim/motion/trail.h"
#include "sim/neighbours.h"
#include "sim/survival/progress.h"

typedef struct WorldDesc {
    Config *config; // the world takes it over, even if it cannot start
    uint64_t seed;
    const char *map; // "island", "flat" or the path of a map file
    Meter meter;
} WorldDesc;

// An item to be dropped at the end of the tick.
typedef struct Birth {
    Stack stack;
    vec3s position, flight;
    KindId shot_by;
    bool thrown;
} Birth;

// A plant that is growing back.
typedef struct Sprout {
    KindId kind;
    Vec2 place;
    Tick cut_at;
} Sprout;

// Something that acts on creatures from a distance: a flame, or a trap's bait.
typedef struct Influence {
    vec3s position;
    float reach;
    float catch_hp;
    float remoteness; // from the player; worked out only when there are too many
} Influence;

typedef ARRAY(Influence) Influences;

// A cell holds one building of each.
typedef enum Storey { STOREY_FLOOR, STOREY_STANDING, STOREY_ROOF, STOREY_COUNT } Storey;

// A blow that has landed, and is yet to do its damage.
typedef struct Blow {
    Entity striker, target;
    vec3s point;
    float damage, knockback;
    Debris debris;
} Blow;

// A creature's step in the tick under way.
typedef struct Stride {
    Vec2 wanted;
    Vec2 step;         // with any knock-back, and as far as the crowd allows
    bool crowded;      // another creature is at hand
    int8_t freer_side; // of the wanted step, if crowded: 1 for the right and -1 for the left
} Stride;

typedef struct World {
    Config *config;

    // The state of the simulation, all of which sheets.h lists.
    uint64_t seed; // that it was made from
    Terrain *terrain;
    Ecs ecs;
    Entity player;
    Tick tick;           // the next to be run
    Tick changed_at;     // when a cell last changed
    Random random;       // for whatever has no stream of its own
    int32_t path_cursor; // the row of Route that is first in line
    int32_t path_credit; // work that searches may still do; negative after a long one
    Trail trails[BODY_CLASSES];
    bool wild; // animals appear by themselves
    Daytime time;
    Progress progress;
    Ruin ruins[RUINS];
    bool *discovered; // by tile
    ARRAY(Sprout) sprouts;

    // Worked out from the state, or empty between ticks.
    Nav *nav;
    Neighbours crowd, hunters, prey;
    Influences flames, baits;
    int32_t (*pieces)[STOREY_COUNT]; // by cell: the slot of a building, plus one
    ARRAY(Stride) strides;           // by row of Route
    ARRAY(Blow) blows;
    ARRAY(Birth) births;

    EventLog events;
} World;

// Null on failure.
World *world_new(const WorldDesc *desc, Error *error);

// Takes over both, and has no entities yet: not even the player.
World *world_blank(Config *config, Terrain *terrain);

void world_free(World *world);

// Frees a world, and has another take over its address.
void world_replace(World *world, World *successor);

// Runs one tick.
void world_step(World *world);

// Takes over a config built from the current one. Its values reach the living at once.
void world_reconfigure(World *world, Config *config);

// Of the whole state, and of nothing else.
uint64_t world_hash(const World *world);

// Components by type. They are const if the world is.
#define CONST_LIKE(world, Type, pointer)                                                           \
    _Generic((world), const World * : (const Type *)(pointer), World * : (Type *)(pointer))
#define HAS(world, Type, entity) ecs_has(&(world)->ecs, COLUMN_##Type, entity)
#define GET(world, Type, entity)                                                                   \
    CONST_LIKE(world, Type, ecs_get(&(world)->ecs, COLUMN_##Type, sizeof(Type), entity))
#define FIND(world, Type, entity) (HAS(world, Type, entity) ? GET(world, Type, entity) : NULL)
#define ADD(world, Type, entity) ((Type *)component_add(&(world)->ecs, COLUMN_##Type, entity))

// A column as an array, its length, and the entity in one of its rows.
#define ROWS(world, Type) CONST_LIKE(world, Type, (void *)(world)->ecs.columns[COLUMN_##Type].items)
#define ROW_COUNT(world, Type) ((world)->ecs.columns[COLUMN_##Type].count)
#define OWNER(world, Type, row) ecs_owner(&(world)->ecs, COLUMN_##Type, row)

static inline const Kind *kind_of(const World *world, Entity entity)
{
    return config_kind(world->config, GET(world, Body, entity)->kind);
}

static inline vec3s position_of(const World *world, Entity entity)
{
    return GET(world, Body, entity)->position;
}

// False for the dead and the gone. What has no health cannot die.
static inline bool is_alive(const World *world, Entity entity)
{
    return ecs_exists(&world->ecs, entity) &&
           (!HAS(world, Health, entity) || GET(world, Health, entity)->died_at == NEVER);
}

static inline bool is_player(const World *world, Entity entity)
{
    return entity.id == world->player.id;
}

static inline bool is_creative(const World *world)
{
    return config_world(world->config)->mode == MODE_CREATIVE;
}

// True if the player loses nothing: not health, nor needs, nor wear on their tools.
static inline bool is_invulnerable(const World *world)
{
    return GET(world, Player, world->player)->god || is_creative(world);
}

static inline float seconds_since(const World *world, Tick tick)
{
    return seconds_in(world->tick - tick);
}

// Logs an event about an entity, filling in when, who and, unless it is a blow, where.
void world_publish(World *world, Entity entity, Event event);

// Logs a sound that an entity makes. An empty name, or `none`, is silence.
void world_sound(World *world, Entity entity, const char *name);

// Logs and remembers something that the player has done, to or with a kind.
void world_deed(World *world, Deed deed, KindId with);
