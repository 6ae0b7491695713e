// Builds and dismantles at random, by hand and from the console, on a hillside with animals about.
#include "runner/test.h"
#include "support/houses.h"
#include "support/invariants.h"

// Fires are left out, as they burn what they are made of.
static const char *const pieces[] = {
    "wall",  "wall",       "wall",        "floor",        "floor", "floor",  "roof",
    "roof",  "stone_wall", "stone_floor", "shingle_roof", "post",  "window", "door",
    "gate",  "fence",      "railing",     "stairs",       "steps", "ladder", "chest",
    "table", "shelf",      "rug",         "wall_torch",   "bed"};
static const char *const materials[] = {"log", "stone", "stick", "fibre", "hide"};

typedef struct Worth {
    double of[COUNT_OF(materials)];
} Worth;

// NOLINTNEXTLINE(misc-no-recursion): recipes are two deep
static void add_worth(const Config *config, KindId item, double count, Worth *worth)
{
    for (int i = 0; i < COUNT_OF(materials); i++)
        worth->of[i] += item == config_find(config, materials[i]) ? count : 0;
    const ItemTraits *ware = &config_kind(config, item)->item;
    for (int i = 0; i < ware->recipe.count; i++)
        add_worth(config, config_find(config, ware->recipe.entries[i].name),
                  count * ware->recipe.entries[i].amount / ware->yield, worth);
}

// Of all that is built, carried, stored and lying about.
static Worth worth_of(const World *world)
{
    Worth worth = {0};
    for (int row = 0; row < ROW_COUNT(world, Piece); row++)
        add_worth(world->config, GET(world, Body, OWNER(world, Piece, row))->kind, 1, &worth);
    for (int row = 0; row < ROW_COUNT(world, Drop); row++)
        add_worth(world->config, stack_of_drop(world, OWNER(world, Drop, row)).item,
                  ROW(world, Drop, row)->stack.count, &worth);
    for (int row = 0; row < ROW_COUNT(world, Inventory); row++)
        for (int slot = 0; slot < INVENTORY_SLOTS; slot++)
            if (ROW(world, Inventory, row)->counts[slot] > 0)
                add_worth(world->config, ROW(world, Inventory, row)->items[slot],
                          ROW(world, Inventory, row)->counts[slot], &worth);
    return worth;
}

// The manual's rules, for one pair of pieces, with no index.
static bool holds_up(const PlacedPiece *under, const PlacedPiece *piece)
{
    const Cell at = piece->space.cell;
    const Cell behind = cell_to_side(at, side_faced(piece->yaw), -1);
    const int drop = piece->space.level - under->space.level;
    const bool is_in_cell = cell_equal(under->space.cell, at);
    const bool is_floor = has_shape(under->kind, SHAPE_FLOOR);
    if (has_shape(piece->kind, SHAPE_FLOOR) || has_shape(piece->kind, SHAPE_ROOF))
        return is_bearer(under->kind) && drop == has_shape(piece->kind, SHAPE_FLOOR) &&
               max_int(abs(at.x - under->space.cell.x), abs(at.z - under->space.cell.z)) <=
                   under->kind->building.span &&
               fabsf(under->position.y + LEVEL_HEIGHT - piece->position.y) <= LEVEL_HEIGHT;
    if (has_shape(piece->kind, SHAPE_HUNG))
        return is_bearer(under->kind) && drop == 0 && cell_equal(under->space.cell, behind);
    if (is_in_cell && ((is_floor && drop == 0) || (is_bearer(under->kind) && drop == 1)))
        return true;
    if (has_shape(piece->kind, SHAPE_LADDER))
        return is_in_cell && drop == 1 && has_shape(under->kind, SHAPE_LADDER);
    const Cell head =
        cell_to_side(under->space.cell, side_faced(under->yaw), cells_taken(under->kind) - 1);
    return has_shape(piece->kind, SHAPE_STAIRS) && cell_equal(head, behind) &&
           (is_floor
                ? drop == 0
                : drop == 1 && has_shape(under->kind, SHAPE_STAIRS) && needs_hatch(under->kind));
}

static bool is_held(const World *world, const PlacedPiece *all, int count, const PlacedPiece *piece)
{
    const Kind *kind = piece->kind;
    if (piece->space.level == 0 && !has_shape(kind, SHAPE_ROOF) && !has_shape(kind, SHAPE_HUNG) &&
        (is_bearer(kind) || has_shape(kind, SHAPE_FLOOR) || has_shape(kind, SHAPE_STAIRS) ||
         piece->position.y <= terrain_base_height(world->terrain, flat(piece->position)) + 0.05f))
        return true;
    for (int i = 0; i < count; i++)
        if (holds_up(&all[i], piece))
            return true;
    return false;
}

