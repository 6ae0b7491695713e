// A bot that plays a survival run. It knows where things are, as a player learns to, but acts only
// as one can: by keys, the mouse, and clicks in the pack and the recipe book. It takes a quarter of
// a second to see a blow coming.
#pragma once

#include "game/game.h"
#include "sim/read_player.h"

typedef struct Bot {
    Game *game;
    const World *world;
    Entity self;
    Random random;
    Search *search;
    Entities shunned; // what it has failed to reach
} Bot;

// hands.c: single actions. Each lets time pass.
bool bot_order(Bot *bot, Order order);
void bot_look(Bot *bot, float yaw, float pitch);

// False if it has none.
bool bot_hold(Bot *bot, KindId item);
void bot_set_key(Bot *bot, Action action, bool down);
void bot_aim(Bot *bot, vec3s point);

// Holds the keys that go that way, whichever way it faces.
void bot_move(Bot *bot, Vec2 direction, bool run);
void bot_idle(Bot *bot, float seconds);
void bot_tap(Bot *bot, Action action);
KindId bot_kind(const Bot *bot, const char *name);

// In the pack, or worn.
int bot_count(const Bot *bot, KindId item);

// Takes in hand whatever does most to that tag.
void bot_arm(Bot *bot, Tag tag);

// Eats, drinks and heals from the pack, if it needs to.
void bot_snack(Bot *bot);

// feet.c: errands, which break off to fight. Each is false if it dies, or gets nowhere.
bool bot_go_to(Bot *bot, Vec2 goal, float within);
bool bot_destroy(Bot *bot, Entity target);
bool bot_use(Bot *bot, Entity target);

// Stands its ground for a while.
void bot_guard(Bot *bot, float seconds);

// plans.c: does the next thing towards the ending, and returns what that was for.
const char *bot_advance(Bot *bot);

static inline Vec2 bot_place(const Bot *bot)
{
    return flat(position_of(bot->world, bot->self));
}

static inline const Player *bot_player(const Bot *bot)
{
    return GET(bot->world, Player, bot->self);
}

static inline bool bot_lives(const Bot *bot)
{
    return is_alive(bot->world, bot->self);
}
