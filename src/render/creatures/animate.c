#include "render/creatures/animate.h"

#include "render/creatures/avatar.h"
#include "render/creatures/footing.h"
#include "render/creatures/glance.h"
#include "render/creatures/petting.h"
#include "render/geometry.h"
#include "sim/read_creature.h"
#include "sim/read_player.h"

#define BLEND_TIME 0.3f
#define FLASH_TIME 0.18f
#define SHORTEST_GESTURE 0.8f
#define START_TIME 0.45f
#define WRECKED_LEAN 4.0f      // degrees, of furniture
#define STRIDES_IN_FLIGHT 2.0f // a second, of a model that has only a gait to fly with

// From -1 to 1, and always the same for one entity.
static float quirk(Entity entity, uint64_t which)
{
    Random random = random_stream(entity.id, which);
    return random_between(&random, -1, 1);
}

// A blow bends it away from the striker, and it springs back.
static mat4s recoil(const View *view, Entity entity, const Model *model, mat4s matrix)
{
    const LastBlow *blow = FIND(view->world, LastBlow, entity);
    if (!blow)
        return matrix;
    const float since = view_seconds_since(view, GET(view->world, Health, entity)->struck_at);
    const Vec2 away =
        vec2_unit(vec2_sub(flat(position_of(view->world, entity)), blow->struck_from));
    if (since > 2 || vec2_is_zero(away))
        return matrix;
    return glms_rotate(matrix, glm_rad(model->springiness * expf(-4 * since) * sinf(15 * since)),
                       VEC3(away.z, 0, -away.x));
}

// Gusts travel across the land, as they do in the grass of shaders/ground.vert. A gale bends a
// stiff tree by several times its usual sway, but not a supple stalk, which would lie flat.
mat4s animate_sway(const View *view, const Model *model, mat4s matrix)
{
    const vec4s position = matrix.col[3];
    const float phase = 1.3f * view->time - 0.21f * position.x - 0.13f * position.z;
    float lean = model->sway * sinf(phase);
    if (view->conditions.gale > 0)
        lean += view->conditions.gale * min_float(4 * model->sway, 10) *
                (1 + 0.6f * sinf(phase) + 0.4f * sinf(2.7f * phase + position.z));
    matrix.col[1].x += glm_rad(lean);
    matrix.col[1].z += glm_rad(lean) / 2;
    return matrix;
}

// The slope is taken across the whole of it, as the ground is seldom one plane that wide.
mat4s animate_on_slope(const Terrain *terrain, vec3s position, float radius)
{
    mat4s matrix = glms_translate_make(position);
    const Vec2 middle = flat(position);
    if (position.y > terrain_base_height(terrain, middle) + 0.1f)
        return matrix;
    const Vec2 east = {radius, 0};
    const Vec2 south = {0, radius};
    matrix.col[0].y = (terrain_base_height(terrain, vec2_add(middle, east)) -
                       terrain_base_height(terrain, vec2_sub(middle, east))) /
                      (2 * radius);
    matrix.col[2].y = (terrain_base_height(terrain, vec2_add(middle, south)) -
                       terrain_base_height(terrain, vec2_sub(middle, south))) /
                      (2 * radius);
    return matrix;
}

float animate_prop_size(Entity prop, const Kind *kind)
{
    return 1 + quirk(prop, 0) * (kind->tag == TAG_TREE ? 0.22f : 0.05f);
}

static mat4s place_fixture(const View *view, Entity entity, const Model *model, vec3s position)
{
    const World *world = view->world;
    const Kind *kind = kind_of(world, entity);
    mat4s matrix = model->follows_slope ? animate_on_slope(world->terrain, position, kind->radius)
                                        : glms_translate_make(position);
    const float harm = min_float(GET(world, Health, entity)->wounds / kind->hp, 1);
    if (kind->role == ROLE_PROP) {
        // A tree is notched instead.
        const float wear = kind->tag == TAG_TREE ? 0 : 0.06f * harm;
        matrix = glms_scale_uni(animate_sway(view, model, recoil(view, entity, model, matrix)),
                                animate_prop_size(entity, kind) * (1 - wear));
    } else if (HAS(world, Falling, entity)) {
        matrix = glms_rotate_z(matrix, glm_rad(1.5f * sinf(56 * view->time)));
    } else {
        matrix = glms_rotate_z(matrix, glm_rad(WRECKED_LEAN * harm));
    }
    return glms_rotate_y(matrix, glm_rad(-view_yaw(view, entity)));
}

