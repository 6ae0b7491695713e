// The theme's file, the recipe book, the needs, and the caps of keys. None needs a window.
#include <string.h>

#include "app/panels/pack_panel.h"
#include "app/window/landing_spot.h"
#include "app/window/subtitle.h"
#include "core/utf8.h"
#include "runner/test.h"
#include "save/save.h"
#include "save/summary.h"
#include "sim/read_player.h"
#include "ui/hud/compass.h"
#include "ui/hud/vitals.h"
#include "ui/words/bed_advice.h"
#include "ui/words/titles.h"

static Theme theme_with(const Rig *rig, const char *text, Report *report)
{
    Theme theme;
    Error error;
    free(rig_write(rig, "theme.ini", text, (int)strlen(text)));
    CHECK(theme_read(&theme, &rig->game->layers.assets, report, &error), "%s", error.message);
    return theme;
}

TEST(a_players_theme_changes_what_it_names_and_the_rest_stays)
{
    Rig rig = rig_start((RigDesc){0});
    Report report = {0};
    const Theme plain = theme_with(&rig, "", &report);
    const Theme own =
        theme_with(&rig, "[colours]\ntext = 102030\nwater = 405060\n[title]\nsize = 20\n", &report);
    assert_int_equal(report.findings.count, 0);
    assert_int_equal(own.colours[BACKDROP_DARK][HUE_TEXT], 0x102030);
    assert_int_equal(own.colours[BACKDROP_PARCHMENT][HUE_WATER], 0x405060);
    assert_int_equal(own.colours[BACKDROP_PARCHMENT][HUE_TEXT],
                     plain.colours[BACKDROP_PARCHMENT][HUE_TEXT]);
    assert_true(own.faces[FACE_TITLE].size == 20);
    assert_string_equal(own.faces[FACE_TITLE].fonts, plain.faces[FACE_TITLE].fonts);
    rig_stop(&rig);
}

TEST(a_wrong_line_of_a_theme_is_named_and_left_out)
{
    static const char *const cases[][2] = {
        {"[wood]\nlight = brown\n[iron]\ndark = 010203\n",
         "theme.ini:2: \"brown\" is not a colour"},
        {"[iron]\ndark = 010203\nligt = 111111\n", "theme.ini:3: [iron] has no key ligt; did you"},
        {"[wod]\n[iron]\ndark = 010203\n", "theme.ini:1: a theme has no section [wod]; did you"},
        {"[iron]\ndark = 010203\n[text]\nsize = 9000\n", "theme.ini:4: "},
        {"[iron]\ndark = 010203\n[text\n", "theme.ini:3: "},
    };
    Rig rig = rig_start((RigDesc){0});
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Report report = {0};
        const Theme theme = theme_with(&rig, cases[i][0], &report);
        assert_true(report.error_count > 0);
        const char *first = report.findings.items[0].line;
        CHECK(strstr(first, cases[i][1]), "it says: %s", first);
        report_free(&report);
        assert_int_equal(theme.finishes[FINISH_IRON].dark, 0x010203);
    }
    rig_stop(&rig);
}

TEST(the_bestiary_has_words_for_every_creature_and_a_player_may_change_them)
{
    const char *own = "[pig]\nabout = Mine.\nabuot = Wrong.\n[unicorn]\nlives = Nowhere\n";
    Rig rig = rig_start((RigDesc){0});
    const Config *config = rig.world->config;
    Report report = {0};
    Bestiary bestiary = bestiary_read(&rig.game->layers.assets, &report);
    int creatures = 0;
    for (KindId id = 0; id < config->sections.count; id++) {
        if (!config_is_concrete(config, id, FOR_CREATURES))
            continue;
        CHECK(bestiary_entry(&bestiary, config_name(config, id))->about[0], "%s has no words",
              config_name(config, id));
        creatures++;
    }
    assert_int_equal(bestiary.entries.count, creatures);
    assert_int_equal(report.error_count, 0);
    bestiary_free(&bestiary);

    free(rig_write(&rig, "bestiary.ini", own, (int)strlen(own)));
    bestiary = bestiary_read(&rig.game->layers.assets, &report);
    assert_string_equal(bestiary_entry(&bestiary, "pig")->about, "Mine.");
    assert_string_equal(bestiary_entry(&bestiary, "unicorn")->lives, "Nowhere");
    assert_int_equal(report.error_count, 1);
    report_free(&report);
    bestiary_free(&bestiary);
    rig_stop(&rig);
}

static const char *first_listed(const RecipeBook *book, const World *world)
{
    KindIds list = recipe_book_list(book, world);
    const char *name = list.count > 0 ? config_name(world->config, list.items[0]) : "none";
    ARRAY_FREE(list);
    return name;
}

