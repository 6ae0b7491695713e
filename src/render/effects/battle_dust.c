#include "render/effects/battle_dust.h"

#define NEAREST 9.0f // where dust would hide the fight, and cost much of the picture
#define FURTHEST 110.0f
#define LEAST_BLOWS_A_SECOND 40.0f
#define SHOWN_A_SECOND 24.0f

enum { LEAST_BLOWS = 3, MOST_SHOWN = 6 }; // in a frame

static void show_clash(Particles *particles, vec3s position, float distance)
{
    const Spray dust = {.count = 1,
                        .speed = 0.5f,
                        .size = 0.9f + 0.012f * distance,
                        .life = 2.2f,
                        .weight = -1.6f,
                        .colour = 0xE8D8B8,
                        .shape = PARTICLE_HAZE};
    const Spray sparks = {.count = 4,
                          .speed = 4.5f,
                          .size = 0.03f + 0.0012f * distance,
                          .life = 0.45f,
                          .weight = 7,
                          .colour = 0xFFE080,
                          .shape = PARTICLE_SPARK};
    particles_spray(particles, dust, raised(position, 0.7f), 0.3f);
    particles_spray(particles, sparks, raised(position, 0.8f), 0.1f);
}

void battle_dust_emit(Particles *particles, int64_t cursor, const View *view, float seconds)
{
    // A reservoir sample: each blow is as likely as any other to be kept.
    vec3s kept[MOST_SHOWN];
    const int wanted =
        min_int((int)(SHOWN_A_SECOND * seconds + random_unit(&particles->random)), MOST_SHOWN);
    int blows = 0;
    for (const Event *event; wanted > 0 && (event = events_next(&view->world->events, &cursor));) {
        const float distance = glms_vec3_distance(event->position, view->eye);
        if (event->type != EVENT_HIT || distance < NEAREST || distance > FURTHEST ||
            !view_sees(view, event->position, 2))
            continue;
        const int slot =
            blows < wanted ? blows : (int)(random_unit(&particles->random) * (float)(blows + 1));
        blows++;
        if (slot < wanted)
            kept[slot] = event->position;
    }
    if (blows < LEAST_BLOWS || (float)blows < LEAST_BLOWS_A_SECOND * seconds)
        return;
    for (int i = 0; i < min_int(blows, wanted); i++)
        show_clash(particles, kept[i], glms_vec3_distance(kept[i], view->eye));
}
