// Places: that each can be done, and pays once.
#include "app/panels/map_panel.h"
#include "platform/buttons.h"
#include "runner/test.h"
#include "sim/data/tables.h"
#include "sim/read_places.h"
#include "support/invariants.h"
#include "support/saves.h"

static const PlaceSettings *settings_in(const Config *config, int section)
{
    return &config_section(config, section)->values.place;
}

static const char *name_of(const World *world, const PlaceState *place)
{
    return config_name(world->config, place->section);
}

static Rig rig_with(const char *place, uint64_t seed)
{
    Rig rig = rig_start((RigDesc){.seed = seed});
    run(&rig, "tp 64.5 110.5\nplaces add %s at 64 64", place);
    return rig;
}

static const PlaceState *only_place(const Rig *rig)
{
    return &rig->world->places.items[0];
}

static PlaceStep next_step(const Rig *rig)
{
    return place_next_step(rig->world, first_player(rig->world), only_place(rig));
}

// From the first side on which the use key would reach it.
static void use(Rig *rig, Entity entity)
{
    World *world = rig->world;
    const Entity who = first_player(world);
    const vec3s foot = position_of(world, entity);
    for (int i = 0; i < DIRECTIONS; i++) {
        const Vec2 stand = vec2_along(flat(foot), yaw_direction(180 + 45 * (float)i),
                                      kind_of(world, entity)->radius + 0.6f);
        GET(world, Body, who)->position =
            at_height(stand, max_float(foot.y, terrain_height(world->terrain, stand)));
        run(rig, "look at %u", entity.id);
        if (use_consider(world, who).entity.id == entity.id)
            break;
    }
    run(rig, "tap use\nwait 0.12");
}

static void shoot(Rig *rig, Entity target)
{
    const Vec2 stand = vec2_along(flat(position_of(rig->world, target)),
                                  yaw_direction(GET(rig->world, Body, target)->yaw), 6);
    run(rig, "tp %g %g\nhold bow\nlook at %u\ntap attack\nwait 1.2", (double)stand.x,
        (double)stand.z, target.id);
}

// On foot, from the entrance.
static void climb(Rig *rig, Entity ladder)
{
    const Vec2 entrance = only_place(rig)->entrance;
    run(rig, "tp %g %g\nlook at %u\npress forward", (double)entrance.x, (double)entrance.z,
        ladder.id);
    for (int i = 0; i < 120 && next_step(rig).chore == CHORE_CLIMB; i++)
        run(rig, "wait 0.1");
    run(rig, "wait 0.8\nrelease forward\nwait 0.5");
    CHECK(next_step(rig).chore != CHORE_CLIMB, "the ladder leads only to %g m",
          (double)position_of(rig->world, first_player(rig->world)).y);
}

static void destroy(Rig *rig, Entity entity)
{
    const Vec2 point = flat(position_of(rig->world, entity));
    run(rig, "kill %u\ntp %g %g\nwait %g", entity.id, (double)point.x, (double)point.z,
        place_settings(rig->world, only_place(rig))->offering.count > 0 ? 4 : 0.12);
}

static void follow_steps(Rig *rig)
{
    const PlaceState *place = only_place(rig);
    run(rig, "god on\ntp %g %g\nwait 0.2", (double)place->entrance.x, (double)place->entrance.z);
    for (int i = 0; i < 90 && !place->is_cleared; i++) {
        const PlaceStep step = next_step(rig);
        CHECK(step.chore != CHORE_NONE, "%s has nothing more to do", name_of(rig->world, place));
        if (step.chore == CHORE_USE)
            use(rig, step.entity);
        else if (step.chore == CHORE_SHOOT)
            shoot(rig, step.entity);
        else if (step.chore == CHORE_CLIMB)
            climb(rig, step.entity);
        else if (step.chore == CHORE_WAIT)
            run(rig, "wait 0.5");
        else
            destroy(rig, step.entity);
    }
    CHECK(place->is_cleared, "%s was never cleared", name_of(rig->world, place));
}

static int carried(const Rig *rig, const char *item)
{
    return inventory_count(GET(rig->world, Inventory, first_player(rig->world)),
                           config_find(rig->world->config, item));
}

static void check_pays_once(Rig *rig, const PlaceSettings *settings)
{
    const Entity reward = place_part(rig->world, only_place(rig), FEATURE_REWARD);
    for (int i = 0; i < settings->reward.count; i++)
        CHECK(carried(rig, settings->reward.entries[i].name) >= settings->reward.entries[i].amount,
              "%s gave no %s", settings->title, settings->reward.entries[i].name);
    run(rig, "wait 1.5"); // for whatever was dropped nearby to be picked up
    const Inventory paid = *GET(rig->world, Inventory, first_player(rig->world));
    if (reward.id)
        use(rig, reward);
    assert_memory_equal(&paid, GET(rig->world, Inventory, first_player(rig->world)), sizeof paid);
}

