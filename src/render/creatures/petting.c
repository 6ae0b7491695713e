#include "render/creatures/petting.h"

#include "sim/read_creature.h"
#include "sim/read_player.h"

#define PLEASED_TIME 2.0f

Tick petting_began(const World *world, Entity creature)
{
    if (!HAS(world, Companion, creature))
        return NEVER;
    const Player *owner = FIND(world, Player, creature_owner(world, creature));
    const Tick ordered_at = GET(world, Companion, creature)->ordered_at;
    return owner && owner->used_at == ordered_at ? ordered_at : NEVER;
}

static void move_bone(Pose *pose, const char *name, Channel channel, float amount)
{
    const int bone = model_find_bone(pose->model, name);
    if (bone == NO_BONE || bone >= pose->bone_count)
        return;
    pose->channels[bone][channel] += amount;
    const int twin = pose->model->bones[bone].twin;
    if (twin != NO_BONE)
        pose->channels[twin][channel] += amount;
}

void petting_add(const View *view, Entity creature, Pose *pose, float weight)
{
    const float since = view_seconds_since(view, petting_began(view->world, creature));
    if (since >= PLEASED_TIME)
        return;
    weight *= smooth_step(0, 0.25f, since) * smooth_step(PLEASED_TIME, 0.6f * PLEASED_TIME, since);
    const float wag = weight * sinf(22 * since);
    move_bone(pose, "body", CHANNEL_YAW, -2.5f * wag);
    move_bone(pose, "tail", CHANNEL_YAW, 36 * wag);
    move_bone(pose, "tail", CHANNEL_PITCH, -35 * weight);
    move_bone(pose, "head", CHANNEL_PITCH, weight * (10 + 5 * sinf(12 * since)));
    move_bone(pose, "head", CHANNEL_ROLL, weight * 20 * sinf(3.5f * since));
    move_bone(pose, "ear", CHANNEL_PITCH, 40 * weight);
    move_bone(pose, "jaw", CHANNEL_PITCH, -12 * weight);
}
