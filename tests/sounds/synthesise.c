// Makes assets/sounds/*.wav from the recipe beside them, which explains its own format.
//
//   synthesise           fails if a file is not what the recipe makes
//   synthesise --write   writes them all
#include <stdio.h>
#include <string.h>

#include "core/field.h"
#include "core/maths.h"
#include "core/os.h"
#include "core/random.h"

#define FOLDER GOLEMWOOD_SOURCE_DIR "/assets/sounds/"
#define TURN (2 * PI)

enum { RATE = 22050, HEADER_SIZE = 44, TOLERANCE = 300 };

typedef enum Wave { WAVE_SINE, WAVE_SAW, WAVE_PLUCK, WAVE_NOISE } Wave;

// Every number that a line can set. A pair of them is a sweep from the first to the second.
typedef struct Line {
    float length, level, echo[2], loop;            // of a sound
    float at, time, pitch[2], gain, attack, decay; // of a voice
    float band[2], q, vibrato[2], tremolo[2], rough, repeat[2], scatter;
} Line;

// clang-format off
#define NUMBERS(member) {FIELD_OF(Line, member), .element = sizeof(float), .type = FIELD_FLOAT}
static const Field options[] = {
    NUMBERS(length), NUMBERS(level), NUMBERS(echo), NUMBERS(loop), NUMBERS(at), NUMBERS(time),
    NUMBERS(pitch), NUMBERS(gain), NUMBERS(attack), NUMBERS(decay), NUMBERS(band), NUMBERS(q),
    NUMBERS(vibrato), NUMBERS(tremolo), NUMBERS(rough), NUMBERS(repeat), NUMBERS(scatter),
};
// clang-format on

typedef struct Sound {
    char name[NAME_SIZE];
    Line settings;
    float *samples;
    int count;
    Random random;
} Sound;

static bool read_options(char *rest, Line *line, Error *error)
{
    *line = (Line){.level = 0.7f, .gain = 1, .attack = 0.004f, .q = 1, .repeat = {1}};
    for (const char *word; (word = string_next_word(&rest));) {
        const Field *field = options;
        while (field < options + COUNT_OF(options) && strcmp(field->name, word) != 0)
            field++;
        if (field == options + COUNT_OF(options))
            return FAIL(error, "there is no option %s", word);
        for (int i = 0; i < field_length(field); i++) {
            const char *typed = string_next_word(&rest);
            double value;
            if (!number_parse(typed ? typed : "", (Range){0, RATE / 2.0, UNIT_NONE, false}, &value,
                              error))
                return false;
            field_set_number(field, line, i, value);
        }
    }
    return true;
}

static float swept(const float *pair, float share)
{
    return pair[0] * powf(pair[1] / pair[0], share);
}

// A saw is summed from its harmonics, so that none folds back. A pluck's upper ones die first.
static float oscillate(Wave wave, double phase, float pitch, float time, Random *random)
{
    const float angle = TURN * (float)(phase - floor(phase));
    if (wave == WAVE_NOISE)
        return random_between(random, -1, 1);
    float sum = 0;
    const int harmonics =
        wave == WAVE_SINE ? 1 : min_int((int)(0.45f * RATE / pitch), wave == WAVE_SAW ? 40 : 6);
    for (int n = 1; n <= harmonics; n++)
        sum += sinf(angle * (float)n) / (float)n *
               (wave == WAVE_PLUCK ? expf(-2.5f * time * (float)(n - 1)) : 1);
    return sum;
}

static void add_note(Sound *sound, Wave wave, const Line *line, float start, float detune)
{
    const int count = (int)(line->time * RATE);
    const float release = min_float(0.25f * line->time, max_float(line->attack, 0.02f));
    double phase = 0;
    float low = 0;
    float band = 0;
    float drift = 0;
    for (int i = 0; i < count; i++) {
        const float time = (float)i / RATE;
        const float share = (float)i / (float)count;
        drift += 0.02f * (random_between(&sound->random, -6, 6) - drift);
        const float pitch = wave == WAVE_NOISE
                                ? 1
                                : swept(line->pitch, share) * detune *
                                      (1 + line->vibrato[1] * sinf(TURN * line->vibrato[0] * time) +
                                       line->rough * drift);
        phase += pitch / RATE;
        float value = oscillate(wave, phase, pitch, time, &sound->random);
        for (int pass = 0; pass < 2 && line->band[0] > 0;
             pass++) { // a state-variable filter, at twice the rate
            const float tuning = 2 * sinf(PI * swept(line->band, share) * detune / (2 * RATE));
            low += tuning * band;
            band += tuning * (value - low - band / line->q);
        }
        value = line->band[0] > 0 ? band / sqrtf(line->q) : value;
        value *= smooth_step(0, line->attack, time) * expf(-line->decay * time) *
                 smooth_step(0, release, line->time - time);
        value *= 1 - line->tremolo[1] * (0.5f + 0.5f * sinf(TURN * line->tremolo[0] * time));
        const int place = (int)(start * RATE) + i;
        if (place < sound->count || sound->settings.loop > 0)
            sound->samples[place % sound->count] += line->gain * value;
    }
}

