#include "support/maps.h"

Rows rows_filled(char letter)
{
    Rows rows = {{0}};
    rows_fill(&rows, 0, 0, MAP_SIDE - 1, MAP_SIDE - 1, letter);
    for (int z = 0; z < MAP_SIDE; z++)
        rows.text[z * (MAP_SIDE + 1) + MAP_SIDE] = '\n';
    return rows;
}

void rows_fill(Rows *rows, int west, int north, int east, int south, char letter)
{
    const Area area = {{west, north}, {min_int(east, MAP_SIDE - 1), min_int(south, MAP_SIDE - 1)}};
    AREA_EACH (cell, area)
        rows->text[cell.z * (MAP_SIDE + 1) + cell.x] = letter;
}

Rows rows_random(Random *random)
{
    Rows rows = rows_filled('.');
    for (int pieces = random_below(random, 260); pieces > 0; pieces--) {
        const int x = random_below(random, MAP_SIDE);
        const int z = random_below(random, MAP_SIDE);
        const int length = random_below(random, 10);
        const int shape = random_below(random, 12);
        rows_fill(&rows, x, z, x + (shape == 0 ? length : 0) + (shape == 2 ? 3 : 0),
                  z + (shape == 1 || shape == 2 ? length : 0), shape == 2 ? 'W' : '@');
    }
    rows_fill(&rows, MAP_SIDE / 2 - 2, MAP_SIDE / 2 - 2, MAP_SIDE / 2 + 2, MAP_SIDE / 2 + 2, '.');
    return rows;
}
