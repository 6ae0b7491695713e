#include "audio/event_sounds.h"

#include "audio/predicted_sounds.h"
#include "sim/read_creature.h"

// Of a large crowd's own sounds: how many in a second, how many at once, and from how far.
#define BUDGET_RATE 7.0f
#define MOST_BUDGET 3.0f
#define CROWD_RANGE 14.0f

// Blows add to the din of a battle from this far, and for about so many seconds.
#define DIN_RANGE 110.0f
#define DIN_MEMORY 0.8f

#define FAINTEST 0.05f // the least loudness that is played, or has a caption
#define GALLOP_SPEED 4.0f
#define WADING_SPEED 0.8f
#define SHORTEST_HEARD 0.7f // metres, of a creature with no step of its own
#define BOUND_LENGTH 2.2f   // metres

// More creatures than this that fight or run are heard as one roar.
enum { LARGE_CROWD = 25 };

// In a large crowd, a few of the nearest are heard over the roar, and whatever has a title.
static bool is_drowned_out(Soundscape *scape, const Kind *kind, vec3s position)
{
    if (scape->crowd.active <= LARGE_CROWD ||
        (kind->role == ROLE_CREATURE && is_sound(kind->title)))
        return false;
    if (scape->crowd_budget < 1 ||
        glms_vec3_distance(position, scape->mixer.ears.position) > CROWD_RANGE)
        return true;
    scape->crowd_budget--;
    return false;
}

// Null for one that is silent, or that comes with a sound event of its own.
static const char *sound_of(const World *world, const Event *event)
{
    static const char *const deeds[DEED_COUNT] = {
        [DEED_CRAFT] = "craft",
        [DEED_DISMANTLE] = "wood_break",
        [DEED_UNDO] = "rustle",
        [DEED_REST] = "tamed",
        [DEED_SLEEP] = "wake",
        [DEED_RISE] = "wake",
        [DEED_SETTLE] = "bedding",
        [DEED_FEED] = "pat",
        [DEED_COMMAND] = "pat",
        [DEED_PUT_TO_WORK] = "pat",
        [DEED_CATCH] = "fish_plop",
        [DEED_DIG] = "dig",
        [DEED_EAT] = "eat",
        [DEED_DRINK] = "drink",
        [DEED_WEAR_OUT] = "twig_snap",
        [DEED_LIGHT_BEACON] = "beacon_lights",
        [DEED_LOSE_BEACON] = "beacon_fails",
        [DEED_WIN] = "victory",
        [DEED_SLAY] = "keeper_falls",
        [DEED_HEAR_OMEN] = "war_horn",
        [DEED_MEET_WAVE] = "wave_horn",
        [DEED_BEAT_RAID] = "raid_won",
        [DEED_LOSE_RAID] = "raid_lost",
        [DEED_DISCOVER] = "discovery",
        [DEED_CLEAR] = "place_cleared",
    };
    switch (event->type) {
    case EVENT_SOUND:
        return events_sound_name(&world->events, event->sound);
    case EVENT_DEED:
        return deeds[event->with.deed];
    case EVENT_PICKUP:
        return "pickup";
    case EVENT_BLAST:
        return "blast";
    case EVENT_BIRTH:
        return "birth";
    case EVENT_SUMMONED:
    case EVENT_BECAME:
        return config_kind(world->config, event->kind)->remains.crumbles ? "assemble" : "summon";
    default:
        return NULL;
    }
}

static void play_event(Soundscape *scape, const World *world, Entity who, const Event *event)
{
    const char *name = sound_of(world, event);
    const bool own = event->id == who.id;
    const bool shared = event->type == EVENT_DEED && deed_is_shared(event->with.deed);
    if (!name || (shared && !own))
        return; // each player has an event of their own for what is shared
    if (own && predicted_sounds_have(scape, name, event->tick))
        return;
    const vec3s position = own ? scape->mixer.ears.position : raised(event->position, 0.5f);
    if (mixer_loudness_at(&scape->mixer, position) < FAINTEST ||
        (!own && is_drowned_out(scape, config_kind(world->config, event->kind), position)))
        return;
    mixer_play(&scape->mixer, name, position,
               effects_level(world->config) * (own ? OWN_SOUND_WEIGHT : 1));
    if (!own || shared)
        soundscape_caption(scape, name, position);
}

static void count_blow(Soundscape *scape, const Event *event)
{
    const float distance = glms_vec3_distance(event->position, scape->mixer.ears.position);
    scape->blow_rate += square(positive_part(1 - distance / DIN_RANGE)) / DIN_MEMORY;
}

// The sound of a foot that has come down in the last so many seconds, or null.
static const char *tread_of(const World *world, Entity walker, float elapsed)
{
    const Kind *kind = kind_of(world, walker);
    const Motion *motion = GET(world, Motion, walker);
    const float speed = vec2_length(flat(motion->velocity));
    const bool wades = position_of(world, walker).y < world->terrain->water_level;
    if (is_sound(kind->voice.step_sound)) {
        if (seconds_since_tread(world, walker) >= elapsed)
            return NULL;
        return wades ? "step_water" : kind->voice.step_sound;
    }
    if (kind->height < SHORTEST_HEARD || speed < (wades ? WADING_SPEED : GALLOP_SPEED) ||
        fmodf(motion->stride, BOUND_LENGTH) >= speed * elapsed ||
        height_over_ground(world, walker) > 1)
        return NULL;
    return wades ? "step_water" : "gallop";
}

static void play_treads(Soundscape *scape, const World *world)
{
    const float elapsed = seconds_since(world, scape->heard_until);
    const float range = scape->crowd.active > LARGE_CROWD ? CROWD_RANGE / 2 : EARSHOT / 2;
    for (int row = 0; elapsed > 0 && row < creature_count(world); row++) {
        const Body *body = &CREATURES(world, Body)[row];
        if (glms_vec3_distance2(body->position, scape->mixer.ears.position) > square(range))
            continue;
        const char *name = tread_of(world, creature_in_row(world, row), elapsed);
        if (!name || is_drowned_out(scape, kind_of_body(world, body), body->position))
            continue;
        mixer_play(&scape->mixer, name, body->position, effects_level(world->config));
        soundscape_caption(scape, name, body->position);
    }
}

void event_sounds_play(Soundscape *scape, const World *world, Entity who, float seconds)
{
    scape->crowd_budget = min_float(scape->crowd_budget + BUDGET_RATE * seconds, MOST_BUDGET);
    scape->blow_rate *= expf(-seconds / DIN_MEMORY);
    for (const Event *event; (event = events_next(&world->events, &scape->cursor));) {
        if (event->type == EVENT_HIT)
            count_blow(scape, event);
        play_event(scape, world, who, event);
    }
    play_treads(scape, world);
}
