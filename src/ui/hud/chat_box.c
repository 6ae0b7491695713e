#include "ui/hud/chat_box.h"

#include "platform/buttons.h"
#include "ui/widgets/player_hues.h"
#include "ui/widgets/skin.h"
#include "ui/widgets/typing.h"
#include "ui/words/titles.h"

#define SHOWN_FOR 12.0f
#define WIDTH 360.0f
#define MARGIN 8.0f
#define INSET 9.0f
#define ABOVE_RADAR 196.0f
#define ABOVE_EDGE 24.0f // for the fallen, who have words in the middle, and no radar
#define WELL_HEIGHT 32.0f
#define HIGHEST 124.0f // which clears the compass

enum { ROWS_WHILE_CLOSED = 7, PAGE_LINES = 5, MOST_ROWS_OF_A_LINE = 32 };

void chat_box_free(ChatBox *box)
{
    line_edit_free(&box->edit);
}

// A ping has its mark instead.
static bool is_listed(const ChatLine *line)
{
    return line->type != CHAT_PING;
}

bool chat_box_follow(ChatBox *box, const Chat *chat, float seconds)
{
    bool has_new = false;
    for (int i = 0; i < CHAT_KEPT; i++)
        box->seconds_left[i] = positive_part(box->seconds_left[i] - seconds);
    for (const ChatLine *line; (line = chat_next(chat, &box->cursor));) {
        box->seconds_left[line - chat->ring] = SHOWN_FOR;
        box->scroll += box->scroll > 0 && is_listed(line);
        has_new |= is_listed(line);
    }
    return has_new;
}

bool chat_box_handle(ChatBox *box, const InputEvent *event, Text *said)
{
    const Button key = typing_key(&box->edit, event);
    if (button_confirms(key) || button_cancels(key)) {
        char *line = line_edit_submit(&box->edit);
        text_add(said, button_confirms(key) ? string_trim(line) : "");
        free(line);
        box->scroll = 0;
        return true;
    }
    if (event->type == INPUT_WHEEL)
        box->scroll += event->wheel;
    else if (key == SDL_SCANCODE_PAGEUP || key == SDL_SCANCODE_PAGEDOWN)
        box->scroll += key == SDL_SCANCODE_PAGEUP ? PAGE_LINES : -PAGE_LINES;
    else if (key == SDL_SCANCODE_UP || key == SDL_SCANCODE_DOWN)
        line_edit_recall(&box->edit, key == SDL_SCANCODE_UP ? 1 : -1);
    else
        typing_handle(&box->edit, event, (TypingRules){.most = CHAT_SIZE - 1});
    return false;
}

// Returns how many bytes of it are the speaker's name.
static int print_line(const ChatLine *line, Text *text)
{
    if (line->type == CHAT_SAID)
        text_format(text, "%s%s ", line->name, line->name[0] ? ":" : "[server]");
    const int name_length = text->length;
    if (line->type == CHAT_WARNING)
        sentence_add_verbatim(text, line->text);
    else
        text_add(text, line->text);
    return name_length;
}

// Upwards from the foot of the room, which it takes its rows from.
static void draw_line(Canvas *canvas, Box *room, const ChatLine *line, Hue speaker, float opacity)
{
    static const Hue hues[] = {
        [CHAT_SAID] = HUE_TEXT, [CHAT_NEWS] = HUE_ACCENT, [CHAT_WARNING] = HUE_ALERT};
    const float height = canvas_line_height(canvas, FACE_TEXT);
    Text words = {0};
    const int name_length = print_line(line, &words);
    const char *text = text_string(&words);
    int starts[MOST_ROWS_OF_A_LINE + 1] = {0};
    int rows = 0;
    for (; rows < MOST_ROWS_OF_A_LINE && text[starts[rows]]; rows++)
        starts[rows + 1] =
            starts[rows] + canvas_fit(canvas, FACE_TEXT, text + starts[rows], WIDTH - 2 * INSET);
    while (rows-- > 0 && room->height >= height) {
        const char *row = text + starts[rows];
        const int length = starts[rows + 1] - starts[rows];
        const int named = clamp_int(name_length - starts[rows], 0, length);
        room->height -= height;
        const float y = room->y + room->height;
        canvas_box(canvas, (Box){room->x, y, room->width, height},
                   themed(canvas, HUE_SHADE, 0.66f * opacity));
        canvas_text(canvas, (Pen){.colour = themed(canvas, speaker, opacity)}, room->x + INSET, y,
                    row, named);
        canvas_text(canvas, (Pen){.colour = themed(canvas, hues[line->type], opacity)},
                    room->x + INSET + canvas_text_width(canvas, FACE_TEXT, row, named), y,
                    row + named, length - named);
    }
    text_free(&words);
}

static void draw_well(const ChatBox *box, Canvas *canvas, Box well)
{
    skin_well(canvas, well, true);
    typing_draw(
        canvas, well, &box->edit,
        (TypingLook){.when_empty = "Enter sends it. A command begins with /", .has_focus = true});
    if (box->scroll > 0)
        canvas_format(canvas,
                      (Pen){.face = FACE_SMALL,
                            .colour = themed(canvas, HUE_ACCENT, 1),
                            .align = 1,
                            .shadow = true},
                      well.x + well.width, well.y + well.height + 2, "%d more below", box->scroll);
}

void chat_box_draw(ChatBox *box, Canvas *canvas, const Chat *chat, const View *view)
{
    const World *world = view->world;
    const float above_foot = is_alive(world, view->player) ? ABOVE_RADAR : ABOVE_EDGE;
    const Box well = {canvas->width - MARGIN - WIDTH, canvas->height - above_foot - WELL_HEIGHT,
                      WIDTH, WELL_HEIGHT};
    const float foot = box->is_open ? well.y - 4 : well.y + well.height;
    const float height = box->is_open
                             ? foot - HIGHEST
                             : ROWS_WHILE_CLOSED * canvas_line_height(canvas, FACE_TEXT) + 1;
    const ChatLine *lines[CHAT_KEPT];
    int count = 0;
    int64_t cursor = 0;
    for (const ChatLine *line; (line = chat_next(chat, &cursor));)
        if (is_listed(line) && (box->is_open || box->seconds_left[line - chat->ring] > 0))
            lines[count++] = line;
    box->scroll = clamp_int(box->scroll, 0, max_int(count - 1, 0));
    Box room = {well.x, foot - height, WIDTH, height};
    for (int i = count - 1 - box->scroll;
         i >= 0 && room.height >= canvas_line_height(canvas, FACE_TEXT); i--)
        draw_line(canvas, &room, lines[i], player_hue(world, player_named(world, lines[i]->name)),
                  box->is_open ? 1 : min_float(box->seconds_left[lines[i] - chat->ring], 1));
    if (box->is_open)
        draw_well(box, canvas, well);
}
