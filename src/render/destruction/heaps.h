// The stones of a loose body lie where they fell, long after the world has removed it, and then
// sink into the ground. Only so many heaps are kept, and the oldest goes early to make room.
#pragma once

#include "render/creatures/rubble.h"
#include "render/house/houses.h"

enum { MOST_HEAPS = 10 };

typedef struct Heap {
    Entity creature;
    Figure *figure;
    int figure_number; // its bones are those of that model
    Tick died_at;
    float gone_after; // seconds from then until the world removed it
    float lies_for;   // seconds from then until it starts to sink
    Rubble rubble;
    Coat coat;
    mat4s bones[MAX_BONES]; // as it stood
} Heap;

// All zero is ready to use. The oldest is first.
typedef struct Heaps {
    ARRAY(Heap) all;
} Heaps;

// Takes note of a creature that has just died, if it is of loose stones and near.
void heaps_begin(Heaps *heaps, LooksCache *cache, const View *view, Entity creature,
                 Figure *figure);

// Follows those that are still in the world, and forgets those that have sunk or whose model has
// changed.
void heaps_update(Heaps *heaps, LooksCache *cache, const View *view);

// Where the bones of a heap are now.
void heaps_pose(const Heap *heap, const View *view, mat4s *bones);

// Queues those whose creatures have gone.
void heaps_add(const Heaps *heaps, Figures *figures, const View *view, const Houses *houses);
