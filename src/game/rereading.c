#include "game/rereading.h"

static void read_files(void *context)
{
    Rereading *rereading = context;
    rereading->after =
        layers_read(&rereading->layers, &rereading->before, SKIP_FAULTY_FILES, &rereading->report);
}

static int count_changes(const Game *game)
{
    return game->loads + game->rewinds + game->reconfigurations;
}

void rereading_start(Rereading *rereading, Game *game)
{
    Config *config = game->writable->config;
    *rereading = (Rereading){.layers = layers_clone(&game->layers),
                             .held = config_hold(config),
                             .before = *config,
                             .changes = count_changes(game)};
    rereading->before.names = names_clone(&config->names);
    rereading->thread = thread_start(read_files, rereading);
}

// Names are added to a config in place, and the next must have them all.
static bool is_outdated(const Rereading *rereading, const Game *game)
{
    return rereading->changes != count_changes(game) ||
           rereading->before.names.count != game->world->config->names.count;
}

bool rereading_finish(Rereading *rereading, Game *game, Report *report, Text *changes)
{
    thread_finish(&rereading->thread);
    if (is_outdated(rereading, game)) {
        rereading_free(rereading);
        return game_reload(game, SKIP_FAULTY_FILES, report, changes);
    }
    layers_free(&game->layers);
    game->layers = rereading->layers;
    rereading->layers = (Layers){0};
    report_take(report, &rereading->report);
    if (rereading->after)
        game_adopt(game, rereading->after, report, changes);
    rereading->after = NULL;
    rereading_free(rereading);
    return report->error_count == 0;
}

void rereading_free(Rereading *rereading)
{
    thread_finish(&rereading->thread);
    layers_free(&rereading->layers);
    ARRAY_FREE(rereading->before.names);
    config_free(rereading->held);
    config_free(rereading->after);
    report_free(&rereading->report);
    *rereading = (Rereading){0};
}
