#include "render/skinned/fitting.h"

#include "render/skinned/simplify.h"
#include "render/skinned/stock_clips.h"
#include "render/skinned/strides.h"

#define LONGEST 2.5f // once it is scaled, unless it comes to 1 tall first
#define LEAST_SIDE 0.05f
#define LENGTH_TO_RADIUS 1.7f // of half an animal, as its head and tail overhang its body

// In squares of its height. Each layer of surface is another pass over the pixels that it covers.
#define MOST_AREA 200

enum { LIKENESS_TRIANGLES = 1000 };

typedef struct ModelBounds {
    vec3s low, high;
} ModelBounds;

// False if any of it is nowhere.
static bool find_bounds(const SkinnedMesh *mesh, const mat4s *palette, ModelBounds *bounds)
{
    vec3s *positions = skinned_positions(mesh, palette);
    bool is_finite = true;
    *bounds = (ModelBounds){glms_vec3_fill(INFINITY), glms_vec3_fill(-INFINITY)};
    ARRAY_EACH (const GLuint, index, mesh->indices) {
        is_finite &= isfinite(glms_vec3_norm2(positions[*index])) != 0;
        bounds->low = glms_vec3_minv(bounds->low, positions[*index]);
        bounds->high = glms_vec3_maxv(bounds->high, positions[*index]);
    }
    free(positions);
    return is_finite;
}

// Leaves the palette as it then stands.
static bool stand_up(Model *model, float turn, mat4s *palette, Error *error)
{
    const float smallest = 1e-9f;
    Skinned *skinned = model->skinned;
    Skeleton *skeleton = &skinned->skeleton;
    ModelBounds bounds;
    skeleton->fit = glms_rotate_make(glm_rad(-turn), GLMS_YUP);
    skeleton_pose_at(skeleton, skinned->stance, 0, palette);
    if (!find_bounds(&skinned->levels[0], palette, &bounds))
        return FAIL(error, "it is damaged: its nodes scale it beyond measure");
    const vec3s size = glms_vec3_sub(bounds.high, bounds.low);
    const float tallness = max_float(size.y, max_float(size.x, size.z) / LONGEST);
    if (tallness < smallest)
        return FAIL(error, "it has no size: all of its vertices are at one point");
    const vec3s feet = at_height(flat(glms_vec3_center(bounds.low, bounds.high)), bounds.low.y);
    skeleton->fit = glms_mat4_mul(
        glms_translate(glms_scale_make(glms_vec3_fill(1 / tallness)), glms_vec3_negate(feet)),
        skeleton->fit);
    skeleton_pose_at(skeleton, skinned->stance, 0, palette);
    model->half = glms_vec3_divs(size, 2 * tallness);
    model->height = max_float(2 * model->half.y, LEAST_SIDE);
    model->radius =
        max_float(max_float(model->half.x, model->half.z / LENGTH_TO_RADIUS), LEAST_SIDE);
    return true;
}

// A part that is mirrored would be seen inside out.
static void unmirror(SkinnedMesh *mesh, const mat4s *palette)
{
    for (GLuint *corners = mesh->indices.items; corners < mesh->indices.items + mesh->indices.count;
         corners += 3)
        if (glms_mat4_det(palette[mesh->vertices.items[corners[0]].bindings[0]]) < 0) {
            const GLuint second = corners[1];
            corners[1] = corners[2];
            corners[2] = second;
        }
}

static float area_of(const SkinnedMesh *mesh, const mat4s *palette)
{
    vec3s *positions = skinned_positions(mesh, palette);
    float twice = 0;
    for (int i = 0; i < mesh->indices.count; i += 3) {
        const GLuint *corners = &mesh->indices.items[i];
        const vec3s first = positions[corners[0]];
        twice += glms_vec3_norm(glms_vec3_cross(glms_vec3_sub(positions[corners[1]], first),
                                                glms_vec3_sub(positions[corners[2]], first)));
    }
    free(positions);
    return twice / 2;
}

static bool measure_surface(Model *model, const mat4s *palette, Error *error)
{
    const SkinnedMesh *mesh = &model->skinned->levels[0];
    vec3s *positions = skinned_positions(mesh, palette);
    ARRAY_EACH (const GLuint, index, mesh->indices)
        model->extent = max_float(model->extent, glms_vec3_norm(positions[*index]));
    free(positions);
    const float area = area_of(mesh, palette);
    if (!(area > 0 && isnormal(model->extent)))
        return FAIL(error, "it has nothing to draw: none of its triangles has any area");
    return area <= MOST_AREA ||
           FAIL(error,
                "its triangles lie in too many layers: they cover more than the limit of %d "
                "squares of its height",
                MOST_AREA);
}

