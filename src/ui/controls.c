#include "ui/controls.h"

#include "ui/skin.h"

#define COLUMN_WIDTH 206.0f
#define KEY_ROOM 92.0f
#define ROW_PITCH 28.0f
#define INSET 26.0f

enum { COLUMNS = 4 };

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
    {ACTION_PHOTO, "photo mode"},
};

static void print_walking_keys(const KeySettings *keys, Text *text)
{
    static const Action walking[] = {ACTION_FORWARD, ACTION_LEFT, ACTION_BACK, ACTION_RIGHT};
    for (int i = 0; i < COUNT_OF(walking); i++)
        text_add(text, action_cap(keys, walking[i], false).text);
}

void controls_print(const KeySettings *keys, Text *text)
{
    enum { MAIN_CONTROLS = 7 };
    print_walking_keys(keys, text);
    text_add(text, " walk");
    for (int i = 0; i < MAIN_CONTROLS; i++)
        text_format(text, "    %s %s", action_cap(keys, controls[i].action, false).text,
                    controls[i].meaning);
    text_format(text, "    %s pause", cap_of(SDL_SCANCODE_ESCAPE).text);
}

enum { ROWS = (COUNT_OF(controls) + COLUMNS) / COLUMNS };

static void draw_control(Canvas *canvas, Box sheet, int index, const char *caps,
                         const char *meaning)
{
    const int column = index / ROWS;
    const float x = sheet.x + INSET + KEY_ROOM + COLUMN_WIDTH * (float)column;
    const float y = sheet.y + INSET + ROW_PITCH * (float)(index % ROWS);
    canvas_text(canvas, (Pen){FACE_TEXT, themed(canvas, HUE_FADED, 1), 1, false}, x - 8, y, caps,
                -1);
    canvas_text(canvas, (Pen){.colour = themed(canvas, HUE_TEXT, 1)}, x, y,
                heading_of(meaning).text, -1);
}

float controls_draw(const Easel *easel, float top)
{
    Canvas *canvas = easel->canvas;
    const float width = COLUMNS * COLUMN_WIDTH + 2 * INSET;
    const Box sheet = {(canvas->width - width) / 2, top, width, ROWS * ROW_PITCH + 2 * INSET - 6};
    Text walking = {0};
    if (easel->uses_pad)
        text_add(&walking, cap_of(CAP_LEFT_STICK).text);
    else
        print_walking_keys(config_keys(easel->world->config), &walking);
    skin_begin_sheet(canvas, sheet);
    draw_control(canvas, sheet, 0, walking.bytes, "walk");
    for (int i = 0; i < COUNT_OF(controls); i++)
        draw_control(canvas, sheet, i + 1, easel_key(easel, controls[i].action).text,
                     controls[i].meaning);
    skin_end_sheet(canvas);
    text_free(&walking);
    return sheet.y + sheet.height;
}
