#include "ui/hints.h"

#include <string.h>

#include "platform/buttons.h"
#include "sim/survival/inventory.h"

typedef struct Hint {
    const char *text;                    // {action} stands for its key
    bool (*is_done)(const World *world); // or else:
    const char *owns;                    // an item that is carried, stored or built
    int count;
    bool (*is_due)(const World *world); // if given, it comes only while this holds
} Hint;

static bool has_done(const World *world, Deed deed)
{
    return world->progress.deeds >> deed & 1U;
}

static bool has_drunk(const World *world)
{
    return has_done(world, DEED_DRINK);
}

static bool has_eaten(const World *world)
{
    return has_done(world, DEED_EAT);
}

static bool has_cooked(const World *world)
{
    return has_done(world, DEED_COOK);
}

static bool has_slept(const World *world)
{
    return has_done(world, DEED_SLEEP);
}

static bool has_built(const World *world)
{
    return has_done(world, DEED_BUILD);
}

static bool has_offered(const World *world)
{
    return world->progress.offered;
}

static bool has_won(const World *world)
{
    return world->progress.stage == STAGE_WON;
}

static bool has_slain_keepers(const World *world)
{
    for (int i = 0; i < RUINS; i++)
        if (is_alive(world, world->ruins[i].keeper))
            return false;
    return true;
}

static bool is_thirsty(const World *world)
{
    return GET(world, Player, world->player)->thirst < 65;
}

static bool is_hungry(const World *world)
{
    return GET(world, Player, world->player)->hunger < 70;
}

static bool is_evening(const World *world)
{
    return world->time.clock > 18 * HOUR || world->time.clock < DAWN;
}

static bool has_lost_pack(const World *world)
{
    for (int row = 0; row < ROW_COUNT(world, Piece); row++)
        if (kind_of(world, OWNER(world, Piece, row))->purpose == PURPOSE_PACK)
            return true;
    return false;
}

static const Hint hints_in_order[] = {
    {"What you carried is still where you died. Follow the red mark on the compass, and press "
     "{use} on your pack.",
     has_won, .is_due = has_lost_pack},
    {"You are getting thirsty. Find a pond on the map ({map}), look at the water and hold {use}. "
     "Mind the crocodiles.",
     has_drunk, .is_due = is_thirsty},
    {"You are getting hungry. Pick a berry bush with {use}, take the berries in hand, and press "
     "{use} to eat.",
     has_eaten, .is_due = is_hungry},
    {"Tigers roam at night. Stay by a fire and feed it wood, carry a torch, or shut yourself in "
     "with walls and a "
     "door. A bed skips the night.",
     has_slept, .is_due = is_evening},
    {"Walk up to a rock and hold {attack} to mine it. Walk over the stones to pick them up. Keep "
     "clear of the heap in the ring of boulders: it is a sleeping golem.",
     .owns = "stone", .count = 2},
    {"Break a twig or two for sticks. They are the thin, leafy stems.", .owns = "stick",
     .count = 2},
    {"Press {pack} for your pack and the recipe book, and make an axe.", .owns = "axe", .count = 1},
    {"Take the axe in hand with the number keys or the wheel, and fell a tree.", .owns = "log",
     .count = 1},
    {"Make a campfire, take it in hand, and press {attack} where it shows green. {rotate} turns a "
     "building, and {dismantle} takes it back.",
     .is_done = has_built},
    {"Hunt a pig. Hold its meat and press {use} on the fire; press {use} again when it is done, "
     "before it burns.",
     .is_done = has_cooked},
    {"Pick tall spiky grass with {use} for fibre. With hide and sticks it makes a bed, where you "
     "will wake if you die. Put it behind walls.",
     .owns = "bed", .count = 1},
    {"Build a workbench, and then a furnace. They are the way to armour and iron.",
     .owns = "furnace", .count = 1},
    {"Mine the dark rocks with orange veins in the hills, smelt the ore, and make an iron pickaxe.",
     .owns = "iron_pickaxe", .count = 1},
    {"Take the hearts of the keepers of the three ruins on your compass. When one raises its "
     "fists, step back; then strike.",
     .is_done = has_slain_keepers},
    {"Carry the three hearts to the beacon. Lighting it wakes a horde, so bring food, armour and "
     "walls.",
     .is_done = has_offered},
    {"Stay near the burning beacon until dawn. Cinders throw embers over a ditch, but not through "
     "a wall.",
     .is_done = has_won},
};

static bool owns(const World *world, const Hint *hint)
{
    const KindId kind = config_find(world->config, hint->owns);
    for (int row = 0; row < ROW_COUNT(world, Piece); row++)
        if (GET(world, Body, OWNER(world, Piece, row))->kind == kind)
            return true;
    for (int row = 0; row < ROW_COUNT(world, Inventory); row++)
        if (inventory_count(&ROWS(world, Inventory)[row], kind) >= hint->count)
            return true;
    return false;
}

static bool is_done(const World *world, const Hint *hint)
{
    return hint->is_done ? hint->is_done(world) : owns(world, hint);
}

// Materials get used up, so those steps also count as done once something has been built. One who
// comes back to a world is not sent to mine their first rock.
static int current(Hints *hints, const World *world)
{
    const bool seasoned = has_built(world) && world->progress.crafted > 1;
    for (int i = 0; i < COUNT_OF(hints_in_order); i++) {
        const Hint *hint = &hints_in_order[i];
        const bool basic =
            hint->owns && name_index((const char *const[]){"stone", "stick", "axe", "log", NULL},
                                     hint->owns) >= 0;
        if (is_done(world, hint) || (basic && seasoned) ||
            (has_offered(world) && hint->is_done != has_won))
            hints->past |= 1U << i;
        if (!((hints->past | hints->dismissed) >> i & 1U) && (!hint->is_due || hint->is_due(world)))
            return i;
    }
    return -1;
}

static void print_with_keys(const char *words, const KeySettings *keys, Text *text)
{
    for (const char *brace; (brace = strchr(words, '{')); words = strchr(brace, '}') + 1) {
        char name[NAME_SIZE];
        string_copy(name, strcspn(brace, "}"), brace + 1);
        text_add_bytes(text, words, (int)(brace - words));
        text_add(text, button_prompt(keys, (Action)name_index(action_names, name)));
    }
    text_add(text, words);
}

void hints_draw(Hints *hints, Canvas *canvas, const World *world)
{
    if (!world->wild || is_creative(world) || !config_video(world->config)->hints)
        return;
    const int index = current(hints, world);
    const KeySettings *keys = config_keys(world->config);
    const Box box = {16, 150, 290, 200};
    if (index < 0 && hints->dismissed & ~hints->past)
        canvas_format(canvas, (Pen){FACE_TEXT, rgba(PAPER, 0.7f), 0, true}, box.x, box.y,
                      "%s: hints", button_prompt(keys, ACTION_SKIP_HINT));
    if (index < 0)
        return;
    Text text = {0};
    print_with_keys(hints_in_order[index].text, keys, &text);
    print_with_keys("\n({skip_hint}: next hint)", keys, &text);
    const float height =
        canvas_panel(canvas, (Pen){FACE_TEXT, rgba(PAPER, 1), 0, false}, box, text.bytes);
    canvas_box(canvas, (Box){box.x - 3, box.y, 3, height}, rgba(GOLD, 1));

    text_free(&text);
}

void hints_dismiss(Hints *hints, const World *world)
{
    const int index = current(hints, world);
    hints->dismissed = index < 0 ? 0 : hints->dismissed | 1U << index;
}