static mat4s place_item(const View *view, Entity item, vec3s position)
{
    if (GET(view->world, Drop, item)->shot_by != NO_SECTION)
        return matrix_at(position, view_yaw(view, item));
    const float hover = 0.12f + 0.04f * sinf(2.5f * view->time + 3 * quirk(item, 0));
    return glms_rotate_y(glms_translate_make(raised(position, hover)),
                         glm_rad(-view_yaw(view, item) - 45 * view->time));
}

static mat4s place_mover(const View *view, Entity mover, const Model *model, vec3s position)
{
    const World *world = view->world;
    if (!HAS(world, Mind, mover))
        return avatar_placement(view, mover, position);
    const float yaw = view_yaw(view, mover);
    mat4s matrix = matrix_at(position, yaw);
    if (HAS(world, Aloft, mover)) {
        const vec3s velocity = GET(world, Motion, mover)->velocity;
        matrix = glms_rotate_x(matrix, 0.6f * atan2f(velocity.y, vec2_length(flat(velocity)) + 1));
    } else if (model->follows_slope) {
        matrix = glms_mat4_mul(matrix, footing_tilt(view, mover, model, position));
    }
    return matrix;
}

mat4s animate_placement(const View *view, Entity entity, const Model *model, vec3s position)
{
    const Role role = kind_of(view->world, entity)->role;
    if (role_in(role, FOR_FIXTURES))
        return place_fixture(view, entity, model, position);
    return role_in(role, FOR_ITEMS) ? place_item(view, entity, position)
                                    : place_mover(view, entity, model, position);
}

ClipId animate_state_clip(const Kind *kind, StateId state)
{
    static const ClipId clips[] = {
        [POSTURE_IDLE] = CLIP_IDLE,     [POSTURE_EAT] = CLIP_EAT,     [POSTURE_PEEK] = CLIP_PEEK,
        [POSTURE_REST] = CLIP_REST,     [POSTURE_STALK] = CLIP_STALK, [POSTURE_ALERT] = CLIP_ALERT,
        [POSTURE_DRINK] = CLIP_DRINK,   [POSTURE_SLEEP] = CLIP_SLEEP, [POSTURE_SIT] = CLIP_SIT,
        [POSTURE_THREAT] = CLIP_THREAT, [POSTURE_HOWL] = CLIP_HOWL,   [POSTURE_FLY] = CLIP_FLY,
        [POSTURE_PLAY] = CLIP_PLAY,     [POSTURE_SHRUG] = CLIP_SHRUG, [POSTURE_WAVE] = CLIP_WAVE,
        [POSTURE_REEL] = CLIP_REEL,     [POSTURE_SLAM] = CLIP_SLAM,   [POSTURE_SWEEP] = CLIP_SWEEP,
        [POSTURE_CAST] = CLIP_CAST};
    _Static_assert(COUNT_OF(clips) == POSTURE_COUNT, "every posture needs a clip");
    const BrainNode *node = kind->mind ? brain_state(kind->mind, state) : NULL;
    if (node && node->traits & TRAIT_FLIES)
        return CLIP_FLY;
    return node ? clips[node->posture] : avatar_clip(state);
}

static bool is_lying(ClipId clip)
{
    return clip == CLIP_REST || clip == CLIP_SLEEP;
}

static bool is_afoot(ClipId clip)
{
    return clip != CLIP_FLY && clip != CLIP_JUMP && clip != CLIP_SWIM;
}

static bool blends_slowly(ClipId clip)
{
    return is_lying(clip) || clip == CLIP_SIT;
}

