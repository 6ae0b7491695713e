// The states stand in two columns, clockwise in the order of the file, and every arrow runs in the
// space between them. So none passes under a name, however many there are.
#include "ui/brains/state_diagram.h"

#include <string.h>

#include "ui/brains/arrows.h"
#include "ui/brains/state_colour.h"
#include "ui/brains/transitions.h"

#define NODE_WIDTH 118.0f
#define GAP 3.0f
#define SHORTEST_ARROW 24.0f
#define DIM 0x7A8696
#define UNLIT_NODE 0x2A3038

enum { MOST_SHOWN = 24 };

typedef struct Diagram {
    Canvas *canvas;
    const Brain *brain;
    Box box;
    float pitch; // from one row to the next
    int live;
    Circumstances circumstances;
    bool shown[MAX_NODES];
    Box places[MAX_NODES];
} Diagram;

static bool leads_to(const Diagram *diagram, int from, int to)
{
    const BrainNode *node = &diagram->brain->nodes[from];
    for (int i = 0; i < node->exits.count; i++)
        if (exit_is_open(node, i, diagram->circumstances) &&
            memchr(node->exits.items[i].to, to, (size_t)node->exits.items[i].option_count))
            return true;
    return false;
}

// Those that it could come to as things stand, so a wild one has no orders to follow, and one on
// the flat map no thirst. Of too many, the live state and those nearest to it. Returns how many of
// them are left out.
static int choose_nodes(Diagram *diagram, int came_from)
{
    const Brain *brain = diagram->brain;
    NodeSet wanted = nodes_in_reach(brain, diagram->circumstances);
    int queue[MAX_NODES] = {diagram->live};
    int count = 1;
    int total = 0;
    for (int node = 0; node < brain->node_count; node++) {
        wanted.has[node] |=
            node == diagram->live || node == came_from || leads_to(diagram, diagram->live, node);
        total += wanted.has[node];
    }
    diagram->shown[diagram->live] = true;
    for (int next = 0; next <= count && count < MOST_SHOWN; next++)
        for (int node = 0; node < brain->node_count && count < MOST_SHOWN; node++)
            if (wanted.has[node] && !diagram->shown[node] &&
                (next == count || node == came_from || leads_to(diagram, queue[next], node))) {
                diagram->shown[node] = true;
                queue[count++] = node;
            }
    return total - count;
}

static void lay_out(Diagram *diagram)
{
    int order[MAX_NODES];
    int count = 0;
    for (int i = 1; i <= diagram->brain->node_count; i++)
        if (diagram->shown[i % diagram->brain->node_count])
            order[count++] = i % diagram->brain->node_count;
    const int rows = (count + 1) / 2;
    const float pitch = clamp(200 / (float)rows, 22, 66);
    const float height = min_float(pitch - GAP, 24);
    Box *box = &diagram->box;
    diagram->pitch = pitch;
    box->height = pitch * (float)(rows - 1) + height;
    for (int i = 0; i < count; i++) {
        const bool on_right = i >= 1 && i <= count / 2;
        const int row = on_right ? i - 1 : (count - i) % count;
        diagram->places[order[i]] = (Box){box->x + (on_right ? box->width - NODE_WIDTH : 0),
                                          box->y + pitch * (float)row, NODE_WIDTH, height};
    }
}

// On the side that faces the middle.
static Port port_of(const Diagram *diagram, int node, float rise)
{
    const Box place = diagram->places[node];
    const float inwards = place.x > diagram->box.x ? -1 : 1;
    return (Port){
        {place.x + (inwards > 0 ? place.width + 2 : -2), place.y + place.height / 2 - rise},
        inwards};
}

// Between neighbours in a column that has room. The way down is beside the way up.
static bool draw_upright_arrow(const Diagram *diagram, Box from, Box to, float width, Colour colour)
{
    const float down = to.y > from.y ? 1 : -1;
    const float length = fabsf(to.y - from.y) - from.height;
    if (from.x != to.x || length < SHORTEST_ARROW || fabsf(to.y - from.y) > 1.5f * diagram->pitch)
        return false;
    const Vec2 start = {from.x + from.width / 2 + 14 * down,
                        from.y + from.height / 2 + down * (from.height / 2 + 2)};
    const Vec2 end = {start.x, start.z + down * (length - 4 - ARROW_HEAD)};
    canvas_line(diagram->canvas, start, end, width, colour);
    canvas_pointer(diagram->canvas, end, down > 0 ? 180 : 0, ARROW_HEAD, colour);
    return true;
}

