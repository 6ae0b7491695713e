#include "app/panels/dialog.h"

#include "app/panels/layout.h"
#include "ui/widgets/skin.h"

#define WIDTH 760.0f
#define HEIGHT 340.0f
#define MARGIN 24.0f
#define GAP 8.0f

static void draw_explanation(Canvas *canvas, Box box, Dialog dialog)
{
    skin_plaque(canvas, FACE_TITLE, (Vec2){box_middle(box).x, box.y - 6}, dialog.title);
    skin_begin_sheet(canvas, (Box){box.x - 4, box.y + 36, box.width + 8, box.height - 36});
    box.x += MARGIN;
    box.width -= 2 * MARGIN;
    const float below =
        canvas_paragraph(canvas, (Pen){.face = FACE_TEXT, .colour = themed(canvas, HUE_ALERT, 1)},
                         (Box){box.x, box.y + 60, box.width, box.height - 126}, dialog.cause);
    canvas_paragraph(canvas, (Pen){.face = FACE_TEXT, .colour = themed(canvas, HUE_TEXT, 1)},
                     (Box){.x = box.x, .y = below + 12, .width = box.width}, dialog.advice);
    skin_end_sheet(canvas);
}

Box dialog_draw(Gui *gui, Dialog dialog)
{
    Canvas *canvas = gui->canvas;
    if (gui->nudge != 0)
        gui->focus = clamp_int(gui->focus + sign_int(gui->nudge), 0, dialog.buttons - 1);
    const float button_height = BUTTON_HEIGHT - 2; // for the smaller letters, which some need
    const Box frame = {(canvas->width - WIDTH) / 2, (canvas->height - HEIGHT) / 2, WIDTH, HEIGHT};
    const Box text = {.x = frame.x + MARGIN,
                      .y = frame.y + 14,
                      .width = WIDTH - 2 * MARGIN,
                      .height = HEIGHT - BUTTON_HEIGHT - 2 * MARGIN};
    skin_panel(canvas, frame);
    draw_explanation(canvas, text, dialog);
    return (Box){.x = text.x,
                 .y = frame.y + HEIGHT - MARGIN - BUTTON_HEIGHT,
                 .width = (text.width + GAP) / (float)dialog.buttons - GAP,
                 .height = button_height};
}

Box dialog_next_button(Box button)
{
    button.x += button.width + GAP;
    return button;
}
