#include "sim/query/hints.h"

#include <string.h>

#include "sim/data/inventory.h"
#include "sim/query/companions.h"
#include "sim/query/pieces.h"
#include "sim/query/player.h"
#include "sim/query/players.h"

#define DID(deed) ((uint64_t)1 << (deed))

// It is done by any one of its deed, its item and `is_done`.
typedef struct Step {
    const char *text; // {action} stands for its key
    const char *item; // so many of it carried, or one built or owned
    int count;
    uint64_t deed;
    bool (*is_done)(const World *world, Entity who);
    bool (*is_due)(const World *world, Entity who); // if given, it comes only while this holds
} Step;

static bool hearts_are_offered(const World *world, Entity who)
{
    (void)who;
    return world->progress.offered;
}

static bool is_won(const World *world, Entity who)
{
    (void)who;
    return world->progress.stage == STAGE_WON;
}

static bool keepers_are_slain(const World *world, Entity who)
{
    (void)who;
    for (int i = 0; i < RUINS; i++)
        if (is_alive(world, world->ruins[i].keeper))
            return false;
    return true;
}

static bool is_thirsty(const World *world, Entity who)
{
    return GET(world, Player, who)->thirst < 65;
}

static bool is_hungry(const World *world, Entity who)
{
    return GET(world, Player, who)->hunger < 70;
}

static bool is_evening(const World *world, Entity who)
{
    (void)who;
    return world->time.clock > 18 * HOUR || world->time.clock < DAWN;
}

static bool beacon_is_out(const World *world, Entity who)
{
    (void)who;
    return world->progress.offered && world->progress.stage == STAGE_SEEKING;
}

// One who has a core already is shown what to do with it first.
static bool has_no_golem_to_make(const World *world, Entity who)
{
    const uint32_t done =
        GET(world, Player, who)->hints_done | GET(world, Player, who)->hints_skipped;
    return !(done >> HINT_CORE & 1U) || done >> HINT_WORK & 1U;
}

bool is_lost_pack_of(const World *world, Entity thing, Entity who)
{
    return HAS(world, Piece, thing) && kind_of(world, thing)->building.purpose == PURPOSE_PACK &&
           owner_of(world, thing).id == who.id;
}

Entity lost_pack_of(const World *world, Entity who)
{
    for (int row = 0; row < ROW_COUNT(world, Inventory); row++)
        if (is_lost_pack_of(world, OWNER(world, Inventory, row), who))
            return OWNER(world, Inventory, row);
    return NOBODY;
}

// What they last put up, or null.
static const Kind *last_built(const World *world, Entity who)
{
    const Placing *last = &GET(world, Builder, who)->last;
    return last->count > 0 && last->kind != NO_SECTION ? config_kind(world->config, last->kind)
                                                       : NULL;
}

static bool has_built_walls(const World *world, Entity who)
{
    return is_walling(last_built(world, who)) && GET(world, Builder, who)->drag.kind == NO_SECTION;
}

static bool has_roof(const World *world, Entity who)
{
    return has_shape(last_built(world, who), SHAPE_ROOF) || is_sheltered(world, who);
}

static bool has_lost_pack(const World *world, Entity who)
{
    return lost_pack_of(world, who).id != 0;
}

