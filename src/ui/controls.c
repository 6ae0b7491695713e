#include "ui/controls.h"

#include "platform/buttons.h"

#define GAP 10.0f

static const struct {
    Action action;
    const char *meaning;
} controls[] = {
    {ACTION_ATTACK, "swing"},
    {ACTION_USE, "use"},
    {ACTION_PACK, "pack"},
    {ACTION_BUILD, "build"},
    {ACTION_MAP, "map"},
    {ACTION_JOURNAL, "journal"},
    {ACTION_CONSOLE, "console"},
    {ACTION_BLOCK, "block, parry"},
    {ACTION_HEAVY, "heavy blow"},
    {ACTION_DODGE, "dodge"},
    {ACTION_RUN, "run"},
    {ACTION_JUMP, "jump"},
    {ACTION_CROUCH, "crouch, dive"},
    {ACTION_DROP, "drop"},
    {ACTION_ROTATE, "turn a building"},
    {ACTION_DISMANTLE, "dismantle"},
    {ACTION_SKIP_HINT, "next hint"},
    {ACTION_GIZMOS, "gizmos"},
    {ACTION_LAB, "creature lab"},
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
    enum { MAIN_CONTROLS = 7 };
    print_walking_keys(keys, text);
    text_add(text, ": walk");
    for (int i = 0; i < MAIN_CONTROLS; i++)
        text_format(text, "     %s: %s", button_prompt(keys, controls[i].action),
                    controls[i].meaning);
    text_add(text, "     Esc: pause");
}

static float draw_control(Canvas *canvas, float top, int index, const char *button,
                          const char *meaning)
{
    enum { ROWS = (COUNT_OF(controls) + 2) / 2 };
    const float x = canvas->width / 2 + (index < ROWS ? -150.0f : 130.0f);
    const float y = top + (float)(index % ROWS) * (canvas_line_height(canvas, FACE_TEXT) + 4);
    canvas_text(canvas, (Pen){FACE_BOLD, rgba(GOLD, 1), 1, false}, x - GAP, y, button, -1);
    canvas_text(canvas, (Pen){FACE_TEXT, rgba(PAPER, 1), 0, false}, x + GAP, y, meaning, -1);
    return y + canvas_line_height(canvas, FACE_TEXT);
}

float controls_draw(Canvas *canvas, const KeySettings *keys, float top)
{
    Text walking = {0};
    print_walking_keys(keys, &walking);
    float bottom = draw_control(canvas, top, 0, walking.bytes, "walk");
    text_free(&walking);
    for (int i = 0; i < COUNT_OF(controls); i++)
        bottom = max_float(bottom,
                           draw_control(canvas, top, i + 1, button_prompt(keys, controls[i].action),
                                        controls[i].meaning));
    return bottom;
}
