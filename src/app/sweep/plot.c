// A sweep's results as an SVG picture.
#include <math.h>
#include <string.h>

#include "app/sweep/results.h"
#include "core/maths.h"

enum {
    WIDTH = 760,
    HEIGHT = 380,
    LEFT = 70,
    RIGHT = 560,
    TOP = 44,
    BOTTOM = 320,
    MOST_LABELS = 12
};

typedef struct Axis {
    double low, high;
} Axis;

typedef struct Plot {
    const Results *results;
    int reported, lines;
    Axis x, y;
    double step; // between the rules across it
    Text *svg;
} Plot;

static void add_text(Text *svg, double x, double y, const char *anchor, const char *words)
{
    text_format(svg, "<text x='%.1f' y='%.1f' text-anchor='%s'>", x, y, anchor);
    for (; *words; words++) {
        if (strchr("<>&", *words))
            text_format(svg, "&#%d;", *words);
        else
            text_add_bytes(svg, words, 1);
    }
    text_add(svg, "</text>\n");
}

static const Outcome *outcome_at(const Plot *plot, int point, int line)
{
    return &plot->results->outcomes[point * plot->lines + line];
}

// What is not a number is placed by its order.
static double value_at(const Plot *plot, int point)
{
    const cJSON *value = outcome_at(plot, point, 0)->values->child;
    return cJSON_IsNumber(value) ? value->valuedouble : point;
}

static double along(Axis axis, double value, double from, double to)
{
    return from +
           (to - from) * (axis.high > axis.low ? (value - axis.low) / (axis.high - axis.low) : 0.5);
}

static double x_of(const Plot *plot, int point)
{
    return along(plot->x, value_at(plot, point), LEFT + 14, RIGHT - 14);
}

static double y_of(const Plot *plot, double value)
{
    return along(plot->y, value, BOTTOM, TOP);
}

static void fit_axes(Plot *plot)
{
    plot->x = (Axis){INFINITY, -INFINITY};
    for (int i = 0; i < plot->results->count; i++) {
        const Spread *spread = &plot->results->outcomes[i].spreads[plot->reported];
        const double value = value_at(plot, i / plot->lines);
        plot->x = (Axis){fmin(plot->x.low, value), fmax(plot->x.high, value)};
        if (spread->count > 0)
            plot->y = (Axis){fmin(plot->y.low, spread->min), fmax(plot->y.high, spread->max)};
    }
    const double span = fmax(plot->y.high - plot->y.low, 1e-3);
    const double unit = pow(10, floor(log10(span / 1.2)));
    plot->step = span > 6 * unit ? 2 * unit : span > 3 * unit ? unit : unit / 2;
    plot->y = (Axis){floor(plot->y.low / plot->step) * plot->step,
                     ceil(plot->y.high / plot->step) * plot->step};
}

static void draw_axes(const Plot *plot)
{
    const Results *results = plot->results;
    Text label = {0};
    for (int rule = 0; rule <= (int)lround((plot->y.high - plot->y.low) / plot->step); rule++) {
        const double value = plot->y.low + plot->step * rule;
        text_format(plot->svg, "<path d='M%d %.1fH%d' stroke='#ddd'/>\n", LEFT, y_of(plot, value),
                    RIGHT);
        text_truncate(&label, 0);
        text_format(&label, "%g", value);
        add_text(plot->svg, LEFT - 8, y_of(plot, value) + 4, "end", label.bytes);
    }
    for (int point = 0; results->outcomes->values->child && point < results->first_count;
         point += 1 + results->first_count / MOST_LABELS) {
        char *value = results_label(outcome_at(plot, point, 0)->values->child);
        add_text(plot->svg, x_of(plot, point), BOTTOM + 20, "middle", value);
        free(value);
    }
    if (results->outcomes->values->child)
        add_text(plot->svg, (LEFT + RIGHT) / 2.0, BOTTOM + 44, "middle",
                 results->outcomes->values->child->string);
    text_truncate(&label, 0);
    text_format(&label, "%s: the mean of %d runs, with the least and the most",
                results->reported.items[plot->reported], results->outcomes->runs);
    add_text(plot->svg, LEFT, TOP - 20, "start", label.bytes);
    text_free(&label);
}

static void draw_legend(const Plot *plot, int line)
{
    const cJSON *first = outcome_at(plot, 0, line)->values->child;
    Text label = {0};
    for (const cJSON *value = first ? first->next : NULL; value; value = value->next) {
        char *shown = results_label(value);
        text_separate(&label, ", ");
        text_format(&label, "%s %s", value->string, shown);
        free(shown);
    }
    add_text(plot->svg, RIGHT + 12, TOP + 4 + 18 * line, "start", text_string(&label));
    text_free(&label);
}

static void draw_line(const Plot *plot, int line)
{
    static const char *const colours[] = {"#0072b2", "#d55e00", "#009e73",
                                          "#cc79a7", "#e69f00", "#56b4e9"};
    const char *colour = colours[line % COUNT_OF(colours)];
    Text points = {0};
    text_format(plot->svg, "<g fill='%s'>\n", colour);
    for (int point = 0; point < plot->results->first_count; point++) {
        const Spread *spread = &outcome_at(plot, point, line)->spreads[plot->reported];
        const double x = x_of(plot, point);
        if (spread->count == 0)
            continue;
        text_format(&points, "%.1f,%.1f ", x, y_of(plot, spread->mean));
        text_format(plot->svg,
                    "<path d='M%.1f %.1fV%.1f' stroke='%s' stroke-width='7' opacity='0.2'/><circle "
                    "cx='%.1f' cy='%.1f' r='4'/>\n",
                    x, y_of(plot, spread->min), y_of(plot, spread->max), colour, x,
                    y_of(plot, spread->mean));
    }
    text_format(plot->svg, "<polyline points='%s' fill='none' stroke='%s' stroke-width='2'/>\n",
                text_string(&points), colour);
    draw_legend(plot, line);
    text_add(plot->svg, "</g>\n");
    text_free(&points);
}

void results_print_svg(const Results *results, Text *text)
{
    const int width = results->count > results->first_count ? WIDTH : RIGHT + 24;
    text_format(text,
                "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' "
                "font-family='sans-serif' font-size='13'>\n"
                "<rect width='100%%' height='100%%' fill='white'/>\n",
                width, HEIGHT * results->reported.count);
    for (int reported = 0; reported < results->reported.count; reported++) {
        Plot plot = {.results = results,
                     .reported = reported,
                     .lines = results->count / results->first_count,
                     .svg = text};
        fit_axes(&plot);
        text_format(text, "<g transform='translate(0 %d)'>\n", HEIGHT * reported);
        draw_axes(&plot);
        for (int line = 0; line < plot.lines; line++)
            draw_line(&plot, line);
        text_add(text, "</g>\n");
    }
    text_add(text, "</svg>\n");
}
