// SDL_mixer's own reader is not used. It holds the device's lock while it decodes, which stops the
// frame and the sound; it has no limit on length; and it takes a file that is half written.
#include "audio/sound_file.h"

#include <SDL.h>
#include <string.h>

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

#include "core/maths.h"

enum { LEAST_RATE = 1000, MOST_RATE = 384000, MOST_CHANNELS = 8, MARK_SIZE = 4 };

enum { MOST_DECODED = 128 << 20 }; // bytes

// A sound as its file has it.
typedef struct Samples {
    SDL_AudioFormat format;
    int channels;
    int64_t rate;
    Text bytes;
} Samples;

static bool keeps_to_limits(const Samples *samples, int64_t size, Error *error)
{
    if (samples->rate < LEAST_RATE || samples->rate > MOST_RATE || samples->channels < 1 ||
        samples->channels > MOST_CHANNELS)
        return FAIL(error, "it must have 1 to %d channels, at %d to %d Hz", MOST_CHANNELS,
                    LEAST_RATE, MOST_RATE);
    const int frame_size = samples->channels * (int)SDL_AUDIO_BITSIZE(samples->format) / 8;
    if (size / frame_size > samples->rate * 60 * MAX_SOUND_MINUTES)
        return FAIL(error, "it lasts longer than the limit of %d minutes", MAX_SOUND_MINUTES);
    return size <= MOST_DECODED ||
           FAIL(error, "it unpacks to more than the limit of %d MiB; save it as stereo at %d Hz",
                MOST_DECODED >> 20, SAMPLE_RATE);
}

static Mix_Chunk *convert(const Samples *samples, Error *error)
{
    SDL_AudioCVT conversion;
    const int size = samples->bytes.length;
    if (SDL_BuildAudioCVT(&conversion, samples->format, (Uint8)samples->channels,
                          (int)samples->rate, AUDIO_S16SYS, 2, SAMPLE_RATE) < 0) {
        error_set(error, "it cannot be played: %s", SDL_GetError());
        return NULL;
    }
    conversion.len = size;
    conversion.buf = size > 0 ? SDL_malloc((size_t)size * (size_t)conversion.len_mult) : NULL;
    if (conversion.buf)
        memcpy(conversion.buf, samples->bytes.bytes, (size_t)size);
    if (!conversion.buf || SDL_ConvertAudio(&conversion) != 0 || conversion.len_cvt == 0) {
        error_set(error, "there is no sound in it");
        SDL_free(conversion.buf);
        return NULL;
    }
    // Converting it took several times the room that it needs.
    void *trimmed = SDL_realloc(conversion.buf, (size_t)conversion.len_cvt);
    return sound_of_frames(trimmed ? trimmed : conversion.buf,
                           conversion.len_cvt / (int)sizeof(SoundFrame));
}

static bool has_mark(const Text *raw, int64_t at, const char *mark)
{
    return at + MARK_SIZE <= raw->length && memcmp(raw->bytes + at, mark, MARK_SIZE) == 0;
}

static bool cut_short(Error *error)
{
    return FAIL(error, "the file is cut short; save or copy it again");
}

// A program that wrote to a pipe could not go back to give the size, and has put a huge one.
static bool wav_is_whole(const Text *raw)
{
    enum { FIRST_CHUNK = 12, HEADER = 8, UNKNOWN_SIZE = 0x7FFF0000 };
    for (int64_t at = FIRST_CHUNK; at + HEADER <= raw->length;) {
        uint32_t size;
        memcpy(&size, raw->bytes + at + MARK_SIZE, sizeof size);
        size = SDL_SwapLE32(size);
        if (has_mark(raw, at, "data"))
            return at + HEADER + size <= raw->length || size >= UNKNOWN_SIZE;
        at += HEADER + (int64_t)size + size % 2;
    }
    return false;
}

static bool decode_wav(const Text *raw, Samples *samples, Error *error)
{
    SDL_AudioSpec spec;
    Uint8 *bytes;
    Uint32 size;
    if (!wav_is_whole(raw))
        return cut_short(error);
    if (!SDL_LoadWAV_RW(SDL_RWFromConstMem(raw->bytes, raw->length), true, &spec, &bytes, &size))
        return FAIL(error, "it cannot be played (%s); save it as 16-bit PCM", SDL_GetError());
    *samples = (Samples){.format = spec.format, .channels = spec.channels, .rate = spec.freq};
    const bool ok = keeps_to_limits(samples, size, error);
    if (ok && size > 0)
        text_add_bytes(&samples->bytes, (const char *)bytes, (int)size);
    SDL_FreeWAV(bytes);
    return ok;
}

