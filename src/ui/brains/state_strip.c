#include "ui/brains/state_strip.h"

#include "ui/brains/state_colour.h"

float strip_x(Strip strip, Tick tick)
{
    return strip.box.x + strip.box.width * clamp((float)(tick - strip.from) /
                                                     (float)max_int(strip.until - strip.from, 1),
                                                 0, 1);
}

static void draw_stay(Canvas *canvas, Strip strip, const World *world, KindId kind, StateId state,
                      Tick from, Tick until, float opacity)
{
    const Box box = {strip_x(strip, from), strip.box.y,
                     max_float(strip_x(strip, until) - strip_x(strip, from) - 1, 1),
                     strip.box.height};
    canvas_box(canvas, box, rgba(state_colour(config_kind(world->config, kind), state), opacity));
    if (canvas_text_width(canvas, FACE_SMALL, state_name(world, state), -1) + 8 < box.width)
        canvas_text(canvas, (Pen){.face = FACE_SMALL, .colour = rgba(INK, 1)}, box.x + 4,
                    box.y + (box.height - 15) / 2, state_name(world, state), -1);
}

void strip_draw_states(Canvas *canvas, Strip strip, const World *world, Entity creature, Tick since)
{
    const Machine *machine = GET(world, Machine, creature);
    int64_t cursor = events_since(&world->events, strip.from);

    for (const Event *event; (event = events_next(&world->events, &cursor));)
        if (event->type == EVENT_STATE && event->id == creature.id) {
            draw_stay(canvas, strip, world, event->kind, event->state.from,
                      clamp_int(since, strip.from, event->tick), event->tick, 1);
            since = event->tick;
        }
    draw_stay(canvas, strip, world, GET(world, Body, creature)->kind, machine->state,
              max_int(machine->entered, strip.from), world->tick, 1);
}

void strip_draw_ghost(Canvas *canvas, Strip strip, const World *world, const Ghosts *ghosts,
                      uint32_t id)
{
    const float opacity = 0.7f;
    const Tick arrival = ghosts_arrival(ghosts, id);
    const Event *last = NULL;
    ARRAY_EACH (const Event, decision, ghosts->decisions)
        if (decision->id == id) {
            draw_stay(canvas, strip, world, decision->kind, decision->state.from,
                      last ? last->tick : min_int(arrival, decision->tick), decision->tick,
                      opacity);
            last = decision;
        }
    if (last) {
        draw_stay(canvas, strip, world, last->kind, last->state.to, last->tick, ghosts->until,
                  opacity);
        return;
    }
    // It never changed its state, which only its footsteps can tell.
    const Footstep *latest = NULL;
    ARRAY_EACH (const Footstep, step, ghosts->footsteps)
        if (step->id == id)
            latest = step;
    if (latest)
        draw_stay(canvas, strip, world, latest->kind, latest->state, arrival, ghosts->until,
                  opacity);
}
