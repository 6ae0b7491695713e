// Shader programs from the files in shaders/.
#pragma once

#include <glad/gl.h>

#include "core/error.h"

// The binding of the Scene block, which shaders/scene.glsl declares.
enum { SCENE_BINDING = 0 };

// Builds a program from two files of the game's shaders/ folder, each with scene.glsl put in front.
bool shader_load(GLuint *program, const char *game_folder, const char *vertex_file,
                 const char *fragment_file, Error *error);
