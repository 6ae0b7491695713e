#include "ui/screens/companion_view.h"

#include "ui/brains/activity.h"
#include "ui/brains/duty_tree_chart.h"
#include "ui/brains/plain_words.h"
#include "ui/widgets/bars.h"
#include "ui/words/titles.h"

#define LEAST_CHART_HEIGHT 120.0f // which only a tiny window lacks
#define HEADLINE_HEIGHT 20.0f
#define DETAIL_HEIGHT 36.0f

static void draw_amount(Canvas *canvas, Box box, Symbol symbol, const char *name, Hue colour,
                        int amount, int most)
{
    canvas_symbol(canvas, symbol, (Vec2){box.x + 10, box.y + 17}, 17, themed(canvas, colour, 1));
    canvas_text(canvas, (Pen){.face = FACE_SMALL, .colour = themed(canvas, HUE_FADED, 1)},
                box.x + 24, box.y + 8, name, -1);
    canvas_format(canvas,
                  (Pen){.face = FACE_SMALL, .colour = themed(canvas, HUE_TEXT, 1), .align = 1},
                  box.x + box.width - 2, box.y + 8, "%d/%d", amount, most);
    const Box bar = {box.x + 2, box.y + 31, box.width - 4, 7};
    canvas_frame(canvas, box_inset(bar, -2), 1, themed(canvas, HUE_DIM, 0.55f));
    bar_draw(canvas, bar, colour, (float)amount / (float)most, 1);
}

void companion_print_care(const UiContext *ui, Entity companion, Text *text)
{
    const World *world = ui->world;
    const Duties *duties = &kind_of(world, companion)->duties;
    const bool mends =
        config_find_kind(world->config, duties->mended_with, FOR_ITEMS) != NO_SECTION;
    if (!mends && duties->most_plates == 0)
        return;
    text_format(text, "Press %s on it with ", ui_key(ui, ACTION_USE).text);
    if (mends)
        text_format(text, "%s to mend it%s", title_of(duties->mended_with).text,
                    duties->most_plates > 0 ? ", or with " : ".");
    if (duties->most_plates > 0)
        text_format(text, "%s to plate it.", title_of(duties->plated_with).text);
}

void companion_draw_condition(const UiContext *ui, Box box, Entity companion)
{
    const World *world = ui->world;
    const Kind *kind = kind_of(world, companion);
    const float gap = 18;
    const float pitch = (box.width + gap) / 3;
    Box cell = {box.x, box.y, pitch - gap, 0};
    draw_amount(ui->canvas, cell, SYMBOL_HEART, "Health", HUE_HEALTH,
                (int)ceilf(hit_points(world, companion)), (int)ceilf(kind->hp));
    if (kind->duties.most_plates > 0) {
        cell.x += pitch;
        draw_amount(ui->canvas, cell, SYMBOL_SHIELD, "Plates", HUE_STEEL,
                    GET(world, Companion, companion)->plates, kind->duties.most_plates);
    }
    if (knows_duty(kind, DUTY_GATHER)) {
        cell.x += pitch;
        draw_amount(ui->canvas, cell, SYMBOL_SACK, "Load", HUE_GOOD, load_of(world, companion),
                    (int)ceilf(kind->duties.load_limit));
    }
}

static void print_next(const World *world, const DutyTree *tree, int node, Text *text)
{
    const Transition *way = duty_tree_way_out(tree, node);
    if (!way)
        return;
    text_separate(text, " ");
    text_format(text, "Next: %s, when ", node_heading(world, tree->brain, way->to).text);
    plain_print_cause(tree->brain, way, text);
    text_add(text, ".");
}

// The state of its order, and an idle habit, need no reason.
static void print_present(const UiContext *ui, const DutyTree *tree, Entity companion,
                          Text *headline, Text *detail)
{
    const History *history = GET(ui->world, History, companion);
    const int live = tree->live;
    if (live < 0)
        return;
    text_add(headline, "Now: ");
    activity_print(ui->world, ui->player, companion, headline);
    if (tree->habits.has[live]) {
        text_add(detail, "It has nothing else to do.");
    } else if (tree->parents[live] >= 0 && history->count > 0) {
        text_add(detail, "Because ");
        plain_print_reason(ui->world, ui->player, &history->latest, detail);
        text_add(detail, ".");
    }
    print_next(ui->world, tree, live, detail);
}

static void print_pointed(const World *world, const DutyTree *tree, int node, Text *headline,
                          Text *detail)
{
    enum { MOST_WAYS = 2 };
    Text ways = {0};
    duty_tree_print_ways_in(tree, node, MOST_WAYS, &ways);
    text_add(headline, node_heading(world, tree->brain, node).text);
    if (ways.length > 0)
        text_format(detail, "When %s.", ways.bytes);
    print_next(world, tree, node, detail);
    text_free(&ways);
}

void companion_draw_mind(const UiContext *ui, Box box, Entity companion, vec2s pointer)
{
    DutyTree tree = duty_tree_of(ui->world, companion);
    const float words = HEADLINE_HEIGHT + DETAIL_HEIGHT;
    const Box chart = {box.x, box.y + words, box.width, box.height - words};
    const int pointed = chart.height < LEAST_CHART_HEIGHT
                            ? -1
                            : duty_tree_chart_draw(ui->canvas, chart, ui->world, &tree, pointer);
    Text headline = {0};
    Text detail = {0};
    if (pointed >= 0)
        print_pointed(ui->world, &tree, pointed, &headline, &detail);
    else
        print_present(ui, &tree, companion, &headline, &detail);
    canvas_paragraph(ui->canvas,
                     (Pen){.face = FACE_BOLD,
                           .colour = themed(ui->canvas, pointed >= 0 ? HUE_TEXT : HUE_ACCENT, 1)},
                     (Box){box.x, box.y, box.width, HEADLINE_HEIGHT}, text_string(&headline));
    canvas_paragraph(
        ui->canvas, (Pen){.face = FACE_SMALL, .colour = themed(ui->canvas, HUE_TEXT, 1)},
        (Box){box.x, box.y + HEADLINE_HEIGHT, box.width, DETAIL_HEIGHT}, text_string(&detail));
    text_free(&headline);
    text_free(&detail);
    duty_tree_free(&tree);
}
