#include "ui/screens/terminal.h"

#include <string.h>

#include "console/complete.h"
#include "ui/widgets/typing.h"

enum {
    MOST_LINES = 4000,
    MOST_FRESH_LINES = 200,
    PAGE_LINES = 12,
    WHEEL_LINES = 3,
    MOST_ROWS_OF_A_LINE = 64
};

#define LEAST_HEIGHT 0.46f // of the window's, which leaves the crosshair in view
#define MOST_HEIGHT 0.9f
#define SLIDE_TIME 0.12f
#define MARGIN 12.0f

// Where a line is broken to fit the window.
typedef struct Rows {
    int count;
    int starts[MOST_ROWS_OF_A_LINE + 1];
} Rows;

static const char prompt[] = "> ";

static void forget_oldest(Terminal *terminal, int count)
{
    for (int i = 0; i < count; i++)
        free(terminal->lines.items[i].text);
    ARRAY_REMOVE(terminal->lines, 0, count);
}

void terminal_free(Terminal *terminal)
{
    forget_oldest(terminal, terminal->lines.count);
    ARRAY_FREE(terminal->lines);
    line_edit_free(&terminal->edit);
    strings_free(&terminal->submitted);
}

void terminal_print(Terminal *terminal, const char *text, uint32_t colour)
{
    char *copy = string_clone(text);
    char *cursor = copy;
    for (const char *line; (line = string_next_line(&cursor));) {
        if (terminal->lines.count == MOST_LINES)
            forget_oldest(terminal, MOST_LINES / 4);
        ARRAY_PUSH(terminal->lines, (TerminalLine){string_clone(line), colour, line == copy});
        terminal->fresh = min_int(terminal->fresh + 1, MOST_FRESH_LINES);
    }
    free(copy);
    terminal->scroll = 0;
}

static void submit(Terminal *terminal)
{
    char *line = line_edit_submit(&terminal->edit);
    Text echo = {0};
    text_format(&echo, "%s%s", prompt, line);
    terminal->fresh = 0;
    terminal_print(terminal, echo.bytes, GOLD);
    text_free(&echo);
    ARRAY_PUSH(terminal->submitted, line);
}

// Each whole line is run, and the last stays to be edited if it has no line end.
static void paste(Terminal *terminal)
{
    char *clipboard = SDL_GetClipboardText();
    const size_t length = strlen(clipboard);
    const bool ends_line = length > 0 && strchr("\r\n", clipboard[length - 1]);
    char *cursor = clipboard;
    for (const char *line; (line = string_next_line(&cursor));) {
        line_edit_insert(&terminal->edit, line);
        if (*cursor || ends_line)
            submit(terminal);
    }
    SDL_free(clipboard);
}

static void complete(Terminal *terminal, const Console *console)
{
    LineEdit *edit = &terminal->edit;
    Text before = {0};
    Text listing = {0};
    text_add_bytes(&before, text_string(&edit->text), edit->cursor);
    Strings matches = complete_line(console, &before);
    line_edit_erase_to(edit, 0);
    line_edit_insert(edit, before.bytes);
    for (int i = 0; matches.count > 1 && i < matches.count; i++)
        text_format(&listing, "%s  ", matches.items[i]);
    terminal_print(terminal, text_string(&listing), FADED);
    strings_free(&matches);
    text_free(&listing);
    text_free(&before);
}

static void scroll_by(Terminal *terminal, int lines)
{
    terminal->scroll =
        clamp_int(terminal->scroll + lines, 0, max_int(terminal->lines.count - 1, 0));
}

// False for one that edits the line as it would any other.
static bool handle_key(Terminal *terminal, const Console *console, const InputEvent *event)
{
    const SDL_Keycode key = event->key;
    if (key == SDLK_RETURN || key == SDLK_KP_ENTER)
        submit(terminal);
    else if (key == SDLK_TAB)
        complete(terminal, console);
    else if (key == SDLK_UP || key == SDLK_DOWN)
        line_edit_recall(&terminal->edit, key == SDLK_UP ? 1 : -1);
    else if (key == SDLK_PAGEUP || key == SDLK_PAGEDOWN)
        scroll_by(terminal, key == SDLK_PAGEUP ? PAGE_LINES : -PAGE_LINES);
    else if (typing_pastes(event))
        paste(terminal);
    else if (typing_shortcut(event) == SDLK_a)
        terminal->edit.cursor = 0;
    else
        return false;
    return true;
}

void terminal_handle(Terminal *terminal, const Console *console, const InputEvent *event)
{
    if (event->type == INPUT_WHEEL)
        scroll_by(terminal, event->wheel * WHEEL_LINES);
    else if (!typing_key(&terminal->edit, event) || !handle_key(terminal, console, event))
        typing_handle(&terminal->edit, event, (TypingRules){.most = MAX_LINE});
}

