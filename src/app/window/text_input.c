// A *dead key* types nothing until the next key, on which it puts an accent. On German and other
// layouts the console's key is one. While text input is on, SDL3 tells nothing of such a key but
// the bare accent that it types when it repeats or is pressed twice.
#include "app/window/text_input.h"

#include <string.h>

#include "ui/screens/book_view.h"

#define ECHO_TIME 0.3 // seconds after a dead key is up, for which its accent may still come

// SDL reads a whole frame's keys before any is handled, and drops their text unless text input is
// already on. So it is switched on as a key arrives that may lead to typing, or quick typing would
// be lost.
static int SDLCALL anticipate_typing(void *context, SDL_Event *event)
{
    const Input *input = context;
    if (event->type != SDL_KEYDOWN)
        return 0;
    const Button button = (Button)event->key.keysym.scancode;
    if (input_is_bound(input, button, ACTION_CONSOLE) ||
        input_is_bound(input, button, ACTION_PACK) ||
        (input_is_shared(input) && input_is_bound(input, button, ACTION_CHAT)) ||
        (button == SEARCH_KEY && input->screens->open == SCREEN_PACK))
        SDL_StartTextInput();
    return 0;
}

void text_input_start(Input *input)
{
    SDL_AddEventWatch(anticipate_typing, input);
}

void text_input_stop(Input *input)
{
    SDL_DelEventWatch(anticipate_typing, input);
}

void text_input_follow_focus(const Input *input)
{
    const Screens *screens = input->screens;
    const Focus focus = screens_focus(screens);
    const bool wanted = focus == FOCUS_CONSOLE || screens_are_typing(screens) ||
                        (focus == FOCUS_MENU && menu_takes_text(&screens->menu));
    if (wanted && !SDL_IsTextInputActive())
        SDL_StartTextInput();
    else if (!wanted && SDL_IsTextInputActive())
        SDL_StopTextInput();
}

// It lies among the keys that type, and has no character of its own.
static bool is_dead_key(Button button, SDL_Keycode key)
{
    return button >= SDL_SCANCODE_A && button < SDL_SCANCODE_CAPSLOCK && key & SDLK_SCANCODE_MASK;
}

// Or it would land on the next letter. If that has been typed already, it is left to be read.
static void forget_accent(void)
{
    if (!SDL_IsTextInputActive() || SDL_HasEvents(SDL_KEYDOWN, SDL_TEXTINPUT))
        return;
    SDL_StopTextInput();
    SDL_StartTextInput();
}

static bool is_from_console_key(const Input *input, const char *text)
{
    const Button key = SDL_SCANCODE_GRAVE;
    return screens_focus(input->screens) == FOCUS_CONSOLE && !input->text.has_had_press &&
           (strcmp(text, "^") == 0 || strcmp(text, "`") == 0) &&
           input_is_bound(input, key, ACTION_CONSOLE) &&
           is_dead_key(key, SDL_GetKeyFromScancode((SDL_Scancode)key));
}

TextVerdict text_input_judge(Input *input, const InputEvent *event)
{
    TextInput *text = &input->text;
    if (event->type == INPUT_PRESS) {
        *text = (TextInput){.has_had_press = true};
    } else if (event->type == INPUT_RELEASE) {
        if (text->is_muted && is_dead_key(event->button, event->key)) {
            text->muted_until = clock_seconds() + ECHO_TIME;
            forget_accent();
        }
        text->is_muted = text->has_had_press = false;
    } else if (event->type == INPUT_TEXT) {
        if (text->is_muted || clock_seconds() < text->muted_until)
            return TEXT_IS_DROPPED;
        return is_from_console_key(input, event->text) ? TEXT_CLOSES_CONSOLE : TEXT_PASSES;
    }
    return TEXT_PASSES;
}