TEST(a_recipe_finds_its_chapter_by_what_it_does_a_mods_too)
{
    static const struct {
        const char *name;
        Chapter chapter;
    } expected[] = {{"axe", CHAPTER_TOOLS},          {"hoe", CHAPTER_TOOLS},
                    {"spear", CHAPTER_ARMS},         {"arrow", CHAPTER_ARMS},
                    {"bandage", CHAPTER_FOOD},       {"jam", CHAPTER_FOOD},
                    {"rope", CHAPTER_MATERIALS},     {"wall", CHAPTER_BUILDINGS},
                    {"bound_golem", CHAPTER_GOLEMS}, {"rune_of_home", CHAPTER_GOLEMS}};
    Rig rig = rig_start((RigDesc){.config = "[jam]\nextends = berry\nrecipe = berry 3\n"});
    const Config *config = rig.world->config;
    for (int i = 0; i < COUNT_OF(expected); i++)
        CHECK(chapter_of(config, config_find(config, expected[i].name)) == expected[i].chapter,
              "%s is in another chapter", expected[i].name);
    rig_stop(&rig);
}

TEST(what_can_be_made_comes_first_and_a_search_looks_at_names_and_then_ingredients)
{
    Rig rig = rig_start((RigDesc){0});
    RecipeBook book = {0};
    run(&rig, "give fibre 3");
    assert_string_equal(first_listed(&book, rig.world), "pickaxe");
    recipe_book_take_stock(&book, rig.world, first_player(rig.world));
    assert_string_equal(first_listed(&book, rig.world), "rope");
    book.chapter = CHAPTER_GOLEMS;
    static const char *const searches[][2] = {
        {"Iron Sp", "iron_spear"}, {"fibre", "rope"}, {" torch ", "torch"}, {"%s%n", "none"}};
    for (int i = 0; i < COUNT_OF(searches); i++) {
        string_copy(book.search, sizeof book.search, searches[i][0]);
        assert_string_equal(first_listed(&book, rig.world), searches[i][1]);
    }
    recipe_book_free(&book);
    rig_stop(&rig);
}

static void press(PackPanel *pack, const Rig *rig, Button button, vec2s pointer)
{
    const UiContext ui = {.canvas = &(Canvas){.width = 960, .height = 720},
                          .world = rig->world,
                          .player = first_player(rig->world)};
    Text remark = {0};
    pack_panel_handle(pack, rig->game, &ui,
                      &(InputEvent){.type = INPUT_PRESS, .button = button, .point = pointer},
                      &remark);
    text_free(&remark);
}

TEST(a_pad_turns_the_chapters_and_a_recipe_stays_under_the_pointer_once_it_has_run_out)
{
    const vec2s first_entry = {{552, 208}};
    Rig rig = rig_start((RigDesc){0});
    PackPanel pack = {0};
    run(&rig, "give fibre 3\ngive log 9");
    press(&pack, &rig, PAD_BUTTON(LEFTSHOULDER), first_entry);
    assert_int_equal(pack.screen.book.chapter, CHAPTER_GOLEMS);
    press(&pack, &rig, PAD_BUTTON(RIGHTSHOULDER), first_entry);
    press(&pack, &rig, PAD_BUTTON(A), first_entry);
    press(&pack, &rig, PAD_BUTTON(A), first_entry);
    run(&rig, "expect player.inventory.rope == 1\nexpect player.inventory.log == 9");
    pack_panel_close(&pack);
    rig_stop(&rig);
}

TEST(a_need_is_quiet_then_shown_and_at_last_put_in_words)
{
    static const struct {
        float thirst;
        Urgency urgency;
        const char *word;
    } steps[] = {{80, URGENCY_FINE, ""},
                 {40, URGENCY_SHORT, ""},
                 {10, URGENCY_DIRE, "Thirsty"},
                 {0, URGENCY_DIRE, "Parched!"}};
    Rig rig = rig_start((RigDesc){0});
    const Entity player = first_player(rig.world);
    for (int i = 0; i < COUNT_OF(steps); i++) {
        GET(rig.world, Player, player)->thirst = steps[i].thirst;
        const VitalReading reading = vital_read(rig.world, player, VITAL_WATER);
        assert_int_equal(reading.urgency, steps[i].urgency);
        assert_string_equal(reading.word, steps[i].word);
    }
    rig_stop(&rig);
}

static Button button_shown(const Rig *rig, Action action, bool uses_pad)
{
    const Title cap = action_cap(config_keys(rig->world->config), action, uses_pad);
    const char *cursor = cap.text;
    return cap_button(utf8_next(&cursor));
}

