#include "app/session/autosave.h"

#include <inttypes.h>

#include "platform/buttons.h"

#define RETRY_INTERVAL 20.0f // seconds of play

// In seconds. A guest who joins has had a save made for them, and two at once would be felt.
#define GUEST_DELAY 2.0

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

static void store(void *context)
{
    SaveTask *task = context;
    task->result = saves_store(task->saves, task->path, &task->image, &task->error);
}

static void begin(Autosave *autosave, SaveUse use)
{
    Game *game = autosave->session->game;
    SaveTask *task = &autosave->task;
    autosave_finish(autosave);
    if (use == USE_AUTOMATIC) {
        autosave->tried_at = game->ticks_run;
        autosave->guests_due_at = 0;
    }
    *task = (SaveTask){
        .saves = &game->saves, .path = own_save_path(game, use), .image = save_encode(game->world)};
    task->thread = thread_start(store, task);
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
    thread_finish(&task->thread);
    const SaveUse use = save_use_of(task->path);
    if (task->result == STORE_REFUSED)
        branch_off(autosave, use);
    const bool stored = task->result == STORE_DONE || FAIL(error, "%s", task->error.message);
    if (use != USE_QUICK)
        autosave->failed = !stored;
    if (stored)
        autosave->abandoned = false;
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

bool autosave_applies_to(const Session *session)
{
    return !session->at_title && !session->game->borrowed && !session->game->layers.in_scene &&
           session->game->seat != SEAT_GUEST;
}

static bool is_due(const Autosave *autosave)
{
    const Game *game = autosave->session->game;
    const Tick interval = ticks_in(config_world(game->world->config)->autosave_interval);
    const Tick wait = autosave->failed ? min_int(interval, ticks_in(RETRY_INTERVAL)) : interval;
    const bool is_due_for_guests =
        autosave->guests_due_at > 0 && clock_seconds() >= autosave->guests_due_at;
    return interval > 0 && (game->ticks_run - autosave->tried_at >= wait || is_due_for_guests);
}

static void notice_guests(Autosave *autosave)
{
    const int count = autosave->session->console->net.status.comings_and_goings;
    if (count != autosave->comings_and_goings && autosave->guests_due_at == 0)
        autosave->guests_due_at = clock_seconds() + GUEST_DELAY;
    autosave->comings_and_goings = count;
}

void autosave_begin(Autosave *autosave)
{
    begin(autosave, USE_AUTOMATIC);
}

void autosave_poll(Autosave *autosave)
{
    notice_guests(autosave);
    if (autosave->task.thread && thread_is_done(autosave->task.thread))
        autosave_finish(autosave);
    if (!autosave->task.path && autosave_applies_to(autosave->session) && is_due(autosave))
        autosave_begin(autosave);
}

bool autosave_now(Autosave *autosave, Error *error)
{
    autosave_finish(autosave);
    autosave->failed = false;
    if (!autosave_applies_to(autosave->session))
        return true;
    begin(autosave, USE_AUTOMATIC);
    return complete(autosave, error);
}

bool autosave_before_leaving(Autosave *autosave, Error *error)
{
    const Session *session = autosave->session;
    if (autosave_now(autosave, error))
        return true;
    if (!autosave->abandoned || autosave->abandoned_world != session->game->loads)
        return false;
    announce(session->announcer, TONE_WARNING, "Leaving all the same: %s", error->message);
    return true;
}

void autosave_at_last(Autosave *autosave)
{
    Error error;
    if (!autosave_now(autosave, &error))
        log_line("golemwood: %s", error.message);
}

void autosave_set_abandoned(Autosave *autosave, bool abandoned)
{
    autosave->abandoned = abandoned;
    autosave->abandoned_world = autosave->session->game->loads;
}

// A command cannot ask, so its refusal says how to go on.
static bool save_for_command(void *context, Error *error)
{
    return autosave_before_leaving(context, error) ||
           FAIL(error,
                "this world cannot be left, as it cannot be saved: %s. Mend that and try again, or "
                "type `abandon` first to leave it unsaved",
                error->message);
}

static void finish_for_command(void *context)
{
    autosave_finish(context);
}

void autosave_start(Autosave *autosave, const Session *session)
{
    *autosave = (Autosave){.session = session};
    session->console->before_command = (ConsoleHook){finish_for_command, autosave};
    session->game->before_leaving = (LeavingHook){.save = save_for_command, .context = autosave};
}

void autosave_postpone(Autosave *autosave)
{
    autosave->tried_at = autosave->session->game->ticks_run;
}

static bool has_quick_saves(const Session *session)
{
    if (session->game->layers.in_scene)
        announce(session->announcer, TONE_PLAIN,
                 "A scene is not saved, unless you type `save NAME` in the console");
    else if (session->game->seat == SEAT_GUEST)
        announce(session->announcer, TONE_PLAIN, "The host saves this world");
    return !session->game->layers.in_scene && session->game->seat != SEAT_GUEST;
}

void autosave_quick_save(Autosave *autosave)
{
    if (has_quick_saves(autosave->session))
        begin(autosave, USE_QUICK);
}

char *autosave_find_quick_save(Autosave *autosave)
{
    Game *game = autosave->session->game;
    if (!has_quick_saves(autosave->session))
        return NULL;
    autosave_finish(autosave);
    char *path = own_save_path(game, USE_QUICK);
    if (file_exists(path))
        return path;
    announce(autosave->session->announcer, TONE_PLAIN,
             "This world has no quick save yet; %s makes one",
             button_prompt(config_keys(game->world->config), ACTION_QUICK_SAVE));
    free(path);
    return NULL;
}

void autosave_quick_load(Autosave *autosave, const char *path)
{
    Announcer *announcer = autosave->session->announcer;
    Text warnings = {0};
    Error error;
    if (game_load(autosave->session->game, path, &warnings, &error))
        announce(announcer, TONE_PLAIN, "Back at the quick save\n%s", text_string(&warnings));
    else
        announce(announcer, TONE_ERROR, "%s", error.message);
    text_free(&warnings);
}
