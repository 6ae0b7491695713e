#include "ui/hud/sign_boards.h"

// In metres.
#define FADES_FROM 8.0f
#define SEEN_WITHIN 14.0f
#define WRITING_WIDTH 0.74f
#define WRITING_HEIGHT 0.36f
#define TALLEST_LINE 0.2f
#define HUNG_MIDDLE 0.22f // above a hung sign's position
#define POST_MIDDLE 0.3f  // below the top of a signpost
#define POST_FRONT 0.05f  // of its board
#define CLEARANCE 0.03f   // in front of a board, where sight of it is tested

#define SHRINKING 0.92f // of the letters, at each try to fit them

enum { MOST_ROWS = 8 };

// The part of a sign that is written on.
typedef struct Board {
    vec3s middle, front, right;
} Board;

typedef struct Rows {
    int count;
    int lengths[MOST_ROWS];
    float height; // of each, in metres
} Rows;

static Board board_of(const World *world, Entity sign)
{
    const Kind *kind = kind_of(world, sign);
    const float yaw = GET(world, Body, sign)->yaw;
    const bool hangs = has_shape(kind, SHAPE_HUNG);
    const vec3s base = position_of(world, sign);
    const Vec2 place =
        vec2_along(flat(base), yaw_direction(yaw), hangs ? thickness_of(kind) - 0.5f : POST_FRONT);
    return (Board){
        .middle = at_height(place, base.y + (hangs ? HUNG_MIDDLE : kind->height - POST_MIDDLE)),
        .front = at_height(yaw_direction(yaw), 0),
        .right = at_height(yaw_direction(yaw - 90), 0)};
}

static vec3s point_on(const Board *board, float right, float up)
{
    return raised(glms_vec3_add(board->middle, glms_vec3_scale(board->right, right)), up);
}

// The canvas has no depth, so writing is shown only while nothing hides any part of it.
static bool is_in_full_view(const View *view, const Board *board)
{
    if (glms_vec3_dot(glms_vec3_sub(view->eye, board->middle), board->front) <= 0 ||
        !view_sees(view, board->middle, WRITING_WIDTH))
        return false;
    for (int across = -1; across <= 1; across++)
        for (int up = -1; up <= 1; up += 2) {
            const vec3s point =
                point_on(board, (float)across * WRITING_WIDTH / 2, (float)up * WRITING_HEIGHT / 2);
            if (!view_project(view, point, &(vec2s){0}) ||
                !ray_is_clear(view->world->terrain, view->eye,
                              glms_vec3_add(point, glms_vec3_scale(board->front, CLEARANCE))))
                return false;
        }
    return true;
}

// False if the text does not fit at that height, or only by breaking a word that could be whole.
static bool wrap(Canvas *canvas, const char *text, Rows *rows)
{
    const float width = WRITING_WIDTH / rows->height * canvas_line_height(canvas, FACE_TITLE);
    const int most = min_int(floor_int(WRITING_HEIGHT / rows->height), MOST_ROWS);
    bool breaks_word = false;
    for (rows->count = 0; *text && rows->count < most; rows->count++) {
        rows->lengths[rows->count] = canvas_fit(canvas, FACE_TITLE, text, width);
        text += rows->lengths[rows->count];
        breaks_word |= *text && text[-1] != ' ';
    }
    return !*text && (!breaks_word || most > MOST_ROWS / 2);
}

static Rows fit_rows(Canvas *canvas, const char *text)
{
    Rows rows = {.height = TALLEST_LINE};
    while (!wrap(canvas, text, &rows) && rows.height > WRITING_HEIGHT / MOST_ROWS)
        rows.height *= SHRINKING;
    return rows;
}

// Of two sizes of the same letters, the nearer to how large they will be.
static Face face_for(const Canvas *canvas, const View *view, const Board *board, float row_height)
{
    vec2s top = {0};
    vec2s bottom = {0};
    view_project(view, point_on(board, 0, row_height / 2), &top);
    view_project(view, point_on(board, 0, -row_height / 2), &bottom);
    return glms_vec2_distance(top, bottom) / canvas->scale >
                   canvas_line_height(canvas, FACE_HEADING)
               ? FACE_TITLE
               : FACE_HEADING;
}

static void draw_writing(Canvas *canvas, const View *view, const Board *board, const char *text,
                         float opacity)
{
    const Rows rows = fit_rows(canvas, text);
    const Face face = face_for(canvas, view, board, rows.height);
    const float pitch = canvas_line_height(canvas, face);
    const float metres = rows.height / pitch;
    const int first = canvas->vertices.count;
    for (int row = 0; row < rows.count; row++) {
        const int length = rows.lengths[row];
        canvas_text(canvas,
                    (Pen){.face = face, .colour = themed(canvas, HUE_SIGN, opacity), .align = 0.5f},
                    0, ((float)row - (float)rows.count / 2) * pitch, text,
                    length - (text[length - 1] == ' '));
        text += length;
    }
    const mat4s points_to_world = {.col = {glms_vec4(glms_vec3_scale(board->right, metres), 0),
                                           glms_vec4(VEC3(0, -metres, 0), 0),
                                           glms_vec4(board->front, 0),
                                           glms_vec4(board->middle, 1)}};
    canvas_project(canvas, first, glms_mat4_mul(view->world_to_clip, points_to_world));
}

void sign_boards_draw(Canvas *canvas, const View *view)
{
    const World *world = view->world;
    for (int row = 0; row < ROW_COUNT(world, Writing); row++) {
        const Entity sign = OWNER(world, Writing, row);
        const float distance = glms_vec3_distance(position_of(world, sign), view->eye);
        if (distance >= SEEN_WITHIN || !is_alive(world, sign))
            continue;
        const Board board = board_of(world, sign);
        if (is_in_full_view(view, &board))
            draw_writing(canvas, view, &board, ROW(world, Writing, row)->text,
                         1 - smooth_step(FADES_FROM, SEEN_WITHIN, distance));
    }
}
