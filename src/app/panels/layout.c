#include "app/panels/layout.h"

#include "ui/widgets/skin.h"
#include "ui/words/titles.h"

#define PAGE_WIDTH 760.0f
#define ROW_PITCH (ROW_HEIGHT + 4)
#define SIDE 44.0f       // from the frame's edge to a row
#define HEAD 130.0f      // above the rows, with the title and any tabs
#define SHORT_HEAD 68.0f // with the title alone
#define FOOT 108.0f      // below them, with a line of help and the buttons
#define SHEET_MARGIN 22.0f

static Box draw_page(Canvas *canvas, const char *title, float head, float height)
{
    const float whole = head + height + FOOT;
    const Box page = {(canvas->width - PAGE_WIDTH) / 2, (canvas->height - whole) / 2 + 3,
                      PAGE_WIDTH, whole};
    skin_panel(canvas, page);
    skin_plaque(canvas, FACE_TITLE, (Vec2){canvas->width / 2, page.y + 10}, title);
    return (Box){page.x + SIDE, page.y + head, page.width - 2 * SIDE, height};
}

Box layout_page(Canvas *canvas, const char *title)
{
    return draw_page(canvas, title, HEAD, ROWS_SHOWN * ROW_PITCH);
}

Box layout_short_page(Canvas *canvas, const char *title, int rows)
{
    return draw_page(canvas, title, SHORT_HEAD, (float)min_int(rows, ROWS_SHOWN) * ROW_PITCH);
}

void layout_begin_sheet(Canvas *canvas, Box room)
{
    skin_begin_sheet(canvas, (Box){room.x - SHEET_MARGIN, room.y - 16,
                                   room.width + 2 * SHEET_MARGIN, room.height + 56});
}

Box layout_main_button(Box room)
{
    return (Box){room.x, room.y + room.height + 44, 300, 40};
}

static void write_at_foot(Canvas *canvas, Pen pen, Box room, float top, const char *words)
{
    const float inset = 12;
    const float foot = room.y + room.height + 30;
    canvas_paragraph(canvas, pen, (Box){room.x + inset, top, room.width - 2 * inset, foot - top},
                     words);
}

void layout_note(Canvas *canvas, Box room, float top, const char *words)
{
    write_at_foot(canvas, (Pen){.face = FACE_SMALL, .colour = themed(canvas, HUE_FADED, 1)}, room,
                  top, words);
}

void layout_error(Canvas *canvas, Box room, float top, const Error *error)
{
    const float indent = 24;
    Text words = {0};
    sentence_add_verbatim(&words, error->message);
    canvas_symbol(canvas, SYMBOL_WARNING, (Vec2){room.x + 20, top + 10}, 17,
                  themed(canvas, HUE_ALERT, 1));
    write_at_foot(canvas, (Pen){.colour = themed(canvas, HUE_ALERT, 1)},
                  (Box){room.x + indent, room.y, room.width - indent, room.height}, top,
                  text_string(&words));
    text_free(&words);
}

void layout_scroll(Gui *gui, Box room, int count, int *first_row)
{
    gui_scrollbar(gui, (Box){room.x + room.width + 6, room.y, 8, room.height}, count, ROWS_SHOWN,
                  first_row);
}

bool layout_row(Box room, int place, Box *row)
{
    *row = (Box){room.x, room.y + ROW_PITCH * (float)place, room.width, ROW_HEIGHT};
    return place >= 0 && place < ROWS_SHOWN;
}

bool layout_stacked_button(Gui *gui, Box *box, const char *label)
{
    const bool clicked = gui_button(gui, *box, label);
    box->y += box->height + 8;
    return clicked;
}

Box layout_take_top(Box *room, float height, float gap)
{
    const Box strip = {room->x, room->y, room->width, height};
    room->y += height + gap;
    room->height -= height + gap;
    return strip;
}

Box layout_take_bottom(Box *room, float height, float gap)
{
    room->height -= height + gap;
    return (Box){room->x, room->y + room->height + gap, room->width, height};
}
