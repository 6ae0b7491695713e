// Which words the HUD shows, and when. None needs a window.
#include "core/utf8.h"
#include "runner/test.h"
#include "support/views.h"
#include "ui/draw/code_text.h"
#include "ui/hud/banners.h"
#include "ui/hud/boss_bar.h"
#include "ui/hud/journal_toast.h"
#include "ui/hud/message_line.h"
#include "ui/hud/waking.h"

TEST(the_gravest_message_is_shown_or_else_the_newest)
{
    MessageLine line = {0};
    message_line_offer(&line, (Offer){.weight = WEIGHT_NEWS, .age = 3, .lasts = 5}, "old");
    message_line_offer(&line, (Offer){.weight = WEIGHT_NEWS, .age = 1, .lasts = 5}, "new");
    message_line_offer(&line, (Offer){.weight = WEIGHT_REMINDER, .lasts = 5}, "slight");
    message_line_offer(&line, (Offer){.weight = WEIGHT_GRAVE, .age = 6, .lasts = 5}, "over");
    assert_string_equal(line.words, "new");
    message_line_offer(&line, (Offer){.weight = WEIGHT_GRAVE, .age = 4, .lasts = 5}, "grave");
    assert_string_equal(line.words, "grave");
}

TEST(a_banner_that_can_wait_gives_way_to_a_fight_and_a_late_one_is_dropped)
{
    Rig rig = rig_start((RigDesc){0});
    Banners banners = {.waiting = {{.title = "Mire", .can_wait = true}, {.title = "Raid"}},
                       .count = 2};
    assert_true(banners_choose(&banners, rig.world, true));
    assert_string_equal(banners.waiting[0].title, "Raid");
    run(&rig, "wait 7");
    assert_false(banners_choose(&banners, rig.world, true));
    assert_true(banners_choose(&banners, rig.world, false));
    assert_string_equal(banners.waiting[0].title, "Mire");
    run(&rig, "wait 20");
    assert_false(banners_choose(&banners, rig.world, false));
    rig_stop(&rig);
}

TEST(a_banner_of_somewhere_that_has_been_left_is_dropped)
{
    Rig rig = rig_start((RigDesc){0});
    const View view = view_of(&rig);
    const int here =
        (int)terrain_biome(rig.world->terrain, cell_at(flat(position_of(rig.world, view.player))));
    const Locale elsewhere = {LOCALE_REGION, (here + 1) % BIOME_COUNT};
    Banners banners = {.waiting = {{.title = "On show", .locale = elsewhere},
                                   {.title = "Region", .locale = elsewhere},
                                   {.title = "Place", .locale = {LOCALE_PLACE, 0}},
                                   {.title = "Here", .locale = {LOCALE_REGION, here}}},
                       .count = 4,
                       .age = 1};
    banners_read(&banners, &view, &(Duel){0});
    assert_int_equal(banners.count, 2);
    assert_true(banners.waiting[0].is_left && !banners.waiting[1].is_left);
    assert_string_equal(banners.waiting[1].title, "Here");
    rig_stop(&rig);
}

TEST(what_stands_between_backticks_is_code_and_a_lone_one_stays)
{
    Text marked = {0};
    Text seen = {0}; // with code in capitals
    code_add_marked(&marked, "try `set x` or ``,\nnot ` this\nbut `y`");
    for (const char *rest = marked.bytes; *rest;) {
        const uint32_t character = utf8_next(&rest);
        const uint32_t code = code_letter(character);
        text_format(&seen, "%c", code ? SDL_toupper((int)code) : (int)character);
    }
    assert_string_equal(seen.bytes, "try SET X or ``,\nnot ` this\nbut Y");
    text_free(&marked);
    text_free(&seen);
}

TEST(a_new_species_is_told_of_as_soon_as_the_fight_is_over)
{
    Rig rig = rig_start((RigDesc){0});
    const Entity player = first_player(rig.world);
    JournalToast toast = {0};
    journal_toast_read(&toast, rig.world, player, false);
    run(&rig, "spawn pig ahead 6 as p\nlook at p\nwait 2");
    journal_toast_read(&toast, rig.world, player, true);
    assert_string_equal(toast.shown.line, "");
    journal_toast_read(&toast, rig.world, player, false);
    assert_string_equal(toast.shown.line, "the pig");
    rig_stop(&rig);
}

TEST(a_keeper_has_a_bar_only_in_the_players_own_fight)
{
    Rig rig = rig_start((RigDesc){0});
    BossBar bar = {0};
    run(&rig, "god on\nnotarget on\nspawn moss_keeper ahead 12 with team=red aggro_range=30\n"
              "spawn golem ahead 20 as g with team=blue hp=5000\nwait 5");
    boss_bar_follow(&bar, rig.world, first_player(rig.world));
    assert_true(bar.nearby.foe.id && !bar.duel.foe.id);
    run(&rig, "kill all\nnotarget off\nspawn moss_keeper ahead 5\nwait 5");
    boss_bar_follow(&bar, rig.world, first_player(rig.world));
    assert_true(bar.duel.foe.id);
    rig_stop(&rig);
}

static float openness_after(Rig *rig, Waking *waking, const char *lines, bool is_fighting)
{
    run(rig, "%s", lines);
    const View view = view_of(rig);
    waking_read(waking, &view, is_fighting);
    return waking_openness(waking, &view);
}

TEST(a_sleepers_eyes_open_within_three_seconds_and_at_once_in_a_fight)
{
    const char *const sleep = "time 22:00\nlook at b\ntap use\nwait 0.2";
    Rig rig = rig_start((RigDesc){0});
    Waking waking = {0};
    assert_true(openness_after(&rig, &waking, "spawn bed ahead 2 as b", false) == 1);
    assert_true(openness_after(&rig, &waking, sleep, false) == 0);
    assert_true(openness_after(&rig, &waking, "wait 0.8", false) > 0.2f);
    assert_true(openness_after(&rig, &waking, "wait 1.8", false) == 1);
    assert_true(openness_after(&rig, &waking, sleep, false) == 0);
    assert_true(openness_after(&rig, &waking, "wait 0.1", true) == 1);
    assert_true(openness_after(&rig, &waking, "wait 0.1", false) == 1);
    rig_stop(&rig);
}
