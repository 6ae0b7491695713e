#include "render/impostor/impostors.h"

#include <limits.h>

#include "render/geometry.h"
#include "render/impostor/horizon.h"

enum { SIZES = 6, PAINTINGS_PER_FRAME = 40 };

// Small billboards need fewer sides, as a turn moves their outline by less than a pixel.
static const struct {
    float texels; // that the model's extent spans
    int sides;
} sizes[SIZES] = {{3, 8}, {6, 8}, {12, 12}, {24, 12}, {48, 16}, {80, 16}};

enum { PITCH_STEPS = 4 }; // of its sine, above the level and below

#define MOST_MAGNIFIED 1.5f // before a larger billboard is used
#define WIDEST_POINT 3.2f   // over a model's extent, when it is at the edge of a wide view

#define COLUMN_PIXELS 2.0f // of the occlusion horizon
#define POINT_COST 100.0f  // what a software renderer spends on one, in pixels

// Where something is from the eye.
typedef struct Bearing {
    float azimuth;         // as a yaw
    float level, distance; // across the ground, and in all
    float rise;
} Bearing;

// Which billboard of a pose it is.
typedef struct Aspect {
    uint8_t size, side;
    int8_t pitch;
} Aspect;

static void declare_attribute(GLuint index, GLint size, GLenum type, size_t offset)
{
    glVertexAttribPointer(index, size, type, type == GL_UNSIGNED_BYTE, sizeof(ImpostorPoint),
                          gl_offset(offset));
    glEnableVertexAttribArray(index);
}

void impostors_init(Impostors *impostors)
{
    enum { FEET, TEXEL_UP, WIDTH_AND_RADIUS, CROP, ORIGIN, TINT, COAT_AND_LIGHTING };
    GLfloat point_sizes[2];
    glGetFloatv(GL_POINT_SIZE_RANGE, point_sizes);
    *impostors = (Impostors){.most_pixels = point_sizes[1] / WIDEST_POINT};
    billboard_cache_init(&impostors->cache);
    glGenVertexArrays(1, &impostors->array);
    glGenBuffers(1, &impostors->buffer);
    glBindVertexArray(impostors->array);
    glBindBuffer(GL_ARRAY_BUFFER, impostors->buffer);
    declare_attribute(FEET, 3, GL_FLOAT, offsetof(ImpostorPoint, feet));
    declare_attribute(TEXEL_UP, 3, GL_FLOAT, offsetof(ImpostorPoint, texel_up));
    declare_attribute(WIDTH_AND_RADIUS, 2, GL_FLOAT, offsetof(ImpostorPoint, texel_width));
    declare_attribute(CROP, 4, GL_UNSIGNED_SHORT, offsetof(ImpostorPoint, crop));
    declare_attribute(ORIGIN, 2, GL_UNSIGNED_SHORT, offsetof(ImpostorPoint, origin));
    declare_attribute(TINT, 4, GL_UNSIGNED_BYTE, offsetof(ImpostorPoint, tint));
    declare_attribute(COAT_AND_LIGHTING, 4, GL_UNSIGNED_BYTE, offsetof(ImpostorPoint, dye));
}

void impostors_free(Impostors *impostors)
{
    ARRAY_FREE(impostors->queued);
    ARRAY_FREE(impostors->points);
    ARRAY_FREE(impostors->nearest_first);
    billboard_cache_free(&impostors->cache);
    billboard_free(&impostors->scratch);
    glDeleteVertexArrays(1, &impostors->array);
    glDeleteBuffers(1, &impostors->buffer);
    glDeleteProgram(impostors->program);
}

static Bearing bearing_of(vec3s place, vec3s eye)
{
    const vec3s offset = glms_vec3_sub(place, eye);
    return (Bearing){.azimuth = arctangent(offset.x, -offset.z),
                     .level = vec2_length(flat(offset)) + FLT_EPSILON,
                     .distance = glms_vec3_norm(offset) + FLT_EPSILON,
                     .rise = offset.y};
}

static Aspect aspect_of(const Impostor *impostor, Bearing bearing, int coarseness)
{
    int size = 0;
    while (size + 1 < SIZES - coarseness && impostor->pixels > MOST_MAGNIFIED * sizes[size].texels)
        size++;
    const float turn = (impostor->yaw - bearing.azimuth) / 360;
    const int sides = sizes[size].sides;
    const float middle = bearing.rise + impostor->up.y * impostor->figure->model.height / 2;
    const float fall = clamp(-middle / bearing.distance, -1, 1);
    return (Aspect){.size = (uint8_t)size,
                    .side = (uint8_t)((int)(fraction(turn) * (float)sides + 0.5f) % sides),
                    .pitch = (int8_t)floorf(fall * PITCH_STEPS + 0.4f)};
}

