#include "render/gltf/document.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "render/gltf/limits.h"

#define LARGEST_NUMBER 1e12

enum { GLB_HEADER_SIZE = 12, CHUNK_HEADER_SIZE = 8 };

const char *const gltf_list_names[LIST_COUNT] = {
    "accessors", "animations", "buffers",  "bufferViews", "images", "materials",
    "meshes",    "nodes",      "samplers", "scenes",      "skins",  "textures"};

static void fail_at(Document *document, int line, const char *message)
{
    if (!document->failed)
        report_file_error(document->report, document->file->path, line, "%s", message);
    document->failed = true;
}

void document_fail(Document *document, const char *format, ...)
{
    Error error;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error.message, sizeof error.message, format, arguments);
    va_end(arguments);
    fail_at(document, 0, error.message);
}

bool document_count(Document *document, int *total, int more, int limit, const char *what)
{
    if (more > limit - *total)
        document_fail(document, "it has more %s than the limit of %d", what, limit);
    else
        *total += more;
    return !document->failed;
}

bool is_usable_number(double number)
{
    return fabs(number) <= LARGEST_NUMBER;
}

// No object of glTF's has many members. Looking through thousands for each use of one would stall.
static const cJSON *member_of(const cJSON *object, const char *name)
{
    enum { MOST_MEMBERS = 64 };
    const cJSON *member = cJSON_IsObject(object) ? object->child : NULL;
    for (int i = 0; member && i < MOST_MEMBERS; i++, member = member->next)
        if (strcmp(member->string, name) == 0)
            return cJSON_IsNull(member) ? NULL : member;
    return NULL;
}

static const cJSON *typed_member(Document *document, const cJSON *object, const char *name,
                                 cJSON_bool (*is_right)(const cJSON *), const char *type)
{
    const cJSON *member = member_of(object, name);
    if (!member || is_right(member))
        return member;
    document_fail(document, "it is damaged: \"%s\" is not %s", name, type);
    return NULL;
}

static cJSON_bool is_number(const cJSON *value)
{
    return cJSON_IsNumber(value) && is_usable_number(value->valuedouble);
}

static cJSON_bool is_whole(const cJSON *value)
{
    return cJSON_IsNumber(value) && value->valueint >= 0 && value->valuedouble == value->valueint;
}

const cJSON *json_object(Document *document, const cJSON *object, const char *name)
{
    return typed_member(document, object, name, cJSON_IsObject, "an object");
}

const cJSON *json_extension(Document *document, const cJSON *object, const char *name)
{
    return json_object(document, json_object(document, object, "extensions"), name);
}

const cJSON *json_array(Document *document, const cJSON *object, const char *name)
{
    return typed_member(document, object, name, cJSON_IsArray, "an array");
}

const char *json_string(Document *document, const cJSON *object, const char *name)
{
    const cJSON *member = typed_member(document, object, name, cJSON_IsString, "a string");
    return member ? member->valuestring : "";
}

bool json_flag(Document *document, const cJSON *object, const char *name)
{
    return cJSON_IsTrue(typed_member(document, object, name, cJSON_IsBool, "true or false"));
}

int json_whole(Document *document, const cJSON *object, const char *name, int fallback)
{
    const cJSON *member =
        typed_member(document, object, name, is_whole, "a whole number from 0 to 2147483647");
    return member ? member->valueint : fallback;
}

float json_number(Document *document, const cJSON *object, const char *name, float fallback)
{
    const cJSON *member = typed_member(document, object, name, is_number, "a usable number");
    return member ? (float)member->valuedouble : fallback;
}

bool json_numbers(Document *document, const cJSON *object, const char *name, float *values,
                  int count)
{
    const cJSON *array = json_array(document, object, name);
    if (!array)
        return false;
    const cJSON *item = array->child;
    int found = 0;
    for (; found < count && is_number(item); item = item->next)
        values[found++] = (float)item->valuedouble;
    if (found < count || item)
        document_fail(document, "it is damaged: \"%s\" is not %d usable numbers", name, count);
    return true;
}

JsonItems json_items(const cJSON *array)
{
    JsonItems items = {0};
    for (const cJSON *item = array ? array->child : NULL; item; item = item->next)
        ARRAY_PUSH(items, item);
    return items;
}

const cJSON *document_item(const Document *document, ListId list, int index)
{
    return index == NO_INDEX ? NULL : document->lists[list].items[index];
}

int json_as_index(Document *document, const cJSON *value, ListId list)
{
    if (is_whole(value) && value->valueint < document->lists[list].count)
        return value->valueint;
    if (value)
        document_fail(document, "it is damaged: it refers to one of its \"%s\" that is not there",
                      gltf_list_names[list]);
    return NO_INDEX;
}

int json_index(Document *document, const cJSON *object, const char *name, ListId list)
{
    return json_as_index(document, member_of(object, name), list);
}

const cJSON *json_follow(Document *document, const cJSON *object, const char *name, ListId list)
{
    return document_item(document, list, json_index(document, object, name, list));
}

