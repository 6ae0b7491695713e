#include "ui/brains/duty_tree_chart.h"

#include "ui/brains/arrows.h"
#include "ui/brains/plain_words.h"
#include "ui/words/titles.h"

#define LEAST_PITCH 20.0f
#define TWO_LINE_PITCH 35.0f
#define MOST_PITCH 46.0f
#define TALLEST_TILE 30.0f
#define NARROWEST_TILE 72.0f
#define STEM 12.0f // from a tile's left edge to the line that its branches hang from
#define INDENT 34.0f
#define GAP 8.0f

typedef struct Chart {
    Canvas *canvas;
    const World *world;
    const DutyTree *tree;
    float right, pitch;
    vec2s pointer;
    int pointed;
    Box tiles[MAX_NODES];
} Chart;

static Title title_for(const Chart *chart, int node)
{
    return node_heading(chart->world, chart->tree->brain, node);
}

// True if only a rune's line leads to it from its parent.
static bool is_only_by_rune(const DutyTree *tree, int node)
{
    if (tree->parents[node] < 0)
        return false;
    ARRAY_EACH (const Transition, way, tree->ways)
        if (way->from == tree->parents[node] && way->to == node &&
            !is_from_rune(tree->brain, way->exit->place))
            return false;
    return true;
}

static bool leads_to_live(const DutyTree *tree, int node)
{
    int step = tree->live;
    while (step >= 0 && step != node)
        step = tree->parents[step];
    return step == node;
}

static void draw_tile(Chart *chart, int node, Face face)
{
    Canvas *canvas = chart->canvas;
    const Box tile = chart->tiles[node];
    const bool is_lit = node == chart->tree->live;
    const Hue unlit = is_only_by_rune(chart->tree, node) ? HUE_RUNE : HUE_TEXT;
    if (box_holds(tile, chart->pointer)) {
        chart->pointed = node;
        canvas_patch(canvas, PATCH_FLAT, box_inset(tile, -2), themed(canvas, HUE_TEXT, 1));
    }
    canvas_patch(canvas, PATCH_FLAT, tile, themed(canvas, is_lit ? HUE_ACCENT : HUE_TILE, 1));
    canvas_text(
        canvas,
        (Pen){.face = face, .colour = themed(canvas, is_lit ? HUE_KEY : unlit, 1), .align = 0.5f},
        tile.x + tile.width / 2, tile.y + (tile.height - canvas_line_height(canvas, face)) / 2,
        title_for(chart, node).text, -1);
}

static void draw_arrow(Canvas *canvas, Box from, Box to, bool is_lit)
{
    const Colour colour = themed(canvas, is_lit ? HUE_ACCENT : HUE_DIM, 1);
    const Vec2 corner = {from.x + STEM, to.y + to.height / 2};
    const Vec2 end = {to.x - ARROW_HEAD - 1, corner.z};
    canvas_line(canvas, (Vec2){corner.x, from.y + from.height}, (Vec2){corner.x, corner.z + 1}, 2,
                colour);
    canvas_line(canvas, corner, end, 2, colour);
    canvas_pointer(canvas, end, 90, ARROW_HEAD, colour);
}

// As many whole words as fit.
static void draw_words(const Chart *chart, Vec2 place, Hue colour, const char *words)
{
    Canvas *canvas = chart->canvas;
    const float room = chart->right - place.x;
    const bool fits = canvas_text_width(canvas, FACE_SMALL, words, -1) <= room;
    canvas_format(canvas, (Pen){.face = FACE_SMALL, .colour = themed(canvas, colour, 1)}, place.x,
                  place.z, "%.*s%s",
                  canvas_fit(canvas, FACE_SMALL, words, fits ? room + 1 : room - STEM), words,
                  fits ? "" : "\u2026");
}

// A second way in is told only if it fits.
static void print_beginning(const Chart *chart, int node, float room, Text *text)
{
    for (int most = 2; most > 0; most--) {
        text_truncate(text, 0);
        text_add(text, "when ");
        const int bare = text->length;
        duty_tree_print_ways_in(chart->tree, node, most, text);
        if (text->length == bare)
            text_truncate(text, 0);
        if (canvas_text_width(chart->canvas, FACE_SMALL, text_string(text), -1) <= room)
            return;
    }
}

