#include "app/panels/companion_panel.h"

#include <stdio.h>

#include "app/panels/layout.h"
#include "platform/buttons.h"
#include "render/effects/range_rings.h"
#include "sim/read_creature.h"
#include "ui/screens/companion_view.h"
#include "ui/widgets/skin.h"

#define MARGIN 12.0f
#define GAP 6.0f
#define NAME_HEIGHT 32.0f
#define TEXT_BUTTON_WIDTH 132.0f
#define ORDERS_HEIGHT 40.0f
#define DIAL_PITCH 28.0f
#define RING_GRIP 14.0f

void companion_panel_free(CompanionPanel *panel)
{
    name_field_free(&panel->name);
    *panel = (CompanionPanel){0};
}

void companion_panel_handle(CompanionPanel *panel, const KeySettings *keys, const InputEvent *event)
{
    if (panel->name.is_typing) {
        name_field_handle(&panel->name, event);
        if (event_keystroke(event) || event->type == INPUT_TEXT)
            return;
    }
    for (int i = 0; i < DUTY_COUNT && event->type == INPUT_PRESS && !event_is_click(event); i++)
        if (button_is_bound(keys, event->button, (Action)(ACTION_SLOT_1 + i)))
            panel->order_key = i + 1;
    gui_handle(&panel->gui, event);
}

static void draw_heading(CompanionPanel *panel, const CompanionContext *context, Box box)
{
    const Box button = {box.x + box.width - TEXT_BUTTON_WIDTH, box.y, TEXT_BUTTON_WIDTH,
                        box.height};
    box.width -= TEXT_BUTTON_WIDTH + GAP;
    name_field_draw(&panel->name, context, box);
    panel->shows_text ^=
        gui_toggle(context->gui, button, panel->shows_text ? "Back" : "Read as text", false);
}

static void draw_orders(const CompanionPanel *panel, const CompanionContext *context, Box box)
{
    const World *world = context->ui->world;
    const Kind *kind = kind_of(world, context->companion);
    int count = 0;
    for (Duty duty = 0; duty < DUTY_COUNT; duty++)
        count += knows_duty(kind, duty);
    const float pitch = (box.width + GAP) / (float)max_int(count, 1);
    int place = 0;
    for (Duty duty = 0; duty < DUTY_COUNT; duty++) {
        if (!knows_duty(kind, duty))
            continue;
        const Box button = {box.x + pitch * (float)place, box.y, pitch - GAP, box.height};
        char label[2 * NAME_SIZE];
        snprintf(label, sizeof label, "%s %s",
                 context->ui->uses_pad ? ""
                                       : ui_key(context->ui, (Action)(ACTION_SLOT_1 + place)).text,
                 heading_of(duty_names[duty]).text);
        place++;
        if (gui_toggle(context->gui, button, label,
                       duty == GET(world, Companion, context->companion)->duty) ||
            panel->order_key == place)
            companion_context_order(context, ORDER_COMMAND, (TendOrder){.duty = duty});
    }
}

static void turn_dial(const CompanionContext *context, Dial dial, float value)
{
    TendOrder order = {.value = value};
    string_copy(order.name, sizeof order.name, dial.field->name);
    if (value != dial.value)
        companion_context_order(context, ORDER_DIAL, order);
}

// It moves in whole steps, so a drag gives a few orders and not one in each frame. True while it is
// moved.
static bool draw_dial(const CompanionContext *context, Box row, Dial dial, uint32_t colour)
{
    const float span = max_float(dial.most - dial.least, 1);
    float share = clamp((dial.value - dial.least) / span, 0, 1);
    char value[NAME_SIZE];
    snprintf(value, sizeof value, "%g%s", (double)dial.value, unit_suffix(dial.field->range.unit));
    const Title label = heading_of(dial.field->name);
    const Slider slider = {.label = label.text,
                           .value = value,
                           .step = 1 / span,
                           .colour = rgba(colour, 1),
                           .label_width = 140,
                           .value_width = 72};
    if (gui_coloured_slider(context->gui, row, &slider, &share) == SLIDE_NONE)
        return false;
    turn_dial(context, dial, clamp(roundf(dial.least + share * span), dial.least, dial.most));
    return true;
}

// The ring of one that has been moved stays in view until the focus leaves the dials.
static void draw_dials(CompanionPanel *panel, const CompanionContext *context, Box box)
{
    const World *world = context->ui->world;
    const NameList *dials = &kind_of(world, context->companion)->duties.dials;
    for (int i = 0; i < dials->count; i++) {
        const Dial dial = dial_named(world, context->companion, dials->entries[i].name);
        const Box row = {box.x, box.y + DIAL_PITCH * (float)i, box.width, DIAL_PITCH - 2};
        if (!dial.field)
            continue;
        if (draw_dial(context, row, dial, range_ring_colour(i)))
            panel->ring_reach = max_float(1.1f * dial.value, 0.6f * dial.most);
        if (gui_is_focused(context->gui))
            panel->focused_dial = i + 1;
    }
}

// A ring on the ground stands out when it is pointed at, and can be dragged.
static void handle_rings(CompanionPanel *panel, const CompanionContext *context, const View *view,
                         Box cover)
{
    const Gui *gui = context->gui;
    const NameList *dials = &kind_of(view->world, context->companion)->duties.dials;
    const float scale = (float)view->width / gui->canvas->width;
    const vec2s pixel = glms_vec2_scale(gui->pointer, scale);
    const int pointed = gui->pointer.x < cover.x && !gui->dragging
                            ? range_ring_at(view, pixel, RING_GRIP * scale)
                            : 0;
    if (gui->pressed)
        panel->held_ring = pointed;
    if (panel->held_ring > dials->count)
        panel->held_ring = 0;
    if (panel->held_ring > 0 || pointed > 0)
        panel->focused_dial = panel->held_ring > 0 ? panel->held_ring : pointed;
    if (panel->held_ring > 0 && gui->moved) {
        const Dial dial =
            dial_named(view->world, context->companion, dials->entries[panel->held_ring - 1].name);
        if (dial.field)
            turn_dial(context, dial, range_ring_through(view, dial, pixel));
    }
    if (!gui->held)
        panel->held_ring = 0;
}

