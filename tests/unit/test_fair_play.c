// Fair play for one who survives: nothing is withheld from them, and nothing can be had for free.
#include <string.h>

#include "runner/test.h"
#include "support/maps.h"

static Rig start_by_a_pond(const char *config)
{
    Rows rows = rows_filled('.');
    rows_fill(&rows, 10, 10, 50, 29, 'W');
    return rig_start((RigDesc){.rows = rows.text, .config = config});
}

TEST(a_part_drunk_vessel_is_filled_even_for_the_thirsty)
{
    static const char *const vessels[] = {"full_waterskin", "flask", NULL};
    EACH_WITH (vessel, vessels) {
        Rig rig = start_by_a_pond(
            "[flask]\nextends = item\nwater = 1\ndurability = 3\nleaves = jar\n"
            "[jar]\nextends = item\nfills_to = flask\n[player]\nthirst_time = 30\n");
        run(&rig,
            "tp 30 31\ngive %s\nhold %s\nlook 180\nwait 20\ntap use\nwait 0.5\n"
            "expect player.wear == 1\nexpect player.thirst < 90\nlook 0 -45\ntap use\nwait 0.5\n"
            "expect player.wear == 0\nexpect player.inventory.%s == 1",
            vessel, vessel, vessel);
        rig_stop(&rig);
    }
}

TEST(a_fighter_that_gave_up_on_a_swimmer_strikes_once_it_can)
{
    static const char *const walkers[] = {"golem", "tiger", NULL};
    EACH_WITH (species, walkers) {
        Rig rig = start_by_a_pond("[golem]\naggro_range = 9\n[tiger]\nactions = wait\n");
        run(&rig,
            "tp 30.5 27.75\nspawn %s at 30.5 31.5 as c\nwait 12\nexpect player.hp == 100\n"
            "expect c.state != chase\nwhy c",
            species);
        assert_non_null(strstr(reply_string(&rig, "text"), "gave up"));
        run(&rig, "tp 30.5 29.6\nwait 6\nexpect player.hp < 100");
        rig_stop(&rig);
    }
}

TEST(nothing_attacks_first_after_waking_with_or_without_a_bed)
{
    for (int has_bed = 0; has_bed < 2; has_bed++)
        EACH_WITH (species, fighters) {
            Rig rig = rig_start((RigDesc){
                .config = "[strong_animal]\nwalk_speed = 0\n[sentinel]\nwalk_speed = 0\n"});
            if (has_bed)
                run(&rig, "spawn bed at 64.5 65.5 as b\nlook at b\ntap use\nwait 0.1");
            run(&rig, "spawn %s at 64.5 62.5 facing 180 as c", species);
            CHECK(seconds_until(&rig, "c", "attack", 5) < 5, "the %s never attacks", species);
            run(&rig, "kill player\nrespawn\nwait 0.1");
            count_events(&rig, "c", EVENT_HIT);
            run(&rig, "wait 39");
            CHECK(count_events(&rig, "c", EVENT_HIT) == 0, "the %s strikes too soon", species);
            run(&rig, "spawn %s ahead 2.5 facing %s\nwait 5\nexpect player.hp < 100", species,
                number_text(GET(rig.world, Body, first_player(rig.world))->yaw + 180).text);
            rig_stop(&rig);
        }
}

// Clicks for ten seconds, and counts the swings. With `swaps`, the hand is emptied after each blow.
static int count_swings(const char *tool, bool swaps)
{
    Rig rig = rig_start((RigDesc){.config = "[maul]\nextends = pickaxe\nrecovery_time = 2\n"});
    run(&rig, "give %s\ngive arrow 50\nhold %s\nlook 0 -80", tool, tool);
    const Entity player = first_player(rig.world);
    const int slot = GET(rig.world, Player, player)->selected + 1;
    int swings = 0;
    for (int tick = 0; tick < 10 * TICK_RATE; tick++) {
        const Swing *swing = GET(rig.world, Swing, player);
        swings += swing->started == rig.world->tick - 1;
        run(&rig, "select %d\ntap attack\nstep", swaps && !swing->pending ? QUICK_SLOTS : slot);
    }
    rig_stop(&rig);
    return swings;
}

TEST(no_tool_is_faster_for_being_put_away)
{
    static const char *const tools[] = {"bow", "spear", "axe", "shovel", "maul", NULL};
    EACH_WITH (tool, tools) {
        const int steady = count_swings(tool, false);
        CHECK(steady > 3 && count_swings(tool, true) == steady, "the %s gains or loses", tool);
    }
}

