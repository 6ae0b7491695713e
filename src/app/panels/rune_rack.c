#include "app/panels/rune_rack.h"

#include "sim/read_creature.h"
#include "ui/brains/plain_words.h"
#include "ui/widgets/skin.h"

#define SOCKET 34.0f
#define PITCH 37.0f

enum { MOST_CARRIED = 6 };

float rune_rack_height(const Kind *kind)
{
    return kind->duties.rune_slots > 0 ? PITCH * (float)(kind->duties.rune_slots + 1) : 0;
}

static const Companion *companion_of(const CompanionContext *context)
{
    return GET(context->ui->world, Companion, context->companion);
}

static bool is_set(const CompanionContext *context, KindId rune)
{
    for (int slot = 0; slot < MAX_RUNES; slot++)
        if (companion_of(context)->runes[slot] == rune)
            return true;
    return false;
}

static bool can_be_set(const CompanionContext *context, KindId item)
{
    const World *world = context->ui->world;
    return config_is_concrete(world->config, item, FOR_ITEMS) && rune_brain(world->config, item) &&
           !is_set(context, item) &&
           (is_creative(world) ||
            inventory_count(GET(world, Inventory, context->ui->player), item) > 0);
}

static void inscribe(const CompanionContext *context, int slot, KindId rune)
{
    companion_context_order(context, ORDER_INSCRIBE, (TendOrder){.slot = slot, .rune = rune});
}

// Beside a socket: one line in the middle, or two.
static void draw_words(Canvas *canvas, Box box, Hue colour, const char *words)
{
    const int rows = words[canvas_fit(canvas, FACE_SMALL, words, box.width)] ? 2 : 1;
    const float height = (float)rows * canvas_line_height(canvas, FACE_SMALL);
    canvas_paragraph(canvas, (Pen){.face = FACE_SMALL, .colour = themed(canvas, colour, 1)},
                     (Box){box.x, box.y + (box.height - height) / 2, box.width, height + 1}, words);
}

static void draw_meaning(const UiContext *ui, Box box, KindId rune)
{
    const Brain *brain = rune_brain(ui->world->config, rune);
    Text text = {0};
    if (brain)
        plain_print_rune(ui->world->config, brain, &text);
    draw_words(ui->canvas, box, HUE_RUNE, text_string(&text));
    text_free(&text);
}

static Box slot_row(Box box, int slot)
{
    return (Box){box.x, box.y + PITCH * (float)slot, box.width, SOCKET};
}

static Box after(Box row, float used)
{
    return (Box){row.x + used + 8, row.y, row.width - used - 8, row.height};
}

static void draw_socket(const RuneRack *rack, const CompanionContext *context, Box row, KindId rune)
{
    const bool is_there = rune != NO_SECTION && !(rack->is_lifting && rack->rune == rune);
    slot_draw(context->ui, (Box){row.x, row.y, SOCKET, SOCKET},
              is_there ? (Stack){rune, 1, 0} : NO_STACK, gui_is_focused(context->gui));
}

static void draw_slot(RuneRack *rack, const CompanionContext *context, Box row, int slot)
{
    const KindId rune = companion_of(context)->runes[slot];
    if (gui_area(context->gui, row) && rune != NO_SECTION)
        *rack = (RuneRack){.is_lifting = true, .rune = rune, .from_slot = slot, .from = row};
    skin_row(context->ui->canvas, row, false);
    draw_socket(rack, context, row, rune);
    if (rune == NO_SECTION)
        draw_words(context->ui->canvas, after(row, SOCKET), HUE_DIM, "An empty slot for a rune");
    else
        draw_meaning(context->ui, after(row, SOCKET), rune);
}

static const char *advice_for(const CompanionContext *context, int carried)
{
    if (carried == 0)
        return "You carry no other runes. Some are carved at a workbench, and some have to be "
               "found.";
    return free_rune_slot(context->ui->world, context->companion) < 0
               ? "Its slots are full. Click a rune above to take it out."
               : "In your pack. Click one, or drag it to a slot.";
}

static void draw_carried(RuneRack *rack, const CompanionContext *context, Box row)
{
    const Config *config = context->ui->world->config;
    KindId focused = NO_SECTION;
    int count = 0;
    for (KindId item = 0; item < config->sections.count && count < MOST_CARRIED; item++) {
        if (!can_be_set(context, item))
            continue;
        const Box socket = {row.x + PITCH * (float)count++, row.y, SOCKET, SOCKET};
        if (gui_area(context->gui, socket))
            *rack = (RuneRack){.is_lifting = true, .rune = item, .from_slot = -1, .from = socket};
        draw_socket(rack, context, socket, item);
        focused = gui_is_focused(context->gui) ? item : focused;
    }
    const Box rest = count > 0 ? after(row, PITCH * (float)count - 3) : row;
    if (focused != NO_SECTION)
        draw_meaning(context->ui, rest, focused);
    else
        draw_words(context->ui->canvas, rest, HUE_FADED, advice_for(context, count));
}

// A key or a pad's button lifts and lets go at once, which is a click wherever the pointer is.
static void let_go(const RuneRack *rack, const CompanionContext *context, Box box)
{
    const World *world = context->ui->world;
    const Gui *gui = context->gui;
    const bool is_click = gui->activated || box_holds(rack->from, gui->pointer);
    int target = is_click && rack->from_slot < 0 ? free_rune_slot(world, context->companion) : -1;
    for (int slot = 0; !is_click && slot < kind_of(world, context->companion)->duties.rune_slots;
         slot++)
        target = box_holds(slot_row(box, slot), gui->pointer) ? slot : target;
    if (rack->from_slot >= 0)
        inscribe(context, rack->from_slot, NO_SECTION);
    if (target >= 0)
        inscribe(context, target, rack->rune);
}

void rune_rack_draw(RuneRack *rack, const CompanionContext *context, Box box)
{
    const int slots = kind_of(context->ui->world, context->companion)->duties.rune_slots;
    const vec2s pointer = context->gui->pointer;
    if (slots == 0)
        return;
    for (int slot = 0; slot < slots; slot++)
        draw_slot(rack, context, slot_row(box, slot), slot);
    draw_carried(rack, context, slot_row(box, slots));
    if (rack->is_lifting && !context->gui->held) {
        let_go(rack, context, box);
        rack->is_lifting = false;
    }
    if (rack->is_lifting)
        icon_draw(context->ui,
                  (Box){pointer.x - SLOT_SIZE / 2, pointer.y - SLOT_SIZE / 2, SLOT_SIZE, SLOT_SIZE},
                  rack->rune, 1);
}
