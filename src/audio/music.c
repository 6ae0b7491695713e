#include "audio/music.h"

// In seconds.
#define FIRST_PHRASE_AFTER 12.0f
#define REST_TIME 70.0f
#define RISE_TIME 1.0f
#define HOLD_TIME 4.0f
#define FALL_TIME 9.0f

#define STEM_FADE 0.2f   // of danger, over which a stem comes in
#define REAL_FIGHT 0.55f // the danger that earns a phrase of relief

// That of an assault goes on, whoever comes with it. Null if there is no fight that has any.
static const char *theme_of(const Soundscape *scape, const World *world)
{
    const Entity foe = scape->duel.foe;
    const AssaultSettings *assault = assault_is_under_way(world) ? assault_settings(world) : NULL;
    if (assault && is_sound(assault->music))
        return assault->music;
    if (is_alive(world, foe) && is_sound(kind_of(world, foe)->voice.music))
        return kind_of(world, foe)->voice.music;
    return world->progress.stage == STAGE_BURNING ? "music_horde" : NULL;
}

// It holds through a lull, so that a foe who steps back does not stop the drums.
static void follow_danger(Soundscape *scape, float seconds)
{
    const float wanted = scape->crowd.danger;
    scape->danger_hold = wanted >= scape->danger ? HOLD_TIME : scape->danger_hold - seconds;
    scape->danger =
        clamp(wanted, scape->danger - (scape->danger_hold < 0 ? seconds / FALL_TIME : 0),
              scape->danger + seconds / RISE_TIME);
    scape->has_fought =
        (scape->has_fought || scape->danger > REAL_FIGHT) && scape->theme.share == 0;
}

static void play_stems(Soundscape *scape, float volume)
{
    static const char *const names[STEMS] = {"music_unease", "music_fight", "music_battle"};
    static const float entries[STEMS] = {0.05f, 0.35f, 0.7f};
    float levels[STEMS];
    for (int i = 0; i < STEMS; i++) {
        scape->levels[STREAM_STEMS + i] =
            smooth_step(entries[i], entries[i] + STEM_FADE, scape->danger) *
            (1 - scape->theme.share);
        levels[i] = volume * scape->levels[STREAM_STEMS + i];
    }
    mixer_stems(&scape->mixer, names, levels);
}

// Null unless one is due.
static const char *next_phrase(Soundscape *scape, const World *world)
{
    const bool is_relieved = scape->has_fought;
    if (!is_relieved && scape->phrase_timer <= FIRST_PHRASE_AFTER)
        return NULL;
    scape->has_fought = false;
    scape->phrase_timer = FIRST_PHRASE_AFTER - REST_TIME;
    if (is_relieved)
        return "music_relief";
    if (is_night(world->time))
        return "music_night";
    return random_below(&scape->mixer.random, 2) ? "music_day" : "music_wander";
}

void music_play(Soundscape *scape, const World *world, Entity who, float seconds)
{
    const float volume = config_audio(world->config)->volume * config_audio(world->config)->music;
    duel_follow(&scape->duel, world, who);
    soundscape_loop(scape, STREAM_THEME, &scape->theme, theme_of(scape, world), volume,
                    seconds / SOUND_FADE_TIME);
    follow_danger(scape, seconds);
    play_stems(scape, volume);
    const float peace = 1 - min_float(scape->theme.share + scape->levels[STREAM_STEMS], 1);
    const bool is_playing = mixer_is_streaming(&scape->mixer, STREAM_MUSIC);
    if (peace < 1)
        scape->phrase_timer = 0;
    else if (!is_playing)
        scape->phrase_timer += seconds;
    if (peace < 1 || is_playing || volume == 0)
        scape->phrase = NULL;
    if (peace == 1 && !scape->phrase)
        scape->phrase = next_phrase(scape, world);
    mixer_stream(&scape->mixer, STREAM_MUSIC, scape->phrase, scape->mixer.ears.position,
                 volume * peace);
}
