#include "sim/change/assault.h"

#include "sim/change/attackers.h"
#include "sim/change/death.h"
#include "sim/change/publish.h"
#include "sim/change/spawn.h"
#include "sim/query/assault.h"
#include "sim/query/party.h"
#include "sim/query/placement.h"
#include "sim/query/player.h"
#include "sim/query/players.h"

// Waves that the clock has been put past do not all come at once.
#define LONGEST_STEP 0.05f

// One that is this far from the fight after this long has lost its way.
#define STRAGGLING_TIME 100.0f
#define STRAGGLING_DISTANCE 45.0f

#define FAR_FROM_HOME 100.0f

enum { MOST_AT_ONCE = 100, MOST_RAIDERS = 20000 };

// How many of a few points along a way from the goal are neither deep water nor off the map.
static int land_along(const Terrain *terrain, Vec2 goal, float bearing)
{
    enum { STEPS = 8, STEP = 12 };
    int land = 0;
    for (int step = 1; step <= STEPS; step++) {
        const Vec2 point = vec2_along(goal, yaw_direction(bearing), (float)(step * STEP));
        land += !(terrain_flags(terrain, cell_at(point)) & (CELL_DEEP | CELL_OUTSIDE));
    }
    return land;
}

// Of the eight points of the compass, the one that has the most land.
static float choose_bearing(World *world, Vec2 goal)
{
    enum { WAYS = 8 };
    const float first = 45 * (float)random_below(&world->random, WAYS);
    float best = first;
    int most = -1;
    for (int way = 0; way < WAYS; way++) {
        const float bearing = angle_wrap(first + 135 * (float)way);
        const int land = land_along(world->terrain, goal, bearing);
        if (land > most) {
            best = bearing;
            most = land;
        }
    }
    return best;
}

void assault_stage(World *world, int script, AssaultStage stage, Vec2 goal)
{
    Assault *assault = &world->progress.assault;
    const bool is_foretold = assault->stage == ASSAULT_ANNOUNCED && assault->script == script;
    *assault = (Assault){.stage = stage,
                         .script = script,
                         .since = world->tick,
                         .goal = goal,
                         .bearing = is_foretold ? assault->bearing : choose_bearing(world, goal),
                         .hold = is_foretold ? assault->hold : FULL_HOLD};
}

static KindId draw_species(World *world, const NameList *weights)
{
    int total = 0;
    for (int i = 0; i < weights->count; i++)
        total += weights->entries[i].amount;
    int ticket = total > 0 ? random_below(&world->random, total) : 0;
    for (int i = 0; i < weights->count; i++) {
        ticket -= weights->entries[i].amount;
        if (ticket < 0)
            return config_find_kind(world->config, weights->entries[i].name, FOR_CREATURES);
    }
    return NO_SECTION;
}

// The first comes as it starts, so that even a wave of one is never left out.
static int sent_by(const World *world, const WaveSettings *wave, float factor, float elapsed)
{
    const float size = (float)wave->count * config_difficulty(world->config)->horde_size * factor;
    const int total = size > 0 ? max_int((int)(size + 0.5f), 1) : 0;
    if (elapsed <= wave->starts)
        return 0;
    return elapsed >= wave->ends ? total
                                 : min_int(1 + (int)((float)total * (elapsed - wave->starts) /
                                                     (wave->ends - wave->starts)),
                                           total);
}

// One with a title would be missed, so a second search for room is made for it, all round.
static Entity spawn_raider(World *world, KindId species, Approach *approach)
{
    const Entity raider = attacker_spawn(world, species, approach);
    if (raider.id || !config_kind(world->config, species)->title[0])
        return raider;
    Approach all_round = {.goal = approach->goal, .spread = 360, .distance = approach->distance};
    return attacker_spawn(world, species, &all_round);
}

static void send(World *world, const WaveSettings *wave, Vec2 goal, int count)
{
    const Assault *assault = &world->progress.assault;
    const vec3s home = at_height(goal, terrain_height(world->terrain, goal));
    Approach approach = {.goal = goal,
                         .bearing = assault->bearing + wave->bearing,
                         .spread = wave->spread,
                         .distance = wave->distance};
    for (int i = min_int(count, MOST_AT_ONCE); i > 0 && ROW_COUNT(world, Raider) < MOST_RAIDERS;
         i--) {
        const KindId species = draw_species(world, &wave->brings);
        const Entity raider = species != NO_SECTION && config_kind(world->config, species)->mind
                                  ? spawn_raider(world, species, &approach)
                                  : NOBODY;
        if (!raider.id)
            continue;
        ADD(world, Raider, raider)->came_at = world->tick;
        GET(world, Home, raider)->position = home;
    }
}

