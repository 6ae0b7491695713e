#include "render/figures.h"

enum {
    FIRST_BONE_ATTRIBUTE = 4,
    TINT_ATTRIBUTE = 5,
    DYE_AND_PALLOR_ATTRIBUTE = 6,
    LIGHTING_ATTRIBUTE = 7
};

// A skinned triangle costs as much as so many rigid ones.
enum { SKINNED_COST = 2 };

void figures_init(Figures *figures, const AssetFolders *folders)
{
    *figures = (Figures){0};
    figure_store_init(&figures->store, folders);
    glGenBuffers(1, &figures->bone_buffer);
    glGenBuffers(1, &figures->instance_buffer);
    glGenTextures(1, &figures->bone_texture);
    glGetIntegerv(GL_MAX_TEXTURE_BUFFER_SIZE, &figures->most_bones);
    figures->most_bones /= 3;
}

void figures_free(Figures *figures)
{
    figure_store_free(&figures->store);
    ARRAY_FREE(figures->bones);
    ARRAY_FREE(figures->flames);
    glDeleteBuffers(1, &figures->bone_buffer);
    glDeleteBuffers(1, &figures->instance_buffer);
    glDeleteTextures(1, &figures->bone_texture);
    glDeleteProgram(figures->program);
    skinned_programs_free(&figures->skinned_programs);
}

void figures_add_flame(Figures *figures, vec3s foot, float height, uint32_t seed)
{
    ARRAY_PUSH(figures->flames, (Flame){.foot = foot,
                                        .height = height,
                                        .shelter = figures->lighting.shelter,
                                        .seed = seed});
}

// Cracks come last, and are most of a rock's triangles.
static int corners_to_draw(const Figure *figure, Detail detail)
{
    return figure->meshes[detail].count -
           (detail == DETAIL_NEAR && !figure->is_cracked ? figure->model.crack_corners : 0);
}

static void add_copy(Figures *figures, Instances *instances, const mat4s *bones, int bone_count,
                     Coat coat)
{
    ARRAY_PUSH(*instances, (Instance){.first_bone = figures->bones.count,
                                      .coat = coat,
                                      .lighting = figures->lighting});
    for (int i = 0; i < bone_count; i++) {
        const mat4s rows = glms_mat4_transpose(bones[i]);
        ARRAY_PUSH(figures->bones, (BoneRows){{rows.col[0], rows.col[1], rows.col[2]}});
    }
}

// Its level goes by its size in the picture alone. Were it to follow the budget, one heavy model
// would go to and fro between using that up and leaving it spare.
static void add_skinned(Figures *figures, Figure *figure, const Pose *pose, mat4s body, Coat coat)
{
    const Skinned *skinned = figure->model.skinned;
    const int bindings = skinned->skeleton.bindings.count;
    if (figures->bones.count + bindings > figures->most_bones)
        return;
    const float extent = figure->model.extent * glms_vec3_norm(glms_vec3(body.col[1]));
    const float distance = glms_vec3_distance(glms_vec3(body.col[3]), figures->eye);
    const int level =
        skinned_level(skinned, figures->sharpness * square(extent / max_float(distance, extent)));
    mat4s palette[MAX_BINDINGS];
    pose_palette(pose, body, palette);
    Instances *instances = &figure->skinned_instances[level];
    add_copy(figures, instances, palette, bindings, coat);
    instances->items[instances->count - 1].distance = distance;
    figures->triangles += SKINNED_COST * skinned->levels[level].indices.count / 3;
    figures->has_skinned = true;
}

static void add_faceted(Figures *figures, Figure *figure, Detail detail, const mat4s *bones,
                        int bone_count, Coat coat)
{
    if (figures->bones.count + bone_count > figures->most_bones)
        return;
    // Many are only ever seen as impostors, or as icons.
    if (!figure->meshes[detail].array)
        mesh_upload_facets(&figure->meshes[detail], &figure->model.triangles[detail]);
    add_copy(figures, &figure->instances[detail], bones, bone_count, coat);
    const Model *model = &figure->model;
    figure->is_cracked |=
        model->first_crack > 0 && glms_vec4_norm2(bones[model->first_crack].col[0]) > 0;
    figures->triangles += corners_to_draw(figure, detail) / 3;
    for (int i = 0; i < model->mount_count; i++) {
        const Mount *mount = &model->mounts[i];
        if (mount->sort != MOUNT_FLAME)
            continue;
        const mat4s wick = glms_mat4_mul(bones[mount->bone], mount->matrix);
        figures_add_flame(figures, glms_vec3(wick.col[3]), glms_vec3_norm(glms_vec3(wick.col[1])),
                          (uint32_t)i + MAX_MOUNTS * figures->seed);
    }
}

void figures_add_posed(Figures *figures, Figure *figure, Detail detail, const Pose *pose,
                       const mat4s *bones, Coat coat)
{
    if (figure->model.skinned)
        add_skinned(figures, figure, pose, bones[0], coat);
    else
        add_faceted(figures, figure, detail, bones, pose->bone_count, coat);
}

