#include "net/host/broadcast.h"

#include <string.h>

#include "net/order_wire.h"
#include "save/compression.h"
#include "sim/data/hash.h"

#define TRANSFER_INTERVAL 0.25 // so that dragging the lab's time bar does not send each moment

static Text *ordered_outbox(Peer *peer)
{
    return peer->need == NEEDS_WORLD || peer->is_in_transfer ? &peer->held : &peer->link.outbox;
}

static bool has_followers(const Host *host)
{
    GUESTS_EACH (peer, host)
        if (peer->need != NEEDS_WORLD)
            return true;
    return false;
}

// Takes over the body.
static void tell_followers(Host *host, MessageType type, Text body)
{
    GUESTS_EACH (peer, host)
        if (peer->need != NEEDS_WORLD)
            wire_put_message(ordered_outbox(peer), type, &body);
    text_free(&body);
}

static void tell_order(Host *host, const Order *order)
{
    Text body = {0};
    wire_put_number(&body, (uint32_t)order->author);
    order_put(&body, host->game->world->config, *order);
    tell_followers(host, MESSAGE_ORDER, body);
}

static void tell_look(Host *host)
{
    if (host->has_untold_look)
        tell_order(host, &host->untold_look);
    host->has_untold_look = false;
}

static void tell_ticks(Host *host)
{
    if (host->untold_ticks == 0)
        return;
    Text body = {0};
    wire_put_number(&body, (uint32_t)host->untold_ticks);
    tell_followers(host, MESSAGE_TICKS, body);
    host->untold_ticks = 0;
}

static Text pace_of(const Game *game)
{
    Text body = {0};
    wire_put_number(&body, game->paused);
    wire_put_float(&body, game->timescale);
    return body;
}

static void tell_all_so_far(Host *host)
{
    const Game *game = host->game;
    tell_ticks(host);
    tell_look(host);
    if (host->paused != game->paused || host->timescale != game->timescale)
        tell_followers(host, MESSAGE_PACE, pace_of(game));
    host->paused = game->paused;
    host->timescale = game->timescale;
}

// A mouse gives many looks in a tick, of which only the last counts.
static void note_order(Host *host, const Order *order)
{
    const bool is_look = order->type == ORDER_LOOK;
    tell_ticks(host);
    if (!is_look || host->untold_look.author != order->author)
        tell_look(host);
    if (!is_look) {
        tell_order(host, order);
        return;
    }
    host->untold_look = *order;
    host->has_untold_look = true;
}

static bool has_assets(const Mod *mod)
{
    char *models = path_join(mod->folder, model_assets.subfolder);
    char *sounds = path_join(mod->folder, sound_assets.subfolder);
    const bool has_any = file_is_folder(models) || file_is_folder(sounds);
    free(models);
    free(sounds);
    return has_any;
}

// Tells newcomers, or everyone if they have changed.
static void tell_mods(Host *host)
{
    Text body = {0};
    ARRAY_EACH (const Mod, mod, host->game->layers.mods)
        if (mod->is_in_force) {
            wire_put_string(&body, mod->name);
            wire_put_number(&body, has_assets(mod));
        }
    const bool differs =
        body.length != host->mods.length ||
        memcmp(text_string(&body), text_string(&host->mods), (size_t)body.length) != 0;
    GUESTS_EACH (peer, host)
        if (differs || peer->need == NEEDS_WORLD)
            link_send(&peer->link, MESSAGE_MODS, &body);
    text_free(&host->mods);
    host->mods = body;
}

static void note_config(Host *host)
{
    Text lines = {0};
    if (!has_followers(host))
        return;
    tell_all_so_far(host);
    tell_mods(host);
    if (carried_config_update(&host->config, host->game->world->config, &lines))
        tell_followers(host, MESSAGE_CONFIG, lines);
    else
        text_free(&lines);
}

