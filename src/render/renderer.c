#include "render/renderer.h"

#include "platform/window.h"
#include "render/creatures/status_effects.h"
#include "render/effects/effects.h"
#include "render/effects/ground_marks.h"
#include "render/effects/motes.h"
#include "render/effects/place_signals.h"
#include "render/effects/range_rings.h"
#include "render/fixtures.h"
#include "render/gizmos/ghost_paths.h"
#include "render/hands/fishing_line.h"
#include "render/hands/hand.h"
#include "render/shader.h"
#include "render/sky/daylight.h"
#include "render/sky/rain.h"

typedef struct Allowance {
    float fine_distance;
    FigureAllowance figures;
    float skinned_density; // triangles, for each pixel in the square of a model's extent
    int lushness;
    int shadow_size;
    float shadow_range;
    bool smooth;
    int raindrops, motes;
    HouseAllowance houses;
} Allowance;

static const Allowance allowances[QUALITY_COUNT] = {
    [QUALITY_LOW] = {.fine_distance = 15,
                     .figures = {.triangles = 4000, .impostor_pixels = 36},
                     .skinned_density = 0.03f,
                     .lushness = 1,
                     .raindrops = 1500,
                     .motes = 44,
                     .houses = {.triangles = 30000, .distances = {40, 80}}},
    [QUALITY_MEDIUM] = {.fine_distance = 26,
                        .figures = {.triangles = 20000, .impostor_pixels = 32},
                        .skinned_density = 0.12f,
                        .lushness = 2,
                        .shadow_size = 1024,
                        .shadow_range = 32,
                        .raindrops = 2200,
                        .motes = 60,
                        .houses = {.triangles = 90000, .distances = {50, 100}}},
    [QUALITY_HIGH] = {.fine_distance = 64,
                      .figures = {.triangles = 400000, .impostor_pixels = 14},
                      .skinned_density = 1.5f,
                      .lushness = 9,
                      .shadow_size = 4096,
                      .shadow_range = 80,
                      .smooth = true,
                      .raindrops = 3600,
                      .motes = 90,
                      .houses = {.triangles = 1000000, .distances = {90, 200}}},
};

// The ground is drawn further than what stands on it, in multiples of the view distance.
#define GROUND_REACH 3.2f
#define LEAST_GROUND_DISTANCE 40.0f

#define PREVIEW_OPACITY 0.62f

// The hand has the nearest slice of the depth buffer to itself, so it never sinks into a wall.
#define HAND_DEPTH 0.02

static bool set_quality(Renderer *renderer, const Config *config, Error *error)
{
    const Quality automatic = renderer->software ? QUALITY_LOW : QUALITY_HIGH;
    const Quality wanted =
        config_video(config)->quality == QUALITY_AUTO ? automatic : config_video(config)->quality;
    if (wanted == renderer->quality)
        return true;
    renderer->quality = wanted;
    const Allowance allowance = allowances[wanted];
    renderer->landscape.lushness = allowance.lushness;
    const char *folder = renderer->game_folder;
    const char *variant = allowance.shadow_size ? "SHADOWS" : NULL;
    skinned_programs_free(&renderer->figures.skinned_programs);
    renderer->figures.skinned_programs =
        (SkinnedPrograms){.game_folder = folder, .variant = variant};
    return shadows_resize(&renderer->shadows, allowance.shadow_size, allowance.shadow_range, folder,
                          error) &&
           shader_load(&renderer->figures.program,
                       (ShaderDesc){folder, "figure.vert", "surface.frag", .variant = variant,
                                    .faceted = true},
                       error) &&
           shader_load(&renderer->impostors.program,
                       (ShaderDesc){folder, "impostor.vert", "impostor.frag", .variant = variant,
                                    .faceted = true},
                       error) &&
           shader_load(&renderer->houses.program,
                       (ShaderDesc){folder, "house.vert", "house.frag", .variant = variant},
                       error) &&
           shader_load(&renderer->landscape.ground_program,
                       (ShaderDesc){folder, "ground.vert", "surface.frag", .variant = variant},
                       error);
}

