#include "app/panels/time_bar.h"

#include <stdio.h>

#include "console/describe.h"
#include "game/rewind.h"
#include "render/gizmos/ghost_paths.h"
#include "ui/brains/state_strip.h"

#define BUTTON_WIDTH 112.0f

static bool next_button(Gui *gui, Box *box, const char *label)
{
    const bool clicked = gui_button(gui, *box, label);
    box->x += box->width + 6;
    return clicked;
}

// The next slower speed, and after the slowest the usual one.
static float next_timescale(float timescale)
{
    static const float slow[] = {0.5f, 0.2f};
    for (int i = 0; i < COUNT_OF(slow); i++)
        if (timescale > slow[i])
            return slow[i];
    return 1;
}

// Returns where they end.
static float draw_buttons(Gui *gui, Box box, const Game *game, Requests *requests)
{
    const bool undone = timeline_has_undone(&game->timeline, game->world);
    const char *going_on = undone ? "Replay" : "Run";
    char speed[NAME_SIZE];
    snprintf(speed, sizeof speed, "Speed %g", (double)game->timescale);
    if (next_button(gui, &box, game->paused ? going_on : "Pause"))
        requests_add(requests, REQUEST_TOGGLE_PAUSE);
    if (next_button(gui, &box, speed))
        ARRAY_PUSH(*requests, (Request){.type = REQUEST_TIMESCALE,
                                        .timescale = next_timescale(game->timescale)});
    if (next_button(gui, &box, "Record"))
        requests_add(requests, REQUEST_RECORD);
    if (!undone)
        gui_skip(gui);
    else if (next_button(gui, &box, "Take over"))
        requests_add(requests, REQUEST_TAKE_OVER);
    return box.x;
}

static void draw_mark(Canvas *canvas, Strip strip, Tick tick, uint32_t colour)
{
    const float x = strip_x(strip, tick);
    canvas_box(canvas, (Box){x - 1, strip.box.y - 4, 2, strip.box.height + 8}, rgba(colour, 1));
    canvas_pointer(canvas, (Vec2){x, strip.box.y - 7}, 180, 7, rgba(colour, 1));
}

static void draw_strips(Canvas *canvas, Strip whole, const Game *game, uint32_t pinned)
{
    const World *world = game->world;
    const Ghosts *ghosts = &game->ghosts;
    const Entity creature = ecs_find(&world->ecs, pinned);
    const Pen name = {.face = FACE_SMALL, .colour = rgba(FADED, 1), .align = 1};
    const bool has_ghosts = ghosts_are_present(ghosts, world);
    Strip now = whole;
    now.box.height = has_ghosts ? whole.box.height / 2 - 1 : whole.box.height;
    Strip before = now;
    before.box.y += now.box.height + 2;
    canvas_text(canvas, name, whole.box.x - 8, now.box.y + now.box.height / 2 - 8,
                has_ghosts ? "now" : "states", -1);
    if (HAS(world, Mind, creature))
        strip_draw_states(canvas, now, world, creature, ghosts_first_seen(ghosts, pinned));
    if (has_ghosts) {
        canvas_text(canvas, name, whole.box.x - 8, before.box.y + 2, "before", -1);
        strip_draw_ghost(canvas, before, game->world, ghosts, pinned);
    }
    ARRAY_EACH (const Alarm, alarm, game->watchdog.alarms)
        if (alarm->since >= whole.from && alarm->since <= whole.until)
            draw_mark(canvas, whole, alarm->since, ALERT);
    if (has_ghosts && ghosts->difference.decision.id)
        draw_mark(canvas, whole, ghosts->difference.decision.tick, DIFFERENCE_COLOUR);
}

// Returns its colour.
static uint32_t print_status(const TimeBar *bar, const Game *game, Text *text)
{
    const World *world = game->world;
    if (bar->seeking) {
        text_add(text, "Living through it again...");
        return GOLD;
    }
    if (ghosts_are_present(&game->ghosts, world) && game->ghosts.difference.decision.id) {
        difference_print(world, &game->ghosts.difference, text);
        return DIFFERENCE_COLOUR;
    }
    if (game->seat == SEAT_GUEST)
        text_add(text, "Click a creature to pin it. The sliders, pause and speed are for ops, who "
                       "can also type `rewind 5` in the console.");
    else if (game->timeline.shortened)
        rewind_print_reach(game, text);
    else if (timeline_has_undone(&game->timeline, world))
        text_add(
            text,
            "Move a slider, and Replay gives the same inputs again. No decision differs so far.");
    else
        text_add(text, "Drag along the bar to rewind. Click a creature to pin it. The right button "
                       "turns the view, and the walking keys fly it while time is paused or slow.");
    return FADED;
}

// All the time that a rewind or a replay can reach.
static Strip reachable_time(const Game *game, Box box)
{
    const World *world = game->world;
    const Tick until = max_int(world->tick, game->timeline.undone_until);
    const Tick from = max_int(timeline_earliest(&game->timeline, world),
                              until - ticks_in(config_world(world->config)->rewind_time));
    return (Strip){.box = box, .from = min_int(from, world->tick), .until = until};
}

void time_bar_draw(TimeBar *bar, Gui *gui, Box box, const Game *game, uint32_t pinned,
                   Requests *requests)
{
    Canvas *canvas = gui->canvas;
    const Strip whole = reachable_time(game, (Box){box.x + 64, box.y + 16, box.width - 156, 44});
    canvas_box(canvas, box, rgba(INK, 0.94f));
    float share;
    if (gui_track(gui, whole.box, whole.box, &share) != SLIDE_NONE) {
        bar->seeking = true;
        bar->sought = whole.from + (Tick)(share * (float)(whole.until - whole.from) + 0.5f);
    }
    canvas_box(canvas, whole.box, rgba(PAPER, gui_is_focused(gui) ? 0.16f : 0.08f));
    draw_strips(canvas, whole, game, pinned);
    draw_mark(canvas, whole, bar->seeking ? bar->sought : game->world->tick, PAPER);

    Text text = {0};
    time_print(game->world->tick, &text);
    canvas_text(canvas, (Pen){.face = FACE_BOLD, .colour = rgba(PAPER, 1), .align = 1},
                box.x + box.width - 8, whole.box.y + 12, text.bytes, -1);
    const Box first_button = {box.x + 12, box.y + 76, BUTTON_WIDTH, 34};
    const float x = draw_buttons(gui, first_button, game, requests) + 8;
    text_truncate(&text, 0);
    const uint32_t colour = print_status(bar, game, &text);
    canvas_paragraph(canvas, (Pen){.face = FACE_SMALL, .colour = rgba(colour, 1)},
                     (Box){x, box.y + 68, box.x + box.width - x - 12, 56}, text.bytes);
    text_free(&text);
}
