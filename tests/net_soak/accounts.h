// A ledger of nuggets. They come only from seams, and nothing uses them up: one that is crafted or
// built with is still counted in what it became. So every one that a seam ever held is somewhere.
#pragma once

#include "sim/data/world.h"

// The seam, the nugget, the brick that is made of them and the bollard that is built of that.
extern const char accounts_config[];

typedef struct Accounts {
    uint32_t newest_seam;
    int seams; // that there have ever been
    int64_t cursor;
    int mined, picked_up, crafted, built, deaths;
} Accounts;

// Enters what has happened. Call it after every tick.
void accounts_update(Accounts *accounts, const World *world);

// How many more nuggets the world has than it should.
int accounts_surplus(const Accounts *accounts, const World *world);

// Those that stand, to be released with ARRAY_FREE.
Entities fixtures_called(const World *world, const char *name);
