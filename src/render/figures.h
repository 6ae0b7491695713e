// Draws models, instanced: one call for each model and level of detail, however many there are.
// Bones' matrices are worked out on the processor and read by the shader from one buffer.
#pragma once

#include "config/tunables.h"
#include "core/text.h"
#include "render/house/light_map.h"
#include "render/model/model.h"
#include "render/veil/fire.h"

// How one copy of a model is coloured.
typedef struct Coat {
    Colour tint;  // alpha is how far it is that colour outright, as in a flash
    float dye;    // how far its own colours are bleached first, so that the tint shows true
    float pallor; // how far it is then mixed towards cream
} Coat;

typedef struct Instance {
    int32_t first_bone;
    Coat coat;
    Lighting lighting;
} Instance;

// A model that is ready to draw, and the copies of it that are waiting to be drawn.
typedef struct Figure {
    char name[NAME_SIZE];
    int number; // in the order of loading
    Model model;
    Mesh meshes[MODEL_DETAILS];
    ARRAY(Instance) instances[MODEL_DETAILS];
    bool is_cracked; // any of them
} Figure;

typedef struct BoneRows {
    vec4s rows[3];
} BoneRows;

typedef struct Figures {
    const char *game_folder, *user_folder;
    ARRAY(Figure *) loaded;
    Text problems; // with model files, a line each, until someone takes them
    ARRAY(BoneRows) bones;
    Flames flames; // that what is queued bears, until someone takes them
    GLuint program, bone_buffer, bone_texture, instance_buffer;
    Lighting lighting; // on whatever is queued next; set it back to zero afterwards
    uint32_t seed;     // of the flames of whatever is queued next
    int most_bones;
    int triangles; // added since this was last zeroed
} Figures;

// Its owner loads `program`.
void figures_init(Figures *figures, const char *game_folder, const char *user_folder);
void figures_free(Figures *figures);

// Loads it the first time. One whose file is missing or wrong is a plain magenta ball.
Figure *figures_find(Figures *figures, const char *name);

// Queues one copy, with a matrix for each bone, and a flame at each of its `flame` mounts.
void figures_add(Figures *figures, Figure *figure, Detail detail, const mat4s *bones,
                 int bone_count, Coat coat);

// Queues one copy in full detail, unposed.
void figures_add_rigid(Figures *figures, Figure *figure, mat4s matrix, Colour tint);

// The same in a coat, rather than only a tint.
void figures_add_coated(Figures *figures, Figure *figure, mat4s matrix, Coat coat);

void figures_add_flame(Figures *figures, vec3s foot, float height, uint32_t seed);

// Draws what is queued.
void figures_draw(Figures *figures);

// Draws those that cast shadows with another program, and leaves them queued.
void figures_draw_casters(const Figures *figures, GLuint program);

// A player's is the same for all, and no tunable.
static inline Figure *figures_for_kind(Figures *figures, const Kind *kind)
{
    return figures_find(figures, kind->role == ROLE_PLAYER ? "player" : kind->model);
}