bool renderer_init(Renderer *renderer, const World *world, const char *game_folder,
                   const AssetFolders *folders, Error *error)
{
    *renderer = (Renderer){.software = window_is_software(), .game_folder = game_folder};
    renderer->visible.houses = &renderer->houses;
    renderer->visible.destruction = &renderer->destruction;
    renderer->visible.impostors = &renderer->impostors;
    impostors_init(&renderer->impostors);
    scene_init(&renderer->scene);
    figures_init(&renderer->figures, folders);
    return landscape_init(&renderer->landscape, world->terrain, game_folder, error) &&
           sky_init(&renderer->sky, game_folder, error) &&
           set_quality(renderer, world->config, error) &&
           shader_load(&renderer->preview.program,
                       (ShaderDesc){game_folder, "preview.vert", "colour.frag", .faceted = false},
                       error) &&
           shader_load(
               &renderer->translucent_program,
               (ShaderDesc){game_folder, "translucent.vert", "colour.frag", .faceted = false},
               error);
}

void renderer_free(Renderer *renderer)
{
    landscape_free(&renderer->landscape);
    houses_free(&renderer->houses);
    preview_free(&renderer->preview);
    sky_free(&renderer->sky);
    shadows_free(&renderer->shadows);
    multisample_free(&renderer->multisample);
    figures_free(&renderer->figures);
    impostors_free(&renderer->impostors);
    visible_set_free(&renderer->visible);
    particles_free(&renderer->particles);
    move_effects_free(&renderer->move_effects);
    gizmos_free(&renderer->gizmos);
    destruction_free(&renderer->destruction);
    ARRAY_FREE(renderer->marks);
    ARRAY_FREE(renderer->air);
    mesh_free(&renderer->translucent_mesh);
    glDeleteProgram(renderer->translucent_program);
    scene_free(&renderer->scene);
}

void renderer_change_world(Renderer *renderer, const World *world)
{
    landscape_change_terrain(&renderer->landscape, world->terrain);
    renderer_skip_time(renderer, world);
}

void renderer_skip_time(Renderer *renderer, const World *world)
{
    particles_free(&renderer->particles);
    houses_forget(&renderer->houses);
    renderer->preview.plan_hash = 0;
    renderer->visible.modelled.last_id = 0;
    renderer->visible.looks = (LooksCache){0};
    renderer->hand_motion = (HandMotion){0};
    renderer->event_cursor = events_since(&world->events, world->tick);
    renderer->view.exchange = (Exchange){.cursor = renderer->event_cursor};
    move_effects_restart(&renderer->move_effects, world);
    destruction_restart(&renderer->destruction, world);
}

static void begin_solids(void)
{
    glDepthMask(GL_TRUE);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glEnable(GL_CULL_FACE);
    glDisable(GL_BLEND);
    glDepthRange(0, 1);
}

static void begin_translucent(void)
{
    glEnable(GL_BLEND);
    glDepthMask(GL_FALSE);
}

static void begin_frame(Renderer *renderer, const Daylight *daylight, float haze_distance)
{
    const View *view = &renderer->view;
    const Lamps lamps = lamps_gather(view, &renderer->houses);
    scene_upload(&renderer->scene, view,
                 &(SceneDesc){.daylight = daylight,
                              .lamps = &lamps,
                              .world_to_shadow = shadows_matrix(
                                  &renderer->shadows, view, glms_vec3(daylight->sun_and_darkness)),
                              .haze_distance = haze_distance});
    begin_solids();
}

// From both sides, and in order.
static void draw_translucent(Renderer *renderer, const Triangles *triangles)
{
    glUseProgram(renderer->translucent_program);
    glDisable(GL_CULL_FACE);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    mesh_upload(&renderer->translucent_mesh, triangles);
    mesh_draw(&renderer->translucent_mesh);
    glEnable(GL_CULL_FACE);
}

static void draw_marks(Renderer *renderer, const FrameDesc *frame)
{
    const View *view = &renderer->view;
    Triangles *marks = &renderer->marks;
    marks->count = 0;
    if (!frame->hides_marks) {
        range_rings_add(marks, view, frame->stressed_dial);
        if (renderer->preview.range > 0)
            range_ring_add(marks, view, renderer->preview.post, renderer->preview.range);
        ground_marks_add(marks, view);
    }
    status_effects_add_glows(marks, view);
    fishing_line_add_lines(marks, &renderer->figures, view, &renderer->hand_motion);
    draw_translucent(renderer, marks);
    draw_translucent(renderer, &renderer->move_effects.waves);
}

