#include "app/panels/host_page.h"

#include <stdio.h>

#include "app/launch/multiplayer.h"
#include "app/panels/layout.h"
#include "app/panels/passphrase.h"
#include "app/session/recents.h"
#include "net/protocol.h"
#include "sim/read_player.h"
#include "ui/widgets/skin.h"
#include "ui/widgets/typing.h"

#define ROW_BUTTON_WIDTH 84.0f
#define GAP 6.0f
#define INSET 12.0f

enum { FORM_ROWS = 7, PORT_SIZE = sizeof "65535", MOST_ADDRESSES = 3 };

HostPage host_page_new(const Options *options)
{
    HostPage page = {0};
    if (options->listen)
        line_edit_offer(&page.fields.password, multiplayer_password(options));
    return page;
}

void host_page_free(HostPage *page)
{
    multiplayer_fields_free(&page->fields);
    line_edit_free(&page->port);
    strings_free(&page->addresses);
}

void host_page_open(HostPage *page, const Console *console)
{
    const Game *game = console->game;
    page->fields.shows_password = false;
    page->failure.message[0] = '\0';
    page->first_row = 0;
    page->copied = -1;
    strings_free(&page->addresses);
    page->addresses = network_own_addresses();
    if (console->net.host)
        return;
    const Recents recents = recents_read(game->saves.user_folder);
    const Label *label = FIND(game->world, Label, game_player(game));
    char port[NAME_SIZE];
    snprintf(port, sizeof port, "%d", recents.listened.port);
    line_edit_offer(&page->port, port);
    line_edit_offer(&page->fields.name, label ? label->text : recents.name);
    page->is_local = address_is_loopback(&recents.listened);
    if (page->fields.password.text.length == 0)
        line_edit_offer(&page->fields.password, passphrase_offered(game->saves.user_folder).text);
}

static Request request_of(const HostPage *page)
{
    char address[ADDRESS_SIZE];
    snprintf(address, sizeof address, "%s%s%s", page->is_local ? THIS_COMPUTER : EVERY_NETWORK,
             page->port.text.length > 0 ? ":" : "", text_string(&page->port.text));
    MultiplayerPlan plan = multiplayer_fields_plan(&page->fields, address);
    if (!plan.name[0])
        string_copy(plan.name, sizeof plan.name, "Host");
    return (Request){.type = REQUEST_HOST, .sharing = plan};
}

static void draw_form(HostPage *page, Gui *gui, Box room, Requests *requests)
{
    Canvas *canvas = gui->canvas;
    Box row = {room.x, room.y, room.width, BUTTON_HEIGHT};
    char usual_port[NAME_SIZE];
    snprintf(usual_port, sizeof usual_port, "%d", DEFAULT_PORT);
    layout_begin_sheet(canvas, room);
    bool is_entered = multiplayer_fields_draw(&page->fields, gui, row, "None");
    row.y += 2 * FIELD_PITCH;
    is_entered |= gui_field(gui, row, &page->port,
                            (FieldLook){.label = "Port",
                                        .when_empty = usual_port,
                                        .size = PORT_SIZE,
                                        .label_width = LABEL_WIDTH});
    row.y += FIELD_PITCH;
    page->is_local ^= gui_cycle(gui, row, "Open to",
                                page->is_local ? "This computer only" : "Other computers") != 0;
    row.y += FIELD_PITCH + 10;
    const bool is_unguarded = !page->is_local && page->fields.password.text.length == 0;
    if (page->failure.message[0])
        layout_error(canvas, room, row.y, &page->failure);
    else if (is_unguarded)
        layout_error(canvas, room, row.y,
                     &(Error){"with no password, anyone who can reach this computer can join"});
    else
        layout_note(canvas, room, row.y,
                    "Friends join this world as it is, and it is saved on this computer. The "
                    "password that is offered is the same each time; one that you type is not "
                    "kept. While you are hosting, menus do not stop time.");
    skin_end_sheet(canvas);
    const Box button = layout_main_button(room);
    if (is_unguarded ? gui_wary_button(gui, button, "Host with no password")
                     : gui_button(gui, button, "Start hosting") || is_entered)
        ARRAY_PUSH(*requests, request_of(page));
}

// What friends can type, to be released with strings_free.
static Strings addresses_to_give(const HostPage *page, const Host *host)
{
    Strings texts = {0};
    Address address = *host_address(host);
    const bool is_on_all = name_equal(address.name, EVERY_NETWORK);
    for (int i = 0; is_on_all && i < min_int(page->addresses.count, MOST_ADDRESSES); i++) {
        string_copy(address.name, sizeof address.name, page->addresses.items[i]);
        ARRAY_PUSH(texts, string_clone(address_text(&address).text));
    }
    if (is_on_all)
        string_copy(address.name, sizeof address.name, THIS_COMPUTER);
    if (texts.count == 0)
        ARRAY_PUSH(texts, string_clone(address_text(&address).text));
    return texts;
}

// The list does not grow as guests come, or its buttons would move from under the pointer.
int host_page_rows(const Net *net)
{
    return net->host ? ROWS_SHOWN : FORM_ROWS;
}

// So many places from the right end of a row.
static Box button_in(Box row, int place)
{
    return (Box){row.x + row.width - ROW_BUTTON_WIDTH - (ROW_BUTTON_WIDTH + GAP) * (float)place,
                 row.y + 1, ROW_BUTTON_WIDTH, row.height - 2};
}

