#include "app/panels/name_field.h"

#include "ui/widgets/skin.h"
#include "ui/widgets/typing.h"

#define PADDING 10.0f

enum { LONGEST_NAME = 30 }; // in bytes, which is ten letters of Korean

void name_field_free(NameField *field)
{
    line_edit_free(&field->edit);
    *field = (NameField){0};
}

void name_field_handle(NameField *field, const InputEvent *event)
{
    const Button button = typing_key(&field->edit, event);
    typing_handle(&field->edit, event, (TypingRules){.most = LONGEST_NAME, .only_at_end = true});
    if (button_cancels(button))
        name_field_free(field);
    else if (button_confirms(button) || event_is_click(event))
        field->is_entered = true;
}

static void give_name(NameField *field, const CompanionContext *context)
{
    TendOrder order = {0};
    char *typed = string_clone(text_string(&field->edit.text));
    string_copy(order.name, sizeof order.name, string_trim(typed));
    if (order.name[0])
        companion_context_order(context, ORDER_RENAME, order);
    name_field_free(field);
    free(typed);
}

static const char *advice_for(const NameField *field, bool has_name)
{
    if (field->is_typing)
        return "type a name, then Enter";
    return has_name ? "Rename" : "click to name it";
}

void name_field_draw(NameField *field, const CompanionContext *context, Box box)
{
    const World *world = context->ui->world;
    Canvas *canvas = context->ui->canvas;
    field->is_typing |= gui_area(context->gui, box);
    if (field->is_entered)
        give_name(field, context);
    const Title title = creature_title(world, context->companion);
    const char *name = field->is_typing ? text_string(&field->edit.text) : title.text;
    const char *advice = advice_for(field, HAS(world, Label, context->companion));
    const int length = canvas_fit(canvas, FACE_HEADING, name, box.width - 2 * PADDING);
    const float end = box.x + PADDING + canvas_text_width(canvas, FACE_HEADING, name, length);
    const float right = box.x + box.width - PADDING;
    skin_well(canvas, box, field->is_typing || gui_is_focused(context->gui));
    canvas_text(canvas, (Pen){.face = FACE_HEADING, .colour = themed(canvas, HUE_ACCENT, 1)},
                box.x + PADDING, box.y + 3, name, length);
    if (field->is_typing)
        skin_caret(canvas, box, end);
    if (end + PADDING + canvas_text_width(canvas, FACE_SMALL, advice, -1) < right)
        canvas_text(canvas,
                    (Pen){.face = FACE_SMALL, .colour = themed(canvas, HUE_FADED, 1), .align = 1},
                    right, box.y + 8, advice, -1);
}
