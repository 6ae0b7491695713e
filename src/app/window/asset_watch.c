#include "app/window/asset_watch.h"

#include <string.h>

enum { MOST_NAMED = 4, MOST_SHOWN = 3 };

static uint64_t stamp_of(const AssetFolders *folders, const char *file_name)
{
    Assets files = assets_of_interface(folders, file_name);
    uint64_t stamp = 0;
    ARRAY_EACH (const Asset, file, files)
        stamp = hash_mix(stamp, file_stamp(file->path));
    assets_free(&files);
    return stamp;
}

// Each reads its files. What they hold is put to use if they have no errors, or else if `insists`;
// and it is then true.
typedef bool InterfaceReader(Display *display, const AssetFolders *folders, bool insists,
                             Report *report);

static bool read_theme(Display *display, const AssetFolders *folders, bool insists, Report *report)
{
    Theme theme;
    Error error;
    const bool is_complete = theme_read(&theme, folders, report, &error);
    if (!is_complete)
        report_file_error(report, THEME_FILE, 0, "%s", error.message);
    const bool is_used = is_complete && (insists || report->error_count == 0);
    if (is_used && !theme_equal(&theme, &display->canvas.theme))
        canvas_set_theme(&display->canvas, &theme);
    return is_used;
}

static bool read_bestiary(Display *display, const AssetFolders *folders, bool insists,
                          Report *report)
{
    Bestiary bestiary = bestiary_read(folders, report);
    const bool is_used = insists || report->error_count == 0;
    bestiary_free(is_used ? &display->bestiary : &bestiary);
    if (is_used)
        display->bestiary = bestiary;
    return is_used;
}

static int count_in_force(const AssetFolders *folders)
{
    int count = 0;
    ARRAY_EACH (const AssetFolder, folder, *folders)
        count += !folder->is_off;
    return count;
}

// With no good reading to keep, a wrong line is only left out.
static void look_at(AssetWatch *watch, InterfaceFiles *files, const char *file_name,
                    InterfaceReader *read, AssetNews *news)
{
    const AssetFolders *folders = &watch->game->layers.assets;
    const uint64_t stamp = stamp_of(folders, file_name);
    if (files->folder_count > 0 && !file_watch_look(&files->watch, stamp))
        return;
    Report report = {0};
    // One that comes or goes with a mod is part of that news.
    if (read(watch->display, folders, !files->were_good, &report) &&
        files->folder_count == count_in_force(folders))
        ARRAY_PUSH(news->reloaded, string_clone(file_name));
    asset_news_add(news, &files->report, &report);
    report_free(&files->report);
    *files = (InterfaceFiles){.watch = file_watch_at(stamp),
                              .report = report,
                              .folder_count = count_in_force(folders),
                              .were_good = files->were_good || report.error_count == 0};
}

// Errors stay on the screen until they are mended.
static void gather_findings(const AssetWatch *watch)
{
    Display *display = watch->display;
    Report *findings = &display->findings;
    report_free(findings);
    asset_cache_report(&display->renderer.figures.store.cache, findings);
    asset_cache_report(&display->sound.mixer.bank.cache, findings);
    report_add_copy(findings, &watch->theme.report);
    report_add_copy(findings, &watch->bestiary.report);
    report_remove_repeats(findings);
    Text errors = {0};
    int shown = 0;
    ARRAY_EACH (const Finding, finding, findings->findings)
        if (finding->is_error && shown++ < MOST_SHOWN) {
            text_separate(&errors, "\n");
            text_add(&errors, finding->line);
        }
    if (shown > MOST_SHOWN)
        text_format(&errors, "\nand %d more, which are in the console", shown - MOST_SHOWN);
    notices_set_file_problem(&watch->announcer->notices, text_string(&errors));
    text_free(&errors);
}

// A file may have been read for several kinds.
static void print_reloaded(Strings *files, Text *text)
{
    int count = 0;
    strings_sort(files);
    for (int i = 0; i < files->count; i++)
        if ((i == 0 || strcmp(files->items[i], files->items[i - 1]) != 0) && count++ < MOST_NAMED)
            text_format(text, "%s%s", i == 0 ? "Reloaded " : ", ", files->items[i]);
    if (count > MOST_NAMED)
        text_format(text, " and %d more", count - MOST_NAMED);
}

static void tell(const AssetWatch *watch, AssetNews *news)
{
    Announcer *announcer = watch->announcer;
    Text notice = {0};
    print_reloaded(&news->reloaded, &notice);
    if (notice.length > 0)
        terminal_print(&announcer->terminal, notice.bytes, PAPER);
    if (news->errors.length > 0) {
        log_line("%s", news->errors.bytes);
        terminal_print(&announcer->terminal, news->errors.bytes, ALERT);
    }
    if (news->missing.length > 0) { // the config has said so, with the line, or the save has
        log_line("%s", news->missing.bytes);
        terminal_print(&announcer->terminal, news->missing.bytes, GOLD);
    }
    if (news->warnings.length > 0) {
        log_line("%s", news->warnings.bytes);
        terminal_print(&announcer->terminal, news->warnings.bytes, GOLD);
        text_separate(&notice, "\n");
        text_add(&notice, news->warnings.bytes);
    }
    if (notice.length > 0)
        notices_add(&announcer->notices, notice.bytes,
                    news->warnings.length > 0 ? LONG_NOTICE : BRIEF_NOTICE);
    if (news->has_other_findings)
        gather_findings(watch);
    text_free(&notice);
    asset_news_free(news);
}

// Null if it is the one of the last frame. A new one may have the address of an older.
static const Config *changed_config(AssetWatch *watch)
{
    const Game *game = watch->game;
    const int changes = game->reconfigurations + game->loads + game->rewinds;
    const bool is_same = watch->config == game->world->config && watch->config_changes == changes;
    watch->config = game->world->config;
    watch->config_changes = changes;
    return is_same ? NULL : watch->config;
}

void asset_watch_poll(AssetWatch *watch, double now)
{
    Display *display = watch->display;
    FigureStore *figures = &display->renderer.figures.store;
    const AssetFolders *folders = &watch->game->layers.assets;
    figure_store_update(figures, folders, changed_config(watch), now);
    mixer_update(&display->sound.mixer, folders, now);
    tell(watch, &figures->cache.news);
    tell(watch, &display->sound.mixer.bank.cache.news);
    if (now < watch->next_look)
        return;
    AssetNews news = {0};
    look_at(watch, &watch->theme, THEME_FILE, read_theme, &news);
    look_at(watch, &watch->bestiary, BESTIARY_FILE, read_bestiary, &news);
    tell(watch, &news);
    watch->next_look = now + LOOK_INTERVAL;
}

bool asset_watch_settle(AssetWatch *watch)
{
    FigureStore *figures = &watch->display->renderer.figures.store;
    const int changes = figures->changes;
    asset_watch_poll(watch, clock_seconds());
    figure_store_settle(figures);
    tell(watch, &figures->cache.news);
    return figures->changes != changes;
}

void asset_watch_start(AssetWatch *watch, Display *display, const Game *game, Announcer *announcer)
{
    *watch = (AssetWatch){.display = display, .game = game, .announcer = announcer};
    asset_watch_poll(watch, clock_seconds());
    if (display->renderer.figures.store.cache.unread > 0)
        asset_watch_settle(watch);
}

void asset_watch_stop(AssetWatch *watch)
{
    report_free(&watch->theme.report);
    report_free(&watch->bestiary.report);
    report_free(&watch->display->findings);
}
