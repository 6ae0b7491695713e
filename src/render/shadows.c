#include "render/shadows.h"

#include <cglm/struct/cam.h>

#include "render/shader.h"

#define DEPTH_RANGE 90.0f

void shadows_free(Shadows *shadows)
{
    glDeleteTextures(1, &shadows->texture);
    glDeleteFramebuffers(1, &shadows->framebuffer);
    glDeleteProgram(shadows->figure_program);
    glDeleteProgram(shadows->house_program);
    *shadows = (Shadows){0};
}

bool shadows_resize(Shadows *shadows, int size, float range, const char *game_folder, Error *error)
{
    shadows_free(shadows);
    if (size == 0)
        return true;
    GLint largest;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largest);
    size = min_int(size, largest);
    *shadows = (Shadows){.size = size, .range = range};
    glGenTextures(1, &shadows->texture);
    glActiveTexture(GL_TEXTURE0 + SHADOW_UNIT);
    glBindTexture(GL_TEXTURE_2D, shadows->texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT16, size, size, 0, GL_DEPTH_COMPONENT,
                 GL_UNSIGNED_SHORT, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glActiveTexture(GL_TEXTURE0);
    glGenFramebuffers(1, &shadows->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, shadows->framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, shadows->texture, 0);
    glDrawBuffer(GL_NONE);
    glReadBuffer(GL_NONE);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    return shader_load(&shadows->house_program,
                       (ShaderDesc){game_folder, "house.vert", "caster.frag", .variant = "CASTER",
                                    .faceted = true},
                       error) &&
           shader_load(&shadows->figure_program,
                       (ShaderDesc){game_folder, "figure.vert", "caster.frag", .variant = "CASTER",
                                    .faceted = true},
                       error);
}

mat4s shadows_matrix(const Shadows *shadows, const View *view, vec3s sun)
{
    if (shadows->size == 0)
        return GLMS_MAT4_IDENTITY;
    const float range = shadows->range;
    const float texel = 2 * range / (float)shadows->size;
    const mat4s turn = glms_look(VEC3(0, 0, 0), glms_vec3_negate(sun), GLMS_YUP);
    const vec3s middle = glms_mat4_mulv3(
        turn,
        glms_vec3_add(view->eye, at_height(vec2_scale(yaw_direction(view->yaw), 0.6f * range), 0)),
        1);
    const float x = floorf(middle.x / texel) * texel;
    const float y = floorf(middle.y / texel) * texel;
    return glms_mat4_mul(glms_ortho(x - range, x + range, y - range, y + range,
                                    -middle.z - DEPTH_RANGE, -middle.z + DEPTH_RANGE),
                         turn);
}

void shadows_cast(const Shadows *shadows, Figures *figures, const Houses *houses)
{
    if (shadows->size == 0)
        return;
    glBindFramebuffer(GL_FRAMEBUFFER, shadows->framebuffer);
    glViewport(0, 0, shadows->size, shadows->size);
    glClear(GL_DEPTH_BUFFER_BIT);
    figures_draw_casters(figures, shadows->figure_program);
    glUseProgram(shadows->house_program);
    houses_draw_casters(houses, shadows->range);
}
