#include "render/creatures/animator.h"

#include <string.h>

#define FURTHEST_FOLLOWED 26.0f
#define FADE_TIME 0.25f
#define LONG_AGO 10.0f

enum { PROBES = 8, PATIENCE = TICK_RATE / 2, JUST_NOW = TICK_RATE / 4 };

static Animator *entry_for(Animators *all, const World *world, Entity mover)
{
    Animator *vacant = NULL;
    for (uint32_t probe = 0; probe < PROBES; probe++) {
        Animator *entry = &all->entries[(mover.id + probe) % MOST_ANIMATORS];
        if (entry->id == mover.id)
            return entry;
        if (!vacant && (!entry->id || world->tick - entry->seen_at > PATIENCE))
            vacant = entry;
    }
    return vacant;
}

Animator *animator_find(Animators *all, const View *view, Entity mover)
{
    const World *world = view->world;
    if (glms_vec3_distance2(position_of(world, mover), view->eye) > square(FURTHEST_FOLLOWED))
        return NULL;
    Animator *entry = entry_for(all, world, mover);
    if (!entry)
        return NULL;
    if (entry->id == mover.id && world->tick >= entry->seen_at &&
        world->tick - entry->seen_at <= PATIENCE) {
        entry->is_fresh = false;
        entry->seconds = positive_part(
            ((float)(world->tick - entry->seen_at) + entry->lag - view->lag) * TICK_SECONDS);
    } else {
        // What is put into a paused world is there to be looked at.
        const Tick age = world->tick - GET(world, Machine, mover)->entered;
        const bool is_new = GET(world, History, mover)->count == 0 && age < JUST_NOW &&
                            (age > 1 || view->seconds > 0);
        *entry = (Animator){.id = mover.id,
                            .is_fresh = true,
                            .seconds = LONG_AGO,
                            .made_at = is_new ? GET(world, Machine, mover)->entered : NEVER};
    }
    entry->seen_at = world->tick;
    entry->lag = view->lag;
    return entry;
}

void animator_ease(const Animator *animator, float *value, float wanted, float seconds)
{
    const float slack = 0.002f; // so that it arrives, and what has no weight costs nothing
    *value = mix(wanted, *value, expf(-animator->seconds / seconds));
    *value = fabsf(*value - wanted) < slack ? wanted : *value;
}

void animator_smooth(Animator *animator, uint64_t cause, Pose *pose)
{
    if (cause != animator->cause) {
        animator->cause = cause;
        animator->fade = 1;
        for (int bone = 0; bone < pose->bone_count; bone++)
            for (int i = 0; i < CHANNEL_COUNT; i++)
                animator->jump[bone][i] = animator->shown[bone][i] - pose->channels[bone][i];
    }
    animator->fade = positive_part(animator->fade - animator->seconds / FADE_TIME);
    const float left = smooth_step(0, 1, animator->fade);
    for (int bone = 0; bone < pose->bone_count && left > 0; bone++)
        for (int i = 0; i < CHANNEL_COUNT; i++)
            pose->channels[bone][i] += left * animator->jump[bone][i];
    memcpy(animator->shown, pose->channels, (size_t)pose->bone_count * sizeof pose->channels[0]);
}

void animator_recall(const Animator *animator, Pose *pose)
{
    memcpy(pose->channels, animator->shown, (size_t)pose->bone_count * sizeof pose->channels[0]);
}
