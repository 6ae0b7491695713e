// A bot that plays a survival run. It knows where things are, as a player learns to, but acts only
// as one can: by keys, the mouse, and clicks in the pack and the recipe book. It takes a quarter of
// a second to see a blow coming.
#pragma once

#include "game/game.h"
#include "sim/query/combat.h"
#include "sim/read_creature.h"
#include "sim/read_player.h"

#define REACTION_TIME 0.25f

// What a tick is spent on.
typedef enum Activity {
    ACTIVITY_WALKING,
    ACTIVITY_GATHERING,
    ACTIVITY_MAKING,    // crafting, cooking and building
    ACTIVITY_EXPLORING, // within a place
    ACTIVITY_FIGHTING,
    ACTIVITY_WAITING,
    ACTIVITY_COUNT
} Activity;

// Where the time went, and when it last met something new.
typedef struct Ledger {
    Tick ticks[ACTIVITY_COUNT];
    int64_t cursor;
    KindSet met;
    uint32_t biomes;
    int novelties, most_attackers;
    Tick novel_at, longest_lull;
} Ledger;

typedef struct Bot {
    Game *game;
    const World *world;
    Entity self;
    Random random;
    Search *search;
    Entities shunned; // what it has failed to reach
    ARRAY(Cell) unbuildable;
    Activity activity;       // unless it is fighting
    Tick stayed[MAX_PLACES]; // at each place
    Ledger ledger;
} Bot;

// The keys that it wants down for one tick.
typedef struct Wish {
    Vec2 way;
    bool run, crouch, jump, attack, heavy, block, dodge;
} Wish;

// A way that it is following. All zero is none.
typedef struct Trip {
    Vec2 corners[8];
    int next, count;
    Tick planned_at;
    Vec2 planned_from;
    Tick shuffles_until;
    Vec2 shuffle;
} Trip;

// hands.c: single actions.
Bot bot_new(Game *game);
void bot_free(Bot *bot);
bool bot_order(Bot *bot, Order order);
void bot_look(Bot *bot, float yaw, float pitch);
void bot_aim(Bot *bot, vec3s point);

// False if it has none.
bool bot_hold(Bot *bot, KindId item);

// These let time pass: one tick with just those keys down, a while with none, and a click.
void bot_step(Bot *bot, Wish wish);
void bot_idle(Bot *bot, float seconds);
void bot_tap(Bot *bot, Action action);

KindId bot_kind(const Bot *bot, const char *name);

// In the pack, or worn.
int bot_count(const Bot *bot, KindId item);

// Takes in hand whatever does most to that tag at arm's length.
void bot_arm(Bot *bot, Tag tag);

// Takes its best bow in hand, if it has arrows.
bool bot_take_bow(Bot *bot);

// Eats, drinks and heals from the pack, if it needs to.
void bot_snack(Bot *bot);

// reflexes.c: changes a wish so as to get out of the way of whatever is about to strike.
Wish bot_react(Bot *bot, Wish wish);

// fists.c: what it wants for one tick of going for a target, by whatever suits that.
Wish bot_assail(Bot *bot, Trip *trip, Entity target);

// The same for a shot at a point.
Wish bot_shoot(Bot *bot, vec3s mark);

// The one that it should deal with first of those that are after it, or nobody.
Entity bot_find_threat(const Bot *bot);

// Uses a gift if a crowd is there for it. False if not.
bool bot_smite(Bot *bot, Wish *wish);

// feet.c: one tick's way to a goal.
Wish bot_head_for(Bot *bot, Trip *trip, Vec2 goal);

// Errands, which break off to fight. Each is false if it dies, or gets nowhere.
bool bot_go_to(Bot *bot, Vec2 goal, float within);
bool bot_destroy(Bot *bot, Entity target);
bool bot_use(Bot *bot, Entity target);

// Runs one tick if it has a fight on its hands with anything but that one, and is then true.
bool bot_fend_off(Bot *bot, Trip *trip, Entity but);

// Stands its ground for a while.
void bot_guard(Bot *bot, float seconds);

// supplies.c: the nearest thing that gives an item or, if `built`, the nearest such building.
Entity bot_find(const Bot *bot, KindId item, bool built);
bool bot_shuns(const Bot *bot, Entity entity);
void bot_shun_unless(Bot *bot, bool done, Entity entity);
void bot_fetch_water(Bot *bot);

// If it has fewer than that, and there are more to be had, it does one thing towards them and is
// true.
bool bot_lacks(Bot *bot, const char *name, int count);

// outings.c: does one thing at the nearest place that it could clear. False if there is none.
bool bot_explore(Bot *bot, bool dares_ashland);
int places_cleared(const World *world);

// fort.c: each does one thing about its fort round the beacon, and is false if there is none to do.
bool bot_make_home(Bot *bot);
bool bot_fortify(Bot *bot);

// Fights in a raid or the siege for a moment.
void bot_defend(Bot *bot);

// ledger.c: enters the tick that has just passed.
void ledger_enter(Bot *bot, Activity activity);
void ledger_print(const Ledger *ledger);

// plans.c: does the next thing towards the ending, and returns what that was for.
const char *bot_advance(Bot *bot);

static inline Vec2 bot_place(const Bot *bot)
{
    return flat(position_of(bot->world, bot->self));
}

static inline float bot_distance(const Bot *bot, Entity other)
{
    return vec2_distance(bot_place(bot), flat(position_of(bot->world, other)));
}

static inline const Player *bot_player(const Bot *bot)
{
    return GET(bot->world, Player, bot->self);
}

static inline bool bot_lives(const Bot *bot)
{
    return is_alive(bot->world, bot->self);
}
