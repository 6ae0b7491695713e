// SDL_mixer plays as much of a file as there is, and decodes all of it before it can be asked how
// long it is. So the headers are read first, to refuse one that is half written or too long.
#include "audio/sound_file.h"

#include <SDL.h>
#include <string.h>

// Little-endian, and 0 past the end.
static uint64_t number_at(const Text *raw, int64_t at, int size)
{
    uint64_t number = 0;
    for (int i = size - 1; i >= 0 && at + size <= raw->length; i--)
        number = number << 8 | (uint8_t)raw->bytes[at + i];
    return number;
}

static bool has_mark(const Text *raw, int64_t at, const char mark[4])
{
    return at + 4 <= raw->length && memcmp(raw->bytes + at, mark, 4) == 0;
}

static bool cut_short(Error *error)
{
    return FAIL(error, "the file is cut short; save or copy it again");
}

static bool measure_wav(const Text *raw, double *seconds, Error *error)
{
    enum { FIRST_CHUNK = 12, SIZE = 4, HEADER = 8, RATE = HEADER + 4 };
    enum { CHANNELS = HEADER + 2, BITS = HEADER + 14 };
    const int64_t unknown_size = 0x7FFF0000; // and above, from a program that wrote to a pipe
    double bytes_a_second = 0;
    for (int64_t at = FIRST_CHUNK; at + HEADER <= raw->length;) {
        const int64_t size = (int64_t)number_at(raw, at + SIZE, 4);
        const int64_t left = raw->length - at - HEADER;
        if (has_mark(raw, at, "fmt "))
            bytes_a_second = (double)number_at(raw, at + RATE, 4) *
                             (double)number_at(raw, at + CHANNELS, 2) *
                             (double)number_at(raw, at + BITS, 2) / 8;
        if (has_mark(raw, at, "data")) {
            *seconds =
                bytes_a_second > 0 ? (double)(size < left ? size : left) / bytes_a_second : 0;
            return size <= left || size >= unknown_size || cut_short(error);
        }
        at += HEADER + size + size % 2;
    }
    return cut_short(error);
}

static bool measure_ogg(const Text *raw, double *seconds, Error *error)
{
    enum { FLAGS = 5, POSITION = 6, SEGMENTS = 26, HEADER = 27, IS_LAST = 4 };
    enum { VORBIS_RATE = HEADER + 13, OPUS_RATE = 48000 };
    const double rate =
        has_mark(raw, HEADER + 2, "vorb") ? (double)number_at(raw, VORBIS_RATE, 4) : OPUS_RATE;
    bool is_whole = false;
    for (int64_t at = 0; has_mark(raw, at, "OggS");) {
        const int segments = (int)number_at(raw, at + SEGMENTS, 1);
        int64_t end = at + HEADER + segments;
        for (int i = 0; i < segments; i++)
            end += (int64_t)number_at(raw, at + HEADER + i, 1);
        is_whole = end <= raw->length && number_at(raw, at + FLAGS, 1) & IS_LAST;
        if (is_whole && rate > 0)
            *seconds += (double)number_at(raw, at + POSITION, 8) / rate;
        at = end;
    }
    return is_whole || cut_short(error);
}

static bool may_decode(const Text *raw, Error *error)
{
    double seconds = 0;
    if (raw->length == 0)
        return FAIL(error, "the file is empty");
    if ((has_mark(raw, 0, "RIFF") && !measure_wav(raw, &seconds, error)) ||
        (has_mark(raw, 0, "OggS") && !measure_ogg(raw, &seconds, error)))
        return false;
    return seconds <= 60 * MAX_SOUND_MINUTES ||
           FAIL(error, "it lasts longer than the limit of %d minutes", MAX_SOUND_MINUTES);
}

static Mix_Chunk *decode(const Text *raw, Error *error)
{
    Mix_Chunk *chunk = Mix_LoadWAV_RW(SDL_RWFromConstMem(raw->bytes, raw->length), true);
    if (!chunk || chunk->alen == 0) {
        error_set(error, "it cannot be played (%s); save it as WAV or Ogg Vorbis",
                  chunk ? "there is no sound in it" : Mix_GetError());
        Mix_FreeChunk(chunk);
        return NULL;
    }
    // SDL_mixer keeps all the room that converting it took, which is several times as much.
    Uint8 *trimmed = SDL_realloc(chunk->abuf, chunk->alen);
    if (trimmed)
        chunk->abuf = trimmed;
    return chunk;
}

Mix_Chunk *sound_file_load(const Asset *file, Report *report)
{
    Text raw = {0};
    Error error;
    const bool is_read = asset_may_open(file, &error) &&
                         file_read(file->path, MAX_SOUND_MIB, &raw, &error) &&
                         may_decode(&raw, &error);
    Mix_Chunk *chunk = is_read ? decode(&raw, &error) : NULL;
    if (!chunk)
        report_file_error(report, file->path, 0, "%s", error.message);
    text_free(&raw);
    return chunk;
}

// SDL_mixer decodes only for a device, so without one it is given SDL's pretend one.
void sound_file_check(const Asset *file, Report *report)
{
    enum { FEW_FRAMES = 64 }; // closing waits for them
    if (Mix_QuerySpec(NULL, NULL, NULL)) {
        Mix_FreeChunk(sound_file_load(file, report));
        return;
    }
    SDL_SetHintWithPriority("SDL_AUDIODRIVER", "dummy", SDL_HINT_OVERRIDE);
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0 &&
        Mix_OpenAudioDevice(SAMPLE_RATE, AUDIO_S16SYS, 2, FEW_FRAMES, NULL, 0) == 0) {
        Mix_FreeChunk(sound_file_load(file, report));
        Mix_CloseAudio();
    } else {
        report_file_warning(report, file->path, 0, "it was not checked: %s", SDL_GetError());
    }
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}
