#include "net_soak/accounts.h"

#include "sim/query/players.h"
#include "support/party.h"

enum { IN_A_SEAM = 5, IN_A_BRICK = 2 };

const char accounts_config[] = "[seam]\nextends = rock\nhp = 1\ndensity = 0\ndrops = nugget 5\n"
                               "[nugget]\nextends = stone\nlifetime = 86400\n"
                               "[brick]\nextends = nugget\nrecipe = nugget 2\n"
                               "[bollard]\nextends = building\nrecipe = brick\nsolid = false\n"
                               "hp = 1000000\n";

Entities fixtures_called(const World *world, const char *name)
{
    const Selector kind = {.type = SELECT_KIND, .kind = config_find(world->config, name)};
    Entities found = {0};
    selection_all(world, first_player(world), &kind, &found);
    return found;
}

static int count_standing(const World *world, const char *name)
{
    Entities all = fixtures_called(world, name);
    const int count = all.count;
    ARRAY_FREE(all);
    return count;
}

static void enter_event(Accounts *accounts, const World *world, const Event *event)
{
    const bool is_deed = event->type == EVENT_DEED;
    accounts->mined +=
        event->type == EVENT_DEATH && event->kind == config_find(world->config, "seam");
    accounts->deaths += event->type == EVENT_DEATH && event_is_by_player(world, event);
    accounts->picked_up += event->type == EVENT_PICKUP;
    accounts->crafted += is_deed && event->with.deed == DEED_CRAFT;
    accounts->built += is_deed && event->with.deed == DEED_BUILD;
}

void accounts_update(Accounts *accounts, const World *world)
{
    Entities seams = fixtures_called(world, "seam");
    const uint32_t known = accounts->newest_seam;
    ARRAY_EACH (const Entity, seam, seams) {
        accounts->seams += seam->id > known;
        accounts->newest_seam = seam->id > accounts->newest_seam ? seam->id : accounts->newest_seam;
    }
    ARRAY_FREE(seams);
    for (const Event *event; (event = events_next(&world->events, &accounts->cursor));)
        enter_event(accounts, world, event);
}

int accounts_surplus(const Accounts *accounts, const World *world)
{
    const int bricks = count_everywhere(world, "brick") + count_everywhere(world, "bollard") +
                       count_standing(world, "bollard");
    return count_everywhere(world, "nugget") + IN_A_BRICK * bricks -
           IN_A_SEAM * (accounts->seams - count_standing(world, "seam"));
}
