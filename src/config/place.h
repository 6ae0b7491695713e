// The places that an island has, and the features that each is laid out from.
#pragma once

#include "config/role.h"
#include "core/field.h"

typedef struct PlaceSettings {
    Role role;
    char title[TITLE_SIZE];
} PlaceSettings;

typedef struct FeatureSettings {
    Role role;
    char place[NAME_SIZE];
} FeatureSettings;

// What a Kind does as a part of a place.
typedef struct Attraction {
    NameList improves;
} Attraction;

// Their rows in the table of tunables.c.
// clang-format off
#define PLACE_ROWS \
    {IN(attraction, improves, FOR_ITEMS), AMOUNTS(NULL) "The keys of the player that using it raises for good, each with how much"}, \
    {OF(PlaceSettings, title, ROLE_PLACE), TEXT "Its name"}, \
    {OF(FeatureSettings, place, ROLE_FEATURE), NAME_OF(1 << ROLE_PLACE) "The place that it is a part of"},
// clang-format on
