#include "audio/predicted_sounds.h"

#include <string.h>

// An order that reaches the host late moves its sound by a few ticks. No two swings are this close.
enum { SLACK = TICK_RATE / 6 };

bool predicted_sounds_have(const Soundscape *scape, const char *name, Tick tick)
{
    for (int i = 0; i < MOST_PREDICTED_SOUNDS; i++)
        if (abs(scape->early[i].tick - tick) <= SLACK && strcmp(scape->early[i].name, name) == 0)
            return true;
    return false;
}

void predicted_sounds_play(Soundscape *scape, const World *world, const EventLog *predicted)
{
    int64_t cursor = 0;
    for (const Event *event; (event = events_next(predicted, &cursor));) {
        if (event->type != EVENT_SOUND)
            continue;
        PredictedSound sound = {.tick = event->tick};
        string_copy(sound.name, sizeof sound.name, events_sound_name(predicted, event->sound));
        if (predicted_sounds_have(scape, sound.name, sound.tick))
            continue;
        memmove(scape->early + 1, scape->early, sizeof scape->early - sizeof sound);
        scape->early[0] = sound;
        mixer_play(&scape->mixer, sound.name, scape->mixer.ears.position,
                   effects_level(world->config) * OWN_SOUND_WEIGHT);
    }
}
