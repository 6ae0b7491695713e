// Draws the pieces that fit themselves to their neighbours. It keeps meshes for each patch, at
// three levels of detail, and remakes those that change. It also knows the light indoors.
#pragma once

#include "render/house/patch.h"
#include "render/view.h"

typedef struct CachedPatch {
    Patch patch;
    uint64_t stamp;    // at its last survey
    uint32_t revision; // its own, then
    QuadMesh meshes[DETAIL_COUNT];
    uint64_t made_from[DETAIL_COUNT]; // a signature; 0 before the first
    Detail detail;                    // that it is drawn at
    float distance;
    bool is_in_view;
} CachedPatch;

// How much may be drawn finely: the nearest patches, so far away, while no view has more triangles.
typedef struct HouseAllowance {
    int triangles;
    float distances[DETAIL_FAR];
} HouseAllowance;

// All zero is ready to use, once its owner has loaded `program`.
typedef struct Houses {
    GLuint program;
    KindSet meshed;        // the kinds that are drawn here, and not by their models
    uint64_t config_hash;  // of what they look like
    CachedPatch **patches; // by row and column; null where nothing has been built
    int across, down;
    ARRAY(CachedPatch *) in_range; // nearest first
    Quads scratch, swinging;
    QuadMesh swinging_mesh;
} Houses;

void houses_free(Houses *houses);

// Drops all that it has made, after a load or a rewind.
void houses_forget(Houses *houses);

typedef struct HousesDesc {
    HouseAllowance allowance;
    float range;
    float shadow_range; // within which what is out of view is kept ready for its shadow
    float seconds;      // since the last frame; with none, no work is put off
} HousesDesc;

void houses_update(Houses *houses, const View *view, const HousesDesc *desc);

void houses_draw(const Houses *houses, vec3s eye);

// With whatever program is in use.
void houses_draw_casters(const Houses *houses, float range);

// The light on a body whose feet are at a point.
Lighting houses_light_at(const Houses *houses, const World *world, vec3s feet);

// True if a point is in a closed room that is too far off to be drawn.
bool houses_hide(const Houses *houses, const World *world, vec3s feet);
