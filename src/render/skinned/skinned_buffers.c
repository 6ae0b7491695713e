#include "render/skinned/skinned_buffers.h"

#include "render/shader.h"

// Those from 4 to 7 are of each copy, as for rigid models.
enum { POSITION, COLOUR, NORMAL, UV, BINDINGS = 8, WEIGHTS };

static void declare(GLuint attribute, GLint size, GLenum type, size_t offset)
{
    glVertexAttribPointer(attribute, size, type, type == GL_BYTE || type == GL_UNSIGNED_BYTE,
                          sizeof(SkinnedVertex), gl_offset(offset));
    glEnableVertexAttribArray(attribute);
}

static void upload_level(Mesh *mesh, const SkinnedMesh *level)
{
    glGenVertexArrays(1, &mesh->array);
    glGenBuffers(1, &mesh->buffer);
    glGenBuffers(1, &mesh->indices);
    glBindVertexArray(mesh->array);
    glBindBuffer(GL_ARRAY_BUFFER, mesh->buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)sizeof(SkinnedVertex) * level->vertices.count,
                 level->vertices.items, GL_STATIC_DRAW);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, mesh->indices);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)sizeof(GLuint) * level->indices.count,
                 level->indices.items, GL_STATIC_DRAW);
    declare(POSITION, 3, GL_FLOAT, offsetof(SkinnedVertex, position));
    declare(COLOUR, 4, GL_UNSIGNED_BYTE, offsetof(SkinnedVertex, colour));
    declare(NORMAL, 4, GL_BYTE, offsetof(SkinnedVertex, normal));
    declare(UV, 2, GL_FLOAT, offsetof(SkinnedVertex, uv));
    declare(BINDINGS, VERTEX_WEIGHTS, GL_UNSIGNED_SHORT, offsetof(SkinnedVertex, bindings));
    declare(WEIGHTS, VERTEX_WEIGHTS, GL_UNSIGNED_BYTE, offsetof(SkinnedVertex, weights));
}

void skinned_buffers_bind(SkinnedBuffers *buffers, const Skinned *skinned, int level)
{
    if (!buffers->levels[level].array)
        upload_level(&buffers->levels[level], &skinned->levels[level]);
    glBindVertexArray(buffers->levels[level].array);
}

static GLuint upload_texture(const Texture *texture)
{
    static const GLint wraps[] = {[WRAP_REPEAT] = GL_REPEAT,
                                  [WRAP_MIRROR] = GL_MIRRORED_REPEAT,
                                  [WRAP_CLAMP] = GL_CLAMP_TO_EDGE};
    GLuint name;
    glGenTextures(1, &name);
    glBindTexture(GL_TEXTURE_2D, name);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, texture->mipmap_count - 1);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wraps[texture->wraps[0]]);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wraps[texture->wraps[1]]);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER,
                    texture->is_pixel_art ? GL_NEAREST : GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                    texture->is_pixel_art ? GL_NEAREST_MIPMAP_NEAREST : GL_LINEAR_MIPMAP_NEAREST);
    for (int i = 0; i < texture->mipmap_count; i++)
        glTexImage2D(GL_TEXTURE_2D, i, GL_RGBA8, texture->mipmaps[i].width,
                     texture->mipmaps[i].height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     texture->mipmaps[i].texels);
    return name;
}

// The last is one white texel, for what has no texture.
static void upload_textures(SkinnedBuffers *buffers, const Skinned *skinned)
{
    Colour white = rgba(0xFFFFFF, 1);
    const Texture blank = {.mipmaps = {{1, 1, &white}}, .mipmap_count = 1, .is_pixel_art = true};
    ARRAY_EACH (const Texture, texture, skinned->textures)
        ARRAY_PUSH(buffers->textures, upload_texture(texture));
    ARRAY_PUSH(buffers->textures, upload_texture(&blank));
}

void skinned_buffers_draw(SkinnedBuffers *buffers, const Skinned *skinned, int level, int copies,
                          GLuint program, bool casts)
{
    const GLint cutoff_and_glow = glGetUniformLocation(program, "cutoff_and_glow");
    const bool was_culling = glIsEnabled(GL_CULL_FACE);
    glActiveTexture(GL_TEXTURE0 + PICTURE_UNIT);
    if (buffers->textures.count == 0)
        upload_textures(buffers, skinned);
    ARRAY_EACH (const SkinnedPart, part, skinned->levels[level].parts) {
        const SkinnedMaterial material = part->material;
        const int texture =
            material.texture == NO_TEXTURE ? skinned->textures.count : material.texture;
        glBindTexture(GL_TEXTURE_2D, buffers->textures.items[texture]);
        glUniform2f(cutoff_and_glow, material.cutoff, material.glow);
        if (material.is_two_sided || casts)
            glDisable(GL_CULL_FACE);
        glDrawElementsInstanced(GL_TRIANGLES, part->count, GL_UNSIGNED_INT,
                                gl_offset(sizeof(GLuint) * (size_t)part->first), copies);
        if (was_culling)
            glEnable(GL_CULL_FACE);
    }
    glActiveTexture(GL_TEXTURE0);
}

void skinned_buffers_free(SkinnedBuffers *buffers)
{
    for (int level = 0; level < MAX_SKINNED_LEVELS; level++)
        mesh_free(&buffers->levels[level]);
    if (buffers->textures.count > 0)
        glDeleteTextures(buffers->textures.count, buffers->textures.items);
    ARRAY_FREE(buffers->textures);
}
