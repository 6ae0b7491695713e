#include "lab/ghosts.h"

#include "sim/query/players.h"

#define FOLLOWED_WITHIN 80.0f

enum { MOST_FOLLOWED = 200, MOST_HALVINGS = 5, TIDYING_INTERVAL = 10 * TICK_RATE };

void ghosts_free(Ghosts *ghosts)
{
    ARRAY_FREE(ghosts->lived);
    ARRAY_FREE(ghosts->footsteps);
    ARRAY_FREE(ghosts->decisions);
    *ghosts = (Ghosts){0};
}

static void forget_old_footsteps(Ghosts *ghosts, Tick before)
{
    int old = 0;
    while (old < ghosts->lived.count && ghosts->lived.items[old].tick < before)
        old++;
    ARRAY_REMOVE(ghosts->lived, 0, old);
}

static void add_footstep(Ghosts *ghosts, const World *world, Entity walker)
{
    const Body *body = GET(world, Body, walker);
    ARRAY_PUSH(ghosts->lived, (Footstep){.tick = world->tick,
                                         .id = walker.id,
                                         .kind = body->kind,
                                         .state = GET(world, Machine, walker)->state,
                                         .position = body->position,
                                         .yaw = body->yaw});
}

// In a crowd it looks less far, so that those it follows are the nearest.
static void follow_round(Ghosts *ghosts, const World *world, Entity player)
{
    for (int halvings = 0;; halvings++) {
        CrowdQuery near = crowd_query(&world->crowd, flat(position_of(world, player)),
                                      FOLLOWED_WITHIN / (float)(1 << halvings));
        int32_t slots[MOST_FOLLOWED + 1];
        int count = 0;
        for (CrowdBody other; count <= MOST_FOLLOWED && crowd_next(&near, &other);)
            slots[count++] = other.slot;
        if (count > MOST_FOLLOWED && halvings < MOST_HALVINGS)
            continue;
        for (int i = 0; i < min_int(count, MOST_FOLLOWED); i++) {
            const Entity walker = ecs_in_slot(&world->ecs, slots[i]);
            if (HAS(world, Mind, walker))
                add_footstep(ghosts, world, walker);
        }
        return;
    }
}

static void follow(Ghosts *ghosts, const World *world)
{
    const Tick span = ticks_in(config_world(world->config)->rewind_time);
    if (world->tick % TIDYING_INTERVAL == 0)
        forget_old_footsteps(ghosts, world->tick - span);
    if (span == 0)
        return;
    PLAYERS_EACH (who, world)
        add_footstep(ghosts, world, who);
    const Entity first = player_from(world, FIRST_PLAYER);
    if (first.id)
        follow_round(ghosts, world, first);
}

static const Event *next_decision(const World *world, int64_t *cursor)
{
    const Event *event = events_next(&world->events, cursor);
    while (event && (event->type != EVENT_STATE || event_is_by_player(world, event)))
        event = events_next(&world->events, cursor);
    return event;
}

// The earlier run's next decision, if it was in that tick.
static const Event *earlier_decision(const Ghosts *ghosts, int index, Tick tick)
{
    return index < ghosts->decisions.count && ghosts->decisions.items[index].tick == tick
               ? &ghosts->decisions.items[index]
               : NULL;
}

static bool was_made_before(const Ghosts *ghosts, const Event *decision)
{
    const Event *earlier;
    for (int i = ghosts->next_decision; (earlier = earlier_decision(ghosts, i, decision->tick));
         i++)
        if (earlier->id == decision->id && earlier->state.to == decision->state.to)
            return true;
    return false;
}

// While the runs agree, their decisions come in the same order. Those of a tick include what the
// orders before its step brought about.
static void compare(Ghosts *ghosts, const World *world)
{
    int64_t cursor = events_since(&world->events, world->tick - 1);
    for (;; ghosts->next_decision++) {
        const Event *now = next_decision(world, &cursor);
        const Event *then = earlier_decision(ghosts, ghosts->next_decision, world->tick - 1);
        if (now && then && now->id == then->id && now->state.to == then->state.to)
            continue;
        if (now && !was_made_before(ghosts, now))
            ghosts->difference = (Difference){*now, true};
        else if (then)
            ghosts->difference = (Difference){*then, false};
        return;
    }
}

void ghosts_note_step(Ghosts *ghosts, const World *world)
{
    if (world->tick % FOOTSTEP_INTERVAL == 0)
        follow(ghosts, world);
    if (ghosts_are_present(ghosts, world) && world->tick > ghosts->known_from &&
        !ghosts->difference.decision.id)
        compare(ghosts, world);
}

static int by_id_and_tick(const void *a, const void *b)
{
    const Footstep *first = a;
    const Footstep *second = b;
    return first->id != second->id ? (first->id > second->id) - (first->id < second->id)
                                   : sign_int(first->tick - second->tick);
}

// Puts the present run's decisions from a tick on in front of those that are already known.
static void prepend_decisions(Ghosts *ghosts, const World *world, Tick tick)
{
    int64_t cursor = events_since(&world->events, tick);
    const bool cut_short = cursor == world->events.oldest && cursor > 0;
    ghosts->known_from =
        cut_short ? events_next(&world->events, &(int64_t){cursor})->tick + 1 : tick;
    Events later = ghosts->decisions;
    ghosts->decisions = (Events){0};
    for (const Event *event; (event = next_decision(world, &cursor)) && event->tick < ghosts->from;)
        ARRAY_PUSH(ghosts->decisions, *event);
    ARRAY_EACH (const Event, event, later)
        ARRAY_PUSH(ghosts->decisions, *event);
    ARRAY_FREE(later);
}

void ghosts_note_rewind(Ghosts *ghosts, const World *world, Tick tick, bool afresh)
{
    if (afresh) {
        ghosts->footsteps.count = ghosts->decisions.count = 0;
        ghosts->from = ghosts->until = world->tick;
    }
    while (ghosts->lived.count > 0 && ghosts->lived.items[ghosts->lived.count - 1].tick > tick) {
        const Footstep undone = ghosts->lived.items[--ghosts->lived.count];
        if (undone.tick <= ghosts->from)
            ARRAY_PUSH(ghosts->footsteps, undone);
    }
    if (ghosts->footsteps.count > 1)
        qsort(ghosts->footsteps.items, (size_t)ghosts->footsteps.count, sizeof(Footstep),
              by_id_and_tick);
    if (tick < ghosts->from)
        prepend_decisions(ghosts, world, tick);
    ghosts->from = min_int(ghosts->from, tick);
    ghosts->next_decision = 0;
    ARRAY_EACH (const Event, decision, ghosts->decisions)
        ghosts->next_decision += decision->tick < max_int(tick, ghosts->known_from);
    if (afresh || ghosts->difference.decision.tick >= tick)
        ghosts->difference = (Difference){0};
}

Tick ghosts_first_seen(const Ghosts *ghosts, uint32_t id)
{
    ARRAY_EACH (const Footstep, step, ghosts->lived)
        if (step->id == id)
            return step->tick;
    return NEVER;
}

Tick ghosts_arrival(const Ghosts *ghosts, uint32_t id)
{
    ARRAY_EACH (const Footstep, step, ghosts->footsteps)
        if (step->id == id)
            return max_int(step->tick - FOOTSTEP_INTERVAL, ghosts->from);
    return ghosts->from;
}
