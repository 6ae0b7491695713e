#include "app/panels/showcase_cards.h"

#define MARGIN 28.0f
#define GAP 10.0f
#define WIDEST_CARD 168.0f
#define CARD_HEIGHT 132.0f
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
    *cards = (ShowcaseCards){.list = showcases_list(game)};
}

static void draw_card(const Easel *easel, Box box, const Showcase *showcase, bool lit)
{
    Canvas *canvas = easel->canvas;
    const KindId icon = config_find_kind(easel->world->config, showcase->icon, FOR_KINDS);
    box.y -= lit ? LIFT : 0;
    canvas_frame(canvas, box, lit ? 3 : 1, rgba(lit ? GOLD : PAPER, lit ? 1 : 0.25f));
    canvas_fade_down(canvas, box, rgba(TILE, 0.85f), rgba(INK, 0.92f));
    if (icon != NO_SECTION)
        icon_draw(easel,
                  (Box){box.x + (box.width - ICON_SIZE) / 2, box.y + 6, ICON_SIZE, ICON_SIZE}, icon,
                  1);
    canvas_text(canvas,
                (Pen){.face = FACE_BOLD, .colour = rgba(lit ? GOLD : PAPER, 1), .align = 0.5f},
                box.x + box.width / 2, box.y + box.height - 28, showcase->title,
                canvas_fit(canvas, FACE_BOLD, showcase->title, box.width - 6));
}

void showcase_cards_draw(ShowcaseCards *cards, Gui *gui, const Easel *easel, float left,
                         Requests *requests)
{
    Canvas *canvas = easel->canvas;
    const bool has_more = cards->list.count > MOST_SHOWN;
    const float right = canvas->width - MARGIN - (has_more ? MORE_WIDTH + GAP : 0);
    const float pitch = min_float((right + GAP - left) / MOST_SHOWN, WIDEST_CARD + GAP);
    const Box row = {right + GAP - pitch * MOST_SHOWN, canvas->height - MARGIN - CARD_HEIGHT,
                     pitch * MOST_SHOWN - GAP, CARD_HEIGHT};
    const int shown = min_int(cards->list.count - cards->first, MOST_SHOWN);
    const char *blurb = shown > 0 ? "Or look in on a scene" : "";
    for (int i = 0; i < shown; i++) {
        const Showcase *showcase = &cards->list.items[cards->first + i];
        const Box box = {row.x + pitch * (float)i, row.y, pitch - GAP, row.height};
        if (gui_area(gui, box))
            requests_add_path(requests, REQUEST_OPEN_SHOWCASE, showcase->path);
        draw_card(easel, box, showcase, gui_is_focused(gui));
        if (gui_is_focused(gui))
            blurb = text_string(&showcase->blurb);
    }
    if (has_more && gui_button(gui, (Box){right + GAP, row.y, MORE_WIDTH, row.height}, ">"))
        cards->first = cards->first + shown < cards->list.count ? cards->first + shown : 0;
    canvas_text(canvas, (Pen){.face = FACE_BOLD, .colour = rgba(PAPER, 1), .shadow = true}, row.x,
                row.y - 36, blurb, canvas_fit(canvas, FACE_BOLD, blurb, row.width));
}
