#include "app/window/display.h"

// There is no game yet, and so no mods. What is wrong with a line is told once there is.
static bool read_first_theme(Theme *theme, const Launch *launch, Error *error)
{
    AssetFolders folders = {0};
    Report report = {0};
    ARRAY_PUSH(folders, (AssetFolder){.path = path_join(launch->game_folder, "assets")});
    ARRAY_PUSH(folders, (AssetFolder){.path = string_clone(launch->user_folder)});
    const bool ok = theme_read(theme, &folders, &report, error);
    report_free(&report);
    asset_folders_free(&folders);
    return ok;
}

bool display_open(Display *display, const Launch *launch, Error *error)
{
    *display = (Display){0};
    Theme theme;
    if (!read_first_theme(&theme, launch, error) ||
        !window_open(&display->window, launch->options->width, launch->options->height, error))
        return false;
    if (canvas_init(&display->canvas, &theme, launch->game_folder, error))
        return true;
    display_close(display);
    return false;
}

void display_close(Display *display)
{
    canvas_free(&display->canvas);
    window_close(&display->window);
}

bool display_start(Display *display, const Launch *launch, const Game *game, Error *error)
{
    const AssetFolders *folders = &game->layers.assets;
    if (!renderer_init(&display->renderer, game->world, launch->game_folder, folders, error))
        return false;
    Error silence;
    if (!mixer_open(&display->sound.mixer, folders, &silence))
        log_line("golemwood: warning: %s", silence.message);
    return true;
}

void display_stop(Display *display)
{
    bestiary_free(&display->bestiary);
    mixer_close(&display->sound.mixer);
    renderer_free(&display->renderer);
}

UiContext display_ui(Display *display, const Game *game)
{
    return (UiContext){.canvas = &display->canvas,
                       .figures = &display->renderer.figures,
                       .bestiary = &display->bestiary,
                       .findings = &display->findings,
                       .world = game->world,
                       .player = game_player(game),
                       .uses_pad = display->uses_pad};
}

vec2s display_pointer(const Display *display)
{
    return pointer_position(&display->pointer, &display->window, &display->canvas);
}
