#include "ui/hud/notices.h"

#include <string.h>

#include "ui/draw/code_text.h"
#include "ui/hud/controls.h"

#define GAP 14.0f

void notices_free(Notices *notices)
{
    text_free(&notices->news);
    text_free(&notices->problem);
    text_free(&notices->file_problem);
}

void notices_tell(Notices *notices, const char *news, float seconds)
{
    text_truncate(&notices->news, 0);
    code_add_marked(&notices->news, news);
    notices->seconds_left = seconds;
    notices->shows_keys = false;
}

void notices_add(Notices *notices, const char *news, float seconds)
{
    enum { MOST_BYTES = 600 };
    Text marked = {0};
    code_add_marked(&marked, news);
    if (!notices_have_news(notices) || notices->shows_keys || notices->news.length > MOST_BYTES) {
        notices_tell(notices, news, seconds);
    } else if (!strstr(notices->news.bytes, text_string(&marked))) {
        text_format(&notices->news, "\n%s", text_string(&marked));
    }
    notices->seconds_left = max_float(notices->seconds_left, seconds);
    text_free(&marked);
}

void notices_show_keys(Notices *notices, float seconds)
{
    notices_tell(notices, "", seconds);
    notices->shows_keys = true;
}

void notices_hide_keys(Notices *notices)
{
    notices->shows_keys = false;
}

void notices_set_problem(Notices *notices, const char *problem)
{
    text_truncate(&notices->problem, 0);
    code_add_marked(&notices->problem, problem);
}

void notices_set_file_problem(Notices *notices, const char *problem)
{
    text_truncate(&notices->file_problem, 0);
    code_add_marked(&notices->file_problem, problem);
}

// Returns the room that it took.
static float draw_problem(Canvas *canvas, Box box, const Text *problem)
{
    const Pen pen = {.face = FACE_TEXT, .colour = themed(canvas, HUE_ALERT, 1), .align = 0.5f};
    return problem->length > 0 ? GAP + canvas_panel(canvas, pen, box, problem->bytes) : 0;
}

void notices_draw(Notices *notices, const UiContext *ui, Box box, bool with_problems, float seconds)
{
    Canvas *canvas = ui->canvas;
    const float top = box.y;
    if (with_problems) {
        box.y += draw_problem(canvas, box, &notices->problem);
        box.y += draw_problem(canvas, box, &notices->file_problem);
    }
    notices->height_of_problems = box.y - top;
    notices->seconds_left -= seconds;
    if (!notices_have_news(notices))
        return;
    if (notices->shows_keys)
        controls_draw_main(ui, box, min_float(notices->seconds_left, 1));
    else
        canvas_panel(canvas,
                     (Pen){.face = FACE_TEXT,
                           .colour = themed(canvas, HUE_TEXT, notices->seconds_left),
                           .align = 0.5f},
                     box, text_string(&notices->news));
}
