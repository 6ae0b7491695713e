#include "app/session/worlds.h"

#include <inttypes.h>
#include <string.h>

#include "app/session/recents.h"
#include "config/build.h"
#include "console/hosting.h"
#include "core/file_name.h"
#include "sim/create.h"

#define SHARE_BEFORE_SAVING 0.85f

enum { GOLDEN_HOUR = 18 * HOUR };

static void greet(const Worlds *worlds)
{
    const Session *session = worlds->session;
    const World *world = session->game->world;
    Text text = {0};
    text_format(&text,
                "Golemwood %s, seed %" PRIu64
                ". The config is %s\nTry `spawn golem 5`, `golem.aggro_range 12` or `why`; `pause` "
                "stops time while you type, `help` lists the rest, and Tab completes.",
                GOLEMWOOD_VERSION, world->seed, worlds->launch->user_file);
    if (!worlds->launch->options->plays)
        terminal_print(&session->announcer->terminal, text.bytes, FADED);
    if (!session->has_script)
        notices_show_keys(&session->announcer->notices, LONG_NOTICE);
    text_free(&text);
}

// The player's own aliases and bindings, unless a script is in charge.
static void run_startup_script(Worlds *worlds)
{
    char *path = path_join(worlds->launch->user_folder, "autoexec.gw");
    if (!worlds->session->has_script && file_exists(path)) {
        Text line = {0};
        text_format(&line, "exec \"%s\"", path);
        session_submit(worlds->session, line.bytes);
        text_free(&line);
    }
    free(path);
}

// Begins play in the world that the game now has.
static void enter(Worlds *worlds)
{
    Session *session = worlds->session;
    session->at_title = false;
    autosave_postpone(worlds->autosave);
    greet(worlds);
    if (worlds->has_played)
        return;
    worlds->has_played = true;
    Error error;
    if (!session->game->recorder.path && !launch_recorder(worlds->launch, session->game, &error))
        announce(session->announcer, TONE_ERROR, "Nothing is being recorded: %s", error.message);
    run_startup_script(worlds);
}

// Nothing has been saved since a crash, so this is the first run after it.
static void mention_crash(const Worlds *worlds)
{
    const char *crash_log = worlds->launch->crash_log;
    Strings saves = saves_list(&worlds->session->game->saves);
    if (file_written_at(crash_log) > (saves.count > 0 ? file_written_at(saves.items[0]) : 0))
        announce(worlds->session->announcer, TONE_WARNING,
                 "The game crashed last time. Its last save is unharmed, and %s says what happened",
                 crash_log);
    strings_free(&saves);
}

// The first title screen's world is never played, so the player may have a made companion beside
// them.
static void stage_title(Session *session)
{
    const World *world = session->game->world;
    const Body *player = GET(world, Body, game_player(session->game));
    Order spawn = {.type = ORDER_SPAWN,
                   .spawn = {.count = 1,
                             .place = SPAWN_AT_POINT,
                             .point = vec2_along(flat(player->position),
                                                 yaw_direction(player->yaw - 62), 1.7f),
                             .has_yaw = true,
                             .yaw = player->yaw + 150,
                             .with = "owner=player"}};
    session_order(session, (Order){.type = ORDER_TIME, .clock = GOLDEN_HOUR});
    for (KindId id = 0; id < world->config->sections.count; id++)
        if (config_is_concrete(world->config, id, FOR_CREATURES) &&
            config_kind(world->config, id)->duties.rune_slots > 0) {
            spawn.spawn.kind = id;
            session_order(session, spawn);
            return;
        }
}

void worlds_begin(Worlds *worlds, const char *news)
{
    Session *session = worlds->session;
    session->at_title = options_open_on_title(worlds->launch->options);
    if (session->at_title)
        stage_title(session);
    else
        enter(worlds);
    terminal_print(&session->announcer->terminal, news, GOLD);
    if (news[0])
        notices_tell(&session->announcer->notices, news, LONG_NOTICE);
    mention_crash(worlds);
}

static uint64_t seed_from(const char *typed)
{
    if (!typed[0])
        return launch_random_seed();
    const bool is_number = typed[strspn(typed, "0123456789")] == '\0';
    return is_number ? strtoull(typed, NULL, 10) : hash_bytes(0, typed, strlen(typed)) % UINT32_MAX;
}

static void claim_name(Game *game, const char *name)
{
    char *copy = string_clone(name);
    char *plain = file_name_mended(string_trim(copy));
    char *named = saves_path(&game->saves, plain[0] ? plain : "island");
    char *automatic = save_sibling(named, USE_AUTOMATIC);
    free(game->own_save);
    game->own_save = saves_claim(&game->saves, automatic);
    free(automatic);
    free(named);
    free(plain);
    free(copy);
}

static Layers layers_for(const Game *game, const WorldPlan *plan)
{
    Layer kept = layer_new("save", ORIGIN_OVERRIDES);
    layer_add(&kept, 0, "world", "mode", plan->creative ? "creative" : "survival");
    layer_add(&kept, 0, "world", "difficulty", difficulty_names[plan->difficulty]);
    Layers own = layers_without_recording(&game->layers);
    Layers layers = layers_with(&own, LAYER_SLOT_SAVE, &kept);
    layers_free(&own);
    layer_free(&kept);
    return layers;
}

