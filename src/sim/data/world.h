// One game world: all that it holds, and how to get at a component.
//
// From outside, a world is changed only by an Order (sim/apply.h) between ticks, and read through a
// const pointer and its event log.
#pragma once

#include "core/workers.h"
#include "nav/crowd_field.h"
#include "nav/nav.h"
#include "sim/data/components.h"
#include "sim/data/crowd_index.h"
#include "sim/data/daytime.h"
#include "sim/data/events.h"
#include "sim/data/factions.h"
#include "sim/data/fixture_index.h"
#include "sim/data/outbox.h"
#include "sim/data/shared_flow.h"
#include "sim/data/weather.h"

// An item to be dropped at the end of the tick.
typedef struct NewDrop {
    Stack stack;
    vec3s position, flight;
    KindId shot_by;
    bool thrown;
    Entity owner; // who shot or threw it, or nobody
    float draw;
} NewDrop;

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
    float remoteness; // from the nearest player; worked out only when there are too many
} Influence;

typedef ARRAY(Influence) Influences;

// The buildings that may have something to do in a tick, by id. Some may have gone since.
typedef struct Stations {
    Entities all;
    bool are_current;
} Stations;

// Where a piece was until this tick, and how many cells away it may have held up another.
typedef struct Gap {
    Space space;
    bool was_bearer; // and otherwise a floor, or something with a hatch
    int span;        // of a bearer
    bool fell;       // for want of support
} Gap;

// A blow that has landed, and is yet to do its damage.
typedef struct Blow {
    Entity striker, target;
    vec3s point;
    float damage, knockback;
    Debris debris;
    float stagger, hold_time;
    Entity hazard; // the move that dealt it, whose performer may be gone; or nobody
    uint8_t marks; // BlowMarks
} Blow;

// Creatures that a brain has called for, and that come at the end of the tick.
typedef struct Summons {
    KindId kind;
    int count;
    Vec2 place;
    float radius; // of the summoner
    Team team;    // with an empty name, the species' own
    Entity owner, target;
} Summons;

// Likewise, one that is to turn into another species.
typedef struct Metamorphosis {
    Entity who;
    KindId into;
} Metamorphosis;

// A species as some of its members have changed it.
typedef struct Variant {
    uint64_t signature;
    Kind *kind;
    Brain *brain; // that its runes have made, or null
    CensusInfo census_info;
} Variant;

// The army whose turn it is to be routed, and its flow field to the enemy. It is good for one tick.
typedef struct ArmyRoute {
    bool is_planned;
    KindId kind;
    uint64_t team;
    BodyClass body;
    CrowdField field;
} ArmyRoute;

// What tells a dozing creature that there may be someone to notice.
typedef struct DozeWatch {
    double odometer;      // the sum, over ticks, of the furthest that any player moved
    ARRAY(vec3s) players; // where each was when it was last read
    uint64_t factions;    // a signature of the factions, when they were last looked at
    bool is_stale;        // so that nobody may doze on
    int thoughts;         // that the dormant had in the last tick
} DozeWatch;

// Players are numbered in the order that they first joined, which is that of their rows of Player.
// A number is never given up.
typedef int32_t PlayerNumber;
enum { FIRST_PLAYER = 0, MAX_PLAYERS = 256 };

typedef struct World {
    Config *config;
    const struct Charts *charts;

    // The state of the simulation, all of which tables.h lists.
    uint64_t seed; // that it was made from
    Terrain *terrain;
    Ecs ecs;
    Tick tick;           // the next to be run
    Tick changed_at;     // when a cell last changed
    Random random;       // for whatever has no stream of its own
    int32_t path_cursor; // the creature's row that is first in line for a search
    int32_t path_credit; // work that searches may still do; negative after a long one
    SharedFlow *flows;   // by player, and then by class of body
    bool wild;           // animals appear by themselves
    Daytime time;
    WeatherSpell weather;
    Progress progress;
    Ruin ruins[RUINS];
    bool *discovered; // by player, and then by tile
    ARRAY(Sprout) sprouts;
    ARRAY(PlaceState) places;

    // Worked out from the state, or empty between ticks.
    Nav *nav;
    ARRAY(Variant) variants;
    int variants_in_use; // when they were last counted
    int set_variants;    // those that come of an Own or a Team
    CrowdIndex crowd;
    Factions factions;
    DozeWatch doze_watch;
    ArmyRoute army_route;
    Stations stations;
    Influences flames, baits;
    FixtureIndex *fixtures;
    ARRAY(Gap) gaps;
    ARRAY(Outbox) outboxes; // by batch; those past the last only keep their memory
    Entities roused;        // dormant creatures that are to be so no longer
    ARRAY(Blow) blows;
    Entities blasts; // the creatures that go off in this tick
    ARRAY(NewDrop) new_drops;
    ARRAY(Summons) summons;
    ARRAY(Metamorphosis) metamorphoses;
    Tick slept; // how much of the night has been skipped in this tick

    Workers *workers;
    Search *searches[MAX_THREADS]; // by thread, each made when it is first needed

    int seats; // how many players `flows` and `discovered` have room for

    EventLog events;
} World;

void world_free(World *world);

