#include "render/creatures/status_effects.h"

#include "render/creatures/animate.h"

#define SEEN_WITHIN 30.0f

enum { MOST_SHOWN = 40, GLOW_COLOUR = 0xFFD860 };

static void add_stars(Figures *figures, const View *view, Entity creature, float size)
{
    enum { STARS = 4 };
    const Kind *kind = kind_of(view->world, creature);
    const mat4s crown =
        glms_translate_make(raised(view_position(view, creature), kind->height + 0.05f));
    for (int i = 0; i < STARS; i++) {
        const float angle = 4 * view->time + 2 * PI * (float)i / STARS;
        const mat4s matrix =
            glms_translate(glms_rotate_y(crown, angle),
                           VEC3(0.15f + 0.5f * kind->radius, 0.06f * sinf(2 * angle), 0));
        figures_add_rigid(figures, figures_find(figures, "spark"),
                          glms_scale_uni(matrix, size * (0.04f + 0.05f * kind->radius)),
                          rgba(GLOW_COLOUR, 0));
    }
}

static void add_roots(Figures *figures, const View *view, Entity mover)
{
    Figure *thorns = figures_find(figures, "thorns");
    const Kind *kind = kind_of(view->world, mover);
    const float width = 1.7f * kind->radius / thorns->model.radius;
    const float left = seconds_in(GET(view->world, Poise, mover)->held_until - view->world->tick);
    const float height =
        0.45f * kind->height * smooth_step(-0.05f, 0.2f, left) / thorns->model.height;
    figures_add_rigid(
        figures, thorns,
        glms_scale(glms_translate_make(view_position(view, mover)), VEC3(width, height, width)),
        rgba(0xFFFFFF, 0));
}

static bool is_shown(const View *view, Entity mover)
{
    return is_alive(view->world, mover) &&
           glms_vec3_distance(position_of(view->world, mover), view->eye) < SEEN_WITHIN &&
           view_sees(view, position_of(view->world, mover),
                     kind_of(view->world, mover)->height + 1);
}

void status_effects_add(Figures *figures, const View *view)
{
    const World *world = view->world;
    for (int row = 0, shown = 0; row < ROW_COUNT(world, Poise) && shown < MOST_SHOWN; row++) {
        const Entity mover = OWNER(world, Poise, row);
        if (!is_shown(view, mover))
            continue;
        const float reeling = animate_reeling(view, mover);
        if (reeling > 0)
            add_stars(figures, view, mover, reeling);
        if (is_rooted(world, mover))
            add_roots(figures, view, mover);
        shown += reeling > 0 || is_rooted(world, mover);
    }
}

// A ring that faces the eye, from one colour to another.
static void add_halo(Triangles *triangles, mat4s facing, float inner, float outer, Colour from,
                     Colour to)
{
    enum { SEGMENTS = 20 };
    for (int i = 0; i < SEGMENTS; i++) {
        vec3s corners[4];
        for (int corner = 0; corner < COUNT_OF(corners); corner++) {
            const Vec2 way = vec2_scale(
                yaw_direction(360 * (float)(i + (corner == 1 || corner == 2)) / SEGMENTS),
                corner < 2 ? inner : outer);
            corners[corner] = glms_mat4_mulv3(facing, VEC3(way.x, way.z, 0), 1);
        }
        triangles_add_graded(triangles, corners, from, to);
    }
}

// It is drawn a little towards the eye, so that it shows from the sides that a blow could find it
// from, and the body hides it from the others.
static void add_weak_point(Triangles *triangles, const View *view, Entity creature, float strength)
{
    const float radius = kind_of(view->world, creature)->defence.weak_radius;
    const vec3s centre = weak_point_of(view->world, creature);
    const float distance = max_float(glms_vec3_distance(centre, view->eye), 0.1f);
    const float nearer = min_float(1.2f * radius / distance, 0.5f);
    const mat4s facing = glms_scale_uni(
        view_facing(view, glms_vec3_lerp(centre, view->eye, nearer)), radius * (1 - nearer));
    const float pulse = 1 - fmodf(1.5f * view->time, 1);
    add_halo(triangles, facing, 0, 0.35f, rgba(0xFFFFF0, 0.9f * strength),
             rgba(GLOW_COLOUR, 0.7f * strength));
    add_halo(triangles, facing, 0.35f, 1, rgba(GLOW_COLOUR, 0.7f * strength), rgba(0xFF9020, 0));
    add_halo(triangles, facing, 0.5f + 0.7f * pulse, 0.57f + 0.7f * pulse,
             rgba(0xFFFFF0, strength * (1 - pulse)), rgba(GLOW_COLOUR, strength * (1 - pulse)));
}

void status_effects_add_glows(Triangles *triangles, const View *view)
{
    const World *world = view->world;
    for (int row = 0, shown = 0; row < ROW_COUNT(world, Poise) && shown < MOST_SHOWN; row++) {
        const Entity mover = OWNER(world, Poise, row);
        if (is_reeling(world, mover) && is_shown(view, mover) &&
            kind_of(world, mover)->defence.weak_radius > 0) {
            add_weak_point(triangles, view, mover, animate_reeling(view, mover));
            shown++;
        }
    }
}
