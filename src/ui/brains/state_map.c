#include "ui/brains/state_map.h"

#include <string.h>

#include "ui/brains/arrows.h"
#include "ui/brains/plain_words.h"
#include "ui/brains/state_colour.h"
#include "ui/brains/state_tree.h"
#include "ui/words/titles.h"

#define NARROWEST_STATE 84.0f

// From the faintest, which is drawn first.
typedef enum Emphasis {
    EMPHASIS_HIDDEN,
    EMPHASIS_FAINT,
    EMPHASIS_WAY_OUT,
    EMPHASIS_WAY_IN,
    EMPHASIS_COUNT
} Emphasis;

NodeSet states_in_reach(const Brain *brain, Circumstances circumstances)
{
    NodeSet states = nodes_in_reach(brain, circumstances);
    for (int node = 0; node < brain->node_count; node++)
        states.has[node] &= node != DEAD_NODE && !brain->nodes[node].is_choice;
    return states;
}

static Emphasis emphasis_of(const StateMap *map, const StateTree *tree, const Transition *way,
                            int pointed)
{
    const bool is_branch = tree->parents[way->to] == way->from;
    if (!map->named.has[way->from] || !map->named.has[way->to])
        return EMPHASIS_HIDDEN;
    if (way->to == pointed && is_branch)
        return EMPHASIS_WAY_IN;
    if (way->from == pointed)
        return EMPHASIS_WAY_OUT;
    return is_branch ? EMPHASIS_FAINT : EMPHASIS_HIDDEN;
}

static Port port_of(Box place, float outwards, float drop)
{
    return (Port){{place.x + place.width / 2 + outwards * (place.width / 2 + 2),
                   place.y + place.height / 2 + drop},
                  outwards};
}

// One that runs back does so a little lower, to be clear of the one that came.
static void draw_arrow(Canvas *canvas, Box from, Box to, Emphasis emphasis)
{
    static const struct {
        Hue colour;
        float width;
    } styles[EMPHASIS_COUNT] = {[EMPHASIS_FAINT] = {HUE_DIM, 1.4f},
                                [EMPHASIS_WAY_OUT] = {HUE_TEXT, 1.6f},
                                [EMPHASIS_WAY_IN] = {HUE_ACCENT, 2.6f}};
    const float leaves = to.x > from.x ? 1 : -1;
    const float arrives = to.x < from.x ? 1 : -1;
    const float drop = to.x < from.x ? 5 : 0;
    arrow_draw(canvas, port_of(from, leaves, drop), port_of(to, arrives, drop), 16,
               styles[emphasis].width, themed(canvas, styles[emphasis].colour, 1));
}

// Its name is in runes that cannot be read yet, between two seals.
static void draw_unknown(Canvas *canvas, int index, Box place, bool pointed)
{
    const Vec2 middle = box_middle(place);
    const float size = min_float(place.height - 6, 14);
    const int runes = 3 + index % 2;
    const Colour ink = themed(canvas, pointed ? HUE_ACCENT : HUE_DIM, 1);
    canvas_patch(canvas, PATCH_FLAT, place, themed(canvas, HUE_TILE, pointed ? 1 : 0.55f));
    for (int i = 0; i < runes; i++)
        canvas_symbol(canvas, rune_symbol(index * 3 + i * (1 + index % 5)),
                      (Vec2){middle.x + size * ((float)i - (float)(runes - 1) / 2), middle.z}, size,
                      ink);
    for (int side = 0; side < 2; side++)
        canvas_symbol(canvas, SYMBOL_DIAMOND, (Vec2){place.x + (float)side * place.width, middle.z},
                      8, ink);
}

static void draw_state(Canvas *canvas, const StateMap *map, int index, Box place, bool pointed)
{
    const BrainNode *node = &map->kind->mind->nodes[index];
    const Title title = node_heading(map->world, map->kind->mind, index);
    const bool is_roomy = place.height >= 20 &&
                          canvas_text_width(canvas, FACE_TEXT, title.text, -1) < place.width - 8;
    const Face face = is_roomy ? FACE_TEXT : FACE_SMALL;
    canvas_patch(canvas, PATCH_FLAT, box_inset(place, pointed ? -2 : -1),
                 themed(canvas, pointed ? HUE_ACCENT : HUE_FADED, 1));
    canvas_patch(canvas, PATCH_FLAT, place, themed(canvas, HUE_TILE, 1));
    canvas_box(canvas, (Box){place.x + 2, place.y + 4, 3, place.height - 8},
               colour_scale(rgba(state_colour(map->kind, node->name), 1), 0.7f));
    canvas_text(canvas, (Pen){.face = face, .colour = themed(canvas, HUE_TEXT, 1), .align = 0.5f},
                place.x + place.width / 2 + 1,
                place.y + (place.height - canvas_line_height(canvas, face)) / 2, title.text,
                canvas_fit(canvas, face, title.text, place.width - 4));
}

