#include "app/window/subtitle.h"

#include <string.h>

#include "sim/read_player.h"
#include "ui/draw/code_text.h"
#include "ui/widgets/skin.h"

#define BRAIN_MARK "{brain}"
#define ON_FOOT_MARK "{on_foot}"
#define WIDEST 760.0f
#define PADDING 9.0f
#define OVERHANG 90.0f // of the band, where it fades
#define FADE_TIME 0.4f

Subtitle subtitle_for(const Subtitle *said, bool is_flying)
{
    Subtitle shown = *said;
    const char *mark = strstr(said->words, ON_FOOT_MARK);
    if (mark && is_flying) {
        ptrdiff_t length = mark - said->words;
        while (length > 0 && shown.words[length - 1] == ' ')
            length--;
        shown.words[length] = '\0';
    } else if (mark) {
        const char *rest = mark + strlen(ON_FOOT_MARK);
        string_copy(shown.words, sizeof shown.words, rest + strspn(rest, " "));
    }
    return shown;
}

static void print_words(const char *words, const UiContext *ui, const char *brain_file, Text *text)
{
    while (*words) {
        if (brain_file && string_starts_with(words, BRAIN_MARK)) {
            code_add_path(text, brain_file);
            words += strlen(BRAIN_MARK);
            continue;
        }
        const int action = hints_read_words(&words, text);
        if (action >= 0)
            text_add(text, ui_key(ui, (Action)action).text);
    }
}

static int count_rows(Canvas *canvas, const char *text, float width)
{
    int rows = 0;
    for (; *text; rows++)
        text += canvas_fit(canvas, FACE_BOLD, text, width);
    return rows;
}

// Its words, which are to be freed, and how they are wrapped.
typedef struct Wrapping {
    Text text;
    float width, pitch, height;
} Wrapping;

static Wrapping wrap(const Subtitle *subtitle, const UiContext *ui, Box room,
                     const char *brain_file)
{
    Canvas *canvas = ui->canvas;
    Wrapping wrapping = {.pitch = canvas_line_height(canvas, FACE_BOLD) + 2};
    Text marked = {0};
    print_words(subtitle->words, ui, brain_file, &marked);
    code_add_marked(&wrapping.text, text_string(&marked));
    text_free(&marked);
    const char *words = text_string(&wrapping.text);
    wrapping.width = min_float(min_float(WIDEST, room.width - 4 * PADDING),
                               canvas_text_width(canvas, FACE_BOLD, words, -1) + 2);
    wrapping.height =
        wrapping.pitch * (float)count_rows(canvas, words, wrapping.width) + 2 * PADDING;
    return wrapping;
}

float subtitle_top(const Subtitle *subtitle, const UiContext *ui, Box room, const char *brain_file)
{
    if (!subtitle->words[0])
        return ui->canvas->height;
    Wrapping wrapping = wrap(subtitle, ui, room, brain_file);
    text_free(&wrapping.text);
    return room.y + room.height - wrapping.height;
}

void subtitle_draw(const Subtitle *subtitle, const UiContext *ui, Box room, const char *brain_file)
{
    Canvas *canvas = ui->canvas;
    if (!subtitle->words[0])
        return;
    Wrapping wrapping = wrap(subtitle, ui, room, brain_file);
    const char *rest = text_string(&wrapping.text);
    const float opacity = min_float(subtitle->age / FADE_TIME, 1);
    const float middle = room.x + room.width / 2;
    const Pen pen = {.face = FACE_BOLD,
                     .colour = themed(canvas, HUE_TEXT, opacity),
                     .align = 0.5f,
                     .shadow = true};
    const float y = room.y + room.height - wrapping.height;
    const float band = min_float(wrapping.width + 2 * OVERHANG, room.width);
    skin_band(canvas, (Box){middle - band / 2, y, band, wrapping.height},
              themed(canvas, HUE_SHADE, 0.88f * opacity),
              themed(canvas, HUE_ACCENT, 0.4f * opacity));
    for (int row = 0; *rest; row++) {
        const int length = canvas_fit(canvas, FACE_BOLD, rest, wrapping.width);
        canvas_text(canvas, pen, middle, y + PADDING + wrapping.pitch * (float)row, rest, length);
        rest += length;
    }
    text_free(&wrapping.text);
}
