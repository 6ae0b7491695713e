#include "platform/gamepad.h"

#define DEAD_ZONE 0.15f
#define PRESSED_AT 0.45f
#define RELEASED_AT 0.3f

static void set(Gamepads *pads, Button button, bool down, InputEvents *events)
{
    const bool is_start = button == PAD_BUTTON(START);
    if (pads->down[button - FIRST_PAD_BUTTON] != down)
        ARRAY_PUSH(*events, (InputEvent){.type = down ? INPUT_PRESS : INPUT_RELEASE,
                                         .button = is_start ? SDL_SCANCODE_ESCAPE : button,
                                         .is_from_pad = true});
    pads->down[button - FIRST_PAD_BUTTON] = down;
}

static void push(Gamepads *pads, Button button, float amount, InputEvents *events)
{
    const float threshold = pads->down[button - FIRST_PAD_BUTTON] ? RELEASED_AT : PRESSED_AT;
    set(pads, button, amount > threshold, events);
}

static void move_axis(Gamepads *pads, int axis, float amount, InputEvents *events)
{
    if (axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
        push(pads, PAD_LEFT_TRIGGER, amount, events);
    } else if (axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT) {
        push(pads, PAD_RIGHT_TRIGGER, amount, events);
    } else if (axis == SDL_CONTROLLER_AXIS_LEFTX) {
        push(pads, STICK_LEFT, -amount, events);
        push(pads, STICK_RIGHT, amount, events);
    } else if (axis == SDL_CONTROLLER_AXIS_LEFTY) {
        push(pads, STICK_UP, -amount, events);
        push(pads, STICK_DOWN, amount, events);
    }
}

// What was held on the last one is let go.
static void change_to(Gamepads *pads, SDL_GameController *pad, InputEvents *events)
{
    pads->in_use = pad;
    for (Button button = FIRST_PAD_BUTTON; button < BUTTON_COUNT; button++)
        set(pads, button, false, events);
}

// Only what a hand has done takes over from another pad, and not a stick that drifts.
static bool is_in_use(Gamepads *pads, SDL_JoystickID id, bool is_deliberate, InputEvents *events)
{
    SDL_GameController *pad = SDL_GameControllerFromInstanceID(id);
    if (pad != pads->in_use && (is_deliberate || !pads->in_use))
        change_to(pads, pad, events);
    return pad && pad == pads->in_use;
}

static void unplug(Gamepads *pads, SDL_JoystickID id, InputEvents *events)
{
    SDL_GameController *pad = SDL_GameControllerFromInstanceID(id);
    if (pad == pads->in_use)
        change_to(pads, NULL, events);
    if (pad)
        SDL_GameControllerClose(pad);
}

void gamepads_translate(Gamepads *pads, const SDL_Event *event, InputEvents *events)
{
    const bool is_press = event->type == SDL_CONTROLLERBUTTONDOWN;
    if (event->type == SDL_CONTROLLERDEVICEADDED) {
        SDL_GameControllerOpen(event->cdevice.which);
    } else if (event->type == SDL_CONTROLLERDEVICEREMOVED) {
        unplug(pads, event->cdevice.which, events);
    } else if (is_press || event->type == SDL_CONTROLLERBUTTONUP) {
        if (event->cbutton.button < SDL_CONTROLLER_BUTTON_MAX &&
            is_in_use(pads, event->cbutton.which, is_press, events))
            set(pads, FIRST_PAD_BUTTON + event->cbutton.button, is_press, events);
    } else if (event->type == SDL_CONTROLLERAXISMOTION) {
        const float amount = (float)event->caxis.value / INT16_MAX;
        if (is_in_use(pads, event->caxis.which, fabsf(amount) > PRESSED_AT, events))
            move_axis(pads, event->caxis.axis, amount, events);
    }
}

static float tilt(const Gamepads *pads, SDL_GameControllerAxis axis)
{
    return pads->in_use ? (float)SDL_GameControllerGetAxis(pads->in_use, axis) / INT16_MAX : 0;
}

Vec2 gamepads_stick(const Gamepads *pads, Stick stick)
{
    const bool is_left = stick == LEFT_STICK;
    const Vec2 raw = {tilt(pads, is_left ? SDL_CONTROLLER_AXIS_LEFTX : SDL_CONTROLLER_AXIS_RIGHTX),
                      tilt(pads, is_left ? SDL_CONTROLLER_AXIS_LEFTY : SDL_CONTROLLER_AXIS_RIGHTY)};
    return vec2_scale(vec2_unit(raw),
                      square(clamp((vec2_length(raw) - DEAD_ZONE) / (1 - DEAD_ZONE), 0, 1)));
}
