#include "ui/widgets/line_edit.h"

#include <string.h>

#include "core/maths.h"
#include "core/utf8.h"

enum { LINES_KEPT = 500, MOST_HISTORY_MIB = 2 };

void line_edit_free(LineEdit *edit)
{
    text_free(&edit->text);
    text_free(&edit->composing);
    text_free(&edit->draft);
    strings_free(&edit->history);
}

static void replace(LineEdit *edit, int from, int to, const char *with)
{
    Text result = {0};
    text_add_bytes(&result, text_string(&edit->text), from);
    text_add(&result, with);
    edit->cursor = result.length;
    text_add(&result, text_string(&edit->text) + to);
    text_free(&edit->text);
    edit->text = result;
    edit->is_selected = false;
}

void line_edit_insert(LineEdit *edit, const char *text)
{
    char fitting[MAX_LINE + 1];
    string_copy(fitting, (size_t)max_int(MAX_LINE - edit->text.length, 0) + 1, text);
    utf8_repair(fitting);
    replace(edit, edit->cursor, edit->cursor, fitting);
}

void line_edit_offer(LineEdit *edit, const char *text)
{
    replace(edit, 0, edit->text.length, "");
    line_edit_insert(edit, text);
    edit->is_selected = text[0] != '\0';
}

static bool parts_words(char c)
{
    return c == ' ' || c == '.' || c == '/';
}

int line_edit_step(const LineEdit *edit, int direction, bool by_word)
{
    const char *text = text_string(&edit->text);
    int offset = edit->cursor;
    bool in_word = false;
    while (direction < 0 ? offset > 0 : offset < edit->text.length) {
        const char *passed = text + (direction < 0 ? utf8_previous(text, offset) : offset);
        if (in_word && parts_words(*passed))
            break;
        in_word = !parts_words(*passed);
        if (direction > 0)
            utf8_next(&passed);
        offset = (int)(passed - text);
        if (!by_word)
            break;
    }
    return offset;
}

void line_edit_erase_to(LineEdit *edit, int offset)
{
    replace(edit, min_int(offset, edit->cursor), max_int(offset, edit->cursor), "");
}

void line_edit_recall(LineEdit *edit, int direction)
{
    const int steps = clamp_int(edit->steps_back + direction, 0, edit->history.count);
    if (edit->steps_back == 0) {
        text_truncate(&edit->draft, 0);
        text_add(&edit->draft, text_string(&edit->text));
    }
    edit->steps_back = steps;
    replace(edit, 0, edit->text.length,
            steps ? edit->history.items[edit->history.count - steps] : text_string(&edit->draft));
}

char *line_edit_submit(LineEdit *edit)
{
    char *line = string_clone(text_string(&edit->text));
    const Strings *history = &edit->history;
    if (line[strspn(line, " ")] &&
        (history->count == 0 || strcmp(history->items[history->count - 1], line) != 0))
        ARRAY_PUSH(edit->history, string_clone(line));
    edit->steps_back = 0;
    replace(edit, 0, edit->text.length, "");
    return line;
}

void line_edit_read_history(LineEdit *edit, const char *path)
{
    Text text = {0};
    Error error;
    char *cursor = file_read_text(path, MOST_HISTORY_MIB, &text, &error) ? text.bytes : NULL;
    for (const char *line; cursor && (line = string_next_line(&cursor));)
        if (line[0] && strlen(line) <= MAX_LINE)
            ARRAY_PUSH(edit->history, string_clone(line));
    text_free(&text);
}

bool line_edit_write_history(const LineEdit *edit, const char *path, Error *error)
{
    Text text = {0};
    for (int i = max_int(edit->history.count - LINES_KEPT, 0); i < edit->history.count; i++)
        text_format(&text, "%s\n", edit->history.items[i]);
    const bool written = text.length == 0 || file_write(path, text.bytes, text.length, error);
    text_free(&text);
    return written;
}
