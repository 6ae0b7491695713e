// fuzzer TARGET CORPUS [OPTION]...: libFuzzer on one target. It first puts a sound input in the
// corpus.
#include <string.h>

#include "fuzz/targets.h"

int LLVMFuzzerInitialize(int *count, char ***arguments);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

// libFuzzer's callback has no context.
static const Target *target = fuzz_targets;
static Rig rig;

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    fuzz_feed(target, &rig, bytes, size);
    return 0;
}

static void stop(void)
{
    rig_stop(&rig);
}

int LLVMFuzzerInitialize(int *count, char ***arguments)
{
    while (*count > 2 && target->name && strcmp(target->name, (*arguments)[1]) != 0)
        target++;
    if (*count <= 2 || !target->name) {
        log_line("usage: fuzzer TARGET CORPUS [OPTION]...; targets.c lists the targets");
        exit(EXIT_FAILURE);
    }
    setenv("CMOCKA_TEST_ABORT", "1", 1);
    rig = fuzz_rig();
    atexit(stop);
    Text seed = {0};
    char *path = path_join((*arguments)[2], "seed");
    target->sow(&rig, &seed);
    file_write(path, seed.bytes, seed.length, &(Error){0});
    free(path);
    text_free(&seed);
    (*arguments)[1] = (*arguments)[0];
    --*count;
    ++*arguments;
    return 0;
}
