// What the interface says of a player's own creatures, and of what the journal learns.
#include <string.h>

#include "game/order_text.h"
#include "runner/test.h"
#include "ui/brains/activity.h"
#include "ui/brains/duty_tree.h"
#include "ui/hud/companion_news.h"
#include "ui/hud/lost_cores.h"
#include "ui/words/discoveries.h"

static Rig with_golem(void)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "spawn bound_golem ahead 2 as g with owner=player\nwait 2");
    return rig;
}

TEST(a_name_is_shown_as_typed_after_a_recorded_order_and_a_save)
{
    static const char *const names[] = {"Rock",
                                        "Wolf",
                                        "McRock",
                                        "R2-D2",
                                        "Bj\u00F8rn",
                                        "big_bob",
                                        "\uC870\uC57D\uB3CC",
                                        "%s%n 100%",
                                        "O\u2019Neil; #1",
                                        "\"Tiny\" Tim",
                                        NULL};
    EACH_WITH (name, names) {
        Rig rig = with_golem();
        const uint32_t id = named(&rig, "g").id;
        Order order = {.type = ORDER_RENAME, .tend.whom = {.type = SELECT_ID, .id = id}};
        string_copy(order.tend.name, NAME_SIZE, name);
        Text line = {0};
        order_print(rig.world, &order, &line);
        run(&rig, "%s\nsave %s/named.db\nname %u Other\nload %s/named.db", line.bytes, rig.folder,
            id, rig.folder);
        const World *world = rig.game->world;
        assert_string_equal(creature_title(world, ecs_find(&world->ecs, id)).text, name);
        text_free(&line);
        rig_stop(&rig);
    }
}

TEST(a_name_leaves_the_consoles_words_their_meaning)
{
    Rig rig = with_golem();
    run(&rig, "name g Rock\nspawn rock 2 ahead 9 spread 3\nkill rock\nwait 1\n"
              "expect count.rock == 0\nexpect Rock.hp > 0");
    refuse(&rig, "name Rock rock", "give it a capital");
    refuse(&rig, "name Rock rocks", "give it a capital");
    refuse(&rig, "name Rock @e", "already means something");
    refuse(&rig, "name Rock -5", "with a letter");
    refuse(&rig, "name Rock \"a\tb\"", "one line of text");
    run(&rig, "spawn bound_golem ahead 4 as h with owner=player");
    refuse(&rig, "name h Rock", "another is called");
    rig_stop(&rig);
}

// The steps of its routine, each with the main way into it.
static void check_duty_tree(const Rig *rig, const char *expected)
{
    DutyTree tree = duty_tree_of(rig->world, named(rig, "g"));
    Text text = {0};
    for (int i = 0; i < tree.step_count; i++) {
        const int node = tree.steps[i];
        text_format(&text, "%s(", state_name(rig->world, tree.brain->nodes[node].name));
        duty_tree_print_ways_in(&tree, node, 1, &text);
        text_add(&text, ") ");
    }
    CHECK(strstr(text_string(&text), expected), "its routine is %s", text_string(&text));
    text_free(&text);
    duty_tree_free(&tree);
}

static bool duty_tree_has(const Rig *rig, const char *state, int rows)
{
    DutyTree tree = duty_tree_of(rig->world, named(rig, "g"));
    duty_tree_prune(&tree, rows);
    bool has = false;
    for (int i = 0; i < tree.step_count; i++)
        has |= tree.steps[i] == node_of(tree.brain, state_called(rig->world, state));
    duty_tree_free(&tree);
    return has;
}

TEST(a_routine_has_only_what_the_present_order_leads_to)
{
    Rig rig = with_golem();
    run(&rig, "give rune_of_day\nrune g 1 rune_of_day\norder g guard\nwait 0.5");
    check_duty_tree(&rig, "guard() chase(");
    check_duty_tree(&rig, " attack(");
    EACH_WITH (other, ((const char *const[]){"follow", "stay", "gather", "sleep", "wake", NULL}))
        CHECK(!duty_tree_has(&rig, other, MAX_NODES), "a guard's routine has %s", other);
    run(&rig, "order g follow\nwait 0.5");
    assert_true(duty_tree_has(&rig, "chase", MAX_NODES) && !duty_tree_has(&rig, "sit", MAX_NODES));
    run(&rig, "order g gather\nwait 0.5\nexpect g.state == no_work");
    check_duty_tree(&rig, "deliver(its load is full)");
    check_duty_tree(&rig, "sleep(it is night)");
    assert_true(duty_tree_has(&rig, "no_work", 2) && !duty_tree_has(&rig, "deliver", 2));
    rig_stop(&rig);
}

TEST(a_gatherer_says_what_it_is_walking_to)
{
    Rig rig = with_golem();
    run(&rig, "spawn rock ahead 10\norder g gather\nwait 1.5");
    Text text = {0};
    activity_print(rig.world, first_player(rig.world), named(&rig, "g"), &text);
    assert_string_equal(text.bytes, "walking to the rock");
    text_free(&text);
    rig_stop(&rig);
}

TEST(a_fallen_golems_core_is_marked_until_it_is_taken_and_it_wakes_by_name)
{
    Rig rig = with_golem();
    const Entity player = first_player(rig.world);
    run(&rig, "spawn core at 20 20\nname g Pebble\ntp 64 100\nkill Pebble\nwait 5");
    LostCores cores = lost_cores_of(rig.world, player);
    assert_int_equal(cores.count, 1);
    assert_string_equal(cores.items[0].label.text, "Pebble's core");
    const vec3s place = position_of(rig.world, cores.items[0].drop);
    CHECK_NEAR(place.x, 64, 5);
    ARRAY_FREE(cores);
    run(&rig, "tp %g %g\nwait 1\nexpect player.inventory.core == 1", (double)place.x,
        (double)place.z);
    assert_int_equal(lost_cores_of(rig.world, player).count, 0);
    run(&rig, "tp 80 80\ngive stone 20\nspawn workbench ahead 2\nwait 6\ncraft bound_golem");
    CompanionNews companion_news = {0};
    companion_news_read(&companion_news, rig.world, player, "E");
    CHECK(strstr(companion_news.line, "Pebble wakes again"), "it says: %s", companion_news.line);
    rig_stop(&rig);
}

TEST(only_a_new_species_or_a_new_habit_is_a_discovery)
{
    static const struct {
        const char *state, *told;
    } sightings[] = {{"walk", "the wolf"},
                     {"wait", ""},
                     {"sleep", "how the wolf sleeps"},
                     {"close_in", "how the wolf fights"},
                     {"bite", ""}};
    Rig rig = rig_start((RigDesc){0});
    Sightings seen = {0};
    for (int i = 0; i < COUNT_OF(sightings); i++) {
        seen.kinds[i] = config_find(rig.world->config, "wolf");
        seen.states[seen.count++] = state_called(rig.world, sightings[i].state);
        Text text = {0};
        discovery_print(rig.world, &seen, i, &text);
        assert_string_equal(text_string(&text), sightings[i].told);
        text_free(&text);
    }
    rig_stop(&rig);
}
