#include "ui/draw/label_layout.h"

#define GAP 1.0f // between two in a stack

// Or null.
static const Box *first_covered(const Boxes *taken, Box label)
{
    ARRAY_EACH (const Box, other, *taken)
        if (boxes_overlap(label, *other))
            return other;
    return NULL;
}

bool label_is_clear(const Boxes *taken, Box label)
{
    return !first_covered(taken, label);
}

// Each step takes it above one of them for good, so it needs no more steps than there are.
bool label_stack(Boxes *taken, Box *label, float most_lift)
{
    Box lifted = *label;
    for (int step = 0; step < taken->count; step++) {
        const Box *covered = first_covered(taken, lifted);
        if (!covered)
            break;
        lifted.y = covered->y - GAP - lifted.height;
        if (label->y - lifted.y > most_lift)
            return false;
    }
    *label = lifted;
    ARRAY_PUSH(*taken, lifted);
    return true;
}
