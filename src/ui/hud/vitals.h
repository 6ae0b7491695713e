// Health, food, water, stamina and breath. One that is fine is only a small, faint symbol. Its bar
// slides out while it changes or runs short, and near the end it throbs and says so in a word.
#pragma once

#include "render/view.h"
#include "ui/draw/canvas.h"

typedef enum Vital {
    VITAL_WATER,
    VITAL_FOOD,
    VITAL_HEALTH,
    VITAL_STAMINA,
    VITAL_BREATH,
    VITAL_COUNT
} Vital;

typedef enum Urgency { URGENCY_FINE, URGENCY_SHORT, URGENCY_DIRE } Urgency;

typedef struct VitalReading {
    float value, full;
    Urgency urgency;
    const char *word; // may be empty
} VitalReading;

VitalReading vital_read(const World *world, Entity player, Vital vital);

// All zero has seen nothing yet.
typedef struct Vitals {
    bool has_looked;
    float last[VITAL_COUNT];   // its value
    float notice[VITAL_COUNT]; // seconds for which a change still keeps its bar out
    float out[VITAL_COUNT];    // how far its bar is, from 0 to 1
} Vitals;

// In the bottom left corner, standing on `bottom`.
void vitals_draw(Vitals *vitals, Canvas *canvas, const View *view, float bottom, bool tells_cheats);

// One of them in full, with its number, in a box.
void vital_draw_gauge(Canvas *canvas, Box box, Vital vital, VitalReading reading);
