// What building costs, and where it comes from: the pack, and chests close by.
#pragma once

#include "sim/data/world.h"

// Pieces that are ready-made are used first. The rest are made by their recipe, and so is a simple
// part of that, such as rope.
typedef struct Bill {
    Goods spent; // as far as there are any
    Goods spare; // what the recipes make beyond what is needed, which goes in the pack
    Goods lacking;
    bool lacks_station;
} Bill;

Bill supplies_bill(const World *world, Entity who, KindId piece, int count);

static inline bool bill_can_be_paid(const Bill *bill)
{
    return bill->lacking.counts[0] == 0 && !bill->lacks_station;
}

// How many of an item a player can draw on.
int supplies_count(const World *world, Entity who, KindId item);

// True of a chest that they can draw on.
bool supplies_include(const World *world, Entity who, Entity chest);

int goods_count(const Goods *goods, KindId item);

// Adds some, or takes them away. False if the list is full.
bool goods_add(Goods *goods, KindId item, int count);

// Such as "4 log, 2 stone".
void goods_print(const Config *config, const Goods *goods, Text *text);

// Loops over a list's places.
#define GOODS_EACH(i, goods) for (int i = 0; (i) < MOST_GOODS && (goods)->counts[i] > 0; (i)++)
