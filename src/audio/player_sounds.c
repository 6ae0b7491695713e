#include "audio/player_sounds.h"

#include "config/region_lookup.h"
#include "render/sky/weather_conditions.h"
#include "sim/read_player.h"

// In metres.
#define STEP_LENGTH 2.0f
#define RUNG_HEIGHT 0.7f

#define HARD_LANDING 10.0f // metres a second
#define FAINT_SHARE 0.3f   // of their health, below which they hear their heart
#define HUNGER_SHARE 0.12f // and of a need
#define HUNGER_INTERVAL 25.0f

PlayerReading player_sounds_read(const World *world, Entity who)
{
    const Player *player = GET(world, Player, who);
    const Stack held = in_hand(world, who);
    return (PlayerReading){.stride = GET(world, Motion, who)->stride,
                           .height = position_of(world, who).y,
                           .fall_speed = -player->rise,
                           .state = GET(world, Machine, who)->state,
                           .held = held.count > 0 ? held.item : NO_SECTION,
                           .opened = player->opened.id,
                           .is_winded = player->winded,
                           .is_submerged = eye_of(world, who).y < world->terrain->water_level};
}

static void play(Soundscape *scape, const World *world, const char *name, float weight)
{
    if (is_sound(name))
        mixer_play(&scape->mixer, name, scape->mixer.ears.position,
                   effects_level(world->config) * weight);
}

static const char *step_sound_on(const Kind *piece)
{
    if (piece->building.material == MATERIAL_THATCH)
        return "step_leaves";
    return piece->building.material == MATERIAL_STONE ? "step_stone" : "step_wood";
}

static const char *step_sound_of(const World *world, Entity who)
{
    const vec3s feet = position_of(world, who);
    const Cell cell = cell_at(flat(feet));
    const Block *block = collide_block_underfoot(
        world->terrain, climber_footprint(kind_of(world, who), feet.y), flat(feet));
    const float water_level = world->terrain->water_level;
    const bool is_on_deep_water =
        !block && feet.y == water_level && terrain_flags(world->terrain, cell) & CELL_DEEP;
    if (feet.y < water_level || is_on_deep_water)
        return "step_water";
    if (block)
        return step_sound_on(kind_of(world, ecs_in_slot(&world->ecs, block->slot)));
    return feet.y > terrain_base_height(world->terrain, flat(feet)) + 0.2f
               ? "step_stone"
               : config_region(world->config, terrain_biome(world->terrain, cell))->step_sound;
}

static bool has_passed(float before, float now, float interval)
{
    return floorf(before / interval) != floorf(now / interval);
}

static void play_legs(Soundscape *scape, const World *world, Entity who, const PlayerReading *now)
{
    const PlayerReading *last = &scape->player;
    const Player *player = GET(world, Player, who);
    const bool landed = last->state == STATE_AIR_FALL && now->state != STATE_AIR_FALL;
    const bool stepped = has_passed(last->stride, now->stride, STEP_LENGTH);
    const bool climbs = ladder_at(world, position_of(world, who)).id &&
                        has_passed(last->height, now->height, RUNG_HEIGHT);
    const float weight = now->state == STATE_GROUND_CROUCH
                             ? 0.12f
                             : 0.4f + 0.25f * (float)(landed || now->state == STATE_GROUND_RUN);
    const float over_rain = 1 - 0.55f * conditions_of(world).rain;
    if (now->state == STATE_SWIM && (landed || stepped))
        play(scape, world, landed ? "splash" : "swim", landed ? 0.8f : 0.5f);
    else if (climbs)
        play(scape, world, "step_wood", 0.35f);
    else if (landed || (stepped && player->grounded))
        play(scape, world, step_sound_of(world, who), weight * over_rain);
    if (landed && now->state != STATE_SWIM && last->fall_speed > HARD_LANDING)
        play(scape, world, "thud", 0.7f);
    if (now->state == STATE_AIR_JUMP && last->state != STATE_AIR_JUMP)
        play(scape, world, "jump", 0.4f);
}

static void play_hands(Soundscape *scape, const World *world, Entity who, const PlayerReading *now)
{
    const PlayerReading *last = &scape->player;
    if (now->held != last->held && now->held != NO_SECTION)
        play(scape, world, "take_up", 0.4f);
    if (now->opened && now->opened != last->opened)
        play(scape, world, HAS(world, Mind, GET(world, Player, who)->opened) ? "pat" : "lid", 0.6f);
}

// The heart beats faster as it has less to go on.
static void play_needs(Soundscape *scape, const World *world, Entity who, PlayerReading *now)
{
    const PlayerReading *last = &scape->player;
    const Player *player = GET(world, Player, who);
    const float elapsed = seconds_since(world, scape->heard_until);
    const float health = hit_points(world, who) / kind_of(world, who)->hp / FAINT_SHARE;
    if (now->is_winded && !last->is_winded)
        play(scape, world, "winded", 0.6f);
    if (now->is_submerged && !last->is_submerged)
        play(scape, world, "dive", 0.6f);
    if (!now->is_submerged && last->is_submerged)
        play(scape, world, player->breath < FULL_NEED / 2 ? "gasp" : "swim", 0.6f);
    now->heartbeat_in = last->heartbeat_in - elapsed;
    now->hunger_in = last->hunger_in - elapsed;
    if (health < 1 && now->heartbeat_in < 0) {
        play(scape, world, "heartbeat", mix(0.9f, 0.4f, health));
        now->heartbeat_in = mix(0.55f, 1, health);
    }
    if (player->hunger < HUNGER_SHARE * FULL_NEED && now->hunger_in < 0) {
        play(scape, world, "hunger", 0.6f);
        now->hunger_in = HUNGER_INTERVAL;
    }
}

void player_sounds_play(Soundscape *scape, const World *world, Entity who)
{
    PlayerReading now = player_sounds_read(world, who);
    if (scape->player.state != STATE_NONE && is_alive(world, who)) {
        if (scape->player.state == STATE_DEAD)
            play(scape, world, "wake", 0.7f);
        if (!GET(world, Player, who)->noclip)
            play_legs(scape, world, who, &now);
        play_hands(scape, world, who, &now);
        play_needs(scape, world, who, &now);
    }
    scape->player = now;
}
