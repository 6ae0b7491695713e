// The components: plain data, with no pointers and no copies of tunables. components.c describes
// every member in a field table, from which the hash and saves are made.
#pragma once

#include "config/config.h"
#include "config/names.h"
#include "core/maths.h"
#include "core/random.h"
#include "ecs/ecs.h"
#include "sim/data/hint_log.h"
#include "sim/data/places.h"
#include "sim/data/reason.h"
#include "sim/data/tick.h"
#include "terrain/terrain.h"

enum { LEVELS = 8 };

// Every entity has one, except a player who is Away and a Companion that has fallen.
typedef struct Body {
    vec3s position; // of the feet
    float yaw;
    KindId kind;
    int32_t variant; // worked out from its other components: see variants.h
} Body;

// What the last tick really did to a body, after collisions.
typedef struct Motion {
    vec3s velocity;
    float spin;    // degrees turned
    float stride;  // metres walked, wrapping at STRIDE_WRAP; it paces the legs
    Vec2 knock;    // a velocity from a blow, dying away
    float squeeze; // the share of its width that it gives up, to get past others
} Motion;

#define STRIDE_WRAP 4096.0f
#define KNOCK_DECAY 0.85f // what is left of `knock` after each tick

// Wounds are kept rather than health, so that a change to `hp` reaches the living.
typedef struct Health {
    float wounds;
    Tick struck_at, died_at;
} Health;

// Only what has been struck has this.
typedef struct LastBlow {
    Entity striker;
    Vec2 struck_from;
} LastBlow;

// An instance of a state machine.
typedef struct Machine {
    StateId state;
    Tick entered;
} Machine;

typedef struct Decision {
    Tick tick;
    StateId from, to;
    Reason reason;
} Decision;

enum { DECISIONS_KEPT = 3 };

// The latest transition, and how many there have been, up to DECISIONS_KEPT.
typedef struct History {
    int32_t count;
    Decision latest;
} History;

// The others, newest first. Only one that has made a second decision has this.
typedef struct OlderHistory {
    Decision decisions[DECISIONS_KEPT - 1];
} OlderHistory;

typedef enum Going {
    GOING_NOWHERE,
    GOING_ALONG, // `aim` is a direction
    GOING_TO,    // `aim` is a destination, reached by a Route
} Going;

// What a brain or a player's input wants the body to do.
typedef struct Intent {
    Vec2 aim;
    float speed;
    float yaw;     // where to face, unless it is GOING_TO
    uint8_t going; // a Going
    bool attack;
    bool insists; // on getting past whoever is in its way
} Intent;

enum { ROUTE_LENGTH = 6 };

typedef struct Waypoint {
    int16_t x, z;
} Waypoint;

static inline Waypoint waypoint_of(Cell cell)
{
    return (Waypoint){(int16_t)cell.x, (int16_t)cell.z};
}

static inline Cell waypoint_cell(Waypoint waypoint)
{
    return (Cell){waypoint.x, waypoint.z};
}

// The next few corners on the way to an Intent's destination.
typedef struct Route {
    _Alignas(int32_t) Waypoint corners[ROUTE_LENGTH]; // nodes of the body's grid
    Waypoint planned_for; // the cell of the destination when they were found
    uint8_t next, count;
    bool wanted;     // waiting to be planned
    bool partial;    // more corners follow these
    bool ends_short; // no node at the destination can be reached, so it may not get there
    bool arrived;
    uint8_t led;     // so many more wishes for a route are met by the one that its army gave it
    int16_t stalled; // ticks spent getting nowhere
    int16_t veer;    // ticks left of edging round a crowd: to the right if above 0
} Route;

// When a creature thinks.
typedef struct Turn {
    Tick thinks_at; // next; or, while it is dormant, once, and so every THINK_INTERVAL from then on
    // A dormant one is spared the thoughts that could come to nothing: see sim/brains/doze.h.
    Tick dozes_until;
    float dozes_within; // a reading of the players' odometer
} Turn;

// What a creature knows and remembers.
typedef struct Mind {
    Random random;
    Entity target; // whom it is after, or runs from
    vec3s last_known;
    Tick sensed_at;
    Tick planned_at;     // when it last chose where to go
    Tick thwarted_since; // NEVER while it can reach its target
    Tick alarmed_at;     // when another last gave it its target
    Tick gave_up_at;     // on a target at `last_known`
    Tick fed_at;
    Tick battled_at;   // see is_in_battle
    Tick sprint_since; // NEVER while it stalks
    Tick decides_at;   // on patrol
    Tick far_at;       // when it was last far from where it is going
    Entity obstacle;   // a building that it is breaking through
    Vec2 water;        // a swimmer's way back to deep water, or zero if it knows of none
    int8_t side;       // of a patrol or a zigzag: -1, 0 or 1
    uint8_t phase;     // as its brain has set it
    bool arriving;     // it was put in its state from outside, and has yet to do what entering does
    bool leaderless;   // the leader of its pack has fallen
} Mind;

