#include "net/guest/following.h"

#include <string.h>

#include "core/utf8.h"
#include "game/replica.h"
#include "net/guest/joining.h"
#include "net/order_wire.h"
#include "save/compression.h"
#include "save/database.h"
#include "sim/data/hash.h"

#define LONGEST_RUN 0.1 // seconds

enum {
    MOST_TICKS_WAITING = 10 * 60 * TICK_RATE,
    MOST_TICKS_WAITING_FOR_CHECKS = 2 * TICK_RATE, // further behind, catching up comes first
};

bool following_queue(Guest *guest, Message message, Error *error)
{
    const Text body = {.bytes = (char *)message.body.next, .length = message.body.left};
    Text *future = queue_end(&guest->future);
    const int ticks =
        message.type == MESSAGE_TICKS ? (int)wire_take_number(&message.body, LAST_TICK) : 0;
    if (ticks > MOST_TICKS_WAITING - guest->ticks_waiting ||
        body.length > MAX_HOST_MESSAGE - future->length)
        return FAIL(error, "this game has fallen too far behind the host");
    guest->ticks_waiting += ticks;
    wire_put_message(future, message.type, &body);
    return true;
}

static void report_desync(Guest *guest, Text *differences, Tick tick)
{
    const bool has_any = differences->length > 0;
    char *path = net_file(guest->game->saves.user_folder, "desync.txt");
    Text report = {0};
    Error error;
    text_format(&report,
                "Golemwood " GOLEMWOOD_VERSION ", seed %llu. This game's world (here) was found to "
                "differ from the host's (there) at tick %d.\nAt tick %d, %s\n\n%s",
                (unsigned long long)guest->game->world->seed, guest->mismatch_tick, tick,
                has_any ? "these fields differed, the first of them first:"
                        : "they had become the same again.",
                text_string(differences));
    utf8_sanitise(report.bytes, true);
    const bool is_written = file_write(path, report.bytes, report.length, &error);
    const char *first = has_any ? differences->bytes : "a passing value";
    chat_add(&guest->status->chat,
             chat_line(CHAT_WARNING,
                       "this world differed from the host's in %.*s, and is mended; %s%s",
                       (int)strcspn(first, has_any ? " :" : ""), first,
                       is_written ? "the report is " : "", is_written ? path : error.message));
    text_free(&report);
    free(path);
}

static void tell_warnings(Guest *guest, char *lines)
{
    const char *prefix = "warning: ";
    for (const char *line; (line = string_next_line(&lines));)
        chat_add(&guest->status->chat,
                 chat_line(CHAT_WARNING, "%s",
                           string_starts_with(line, prefix) ? line + strlen(prefix) : line));
}

static bool begin_world(Guest *guest, ReplicaDesc desc, bool mends, Error *error)
{
    Game *game = guest->game;
    Text warnings = {0};
    Text differences = {0};
    desc.differences = mends && guest->has_mismatch ? &differences : NULL;
    const bool has_begun = replica_begin(game, desc, &warnings, error);
    if (has_begun) {
        tell_warnings(guest, warnings.bytes);
        if (desc.differences)
            report_desync(guest, &differences, game->world->tick);
        if (guest->state.stage == GUEST_JOINING)
            joining_remember_host(guest);
        guest->state.stage = GUEST_PLAYING;
        guest->has_mismatch = false;
        pacing_restart(&guest->pacing, game->world->tick, &game->prediction);
    }
    text_free(&warnings);
    text_free(&differences);
    return has_begun;
}

static bool take_world(Guest *guest, Reader *body, Error *error)
{
    const PlayerNumber own = (PlayerNumber)wire_take_number(body, MAX_PLAYERS - 1);
    const bool mends = wire_take_number(body, 1) != 0;
    const int save_size = (int)wire_take_number(body, MAX_SAVE_MIB << 20);
    const int size = (int)wire_take_number(body, MAX_SAVE_MIB << 20);
    Text bytes = {0};
    bool has_begun = (!body->failed && save_size <= size &&
                      compression_inflate(body->next, body->left, size, &bytes)) ||
                     FAIL(error, "the host's world arrived damaged");
    body->left = 0;
    if (has_begun) {
        const Text image = {.bytes = bytes.bytes, .length = save_size};
        const ReplicaDesc desc = {.config = bytes.bytes + save_size, .image = &image, .own = own};
        utf8_repair(desc.config);
        has_begun = begin_world(guest, desc, mends, error);
    }
    text_free(&bytes);
    return has_begun;
}

