#include "audio/mixer.h"

#include <string.h>

#include "core/text.h"

#define NEAR_FIELD 4.0f
#define SILENT 0.003f

enum { BUFFER_FRAMES = 1024, MOST_ALIKE = 3 };

static void SDLCALL finish_mix(void *context, Uint8 *bytes, int size)
{
    Mixer *mixer = context;
    int16_t *samples = (void *)bytes;
    const int count = size / (int)sizeof *samples;
    master_process(&mixer->master, samples, count / 2);
    if (mixer->tap)
        mixer->tap(mixer->tap_context, samples, count);
}

bool mixer_open(Mixer *mixer, const AssetFolders *folders, Error *error)
{
    mixer->bank = bank_new(folders);

    mixer->open = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0 &&
                  Mix_OpenAudioDevice(SAMPLE_RATE, AUDIO_S16SYS, 2, BUFFER_FRAMES, NULL, 0) == 0;
    if (!mixer->open)
        return FAIL(error,
                    "there is no sound device, so the game is silent (%s); audio.captions shows "
                    "sounds as words",
                    SDL_GetError());
    Mix_AllocateChannels(VOICES + STREAM_COUNT);
    Mix_SetPostMix(finish_mix, mixer);
    return true;
}

void mixer_close(Mixer *mixer)
{
    if (mixer->open) {
        Mix_HaltChannel(-1);
        Mix_SetPostMix(NULL, NULL);
    }
    bank_free(&mixer->bank);
    if (mixer->open)
        Mix_CloseAudio();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    mixer->open = false;
}

float mixer_loudness_at(const Mixer *mixer, vec3s position)
{
    const float distance = glms_vec3_distance(position, mixer->ears.position);
    return NEAR_FIELD / max_float(NEAR_FIELD, 0.5f * (distance + NEAR_FIELD)) *
           smooth_step(EARSHOT, EARSHOT / 2, distance);
}

// What is behind is a little quieter, which is all that tells it from what is ahead. Right at the
// ears a sound has no side.
static void place(const Mixer *mixer, int channel, vec3s position, float level)
{
    const Vec2 offset = vec2_sub(flat(position), flat(mixer->ears.position));
    const Vec2 towards = vec2_scale(offset, 1 / max_float(vec2_length(offset), 1.5f));
    const Vec2 ahead = yaw_direction(mixer->ears.yaw);
    const float side = 0.9f * vec2_dot(towards, vec2_right(ahead));
    const float gain = UINT8_MAX * level * mixer_loudness_at(mixer, position) *
                       (1 - 0.25f * positive_part(-vec2_dot(towards, ahead)));
    Mix_Volume(channel, (int)(MIX_MAX_VOLUME / MASTER_HEADROOM));
    Mix_SetPanning(channel, (Uint8)(gain * sqrtf((1 - side) / 2)),
                   (Uint8)(gain * sqrtf((1 + side) / 2)));
}

void mixer_listen(Mixer *mixer, Ears ears)
{
    mixer->ears = ears;
    bank_collect(&mixer->bank);
    for (int i = 0; mixer->open && i < VOICES; i++)
        if (Mix_Playing(i))
            place(mixer, i, mixer->voices[i].position, mixer->voices[i].level);
}

// A free one, or the quietest that this sound may take over; -1 if it is too quiet for any.
static int choose_voice(const Mixer *mixer, const char *name, float loudness)
{
    int alike = 0;
    for (int i = 0; i < VOICES; i++)
        alike += Mix_Playing(i) && strcmp(mixer->voices[i].name, name) == 0;
    int chosen = -1;
    float least = loudness * 0.7f;
    for (int i = 0; i < VOICES; i++) {
        const Voice *voice = &mixer->voices[i];
        const float own =
            Mix_Playing(i) ? voice->level * mixer_loudness_at(mixer, voice->position) : 0;
        if (own < least && (alike < MOST_ALIKE || (own > 0 && strcmp(voice->name, name) == 0))) {
            chosen = i;
            least = own;
        }
    }
    return chosen;
}

void mixer_play(Mixer *mixer, const char *name, vec3s position, float level)
{
    const float loudness = level * mixer_loudness_at(mixer, position);
    const int channel = mixer->open && loudness > 0.005f ? choose_voice(mixer, name, loudness) : -1;
    Mix_Chunk *chunk =
        channel < 0 ? NULL : bank_find(&mixer->bank, name, random_below(&mixer->random, PITCHES));
    if (!chunk)
        return;
    mixer->voices[channel] = (Voice){.position = position, .level = level};
    string_copy(mixer->voices[channel].name, NAME_SIZE, name);
    Mix_HaltChannel(channel); // which forgets its panning, so that comes next
    place(mixer, channel, position, level);
    Mix_PlayChannel(channel, chunk, 0);
}

bool mixer_is_streaming(const Mixer *mixer, Stream stream)
{
    return mixer->open && Mix_Playing(VOICES + (int)stream);
}

void mixer_stream(Mixer *mixer, Stream stream, const char *name, vec3s position, float level)
{
    const int channel = VOICES + (int)stream;
    if (!mixer->open)
        return;
    if (level * mixer_loudness_at(mixer, position) < SILENT) {
        Mix_HaltChannel(channel);
        return;
    }
    place(mixer, channel, position, level);
    Mix_Chunk *chunk = Mix_Playing(channel) || !name || !bank_is_ready(&mixer->bank, name)
                           ? NULL
                           : bank_find(&mixer->bank, name, PITCHES / 2);
    if (chunk)
        Mix_PlayChannel(channel, chunk, stream == STREAM_MUSIC ? 0 : -1);
}

// All are read before any starts, so that they start within the same buffer.
void mixer_stems(Mixer *mixer, const char *const names[STEMS], const float levels[STEMS])
{
    enum { FIRST = VOICES + STREAM_STEMS };
    Mix_Chunk *chunks[STEMS];
    float loudest = 0;
    for (int i = 0; i < STEMS; i++)
        loudest = max_float(loudest, levels[i]);
    bool plays = mixer->open && loudest >= SILENT;
    for (int i = 0; i < STEMS; i++)
        plays = plays && bank_is_ready(&mixer->bank, names[i]);
    for (int i = 0; mixer->open && i < STEMS; i++)
        chunks[i] = plays ? bank_find(&mixer->bank, names[i], PITCHES / 2) : NULL;
    for (int i = 0; mixer->open && i < STEMS; i++) {
        if (!chunks[i]) {
            Mix_HaltChannel(FIRST + i);
            continue;
        }
        place(mixer, FIRST + i, mixer->ears.position, levels[i]);
        if (!Mix_Playing(FIRST + i))
            Mix_PlayChannel(FIRST + i, chunks[i], -1);
    }
}
