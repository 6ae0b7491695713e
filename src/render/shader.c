#include "render/shader.h"

#include "core/os.h"

static bool add_file(Text *source, const char *game_folder, const char *name, Error *error)
{
    Text path = {0};
    Text contents = {0};
    text_format(&path, "%s/shaders/%s", game_folder, name);
    const bool read = file_read_text(path.bytes, 1, &contents, error) ||
                      FAIL(error, "%s; install the game's files again", error->message);
    text_format(source, "#line 1\n%s\n", text_string(&contents));
    text_free(&path);
    text_free(&contents);
    return read;
}

static bool compile(GLuint shader, const char *source, const char *name, Error *error)
{
    GLint compiled;
    Error log;
    glShaderSource(shader, 1, &source, NULL);
    glCompileShader(shader);
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    glGetShaderInfoLog(shader, sizeof log.message, NULL, log.message);
    return compiled || FAIL(error, "shaders/%s does not compile: %s", name, log.message);
}

static bool attach(GLuint program, GLenum stage, ShaderDesc desc, Error *error)
{
    const char *name = stage == GL_VERTEX_SHADER ? desc.vertex_file : desc.fragment_file;
    const GLuint shader = glCreateShader(stage);
    Text source = {0};
    text_format(&source, "#version 330 core\n#define %s\n#define SHADING %s\n",
                desc.variant ? desc.variant : "PLAIN", desc.faceted ? "flat" : "smooth");
    const bool ok = add_file(&source, desc.game_folder, "scene.glsl", error) &&
                    add_file(&source, desc.game_folder, name, error) &&
                    compile(shader, source.bytes, name, error);
    glAttachShader(program, shader);
    glDeleteShader(shader);
    text_free(&source);
    return ok;
}

bool shader_load(GLuint *program, ShaderDesc desc, Error *error)
{
    glDeleteProgram(*program);
    *program = glCreateProgram();
    if (!attach(*program, GL_VERTEX_SHADER, desc, error) ||
        !attach(*program, GL_FRAGMENT_SHADER, desc, error))
        return false;
    GLint linked;
    Error log;
    glLinkProgram(*program);
    glGetProgramiv(*program, GL_LINK_STATUS, &linked);
    glGetProgramInfoLog(*program, sizeof log.message, NULL, log.message);
    if (!linked)
        return FAIL(error, "shaders/%s and %s do not link: %s", desc.vertex_file,
                    desc.fragment_file, log.message);
    const GLuint block = glGetUniformBlockIndex(*program, "Scene");
    if (block != GL_INVALID_INDEX)
        glUniformBlockBinding(*program, block, SCENE_BINDING);
    glUseProgram(*program);
    glUniform1i(glGetUniformLocation(*program, "shadow_map"), SHADOW_UNIT);
    glUniform1i(glGetUniformLocation(*program, "billboards"), IMPOSTOR_UNIT);
    glUniform1i(glGetUniformLocation(*program, "lamps"), LAMP_UNIT);
    glUniform1i(glGetUniformLocation(*program, "picture"), PICTURE_UNIT);
    return true;
}
