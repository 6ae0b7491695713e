// Makes assets/sounds/*.wav from the recipe beside them, which explains its own format; and the
// sounds of each mod in assets/mods/ that has a recipe.
//
//   synthesise           fails if a file is not what the recipe makes
//   synthesise --write   writes them all
#include <stdio.h>
#include <string.h>

#include "core/field.h"
#include "core/maths.h"
#include "core/os.h"
#include "core/random.h"

#define ASSETS GOLEMWOOD_SOURCE_DIR "/assets"
#define TURN (2 * PI)

enum { RATE = 22050, HEADER_SIZE = 44, TOLERANCE = 300, MOST_LAYERS = 4 };

typedef enum Wave { WAVE_SINE, WAVE_SAW, WAVE_SQUARE, WAVE_PLUCK, WAVE_NOISE } Wave;

// Every number that a line can set. A pair of them is a sweep from the first to the second.
typedef struct Line {
    float length, level, echo[2], hall[2], drive, loop, dull, beat; // of a sound
    float at, time, pitch[2], gain, attack, decay;                  // of a voice
    float band[2], low[2], q, vibrato[2], tremolo[2], rough, repeat[2], scatter;
} Line;

// clang-format off
#define NUMBERS(member) {FIELD_OF(Line, member), .element = sizeof(float), .type = FIELD_FLOAT}
static const Field options[] = {
    NUMBERS(length), NUMBERS(level), NUMBERS(echo), NUMBERS(loop), NUMBERS(at), NUMBERS(time),
    NUMBERS(pitch), NUMBERS(gain), NUMBERS(attack), NUMBERS(decay), NUMBERS(band), NUMBERS(q),
    NUMBERS(vibrato), NUMBERS(tremolo), NUMBERS(rough), NUMBERS(repeat), NUMBERS(scatter),
    NUMBERS(hall), NUMBERS(drive), NUMBERS(dull), NUMBERS(beat), NUMBERS(low),
};
// clang-format on

typedef struct Voice {
    Wave wave;
    Line line;
} Voice;

typedef struct Sound {
    char name[NAME_SIZE];
    Line settings;
    float *samples;
    int count;
    Random random;
    Voice instrument[MOST_LAYERS];
    int layers;
    bool played; // so the next voice begins another instrument
} Sound;

static bool read_options(char *rest, Line *line, Error *error)
{
    *line =
        (Line){.level = 0.7f, .pitch = {1, 1}, .gain = 1, .attack = 0.004f, .q = 1, .repeat = {1}};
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
    return pair[0] == pair[1] ? pair[0] : pair[0] * powf(pair[1] / pair[0], share);
}

static float wobble(const float *rate_and_depth, float time)
{
    return rate_and_depth[1] > 0 ? sinf(TURN * rate_and_depth[0] * time) : 0;
}

// A saw is summed from its harmonics, so that none folds back, and a square from the odd ones. A
// pluck's upper ones die first. Each harmonic's sine follows from the two before it.
static float oscillate(Wave wave, double phase, float pitch, float time, Random *random)
{
    if (wave == WAVE_NOISE)
        return random_between(random, -1, 1);
    const float angle = TURN * (float)(phase - floor(phase));
    if (wave == WAVE_SINE)
        return sinf(angle);
    const int harmonics = min_int((int)(0.45f * RATE / pitch), wave == WAVE_SAW      ? 40
                                                               : wave == WAVE_SQUARE ? 15
                                                                                     : 6);
    const int stride = wave == WAVE_SQUARE ? 2 : 1;
    const float fading = wave == WAVE_PLUCK ? expf(-2.5f * time) : 1;
    const float twice_cosine = 2 * cosf(angle * (float)stride);
    float current = sinf(angle);
    float previous = wave == WAVE_SQUARE ? -current : 0;
    float weight = 1;
    float sum = 0;
    for (int n = 1; n <= harmonics && weight > 1e-6f; n += stride) {
        const float next = twice_cosine * current - previous;
        sum += weight * current / (float)n;
        previous = current;
        current = next;
        weight *= fading;
    }
    return sum;
}

