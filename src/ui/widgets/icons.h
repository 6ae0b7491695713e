// Pictures of things, and slots to show them in. An icon is the thing's own model, painted once.
#pragma once

#include "ui/widgets/context.h"

#define SLOT_SIZE 52.0f
#define SLOT_PITCH 56.0f

void icon_draw(const UiContext *ui, Box box, KindId id, float opacity);
void icon_draw_silhouette(const UiContext *ui, Box box, KindId id);

bool is_nearly_worn_out(const Config *config, Stack stack);

// With its count and its wear.
void stack_draw(const UiContext *ui, Box box, Stack stack);
void slot_draw(const UiContext *ui, Box box, Stack stack, bool lit);

// The key of a quick slot, in its corner.
void slot_draw_key(const UiContext *ui, Box box, int slot);
