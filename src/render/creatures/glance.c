#include "render/creatures/glance.h"

#include "sim/read_creature.h"

#define CURIOUS_WITHIN 7.0f
#define WIDEST_GLANCE 50.0f // degrees, of the head alone
#define NECK_SHARE 0.5f     // as much again, if it has one
#define STEEPEST_GLANCE 24.0f
#define KEEN_TURN_TIME 0.1f
#define IDLE_TURN_TIME 0.22f

// Whom it looks at, and how intently, from 0 to 1.
typedef struct Interest {
    Entity in;
    float share;
} Interest;

// In degrees, from where the body faces.
typedef struct Glance {
    float yaw, pitch;
} Glance;

static Interest nearest_player(const World *world, Entity creature)
{
    Interest interest = {0};
    PLAYERS_EACH (who, world) {
        if (!HAS(world, Body, who) || GET(world, Player, who)->notarget)
            continue;
        const float share =
            smooth_step(CURIOUS_WITHIN, CURIOUS_WITHIN - 2, distance_between(world, creature, who));
        interest = share > interest.share ? (Interest){who, share} : interest;
    }
    return interest;
}

static Interest interest_of(const World *world, Entity creature, ClipId clip)
{
    const Entity target = GET(world, Mind, creature)->target;
    if (clip == CLIP_SLEEP || clip == CLIP_HOWL || clip == CLIP_FLY || !is_alive(world, creature))
        return (Interest){0};
    if (is_alive(world, target))
        return (Interest){target, 1};
    return clip == CLIP_EAT || clip == CLIP_DRINK ||
                   traits_of(world, creature) & (TRAIT_SLEEPS | TRAIT_PACES)
               ? (Interest){0}
               : nearest_player(world, creature);
}

// It does not look over its shoulder.
static Glance glance_at(const View *view, Entity creature, Interest interest)
{
    if (interest.share <= 0)
        return (Glance){0};
    const Vec2 towards =
        vec2_sub(flat(view_position(view, interest.in)), flat(view_position(view, creature)));
    const float turn = angle_between(view_yaw(view, creature), yaw_of(towards));
    const float rise = eye_of(view->world, interest.in).y - eye_of(view->world, creature).y;
    const float tilt = glm_deg(atan2f(rise, vec2_length(towards) + 1));
    const float share = interest.share * smooth_step(140, 100, fabsf(turn));
    return (Glance){turn * share, clamp(tilt, -STEEPEST_GLANCE, STEEPEST_GLANCE) * share};
}

void glance_add(const View *view, Entity creature, ClipId posture, Animator *animator, Pose *pose,
                float weight)
{
    const Model *model = pose->model;
    if (model->head == 0 || model->head >= pose->bone_count)
        return;
    const int neck = model->bones[model->head].parent;
    const float give = neck > 0 && name_equal(model->bones[neck].name, "neck") ? NECK_SHARE : 0;
    const Interest interest = interest_of(view->world, creature, posture);
    Glance glance = glance_at(view, creature, interest);
    glance.yaw = clamp(glance.yaw / (1 + give), -WIDEST_GLANCE, WIDEST_GLANCE);
    if (animator) {
        const bool is_keen = traits_of(view->world, creature) & TRAIT_ENGAGED;
        const float seconds = is_keen ? KEEN_TURN_TIME : IDLE_TURN_TIME;
        // It leaves off looking idly about, but not the swing of its head in a fight.
        animator_ease(animator, &animator->attention, is_keen ? 0 : interest.share, seconds);
        pose->channels[model->head][CHANNEL_YAW] *= 1 - animator->attention;
        animator_ease(animator, &animator->head_yaw, glance.yaw, seconds);
        animator_ease(animator, &animator->head_pitch, glance.pitch, seconds);
        glance = (Glance){animator->head_yaw, animator->head_pitch};
    }
    pose->channels[model->head][CHANNEL_YAW] += weight * glance.yaw;
    pose->channels[model->head][CHANNEL_PITCH] += weight * glance.pitch;
    pose->channels[neck][CHANNEL_YAW] += weight * give * glance.yaw;
}