// The branches that have no arrow yet, and those from the root to the first column.
static void draw_trails(Canvas *canvas, const StateMap *map, const StateTree *tree, Vec2 root)
{
    for (int node = 0; node < map->kind->mind->node_count; node++) {
        const int parent = tree->parents[node];
        if (!map->shown.has[node] ||
            (parent >= 0 && map->named.has[parent] && map->named.has[node]))
            continue;
        arrow_draw_trail(canvas, parent < 0 ? root : port_of(tree->places[parent], 1, 0).place,
                         port_of(tree->places[node], -1, 0).place, themed(canvas, HUE_DIM, 0.85f));
    }
}

// A state that has no name yet is as wide as if it had, so that nothing moves when it gets one.
static StateTree lay_out(Canvas *canvas, Box box, const StateMap *map,
                         const Transitions *transitions)
{
    const Brain *brain = map->kind->mind;
    float widths[MAX_NODES] = {0};
    for (int node = 0; node < brain->node_count; node++) {
        const Title title = node_heading(map->world, brain, node);
        widths[node] =
            max_float(canvas_text_width(canvas, FACE_TEXT, title.text, -1) + 16, NARROWEST_STATE);
    }
    return state_tree_lay_out(brain, transitions, &map->shown, widths, box);
}

int state_map_draw(Canvas *canvas, Box box, const StateMap *map, Vec2 root, vec2s pointer)
{
    const Brain *brain = map->kind->mind;
    Transitions transitions = transitions_of(brain, map->circumstances);
    const StateTree tree = lay_out(canvas, box, map, &transitions);
    int pointed = -1;
    for (int node = 0; node < brain->node_count; node++)
        if (map->shown.has[node] && box_holds(tree.places[node], pointer))
            pointed = node;
    draw_trails(canvas, map, &tree, root);
    for (Emphasis emphasis = EMPHASIS_FAINT; emphasis < EMPHASIS_COUNT; emphasis++)
        ARRAY_EACH (const Transition, way, transitions)
            if (emphasis_of(map, &tree, way, pointed) == emphasis)
                draw_arrow(canvas, tree.places[way->from], tree.places[way->to], emphasis);
    for (int node = 0; node < brain->node_count; node++)
        if (map->named.has[node])
            draw_state(canvas, map, node, tree.places[node], node == pointed);
        else if (map->shown.has[node])
            draw_unknown(canvas, node, tree.places[node], node == pointed);
    ARRAY_FREE(transitions);
    return pointed;
}

// A choice's own line says more than the one that led to the choice.
static const BrainExit *cause_of(const Transition *way)
{
    return way->last->conditions.count > 0 ? way->last : way->exit;
}

// In words, the way into a node that asks least; or nothing. One that has `told` in it is only a
// special case of that, and is passed over.
static Text simplest_cause(const StateMap *map, const Transitions *transitions, int node,
                           const char *told)
{
    Text simplest = {0};
    int fewest = MAX_TESTS + 1;
    ARRAY_EACH (const Transition, way, *transitions) {
        const int count = cause_of(way)->conditions.count;
        if (way->to != node || !map->named.has[way->from] || count == 0 || count >= fewest)
            continue;
        Text cause = {0};
        plain_print_conditions(map->kind->mind, cause_of(way), &cause);
        if (!told || !strstr(text_string(&cause), told)) {
            text_truncate(&simplest, 0);
            text_add(&simplest, text_string(&cause));
            fewest = count;
        }
        text_free(&cause);
    }
    return simplest;
}

void state_map_print_ways_in(const StateMap *map, int node, Text *text)
{
    const Brain *brain = map->kind->mind;
    const bool is_named = map->named.has[node];
    const Title title = node_heading(map->world, brain, node);
    Transitions transitions = transitions_of(brain, map->circumstances);
    Text first = simplest_cause(map, &transitions, node, NULL);
    Text second = simplest_cause(map, &transitions, node, text_string(&first));
    text_add(text, is_named ? title.text : "You have yet to see this");
    if (first.length > 0)
        text_format(text, "%s when %s", is_named ? ":" : ". Watch for it", first.bytes);
    else if (is_named && node == brain->start)
        text_add(text, ": this is how it begins");
    if (second.length > 0)
        text_format(text, "; or when %s", second.bytes);
    text_add(text, ".");
    text_free(&first);
    text_free(&second);
    ARRAY_FREE(transitions);
}
