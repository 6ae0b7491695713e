// Who is in the world, down the left of the screen: their health, and how good their connection is.
#pragma once

#include "net/status.h"
#include "render/view.h"
#include "ui/draw/canvas.h"

// Nothing is drawn for one who is alone.
void party_list_draw(Canvas *canvas, const View *view, const NetStatus *status, float highest);
