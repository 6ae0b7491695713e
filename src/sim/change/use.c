#include "sim/change/use.h"

#include "sim/change/beacon.h"
#include "sim/change/beds.h"
#include "sim/change/belongings.h"
#include "sim/change/builder.h"
#include "sim/change/building.h"
#include "sim/change/companions.h"
#include "sim/change/death.h"
#include "sim/change/defences.h"
#include "sim/change/earthworks.h"
#include "sim/change/farming.h"
#include "sim/change/fishing.h"
#include "sim/change/individual.h"
#include "sim/change/meals.h"
#include "sim/change/places.h"
#include "sim/change/publish.h"
#include "sim/change/revival.h"
#include "sim/change/spawn.h"
#include "sim/data/inventory.h"
#include "sim/query/combat.h"
#include "sim/query/companions.h"
#include "sim/query/player.h"

static Player *player_of(World *world, Entity who)
{
    return GET(world, Player, who);
}

static void top_up(float *need, float amount)
{
    *need = min_float(*need + amount, FULL_NEED);
}

static void take(World *world, Entity who, Use use)
{
    player_pick_up(world, who, use.entity);
}

static void pick(World *world, Entity who, Use use)
{
    death_pick(world, who, use.entity);
}

static void recover(World *world, Entity who, Use use)
{
    player_recover(world, who, use.entity);
}

static void revive(World *world, Entity who, Use use)
{
    revival_begin(world, who, use.entity);
}

static void swing(World *world, Entity who, Use use)
{
    (void)who;
    building_swing(world, use.entity);
}

static void open_up(World *world, Entity who, Use use)
{
    if (kind_of(world, use.entity)->building.purpose == PURPOSE_CHEST &&
        !HAS(world, Inventory, use.entity))
        ADD(world, Inventory, use.entity);
    player_of(world, who)->opened = use.entity;
}

// More of the same starts the batch afresh.
static void load(World *world, Entity who, Use use)
{
    Piece *piece = GET(world, Piece, use.entity);
    const Stack added =
        inventory_take(GET(world, Inventory, who), player_of(world, who)->selected,
                       kind_of(world, use.entity)->building.capacity - piece->count);
    *piece = (Piece){.item = added.item, .count = piece->count + added.count, .fuel = piece->fuel};
}

static void stoke(World *world, Entity who, Use use)
{
    GET(world, Piece, use.entity)->fuel += kind_in_hand(world, who)->item.fuel;
    player_use_up(world, who);
}

static void collect(World *world, Entity who, Use use)
{
    Piece *piece = GET(world, Piece, use.entity);
    world_deed(world, who, DEED_COOK, piece->item);
    player_receive(world, who, (Stack){piece->item, piece->count, 0});
    *piece = (Piece){.item = NO_SECTION, .fuel = piece->fuel};
}

static void settle(World *world, Entity who, Use use)
{
    player_of(world, who)->bed = use.entity;
    world_deed(world, who, DEED_SETTLE, NO_SECTION);
}

static void lie_down(World *world, Entity who, Use use)
{
    bed_lie_down(world, who, use.entity);
}

static void get_up(World *world, Entity who, Use use)
{
    (void)use;
    bed_get_up(world, who);
}

static void light(World *world, Entity who, Use use)
{
    beacon_light(world, who, use.entity);
}

static void build(World *world, Entity who, Use use)
{
    (void)use;
    builder_place(world, who, false);
}

static void repair(World *world, Entity who, Use use)
{
    building_repair(world, who, use.entity);
}

static void rearm(World *world, Entity who, Use use)
{
    defence_rearm(world, who, use.entity);
}

static void heap(World *world, Entity who, Use use)
{
    earthworks_dig(world, use.cell, kind_in_hand(world, who)->weapon.dig_depth);
    world_deed(world, who, DEED_DIG, in_hand(world, who).item);
    player_wear_down(world, who, player_of(world, who)->selected);
}

static void wear(World *world, Entity who, Use use)
{
    (void)use;
    Inventory *own = GET(world, Inventory, who);
    const Stack old = inventory_get(own, SLOT_WORN);
    inventory_set(own, SLOT_WORN, inventory_take(own, player_of(world, who)->selected, 1));
    player_receive(world, who,
                   inventory_add_to(world->config, own, player_of(world, who)->selected, old));
}

static void consume(World *world, Entity who, Use use)
{
    (void)use;
    const Kind *food = kind_in_hand(world, who);
    Health *health = GET(world, Health, who);
    top_up(&player_of(world, who)->hunger, food->item.food);
    top_up(&player_of(world, who)->thirst, food->item.water);
    if (food->item.healing > 0 && can_be_healed(world, who)) {
        health->wounds = max_float(health->wounds - food->item.healing, 0);
        player_of(world, who)->healed_at = world->tick;
    }
    world_deed(world, who, food->item.water > 0 && food->item.food == 0 ? DEED_DRINK : DEED_EAT,
               in_hand(world, who).item);
    player_use_up(world, who);
}

