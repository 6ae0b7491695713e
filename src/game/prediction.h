// A guest's own player, shown as they will be once the host has had their orders.
//
// The copy of the world is some ticks behind the host, and an order takes some more to get there.
// So the player is run `lead` ticks ahead of the copy, and each order asks for the tick at which it
// was predicted. While a frame takes its input and is drawn, the result lies in the world in place
// of the truth, and nothing that draws has to know.
#pragma once

#include "sim/predict.h"

enum { MOST_LEAD = TICK_RATE * 3 / 4, MOST_UNANSWERED = 256 };

typedef struct AskedOrder {
    Order order;
    Tick tick;
} AskedOrder;

typedef struct Prediction {
    Entity who;
    ARRAY(AskedOrder) unanswered; // oldest first
    int sent;                     // so many of those have gone to the host
    Tick lead;
    float early; // the share of a tick by which the player is drawn earlier than the world

    bool is_shown;
    PlayerState truth; // while it is

    // Where the player was last predicted to be. When that turns out wrong, the difference is added
    // to where they are shown, and fades.
    Tick foreseen_at;
    vec3s foreseen, correction;

    EventLog events; // that the player is predicted to cause, from the world's tick on
} Prediction;

void prediction_free(Prediction *prediction);

// For a world that has just been replaced. Orders that are on their way stay so.
void prediction_restart(Prediction *prediction, Entity who);

// Adds an order to be sent. False if it would be refused, or too many wait for an answer.
bool prediction_add(Prediction *prediction, World *world, const Order *order, Error *error);

// The oldest that was sent has been carried out, or refused. False if there is none.
bool prediction_note_answer(Prediction *prediction);

// Moves the player's time against the world's, without a jolt.
void prediction_shift(Prediction *prediction, Tick ticks);

void prediction_fade(Prediction *prediction, float seconds);

// Both return whether it was shown. The world may change only while it is not.
bool prediction_show(Prediction *prediction, World *world);
bool prediction_hide(Prediction *prediction, World *world);
