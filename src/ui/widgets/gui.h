// Buttons, choices, sliders and text fields for the menus. Each is drawn and asked about in one
// call, once a frame, between gui_begin and gui_end. The mouse and the arrow keys share one focus.
#pragma once

#include "platform/input_event.h"
#include "ui/draw/canvas.h"
#include "ui/widgets/line_edit.h"

#define ROW_HEIGHT 34.0f

// All zero has the first widget in focus.
typedef struct Gui {
    Canvas *canvas;
    int focus, count;
    bool dragging;     // the slider in focus
    bool scrolling;    // by the bar
    bool asking;       // the button in focus wants a second click
    LineEdit *editing; // the field in focus, or null
    int most_typed;    // bytes that it holds

    // Since the last frame.
    vec2s pointer;
    bool moved, pressed, held, activated;
    int nudge, scroll;
    bool acted; // a widget has
} Gui;

void gui_handle(Gui *gui, const InputEvent *event);
void gui_begin(Gui *gui, Canvas *canvas);
void gui_end(Gui *gui);

// Stands for a widget that is hidden just now, so that one being dragged after it keeps its focus.
void gui_skip(Gui *gui);

// A widget that its caller draws. True when it is clicked.
bool gui_area(Gui *gui, Box box);

// True when it is clicked.
bool gui_button(Gui *gui, Box box, const char *label);
bool gui_tab(Gui *gui, Box box, const char *label, bool selected);

// A button that is lit while it is `on`, and only outlined by the focus.
bool gui_toggle(Gui *gui, Box box, const char *label, bool on);

// A knob that slides to the right while it is `on`. True when it is clicked.
bool gui_switch(Gui *gui, Box box, bool on);

// True at the second click: the first only asks whether the player is sure.
bool gui_wary_button(Gui *gui, Box box, const char *label);

// Moves `first` by the wheel, the keys and the bar, in a list of which only so many are `shown`.
void gui_scrollbar(Gui *gui, Box trough, int count, int shown, int *first);

// A row with a label on the left and a value on the right. 1 for the next value, -1 for the last,
// or 0.
int gui_choice(Gui *gui, Box box, const char *label, const char *value);

// The same, with arrows to show that the value goes round.
int gui_cycle(Gui *gui, Box box, const char *label, const char *value);

typedef enum Slide { SLIDE_NONE, SLIDE_MOVING, SLIDE_DONE } Slide;

// A slider that its caller draws.
Slide gui_track(Gui *gui, Box box, Box track, float *share);

// `share` runs from 0 to 1, and an arrow key moves it by `step`.
Slide gui_slider(Gui *gui, Box box, const char *label, const char *value, float *share, float step);

typedef struct Slider {
    const char *label, *value;
    float step;
    Colour colour;
    float label_width, value_width; // the track has the rest
} Slider;

// The same, with looks of its own.
Slide gui_coloured_slider(Gui *gui, Box box, const Slider *slider, float *share);

typedef struct FieldLook {
    const char *label, *when_empty;
    int size;          // in bytes, of the string that the text has to fit in
    float label_width; // the well has the rest
    bool is_masked;
} FieldLook;

// True when Enter is pressed in it.
bool gui_field(Gui *gui, Box box, LineEdit *edit, FieldLook look);

// True if the widget that was drawn last has the focus.
bool gui_is_focused(const Gui *gui);
