// The pieces that the build menu offers, in categories. Those follow from a piece's shape and
// purpose, so a modder's piece finds its own place.
#pragma once

#include "config/config.h"

typedef enum Category {
    CATEGORY_CABIN, // one of each thing that a first home needs, from the others
    CATEGORY_FLOORS,
    CATEGORY_WALLS,
    CATEGORY_OPENINGS,
    CATEGORY_ROOFS,
    CATEGORY_STAIRS,
    CATEGORY_FENCES,
    CATEGORY_FURNITURE,
    CATEGORY_DECORATION,
    CATEGORY_WORKSHOP,
    CATEGORY_COUNT,
} Category;

typedef ARRAY(KindId) KindIds;

const char *category_name(const Config *config, Category category);

// True if a piece of that shape and purpose can be built with no station.
bool catalogue_offers(const Config *config, Shape shape, Purpose purpose);

// To be released with ARRAY_FREE.
KindIds catalogue_list(const Config *config, Category category);

int catalogue_count(const Config *config, Category category);

// The piece that is so many further on, going round all of them with the cabin's first.
KindId catalogue_step(const Config *config, KindId from, int places);
