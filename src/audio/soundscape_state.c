#include "audio/soundscape_state.h"

#include <string.h>

#define CAPTION_TIME 2.5f

void soundscape_caption(Soundscape *scape, const char *name, vec3s position)
{
    Caption *chosen = scape->captions;
    for (Caption *other = scape->captions;
         other < scape->captions + MOST_CAPTIONS && strcmp(chosen->name, name) != 0; other++)
        chosen = strcmp(other->name, name) == 0 || other->seconds_left < chosen->seconds_left
                     ? other
                     : chosen;
    *chosen = (Caption){.position = position, .seconds_left = CAPTION_TIME};
    string_copy(chosen->name, sizeof chosen->name, name);
}

void soundscape_loop(Soundscape *scape, Stream stream, Loop *loop, const char *wanted, float level,
                     float step)
{
    wanted = is_sound(wanted) ? wanted : "";
    loop->share =
        clamp(loop->share + (wanted[0] && strcmp(wanted, loop->name) == 0 ? step : -step), 0, 1);
    if (loop->share == 0)
        string_copy(loop->name, sizeof loop->name, wanted);
    scape->levels[stream] = loop->share;
    mixer_stream(&scape->mixer, stream, loop->name, scape->mixer.ears.position,
                 level * loop->share);
}
