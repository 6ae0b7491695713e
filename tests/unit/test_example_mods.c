// The mods in assets/mods do what their pages say.
#include <string.h>

#include "app/window/commands.h"
#include "runner/test.h"
#include "sim/query/assault.h"

static Rig start_with_sheep(void)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "mods on cloud_sheep\nspawn cloud_sheep at 64 54 as near\n"
              "spawn cloud_sheep at 64 46 as far");
    return rig;
}

TEST(a_startled_flock_floats_and_comes_down_elsewhere)
{
    Rig rig = start_with_sheep();
    run(&rig, "wait 1\nexpect near.y < 0.1\nlook at near\npress forward\nwait 1.8\n"
              "release forward\nwait 4\nexpect near.y > 3\nexpect far.y > 3\nwait 24\n"
              "expect near.y < 0.1\nexpect distance.near.player > 10\nexpect player.hp == 100");
    rig_stop(&rig);
}

TEST(a_hurt_flock_throws_lightning_and_then_gets_over_it)
{
    Rig rig = start_with_sheep();
    run(&rig, "tp 64 57\nhurt near 10\nwait 3\nexpect count.thunder_sheep == 2\n"
              "expect player.hp < 100\ntp 120 120\nwait 50\nexpect count.thunder_sheep == 0\n"
              "expect count.cloud_sheep == 2");
    rig_stop(&rig);
}

TEST(their_wool_makes_a_crook_that_calls_lightning)
{
    Rig rig = start_with_sheep();
    run(&rig, "set player.pickup_range 30\nspawn cloud_sheep ahead 9\nkill cloud_sheep\nwait 3\n"
              "give stick 2\ngive iron\ncraft storm_crook\nhold storm_crook\n"
              "spawn pig ahead 8 as p with walk_speed=0\nlook at p\nwait 0.5\ntap attack\nwait 1\n"
              "expect count.pig == 0");
    rig_stop(&rig);
}

TEST(sheep_come_to_an_island_that_was_made_without_them_and_towers_do_not)
{
    Rig rig = rig_start((RigDesc){
        .map = "island", .seed = 3, .config = "[world]\nsize = 256\nwildlife_interval = 1\n"});
    run(&rig, "mods on cloud_sheep\nmods on tower_defence\nwait 4\nexpect count.cloud_sheep > 0\n"
              "expect count.td_foe == 0\nexpect player.assault == none\ngive gold 99\nhint");
    assert_string_equal(reply_string(&rig, "hint"), "stone");
    refuse(&rig, "craft crossbow", "no recipe");
    run(&rig, "weather storm\nwait 2\nexpect count.thunder_sheep > 0");
    rig_stop(&rig);
}

// A section with the name of one of the game's would change that in every world.
TEST(they_add_sections_and_change_none)
{
    Rig plain = rig_start((RigDesc){0});
    Rig modded = rig_start((RigDesc){0});
    run(&modded, "mods on cloud_sheep\nmods on tower_defence");
    const Config *before = plain.world->config;
    const Config *after = modded.world->config;
    assert_true(after->sections.count > before->sections.count);
    for (int section = 0; section < before->sections.count; section++) {
        const int same = config_find(after, config_name(before, section));
        FIELDS_EACH (field, before, section)
            CHECK(memcmp(field_in(field, &config_section(before, section)->values),
                         field_in(field, &config_section(after, same)->values), field->size) == 0,
                  "%s.%s is changed", config_name(before, section), field->name);
    }
    rig_stop(&plain);
    rig_stop(&modded);
}

// Tower defence.

static Rig begin_game(RigDesc desc)
{
    Rig rig = rig_start(desc);
    console_add_commands(rig.console, window_commands);
    run(&rig, "mods on tower_defence\nexec \"" GOLEMWOOD_SOURCE_DIR
              "/assets/mods/tower_defence/showcases/tower_defence.gw\"");
    return rig;
}

enum { PLINTHS = 12, FIRST_BOUGHT = 7 };

// The best first.
static const Cell plinths[PLINTHS] = {{69, 62}, {59, 62}, {69, 52}, {64, 62}, {69, 72}, {59, 52},
                                      {59, 72}, {64, 52}, {64, 72}, {79, 52}, {49, 62}, {79, 72}};

// How a game is played, with nothing but a player's own keys and `tp` to walk with.
typedef struct Strategy {
    const char *towers; // for each plinth: Crossbow, Mortar or Rose
    bool fights;
} Strategy;

static const char *tower_for(char letter, bool is_upgraded)
{
    if (letter == 'C')
        return is_upgraded ? "ballista" : "crossbow";
    if (letter == 'M')
        return is_upgraded ? "volcano" : "mortar";
    return is_upgraded ? "elder_rose" : "rose";
}

