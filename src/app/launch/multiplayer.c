#include "app/launch/multiplayer.h"

#include "console/hosting.h"

const char *multiplayer_password(const Options *options)
{
    return options->password ? options->password : "";
}

static const char *hosts_name(const Options *options, const Game *game)
{
    const Label *label = FIND(game->world, Label, game_player(game));
    return game->seat == SEAT_SERVER ? NULL
           : options->name           ? options->name
           : label                   ? label->text
                                     : "Host";
}

// Nobody opens a world to strangers by leaving something out.
static bool host(const Options *options, Console *console, Error *error)
{
    HostDesc desc = {.password = multiplayer_password(options),
                     .name = hosts_name(options, console->game)};
    const char *usual = desc.password[0] ? EVERY_NETWORK : THIS_COMPUTER;
    if (!address_parse(options->listen ? options->listen : usual, true, &desc.address, error))
        return FAIL(error, "--listen: %s", error->message);
    if (!console_host(console, desc, error))
        return false;
    if (!desc.password[0] && !options->listen)
        log_line("golemwood: with no --password, only games on this computer can join");
    else if (!desc.password[0] && !address_is_loopback(&desc.address))
        log_line("golemwood: warning: there is no --password, so anyone who can reach this "
                 "computer can join");
    return true;
}

static bool join(const Options *options, Console *console, Meter meter, Error *error)
{
    JoinDesc desc = {.name = options->name,
                     .password = multiplayer_password(options),
                     .predicts = !options->headless};
    if (!address_parse(options->join, false, &desc.address, error))
        return FAIL(error, "--join: %s", error->message);
    if (net_join(&console->net, console->game, &desc, meter, error) == JOIN_DONE)
        return true;
    int64_t cursor = 0;
    for (const ChatLine *line; (line = chat_next(&console->net.status.chat, &cursor));)
        if (line->type == CHAT_WARNING)
            log_line("warning: %s", line->text);
    return false;
}

bool multiplayer_start(const Options *options, Console *console, Meter meter, Error *error)
{
    if (options->join)
        return join(options, console, meter, error);
    return !(options->listen || options->task == TASK_SERVER) || host(options, console, error);
}
