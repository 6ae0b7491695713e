#include "game/game.h"

#include <string.h>

#include "sim/apply.h"
#include "sim/query/players.h"
#include "sim/step.h"
#include "terrain/collide.h"

// A world always has the player whose game it is.
static void seat_own_player(Game *game)
{
    Order order = {.type = ORDER_ADD_PLAYER};
    string_copy(order.name, sizeof order.name, player_name(game->world, game_player(game)));
    if (HAS(game->world, Away, game_player(game)))
        world_apply(game->writable, &order, NULL, &(Error){0});
}

Game *game_new(World *world, Layers layers, SaveFolder saves)
{
    Game *game = NEW(Game, 1);
    *game = (Game){.world = world,
                   .writable = world,
                   .layers = layers,
                   .saves = saves,
                   .event_cursor = world->events.count,
                   .timescale = 1};
    seat_own_player(game);
    journal_note_step(&game->journal, world);
    return game;
}

static void forget_past(Game *game)
{
    journal_free(&game->journal);
    ghosts_free(&game->ghosts);
    watchdog_free(&game->watchdog);
    game->replaying = false;
}

void game_free(Game *game)
{
    if (!game)
        return;
    recorder_finish(&game->recorder, game->world, &(Error){0});
    forget_past(game);
    layer_free(&game->playback.settings);
    layer_list_free(&game->playback.brains);
    text_free(&game->playback.data);
    saves_free(&game->saves);
    free(game->own_save);
    ARRAY_FREE(game->tick_times);
    ARRAY_FREE(game->frame_times);
    layers_free(&game->layers);
    world_free(game->writable);
    free(game);
}

void game_take_over(Game *game)
{
    journal_forget_undone(&game->journal);
    game->replaying = false;
}

static void keep_order(Game *game, const Order *order)
{
    journal_note_order(&game->journal, game->world, order);
    recorder_note_order(&game->recorder, game->world, order);
}

bool game_order(Game *game, const Order *order, Entities *spawned, Error *error)
{
    if (order->type == ORDER_REMOVE_PLAYER &&
        player_named(game->world, order->name).id == game_player(game).id)
        return FAIL(error, "%s is the one whose game this is, and cannot be removed", order->name);
    if (!world_apply(game->writable, order, spawned, error))
        return false;
    if (order->type != ORDER_SET && order->type != ORDER_RESET)
        game_take_over(game);
    keep_order(game, order);
    game->has_been_played = true;
    return true;
}

// Under other settings an order may now be refused, and is then left out.
static void redo(Game *game)
{
    for (Order order; journal_redo(&game->journal, game->world->tick, &order);)
        if (world_apply(game->writable, &order, NULL, &(Error){0}))
            keep_order(game, &order);
    if (journal_has_undone(&game->journal, game->world))
        return;
    game_take_over(game);
    game->paused = true;
}

static double cpu_seconds(const World *world)
{
    return clock_cpu_seconds() + workers_cpu_seconds(world->workers);
}

void game_step(Game *game)
{
    World *world = game->writable;
    if (world->tick == LAST_TICK)
        return;
    const double cpu_began = game->timing ? cpu_seconds(world) : 0;
    const double began = game->timing ? clock_seconds() : 0;
    const int64_t cursor = world->events.count;
    if (!game->replaying)
        game_take_over(game);
    journal_note_step(&game->journal, world);
    recorder_step(&game->recorder, world);
    ghosts_note_step(&game->ghosts, world, cursor);
    watchdog_look(&game->watchdog, world);
    if (game->replaying)
        redo(game);
    game->ticks_run++;
    game->has_been_played = true;
    if (game->timing) {
        ARRAY_PUSH(game->tick_times, (float)((clock_seconds() - began) * 1000));
        game->tick_cpu_time += (cpu_seconds(world) - cpu_began) * 1000;
    }
    if (game->after_step.run)
        game->after_step.run(game->after_step.context);
}

bool game_prepare_to_leave(Game *game, Error *error)
{
    return !game->before_leaving.save ||
           game->before_leaving.save(game->before_leaving.context, error);
}

void game_replace(Game *game, World *world, Layers layers)
{
    recorder_note_jump(&game->recorder, game->world);
    world_replace(game->writable, world);
    seat_own_player(game);
    forget_past(game);
    journal_note_step(&game->journal, game->world);
    layers_free(&game->layers);
    game->layers = layers;
    game->event_cursor = 0;
    game->borrowed = false;
    game->has_been_played = true;
    game->loads++;
}

static bool is_own_world(const Game *game, const char *path)
{
    if (!game->own_save)
        return false;
    char *ours = save_sibling(game->own_save, USE_AUTOMATIC);
    char *theirs = save_sibling(path, USE_AUTOMATIC);
    const bool same = strcmp(ours, theirs) == 0;
    free(ours);
    free(theirs);
    return same;
}

bool game_load(Game *game, const char *path, Text *warnings, Error *error)
{
    Loaded loaded;
    Layers own = layers_without_recording(&game->layers);
    const bool read = saves_load(&game->saves, path, &own, &loaded, error);
    layers_free(&own);
    if (!read)
        return false;
    const bool is_checkpoint = save_use_of(path) == USE_NAMED;
    if (is_checkpoint || !is_own_world(game, path)) {
        if (!game_prepare_to_leave(game, error)) {
            loaded_free(&loaded);
            return false;
        }
        char *automatic = save_sibling(path, USE_AUTOMATIC);
        free(game->own_save);
        game->own_save =
            is_checkpoint ? saves_claim(&game->saves, automatic) : string_clone(automatic);
        free(automatic);
    }
    game_replace(game, loaded.world, loaded.layers);
    *warnings = loaded.warnings;
    return true;
}

Misfits game_reconfigure(Game *game, Config *config)
{
    const Misfits misfits = world_reconfigure(game->writable, config);
    game->reconfigurations++;
    journal_note_config(&game->journal, game->world);
    recorder_note_config(&game->recorder, game->world);
    return misfits;
}

static void adopt(Game *game, Config *config, Report *report)
{
    const Misfits misfits = game_reconfigure(game, config);
    if (misfits.count == 0)
        return;
    const Kind *kind = config_kind(config, misfits.kind);
    report_warning(
        report, config,
        config_section(config, misfits.kind)->sources[tunable_row(kind_field(kind, KEY(radius)))],
        "with a radius of %g, %s finds no room within %d m; %d %s stuck until there is",
        (double)kind->radius, config_name(config, misfits.kind), FIT_SEARCH_RADIUS, misfits.count,
        misfits.count == 1 ? "creature is" : "creatures are");
}

void game_adopt(Game *game, Config *config, Report *report, Text *changes)
{
    config_print_changes(game->world->config, config, changes);
    adopt(game, config, report);
}

bool game_set(Game *game, const char *key, const char *value, Report *report)
{
    Config *config = layers_set(&game->layers, game->world->config, key, value, report);
    if (config)
        adopt(game, config, report);
    return config != NULL;
}

bool game_reload(Game *game, Strictness strictness, Report *report, Text *changes)
{
    Config *config = layers_read(&game->layers, game->world->config, strictness, report);
    if (config)
        game_adopt(game, config, report, changes);
    return report->error_count == 0;
}
