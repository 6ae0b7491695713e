#include "ui/hud/controls.h"

#include "ui/widgets/path_line.h"
#include "ui/widgets/skin.h"

#define COLUMN_WIDTH 206.0f
#define KEY_ROOM 92.0f
#define ROW_PITCH 28.0f
#define INSET 26.0f
#define FOOT_HEIGHT 58.0f
#define TILE_WIDTH 63.0f
#define STRIP_HEIGHT 60.0f
#define STRIP_INSET 6.0f

enum { COLUMNS = 4 };

typedef struct Control {
    Action action;
    const char *meaning;
} Control;

static const Control controls[] = {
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

static void print_walking(const UiContext *ui, Text *text)
{
    static const Action walking[] = {ACTION_FORWARD, ACTION_LEFT, ACTION_BACK, ACTION_RIGHT};
    if (ui->uses_pad)
        text_add(text, cap_of(CAP_LEFT_STICK).text);
    for (int i = 0; !ui->uses_pad && i < COUNT_OF(walking); i++)
        text_add(text, ui_key(ui, walking[i]).text);
}

// A place in the strip, with the cap over its word.
typedef struct Tile {
    Title caps, word;
    float width;
} Tile;

static Tile tile_of(Canvas *canvas, const char *caps, const char *meaning)
{
    return (Tile){.caps = title_verbatim(caps),
                  .word = heading_of(meaning),
                  .width =
                      max_float(canvas_text_width(canvas, FACE_BOLD, caps, -1) + 18, TILE_WIDTH)};
}

void controls_draw_main(const UiContext *ui, Box room, float opacity)
{
    enum { MAIN_CONTROLS = 7, TILES = MAIN_CONTROLS + 2 };
    Canvas *canvas = ui->canvas;
    Tile tiles[TILES];
    Text walking = {0};
    print_walking(ui, &walking);
    tiles[0] = tile_of(canvas, walking.bytes, "walk");
    text_free(&walking);
    for (int i = 0; i < MAIN_CONTROLS; i++)
        tiles[i + 1] = tile_of(canvas, ui_key(ui, controls[i].action).text, controls[i].meaning);
    tiles[TILES - 1] =
        tile_of(canvas, ui_cap(ui, SDL_SCANCODE_ESCAPE, PAD_BUTTON(START)).text, "menu");
    float wanted = 0;
    for (int i = 0; i < TILES; i++)
        wanted += tiles[i].width;
    const float squeeze = min_float((room.width - 2 * STRIP_INSET) / wanted, 1);
    float x = box_middle(room).x - wanted * squeeze / 2;
    canvas_card(canvas,
                (Box){x - STRIP_INSET, room.y, wanted * squeeze + 2 * STRIP_INSET, STRIP_HEIGHT},
                opacity);
    for (int i = 0; i < TILES; i++) {
        const float middle = x + tiles[i].width * squeeze / 2;
        if (i > 0)
            canvas_box(canvas, (Box){x, room.y + 14, 1, STRIP_HEIGHT - 28},
                       themed(canvas, HUE_DIM, 0.4f * opacity));
        canvas_text(
            canvas,
            (Pen){.face = FACE_BOLD, .colour = themed(canvas, HUE_TEXT, opacity), .align = 0.5f},
            middle, room.y + 10, tiles[i].caps.text, -1);
        canvas_text(
            canvas,
            (Pen){.face = FACE_SMALL, .colour = themed(canvas, HUE_TEXT, opacity), .align = 0.5f},
            middle, room.y + 33, tiles[i].word.text, -1);
        x += tiles[i].width * squeeze;
    }
}

enum { ROWS = (COUNT_OF(controls) + COLUMNS) / COLUMNS };

static void draw_control(Canvas *canvas, Box sheet, int index, const char *caps,
                         const char *meaning)
{
    const int column = index / ROWS;
    const float x = sheet.x + INSET + KEY_ROOM + COLUMN_WIDTH * (float)column;
    const float y = sheet.y + INSET + ROW_PITCH * (float)(index % ROWS);
    canvas_text(canvas,
                (Pen){.face = FACE_TEXT, .colour = themed(canvas, HUE_FADED, 1), .align = 1}, x - 8,
                y, caps, -1);
    canvas_text(canvas, (Pen){.colour = themed(canvas, HUE_TEXT, 1)}, x, y,
                heading_of(meaning).text, -1);
}

// The sheet is full, and quick saves are of least use there.
static Control in_shared_world(Control control)
{
    if (control.action == ACTION_QUICK_SAVE)
        return (Control){ACTION_CHAT, "chat"};
    return control.action == ACTION_QUICK_LOAD ? (Control){ACTION_PING, "ping a place"} : control;
}

void controls_draw(const UiContext *ui, float top, const char *config_file, bool is_shared)
{
    Canvas *canvas = ui->canvas;
    const float width = COLUMNS * COLUMN_WIDTH + 2 * INSET;
    const Box sheet = {(canvas->width - width) / 2, top, width,
                       ROWS * ROW_PITCH + INSET + FOOT_HEIGHT};
    const Box foot = {sheet.x + INSET, sheet.y + sheet.height - FOOT_HEIGHT + 14, width - 2 * INSET,
                      26};
    Text walking = {0};
    print_walking(ui, &walking);
    skin_begin_sheet(canvas, sheet);
    draw_control(canvas, sheet, 0, walking.bytes, "walk");
    for (int i = 0; i < COUNT_OF(controls); i++) {
        const Control control = is_shared ? in_shared_world(controls[i]) : controls[i];
        draw_control(canvas, sheet, i + 1, ui_key(ui, control.action).text, control.meaning);
    }
    skin_rule(canvas, (Vec2){box_middle(sheet).x, foot.y - 11}, foot.width, 3,
              themed(canvas, HUE_FADED, 1));
    path_line_draw(canvas, foot, 0.5f, "Settings can also be edited, as you play, in", config_file);
    skin_end_sheet(canvas);
    text_free(&walking);
}
