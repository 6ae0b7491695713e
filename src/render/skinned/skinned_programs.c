#include "render/skinned/skinned_programs.h"

#include "render/shader.h"

GLuint skinned_program(SkinnedPrograms *programs, bool casts)
{
    GLuint *program = casts ? &programs->caster : &programs->lit;
    const ShaderDesc desc = {programs->game_folder, "skinned.vert", "skinned.frag",
                             .variant = casts ? "CASTER" : programs->variant};
    Error error;
    if (!*program && !shader_load(program, desc, &error))
        log_line("%s", error.message);
    return *program;
}

void skinned_programs_free(SkinnedPrograms *programs)
{
    glDeleteProgram(programs->lit);
    glDeleteProgram(programs->caster);
    *programs = (SkinnedPrograms){0};
}
