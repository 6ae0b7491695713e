#include "audio/soundscape.h"

#include <string.h>

#include "audio/ambience.h"
#include "audio/body.h"
#include "audio/happenings.h"
#include "audio/music.h"

#define MEASURE_INTERVAL 0.2f

void soundscape_update(Soundscape *scape, const World *world, Entity who, Ears ears, float seconds)
{
    mixer_listen(&scape->mixer, ears);
    scape->measure_in -= seconds;
    if (scape->measure_in <= 0) {
        scape->commotion = commotion_measure(world, who, ears.position);
        scape->measure_in = MEASURE_INTERVAL;
    }
    for (int i = 0; i < MOST_CAPTIONS; i++)
        scape->captions[i].seconds_left = max_float(scape->captions[i].seconds_left - seconds, 0);
    happenings_sound(scape, world, who, seconds);
    body_sound(scape, world, who);
    ambience_sound(scape, world, seconds);
    music_sound(scape, world, who, seconds);
    scape->heard_until = world->tick;
}

void soundscape_change_world(Soundscape *scape, const World *world, Entity who)
{
    scape->cursor = events_since(&world->events, world->tick);
    scape->heard_until = world->tick;
    scape->body = body_state(world, who);
    scape->duel = (Duel){0};
    memset(scape->early, 0, sizeof scape->early);
    scape->measure_in = scape->unease = scape->danger = scape->blows = 0;
    scape->has_fought = false;
}

void soundscape_cue(Soundscape *scape, const Config *config, const char *name)
{
    mixer_play(&scape->mixer, name, scape->mixer.ears.position, effects_level(config) / 2);
}
