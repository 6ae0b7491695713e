// The sky, the sun, the moon, the stars and the clouds.
#pragma once

#include "render/figures.h"
#include "render/sky/daylight.h"
#include "render/view.h"

typedef enum SkyPart { SKY_DOME, SKY_RAIN_CLOUD, SKY_STARS, SKY_SUN, SKY_MOON, SKY_PARTS } SkyPart;

typedef struct Sky {
    GLuint program;
    Mesh parts[SKY_PARTS];
} Sky;

bool sky_init(Sky *sky, const char *game_folder, Error *error);
void sky_free(Sky *sky);

// Fills whatever has not been drawn on.
void sky_draw(const Sky *sky, const View *view);

void sky_add_clouds(Figures *figures, const View *view, const Daylight *daylight);