// Arrows leave above the middle of a state and arrive below it, so a way back does not lie on top.
// Level ones run straight.
static void draw_arrow(const Diagram *diagram, int from, int to, float width, Colour colour)
{
    if (from < 0 || to < 0 || from == to || !diagram->shown[from] || !diagram->shown[to] ||
        draw_upright_arrow(diagram, diagram->places[from], diagram->places[to], width, colour))
        return;
    const bool is_level = diagram->places[from].y == diagram->places[to].y;
    const float rise = is_level && diagram->places[from].x > diagram->places[to].x ? -4 : 4;
    const Port start = port_of(diagram, from, rise);
    const Port end = port_of(diagram, to, is_level ? rise : -rise);
    const float room = diagram->box.width - 2 * NODE_WIDTH;
    const float bulge =
        start.outwards == end.outwards
            ? min_float(18 + 0.35f * fabsf(end.place.z - start.place.z), 0.6f * room)
            : 0.4f * room;
    arrow_draw(diagram->canvas, start, end, bulge, width, colour);
}

static void draw_exits(const Diagram *diagram, int from, float width, Colour colour)
{
    for (int to = 0; to < diagram->brain->node_count; to++)
        if (leads_to(diagram, from, to))
            draw_arrow(diagram, from, to, width, colour);
}

// By way of a choice, if there is no straight one.
static void draw_way_here(const Diagram *diagram, int from)
{
    const Brain *brain = diagram->brain;
    for (int via = 0;
         from >= 0 && !leads_to(diagram, from, diagram->live) && via < brain->node_count; via++)
        if (brain->nodes[via].is_choice && leads_to(diagram, from, via) &&
            leads_to(diagram, via, diagram->live)) {
            draw_arrow(diagram, from, via, 2.2f, rgba(GOLD, 1));
            from = via;
        }
    draw_arrow(diagram, from, diagram->live, 2.2f, rgba(GOLD, 1));
}

// A choice is hollow, since no creature stays in one.
static void draw_node(const Diagram *diagram, const World *world, const Kind *kind, int index)
{
    Canvas *canvas = diagram->canvas;
    const BrainNode *node = &diagram->brain->nodes[index];
    const Box place = diagram->places[index];
    const bool lit = index == diagram->live;
    const uint32_t colour = state_colour(kind, node->name);
    const char *name = state_name(world, node->name);
    const bool is_roomy =
        place.height >= 24 && canvas_text_width(canvas, FACE_BOLD, name, -1) < place.width - 8;
    const Face face = !is_roomy ? FACE_SMALL : lit ? FACE_BOLD : FACE_TEXT;
    canvas_frame(canvas, place, 1, rgba(node->is_choice ? DIM : colour, 1));
    if (!node->is_choice)
        canvas_box(canvas, place, rgba(lit ? colour : UNLIT_NODE, 1));
    const uint32_t unlit_ink = node->is_choice ? FADED : PAPER;
    canvas_text(
        canvas, (Pen){.face = face, .colour = rgba(lit ? INK : unlit_ink, 1), .align = 0.5f},
        place.x + place.width / 2, place.y + (place.height - canvas_line_height(canvas, face)) / 2,
        name, canvas_fit(canvas, face, name, place.width - 6));
}

float state_diagram_draw(Canvas *canvas, Box box, const World *world, Entity creature)
{
    const Kind *kind = kind_of(world, creature);
    const History *history = GET(world, History, creature);
    const int came_from = history->count > 0 ? node_of(kind->mind, history->latest.from) : -1;
    Diagram diagram = {.canvas = canvas,
                       .brain = kind->mind,
                       .circumstances = circumstances_of(world, creature),
                       .box = box,
                       .live = node_of(kind->mind, GET(world, Machine, creature)->state)};
    if (diagram.live < 0)
        return box.y;
    const int left_out = choose_nodes(&diagram, came_from);
    lay_out(&diagram);

    const bool is_crowded = diagram.pitch < 50;
    for (int node = 0; node < kind->mind->node_count; node++)
        draw_exits(&diagram, node, 1.2f, rgba(DIM, is_crowded ? 0.3f : 1));
    draw_exits(&diagram, diagram.live, 1.8f, rgba(PAPER, 1));
    draw_way_here(&diagram, came_from);
    for (int node = 0; node < kind->mind->node_count; node++)
        if (diagram.shown[node])
            draw_node(&diagram, world, kind, node);

    const float bottom = box.y + diagram.box.height;
    if (left_out == 0)
        return bottom;
    canvas_format(canvas, (Pen){.face = FACE_SMALL, .colour = rgba(FADED, 1)}, box.x, bottom + 2,
                  "and %d more, further from this state", left_out);
    return bottom + canvas_line_height(canvas, FACE_SMALL);
}
