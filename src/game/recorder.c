#include "game/recorder.h"

#include <inttypes.h>
#include <string.h>

#include "game/order_text.h"
#include "save/compression.h"
#include "save/save.h"
#include "sim/data/hash.h"
#include "sim/query/minds.h"
#include "sim/query/players.h"
#include "sim/step.h"

#define RECORDING_HEADER "tape format "
#define NEAR_PLAYER 40.0f

enum { DATA_PER_LINE = 4000 };

char *recording_path(const char *user_folder, const char *name)
{
    if (path_has_folder(name))
        return path_typed(name);
    Text path = {0};
    text_format(&path, "%s/recordings/%s%s", user_folder, name,
                string_ends_with(name, ".gw") ? "" : ".gw");
    return path.bytes;
}

char *recording_find(const char *user_folder, const char *name)
{
    char *path = recording_path(user_folder, name);
    if (!file_exists(name) && file_exists(path))
        return path;
    free(path);
    return string_clone(name);
}

bool is_recording(const Text *text)
{
    return string_starts_with(text_string(text), RECORDING_HEADER);
}

uint32_t recording_fingerprint(const World *world)
{
    uint64_t sum = 0;
    for (int row = 0; row < ROW_COUNT(world, Machine); row++) {
        const Entity mover = OWNER(world, Machine, row);
        const char *state = state_name(world, ROW(world, Machine, row)->state);
        const vec3s position = position_of(world, mover);
        const float numbers[] = {position.x, position.y, position.z,
                                 GET(world, Health, mover)->wounds};
        sum += hash_bytes(hash_bytes(mover.id, state, strlen(state)), numbers, sizeof numbers);
    }
    return (uint32_t)sum;
}

const Event *recording_next_decision(const World *world, int64_t *cursor)
{
    for (const Event *event; (event = events_next(&world->events, cursor));)
        if (event->type == EVENT_STATE && !event_is_by_player(world, event) &&
            event->state.to != event->state.from &&
            distance_to_players(world, event->position) < NEAR_PLAYER)
            return event;
    return NULL;
}

static void write_world(Recorder *recorder, const World *world)
{
    Text image = save_encode(world);
    Text packed = compression_encode(&image);
    carried_config_update(&recorder->config, world->config, &recorder->lines);
    for (int at = 0; at < packed.length; at += DATA_PER_LINE)
        text_format(&recorder->lines, "tape data %.*s\n", DATA_PER_LINE, packed.bytes + at);
    text_format(&recorder->lines, "tape begin %d\n", image.length);
    text_free(&image);
    text_free(&packed);
    recorder->waited_until = recorder->checked_at = world->tick;
    recorder->world_is_stale = false;
}

// Brings the script up to the present. False if that took a whole new world, which has everything
// in it.
static bool catch_up(Recorder *recorder, const World *world)
{
    if (recorder->world_is_stale) {
        write_world(recorder, world);
        return false;
    }
    if (world->tick > recorder->waited_until)
        text_format(&recorder->lines, "wait %.3f\n",
                    (double)seconds_in(world->tick - recorder->waited_until));
    recorder->waited_until = world->tick;
    return true;
}

static bool write_lines(Recorder *recorder, Error *error)
{
    const Text *lines = &recorder->lines;
    if (recorder->written + lines->length > (int64_t)MAX_RECORDING_MIB << 20)
        return FAIL(error, "%s would be larger than the limit of %d MiB", recorder->path,
                    MAX_RECORDING_MIB);
    return recorder->file.is_open ? file_stream_add(&recorder->file, recorder->path, lines, error)
                                  : file_stream_open(&recorder->file, recorder->path, lines, error);
}

// After a failure the file stays as it is, and plays as far as it goes.
static void flush(Recorder *recorder)
{
    if (!recorder->failed)
        recorder->failed = !write_lines(recorder, &recorder->error);
    recorder->written += recorder->lines.length;
    text_truncate(&recorder->lines, 0);
}

