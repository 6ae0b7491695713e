#include "app/session/autosave.h"

#include <inttypes.h>

#include "platform/buttons.h"

// Has the world save itself under the first free name that is like the path's.
static void claim_own_save(Game *game, const char *path)
{
    char *wanted = save_sibling(path, USE_AUTOMATIC);
    free(game->own_save);
    game->own_save = saves_claim(&game->saves, wanted);
    free(wanted);
}

static char *own_save_path(Game *game, SaveUse use)
{
    if (!game->own_save) {
        Text name = {0};
        text_format(&name, "%s-%" PRIu64, game->world->wild ? "island" : "map", game->world->seed);
        char *named = saves_path(&game->saves, name.bytes);
        claim_own_save(game, named);
        free(named);
        text_free(&name);
    }
    return use == USE_QUICK ? save_sibling(game->own_save, use) : string_clone(game->own_save);
}

static int SDLCALL store(void *context)
{
    SaveTask *task = context;
    task->result = saves_store(task->saves, task->path, &task->image, &task->error);
    SDL_AtomicSet(&task->ended, 1);
    return 0;
}

static void begin(Autosave *autosave, SaveUse use)
{
    Game *game = autosave->session->game;
    SaveTask *task = &autosave->task;
    autosave_finish(autosave);
    if (use == USE_AUTOMATIC)
        autosave->tried_at = game->ticks_run;
    *task = (SaveTask){
        .saves = &game->saves, .path = own_save_path(game, use), .image = save_encode(game->world)};
    task->thread = SDL_CreateThread(store, "save", task);
    if (!task->thread)
        store(task);
}

// Another game has this world open, so this one goes on under a name of its own.
static void branch_off(Autosave *autosave, SaveUse use)
{
    Game *game = autosave->session->game;
    SaveTask *task = &autosave->task;
    claim_own_save(game, game->own_save);
    free(task->path);
    task->path = own_save_path(game, use);
    store(task);
    char *name = saves_name(&game->saves, game->own_save);
    announce(autosave->session->announcer, TONE_WARNING,
             "This world's file holds a newer save from another game, so this one now saves "
             "itself as %s",
             name);
    free(name);
}

// Waits for the task, and is true if the save was made.
static bool complete(Autosave *autosave, Error *error)
{
    SaveTask *task = &autosave->task;
    SDL_WaitThread(task->thread, NULL);
    if (task->result == STORE_REFUSED)
        branch_off(autosave, save_use_of(task->path));
    const bool stored = task->result == STORE_DONE || FAIL(error, "%s", task->error.message);
    text_free(&task->image);
    free(task->path);
    *task = (SaveTask){0};
    return stored;
}

void autosave_finish(Autosave *autosave)
{
    const Session *session = autosave->session;
    if (!autosave->task.path)
        return;
    const bool quick = save_use_of(autosave->task.path) == USE_QUICK;
    Error error;
    if (!complete(autosave, &error))
        announce(session->announcer, TONE_ERROR, "%s", error.message);
    else if (quick)
        announce(session->announcer, TONE_PLAIN, "Saved. %s comes back to this moment",
                 button_prompt(config_keys(session->game->world->config), ACTION_QUICK_LOAD));
}

static bool saves_itself(const Session *session)
{
    return !session->at_title && !session->game->borrowed;
}

static bool is_due(const Autosave *autosave)
{
    const Game *game = autosave->session->game;
    const Tick interval = ticks_in(config_world(game->world->config)->autosave_interval);
    return interval > 0 && game->ticks_run - autosave->tried_at >= interval;
}

void autosave_poll(Autosave *autosave)
{
    if (SDL_AtomicGet(&autosave->task.ended))
        autosave_finish(autosave);
    if (!autosave->task.path && saves_itself(autosave->session) && is_due(autosave))
        begin(autosave, USE_AUTOMATIC);
}

bool autosave_now(Autosave *autosave, Error *error)
{
    autosave_finish(autosave);
    if (!saves_itself(autosave->session))
        return true;
    begin(autosave, USE_AUTOMATIC);
    return complete(autosave, error);
}

static bool save_before_leaving(void *context, Error *error)
{
    return autosave_now(context, error);
}

void autosave_start(Autosave *autosave, const Session *session)
{
    *autosave = (Autosave){.session = session};
    session->game->before_leaving = (LeavingHook){.save = save_before_leaving, .context = autosave};
}

void autosave_postpone(Autosave *autosave)
{
    autosave->tried_at = autosave->session->game->ticks_run;
}

void autosave_quick_save(Autosave *autosave)
{
    begin(autosave, USE_QUICK);
}

void autosave_quick_load(Autosave *autosave)
{
    Game *game = autosave->session->game;
    Announcer *announcer = autosave->session->announcer;
    autosave_finish(autosave);
    char *path = own_save_path(game, USE_QUICK);
    Text warnings = {0};
    Error error;
    if (!file_exists(path))
        announce(announcer, TONE_PLAIN, "This world has no quick save yet; %s makes one",
                 button_prompt(config_keys(game->world->config), ACTION_QUICK_SAVE));
    else if (!game_load(game, path, &warnings, &error))
        announce(announcer, TONE_ERROR, "%s", error.message);
    else
        announce(announcer, TONE_PLAIN, "Back at the quick save\n%s", text_string(&warnings));
    text_free(&warnings);
    free(path);
}
