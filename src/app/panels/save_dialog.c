#include "app/panels/save_dialog.h"

#include "app/panels/layout.h"
#include "ui/code_text.h"
#include "ui/skin.h"

#define WIDTH 760.0f
#define HEIGHT 340.0f
#define MARGIN 24.0f
#define GAP 8.0f

static void draw_explanation(const SaveDialog *dialog, Canvas *canvas, Box box)
{
    skin_plaque(canvas, FACE_TITLE, (Vec2){box_middle(box).x, box.y - 6},
                dialog->retried ? "It still cannot be saved" : "This world cannot be saved");
    skin_begin_sheet(canvas, (Box){box.x - 4, box.y + 36, box.width + 8, box.height - 36});
    box.x += MARGIN;
    box.width -= 2 * MARGIN;
    const Box cause = {box.x, box.y + 60, box.width, box.height - 126};
    Text words = {0};
    code_add_marked(&words, dialog->cause.message);
    const float below =
        canvas_paragraph(canvas, (Pen){.face = FACE_TEXT, .colour = themed(canvas, HUE_ALERT, 1)},
                         cause, text_string(&words));
    text_free(&words);
    canvas_paragraph(canvas, (Pen){.face = FACE_TEXT, .colour = themed(canvas, HUE_TEXT, 1)},
                     (Box){.x = box.x, .y = below + 12, .width = box.width},
                     "If the disk is full, make room and try again. If you leave without saving, "
                     "all that has happened since the last save is lost.");
    skin_end_sheet(canvas);
}

void save_dialog_draw(const SaveDialog *dialog, Gui *gui, Requests *requests)
{
    Canvas *canvas = gui->canvas;
    const Box frame = {(canvas->width - WIDTH) / 2, (canvas->height - HEIGHT) / 2, WIDTH, HEIGHT};
    const Box text = {.x = frame.x + MARGIN,
                      .y = frame.y + 14,
                      .width = WIDTH - 2 * MARGIN,
                      .height = HEIGHT - BUTTON_HEIGHT - 2 * MARGIN};
    skin_panel(canvas, frame);
    draw_explanation(dialog, canvas, text);

    Box button = {.x = text.x,
                  .y = frame.y + HEIGHT - MARGIN - BUTTON_HEIGHT,
                  .width = (text.width - 2 * GAP) / 3,
                  .height = BUTTON_HEIGHT -
                            2}; // so that all have the smaller letters, which the last needs
    if (gui_button(gui, button, "Try again"))
        ARRAY_PUSH(*requests, dialog->leaving);
    button.x += button.width + GAP;
    if (gui_button(gui, button, "Keep playing"))
        requests_add(requests, REQUEST_RESUME);
    button.x += button.width + GAP;
    if (gui_wary_button(gui, button, "Leave without saving")) {
        Request insisting = dialog->leaving;
        insisting.abandons = true;
        ARRAY_PUSH(*requests, insisting);
    }
}