static Rows wrap(Canvas *canvas, const char *text)
{
    Rows rows = {0};
    do {
        const int start = rows.starts[rows.count++];
        rows.starts[rows.count] =
            start + canvas_fit(canvas, FACE_MONO, text + start, canvas->width - 2 * MARGIN);
    } while (rows.count < MOST_ROWS_OF_A_LINE && text[rows.starts[rows.count]]);
    return rows;
}

// It grows to fit a long reply, whose first line often says most, but not for many short ones.
static float full_height(const Terminal *terminal, Canvas *canvas)
{
    int rows = 0;
    int most_rows = 0;
    for (int i = 1; i <= terminal->fresh; i++) {
        const TerminalLine *line = &terminal->lines.items[terminal->lines.count - i];
        rows += wrap(canvas, line->text).count;
        most_rows = max_int(most_rows, rows);
        if (line->begins_reply)
            rows = 0;
    }
    const int typed_rows = 2; // the last line, and the next
    return clamp(canvas_line_height(canvas, FACE_MONO) * (float)(most_rows + typed_rows) +
                     2 * MARGIN,
                 canvas->height * LEAST_HEIGHT, canvas->height * MOST_HEIGHT);
}

static void draw_scrollback(const Terminal *terminal, Canvas *canvas, float bottom)
{
    const float line_height = canvas_line_height(canvas, FACE_MONO);
    for (int i = terminal->lines.count - 1 - terminal->scroll; i >= 0 && bottom > 0; i--) {
        const TerminalLine *line = &terminal->lines.items[i];
        const Rows rows = wrap(canvas, line->text);
        for (int row = rows.count - 1; row >= 0; row--) {
            bottom -= line_height;
            canvas_text(canvas, (Pen){.face = FACE_MONO, .colour = rgba(line->colour, 1)}, MARGIN,
                        bottom, line->text + rows.starts[row],
                        rows.starts[row + 1] - rows.starts[row]);
        }
    }
}

// A line wider than the window slides left to keep the cursor in view.
static void draw_input(const Terminal *terminal, Canvas *canvas, float y)
{
    const LineEdit *edit = &terminal->edit;
    const float line_height = canvas_line_height(canvas, FACE_MONO);
    const char *text = text_string(&edit->text);
    const float prompt_width = canvas_text_width(canvas, FACE_MONO, prompt, -1);
    const float before = canvas_text_width(canvas, FACE_MONO, text, edit->cursor);
    const float composed = canvas_text_width(canvas, FACE_MONO, text_string(&edit->composing), -1);
    const float x = MARGIN + prompt_width +
                    min_float(0, canvas->width - 4 * MARGIN - prompt_width - before - composed);
    const Pen typed = {.face = FACE_MONO, .colour = rgba(PAPER, 1)};
    const Pen gold = {.face = FACE_MONO, .colour = rgba(GOLD, 1)};
    canvas_text(canvas, gold, x - prompt_width, y, prompt, -1);
    canvas_text(canvas, typed, x, y, text, edit->cursor);
    canvas_text(canvas, gold, x + before, y, text_string(&edit->composing), -1);
    canvas_text(canvas, typed, x + before + composed, y, text + edit->cursor, -1);
    canvas_box(canvas, (Box){x + before + composed, y, 2, line_height - 2}, gold.colour);
    typing_place_candidates(canvas, (Box){x + before, y, 1, line_height});
}

void terminal_draw(Terminal *terminal, Canvas *canvas, bool open, float seconds)
{
    terminal->drop = clamp(terminal->drop + (open ? seconds : -seconds) / SLIDE_TIME, 0, 1);
    if (terminal->drop == 0) {
        terminal->fresh = 0;
        return;
    }
    const float bottom = full_height(terminal, canvas) * smooth_step(0, 1, terminal->drop);
    const float input_top = bottom - canvas_line_height(canvas, FACE_MONO) - MARGIN;
    canvas_box(canvas, (Box){0, 0, canvas->width, bottom}, rgba(INK, 0.9f));
    canvas_box(canvas, (Box){0, input_top, canvas->width, bottom - input_top}, rgba(0, 0.35f));
    canvas_box(canvas, (Box){0, bottom, canvas->width, 2}, rgba(GOLD, 0.8f));
    draw_scrollback(terminal, canvas, input_top - MARGIN / 3);
    draw_input(terminal, canvas, input_top + MARGIN * 0.6f);
    if (terminal->scroll > 0)
        canvas_format(canvas,
                      (Pen){.face = FACE_MONO, .colour = rgba(GOLD, 1), .align = 1, .shadow = true},
                      canvas->width - MARGIN, input_top + MARGIN * 0.6f, "%d more lines below",
                      terminal->scroll);
}
