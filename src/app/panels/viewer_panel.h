// What lies over the viewer's turntable: the model's facts, findings and clips, and a bar that
// moves through the clip.
#pragma once

#include "app/panels/model_viewer.h"
#include "app/panels/request.h"
#include "ui/widgets/icons.h"

// What it leaves free for a Turntable.
vec2s viewer_panel_room(const Canvas *canvas);

// `world_view` is that which the turntable was drawn with.
void viewer_panel_draw(ModelViewer *viewer, const UiContext *ui, const Turntable *table,
                       const View *world_view, Requests *requests);