// Each kind in turn is laid out in the one game, which is put back as it was in between.
TEST(each_kind_of_place_can_be_done_and_read_and_pays_once)
{
    for (int seed = 1; seed <= soak(1, 12); seed++) {
        Rig rig = rig_start((RigDesc){.seed = (uint64_t)seed});
        run(&rig, "tp 64.5 110.5\nwait 0.1");
        const int sections = rig.world->config->sections.count;
        for (int section = 0; section < sections; section++) {
            if (!config_is_concrete(rig.world->config, section, 1 << ROLE_PLACE) ||
                !settings_in(rig.world->config, section)->lore[0])
                continue;
            const PlaceSettings settings = *settings_in(rig.world->config, section);
            const Tick began = rig.world->tick;
            run(&rig, "wait 0.1\nplaces add %s at 64 64", config_name(rig.world->config, section));
            CHECK(ROW_COUNT(rig.world, Falling) == 0, "%s is falling down", settings.title);
            if (!name_equal(settings.needs, "none")) {
                assert_int_equal(next_step(&rig).chore, CHORE_NONE);
                run(&rig, "give %s", settings.needs);
            }
            follow_steps(&rig);
            check_pays_once(&rig, &settings);
            use(&rig, place_part(rig.world, only_place(&rig), FEATURE_LORE));
            CHECK(only_place(&rig)->is_read, "nothing can be read at %s", settings.title);
            run(&rig, "rewind %g", (double)seconds_since(rig.world, began));
            assert_int_equal(rig.world->places.count, 0);
        }
        rig_stop(&rig);
    }
}

static uint64_t hash_of_heights(const World *world)
{
    const Table heights = world_table(world, TABLE_HEIGHTS);
    return hash_bytes(0, heights.rows, (size_t)heights.count * heights.stride);
}

TEST(a_reward_is_sealed_until_its_task_is_done_and_nothing_is_built_dug_or_taken_down_there)
{
    Rig rig = rig_with("wolf_den", 1);
    run(&rig, "notarget on");
    use(&rig, place_part(rig.world, only_place(&rig), FEATURE_REWARD));
    assert_int_equal(carried(&rig, "heartstone"), 0);
    run(&rig, "give log 9\ntp 64.5 72.5\nlook 0 -40\nbuild wall");
    check_says(&rig, "build", "until this place is cleared", false);
    run(&rig, "build none\ngive shovel\nhold shovel\nlook 0 -60\nwait 0.5");
    const uint64_t ground = hash_of_heights(rig.world);
    run(&rig, "tap use\nwait 1\ntap attack\nwait 1\ntap attack\nwait 1");
    assert_true(hash_of_heights(rig.world) == ground);
    run(&rig, "tp 64.5 90.5\ntap attack\nwait 1");
    assert_true(hash_of_heights(rig.world) != ground);
    run(&rig, "places add makers_workshop at 26 72");
    Entities benches = {0};
    pieces_list_near(rig.world, config_find(rig.world->config, "workbench"), (Vec2){26, 72}, 12,
                     &benches);
    assert_int_equal(benches.count, 1);
    const vec3s bench = position_of(rig.world, benches.items[0]);
    ARRAY_FREE(benches);
    GET(rig.world, Body, first_player(rig.world))->position =
        at_height(vec2_add(flat(bench), (Vec2){1.5f, 0}), bench.y);
    run(&rig, "look at workbench\ntap dismantle\nwait 0.1\nexpect count.workbench == 1");
    rig_stop(&rig);
}

TEST(a_race_is_lost_when_its_time_is_up)
{
    Rig rig = rig_with("lamp_race", 1);
    const int braziers = place_goals_left(rig.world, only_place(&rig));
    use(&rig, next_step(&rig).entity);
    check_says(&rig, "places", "(1 of 6, 21 s)", false);
    run(&rig, "wait 21.2");
    assert_int_equal(place_goals_left(rig.world, only_place(&rig)), braziers);
    rig_stop(&rig);
}

TEST(each_round_of_a_race_has_less_time_and_a_lost_one_alone_is_run_again)
{
    Rig rig = rig_with("lamp_race", 1);
    run(&rig, "god on\nset lamp_race.rounds 2");
    for (int i = 0; i < 6; i++)
        use(&rig, next_step(&rig).entity);
    check_says(&rig, "places", "round 2 of 2 (0 of 6)", false);
    use(&rig, next_step(&rig).entity);
    check_says(&rig, "places", "(1 of 6, 16 s)", false);
    run(&rig, "wait 16");
    check_says(&rig, "places", "round 2 of 2 (0 of 6)", false);
    assert_false(only_place(&rig)->is_solved);
    rig_stop(&rig);
}

