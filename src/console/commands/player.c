// Moving and controlling the player.
#include "console/commands/commands.h"
#include "console/commands/world_edit.h"
#include "console/kind_names.h"
#include "console/position.h"
#include "console/select.h"
#include "sim/query/hints.h"

static bool run_tp(Call *call)
{
    const char *first = call_peek(call);
    if (first && call_coordinates_ahead(call) == 0 &&
        (first[0] == '@' || select_named(call->world, call->speaker, first).id ||
         kind_typed(call->world->config, first, FOR_KINDS) != NO_SECTION))
        return move_named(call, call_remaining(call) == 1 ? "player" : call_take(call));
    Order order = {.type = ORDER_TELEPORT};
    return call_position(call, &order.point) && call_done(call) && call_order(call, order);
}

static bool look_at(Call *call)
{
    Order order = {.type = ORDER_LOOK_AT};
    return select_one(call, call_take(call), &order.whom, &(Entity){0}) && call_done(call) &&
           call_order(call, order);
}

static bool run_look(Call *call)
{
    if (call_accept(call, "at"))
        return look_at(call);
    float yaw;
    float pitch = 0;
    if (!call_angle(call, "YAW", &yaw) ||
        (call_peek(call) &&
         !call_number(call, "PITCH", (Range){.low = -90, .high = 90, .unit = UNIT_DEGREES},
                      &pitch)) ||
        !call_done(call))
        return false;
    return call_order(call, (Order){.type = ORDER_LOOK, .look = {yaw, pitch}});
}

static bool read_action(Call *call, Action *action)
{
    const char *name;
    int index;
    if (!call_word(call, "ACTION", &name) || !call_done(call) ||
        !call_choose(call, name, action_names, &index))
        return false;
    *action = (Action)index;
    return index < PLAYER_ACTION_COUNT ||
           REFUSE(call, "%s is a key of the window, not an action of the player",
                  action_names[index]);
}

static bool act(Call *call, OrderType type)
{
    Order order = {.type = type};
    return read_action(call, &order.action) && call_order(call, order);
}

static bool run_press(Call *call)
{
    return act(call, ORDER_PRESS);
}
static bool run_release(Call *call)
{
    return act(call, ORDER_RELEASE);
}
static bool run_tap(Call *call)
{
    return act(call, ORDER_TAP);
}

static bool run_respawn(Call *call)
{
    if (!call_done(call) || !call_has_body(call))
        return false;
    if (is_alive(call->world, call->speaker))
        return REFUSE(call, "the player is alive; `kill player` comes first");
    return call_order(call, (Order){.type = ORDER_TAP, .action = ACTION_RESPAWN});
}

static bool flip(Call *call, bool on, OrderType type)
{
    if (!call_switch(call, &on) || !call_done(call) ||
        !call_order(call, (Order){.type = type, .on = on}))
        return false;
    call_say(call, "%s %s", call->command->name, on ? "on" : "off");
    return true;
}

static bool run_god(Call *call)
{
    return flip(call, GET(call->world, Player, call->speaker)->god, ORDER_GOD);
}
static bool run_noclip(Call *call)
{
    return flip(call, GET(call->world, Player, call->speaker)->noclip, ORDER_NOCLIP);
}

static bool run_notarget(Call *call)
{
    return flip(call, GET(call->world, Player, call->speaker)->notarget, ORDER_NOTARGET);
}

static const char *first_key_name(const KeySettings *keys, Action action)
{
    return keys->bound[action].count > 0 ? key_names[keys->bound[action].choices[0]]
                                         : action_names[action];
}

static bool run_hint(Call *call)
{
    const bool skips = call_accept(call, "skip");
    if (!call_done(call) || !call_has_body(call) ||
        (skips && !call_order(call, (Order){.type = ORDER_SKIP_HINT})))
        return false;
    const int hint = hints_current(call->world, call->speaker);
    if (hint == NO_SECTION)
        call_say(call, "there is no hint just now");
    else
        hints_print(call->world->config, hint, first_key_name, &call->text);
    cJSON_AddStringToObject(call->json, "hint", hints_name(call->world->config, hint));
    cJSON_AddStringToObject(call->json, "text", call->text.bytes);
    return true;
}

const Command player_commands[] = {
    {"tp", "X Z | WHO", "Move the player to a point or to someone, on top of whatever is there",
     run_tp, COMPLETES_NOTHING, POWER_WORLD, RUNS_ON_HOST_FOR_OPS},
    {"teleport", "X Z", "The same as tp", run_tp, COMPLETES_NOTHING, POWER_WORLD,
     RUNS_ON_HOST_FOR_OPS},
    {"look", "YAW [PITCH] | at WHO", "Turn the view; yaw 0 is north and 90 east", run_look,
     COMPLETES_WHO, POWER_WORLD, RUNS_ON_HOST},
    {"press", "ACTION", "Hold an action down, as its key would", run_press, COMPLETES_ACTIONS,
     POWER_WORLD, RUNS_ON_HOST},
    {"release", "ACTION", "Let an action go", run_release, COMPLETES_ACTIONS, POWER_WORLD,
     RUNS_ON_HOST},
    {"tap", "ACTION", "Press an action for one tick", run_tap, COMPLETES_ACTIONS, POWER_WORLD,
     RUNS_ON_HOST},
    {"respawn", "", "Bring the dead player back to life in the next tick", run_respawn,
     COMPLETES_NOTHING, POWER_WORLD, RUNS_ON_HOST},
    {"god", "[on | off]", "Be noticed and struck, but lose nothing", run_god, COMPLETES_NOTHING,
     POWER_WORLD, RUNS_ON_HOST_FOR_OPS},
    {"noclip", "[on | off]", "Fly where you look, through anything but the ground", run_noclip,
     COMPLETES_NOTHING, POWER_WORLD, RUNS_ON_HOST_FOR_OPS},
    {"notarget", "[on | off]", "Have nothing notice you, until you strike it", run_notarget,
     COMPLETES_NOTHING, POWER_WORLD, RUNS_ON_HOST_FOR_OPS},
    {"hint", "[skip]", "Say what to do next on an island, or pass on to the hint after it",
     run_hint, COMPLETES_NOTHING, POWER_WORLD, RUNS_ON_EITHER},
    {0},
};