// The latest swing of whatever can strike.
typedef struct Swing {
    Tick started;
    bool pending; // its blow has yet to land or miss
} Swing;

// What has been staggered or rooted has this, until that has worn off.
typedef struct Poise {
    float strain; // as it was at `strained_at`
    Tick strained_at, reels_until, held_until;
} Poise;

// A move that is being made. Its Body is where a patch falls, or an arc or a line begins.
typedef struct Hazard {
    Entity performer;
    KindId performer_kind;
    vec3s origin;     // of what is thrown
    Tick began;       // its wind-up; the later ones of a volley have yet to
    bool is_friendly; // to players, whatever becomes of its performer
} Hazard;

// A creature that has come with an assault has this.
typedef struct Raider {
    Tick came_at;
} Raider;

typedef struct Home {
    vec3s position;
    float yaw;
} Home;

typedef enum Gene { GENE_SPEED, GENE_SIZE, GENE_COLOUR, GENE_BOLDNESS, GENE_COUNT } Gene;

// Null-terminated.
extern const char *const gene_names[];

// A gene is a whole number of steps from its species' mean. A newborn has so many stages to grow.
enum { MOST_GENE_STEPS = 8, GROWTH_STAGES = 3 };

// An animal on an island has this. A need is kept as the moment when it was last wholly met, so
// that no tick has to raise it; that of hunger is Mind.fed_at.
typedef struct Life {
    Tick born_at, bred_at, drank_at, rested_at;
    Entity mother;
    Entity meal;     // a carcass, a dropped item, a plot, or a player whose line is in the water
    Tick drawn_at;   // to that
    Tick defends_at; // when its young was last in danger
    Entity rival;    // for a carcass
    Tick rivalled_at;
    Entity familiar; // the player whom it has a feeling for
    float regard;    // from -1 for a hunter to 1 for a friend, as it was at `regard_at`
    Tick regard_at, treated_at;
    Vec2 bad_place; // where its herd was last hunted
    Vec2 milestone; // where it was when it last got on, or was content to stand
    Tick milestone_at;
    int8_t genes[GENE_COUNT];
    bool has_genes;
    bool is_native;      // of the island's own stock, whose number the island limits
    uint8_t stages_left; // of growth; 0 in an adult
    uint8_t treats;      // that it has had from its familiar
    uint8_t portions;    // that are left of its carcass
    bool is_whole;       // its carcass still holds its drops
    bool has_drawn;      // scavengers to its carcass
    bool is_outmatched;  // by its rival
} Life;

// A creature that takes its owner's orders has this. Its post is its Home.
//
// One that can be rebuilt leaves an entity with no body when it falls, which has this, its
// Ownership, and any Label, Own and Team.
typedef struct Companion {
    Duty duty;
    Tick ordered_at;
    Tick called_at;       // by another, to a fight
    Tick near_at, met_at; // when it was last near its owner, and when they last came back to it
    KindId runes[MAX_RUNES];
    KindId fallen; // its species, once it has no body
    uint8_t plates;
} Companion;

// A creature in the air has this, and goes by it and not by its Intent.
typedef struct Aloft {
    vec3s position;
    Vec2 aim, landing; // it comes down when the two are the same
} Aloft;

// A player whose line is in the water has this.
typedef struct Fishing {
    vec3s bobber;
    Tick cast_at, bit_at;
    Entity fish; // that is biting
} Fishing;

enum { MAX_SIGHTINGS = 512 };

// A player's field journal: each species and state that they have seen, in that order.
typedef struct Sightings {
    int32_t count;
    KindId kinds[MAX_SIGHTINGS];
    StateId states[MAX_SIGHTINGS];
} Sightings;

#define FULL_NEED 100.0f

// What last hurt a player.
typedef enum Harm { HARM_NONE, HARM_BLOW, HARM_FALL, HARM_DROWNING, HARM_HUNGER, HARM_THIRST } Harm;

// Null-terminated.
extern const char *const harm_names[];

enum { RECENT_MOVES = 4 };