// A gesture has a beginning. Other poses may be joined at any point.
static bool is_gesture(ClipId clip)
{
    return clip == CLIP_HOWL || clip == CLIP_PLAY || clip == CLIP_SHRUG || clip == CLIP_WAVE ||
           (clip >= CLIP_SLAM && clip <= CLIP_CAST);
}

// The blow of a move's gesture is at the middle of the clip, however long its wind-up is. What is
// thrown has to leave early, to be there by then.
static float gesture_time(const Kind *move, float length, float since)
{
    const float blow = max_float(
        move->move.lobbed ? animate_release_time(move) : move->weapon.windup_time, TICK_SECONDS);
    // Where its volley is slow enough, it is made again for each.
    const float interval = move->move.interval >= SHORTEST_GESTURE ? move->move.interval : 0;
    const float repeats = interval * (float)(move->move.count - 1);
    if (since < blow)
        return 0.5f * since / blow;
    return since - blow < repeats ? fmodf(0.5f + (since - blow) / interval, 1)
                                  : min_float(0.5f + (since - blow - repeats) / length, 1);
}

float animate_release_time(const Kind *move)
{
    return min_float(0.35f * move->weapon.windup_time, 0.5f);
}

// Each creature has its own clock, so that a herd does not breathe as one. Death stops it.
static void add_posture(const View *view, Entity creature, Pose *pose, ClipId wanted, Machine state,
                        float weight)
{
    const Config *config = view->world->config;
    const Tick entered = state.entered;
    const ClipId clip = model_nearest_clip(pose->model, wanted);
    const KindId move = clip >= CLIP_SLAM && clip <= CLIP_CAST
                            ? move_of_state(config, kind_of(view->world, creature), state.state)
                            : NO_SECTION;
    if (move != NO_SECTION) {
        pose_add(pose, clip,
                 gesture_time(config_kind(config, move), pose->model->clips[clip].length,
                              view_seconds_since(view, entered)),
                 weight);
        return;
    }
    const Tick died_at = GET(view->world, Health, creature)->died_at;
    const float dead_for = died_at == NEVER ? 0 : view_seconds_since(view, died_at);
    const float clock = is_gesture(clip) ? view_seconds_since(view, entered)
                                         : view->time + 50 * (1 + quirk(creature, 1));
    const bool is_gait = clip == CLIP_WALK || clip == CLIP_RUN;
    const float pace = is_gait ? STRIDES_IN_FLIGHT * pose->model->clips[clip].length : 1;
    pose_add_loop(pose, clip, (clock - dead_for) * pace, weight);
}

// Blends the last state's pose into this one's. Returns the share of the blend that is on foot.
static float add_state(const View *view, Entity creature, Pose *pose, float alive)
{
    const World *world = view->world;
    const Kind *kind = kind_of(world, creature);
    const Machine *machine = GET(world, Machine, creature);
    const History *history = GET(world, History, creature);
    const StateId last = history->count ? history->latest.from : machine->state;
    const ClipId before = animate_state_clip(kind, last);
    const bool stalking = is_creeping(world, creature) && kind->hunt.stalk_speed > 0;
    const ClipId now = stalking ? CLIP_STALK : animate_state_clip(kind, machine->state);
    const float slow_blend = blends_slowly(before) || blends_slowly(now) ? 2 * BLEND_TIME
                             : before == CLIP_JUMP || now == CLIP_JUMP   ? BLEND_TIME / 2
                                                                         : BLEND_TIME;
    const float blend_time =
        previous_traits(world, creature) & TRAIT_SLEEPS && kind->pursuit.wake_time > 0
            ? kind->pursuit.wake_time
            : slow_blend;
    const float share =
        machine->state == STATE_DEAD
            ? 0
            : smooth_step(0, blend_time, view_seconds_since(view, machine->entered));
    add_posture(view, creature, pose, now, *machine, share * alive);
    if (share < 1) {
        const Decisions decisions = decisions_of(world, creature);
        const Tick began = decisions.count > 1 ? decisions.items[1].tick : machine->entered;
        add_posture(view, creature, pose, before, (Machine){last, began}, (1 - share) * alive);
    }
    return (is_afoot(now) ? share : 0) + (is_afoot(before) ? 1 - share : 0);
}

