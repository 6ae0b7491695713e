// Sending guests away, and the lists of who is an op and who is banned.
#include "net/host/host.h"

#include <string.h>

#include "net/host/peer.h"
#include "net/key_list.h"
#include "sim/query/players.h"

bool host_kick(Host *host, const char *name, const char *why, Error *error)
{
    Peer *peer = peer_named(host, name);
    if (!peer)
        return FAIL(error, "no guest called \"%.80s\" is playing; `net` lists them", name);
    Error reason;
    error_set(&reason, "kicked out%s%.200s", why[0] ? ": " : "", why);
    peer_drop(host, peer, reason.message);
    peers_list(host);
    return true;
}

// Gives the name as the world spells it.
static bool find_guest(const Host *host, const char *name, Credentials *guest, Error *error)
{
    const World *world = host->game->world;
    const Entity who = player_named(world, name);
    if (!who.id || !GET(world, Player, who)->key[0])
        return FAIL(error, "nobody called \"%.80s\" has joined this world; `net` lists the guests",
                    name);
    string_copy(guest->name, sizeof guest->name, player_name(world, who));
    string_copy(guest->key.text, sizeof guest->key.text, GET(world, Player, who)->key);
    return host->game->seat != SEAT_OWNER || who.id != game_player(host->game).id ||
           FAIL(error, "%s is the host", guest->name);
}

bool host_set_op(Host *host, const char *name, bool is_op, Error *error)
{
    Credentials guest;
    if (!find_guest(host, name, &guest, error) ||
        !key_list_set(host->ops_file, guest.name, is_op ? guest.key.text : NULL, error))
        return false;
    Peer *peer = peer_named(host, name);
    if (peer)
        peer->is_op = is_op;
    peers_announce(host,
                   chat_line(CHAT_NEWS, "%s is %s an op", guest.name, is_op ? "now" : "no longer"));
    peers_list(host);
    host->listed_at = -INFINITY;
    return true;
}

bool host_set_ban(Host *host, const char *name, bool is_banned, Error *error)
{
    Credentials guest = {0};
    const bool is_known = find_guest(host, name, &guest, error);
    if (!is_known) // they may have been banned from another world
        string_copy(guest.name, sizeof guest.name, name);
    if (!is_banned && !key_list_find(host->bans_file, guest.name).text[0])
        return FAIL(error, "nobody called \"%.80s\" is banned", name);
    if ((is_banned && !is_known) ||
        !key_list_set(host->bans_file, guest.name, is_banned ? guest.key.text : NULL, error))
        return false;
    GUESTS_EACH (peer, host)
        if (is_banned && strcmp(peer->credentials.key.text, guest.key.text) == 0)
            peer_drop(host, peer, "banned");
    peers_announce(
        host, chat_line(CHAT_NEWS, "%s is %s banned", guest.name, is_banned ? "now" : "no longer"));
    peers_list(host);
    return true;
}