// The first few towers, then their upgrades, then each of the rest with its own. True if bought.
static bool buy(Rig *rig, const char *towers, int number)
{
    const bool is_early = number < 2 * FIRST_BOUGHT;
    const int plinth = is_early ? number % FIRST_BOUGHT : number / 2;
    const char *tower = tower_for(towers[plinth], is_early ? number >= FIRST_BOUGHT : number % 2);
    const World *world = rig->world;
    if (supplies_count(world, first_player(world), config_find(world->config, "gold")) <
        kind_named(rig, tower)->item.recipe.entries[0].amount)
        return false;
    const int built = world->progress.built;
    run(rig,
        "release forward\nwait 0.6\ntp %d.5 %d.5\nlook 0 -28\nbuild %s\nwait 0.1\ntap attack\nwait "
        "0.1\nbuild none",
        plinths[plinth].x, plinths[plinth].z + 2, tower);
    CHECK(world->progress.built == built + 1, "no %s was built on plinth %d", tower, plinth);
    return true;
}

static void fight(Rig *rig)
{
    attempt(rig->console, "look at td_foe");
    run(rig, "%s forward\npress run\ntap attack",
        assault_strength(rig->world) > 0 ? "press" : "release");
}

// Returns the number of the wave that was lost, or else that of the last that was played, negated.
static int play(Strategy strategy, int waves)
{
    Rig rig = begin_game((RigDesc){.config = "[world]\nrewind_time = 0\n"});
    if (strategy.fights)
        run(&rig, "tp 64.5 42");
    const Assault *assault = &rig.world->progress.assault;
    int wave = 1;
    for (int bought = 0, script = assault->script;
         !assault_is_decided(rig.world) && wave <= waves;) {
        bought += strategy.towers && bought < 2 * PLINTHS && buy(&rig, strategy.towers, bought);
        if (strategy.fights)
            fight(&rig);
        run(&rig, "wait 0.2");
        wave += assault->script != script;
        script = assault->script;
    }
    const int result = assault->stage == ASSAULT_LOST ? wave : -min_int(wave, waves);
    rig_stop(&rig);
    return result;
}

TEST(standing_idle_loses_the_first_wave)
{
    assert_int_equal(play((Strategy){0}, 8), 1);
}

TEST(a_mixed_defence_wins)
{
    const int waves = soak(2, 8);
    assert_int_equal(play((Strategy){.towers = "CCMMCRCMCCMC"}, waves), -waves);
}

TEST(no_one_trick_wins)
{
    static const Strategy tricks[] = {{.fights = true},
                                      {.towers = "CCCCCCCCCCCC"},
                                      {.towers = "MMMMMMMMMMMM"},
                                      {.towers = "RRRRRRRRRRRR"},
                                      {.towers = "CCCCCCCCCCCC", .fights = true},
                                      {.towers = "MMMMMMMMMMMM", .fights = true}};
    for (int i = 0; i < soak(1, COUNT_OF(tricks)); i++)
        CHECK(play(tricks[i], 8) > 0, "trick %d wins", i);
}

// Or -1 if there is no mortar.
static float seconds_till_mortar_fires(Rig *rig)
{
    const World *world = rig->world;
    for (int row = 0; row < ROW_COUNT(world, Piece); row++)
        if (kind_of(world, OWNER(world, Piece, row)) == kind_named(rig, "mortar"))
            return (float)max_int(ROW(world, Piece, row)->ready_at - world->tick, 0) / TICK_RATE;
    return -1;
}

TEST(rebuilding_a_tower_is_no_quicker_than_reloading_it)
{
    Rig rig = begin_game((RigDesc){0});
    run(&rig, "give gold 99\ntp 64.5 74.5\nlook 0 -28\nbuild mortar\nwait 0.1\n"
              "tap attack\nwait 3.5");
    assert_true(seconds_till_mortar_fires(&rig) == 0);
    run(&rig, "tap dismantle\nwait 0.5\nexpect count.mortar == 0\ntap attack\nwait 0.1");
    assert_true(seconds_till_mortar_fires(&rig) > 2.5f);
    run(&rig, "wait 3.5\nbuild volcano\nwait 0.1\ntap attack\nwait 3.5\nexpect count.volcano == 1\n"
              "tap dismantle\nwait 0.1");
    assert_true(seconds_till_mortar_fires(&rig) > 2.5f);
    rig_stop(&rig);
}

TEST(the_lane_can_be_neither_blocked_nor_taken_down)
{
    Rig rig = begin_game((RigDesc){0});
    run(&rig, "give log 9\ntp 64.5 47.5\nlook 0 -30");
    refuse(&rig, "build wall", "no recipe");
    run(&rig, "build crossbow\nwait 0.2\ntap attack\nwait 0.2\nexpect count.crossbow == 0");
    const int pieces = ROW_COUNT(rig.world, Piece);
    run(&rig, "tap dismantle\nwait 0.2\nlook at hedge\ntap dismantle\nwait 0.2\nbuild none");
    for (int i = 0; i < 30; i++)
        run(&rig, "tap attack\nwait 0.5");
    assert_int_equal(ROW_COUNT(rig.world, Piece), pieces);
    rig_stop(&rig);
}
