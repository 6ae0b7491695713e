#include "app/window/autosave.h"

#include <inttypes.h>

static const char *own_save(Console *console)
{
    if (console->game->own_save)
        return console->game->own_save;
    Text name = {0};
    text_format(&name, "%s-%" PRIu64, console->game->world->wild ? "island" : "map",
                console->game->world->seed);
    char *named = saves_path(&console->game->saves, name.bytes);
    char *wanted = save_sibling(named, USE_AUTOMATIC);
    console->game->own_save = saves_claim(&console->game->saves, wanted);
    free(wanted);
    free(named);
    text_free(&name);
    return console->game->own_save;
}

static int SDLCALL store(void *context)
{
    Saving *saving = context;
    saving->result = saves_store(saving->saves, saving->path, &saving->image, &saving->error);
    SDL_AtomicSet(&saving->ended, 1);
    return 0;
}

static void begin(Client *client, SaveUse use)
{
    Console *console = client->console;
    Saving *saving = &client->saving;
    autosave_finish(client);
    *saving = (Saving){
        .saves = &console->game->saves,
        .path = use == USE_QUICK ? save_sibling(own_save(console), use)
                                 : string_clone(own_save(console)),
        .image = save_encode(console->game->world),
        .began_at = console->game->ticks_run,
    };
    saving->thread = SDL_CreateThread(store, "save", saving);
    if (!saving->thread)
        store(saving);
}

// Another game has this world open, so this one goes on under a name of its own.
static void branch_off(Client *client)
{
    Console *console = client->console;
    Saving *saving = &client->saving;
    const SaveUse use = save_use_of(saving->path);
    char *wanted = save_sibling(console->game->own_save, USE_AUTOMATIC);
    free(console->game->own_save);
    console->game->own_save = saves_claim(&console->game->saves, wanted);
    free(wanted);
    free(saving->path);
    saving->path = save_sibling(console->game->own_save, use == USE_QUICK ? use : USE_AUTOMATIC);
    store(saving);
    char *name = saves_name(&console->game->saves, console->game->own_save);
    client_announce(client, TONE_WARNING,
                    "This world's file holds a newer save from another game, so this one now saves "
                    "itself as %s",
                    name);
    free(name);
}

void autosave_finish(Client *client)
{
    Saving *saving = &client->saving;
    if (!saving->path)
        return;
    SDL_WaitThread(saving->thread, NULL);
    if (saving->result == STORE_REFUSED)
        branch_off(client);
    if (saving->result != STORE_DONE)
        client_announce(client, TONE_ERROR, "%s", saving->error.message);
    else if (save_use_of(saving->path) == USE_QUICK)
        client_announce(client, TONE_PLAIN, "Saved. %s comes back to this moment",
                        button_prompt(config_keys(client->game->world->config), ACTION_QUICK_LOAD));
    text_free(&saving->image);
    free(saving->path);
    saving->path = NULL;
}

void autosave_poll(Client *client)
{
    const Tick interval = ticks_in(config_world(client->game->world->config)->autosave_interval);
    Saving *saving = &client->saving;
    if (SDL_AtomicGet(&saving->ended))
        autosave_finish(client);
    if (!saving->path && !client->at_title && !client->game->borrowed && interval > 0 &&
        client->game->ticks_run - saving->began_at >= interval)
        begin(client, USE_AUTOMATIC);
}

bool autosave_now(Client *client)
{
    if (client->at_title || client->game->borrowed)
        return true;
    begin(client, USE_AUTOMATIC);
    autosave_finish(client);
    return client->saving.result == STORE_DONE;
}

void quick_save(Client *client)
{
    const int64_t last_automatic = client->saving.began_at;
    begin(client, USE_QUICK);
    client->saving.began_at = last_automatic;
}

void quick_load(Client *client)
{
    autosave_finish(client);
    char *path = save_sibling(own_save(client->console), USE_QUICK);
    Text warnings = {0};
    Error error;
    if (!file_exists(path))
        client_announce(client, TONE_PLAIN, "This world has no quick save yet; %s makes one",
                        button_prompt(config_keys(client->game->world->config), ACTION_QUICK_SAVE));
    else if (!game_load(client->game, path, &warnings, &error))
        client_announce(client, TONE_ERROR, "%s", error.message);
    else
        client_announce(client, TONE_PLAIN, "Back at the quick save\n%s", text_string(&warnings));
    text_free(&warnings);
    free(path);
}
