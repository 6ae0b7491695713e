// A skinned model on the graphics card. Each level and texture is sent when it is first drawn.
#pragma once

#include "render/skinned/skinned.h"

// All zero is empty.
typedef struct SkinnedBuffers {
    Mesh levels[MAX_SKINNED_LEVELS];
    ARRAY(GLuint) textures;
} SkinnedBuffers;

// Binds a level's vertex array, whose attributes for each copy are the caller's to set.
void skinned_buffers_bind(SkinnedBuffers *buffers, const Skinned *skinned, int level);

// Draws so many copies of the level that is bound, with a program of shaders/skinned.vert. A
// sheet casts a shadow from either side.
void skinned_buffers_draw(SkinnedBuffers *buffers, const Skinned *skinned, int level, int copies,
                          GLuint program, bool casts);

void skinned_buffers_free(SkinnedBuffers *buffers);
