// What a face is covered with: a plain colour, or courses of logs, stones, boards, thatch or
// shingles. Courses are laid out by the world's axes, so they run on from one piece to the next.
#pragma once

#include "render/house/draft.h"

typedef enum Finish {
    FINISH_LOGS,
    FINISH_MASONRY,
    FINISH_PLASTER,
    FINISH_BOARDS,
    FINISH_FLAGS,
    FINISH_THATCH,
    FINISH_SHINGLES,
    FINISH_PLANKS,
    FINISH_SHUTTER,
    FINISH_DARK_WOOD,
    FINISH_WOOD,
    FINISH_PALE_WOOD,
    FINISH_DRESSED_STONE,
    FINISH_ASHLAR, // dressed stone, in courses where it is upright
    FINISH_STRAW,
    FINISH_IRON,
    FINISH_EARTH,
    FINISH_COUNT
} Finish;

#define MASONRY_COURSE 0.375f

// How far a course of thatch or shingles can stand above its roof.
#define HIGHEST_LAP 0.07f

// Covers a face, on the side that is towards `outward`. A damaged piece's is cracked too.
void finish_cover(const Draft *draft, Polygon face, vec3s outward, Finish finish);

// What it comes to from afar.
Colour finish_colour(Finish finish);

// What a material gives each part of a house.
typedef struct Style {
    Finish wall, floor, roof;
    Finish frame; // posts, beams, and the surrounds of openings
    Finish tread;
    Finish verge; // the edges, ridges and underside of a roof
} Style;

const Style *style_of(Material material);
