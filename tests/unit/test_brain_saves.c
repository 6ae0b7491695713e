// Brains go with the saves and recordings that use them, and no brain upsets the game.
#include <string.h>

#include "runner/test.h"
#include "sim/query/selection.h"
#include "support/brains.h"
#include "support/invariants.h"
#include "support/maps.h"

static const char odd[] = "[odd]\nextends = golem\nbrain = test\n";
static const char pacer[] = "extends golem\nparam nap 2\nstate idle\nto stroll when time > nap\n"
                            "state stroll\ndo wander\nto return when time > 3\n";

TEST(a_save_opens_with_its_brains_where_the_files_are_missing)
{
    Rig maker = rig_start((RigDesc){.config = odd, .brain = pacer});
    Rig stranger = rig_start((RigDesc){0});
    run(&maker, "spawn odd at 20 20 as a with nap=1\nwait 2\nsave kept");
    run(&stranger, "load %s\nexpect a.state == stroll\nsave again\nload again\nwait 20",
        reply_string(&maker, "file"));
    run(&maker, "wait 20");
    assert_true(world_hash(maker.world) == world_hash(stranger.world));
    rig_stop(&maker);
    rig_stop(&stranger);
}

TEST(a_file_that_is_there_wins_over_what_a_save_carries)
{
    Rig rig = rig_start((RigDesc){.config = odd, .brain = pacer});
    run(&rig, "spawn odd at 20 20 as a\nwait 3\nexpect a.state == stroll\nsave kept");
    rig_write_brain(&rig, "test", "state statue\n");
    run(&rig, "reload\nload kept\nexpect a.state == statue");
    rig_stop(&rig);
}

TEST(a_recording_plays_by_its_own_brains_through_each_change_of_them)
{
    Rig maker = rig_start((RigDesc){.config = odd, .brain = pacer});
    Rig other = rig_start((RigDesc){.config = odd, .brain = "state statue\n"});
    run(&maker, "record start walk\nspawn odd 3 at 20 20 spread 4 as a with team=red\nwait 3\nset "
                "a.nap 0.5");
    rig_write_brain(&maker, "test", "extends grazer\nstate wait\nto walk when time > 0.5\n");
    run(&maker, "reload\nwait 3\nrecord stop");
    run(&other, "play %s", reply_string(&maker, "file"));
    assert_false(other.game->playback.diverged);
    assert_true(world_hash(maker.world) == world_hash(other.world));
    rig_stop(&maker);
    rig_stop(&other);
}

TEST(a_replay_under_an_edited_brain_names_the_first_decision_that_differs)
{
    Rig rig = rig_start((RigDesc){.config = odd, .brain = pacer});
    run(&rig, "spawn odd at 20 20 as a\nwait 4\nrewind 3.5");
    rig_write_brain(
        &rig, "test",
        "extends golem\nstate idle\nto stroll when time > 1\nstate stroll\ndo wander\n");
    run(&rig, "reload");
    check_says(&rig, "replay", "differs is at 0:01.0: odd 2 now goes from idle to stroll", false);
    rig_stop(&rig);
}

// Nobody takes two exits in a tick. Dying and turning into another species are not exits.
static void check_one_step_each(const World *world, int64_t *cursor)
{
    ARRAY(uint32_t) moved = {0};
    for (const Event *event; (event = events_next(&world->events, cursor));) {
        if (event->type != EVENT_STATE || event->state.reason.place.line == 0)
            continue;
        ARRAY_EACH (const uint32_t, id, moved)
            CHECK(*id != event->id, "%u took two exits at tick %d", event->id, event->tick);
        ARRAY_PUSH(moved, event->id);
    }
    ARRAY_FREE(moved);
}

TEST(a_random_brain_takes_one_step_a_thought_and_runs_in_lockstep_across_a_save)
{
    enum { CROWD = 150 };
    const char *config = "[odd]\nbrain = test\nhelps = odd\n";
    const Selector creatures = {.type = SELECT_CREATURES};
    for (int seed = 1; seed <= soak(14, 3000); seed++) {
        Random random = random_stream((uint64_t)seed, 5);
        Text brain = brain_random(&random);
        const Rows rows = rows_random(&random);
        Rig kept = rig_start((RigDesc){
            .rows = rows.text, .seed = (uint64_t)seed, .config = config, .brain = brain.bytes});
        Rig loaded = rig_start((RigDesc){.config = config, .brain = brain.bytes});
        run(&kept,
            "time %d\nspawn odd 4 at 32 32 spread 9\nspawn odd 3 at 32 32 spread 9 with team=red "
            "owner=player\n"
            "spawn golem at 30 30 with team=blue\nspawn tiger at 36 30\nspawn pig at 30 36",
            seed % 24);
        int64_t cursor = 0;
        for (int round = 0; round < 3; round++) {
            run(&kept, "save moved");
            run(&loaded, "load %s", reply_string(&kept, "file"));
            for (int tick = 40 + random_below(&random, 90);
                 tick > 0 && creature_count(kept.world) < CROWD; tick--) {
                Random same = random;
                play_at_random(&kept, &random);
                play_at_random(&loaded, &same);
                world_step(kept.world);
                world_step(loaded.world);
                check_one_step_each(kept.world, &cursor);
            }
            check_bodies(kept.world);
            CHECK(world_hash(kept.world) == world_hash(loaded.world),
                  "seed %d parts in round %d of:\n%s", seed, round, brain.bytes);
            // A brain that goes off can leave nobody to ask.
            if (selection_one(kept.world, first_player(kept.world), &creatures).id)
                run(&kept, "why creatures");
        }
        rig_stop(&kept);
        rig_stop(&loaded);
        text_free(&brain);
    }
}

TEST(a_brain_that_was_never_good_costs_a_window_neither_its_config_nor_a_saves_brain)
{
    static const char config[] = "[odd]\nbrain = test\nnap = 1\n[pig]\nhp = 9\n";
    Rig maker = rig_start((RigDesc){.config = config, .brain = pacer});
    Rig rig = rig_start((RigDesc){0});
    run(&maker, "spawn odd at 20 20 as a\nwait 2\nsave kept");
    free(rig_write(&rig, path_file_name(rig.config_path), config, (int)strlen(config)));
    rig_write_brain(&rig, "test", "extends golem\nstaet idle\n");
    rig_write_brain(&rig, "golem", "nonsense\n");
    Report report = {0};
    Text changes = {0};
    game_reload(rig.game, SKIP_FAULTY_FILES, &report, &changes);
    assert_true(report.error_count > 0);
    run(&rig, "expect pig.hp == 9\nspawn odd as b\nspawn golem at 5 5 as g\nwait 1\n"
              "expect b.state == broken\nexpect g.state == idle");
    run(&rig, "load %s\nexpect a.state == stroll\nexpect a.nap == 1", reply_string(&maker, "file"));
    text_free(&changes);
    report_free(&report);
    rig_stop(&maker);
    rig_stop(&rig);
}
