// What a player holds, and how it sits in a hand, whether their own or that of their figure.
#pragma once

#include "render/figures.h"
#include "render/view.h"

typedef enum Hold {
    HOLD_NOTHING,
    HOLD_PALM, // it lies on the open hand
    HOLD_HANDLE,
    HOLD_POLE, // it is thrust
    HOLD_BOW,  // in the left hand
} Hold;

// All zero is an empty hand.
typedef struct Held {
    Hold hold;
    const Kind *kind; // null for the builder's mallet
    Figure *figure;
} Held;

// Stands for the mallet among kinds.
enum { HELD_MALLET = NO_SECTION - 1 };

// What they are seen to hold: a kind, HELD_MALLET or NO_SECTION.
KindId held_by(const View *view, Entity player);

// What it shoots, or NO_SECTION.
KindId held_ammo(const Config *config, const Kind *kind);

Held held_find(Figures *figures, const Config *config, KindId id);

// From the space of what is fixed to the item's first mount of that sort to the fist's, as the
// player now has it. Where it has no such mount, the fist itself or the middle of a bow's string.
mat4s held_mount(const View *view, Entity player, Held held, MountId sort);

// The same for a second hand on its handle.
mat4s held_second_grip(Held held);

// Queues it, with its arrow or its flame. `fist` is from the space of the hand to the world's.
void held_add(Figures *figures, const View *view, Entity player, Held held, mat4s fist,
              float flash);
