#include "app/panels/map_panel.h"

#include <string.h>

#include "platform/buttons.h"
#include "ui/widgets/skin.h"
#include "ui/widgets/typing.h"

#define PIN_HEAD 6.0f // points above its tip, of where one points at it

enum { LONGEST_NAME = 30 }; // in bytes

void map_panel_free(MapPanel *panel)
{
    line_edit_free(&panel->name);
    *panel = (MapPanel){0};
}

static bool suits_a_name(const char *character)
{
    char stored[NAME_SIZE];
    return name_store(stored, character) || is_digit(character[0]) || character[0] == ' ';
}

static bool handle_typing(MapPanel *panel, const InputEvent *event, Order *order)
{
    const Button button = typing_key(&panel->name, event);
    const bool is_entered = button_confirms(button) || event_is_click(event);
    typing_handle(&panel->name, event,
                  (TypingRules){.most = LONGEST_NAME, .allows = suits_a_name, .only_at_end = true});
    if (is_entered) {
        char typed[NAME_SIZE];
        *order = (Order){.type = ORDER_PIN, .pin.point = panel->pin};
        string_copy(typed, sizeof typed, text_string(&panel->name.text));
        if (!name_store(order->pin.name, string_trim(typed)))
            order->pin.name[0] = '\0';
    }
    if (is_entered || button_cancels(button))
        map_panel_free(panel);
    return is_entered;
}

bool map_panel_handle(MapPanel *panel, const UiContext *ui, const InputEvent *event, Order *order)
{
    if (panel->is_typing)
        return handle_typing(panel, event, order);
    const vec2s pointer = event->point;
    const Button button = event_press(event);
    const bool clicks = button == MOUSE_BUTTON(LEFT);
    const bool toggles = button == PAD_BUTTON(X);
    const bool removes = toggles || button == MOUSE_BUTTON(RIGHT);
    if (!clicks && !removes)
        return false;
    const MapSheet sheet = map_sheet(ui->canvas, ui->world);
    const Pins *pins = GET(ui->world, Pins, ui->player);
    const int pointed = pin_near(pins, map_point(sheet, (vec2s){{pointer.x, pointer.y + PIN_HEAD}}),
                                 MAP_POINTING_RANGE / sheet.scale);
    const Cell cell = cell_at(map_point(sheet, pointer));
    *order = (Order){.type = ORDER_PIN,
                     .pin.point = pointed < 0 ? cell_centre(cell) : pins->points[pointed]};
    if (pointed >= 0 && removes) {
        order->type = ORDER_UNPIN;
        return true;
    }
    if (!(clicks || toggles) ||
        (pointed < 0 && (!terrain_contains(ui->world->terrain, cell) || pins->count == MAX_PINS)))
        return false;
    panel->is_typing = clicks;
    panel->pin = order->pin.point;
    if (pointed >= 0)
        line_edit_insert(&panel->name, title_of(pins->names[pointed]).text);
    return pointed < 0;
}

bool map_panel_pings(const MapPanel *panel, const UiContext *ui, const InputEvent *event,
                     vec3s *place)
{
    const World *world = ui->world;
    const Button button = panel->is_typing ? NO_BUTTON : event_press(event);
    const Vec2 point = map_point(map_sheet(ui->canvas, world), event->point);
    if (button == NO_BUTTON || !terrain_contains(world->terrain, cell_at(point)) ||
        !(button == MOUSE_BUTTON(MIDDLE) || button == PAD_RIGHT_TRIGGER ||
          button_is_bound(config_keys(world->config), button, ACTION_PING)))
        return false;
    *place = at_height(
        point, max_float(terrain_height(world->terrain, point), world->terrain->water_level));
    return true;
}

static void print_advice(const MapPanel *panel, const UiContext *ui, bool is_shared, Text *text)
{
    Text ping = {0};
    if (is_shared)
        text_format(&ping, "%s Ping       ",
                    ui_cap(ui, MOUSE_BUTTON(MIDDLE), PAD_RIGHT_TRIGGER).text);
    if (panel->is_typing)
        text_format(text, "Type a name for the pin, or none, then %s",
                    cap_of(SDL_SCANCODE_RETURN).text);
    else if (GET(ui->world, Pins, ui->player)->count == MAX_PINS)
        text_add(text, "You have no pins left: take one out to put another in");
    else if (ui->uses_pad)
        text_format(text, "%s Pin or unpin       %s%s Point at a place to read about it",
                    cap_of(PAD_BUTTON(X)).text, text_string(&ping), cap_of(CAP_LEFT_STICK).text);
    else
        text_format(
            text, "%s Pin or rename       %s Unpin       %sPoint at a place to read about it",
            cap_of(MOUSE_BUTTON(LEFT)).text, cap_of(MOUSE_BUTTON(RIGHT)).text, text_string(&ping));
    text_free(&ping);
}

static void draw_name_field(const MapPanel *panel, Canvas *canvas, Vec2 at)
{
    const char *name = text_string(&panel->name.text);
    const float width = canvas_text_width(canvas, FACE_TEXT, name, -1);
    const float room = max_float(width + 20, 110);
    const Box field = {at.x - room / 2, at.z + 2, room, 26};
    canvas_card(canvas, box_inset(field, -3), 1);
    canvas_text(canvas, (Pen){.face = FACE_TEXT, .colour = themed(canvas, HUE_TEXT, 1)},
                field.x + 8, field.y + 4, name, -1);
    skin_caret(canvas, field, field.x + 8 + width);
}

void map_panel_draw(const MapPanel *panel, const UiContext *ui, MapDesc desc)
{
    Canvas *canvas = ui->canvas;
    const MapSheet sheet = map_sheet(canvas, ui->world);
    Text advice = {0};
    Text aside = {0};
    print_advice(panel, ui, desc.is_shared, &advice);
    text_format(&aside, "%s Journal",
                ui->uses_pad ? cap_of(PAD_BUTTON(A)).text : ui_key(ui, ACTION_JOURNAL).text);
    map_draw(canvas, desc.view, desc.pings, advice.bytes, aside.bytes);
    text_free(&advice);
    text_free(&aside);
    if (panel->is_typing)
        draw_name_field(panel, canvas, map_position(sheet, panel->pin));
    else
        map_draw_card(canvas, desc.view, desc.pointer);
}