static void recorder_free(Recorder *recorder)
{
    file_stream_close(&recorder->file);
    free(recorder->path);
    text_free(&recorder->lines);
    carried_config_free(&recorder->config);
    *recorder = (Recorder){0};
}

// Only a recording is replaced, and not one that somebody has made into a test.
static bool may_replace(const char *path, Error *error)
{
    if (!file_is_ordinary(path))
        return true;
    Text old = {0};
    const bool ours =
        file_read(path, MAX_RECORDING_MIB, &old, error) && (old.length == 0 || is_recording(&old));
    const bool is_test = strstr(text_string(&old), "\nexpect ") != NULL;
    text_free(&old);
    return (ours && !is_test) || FAIL(error, "%s %s, so it is left as it is; choose another name",
                                      path, ours ? "has `expect` lines" : "is not a recording");
}

bool recorder_start(Recorder *recorder, const char *path, bool streams, const World *world,
                    Error *error)
{
    if (HAS(world, Away, player_numbered(world, FIRST_PLAYER)))
        return FAIL(error, "a recording is played through the eyes of the world's first player, "
                           "and a server has none");
    if (!may_replace(path, error))
        return false;
    *recorder = (Recorder){.path = string_clone(path), .streams = streams};
    text_format(&recorder->lines,
                RECORDING_HEADER "%d # a recording by Golemwood " GOLEMWOOD_VERSION
                                 "; golemwood --play FILE plays it\ntape rules %d\n",
                RECORDING_FORMAT, RULES_VERSION);
    write_world(recorder, world);
    if (streams)
        flush(recorder);
    if (!recorder->failed)
        return true;
    *error = recorder->error;
    recorder_free(recorder);
    return false;
}

bool recorder_finish(Recorder *recorder, const World *world, Error *error)
{
    if (!recorder->path)
        return true;
    catch_up(recorder, world);
    text_format(&recorder->lines, "tape check %08" PRIx32 "\ntape end %016" PRIx64 "\n",
                recording_fingerprint(world), world_hash(world));
    flush(recorder);
    const bool failed = recorder->failed;
    *error = recorder->error;
    recorder_free(recorder);
    return !failed;
}

void recorder_note_order(Recorder *recorder, const World *world, const Order *order)
{
    if (!recorder->path || !catch_up(recorder, world))
        return;
    order_print(world, order, &recorder->lines);
    text_add(&recorder->lines, "\n");
}

void recorder_note_config(Recorder *recorder, const World *world)
{
    if (recorder->path && !recorder->world_is_stale && catch_up(recorder, world) &&
        carried_config_update(&recorder->config, world->config, &recorder->lines))
        text_add(&recorder->lines, "tape apply\n");
}

// The new world is written only once something happens in it, so scrubbing costs nothing.
void recorder_note_jump(Recorder *recorder, const World *world)
{
    if (recorder->path && !recorder->world_is_stale)
        catch_up(recorder, world);
    recorder->world_is_stale = recorder->path != NULL;
}

void recorder_before_step(Recorder *recorder, const World *world)
{
    if (recorder->world_is_stale)
        write_world(recorder, world);
    if (recorder->streams && recorder->lines.length > 0)
        flush(recorder); // before the tick, in case that is what crashes
}

void recorder_after_step(Recorder *recorder, const World *world, int64_t cursor)
{
    if (!recorder->path)
        return;
    const Event *decision = recording_next_decision(world, &cursor);
    if (decision || world->tick - recorder->checked_at >= TICK_RATE) {
        catch_up(recorder, world);
        text_format(&recorder->lines, "tape check %08" PRIx32, recording_fingerprint(world));
        if (decision)
            text_format(&recorder->lines, " %u %s", decision->id,
                        state_name(world, decision->state.to));
        text_add(&recorder->lines, "\n");
        recorder->checked_at = world->tick;
    }
}
