// An order: who gave it, what, and its arguments. It is a plain value, and the only way into a
// world.
//
// What depends on the world, such as what is under the crosshair, is worked out when the order is
// applied, so that a replay under other settings does what was meant.
#pragma once

#include "sim/data/world.h"

// How far away the crosshair can single something out.
#define CROSSHAIR_REACH 100.0f

typedef enum SelectorType {
    SELECT_AIMED, // what is under the crosshair
    SELECT_SELF,
    SELECT_ID,
    SELECT_NAME,
    SELECT_KIND, // with its descendants
    SELECT_CREATURES,
    SELECT_ALL,
    SELECT_PLAYERS,
    SELECT_CREATURES_AND_ITEMS,
} SelectorType;

// Whom an order or a question is about.
typedef struct Selector {
    SelectorType type;
    union {
        uint32_t id;
        KindId kind;
        char name[NAME_SIZE];
    };
} Selector;

enum { WITH_SIZE = 400 }; // of SpawnOrder.with

typedef enum SpawnPlace { SPAWN_AT_CROSSHAIR, SPAWN_AT_POINT, SPAWN_AHEAD } SpawnPlace;

typedef struct SpawnOrder {
    KindId kind;
    int count;
    SpawnPlace place;
    Vec2 point;     // for SPAWN_AT_POINT
    float distance; // for SPAWN_AHEAD
    bool has_spread, has_yaw;
    float spread; // scatters them evenly over the open ground within this
    float yaw;
    int level;
    char label[NAME_SIZE]; // may be empty; with several, it names the first
    char with[WITH_SIZE];  // their own values: KEY=VALUE, a line each
} SpawnOrder;

typedef struct KillOrder {
    Selector whom;
    float within; // of its author; 0 is anywhere
} KillOrder;

typedef struct FillOrder {
    KindId kind;
    Area area;
    bool hollow; // only its border
    int level;
} FillOrder;

// What an owner does to their creature. OrderType says which members each order reads.
typedef struct TendOrder {
    Selector whom;
    Duty duty;
    char name[NAME_SIZE]; // its new one, or that of a key
    float value;
    int slot;
    KindId rune;
} TendOrder;

#define MOST_HURT 1e9f

// What is done to a slot of the pack or a chest.
typedef enum Handling {
    HANDLING_CLICK, // lift the stack, or put down, merge or swap what is lifted
    HANDLING_SPLIT, // lift half, or put down one
    HANDLING_SHIFT, // send it between chest and player, quick slots and pack, or on to the body
    HANDLING_DROP,  // throw it on the ground
} Handling;

// Null-terminated.
extern const char *const handling_names[];

// Slots from here on are those of the chest that the player has opened.
enum { FIRST_CHEST_SLOT = 100 };

enum { MOST_ITEMS_AT_ONCE = 100000 };

// Each names the member of Order that it reads.
typedef enum OrderType {
    // What keys and the mouse can do.
    ORDER_LOOK,      // look
    ORDER_LOOK_AT,   // whom
    ORDER_PRESS,     // action; it counts for at least one tick, however soon it is released
    ORDER_RELEASE,   // action
    ORDER_TAP,       // action
    ORDER_SELECT,    // quick_slot
    ORDER_HOLD,      // item.kind
    ORDER_CRAFT,     // item
    ORDER_CHOOSE,    // item.kind, from the build menu; or NO_SECTION to put it away
    ORDER_WRITE,     // write
    ORDER_HANDLE,    // handle
    ORDER_CLOSE,     // puts back what is lifted, and leaves a chest or a station
    ORDER_SKIP_HINT, // after the last, those that were skipped come back
    ORDER_PIN,       // pin; one that is there already is renamed
    ORDER_UNPIN,     // pin.point

    // What an owner can do to their creature.
    ORDER_COMMAND,  // tend.whom and tend.duty
    ORDER_RENAME,   // tend.whom and tend.name
    ORDER_DIAL,     // tend.whom, tend.name and tend.value
    ORDER_INSCRIBE, // tend.whom, tend.slot and tend.rune, which is NO_SECTION to take one out

    // Who is in the world. The author of these need not be.
    ORDER_ADD_PLAYER,    // name and key
    ORDER_REMOVE_PLAYER, // name
    ORDER_NAME_PLAYER,   // name and key, which become its author's

    // Cheats.
    ORDER_SPAWN,    // spawn
    ORDER_KILL,     // kill; SELECT_ALL spares players, and leaves neither bodies nor drops
    ORDER_GIVE,     // item
    ORDER_TELEPORT, // point
    ORDER_GOD,      // on
    ORDER_NOCLIP,   // on
    ORDER_TIME,     // clock
    ORDER_FILL,     // fill
    ORDER_HURT,     // hurt
    ORDER_MOVE,     // move
    ORDER_SET,      // own; it gives one creature a value of its own
    ORDER_RESET,    // own, without its value
    ORDER_NOTARGET, // on
    ORDER_WEATHER,  // weather
    ORDER_LAY_OUT,  // place
    ORDER_ASSAULT,  // assault
    ORDER_TYPE_COUNT
} OrderType;

typedef struct Order {
    OrderType type;
    PlayerNumber author;
    union {
        struct {
            float yaw, pitch;
        } look;
        Selector whom;
        Action action;
        int quick_slot;
        struct {
            KindId kind;
            int count;
        } item;
        struct {
            int slot;
            Handling handling;
        } handle;
        struct {
            char name[NAME_SIZE];
            char key[NAME_SIZE]; // may be empty, which leaves theirs as it is
        };
        SpawnOrder spawn;
        KillOrder kill;
        FillOrder fill;
        TendOrder tend;
        Weather weather;
        struct {
            Selector whom;
            float damage;
        } hurt;
        struct {
            Selector whom;
            Vec2 point;
        } move;
        struct {
            uint32_t id;
            char key[NAME_SIZE], value[NAME_SIZE];
        } own;
        struct {
            Selector whom;
            char text[SIGN_SIZE];
        } write;
        struct {
            Vec2 point;
            char name[NAME_SIZE]; // may be empty
        } pin;
        struct {
            int section;
            Vec2 point;
        } place;
        struct {
            int section;
            Vec2 goal;
            float bearing;
        } assault;
        Vec2 point;
        bool on;
        int32_t clock; // in milliseconds
    };
} Order;

static inline bool order_is_cheat(const Order *order)
{
    return order->type >= ORDER_SPAWN;
}

// True for what a player does in play.
static inline bool order_is_play(const Order *order)
{
    return order->type < ORDER_ADD_PLAYER;
}

// True unless it can be given from outside the world. A server's console gives its orders as the
// first player, who is not there.
static inline bool order_needs_body(const Order *order)
{
    const OrderType type = order->type;
    if (order->author != FIRST_PLAYER)
        return type != ORDER_ADD_PLAYER && type != ORDER_REMOVE_PLAYER;
    return order_is_play(order) || type == ORDER_GIVE || type == ORDER_TELEPORT ||
           type == ORDER_GOD || type == ORDER_NOCLIP || type == ORDER_NOTARGET;
}
