#include "render/gltf/pictures.h"

#include <stb_image.h>

#include <string.h>

#include "render/gltf/buffers.h"
#include "render/gltf/limits.h"

enum { CHANNELS = 4, MOST_JPEG_SCANS = 100 };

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

static Mipmap decode(Document *document, const char *name, Bytes bytes, int *pixels)
{
    Mipmap picture = {0};
    const bool has_size = read_size(bytes, &picture);
    if (picture.width > MAX_PICTURE_SIDE || picture.height > MAX_PICTURE_SIDE)
        document_fail(document, "its picture %s is %d by %d pixels, past the limit of %d by %d",
                      name, picture.width, picture.height, MAX_PICTURE_SIDE, MAX_PICTURE_SIDE);
    else if (has_size && document_count(document, pixels, picture.width * picture.height,
                                        MAX_PIXELS, "pixels in its pictures"))
        picture.texels = (Colour *)stbi_load_from_memory(bytes.start, bytes.size, &picture.width,
                                                         &picture.height, NULL, CHANNELS);
    if (!picture.texels)
        document_fail(document, "its picture %s is damaged or cut short", name);
    return picture;
}

Mipmap picture_read(Document *document, int image, int *pixels)
{
    const cJSON *json = document_item(document, LIST_IMAGES, image);
    const char *uri = json_string(document, json, "uri");
    const cJSON *view = json_follow(document, json, "bufferView", LIST_VIEWS);
    Text name = {0};
    if (*uri && !string_starts_with(uri, "data:"))
        text_format(&name, "\"%.200s\"", uri);
    else
        text_format(&name, "number %d", image + 1);
    Text contents = {0};
    const bool is_there = view || (*uri && uri_read(document, uri, &contents));
    const Bytes bytes = view ? view_bytes(document, view)
                             : (Bytes){(const uint8_t *)contents.bytes, contents.length};
    Mipmap picture = {0};
    if (!document->failed && is_there && format_of(bytes) != PICTURE_OTHER)
        picture = decode(document, name.bytes, bytes, pixels);
    else if (!document->failed)
        report_file_warning(document->report, document->file->path, 0,
                            "its picture %s is %s, so it is drawn plain", name.bytes,
                            is_there ? "neither PNG nor JPEG" : "missing");
    text_free(&contents);
    text_free(&name);
    return picture;
}
