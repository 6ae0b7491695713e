#include "ui/widgets.h"

#include "platform/buttons.h"

#define PADDING 12.0f

enum { LONGEST_FIELD = 40 };

static void handle_key(Gui *gui, SDL_Keysym key)
{
    const int pad = (int)key.scancode - FIRST_PAD_BUTTON;
    const int down =
        (key.sym == SDLK_DOWN || key.sym == SDLK_TAB || pad == SDL_CONTROLLER_BUTTON_DPAD_DOWN) -
        (key.sym == SDLK_UP || pad == SDL_CONTROLLER_BUTTON_DPAD_UP);
    gui->focus = (gui->focus + down + gui->count) % max_int(gui->count, 1);
    gui->asking &= down == 0;
    gui->nudge += (key.sym == SDLK_RIGHT || pad == SDL_CONTROLLER_BUTTON_DPAD_RIGHT) -
                  (key.sym == SDLK_LEFT || pad == SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    gui->scroll += 8 * ((key.sym == SDLK_PAGEDOWN || pad == SDL_CONTROLLER_BUTTON_RIGHTSHOULDER) -
                        (key.sym == SDLK_PAGEUP || pad == SDL_CONTROLLER_BUTTON_LEFTSHOULDER));
    gui->activated |=
        key.sym == SDLK_RETURN || key.sym == SDLK_KP_ENTER || pad == SDL_CONTROLLER_BUTTON_A;
    if (key.sym == SDLK_BACKSPACE && gui->editing)
        line_edit_erase_to(gui->editing, line_edit_step(gui->editing, -1, key.mod & KMOD_CTRL));
}

void gui_handle(Gui *gui, const SDL_Event *event, vec2s point)
{
    const bool clicks = (event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP) &&
                        event->button.button == SDL_BUTTON_LEFT;
    if ((clicks || event->type == SDL_MOUSEMOTION) && (!gui->pressed || gui->held)) {
        gui->pointer = point;
        gui->moved = true;
    }
    if (clicks) {
        gui->held = event->type == SDL_MOUSEBUTTONDOWN;
        gui->pressed |= gui->held;
    } else if (event->type == SDL_MOUSEWHEEL) {
        gui->scroll -= 2 * event->wheel.y;
    } else if (event->type == SDL_KEYDOWN) {
        handle_key(gui, event->key.keysym);
    } else if (event->type == SDL_TEXTINPUT && gui->editing &&
               gui->editing->text.length < LONGEST_FIELD) {
        line_edit_insert(gui->editing, event->text.text);
    }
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

static void write_in(Gui *gui, Box box, float align, uint32_t colour, Face face, const char *text)
{
    canvas_text(gui->canvas, (Pen){face, rgba(colour, 1), align, false},
                box.x + PADDING + align * (box.width - 2 * PADDING),
                box.y + (box.height - canvas_line_height(gui->canvas, face)) / 2 + 1, text,
                canvas_fit(gui->canvas, face, text, box.width - PADDING));
}

static void draw_row(Gui *gui, Box box, const char *label)
{
    canvas_box(gui->canvas, box, rgba(PAPER, gui_is_focused(gui) ? 0.16f : 0.05f));
    write_in(gui, box, 0, PAPER, FACE_TEXT, label);
}

bool gui_button(Gui *gui, Box box, const char *label)
{
    const bool clicked = gui_area(gui, box);
    const bool lit = gui_is_focused(gui);
    canvas_box(gui->canvas, box, lit ? rgba(GOLD, 1) : rgba(0x39404C, 0.88f));
    write_in(gui, box, 0.5f, lit ? INK : PAPER, FACE_BOLD, label);
    return clicked;
}

bool gui_toggle(Gui *gui, Box box, const char *label, bool on)
{
    const bool clicked = gui_area(gui, box);
    if (gui_is_focused(gui))
        canvas_frame(gui->canvas, box, 2, rgba(PAPER, 1));
    canvas_box(gui->canvas, box, on ? rgba(GOLD, 1) : rgba(0x39404C, 0.88f));
    write_in(gui, box, 0.5f, on ? INK : PAPER, FACE_BOLD, label);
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
    if (count <= shown)
        return;
    const float pitch = trough.height / (float)count;
    canvas_box(gui->canvas, trough, rgba(PAPER, 0.1f));
    canvas_box(
        gui->canvas,
        (Box){trough.x, trough.y + pitch * (float)*first, trough.width, pitch * (float)shown},
        rgba(GOLD, 0.8f));
}

bool gui_tab(Gui *gui, Box box, const char *label, bool selected)
{
    const bool clicked = gui_area(gui, box);
    canvas_box(gui->canvas, box, rgba(PAPER, gui_is_focused(gui) ? 0.14f : 0.04f));
    if (selected)
        canvas_box(gui->canvas, (Box){box.x, box.y + box.height - 3, box.width, 3}, rgba(GOLD, 1));
    write_in(gui, box, 0.5f, selected ? GOLD : FADED, FACE_BOLD, label);
    return clicked;
}

int gui_choice(Gui *gui, Box box, const char *label, const char *value)
{
    const bool clicked = gui_area(gui, box);
    draw_row(gui, box, label);
    write_in(gui, box, 1, GOLD, FACE_BOLD, value);
    return gui_is_focused(gui) && !clicked ? sign_int(gui->nudge) : clicked;
}

int gui_cycle(Gui *gui, Box box, const char *label, const char *value)
{
    Text between_arrows = {0};
    text_format(&between_arrows, "\u2039 %s \u203A", value);
    const int step = gui_choice(gui, box, label, between_arrows.bytes);
    const float width = canvas_text_width(gui->canvas, FACE_BOLD, between_arrows.bytes, -1);
    const Box back = {box.x + box.width - 2 * PADDING - width, box.y, 2.5f * PADDING, box.height};
    text_free(&between_arrows);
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
    canvas_gauge(gui->canvas, track, *share, rgba(slider->colour, 1));
    canvas_box(gui->canvas, (Box){track.x + track.width * *share - 4, track.y - 7, 8, 18},
               rgba(PAPER, 1));
    write_in(gui, box, 1, slider->colour, FACE_BOLD, slider->value);
    return slide;
}

Slide gui_slider(Gui *gui, Box box, const char *label, const char *value, float *share, float step)
{
    const Slider slider = {.label = label,
                           .value = value,
                           .step = step,
                           .colour = GOLD,
                           .label_width = box.width * 0.46f,
                           .value_width = 108};
    return gui_coloured_slider(gui, box, &slider, share);
}

void gui_field(Gui *gui, Box box, const char *label, LineEdit *edit, const char *when_empty)
{
    const Box well = {box.x + box.width * 0.3f, box.y + 4, box.width * 0.7f - 4, box.height - 8};
    const char *text = text_string(&edit->text);
    gui_area(gui, box);
    draw_row(gui, box, label);
    canvas_box(gui->canvas, well, rgba(0, 0.4f));
    const float past_caret = text[0] ? 0 : 5;
    write_in(gui, (Box){well.x + past_caret, well.y, well.width, well.height}, 0,
             text[0] ? PAPER : 0x788088, FACE_TEXT, text[0] ? text : when_empty);
    if (!gui_is_focused(gui))
        return;
    gui->editing = edit;
    canvas_box(gui->canvas,
               (Box){well.x + PADDING +
                         min_float(canvas_text_width(gui->canvas, FACE_TEXT, text, -1),
                                   well.width - 2 * PADDING),
                     well.y + 4, 2, well.height - 8},
               rgba(GOLD, 1));
}