static void add_voice(Sound *sound, Wave wave, const Line *line)
{
    for (int i = 0; i < (int)line->repeat[0]; i++) {
        const float early = line->scatter * line->repeat[1] * random_unit(&sound->random);
        add_note(sound, wave, line, line->at + (float)i * line->repeat[1] + early,
                 1 + 0.3f * line->scatter * random_between(&sound->random, -1, 1));
    }
}

static void add_number(Text *file, uint32_t value, int bytes)
{
    for (int i = 0; i < bytes; i++)
        text_add_bytes(file, &(char){(char)(value >> 8 * i)}, 1);
}

static Text encode(Sound *sound)
{
    const int delay = (int)(sound->settings.echo[0] * RATE);
    float peak = 1e-6f;
    for (int i = 0; i < sound->count; i++) {
        if (delay > 0 && i > delay)
            sound->samples[i] += sound->settings.echo[1] *
                                 (sound->samples[i - delay] + sound->samples[i - delay - 1]) / 2;
        peak = max_float(peak, fabsf(sound->samples[i]));
    }
    const uint32_t size = 2 * (uint32_t)sound->count;
    Text file = {0};
    text_add(&file, "RIFF");
    add_number(&file, HEADER_SIZE - 8 + size, 4);
    text_add(&file, "WAVEfmt ");
    const uint32_t format[] = {16, 1 | 1 << 16, RATE, 2 * RATE, 2 | 16 << 16}; // mono, 16 bits
    for (int i = 0; i < COUNT_OF(format); i++)
        add_number(&file, format[i], 4);
    text_add(&file, "data");
    add_number(&file, size, 4);
    for (int i = 0; i < sound->count; i++) {
        const float fade =
            sound->settings.loop > 0
                ? 1
                : min_float((float)(sound->count - i) / (0.05f * (float)sound->count), 1);
        add_number(&file,
                   (uint32_t)(int32_t)(sound->samples[i] / peak * sound->settings.level * fade *
                                       INT16_MAX),
                   2);
    }
    return file;
}

// Another machine's sine may differ in its last bit.
static bool sounds_the_same(const Text *a, const Text *b)
{
    bool same = a->length == b->length && memcmp(a->bytes, b->bytes, HEADER_SIZE) == 0;
    for (int i = HEADER_SIZE; same && i < a->length; i += 2) {
        int16_t samples[2];
        memcpy(&samples[0], a->bytes + i, 2);
        memcpy(&samples[1], b->bytes + i, 2);
        same = abs(samples[0] - samples[1]) <= TOLERANCE;
    }
    return same;
}

static bool finish(Sound *sound, bool write, Error *error)
{
    if (!sound->samples)
        return true;
    Text file = encode(sound);
    Text old = {0};
    char path[sizeof FOLDER + NAME_SIZE + 4];
    snprintf(path, sizeof path, FOLDER "%s.wav", sound->name);
    const bool ok =
        (file_read(path, 16, &old, error) && sounds_the_same(&file, &old)) ||
        (write ? file_write(path, file.bytes, file.length, error)
               : FAIL(error, "%s is not what the recipe makes; run ./dev format", path));
    text_free(&file);
    text_free(&old);
    free(sound->samples);
    sound->samples = NULL;
    return ok;
}

static bool read_line(Sound *sound, char *text, bool write, Error *error)
{
    static const char *const waves[] = {"sine", "saw", "pluck", "noise", NULL};
    text[strcspn(text, "#")] = '\0';
    const char *word = string_next_word(&text);
    Line line;
    if (!word)
        return true;
    if (name_index(waves, word) >= 0) {
        if (!read_options(text, &line, error) ||
            !(sound->samples || FAIL(error, "a voice needs a sound above it")))
            return false;
        add_voice(sound, (Wave)name_index(waves, word), &line);
        return true;
    }
    if (!finish(sound, write, error) || !read_options(text, &line, error) ||
        !(line.length > 0 || FAIL(error, "%s has no length", word)))
        return false;
    *sound = (Sound){.settings = line,
                     .count = (int)(line.length * RATE),
                     .random = {hash_bytes(0, word, strlen(word))}};
    sound->samples = NEW(float, sound->count);
    return name_store(sound->name, word) || FAIL(error, "%s is not a name", word);
}

int main(int count, char **arguments)
{
    const bool write = count == 2 && strcmp(arguments[1], "--write") == 0;
    Text recipe = {0};
    Sound sound = {0};
    Error error;
    bool ok = file_read_text(FOLDER "recipe.txt", 1, &recipe, &error);
    char *cursor = recipe.bytes;
    char *line;
    for (int number = 1; ok && (line = string_next_line(&cursor)); number++)
        ok = read_line(&sound, line, write, &error) ||
             FAIL(&error, "recipe.txt:%d: %s", number, error.message);
    ok = ok && finish(&sound, write, &error);
    if (!ok)
        log_line("%s", error.message);
    free(sound.samples);
    text_free(&recipe);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
