#include "app/window/screenshots.h"

#include <stdio.h>
#include <string.h>

#include "render/screenshot.h"

#define NEWS_TIME 3.0f

static char *named_path(const char *user_folder, const char *name)
{
    Text path = {0};
    if (!path_has_folder(name))
        text_format(&path, "%s/screenshots/", user_folder);
    const char *ending = strrchr(name, '.');
    text_format(&path, "%s%s", name, ending && name_equal(ending, ".png") ? "" : ".png");
    char *absolute = path_absolute(path.bytes);
    text_free(&path);
    return absolute;
}

static char *first_free_path(const char *user_folder)
{
    for (int number = 1;; number++) {
        char name[NAME_SIZE];
        snprintf(name, sizeof name, "golemwood-%03d", number);
        char *path = named_path(user_folder, name);
        if (!file_exists(path))
            return path;
        free(path);
    }
}

char *screenshots_path(const char *user_folder, const char *name)
{
    return name ? named_path(user_folder, name) : first_free_path(user_folder);
}

bool screenshots_take(Presenter *presenter, const char *path, Error *error)
{
    const Window *window = &presenter->display->window;
    Game *game = presenter->screens->session->game;
    const bool was_predicted = game_show_prediction(game, true);
    asset_watch_settle(presenter->assets);
    presenter_draw(presenter, 0, 0);
    // Drawing may have asked for models that had not been read.
    if (asset_watch_settle(presenter->assets))
        presenter_draw(presenter, 0, 0);
    game_show_prediction(game, was_predicted);
    return screenshot_save(path, window->width, window->height, error);
}

void screenshots_take_numbered(Presenter *presenter, const char *user_folder, Announcer *announcer)
{
    char *path = first_free_path(user_folder);
    Error outcome;
    announcer_hide_notice(announcer); // or the last one's would be in it
    if (screenshots_take(presenter, path, &outcome))
        error_set(&outcome, "Saved %s", path);
    notices_tell(&announcer->notices, outcome.message, NEWS_TIME);
    free(path);
}