static void add_note(Sound *sound, Wave wave, const Line *line, float start, float detune)
{
    const int count = (int)(line->time * RATE);
    const float release = min_float(0.25f * line->time, max_float(line->attack, 0.02f));
    const float *cutoff = line->low[0] > 0 ? line->low : line->band;
    double phase = 0;
    float low = 0;
    float band = 0;
    float drift = 0;
    float tuning = 0;
    for (int i = 0; i < count; i++) {
        const float time = (float)i / RATE;
        const float share = (float)i / (float)count;
        drift += 0.02f * (random_between(&sound->random, -6, 6) - drift);
        const float pitch =
            swept(line->pitch, share) * detune *
            (1 + line->vibrato[1] * wobble(line->vibrato, time) + line->rough * drift);
        phase += pitch / RATE;
        float value = oscillate(wave, phase, pitch, time, &sound->random);
        if (cutoff[0] > 0) { // a state-variable filter, at twice the rate
            if (i == 0 || cutoff[0] != cutoff[1])
                tuning = 2 * sinf(PI * swept(cutoff, share) * detune / (2 * RATE));
            for (int pass = 0; pass < 2; pass++) {
                low += tuning * band;
                band += tuning * (value - low - band / line->q);
            }
            value = cutoff == line->low ? low : band / sqrtf(line->q);
        }
        value *= smooth_step(0, line->attack, time) * expf(-line->decay * time) *
                 smooth_step(0, release, line->time - time);
        value *= 1 - line->tremolo[1] * (0.5f + 0.5f * wobble(line->tremolo, time));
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

static bool add_layer(Sound *sound, Voice voice, Error *error)
{
    sound->layers = sound->played ? 0 : sound->layers;
    sound->played = false;
    if (sound->layers == MOST_LAYERS)
        return FAIL(error, "an instrument has at most %d voices", MOST_LAYERS);
    sound->instrument[sound->layers++] = voice;
    return true;
}

static void strike(Sound *sound, float hertz, float gain, float start, float seconds)
{
    for (const Voice *voice = sound->instrument; voice < sound->instrument + sound->layers;
         voice++) {
        Line line = voice->line;
        line.time = line.time > 0 ? line.time : seconds + line.attack;
        line.pitch[0] *= hertz;
        line.pitch[1] *= hertz;
        line.gain *= gain;
        add_note(sound, voice->wave, &line, start + line.at, 1);
    }
}

// Reads a name such as Bb3 or Fs4, and moves past it. Returns 0 if there is none.
static float read_pitch(const char **text)
{
    static const char scale[] = "C.D.EF.G.A.B";
    const char *at = *text;
    if (*at < 'A' || *at > 'G')
        return 0;
    int semitones = (int)(strchr(scale, *at++) - strchr(scale, 'A'));
    if (*at == 's' || *at == 'b')
        semitones += *at++ == 's' ? 1 : -1;
    if (*at < '0' || *at > '8')
        return 0;
    *text = at + 1;
    return 440 * exp2f((float)semitones / 12 + (float)(*at - '4'));
}

static bool play_word(Sound *sound, const char *word, float beat, float beats, Error *error)
{
    const float start = beat * sound->settings.beat;
    const float seconds = beats * sound->settings.beat;
    if (*word == 'x' || *word == 'o')
        strike(sound, 1, *word == 'x' ? 1 : 0.45f, start, seconds);
    for (const char *at = word; !strchr("xo-", *word); at++) {
        const float hertz = read_pitch(&at);
        if (hertz == 0)
            return FAIL(error, "%s is not a note", word);
        strike(sound, hertz, 1, start, seconds);
        if (*at != '+')
            break;
    }
    return true;
}

static bool read_count(const char *typed, double *value, Error *error)
{
    return number_parse(typed ? typed : "", (Range){0, 1000, UNIT_NONE, false}, value, error);
}

static bool play(Sound *sound, char *rest, Error *error)
{
    enum { MOST_WORDS = 128 };
    const char *words[MOST_WORDS];
    int count = 0;
    double beat;
    double times;
    if (!(sound->layers > 0 || FAIL(error, "there is no instrument to play")) ||
        !read_count(string_next_word(&rest), &beat, error) ||
        !read_count(string_next_word(&rest), &times, error))
        return false;
    for (const char *word; (word = string_next_word(&rest));) {
        if (count == MOST_WORDS)
            return FAIL(error, "a line has at most %d notes", MOST_WORDS);
        if (*word != '|')
            words[count++] = word;
    }
    for (int i = 0; i < count * (int)times; i++) {
        const char *colon = strchr(words[i % count], ':');
        double beats = 1;
        if ((colon && !read_count(colon + 1, &beats, error)) ||
            !play_word(sound, words[i % count], (float)beat, (float)beats, error))
            return false;
        beat += beats;
    }
    sound->played = true;
    return true;
}

static float peak_of(const Sound *sound)
{
    float peak = 1e-6f;
    for (int i = 0; i < sound->count; i++)
        peak = max_float(peak, fabsf(sound->samples[i]));
    return peak;
}

static void add_echo(Sound *sound)
{
    const int delay = (int)(sound->settings.echo[0] * RATE);
    for (int i = delay + 1; delay > 0 && i < sound->count; i++)
        sound->samples[i] += sound->settings.echo[1] *
                             (sound->samples[i - delay] + sound->samples[i - delay - 1]) / 2;
}

static void overdrive(Sound *sound)
{
    const float gain = sound->settings.drive / peak_of(sound);
    for (int i = 0; gain > 0 && i < sound->count; i++)
        sound->samples[i] = tanhf(gain * sound->samples[i]);
}

// Damped echoes whose delays share no factor. A loop goes round twice, so that its end rings on
// into its start.
static void add_hall(Sound *sound)
{
    enum { LONGEST = 2203 };
    static const int delays[] = {661, 877, 1109, 1381, 1777, LONGEST};
    const float *hall = sound->settings.hall;
    if (hall[0] == 0)
        return;
    float *wet = NEW(float, sound->count);
    const int rounds = sound->settings.loop > 0 ? 2 : 1;
    for (int wall = 0; wall < COUNT_OF(delays); wall++) {
        const float feedback = powf(0.001f, (float)delays[wall] / RATE / hall[0]);
        float air[LONGEST] = {0};
        float damped = 0;
        int place = 0;
        for (int round = 1; round <= rounds; round++)
            for (int i = 0; i < sound->count; i++) {
                damped = mix(air[place], damped, 0.35f);
                air[place] = sound->samples[i] + feedback * damped;
                place = place + 1 < delays[wall] ? place + 1 : 0;
                wet[i] += round == rounds ? damped : 0;
            }
    }
    for (int i = 0; i < sound->count; i++)
        sound->samples[i] += hall[1] * wet[i] / (float)COUNT_OF(delays);
    free(wet);
}

// The filter keeps what the lower rate cannot hold from folding back.
static void halve_rate(Sound *sound)
{
    static const float taps[] = {3, 0, -25, 0, 150, 256, 150, 0, -25, 0, 3};
    float *halved = NEW(float, sound->count / 2);
    for (int i = 0; i < sound->count / 2; i++)
        for (int tap = 0; tap < COUNT_OF(taps); tap++)
            if (tap <= 2 * i || sound->settings.loop > 0)
                halved[i] +=
                    taps[tap] * sound->samples[(2 * i - tap + sound->count) % sound->count];
    free(sound->samples);
    sound->samples = halved;
    sound->count /= 2;
}

static void add_number(Text *file, uint32_t value, int bytes)
{
    for (int i = 0; i < bytes; i++)
        text_add_bytes(file, &(char){(char)(value >> 8 * i)}, 1);
}

static Text encode(Sound *sound)
{
    add_echo(sound);
    overdrive(sound);
    add_hall(sound);
    if (sound->settings.dull > 0)
        halve_rate(sound);
    const uint32_t rate = sound->settings.dull > 0 ? RATE / 2 : RATE;
    const float peak = peak_of(sound);
    const uint32_t size = 2 * (uint32_t)sound->count;
    Text file = {0};
    text_add(&file, "RIFF");
    add_number(&file, HEADER_SIZE - 8 + size, 4);
    text_add(&file, "WAVEfmt ");
    const uint32_t format[] = {16, 1 | 1 << 16, rate, 2 * rate, 2 | 16 << 16}; // mono, 16 bits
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

// The recipe that is being followed.
typedef struct Batch {
    const char *recipe;
    bool write;
} Batch;

static bool finish(Sound *sound, Batch batch, Error *error)
{
    if (!sound->samples)
        return true;
    Text file = encode(sound);
    Text old = {0};
    char name[NAME_SIZE + 4];
    snprintf(name, sizeof name, "%s.wav", sound->name);
    char *path = path_beside(batch.recipe, name);
    const bool ok =
        (file_read(path, 16, &old, error) && sounds_the_same(&file, &old)) ||
        (batch.write ? file_write(path, file.bytes, file.length, error)
                     : FAIL(error, "%s is not what the recipe makes; run ./dev format", path));
    text_free(&file);
    text_free(&old);
    free(path);
    free(sound->samples);
    sound->samples = NULL;
    return ok;
}

static bool read_line(Sound *sound, char *text, Batch batch, Error *error)
{
    static const char *const waves[] = {"sine", "saw", "square", "pluck", "noise", NULL};
    text[strcspn(text, "#")] = '\0';
    const char *word = string_next_word(&text);
    Line line;
    if (!word)
        return true;
    if (strcmp(word, "play") == 0)
        return play(sound, text, error);
    if (name_index(waves, word) >= 0) {
        if (!read_options(text, &line, error) ||
            !(sound->samples || FAIL(error, "a voice needs a sound above it")))
            return false;
        const Wave wave = (Wave)name_index(waves, word);
        if (sound->settings.beat > 0)
            return add_layer(sound, (Voice){wave, line}, error);
        add_voice(sound, wave, &line);
        return true;
    }
    if (!finish(sound, batch, error) || !read_options(text, &line, error) ||
        !(line.length > 0 || FAIL(error, "%s has no length", word)))
        return false;
    *sound = (Sound){.settings = line,
                     .count = (int)(line.length * RATE),
                     .random = {hash_bytes(0, word, strlen(word))}};
    sound->samples = NEW(float, sound->count);
    return name_store(sound->name, word) || FAIL(error, "%s is not a name", word);
}

static bool follow(Batch batch)
{
    Text recipe = {0};
    Sound sound = {0};
    Error error;
    bool ok = file_read_text(batch.recipe, 1, &recipe, &error);
    char *cursor = recipe.bytes;
    char *line;
    for (int number = 1; ok && (line = string_next_line(&cursor)); number++)
        ok = read_line(&sound, line, batch, &error) ||
             FAIL(&error, "%s:%d: %s", batch.recipe, number, error.message);
    ok = ok && finish(&sound, batch, &error);
    if (!ok)
        log_line("%s", error.message);
    free(sound.samples);
    text_free(&recipe);
    return ok;
}

int main(int count, char **arguments)
{
    const bool write = count == 2 && strcmp(arguments[1], "--write") == 0;
    Strings mods = folder_list(ASSETS "/mods", NULL);
    bool ok = follow((Batch){ASSETS "/sounds/recipe.txt", write});
    for (int i = 0; i < mods.count; i++) {
        char *recipe = path_join(mods.items[i], "sounds/recipe.txt");
        ok &= !file_exists(recipe) || follow((Batch){recipe, write});
        free(recipe);
    }
    strings_free(&mods);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