void figures_add(Figures *figures, Figure *figure, Detail detail, const mat4s *bones,
                 int bone_count, Coat coat)
{
    Pose standing;
    pose_begin(&standing, &figure->model, bone_count);
    figures_add_posed(figures, figure, detail, &standing, bones, coat);
}

void figures_add_coated(Figures *figures, Figure *figure, mat4s matrix, Coat coat)
{
    mat4s bones[MAX_BONES];
    for (int i = 0; i < figure->model.bone_count; i++)
        bones[i] = matrix;
    figures_add(figures, figure, DETAIL_NEAR, bones, figure->model.bone_count, coat);
}

void figures_add_rigid(Figures *figures, Figure *figure, mat4s matrix, Colour tint)
{
    figures_add_coated(figures, figure, matrix, (Coat){.tint = tint});
}

// For the vertex array that is bound.
static void upload_instances(const Figures *figures, const Instances *instances)
{
    glBindBuffer(GL_ARRAY_BUFFER, figures->instance_buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)sizeof(Instance) * instances->count, instances->items,
                 GL_STREAM_DRAW);
    glVertexAttribIPointer(FIRST_BONE_ATTRIBUTE, 1, GL_INT, sizeof(Instance),
                           gl_offset(offsetof(Instance, first_bone)));
    glVertexAttribPointer(TINT_ATTRIBUTE, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(Instance),
                          gl_offset(offsetof(Instance, coat.tint)));
    glVertexAttribPointer(DYE_AND_PALLOR_ATTRIBUTE, 2, GL_FLOAT, GL_FALSE, sizeof(Instance),
                          gl_offset(offsetof(Instance, coat.dye)));
    glVertexAttribPointer(LIGHTING_ATTRIBUTE, 2, GL_FLOAT, GL_FALSE, sizeof(Instance),
                          gl_offset(offsetof(Instance, lighting)));
    for (GLuint attribute = FIRST_BONE_ATTRIBUTE; attribute <= LIGHTING_ATTRIBUTE; attribute++) {
        glEnableVertexAttribArray(attribute);
        glVertexAttribDivisor(attribute, 1);
    }
}

static void draw_batch(const Figures *figures, const Figure *figure, Detail detail)
{
    glBindVertexArray(figure->meshes[detail].array);
    upload_instances(figures, &figure->instances[detail]);
    glDrawElementsInstanced(GL_TRIANGLES, corners_to_draw(figure, detail), GL_UNSIGNED_INT, NULL,
                            figure->instances[detail].count);
}

static int compare_distances(const void *a, const void *b)
{
    const float difference = ((const Instance *)a)->distance - ((const Instance *)b)->distance;
    return (difference > 0) - (difference < 0);
}

// Their pixels are dear, so the copies are sorted too.
static void draw_skinned(Figures *figures, bool casts)
{
    const GLuint program = skinned_program(&figures->skinned_programs, casts);
    glUseProgram(program);
    for (int level = 0; level < MAX_SKINNED_LEVELS; level++)
        for (int i = 0; i < figures->store.all.count; i++) {
            Figure *figure = figures->store.all.items[i];
            const Instances *instances = &figure->skinned_instances[level];
            if (instances->count == 0)
                continue;
            qsort(instances->items, (size_t)instances->count, sizeof(Instance), compare_distances);
            skinned_buffers_bind(&figure->skinned_buffers, figure->model.skinned, level);
            upload_instances(figures, instances);
            skinned_buffers_draw(&figure->skinned_buffers, figure->model.skinned, level,
                                 instances->count, program, casts);
        }
}

// The nearest go first, so that the depth test spares the pixels behind them.
static void draw_queued(Figures *figures, GLuint program, bool casters_only)
{
    if (figures->bones.count == 0)
        return;
    glUseProgram(program);
    glBindBuffer(GL_TEXTURE_BUFFER, figures->bone_buffer);
    glBufferData(GL_TEXTURE_BUFFER, (GLsizeiptr)sizeof(BoneRows) * figures->bones.count,
                 figures->bones.items, GL_STREAM_DRAW);
    glBindTexture(GL_TEXTURE_BUFFER, figures->bone_texture);
    glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, figures->bone_buffer);
    for (int detail = 0; detail < MODEL_DETAILS; detail++)
        for (int i = 0; i < figures->store.all.count; i++) {
            const Figure *figure = figures->store.all.items[i];
            if (figure->instances[detail].count > 0 && figure->meshes[detail].count > 0 &&
                !(casters_only && figure->model.all_glows))
                draw_batch(figures, figure, (Detail)detail);
        }
    if (figures->has_skinned)
        draw_skinned(figures, casters_only);
}

void figures_draw_casters(Figures *figures, GLuint program)
{
    draw_queued(figures, program, true);
}

void figures_draw(Figures *figures)
{
    draw_queued(figures, figures->program, false);
    ARRAY_EACH (Figure *, figure, figures->store.all) {
        for (int detail = 0; detail < MODEL_DETAILS; detail++)
            (*figure)->instances[detail].count = 0;
        for (int level = 0; level < MAX_SKINNED_LEVELS && figures->has_skinned; level++)
            (*figure)->skinned_instances[level].count = 0;
        (*figure)->is_cracked = false;
    }
    figures->has_skinned = false;
    figures->bones.count = 0;
}