// The flames from `first_held` on are in the hand, and share its slice of the depth buffer.
static void draw_air(Renderer *renderer, const Daylight *daylight, int first_held)
{
    const View *view = &renderer->view;
    const Allowance *allowance = &allowances[renderer->quality];
    const Flames *flames = &renderer->figures.flames;
    Triangles *air = &renderer->air;
    motes_add_horde(air, view);
    fire_add(air, view, flames, 0, first_held);
    motes_add(air, view, allowance->motes);
    rain_add_bolt(air, view);
    rain_add(air, view, allowance->raindrops, colour_of(daylight->horizon));
    draw_translucent(renderer, air);
    air->count = 0;
    fire_add(air, view, flames, first_held, flames->count);
    glDepthRange(0, HAND_DEPTH);
    draw_translucent(renderer, air);
    glDepthRange(HAND_DEPTH, 1);
}

static void draw_gizmos(Renderer *renderer, const FrameDesc *frame)
{
    const View *view = &renderer->view;
    Gizmos *gizmos = &renderer->gizmos;
    gizmos_clear(gizmos);
    if (frame->gizmos)
        gizmos_build(gizmos, view->world, view->player, view->eye);
    else if (HAS(view->world, Mind, frame->pinned) && is_alive(view->world, frame->pinned))
        gizmos_add_creature(gizmos, view->world, view->player, view->eye, frame->pinned);
    if (frame->marks_player)
        gizmos_add_player(gizmos, view->world, view->player, view->eye);
    if (frame->ghosts)
        ghost_paths_add(gizmos, view, frame->ghosts, frame->pinned);
    draw_translucent(renderer, &gizmos->sight);
    draw_translucent(renderer, &gizmos->lines);
}

static void draw_water_and_previews(Renderer *renderer, const FrameDesc *frame)
{
    begin_translucent();
    draw_translucent(renderer, &renderer->visible.shadows);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    if (view_is_under_water(&renderer->view))
        glDisable(GL_CULL_FACE);
    landscape_draw_water(&renderer->landscape, &renderer->view, renderer->visible.sun);
    glEnable(GL_CULL_FACE);
    glBlendColor(0, 0, 0, 0.55f);
    glBlendFunc(GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA);
    visible_set_add_swimmers(&renderer->visible, &renderer->figures, &renderer->view);
    preview_update(&renderer->preview, &renderer->view, &renderer->houses.meshed,
                   &renderer->figures);
    if (frame->ghosts)
        ghost_paths_add_bodies(&renderer->figures, &renderer->view, frame->ghosts);
    figures_draw(&renderer->figures);
    glBlendColor(0, 0, 0, PREVIEW_OPACITY);
    preview_draw(&renderer->preview);
}

// Queues all that is in the world but the ground, the water and the buildings.
static void gather(Renderer *renderer, const Daylight *daylight, float range)
{
    const View *view = &renderer->view;
    const Allowance *allowance = &allowances[renderer->quality];
    Figures *figures = &renderer->figures;
    if (renderer->figure_changes != figures->store.changes)
        renderer->visible.looks = (LooksCache){0}; // whose poses are of the old bones
    renderer->figure_changes = figures->store.changes;
    figures->flames.count = renderer->air.count = 0;
    figures->eye = view->eye;
    figures->sharpness = allowance->skinned_density * square(view->focal_length);
    renderer->visible.range = range;
    renderer->visible.shadow_range = allowance->shadow_range;
    renderer->visible.sun = glms_vec3(daylight->sun_and_darkness);
    destruction_add(&renderer->destruction, figures, &renderer->particles, &renderer->visible.looks,
                    view, &renderer->houses);
    visible_set_add_entities(&renderer->visible, figures, view, allowance->figures);
    impostors_prepare(&renderer->impostors, view);
    place_signals_add(figures, &renderer->air, view, range);
    fixtures_add_sprouts(figures, view, &renderer->destruction.felling);
    fishing_line_add_floats(figures, view, &renderer->hand_motion);
    status_effects_add(figures, view);
    particles_update(&renderer->particles, view->world->terrain, view->seconds);
    effects_emit(&renderer->particles, &renderer->event_cursor, view);
    move_effects_add(&renderer->move_effects, figures, &renderer->particles, view);
    particles_add(&renderer->particles, figures, &renderer->air, view, &renderer->houses);
}

static void draw_hand(Renderer *renderer)
{
    const View *view = &renderer->view;
    Figures *figures = &renderer->figures;
    figures->seed = view->player.id;
    figures->lighting =
        houses_light_at(&renderer->houses, view->world, position_of(view->world, view->player));
    hand_add(figures, view, &renderer->hand_motion);
    figures->lighting = (Lighting){0};
    glDepthRange(0, HAND_DEPTH);
    figures_draw(figures);
    glDepthRange(HAND_DEPTH, 1);
}