TEST(a_prompt_shows_the_button_that_is_bound_on_the_device_in_use)
{
    Rig rig = rig_start((RigDesc){0});
    assert_int_equal(button_shown(&rig, ACTION_USE, false), SDL_SCANCODE_E);
    assert_int_equal(button_shown(&rig, ACTION_JUMP, true), PAD_BUTTON(A));
    run(&rig, "set keys.use k");
    assert_int_equal(button_shown(&rig, ACTION_USE, false), SDL_SCANCODE_K);
    assert_int_equal(button_shown(&rig, ACTION_USE, true), SDL_SCANCODE_K);
    rig_stop(&rig);
}

TEST(a_save_is_summarised_unless_it_is_damaged)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "time 21:30\nset world.mode creative");
    Text image = save_encode(rig.world);
    char *whole = rig_write(&rig, "whole.save", image.bytes, image.length);
    char *cut = rig_write(&rig, "cut.save", image.bytes, image.length / 2);
    const SaveSummary summary = save_summarise(whole);
    assert_true(summary.is_read);
    assert_int_equal(summary.clock, rig.world->time.clock);
    assert_string_equal(summary.mode, "creative");
    assert_false(save_summarise(cut).is_read);
    free(whole);
    free(cut);
    text_free(&image);
    rig_stop(&rig);
}

TEST(a_watcher_lands_clear_of_a_crowd)
{
    Rig rig = rig_start((RigDesc){0});
    const Vec2 middle = {64, 64};
    run(&rig, "spawn pig 200 at 64 64 spread 12");
    const Vec2 spot =
        landing_choose(rig.world, (LandingDesc){.near = middle, .sight = at_height(middle, 2)});
    assert_true(vec2_distance(spot, middle) > 16 && vec2_distance(spot, middle) < 40);
    rig_stop(&rig);
}

TEST(the_journal_names_no_creature_that_has_not_been_met)
{
    Rig rig = rig_start((RigDesc){.config = "[pig]\nfears = player, golem\nfire_fear = 0\n"});
    const KindId pig = config_find(rig.world->config, "pig");
    Text fears = {0};
    run(&rig, "spawn pig ahead 2 as p\nlook at p\ntap attack\nwait 2");
    assert_true(fact_print(rig.world, first_player(rig.world), pig, FACT_FEARS, &fears));
    assert_true(strstr(fears.bytes, "not met") && !strstr(fears.bytes, "golem"));
    run(&rig, "spawn golem ahead 8 as g\nlook at g\nwait 2");
    text_truncate(&fears, 0);
    fact_print(rig.world, first_player(rig.world), pig, FACT_FEARS, &fears);
    assert_true(strstr(fears.bytes, "golem"));
    text_free(&fears);
    rig_stop(&rig);
}

TEST(marks_on_one_bearing_stand_side_by_side_and_the_first_stays_true)
{
    CompassSpots taken = {0};
    for (int i = 0; i < 12; i++)
        compass_claim(&taken, &(CompassSpot){(float)(400 + i), i % 3 ? 19.0f : 34.0f});
    assert_true(taken.count >= 5 && taken.count < 12 && taken.items[0].x == 400);
    ARRAY_EACH (const CompassSpot, spot, taken)
        for (const CompassSpot *other = taken.items; other < spot; other++)
            assert_true(fabsf(spot->x - other->x) > (spot->width + other->width) / 2 - 0.1f);
    ARRAY_FREE(taken);
}

TEST(a_bed_asks_only_for_what_its_room_lacks)
{
    static const char *const steps[][2] = {
        {"spawn bed at 64.5 63.5", "Walls, a roof and furniture"},
        {"fill wall 62 62 66 66 hollow", "Put a roof"},
        {"fill roof 62 62 63 66", "gaps in the roof"},
        {"fill roof 64 62 66 66", "Add furniture"}};
    Rig rig = rig_start((RigDesc){0});
    for (int i = 0; i < COUNT_OF(steps); i++) {
        run(&rig, "%s", steps[i][0]);
        const char *advice = bed_advice(rig.world, OWNER(rig.world, Piece, 0));
        CHECK(strstr(advice, steps[i][1]), "after %s: %s", steps[i][0], advice);
    }
    rig_stop(&rig);
}

TEST(a_subtitle_may_have_other_words_for_a_player_on_foot)
{
    const Subtitle both = {.words = "Fly down. {on_foot} Walk in."};
    const Subtitle one = {.words = "Wolves!"};
    Subtitle shown = subtitle_for(&both, true);
    assert_string_equal(shown.words, "Fly down.");
    shown = subtitle_for(&both, false);
    assert_string_equal(shown.words, "Walk in.");
    shown = subtitle_for(&one, false);
    assert_string_equal(shown.words, "Wolves!");
}

TEST(a_refusal_is_shown_as_a_sentence)
{
    Text text = {0};
    sentence_add(&text, "an iron_axe needs a workbench");
    assert_string_equal(text.bytes, "An iron axe needs a workbench.");
    text_free(&text);
}
