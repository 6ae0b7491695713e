// Draws the world. It reads the world and its events, and changes neither.
#pragma once

#include "lab/ghosts.h"
#include "render/destruction/destruction.h"
#include "render/effects/move_effects.h"
#include "render/effects/particles.h"
#include "render/gizmos/gizmos.h"
#include "render/ground/landscape.h"
#include "render/hands/stance.h"
#include "render/house/preview.h"
#include "render/multisample.h"
#include "render/scene.h"
#include "render/shadows.h"
#include "render/sky/sky.h"
#include "render/turntable.h"
#include "render/visible_set.h"

typedef struct Renderer {
    View view;
    Landscape landscape;
    Houses houses;
    Preview preview;
    Sky sky;
    Shadows shadows;
    Multisample multisample;
    Figures figures;
    Impostors impostors;
    VisibleSet visible;
    HandMotion hand_motion;
    Particles particles;
    MoveEffects move_effects;
    Destruction destruction;
    int64_t event_cursor;
    int figure_changes; // a value of FigureStore.changes
    Gizmos gizmos;
    Triangles marks, air; // translucent: on the ground, and above it
    Mesh translucent_mesh;
    Scene scene;
    GLuint translucent_program;
    bool software;
    Quality quality; // that the programs and the shadow map were made for
    const char *game_folder;
} Renderer;

typedef struct FrameDesc {
    ViewDesc view;
    bool gizmos, marks_player;
    bool hides_marks;           // such as where a blow will fall
    Entity pinned;              // whose gizmos are drawn in any case
    int stressed_dial;          // of the opened companion, from 1; or 0
    const Ghosts *ghosts;       // may be null
    const Turntable *turntable; // to be drawn in place of the world, or null
} FrameDesc;

// Needs a current OpenGL context. Call renderer_free even if it fails.
bool renderer_init(Renderer *renderer, const World *world, const char *game_folder,
                   const AssetFolders *folders, Error *error);
void renderer_free(Renderer *renderer);

// Forgets the last world, after a load.
void renderer_change_world(Renderer *renderer, const World *world);

// Forgets what was in the air, after a rewind.
void renderer_skip_time(Renderer *renderer, const World *world);

void renderer_draw(Renderer *renderer, const FrameDesc *frame);