TEST(a_sequence_is_shown_as_it_must_be_played_and_a_wrong_note_starts_it_again)
{
    Rig rig = rig_with("singing_stones", 3);
    const PlaceState *place = only_place(&rig);
    Entity shown[3] = {0};
    run(&rig, "tp 64.5 64.5");
    for (int count = 0, tick = 0; count < COUNT_OF(shown); tick++) {
        assert_true(tick < 10 * TICK_RATE);
        game_step(rig.game);
        const Entity stone = sequence_shown(rig.world, place);
        if (stone.id && (count == 0 || stone.id != shown[count - 1].id))
            shown[count++] = stone;
    }
    use(&rig, shown[0]);
    use(&rig, shown[0]);
    assert_int_equal(place->step, 0);
    for (int i = 0; i < COUNT_OF(shown); i++)
        use(&rig, shown[i]);
    assert_int_equal(place->round, 1);
    rig_stop(&rig);
}

TEST(an_ambush_attacks_and_melts_away_if_it_is_run_from)
{
    static const char *const bells[] = {"muster_bell", "ash_bell", NULL};
    EACH_WITH (bell, bells) {
        Rig rig = rig_with(bell, 1);
        use(&rig, next_step(&rig).entity);
        run(&rig,
            "wait 9\nexpect player.hp < 100\ntp 64.5 120.5\nwait 0.2\nexpect count.creatures == 0");
        assert_int_equal(next_step(&rig).chore, CHORE_USE);
        rig_stop(&rig);
    }
}

TEST(some_statues_wake_and_those_have_to_be_beaten_too)
{
    Rig rig = rig_with("old_quarry", 1);
    const PlaceParts statues = place_parts(rig.world, only_place(&rig), FEATURE_GOAL);
    run(&rig, "god on\nexpect count.half_golem == 0");
    for (int i = 0; i < statues.count; i++)
        if (is_alive(rig.world, statues.items[i]))
            use(&rig, statues.items[i]);
    run(&rig,
        "expect count.half_golem == 3\nexpect count.foreman == 1\nkill half_carved\nwait 0.2");
    assert_int_equal(next_step(&rig).chore, CHORE_FIGHT);
    rig_stop(&rig);
}

TEST(those_who_keep_a_place_attack_whoever_comes_and_then_go_back)
{
    static const char *const species[] = {"den_wolf",         "rooting_boar", "wreck_crab",
                                          "shrine_crocodile", "warden",       NULL};
    Rig rig = rig_start((RigDesc){0});
    EACH_WITH (name, species) {
        run(&rig, "tp 64.5 64.5\nspawn %s at 64.5 61 facing 180 as it", name);
        GET(rig.world, Health, first_player(rig.world))->wounds = 0;
        run(&rig, "wait 6\nexpect player.hp < 100\ntp 64.5 120\nwait 25");
        CHECK(vec2_distance(place_of(&rig, "it"), (Vec2){64.5f, 61}) < 1, "the %s has strayed",
              name);
        run(&rig, "kill all");
    }
    rig_stop(&rig);
}

TEST(a_guard_that_paces_keeps_near_its_post)
{
    Rig rig = rig_start(
        (RigDesc){.config = "[beat]\nextends = place\npart_1 = sentinel at 0 0 facing 90\n"});
    run(&rig, "tp 64.5 110.5\nplaces add beat at 64 64");
    const Entity guard = place_part(rig.world, only_place(&rig), FEATURE_GUARD);
    float furthest = 0;
    for (int second = 0; second < 60; second++) {
        run(&rig, "wait 1");
        furthest = max_float(
            furthest, vec2_distance(flat(position_of(rig.world, guard)), only_place(&rig)->centre));
    }
    CHECK(furthest > 4 && furthest < 11, "it went %g m", (double)furthest);
    rig_stop(&rig);
}

