#include "audio/soundscape_state.h"

#include <string.h>

#define CAPTION_TIME 2.5f

// The one that has that name already, or else the oldest.
static Caption *caption_for(Soundscape *scape, const char *name)
{
    Caption *oldest = scape->captions;
    for (Caption *caption = scape->captions; caption < scape->captions + MOST_CAPTIONS; caption++) {
        if (strcmp(caption->name, name) == 0)
            return caption;
        if (caption->seconds_left < oldest->seconds_left)
            oldest = caption;
    }
    return oldest;
}

void soundscape_caption(Soundscape *scape, const char *name, vec3s position)
{
    Caption *chosen = caption_for(scape, name);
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
