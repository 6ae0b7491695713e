#include "render/picture_file.h"

#include <stb_image.h>
#include <string.h>

enum { CHANNELS = 4, MOST_MIB = 64, MOST_JPEG_SCANS = 100 };

typedef enum PictureFormat { PICTURE_PNG, PICTURE_JPEG, PICTURE_OTHER } PictureFormat;

// What is too short to tell has been cut short.
static PictureFormat format_of(Bytes bytes)
{
    if (bytes.size < 4 || memcmp(bytes.start, "\x89PNG", 4) == 0)
        return PICTURE_PNG;
    return memcmp(bytes.start, "\xFF\xD8", 2) == 0 ? PICTURE_JPEG : PICTURE_OTHER;
}

static int byte_at(Bytes bytes, int index)
{
    return index < bytes.size ? bytes.start[index] : 0;
}

// Each table has a name, how many codes it has of each of 16 lengths, and then those codes.
static bool tables_fit(Bytes jpeg, int at, int end)
{
    enum { LENGTHS = 16, MOST_CODES = 256 };
    while (at < end) {
        int codes = 0;
        for (int i = 1; i <= LENGTHS; i++)
            codes += byte_at(jpeg, at + i);
        if (codes > MOST_CODES)
            return false;
        at += 1 + LENGTHS + codes;
    }
    return true;
}

// stb_image 2.27 writes past a Huffman table that has too many codes. And it will decode any number
// of scans, each of which takes a few bytes to ask for and a pass over the picture.
static bool is_safe_jpeg(Bytes jpeg)
{
    enum { MARK = 0xFF, HUFFMAN = 0xC4, FIRST_BARE = 0xD0, END = 0xD9, SCAN = 0xDA };
    int scans = 0;
    for (int at = 0; at < jpeg.size; at++) {
        const int marker = jpeg.start[at] == MARK ? byte_at(jpeg, at + 1) : 0;
        if (marker == END && scans > 0)
            break;
        if (marker == 0 || marker == MARK || (marker >= FIRST_BARE && marker <= END))
            continue;
        const int end = at + 2 + (byte_at(jpeg, at + 2) << 8 | byte_at(jpeg, at + 3));
        scans += marker == SCAN;
        if (scans > MOST_JPEG_SCANS || (marker == HUFFMAN && !tables_fit(jpeg, at + 4, end)))
            return false;
        at = end - 1;
    }
    return true;
}

static int png_side(const uint8_t *bytes)
{
    return (bytes[0] & 0x7F) << 24 | bytes[1] << 16 | bytes[2] << 8 | bytes[3];
}

// stb_image does not tell the size of a PNG that is too large for it.
static bool read_size(Bytes bytes, Mipmap *picture)
{
    enum { WIDTH_AT = 16, HEIGHT_AT = 20, SIZE_ENDS = 24 };
    if (format_of(bytes) == PICTURE_JPEG)
        return is_safe_jpeg(bytes) &&
               stbi_info_from_memory(bytes.start, bytes.size, &picture->width, &picture->height,
                                     NULL);
    if (bytes.size < SIZE_ENDS || memcmp(bytes.start + WIDTH_AT - 4, "IHDR", 4) != 0)
        return false;
    picture->width = png_side(bytes.start + WIDTH_AT);
    picture->height = png_side(bytes.start + HEIGHT_AT);
    return true;
}

bool is_picture_file(const char *path)
{
    return path_has_suffix(path, ".png") || path_has_suffix(path, ".jpg") ||
           path_has_suffix(path, ".jpeg");
}

bool picture_is_of_known_format(Bytes bytes)
{
    return format_of(bytes) != PICTURE_OTHER;
}

static bool is_damaged(Error *error)
{
    return FAIL(error, "is damaged or cut short");
}

bool picture_measure(Bytes bytes, Mipmap *picture, Error *error)
{
    *picture = (Mipmap){0};
    if (!picture_is_of_known_format(bytes))
        return FAIL(error, "is neither PNG nor JPEG");
    const bool has_size = read_size(bytes, picture);
    if (picture->width > MAX_PICTURE_SIDE || picture->height > MAX_PICTURE_SIDE)
        return FAIL(error, "is %d by %d pixels, past the limit of %d by %d", picture->width,
                    picture->height, MAX_PICTURE_SIDE, MAX_PICTURE_SIDE);
    return has_size || is_damaged(error);
}

bool picture_decode(Bytes bytes, Mipmap *picture, Error *error)
{
    picture->texels = (Colour *)stbi_load_from_memory(bytes.start, bytes.size, &picture->width,
                                                      &picture->height, NULL, CHANNELS);
    return picture->texels || is_damaged(error);
}

bool picture_file_read(const Asset *file, Mipmap *picture, Error *error)
{
    Text raw = {0};
    *picture = (Mipmap){0};
    bool ok = asset_may_open(file, error) && file_read(file->path, MOST_MIB, &raw, error);
    const Bytes bytes = {(const uint8_t *)raw.bytes, raw.length};
    if (ok && !(picture_measure(bytes, picture, error) && picture_decode(bytes, picture, error)))
        ok = FAIL(error, "the picture %s", error->message);
    text_free(&raw);
    return ok;
}
