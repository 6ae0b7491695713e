#include "support/gltf_builder.h"

#include <stb_image_write.h>

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

Gltf gltf_new(void)
{
    Gltf gltf = {.root = cJSON_CreateObject()};
    gltf_set(&gltf, "asset/version", "'2.0'");
    gltf_set(&gltf, "scenes/0/nodes", "[0]");
    return gltf;
}

void gltf_free(Gltf *gltf)
{
    cJSON_Delete(gltf->root);
    text_free(&gltf->binary);
}

static cJSON *child_of(const cJSON *parent, const char *step)
{
    return cJSON_IsArray(parent) ? cJSON_GetArrayItem(parent, (int)strtol(step, NULL, 10))
                                 : cJSON_GetObjectItemCaseSensitive(parent, step);
}

static cJSON *put(cJSON *parent, const char *step, cJSON *item)
{
    cJSON *old = child_of(parent, step);
    if (old && item && cJSON_IsArray(parent)) {
        cJSON_ReplaceItemViaPointer(parent, old, item);
        return item;
    }
    cJSON_Delete(cJSON_DetachItemViaPointer(parent, old));
    if (cJSON_IsArray(parent))
        cJSON_AddItemToArray(parent, item);
    else
        cJSON_AddItemToObject(parent, step, item);
    return item;
}

void gltf_set(Gltf *gltf, const char *path, const char *format, ...)
{
    char json[MAX_LINE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(json, sizeof json, format, arguments);
    va_end(arguments);
    for (char *quote = json; (quote = strchr(quote, '\''));)
        *quote = '"';
    cJSON *value = cJSON_Parse(json);
    ASSERT(value || !*json);
    char *steps = string_clone(path);
    char *rest = steps;
    cJSON *parent = gltf->root;
    const char *step = string_next_piece(&rest, '/');
    for (; rest; step = string_next_piece(&rest, '/'))
        parent =
            child_of(parent, step)
                ? child_of(parent, step)
                : put(parent, step, is_digit(*rest) ? cJSON_CreateArray() : cJSON_CreateObject());
    put(parent, step, value);
    free(steps);
}

static int last_of(const Gltf *gltf, const char *list)
{
    return cJSON_GetArraySize(child_of(gltf->root, list)) - 1;
}

int gltf_add_view(Gltf *gltf, const void *bytes, int size)
{
    gltf_set(gltf, "bufferViews/99999", "{'buffer': 0, 'byteOffset': %d, 'byteLength': %d}",
             gltf->binary.length, size);
    text_add_bytes(&gltf->binary, bytes, size);
    text_add_bytes(&gltf->binary, "\0\0\0", -size & 3);
    gltf_set(gltf, "buffers/0/byteLength", "%d", gltf->binary.length);
    return last_of(gltf, "bufferViews");
}

int gltf_add_accessor(Gltf *gltf, const void *values, int count, int width, NumberType type)
{
    const int size = type >= NUMBER_UINT32 ? 4 : type >= NUMBER_INT16 ? 2 : 1;
    gltf_set(gltf, "accessors/99999",
             "{'bufferView': %d, 'componentType': %d, 'count': %d, 'type': '%s'}",
             gltf_add_view(gltf, values, count * width * size), (int)type, count,
             accessor_type_name(width));
    return last_of(gltf, "accessors");
}

int gltf_add_floats(Gltf *gltf, const float *values, int count, int width)
{
    return gltf_add_accessor(gltf, values, count, width, NUMBER_FLOAT);
}

void gltf_add_channel(Gltf *gltf, int animation, int node, const char *path,
                      const char *interpolation, const float *values, int value_count)
{
    static const float times[] = {0, 1, 2, 3, 4};
    const int keys = strcmp(interpolation, "CUBICSPLINE") == 0 ? value_count / 3 : value_count;
    const int input = gltf_add_floats(gltf, times, keys, 1);
    const int output =
        gltf_add_floats(gltf, values, value_count, strcmp(path, "rotation") == 0 ? 4 : 3);
    const int sampler = cJSON_GetArraySize(
        child_of(cJSON_GetArrayItem(child_of(gltf->root, "animations"), animation), "samplers"));
    char place[MAX_LINE];
    snprintf(place, sizeof place, "animations/%d/samplers/%d", animation, sampler);
    gltf_set(gltf, place, "{'input': %d, 'output': %d, 'interpolation': '%s'}", input, output,
             interpolation);
    snprintf(place, sizeof place, "animations/%d/channels/%d", animation, sampler);
    gltf_set(gltf, place, "{'sampler': %d, 'target': {'node': %d, 'path': '%s'}}", sampler, node,
             path);
}

static void collect(void *text, void *bytes, int size)
{
    text_add_bytes(text, bytes, size);
}

Text png_of(const Colour *pixels, int width, int height)
{
    Text png = {0};
    stbi_write_png_to_func(collect, &png, width, height, 4, pixels, 0);
    return png;
}

static Text printed(const cJSON *root)
{
    char *json = cJSON_Print(root);
    const int length = (int)strlen(json);
    return (Text){json, length, length + 1};
}

Text gltf_as_binary(Gltf *gltf)
{
    Text json = printed(gltf->root);
    text_add_bytes(&json, "   ", -json.length & 3);
    const int32_t header[] = {2, 28 + json.length + gltf->binary.length, json.length};
    Text file = {0};
    text_add(&file, "glTF");
    text_add_bytes(&file, (const char *)header, sizeof header);
    text_format(&file, "JSON%s", json.bytes);
    text_add_bytes(&file, (const char *)&gltf->binary.length, 4);
    text_add_bytes(&file, "BIN", 4);
    text_add_bytes(&file, gltf->binary.bytes, gltf->binary.length);
    text_free(&json);
    return file;
}

Text gltf_as_text(Gltf *gltf)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    cJSON *buffer = child_of(child_of(gltf->root, "buffers"), "0");
    if (child_of(buffer, "uri"))
        return printed(gltf->root);
    Text uri = {0};
    text_add(&uri, "data:application/octet-stream;base64,");
    for (int bit = 0; bit < 8 * gltf->binary.length; bit += 6) {
        const uint8_t *pair = (const uint8_t *)&gltf->binary.bytes[bit / 8];
        text_add_bytes(&uri, &digits[(pair[0] << 8 | pair[1]) >> (10 - bit % 8) & 63], 1);
    }
    text_add_bytes(&uri, "==", (3 - gltf->binary.length % 3) % 3);
    cJSON_AddStringToObject(buffer, "uri", uri.bytes);
    text_free(&uri);
    const Text file = printed(gltf->root);
    cJSON_DeleteItemFromObject(buffer, "uri");
    return file;
}