TEST(a_place_is_seen_by_its_signal_or_from_a_tower_and_found_by_going_there)
{
    Rig rig = rig_with("way_cairn", 1);
    run(&rig, "set watchtower.signal none\nplaces add watchtower at 20 20\nlook 180 0\nwait 1.1");
    const PlaceState *cairn = &rig.world->places.items[0];
    const PlaceState *tower = &rig.world->places.items[1];
    assert_int_equal(cairn->knowledge, PLACE_UNKNOWN);
    run(&rig, "look 0 0\nwait 1.1");
    assert_int_equal(cairn->knowledge, PLACE_SEEN);
    run(&rig, "tp 64.5 70\nwait 1.1");
    assert_int_equal(cairn->knowledge, PLACE_FOUND);
    assert_int_equal(tower->knowledge, PLACE_UNKNOWN);
    use(&rig, place_part(rig.world, cairn, FEATURE_REWARD));
    assert_int_equal(tower->knowledge, PLACE_SEEN);
    assert_true(has_discovered(rig.world, first_player(rig.world), (Cell){8, 8}));
    rig_stop(&rig);
}

TEST(an_urn_can_be_dived_for_on_one_breath)
{
    Rig rig = rig_with("drowned_shrine", 1);
    const Entity urn = next_step(&rig).entity;
    run(&rig, "notarget on\ntp 64.5 76\npress forward\npress crouch");
    for (int i = 0; i < 50 && !feature_is_used(rig.world, urn); i++)
        run(&rig, "look at %u\ntap use\nwait 0.2", urn.id);
    assert_true(feature_is_used(rig.world, urn));
    run(&rig,
        "release crouch\nlook 180 30\nwait 9\nexpect player.y >= -0.3\nexpect player.hp == 100");
    rig_stop(&rig);
}

TEST(a_save_keeps_a_task_half_done_and_the_pins)
{
    Rig rig = rig_with("muster_bell", 1);
    use(&rig, next_step(&rig).entity);
    run(&rig, "pins add 10 20 Good Clay\npins add 30 40\npins add 10.5 20 clay\npins remove 31 "
              "40\nwait 4\nsave w");
    assert_true(hash_of_save(&rig, "w") == world_hash(rig.world));
    run(&rig, "load w");
    check_says(&rig, "pins", "10 20 clay", false);
    assert_int_equal(GET(rig.world, Pins, first_player(rig.world))->count, 1);
    forge_save(&rig, "w", "DELETE FROM fields WHERE sheet = 'Place'");
    refuse(&rig, "load w", "belongs to no place");
    forge_save(&rig, "w", "DELETE FROM names WHERE sheet = 'Place' AND field = 'section'");
    run(&rig, "load w\nwait 1");
    check_says(&rig, "places", "no places", false);
    rig_stop(&rig);
}

TEST(a_pads_button_puts_a_pin_in_and_takes_it_out)
{
    Rig rig = rig_start((RigDesc){0});
    const UiContext ui = {.canvas = &(Canvas){.width = 960, .height = 720},
                          .world = rig.world,
                          .player = first_player(rig.world)};
    const InputEvent off_the_map = {
        .type = INPUT_PRESS, .button = PAD_BUTTON(X), .point = {{20, 300}}};
    const InputEvent on_land = {
        .type = INPUT_PRESS, .button = PAD_BUTTON(X), .point = {{400, 300}}};
    MapPanel panel = {0};
    Order order;
    assert_false(map_panel_handle(&panel, &ui, &off_the_map, &order));
    for (int count = 1; count >= 0; count--) {
        assert_true(map_panel_handle(&panel, &ui, &on_land, &order));
        assert_true(game_order(rig.game, &order, NULL, &(Error){0}) && !panel.is_typing);
        assert_int_equal(GET(rig.world, Pins, ui.player)->count, count);
    }
    rig_stop(&rig);
}

TEST(a_faulty_layout_or_command_is_refused_with_the_reason)
{
    Rig rig = rig_start((RigDesc){0});
    refuse(&rig, "set way_cairn.part_1 \"carn at 0 0\"", "did you mean cairn");
    refuse(&rig, "set way_cairn.part_1 \"cairn ring 3\"", "COUNT RADIUS");
    refuse(&rig, "set way_cairn.part_1 \"cairn at 0 0 as boss\"", "goal");
    refuse(&rig, "set way_cairn.part_1 \"old_wall maze 6 4\"", "odd");
    refuse(&rig, "set way_cairn.ground \"4 1, 2 0\"", "each distance");
    refuse(&rig, "set heartstone.improves \"luck 3\"", "luck");
    refuse(&rig, "places add way_cairn at 2 2", "of the map all round");
    refuse(&rig, "places add pig", "place");
    refuse(&rig, "pins remove 5 5", "no pin");
    run(&rig, "places add way_cairn at 30 30");
    refuse(&rig, "places add way_cairn at 36 30", "another place");
    for (int i = 0; i < MAX_PINS; i++)
        run(&rig, "pins add %d 5", 5 * i);
    refuse(&rig, "pins add 9 99", "limit");
    rig_stop(&rig);
}
