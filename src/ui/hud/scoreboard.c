#include "ui/hud/scoreboard.h"

#include <string.h>

#include "render/team_colour.h"
#include "ui/widgets/skin.h"
#include "ui/words/titles.h"

enum { SHOWN_FOR = 12 * TICK_RATE }; // after the last blow

// Null if the board is full.
static Score *score_of(Scoreboard *board, const Kind *kind)
{
    for (Score *score = board->scores; score < board->scores + board->count; score++)
        if (score->team == kind->stance.team)
            return score;
    if (board->count == MOST_SCORES)
        return NULL;
    Score *score = &board->scores[board->count++];
    *score = (Score){.team = kind->stance.team};
    string_copy(score->name, sizeof score->name, kind->relations.team);
    return score;
}

// Returns when any of a team was last struck.
static Tick count_teams(Scoreboard *board, const World *world)
{
    for (int i = 0; i < board->count; i++)
        board->scores[i].living = 0;
    Tick last_blow = NEVER;
    for (int row = 0; row < creature_count(world); row++) {
        const Kind *kind = kind_of_body(world, &CREATURES(world, Body)[row]);
        Score *score = kind->stance.team ? score_of(board, kind) : NULL;
        if (!score)
            continue;
        const Health *health = &CREATURES(world, Health)[row];
        score->living += health->died_at == NEVER;
        last_blow = max_int(last_blow, health->struck_at);
    }
    return last_blow;
}

static int by_name(const void *a, const void *b)
{
    return strcmp(((const Score *)a)->name, ((const Score *)b)->name);
}

// Its bar is full if it has the most.
static void draw_score(Canvas *canvas, Box box, const Score *score, int most, float opacity)
{
    const float share = (float)score->living / (float)most;
    Pen pen = {.face = FACE_BOLD,
               .colour = themed(canvas, score->living > 0 ? HUE_TEXT : HUE_FADED, opacity)};
    const Title name = heading_of(score->name);
    canvas_card(canvas, box_inset(box, -4), opacity);
    canvas_box(canvas, (Box){box.x, box.y + box.height - 5, box.width * share, 5},
               rgba(team_colour(score->name), opacity));
    canvas_text(canvas, pen, box.x + 6, box.y + 2, name.text,
                canvas_fit(canvas, pen.face, name.text, box.width - 80));
    pen.align = 1;
    canvas_format(canvas, pen, box.x + box.width - 6, box.y + 2, "%d", score->living);
}

void scoreboard_draw(Scoreboard *board, Canvas *canvas, const World *world, float top)
{
    const Tick last_blow = count_teams(board, world);
    board->shown_until = max_int(board->shown_until, last_blow + SHOWN_FOR);
    const float left = seconds_in(board->shown_until - world->tick);
    if (left <= 0)
        board->count = 0;
    qsort(board->scores, (size_t)board->count, sizeof(Score), by_name);
    int most = 1;
    for (int i = 0; i < board->count; i++)
        most = max_int(most, board->scores[i].living);
    for (int i = 0; board->count > 1 && i < board->count; i++)
        draw_score(canvas, (Box){canvas->width - 196, top + 37 * (float)i, 180, 27},
                   &board->scores[i], most, min_float(left, 1));
}
