#include "ui/widgets/icons.h"

#include "ui/draw/icon_painter.h"
#include "ui/widgets/skin.h"

#define LOW_WEAR 0.2f

static void draw_icon(const UiContext *ui, Box box, KindId id, Colour colour)
{
    Canvas *canvas = ui->canvas;
    const Kind *kind = config_kind(ui->world->config, id);
    const Figure *figure = figures_for_kind(ui->figures, kind);
    const IconDesc desc = {.model = &figure->model,
                           .is_tool = kind->role == ROLE_TOOL,
                           .tint = kind->tint,
                           .rim = canvas->theme.colours[BACKDROP_DARK][HUE_SHADE],
                           .side = (int)lrintf(box.width * canvas->scale)};
    const SpriteKey key = {SPRITE_ICON, (uint32_t)hash_mix((uint64_t)figure->number, desc.tint),
                           2 * (uint32_t)desc.side + desc.is_tool};
    const Sprite *icon = atlas_find(&canvas->atlas, key);
    if (!icon)
        icon = atlas_add(&canvas->atlas, key, icon_paint(desc));
    box.width = box.height = (float)desc.side / canvas->scale;
    canvas_image(canvas, box, box_of_texels(icon->texels), colour);
}

void icon_draw(const UiContext *ui, Box box, KindId id, float opacity)
{
    draw_icon(ui, box, id, untinted(1, opacity));
}

void icon_draw_silhouette(const UiContext *ui, Box box, KindId id)
{
    draw_icon(ui, box, id, untinted(0, 0.42f));
}

// From 1 when it is new, to 0.
static float wear_left(const Config *config, Stack stack)
{
    const int durability = config_kind(config, stack.item)->item.durability;
    return durability > 0 ? positive_part(1 - (float)stack.wear / (float)durability) : 1;
}

bool is_nearly_worn_out(const Config *config, Stack stack)
{
    return wear_left(config, stack) < LOW_WEAR;
}

void stack_draw(const UiContext *ui, Box box, Stack stack)
{
    Canvas *canvas = ui->canvas;
    if (stack.count == 0)
        return;
    icon_draw(ui, box_inset(box, 2), stack.item, 1);
    if (stack.count > 1)
        canvas_format(canvas,
                      (Pen){.face = FACE_BOLD,
                            .colour = themed(canvas, HUE_TEXT, 1),
                            .align = 1,
                            .shadow = true},
                      box.x + box.width - 5, box.y + box.height - 22, "%d", stack.count);
    const float left = wear_left(ui->world->config, stack);
    if (left == 1)
        return;
    Box bar = {box.x + 7, box.y + box.height - 9, box.width - 14, 3};
    canvas_box(canvas, box_inset(bar, -1), themed(canvas, HUE_SHADE, 1));
    bar.width *= left;
    canvas_box(canvas, bar,
               colour_mix(themed(canvas, HUE_DANGER, 1), themed(canvas, HUE_GOOD, 1), left));
    if (left < LOW_WEAR)
        canvas_symbol(canvas, SYMBOL_WARNING, (Vec2){box.x + box.width - 11, box.y + 11}, 12,
                      themed(canvas, HUE_ALERT, 1));
}

void slot_draw(const UiContext *ui, Box box, Stack stack, bool lit)
{
    canvas_patch(ui->canvas, PATCH_SLOT, box, untinted(1, 1));
    if (lit)
        skin_glow(ui->canvas, box);
    stack_draw(ui, box, stack);
}

void slot_draw_key(const UiContext *ui, Box box, int slot)
{
    const Button key =
        button_for(config_keys(ui->world->config), (Action)(ACTION_SLOT_1 + slot), false);
    const char *label = key == NO_BUTTON || ui->uses_pad ? "" : button_label(key);
    canvas_text(
        ui->canvas,
        (Pen){.face = FACE_SMALL, .colour = themed(ui->canvas, HUE_FADED, 1), .shadow = true},
        box.x + 5, box.y + 1, label, canvas_fit(ui->canvas, FACE_SMALL, label, box.width - 12));
}
