#include "audio/soundscape.h"

#include <string.h>

#include "audio/ambience.h"
#include "audio/event_sounds.h"
#include "audio/music.h"
#include "audio/player_sounds.h"

#define SURVEY_INTERVAL 0.2f

void soundscape_update(Soundscape *scape, const World *world, Entity who, Ears ears, float seconds)
{
    mixer_listen(&scape->mixer, ears);
    scape->survey_in -= seconds;
    if (scape->survey_in <= 0) {
        scape->crowd = crowd_survey(world, who, ears.position);
        scape->survey_in = SURVEY_INTERVAL;
    }
    for (int i = 0; i < MOST_CAPTIONS; i++)
        scape->captions[i].seconds_left = max_float(scape->captions[i].seconds_left - seconds, 0);
    event_sounds_play(scape, world, who, seconds);
    player_sounds_play(scape, world, who);
    ambience_play(scape, world, seconds);
    music_play(scape, world, who, seconds);
    scape->heard_until = world->tick;
}

void soundscape_change_world(Soundscape *scape, const World *world, Entity who)
{
    scape->cursor = events_since(&world->events, world->tick);
    scape->heard_until = world->tick;
    scape->player = player_sounds_read(world, who);
    scape->duel = (Duel){0};
    memset(scape->early, 0, sizeof scape->early);
    scape->survey_in = scape->danger_hold = scape->danger = scape->blow_rate = 0;
    scape->has_fought = false;
}

void soundscape_cue(Soundscape *scape, const Config *config, const char *name)
{
    mixer_play(&scape->mixer, name, scape->mixer.ears.position, effects_level(config) / 2);
}