static void draw_conditions(const Chart *chart, int node)
{
    const DutyTree *tree = chart->tree;
    const Box tile = chart->tiles[node];
    const float line = canvas_line_height(chart->canvas, FACE_SMALL);
    const Transition *back = chart->pitch >= TWO_LINE_PITCH ? duty_tree_way_back(tree, node) : NULL;
    const Vec2 place = {tile.x + tile.width + GAP,
                        tile.y + tile.height / 2 - (back ? line : line / 2)};
    Text text = {0};
    if (node == tree->root)
        text_add(&text, "your order");
    else
        print_beginning(chart, node, chart->right - place.x, &text);
    draw_words(chart, place, node == tree->live ? HUE_ACCENT : HUE_TEXT, text_string(&text));
    if (back) {
        text_truncate(&text, 0);
        text_add(&text, "until ");
        plain_print_cause(tree->brain, back, &text);
        draw_words(chart, (Vec2){place.x, place.z + line}, HUE_FADED, text.bytes);
    }
    text_free(&text);
}

// They share one row, and one arrow. Those that do not fit are left out.
static void draw_habits(Chart *chart, float middle)
{
    const DutyTree *tree = chart->tree;
    const Box root = chart->tiles[tree->root];
    const float height = LEAST_PITCH - 2;
    const char *caption = "when idle";
    const float right =
        chart->right - canvas_text_width(chart->canvas, FACE_SMALL, caption, -1) - GAP;
    const bool is_idle = tree->live >= 0 && tree->habits.has[tree->live];
    Box tile = {root.x + INDENT, middle - height / 2, 0, height};
    draw_arrow(chart->canvas, root, tile, is_idle);
    for (int node = 0; node < tree->brain->node_count; node++) {
        if (!tree->habits.has[node])
            continue;
        tile.width =
            canvas_text_width(chart->canvas, FACE_SMALL, title_for(chart, node).text, -1) + GAP;
        if (tile.x + tile.width > (node == tree->live ? chart->right : right))
            continue;
        chart->tiles[node] = tile;
        draw_tile(chart, node, FACE_SMALL);
        tile.x += tile.width + GAP / 2;
    }
    draw_words(chart, (Vec2){tile.x + GAP / 2, tile.y + 1}, HUE_FADED, caption);
}

static void place_steps(Chart *chart, Box box)
{
    const DutyTree *tree = chart->tree;
    const float height = min_float(chart->pitch - 3, TALLEST_TILE);
    for (int i = 0; i < tree->step_count; i++) {
        const int node = tree->steps[i];
        const int parent = tree->parents[node];
        const float width =
            canvas_text_width(chart->canvas, FACE_BOLD, title_for(chart, node).text, -1);
        chart->tiles[node] = (Box){parent < 0 ? box.x : chart->tiles[parent].x + INDENT,
                                   box.y + chart->pitch * ((float)i + 0.5f) - height / 2,
                                   max_float(width + 2 * GAP, NARROWEST_TILE), height};
    }
}

static void draw_arrows(const Chart *chart, bool lit)
{
    const DutyTree *tree = chart->tree;
    for (int i = 0; i < tree->step_count; i++) {
        const int node = tree->steps[i];
        if (tree->parents[node] >= 0 && leads_to_live(tree, node) == lit)
            draw_arrow(chart->canvas, chart->tiles[tree->parents[node]], chart->tiles[node], lit);
    }
}

int duty_tree_chart_draw(Canvas *canvas, Box box, const World *world, DutyTree *tree, vec2s pointer)
{
    bool has_habits = false;
    for (int node = 0; node < tree->brain->node_count; node++)
        has_habits |= tree->habits.has[node];
    duty_tree_prune(tree, floor_int(box.height / LEAST_PITCH) - has_habits);
    const float rows = (float)(tree->step_count + has_habits);
    Chart chart = {.canvas = canvas,
                   .world = world,
                   .tree = tree,
                   .right = box.x + box.width,
                   .pitch = min_float(box.height / rows, MOST_PITCH),
                   .pointer = pointer,
                   .pointed = -1};
    place_steps(&chart, box);
    draw_arrows(&chart, false);
    if (has_habits)
        draw_habits(&chart, box.y + chart.pitch * (rows - 0.5f));
    draw_arrows(&chart, true);
    for (int i = 0; i < tree->step_count; i++) {
        draw_tile(&chart, tree->steps[i], FACE_BOLD);
        draw_conditions(&chart, tree->steps[i]);
    }
    return chart.pointed;
}