static const Step steps[HINT_COUNT] = {
    [HINT_LOST_PACK] = {"What you carried is still where you died. Follow the red mark on the "
                        "compass, and press {use} on your pack.",
                        .is_due = has_lost_pack},
    [HINT_DRINK] = {"You are getting thirsty. Find a pond on the map ({map}), look at the water "
                    "and hold {use}. Mind the crocodiles.",
                    .deed = DID(DEED_DRINK), .is_due = is_thirsty},
    [HINT_EAT] = {"You are getting hungry. Pick a berry bush with {use}, take the berries in hand, "
                  "and press {use} to eat.",
                  .deed = DID(DEED_EAT), .is_due = is_hungry},
    [HINT_NIGHT] = {"Tigers roam at night. Stay by a fire and feed it wood, carry a torch, or shut "
                    "yourself in with walls and a door. A bed skips the night.",
                    .deed = DID(DEED_SLEEP), .is_due = is_evening},
    [HINT_STONE] =
        {"Walk up to a rock and hold {attack} to mine it. Walk over the stones to pick them up. "
         "Keep clear of the heap in the ring of boulders: it is a sleeping golem.",
         .item = "stone", .count = 2},
    [HINT_STICKS] = {"Break a twig or two for sticks. They are the thin, leafy stems.",
                     .item = "stick", .count = 2},
    [HINT_AXE] = {"Press {pack} for your pack and the recipe book, and make an axe.", .item = "axe",
                  .count = 1},
    [HINT_LOG] = {"Take the axe in hand with the number keys or the wheel, and fell a tree.",
                  .item = "log", .count = 1},
    [HINT_FIRE] = {"Press {build} for the build menu, choose the campfire, and press {attack} "
                   "where it shows green. "
                   "{dismantle} takes a building back.",
                   .deed = DID(DEED_BUILD)},
    [HINT_WALLS] =
        {"Fourteen logs make a cabin. Choose the floor in the build menu ({build}), hold {attack} "
         "and drag out five by five. Then drag the wall from one corner to the far one.",
         .is_done = has_built_walls, .is_due = has_no_golem_to_make},
    [HINT_ROOF] = {"Aim a door and a window at your walls. Then aim a roof into the room: one "
                   "press covers it all. Thatch takes sticks, and fibre from tall spiky grass.",
                   .is_done = has_roof, .is_due = has_no_golem_to_make},
    [HINT_COOK] = {"Hunt a pig. Hold its meat and press {use} on the fire; press {use} again when "
                   "it is done, before it burns.",
                   .deed = DID(DEED_COOK), .is_due = has_no_golem_to_make},
    [HINT_BED] =
        {"Pick tall spiky grass with {use} for fibre. With two hides and sticks it makes a "
         "bed, where you will wake if you die. Put it behind walls.",
         .item = "bed", .count = 1, .is_due = has_no_golem_to_make},
    [HINT_CORE] =
        {"Any golem leaves a core, for a golem of your own. The little sentinels in the hills are "
         "the weakest. Use the pickaxe: when one raises its fists, step back; then strike.",
         .item = "core", .count = 1},
    [HINT_GOLEM] = {"Build a workbench, and press {use} on it. With the core and 20 stones, make a "
                    "bound golem.",
                    .item = "bound_golem", .count = 1},
    [HINT_WORK] = {"Build a chest near some rocks or trees, and lead your golem there. Press {use} "
                   "on the golem, choose Gather, and drag its ring round them.",
                   .deed = DID(DEED_PUT_TO_WORK)},
    [HINT_RUNE] = {"Carve a rune of home at the workbench, and press {use} on your golem with it "
                   "in hand. Each rune adds a rule to its mind.",
                   .deed = DID(DEED_INSCRIBE)},
    [HINT_FURNACE] = {"At the workbench, make a furnace. It is the way to iron.", .item = "furnace",
                      .count = 1},
    [HINT_TAME] = {"Hold berries near a pig, and feed it with {use} a few times to tame it. Crouch "
                   "for shyer animals. Watch any animal, and {journal} shows what you have learnt.",
                   .deed = DID(DEED_TAME)},
    [HINT_SOW] = {"Pick wild carrots, barley or pumpkins for seeds. Till grass with a hoe and "
                  "{use}, and sow them. A fence keeps grazers off.",
                  .deed = DID(DEED_SOW)},
    [HINT_IRON] = {"Mine the dark rocks with orange veins in the hills, smelt the ore, and make an "
                   "iron pickaxe.",
                   .item = "iron_pickaxe", .count = 1},
    [HINT_KEEPERS] = {"Take the hearts of the keepers of the three ruins on your compass. When one "
                      "raises its fists, step back; then strike.",
                      .is_done = keepers_are_slain},
    [HINT_BEACON] = {"Carry the three hearts to the beacon. Lighting it wakes a horde, so bring "
                     "food, armour and walls.",
                     .is_done = hearts_are_offered},
    [HINT_RELIGHT] =
        {"The beacon has gone out, but it keeps its hearts. Press {use} on it to light it again.",
         .is_due = beacon_is_out},
    [HINT_SIEGE] = {"Stay near the burning beacon until dawn. Cinders throw embers over a ditch, "
                    "but not through a wall.",
                    .is_done = is_won},
};