void gltf_paint(Gltf *gltf, const Colour *pixels, int side)
{
    Text png = png_of(pixels, side, side);
    gltf_set(gltf, "images/0", "{'bufferView': %d, 'mimeType': 'image/png'}",
             gltf_add_view(gltf, png.bytes, png.length));
    gltf_set(gltf, "textures/0/source", "0");
    gltf_set(gltf, "materials/0/pbrMetallicRoughness/baseColorTexture/index", "0");
    text_free(&png);
}

Gltf gltf_card(void)
{
    Gltf gltf = gltf_new();
    gltf_add_floats(&gltf, (const float[]){0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0}, 4, 3);
    gltf_add_floats(&gltf, (const float[]){0, 1, 1, 1, 0, 0, 1, 0}, 4, 2);
    gltf_add_accessor(&gltf, (const uint8_t[]){0, 1, 2, 2, 1, 3}, 6, 1, NUMBER_UINT8);
    gltf_paint(
        &gltf,
        (const Colour[]){{255, 0, 0, 255}, {0, 255, 0, 255}, {0, 0, 255, 255}, {255, 255, 255, 0}},
        2);
    gltf_set(&gltf, "materials/0/alphaMode", "'MASK'");
    gltf_set(&gltf, "meshes/0/primitives/0",
             "{'attributes': {'POSITION': 0, 'TEXCOORD_0': 1}, 'indices': 2, 'material': 0}");
    gltf_set(&gltf, "nodes/0/mesh", "0");
    return gltf;
}

// Each is an ellipsoid on a joint of its own. The body is first, and the legs are last.
static const struct {
    const char *name;
    vec3s pivot, centre, radii;
} beast_parts[] = {{"Body", {{0, 0, 0}}, {{0, 5, 0}}, {{2, 2, 5}}},
                   {"Head", {{0, 6, 4}}, {{0, 7, 6}}, {{1.4f, 1.5f, 2.2f}}},
                   {"Tail", {{0, 6, -4}}, {{0, 6, -6}}, {{0.6f, 0.6f, 2.2f}}},
                   {"Leg.1", {{1.2f, 4.5f, 3}}, {{1.2f, 2.5f, 3}}, {{0.7f, 2.5f, 0.7f}}},
                   {"Leg.2", {{-1.2f, 4.5f, 3}}, {{-1.2f, 2.5f, 3}}, {{0.7f, 2.5f, 0.7f}}},
                   {"Leg.3", {{-1.2f, 4.5f, -3}}, {{-1.2f, 2.5f, -3}}, {{0.7f, 2.5f, 0.7f}}},
                   {"Leg.4", {{1.2f, 4.5f, -3}}, {{1.2f, 2.5f, -3}}, {{0.7f, 2.5f, 0.7f}}}};

enum { BEAST_PARTS = COUNT_OF(beast_parts), FIRST_LEG = 3 };

