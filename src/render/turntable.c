#include "render/turntable.h"

#include <cglm/struct/cam.h>
#include <cglm/struct/frustum.h>

#include "render/effects/translucent.h"
#include "render/geometry.h"
#include "render/model/stretch.h"

#define FIELD_OF_VIEW 32.0f
#define ALTITUDE 100.0f      // above any sea, which would put flames out
#define SUNNY_MOMENT 30.0f   // at which no cloud's shadow lies there
#define ARROW_SHARE 0.3f     // of the floor's radius
#define SHADOW_HEIGHT 0.002f // of the model's own

enum { SEGMENTS = 64 };
enum {
    BACKDROP_COLOUR = 0x2A313C,
    GLOW_COLOUR = 0x56637A,
    FLOOR_COLOUR = 0x77849A,
    SHADOW_COLOUR = 0x566176,
    RULE_COLOUR = 0xDCE6F5,
    ARROW_COLOUR = 0xFFD27A,
    BODY_COLOUR = 0x7CF0E0
};

// The sun keeps its place over the camera's shoulder, so it is the model that seems to turn.
static Daylight studio_light(float yaw)
{
    const vec4s backdrop = colour_to_light(rgba(BACKDROP_COLOUR, 0));
    return (Daylight){.sun_and_darkness = glms_vec4(view_direction(yaw - 135, 58), 0),
                      .sunlight = colour_to_light(rgba(0x9C8868, 0)),
                      .skylight = colour_to_light(rgba(0x969EB4, 0)),
                      .horizon = backdrop,
                      .sunward_horizon = backdrop,
                      .zenith = backdrop};
}

// It looks at the middle of the room that is free.
static void aim_camera(View *view, const Turntable *table, vec3s middle, float reach)
{
    const float aspect = (float)view->width / (float)view->height;
    const float spread = tanf(glm_rad(FIELD_OF_VIEW / 2));
    const float distance =
        1.12f * reach / (spread * min_float(table->room.y, aspect * table->room.x) * table->zoom);
    view->yaw = table->yaw;
    view->pitch = table->pitch;
    view->eye = glms_vec3_muladds(view_direction(table->yaw, table->pitch), -distance, middle);
    view->field_of_view = FIELD_OF_VIEW;
    view->focal_length = (float)view->height / 2 / spread;
    view->camera = glms_rotate_x(matrix_at(view->eye, view->yaw), glm_rad(view->pitch));
    const mat4s projection = glms_mat4_mul(
        glms_translate_make(VEC3(table->room.x - 1, 1 - table->room.y, 0)),
        glms_perspective(glm_rad(FIELD_OF_VIEW), aspect, 0.05f * distance, distance + 20 * reach));
    view->world_to_clip = glms_mat4_mul(projection, glms_mat4_inv(view->camera));
    glms_frustum_planes(view->world_to_clip, view->planes);
}

// One, two or five times a power of ten.
static float round_length(float about)
{
    const float power = powf(10, floorf(log10f(about)));
    return power * (about >= 5 * power ? 5.0f : about >= 2 * power ? 2.0f : 1.0f);
}

Studio turntable_studio(const Turntable *table, const View *world_view)
{
    const Model *model = &table->figure->model;
    const Kind *kind = table->kind;
    Studio studio = {.view = {.world = world_view->world,
                              .time = SUNNY_MOMENT,
                              .width = world_view->width,
                              .height = world_view->height},
                     .light = studio_light(table->yaw),
                     .feet = VEC3(0, ALTITUDE, 0),
                     .stretch = kind ? model_stretch(model, kind) : GLMS_VEC3_ONE};
    vec3s low = glms_vec3_fill(INFINITY);
    vec3s high = glms_vec3_fill(-INFINITY);
    float width = kind ? kind->radius : 0;
    ARRAY_EACH (const Vertex, vertex, model->triangles[DETAIL_NEAR]) {
        const vec3s place = glms_vec3_mul(vertex->position, studio.stretch);
        low = glms_vec3_minv(low, place);
        high = glms_vec3_maxv(high, place);
        width = max_float(width, vec2_length(flat(place)));
    }
    const float top = max_float(high.y, kind ? kind->height : 0);
    const float bottom = min_float(low.y, 0);
    studio.size = glms_vec3_sub(high, low);
    studio.radius = max_float(max_float(1.5f * width, 0.62f * top), 0.05f);
    studio.square = round_length(studio.radius / 2.2f);
    studio.forward = glms_vec3_muladds(GLMS_ZUP, -1.1f * studio.radius, studio.feet);
    aim_camera(&studio.view, table, raised(studio.feet, mix(bottom, top, 0.42f)),
               max_float(studio.radius, 0.62f * (top - bottom) + 0.2f * studio.radius));
    return studio;
}

static vec3s on_circle(vec3s centre, float radius, int segment)
{
    const Vec2 direction = yaw_direction(360 * (float)segment / SEGMENTS);
    return glms_vec3_add(centre, at_height(vec2_scale(direction, radius), 0));
}

static void add_band(Triangles *triangles, vec3s centre, float inner, float outer, Colour within,
                     Colour without)
{
    for (int i = 0; i < SEGMENTS; i++)
        triangles_add_graded(triangles,
                             (vec3s[]){on_circle(centre, inner, i), on_circle(centre, inner, i + 1),
                                       on_circle(centre, outer, i + 1),
                                       on_circle(centre, outer, i)},
                             within, without);
}

