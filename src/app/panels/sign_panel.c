#include "app/panels/sign_panel.h"

#include "ui/widgets/skin.h"
#include "ui/widgets/typing.h"

#define PANEL_WIDTH 720.0f
#define PANEL_HEIGHT 128.0f
#define FIELD_TOP 40.0f
#define FIELD_HEIGHT 34.0f

Entity opened_sign(const World *world, Entity who)
{
    const Entity opened = GET(world, Player, who)->opened;
    return HAS(world, Piece, opened) && kind_of(world, opened)->building.purpose == PURPOSE_SIGN
               ? opened
               : NOBODY;
}

SignPanel sign_panel_open(const World *world, Entity sign)
{
    SignPanel panel = {.sign = sign};
    if (HAS(world, Writing, sign))
        line_edit_insert(&panel.edit, GET(world, Writing, sign)->text);
    return panel;
}

void sign_panel_free(SignPanel *panel)
{
    line_edit_free(&panel->edit);
    *panel = (SignPanel){0};
}

SignOutcome sign_panel_handle(SignPanel *panel, const InputEvent *event)
{
    const Button button = typing_key(&panel->edit, event);
    panel->has_had_key |= event->type == INPUT_PRESS;
    if (event->type == INPUT_RELEASE || button != NO_BUTTON)
        panel->is_echo = event->type == INPUT_REPEAT && !panel->has_had_key;
    if (!panel->is_echo)
        typing_handle(&panel->edit, event,
                      (TypingRules){.most = SIGN_SIZE - 1, .allows = is_fit_for_sign});
    if (button_cancels(button))
        return SIGN_IS_LEFT;
    return button_confirms(button) ? SIGN_IS_WRITTEN : SIGN_STAYS_OPEN;
}

Order sign_panel_order(const SignPanel *panel)
{
    Order order = {.type = ORDER_WRITE, .write.whom = {.type = SELECT_ID, .id = panel->sign.id}};
    string_copy(order.write.text, sizeof order.write.text, text_string(&panel->edit.text));
    return order;
}

void sign_panel_draw(const SignPanel *panel, const UiContext *ui)
{
    Canvas *canvas = ui->canvas;
    const Box box = {(canvas->width - PANEL_WIDTH) / 2, canvas->height * 0.62f, PANEL_WIDTH,
                     PANEL_HEIGHT};
    const Box field = {box.x + 2 * PANEL_INSET, box.y + FIELD_TOP, box.width - 4 * PANEL_INSET,
                       FIELD_HEIGHT};
    const float footer = field.y + field.height + 10;
    skin_panel(canvas, box);
    skin_plaque(canvas, FACE_HEADING, (Vec2){box_middle(box).x, box.y + 7}, "Write on the sign");
    skin_well(canvas, field, true);
    typing_draw(canvas, field, &panel->edit, (TypingLook){.has_focus = true});
    canvas_format(canvas, (Pen){.face = FACE_SMALL, .colour = themed(canvas, HUE_FADED, 1)},
                  field.x, footer, "%s%s Write       %s Leave it as it was",
                  ui->uses_pad ? "Type with a keyboard       " : "",
                  ui_cap(ui, SDL_SCANCODE_RETURN, PAD_BUTTON(A)).text,
                  ui_cap(ui, SDL_SCANCODE_ESCAPE, PAD_BUTTON(B)).text);
    canvas_format(canvas,
                  (Pen){.face = FACE_SMALL, .colour = themed(canvas, HUE_FADED, 1), .align = 1},
                  field.x + field.width, footer, "%d%% full",
                  100 * panel->edit.text.length / (SIGN_SIZE - 1));
}
