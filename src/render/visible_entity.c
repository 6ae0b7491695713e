#include "render/visible_entity.h"

#include "render/creatures/accessories.h"
#include "render/creatures/animate.h"
#include "render/creatures/eye_clearance.h"
#include "render/creatures/rubble.h"
#include "sim/read_places.h"

// Many in one drop are shown as a mound, laid in a spiral like a sunflower's seeds.
static void add_mound(Figures *figures, Figure *figure, int count, mat4s placement,
                      const Kind *kind)
{
    enum { MOST_COPIES = 24, EACH_STANDS_FOR = 3 };
    const float turn = 2.4f; // radians, which never repeat
    const Model *model = &figure->model;
    const int copies = min_int(count / EACH_STANDS_FOR, MOST_COPIES);
    for (int i = 1; i <= copies; i++) {
        const float out = sqrtf((float)i);
        const float up = positive_part(sqrtf((float)copies) - out - 0.5f);
        const vec3s offset = VEC3(0.6f * model->radius * out, 0.55f * model->height * up, 0);
        figures_add_rigid(figures, figure,
                          glms_translate(glms_rotate_y(placement, turn * (float)i), offset),
                          rgba(kind->tint, 0));
    }
}

// A prop of a place plays `alert` while it is lit or open, `rest` while it is sealed, and otherwise
// `idle`. As it is used, `attack` is added.
static void pose_feature(const View *view, Entity prop, Pose *pose)
{
    const World *world = view->world;
    const Model *model = pose->model;
    ClipId clip = CLIP_IDLE;
    const bool keeps_share =
        GET(world, Feature, prop)->role == FEATURE_REWARD &&
        place_keeps_share_for(world, place_of_feature(world, prop), view->player);
    if (feature_is_lit(world, prop) && !keeps_share)
        clip = CLIP_ALERT;
    else if (feature_is_sealed(world, prop))
        clip = CLIP_REST;
    clip = model->clips[clip].length > 0 ? clip : CLIP_IDLE;
    if (model->clips[clip].length > 0)
        pose_add_loop(pose, clip, view->time + (float)(prop.id % 16), 1);
    const float since = view_seconds_since(view, GET(world, Feature, prop)->used_at);
    if (clip == CLIP_ALERT && since < model->clips[CLIP_ATTACK].length)
        pose_add(pose, CLIP_ATTACK, positive_part(since) / model->clips[CLIP_ATTACK].length, 1);
}

// How far a tower's head is turned, to the nearest raider in its range. In a horde it looks at only
// some of them.
static float aim_of_tower(const View *view, Entity tower)
{
    enum { MOST_CONSIDERED = 160 };
    const World *world = view->world;
    const Body *body = GET(world, Body, tower);
    float least = kind_of(world, tower)->building.trigger_range + 2;
    Entity nearest = NOBODY;
    for (int row = 0; row < min_int(ROW_COUNT(world, Raider), MOST_CONSIDERED); row++) {
        const Entity raider = OWNER(world, Raider, row);
        const float distance = distance_between(world, tower, raider);
        if (distance < least && is_alive(world, raider)) {
            least = distance;
            nearest = raider;
        }
    }
    return nearest.id ? angle_between(body->yaw, yaw_of(vec2_sub(flat(view_position(view, nearest)),
                                                                 flat(body->position))))
                      : 0;
}

static void pose_entity(const View *view, Entity entity, const Looks *looks, Pose *pose)
{
    const Role role = kind_of(view->world, entity)->role;
    const int head = pose->model->head;
    if (role_in(role, FOR_MOVERS))
        animate_pose(view, entity, looks->animator, pose);
    if (role == ROLE_BUILDING && GET(view->world, Piece, entity)->open)
        pose_add(pose, CLIP_ALERT, 0, 1);
    if (role == ROLE_BUILDING && model_find_mount(pose->model, MOUNT_FLAME))
        pose_add_loop(pose, is_burning(view->world, entity) ? CLIP_ALERT : CLIP_IDLE, view->time,
                      1);
    if (role == ROLE_PROP && HAS(view->world, Feature, entity))
        pose_feature(view, entity, pose);
    animate_cracks(view, entity, pose);
    pose->channels[0][CHANNEL_ROLL] += looks->bank;
    if (head <= 0 || head >= pose->bone_count)
        return;
    pose->channels[head][CHANNEL_GROW] += looks->head_growth;
    if (role == ROLE_BUILDING && kind_of(view->world, entity)->building.purpose == PURPOSE_DEFENCE)
        pose->channels[head][CHANNEL_YAW] += aim_of_tower(view, entity);
}

Vec2 visible_entity_add_model(const VisibleEntity *seen, Figures *figures, const View *view,
                              LooksCache *cache, Detail detail)
{
    const World *world = view->world;
    const Entity entity = seen->entity;
    const Model *model = &seen->figure->model;
    const Looks looks = looks_of(cache, view, entity, model);
    const mat4s placement = glms_scale(
        animate_placement(view, entity, model,
                          eye_clearance_place(view, entity, seen->extent,
                                              glms_vec3_add(looks.position, seen->shift))),
        glms_vec3_scale(looks.scale, seen->size));
    mat4s bones[MAX_BONES];
    Pose pose;
    pose_begin(&pose, model, model->bone_count);
    pose_entity(view, entity, &looks, &pose);
    pose_matrices(&pose, placement, bones);
    eye_clearance_bones(view, entity, seen->extent, model, bones);
    rubble_move(view, entity, &looks, &pose, placement, bones);
    figures_add_posed(figures, seen->figure, detail, &pose, bones, looks.coat);
    accessories_add_worn(figures, view, entity, model, bones);
    if (HAS(world, Drop, entity))
        add_mound(figures, seen->figure, GET(world, Drop, entity)->stack.count, placement,
                  seen->kind);
    return flat(glms_vec3(placement.col[3]));
}

// A living creature's placement is little but its place and heading, and is not worth working out.
Impostor visible_entity_impostor(const VisibleEntity *seen, const View *view, LooksCache *cache,
                                 Lighting lighting)
{
    const Entity entity = seen->entity;
    const Model *model = &seen->figure->model;
    const Looks looks = looks_of(cache, view, entity, model);
    const bool is_creature = seen->kind->role == ROLE_CREATURE;
    Impostor impostor = {.figure = seen->figure,
                         .pose =
                             is_creature ? shared_pose_of(view, entity, model) : (SharedPose){0},
                         .feet = looks.position,
                         .yaw = view_yaw(view, entity),
                         .up = VEC3(0, looks.scale.y * seen->size, 0),
                         .girth = looks.scale.x * seen->size,
                         .pixels = seen->pixels,
                         .coat = looks.coat,
                         .lighting = lighting};
    if (!is_creature || impostor.pose.action == CLIP_DIE) {
        const mat4s placement = animate_placement(view, entity, model, impostor.feet);
        impostor.feet = glms_vec3(placement.col[3]);
        impostor.yaw = arctangent(placement.col[0].z, placement.col[0].x);
        impostor.up = glms_vec3_scale(glms_vec3(placement.col[1]), impostor.up.y);
        impostor.girth *= vec2_length((Vec2){placement.col[0].x, placement.col[0].z});
    }
    return impostor;
}
