// Draws models, instanced: one call for each model and level of detail, however many there are.
// Bones' matrices are worked out on the processor and read by the shader from one buffer.
#pragma once

#include "render/effects/fire.h"
#include "render/figure_store.h"
#include "render/model/pose.h"
#include "render/skinned/skinned_programs.h"

typedef struct BoneRows {
    vec4s rows[3];
} BoneRows;

typedef struct Figures {
    FigureStore store;
    ARRAY(BoneRows) bones;
    Flames flames; // that what is queued bears, until someone takes them
    GLuint program, bone_buffer, bone_texture, instance_buffer;
    SkinnedPrograms skinned_programs;
    vec3s eye;
    float sharpness;   // the triangles that a skinned model may have, when as far off as its extent
    bool has_skinned;  // queued
    Lighting lighting; // on whatever is queued next; set it back to zero afterwards
    uint32_t seed;     // of the flames of whatever is queued next
    int most_bones;
    int triangles; // added since this was last zeroed
} Figures;

// Its owner loads `program`, and sets `skinned_programs`, `eye` and `sharpness`.
void figures_init(Figures *figures, const AssetFolders *folders);
void figures_free(Figures *figures);

// Queues one copy, with a matrix for each bone, and a flame at each of its `flame` mounts.
void figures_add(Figures *figures, Figure *figure, Detail detail, const mat4s *bones,
                 int bone_count, Coat coat);

// The same, with the pose that those came from, which a skinned model needs in order to move.
void figures_add_posed(Figures *figures, Figure *figure, Detail detail, const Pose *pose,
                       const mat4s *bones, Coat coat);

// Queues one copy in full detail, unposed.
void figures_add_rigid(Figures *figures, Figure *figure, mat4s matrix, Colour tint);

// The same in a coat, rather than only a tint.
void figures_add_coated(Figures *figures, Figure *figure, mat4s matrix, Coat coat);

void figures_add_flame(Figures *figures, vec3s foot, float height, uint32_t seed);

// Draws what is queued.
void figures_draw(Figures *figures);

// Draws those that cast shadows into the shadow map, the rigid ones with that program, and leaves
// them queued.
void figures_draw_casters(Figures *figures, GLuint program);

static inline Figure *figures_find(Figures *figures, const char *name)
{
    return figure_store_find(&figures->store, name);
}

static inline Figure *figures_for_kind(Figures *figures, const Kind *kind)
{
    return figure_store_for_kind(&figures->store, kind);
}
