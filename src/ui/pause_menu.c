#include "ui/pause_menu.h"

#include "platform/buttons.h"

#define BUTTON_WIDTH 170.0f
#define BUTTON_HEIGHT 44.0f
#define GAP 10.0f

static const struct {
    Action action;
    const char *meaning;
} controls[] = {
    {ACTION_ATTACK, "swing"},
    {ACTION_USE, "use"},
    {ACTION_PACK, "pack"},
    {ACTION_MAP, "map"},
    {ACTION_CONSOLE, "console"},
    {ACTION_RUN, "run"},
    {ACTION_JUMP, "jump"},
    {ACTION_CROUCH, "crouch, dive"},
    {ACTION_DROP, "drop"},
    {ACTION_ROTATE, "turn a building"},
    {ACTION_DISMANTLE, "dismantle"},
    {ACTION_GIZMOS, "gizmos"},
    {ACTION_QUICK_SAVE, "quick save"},
    {ACTION_QUICK_LOAD, "quick load"},
    {ACTION_SCREENSHOT, "screenshot"},
};

static void print_walking_keys(const KeySettings *keys, Text *text)
{
    static const Action walking[] = {ACTION_FORWARD, ACTION_LEFT, ACTION_BACK, ACTION_RIGHT};
    for (int i = 0; i < COUNT_OF(walking); i++)
        text_format(text, "%s%s", i ? " " : "", button_prompt(keys, walking[i]));
}

void controls_print(const KeySettings *keys, Text *text)
{
    enum { MAIN_CONTROLS = 5 };
    print_walking_keys(keys, text);
    text_add(text, ": walk");
    for (int i = 0; i < MAIN_CONTROLS; i++)
        text_format(text, "     %s: %s", button_prompt(keys, controls[i].action),
                    controls[i].meaning);
    text_add(text, "     Esc: pause");
}

static Box button_box(const Canvas *canvas, bool quit)
{
    return (Box){canvas->width / 2 + (quit ? GAP : -GAP - BUTTON_WIDTH), canvas->height / 2 - 110,
                 BUTTON_WIDTH, BUTTON_HEIGHT};
}

bool pause_menu_is_on_quit(const Canvas *canvas, vec2s pointer)
{
    return box_holds(button_box(canvas, true), pointer);
}

static void draw_button(Canvas *canvas, Box box, const char *caption, vec2s pointer)
{
    const bool lit = box_holds(box, pointer);
    canvas_box(canvas, box, lit ? rgba(GOLD, 1) : rgba(PAPER, 0.16f));
    canvas_text(canvas, (Pen){FACE_BOLD, rgba(lit ? INK : PAPER, 1), 0.5f, false},
                box.x + box.width / 2,
                box.y + (box.height - canvas_line_height(canvas, FACE_BOLD)) / 2 + 1, caption, -1);
}

// In two columns.
static float draw_control(Canvas *canvas, int index, const char *button, const char *meaning)
{
    enum { ROWS = (COUNT_OF(controls) + 2) / 2 };
    const float x = canvas->width / 2 + (index < ROWS ? -150.0f : 130.0f);
    const float y = canvas->height / 2 - 36 +
                    (float)(index % ROWS) * (canvas_line_height(canvas, FACE_TEXT) + 4);
    canvas_text(canvas, (Pen){FACE_BOLD, rgba(GOLD, 1), 1, false}, x - GAP, y, button, -1);
    canvas_text(canvas, (Pen){FACE_TEXT, rgba(PAPER, 1), 0, false}, x + GAP, y, meaning, -1);
    return y + canvas_line_height(canvas, FACE_TEXT);
}

void pause_menu_draw(Canvas *canvas, const KeySettings *keys, const char *config_path,
                     vec2s pointer)
{
    const float x = canvas->width / 2;
    canvas_box(canvas, (Box){0, 0, canvas->width, canvas->height}, rgba(INK, 0.68f));
    canvas_text(canvas, (Pen){FACE_TITLE, rgba(PAPER, 1), 0.5f, false}, x, canvas->height / 2 - 190,
                "Paused", -1);
    draw_button(canvas, button_box(canvas, false), "Resume", pointer);
    draw_button(canvas, button_box(canvas, true), "Quit", pointer);

    Text walking = {0};
    print_walking_keys(keys, &walking);
    float y = draw_control(canvas, 0, walking.bytes, "walk");
    text_free(&walking);
    for (int i = 0; i < COUNT_OF(controls); i++)
        y = max_float(y, draw_control(canvas, i + 1, button_prompt(keys, controls[i].action),
                                      controls[i].meaning));
    canvas_text(
        canvas, (Pen){FACE_TEXT, rgba(FADED, 1), 0.5f, false}, x, y + 24,
        "Aggro ranges, keys and the picture are in this file. Save it, and the game follows:", -1);
    canvas_text(canvas, (Pen){FACE_MONO, rgba(PAPER, 1), 0.5f, false}, x, y + 48, config_path, -1);
}
