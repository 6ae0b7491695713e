#include "platform/gamepad.h"

#define DEAD_ZONE 0.15f
#define PRESSED_AT 0.45f
#define RELEASED_AT 0.3f

void gamepad_start(void)
{
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void gamepad_stop(Gamepad *pad)
{
    if (pad->controller)
        SDL_GameControllerClose(pad->controller);
    pad->controller = NULL;
}

static void set(Gamepad *pad, Button button, bool down)
{
    const bool is_start = button == FIRST_PAD_BUTTON + SDL_CONTROLLER_BUTTON_START;
    SDL_Event key = {
        .key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                .keysym = {.scancode = is_start ? SDL_SCANCODE_ESCAPE : (SDL_Scancode)button,
                           .sym = is_start ? SDLK_ESCAPE : SDLK_UNKNOWN}}};
    if (pad->down[button - FIRST_PAD_BUTTON] != down)
        SDL_PushEvent(&key);
    pad->down[button - FIRST_PAD_BUTTON] = down;
}

static void push(Gamepad *pad, Button button, float amount)
{
    set(pad, button, amount > (pad->down[button - FIRST_PAD_BUTTON] ? RELEASED_AT : PRESSED_AT));
}

static void move_axis(Gamepad *pad, int axis, float amount)
{
    if (axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT || axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT) {
        push(pad, axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT ? PAD_LEFT_TRIGGER : PAD_RIGHT_TRIGGER,
             amount);
    } else if (axis == SDL_CONTROLLER_AXIS_LEFTX || axis == SDL_CONTROLLER_AXIS_LEFTY) {
        push(pad, axis == SDL_CONTROLLER_AXIS_LEFTX ? STICK_LEFT : STICK_UP, -amount);
        push(pad, axis == SDL_CONTROLLER_AXIS_LEFTX ? STICK_RIGHT : STICK_DOWN, amount);
    }
}

void gamepad_handle(Gamepad *pad, const SDL_Event *event)
{
    if (event->type == SDL_CONTROLLERDEVICEADDED && !pad->controller) {
        pad->controller = SDL_GameControllerOpen(event->cdevice.which);
    } else if (event->type == SDL_CONTROLLERDEVICEREMOVED && pad->controller &&
               !SDL_GameControllerGetAttached(pad->controller)) {
        gamepad_stop(pad);
        for (Button button = FIRST_PAD_BUTTON; button < BUTTON_COUNT; button++)
            set(pad, button, false);
    } else if ((event->type == SDL_CONTROLLERBUTTONDOWN || event->type == SDL_CONTROLLERBUTTONUP) &&
               event->cbutton.button < SDL_CONTROLLER_BUTTON_MAX) {
        set(pad, FIRST_PAD_BUTTON + event->cbutton.button, event->type == SDL_CONTROLLERBUTTONDOWN);
    } else if (event->type == SDL_CONTROLLERAXISMOTION) {
        move_axis(pad, event->caxis.axis, (float)event->caxis.value / INT16_MAX);
    }
}

Vec2 gamepad_stick(const Gamepad *pad, bool right)
{
    if (!pad->controller)
        return (Vec2){0, 0};
    const Vec2 raw = {
        (float)SDL_GameControllerGetAxis(pad->controller, right ? SDL_CONTROLLER_AXIS_RIGHTX
                                                                : SDL_CONTROLLER_AXIS_LEFTX) /
            INT16_MAX,
        (float)SDL_GameControllerGetAxis(pad->controller, right ? SDL_CONTROLLER_AXIS_RIGHTY
                                                                : SDL_CONTROLLER_AXIS_LEFTY) /
            INT16_MAX};
    return vec2_scale(vec2_unit(raw),
                      square(clamp((vec2_length(raw) - DEAD_ZONE) / (1 - DEAD_ZONE), 0, 1)));
}
