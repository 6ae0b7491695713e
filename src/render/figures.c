#include "render/figures.h"

#include <string.h>

#include "core/os.h"
#include "render/model/model_file.h"
#include "render/model/shapes.h"

enum {
    FIRST_BONE_ATTRIBUTE = 4,
    TINT_ATTRIBUTE = 5,
    DYE_AND_PALLOR_ATTRIBUTE = 6,
    LIGHTING_ATTRIBUTE = 7
};

void figures_init(Figures *figures, const char *game_folder, const char *user_folder)
{
    *figures = (Figures){.game_folder = game_folder, .user_folder = user_folder};
    glGenBuffers(1, &figures->bone_buffer);
    glGenBuffers(1, &figures->instance_buffer);
    glGenTextures(1, &figures->bone_texture);
    glGetIntegerv(GL_MAX_TEXTURE_BUFFER_SIZE, &figures->most_bones);
    figures->most_bones /= 3;
}

void figures_free(Figures *figures)
{
    for (int i = 0; i < figures->loaded.count; i++) {
        Figure *figure = figures->loaded.items[i];
        for (int detail = 0; detail < MODEL_DETAILS; detail++) {
            mesh_free(&figure->meshes[detail]);
            ARRAY_FREE(figure->instances[detail]);
        }
        model_free(&figure->model);
        free(figure);
    }
    ARRAY_FREE(figures->loaded);
    ARRAY_FREE(figures->bones);
    ARRAY_FREE(figures->flames);
    text_free(&figures->problems);
    glDeleteBuffers(1, &figures->bone_buffer);
    glDeleteBuffers(1, &figures->instance_buffer);
    glDeleteTextures(1, &figures->bone_texture);
    glDeleteProgram(figures->program);
}

static void make_stand_in(Model *model)
{
    const Colour magenta = rgba(0xFF30D0, 0);
    *model = (Model){
        .radius = 0.5f, .height = 1, .extent = 1, .bone_count = 1, .bones[0].parent = NO_BONE};
    for (int detail = 0; detail < MODEL_DETAILS; detail++)
        shape_blob((Brush){.triangles = &model->triangles[detail]},
                   (Paint){magenta, magenta, magenta}, VEC3(0, 0.5f, 0), VEC3(0.5f, 0.5f, 0.5f), 1,
                   0);
}

static void load(Figures *figures, Figure *figure)
{
    Error error;
    if (!model_find(figures->game_folder, figures->user_folder, figure->name, &figure->model,
                    &error)) {
        text_separate(&figures->problems, "\n");
        text_add(&figures->problems, error.message);
        make_stand_in(&figure->model);
    }
}

Figure *figures_find(Figures *figures, const char *name)
{
    for (int i = 0; i < figures->loaded.count; i++)
        if (strcmp(figures->loaded.items[i]->name, name) == 0)
            return figures->loaded.items[i];
    Figure *figure = NEW(Figure, 1);
    string_copy(figure->name, sizeof figure->name, name);
    figure->number = figures->loaded.count;
    load(figures, figure);
    ARRAY_PUSH(figures->loaded, figure);
    return figure;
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

void figures_add(Figures *figures, Figure *figure, Detail detail, const mat4s *bones,
                 int bone_count, Coat coat)
{
    if (figures->bones.count + bone_count > figures->most_bones)
        return;
    // Many are only ever seen as impostors, or as icons.
    if (!figure->meshes[detail].array)
        mesh_upload_facets(&figure->meshes[detail], &figure->model.triangles[detail]);
    ARRAY_PUSH(figure->instances[detail],
               (Instance){figures->bones.count, coat, figures->lighting});
    for (int i = 0; i < bone_count; i++) {
        const mat4s rows = glms_mat4_transpose(bones[i]);
        ARRAY_PUSH(figures->bones, (BoneRows){{rows.col[0], rows.col[1], rows.col[2]}});
    }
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

static void draw_batch(const Figures *figures, const Figure *figure, Detail detail)
{
    const Instance *instances = figure->instances[detail].items;
    const int count = figure->instances[detail].count;
    glBindVertexArray(figure->meshes[detail].array);
    glBindBuffer(GL_ARRAY_BUFFER, figures->instance_buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)sizeof(Instance) * count, instances, GL_STREAM_DRAW);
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
    glDrawElementsInstanced(GL_TRIANGLES, corners_to_draw(figure, detail), GL_UNSIGNED_INT, NULL,
                            count);
}

// The nearest go first, so that the depth test spares the pixels behind them.
static void draw_queued(const Figures *figures, GLuint program, bool casters_only)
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
        for (int i = 0; i < figures->loaded.count; i++) {
            const Figure *figure = figures->loaded.items[i];
            if (figure->instances[detail].count > 0 && figure->meshes[detail].count > 0 &&
                !(casters_only && figure->model.all_glows))
                draw_batch(figures, figure, (Detail)detail);
        }
}

void figures_draw_casters(const Figures *figures, GLuint program)
{
    draw_queued(figures, program, true);
}

void figures_draw(Figures *figures)
{
    draw_queued(figures, figures->program, false);
    ARRAY_EACH (Figure *, figure, figures->loaded) {
        for (int detail = 0; detail < MODEL_DETAILS; detail++)
            (*figure)->instances[detail].count = 0;
        (*figure)->is_cracked = false;
    }
    figures->bones.count = 0;
}
