#include "net_soak/errands.h"

#include "net_soak/accounts.h"
#include "sim/data/inventory.h"
#include "sim/query/anatomy.h"

#define ARMS_LENGTH 2.5f

enum { MOST_STRIDES = 6 };

static Entities loose_nuggets(const World *world)
{
    const KindId nugget = config_find(world->config, "nugget");
    const KindId brick = config_find(world->config, "brick");
    Entities found = {0};
    for (int row = 0; row < ROW_COUNT(world, Drop); row++) {
        const KindId item = stack_of_drop(world, OWNER(world, Drop, row)).item;
        if (item == nugget || item == brick)
            ARRAY_PUSH(found, OWNER(world, Drop, row));
    }
    return found;
}

// Takes over the list.
static Entity nearest_of(const World *world, Entity who, Entities all)
{
    Entity nearest = NOBODY;
    ARRAY_EACH (const Entity, one, all)
        if (!nearest.id ||
            distance_between(world, who, *one) < distance_between(world, who, nearest))
            nearest = *one;
    ARRAY_FREE(all);
    return nearest;
}

static int carried(const World *world, Entity who, const char *item)
{
    return inventory_count(GET(world, Inventory, who), config_find(world->config, item));
}

// One that makes no sense just now is none.
static Errand consider(const World *world, Entity who, Chore chore)
{
    const Entity goal =
        chore == CHORE_MINE        ? nearest_of(world, who, fixtures_called(world, "seam"))
        : chore == CHORE_COLLECT   ? nearest_of(world, who, loose_nuggets(world))
        : chore == CHORE_USE_CHEST ? nearest_of(world, who, fixtures_called(world, "chest"))
        : carried(world, who, chore == CHORE_BUILD ? "brick" : "nugget") > (chore != CHORE_BUILD)
            ? who
            : NOBODY;
    return (Errand){.chore = goal.id ? chore : CHORE_NONE, .goal = goal};
}

// The first slot holds the pickaxe. The chest is left open as often as not, and with something
// lifted, for the bot to be killed in that state.
static void rummage(Random *random, Text *line)
{
    static const char *const handlings[] = {"click", "split", "shift", "shift"};
    for (int i = 0; i < 4; i++)
        text_format(line, "; slot %s%d %s", i % 2 ? "chest " : "",
                    (i % 2 ? 1 : 2) + random_below(random, 2),
                    handlings[random_below(random, COUNT_OF(handlings))]);
    text_add(line, random_below(random, 2) ? "; slot close" : "");
}

static void do_chore(const Errand *errand, Random *random, Text *line)
{
    const int yaw = random_below(random, 360);
    if (errand->chore == CHORE_MINE) {
        text_format(line, "slot close; hold pickaxe; look at %u; tap attack; wait 0.5",
                    errand->goal.id);
    } else if (errand->chore == CHORE_CRAFT) {
        text_add(line, "craft brick");
    } else if (errand->chore == CHORE_BUILD) {
        text_format(line,
                    "slot close; build bollard; look %d -35; tap attack; wait 0.2; %sbuild none",
                    yaw, random_below(random, 2) ? "tap undo; wait 0.1; " : "");
    } else if (errand->chore == CHORE_THROW) {
        text_format(line, "look %d 0; slot %d split; slot lifted", yaw,
                    2 + random_below(random, 2));
    } else if (errand->chore == CHORE_USE_CHEST) {
        text_format(line, "look at %u; tap use; wait 0.1", errand->goal.id);
        rummage(random, line);
    } else {
        text_add(line, "wait 0.1");
    }
}

void errand_next_line(Errand *errand, const World *world, Entity who, Random *random, Text *line)
{
    if (!is_alive(world, who)) {
        text_add(line, "wait 0.5; respawn");
        return;
    }
    if (errand->chore == CHORE_NONE || !HAS(world, Body, errand->goal) ||
        errand->strides == MOST_STRIDES)
        *errand = consider(world, who, (Chore)(1 + random_below(random, CHORE_COUNT - 1)));
    const float near = errand->chore == CHORE_COLLECT ? 0 : ARMS_LENGTH;
    const float left = errand->goal.id ? distance_between(world, who, errand->goal) - near : 0;
    if (left <= 0) {
        do_chore(errand, random, line);
        *errand = (Errand){0};
        return;
    }
    const char *sidestep = errand->strides++ > 1 ? "; press left; tap jump; release left" : "";
    text_format(line, "look at %u; press forward%s; wait %.2f; release forward", errand->goal.id,
                sidestep, (double)min_float(left / 6, 3));
}