// Each building that a hint asks for is a station, and their list is short while it is current.
static bool is_built(const World *world, KindId kind)
{
    const Stations *stations = &world->stations;
    const int count = stations->are_current ? stations->all.count : ROW_COUNT(world, Piece);
    for (int i = 0; i < count; i++) {
        const Entity piece =
            stations->are_current ? stations->all.items[i] : OWNER(world, Piece, i);
        if (HAS(world, Piece, piece) && GET(world, Body, piece)->kind == kind &&
            kind_of(world, piece)->building.purpose != PURPOSE_NONE)
            return true;
    }
    return false;
}

static bool has_item(const World *world, Entity who, const Step *step)
{
    const KindId kind = config_find_kind(world->config, step->item, FOR_CRAFTED);
    if (kind == NO_SECTION)
        return true; // the config has no such thing to ask for
    if (config_kind(world->config, kind)->role == ROLE_BUILDING && is_built(world, kind))
        return true;
    for (int row = 0; row < ROW_COUNT(world, Companion); row++) {
        const Entity creature = OWNER(world, Companion, row);
        if (is_companion_of(world, creature, who) && GET(world, Body, creature)->kind == kind)
            return true;
    }
    return inventory_count(GET(world, Inventory, who), kind) >= step->count;
}

static uint32_t hints_from_to(Hint first, Hint last)
{
    return (2U << last) - (1U << first);
}

// A later step shows that those which lead to it are behind them, however they got there.
uint32_t hints_fulfilled(const World *world, Entity who)
{
    const Player *player = GET(world, Player, who);
    uint32_t done = player->hints_done;
    for (Hint hint = 0; hint < HINT_COUNT; hint++) {
        const Step *step = &steps[hint];
        if (!(done >> hint & 1U) &&
            (player->deeds & step->deed || (step->item && has_item(world, who, step)) ||
             (step->is_done && step->is_done(world, who))))
            done |= 1U << hint;
    }
    if (done >> HINT_AXE & 1U)
        done |= hints_from_to(HINT_STONE, HINT_AXE);
    if (done >> HINT_FIRE & 1U && world->progress.crafted > 1)
        done |= hints_from_to(HINT_STONE, HINT_LOG);
    if (done >> HINT_ROOF & 1U)
        done |= 1U << HINT_WALLS;
    if (done >> HINT_GOLEM & 1U)
        done |= 1U << HINT_CORE;
    if (done >> HINT_BEACON & 1U)
        done |= hints_from_to(HINT_DRINK, HINT_BEACON);
    return done;
}

Hint hint_current(const World *world, Entity who)
{
    if (!world->wild || is_creative(world))
        return HINT_COUNT;
    const uint32_t past = hints_fulfilled(world, who) | GET(world, Player, who)->hints_skipped;
    Hint hint = 0;
    while (hint < HINT_COUNT &&
           (past >> hint & 1U || (steps[hint].is_due && !steps[hint].is_due(world, who))))
        hint++;
    return hint;
}

void hint_print(Hint hint, const KeySettings *keys,
                const char *(*name_key)(const KeySettings *keys, Action action), Text *text)
{
    const char *words = steps[hint].text;
    for (const char *brace; (brace = strchr(words, '{')); words = strchr(brace, '}') + 1) {
        char name[NAME_SIZE];
        string_copy(name, strcspn(brace, "}"), brace + 1);
        text_add_bytes(text, words, (int)(brace - words));
        text_add(text, name_key(keys, (Action)name_index(action_names, name)));
    }
    text_add(text, words);
}