// A damaged key would have each copy of it fill the picture.
static bool check_animations(const Model *model, Error *error)
{
    enum { SAMPLES = 16, MOST_SWELLING = 4 };
    const Skinned *skinned = model->skinned;
    mat4s palette[MAX_BINDINGS];
    for (const Clip *clip = model->clips; clip < model->clips + CLIP_COUNT; clip++)
        for (int i = 0; i <= SAMPLES && clip->animation; i++) {
            skeleton_pose_at(&skinned->skeleton, clip->animation, (float)i / SAMPLES, palette);
            if (!(area_of(&skinned->levels[skinned->level_count - 1], palette) <=
                  MOST_SWELLING * MOST_AREA))
                return FAIL(error, "its animation \"%s\" swells it far beyond its own size",
                            clip->animation->name);
        }
    return true;
}

// A skin is bound with its limbs spread, which is no way to stand. Rigid parts are at ease.
static const Animation *stance_of(const Model *model)
{
    if (model->clips[CLIP_IDLE].animation)
        return model->clips[CLIP_IDLE].animation;
    ARRAY_EACH (const SkinnedVertex, vertex, model->skinned->levels[0].vertices)
        if (vertex->weights[0] < UINT8_MAX)
            return model->clips[CLIP_WALK].animation;
    return NULL;
}

// Plain facets, for what is chipped or cut from it.
static void make_likeness(Model *model, const mat4s *palette)
{
    const Skinned *skinned = model->skinned;
    const SkinnedMesh *mesh = &skinned->levels[skinned_level(skinned, LIKENESS_TRIANGLES)];
    Triangles *facets = &model->triangles[DETAIL_NEAR];
    vec3s *positions = skinned_positions(mesh, palette);
    ARRAY_EACH (const SkinnedPart, part, mesh->parts)
        for (int i = part->first; i < part->first + part->count; i += 3) {
            const GLuint *corners = &mesh->indices.items[i];
            vec2s middle = GLMS_VEC2_ZERO;
            for (int j = 0; j < 3; j++)
                middle = glms_vec2_muladds(mesh->vertices.items[corners[j]].uv, 1.0f / 3, middle);
            Colour colour = skinned_paint(skinned, part->material,
                                          mesh->vertices.items[corners[0]].colour, middle, 0);
            if (is_cut_out(part->material, colour))
                continue;
            colour.alpha = 0;
            triangles_add(facets, positions[corners[0]], positions[corners[1]],
                          positions[corners[2]], colour);
        }
    free(positions);
    if (facets->count == 0)
        triangles_add(facets, GLMS_VEC3_ZERO, VEC3(model->radius, 0, 0), VEC3(0, model->height, 0),
                      rgba(0xB0B0B0, 0));
    ARRAY_EACH (const Vertex, vertex, *facets)
        ARRAY_PUSH(model->triangles[DETAIL_MIDDLE], *vertex);
}

// The game moves it as a whole by its first bone, and turns its head by the second.
static void add_bones(Model *model)
{
    model->bones[model->bone_count++] = (Bone){.name = "body",
                                               .parent = NO_BONE,
                                               .twin = NO_BONE,
                                               .pivot = VEC3(0, model->half.y, 0),
                                               .centre = VEC3(0, model->half.y, 0),
                                               .half = model->half};
    if (model->skinned->skeleton.head == NO_JOINT)
        return;
    model->head = model->bone_count;
    model->bones[model->bone_count++] = (Bone){.name = "head", .twin = NO_BONE};
}

bool fitting_finish(Model *model, float turn, Error *error)
{
    Skinned *skinned = model->skinned;
    mat4s palette[MAX_BINDINGS];
    skinned->stance = stance_of(model);
    if (!stand_up(model, turn, palette, error) || !measure_surface(model, palette, error))
        return false;
    unmirror(&skinned->levels[0], palette);
    simplify_add_levels(skinned, palette);
    if (!check_animations(model, error))
        return false;
    make_likeness(model, palette);
    add_bones(model);
    model->follows_slope = model->half.z > model->half.y;
    strides_measure(model);
    stock_clips_add(model);
    return true;
}