// A model with no attack of its own rears back and butts, since any species can be given a brain
// that fights.
static void add_butt(Pose *pose, float time, float weight)
{
    const float rearing = smooth_step(0, 0.35f, time) - smooth_step(0.4f, 0.5f, time);
    const float thrust = smooth_step(0.4f, 0.5f, time) - smooth_step(0.55f, 1, time);
    pose->channels[0][CHANNEL_PITCH] += weight * (22 * rearing - 10 * thrust);
    pose->channels[0][CHANNEL_Z] += weight * pose->model->radius * (1.1f * thrust - 0.3f * rearing);
    pose->channels[0][CHANNEL_Y] += weight * pose->model->height * 0.12f * rearing;
}

static void add_attack(const View *view, Entity creature, Pose *pose, float alive)
{
    const World *world = view->world;
    const Kind *kind = kind_of(world, creature);
    const Tick started = GET(world, Swing, creature)->started;
    const float since = GET(world, Mind, creature)->target.id == view->player.id
                            ? view_seconds_into_threat(view, started)
                            : view_seconds_since(view, started);
    const float windup = windup_of(kind);
    if (since >= windup + kind->weapon.recovery_time)
        return;
    const float time = attack_clip_time(since, windup, kind->weapon.recovery_time);
    if (pose->model->clips[CLIP_ATTACK].length > 0)
        pose_add(pose, CLIP_ATTACK, time, alive);
    else
        add_butt(pose, time, alive);
}

// It starts, as it takes fright or sees a foe, unless it has first to wake.
static void add_start(const View *view, Entity creature, Pose *pose, float weight)
{
    const World *world = view->world;
    const float time =
        view_seconds_since(view, GET(world, Machine, creature)->entered) / START_TIME;
    if (time >= 1 || !(traits_of(world, creature) & TRAIT_ENGAGED) ||
        previous_traits(world, creature) & (TRAIT_ENGAGED | TRAIT_SLEEPS) ||
        is_creeping(world, creature))
        return;
    const float jolt = weight * smooth_step(0, 0.3f, time) * smooth_step(1, 0.4f, time);
    const int head = pose->model->head;
    pose->channels[0][CHANNEL_PITCH] += 6 * jolt;
    pose->channels[0][CHANNEL_Y] += 0.035f * min_float(pose->model->height, 1.5f) * jolt;
    if (head > 0 && head < pose->bone_count)
        pose->channels[head][CHANNEL_PITCH] += 18 * jolt;
}

float animate_reeling(const View *view, Entity creature)
{
    const Poise *poise = FIND(view->world, Poise, creature);
    if (!poise || !is_reeling(view->world, creature))
        return 0;
    const float left =
        seconds_in(poise->reels_until - view->world->tick) + view->lag * TICK_SECONDS;
    const float since = kind_of(view->world, creature)->defence.stagger_time - left;
    return smooth_step(0, BLEND_TIME / 2, since) * smooth_step(0, BLEND_TIME, left);
}

// A model with no pose for it slumps and sways.
static void add_reel(const View *view, Pose *pose, float weight)
{
    if (pose->model->clips[CLIP_REEL].length > 0) {
        pose_add_loop(pose, CLIP_REEL, view->time, weight);
        return;
    }
    const int head = pose->model->head;
    pose->channels[0][CHANNEL_PITCH] += weight * (3 * cosf(5 * view->time) - 11);
    pose->channels[0][CHANNEL_ROLL] += weight * 8 * sinf(5 * view->time);
    pose->channels[0][CHANNEL_Y] -= weight * 0.05f * pose->model->height;
    if (head > 0 && head < pose->bone_count)
        pose->channels[head][CHANNEL_PITCH] -= weight * 24;
}