typedef struct Player {
    uint64_t deeds; // a bit for each Deed that they have done
    Machine action;
    uint32_t held, tapped; // a bit for each Action
    float pitch;
    Vec2 pace;  // the velocity that walking has built up
    float rise; // and the upward one
    Tick harmed_at, loud_at;
    Tick spared_until;                     // by all that would attack first, after waking
    Tick used_at;                          // when they last used or built something
    Tick rested_until;                     // after a night in a furnished room
    float stamina, hunger, thirst, breath; // each from 0 up to FULL_NEED, which is best
    float swing_time; // the least that this swing lasts, whatever they now hold
    float draw;       // of a bow, from 0 to 1
    Vec2 dodge;       // the way of the latest
    float harm_taken; // from the blow at `harmed_at`
    Tick dodged_at;
    Tick guarded_at;            // when a guard last went up that could parry
    Tick lowered_at;            // and when any came down
    Tick spent_at;              // when they last spent stamina on more than running
    Tick healed_at;             // by something that they used
    KindId moves[RECENT_MOVES]; // that they have lately made
    Tick moved_at[RECENT_MOVES];
    float fell; // metres, in a landing that has yet to hurt
    Harm harm;
    KindId harmed_by;
    Entity bed;
    Entity opened; // the chest or station that they are at
    // Of one who has played over a network: the public key that their name belongs to, in base 64.
    char key[NAME_SIZE];

    uint8_t selected;      // the quick slot in hand
    uint8_t quarter_turns; // of what they are about to build
    uint8_t queued_swings; // presses that the combo has yet to act on
    bool grounded, winded, god, noclip, notarget;
} Player;

// A player who has left the world has this in place of a body. They keep their id, Player,
// Inventory, Home and Label, so that what is theirs stays theirs.
typedef struct Away {
    vec3s position;
    float yaw;
    float wounds;
    bool dead;
} Away;

// A player who has ever left has this.
typedef struct Absence {
    Tick left_at, returned_at;
    bool fled; // from a fight
} Absence;

enum { LONGEST_STREAK = 4 };

// And one whom a friend has ever begun to revive has this.
typedef struct Revival {
    Entity helper; // who is at it now, or nobody
    Tick began;
    Tick risen_at;
    int32_t streak; // times that they have risen, each soon after the last
} Revival;

// A player who lies in their bed, and waits for the others, has this.
typedef struct Abed {
    Tick since;
} Abed;

// The places that a friend has cleared, and whose reward this player has yet to take.
typedef struct Shares {
    uint8_t places[MAX_PLACES];
} Shares;

// Whose creature it is; or who shot or threw an item, or left a pack.
typedef struct Ownership {
    Entity owner;
} Ownership;

enum { MAX_OWN = 96 };

// The numbers and switches that one creature has in place of its species'.
typedef struct Own {
    int32_t count;
    KeyId keys[MAX_OWN];
    float values[MAX_OWN];
} Own;

// And its team.
typedef struct Team {
    char name[NAME_SIZE];
} Team;

// A player's slots. A chest uses the first STORAGE_SLOTS.
enum {
    QUICK_SLOTS = 8,
    STORAGE_SLOTS = 32, // the quick slots, and then the pack
    SLOT_WORN = STORAGE_SLOTS,
    SLOT_LIFTED, // what the pointer is moving
    INVENTORY_SLOTS,
};

// A slot with a count of 0 is empty.
typedef struct Inventory {
    KindId items[INVENTORY_SLOTS];
    int32_t counts[INVENTORY_SLOTS];
    int32_t wear[INVENTORY_SLOTS]; // uses that the top one has had
} Inventory;

typedef struct Stack {
    KindId item;
    int32_t count, wear;
} Stack;

#define NO_STACK ((Stack){NO_SECTION, 0, 0})

// An item that lies in the world.
typedef struct Drop {
    vec3s flight;
    Tick dropped_at;
    Stack stack;    // with no item, it is of its own kind
    KindId shot_by; // the tool or the species, until it has hit something
    float draw;     // of the bow that shot it, from 0 to 1
    bool landed;
    bool thrown; // by its owner, who must step away before picking it up again
} Drop;

// Every building has one.
typedef struct Piece {
    KindId item; // what is cooking in it, baits it, or has been sown in it
    int32_t count;
    float heat;     // seconds that the item has cooked, or grown
    float fuel;     // seconds that it will burn
    float moisture; // seconds that its soil will stay wet
    int32_t fired;  // times since it was armed
    Tick ready_at;  // to fire again
    bool open;
} Piece;

// A building above the ground floor has this.
typedef struct Level {
    int32_t number;
} Level;

// And one that has lost its support has this. It falls then, unless it has been propped up.
typedef struct Falling {
    Tick at;
} Falling;

enum { SIGN_SIZE = 128 };

// What is written on a sign, in UTF-8.
typedef struct Writing {
    char text[SIGN_SIZE];
} Writing;

// A creature that has been put on an upper floor has this, until it comes down.
typedef struct Upstairs {
    vec3s position;
    float rise; // its upward speed
} Upstairs;