void turntable_add_floor(const Studio *studio, Triangles *triangles)
{
    const float radius = studio->radius;
    add_band(triangles, studio->feet, radius, 1.9f * radius, rgba(GLOW_COLOUR, 0.55f),
             rgba(GLOW_COLOUR, 0));
    add_band(triangles, studio->feet, 0, radius, rgba(FLOOR_COLOUR, 1),
             colour_scale(rgba(FLOOR_COLOUR, 1), 0.88f));
}

static void add_posed(const Turntable *table, const Studio *studio, Figures *figures, mat4s squash,
                      Coat coat)
{
    const Model *model = &table->figure->model;
    Pose pose;
    mat4s bones[MAX_BONES];
    pose_begin(&pose, model, model->bone_count);
    if (table->clip.name)
        pose_add_file_clip(&pose, &table->clip, table->time);
    pose_hide_cracks(&pose);
    pose_matrices(
        &pose,
        glms_scale(glms_mat4_mul(glms_translate_make(studio->feet), squash), studio->stretch),
        bones);
    figures_add_posed(figures, table->figure, DETAIL_NEAR, &pose, bones, coat);
}

// The model itself, laid flat along the light and all of one colour.
void turntable_add_shadow(const Turntable *table, const Studio *studio, Figures *figures)
{
    const vec4s sun = studio->light.sun_and_darkness;
    mat4s squash = GLMS_MAT4_IDENTITY;
    squash.col[1] = (vec4s){{-0.6f * sun.x / sun.y, SHADOW_HEIGHT, -0.6f * sun.z / sun.y, 0}};
    add_posed(table, studio, figures, squash, (Coat){.tint = rgba(SHADOW_COLOUR, 1)});
    figures->flames.count = 0;
}

void turntable_add_model(const Turntable *table, const Studio *studio, Figures *figures)
{
    const bool has_tint = table->kind && table->kind->role != ROLE_PLAYER;
    add_posed(table, studio, figures, GLMS_MAT4_IDENTITY,
              (Coat){.tint = rgba(has_tint ? table->kind->tint : 0xFFFFFF, 0)});
}

static void add_line(const Studio *studio, Triangles *triangles, vec3s from, vec3s to,
                     Colour colour)
{
    triangles_add_ribbon(triangles, from, to, studio->view.eye, view_thin_line(&studio->view),
                         colour);
}

static void add_circle(const Studio *studio, Triangles *triangles, vec3s centre, float radius,
                       Colour colour)
{
    for (int i = 0; i < SEGMENTS; i++)
        add_line(studio, triangles, on_circle(centre, radius, i), on_circle(centre, radius, i + 1),
                 colour);
}

static void add_rules(const Studio *studio, Triangles *triangles)
{
    const int count = (int)(studio->radius / studio->square);
    for (int i = -count; i <= count; i++) {
        const float aside = (float)i * studio->square;
        const float half = sqrtf(positive_part(square(studio->radius) - square(aside)));
        const Colour colour = rgba(RULE_COLOUR, 0.2f);
        add_line(studio, triangles, VEC3(aside, ALTITUDE, -half), VEC3(aside, ALTITUDE, half),
                 colour);
        add_line(studio, triangles, VEC3(-half, ALTITUDE, aside), VEC3(half, ALTITUDE, aside),
                 colour);
    }
    add_circle(studio, triangles, studio->feet, studio->radius, rgba(RULE_COLOUR, 0.6f));
}

static void add_arrow(const Studio *studio, Triangles *triangles)
{
    const float length = ARROW_SHARE * studio->radius;
    const float tip = -0.98f * studio->radius;
    const float neck = tip + 0.55f * length;
    const float wide = 0.4f * length;
    const float thin = 0.14f * length;
    const Colour colour = rgba(ARROW_COLOUR, 1);
    triangles_add(triangles, VEC3(0, ALTITUDE, tip), VEC3(-wide, ALTITUDE, neck),
                  VEC3(wide, ALTITUDE, neck), colour);
    triangles_add_quad(triangles, VEC3(-thin, ALTITUDE, neck), VEC3(-thin, ALTITUDE, tip + length),
                       VEC3(thin, ALTITUDE, tip + length), VEC3(thin, ALTITUDE, neck), colour);
}

// Its sides are where the eye sees its edges.
static void add_body(const Studio *studio, const Kind *kind, float opacity, Triangles *triangles)
{
    const Colour colour = rgba(BODY_COLOUR, opacity);
    add_circle(studio, triangles, studio->feet, kind->radius, colour);
    add_circle(studio, triangles, raised(studio->feet, kind->height), kind->radius, colour);
    for (int side = -1; side <= 1; side += 2) {
        const vec3s foot = glms_vec3_muladds(glms_vec3(studio->view.camera.col[0]),
                                             (float)side * kind->radius, studio->feet);
        add_line(studio, triangles, foot, raised(foot, kind->height), colour);
    }
}

// A translucent mark is drawn a little nearer than it is, which would put the floor through the
// feet.
void turntable_add_marks(const Turntable *table, const Studio *studio, Triangles *triangles)
{
    const int first = triangles->count;
    add_rules(studio, triangles);
    add_arrow(studio, triangles);
    if (table->kind)
        add_body(studio, table->kind, 0.8f, triangles);
    triangles_tag(triangles, first, TRANSLUCENT_GLOWING);
}

void turntable_add_hidden_marks(const Turntable *table, const Studio *studio, Triangles *triangles)
{
    if (table->kind)
        add_body(studio, table->kind, 0.25f, triangles);
}
