#include "app/panels/lab_time.h"

#include <stdio.h>

#include "console/describe.h"
#include "console/rewind.h"
#include "render/gizmos/haunting.h"
#include "ui/state_diagram.h"

#define BUTTON_WIDTH 112.0f
#define SEEKING_TIME 0.1

static bool next_button(Game *game, Box *box, const char *label)
{
    const bool clicked = gui_button(&game->lab.gui, *box, label);
    box->x += box->width + 6;
    return clicked;
}

static void record(Game *game)
{
    Text line = {0};
    for (int number = 1; number == 1 || line.length == 0; number++) {
        char name[NAME_SIZE];
        snprintf(name, sizeof name, "encounter-%d", number);
        char *path = recording_path(game->launch->user_folder, name);
        if (!file_exists(path))
            text_format(&line, "record %s", name);
        free(path);
    }
    ARRAY_PUSH(game->terminal.submitted, line.bytes);
}

// Returns where they end.
static float draw_buttons(Game *game, Box box)
{
    Console *console = game->console;
    const bool undone = journal_has_undone(&console->journal, console->world);
    char speed[NAME_SIZE];
    snprintf(speed, sizeof speed, "Speed %g", (double)console->timescale);
    if (next_button(game, &box, !console->paused ? "Pause" : undone ? "Replay" : "Run")) {
        console->paused ^= true;
        console->replaying = undone && !console->paused;
    }
    if (next_button(game, &box, speed))
        console->timescale = console->timescale > 0.5f   ? 0.5f
                             : console->timescale > 0.2f ? 0.2f
                                                         : 1;
    if (next_button(game, &box, "Record"))
        record(game);
    if (!undone)
        gui_skip(&game->lab.gui);
    else if (next_button(game, &box, "Take over"))
        game_take_over(game);
    return box.x;
}

static void draw_mark(Canvas *canvas, Strip strip, Tick tick, uint32_t colour)
{
    const float x = strip_x(strip, tick);
    canvas_box(canvas, (Box){x - 1, strip.box.y - 4, 2, strip.box.height + 8}, rgba(colour, 1));
    canvas_pointer(canvas, (Vec2){x, strip.box.y - 7}, 180, 7, rgba(colour, 1));
}

static void draw_strips(Game *game, Strip whole, Entity pinned)
{
    const Console *console = game->console;
    const World *world = console->world;
    Canvas *canvas = &game->canvas;
    const Pen name = {FACE_SMALL, rgba(FADED, 1), 1, false};
    const bool haunted = ghosts_are_about(&console->ghosts, world);
    Strip now = whole;
    now.box.height = haunted ? whole.box.height / 2 - 1 : whole.box.height;
    Strip before = now;
    before.box.y += now.box.height + 2;
    canvas_box(canvas, whole.box, rgba(PAPER, gui_is_focused(&game->lab.gui) ? 0.16f : 0.08f));
    canvas_text(canvas, name, whole.box.x - 8, now.box.y + now.box.height / 2 - 8,
                haunted ? "now" : "states", -1);
    if (pinned.id)
        strip_draw_states(canvas, now, world, pinned,
                          ghosts_first_seen(&console->ghosts, pinned.id));
    if (haunted) {
        canvas_text(canvas, name, whole.box.x - 8, before.box.y + 2, "before", -1);
        strip_draw_ghost(canvas, before, &console->ghosts, game->lab.pinned);
    }
    ARRAY_EACH (const Alarm, alarm, console->watchdog.alarms)
        if (alarm->since >= whole.from && alarm->since <= whole.until)
            draw_mark(canvas, whole, alarm->since, ALERT);
    if (haunted && console->ghosts.difference.decision.id)
        draw_mark(canvas, whole, console->ghosts.difference.decision.tick, DIFFERENCE_COLOUR);
    draw_mark(canvas, whole, game->lab.seeking ? game->lab.sought : world->tick, PAPER);
}

static uint32_t print_status(const Console *console, Text *text)
{
    const World *world = console->world;
    if (ghosts_are_about(&console->ghosts, world) && console->ghosts.difference.decision.id) {
        difference_print(world, &console->ghosts.difference, text);
        return DIFFERENCE_COLOUR;
    }
    if (console->journal.shortened)
        rewind_print_reach(console, text);
    else if (journal_has_undone(&console->journal, world))
        text_add(
            text,
            "Move a slider, and Replay gives the same inputs again. No decision differs so far.");
    else
        text_add(text, "Drag along the bar to rewind. Click a creature to pin it. The right button "
                       "turns the view, and the walking keys fly it while time is paused or slow.");
    return FADED;
}

void lab_time_draw(Game *game, Box box, Entity pinned)
{
    const Console *console = game->console;
    const World *world = console->world;
    Canvas *canvas = &game->canvas;
    const Tick until = max_int(world->tick, console->journal.undone_until);
    const Tick from = max_int(journal_earliest(&console->journal, world),
                              until - ticks_in(config_world(world->config)->rewind_time));
    const Strip whole = {
        {box.x + 64, box.y + 16, box.width - 156, 44}, min_int(from, world->tick), until};
    canvas_box(canvas, box, rgba(INK, 0.94f));
    float share;
    if (gui_track(&game->lab.gui, whole.box, whole.box, &share) != SLIDE_NONE &&
        !game_is_playing_back(game)) {
        game->lab.seeking = true;
        game->lab.sought = whole.from + (Tick)(share * (float)(whole.until - whole.from) + 0.5f);
    }
    draw_strips(game, whole, pinned);
    Text text = {0};
    time_print(world->tick, &text);
    canvas_text(canvas, (Pen){FACE_BOLD, rgba(PAPER, 1), 1, false}, box.x + box.width - 8,
                whole.box.y + 12, text.bytes, -1);
    text_truncate(&text, 0);
    const float x = draw_buttons(game, (Box){box.x + 12, box.y + 76, BUTTON_WIDTH, 34}) + 8;
    if (game->lab.seeking)
        text_add(&text, "Living through it again...");
    const Pen pen = {FACE_SMALL, rgba(game->lab.seeking ? GOLD : print_status(console, &text), 1),
                     0, false};
    canvas_paragraph(canvas, pen, (Box){x, box.y + 68, box.x + box.width - x - 12, 56}, text.bytes);
    text_free(&text);
}

void lab_time_seek(Game *game)
{
    Console *console = game->console;
    LabPanel *lab = &game->lab;
    const double deadline = clock_seconds() + SEEKING_TIME;
    Error error;
    if (!lab->seeking)
        return;
    console->paused = true;
    if (lab->sought < console->world->tick && !rewind_to(console, lab->sought, &error))
        game_announce(game, TONE_PLAIN, "%s", error.message);
    while (lab->sought > console->world->tick &&
           journal_has_undone(&console->journal, console->world) && clock_seconds() < deadline)
        rewind_forward(console, console->world->tick + 1);
    lab->seeking =
        lab->sought > console->world->tick && journal_has_undone(&console->journal, console->world);
}
