#include "fuzz/targets.h"

enum { FEWER_REFUSED = 8 };

const Target *const fuzz_targets[] = {
    &config_target, &brain_target,      &console_target,   &recording_target,
    &map_target,    &model_target,      &gltf_target,      &gltf_edits_target,
    &save_target,   &from_guest_target, &from_host_target, NULL,
};

// Each gets a copy, which it may cut up.
static Text copy_of(const void *bytes, size_t size)
{
    Text input = {0};
    text_add_bytes(&input, size > 0 ? bytes : "", (int)size);
    return input;
}

bool fuzz_feed(const Target *target, Arena *arena, const void *bytes, size_t size,
               bool always_plays)
{
    Text input = copy_of(bytes, size);
    const uint64_t chance = hash_mix(hash_bytes(0, input.bytes, size), size);
    const int one_in = target->one_in * (target->read(arena, &input) ? 1 : FEWER_REFUSED);
    const bool plays = target->play && (always_plays || chance % (uint64_t)one_in == 0);
    text_free(&input);
    arena_reset(arena);
    if (plays) {
        input = copy_of(bytes, size);
        target->play(arena, &input);
        text_free(&input);
        arena_reset(arena);
    }
    return plays;
}
