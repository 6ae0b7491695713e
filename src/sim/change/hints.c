#include "sim/change/hints.h"

#include "sim/query/hints.h"

void hints_note_progress(World *world, Entity who)
{
    if (world->wild)
        GET(world, Player, who)->hints_done = hints_fulfilled(world, who);
}

void hints_skip(World *world, Entity who)
{
    Player *player = GET(world, Player, who);
    const Hint hint = hint_current(world, who);
    player->hints_skipped = hint == HINT_COUNT ? 0 : player->hints_skipped | 1U << hint;
}
