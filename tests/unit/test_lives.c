// The lives of animals on an island: their needs, young, genes and memory.
#include <string.h>

#include "runner/test.h"
#include "sim/query/genes.h"
#include "sim/query/life.h"
#include "support/invariants.h"
#include "support/meadow.h"

// Steps until there is a birth, and gives the first of the litter.
static Entity await_birth(Rig *rig, int most_seconds, uint32_t *mother)
{
    rig->cursor = rig->world->events.count;
    for (int second = 0; second < most_seconds; second++) {
        run(rig, "wait 1");
        for (const Event *event; (event = events_next(&rig->world->events, &rig->cursor));)
            if (event->type == EVENT_BIRTH) {
                *mother = event->mother;
                return ecs_find(&rig->world->ecs, event->id);
            }
    }
    fail_at(__FILE__, __LINE__, "nothing was born in %d s", most_seconds);
}

TEST(the_laboratory_has_no_needs_no_young_and_no_weather)
{
    Rig rig = rig_start(
        (RigDesc){.config = "[pig]\nbreed_interval = 5\nlifespan = 20\n[world]\nclear_time = 5\n"});
    run(&rig, "spawn pig 4 ahead 9 spread 2 as p\ntime 23:00\nwait 90\nexpect count.pig == "
              "4\nexpect p.age == adult\nweather");
    assert_string_equal(reply_string(&rig, "weather"), "clear");
    assert_int_equal(count_in_state(&rig, "pig", "sleep"), 0);
    rig_stop(&rig);
}

TEST(pigs_sleep_at_their_dens_by_night_drink_at_ponds_and_wake_by_day)
{
    for (int seed = 1; seed <= soak(1, 10); seed++) {
        Rig rig = rig_start((RigDesc){.map = "island",
                                      .seed = (uint64_t)seed,
                                      .config = "[pig]\nthirst_time = 100\n[world]\nsize = 320\n"});
        const World *world = rig.world;
        int drinks = 0;
        run(&rig, "god on\nnotarget on\nkill strong_animal\nset world.wildlife_interval 86400");
        for (int second = 0; second < 150; second++) {
            run(&rig, "wait 1");
            for (const Event *event; (event = events_next(&world->events, &rig.cursor));) {
                if (event->type != EVENT_STATE || event->state.to != state_called(world, "drink"))
                    continue;
                drinks++;
                assert_true(is_at_fresh_water(world->terrain, flat(event->position)));
            }
        }
        CHECK(drinks >= 3, "seed %d: %d drinks", seed, drinks);
        assert_int_equal(count_in_state(&rig, "pig", "sleep"), 0);
        run(&rig, "reset pig.thirst_time\nset pig.thirst_time 9999\ntime 21:00\nwait 170");
        Entities pigs = living(&rig, "pig");
        CHECK(count_in_state(&rig, "pig", "sleep") >= pigs.count * 8 / 10,
              "seed %d: %d of %d pigs sleep", seed, count_in_state(&rig, "pig", "sleep"),
              pigs.count);
        ARRAY_FREE(pigs);
        run(&rig, "time 08:00\nwait 2");
        assert_int_equal(count_in_state(&rig, "pig", "sleep"), 0);
        rig_stop(&rig);
    }
}

TEST(a_sleeper_can_be_crept_up_on_but_not_walked_up_to)
{
    for (int crouches = 0; crouches <= 1; crouches++) {
        Rig rig = meadow_start(1, NULL);
        run(&rig,
            "time 00:00\nspawn deer ahead 14 as d\nwait 20\nexpect d.state == sleep\nlook at d");
        run(&rig, "%s crouch\npress forward", crouches ? "press" : "release");
        while (is_in(&rig, "d", "sleep") &&
               distance_between(rig.world, first_player(rig.world), named(&rig, "d")) > 1.5f)
            run(&rig, "wait 0.1");
        assert_true(is_in(&rig, "d", "sleep") == crouches);
        if (crouches)
            check_says(&rig, "why d", "it is asleep", false);
        rig_stop(&rig);
    }
}

