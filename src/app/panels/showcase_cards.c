#include "app/panels/showcase_cards.h"

#include "app/panels/showcase_picture.h"
#include "ui/widgets/skin.h"

#define MARGIN 28.0f
#define GAP 12.0f
#define WIDEST_CARD 168.0f
#define CARD_HEIGHT 138.0f
#define LABEL_HEIGHT 34.0f
#define RIM 4.0f
#define NARROWEST_PITCH 70.0f
#define MORE_WIDTH 44.0f
#define ICON_SIZE 92.0f
#define LIFT 6.0f

enum { MOST_SHOWN = 5 };

void showcase_cards_free(ShowcaseCards *cards)
{
    showcases_free(&cards->list);
}

void showcase_cards_refresh(ShowcaseCards *cards, const Game *game)
{
    showcase_cards_free(cards);
    *cards = (ShowcaseCards){.list = showcases_list(game), .stamp = game->layers.stamp};
}

static void draw_card(const UiContext *ui, Box box, const Showcase *showcase, bool lit)
{
    Canvas *canvas = ui->canvas;
    const KindId icon = config_find_kind(ui->world->config, showcase->icon, FOR_KINDS);
    box.y -= lit ? LIFT : 0;
    const Box window = {box.x + RIM, box.y + RIM, box.width - 2 * RIM,
                        box.height - LABEL_HEIGHT - RIM};
    const Vec2 middle = box_middle(window);
    canvas_shadow(canvas, box);
    canvas_card(canvas, box, 1);
    if (!showcase_picture_draw(canvas, window, &showcase->file, untinted(lit ? 1 : 0.85f, 1)) &&
        icon != NO_SECTION)
        icon_draw(ui,
                  (Box){middle.x - ICON_SIZE / 2, middle.z - ICON_SIZE / 2, ICON_SIZE, ICON_SIZE},
                  icon, 1);
    skin_button(canvas, (Box){box.x, box.y + box.height - LABEL_HEIGHT, box.width, LABEL_HEIGHT},
                showcase->title, lit);
}

void showcase_cards_draw(ShowcaseCards *cards, Gui *gui, const UiContext *ui, float left,
                         Requests *requests)
{
    Canvas *canvas = ui->canvas;
    const bool has_more = cards->list.count > MOST_SHOWN;
    const float right = canvas->width - MARGIN - (has_more ? MORE_WIDTH + GAP : 0);
    const float pitch =
        max_float(min_float((right + GAP - left) / MOST_SHOWN, WIDEST_CARD + GAP), NARROWEST_PITCH);
    const Box row = {right + GAP - pitch * MOST_SHOWN, canvas->height - MARGIN - CARD_HEIGHT,
                     pitch * MOST_SHOWN - GAP, CARD_HEIGHT};
    const int shown = min_int(cards->list.count - cards->first, MOST_SHOWN);
    const char *blurb = "Or look in on a scene";
    for (int i = 0; i < shown; i++) {
        const Showcase *showcase = &cards->list.items[cards->first + i];
        const Box box = {row.x + pitch * (float)i, row.y, pitch - GAP, row.height};
        if (gui_area(gui, box))
            requests_add_path(requests, REQUEST_OPEN_SHOWCASE, showcase->file.path);
        draw_card(ui, box, showcase, gui_is_focused(gui));
        if (gui_is_focused(gui))
            blurb = text_string(&showcase->blurb);
    }
    if (has_more && gui_button(gui, (Box){right + GAP, row.y, MORE_WIDTH, row.height}, ">"))
        cards->first = cards->first + shown < cards->list.count ? cards->first + shown : 0;
    if (shown == 0)
        return;
    const Box band = {row.x, row.y - 44, row.width, 28};
    skin_band(canvas, band, themed(canvas, HUE_SHADE, 0.6f), themed(canvas, HUE_ACCENT, 0.4f));
    skin_write(canvas,
               (Pen){.face = FACE_BOLD,
                     .colour = themed(canvas, HUE_TEXT, 1),
                     .align = 0.5f,
                     .shadow = true},
               band, blurb);
}