static bool brings_leader(const World *world, const WaveSettings *wave)
{
    for (int i = 0; i < wave->brings.count; i++) {
        const KindId id =
            config_find_kind(world->config, wave->brings.entries[i].name, FOR_CREATURES);
        if (id != NO_SECTION && config_kind(world->config, id)->title[0])
            return true;
    }
    return false;
}

// The siege makes only for the beacon, and one who has just come or woken is left alone.
static bool is_hunted_apart(const World *world, Entity who)
{
    return world->progress.stage != STAGE_BURNING && is_alive(world, who) &&
           world->tick >= GET(world, Player, who)->spared_until &&
           !GET(world, Player, who)->notarget &&
           vec2_distance(flat(position_of(world, who)), world->progress.assault.goal) >
               FAR_FROM_HOME;
}

// Each player after the first adds a share to a wave, and one who is far from its goal is sent a
// share where they are. Leaders are not multiplied, as they are the tougher for a party.
static void send_due(World *world, const WaveSettings *wave, float before, float now)
{
    const float share = config_quest(world->config)->party_horde;
    int players = brings_leader(world, wave) ? 1 : party_size(world);
    const bool has_shares = players > 1;
    PLAYERS_EACH (who, world)
        if (has_shares && is_hunted_apart(world, who)) {
            players--;
            send(world, wave, flat(position_of(world, who)),
                 sent_by(world, wave, share, now) - sent_by(world, wave, share, before));
        }
    const float factor = party_horde_factor(world, players);
    send(world, wave, world->progress.assault.goal,
         sent_by(world, wave, factor, now) - sent_by(world, wave, factor, before));
}

static bool has_strayed(const World *world, Entity raider)
{
    const vec3s position = position_of(world, raider);
    return seconds_since(world, GET(world, Raider, raider)->came_at) > STRAGGLING_TIME &&
           vec2_is_zero(flat(GET(world, Motion, raider)->velocity)) &&
           vec2_distance(flat(position), world->progress.assault.goal) > STRAGGLING_DISTANCE &&
           distance_to_players(world, position) > STRAGGLING_DISTANCE;
}

// Once a second. A defender who loses nothing does not lose this either.
static void wear_down(World *world)
{
    Assault *assault = &world->progress.assault;
    float change = assault_settings(world)->rekindle_rate;
    for (int row = 0; row < ROW_COUNT(world, Raider); row++) {
        const Entity raider = OWNER(world, Raider, row);
        change -= assault_smothering(world, raider);
        if (is_alive(world, raider) && has_strayed(world, raider))
            death_kill(world, raider);
    }
    PLAYERS_EACH (who, world)
        if (is_invulnerable(world, who))
            change = positive_part(change);
    assault->hold = clamp(assault->hold + change, 0, FULL_HOLD);
}

bool assault_advance(World *world, float elapsed)
{
    Assault *assault = &world->progress.assault;
    const float now = clamp(elapsed, assault->elapsed, 1);
    const float before = max_float(assault->elapsed, now - LONGEST_STEP);
    assault->elapsed = now;
    for (int section = 0; section < world->config->sections.count; section++) {
        const WaveSettings *wave = assault_wave(world, section);
        if (!wave)
            continue;
        if (before <= wave->starts && now > wave->starts && wave->cry[0])
            world_share_deed(world, DEED_MEET_WAVE, section);
        send_due(world, wave, before, now);
    }
    if (world->tick % TICK_RATE == 0)
        wear_down(world);
    return assault->hold > 0;
}

void assault_dismiss(World *world, Entity attacker)
{
    if (is_deserted(world))
        spawn_remove(world, attacker);
    else
        death_kill(world, attacker);
}

void assault_end(World *world)
{
    for (int row = ROW_COUNT(world, Raider) - 1; row >= 0; row--) {
        const Entity raider = OWNER(world, Raider, row);
        if (is_alive(world, raider))
            assault_dismiss(world, raider);
        ecs_remove(&world->ecs, COLUMN_Raider, raider);
    }
    world->progress.assault = (Assault){.script = NO_SECTION};
}
