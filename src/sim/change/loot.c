#include "sim/change/loot.h"

#include "core/amount.h"
#include "sim/change/belongings.h"
#include "sim/change/shares.h"
#include "sim/change/spawn.h"
#include "sim/data/inventory.h"
#include "sim/query/anatomy.h"
#include "sim/query/genes.h"
#include "sim/query/life.h"
#include "sim/query/party.h"

// A fixed count draws nothing from the world's stream, so it disturbs nothing else that does.
static int roll_count(World *world, const struct ListEntry *drop)
{
    if (drop->miss > 0 && random_below(&world->random, CERTAIN) < drop->miss)
        return 0;
    return drop->amount + (drop->extra > 0 ? random_below(&world->random, drop->extra + 1) : 0);
}

// A young one gives less, and one that has been bred large gives more.
static int yield_by_size(const World *world, Entity entity, int count)
{
    const int scaled = (int)((float)count * square(scale_of(world, entity)));
    return is_young(world, entity) ? min_int(max_int(scaled, 1), count) : max_int(scaled, count);
}

// A gatherer keeps all that falls from the prop that it breaks. Returns what it has no room for.
static Stack hand_to_gatherer(World *world, Entity prop, Stack stack)
{
    const Entity striker = striker_of(world, prop);
    if (kind_of(world, prop)->role != ROLE_PROP || !HAS(world, Mind, striker) ||
        GET(world, Mind, striker)->obstacle.id != prop.id || !is_alive(world, striker))
        return stack;
    return inventory_add(world->config, GET_OR_ADD(world, Inventory, striker), stack);
}

static bool is_shared_gift(const World *world, Entity source, KindId item)
{
    return is_party(world) && kind_of(world, source)->title[0] && item != NO_SECTION &&
           config_kind(world->config, item)->item.grants != ABILITY_NONE;
}

// After a massacre each kind falls as one stack, so that the ground is not buried.
void loot_scatter(World *world, Entity entity)
{
    enum { LITTER = 500 };
    const NameList *drops = &kind_of(world, entity)->remains.drops;
    const vec3s source =
        raised(position_of(world, entity), min_float(height_of(world, entity) / 2, 1));
    const bool littered = ROW_COUNT(world, Drop) + world->new_drops.count > LITTER;
    for (int i = 0; i < drops->count; i++) {
        const KindId item = config_find_kind(world->config, drops->entries[i].name, FOR_CARRIED);
        const int rolled = yield_by_size(world, entity, roll_count(world, &drops->entries[i]));
        if (rolled > 0 && is_shared_gift(world, entity, item)) {
            shares_give_gift(world, item);
            continue;
        }
        const int count = item == NO_SECTION || rolled == 0
                              ? 0
                              : hand_to_gatherer(world, entity, (Stack){item, rolled, 0}).count;
        const int each = littered ? count : 1;
        for (int n = 0; n < count; n += each)
            spawn_drop(world, (Stack){item, each, 0}, source);
    }
}

void loot_give(World *world, Entity who, const NameList *drops)
{
    for (int i = 0; i < drops->count; i++)
        player_receive(world, who,
                       (Stack){config_find_kind(world->config, drops->entries[i].name, FOR_CARRIED),
                               roll_count(world, &drops->entries[i]), 0});
}
