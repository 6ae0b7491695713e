#include <string.h>

#include "console/job.h"
#include "runner/test.h"
#include "save/compression.h"
#include "support/invariants.h"
#include "support/saves.h"

static void check_plays_to(const Rig *source, const char *name, uint64_t hash)
{
    Rig rig = rig_start((RigDesc){
        .config = "[pig]\nwalk_speed = 9\n[animal]\nturn_speed = 20\n[video]\nhints = off\n"});
    run(&rig, "set golem.aggro_range 1\nplay %s/recordings/%s.gw", source->folder, name);
    CHECK(cJSON_IsTrue(cJSON_GetObjectItem(rig.reply, "same")) && world_hash(rig.world) == hash &&
              !rig.game->playback.diverged,
          "seed %d: %s plays differently", (int)source->world->seed, name);
    run(&rig, "expect video.hints == off\nexpect pig.walk_speed != 9\nsave mine\nload mine\nexpect "
              "pig.walk_speed == 9");
    rig_stop(&rig);
}

TEST(any_play_is_recorded_as_it_goes_or_afterwards_and_plays_to_the_same_hash)
{
    for (int seed = 1; seed <= soak(2, 80); seed++) {
        Rig rig = rig_busy((uint64_t)seed, "[tiger]\naggro_range = 20\n[hog]\nextends = pig\n");
        Random random = random_stream((uint64_t)seed, 2);
        run(&rig, "spawn hog ahead 3\nsave early\nrecord start live");
        for (int tick = 1; tick < 14 * TICK_RATE; tick++) {
            game_step(rig.game);
            play_at_random(&rig, &random);
            if (random_below(&random, 30) == 0)
                meddle_at_random(&rig, &random);
            if (tick == 2 * TICK_RATE || tick == 9 * TICK_RATE)
                run(&rig, tick == 2 * TICK_RATE ? "load early" : "rewind 1.5\nreplay 1");
        }
        run(&rig, "record stop\nrecord all\nrecord last 3.3\nrecord now 0");
        EACH_WITH (name, ((const char *const[]){"live", "all", "last", "now", NULL}))
            check_plays_to(&rig, name, world_hash(rig.world));
        rig_stop(&rig);
    }
}

// A golem wakes for a player who walks past, and the recording of that is changed as asked.
static Rig record_and_edit(const char *old, const char *new)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "god on\nspawn golem at 67.5 56 as g\nwait 1\npress forward\nwait 4\nrecord walk");
    Text text = {0};
    Text edited = {0};
    assert_true(file_read_text(reply_string(&rig, "file"), 9, &text, &(Error){0}));
    const char *at = strstr(text.bytes, old);
    assert_non_null(at);
    text_format(&edited, "%.*s%s%s", (int)(at - text.bytes), text.bytes, new, at + strlen(old));
    free(rig_write(&rig, "recordings/walk.gw", edited.bytes, edited.length));
    text_free(&text);
    text_free(&edited);
    return rig;
}

TEST(under_other_rules_it_plays_to_the_end_and_says_where_it_first_diverges)
{
    Rig rig = record_and_edit("golem.aggro_range 4", "golem.aggro_range 1");
    check_says(
        &rig, "play walk",
        "first diverges between 0:02.0 and 0:02.4: golem 2 (g) went to chase, and is now in idle",
        false);
    assert_int_equal(rig.world->tick, 5 * TICK_RATE);
    rig_stop(&rig);
    rig = record_and_edit("golem.aggro_range 4", "golem.aggro_range 8");
    check_says(&rig, "play walk", "between 0:01.0 and 0:02.0: golem 2 now goes to chase", false);
    rig_stop(&rig);
}

TEST(with_expect_lines_it_is_a_test)
{
    Rig rig = record_and_edit("tape end", "expect g.hp == 300\nexpect g.hp == 1\ntape end");
    check_says(&rig, "play walk", "expected g.hp == 1, but it is 300", true);
    rig_stop(&rig);
}

