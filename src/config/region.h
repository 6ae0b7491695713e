// The sorts of country that an island is made of, and how each looks and sounds.
#pragma once

#include "config/role.h"
#include "core/field.h"

// clang-format off
#define BIOMES(X) \
    X(SEA, sea) X(BEACH, beach) X(MEADOW, meadow) X(FOREST, forest) X(HILLS, hills) X(CLIFF, cliff) \
    X(POND, pond) X(MIRE, mire) X(SALTINGS, saltings) X(ASHLAND, ashland)
// clang-format on

#define AS_ENUM(NAME, name) BIOME_##NAME,
typedef enum Biome { BIOMES(AS_ENUM) BIOME_COUNT } Biome;
#undef AS_ENUM

// Its water cannot be drunk, and nothing can be grazed or grown on its ground.
static inline bool biome_is_salt(Biome biome)
{
    return biome == BIOME_SEA || biome == BIOME_BEACH || biome == BIOME_SALTINGS;
}

static inline bool biome_is_barren(Biome biome)
{
    return biome_is_salt(biome) || biome == BIOME_CLIFF || biome == BIOME_ASHLAND;
}

// The small things that are drawn all over the ground.
typedef enum Cover {
    COVER_GRASS,
    COVER_FLOWERS,
    COVER_FERNS,
    COVER_HEATHER,
    COVER_REEDS,
    COVER_CRYSTALS,
    COVER_CRACKS,
    COVER_KELP,
    COVER_COUNT
} Cover;

typedef struct RegionSettings {
    Role role;
    Biome biome;
    Cover cover;
    uint32_t ground_colour, patch_colour, cliff_colour, water_colour, cover_colour;
    uint32_t haze_colour, map_colour;
    float cover_density, murk, haze, sight, liveliness;
    char title[TITLE_SIZE], ambience[NAME_SIZE], step_sound[NAME_SIZE], landmark[NAME_SIZE];
    NameList hazards;
} RegionSettings;

// Their rows in the table of tunables.c.
// clang-format off
#define REGION(member) OF(RegionSettings, member, ROLE_REGION)
#define COVER_NAMES ((const char *const[]){"grass", "flowers", "ferns", "heather", "reeds", "crystals", "cracks", "kelp", NULL})
#define REGION_ROWS \
    {REGION(biome), ONE_OF(biome_names) "The country that it describes; of two for the same, the later counts"}, \
    {REGION(title), TEXT "Its name"}, \
    {REGION(ground_colour), COLOUR "The colour of its ground"}, \
    {REGION(patch_colour), COLOUR "The colour that its ground drifts to, in patches"}, \
    {REGION(cliff_colour), COLOUR "The colour of its steep ground"}, \
    {REGION(water_colour), COLOUR "The colour of its shallow water"}, \
    {REGION(murk), LEVEL "How much its water hides of the bed"}, \
    {REGION(cover), ONE_OF(COVER_NAMES) "The small things that are drawn all over its ground"}, \
    {REGION(cover_colour), COLOUR "The colour of its cover"}, \
    {REGION(cover_density), LEVEL "How thickly its cover grows. At 0.3, a clump has one in each cell at low quality"}, \
    {REGION(haze_colour), COLOUR "The colour of its air by day"}, \
    {REGION(haze), LEVEL "How much of haze_colour the sky and the light take on"}, \
    {REGION(sight), DISTANCE "How far one can see in it, or 0 for as far as anywhere"}, \
    {REGION(map_colour), COLOUR "Its colour on the map"}, \
    {REGION(ambience), SOUND "The sound that goes on all the time in it, or none"}, \
    {REGION(liveliness), LEVEL "How loud birds and insects are in it"}, \
    {REGION(step_sound), SOUND "The sound of a step on its ground"}, \
    {REGION(landmark), NAME_OF(FOR_PROPS) "What towers over it, if it is one of a new island's three far regions; or none"}, \
    {REGION(hazards), COUNTS_OF(FOR_BUILDINGS) "What is scattered over it if it is a far region, each with its count on an island of 512 m"},
// clang-format on
