#include "ui/notices.h"

#define GAP 14.0f

void notices_free(Notices *notices)
{
    text_free(&notices->news);
    text_free(&notices->problem);
}

void notices_tell(Notices *notices, const char *news, float seconds)
{
    text_truncate(&notices->news, 0);
    text_add(&notices->news, news);
    notices->seconds_left = seconds;
}

void notices_set_problem(Notices *notices, const char *problem)
{
    text_truncate(&notices->problem, 0);
    text_add(&notices->problem, problem);
}

void notices_draw(Notices *notices, Canvas *canvas, Box box, float seconds)
{
    if (notices->problem.length > 0)
        box.y +=
            GAP + canvas_panel(canvas, (Pen){FACE_TEXT, themed(canvas, HUE_ALERT, 1), 0.5f, false},
                               box, notices->problem.bytes);
    notices->seconds_left -= seconds;
    if (notices_have_news(notices))
        canvas_panel(canvas,
                     (Pen){FACE_TEXT, themed(canvas, HUE_TEXT, notices->seconds_left), 0.5f, false},
                     box, text_string(&notices->news));
}
