#include "render/skinned/skinned.h"

int skinned_level(const Skinned *skinned, float most_triangles)
{
    int level = 0;
    while (level + 1 < skinned->level_count &&
           (float)skinned->levels[level].indices.count > 3 * most_triangles)
        level++;
    return level;
}

mat4s skinned_matrix(const SkinnedVertex *vertex, const mat4s *palette)
{
    if (vertex->weights[0] == UINT8_MAX)
        return palette[vertex->bindings[0]];
    mat4s sum = GLMS_MAT4_ZERO;
    for (int i = 0; i < VERTEX_WEIGHTS && vertex->weights[i] > 0; i++)
        for (int column = 0; column < 4; column++)
            sum.col[column] =
                glms_vec4_muladds(palette[vertex->bindings[i]].col[column],
                                  (float)vertex->weights[i] / UINT8_MAX, sum.col[column]);
    return sum;
}

vec3s *skinned_positions(const SkinnedMesh *mesh, const mat4s *palette)
{
    vec3s *positions = NEW(vec3s, mesh->vertices.count);
    for (int i = 0; i < mesh->vertices.count; i++) {
        const SkinnedVertex *vertex = &mesh->vertices.items[i];
        positions[i] = glms_mat4_mulv3(skinned_matrix(vertex, palette), vertex->position, 1);
    }
    return positions;
}

Colour skinned_paint(const Skinned *skinned, SkinnedMaterial material, Colour colour, vec2s uv,
                     float area)
{
    if (material.texture == NO_TEXTURE)
        return colour;
    const Colour texel = texture_sample(&skinned->textures.items[material.texture], uv, area);
    return colour_multiply(colour, texel);
}

void skinned_set_normal(SkinnedVertex *vertex, vec3s normal)
{
    const float length = glms_vec3_norm(normal);
    const vec3s unit = isnormal(length) ? glms_vec3_divs(normal, length) : GLMS_YUP;
    for (int i = 0; i < 3; i++)
        vertex->normal[i] = (int8_t)lrintf(clamp(unit.raw[i], -1, 1) * INT8_MAX);
}

vec3s skinned_normal(const SkinnedVertex *vertex)
{
    return glms_vec3_divs(VEC3(vertex->normal[0], vertex->normal[1], vertex->normal[2]), INT8_MAX);
}

static void free_level(SkinnedMesh *mesh)
{
    ARRAY_FREE(mesh->vertices);
    ARRAY_FREE(mesh->indices);
    ARRAY_FREE(mesh->parts);
}

void skinned_free(Skinned *skinned)
{
    if (!skinned)
        return;
    skeleton_free(&skinned->skeleton);
    for (int i = 0; i < MAX_SKINNED_LEVELS; i++)
        free_level(&skinned->levels[i]);
    ARRAY_EACH (Texture, texture, skinned->textures)
        texture_free(texture);
    ARRAY_FREE(skinned->textures);
    free(skinned);
}
