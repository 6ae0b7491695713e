#include "config/brain/words.h"

#include <stddef.h>
#include <string.h>

#include "core/name.h"

// clang-format off
#define WORD(text, traits_, keys_, help_) .name = #text, .traits = (traits_), .keys = (keys_), .help = (help_)
#define MEASURE_ROW(NAME, name, traits, keys, help, in) {WORD(name, traits, keys, help), .unit = (in)},
#define TEST_ROW(NAME, name, traits, keys, help) {WORD(name, traits, keys, help)},
#define ACTION_ROW(NAME, name, traits, keys, help, held) {WORD(name, traits, keys, help), .posture = POSTURE_##held},
#define EFFECT_ROW(NAME, name, traits, keys, help, takes) {WORD(name, traits, keys, help), .arguments = (takes)},

static const Word measures[] = {MEASURES(MEASURE_ROW) {0}};
static const Word tests[] = {TESTS(TEST_ROW) {0}};
static const Word actions[] = {BRAIN_ACTIONS(ACTION_ROW) {0}};
static const Word effects[] = {EFFECTS(EFFECT_ROW) {0}};
// clang-format on

_Static_assert(DO_COUNT <= 64, "a state keeps its actions as bits");

const Word *const brain_words[WORD_CLASS_COUNT] = {measures, tests, actions, effects};

const char *const posture_names[POSTURE_COUNT + 1] = {
    "idle", "eat", "peek", "rest",  "stalk", "alert", "drink", "sleep", "sit", "threat",
    "howl", "fly", "play", "shrug", "wave",  "reel",  "slam",  "sweep", "cast"};

const char *const duty_names[DUTY_COUNT + 1] = {"follow", "stay", "guard", "gather", "roam"};
_Static_assert(TEST_TOLD_TO_ROAM - TEST_TOLD_TO_FOLLOW == DUTY_ROAM, "the tests follow the duties");

int word_find(WordClass sort, const char *name)
{
    for (int id = 0; brain_words[sort][id].name; id++)
        if (name_equal(brain_words[sort][id].name, name))
            return id;
    return -1;
}

static bool reads_key(const Word *word, const char *key)
{
    for (const char *at = word->keys; *at; at += strspn(at, " ")) {
        const size_t length = strcspn(at, " ");
        if (length == strlen(key) && string_starts_with(at, key))
            return true;
        at += length;
    }
    return false;
}

void words_print_readers(const char *key, Text *text)
{
    const int start = text->length;
    for (WordClass sort = 0; sort < WORD_CLASS_COUNT; sort++)
        for (const Word *word = brain_words[sort]; word->name; word++)
            if (reads_key(word, key))
                text_format(text, "%s%s", text->length > start ? ", " : "", word->name);
}
