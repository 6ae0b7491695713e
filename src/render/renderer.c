#include "render/renderer.h"

#include "platform/window.h"
#include "render/daylight.h"
#include "render/fixtures.h"
#include "render/hand.h"
#include "render/shader.h"

// As laid out in shaders/scene.glsl.
typedef struct SceneBlock {
    mat4s world_to_clip;
    vec4s eye_and_time;
    vec4s haze_distance;
    Daylight daylight;
} SceneBlock;

typedef struct Allowance {
    float fine_distance;
    int figure_triangles;
} Allowance;

static const Allowance allowances[QUALITY_COUNT] = {
    [QUALITY_LOW] = {24, 26000},
    [QUALITY_MEDIUM] = {48, 150000},
    [QUALITY_HIGH] = {96, 1500000},
};

// The ground is drawn further than what stands on it, in multiples of the view distance.
#define GROUND_REACH 3.2f
#define LEAST_GROUND_DISTANCE 40.0f

// The hand has the nearest slice of the depth buffer to itself, so it never sinks into a wall.
#define HAND_DEPTH 0.02

bool renderer_init(Renderer *renderer, const World *world, const char *game_folder,
                   const char *user_folder, Error *error)
{
    *renderer = (Renderer){.software = window_is_software()};
    glGenBuffers(1, &renderer->scene_buffer);
    return landscape_init(&renderer->landscape, world->terrain, game_folder, error) &&
           sky_init(&renderer->sky, game_folder, error) &&
           figures_init(&renderer->figures, game_folder, user_folder, error) &&
           shader_load(&renderer->gizmo_program, game_folder, "gizmo.vert", "colour.frag", error);
}

void renderer_free(Renderer *renderer)
{
    landscape_free(&renderer->landscape);
    sky_free(&renderer->sky);
    figures_free(&renderer->figures);
    cast_free(&renderer->cast);
    particles_free(&renderer->particles);
    gizmos_free(&renderer->gizmos);
    mesh_free(&renderer->gizmo_mesh);
    glDeleteProgram(renderer->gizmo_program);
    glDeleteBuffers(1, &renderer->scene_buffer);
}

void renderer_change_world(Renderer *renderer, const World *world)
{
    landscape_change_terrain(&renderer->landscape, world->terrain);
    particles_free(&renderer->particles);
    renderer->particles.cursor = 0;
}

static void begin_frame(const Renderer *renderer, float haze_distance)
{
    const View *view = &renderer->view;
    const SceneBlock scene = {view->world_to_clip,
                              glms_vec4(view->eye, view->time),
                              {{haze_distance}},
                              daylight_of(view)};
    glBindBufferBase(GL_UNIFORM_BUFFER, SCENE_BINDING, renderer->scene_buffer);
    glBufferData(GL_UNIFORM_BUFFER, sizeof scene, &scene, GL_STREAM_DRAW);
    glViewport(0, 0, view->width, view->height);
    glDepthMask(GL_TRUE);
    glClear(GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glEnable(GL_CULL_FACE);
    glDisable(GL_BLEND);
}

static void draw_gizmos(Renderer *renderer)
{
    gizmos_build(&renderer->gizmos, renderer->view.world, renderer->view.eye);
    glUseProgram(renderer->gizmo_program);
    glDisable(GL_CULL_FACE);
    mesh_upload(&renderer->gizmo_mesh, &renderer->gizmos.sight);
    mesh_draw(&renderer->gizmo_mesh);
    mesh_upload(&renderer->gizmo_mesh, &renderer->gizmos.lines);
    mesh_draw(&renderer->gizmo_mesh);
    glEnable(GL_CULL_FACE);
}

static void draw_translucent(Renderer *renderer, bool gizmos)
{
    glEnable(GL_BLEND);
    glDepthMask(GL_FALSE);
    glBlendFunc(GL_DST_COLOR, GL_ZERO);
    cast_add_shadows(&renderer->cast, &renderer->figures);
    figures_draw(&renderer->figures);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    landscape_draw_water(&renderer->landscape);
    glBlendColor(0, 0, 0, 0.55f);
    glBlendFunc(GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA);
    fixtures_add_preview(&renderer->figures, &renderer->view);
    figures_draw(&renderer->figures);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    renderer->gizmos.labels.count = 0;
    if (gizmos)
        draw_gizmos(renderer);
}

void renderer_draw(Renderer *renderer, const FrameDesc *frame)
{
    const VideoSettings *video = config_video(frame->world->config);
    const Quality automatic = renderer->software ? QUALITY_LOW : QUALITY_HIGH;
    const Allowance allowance =
        allowances[video->quality == QUALITY_AUTO ? automatic : video->quality];
    const float ground_distance =
        max_float(video->view_distance * GROUND_REACH, LEAST_GROUND_DISTANCE);
    const View *view = &renderer->view;
    Figures *figures = &renderer->figures;
    view_update(&renderer->view, frame->world, frame->lag, frame->seconds, frame->width,
                frame->height);
    particles_update(&renderer->particles, view, frame->seconds);
    landscape_update(&renderer->landscape, view, allowance.fine_distance, ground_distance);
    begin_frame(renderer, ground_distance);

    glDepthRange(0, HAND_DEPTH);
    hand_add(figures, view);
    figures_draw(figures);
    glDepthRange(HAND_DEPTH, 1);
    cast_add_entities(&renderer->cast, figures, view, allowance.figure_triangles);
    fixtures_add_sprouts(figures, view);
    particles_add(&renderer->particles, figures, view);
    sky_add_clouds(figures, view);
    figures_draw(figures);
    landscape_draw_ground(&renderer->landscape);
    sky_draw(&renderer->sky);
    draw_translucent(renderer, frame->gizmos);
}
