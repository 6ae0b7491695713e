#include "ui/widgets/gui.h"

#include "ui/widgets/skin.h"
#include "ui/widgets/typing.h"

#define PADDING 12.0f

static void handle_key(Gui *gui, const InputEvent *event)
{
    enum { PAGE = 8 };
    const SDL_Keycode key = event->key;
    const Button button = event->button;
    const int down = (key == SDLK_DOWN || key == SDLK_TAB || button == PAD_BUTTON(DPAD_DOWN)) -
                     (key == SDLK_UP || button == PAD_BUTTON(DPAD_UP));
    gui->focus = (gui->focus + down + gui->count) % max_int(gui->count, 1);
    gui->asking &= down == 0;
    gui->nudge += (key == SDLK_RIGHT || button == PAD_BUTTON(DPAD_RIGHT)) -
                  (key == SDLK_LEFT || button == PAD_BUTTON(DPAD_LEFT));
    gui->scroll += PAGE * ((key == SDLK_PAGEDOWN || button == PAD_BUTTON(RIGHTSHOULDER)) -
                           (key == SDLK_PAGEUP || button == PAD_BUTTON(LEFTSHOULDER)));
    gui->activated |= button_confirms(button);
}

void gui_handle(Gui *gui, const InputEvent *event)
{
    const bool clicks = event->button == MOUSE_BUTTON(LEFT);
    if ((clicks || event->type == INPUT_MOTION) && (!gui->pressed || gui->held)) {
        gui->pointer = event->point;
        gui->moved = true;
    }
    if (clicks) {
        gui->held = event->type == INPUT_PRESS;
        gui->pressed |= gui->held;
    } else if (event->type == INPUT_WHEEL) {
        gui->scroll -= 2 * event->wheel;
    } else if (gui->editing ? typing_key(gui->editing, event) : event_keystroke(event)) {
        handle_key(gui, event);
    }
    if (gui->editing)
        typing_handle(gui->editing, event, (TypingRules){.most = gui->most_typed});
}

void gui_begin(Gui *gui, Canvas *canvas)
{
    gui->canvas = canvas;
    gui->count = 0;
    gui->acted = false;
    gui->editing = NULL;
}

void gui_end(Gui *gui)
{
    gui->moved = gui->pressed = gui->activated = false;
    gui->nudge = gui->scroll = 0;
    gui->dragging &= gui->held;
    gui->scrolling &= gui->held;
    gui->focus = min_int(gui->focus, max_int(gui->count - 1, 0));
}

void gui_skip(Gui *gui)
{
    gui->count++;
}

bool gui_is_focused(const Gui *gui)
{
    return gui->focus == gui->count - 1;
}

bool gui_area(Gui *gui, Box box)
{
    const bool pointed_at = box_holds(box, gui->pointer);
    if (gui->moved && pointed_at && !gui->dragging && !gui->scrolling) {
        gui->asking &= gui->focus == gui->count;
        gui->focus = gui->count;
    }
    gui->count++;
    const bool chosen =
        (gui->pressed && pointed_at) || (gui->activated && gui_is_focused(gui) && !gui->pressed);
    gui->acted |= chosen;
    return chosen;
}

static void write_in(Gui *gui, Box box, float align, Colour colour, Face face, const char *text)
{
    const float margin = align == 0.5f ? 0 : PADDING;
    skin_write(gui->canvas, (Pen){.face = face, .colour = colour, .align = align},
               (Box){box.x + margin, box.y, box.width - 2 * margin, box.height}, text);
}

static void draw_row(Gui *gui, Box box, const char *label)
{
    skin_row(gui->canvas, box, gui_is_focused(gui));
    write_in(gui, box, 0, themed(gui->canvas, HUE_TEXT, 1), FACE_TEXT, label);
}

bool gui_button(Gui *gui, Box box, const char *label)
{
    const bool clicked = gui_area(gui, box);
    skin_button(gui->canvas, box, label, gui_is_focused(gui));
    return clicked;
}

bool gui_toggle(Gui *gui, Box box, const char *label, bool on)
{
    if (gui->canvas->backdrop != BACKDROP_LAB)
        return gui_tab(gui, box, label, on);
    const bool clicked = gui_area(gui, box);
    if (gui_is_focused(gui))
        skin_glow(gui->canvas, box);
    skin_button(gui->canvas, box, label, on);
    return clicked;
}

bool gui_switch(Gui *gui, Box box, bool on)
{
    Canvas *canvas = gui->canvas;
    const bool clicked = gui_area(gui, box);
    const Box knob = {on ? box.x + box.width - box.height : box.x, box.y, box.height, box.height};
    const Box rest = {on ? box.x : box.x + box.height, box.y, box.width - box.height, box.height};
    const Backdrop backdrop = canvas->backdrop;
    canvas->backdrop = BACKDROP_DARK;
    if (gui_is_focused(gui))
        skin_glow(canvas, box);
    canvas_card(canvas, box, on ? 1 : 0.6f);
    skin_write(canvas,
               (Pen){.face = FACE_BOLD,
                     .colour = themed(canvas, on ? HUE_GOOD : HUE_TEXT, 1),
                     .align = 0.5f},
               rest, on ? "On" : "Off");
    canvas_patch(canvas, PATCH_SLAB, knob, untinted(1, 1));
    if (on)
        canvas_styled_symbol(canvas, SYMBOL_TICK, SYMBOL_GLOWING, box_middle(knob),
                             box.height * 0.55f, themed(canvas, HUE_RUNE, 1));
    canvas->backdrop = backdrop;
    return clicked;
}

bool gui_wary_button(Gui *gui, Box box, const char *label)
{
    if (!gui_button(gui, box, gui->asking && gui->focus == gui->count ? "Sure?" : label))
        return false;
    gui->asking ^= true;
    return !gui->asking;
}

