// Reads a model's animation clips.
#include "render/model/reader.h"

bool read_clip(ModelReader *reader)
{
    static const Field name = {.size = sizeof(int), .type = FIELD_CHOICE, .choices = clip_names};
    static const Field length = {
        .size = sizeof(float), .type = FIELD_FLOAT, .range = {0.01, 100, UNIT_NONE, false}};
    int id;
    reader->clip = NULL;
    reader->may_be_in_clip = true;
    if (!read_value(reader, "the clip's name", &name, &id))
        return false;
    reader->clip = &reader->model->clips[id];
    return read_value(reader, "the clip's length", &length, &reader->clip->length);
}

static bool begin_track(ModelReader *reader, Track *track)
{
    static const char *const names[CHANNEL_COUNT + 1] = {"pitch", "yaw", "roll", "x",
                                                         "y",     "z",   "grow"};
    static const Field channel = {.size = sizeof(Channel), .type = FIELD_CHOICE, .choices = names};
    *track = (Track){.cycles = 1};
    if (!reader->clip && !reader->may_be_in_clip) {
        reader->may_be_in_clip = true;
        return FAIL(reader->error, "a `clip` line must come first");
    }
    return read_bone_name(reader, &track->bone) &&
           read_value(reader, "the channel", &channel, &track->channel);
}

// On a pair of bones the left one mirrors the right, `delay` of a cycle later.
static bool end_track(ModelReader *reader, Track track, float delay)
{
    if (!reader->clip)
        return true;
    if (reader->clip->tracks.count >= MAX_TRACKS)
        return fail_at_limit(reader, LIMIT_TRACKS, "movements in one clip", MAX_TRACKS);
    ARRAY_PUSH(reader->clip->tracks, track);
    track.bone = reader->model->bones[track.bone].twin;
    if (track.bone == NO_BONE)
        return true;
    track.phase += delay;
    if (track.channel == CHANNEL_YAW || track.channel == CHANNEL_ROLL ||
        track.channel == CHANNEL_X) {
        track.amplitude = -track.amplitude;
        for (int i = 0; i < track.key_count; i++)
            track.values[i] = -track.values[i];
    }
    ARRAY_PUSH(reader->clip->tracks, track);
    return true;
}

static bool read_oscillation(ModelReader *reader, float delay)
{
    Track track;
    return begin_track(reader, &track) &&
           read_floats(reader, "the amplitude", &track.amplitude, 1) &&
           (!line_has_more(reader) || read_floats(reader, "the phase", &track.phase, 1)) &&
           (!line_has_more(reader) ||
            read_floats(reader, "the number of cycles", &track.cycles, 1)) &&
           end_track(reader, track, delay);
}

bool read_wave(ModelReader *reader)
{
    return read_oscillation(reader, 0);
}

bool read_swing(ModelReader *reader)
{
    return read_oscillation(reader, 0.5f);
}

bool read_keys(ModelReader *reader)
{
    Track track;
    if (!begin_track(reader, &track))
        return false;
    do {
        const int i = track.key_count++;
        if (!read_floats(reader, "a key's time", &track.times[i], 1) ||
            !read_floats(reader, "a key's value", &track.values[i], 1))
            return false;
        if (i > 0 && track.times[i] <= track.times[i - 1])
            return FAIL(reader->error, "each key's time must be later than the last");
    } while (track.key_count < MAX_KEYS && line_has_more(reader));
    if (line_has_more(reader))
        return FAIL(reader->error, "a line has at most %d keys", MAX_KEYS);
    return end_track(reader, track, 0);
}

bool read_hold(ModelReader *reader)
{
    Track track;
    if (!begin_track(reader, &track) || !read_floats(reader, "the value", &track.values[0], 1))
        return false;
    track.key_count = 1;
    return end_track(reader, track, 0);
}
