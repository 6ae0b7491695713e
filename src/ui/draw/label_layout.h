// Keeps labels from covering one another. They are placed one at a time, the most important first,
// and each avoids the boxes of those before it.
#pragma once

#include "core/memory.h"
#include "ui/draw/box.h"

// To be released with ARRAY_FREE.
typedef ARRAY(Box) Boxes;

bool label_is_clear(const Boxes *taken, Box label);

// Lifts a label until it is clear, and adds it to those that are taken. False, with nothing
// changed, if that would take more than `most_lift`.
bool label_stack(Boxes *taken, Box *label, float most_lift);