static void fill(World *world, Entity who, Use use)
{
    (void)use;
    Inventory *own = GET(world, Inventory, who);
    const Stack full = {refill_of_held(world, who), 1, 0};
    inventory_take(own, player_of(world, who)->selected, 1);
    player_receive(world, who,
                   inventory_add_to(world->config, own, player_of(world, who)->selected, full));
}

static void drink(World *world, Entity who, Use use)
{
    (void)use;
    top_up(&player_of(world, who)->thirst, kind_of(world, who)->survival.sip);
    world_deed(world, who, DEED_DRINK, NO_SECTION);
}

static void till(World *world, Entity who, Use use)
{
    farming_till(world, who, use.cell);
}

static void sow(World *world, Entity who, Use use)
{
    farming_sow(world, who, use.entity);
}

static void water(World *world, Entity who, Use use)
{
    farming_water(world, who, use.entity);
}

static void harvest(World *world, Entity who, Use use)
{
    farming_harvest(world, who, use.entity);
}

static void cast(World *world, Entity who, Use use)
{
    (void)use;
    fishing_cast(world, who);
}

static void reel(World *world, Entity who, Use use)
{
    (void)use;
    fishing_reel_in(world, who);
}

static void butcher(World *world, Entity who, Use use)
{
    (void)who;
    death_butcher(world, use.entity);
}

static void feed(World *world, Entity who, Use use)
{
    meal_from_hand(world, use.entity, who);
}

static void claim(World *world, Entity who, Use use)
{
    individual_set(world, who, use.entity, "owner", "player", &(Error){0});
}

static void command(World *world, Entity who, Use use)
{
    companion_command(world, who, use.entity, next_duty(world, use.entity), &(Error){0});
}

static void mend(World *world, Entity who, Use use)
{
    companion_mend(world, who, use.entity);
}

static void plate(World *world, Entity who, Use use)
{
    companion_plate(world, who, use.entity);
}

static void inscribe(World *world, Entity who, Use use)
{
    companion_inscribe(world, who, use.entity, free_rune_slot(world, use.entity),
                       in_hand(world, who).item, &(Error){0});
}

static void work(World *world, Entity who, Use use)
{
    feature_use(world, who, use.entity);
}

static void absorb(World *world, Entity who, Use use)
{
    (void)use;
    const KindId item = in_hand(world, who).item;
    const NameList *gains = &config_kind(world->config, item)->attraction.improves;
    for (int i = 0; i < gains->count; i++) {
        const Field *key = tunable_find(ROLE_PLAYER, gains->entries[i].name);
        if (!key || !is_dial(key))
            continue;
        const double raised = field_number(key, kind_of(world, who), 0) + gains->entries[i].amount;
        individual_set(world, who, who, key->name,
                       number_text(min_float((float)raised, (float)key->range.high)).text,
                       &(Error){0});
    }
    world_deed(world, who, DEED_IMPROVE, item);
    player_use_up(world, who);
}

void use_perform(World *world, Entity who, Use use)
{
    static void (*const acts[VERB_COUNT])(World * world, Entity who, Use use) = {
        [VERB_TAKE] = take,         [VERB_PICK] = pick,       [VERB_RECOVER] = recover,
        [VERB_SWING] = swing,       [VERB_OPEN] = open_up,    [VERB_LOAD] = load,
        [VERB_STOKE] = stoke,       [VERB_COLLECT] = collect, [VERB_SLEEP] = lie_down,
        [VERB_SETTLE] = settle,     [VERB_LIGHT] = light,     [VERB_BUILD] = build,
        [VERB_HEAP] = heap,         [VERB_WEAR] = wear,       [VERB_CONSUME] = consume,
        [VERB_FILL] = fill,         [VERB_DRINK] = drink,     [VERB_TILL] = till,
        [VERB_SOW] = sow,           [VERB_WATER] = water,     [VERB_HARVEST] = harvest,
        [VERB_CAST] = cast,         [VERB_REEL] = reel,       [VERB_BUTCHER] = butcher,
        [VERB_FEED] = feed,         [VERB_CLAIM] = claim,     [VERB_COMMAND] = command,
        [VERB_EXAMINE] = open_up,   [VERB_MEND] = mend,       [VERB_PLATE] = plate,
        [VERB_INSCRIBE] = inscribe, [VERB_REPAIR] = repair,   [VERB_WRITE] = open_up,
        [VERB_READ] = work,         [VERB_REARM] = rearm,     [VERB_WORK] = work,
        [VERB_ABSORB] = absorb,     [VERB_REVIVE] = revive,   [VERB_GET_UP] = get_up,
    };
    if (use.verb == VERB_NONE || use.objection)
        return;
    player_of(world, who)->used_at = world->tick;
    acts[use.verb](world, who, use);
}
