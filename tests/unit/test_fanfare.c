// The banners, music and roar that tell of a great fight.
#include "audio/soundscape.h"
#include "runner/test.h"
#include "sim/query/anatomy.h"
#include "support/views.h"
#include "ui/hud/banners.h"

TEST(a_titled_creature_is_announced_once_as_it_wakes_and_again_as_it_falls)
{
    Rig rig = start_move("", "5");
    Banners banners = {0};
    Duel duel = {0};
    for (int i = 0; i < 4; i++) {
        run(&rig, i == 2 ? "kill g\nwait 0.5" : "wait 0.5");
        const View view = view_of(&rig);
        duel_follow(&duel, rig.world, view.player);
        banners.age = 1;
        banners_read(&banners, &view, &duel);
        assert_int_equal(banners.age == 0, i == 0 || i == 2);
        assert_int_equal(banners.count, 1);
        assert_string_equal(banners.waiting[0].title, "The Performer");
        assert_string_equal(banners.waiting[0].line, i < 2 ? "wakes" : "has fallen");
    }
    rig_stop(&rig);
}

static void listen_for(Soundscape *scape, Rig *rig, int seconds)
{
    const Entity player = first_player(rig->world);
    for (int i = 0; i < 4 * seconds; i++) {
        run(rig, "wait 0.25");
        soundscape_update(scape, rig->world, player, (Ears){eye_of(rig->world, player), 0}, 0.25f);
    }
}

TEST(a_creatures_music_plays_until_it_falls)
{
    Rig rig = start_move("", "5");
    Soundscape scape = {0};
    run(&rig, "set performer.music music_moss");
    listen_for(&scape, &rig, 2);
    assert_string_equal(scape.theme.name, "music_moss");
    assert_true(scape.levels[STREAM_THEME] == 1);
    run(&rig, "kill g");
    listen_for(&scape, &rig, 2);
    assert_true(scape.levels[STREAM_THEME] == 0);
    rig_stop(&rig);
}

TEST(a_few_raiders_do_not_roar_and_a_horde_does)
{
    Rig rig = rig_start((RigDesc){0});
    Soundscape scape = {0};
    run(&rig, "notarget on");
    for (int count = 5; count <= 200; count += 195) {
        run(&rig, "spawn ashling %d ahead 20", count);
        for (int row = 0; row < creature_count(rig.world); row++)
            if (!HAS(rig.world, Raider, creature_in_row(rig.world, row)))
                ADD(rig.world, Raider, creature_in_row(rig.world, row));
        listen_for(&scape, &rig, 1);
        assert_int_equal(scape.levels[STREAM_HORDE] > 0.1f, count > 5);
    }
    rig_stop(&rig);
}

TEST(any_crowd_roars_and_tramps_and_a_battle_adds_its_blows)
{
    Rig rig = rig_start((RigDesc){0});
    Soundscape scape = {0};
    run(&rig, "notarget on\nspawn golem 100 at 46 60 spread 13 with team=red aggro_range=0");
    listen_for(&scape, &rig, 1);
    assert_true(scape.levels[STREAM_HORDE] == 0 && scape.levels[STREAM_TRAMP] == 0);
    run(&rig, "spawn golem 100 at 74 60 spread 9 with team=blue aggro_range=40");
    listen_for(&scape, &rig, 2);
    assert_true(scape.levels[STREAM_TRAMP] > 0.2f);
    listen_for(&scape, &rig, 4);
    assert_true(scape.levels[STREAM_HORDE] > 0.2f);
    assert_true(scape.levels[STREAM_DIN] > 0.2f);
    assert_true(scape.levels[STREAM_STEMS + STEMS - 1] > 0);
    rig_stop(&rig);
}

static int stems_playing(const Soundscape *scape)
{
    int count = 0;
    for (int i = 0; i < STEMS; i++)
        count += scape->levels[STREAM_STEMS + i] > 0.5f;
    return count;
}

TEST(the_music_grows_as_danger_nears_and_multiplies_and_then_relaxes)
{
    Rig rig = rig_start((RigDesc){0});
    Soundscape scape = {0};
    run(&rig, "god on\nset golem.knockback 0\nspawn golem ahead 28");
    listen_for(&scape, &rig, 1);
    assert_int_equal(stems_playing(&scape), 0);
    run(&rig, "set golem.aggro_range 40");
    listen_for(&scape, &rig, 4);
    assert_int_equal(stems_playing(&scape), 1);
    listen_for(&scape, &rig, 6);
    assert_int_equal(stems_playing(&scape), 2);
    run(&rig, "spawn golem 4 ahead 4 spread 2");
    listen_for(&scape, &rig, 2);
    assert_int_equal(stems_playing(&scape), 3);
    run(&rig, "kill golem");
    listen_for(&scape, &rig, 2);
    assert_int_equal(stems_playing(&scape), 3);
    listen_for(&scape, &rig, 12);
    assert_int_equal(stems_playing(&scape), 0);
    rig_stop(&rig);
}
