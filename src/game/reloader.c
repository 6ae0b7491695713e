#include "game/reloader.h"

static void read_files(void *context)
{
    Reloader *reloader = context;
    reloader->after =
        layers_read(&reloader->layers, &reloader->before, SKIP_FAULTY_FILES, &reloader->report);
}

static int count_changes(const Game *game)
{
    return game->loads + game->rewinds + game->reconfigurations;
}

void reloader_start(Reloader *reloader, Game *game)
{
    Config *config = game->writable->config;
    *reloader = (Reloader){.layers = layers_clone(&game->layers),
                           .held = config_hold(config),
                           .before = *config,
                           .changes = count_changes(game)};
    reloader->before.names = names_clone(&config->names);
    reloader->thread = thread_start(read_files, reloader);
}

// Names are added to a config in place, and the next must have them all.
static bool is_outdated(const Reloader *reloader, const Game *game)
{
    return reloader->changes != count_changes(game) ||
           reloader->before.names.count != game->world->config->names.count;
}

bool reloader_finish(Reloader *reloader, Game *game, Report *report, Text *changes)
{
    thread_finish(&reloader->thread);
    if (is_outdated(reloader, game)) {
        reloader_free(reloader);
        return game_reload(game, SKIP_FAULTY_FILES, report, changes);
    }
    layers_free(&game->layers);
    game->layers = reloader->layers;
    reloader->layers = (Layers){0};
    report_take(report, &reloader->report);
    if (reloader->after)
        game_adopt(game, reloader->after, report, changes);
    reloader->after = NULL;
    reloader_free(reloader);
    return report->error_count == 0;
}

void reloader_free(Reloader *reloader)
{
    thread_finish(&reloader->thread);
    layers_free(&reloader->layers);
    ARRAY_FREE(reloader->before.names);
    config_free(reloader->held);
    config_free(reloader->after);
    report_free(&reloader->report);
    *reloader = (Reloader){0};
}
