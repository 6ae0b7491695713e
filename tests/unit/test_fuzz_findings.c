// Every input that a fuzzer has failed on, and a few blind changes to a sound one, under the
// sanitizers.
#include "fuzz/targets.h"
#include "runner/test.h"

TEST(every_reader_survives_what_once_broke_it_and_random_damage)
{
    Rig rig = fuzz_rig();
    for (const Target *target = fuzz_targets; target->name; target++) {
        Text input = {0};
        text_format(&input, ".%s", target->name);
        Strings paths = folder_list(GOLEMWOOD_SOURCE_DIR "/tests/fuzz/findings", input.bytes);
        for (int i = 0; i < paths.count; i++) {
            text_free(&input);
            assert_true(file_read(paths.items[i], 1, &input, &(Error){0}));
            fuzz_feed(target, &rig, input.bytes, (size_t)input.length);
        }
        strings_free(&paths);
        text_free(&input);
        target->sow(&rig, &input);
        Random random = random_stream(1, 1);
        for (int i = 0; i < 12; i++) {
            fuzz_feed(target, &rig, input.bytes, (size_t)input.length);
            input.bytes[random_below(&random, input.length)] = (char)random_next(&random);
        }
        text_free(&input);
    }
    rig_stop(&rig);
}
