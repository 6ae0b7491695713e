#include "render/scene.h"

#include "render/shader.h"

// As laid out in shaders/scene.glsl.
typedef struct SceneBlock {
    mat4s world_to_clip, world_to_shadow;
    vec4s eye_and_time;
    float haze_distance, overcast, rain, gale;
    float width, height, water_level, flicker;
    int32_t all_lamps, carried_lamps, padding[2];
    Daylight daylight;
} SceneBlock;

void scene_init(Scene *scene)
{
    glGenBuffers(1, &scene->block);
    glGenBuffers(1, &scene->lamp_buffer);
    glGenTextures(1, &scene->lamp_texture);
}

void scene_free(Scene *scene)
{
    glDeleteBuffers(1, &scene->block);
    glDeleteBuffers(1, &scene->lamp_buffer);
    glDeleteTextures(1, &scene->lamp_texture);
}

static void upload_lamps(const Scene *scene, const Lamps *lamps)
{
    glBindBuffer(GL_TEXTURE_BUFFER, scene->lamp_buffer);
    glBufferData(GL_TEXTURE_BUFFER, sizeof lamps->items, lamps->items, GL_STREAM_DRAW);
    glActiveTexture(GL_TEXTURE0 + LAMP_UNIT);
    glBindTexture(GL_TEXTURE_BUFFER, scene->lamp_texture);
    glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, scene->lamp_buffer);
    glActiveTexture(GL_TEXTURE0);
}

void scene_upload(const Scene *scene, const View *view, const SceneDesc *desc)
{
    const SceneBlock block = {.world_to_clip = view->world_to_clip,
                              .world_to_shadow = desc->world_to_shadow,
                              .eye_and_time = glms_vec4(view->eye, view->time),
                              .haze_distance = desc->haze_distance,
                              .overcast = view->conditions.overcast,
                              .rain = view->conditions.rain,
                              .gale = view->conditions.gale,
                              .width = (float)view->width,
                              .height = (float)view->height,
                              .water_level = view->world->terrain->water_level,
                              .flicker = desc->lamps->flicker,
                              .all_lamps = desc->lamps->count,
                              .carried_lamps = desc->lamps->carried,
                              .daylight = *desc->daylight};
    glBindBufferBase(GL_UNIFORM_BUFFER, SCENE_BINDING, scene->block);
    glBufferData(GL_UNIFORM_BUFFER, sizeof block, &block, GL_STREAM_DRAW);
    upload_lamps(scene, desc->lamps);
}