TEST(a_night_asleep_does_what_a_night_awake_would)
{
    static const char *const lines[] = {"tap use\nwait 1", "wait 451"};
    Piece results[COUNT_OF(lines)][3];
    for (int i = 0; i < COUNT_OF(lines); i++) {
        Rig rig = rig_start((RigDesc){0});
        run(&rig,
            "spawn furnace at 66.5 64.5 as s0\ngive ore 3\nhold ore\nlook at s0\ntap use\nstep\n"
            "spawn campfire at 62.5 64.5 as s1\ngive meat\nhold meat\nlook at s1\ntap use\nstep\n"
            "set campfire.fuel 800\nspawn campfire at 64.5 66.5 as s2\n"
            "spawn grass at 9 9\nkill grass\nspawn tree at 20 9\nkill tree\n"
            "set stone.lifetime 200\nspawn stone at 30 9\nspawn pig at 40 9\nkill pig\n"
            "spawn bed at 64.5 62.5 as b\nlook at b\ntime 21:00\n%s\nexpect player.day == 2\n"
            "expect s0.item == iron\nexpect s1.item == charcoal\nexpect count.grass == 1\n"
            "expect count.tree == 0\nexpect count.stone == 0",
            lines[i]);
        assert_int_equal(creature_count(rig.world), 0);
        for (int n = 0; n < COUNT_OF(results[i]); n++)
            results[i][n] = *GET(rig.world, Piece, named(&rig, (char[]){'s', (char)('0' + n), 0}));
        rig_stop(&rig);
    }
    for (int n = 0; n < COUNT_OF(results[0]); n++)
        CHECK_NEAR(results[0][n].fuel, results[1][n].fuel, 1);
}

TEST(a_station_that_does_not_serve_says_why)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "set campfire.fuel 1\nspawn campfire at 66.5 64.5 as f\ngive cooked_meat\n"
              "give berry 4\nwait 2");
    refuse(&rig, "craft stew", "has fuel");
    run(&rig, "give log\nhold log\nlook at f\ntap use\nstep\ncraft stew\n"
              "give stone 10\nspawn workbench at 64.5 61.5\nspawn chest at 64.5 63.5\n"
              "spawn door at 64.5 62.5 as d");
    refuse(&rig, "craft stone_wall", "behind a wall");
    run(&rig, "look 0 10\ntap use\nstep\nexpect d.open == true\ncraft stone_wall\ntp 64.5 80");
    refuse(&rig, "craft stone_wall", "close by");
    rig_stop(&rig);
}

static void check_hint(Rig *rig, const char *speaker, const char *expected)
{
    run(rig, "as %s hint", speaker);
    assert_string_equal(reply_string(rig, "hint"), expected);
}

TEST(hints_never_go_back_and_are_saved_for_each_player)
{
    Rig rig = rig_start((RigDesc){.map = "island", .config = "[world]\nsize = 128\n"});
    run(&rig, "players add ann");
    check_hint(&rig, "player", "stone");
    run(&rig,
        "tp 9 9\ngive stone 2\nslot 2 drop\ntp 5 5\nwait 1\nexpect player.inventory.stone == 0");
    check_hint(&rig, "player", "sticks");
    run(&rig, "hint skip\nsave learnt\nload learnt");
    check_hint(&rig, "player", "axe");
    check_hint(&rig, "ann", "stone");
    rig_stop(&rig);
}

TEST(the_beacon_holds_within_what_the_compass_shows_and_the_hint_says_when_it_is_out)
{
    Rig rig = rig_start((RigDesc){.map = "island", .seed = 3});
    run(&rig, "inspect beacon");
    const cJSON *entity = cJSON_GetObjectItem(rig.reply, "entity");
    const Vec2 beacon = {(float)cJSON_GetObjectItem(entity, "x")->valuedouble,
                         (float)cJSON_GetObjectItem(entity, "z")->valuedouble};
    const Numeral x = number_text(beacon.x);
    run(&rig, "god on\ngive heart 3\ntp %s %s\nlook at beacon\ntap use\nwait 1", x.text,
        number_text(beacon.z + 3).text);
    run(&rig,
        "noclip on\ntp %s %s\nwait 1\nexpect distance.player.beacon > 60\nexpect player.quest == "
        "burning",
        x.text, number_text(beacon.z + 59).text);
    run(&rig, "tp %s %s\nwait 1\nexpect player.quest == seeking", x.text,
        number_text(beacon.z + 61).text);
    check_hint(&rig, "player", "relight");
    rig_stop(&rig);
}

TEST(nobody_wakes_in_a_pit_that_has_been_dug_at_the_start)
{
    for (int seed = 1; seed <= soak(2, 40); seed++) {
        Rig rig = rig_start((RigDesc){.map = "island", .seed = (uint64_t)seed});
        const Entity player = first_player(rig.world);
        const vec3s start = position_of(rig.world, player);
        run(&rig, "give shovel\nhold shovel\nlook 0 -89\npress attack\nwait 4\nrelease attack");
        const float depth = start.y - position_of(rig.world, player).y;
        CHECK(depth > 1.2f || seed > 2, "seed %d: the pit is %g m deep", seed, (double)depth);
        run(&rig, "kill player\nrespawn\nwait 1");
        CHECK(position_of(rig.world, player).y > start.y - 1.2f, "seed %d: in the pit", seed);
        rig_stop(&rig);
    }
}