TEST(a_recording_can_run_no_command_that_reaches_beyond_its_world)
{
    Rig commands = rig_start((RigDesc){0});
    EACH_WITH (name, ((const char *const[]){"save", "load", "exec", "play", "record", "writeconfig",
                                            "bind", "alias", "bench", NULL}))
        assert_int_equal(console_find_command(commands.console, name)->power, POWER_FULL);
    rig_stop(&commands);
    EACH_WITH (line, ((const char *const[]){"save stolen", "/SAVE stolen", "keep",
                                            "tape set keys.forward x", NULL})) {
        Text lines = {0};
        text_format(&lines, "%s\ntape end", line);
        Rig rig = record_and_edit("tape end", lines.bytes);
        run(&rig, "alias keep save stolen");
        check_says(&rig, "play walk", "a recording may not", true);
        text_truncate(&lines, 0);
        text_format(&lines, "exec %s/recordings/walk.gw", rig.folder);
        check_says(&rig, lines.bytes, "a recording may not", true);
        refuse(&rig, "load stolen", "there is no save");
        run(&rig, "keep");
        text_free(&lines);
        rig_stop(&rig);
    }
}

TEST(what_is_not_a_whole_recording_is_neither_played_nor_replaced)
{
    Rig rig = record_and_edit("tape data ", "tape data AAAA");
    refuse(&rig, "play walk", "the recording is damaged");
    free(rig_write(&rig, "recordings/notes.gw", "kill all\n", 9));
    refuse(&rig, "play notes", "is not a recording");
    refuse(&rig, "record notes", "is left as it is");
    refuse(&rig, "record start notes", "is left as it is");
    static const char cut[] = "tape format 1\ntape set pig.hp 3\n";
    free(rig_write(&rig, "recordings/cut.gw", cut, sizeof cut - 1));
    refuse(&rig, "play cut", "is cut short");
    static const char test[] = "tape format 1\nexpect count.pig == 0\n";
    free(rig_write(&rig, "recordings/test.gw", test, sizeof test - 1));
    refuse(&rig, "record test", "has `expect` lines");
    refuse(&rig, "record stop", "nothing is being recorded");
    refuse(&rig, "play /dev/null", "not an ordinary file");
    rig_stop(&rig);
}

TEST(a_recording_of_each_released_format_plays)
{
    for (int format = 1; format <= RECORDING_FORMAT; format++) {
        Rig rig = rig_start((RigDesc){0});
        run(&rig,
            "play \"%s/tests/saves/recording-%d.gw\"\nexpect count.golem == 1\nexpect player.z < "
            "60",
            GOLEMWOOD_SOURCE_DIR, format);
        assert_int_equal(rig.world->tick, 5 * TICK_RATE);
        rig_stop(&rig);
    }
}

TEST(a_released_recording_plays_the_same_or_says_that_the_rules_have_changed)
{
    Rig rig = rig_start((RigDesc){0});
    check_says(&rig, "play \"" GOLEMWOOD_SOURCE_DIR "/tests/saves/recording-2.gw\"",
               "everything moved as it did", false);
    check_says(&rig, "play \"" GOLEMWOOD_SOURCE_DIR "/tests/saves/recording-3-party.gw\"",
               "its hash is the same", false);
    // Creatures no longer take the very same steps, but all that it expects at its end still holds.
    check_says(&rig, "play \"" GOLEMWOOD_SOURCE_DIR "/tests/saves/recording-1-fight.gw\"", "rules",
               false);
    // In this one a tiger attacks a player who has just woken, as it no longer may.
    check_says(&rig, "play \"" GOLEMWOOD_SOURCE_DIR "/tests/saves/recording-1-waking.gw\"", "rules",
               false);
    assert_true(rig.game->playback.diverged);
    rig_stop(&rig);
}

static bool fail_to_save(void *context, Error *error)
{
    (void)context;
    return FAIL(error, "the disk is full");
}

TEST(a_recording_does_not_replace_a_world_that_has_had_one_order_and_cannot_be_saved)
{
    Rig rig = rig_start((RigDesc){0});
    rig.game->before_leaving.save = fail_to_save;
    run(&rig, "spawn pig");
    refuse(&rig, "play \"" GOLEMWOOD_SOURCE_DIR "/tests/saves/recording-1.gw\"",
           "the disk is full");
    rig_stop(&rig);
}

TEST(packing_gives_back_any_bytes)
{
    Random random = random_stream(1, 1);
    Text bytes = {0};
    for (int size = 0; size < 200; size++) {
        Text packed = compression_encode(&bytes);
        Text unpacked = {0};
        assert_true(compression_decode(&packed, size, &unpacked));
        assert_memory_equal(unpacked.bytes, text_string(&bytes), (size_t)size + 1);
        text_free(&packed);
        text_free(&unpacked);
        text_add_bytes(&bytes, &(char){(char)random_next(&random)}, 1);
    }
    text_free(&bytes);
}