void broadcast_change(Host *host, Change change, const Order *order)
{
    switch (change) {
    case CHANGE_ORDER:
        note_order(host, order);
        break;
    case CHANGE_TICK:
        tell_look(host);
        host->untold_ticks++;
        break;
    case CHANGE_CONFIG:
        note_config(host);
        break;
    case CHANGE_WORLD:
        GUESTS_EACH (peer, host)
            peer->need = NEEDS_WORLD;
        host->has_jumped = true;
        break;
    }
}

void broadcast_to(Host *host, Peer *peer, MessageType type, const Text *body)
{
    tell_all_so_far(host);
    wire_put_message(ordered_outbox(peer), type, body);
}

// Each check is of another slice, so the whole world is covered every few seconds with no long
// frame.
void broadcast_catch_up(Host *host)
{
    tell_all_so_far(host);
    if (host->now < host->checked_at + CHECK_INTERVAL || !has_followers(host))
        return;
    Text body = {0};
    host->checked_at = host->now;
    host->slice = (host->slice + 1) % HASH_SLICES;
    wire_put_number(&body, (uint32_t)host->slice);
    wire_put_number(&body, (uint32_t)world_hash_slice(host->game->world, host->slice, HASH_SLICES));
    tell_followers(host, MESSAGE_CHECK, body);
}

static void deflate_world(void *context)
{
    Transfer *transfer = context;
    transfer->deflated = compression_deflate(&transfer->bytes);
}

// One whose last world is still on its way waits, or a slow line would never get to the end.
static bool is_ready_for_world(const Peer *peer)
{
    return peer->need != NEEDS_NOTHING && peer->world_size == 0 && !peer->is_aside;
}

static void begin_transfer(Host *host)
{
    const World *world = host->game->world;
    Transfer *transfer = &host->transfer;
    tell_all_so_far(host);
    tell_mods(host);
    *transfer = (Transfer){.bytes = save_encode(world), .began_at = host->now};
    transfer->save_size = transfer->bytes.length;
    carried_config_free(&host->config);
    carried_config_update(&host->config, world->config, &transfer->bytes);
    transfer->thread = thread_start(deflate_world, transfer);

    Text pace = pace_of(host->game);
    GUESTS_EACH (peer, host)
        if (is_ready_for_world(peer)) {
            peer->transfer_mends = peer->need == NEEDS_RESYNC;
            peer->need = NEEDS_NOTHING;
            peer->is_in_transfer = true;
            peer->number = player_number(world, peer_player(host, peer));
            wire_put_message(&peer->held, MESSAGE_PACE, &pace);
        }
    text_free(&pace);
}

static void hand_over(const Transfer *transfer, Peer *peer)
{
    Text body = {0};
    wire_put_number(&body, (uint32_t)peer->number);
    wire_put_number(&body, peer->transfer_mends);
    wire_put_number(&body, (uint32_t)transfer->save_size);
    wire_put_number(&body, (uint32_t)transfer->bytes.length);
    text_add_bytes(&body, transfer->deflated.bytes, transfer->deflated.length);
    link_send(&peer->link, MESSAGE_WORLD, &body);
    text_add_bytes(&peer->link.outbox, text_string(&peer->held), peer->held.length);
    peer->world_size = (size_t)body.length;
    peer->is_in_transfer = false;
    peer->is_urgent = true;
    text_free(&peer->held);
    text_free(&body);
}

static void end_transfer(Transfer *transfer)
{
    thread_finish(&transfer->thread);
    text_free(&transfer->bytes);
    text_free(&transfer->deflated);
}

void broadcast_world(Host *host)
{
    Transfer *transfer = &host->transfer;
    if (transfer->thread && !thread_is_done(transfer->thread))
        return;
    bool is_wanted = false;
    GUESTS_EACH (peer, host) {
        if (peer->is_in_transfer)
            hand_over(transfer, peer);
        is_wanted |= is_ready_for_world(peer);
    }
    end_transfer(transfer);
    if (is_wanted && host->now >= transfer->began_at + TRANSFER_INTERVAL)
        begin_transfer(host);
}

void broadcast_free(Host *host)
{
    end_transfer(&host->transfer);
    carried_config_free(&host->config);
    text_free(&host->mods);
}