// The top of each part goes a little with the body.
static void add_beast_part(Gltf *gltf, int part, int rings)
{
    const int across = 2 * rings + 1;
    const int count = across * (rings + 1);
    vec3s *positions = NEW(vec3s, count);
    vec3s *normals = NEW(vec3s, count);
    vec2s *uvs = NEW(vec2s, count);
    vec4s *weights = NEW(vec4s, count);
    Colour *joints = NEW(Colour, count);
    Indices indices = {0};
    for (int i = 0; i < count; i++) {
        const int ring = i / across;
        uvs[i] = (vec2s){{(float)(i % across) / (float)(across - 1), (float)ring / (float)rings}};
        const float width = sinf(PI * uvs[i].y);
        const vec3s unit = VEC3(width * sinf(2 * PI * uvs[i].x), cosf(PI * uvs[i].y),
                                width * cosf(2 * PI * uvs[i].x));
        positions[i] =
            glms_vec3_add(beast_parts[part].centre, glms_vec3_mul(unit, beast_parts[part].radii));
        normals[i] = glms_vec3_normalize(glms_vec3_div(unit, beast_parts[part].radii));
        weights[i].y = part == 0 ? 0 : 0.4f * positive_part(unit.y);
        weights[i].x = 1 - weights[i].y;
        joints[i].red = (uint8_t)part;
        const int corners[] = {0, across, 1, 1, across, across + 1};
        for (int j = 0; j < COUNT_OF(corners) && ring < rings && (i + 1) % across; j++)
            ARRAY_PUSH(indices, (GLuint)(i + corners[j]));
    }
    const int first = gltf_add_accessor(gltf, positions, count, 3, NUMBER_FLOAT);
    gltf_add_accessor(gltf, normals, count, 3, NUMBER_FLOAT);
    gltf_add_accessor(gltf, uvs, count, 2, NUMBER_FLOAT);
    gltf_add_accessor(gltf, weights, count, 4, NUMBER_FLOAT);
    gltf_add_accessor(gltf, joints, count, 4, NUMBER_UINT8);
    gltf_add_accessor(gltf, indices.items, indices.count, 1, NUMBER_UINT32);
    gltf_set(gltf, "meshes/0/primitives/99",
             "{'attributes': {'POSITION': %d, 'NORMAL': %d, 'TEXCOORD_0': %d, 'WEIGHTS_0': %d, "
             "'JOINTS_0': %d}, 'indices': %d, 'material': 0}",
             first, first + 1, first + 2, first + 3, first + 4, first + 5);
    free(positions);
    free(normals);
    free(uvs);
    free(weights);
    free(joints);
    ARRAY_FREE(indices);
}

static void add_swing(Gltf *gltf, int animation, int part, float degrees)
{
    const float sine_of_half = sinf(glm_rad(degrees) / 2);
    const float cosine_of_half = cosf(glm_rad(degrees) / 2);
    const float keys[] = {sine_of_half, 0, 0, cosine_of_half, -sine_of_half, 0, 0, cosine_of_half,
                          sine_of_half, 0, 0, cosine_of_half};
    gltf_add_channel(gltf, animation, 1 + part, "rotation", "LINEAR", keys, 3);
}

static void paint_stripes(Gltf *gltf)
{
    enum { SIDE = 256, STRIPE = 16 };
    Colour *pixels = NEW(Colour, SIDE * SIDE);
    for (int i = 0; i < SIDE * SIDE; i++)
        pixels[i] = rgba(i / SIDE > 3 * SIDE / 4 ? 0xF0E8D8
                         : i / STRIPE % 2        ? 0xD07828
                                                 : 0x503020,
                         1);
    gltf_paint(gltf, pixels, SIDE);
    free(pixels);
}

Gltf gltf_beast(int fineness)
{
    Gltf gltf = gltf_new();
    mat4s inverse_binds[BEAST_PARTS];
    gltf_set(&gltf, "scenes/0/nodes", "[0, 1]");
    gltf_set(&gltf, "nodes/0", "{'mesh': 0, 'skin': 0}");
    gltf_set(&gltf, "animations", "[{'name': 'Idle'}, {'name': 'Walk'}, {'name': 'Run'}]");
    for (int part = 0; part < BEAST_PARTS; part++) {
        const vec3s pivot = beast_parts[part].pivot;
        gltf_set(&gltf, "nodes/99", "{'name': '%s', 'translation': [%f, %f, %f]}",
                 beast_parts[part].name, pivot.x, pivot.y, pivot.z);
        gltf_set(&gltf, "skins/0/joints/99", "%d", 1 + part);
        if (part > 0)
            gltf_set(&gltf, "nodes/1/children/99", "%d", 1 + part);
        inverse_binds[part] = glms_translate_make(glms_vec3_negate(pivot));
        add_beast_part(&gltf, part, fineness);
    }
    gltf_set(&gltf, "skins/0/inverseBindMatrices", "%d",
             gltf_add_accessor(&gltf, inverse_binds, BEAST_PARTS, 16, NUMBER_FLOAT));
    add_swing(&gltf, 0, FIRST_LEG - 1, 20);
    for (int leg = FIRST_LEG; leg < BEAST_PARTS; leg++) {
        add_swing(&gltf, 1, leg, leg % 2 ? 30 : -30);
        add_swing(&gltf, 2, leg, leg < FIRST_LEG + 2 ? 50 : -50);
    }
    paint_stripes(&gltf);
    return gltf;
}
