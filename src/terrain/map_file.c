#include "terrain/map_file.h"

#include <string.h>

#include "core/os.h"

enum { MAX_MAP_MIB = 40 }; // the largest map, in UTF-16 with CRLF

typedef struct MapReader {
    char *cursor;
    int line;
    int width, depth;
} MapReader;

// The next line that is not blank, or null.
static char *next_line(MapReader *reader)
{
    for (;;) {
        reader->line++;
        char *line = string_next_line(&reader->cursor);
        if (!line)
            return NULL;
        line = string_trim(line);
        if (line[0])
            return line;
    }
}

static bool read_header(MapReader *reader, Error *error)
{
    const Range sides = {1, MAX_WORLD_SIZE, UNIT_NONE, true};
    for (char *line; (line = next_line(reader));) {
        const char *word = string_next_word(&line);
        const bool is_width = name_equal(word, "width");
        double side;
        if (name_equal(word, "map"))
            return (reader->width && reader->depth) ||
                   FAIL(error, "the height and the width must come before `map`");
        if (name_equal(word, "type"))
            continue;
        if (!is_width && !name_equal(word, "height"))
            return FAIL(error, "expected `type`, `height`, `width` or `map`, not \"%.20s\"", word);
        if (!number_parse(line, sides, &side, error))
            return FAIL(error, "%s: %s", word, error->message);
        if (is_width)
            reader->width = (int)side;
        else
            reader->depth = (int)side;
    }
    return FAIL(error, "the file ends before the line `map`");
}

static bool read_rows(MapReader *reader, Terrain *terrain, Error *error)
{
    for (int z = 0; z < terrain->depth; z++) {
        const char *row = next_line(reader);
        if (!row)
            return FAIL(error, "the file ends after %d rows, but its height is %d", z,
                        terrain->depth);
        const size_t good = strspn(row, ".GSW@OT");
        if (row[good])
            return FAIL(error, "column %zu has \"%.1s\"; a cell is one of . G S W @ O T", good + 1,
                        row + good);
        if (good != (size_t)terrain->width)
            return FAIL(error, "the row has %zu cells, but the width is %d", good, terrain->width);
        for (int x = 0; x < terrain->width; x++) {
            const int index = terrain_index(terrain, (Cell){x, z});
            if (row[x] == 'W') {
                terrain->flags[index] = CELL_POOL;
                terrain->biomes[index] = BIOME_POND;
            } else if (strchr("@OT", row[x])) {
                terrain->flags[index] = CELL_WALL;
            }
        }
    }
    return !next_line(reader) ||
           FAIL(error, "there are more rows than the height of %d", terrain->depth);
}

Terrain *map_file_parse(char *text, const char *name, Error *error)
{
    MapReader reader = {0};
    reader.cursor = text;
    Terrain *terrain = read_header(&reader, error) ? terrain_new(reader.width, reader.depth) : NULL;
    if (terrain && read_rows(&reader, terrain, error)) {
        terrain_finish(terrain);
        return terrain;
    }
    terrain_free(terrain);
    error_set(error, "%s:%d: %s", name, reader.line, error->message);
    return NULL;
}

Terrain *map_file_read(const char *path, Error *error)
{
    Text text = {0};
    Terrain *terrain = file_read_text(path, MAX_MAP_MIB, &text, error)
                           ? map_file_parse(text.bytes, path, error)
                           : NULL;
    text_free(&text);
    return terrain;
}
