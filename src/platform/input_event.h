// What the player has done, on whichever device, as a plain value.
#pragma once

#include "core/maths.h"
#include "core/memory.h"
#include "platform/buttons.h"

typedef enum InputType {
    INPUT_PRESS,
    INPUT_REPEAT, // of a key that is held
    INPUT_RELEASE,
    INPUT_MOTION,
    INPUT_WHEEL,
    INPUT_TEXT,
    INPUT_COMPOSITION, // what an input method has so far
    INPUT_FOCUS_LOST,
    INPUT_CLOSE,     // the window's button
    INPUT_TERMINATE, // a signal, so there is nobody to ask
} InputType;

typedef struct InputEvent {
    InputType type;
    Button button;
    bool is_from_pad; // also for its Start, which comes as Esc
    SDL_Keycode key;  // what a key means on this layout
    Uint16 modifiers; // SDL's, of those that are held

    // Where the pointer is. It comes in the window's units, and the panels get it in points.
    vec2s point;
    Vec2 motion;
    bool left_is_held, right_is_held; // of the mouse, as it moves
    int wheel;                        // notches away from the player

    char text[SDL_TEXTINPUTEVENT_TEXT_SIZE];
} InputEvent;

typedef ARRAY(InputEvent) InputEvents;

// The button that has gone down, or else NO_BUTTON.
static inline Button event_press(const InputEvent *event)
{
    return event->type == INPUT_PRESS ? event->button : NO_BUTTON;
}

// The same for a key or a pad's button alone, which may also be repeating.
static inline Button event_keystroke(const InputEvent *event)
{
    const bool is_down = event->type == INPUT_PRESS || event->type == INPUT_REPEAT;
    return is_down && !button_is_mouse(event->button) ? event->button : NO_BUTTON;
}

static inline bool event_is_click(const InputEvent *event)
{
    return button_is_mouse(event_press(event));
}

static inline bool event_is_of_mouse(const InputEvent *event)
{
    return button_is_mouse(event->button) || (event->type == INPUT_MOTION && !event->is_from_pad);
}