void animate_cracks(const View *view, Entity entity, Pose *pose)
{
    const Health *health = FIND(view->world, Health, entity);
    const float harm = health ? health->wounds / kind_of(view->world, entity)->hp : 0;
    const int first = pose->model->first_crack;
    for (int i = 0; first > 0 && i < CRACKS && first + i < pose->bone_count; i++)
        pose->channels[first + i][CHANNEL_GROW] = harm * (CRACKS + 1) > (float)i + 0.01f ? 0 : -1;
}

// All but its gait and its glance. Returns the share of it that is on foot.
static float add_clips(const View *view, Entity mover, Pose *pose, float dead_for, float steady)
{
    const Clip *clips = pose->model->clips;
    const float alive = 1 - smooth_step(0, BLEND_TIME, dead_for);
    const float on_foot = add_state(view, mover, pose, steady);
    if (steady < alive)
        add_reel(view, pose, alive - steady);
    if (HAS(view->world, Mind, mover)) {
        add_start(view, mover, pose, steady);
        add_attack(view, mover, pose, steady);
    }
    const float since_struck = view_seconds_since(view, GET(view->world, Health, mover)->struck_at);
    if (since_struck < clips[CLIP_FLINCH].length)
        pose_add(pose, CLIP_FLINCH, since_struck / clips[CLIP_FLINCH].length, alive);
    if (dead_for > 0 && clips[CLIP_DIE].length > 0)
        pose_add(pose, CLIP_DIE, min_float(dead_for / clips[CLIP_DIE].length, 1), 1);
    return on_foot;
}

// Whatever can cut a clip short.
static uint64_t cause_of_pose(const World *world, Entity mover)
{
    const Machine *machine = GET(world, Machine, mover);
    const int64_t causes[] = {machine->state,
                              machine->entered,
                              GET(world, Swing, mover)->started,
                              GET(world, Health, mover)->struck_at,
                              is_creeping(world, mover),
                              is_reeling(world, mover)};
    return hash_bytes(0, causes, sizeof causes);
}

// One that dies lying down does not get up in order to fall over, but it can still crumble. Stones
// fall from where they were, by themselves.
static bool plays_death(const World *world, Entity mover, const Pose *pose)
{
    const Kind *kind = kind_of(world, mover);
    const ClipId last = animate_state_clip(kind, GET(world, History, mover)->latest.from);
    return (!pose->model->is_loose || pose->bone_count == 1) &&
           (kind->remains.crumbles || !is_lying(model_nearest_clip(pose->model, last)));
}

void animate_pose(const View *view, Entity mover, Animator *animator, Pose *pose)
{
    const World *world = view->world;
    const Tick died_at = GET(world, Health, mover)->died_at;
    const float dead_for =
        died_at != NEVER && plays_death(world, mover, pose) ? view_seconds_since(view, died_at) : 0;
    const float steady =
        (1 - smooth_step(0, BLEND_TIME, dead_for)) * (1 - animate_reeling(view, mover));
    const float on_foot = add_clips(view, mover, pose, dead_for, steady);
    if (animator && pose->model->is_loose && died_at != NEVER && animator->cause)
        animator_recall(animator, pose);
    else if (animator)
        animator_smooth(animator, cause_of_pose(world, mover), pose);
    gait_add(view, mover, animator, pose, on_foot);
    if (animator) {
        pose_add(pose, CLIP_CROWDED, 0, steady * animator->crowding);
        pose->channels[0][CHANNEL_YAW] += animator->turn;
        petting_add(view, mover, pose, steady);
        footing_add(view, mover, pose, on_foot * steady);
    }
    if (HAS(world, Mind, mover))
        glance_add(view, mover,
                   animate_state_clip(kind_of(world, mover), GET(world, Machine, mover)->state),
                   animator, pose, steady);
    else
        avatar_add_actions(view, mover, animator, pose, steady);
}

float animate_flash(const View *view, Entity entity)
{
    const Health *health = FIND(view->world, Health, entity);
    return health ? max_float(1 - view_seconds_since(view, health->struck_at) / FLASH_TIME, 0) : 0;
}
