// Shader programs from the files in shaders/.
#pragma once

#include <glad/gl.h>

#include "core/error.h"

// The binding of the Scene block, which shaders/scene.glsl declares.
enum { SCENE_BINDING = 0 };

// The texture units of the shadow map, the impostors' billboards and the lamps, which stay bound;
// and of a skinned model's picture.
enum { SHADOW_UNIT = 1, IMPOSTOR_UNIT, LAMP_UNIT, PICTURE_UNIT };

typedef struct ShaderDesc {
    const char *game_folder;
    const char *vertex_file, *fragment_file;
    const char *variant; // a name to #define, or null
    bool faceted;        // whether SHADING is flat or smooth
} ShaderDesc;

// Builds a program from two files of the game's shaders/ folder, each with scene.glsl put in front.
// It takes the place of any that was there.
bool shader_load(GLuint *program, ShaderDesc desc, Error *error);
