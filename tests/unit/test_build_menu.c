// What the build menu offers, what it says of costs, and the hints that lead to it.
#include "runner/test.h"
#include "ui/widgets/catalogue.h"
#include "ui/widgets/costs.h"

TEST(the_menu_begins_with_a_cabin_and_has_every_piece_once_a_mods_too)
{
    static const char *const first[] = {"floor", "wall", "door", "window", "roof"};
    Rig rig = rig_start((RigDesc){.config = "[gold_wall]\nextends = wall\nrecipe = iron\n"});
    const Config *config = rig.world->config;
    const KindId floor = config_find(config, "floor");
    int times_listed[MAX_SECTIONS] = {0};
    int count = 0;
    for (int i = 0; i < COUNT_OF(first); i++)
        assert_string_equal(config_name(config, catalogue_step(config, floor, i)), first[i]);
    for (Category category = CATEGORY_CABIN + 1; category < CATEGORY_COUNT; category++) {
        KindIds pieces = catalogue_list(config, category);
        ARRAY_EACH (const KindId, piece, pieces)
            times_listed[*piece]++;
        count += pieces.count;
        ARRAY_FREE(pieces);
    }
    for (KindId id = 0; id < config->sections.count; id++)
        assert_int_equal(times_listed[id], is_buildable(config, id));
    assert_int_equal(catalogue_step(config, floor, -1), catalogue_step(config, floor, count - 1));
    rig_stop(&rig);
}

static void check_stock(const Rig *rig, const char *piece, const char *expected)
{
    Text text = {0};
    cost_print_stock(rig->world, first_player(rig->world), config_find(rig->world->config, piece),
                     &text);
    assert_string_equal(text.bytes, expected);
    text_free(&text);
}

TEST(a_card_says_how_many_could_be_built_or_what_is_lacking)
{
    Rig rig = rig_start((RigDesc){.config = "[wall]\nrecipe = log\nyield = 3\n"});
    run(&rig, "give log 4\ngive wall\ngive stone 20");
    check_stock(&rig, "wall", "Enough for 13");
    check_stock(&rig, "door", "Missing: Fibre \u00D73");
    check_stock(&rig, "stone_wall", "Needs a workbench");
    rig_stop(&rig);
}

static void check_hint(Rig *rig, const char *expected)
{
    run(rig, "wait 0.6\nhint");
    assert_string_equal(reply_string(rig, "hint"), expected);
}

TEST(hints_lead_from_a_fire_to_walls_and_a_roof)
{
    Rig rig = rig_start((RigDesc){.map = "island", .seed = 1});
    run(&rig, "give axe\ngive log 9\nwait 0.6\nhint skip\nlook 0 -30");
    check_hint(&rig, "walls");
    run(&rig, "build wall\ntap attack");
    check_hint(&rig, "roof");
    run(&rig, "build shingle_roof\ntap attack");
    check_hint(&rig, "cook");
    rig_stop(&rig);
}
