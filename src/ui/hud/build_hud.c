#include "ui/hud/build_hud.h"

#include "ui/widgets/catalogue.h"
#include "ui/widgets/costs.h"
#include "ui/widgets/skin.h"

#define MARGIN 12.0f
#define PADDING 9.0f
#define CARD_WIDTH 290.0f
#define CARD_HEIGHT 68.0f
#define NEIGHBOUR_SIZE 40.0f
#define KEYS_WIDTH 196.0f
#define KEY_WIDTH 62.0f
#define KEY_PITCH 22.0f

enum { MOST_REMINDERS = 10 };

typedef struct Reminder {
    Title key;
    const char *meaning;
} Reminder;

static void draw_choice(const UiContext *ui, KindId piece, float bottom)
{
    Canvas *canvas = ui->canvas;
    const Box card = {(canvas->width - CARD_WIDTH) / 2, bottom - MARGIN - CARD_HEIGHT, CARD_WIDTH,
                      CARD_HEIGHT};
    const Box words = {card.x + CARD_HEIGHT, card.y + 2, card.width - CARD_HEIGHT, COST_HEIGHT};
    const float middle = words.x + words.width / 2;
    Text stock = {0};
    const bool possible = cost_print_stock(ui->world, ui->player, piece, &stock);
    canvas_card(canvas, box_inset(card, -3), 1);
    skin_glow(canvas, box_inset(card, -3));
    icon_draw(ui, (Box){card.x, card.y, CARD_HEIGHT, CARD_HEIGHT}, piece, 1);
    canvas_text(canvas,
                (Pen){.face = FACE_BOLD, .colour = themed(canvas, HUE_TEXT, 1), .align = 0.5f},
                middle, words.y + 2, heading_of(config_name(ui->world->config, piece)).text, -1);
    cost_draw(ui, (Box){words.x, words.y + COST_HEIGHT, words.width, COST_HEIGHT}, piece);
    canvas_text(canvas,
                (Pen){.face = FACE_SMALL,
                      .colour = themed(canvas, possible ? HUE_GOOD : HUE_ALERT, 1),
                      .align = 0.5f},
                middle, words.y + 2 * COST_HEIGHT + 1, stock.bytes, -1);
    text_free(&stock);
    for (int side = -1; side <= 1; side += 2) {
        const float offset = (float)side * ((CARD_WIDTH + NEIGHBOUR_SIZE) / 2 + MARGIN);
        const Box box = {(canvas->width - NEIGHBOUR_SIZE) / 2 + offset,
                         card.y + (CARD_HEIGHT - NEIGHBOUR_SIZE) / 2, NEIGHBOUR_SIZE,
                         NEIGHBOUR_SIZE};
        slot_draw(ui, box, (Stack){catalogue_step(ui->world->config, piece, side), 1, 0}, false);
    }
}

// A pad's shared buttons pick and undo only with a piece from the menu. Returns how many.
static int list_reminders(const UiContext *ui, const Kind *kind, bool is_from_menu,
                          Reminder reminders[MOST_REMINDERS])
{
    const bool is_pad = ui->uses_pad;
    int count = 0;
    if (can_be_dragged(kind))
        reminders[count++] = (Reminder){ui_key(ui, ACTION_ATTACK), "hold to drag"};
    if (is_from_menu && (has_shape(kind, SHAPE_FLOOR) || has_shape(kind, SHAPE_ROOF)))
        reminders[count++] = (Reminder){ui_key(ui, ACTION_RUN), "hold: one at a time"};
    if (!can_be_dragged(kind))
        reminders[count++] = (Reminder){ui_key(ui, ACTION_ROTATE), "turn"};
    if (is_from_menu || !is_pad) {
        reminders[count++] = (Reminder){ui_key(ui, ACTION_PICK), "pick what you see"};
        reminders[count++] = (Reminder){ui_key(ui, ACTION_UNDO), "undo"};
    }
    reminders[count++] = (Reminder){ui_key(ui, ACTION_DISMANTLE), "dismantle"};
    if (is_from_menu) {
        reminders[count++] = (Reminder){
            title_of(ui_cap(ui, CAP_WHEEL, PAD_BUTTON(RIGHTSHOULDER)).text), "next piece"};
        reminders[count++] = (Reminder){ui_key(ui, is_pad ? ACTION_PACK : ACTION_BUILD), "menu"};
        reminders[count++] = (Reminder){
            title_of(ui_cap(ui, SDL_SCANCODE_ESCAPE, PAD_BUTTON(START)).text), "put away"};
    }
    return count;
}

// In the corner, or above the piece if the window is too narrow for that.
static void draw_reminders(Canvas *canvas, const Reminder *reminders, int count, float bottom)
{
    const bool is_beside = (canvas->width - QUICK_SLOTS * SLOT_PITCH) / 2 >= KEYS_WIDTH + MARGIN;
    const float height = (float)count * KEY_PITCH + 2 * PADDING;
    const float foot = is_beside ? bottom + SLOT_SIZE : bottom - 2 * MARGIN - CARD_HEIGHT;
    const Box box = {canvas->width - MARGIN - KEYS_WIDTH, foot - height, KEYS_WIDTH, height};
    canvas_card(canvas, box, 0.9f);
    for (int i = 0; i < count; i++) {
        const float y = box.y + PADDING + 2 + (float)i * KEY_PITCH;
        canvas_text(canvas,
                    (Pen){.face = FACE_SMALL, .colour = themed(canvas, HUE_ACCENT, 1), .align = 1},
                    box.x + KEY_WIDTH - PADDING, y, reminders[i].key.text, -1);
        canvas_text(canvas, (Pen){.face = FACE_SMALL, .colour = themed(canvas, HUE_TEXT, 0.9f)},
                    box.x + KEY_WIDTH, y, heading_of(reminders[i].meaning).text, -1);
    }
}

void build_hud_draw(const UiContext *ui, float bottom)
{
    const KindId piece = piece_in_hand(ui->world, ui->player);
    if (piece == NO_SECTION)
        return;
    const bool is_from_menu = GET(ui->world, Builder, ui->player)->choice != NO_SECTION;
    Reminder reminders[MOST_REMINDERS];
    const int count =
        list_reminders(ui, config_kind(ui->world->config, piece), is_from_menu, reminders);
    draw_reminders(ui->canvas, reminders, count, bottom);
    if (is_from_menu)
        draw_choice(ui, piece, bottom);
}
