#include "console/hosting.h"

#include "console/call.h"
#include "core/utf8.h"
#include "sim/query/players.h"

enum { MOST_STEPS = 10 * TICK_RATE };

static bool check_command(Call *call)
{
    const Command *command = call->command;
    const Sender *sender = call->sender;
    for (int i = 0; i < call->words.count; i++)
        if (!utf8_sanitise(call->words.items[i], false))
            return REFUSE(call, "that has a control character in it");
    if (!command || !(command->runs_on & (RUNS_ON_HOST | RUNS_ON_HOST_FOR_OPS)))
        return REFUSE(call, "the host does not run that for a guest");
    if (!sender->is_op && command->runs_on & RUNS_ON_HOST_FOR_OPS)
        return REFUSE(call, "only an op can use `%s` like that; the host makes one with `op NAME`",
                      command->name);
    if (!sender->is_op && call->speaker.id != player_numbered(call->world, sender->player).id)
        return REFUSE(call, "only an op can act as another player");
    return HAS(call->world, Body, call->speaker) || REFUSE(call, "that player is not in the world");
}

// Everyone waits for these ticks, so there cannot be many.
static void finish_at_once(Call *call, bool was_paused)
{
    if (call->wait > MOST_STEPS) {
        text_format(&call->error, "a guest can step at most %d ticks at a time", MOST_STEPS);
        call->game->paused = was_paused;
        return;
    }
    for (Tick tick = 0; tick < call->wait; tick++)
        game_step(call->game);
    call->finish(call);
}

static void log_command(const Call *call)
{
    Text line = {0};
    for (int i = 0; i < call->words.count; i++)
        text_format(&line, " %s", call->words.items[i]);
    log_line("* %s used%s",
             player_name(call->world, player_numbered(call->world, call->sender->player)),
             line.bytes);
    text_free(&line);
}

static Reply run_for_guest(void *context, GuestCommand command)
{
    Console *console = context;
    const World *world = console->game->world;
    Call call = {.console = console,
                 .game = console->game,
                 .world = world,
                 .speaker = player_numbered(world, command.speaker),
                 .sender = &command.sender,
                 .command = console_find_command(console, command.words.items[0]),
                 .words = command.words,
                 .next = 1,
                 .json = cJSON_CreateObject()};
    const bool was_paused = console->game->paused;
    const bool is_allowed = check_command(&call);
    if (is_allowed && call.command->runs_on & RUNS_ON_HOST_FOR_OPS &&
        call.game->seat == SEAT_SERVER)
        log_command(&call);
    if (is_allowed && call.command->run(&call) && call.finish)
        finish_at_once(&call, was_paused);
    Reply reply = {.text = call.text, .warnings = call.warnings, .error = call.error};
    char *json = cJSON_PrintUnformatted(call.json);
    text_add(&reply.json, json);
    free(json);
    call.text = call.warnings = call.error = (Text){0};
    call_free(&call);
    return reply;
}

CommandHook console_command_hook(Console *console)
{
    return (CommandHook){run_for_guest, console};
}

bool console_host(Console *console, HostDesc desc, Error *error)
{
    desc.commands = console_command_hook(console);
    return net_host(&console->net, console->game, &desc, error);
}