static void check_support(const World *world)
{
    const int count = ROW_COUNT(world, Piece);
    PlacedPiece *all = NEW(PlacedPiece, count + 1);
    for (int row = 0; row < count; row++)
        all[row] = placed_of(world, OWNER(world, Piece, row));
    for (int row = 0; row < count; row++) {
        const Entity piece = OWNER(world, Piece, row);
        const bool held = is_held(world, all, count, &all[row]);
        CHECK(held == (support_of(world, &all[row]).strength > 0) &&
                  (held || HAS(world, Falling, piece)),
              "seed %d, tick %d: %s %u is wrongly held or floats", (int)world->seed, world->tick,
              config_name(world->config, GET(world, Body, piece)->kind), piece.id);
    }
    free(all);
}

static void act_by_hand(Rig *rig, Random *random)
{
    static const char *const keys[] = {"attack",    "attack", "attack", "attack", "dismantle",
                                       "dismantle", "undo",   "use",    "rotate", "jump"};
    if (random_below(random, 5) == 0) {
        const int x = 58 + random_below(random, 12);
        run(rig, "tp %d.3 %d.6", x, 58 + random_below(random, 12));
    }
    run(rig, "build %s", pieces[random_below(random, COUNT_OF(pieces))]);
    const char *key = keys[random_below(random, COUNT_OF(keys))];
    const char *feet = random_below(random, 3) ? "release" : "press";
    const int yaw = random_below(random, 360);
    const int pitch = random_below(random, 100) - 60;
    const int turn = random_below(random, 3) * 25;
    run(rig, "%s forward\nlook %d %d\npress %s\nstep", feet, yaw, pitch, key);
    for (int tick = 0; tick < 12; tick++) {
        check_bodies(rig->world);
        run(rig, "step");
    }
    run(rig, "look %d %d\nrelease %s\nrelease forward\nstep", yaw + turn, pitch, key);
}

static void act_by_console(Rig *rig, Random *random)
{
    const char *piece = pieces[random_below(random, COUNT_OF(pieces))];
    const int x = 58 + random_below(random, 9);
    const int z = 58 + random_below(random, 9);
    const int level = random_below(random, 3);
    const int size = random_below(random, 6);
    const int choice = random_below(random, 8);
    if (choice < 4)
        attempt(rig->console, "fill %s %d %d %d %d level %d %s", piece, x, z, x + size, z + 4,
                level, choice < 3 ? "hollow" : "");
    else if (choice < 6)
        attempt(rig->console, "spawn %s at %d %d level %d facing %d", piece, x, z, level,
                90 * size);
    else if (choice == 6)
        attempt(rig->console, "spawn rabbit at %d %d level %d", x, z, level);
    else if (ROW_COUNT(rig->world, Piece) > 0)
        run(rig, "kill %u",
            OWNER(rig->world, Piece, random_below(random, ROW_COUNT(rig->world, Piece))).id);
}

static void check_worth(const World *world, Worth before)
{
    const Worth now = worth_of(world);
    for (int i = 0; i < COUNT_OF(materials); i++)
        CHECK(fabs(now.of[i] - before.of[i]) < 1e-6, "seed %d, tick %d: %g %s has become %g",
              (int)world->seed, world->tick, before.of[i], materials[i], now.of[i]);
}

TEST(nothing_floats_or_is_lost_or_doubled_and_nobody_is_trapped)
{
    for (int seed = 1; seed <= soak(3, 150); seed++) {
        Rig rig =
            rig_start((RigDesc){.seed = (uint64_t)seed, .config = "[item]\nlifetime = 86400\n"});
        Random random = random_stream((uint64_t)seed, 16);
        raise_hillside(&rig, 0.15f * (float)(seed % 3));
        run(&rig, "god on\ngive log 150\ngive stone 150\ngive stick 100\ngive fibre 100\ngive hide "
                  "10\nspawn workbench at 55 64\n"
                  "spawn pig 4 at 64 64 spread 4\ntp 64 64");
        for (int turn = 0; turn < soak(120, 400); turn++) {
            if (random_below(&random, 5) == 0)
                act_by_console(&rig, &random);
            const Worth before = worth_of(rig.world);
            act_by_hand(&rig, &random);
            check_worth(rig.world, before);
            check_support(rig.world);
            check_bodies(rig.world);
            if (turn % 10 == 0)
                check_forms(rig.world);
        }
        const Worth before = worth_of(rig.world);
        run(&rig, "wait 12");
        check_worth(rig.world, before);
        assert_int_equal(ROW_COUNT(rig.world, Falling), 0);
        check_support(rig.world);
        run(&rig, "save built\nwait 2");
        const uint64_t hash = world_hash(rig.world);
        run(&rig, "load built\nwait 2");
        CHECK(world_hash(rig.world) == hash, "seed %d: it goes on differently from its save", seed);
        check_forms(rig.world);
        rig_stop(&rig);
    }
}
