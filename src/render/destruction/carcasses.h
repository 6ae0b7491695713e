// A body that has given up its drops falls with them unseen inside it. Then it goes in a puff, they
// hop out to where the world has them, and its bones lie there for whatever scavenges.
#pragma once

#include "render/creatures/looks.h"
#include "render/effects/particles.h"

// One that has been seen dead, and has not long been bones.
typedef struct Carcass {
    Entity creature;
    const Model *model;
    vec3s middle;
    float lasts; // seconds from its death until it is out of the way of its drops
    Tick died_at;
    Tick opened_at; // when it gave them up; or NEVER while it is whole
    bool has_burst;
} Carcass;

enum { MOST_CARCASSES = 24 };

// All zero is ready to use.
typedef struct Carcasses {
    int count;
    Carcass all[MOST_CARCASSES];
} Carcasses;

// How a drop is drawn as it comes out.
typedef struct Hop {
    vec3s shift; // from its body
    float size;  // 0 while it is inside
} Hop;

// Takes note of a dead creature that is in the picture. True if only its bones are left.
bool carcasses_see(Carcasses *carcasses, const View *view, Entity creature, const Model *model);

// Bursts those whose time has come.
void carcasses_update(Carcasses *carcasses, Particles *particles, const View *view);

Hop carcasses_hop(const Carcasses *carcasses, const View *view, Entity item);

void carcasses_add_bones(Figures *figures, LooksCache *cache, const View *view, Entity creature,
                         const Model *model);
