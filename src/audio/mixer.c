#include "audio/mixer.h"

#include <SDL.h>
#include <string.h>

#include "core/text.h"

#define NEAR_FIELD 4.0f     // metres, within which a sound is at its loudest
#define SILENT 0.003f       // a stream that is quieter than this stops
#define INAUDIBLE 0.005f    // and a sound does not start
#define TAKEOVER_SHARE 0.7f // a sound may cut off one that is less than this share as loud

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
    bank_init(&mixer->bank, folders);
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
    float least = loudness * TAKEOVER_SHARE;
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

// One that is still being read is played when it has been.
static void play(Mixer *mixer, Voice voice)
{
    const float loudness = voice.level * mixer_loudness_at(mixer, voice.position);
    const int channel =
        mixer->open && loudness > INAUDIBLE ? choose_voice(mixer, voice.name, loudness) : -1;
    if (channel < 0)
        return;
    if (!bank_is_ready(&mixer->bank, voice.name, READ_AT_ONCE) &&
        mixer->waiting_count < MOST_WAITING)
        mixer->waiting[mixer->waiting_count++] = voice;
    Mix_Chunk *chunk = bank_find(&mixer->bank, voice.name, random_below(&mixer->random, PITCHES));
    if (!chunk)
        return;
    mixer->voices[channel] = voice;
    Mix_HaltChannel(channel); // which forgets its panning, so that comes next
    place(mixer, channel, voice.position, voice.level);
    Mix_PlayChannel(channel, chunk, 0);
}

void mixer_play(Mixer *mixer, const char *name, vec3s position, float level)
{
    Voice voice = {.position = position, .level = level};
    string_copy(voice.name, sizeof voice.name, name);
    play(mixer, voice);
}

bool mixer_is_streaming(const Mixer *mixer, Stream stream)
{
    return mixer->open && Mix_Playing(VOICES + (int)stream);
}

static void start_stream(Mixer *mixer, Stream stream, const char *name)
{
    Mix_Chunk *chunk = bank_is_ready(&mixer->bank, name, READ_SOON)
                           ? bank_find(&mixer->bank, name, PLAIN_PITCH)
                           : NULL;
    if (chunk)
        Mix_PlayChannel(VOICES + (int)stream, chunk, stream == STREAM_MUSIC ? 0 : -1);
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
    if (Mix_Playing(channel) || !name)
        return;
    if (stream == STREAM_MUSIC)
        string_copy(mixer->music, sizeof mixer->music, name);
    start_stream(mixer, stream, name);
}

// All are read before any starts, so that they start within the same buffer.
void mixer_stems(Mixer *mixer, const char *const names[STEMS], const float levels[STEMS])
{
    enum { FIRST = VOICES + STREAM_STEMS };
    if (!mixer->open)
        return;
    Mix_Chunk *chunks[STEMS];
    float loudest = 0;
    for (int i = 0; i < STEMS; i++)
        loudest = max_float(loudest, levels[i]);
    bool plays = loudest >= SILENT;
    for (int i = 0; i < STEMS; i++)
        plays = plays && bank_is_ready(&mixer->bank, names[i], READ_SOON);
    bool restarts = false;
    for (int i = 0; i < STEMS; i++) {
        chunks[i] = plays ? bank_find(&mixer->bank, names[i], PLAIN_PITCH) : NULL;
        restarts |= chunks[i] && !Mix_Playing(FIRST + i);
    }
    for (int i = 0; i < STEMS; i++) {
        if (!chunks[i] || restarts)
            Mix_HaltChannel(FIRST + i);
        if (chunks[i])
            place(mixer, FIRST + i, mixer->ears.position, levels[i]);
        if (chunks[i] && restarts)
            Mix_PlayChannel(FIRST + i, chunks[i], -1);
    }
}

// The change of its file stops a sound. A loop starts again by itself, but music would not.
void mixer_update(Mixer *mixer, const AssetFolders *folders, double now)
{
    if (!mixer->open)
        return;
    asset_cache_update(&mixer->bank.cache, folders, now);
    const bool had_music = mixer_is_streaming(mixer, STREAM_MUSIC);
    if (bank_collect(&mixer->bank) && had_music && !mixer_is_streaming(mixer, STREAM_MUSIC))
        start_stream(mixer, STREAM_MUSIC, mixer->music);
    const int count = mixer->waiting_count;
    mixer->waiting_count = 0;
    for (int i = 0; i < count; i++)
        play(mixer, mixer->waiting[i]);
}
