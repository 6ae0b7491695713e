#include "sim/survival/use.h"

#include "sim/death.h"
#include "sim/placement.h"
#include "sim/spawn.h"
#include "sim/survival/beacon.h"
#include "sim/survival/building.h"
#include "sim/survival/earthworks.h"
#include "sim/survival/inventory.h"

#define NIGHTS_APPETITE 15.0f

static Player *player_of(World *world)
{
    return GET(world, Player, world->player);
}

static void top_up(float *need, float amount)
{
    *need = min_float(*need + amount, FULL_NEED);
}

static void take(World *world, Use use)
{
    player_pick_up(world, use.entity);
}

static void pick(World *world, Use use)
{
    death_pick(world, use.entity);
}

// Each thing goes back to the slot that it was in, if it can.
static void recover(World *world, Use use)
{
    Inventory *own = GET(world, Inventory, world->player);
    Inventory *pack = FIND(world, Inventory, use.entity);
    bool emptied = true;
    for (int slot = 0; pack && slot <= SLOT_WORN; slot++)
        inventory_set(pack, slot,
                      inventory_add_to(world->config, own, slot, inventory_get(pack, slot)));
    for (int slot = 0; pack && slot < INVENTORY_SLOTS; slot++) {
        inventory_set(pack, slot, inventory_add(world->config, own, inventory_get(pack, slot)));
        emptied &= pack->counts[slot] == 0;
    }
    if (emptied)
        spawn_remove(world, use.entity);
}

static void swing(World *world, Use use)
{
    building_swing(world, use.entity);
    placement_free_the_trapped(world);
}

static void open_up(World *world, Use use)
{
    if (kind_of(world, use.entity)->purpose == PURPOSE_CHEST && !HAS(world, Inventory, use.entity))
        ADD(world, Inventory, use.entity);
    player_of(world)->opened = use.entity;
}

// More of the same starts the batch afresh.
static void load(World *world, Use use)
{
    Piece *piece = GET(world, Piece, use.entity);
    const Stack added =
        inventory_take(GET(world, Inventory, world->player), player_of(world)->selected,
                       kind_of(world, use.entity)->capacity - piece->count);
    *piece = (Piece){.item = added.item, .count = piece->count + added.count, .fuel = piece->fuel};
}

static void stoke(World *world, Use use)
{
    GET(world, Piece, use.entity)->fuel += kind_in_hand(world)->fuel;
    player_use_up(world);
}

static void collect(World *world, Use use)
{
    Piece *piece = GET(world, Piece, use.entity);
    world_deed(world, DEED_COOK, piece->item);
    player_receive(world, (Stack){piece->item, piece->count, 0});
    *piece = (Piece){.item = NO_SECTION, .fuel = piece->fuel};
}

static void settle(World *world, Use use)
{
    player_of(world)->bed = use.entity;
}

// They wake healed and hungry, though never starving.
static void sleep_through(World *world, Use use)
{
    Player *player = player_of(world);
    const float appetite = is_invulnerable(world) ? 0 : NIGHTS_APPETITE;
    settle(world, use);
    player->hunger = max_float(player->hunger - appetite, min_float(player->hunger, appetite));
    player->thirst = max_float(player->thirst - appetite, min_float(player->thirst, appetite));
    GET(world, Health, world->player)->wounds = 0;
    world->time = daytime_next(world->time, DAWN + HOUR / 2);
    world_deed(world, DEED_SLEEP, NO_SECTION);
}

static void light(World *world, Use use)
{
    beacon_light(world, use.entity);
}

static void build(World *world, Use use)
{
    (void)use;
    const Site site = building_site(world);
    if (site.kind == NO_SECTION || site.objection)
        return;
    const Vec2 spot = cell_centre(site.cell);
    building_trample(world, config_kind(world->config, site.kind), &spot, 1);
    world_sound(world, building_raise(world, site.kind, site.cell, site.yaw), "build");
    placement_free_the_trapped(world); // the dead do not object
    player_use_up(world);
    world->progress.built++;
    world_deed(world, DEED_BUILD, site.kind);
}

static void heap(World *world, Use use)
{
    earthworks_dig(world, use.cell, kind_in_hand(world)->dig_depth);
    world_deed(world, DEED_DIG, in_hand(world).item);
    player_wear_down(world, player_of(world)->selected);
}

static void wear(World *world, Use use)
{
    (void)use;
    Inventory *own = GET(world, Inventory, world->player);
    const Stack old = inventory_get(own, SLOT_WORN);
    inventory_set(own, SLOT_WORN, inventory_take(own, player_of(world)->selected, 1));
    player_receive(world, inventory_add_to(world->config, own, player_of(world)->selected, old));
}

static void consume(World *world, Use use)
{
    (void)use;
    const Kind *food = kind_in_hand(world);
    Health *health = GET(world, Health, world->player);
    top_up(&player_of(world)->hunger, food->food);
    top_up(&player_of(world)->thirst, food->water);
    health->wounds = max_float(health->wounds - food->healing, 0);
    world_deed(world, food->water > 0 && food->food == 0 ? DEED_DRINK : DEED_EAT,
               in_hand(world).item);
    player_use_up(world);
}

static void fill(World *world, Use use)
{
    (void)use;
    Inventory *own = GET(world, Inventory, world->player);
    const Stack full = {config_find(world->config, kind_in_hand(world)->fills_to), 1, 0};
    inventory_take(own, player_of(world)->selected, 1);
    player_receive(world, inventory_add_to(world->config, own, player_of(world)->selected, full));
}

static void drink(World *world, Use use)
{
    (void)use;
    top_up(&player_of(world)->thirst, kind_of(world, world->player)->sip);
    world_deed(world, DEED_DRINK, NO_SECTION);
}

void use_perform(World *world, Use use)
{
    static void (*const acts[VERB_COUNT])(World * world, Use use) = {
        [VERB_TAKE] = take,     [VERB_PICK] = pick,       [VERB_RECOVER] = recover,
        [VERB_SWING] = swing,   [VERB_OPEN] = open_up,    [VERB_LOAD] = load,
        [VERB_STOKE] = stoke,   [VERB_COLLECT] = collect, [VERB_SLEEP] = sleep_through,
        [VERB_SETTLE] = settle, [VERB_LIGHT] = light,     [VERB_BUILD] = build,
        [VERB_HEAP] = heap,     [VERB_WEAR] = wear,       [VERB_CONSUME] = consume,
        [VERB_FILL] = fill,     [VERB_DRINK] = drink,
    };
    if (use.verb == VERB_NONE || use.objection)
        return;
    player_of(world)->used_at = world->tick;
    acts[use.verb](world, use);
}