// Null, and the player has been told, if the config has errors or they have cancelled.
static World *make_island(const Worlds *worlds, const Layers *layers, WorldDesc desc)
{
    Announcer *announcer = worlds->session->announcer;
    Report report = {0};
    Config *config = config_build(layers->stack.items, layers->stack.count, NULL, &report);
    report_free(&report);
    if (!config) {
        announce(announcer, TONE_ERROR, "the config has errors");
        return NULL;
    }
    desc.config = config;
    desc.map = "island";
    World *world = world_new(&desc, &(Error){0});
    if (!world)
        announce(announcer, TONE_PLAIN, "The new world was cancelled");
    return world;
}

static void stop_sharing(const Worlds *worlds)
{
    net_leave(&worlds->session->console->net, "the host has gone to another world");
}

bool worlds_create(Worlds *worlds, const WorldPlan *plan)
{
    Game *game = worlds->session->game;
    Layers layers = layers_for(game, plan);
    World *world =
        make_island(worlds, &layers,
                    (WorldDesc){.seed = seed_from(plan->seed),
                                .meter = meter_part(worlds->meter, 0, SHARE_BEFORE_SAVING)});
    if (!world) {
        layers_free(&layers);
        return false;
    }
    meter_tell(worlds->meter, SHARE_BEFORE_SAVING, "Saving the world");
    stop_sharing(worlds);
    game_replace(game, world, layers);
    claim_name(game, plan->name);
    enter(worlds);
    autosave_begin(worlds->autosave);
    return true;
}

// Nobody typed this save's name, so if it is damaged its backup will do.
bool worlds_open(Worlds *worlds, const char *path)
{
    Game *game = worlds->session->game;
    Announcer *announcer = worlds->session->announcer;
    char *backup = save_backup_of(path);
    Text warnings = {0};
    Error error;
    meter_tell(worlds->meter, 0.5f, "Opening the world");
    bool opened = game_load(game, path, &warnings, &error);
    if (!opened && game_load(game, backup, &warnings, &(Error){0})) {
        opened = true;
        text_format(&warnings, "\n%s did not open, so this is its backup", path);
    }
    if (opened) {
        stop_sharing(worlds);
        enter(worlds);
    } else {
        announce(announcer, TONE_ERROR, "%s", error.message);
    }
    if (warnings.length > 0)
        announce(announcer, TONE_WARNING, "%s", warnings.bytes);
    text_free(&warnings);
    free(backup);
    return opened;
}

Joining worlds_join(Worlds *worlds, const MultiplayerPlan *plan, Error *error)
{
    Session *session = worlds->session;
    JoinDesc desc = {.name = plan->name,
                     .password = plan->password,
                     .predicts = true,
                     .fears_new_key = !plan->trusts_new_key};
    if (!address_parse(plan->address, false, &desc.address, error))
        return JOIN_FAILED;
    const Joining joining =
        net_join(&session->console->net, session->game, &desc, worlds->meter, error);
    if (joining == JOIN_DONE) {
        recents_note_joining(worlds->launch->user_folder, plan->name, &desc.address);
        enter(worlds);
    }
    return joining;
}

bool worlds_host(Worlds *worlds, const MultiplayerPlan *plan, Error *error)
{
    HostDesc desc = {.name = plan->name, .password = plan->password};
    if (!address_parse(plan->address, true, &desc.address, error) ||
        !console_host(worlds->session->console, desc, error))
        return false;
    recents_note_hosting(worlds->launch->user_folder, plan->name, &desc.address);
    return true;
}

void worlds_delete(Worlds *worlds, const char *path)
{
    Announcer *announcer = worlds->session->announcer;
    Error error;
    if (saves_discard(&worlds->session->game->saves, path, &error))
        announce(announcer, TONE_PLAIN, "%s is now in saves/deleted", path_file_name(path));
    else
        announce(announcer, TONE_ERROR, "%s", error.message);
}

bool worlds_open_showcase(Worlds *worlds, const char *path)
{
    Session *session = worlds->session;
    stop_sharing(worlds);
    session->game->borrowed = true; // for the title's backdrop is still not to be saved
    session->at_title = false;
    announcer_hide_notice(session->announcer);
    const bool opened = session_open_showcase(session, path, worlds->meter);
    if (!opened)
        worlds_leave(worlds);
    return opened;
}

// Or a scene's or a host's armies would slow the title down, and the settings would show its
// numbers.
static void clear_away(Worlds *worlds)
{
    Session *session = worlds->session;
    Layers layers = layers_without_recording(&session->game->layers);
    World *world = make_island(worlds, &layers,
                               (WorldDesc){.seed = launch_random_seed(), .is_backdrop = true});
    script_stop(&session->showcase);
    if (!world) {
        layers_free(&layers);
        return;
    }
    game_replace(session->game, world, layers);
    session_order(session, (Order){.type = ORDER_TIME, .clock = GOLDEN_HOUR});
    session->console->gizmos = false;
}

void worlds_leave(Worlds *worlds)
{
    Session *session = worlds->session;
    session->at_title = true;
    net_leave(&session->console->net, "the host has closed the world");
    if (session->game->layers.in_scene || session->game->seat == SEAT_GUEST)
        clear_away(worlds);
    session_take_over(session);
    session->game->timescale = 1;
}
