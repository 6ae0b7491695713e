#include "ui/widgets/typing.h"

#include <string.h>

#include "core/utf8.h"
#include "ui/widgets/skin.h"

#define PADDING 12.0f

static void erase_selection(LineEdit *edit)
{
    if (edit->is_selected)
        line_edit_offer(edit, "");
}

static void insert(LineEdit *edit, const char *text, TypingRules rules)
{
    erase_selection(edit);
    while (*text) {
        const char *start = text;
        utf8_next(&text);
        char character[sizeof(uint32_t) + 1];
        string_copy(character, (size_t)(text - start) + 1, start);
        if (edit->text.length + (text - start) > rules.most)
            return;
        if (!rules.allows || rules.allows(character))
            line_edit_insert(edit, character);
    }
}

// What is copied out of a message often has space round it, which would spoil a password.
static void paste(LineEdit *edit, TypingRules rules)
{
    char *clipboard = SDL_GetClipboardText();
    char *line = string_trim(clipboard);
    line[strcspn(line, "\r\n")] = '\0';
    utf8_make_printable(line);
    insert(edit, string_trim(line), rules);
    SDL_free(clipboard);
}

static void move_cursor(LineEdit *edit, int offset)
{
    edit->cursor = offset;
    edit->is_selected = false;
}

static void erase_to(LineEdit *edit, int offset)
{
    if (edit->is_selected)
        erase_selection(edit);
    else
        line_edit_erase_to(edit, offset);
}

SDL_Keycode typing_shortcut(const InputEvent *event)
{
    if (!(event->modifiers & (KMOD_CTRL | KMOD_GUI)) || event->modifiers & KMOD_RALT)
        return 0;
    return event->key < 0x80 ? event->key : 'a' + event->button - SDL_SCANCODE_A;
}

bool typing_pastes(const InputEvent *event)
{
    return typing_shortcut(event) == SDLK_v ||
           (event->key == SDLK_INSERT && event->modifiers & KMOD_SHIFT);
}

static void handle_key(LineEdit *edit, const InputEvent *event, TypingRules rules)
{
    const bool by_word = event->modifiers & (KMOD_CTRL | KMOD_GUI);
    const SDL_Keycode key = event->key;
    const SDL_Keycode letter = typing_shortcut(event);
    if (key == SDLK_BACKSPACE || key == SDLK_DELETE)
        erase_to(edit, line_edit_step(edit, key == SDLK_DELETE ? 1 : -1, by_word));
    else if (key == SDLK_LEFT || key == SDLK_RIGHT)
        move_cursor(edit, line_edit_step(edit, key == SDLK_RIGHT ? 1 : -1, by_word));
    else if (key == SDLK_HOME)
        move_cursor(edit, 0);
    else if (key == SDLK_END || letter == SDLK_e)
        move_cursor(edit, edit->text.length);
    else if (typing_pastes(event))
        paste(edit, rules);
    else if (letter == SDLK_u || letter == SDLK_k)
        erase_to(edit, letter == SDLK_u ? 0 : edit->text.length);
    else if (letter == SDLK_w)
        erase_to(edit, line_edit_step(edit, -1, true));
    else if (letter == SDLK_a)
        edit->is_selected = edit->text.length > 0;
}

Button typing_key(const LineEdit *edit, const InputEvent *event)
{
    return edit->composing.length == 0 ? event_keystroke(event) : NO_BUTTON;
}

void typing_handle(LineEdit *edit, const InputEvent *event, TypingRules rules)
{
    if (event->type == INPUT_COMPOSITION || event->type == INPUT_TEXT)
        text_truncate(&edit->composing, 0);
    if (event->type == INPUT_COMPOSITION)
        text_add(&edit->composing, event->text);
    else if (event->type == INPUT_TEXT)
        insert(edit, event->text, rules);
    else if (typing_key(edit, event))
        handle_key(edit, event, rules);
    if (rules.only_at_end)
        move_cursor(edit, edit->text.length);
}

void typing_place_candidates(const Canvas *canvas, Box caret)
{
    SDL_Rect pixels = {(int)(caret.x * canvas->scale), (int)(caret.y * canvas->scale), 1,
                       (int)(caret.height * canvas->scale)};
    SDL_SetTextInputRect(&pixels);
}

static void add_shown(Text *shown, const char *text, int length, bool is_masked)
{
    if (!is_masked)
        text_add_bytes(shown, text, length);
    for (const char *cursor = text; is_masked && cursor < text + length; utf8_next(&cursor))
        text_add(shown, "\u2022");
}

// The most bytes from the start of a text that are within a width.
static int length_within(Canvas *canvas, const char *text, float width)
{
    const char *end = text;
    for (const char *next = text; *next; end = next) {
        utf8_next(&next);
        width -= canvas_text_width(canvas, FACE_TEXT, end, (int)(next - end));
        if (width < 0)
            break;
    }
    return (int)(end - text);
}

// Where a text has to begin, for an offset in it to be within a width.
static int start_for(Canvas *canvas, const char *text, int offset, float width)
{
    while (offset > 0) {
        const int previous = utf8_previous(text, offset);
        width -= canvas_text_width(canvas, FACE_TEXT, text + previous, offset - previous);
        if (width < 0)
            break;
        offset = previous;
    }
    return offset;
}

void typing_draw(Canvas *canvas, Box well, const LineEdit *edit, TypingLook look)
{
    const float past_caret = 5;
    const float line_height = canvas_line_height(canvas, FACE_TEXT);
    const Box room = {well.x + PADDING, box_middle(well).z - line_height / 2,
                      well.width - 2 * PADDING, line_height};
    const char *typed = text_string(&edit->text);
    Text shown = {0};
    add_shown(&shown, typed, edit->cursor, look.is_masked);
    add_shown(&shown, text_string(&edit->composing), edit->composing.length, look.is_masked);
    const int caret = shown.length;
    add_shown(&shown, typed + edit->cursor, edit->text.length - edit->cursor, look.is_masked);
    const int start =
        look.has_focus ? start_for(canvas, text_string(&shown), caret, room.width) : 0;
    const char *text = text_string(&shown) + start;
    const int length = length_within(canvas, text, room.width + 1);
    if (look.has_focus && edit->is_selected)
        canvas_box(canvas,
                   (Box){room.x - 2, room.y, canvas_text_width(canvas, FACE_TEXT, text, length) + 4,
                         room.height},
                   themed(canvas, HUE_RUNE, 0.3f));
    canvas_text(canvas, (Pen){.colour = themed(canvas, HUE_TEXT, 1)}, room.x, room.y, text, length);
    if (shown.length == 0 && look.when_empty)
        skin_write(canvas, (Pen){.colour = themed(canvas, HUE_FADED, 1)},
                   (Box){room.x + past_caret, room.y, room.width, room.height}, look.when_empty);
    if (look.has_focus) {
        const float x = room.x + canvas_text_width(canvas, FACE_TEXT, text, caret - start);
        skin_caret(canvas, well, x);
        typing_place_candidates(canvas, (Box){x, room.y, 1, room.height});
    }
    text_free(&shown);
}