enum { MOST_GOODS = 12, MOST_REPLACED = 96 };

// So many each of a few items. A count of 0 ends the list.
typedef struct Goods {
    KindId items[MOST_GOODS];
    int32_t counts[MOST_GOODS];
} Goods;

// Where a drag began.
typedef struct Drag {
    KindId kind; // NO_SECTION while there is none
    Cell cell;
    int32_t level;
    float aim_height; // of what the crosshair met
    float yaw;
    float look_yaw, look_pitch; // of the player, then
    bool is_on_ground;
    bool fills_room; // until they look away
    bool replaces;
    bool has_built; // its first piece, which is the last placing
} Drag;

// The pieces that were put up at one go, kept so that they can be undone. They have the ids from
// `first_id` on.
typedef struct Placing {
    KindId kind;
    Area area;
    int32_t level;
    uint32_t first_id;
    int32_t count; // 0 if there is nothing to undo
    Goods spent, spare;
    KindId replaced[MOST_REPLACED]; // by each
} Placing;

// A player's work at building.
typedef struct Builder {
    KindId choice; // from the build menu; while there is one, it is in hand
    Drag drag;
    Placing last;
} Builder;

// A name given with `spawn ... as`, `name` or `players add`.
typedef struct Label {
    char text[NAME_SIZE];
} Label;

// clang-format off
#define COMPONENTS(X) \
    X(Body) X(Motion) X(Health) X(Machine) X(History) X(Intent) X(Route) X(Mind) X(Swing) X(Home) \
    X(Player) X(Inventory) X(Drop) X(Piece) X(Label) X(Away) X(Ownership) X(Own) X(Team) X(Turn) \
    X(OlderHistory) X(LastBlow) X(Life) X(Companion) X(Aloft) X(Fishing) X(Sightings) \
    X(Level) X(Falling) X(Writing) X(Upstairs) X(Builder) \
    X(Poise) X(Hazard) X(Raider) X(Feature) X(Pins) X(HintLog) \
    X(Absence) X(Revival) X(Abed) X(Shares)
// clang-format on

#define AS_ENUM(Type) COLUMN_##Type,
enum { COMPONENTS(AS_ENUM) COLUMN_COUNT };
#undef AS_ENUM

// A bit for each of some columns.
typedef uint64_t ColumnSet;
#define COLUMN_BIT(Type) ((ColumnSet)1 << COLUMN_##Type)

// Those that every creature has, in rows that line up: the archetype of the Ecs.
#define CREATURE_COLUMNS                                                                           \
    (COLUMN_BIT(Body) | COLUMN_BIT(Motion) | COLUMN_BIT(Health) | COLUMN_BIT(Machine) |            \
     COLUMN_BIT(History) | COLUMN_BIT(Intent) | COLUMN_BIT(Route) | COLUMN_BIT(Mind) |             \
     COLUMN_BIT(Swing) | COLUMN_BIT(Home) | COLUMN_BIT(Turn))

// Those that a player who is Away may have.
#define KEPT_WHILE_AWAY                                                                            \
    (COLUMN_BIT(Player) | COLUMN_BIT(Inventory) | COLUMN_BIT(Home) | COLUMN_BIT(Label) |           \
     COLUMN_BIT(Away) | COLUMN_BIT(Own) | COLUMN_BIT(Team) | COLUMN_BIT(Sightings) |               \
     COLUMN_BIT(Builder) | COLUMN_BIT(Pins) | COLUMN_BIT(HintLog) | COLUMN_BIT(Absence) |          \
     COLUMN_BIT(Revival) | COLUMN_BIT(Shares))

// And those that are kept of a fallen companion.
#define KEPT_WHILE_FALLEN                                                                          \
    (COLUMN_BIT(Companion) | COLUMN_BIT(Ownership) | COLUMN_BIT(Label) | COLUMN_BIT(Own) |         \
     COLUMN_BIT(Team))

typedef struct ComponentType {
    const char *name;
    size_t size;
    const Field *fields;
    int field_count;
} ComponentType;

// By column.
extern const ComponentType component_types[COLUMN_COUNT];

// Gives a zeroed Ecs their columns.
void components_declare(Ecs *ecs);

// Gives a zeroed component its table's initial values, and returns it.
void *component_initialise(int column, void *component);

// Adds one with those values.
void *component_add(Ecs *ecs, int column, Entity entity);

// Likewise, all of the archetype's that an entity lacks, which makes it a member.
void component_add_archetype(Ecs *ecs, Entity entity);

// A bit for each column that an entity of that role has, and for each that it may have besides.
ColumnSet components_of(Role role);
ColumnSet components_open_to(Role role);
