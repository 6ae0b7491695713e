#include "app/panels/lab_panel.h"

#include "console/why.h"
#include "sim/read_player.h"
#include "ui/brains/state_diagram.h"

#define MARGIN 12.0f
#define PICKING_RADIUS 24.0f // points

Entity lab_panel_pinned(const LabPanel *lab, const World *world)
{
    const Entity pinned = ecs_find(&world->ecs, lab->pinned);
    return HAS(world, Mind, pinned) ? pinned : NOBODY;
}

void lab_panel_pin(LabPanel *lab, Entity creature)
{
    if (creature.id != lab->pinned)
        lab->sliders.first = lab->first_reason = 0;
    lab->pinned = creature.id;
}

static Entity nearest_creature(const World *world, Entity player)
{
    Entity nearest = NOBODY;
    float least = INFINITY;
    for (int row = 0; row < creature_count(world); row++) {
        const Entity creature = creature_in_row(world, row);
        const float distance = distance_between(world, player, creature);
        if (distance < least) {
            nearest = creature;
            least = distance;
        }
    }
    return nearest;
}

void lab_panel_pin_likeliest(LabPanel *lab, const World *world, Entity player)
{
    const Entity aimed = aim_cast(world, player, CROSSHAIR_REACH, AIM_AT_ANYTHING).entity;
    if (HAS(world, Mind, aimed))
        lab_panel_pin(lab, aimed);
    else if (!lab_panel_pinned(lab, world).id)
        lab_panel_pin(lab, nearest_creature(world, player));
}

// A creature counts as covering at least `least_radius` pixels.
static bool covers_pixel(const View *view, Entity creature, vec2s pixel, float least_radius)
{
    const Kind *kind = kind_of(view->world, creature);
    const vec3s middle = middle_of(view->world, creature);
    const vec3s up = glms_vec3(view->camera.col[1]);
    const vec3s top =
        glms_vec3_add(middle, glms_vec3_scale(up, max_float(kind->height / 2, kind->radius)));
    vec2s centre;
    vec2s edge;
    return view_project(view, middle, &centre) && view_project(view, top, &edge) &&
           glms_vec2_distance(centre, pixel) <=
               max_float(glms_vec2_distance(centre, edge), least_radius);
}

// The nearest to the eye of those under the pointer.
static void pin_under_pointer(LabPanel *lab, const View *view)
{
    const World *world = view->world;
    const float scale = lab->gui.canvas->scale;
    const vec2s pixel = glms_vec2_scale(lab->gui.pointer, scale);
    float least = INFINITY;
    for (int row = 0; row < creature_count(world); row++) {
        const Entity creature = creature_in_row(world, row);
        const float distance = glms_vec3_distance(middle_of(world, creature), view->eye);
        if (distance <= least && covers_pixel(view, creature, pixel, PICKING_RADIUS * scale)) {
            least = distance;
            lab_panel_pin(lab, creature);
        }
    }
}

// Whole reasons only. The wheel brings up those that do not fit.
static void draw_prospects(LabPanel *lab, Box box, const ExplanationLines *lines)
{
    Canvas *canvas = lab->gui.canvas;
    const float bottom = box.y + box.height - canvas_line_height(canvas, FACE_SMALL);
    int left_out = 0;
    for (int i = lab->first_reason; i < lines->count; i++) {
        const char *line = lines->items[i].bytes;
        if (left_out > 0 ||
            box.y + canvas_paragraph_height(canvas, FACE_SMALL, box.width, line) > bottom)
            left_out++;
        else
            box.y =
                3 + canvas_paragraph(canvas, (Pen){.face = FACE_SMALL, .colour = rgba(PAPER, 1)},
                                     (Box){box.x, box.y, box.width, 0}, line);
    }
    if (left_out + lab->first_reason > 0)
        canvas_format(canvas, (Pen){.face = FACE_SMALL, .colour = rgba(FADED, 1)}, box.x, bottom,
                      "%d more: turn the wheel here", left_out + lab->first_reason);
    const int scroll = lab->gui.pointer.y < bottom + 20 ? lab->gui.scroll : 0;
    lab->first_reason = clamp_int(lab->first_reason + (left_out > 0 ? scroll : min_int(scroll, 0)),
                                  0, max_int(lines->count - 1, 0));
}

// The heading, the decision that brought it here, and then what holds it back.
static void draw_reasons(LabPanel *lab, Box box, float heading_y, const Game *game, Entity creature)
{
    Canvas *canvas = lab->gui.canvas;
    Explanation why = why_explain(game->world, game_player(game), creature, NULL);
    canvas_text(canvas, (Pen){.face = FACE_BOLD, .colour = rgba(GOLD, 1)}, box.x, heading_y,
                why.heading.bytes, -1);

    const float bottom = box.y + box.height;
    if (why.past.count > 0)
        box.y = 5 + canvas_paragraph(canvas, (Pen){.face = FACE_SMALL, .colour = rgba(GOLD, 1)},
                                     box, why.past.items[why.past.count - 1].bytes);
    box.height = bottom - box.y;
    draw_prospects(lab, box, &why.present);
    explanation_free(&why);
}

void lab_panel_draw(LabPanel *lab, Canvas *canvas, const Game *game, const View *view,
                    Requests *requests)
{
    const World *world = game->world;
    Gui *gui = &lab->gui;
    const Entity pinned = lab_panel_pinned(lab, world);
    const Box bar = {0, canvas->height - TIME_BAR_HEIGHT, canvas->width, TIME_BAR_HEIGHT};
    const Box panel = {canvas->width - LAB_PANEL_WIDTH, 0, LAB_PANEL_WIDTH, bar.y};
    const Box inner = {panel.x + MARGIN, 36, panel.width - 2 * MARGIN, 0};
    const float sliders_top = bar.y - LAB_SLIDERS_HEIGHT;

    // The keys are for walking, so only what is under the pointer has the focus.
    if (!gui->dragging)
        gui->focus = -1;
    gui->moved = true;

    canvas->backdrop = BACKDROP_LAB;
    gui_begin(gui, canvas);
    time_bar_draw(&lab->time, gui, bar, game, lab->pinned, requests);
    canvas_box(canvas, panel, rgba(INK, 0.9f));
    if (pinned.id) {
        const float top = state_diagram_draw(canvas, inner, world, pinned) + 8;
        draw_reasons(lab, (Box){inner.x, top, inner.width, sliders_top - top - 4}, 8, game, pinned);
        lab_sliders_draw(&lab->sliders, gui,
                         (Box){inner.x, sliders_top, inner.width, LAB_SLIDERS_HEIGHT}, world,
                         pinned, requests);
    } else {
        canvas_paragraph(
            canvas, (Pen){.face = FACE_TEXT, .colour = rgba(FADED, 1)}, inner,
            timeline_has_undone(&game->timeline, world)
                ? "No creature is pinned, or it is not in the world at this moment. Click on one, "
                  "or drag along the bar. To spawn one now would discard the rewound time."
                : "No creature is pinned. Click on one, or spawn one from the console.");
    }
    const Box viewer = {panel.x - 144, 8, 136, 30};
    if (gui_button(gui, viewer, "View model"))
        ARRAY_PUSH(*requests,
                   (Request){.type = REQUEST_VIEW_MODEL,
                             .species = pinned.id ? GET(world, Body, pinned)->kind : NO_SECTION});
    else if (gui->pressed && !box_holds(panel, gui->pointer) && !box_holds(bar, gui->pointer))
        pin_under_pointer(lab, view);
    gui_end(gui);
    canvas->backdrop = BACKDROP_DARK;
}
