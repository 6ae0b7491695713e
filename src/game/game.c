#include "game/game.h"

#include <string.h>

#include "sim/apply.h"
#include "sim/query/players.h"
#include "sim/step.h"
#include "terrain/collide.h"

// Has a player be in the world, or not, as it begins.
static void put_player(Game *game, Entity who, bool is_present)
{
    Order order = {.type = is_present ? ORDER_ADD_PLAYER : ORDER_REMOVE_PLAYER};
    string_copy(order.name, sizeof order.name, player_name(game->world, who));
    if (HAS(game->world, Body, who) != is_present)
        world_apply(game->writable, &order, NULL, &(Error){0});
}

static void seat_own_player(Game *game)
{
    put_player(game, game_player(game), game->seat != SEAT_SERVER);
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
    timeline_note_step(&game->timeline, world);
    return game;
}

static void forget_past(Game *game)
{
    timeline_free(&game->timeline);
    ghosts_free(&game->ghosts);
    watchdog_free(&game->watchdog);
    game->replaying = false;
}

// What has been done to a world that has only just begun is no part of its past.
static void begin_past(Game *game)
{
    forget_past(game);
    timeline_note_step(&game->timeline, game->world);
}

void game_serve(Game *game)
{
    game->seat = SEAT_SERVER;
    seat_own_player(game);
    begin_past(game);
}

void game_dismiss_guests(Game *game)
{
    const World *world = game->world;
    bool had_any = false;
    PLAYERS_EACH (who, world) {
        if (!GET(world, Player, who)->key[0] || who.id == game_player(game).id)
            continue;
        const Order close = {.type = ORDER_CLOSE, .author = player_number(world, who)};
        world_apply(game->writable, &close, NULL, &(Error){0});
        put_player(game, who, false);
        had_any = true;
    }
    if (had_any)
        begin_past(game);
}

void game_free(Game *game)
{
    if (!game)
        return;
    prediction_hide(&game->prediction, game->writable);
    prediction_free(&game->prediction);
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
    timeline_forget_undone(&game->timeline);
    game->replaying = false;
}

static void keep_order(Game *game, const Order *order)
{
    timeline_note_order(&game->timeline, game->world, order);
    recorder_note_order(&game->recorder, game->world, order);
    game_tell(game, CHANGE_ORDER, order);
}

bool game_order(Game *game, const Order *order, Entities *spawned, Error *error)
{
    return game->seat == SEAT_GUEST ? FAIL(error, "only the host changes this world")
                                    : game_obey(game, order, spawned, error);
}

bool game_act(Game *game, Order order, Error *error)
{
    order.author = game->own;
    return game->seat == SEAT_GUEST
               ? prediction_add(&game->prediction, game->writable, &order, error)
               : game_obey(game, &order, NULL, error);
}

bool game_obey(Game *game, const Order *order, Entities *spawned, Error *error)
{
    if (order->type == ORDER_REMOVE_PLAYER && game->seat != SEAT_SERVER &&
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
    for (Order order; timeline_redo(&game->timeline, game->world->tick, &order);)
        if (world_apply(game->writable, &order, NULL, &(Error){0}))
            keep_order(game, &order);
    if (timeline_has_undone(&game->timeline, game->world))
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
    timeline_note_step(&game->timeline, world);
    recorder_before_step(&game->recorder, world);
    world_step(world);
    recorder_after_step(&game->recorder, world, cursor);
    ghosts_note_step(&game->ghosts, world);
    watchdog_look(&game->watchdog, world);
    game_tell(game, CHANGE_TICK, NULL);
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

static void swap_world(Game *game, World *world, Layers layers)
{
    prediction_hide(&game->prediction, game->writable);
    game_tell(game, CHANGE_WORLD, NULL);
    recorder_note_jump(&game->recorder, game->world);
    world_replace(game->writable, world);
    seat_own_player(game);
    begin_past(game);
    layers_free(&game->layers);
    game->layers = layers;
    game->event_cursor = 0;
    game->borrowed = false;
    game->has_been_played = true;
    game->loads++;
}

void game_replace(Game *game, World *world, Layers layers)
{
    if (game->seat == SEAT_GUEST) {
        game->seat = SEAT_OWNER;
        game->own = FIRST_PLAYER;
    }
    swap_world(game, world, layers);
    prediction_free(&game->prediction);
}

void game_replace_as_guest(Game *game, World *world, Layers layers, PlayerNumber own)
{
    game->seat = SEAT_GUEST;
    game->own = own;
    swap_world(game, world, layers);
    prediction_restart(&game->prediction, game_player(game));
    free(game->own_save);
    game->own_save = NULL;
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
    game_dismiss_guests(game);
    *warnings = loaded.warnings;
    return true;
}

bool game_show_prediction(Game *game, bool is_shown)
{
    if (game->seat != SEAT_GUEST)
        return false;
    return is_shown ? prediction_show(&game->prediction, game->writable)
                    : prediction_hide(&game->prediction, game->writable);
}

Misfits game_reconfigure(Game *game, Config *config)
{
    const bool was_predicted = prediction_hide(&game->prediction, game->writable);
    const Misfits misfits = world_reconfigure(game->writable, config);
    game->reconfigurations++;
    timeline_note_config(&game->timeline, game->world);
    recorder_note_config(&game->recorder, game->world);
    game_tell(game, CHANGE_CONFIG, NULL);
    if (was_predicted)
        prediction_show(&game->prediction, game->writable);
    return misfits;
}

static void adopt(Game *game, Config *config, Report *report)
{
    const Misfits misfits = game_reconfigure(game, config);
    if (misfits.count == 0)
        return;
    const Kind *kind = config_kind(config, misfits.kind);
    report_warning(report, config,
                   config_source(config, (Key){misfits.kind, tunable_at(KEY(radius))}),
                   "with a radius of %g, %s finds no room within %d m; %d %s stuck until there is",
                   (double)kind->radius, config_name(config, misfits.kind), FIT_SEARCH_RADIUS,
                   misfits.count, misfits.count == 1 ? "creature is" : "creatures are");
}

void game_adopt(Game *game, Config *config, Report *report, Text *changes)
{
    config_print_changes(game->world->config, config, changes);
    adopt(game, config, report);
}

bool game_set(Game *game, const char *key, const char *value, Report *report)
{
    if (game->seat == SEAT_GUEST && !key_is_personal(key)) {
        report_file_error(report, key, 0, "the host sets this; an op can change it in the console");
        return false;
    }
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
