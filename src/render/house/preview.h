// What is about to be built, in the shapes that it will take. It is green where it would be held
// firmly, through yellow to orange at the end of a span, and red where it cannot be built.
#pragma once

#include "render/figures.h"
#include "render/house/quads.h"
#include "render/view.h"

// All zero is ready to use, once its owner has loaded `program`.
typedef struct Preview {
    GLuint program;
    uint64_t plan_hash; // that the mesh was made for
    Vec2 post;          // of a tower that is about to be built
    float range;        // of that tower, or 0
    Quads quads;
    QuadMesh mesh;
} Preview;

void preview_free(Preview *preview);

// Makes the mesh of the sites whose kind is among `meshed`, and queues the models of any others.
void preview_update(Preview *preview, const View *view, const KindSet *meshed, Figures *figures);

// Blended in whatever way has been set.
void preview_draw(const Preview *preview);
