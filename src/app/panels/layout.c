#include "app/panels/layout.h"

#define PAGE_WIDTH 720.0f
#define PAGE_HEIGHT 650.0f
#define ROW_PITCH (ROW_HEIGHT + 4)

enum { ROWS_SHOWN = 11 };

Box layout_page(Canvas *canvas, const char *title)
{
    const Box page = {(canvas->width - PAGE_WIDTH) / 2, (canvas->height - PAGE_HEIGHT) / 2,
                      PAGE_WIDTH, PAGE_HEIGHT};
    canvas_box(canvas, page, rgba(INK, 0.95f));
    canvas_text(canvas, (Pen){.face = FACE_TITLE, .colour = rgba(PAPER, 1)}, page.x + 24,
                page.y + 14, title, -1);
    return (Box){page.x + 24, page.y + 130, page.width - 48, ROWS_SHOWN * ROW_PITCH};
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
