#include "render/hands/gesture.h"

#include "sim/read_player.h"

#define GUARD_TIME 0.12f // to raise it, or lower it
#define LONGEST_GESTURE 2.5f

static GestureId gesture_for(const Event *deed)
{
    switch (deed->with.deed) {
    case DEED_EAT:
        return GESTURE_EAT;
    case DEED_DRINK:
        return deed->with.item == NO_SECTION ? GESTURE_SCOOP : GESTURE_DRINK;
    case DEED_BUILD:
    case DEED_REPAIR:
        return GESTURE_BUILD;
    case DEED_FEED:
        return GESTURE_FEED;
    case DEED_TAME:
    case DEED_COMMAND:
    case DEED_PUT_TO_WORK:
        return GESTURE_PET;
    case DEED_SLEEP:
        return GESTURE_WAKE;
    default:
        return GESTURE_NONE;
    }
}

// The world keeps only when they used something. What it was is among that tick's events.
static Gesture latest_use(const World *world, Entity who)
{
    const Player *player = GET(world, Player, who);
    Gesture gesture = {.id = HAS(world, Mind, player->opened) ? GESTURE_PET : GESTURE_REACH,
                       .item = NO_SECTION};
    int64_t cursor = events_since(&world->events, player->used_at);
    for (const Event *event;
         (event = events_next(&world->events, &cursor)) && event->tick == player->used_at;) {
        if (event->type != EVENT_DEED || event->id != who.id || gesture_for(event) == GESTURE_NONE)
            continue;
        gesture.id = gesture_for(event);
        if (gesture.id == GESTURE_EAT || gesture.id == GESTURE_DRINK)
            gesture.item = event->with.item;
    }
    return gesture;
}

Gesture gesture_of(const View *view, Entity player)
{
    static const float lengths[GESTURE_COUNT] = {
        [GESTURE_REACH] = 0.4f, [GESTURE_EAT] = 0.85f,           [GESTURE_DRINK] = 1,
        [GESTURE_SCOOP] = 1,    [GESTURE_BUILD] = 0.5f,          [GESTURE_FEED] = 0.8f,
        [GESTURE_PET] = 1.3f,   [GESTURE_WAKE] = LONGEST_GESTURE};
    const Gesture none = {.item = NO_SECTION};
    const float since = view_seconds_since(view, GET(view->world, Player, player)->used_at);
    if (since >= LONGEST_GESTURE)
        return none;
    Gesture gesture = latest_use(view->world, player);
    gesture.time = since / lengths[gesture.id];
    return gesture.time < 1 ? gesture : none;
}

float gesture_weight(Gesture gesture)
{
    return smooth_step(0, 0.25f, gesture.time) * smooth_step(1, 0.7f, gesture.time);
}

float gesture_guard(const View *view, Entity player)
{
    const Player *own = GET(view->world, Player, player);
    return own->action.state == STATE_BLOCK
               ? smooth_step(0, GUARD_TIME,
                             view_seconds_since(view, own->action.entered) + TICK_SECONDS)
               : smooth_step(GUARD_TIME, 0, view_seconds_since(view, own->lowered_at));
}

bool gesture_is_swinging(const View *view, Entity player)
{
    const StateId action = GET(view->world, Player, player)->action.state;
    return action >= STATE_ATTACK_1 && action <= STATE_HEAVY;
}

bool gesture_is_idle(const View *view, Entity player)
{
    return !gesture_is_swinging(view, player) &&
           GET(view->world, Player, player)->action.state != STATE_BLOCK &&
           gesture_of(view, player).id == GESTURE_NONE;
}