TEST(the_young_are_small_keep_to_their_mother_are_defended_and_grow_up)
{
    Rig rig = meadow_start(
        2, "[pig]\nbreed_interval = 30\ngrow_time = 120\nlitter = 1\nherd_limit = 3\n");
    uint32_t mother;
    run(&rig, "spawn pig 2 ahead 12 spread 2");
    const Entity young = await_birth(&rig, 120, &mother);
    run(&rig, "expect %u.age == young\nexpect %u.mother == %u\nexpect %u.height < 0.6", young.id,
        young.id, mother, young.id);
    for (int i = 0; i < 20; i++)
        run(&rig, "wait 2\nexpect distance.%u.%u < 10", young.id, mother);

    const Vec2 place = flat(position_of(rig.world, young));
    run(&rig,
        "set %u.hp 100\ntp %f %f\nlook at %u\ngod off\ntap attack\nwait 0.5\nexpect %u.state == "
        "defend",
        young.id, (double)place.x, (double)place.z + 1.2, young.id, mother);
    run(&rig,
        "wait 4\nexpect player.hp < 100\nwait 80\nexpect %u.age == adult\nexpect %u.height > 0.7",
        young.id, young.id);
    rig_stop(&rig);
}

TEST(the_hungry_do_not_breed_and_why_says_so)
{
    Rig rig = meadow_start(1, "[pig]\nbreed_interval = 200\nhunger_time = 10\n");
    run(&rig, "fill floor 40 40 50 50\nfill fence 40 40 50 50 hollow\nspawn pig 2 at 45 45 spread "
              "1 as p with breed_interval=9999\n"
              "wait 20\nreset p.breed_interval\nwait 220\nexpect count.pig == 2");
    check_says(&rig, "why p", "too hungry", false);
    rig_stop(&rig);
}

TEST(one_that_has_begun_to_feed_is_not_put_off_by_a_nudge)
{
    Rig rig = meadow_start(1, NULL);
    run(&rig, "notarget on\nspawn deer at 40 40 as d with lifespan=1\n"
              "spawn wolf at 50 40 as w with hunger_time=5");
    assert_true(seconds_until(&rig, "w", "feed", 60) < 60);
    const Entity wolf = named(&rig, "w");
    const Tick began = GET(rig.world, Machine, wolf)->entered;
    const Vec2 carcass = flat(position_of(rig.world, named(&rig, "d")));
    const float touching = kind_of(rig.world, wolf)->radius + kind_named(&rig, "deer")->radius;
    vec3s *feet = &GET(rig.world, Body, wolf)->position;
    *feet = at_height((Vec2){carcass.x + touching + 0.7f, carcass.z}, feet->y);
    run(&rig, "wait 1\nexpect w.state == feed");
    assert_int_equal(GET(rig.world, Machine, wolf)->entered, began);
    rig_stop(&rig);
}

TEST(the_old_die_and_their_carcass_draws_scavengers)
{
    Rig rig = meadow_start(1, NULL);
    run(&rig, "notarget on\nspawn deer at 40 40 as d with lifespan=1\nspawn bird 3 at 80 40 spread "
              "2 with hunger_time=30\nwait 3");
    check_says(&rig, "why d", "died of old age", false);
    run(&rig, "expect count.meat == 0");
    for (int second = 0; second < 60 && count_in_state(&rig, "bird", "feed") == 0; second++)
        run(&rig, "wait 1");
    assert_true(count_in_state(&rig, "bird", "feed") > 0);
    go_and_use(&rig, "d");
    run(&rig, "wait 2\nexpect count.hide < 3");
    assert_false(GET(rig.world, Life, named(&rig, "d"))->is_whole);
    assert_true(ROW_COUNT(rig.world, Drop) > 0 ||
                inventory_count(GET(rig.world, Inventory, first_player(rig.world)),
                                config_find(rig.world->config, "meat")) == 3);
    rig_stop(&rig);
}

