#include "app/window/autosave.h"

#include <inttypes.h>

static const char *own_save(Console *console)
{
    if (console->own_save)
        return console->own_save;
    Text name = {0};
    text_format(&name, "%s-%" PRIu64, console->world->wild ? "island" : "map",
                console->world->seed);
    char *named = shelf_path(&console->shelf, name.bytes);
    char *wanted = shelf_sibling(named, USE_AUTOMATIC);
    console->own_save = shelf_claim(&console->shelf, wanted);
    free(wanted);
    free(named);
    text_free(&name);
    return console->own_save;
}

static int SDLCALL store(void *context)
{
    Saving *saving = context;
    saving->result = shelf_store(saving->shelf, saving->path, &saving->image, &saving->error);
    SDL_AtomicSet(&saving->ended, 1);
    return 0;
}

static void begin(Game *game, SaveUse use)
{
    Console *console = game->console;
    Saving *saving = &game->saving;
    autosave_finish(game);
    *saving = (Saving){
        .shelf = &console->shelf,
        .path = use == USE_QUICK ? shelf_sibling(own_save(console), use)
                                 : string_clone(own_save(console)),
        .image = save_encode(console->world),
        .began_at = console->ticks_run,
    };
    saving->thread = SDL_CreateThread(store, "save", saving);
    if (!saving->thread)
        store(saving);
}

// Another game has this world open, so this one goes on under a name of its own.
static void branch_off(Game *game)
{
    Console *console = game->console;
    Saving *saving = &game->saving;
    const SaveUse use = shelf_use_of(saving->path);
    char *wanted = shelf_sibling(console->own_save, USE_AUTOMATIC);
    free(console->own_save);
    console->own_save = shelf_claim(&console->shelf, wanted);
    free(wanted);
    free(saving->path);
    saving->path = shelf_sibling(console->own_save, use == USE_QUICK ? use : USE_AUTOMATIC);
    store(saving);
    char *name = shelf_name(&console->shelf, console->own_save);
    game_announce(game, TONE_WARNING,
                  "This world's file holds a newer save from another game, so this one now saves "
                  "itself as %s",
                  name);
    free(name);
}

void autosave_finish(Game *game)
{
    Saving *saving = &game->saving;
    if (!saving->path)
        return;
    SDL_WaitThread(saving->thread, NULL);
    if (saving->result == STORE_REFUSED)
        branch_off(game);
    if (saving->result != STORE_DONE)
        game_announce(game, TONE_ERROR, "%s", saving->error.message);
    else if (shelf_use_of(saving->path) == USE_QUICK)
        game_announce(game, TONE_PLAIN, "Saved. %s comes back to this moment",
                      button_prompt(config_keys(game->console->world->config), ACTION_QUICK_LOAD));
    text_free(&saving->image);
    free(saving->path);
    saving->path = NULL;
}

void autosave_poll(Game *game)
{
    const Tick interval = ticks_in(config_world(game->console->world->config)->autosave_interval);
    Saving *saving = &game->saving;
    if (SDL_AtomicGet(&saving->ended))
        autosave_finish(game);
    if (!saving->path && !game->at_title && !game->console->borrowed && interval > 0 &&
        game->console->ticks_run - saving->began_at >= interval)
        begin(game, USE_AUTOMATIC);
}

bool autosave_now(Game *game)
{
    if (game->at_title || game->console->borrowed)
        return true;
    begin(game, USE_AUTOMATIC);
    autosave_finish(game);
    return game->saving.result == STORE_DONE;
}

void quick_save(Game *game)
{
    const int64_t last_automatic = game->saving.began_at;
    begin(game, USE_QUICK);
    game->saving.began_at = last_automatic;
}

void quick_load(Game *game)
{
    autosave_finish(game);
    char *path = shelf_sibling(own_save(game->console), USE_QUICK);
    Text warnings = {0};
    Error error;
    if (!file_exists(path))
        game_announce(game, TONE_PLAIN, "This world has no quick save yet; %s makes one",
                      button_prompt(config_keys(game->console->world->config), ACTION_QUICK_SAVE));
    else if (!console_load(game->console, path, &warnings, &error))
        game_announce(game, TONE_ERROR, "%s", error.message);
    else
        game_announce(game, TONE_PLAIN, "Back at the quick save\n%s", text_string(&warnings));
    text_free(&warnings);
    free(path);
}
