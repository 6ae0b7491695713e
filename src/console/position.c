#include "console/position.h"

#include <string.h>

#include "sim/query/players.h"

static const Range any_length = {.low = -1e6, .high = 1e6, .unit = UNIT_METRES};

static bool is_coordinate(const char *word)
{
    return word[0] == '~' || is_digit(word[strspn(word, "+-.")]);
}

int call_coordinates_ahead(const Call *call)
{
    int end = call->next;
    while (end < call->words.count && is_coordinate(call->words.items[end]))
        end++;
    return end - call->next;
}

static bool read_coordinate(Call *call, const char *what, Range range, float own, float *coordinate)
{
    if (!call_peek(call) || call_peek(call)[0] != '~')
        return call_number(call, what, range, coordinate);
    const char *word = call_take(call);
    const bool is_bare = !word[1] || strcmp(word, "~,") == 0;
    double offset = 0;
    Error error;
    if (!is_bare && !number_parse(word + 1, any_length, &offset, &error))
        return REFUSE(call, "%s: after ~, %s", what, error.message);
    *coordinate = own + (float)offset;
    return (*coordinate >= range.low && *coordinate <= range.high) ||
           REFUSE(call, "%s: %.40s comes to %g; the range is %s", what, word, (double)*coordinate,
                  range_text(range).text);
}

static bool read_x(Call *call, Vec2 *point)
{
    const Range across = {.low = 0, .high = call->world->terrain->width, .unit = UNIT_METRES};
    return read_coordinate(call, "X on the map", across,
                           player_standpoint(call->world, call->speaker).position.x, &point->x);
}

static bool read_z(Call *call, Vec2 *point)
{
    const Range down = {.low = 0, .high = call->world->terrain->depth, .unit = UNIT_METRES};
    return read_coordinate(call, "Z on the map", down,
                           player_standpoint(call->world, call->speaker).position.z, &point->z);
}

bool call_point(Call *call, Vec2 *point)
{
    return read_x(call, point) && read_z(call, point);
}

bool call_position(Call *call, Vec2 *point)
{
    float height;
    return read_x(call, point) &&
           (call_coordinates_ahead(call) < 2 ||
            read_coordinate(call, "Y", any_length, 0, &height)) &&
           read_z(call, point);
}

bool call_level(Call *call, int *level)
{
    return call_integer(call, "N", 0, LEVELS - 1, level);
}

void call_warn_of_falls(Call *call, const Entities *made)
{
    int falling = 0;
    ARRAY_EACH (const Entity, piece, *made)
        falling += HAS(call->world, Falling, *piece);
    if (falling > 0)
        call_say(call, "%d will fall in a moment, unless something is built to hold %s up", falling,
                 falling == 1 ? "it" : "them");
}
