#include "platform/devices.h"

#include "core/text.h"

void devices_start(Devices *devices)
{
    *devices = (Devices){0};
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void devices_stop(Devices *devices)
{
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER); // which closes every pad
    ARRAY_FREE(devices->waiting);
}

static InputEvent of_key(const SDL_KeyboardEvent *key)
{
    const InputType down = key->repeat ? INPUT_REPEAT : INPUT_PRESS;
    return (InputEvent){.type = key->type == SDL_KEYDOWN ? down : INPUT_RELEASE,
                        .button = (Button)key->keysym.scancode,
                        .key = key->keysym.sym};
}

static InputEvent of_click(const SDL_MouseButtonEvent *click)
{
    return (InputEvent){.type = click->type == SDL_MOUSEBUTTONDOWN ? INPUT_PRESS : INPUT_RELEASE,
                        .button = FIRST_MOUSE_BUTTON + click->button,
                        .point = {{(float)click->x, (float)click->y}}};
}

static InputEvent of_motion(const SDL_MouseMotionEvent *motion)
{
    return (InputEvent){.type = INPUT_MOTION,
                        .point = {{(float)motion->x, (float)motion->y}},
                        .motion = {(float)motion->xrel, (float)motion->yrel},
                        .left_is_held = motion->state & SDL_BUTTON_LMASK,
                        .right_is_held = motion->state & SDL_BUTTON_RMASK};
}

static InputEvent of_text(InputType type, const char *text)
{
    InputEvent event = {.type = type};
    string_copy(event.text, sizeof event.text, text);
    return event;
}

// SDL has one event for a closed window and for a signal.
static void translate(Devices *devices, const SDL_Event *event)
{
    InputEvents *waiting = &devices->waiting;
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        devices->modifiers = event->key.keysym.mod;
        ARRAY_PUSH(*waiting, of_key(&event->key));
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        if (button_is_mouse(FIRST_MOUSE_BUTTON + event->button.button))
            ARRAY_PUSH(*waiting, of_click(&event->button));
        break;
    case SDL_MOUSEMOTION:
        ARRAY_PUSH(*waiting, of_motion(&event->motion));
        break;
    case SDL_MOUSEWHEEL:
        ARRAY_PUSH(*waiting, (InputEvent){.type = INPUT_WHEEL, .wheel = event->wheel.y});
        break;
    case SDL_TEXTINPUT:
        ARRAY_PUSH(*waiting, of_text(INPUT_TEXT, event->text.text));
        break;
    case SDL_TEXTEDITING:
        ARRAY_PUSH(*waiting, of_text(INPUT_COMPOSITION, event->edit.text));
        break;
    case SDL_WINDOWEVENT:
        devices->is_closing |= event->window.event == SDL_WINDOWEVENT_CLOSE;
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST)
            ARRAY_PUSH(*waiting, (InputEvent){.type = INPUT_FOCUS_LOST});
        break;
    case SDL_QUIT:
        ARRAY_PUSH(*waiting,
                   (InputEvent){.type = devices->is_closing ? INPUT_CLOSE : INPUT_TERMINATE});
        devices->is_closing = false;
        break;
    default:
        gamepads_translate(&devices->pads, event, waiting);
    }
}

bool devices_next(Devices *devices, InputEvent *event)
{
    while (devices->taken == devices->waiting.count) {
        SDL_Event next;
        if (!SDL_PollEvent(&next))
            return false;
        devices->taken = devices->waiting.count = 0;
        translate(devices, &next);
    }
    *event = devices->waiting.items[devices->taken++];
    event->modifiers = devices->modifiers;
    return true;
}
