#include "ui/state_diagram.h"

#include "sim/read_creature.h"
#include "ui/icons.h"

#define NODE_WIDTH 76.0f
#define NODE_HEIGHT 24.0f

// A state with a parent is shown as that parent.
typedef struct Diagram {
    Canvas *canvas;
    const Chart *chart;
    bool shown[STATE_COUNT];
    Vec2 places[STATE_COUNT];
} Diagram;

static uint32_t colour_of(StateId state)
{
    static const uint32_t colours[STATE_COUNT] = {
        [STATE_DEAD] = 0x888888,   [STATE_EAT] = 0xB0D870,    [STATE_PEEK] = 0x78D0B0,
        [STATE_WALK] = 0x98C8E0,   [STATE_FLEE] = 0xFFE060,   [STATE_CHASE] = 0xFFA848,
        [STATE_BATTLE] = 0xFFA848, [STATE_ATTACK] = 0xFF7060, [STATE_RETURN] = 0x90A8FF,
        [STATE_REST] = 0xC8A8E8,
    };
    return colours[state] ? colours[state] : 0x80B878;
}

static StateId node_of(const Chart *chart, StateId state)
{
    return chart->states[state].parent ? chart->states[state].parent : state;
}

// Round an ellipse, with `dead`, which any state can lead to, apart in a corner.
static void lay_out(Diagram *diagram, Box box)
{
    int count = 0;
    for (StateId state = STATE_DEAD + 1; state < STATE_COUNT; state++) {
        diagram->shown[state] = diagram->chart->states[state].exits != NULL;
        count += diagram->shown[state];
    }
    int index = 0;
    for (StateId state = 0; state < STATE_COUNT; state++) {
        const Vec2 way = yaw_direction(270 + 360 * (float)index / (float)count);
        index += diagram->shown[state];
        diagram->places[state] =
            (Vec2){box.x + box.width / 2 + way.x * 0.86f * (box.width - NODE_WIDTH) / 2,
                   box.y + box.height / 2 + way.z * (box.height - NODE_HEIGHT) / 2};
    }
    diagram->shown[STATE_DEAD] = true;
    diagram->places[STATE_DEAD] =
        (Vec2){box.x + NODE_WIDTH / 2, box.y + box.height - NODE_HEIGHT / 2};
}

// Each keeps to its right, so that a way back does not lie on top of it.
static void draw_arrow(const Diagram *diagram, StateId from, StateId to, Colour colour)
{
    from = node_of(diagram->chart, from);
    to = node_of(diagram->chart, to);
    if (from == to || !diagram->shown[to])
        return;
    const Vec2 way = vec2_unit(vec2_sub(diagram->places[to], diagram->places[from]));
    const float to_edge = 9 + min_float(NODE_WIDTH / 2 / max_float(fabsf(way.x), 0.01f),
                                        NODE_HEIGHT / 2 / max_float(fabsf(way.z), 0.01f));
    const Vec2 start = vec2_along(diagram->places[from], vec2_right(way), 4);
    const Vec2 end = vec2_along(vec2_along(diagram->places[to], vec2_right(way), 4), way, -to_edge);
    canvas_line(diagram->canvas, start, end, 1.6f, colour);
    canvas_pointer(diagram->canvas, end, yaw_of(way), 7, colour);
}

void state_diagram_draw(Canvas *canvas, Box box, const World *world, Entity creature)
{
    const StateId live = GET(world, Machine, creature)->state;
    const History *history = GET(world, History, creature);
    Diagram diagram = {.canvas = canvas, .chart = chart_of(world, kind_of(world, creature)->role)};
    lay_out(&diagram, box);
    for (StateId state = 0; state < STATE_COUNT; state++)
        for (const Exit *exit = diagram.chart->states[state].exits; exit && exit->rule; exit++) {
            const Colour colour = rgba(state == node_of(diagram.chart, live) ? PAPER : 0x4C5460, 1);
            draw_arrow(&diagram, state, exit->to, colour);
            draw_arrow(&diagram, state, exit->or_to, colour);
        }
    if (history->count > 0)
        draw_arrow(&diagram, history->decisions[0].from, history->decisions[0].to, rgba(GOLD, 1));
    for (StateId state = 0; state < STATE_COUNT; state++) {
        const bool lit = state == node_of(diagram.chart, live);
        const Box node = {diagram.places[state].x - NODE_WIDTH / 2,
                          diagram.places[state].z - NODE_HEIGHT / 2, NODE_WIDTH, NODE_HEIGHT};
        if (!diagram.shown[state])
            continue;
        canvas_frame(canvas, node, 1.5f, rgba(colour_of(lit ? live : state), 1));
        canvas_box(canvas, node, rgba(lit ? colour_of(live) : 0x2A3038, 1));
        canvas_text(canvas,
                    (Pen){lit ? FACE_BOLD : FACE_TEXT, rgba(lit ? INK : FADED, 1), 0.5f, false},
                    diagram.places[state].x, node.y + 3,
                    title_of(state_names[lit ? live : state]).text, -1);
    }
}

float strip_x(Strip strip, Tick tick)
{
    return strip.box.x + strip.box.width * clamp((float)(tick - strip.from) /
                                                     (float)max_int(strip.until - strip.from, 1),
                                                 0, 1);
}

static void draw_stay(Canvas *canvas, Strip strip, StateId state, Tick from, Tick until,
                      float opacity)
{
    const Box box = {strip_x(strip, from), strip.box.y,
                     max_float(strip_x(strip, until) - strip_x(strip, from) - 1, 1),
                     strip.box.height};
    canvas_box(canvas, box, rgba(colour_of(state), opacity));
    if (canvas_text_width(canvas, FACE_SMALL, state_names[state], -1) + 8 < box.width)
        canvas_text(canvas, (Pen){FACE_SMALL, rgba(INK, 1), 0, false}, box.x + 4,
                    box.y + (box.height - 15) / 2, state_names[state], -1);
}

void strip_draw_states(Canvas *canvas, Strip strip, const World *world, Entity creature, Tick since)
{
    const Machine *machine = GET(world, Machine, creature);
    int64_t cursor = events_since(&world->events, strip.from);

    for (const Event *event; (event = events_next(&world->events, &cursor));)
        if (event->type == EVENT_STATE && event->id == creature.id) {
            draw_stay(canvas, strip, event->state.from, clamp_int(since, strip.from, event->tick),
                      event->tick, 1);
            since = event->tick;
        }
    draw_stay(canvas, strip, machine->state, max_int(machine->entered, strip.from), world->tick, 1);
}

void strip_draw_ghost(Canvas *canvas, Strip strip, const Ghosts *ghosts, uint32_t id)
{
    const float opacity = 0.7f;
    const Event *last = NULL;
    ARRAY_EACH (const Event, decision, ghosts->decisions)
        if (decision->id == id) {
            draw_stay(canvas, strip, decision->state.from, last ? last->tick : ghosts->from,
                      decision->tick, opacity);
            last = decision;
        }
    StateId final = last ? last->state.to : STATE_NONE;
    ARRAY_EACH (const Footstep, step, ghosts->footsteps)
        final = !last && step->id == id ? step->state : final;
    if (final != STATE_NONE)
        draw_stay(canvas, strip, final, last ? last->tick : ghosts->from, ghosts->until, opacity);
}
