#include "app/window/photo_help.h"

#define HEIGHT 54.0f
#define BETWEEN "     "

// The keys of some actions and what they are for; on a pad, that button in their place if one is
// given.
static void add_tip(Text *line, const UiContext *ui, const Action *actions, int count,
                    Button on_pad, const char *meaning)
{
    const bool is_replaced = ui->uses_pad && on_pad != NO_BUTTON;
    text_separate(line, BETWEEN);
    if (is_replaced)
        text_add(line, cap_of(on_pad).text);
    for (int i = 0; !is_replaced && i < count; i++)
        text_add(line, ui_key(ui, actions[i]).text);
    text_format(line, " %s", meaning);
}

static void print_tips(const Photo *photo, const UiContext *ui, PhotoTime time, bool in_scene,
                       Text *line)
{
    static const Action walking[] = {ACTION_FORWARD, ACTION_LEFT, ACTION_BACK, ACTION_RIGHT};
    static const Action lifting[] = {ACTION_JUMP, ACTION_CROUCH};
    static const Action zooming[] = {ACTION_PREVIOUS_SLOT, ACTION_NEXT_SLOT};
    static const Action turning[] = {ACTION_TURN_LEFT, ACTION_TURN_RIGHT};
    const int clock = photo_clock(photo, ui->world);
    add_tip(line, ui, walking, COUNT_OF(walking), CAP_LEFT_STICK, "fly");
    add_tip(line, ui, lifting, COUNT_OF(lifting), NO_BUTTON, "height");
    if (ui->uses_pad)
        add_tip(line, ui, zooming, COUNT_OF(zooming), NO_BUTTON, "zoom");
    else
        text_format(line, BETWEEN "%s zoom", cap_of(CAP_WHEEL).text);
    add_tip(line, ui, turning, COUNT_OF(turning), CAP_DPAD, "");
    text_format(line, "%02d:%02d", clock / HOUR, clock % HOUR / MINUTE);
    if (time != PHOTO_TIME_IS_SHARED)
        add_tip(line, ui, &(Action){ACTION_USE}, 1, NO_BUTTON,
                time == PHOTO_TIME_IS_FROZEN ? "run time" : "freeze");
    add_tip(line, ui, &(Action){ACTION_ATTACK}, 1, NO_BUTTON, "picture");
    add_tip(line, ui, &(Action){ACTION_SKIP_HINT}, 1, NO_BUTTON, "hide");
    add_tip(line, ui, &(Action){ui->uses_pad ? ACTION_FLY : ACTION_PHOTO}, 1, NO_BUTTON,
            in_scene ? "walk" : "leave");
    if (in_scene)
        text_format(line, BETWEEN "%s title",
                    ui_cap(ui, SDL_SCANCODE_ESCAPE, PAD_BUTTON(START)).text);
}

void photo_help_draw(const Photo *photo, const UiContext *ui, PhotoTime time, bool in_scene)
{
    Canvas *canvas = ui->canvas;
    const Pen pen = {
        .face = FACE_SMALL, .colour = themed(canvas, HUE_TEXT, 1), .align = 0.5f, .shadow = true};
    Text line = {0};
    print_tips(photo, ui, time, in_scene, &line);
    canvas_fade_down(canvas, (Box){0, canvas->height - HEIGHT, canvas->width, HEIGHT},
                     themed(canvas, HUE_SHADE, 0), themed(canvas, HUE_SHADE, 0.85f));
    canvas_text(canvas, pen, canvas->width / 2,
                canvas->height - canvas_line_height(canvas, FACE_SMALL) - 9, line.bytes, -1);
    text_free(&line);
}