void variant_free(Variant *variant);

// Makes room for the maps and flow fields of that many players, where there was room for fewer.
void world_seat_players(World *world, int count);

// How many of the shared flow fields are in use.
int world_flows_laid(const World *world);

// Frees a world, and has another take over its address.
void world_replace(World *world, World *successor);

// Components by type. They are const if the world is.
#define CONST_LIKE(world, Type, pointer)                                                           \
    _Generic((world), const World * : (const Type *)(pointer), World * : (Type *)(pointer))
#define HAS(world, Type, entity) ecs_has(&(world)->ecs, COLUMN_##Type, entity)
#define GET(world, Type, entity)                                                                   \
    CONST_LIKE(world, Type, ecs_get(&(world)->ecs, COLUMN_##Type, sizeof(Type), entity))
#define FIND(world, Type, entity) (HAS(world, Type, entity) ? GET(world, Type, entity) : NULL)
#define ADD(world, Type, entity) ((Type *)component_add(&(world)->ecs, COLUMN_##Type, entity))

// How many rows a column has, and the component and the entity in one of them.
#define ROW_COUNT(world, Type) ecs_row_count(&(world)->ecs, COLUMN_##Type)
#define ROW(world, Type, row)                                                                      \
    CONST_LIKE(world, Type, ecs_row(&(world)->ecs, COLUMN_##Type, sizeof(Type), row))
#define OWNER(world, Type, row) ecs_owner(&(world)->ecs, COLUMN_##Type, row)

// One component of all the creatures, as an array. A creature has the same row in each, and the
// dormant come first.
#define CREATURES(world, Type)                                                                     \
    CONST_LIKE(world, Type, (void *)(world)->ecs.columns[COLUMN_##Type].members)

static inline int creature_count(const World *world)
{
    return world->ecs.archetype.slots.count;
}

static inline Entity creature_in_row(const World *world, int row)
{
    return ecs_member(&world->ecs, row);
}

// Its species' values, with any of its own in their place.
static inline const Kind *kind_of_body(const World *world, const Body *body)
{
    return body->variant ? world->variants.items[body->variant - 1].kind
                         : config_kind(world->config, body->kind);
}

static inline const Kind *kind_of(const World *world, Entity entity)
{
    return kind_of_body(world, GET(world, Body, entity));
}

static inline BodyClass body_class_of(const Kind *kind)
{
    return body_class(kind->radius, kind->gait.swims);
}

static inline vec3s position_of(const World *world, Entity entity)
{
    return GET(world, Body, entity)->position;
}

// False for the dead, the gone and the away. What has no health cannot die.
static inline bool is_alive(const World *world, Entity entity)
{
    return HAS(world, Health, entity) ? GET(world, Health, entity)->died_at == NEVER
                                      : HAS(world, Body, entity);
}

// Nobody if it has never been struck.
static inline Entity striker_of(const World *world, Entity entity)
{
    return HAS(world, LastBlow, entity) ? GET(world, LastBlow, entity)->striker : NOBODY;
}

static inline bool is_player(const World *world, Entity entity)
{
    return HAS(world, Player, entity);
}

static inline PlayerNumber player_number(const World *world, Entity player)
{
    return world->ecs.columns[COLUMN_Player].roster.rows.items[player.slot];
}

// Nobody if there is no such player. They may be away.
static inline Entity player_numbered(const World *world, PlayerNumber number)
{
    return number >= 0 && number < ROW_COUNT(world, Player) ? OWNER(world, Player, number) : NOBODY;
}

// The first player from that number on who is in the world, or nobody.
static inline Entity player_from(const World *world, PlayerNumber number)
{
    for (; number < ROW_COUNT(world, Player); number++)
        if (HAS(world, Body, OWNER(world, Player, number)))
            return OWNER(world, Player, number);
    return NOBODY;
}

// Loops over the players who are in the world, living or dead.
#define PLAYERS_EACH(who, world)                                                                   \
    for (Entity who = player_from(world, 0); (who).id;                                             \
         (who) = player_from(world, player_number(world, who) + 1))

static inline int world_tile_count(const World *world)
{
    return tiles_across(world->terrain->width) * tiles_across(world->terrain->depth);
}

static inline bool is_creative(const World *world)
{
    return config_world(world->config)->mode == MODE_CREATIVE;
}

static inline float seconds_since(const World *world, Tick tick)
{
    return seconds_in(world->tick - tick);
}

// An entity's component, which is added first if it has none.
#define GET_OR_ADD(world, Type, entity)                                                            \
    (HAS(world, Type, entity) ? GET(world, Type, entity) : ADD(world, Type, entity))

// The tick so many seconds from now, or the last that there is.
static inline Tick tick_after(const World *world, float seconds)
{
    return min_int(world->tick + ticks_in(seconds), LAST_TICK);
}

// True in one tick of each interval, which is not the same one for all entities.
static inline bool is_turn_of(const World *world, Entity entity, Tick interval)
{
    return ((uint32_t)world->tick + entity.id) % (uint32_t)interval == 0;
}

static inline const char *kind_name_of(const World *world, Entity entity)
{
    return config_name(world->config, GET(world, Body, entity)->kind);
}
