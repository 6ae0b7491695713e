// One player, run ahead of the rest of the world: what their own keys do to their body, hands and
// pack, by the same code as the tick. Nothing else is changed, so it can all be put back.
#pragma once

#include "sim/data/order.h"

// All that running ahead may change.
typedef struct PlayerState {
    Body body;
    Motion motion;
    Machine machine;
    History history;
    Intent intent;
    Swing swing;
    Player player;
    Builder builder;
    Poise poise;           // if they have one
    Inventory pack, chest; // the second is that of `opened`, if it has one
    Entity who;
} PlayerState;

PlayerState predict_keep(const World *world, Entity who);
void predict_put_back(World *world, const PlayerState *state);

// A world that shares its components with another, and has a tick and a log of its own. It is only
// for the functions below, and must not outlast a change to the other. Its log is freed with
// events_free.
World predict_stand_in(World *world);

// As much of an order as can be foreseen. False if it will surely be refused.
bool predict_order(World *stand_in, const Order *order, Error *error);

void predict_tick(World *stand_in, Entity who);

// Dates what the player has done so many ticks earlier, to be drawn in a world that is that far
// behind them.
void predict_backdate(World *world, Entity who, Tick ticks);