static uint32_t word_at(const uint8_t *bytes)
{
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

// Takes the next chunk off the rest, if it is of that type.
static Bytes take_chunk(Document *document, Bytes *rest, const char type[4])
{
    if (rest->size < CHUNK_HEADER_SIZE || memcmp(rest->start + 4, type, 4) != 0)
        return (Bytes){0};
    if (word_at(rest->start) > (uint32_t)(rest->size - CHUNK_HEADER_SIZE)) {
        document_fail(document, "it is damaged: its %.4s chunk runs past its end", type);
        return (Bytes){0};
    }
    const Bytes chunk = {rest->start + CHUNK_HEADER_SIZE, (int)word_at(rest->start)};
    *rest = (Bytes){chunk.start + chunk.size, rest->size - CHUNK_HEADER_SIZE - chunk.size};
    return chunk;
}

// Returns its JSON.
static Bytes open_glb(Document *document, Bytes whole)
{
    if (word_at(whole.start + 4) != 2)
        document_fail(document, "it is not glTF 2.0; export it again as that");
    if (word_at(whole.start + 8) > (uint32_t)whole.size)
        document_fail(document, "it is cut short: it has %d of its %u bytes", whole.size,
                      word_at(whole.start + 8));
    Bytes rest = {whole.start + GLB_HEADER_SIZE, whole.size - GLB_HEADER_SIZE};
    const Bytes json = take_chunk(document, &rest, "JSON");
    document->binary = take_chunk(document, &rest, "BIN");
    return json;
}

static int count_any_of(Bytes bytes, const char *wanted)
{
    bool is_wanted[UINT8_MAX + 1] = {0};
    for (; *wanted; wanted++)
        is_wanted[(uint8_t)*wanted] = true;
    int count = 0;
    for (int i = 0; i < bytes.size; i++)
        count += is_wanted[bytes.start[i]];
    return count;
}

// Values are counted first, as each takes thirty times the room of its text.
static void parse(Document *document, Bytes json, bool has_lines)
{
    if (!document_count(document, &(int){0}, count_any_of(json, ",[{"), MAX_JSON_VALUES,
                        "values in its JSON"))
        return;
    const char *text = (const char *)json.start;
    const char *end = text;
    document->root = cJSON_ParseWithLengthOpts(text, (size_t)json.size, &end, false);
    if (cJSON_IsObject(document->root))
        return;
    const Bytes parsed = {json.start, text ? (int)(end - text) : 0};
    if (document->root || count_any_of(parsed, "{") == 0)
        document_fail(document, "it is not a glTF file; export it as glTF 2.0");
    else
        fail_at(document, has_lines ? 1 + count_any_of(parsed, "\n") : 0,
                "its JSON is damaged or cut short");
}

// Those of materials, textures and lights do no harm by being passed over.
static void check_extensions(Document *document)
{
    const cJSON *required = json_array(document, document->root, "extensionsRequired");
    for (const cJSON *item = required ? required->child : NULL; item; item = item->next) {
        const char *name = cJSON_IsString(item) ? item->valuestring : "";
        if (!strstr(name, "_materials_") && !strstr(name, "_texture_") &&
            !strstr(name, "_lights_") && strcmp(name, "KHR_mesh_quantization") != 0)
            document_fail(document,
                          "it needs the extension %.60s, which the game does not read; export it "
                          "again without%s",
                          name, strstr(name, "compression") ? " compression" : " that");
    }
}

static void index_lists(Document *document)
{
    for (ListId list = 0; list < LIST_COUNT; list++) {
        document->lists[list] =
            json_items(json_array(document, document->root, gltf_list_names[list]));
        ARRAY_EACH (const cJSON *, item, document->lists[list])
            if (!cJSON_IsObject(*item))
                document_fail(document, "it is damaged: one of its \"%s\" is not an object",
                              gltf_list_names[list]);
    }
    document->buffers = NEW(Text, document->lists[LIST_BUFFERS].count);
}

void document_open(Document *document)
{
    Error error;
    if (!file_read(document->file->path, MAX_GLTF_MIB, &document->contents, &error)) {
        fail_at(document, 0, error.message);
        return;
    }
    const Bytes whole = {(const uint8_t *)document->contents.bytes, document->contents.length};
    const bool is_binary = whole.size >= GLB_HEADER_SIZE && memcmp(whole.start, "glTF", 4) == 0;
    document->bytes_read = whole.size;
    parse(document, is_binary ? open_glb(document, whole) : whole, !is_binary);
    const cJSON *asset = json_object(document, document->root, "asset");
    const char *version = cJSON_GetStringValue(member_of(asset, "version"));
    if (!version || !string_starts_with(version, "2."))
        document_fail(document, "it is not glTF 2.0; export it again as that");
    check_extensions(document);
    index_lists(document);
}

void document_close(Document *document)
{
    for (int i = 0; i < document->lists[LIST_BUFFERS].count; i++)
        text_free(&document->buffers[i]);
    free(document->buffers);
    for (ListId list = 0; list < LIST_COUNT; list++)
        ARRAY_FREE(document->lists[list]);
    cJSON_Delete(document->root);
    text_free(&document->contents);
}