TEST(only_what_an_island_makes_has_genes_and_get_and_why_show_them)
{
    Rig rig = rig_start((RigDesc){.map = "island", .seed = 1});
    run(&rig, "spawn pig as plain\nexpect plain.run_speed == 5\nexpect plain.height == 0.9\nexpect "
              "plain.tint == ffffff");
    Entities pigs = living(&rig, "pig");
    int differing[3] = {0};
    for (int i = 0; i < pigs.count - 1; i++) {
        differing[0] += kind_of(rig.world, pigs.items[i])->gait.run_speed != 5;
        differing[1] += scale_of(rig.world, pigs.items[i]) != 1;
        differing[2] += tint_of(rig.world, pigs.items[i]) != 0xFFFFFF;
    }
    for (int i = 0; i < COUNT_OF(differing); i++)
        assert_true(differing[i] > pigs.count / 2);
    run(&rig, "get %u.run_speed", pigs.items[0].id);
    assert_non_null(strstr(reply_string(&rig, "source"), "its genes"));
    run(&rig, "why %u", pigs.items[0].id);
    assert_non_null(strstr(reply_string(&rig, "text"), "its genes: speed"));
    ARRAY_FREE(pigs);
    rig_stop(&rig);
}

static int size_gene(const Rig *rig, Entity pig)
{
    return GET(rig->world, Life, pig)->genes[GENE_SIZE];
}

static void keep_the_largest_two(Rig *rig)
{
    for (Entities pigs; (pigs = living(rig, "pig")).count > 0;) {
        Entity smallest = pigs.items[0];
        ARRAY_EACH (const Entity, pig, pigs)
            smallest = size_gene(rig, *pig) < size_gene(rig, smallest) ? *pig : smallest;
        const int count = pigs.count;
        ARRAY_FREE(pigs);
        if (count == 2)
            return;
        run(rig, "kill %u", smallest.id);
    }
}

TEST(three_generations_of_choosing_give_a_larger_pig)
{
    const int seeds = soak(3, 30);
    float scales = 0;
    for (int seed = 1; seed <= seeds; seed++) {
        Rig rig = meadow_start(
            (uint64_t)seed,
            "[pig]\nbreed_interval = 10\ngrow_time = 40\nherd_limit = 8\ncarcass_time = 0\n");
        run(&rig, "fill fence 40 40 48 48 hollow\nspawn pig 2 at 44 44 spread 1 with "
                  "owner=player\norder 34 roam\norder 35 roam");
        for (int generation = 0; generation < 3; generation++) {
            run(&rig, "wait 80\nexpect count.pig >= 8");
            keep_the_largest_two(&rig);
        }
        Entities pair = living(&rig, "pig");
        scales += scale_of(rig.world, pair.items[0]) + scale_of(rig.world, pair.items[1]);
        ARRAY_FREE(pair);
        rig_stop(&rig);
    }
    CHECK(scales / (float)(2 * seeds) > 1.15f, "they are %g times as large",
          (double)scales / (2 * seeds));
}

TEST(a_hunted_herd_grows_wary_of_that_player_and_that_place_and_forgets)
{
    Rig rig = meadow_start(1, "[pig]\nlitter = 0\ngrudge_time = 200\n");
    run(&rig, "spawn pig ahead 2 as victim with run_speed=0\nspawn pig ahead 9 as witness\nlook at "
              "victim");
    while (is_alive(rig.world, named(&rig, "victim")))
        run(&rig, "look at victim\ntap attack\nwait 0.6");
    const Vec2 scene = place_of(&rig, "victim");
    run(&rig, "tp 5 5\nwait 35");
    assert_true(vec2_distance(place_of(&rig, "witness"), scene) > 15);
    check_says(&rig, "why witness", "wary of you", false);
    run(&rig, "players add ann\nmove witness 100 100\nmove ann 100 97\nwait 2\nexpect "
              "witness.state != flee");
    run(&rig, "move witness 100 100\nmove player 100 102\npress run\npress forward\nwait "
              "0.3\nexpect witness.state == flee\nrelease forward");
    run(&rig, "tp 5 5\nwait 200\nmove witness 100 100\nmove player 100 102\nwait 2\nexpect "
              "witness.state != flee");
    rig_stop(&rig);
}

