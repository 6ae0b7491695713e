#include "render/gltf/pictures.h"

#include "render/gltf/buffers.h"
#include "render/gltf/limits.h"

static Mipmap decode(Document *document, const char *name, Bytes bytes, int *pixels)
{
    Mipmap picture = {0};
    Error error = {0};
    if (!picture_measure(bytes, &picture, &error) ||
        (document_count(document, pixels, picture.width * picture.height, MAX_PIXELS,
                        "pixels in its pictures") &&
         !picture_decode(bytes, &picture, &error)))
        document_fail(document, "its picture %s %s", name, error.message);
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
    if (!document->failed && is_there && picture_is_of_known_format(bytes))
        picture = decode(document, name.bytes, bytes, pixels);
    else if (!document->failed)
        report_file_warning(document->report, document->file->path, 0,
                            "its picture %s is %s, so it is drawn plain", name.bytes,
                            is_there ? "neither PNG nor JPEG" : "missing");
    text_free(&contents);
    text_free(&name);
    return picture;
}
