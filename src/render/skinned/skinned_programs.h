// The shaders of skinned models. Each is built when it is first needed, as most games have no such
// model and a program takes a twentieth of a second.
#pragma once

#include <stdbool.h>

#include <glad/gl.h>

// Its owner sets the first two.
typedef struct SkinnedPrograms {
    const char *game_folder, *variant;
    GLuint lit, caster;
} SkinnedPrograms;

// For the picture, or for the shadow map. One that cannot be built is logged, and draws nothing.
GLuint skinned_program(SkinnedPrograms *programs, bool casts);

void skinned_programs_free(SkinnedPrograms *programs);
