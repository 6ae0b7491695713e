// Moving and controlling the player.
#include "console/commands/commands.h"
#include "console/select.h"
#include "sim/anatomy.h"

static bool run_tp(Call *call)
{
    Vec2 point;
    Error error;
    if (!call_point(call, &point) || !call_done(call))
        return false;
    return command_teleport(call->world, point, &error) || REFUSE(call, "%s", error.message);
}

static bool look_at(Call *call)
{
    World *world = call->world;
    Entity entity;
    if (!select_who(call, &entity) || !call_done(call))
        return false;
    if (is_player(world, entity))
        return REFUSE(call, "the player cannot look at themselves; name something else");
    const vec3s towards = glms_vec3_sub(middle_of(world, entity), eye_of(world, world->player));
    command_look(world, yaw_of(flat(towards)), arctangent(towards.y, vec2_length(flat(towards))));
    return true;
}

static bool run_look(Call *call)
{
    if (call_accept(call, "at"))
        return look_at(call);
    float yaw;
    float pitch = 0;
    if (!call_angle(call, "YAW", &yaw) ||
        (call_peek(call) &&
         !call_number(call, "PITCH", (Range){-90, 90, UNIT_DEGREES, false}, &pitch)) ||
        !call_done(call))
        return false;
    command_look(call->world, yaw, pitch);
    return true;
}

static bool read_action(Call *call, Action *action)
{
    static const Field field = {
        .size = sizeof(Action), .type = FIELD_CHOICE, .choices = action_names};
    const char *name;
    Error error;
    if (!call_word(call, "ACTION", &name) || !call_done(call))
        return false;
    if (!field_parse(&field, name, action, &error))
        return REFUSE(call, "%s", error.message);
    return (int)*action < PLAYER_ACTION_COUNT ||
           REFUSE(call, "%s is a key of the window, not an action of the player",
                  action_names[*action]);
}

static bool act(Call *call, bool press, bool release)
{
    Action action;
    if (!read_action(call, &action))
        return false;
    if (press && release)
        command_release(call->world, action); // so that it is a fresh press even if held
    if (press)
        command_press(call->world, action);
    if (release)
        command_release(call->world, action);
    return true;
}

static bool run_press(Call *call)
{
    return act(call, true, false);
}
static bool run_release(Call *call)
{
    return act(call, false, true);
}
static bool run_tap(Call *call)
{
    return act(call, true, true);
}

static bool run_respawn(Call *call)
{
    if (!call_done(call))
        return false;
    if (is_alive(call->world, call->world->player))
        return REFUSE(call, "the player is alive; `kill player` comes first");
    command_press(call->world, ACTION_RESPAWN);
    command_release(call->world, ACTION_RESPAWN);
    return true;
}

static bool flip(Call *call, bool on, void (*apply)(World *world, bool on))
{
    if (!call_switch(call, &on) || !call_done(call))
        return false;
    apply(call->world, on);
    call_say(call, "%s %s", call->command->name, on ? "on" : "off");
    return true;
}

static bool run_god(Call *call)
{
    return flip(call, GET(call->world, Player, call->world->player)->god, command_god);
}
static bool run_noclip(Call *call)
{
    return flip(call, GET(call->world, Player, call->world->player)->noclip, command_noclip);
}

const Command player_commands[] = {
    {"tp", "X Z", "Move the player to a point, on top of whatever is there", run_tp,
     COMPLETES_NOTHING, POWER_CHEAT},
    {"look", "YAW [PITCH] | at WHO", "Turn the view; yaw 0 is north and 90 east", run_look,
     COMPLETES_WHO, POWER_INPUT},
    {"press", "ACTION", "Hold an action down, as its key would", run_press, COMPLETES_ACTIONS,
     POWER_INPUT},
    {"release", "ACTION", "Let an action go", run_release, COMPLETES_ACTIONS, POWER_INPUT},
    {"tap", "ACTION", "Press an action for one tick", run_tap, COMPLETES_ACTIONS, POWER_INPUT},
    {"respawn", "", "Bring the dead player back to life in the next tick", run_respawn,
     COMPLETES_NOTHING, POWER_INPUT},
    {"god", "[on | off]", "Be noticed and struck, but lose nothing", run_god, COMPLETES_NOTHING,
     POWER_CHEAT},
    {"noclip", "[on | off]", "Fly where you look, through anything but the ground", run_noclip,
     COMPLETES_NOTHING, POWER_CHEAT},
    {0},
};