TEST(a_fed_herd_grows_bold_and_that_fades)
{
    Rig rig = meadow_start(1, "[deer]\nlitter = 0\ngrudge_time = 400\n");
    const Entity player = first_player(rig.world);
    run(&rig, "give carrot 9\nhold carrot\npress crouch\nwait 0.1\nspawn deer ahead 8 as d\nspawn "
              "deer ahead 20 as other");
    for (int treat = 0; treat < 3; treat++) {
        run(&rig, "wait 13\nexpect d.state == beg");
        use_on(&rig, "d");
    }
    run(&rig, "expect player.inventory.carrot == 6\nselect 1\nrelease crouch\nwait 26");
    assert_true(regard_for(rig.world, named(&rig, "other"), player) > 0.1f);
    run(&rig, "move d 64.5 58.5\nset d.needs_sight false\nwait 0.3\nexpect d.state != flee");
    check_says(&rig, "why d", "has been fed by you", false);
    run(&rig,
        "notarget on\nwait 400\nnotarget off\nmove d 64.5 58.5\nwait 0.3\nexpect d.state == flee");
    rig_stop(&rig);
}

TEST(the_number_in_a_pen_levels_off)
{
    static const char *const owners[] = {"none", "player"};
    for (int i = 0; i < COUNT_OF(owners); i++) {
        Rig rig = meadow_start(
            3, soak(1, 0) ? "[pig]\nbreed_interval = 20\ngrow_time = 20\nlifespan = 240\n" : NULL);
        run(&rig,
            "fill fence 40 40 49 49 hollow\nspawn pig at 44 44 as a with owner=%s\nspawn pig at 46 "
            "46 as b with owner=%s",
            owners[i], owners[i]);
        attempt(rig.console, "order a roam");
        attempt(rig.console, "order b roam");
        for (int spell = 0; spell < soak(4, 20); spell++) {
            run(&rig, "wait %d\nexpect count.pig <= 14\nexpect count.pig >= %d", soak(100, 1800),
                spell > 1 ? 9 : 2);
            check_bodies(rig.world);
        }
        rig_stop(&rig);
    }
}

TEST(the_animals_of_a_released_save_take_up_lives)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "load " GOLEMWOOD_SOURCE_DIR
              "/tests/saves/format-1-beacon.save\ngod on\nnotarget on\ntime 22:00\nwait 60");
    assert_true(rig.world->wild);
    Entities pigs = living(&rig, "pig");
    assert_true(pigs.count > 0 && count_in_state(&rig, "pig", "sleep") > pigs.count / 2);
    ARRAY_FREE(pigs);
    run(&rig, "expect count.bird > 0");
    rig_stop(&rig);
}

TEST(a_players_own_species_with_one_of_the_games_names_means_what_it_did)
{
    Rig rig = rig_start((RigDesc){
        .config = "[boar]\nextends = strong_animal\nmodel = pig\nhp = 80\naggro_range = 5\n"
                  "[wolf]\nextends = tiger\nhp = 50\n[core]\nextends = rock\n[bird]\nhp = 9\n"});
    run(&rig, "expect boar.brain == hunter\nexpect wolf.brain == hunter\nexpect wolf.model == "
              "tiger\nexpect wolf.population == 0\n"
              "expect core.tag == rock\nexpect bird.brain == bird\nexpect bird.hp == 9\nspawn "
              "golem\nkill golem\nwait 3\nexpect count.core == 0");
    rig_stop(&rig);
}

TEST(wild_neighbours_do_not_fill_a_pen)
{
    Rig rig = meadow_start(1, "[pig]\nherd_limit = 4\nbreed_interval = 1\n");
    run(&rig, "spawn pig 6 at 64 50 spread 3\nspawn pig 2 ahead 3 spread 1 as p with "
              "owner=player\nwait 3");
    assert_true(ROW_COUNT(rig.world, Companion) > 2);
    rig_stop(&rig);
}
