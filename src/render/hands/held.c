#include "render/hands/held.h"

#include "render/hands/gesture.h"
#include "render/model/pose.h"
#include "sim/read_player.h"

#define HAND_WIDTH 0.125f
#define PALM_EXTENT 0.12f // of what lies on it
#define SHORTEST_TOOL 0.6f
#define GRIP_SHARE 0.15f // of the way up a tool
#define ARROW_NOCK 0.35f // behind its model's origin
#define ARROW_AXIS 0.05f // and above it

// A swimmer needs both hands, but keeps a flame or a line above the water.
static bool is_stowed(const View *view, Entity player, KindId item)
{
    const World *world = view->world;
    return GET(world, Machine, player)->state == STATE_SWIM && gesture_is_idle(view, player) &&
           config_kind(world->config, item)->item.flame == 0 && !HAS(world, Fishing, player);
}

KindId held_by(const View *view, Entity player)
{
    if (GET(view->world, Builder, player)->choice != NO_SECTION)
        return HELD_MALLET;
    const KindId consumed = gesture_of(view, player).item;
    if (consumed != NO_SECTION)
        return consumed;
    const Stack stack = in_hand(view->world, player);
    return stack.count > 0 && !is_stowed(view, player, stack.item) ? stack.item : NO_SECTION;
}

KindId held_ammo(const Config *config, const Kind *kind)
{
    return kind->role == ROLE_TOOL ? config_find_kind(config, kind->weapon.ammo, FOR_ITEMS)
                                   : NO_SECTION;
}

Held held_find(Figures *figures, const Config *config, KindId id)
{
    if (id == HELD_MALLET)
        return (Held){.hold = HOLD_HANDLE, .figure = figures_find(figures, "mallet")};
    // What is being lowered may have gone from the config since.
    if (id == NO_SECTION || id >= config->sections.count ||
        !config_is_concrete(config, id, FOR_KINDS))
        return (Held){0};
    const Kind *kind = config_kind(config, id);
    Held held = {.hold = HOLD_HANDLE, .kind = kind, .figure = figures_for_kind(figures, kind)};
    if (held_ammo(config, kind) != NO_SECTION)
        held.hold = HOLD_BOW;
    else if (kind->role == ROLE_TOOL && held.figure->model.thrusts)
        held.hold = HOLD_POLE;
    else if (kind->role != ROLE_TOOL && !model_find_mount(&held.figure->model, MOUNT_GRIP))
        held.hold = HOLD_PALM;
    return held;
}

// How far back the string of a player's bow is, from 0 to 1; or below 0 if there is no arrow on it.
static float string_pull(const View *view, Entity player, Held held)
{
    const World *world = view->world;
    if (held.hold != HOLD_BOW || !gesture_is_swinging(view, player) ||
        !GET(world, Swing, player)->pending ||
        (inventory_count(GET(world, Inventory, player), held_ammo(world->config, held.kind)) == 0 &&
         !is_creative(world)))
        return -1;
    const Player *archer = GET(world, Player, player);
    return mix(0.3f * smooth_step(0, held.kind->weapon.windup_time + TICK_SECONDS,
                                  view_seconds_since(view, archer->action.entered)),
               1, archer->draw);
}

// It has no size or grip of its own, and is taken to stand on the end of its handle.
static mat4s skinned_seat(Held held)
{
    const vec3s half = held.figure->model.half;
    const float length = max_float(held.kind->height, SHORTEST_TOOL);
    return glms_translate_y(glms_scale_make(glms_vec3_fill(length / (2 * glms_vec3_max(half)))),
                            held.hold == HOLD_BOW ? -half.y : -2 * GRIP_SHARE * half.y);
}

// From its model's space to the fist's. A tool with no grip is held at its origin, and anything
// else is shrunk to stand on the palm, which faces along -x.
static mat4s seat_of(Held held)
{
    const Model *model = &held.figure->model;
    const Mount *grip = model_find_mount(model, MOUNT_GRIP);
    if (held.hold != HOLD_PALM && model->skinned && held.kind)
        return skinned_seat(held);
    if (held.hold != HOLD_PALM)
        return grip ? glms_mat4_inv(grip->matrix) : GLMS_MAT4_IDENTITY;
    const mat4s upright = glms_rotate_z(glms_translate_make(VEC3(0.002f, 0, -0.02f)), PI / 2);
    return glms_scale_uni(glms_rotate_y(upright, glm_rad(130)), PALM_EXTENT / model->extent);
}

static void pose_held(const View *view, Entity player, Held held, mat4s fist, mat4s *bones)
{
    Pose pose;
    pose_begin(&pose, &held.figure->model, held.figure->model.bone_count);
    pose_add_loop(&pose, CLIP_GRIP, view->time, 1);
    pose_add(&pose, CLIP_ALERT, 0,
             HAS(view->world, Fishing, player) ? 1 : string_pull(view, player, held));
    pose_matrices(&pose, glms_mat4_mul(fist, seat_of(held)), bones);
}

mat4s held_mount(const View *view, Entity player, Held held, MountId sort)
{
    const Mount *mount = held.figure ? model_find_mount(&held.figure->model, sort) : NULL;
    if (!mount && sort == MOUNT_NOCK)
        return glms_translate_make(
            VEC3(0, 0.07f, 0.14f + 0.2f * positive_part(string_pull(view, player, held))));
    if (!mount)
        return GLMS_MAT4_IDENTITY;
    mat4s bones[MAX_BONES];
    pose_held(view, player, held, GLMS_MAT4_IDENTITY, bones);
    return glms_mat4_mul(bones[mount->bone], mount->matrix);
}

mat4s held_second_grip(Held held)
{
    const Mount *first = model_find_mount(&held.figure->model, MOUNT_GRIP);
    const Mount *second = first ? model_next_mount(&held.figure->model, first) : NULL;
    return second ? glms_mat4_mul(seat_of(held), second->matrix)
                  : glms_translate_make(VEC3(0, -HAND_WIDTH, 0));
}

// It lies along the side of the grip, with its nock on the string.
static void add_arrow(Figures *figures, const View *view, Entity player, Held bow, mat4s fist)
{
    const Kind *arrow = config_kind(view->world->config, held_ammo(view->world->config, bow.kind));
    const vec3s nock = glms_vec3(held_mount(view, player, bow, MOUNT_NOCK).col[3]);
    const mat4s aimed = glms_rotate_y(glms_translate(fist, nock), -0.03f / max_float(nock.z, 0.1f));
    figures_add_rigid(figures, figures_for_kind(figures, arrow),
                      glms_translate(glms_scale(aimed, VEC3(0.5f, 0.5f, 0.85f)),
                                     VEC3(0, -ARROW_AXIS, -ARROW_NOCK)),
                      rgba(arrow->tint, 0));
}

void held_add(Figures *figures, const View *view, Entity player, Held held, mat4s fist, float flash)
{
    if (held.hold == HOLD_NOTHING)
        return;
    const Model *model = &held.figure->model;
    mat4s bones[MAX_BONES];
    pose_held(view, player, held, fist, bones);
    figures_add(figures, held.figure, DETAIL_NEAR, bones, model->bone_count,
                (Coat){.tint = rgba(held.kind ? held.kind->tint : 0xFFFFFF, flash)});
    if (string_pull(view, player, held) >= 0)
        add_arrow(figures, view, player, held, fist);
}
