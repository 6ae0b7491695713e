// Questions about reviving a fallen friend.
#pragma once

#include "sim/query/verbs.h"

// What the use key would do for a fallen friend whom a player looks at, however roughly.
Use revival_consider(const World *world, Entity who);

// Who is reviving a player, and whom a player is reviving; or nobody.
Entity reviver_of(const World *world, Entity fallen);
Entity revived_by(const World *world, Entity helper);

// The seconds that it takes, which are more for one who has lately been revived.
float revival_length(const World *world, Entity fallen);

// From 0 to 1, at which they rise.
float revival_progress(const World *world, Entity fallen);

// False once the helper is hurt, fights, or is no longer beside them.
bool revival_goes_on(const World *world, Entity fallen);

// How many times running they have been revived, as it now counts.
int revival_streak(const World *world, Entity fallen);

// Seconds until a dead player can wake. Or two could wear a keeper down by dying in turns.
float waking_wait_left(const World *world, Entity who);
