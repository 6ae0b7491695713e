#include "render/hands/fishing_line.h"

#include "render/creatures/animate.h"
#include "render/hands/hand.h"
#include "render/model/stretch.h"
#include "sim/read_player.h"

#define LIFE_SIZE_WITHIN 4.0f // further off a float is enlarged, or a bite could not be seen

// The tip of the rod that their figure holds, or else their chest.
static vec3s figure_line_start(Figures *figures, const View *view, Entity angler)
{
    const Kind *kind = kind_of(view->world, angler);
    const Model *model = &figures_for_kind(figures, kind)->model;
    const Mount *grip = model_find_mount(model, MOUNT_GRIP);
    const vec3s feet = view_position(view, angler);
    if (!grip)
        return raised(feet, 0.6f * kind->height);
    mat4s bones[MAX_BONES];
    Pose pose;
    pose_begin(&pose, model, model->bone_count);
    animate_pose(view, angler, NULL, &pose);
    pose_matrices(
        &pose, glms_scale(animate_placement(view, angler, model, feet), model_stretch(model, kind)),
        bones);
    const Held rod = held_find(figures, view->world->config, held_by(view, angler));
    return glms_vec3(glms_mat4_mulv(glms_mat4_mul(bones[grip->bone], grip->matrix),
                                    held_mount(view, angler, rod, MOUNT_LINE).col[3]));
}

static vec3s line_start(Figures *figures, const View *view, const HandMotion *hand_motion,
                        Entity angler)
{
    return angler.id == view->player.id && !view->detached
               ? hand_line_start(figures, view, hand_motion)
               : figure_line_start(figures, view, angler);
}

static float float_size(const View *view, vec3s position)
{
    return sqrtf(max_float(glms_vec3_distance(position, view->eye) / LIFE_SIZE_WITHIN, 1));
}

static vec3s float_position(const View *view, Entity angler, vec3s start)
{
    const Fishing *line = GET(view->world, Fishing, angler);
    const float flown = view_seconds_since(view, line->cast_at) / CAST_TIME;
    if (flown < 1)
        return raised(glms_vec3_lerp(start, line->bobber, flown),
                      0.6f * glms_vec3_distance(start, line->bobber) * flown * (1 - flown));
    const float tug = fish_on_line(view->world, angler).id
                          ? 0.1f + 0.07f * sinf(16 * view_seconds_since(view, line->bit_at))
                          : 0;
    return raised(line->bobber, float_size(view, line->bobber) *
                                    (0.012f * sinf(2.6f * view->time) - 0.03f - tug));
}

void fishing_line_add_floats(Figures *figures, const View *view, const HandMotion *hand_motion)
{
    for (int row = 0; row < ROW_COUNT(view->world, Fishing); row++) {
        const Entity angler = OWNER(view->world, Fishing, row);
        if (!HAS(view->world, Body, angler))
            continue;
        const vec3s position =
            float_position(view, angler, line_start(figures, view, hand_motion, angler));
        const mat4s matrix =
            glms_rotate_z(glms_translate_make(position), 0.14f * sinf(1.7f * view->time));
        figures_add_rigid(figures, figures_find(figures, "float"),
                          glms_scale_uni(matrix, float_size(view, position)), rgba(0xFFFFFF, 0));
    }
}

// It hangs slack until a fish pulls it taut.
static void add_line(Triangles *triangles, const View *view, Entity angler, vec3s start)
{
    enum { PIECES = 16 };
    const vec3s bobber = float_position(view, angler, start);
    const vec3s end = raised(bobber, 0.11f * float_size(view, bobber));
    const float slack = fish_on_line(view->world, angler).id ? 0 : 0.7f * fabsf(start.y - end.y);
    const Colour colour = rgba(0xF4F0E0, 0.8f - 0.4f * darkness(view->world->time));
    vec3s from = start;
    for (int i = 1; i <= PIECES; i++) {
        const float share = square((float)i / PIECES); // finer near the eye
        const vec3s to = raised(glms_vec3_lerp(start, end, share), -slack * share * (1 - share));
        triangles_add_ribbon(triangles, from, to, view->eye, view_thin_line(view), colour);
        from = to;
    }
}

void fishing_line_add_lines(Triangles *triangles, Figures *figures, const View *view,
                            const HandMotion *hand_motion)
{
    for (int row = 0; row < ROW_COUNT(view->world, Fishing); row++) {
        const Entity angler = OWNER(view->world, Fishing, row);
        if (HAS(view->world, Body, angler))
            add_line(triangles, view, angler, line_start(figures, view, hand_motion, angler));
    }
}
