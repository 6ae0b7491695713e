#include "app/panels/lab_time.h"

#include <stdio.h>

#include "console/describe.h"
#include "game/rewind.h"
#include "render/gizmos/ghost_paths.h"
#include "ui/state_diagram.h"

#define BUTTON_WIDTH 112.0f
#define SEEKING_TIME 0.1

static bool next_button(Client *client, Box *box, const char *label)
{
    const bool clicked = gui_button(&client->lab.gui, *box, label);
    box->x += box->width + 6;
    return clicked;
}

static void record(Client *client)
{
    Text line = {0};
    for (int number = 1; number == 1 || line.length == 0; number++) {
        char name[NAME_SIZE];
        snprintf(name, sizeof name, "encounter-%d", number);
        char *path = recording_path(client->launch->user_folder, name);
        if (!file_exists(path))
            text_format(&line, "record %s", name);
        free(path);
    }
    ARRAY_PUSH(client->terminal.submitted, line.bytes);
}

// Returns where they end.
static float draw_buttons(Client *client, Box box)
{
    Console *console = client->console;
    const bool undone = journal_has_undone(&console->game->journal, console->game->world);
    char speed[NAME_SIZE];
    snprintf(speed, sizeof speed, "Speed %g", (double)console->game->timescale);
    if (next_button(client, &box, !console->game->paused ? "Pause" : undone ? "Replay" : "Run")) {
        console->game->paused ^= true;
        console->game->replaying = undone && !console->game->paused;
    }
    if (next_button(client, &box, speed))
        console->game->timescale = console->game->timescale > 0.5f   ? 0.5f
                                   : console->game->timescale > 0.2f ? 0.2f
                                                                     : 1;
    if (next_button(client, &box, "Record"))
        record(client);
    if (!undone)
        gui_skip(&client->lab.gui);
    else if (next_button(client, &box, "Take over"))
        client_take_over(client);
    return box.x;
}

static void draw_mark(Canvas *canvas, Strip strip, Tick tick, uint32_t colour)
{
    const float x = strip_x(strip, tick);
    canvas_box(canvas, (Box){x - 1, strip.box.y - 4, 2, strip.box.height + 8}, rgba(colour, 1));
    canvas_pointer(canvas, (Vec2){x, strip.box.y - 7}, 180, 7, rgba(colour, 1));
}

static void draw_strips(Client *client, Strip whole, Entity pinned)
{
    const Console *console = client->console;
    const World *world = console->game->world;
    Canvas *canvas = &client->canvas;
    const Pen name = {FACE_SMALL, rgba(FADED, 1), 1, false};
    const bool has_ghosts = ghosts_are_about(&console->game->ghosts, world);
    Strip now = whole;
    now.box.height = has_ghosts ? whole.box.height / 2 - 1 : whole.box.height;
    Strip before = now;
    before.box.y += now.box.height + 2;
    canvas_box(canvas, whole.box, rgba(PAPER, gui_is_focused(&client->lab.gui) ? 0.16f : 0.08f));
    canvas_text(canvas, name, whole.box.x - 8, now.box.y + now.box.height / 2 - 8,
                has_ghosts ? "now" : "states", -1);
    if (pinned.id)
        strip_draw_states(canvas, now, world, pinned,
                          ghosts_first_seen(&console->game->ghosts, pinned.id));
    if (has_ghosts) {
        canvas_text(canvas, name, whole.box.x - 8, before.box.y + 2, "before", -1);
        strip_draw_ghost(canvas, before, &console->game->ghosts, client->lab.pinned);
    }
    ARRAY_EACH (const Alarm, alarm, console->game->watchdog.alarms)
        if (alarm->since >= whole.from && alarm->since <= whole.until)
            draw_mark(canvas, whole, alarm->since, ALERT);
    if (has_ghosts && console->game->ghosts.difference.decision.id)
        draw_mark(canvas, whole, console->game->ghosts.difference.decision.tick, DIFFERENCE_COLOUR);
    draw_mark(canvas, whole, client->lab.seeking ? client->lab.sought : world->tick, PAPER);
}

static uint32_t print_status(const Console *console, Text *text)
{
    const World *world = console->game->world;
    if (ghosts_are_about(&console->game->ghosts, world) &&
        console->game->ghosts.difference.decision.id) {
        difference_print(world, &console->game->ghosts.difference, text);
        return DIFFERENCE_COLOUR;
    }
    if (console->game->journal.shortened)
        rewind_print_reach(console->game, text);
    else if (journal_has_undone(&console->game->journal, world))
        text_add(
            text,
            "Move a slider, and Replay gives the same inputs again. No decision differs so far.");
    else
        text_add(text, "Drag along the bar to rewind. Click a creature to pin it. The right button "
                       "turns the view, and the walking keys fly it while time is paused or slow.");
    return FADED;
}

void lab_time_draw(Client *client, Box box, Entity pinned)
{
    const Console *console = client->console;
    const World *world = console->game->world;
    Canvas *canvas = &client->canvas;
    const Tick until = max_int(world->tick, console->game->journal.undone_until);
    const Tick from = max_int(journal_earliest(&console->game->journal, world),
                              until - ticks_in(config_world(world->config)->rewind_time));
    const Strip whole = {
        {box.x + 64, box.y + 16, box.width - 156, 44}, min_int(from, world->tick), until};
    canvas_box(canvas, box, rgba(INK, 0.94f));
    float share;
    if (gui_track(&client->lab.gui, whole.box, whole.box, &share) != SLIDE_NONE &&
        !client_is_playing_back(client)) {
        client->lab.seeking = true;
        client->lab.sought = whole.from + (Tick)(share * (float)(whole.until - whole.from) + 0.5f);
    }
    draw_strips(client, whole, pinned);
    Text text = {0};
    time_print(world->tick, &text);
    canvas_text(canvas, (Pen){FACE_BOLD, rgba(PAPER, 1), 1, false}, box.x + box.width - 8,
                whole.box.y + 12, text.bytes, -1);
    text_truncate(&text, 0);
    const float x = draw_buttons(client, (Box){box.x + 12, box.y + 76, BUTTON_WIDTH, 34}) + 8;
    if (client->lab.seeking)
        text_add(&text, "Living through it again...");
    const Pen pen = {FACE_SMALL, rgba(client->lab.seeking ? GOLD : print_status(console, &text), 1),
                     0, false};
    canvas_paragraph(canvas, pen, (Box){x, box.y + 68, box.x + box.width - x - 12, 56}, text.bytes);
    text_free(&text);
}

void lab_time_seek(Client *client)
{
    Console *console = client->console;
    LabPanel *lab = &client->lab;
    const double deadline = clock_seconds() + SEEKING_TIME;
    Error error;
    if (!lab->seeking)
        return;
    console->game->paused = true;
    if (lab->sought < console->game->world->tick && !rewind_to(console->game, lab->sought, &error))
        client_announce(client, TONE_PLAIN, "%s", error.message);
    while (lab->sought > console->game->world->tick &&
           journal_has_undone(&console->game->journal, console->game->world) &&
           clock_seconds() < deadline)
        rewind_forward(console->game, console->game->world->tick + 1);
    lab->seeking = lab->sought > console->game->world->tick &&
                   journal_has_undone(&console->game->journal, console->game->world);
}
