#include "app/session/config_watch.h"

#include "app/launch/launch.h"
#include "game/switch_mod.h"

#define NEWS_TIME 6.0f

static void show_report(Announcer *announcer, const Report *report)
{
    Text errors = {0};
    Text warnings = {0};
    if (report->error_count > 0)
        text_add(&errors, "A file with errors does not apply until they are mended:");
    report_print(report, true, &errors);
    report_print(report, false, &warnings);
    notices_set_problem(&announcer->notices, text_string(&errors));
    terminal_print(&announcer->terminal, text_string(&errors), ALERT);
    terminal_print(&announcer->terminal, text_string(&warnings), GOLD);
    text_free(&errors);
    text_free(&warnings);
}

void config_watch_start(ConfigWatch *watch, Game *game, Announcer *announcer, const Report *report)
{
    *watch = (ConfigWatch){
        .game = game, .announcer = announcer, .files = file_watch_at(game->layers.stamp)};
    show_report(announcer, report);
}

static void reread_quietly(ConfigWatch *watch, Report *report)
{
    Text changes = {0};
    game_reload(watch->game, SKIP_FAULTY_FILES, report, &changes);
    watch->files = file_watch_at(watch->game->layers.stamp);
    text_free(&changes);
}

void config_watch_accept(ConfigWatch *watch)
{
    Report report = {0};
    reread_quietly(watch, &report);
    report_free(&report);
}

static void note_hidden_by_console(Layers *layers, const Layer *file, Text *text)
{
    ARRAY_EACH (const Statement, set, layers_console(layers)->statements)
        ARRAY_EACH (const Statement, own, file->statements)
            if (own->key && name_equal(own->section, set->section) &&
                name_equal(own->key, set->key))
                text_format(text,
                            "\n%s.%s stays at %s, from the console or a slider; to use the file's "
                            "value now, type `%s.%s %s`",
                            set->section, set->key, set->value, set->section, set->key, own->value);
}

// A mod's own scene may well set its keys.
static void note_overridden(Game *game, Text *text)
{
    Layers *layers = &game->layers;
    if (game->seat == SEAT_GUEST)
        text_add(text, "\nThis world is the host's, and plays by the host's config");
    else if (layers_at(layers, LAYER_SLOT_RECORDING)->supersedes)
        text_add(text, "\nThis world is a recording's, and keeps its config; `set` can change it");
    ARRAY_EACH (const Layer, layer, layers->stack)
        if (layer->origin == ORIGIN_USER_FILE || (layer->origin == ORIGIN_MOD && !layers->in_scene))
            note_hidden_by_console(layers, layer, text);
}

static void tell_news(Game *game, Announcer *announcer, const Report *report, Text *changes)
{
    if (report->error_count == 0 && changes->length == 0)
        text_add(changes, announcer->notices.problem.length > 0
                              ? "The errors are mended, and no value has changed"
                              : "The config was read again, and no value has changed");
    note_overridden(game, changes);
    terminal_print(&announcer->terminal, text_string(changes), PAPER);
    if (announcer->has_no_window && changes->length > 0)
        log_line("%s", changes->bytes);
    log_report(report);
    report_print(report, false, changes);
    const bool has_warnings = report->findings.count > report->error_count;
    notices_tell(&announcer->notices, text_string(changes), has_warnings ? LONG_NOTICE : NEWS_TIME);
}

static void take_up(ConfigWatch *watch)
{
    Report report = {0};
    Text changes = {0};
    reloader_finish(&watch->reloader, watch->game, &report, &changes);
    watch->files.read = watch->game->layers.stamp;
    if (!watch->is_old_news)
        tell_news(watch->game, watch->announcer, &report, &changes);
    show_report(watch->announcer, &report);
    text_free(&changes);
    report_free(&report);
}

// A scene's brain comes and goes with it, which is no news, though a mistake in it is.
static void follow_scene(ConfigWatch *watch)
{
    const bool has_brain = watch->game->layers.scene_brain != NULL;
    if (has_brain == watch->had_scene_brain)
        return;
    Report report = {0};
    watch->had_scene_brain = has_brain;
    reread_quietly(watch, &report);
    show_report(watch->announcer, &report);
    report_free(&report);
}

void config_watch_switch_mod(ConfigWatch *watch, const char *name, bool on)
{
    Report report = {0};
    Text changes = {0};
    Error error;
    if (game_switch_mod(watch->game, name, on, &report, &changes, &error)) {
        watch->files = file_watch_at(watch->game->layers.stamp);
        terminal_print(&watch->announcer->terminal, text_string(&changes), PAPER);
        show_report(watch->announcer, &report);
    } else {
        announce(watch->announcer, TONE_ERROR, "%s", error.message);
    }
    text_free(&changes);
    report_free(&report);
}

void config_watch_poll(ConfigWatch *watch, double now)
{
    const Layers *layers = &watch->game->layers;
    follow_scene(watch);
    if (watch->reloader.thread && thread_is_done(watch->reloader.thread))
        take_up(watch);
    if (watch->reloader.thread || now < watch->next_look)
        return;
    watch->next_look = now + LOOK_INTERVAL;
    if (!file_watch_look(&watch->files, layers_stamp(layers)))
        return;
    watch->is_old_news = watch->files.seen == layers->stamp;
    reloader_start(&watch->reloader, watch->game);
}

void config_watch_stop(ConfigWatch *watch)
{
    reloader_free(&watch->reloader);
}
