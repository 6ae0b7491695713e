// Every input that a fuzzer has failed on, and a few blind changes to a sound one, under the
// sanitizers.
#include "fuzz/targets.h"
#include "runner/test.h"

static void feed_findings(const Target *target, Arena *arena)
{
    Text suffix = {0};
    text_format(&suffix, ".%s", target->name);
    Strings paths = folder_list(GOLEMWOOD_SOURCE_DIR "/tests/fuzz/findings", suffix.bytes);
    for (int i = 0; i < paths.count; i++) {
        Text input = {0};
        assert_true(file_read(paths.items[i], 1, &input, &(Error){0}));
        fuzz_feed(target, arena, input.bytes, (size_t)input.length, true);
        text_free(&input);
    }
    strings_free(&paths);
    text_free(&suffix);
}

static void feed_damage(const Target *target, Arena *arena)
{
    Text input = {0};
    target->sow(arena, &input);
    Random random = random_stream(1, 1);
    for (int i = 0; i < 12; i++) {
        fuzz_feed(target, arena, input.bytes, (size_t)input.length, true);
        input.bytes[random_below(&random, input.length)] = (char)random_next(&random);
    }
    text_free(&input);
}

TEST(every_reader_survives_what_once_broke_it_and_random_damage)
{
    for (Content content = CONTENT_SOME; content <= CONTENT_ALL; content++) {
        Arena arena = arena_open(content);
        for (int i = 0; fuzz_targets[i]; i++) {
            feed_findings(fuzz_targets[i], &arena);
            if (content == fuzz_targets[i]->content)
                feed_damage(fuzz_targets[i], &arena);
        }
        arena_close(&arena);
    }
}

// Or a fuzzer would begin outside the part of the reader that matters.
TEST(every_target_begins_from_an_input_that_is_accepted)
{
    Arena arenas[] = {arena_open(CONTENT_SOME), arena_open(CONTENT_ALL)};
    for (int i = 0; fuzz_targets[i]; i++) {
        const Target *target = fuzz_targets[i];
        Text seed = {0};
        target->sow(&arenas[target->content], &seed);
        CHECK(target->read(&arenas[target->content], &seed), "%s refuses its seed", target->name);
        text_free(&seed);
    }
    arena_close(&arenas[CONTENT_SOME]);
    arena_close(&arenas[CONTENT_ALL]);
}