static float texel_of(const Model *model, Aspect aspect)
{
    return model->extent / sizes[aspect.size].texels;
}

static uint64_t key_of(const Figure *figure, SharedPose pose, Aspect aspect)
{
    const uint64_t view =
        (uint64_t)((aspect.pitch + PITCH_STEPS) << 8 | aspect.side << 3 | aspect.size);
    return (uint64_t)(figure->number + 1) << 44 | view << 32 | shared_pose_number(pose);
}

// Null if the cache is full. When many are wanted at once, the furthest make do for a frame or two
// with the start of their stride or blow.
static const CachedBillboard *frame_of(Impostors *impostors, const Impostor *impostor,
                                       Aspect aspect)
{
    SharedPose shared = impostor->pose;
    const CachedBillboard *frame =
        billboard_cache_find(&impostors->cache, key_of(impostor->figure, shared, aspect));
    if (!frame && impostors->paintings_left-- <= 0 && shared.action != CLIP_DIE) {
        shared.action_time = 0;
        frame = billboard_cache_find(&impostors->cache, key_of(impostor->figure, shared, aspect));
    }
    if (frame)
        return frame;
    const Model *model = &impostor->figure->model;
    Pose pose;
    shared_pose_expand(shared, model, &pose);
    billboard_paint(&impostors->scratch, &pose,
                    (Viewpoint){.yaw = 360 * (float)aspect.side / (float)sizes[aspect.size].sides,
                                .pitch = glm_deg(asinf(0.97f * (float)aspect.pitch / PITCH_STEPS)),
                                .texel = texel_of(model, aspect)});
    return billboard_cache_add(&impostors->cache, key_of(impostor->figure, shared, aspect),
                               &impostors->scratch);
}

static uint8_t to_byte(float share)
{
    return (uint8_t)(UINT8_MAX * clamp(share, 0, 1));
}

enum { DEPTH_BANDS = 2048 };

static int band_of(const Impostor *impostor, vec3s eye)
{
    const float distance = glms_vec3_distance(impostor->feet, eye);
    return min_int((int)(64 * sqrtf(distance)), DEPTH_BANDS - 1);
}

static void sort_by_depth(Impostors *impostors, vec3s eye)
{
    int places[DEPTH_BANDS + 1] = {0};
    ARRAY_EACH (const Impostor, impostor, impostors->queued)
        places[band_of(impostor, eye) + 1]++;
    for (int band = 1; band < DEPTH_BANDS; band++)
        places[band] += places[band - 1];
    ARRAY_RESERVE(impostors->nearest_first, impostors->queued.count);
    impostors->nearest_first.count = impostors->queued.count;
    ARRAY_EACH (const Impostor, impostor, impostors->queued)
        impostors->nearest_first.items[places[band_of(impostor, eye)]++] = impostor;
}

// False for what would not stand upright in the columns, or is too small to be sure of meeting one.
static bool place_in_columns(Silhouette *silhouette, const ImpostorPoint *point,
                             const CachedBillboard *frame, Bearing bearing, const View *view)
{
    const float per_radian = view->focal_length / COLUMN_PIXELS;
    const float upright = square(bearing.level / bearing.distance);
    const vec2s texel = {
        {per_radian * point->texel_width / bearing.level,
         per_radian * mix(point->texel_width, point->texel_up.y, upright) / bearing.distance}};
    const float width = texel.x * (float)frame->width;
    silhouette->texel = texel;
    silhouette->corner = (vec2s){
        {HORIZON_COLUMNS / 2.0f + per_radian * glm_rad(angle_between(view->yaw, bearing.azimuth)) -
             texel.x * (float)frame->origin_x,
         per_radian * glm_rad(arctangent(bearing.rise, bearing.level)) -
             texel.y * (float)frame->origin_y}};
    return upright > 0.4f && width > 2 && silhouette->corner.x >= 0 &&
           silhouette->corner.x + width < HORIZON_COLUMNS - 1 &&
           vec2_length(flat(point->texel_up)) < 0.04f * point->texel_up.y;
}

