// The constants of a frame, which every shader reads through shaders/scene.glsl.
#pragma once

#include "render/lamps.h"
#include "render/sky/daylight.h"

typedef struct Scene {
    GLuint block;
    GLuint lamp_buffer, lamp_texture;
} Scene;

typedef struct SceneDesc {
    const Daylight *daylight;
    const Lamps *lamps;
    mat4s world_to_shadow;
    float haze_distance;
} SceneDesc;

void scene_init(Scene *scene);
void scene_free(Scene *scene);

// They stay bound until the next call.
void scene_upload(const Scene *scene, const View *view, const SceneDesc *desc);