void gui_scrollbar(Gui *gui, Box trough, int count, int shown, int *first)
{
    const Box grip = {trough.x - 4, trough.y, trough.width + PADDING, trough.height};
    const int before = *first;
    gui->scrolling |= gui->pressed && box_holds(grip, gui->pointer);
    if (gui->scrolling)
        *first = floor_int((gui->pointer.y - trough.y) / trough.height * (float)count) - shown / 2;
    *first = max_int(min_int(*first + gui->scroll, count - shown), 0);
    gui->asking &= *first == before;
    skin_scrollbar(gui->canvas, trough, count, shown, *first);
}

bool gui_tab(Gui *gui, Box box, const char *label, bool selected)
{
    const bool clicked = gui_area(gui, box);
    skin_tab(gui->canvas, box, selected, gui_is_focused(gui));
    skin_write(gui->canvas,
               (Pen){.face = FACE_BOLD,
                     .colour = themed(gui->canvas, selected ? HUE_ACCENT : HUE_TEXT, 1),
                     .align = 0.5f,
                     .shadow = true},
               box, label);
    return clicked;
}

int gui_choice(Gui *gui, Box box, const char *label, const char *value)
{
    const bool clicked = gui_area(gui, box);
    draw_row(gui, box, label);
    write_in(gui, box, 1, themed(gui->canvas, HUE_ACCENT, 1), FACE_BOLD, value);
    return gui_is_focused(gui) && !clicked ? sign_int(gui->nudge) : clicked;
}

int gui_cycle(Gui *gui, Box box, const char *label, const char *value)
{
    Canvas *canvas = gui->canvas;
    const float arrow = 18; // the room for each
    const int step = gui_choice(gui, box, label, "");
    const float width = max_float(canvas_text_width(canvas, FACE_BOLD, value, -1) + PADDING, 72);
    const Box words = {box.x + box.width - PADDING - arrow - width, box.y, width, box.height};
    const Box back = {words.x - arrow - PADDING, box.y, arrow + 1.5f * PADDING, box.height};
    const float middle = box_middle(box).z;
    write_in(gui, words, 0.5f, themed(canvas, HUE_ACCENT, 1), FACE_BOLD, value);
    canvas_symbol(canvas, SYMBOL_LEFT, (Vec2){words.x - arrow / 2, middle}, 14,
                  themed(canvas, HUE_FADED, 1));
    canvas_symbol(canvas, SYMBOL_RIGHT, (Vec2){words.x + width + arrow / 2, middle}, 14,
                  themed(canvas, HUE_FADED, 1));
    return gui->pressed && box_holds(back, gui->pointer) ? -1 : step;
}

Slide gui_track(Gui *gui, Box box, Box track, float *share)
{
    gui->dragging |= gui_area(gui, box) && gui->pressed && gui->pointer.x > track.x - PADDING &&
                     gui->pointer.x < track.x + track.width + PADDING;
    if (!gui_is_focused(gui) || !gui->dragging)
        return SLIDE_NONE;
    *share = clamp((gui->pointer.x - track.x) / track.width, 0, 1);
    return gui->held ? SLIDE_MOVING : SLIDE_DONE;
}

static void draw_knob(Canvas *canvas, Vec2 middle)
{
    if (canvas->backdrop == BACKDROP_LAB)
        canvas_box(canvas, (Box){middle.x - 4, middle.z - 9, 8, 18}, themed(canvas, HUE_TEXT, 1));
    else
        canvas_styled_symbol(canvas, SYMBOL_DIAMOND, SYMBOL_OUTLINED, middle, 19,
                             themed_bright(canvas, HUE_ACCENT, 1));
}

Slide gui_coloured_slider(Gui *gui, Box box, const Slider *slider, float *share)
{
    const Box track = {box.x + slider->label_width, box.y + box.height / 2 - 2,
                       box.width - slider->label_width - slider->value_width, 4};
    Slide slide = gui_track(gui, box, track, share);
    if (slide == SLIDE_NONE && gui_is_focused(gui) && gui->nudge != 0) {
        *share = clamp(*share + slider->step * (float)gui->nudge, 0, 1);
        slide = SLIDE_DONE;
    }
    draw_row(gui, box, slider->label);
    canvas_gauge(gui->canvas, track, *share, slider->colour);
    draw_knob(gui->canvas, (Vec2){track.x + track.width * *share, box_middle(track).z});
    write_in(gui, box, 1, slider->colour, FACE_BOLD, slider->value);
    return slide;
}

Slide gui_slider(Gui *gui, Box box, const char *label, const char *value, float *share, float step)
{
    const Slider slider = {.label = label,
                           .value = value,
                           .step = step,
                           .colour = themed(gui->canvas, HUE_ACCENT, 1),
                           .label_width = box.width * 0.46f,
                           .value_width = 108};
    return gui_coloured_slider(gui, box, &slider, share);
}

bool gui_field(Gui *gui, Box box, LineEdit *edit, FieldLook look)
{
    const Box well = {box.x + look.label_width, box.y + 4, box.width - look.label_width - 4,
                      box.height - 8};
    const bool is_entered = gui_area(gui, box) && !gui->pressed;
    const bool has_focus = gui_is_focused(gui);
    draw_row(gui, box, look.label);
    skin_well(gui->canvas, well, has_focus);
    typing_draw(gui->canvas, well, edit,
                (TypingLook){.when_empty = look.when_empty,
                             .has_focus = has_focus,
                             .is_masked = look.is_masked});
    if (has_focus) {
        gui->editing = edit;
        gui->most_typed = look.size - 1;
    } else {
        text_truncate(&edit->composing, 0);
    }
    return is_entered;
}