// How many pieces a side is best cut into, given the other. None is too large for a point.
static int pieces_along(const Impostors *impostors, int side, int other, float texel_pixels)
{
    return max_int(
        (int)((float)side / sqrtf(square((float)other) + POINT_COST / square(texel_pixels)) + 0.6f),
        1 + (int)((float)side * texel_pixels / (2 * impostors->most_pixels)));
}

// A point is square, so a strip is cheaper as a row or a column of them.
static void add_points(Impostors *impostors, ImpostorPoint point, const CachedBillboard *frame,
                       Cutout crop, float texel_pixels)
{
    const int width = crop.right - crop.left;
    const int height = crop.top - crop.bottom;
    const int across = pieces_along(impostors, width, height, texel_pixels);
    const int up = pieces_along(impostors, height, width, texel_pixels);
    const int left = frame->left + crop.left;
    const int bottom = frame->bottom + crop.bottom;
    point.origin[0] = frame->left + frame->origin_x;
    point.origin[1] = frame->bottom + frame->origin_y;
    for (int y = 0; y < up; y++)
        for (int x = 0; x < across; x++) {
            point.crop[0] = (uint16_t)(left + width * x / across);
            point.crop[1] = (uint16_t)(bottom + height * y / up);
            point.crop[2] = (uint16_t)(left + width * (x + 1) / across);
            point.crop[3] = (uint16_t)(bottom + height * (y + 1) / up);
            ARRAY_PUSH(impostors->points, point);
        }
}

// False if the cache is full.
static bool add_impostor(Impostors *impostors, Horizon *horizon, const View *view,
                         const Impostor *impostor)
{
    const Model *model = &impostor->figure->model;
    const Bearing bearing = bearing_of(impostor->feet, view->eye);
    const Aspect aspect = aspect_of(impostor, bearing, impostors->coarseness);
    const CachedBillboard *frame = frame_of(impostors, impostor, aspect);
    if (!frame)
        return false;
    const float texel = texel_of(model, aspect);
    const ImpostorPoint point = {.feet = impostor->feet,
                                 .texel_up = glms_vec3_scale(impostor->up, texel),
                                 .texel_width = impostor->girth * texel,
                                 .radius = impostor->girth * model->radius,
                                 .tint = impostor->coat.tint,
                                 .dye = to_byte(impostor->coat.dye),
                                 .pallor = to_byte(impostor->coat.pallor),
                                 .shelter = to_byte(impostor->lighting.shelter),
                                 .lamplight = to_byte(impostor->lighting.lamplight)};
    Silhouette silhouette = {.columns = &impostors->cache.columns.items[frame->first_column],
                             .width = frame->width};
    Cutout crop = {.right = frame->width, .top = frame->height};
    if (!place_in_columns(&silhouette, &point, frame, bearing, view) ||
        horizon_add(horizon, &silhouette, &crop))
        add_points(impostors, point, frame, crop, impostor->pixels * texel / model->extent);
    return true;
}

static bool make_points(Impostors *impostors, const View *view)
{
    Horizon horizon = {0};
    impostors->points.count = 0;
    ARRAY_EACH (const Impostor *, impostor, impostors->nearest_first)
        if (!add_impostor(impostors, &horizon, view, *impostor))
            return false;
    return true;
}

void impostors_prepare(Impostors *impostors, const View *view)
{
    sort_by_depth(impostors, view->eye);

    if (impostors->queued.count < impostors->coarsened_for / 2)
        impostors->coarseness = 0;
    // The cache may be full of old billboards, or else too small for this one view.
    for (int refills = 0; refills < SIZES; refills++) {
        impostors->paintings_left = view->seconds > 0 ? PAINTINGS_PER_FRAME : INT_MAX;
        if (make_points(impostors, view))
            break;
        billboard_cache_clear(&impostors->cache);
        impostors->coarseness = refills;
        impostors->coarsened_for = impostors->queued.count;
    }
    impostors->queued.count = 0;
}

void impostors_draw(const Impostors *impostors)
{
    if (impostors->points.count == 0)
        return;
    glUseProgram(impostors->program);
    glBindVertexArray(impostors->array);
    glBindBuffer(GL_ARRAY_BUFFER, impostors->buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)sizeof(ImpostorPoint) * impostors->points.count,
                 impostors->points.items, GL_STREAM_DRAW);
    glEnable(GL_PROGRAM_POINT_SIZE);
    glDrawArrays(GL_POINTS, 0, impostors->points.count);
}
