// fuzzer TARGET CORPUS [OPTION]...: libFuzzer on one target. It first puts a sound input in the
// corpus. With GOLEMWOOD_FUZZ_ALL set, every input is played, and with all of the game's content.
// With no arguments it lists the targets.
#include <string.h>

#include "fuzz/targets.h"

int LLVMFuzzerInitialize(int *count, char ***arguments);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

// libFuzzer's callback has no context.
static const Target *target;
static Arena arena;
static bool plays_all;
static int played;

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    played += fuzz_feed(target, &arena, bytes, size, plays_all);
    return 0;
}

static void stop(void)
{
    if (target->play)
        printf("%d played\n", played);
    arena_close(&arena);
}

static void sow(const char *corpus)
{
    Text seed = {0};
    char *path = path_join(corpus, "seed");
    target->sow(&arena, &seed);
    file_write(path, seed.bytes, seed.length, &(Error){0});
    free(path);
    text_free(&seed);
}

int LLVMFuzzerInitialize(int *count, char ***arguments)
{
    for (int i = 0; fuzz_targets[i]; i++)
        if (*count > 2 && strcmp(fuzz_targets[i]->name, (*arguments)[1]) == 0)
            target = fuzz_targets[i];
    if (!target) {
        for (int i = 0; fuzz_targets[i]; i++)
            puts(fuzz_targets[i]->name);
        exit(*count > 1 ? EXIT_FAILURE : EXIT_SUCCESS);
    }
    setenv("CMOCKA_TEST_ABORT", "1", 1);
    plays_all = getenv("GOLEMWOOD_FUZZ_ALL");
    arena = arena_open(plays_all ? CONTENT_ALL : target->content);
    atexit(stop);
    if (!file_is_ordinary((*arguments)[2]))
        sow((*arguments)[2]);
    (*arguments)[1] = (*arguments)[0];
    --*count;
    ++*arguments;
    return 0;
}
