// The lab's viewer of models: which one is on its turntable, the clip that it plays, and the
// camera.
#pragma once

#include "render/turntable.h"
#include "ui/widgets/gui.h"

// What is stepped through: the first two are kinds, and the last is every model's file.
typedef enum ViewerList { VIEWER_CREATURES, VIEWER_THINGS, VIEWER_FILES, VIEWER_LISTS } ViewerList;

enum { NO_CLIP = -1, LIKELIEST_CLIP = -2 };

// All zero is closed.
typedef struct ModelViewer {
    Gui gui;
    FigureStore *store;
    ViewerList list;
    Strings names; // in that
    int place;     // among those
    ModelKey shown;
    bool is_from_lab;

    int clip;    // as model_playable_clip counts them
    int playing; // what that has come to, for the model as it now is
    float time;  // from 0 to 1, and a little past that while a clip's end is held
    bool is_paused;
    int first_clip, first_finding; // how far those are scrolled
    int focused_clip;              // its row in the last frame

    float yaw, pitch, zoom;
    float untouched; // seconds since it was turned by hand
    bool is_held;    // by the pointer
    vec2s held_at;
} ModelViewer;

// The name is a kind's, or else a model's. With none it opens on the first creature. On failure it
// is left as it was.
bool model_viewer_open(ModelViewer *viewer, FigureStore *store, const Config *config,
                       const char *name, Error *error);
void model_viewer_close(ModelViewer *viewer);

// Turns to a list, at the model that is shown if it is in it.
void model_viewer_list(ModelViewer *viewer, const Config *config, ViewerList list);

// Goes so many places on in the list, and round at its ends.
void model_viewer_step(ModelViewer *viewer, int places);

void model_viewer_play(ModelViewer *viewer, int clip);

// By so many degrees, as a drag to the right and down does.
void model_viewer_turn(ModelViewer *viewer, Vec2 turn);
void model_viewer_zoom(ModelViewer *viewer, int steps);

// Once for each frame, with the time since the last. The room is left to the caller.
Turntable model_viewer_update(ModelViewer *viewer, const Config *config, float seconds);
