#include "render/gltf/buffers.h"

#include <string.h>

#include "core/base64.h"
#include "render/gltf/limits.h"

static void decode_data(Document *document, const char *uri, Text *contents)
{
    static const char mark[] = ";base64,";
    const char *start = strstr(uri, mark);
    const char *end = start ? base64_decode(start + strlen(mark), contents) : NULL;
    if (!end || (*end && *end != '='))
        document_fail(document, "it is damaged: a data URI is not base64");
}

// Undoes %20 and its like. Exporters on Windows leave backslashes.
static Text relative_path(const char *uri)
{
    Text path = {0};
    for (const char *at = uri; *at && path.length < MAX_LINE; at++) {
        char c = *at;
        if (c == '%' && is_hex_digit(at[1]) && is_hex_digit(at[2])) {
            c = (char)strtol((const char[]){at[1], at[2], '\0'}, NULL, 16);
            at += 2;
        }
        text_add_bytes(&path, c == '\\' ? "/" : (unsigned char)c < ' ' ? "?" : &c, 1);
    }
    return path;
}

// A file from a system that ignores letter case may be named in another. Null after a fault.
static char *find_file(Document *document, const char *relative)
{
    Error error;
    char *path = asset_reach(document->file, relative, &error);
    if (!path) {
        document_fail(document, "%s", error.message);
        return NULL;
    }
    char *folder = path_folder(path);
    char *found = file_exists(path) ? NULL : folder_find(folder, path_file_name(path));
    if (found && path_is_within(found, folder)) {
        free(path);
        path = string_clone(found);
    }
    free(found);
    free(folder);
    return path;
}

static bool read_file(Document *document, const char *relative, Text *contents)
{
    const Asset file = {find_file(document, relative), document->file->fence};
    if (!file.path)
        return false;
    ARRAY_PUSH(*document->other_files, file.path);
    if (!file_exists(file.path))
        return false;
    Error error;
    if (!asset_may_open(&file, &error) || !file_read(file.path, MAX_GLTF_MIB, contents, &error))
        document_fail(document, "%.200s: %s", relative, error.message);
    return !document->failed;
}

bool uri_read(Document *document, const char *uri, Text *contents)
{
    if (document->failed)
        return false;
    if (string_starts_with(uri, "data:")) {
        decode_data(document, uri, contents);
        return !document->failed;
    }
    Text relative = relative_path(uri);
    const bool is_read = read_file(document, text_string(&relative), contents);
    text_free(&relative);
    return is_read && document_count(document, &document->bytes_read, contents->length,
                                     MAX_GLTF_MIB << 20, "bytes in its files");
}

static Bytes buffer_bytes(Document *document, int index)
{
    const char *uri = json_string(document, document_item(document, LIST_BUFFERS, index), "uri");
    if (!*uri)
        return index == 0 ? document->binary : (Bytes){0};
    Text *contents = &document->buffers[index];
    if (!contents->bytes && !uri_read(document, uri, contents))
        document_fail(document, "its buffer \"%.200s\" is missing; put that file beside this one",
                      uri);
    return (Bytes){(const uint8_t *)contents->bytes, contents->length};
}

Bytes view_bytes(Document *document, const cJSON *view)
{
    const int index = json_index(document, view, "buffer", LIST_BUFFERS);
    const int offset = json_whole(document, view, "byteOffset", 0);
    const int size = json_whole(document, view, "byteLength", 0);
    const Bytes buffer = buffer_bytes(document, index);
    if (!buffer.start || size > buffer.size - offset)
        document_fail(document, "it is damaged or cut short: a buffer view runs past its buffer");
    return document->failed ? (Bytes){0} : (Bytes){buffer.start + offset, size};
}
