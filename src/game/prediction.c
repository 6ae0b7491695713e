#include "game/prediction.h"

#define LONGEST_CORRECTION 3.0f // metres; further, and they have been put somewhere else
#define CORRECTION_TIME 0.12f

void prediction_free(Prediction *prediction)
{
    ARRAY_FREE(prediction->unanswered);
    events_free(&prediction->events);
    *prediction = (Prediction){0};
}

void prediction_restart(Prediction *prediction, Entity who)
{
    prediction->who = who;
    prediction->foreseen_at = NEVER;
    prediction->correction = (vec3s){0};
    ARRAY_EACH (AskedOrder, asked, prediction->unanswered)
        asked->tick = 0;
}

static void correct(Prediction *prediction, vec3s position)
{
    const vec3s sum =
        glms_vec3_add(prediction->correction, glms_vec3_sub(prediction->foreseen, position));
    prediction->correction = glms_vec3_norm(sum) < LONGEST_CORRECTION ? sum : (vec3s){0};
}

// An order that is late for its tick is expected at once.
static void run_ahead(Prediction *prediction, World *stand_in)
{
    const Tick end = min_int(stand_in->tick + prediction->lead, LAST_TICK);
    for (int next = 0;; predict_tick(stand_in, prediction->who)) {
        for (; next < prediction->unanswered.count; next++) {
            const AskedOrder *asked = &prediction->unanswered.items[next];
            if (asked->tick > stand_in->tick && stand_in->tick < end)
                break;
            predict_order(stand_in, &asked->order, &(Error){0});
        }
        if (stand_in->tick == prediction->foreseen_at)
            correct(prediction, position_of(stand_in, prediction->who));
        if (stand_in->tick == end)
            break;
    }
    prediction->foreseen_at = end;
    prediction->foreseen = position_of(stand_in, prediction->who);
}

bool prediction_show(Prediction *prediction, World *world)
{
    const Entity who = prediction->who;
    if (prediction->is_shown)
        return true;
    prediction->is_shown = true;
    prediction->truth = predict_keep(world, who);
    World stand_in = predict_stand_in(world);
    run_ahead(prediction, &stand_in);
    events_free(&prediction->events);
    prediction->events = stand_in.events;
    if (is_alive(world, who))
        predict_backdate(world, who, stand_in.tick - world->tick);
    const vec3s untravelled =
        glms_vec3_scale(GET(world, Motion, who)->velocity, prediction->early * TICK_SECONDS);
    GET(world, Body, who)->position =
        glms_vec3_sub(glms_vec3_add(prediction->foreseen, prediction->correction), untravelled);
    return false;
}

bool prediction_hide(Prediction *prediction, World *world)
{
    if (!prediction->is_shown)
        return false;
    predict_put_back(world, &prediction->truth);
    prediction->is_shown = false;
    return true;
}

static bool would_be_taken(Prediction *prediction, World *world, const Order *order, Error *error)
{
    prediction_show(prediction, world);
    World stand_in = predict_stand_in(world);
    const bool is_taken = predict_order(&stand_in, order, error);
    events_free(&stand_in.events);
    prediction_hide(prediction, world);
    return is_taken;
}

// A look that has not been sent gives way to the next.
static void queue(Prediction *prediction, const Order *order, Tick tick)
{
    const int count = prediction->unanswered.count;
    const AskedOrder *last = count > 0 ? &prediction->unanswered.items[count - 1] : NULL;
    const AskedOrder asked = {*order, last ? max_int(last->tick, tick) : tick};
    if (last && count > prediction->sent && last->order.type == ORDER_LOOK &&
        order->type == ORDER_LOOK)
        prediction->unanswered.count--;
    ARRAY_PUSH(prediction->unanswered, asked);
}

bool prediction_add(Prediction *prediction, World *world, const Order *order, Error *error)
{
    const bool was_shown = prediction->is_shown;
    const bool is_added = (prediction->unanswered.count < MOST_UNANSWERED ||
                           FAIL(error, "the host is not answering")) &&
                          would_be_taken(prediction, world, order, error);
    if (is_added)
        queue(prediction, order, min_int(world->tick + prediction->lead, LAST_TICK));
    if (was_shown)
        prediction_show(prediction, world);
    return is_added;
}

bool prediction_note_answer(Prediction *prediction)
{
    if (prediction->sent == 0)
        return false;
    ARRAY_REMOVE(prediction->unanswered, 0, 1);
    prediction->sent--;
    return true;
}

void prediction_shift(Prediction *prediction, Tick ticks)
{
    prediction->lead += ticks;
    if (prediction->foreseen_at != NEVER)
        prediction->foreseen_at += ticks;
}

void prediction_fade(Prediction *prediction, float seconds)
{
    prediction->correction =
        glms_vec3_scale(prediction->correction, expf(-seconds / CORRECTION_TIME));
}