// One that this world refuses shows that it has gone wrong, which the next check will find.
static void take_order(Game *game, Reader *body)
{
    const PlayerNumber author = (PlayerNumber)wire_take_number(body, MAX_PLAYERS - 1);
    Order order = order_take(body, game->world->config);
    order.author = author;
    if (wire_is_done(body))
        game_obey(game, &order, NULL, &(Error){0});
}

static bool take_config(Game *game, Reader *body, Error *error)
{
    Text lines = {0};
    text_add_bytes(&lines, body->next, body->left);
    body->left = 0;
    utf8_repair(lines.bytes);
    const bool is_applied = replica_reconfigure(game, lines.bytes, error);
    text_free(&lines);
    return is_applied;
}

static void take_pace(Guest *guest, Reader *body)
{
    Game *game = guest->game;
    const bool paused = wire_take_number(body, 1) != 0;
    const float timescale = wire_take_float(body, 0, MOST_TIMESCALE);
    game->paused = paused;
    game->timescale = timescale;
    pacing_restart(&guest->pacing, game->world->tick, &game->prediction);
}

static void take_check(Guest *guest, Reader *body)
{
    const World *world = guest->game->world;
    const int slice = (int)wire_take_number(body, HASH_SLICES - 1);
    const uint32_t hash = wire_take_number(body, UINT32_MAX);
    if (guest->has_mismatch || guest->ticks_waiting > MOST_TICKS_WAITING_FOR_CHECKS ||
        hash == (uint32_t)world_hash_slice(world, slice, HASH_SLICES))
        return;
    guest->has_mismatch = true;
    guest->mismatch_tick = world->tick;
    guest->status->desyncs++;
    link_send(&guest->link, MESSAGE_MISMATCH, NULL);
}

static void take_answer(Guest *guest, Reader *body)
{
    body->failed |= !prediction_note_answer(&guest->game->prediction);
    if (body->left == 0)
        return;
    Text refusal = wire_take_text(body);
    if (refusal.length > 0)
        chat_add(&guest->status->chat, chat_line(CHAT_WARNING, "%s", refusal.bytes));
    text_free(&refusal);
}

static Text take_harmless_text(Reader *body)
{
    Text text = wire_take_text(body);
    utf8_sanitise(text.bytes, true);
    text.length = (int)strlen(text.bytes);
    return text;
}

static void take_reply(Guest *guest, Reader *body)
{
    body->failed |= guest->replied == guest->asked - guest->commands.count;
    if (body->failed)
        return;
    Reply *reply = &guest->replies[guest->replied++ % REPLIES_KEPT];
    reply_free(reply);
    reply->json = take_harmless_text(body);
    reply->text = take_harmless_text(body);
    reply->warnings = take_harmless_text(body);
    reply->error = take_harmless_text(body);
}

// False if the guest cannot go on. A body that cannot be read is for the caller to notice.
static bool take_body(Guest *guest, uint32_t type, Reader *body, Error *error)
{
    switch (type) {
    case MESSAGE_WORLD:
        return take_world(guest, body, error);
    case MESSAGE_CONFIG:
        return take_config(guest->game, body, error);
    case MESSAGE_TICKS:
        guest->ticks_in_hand = (int)wire_take_number(body, LAST_TICK);
        break;
    case MESSAGE_ORDER:
        take_order(guest->game, body);
        break;
    case MESSAGE_PACE:
        take_pace(guest, body);
        break;
    case MESSAGE_CHECK:
        take_check(guest, body);
        break;
    case MESSAGE_ANSWER:
        take_answer(guest, body);
        break;
    case MESSAGE_REPLY:
        take_reply(guest, body);
        break;
    default:
        break;
    }
    return true;
}

static bool take(Guest *guest, Message message, Error *error)
{
    if (guest->state.stage == GUEST_JOINING && message.type != MESSAGE_WORLD)
        return FAIL(error, "the host sent no world");
    return take_body(guest, message.type, &message.body, error) &&
           (wire_is_done(&message.body) ||
            FAIL(error, "the host sent a message that cannot be read"));
}

void following_run(Guest *guest, int ticks)
{
    const double deadline = clock_seconds() + LONGEST_RUN;
    while (guest->state.stage != GUEST_LOST && clock_seconds() < deadline) {
        Message message;
        Error error;
        if (guest->ticks_in_hand > 0) {
            if (ticks-- == 0)
                return;
            guest->ticks_in_hand--;
            guest->ticks_waiting--;
            game_step(guest->game);
            continue;
        }
        if (queue_peek(&guest->future, MAX_HOST_MESSAGE, &message) != PEEK_WHOLE)
            return;
        queue_pop(&guest->future, &message);
        if (!take(guest, message, &error))
            guest_lose(guest, error.message);
    }
}