static bool ogg_is_whole(const Text *raw)
{
    enum { FLAGS = 5, SEGMENTS = 26, HEADER = 27, ENDS_STREAM = 4 };
    const uint8_t *bytes = (const uint8_t *)raw->bytes;
    bool has_ended = false;
    for (int at = 0; at + HEADER <= raw->length && has_mark(raw, at, "OggS");) {
        const int body = at + HEADER + bytes[at + SEGMENTS];
        int end = body;
        for (int i = at + HEADER; i < min_int(body, raw->length); i++)
            end += bytes[i];
        has_ended = end <= raw->length && bytes[at + FLAGS] & ENDS_STREAM;
        at = end;
    }
    return has_ended;
}

static size_t read_bytes(void *bytes, size_t size, size_t count, void *source)
{
    return SDL_RWread(source, bytes, size, count);
}

static int seek_to(void *source, ogg_int64_t offset, int whence)
{
    return SDL_RWseek(source, offset, whence) < 0 ? -1 : 0;
}

static long tell_place(void *source)
{
    return (long)SDL_RWtell(source);
}

// Of several streams one after another, only the first is played. The length that it claims may be
// false.
static bool decode_vorbis(OggVorbis_File *vorbis, Samples *samples, Error *error)
{
    const vorbis_info *info = ov_info(vorbis, 0);
    const double claimed = 2.0 * info->channels * (double)ov_pcm_total(vorbis, 0);
    *samples = (Samples){.format = AUDIO_S16LSB, .channels = info->channels, .rate = info->rate};
    if (!keeps_to_limits(samples, (int64_t)fmin(claimed, INT32_MAX), error))
        return false;
    while (keeps_to_limits(samples, samples->bytes.length, error)) {
        char block[4096];
        int stream = 0;
        const long size = ov_read(vorbis, block, sizeof block, false, 2, true, &stream);
        if (size <= 0 || stream != 0)
            return size >= 0 || FAIL(error, "the file is damaged; save or copy it again");
        text_add_bytes(&samples->bytes, block, (int)size);
    }
    return false;
}

static bool decode_ogg(const Text *raw, Samples *samples, Error *error)
{
    if (!ogg_is_whole(raw))
        return cut_short(error);
    const ov_callbacks callbacks = {
        .read_func = read_bytes, .seek_func = seek_to, .tell_func = tell_place};
    SDL_RWops *source = SDL_RWFromConstMem(raw->bytes, raw->length);
    OggVorbis_File vorbis;
    bool ok = (source && ov_open_callbacks(source, &vorbis, NULL, 0, callbacks) == 0) ||
              FAIL(error, "it is damaged, or holds something other than Vorbis, such as Opus");
    if (ok) {
        ok = decode_vorbis(&vorbis, samples, error);
        ov_clear(&vorbis);
    }
    if (source)
        SDL_RWclose(source);
    return ok;
}

static bool decode(const Text *raw, Samples *samples, Error *error)
{
    if (raw->length == 0)
        return FAIL(error, "the file is empty");
    if (has_mark(raw, 0, "RIFF"))
        return decode_wav(raw, samples, error);
    if (has_mark(raw, 0, "OggS"))
        return decode_ogg(raw, samples, error);
    return FAIL(error, "it is neither WAV nor Ogg Vorbis, whatever its name says; export it as "
                       "one of those");
}

Mix_Chunk *sound_of_frames(SoundFrame *frames, int count)
{
    Mix_Chunk *chunk = SDL_malloc(sizeof *chunk);
    if (chunk)
        *chunk = (Mix_Chunk){.allocated = true,
                             .abuf = (Uint8 *)frames,
                             .alen = (Uint32)((size_t)count * sizeof *frames),
                             .volume = MIX_MAX_VOLUME};
    else
        SDL_free(frames);
    return chunk;
}

Mix_Chunk *sound_file_load(const Asset *file, Report *report)
{
    Text raw = {0};
    Samples samples = {0};
    Error error = {"there is no memory for it"};
    const bool is_decoded = asset_may_open(file, &error) &&
                            file_read(file->path, MAX_SOUND_MIB, &raw, &error) &&
                            decode(&raw, &samples, &error);
    text_free(&raw);
    Mix_Chunk *chunk = is_decoded ? convert(&samples, &error) : NULL;
    text_free(&samples.bytes);
    if (!chunk)
        report_file_error(report, file->path, 0, "%s", error.message);
    return chunk;
}

void sound_file_check(const Asset *file, Report *report)
{
    Mix_FreeChunk(sound_file_load(file, report));
}
