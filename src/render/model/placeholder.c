#include "render/model/placeholder.h"

#include "render/model/measure.h"
#include "render/model/shapes.h"

#define HALF_SIDE 0.42f
#define BEAM 0.045f // half of its thickness
#define SPECK 0.002f

enum { BOARD_COLOUR = 0x5A2C7A, BEAM_COLOUR = 0xE85AC8, MARK_COLOUR = 0xFFF0C0 };

static Paint plain(uint32_t colour, float glow)
{
    return (Paint){rgba(colour, glow), rgba(colour, glow), rgba(colour, glow)};
}

static void add_box(Model *model, Paint paint, vec3s centre, vec3s half)
{
    for (int detail = 0; detail < MODEL_DETAILS; detail++)
        shape_box((Brush){.triangles = &model->triangles[detail]}, paint, centre, half);
}

// Along each of its twelve edges.
static void add_beams(Model *model, vec3s middle)
{
    for (int edge = 0; edge < 12; edge++) {
        const int along = edge / 4;
        vec3s centre = middle;
        vec3s half = glms_vec3_fill(BEAM);
        centre.raw[(along + 1) % 3] += edge & 1 ? HALF_SIDE : -HALF_SIDE;
        centre.raw[(along + 2) % 3] += edge & 2 ? HALF_SIDE : -HALF_SIDE;
        half.raw[along] = along == 1 ? HALF_SIDE + BEAM : HALF_SIDE - BEAM;
        add_box(model, plain(BEAM_COLOUR, 0), centre, half);
    }
}

static void add_question_mark(Model *model, vec3s middle, vec3s outwards)
{
    // The middle and half the size of each stroke, across and up.
    static const float strokes[][4] = {
        {-0.13f, 0.16f, 0.045f, 0.055f}, {0, 0.245f, 0.13f, 0.04f},
        {0.13f, 0.125f, 0.045f, 0.09f},  {0.045f, 0.005f, 0.085f, 0.04f},
        {0, -0.075f, 0.045f, 0.045f},    {0, -0.23f, 0.05f, 0.05f}};
    const vec3s right = glms_vec3_cross(outwards, GLMS_YUP);
    const vec3s face = glms_vec3_muladds(outwards, HALF_SIDE, middle);
    for (int i = 0; i < COUNT_OF(strokes); i++) {
        const float *stroke = strokes[i];
        const vec3s half = glms_vec3_muladds(right, stroke[2],
                                             raised(glms_vec3_scale(outwards, 0.02f), stroke[3]));
        add_box(model, plain(MARK_COLOUR, 1),
                glms_vec3_muladds(right, stroke[0], raised(face, stroke[1])), glms_vec3_abs(half));
    }
}

static Model empty_model(void)
{
    return (Model){.radius = 0.5f,
                   .height = 2 * (HALF_SIDE + BEAM),
                   .bone_count = 1,
                   .bones[0] = {.parent = NO_BONE, .twin = NO_BONE}};
}

Model placeholder_model(void)
{
    const vec3s middle = VEC3(0, HALF_SIDE + BEAM, 0);
    Model model = empty_model();
    add_box(&model, plain(BOARD_COLOUR, 0), middle, glms_vec3_fill(HALF_SIDE));
    add_beams(&model, middle);
    for (int side = 0; side < 4; side++)
        add_question_mark(&model, middle, at_height(yaw_direction(90 * (float)side), 0));
    model_measure(&model);
    return model;
}

Model placeholder_unseen(void)
{
    Model model = empty_model();
    add_box(&model, plain(BOARD_COLOUR, 0), GLMS_VEC3_ZERO, glms_vec3_fill(SPECK));
    model_measure(&model);
    return model;
}
