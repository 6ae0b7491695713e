#include "app/panels/join_page.h"

#include "app/launch/multiplayer.h"
#include "app/panels/layout.h"
#include "ui/widgets/skin.h"

#define GAP 6.0f

// In the order of the focus.
enum { ADDRESS_FIELD, NAME_FIELD, PASSWORD_FIELD };

JoinPage join_page_new(const Options *options)
{
    JoinPage page = {0};
    if (options->join) {
        line_edit_offer(&page.address, options->join);
        line_edit_offer(&page.fields.name, options->name);
        line_edit_offer(&page.fields.password, multiplayer_password(options));
    }
    return page;
}

void join_page_free(JoinPage *page)
{
    line_edit_free(&page->address);
    multiplayer_fields_free(&page->fields);
}

void join_page_open(JoinPage *page, Gui *gui, const char *user_folder)
{
    page->recents = recents_read(user_folder);
    page->fields.shows_password = false;
    if (page->address.text.length == 0)
        line_edit_offer(&page->address, page->recents.hosts[0]);
    if (page->fields.name.text.length == 0)
        line_edit_offer(&page->fields.name, page->recents.name);
    gui->focus = page->address.text.length == 0       ? ADDRESS_FIELD
                 : page->fields.name.text.length == 0 ? NAME_FIELD
                                                      : PASSWORD_FIELD;
}

Request join_page_request(const JoinPage *page)
{
    return (Request){.type = REQUEST_JOIN,
                     .sharing =
                         multiplayer_fields_plan(&page->fields, text_string(&page->address.text))};
}

static void draw_recent_hosts(JoinPage *page, Gui *gui, Box row)
{
    const float pitch = (row.width - LABEL_WIDTH + GAP) / RECENT_HOSTS;
    if (page->recents.hosts[0][0])
        skin_write(gui->canvas, (Pen){.colour = themed(gui->canvas, HUE_FADED, 1)},
                   (Box){row.x + 12, row.y, LABEL_WIDTH, row.height}, "Joined before");
    for (int i = 0; i < RECENT_HOSTS && page->recents.hosts[i][0]; i++)
        if (gui_button(
                gui, (Box){row.x + LABEL_WIDTH + pitch * (float)i, row.y, pitch - GAP, row.height},
                page->recents.hosts[i]))
            line_edit_offer(&page->address, page->recents.hosts[i]);
}

// Enter goes on to what is still missing, and joins once nothing is.
static void go_on(JoinPage *page, Gui *gui, bool is_from_field, Requests *requests)
{
    if (page->address.text.length == 0)
        gui->focus = ADDRESS_FIELD;
    else if (page->fields.name.text.length == 0)
        gui->focus = NAME_FIELD;
    else if (is_from_field && gui->focus < PASSWORD_FIELD && page->fields.password.text.length == 0)
        gui->focus = PASSWORD_FIELD;
    else
        ARRAY_PUSH(*requests, join_page_request(page));
}

void join_page_draw(JoinPage *page, Gui *gui, Box room, Requests *requests)
{
    Canvas *canvas = gui->canvas;
    Box row = {room.x, room.y, room.width, BUTTON_HEIGHT};
    layout_begin_sheet(canvas, room);
    bool is_entered =
        gui_field(gui, row, &page->address,
                  (FieldLook){.label = "Address",
                              .when_empty = "Such as 192.168.1.7, or example.org:27760",
                              .size = ADDRESS_SIZE,
                              .label_width = LABEL_WIDTH});
    row.y += FIELD_PITCH;
    is_entered |= multiplayer_fields_draw(&page->fields, gui, row, "If the host has set one");
    row.y += 2 * FIELD_PITCH + 2;
    row.height = ROW_HEIGHT;
    draw_recent_hosts(page, gui, row);
    if (page->failure.message[0])
        layout_error(canvas, room, row.y + FIELD_PITCH, &page->failure);
    else
        layout_note(canvas, room, row.y + FIELD_PITCH,
                    "Your friend finds the address and the password under Host, in their menu. "
                    "Join with the same name each time, and your pack, bed and creatures will be "
                    "waiting.");
    skin_end_sheet(canvas);
    if (gui_button(gui, layout_main_button(room), "Join") || is_entered)
        go_on(page, gui, is_entered, requests);
}