// Returns the room for the value, between the label and two buttons.
static Box draw_label(Canvas *canvas, Box row, Face face, const char *label)
{
    skin_row(canvas, row, false);
    skin_write(canvas, (Pen){.face = face, .colour = themed(canvas, HUE_TEXT, 1)},
               (Box){row.x + INSET, row.y, LABEL_WIDTH - INSET, row.height}, label);
    return (Box){row.x + LABEL_WIDTH, row.y, button_in(row, 1).x - row.x - LABEL_WIDTH, row.height};
}

static void draw_value(Canvas *canvas, Box box, Face face, Hue hue, const char *value)
{
    skin_write(canvas, (Pen){.face = face, .colour = themed(canvas, hue, 1)},
               (Box){box.x + INSET, box.y, box.width - INSET, box.height}, value);
}

static void draw_copy_button(HostPage *page, Gui *gui, Box row, int index, const char *text)
{
    if (gui_button(gui, button_in(row, 0), page->copied == index ? "Copied" : "Copy") &&
        SDL_SetClipboardText(text) == 0)
        page->copied = index;
}

static void draw_address(HostPage *page, Gui *gui, Box row, int index, const char *address)
{
    const Box room =
        draw_label(gui->canvas, row, FACE_TEXT, index == 0 ? "Friends join at" : "Or at");
    draw_value(gui->canvas, room, FACE_BOLD, HUE_ACCENT, address);
    draw_copy_button(page, gui, row, index, address);
}

static void draw_password(HostPage *page, Gui *gui, Box row, int index)
{
    const LineEdit *password = &page->fields.password;
    typing_draw(gui->canvas, draw_label(gui->canvas, row, FACE_TEXT, "Password"), password,
                (TypingLook){.when_empty = "None", .is_masked = !page->fields.shows_password});
    if (password->text.length == 0)
        return;
    multiplayer_fields_draw_reveal(&page->fields, gui, button_in(row, 1));
    draw_copy_button(page, gui, row, index, password->text.bytes);
}

static void draw_friendly_fire(Gui *gui, Box row, const Config *config, Requests *requests)
{
    const bool is_on = config_world(config)->friendly_fire;
    if (gui_cycle(gui, row, "Friendly fire", is_on ? "On" : "Off") != 0)
        requests_add_setting(requests, REQUEST_CHANGE_SETTING, "world.friendly_fire",
                             is_on ? "off" : "on");
}

static void draw_guest(Gui *gui, Box row, Member guest, Requests *requests)
{
    char status[NAME_SIZE];
    snprintf(status, sizeof status, "%d ms%s", guest.ping_ms, guest.is_op ? ", op" : "");
    draw_value(gui->canvas, draw_label(gui->canvas, row, FACE_BOLD, guest.name), FACE_TEXT,
               HUE_FADED, status);
    if (guest.is_op ? gui_button(gui, button_in(row, 2), "Deop")
                    : gui_wary_button(gui, button_in(row, 2), "Op")) {
        guest.is_op ^= true;
        ARRAY_PUSH(*requests, (Request){.type = REQUEST_SET_OP, .guest = guest});
    }
    if (gui_wary_button(gui, button_in(row, 1), "Kick"))
        ARRAY_PUSH(*requests, (Request){.type = REQUEST_KICK, .guest = guest});
    if (gui_wary_button(gui, button_in(row, 0), "Ban"))
        ARRAY_PUSH(*requests, (Request){.type = REQUEST_BAN, .guest = guest});
}

static void draw_advice(Canvas *canvas, Box room, const Address *address, bool is_about_guests)
{
    Text advice = {0};
    if (is_about_guests)
        text_add(&advice,
                 "An op can cheat, pause and rewind. One who is kicked can join again; one who is "
                 "banned cannot.");
    else if (address_is_loopback(address))
        text_add(&advice, "Only games on this computer can join.");
    else
        text_format(&advice,
                    "From outside your home, friends need your router's address, with TCP port %d "
                    "forwarded here.",
                    address->port);
    layout_note(canvas, room, room.y + room.height + 3, advice.bytes);
    text_free(&advice);
}

static void draw_hosting(HostPage *page, Gui *gui, Box room, const Console *console,
                         Requests *requests)
{
    const Net *net = &console->net;
    Strings addresses = addresses_to_give(page, net->host);
    const int first_guest = addresses.count + 2;
    const int count = first_guest + max_int(net->status.guests.count, 1);
    bool is_on_guest = false;
    layout_begin_sheet(gui->canvas, room);
    layout_scroll(gui, room, count, &page->first_row);
    for (int i = 0; i < count; i++) {
        const int first_widget = gui->count;
        Box row;
        if (!layout_row(room, i - page->first_row, &row))
            continue;
        if (i < addresses.count)
            draw_address(page, gui, row, i, addresses.items[i]);
        else if (i == addresses.count)
            draw_password(page, gui, row, i);
        else if (i < first_guest)
            draw_friendly_fire(gui, row, console->game->world->config, requests);
        else if (net->status.guests.count == 0)
            draw_value(gui->canvas, row, FACE_TEXT, HUE_FADED, "Nobody has joined yet");
        else
            draw_guest(gui, row, net->status.guests.items[i - first_guest], requests);
        is_on_guest |= i >= first_guest && gui->focus >= first_widget && gui->focus < gui->count;
    }
    draw_advice(gui->canvas, room, host_address(net->host), is_on_guest);
    skin_end_sheet(gui->canvas);
    strings_free(&addresses);
    if (gui_wary_button(gui, layout_main_button(room), "Stop hosting"))
        requests_add(requests, REQUEST_STOP_HOSTING);
}

void host_page_draw(HostPage *page, Gui *gui, Box room, const Console *console, Requests *requests)
{
    if (console->net.host)
        draw_hosting(page, gui, room, console, requests);
    else
        draw_form(page, gui, room, requests);
}