static void draw_workings(CompanionPanel *panel, const CompanionContext *context, Box room)
{
    const Kind *kind = kind_of(context->ui->world, context->companion);
    const Box runes = layout_take_bottom(&room, rune_rack_height(kind), GAP);
    const Box dials = layout_take_bottom(&room, DIAL_PITCH * (float)kind->duties.dials.count, GAP);
    skin_begin_sheet(context->ui->canvas, box_inset(room, -4));
    companion_draw_mind(context->ui, box_inset(room, 9), context->companion, context->gui->pointer);
    skin_end_sheet(context->ui->canvas);
    draw_dials(panel, context, dials);
    rune_rack_draw(&panel->runes, context, runes);
}

static void draw_text(CompanionPanel *panel, const CompanionContext *context, Box room)
{
    Canvas *canvas = context->ui->canvas;
    const float pitch = canvas_line_height(canvas, FACE_MONO);
    canvas_paragraph(canvas, (Pen){.face = FACE_TEXT, .colour = themed(canvas, HUE_FADED, 1)},
                     layout_take_top(&room, 44, GAP),
                     "Its mind as a brain file: the plain golem's, with its own "
                     "ranges and the lines of its runes.");
    skin_well(canvas, room, false);
    Text text = {0};
    ARRAY(const char *) rows = {0};
    const float width = room.width - 2 * MARGIN;
    companion_print_brain(context->ui->world, context->companion, &text);
    for (const char *rest = text.bytes; *rest; rest += canvas_fit(canvas, FACE_MONO, rest, width))
        ARRAY_PUSH(rows, rest);
    const int shown = floor_int((room.height - 2 * GAP) / pitch);
    gui_scrollbar(context->gui, (Box){room.x + room.width - 4, room.y, 4, room.height}, rows.count,
                  shown, &panel->first_line);
    for (int i = 0; i < rows.count; i++) {
        const char *row = rows.items[i];
        const int place = i - panel->first_line;
        if (place < 0 || place >= shown)
            continue;
        canvas_text(canvas,
                    (Pen){.face = FACE_MONO,
                          .colour = themed(canvas, row[0] == '#' ? HUE_RUNE : HUE_TEXT, 1)},
                    room.x + GAP, room.y + GAP + pitch * (float)place, row,
                    canvas_fit(canvas, FACE_MONO, row, width));
    }
    ARRAY_FREE(rows);
    text_free(&text);
}

static void draw_advice(const UiContext *ui, Entity companion, float right)
{
    Text text = {0};
    text_format(&text, "%s Close",
                ui->uses_pad ? cap_of(PAD_BUTTON(B)).text : ui_key(ui, ACTION_USE).text);
    if (!ui->uses_pad)
        text_format(&text, "     %s Drag to look round", cap_of(MOUSE_BUTTON(RIGHT)).text);
    canvas_label(ui->canvas,
                 (Pen){.face = FACE_TEXT, .colour = themed(ui->canvas, HUE_TEXT, 1), .align = 1},
                 right, MARGIN, text.bytes);
    text_truncate(&text, 0);
    companion_print_care(ui, companion, &text);
    canvas_label(ui->canvas,
                 (Pen){.face = FACE_SMALL, .colour = themed(ui->canvas, HUE_FADED, 1), .align = 1},
                 right, MARGIN + 26, text.bytes);
    text_free(&text);
}

void companion_panel_draw(CompanionPanel *panel, const UiContext *ui, const View *view,
                          Requests *requests)
{
    Canvas *canvas = ui->canvas;
    const CompanionContext context = {.ui = ui,
                                      .gui = &panel->gui,
                                      .companion = opened_companion(ui->world, ui->player),
                                      .requests = requests};
    if (!context.companion.id)
        return;
    const Box whole = {canvas->width - COMPANION_PANEL_WIDTH, 0, COMPANION_PANEL_WIDTH,
                       canvas->height};
    Box room = {whole.x + MARGIN, MARGIN, whole.width - 2 * MARGIN, whole.height - MARGIN - GAP};
    gui_begin(&panel->gui, canvas);
    // Only its left beam is in the window.
    skin_panel(canvas, (Box){whole.x - FRAME_BEAM + 2, -FRAME_BEAM + 4,
                             whole.width + 4 * FRAME_BEAM, whole.height + 2 * FRAME_BEAM - 8});
    draw_advice(ui, context.companion, whole.x - 2 * FRAME_BEAM);
    draw_heading(panel, &context, layout_take_top(&room, NAME_HEIGHT, GAP));
    companion_draw_condition(ui, layout_take_top(&room, CONDITION_HEIGHT, GAP), context.companion);
    draw_orders(panel, &context, layout_take_top(&room, ORDERS_HEIGHT, GAP));
    panel->focused_dial = 0;
    if (panel->shows_text)
        draw_text(panel, &context, room);
    else
        draw_workings(panel, &context, room);
    if (panel->focused_dial == 0)
        panel->ring_reach = 0;
    handle_rings(panel, &context, view, whole);
    gui_end(&panel->gui);
    panel->order_key = 0;
}