static void draw_turntable(Renderer *renderer, const Turntable *table, bool is_smooth)
{
    const Studio studio = turntable_studio(table, &renderer->view);
    const View *view = &studio.view;
    Figures *figures = &renderer->figures;
    Triangles *marks = &renderer->marks;
    figures->eye = view->eye;
    figures->sharpness = FLT_MAX;
    scene_upload(&renderer->scene, view,
                 &(SceneDesc){.daylight = &studio.light,
                              .lamps = &(Lamps){0},
                              .world_to_shadow = GLMS_MAT4_IDENTITY, // which it lies outside
                              .haze_distance = FLT_MAX});
    multisample_begin(&renderer->multisample, is_smooth ? view->width : 0,
                      is_smooth ? view->height : 0);
    glViewport(0, 0, view->width, view->height);
    glClearColor(studio.light.horizon.x, studio.light.horizon.y, studio.light.horizon.z, 1);
    begin_solids();
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    begin_translucent();
    marks->count = 0;
    turntable_add_floor(&studio, marks);
    draw_translucent(renderer, marks);
    turntable_add_shadow(table, &studio, figures);
    figures_draw(figures);
    begin_solids();
    turntable_add_model(table, &studio, figures);
    figures_draw(figures);
    begin_translucent();
    marks->count = 0;
    turntable_add_marks(table, &studio, marks);
    fire_add(marks, view, &figures->flames, 0, figures->flames.count);
    draw_translucent(renderer, marks);
    glDisable(GL_DEPTH_TEST);
    marks->count = 0;
    turntable_add_hidden_marks(table, &studio, marks);
    draw_translucent(renderer, marks);
    multisample_end(&renderer->multisample);
}

// Solids go roughly from the front to the back, so that the depth test spares the pixels behind
// them.
void renderer_draw(Renderer *renderer, const FrameDesc *frame)
{
    const Config *config = frame->view.world->config;
    Error error;
    if (!set_quality(renderer, config, &error))
        log_line("%s", error.message);
    const Allowance allowance = allowances[renderer->quality];
    const float ground_distance =
        max_float(config_video(config)->view_distance * GROUND_REACH, LEAST_GROUND_DISTANCE);
    const View *view = &renderer->view;
    Figures *figures = &renderer->figures;

    view_update(&renderer->view, &frame->view);
    if (frame->turntable) {
        draw_turntable(renderer, frame->turntable, renderer->quality != QUALITY_LOW);
        return;
    }
    hand_motion_update(&renderer->hand_motion, view);
    const Daylight daylight = daylight_of(view);
    const float haze_distance = daylight_haze_distance(view, ground_distance);
    // What the weather hides is not drawn, which pays for the rain.
    const float furthest = view_is_under_water(view) ? ground_distance : haze_distance;
    landscape_update(&renderer->landscape, view, allowance.fine_distance, furthest);
    houses_update(&renderer->houses, view,
                  &(HousesDesc){.allowance = allowance.houses,
                                .range = furthest,
                                .shadow_range = allowance.shadow_range,
                                .seconds = frame->view.seconds});
    begin_frame(renderer, &daylight, haze_distance);
    gather(renderer, &daylight, min_float(config_video(config)->view_distance, furthest));
    const int first_held_flame = figures->flames.count;
    shadows_cast(&renderer->shadows, figures, &renderer->houses);

    multisample_begin(&renderer->multisample, allowance.smooth ? view->width : 0,
                      allowance.smooth ? view->height : 0);
    glViewport(0, 0, view->width, view->height);
    glClearColor(daylight.horizon.x, daylight.horizon.y, daylight.horizon.z, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glDepthRange(HAND_DEPTH, 1);
    sky_add_clouds(figures, view, &daylight);
    houses_draw(&renderer->houses, view->eye);
    figures_draw(figures);
    draw_hand(renderer);
    landscape_draw_ground(&renderer->landscape, view, allowance.fine_distance);
    impostors_draw(&renderer->impostors);
    sky_draw(&renderer->sky, view);
    glFlush(); // so that a software renderer fills these in while the rest is worked out
    draw_water_and_previews(renderer, frame);
    draw_marks(renderer, frame);
    draw_air(renderer, &daylight, first_held_flame);
    draw_gizmos(renderer, frame);
    multisample_end(&renderer->multisample);
}
