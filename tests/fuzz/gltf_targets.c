// A glTF file, by its bytes, and by edits to the JSON of a sound one.
#include "fuzz/targets.h"

#include "render/impostor/billboard.h"
#include "support/gltf_loading.h"

enum { EDIT_SIZE = 4, MOST_EDITS = 12 };

typedef struct JsonPlace {
    cJSON *parent, *item;
} JsonPlace;

typedef ARRAY(JsonPlace) JsonPlaces;

static void check_indices(const Skinned *skinned)
{
    for (const SkinnedMesh *mesh = skinned->levels; mesh < skinned->levels + skinned->level_count;
         mesh++) {
        ARRAY_EACH (const GLuint, index, mesh->indices)
            CHECK(*index < (GLuint)mesh->vertices.count, "a triangle has no vertex");
        ARRAY_EACH (const SkinnedVertex, vertex, mesh->vertices)
            for (int i = 0; i < VERTEX_WEIGHTS; i++)
                CHECK(vertex->bindings[i] < skinned->skeleton.bindings.count,
                      "a vertex has no joint");
    }
}

static bool use(const Rig *rig, Text contents)
{
    GltfReading reading = load_bytes(rig, contents, (ModelOptions){0});
    const Model *model = &reading.model;
    if (reading.is_read) {
        check_indices(model->skinned);
        CHECK(isnormal(model->extent * model->radius * model->height), "it has no size");
        Billboard billboard = {0};
        Pose pose;
        pose_begin(&pose, model, model->bone_count);
        for (ClipId clip = CLIP_WALK; clip <= CLIP_DIE; clip++)
            pose_add_loop(&pose, clip, 1000, 0.3f);
        billboard_paint(&billboard, &pose, (Viewpoint){.yaw = 130, .texel = model->extent / 6});
        billboard_free(&billboard);
    }
    reading_free(&reading);
    return reading.is_read;
}

static bool read_gltf(Arena *arena, Text *input)
{
    Text contents = {0};
    text_add_bytes(&contents, input->bytes, input->length);
    return use(&arena->rig, contents);
}

// It has some of everything that is read. Its texture is tiny, as each input has to unpack it.
static Gltf make_sound_gltf(void)
{
    static const Colour pixels[4 * 4] = {{255, 0, 0, 255}, {0, 255, 0, 128}, {0, 0, 255, 255}};
    static const float keys[18] = {1, 1, 1, 2, 1, 1, 0, 1, 0, 1, 1, 3};
    Gltf gltf = gltf_beast(2);
    gltf_paint(&gltf, pixels, 4);
    gltf_add_channel(&gltf, 1, 1, "translation", "CUBICSPLINE", keys, 6);
    gltf_add_channel(&gltf, 2, 2, "scale", "STEP", keys, 2);
    gltf_set(&gltf, "nodes/2/children", "[8]");
    gltf_set(&gltf, "nodes/8",
             "{'mesh': 1, 'name': 'left', 'matrix': [-1,0,0,0, 0,1,0,0, 0,0,1,0, 0,0,0,1]}");
    gltf_set(&gltf, "nodes/3/name", "'right'");
    gltf_set(&gltf, "meshes/1/primitives",
             "[{'attributes': {'POSITION': 0, 'COLOR_0': 3}, 'mode': 6}]");
    gltf_set(&gltf, "accessors/0/sparse",
             "{'count': 2, 'values': {'bufferView': 1}, 'indices': {'bufferView': 5, "
             "'componentType': 5125}}");
    gltf_set(&gltf, "bufferViews/0/byteStride", "12");
    gltf_set(&gltf, "materials/0/alphaMode", "'MASK'");
    gltf_set(&gltf, "materials/0/emissiveFactor", "[0.1, 0, 0]");
    gltf_set(&gltf, "materials/0/pbrMetallicRoughness/baseColorTexture/extensions",
             "{'KHR_texture_transform': {'scale': [2, 2], 'rotation': 1, 'texCoord': 0}}");
    return gltf;
}

// A copy, as making it costs more than reading it.
static Gltf sound_gltf(void)
{
    static Gltf original;
    if (!original.root)
        original = make_sound_gltf();
    Gltf copy = {.root = cJSON_Duplicate(original.root, true)};
    text_add_bytes(&copy.binary, original.binary.bytes, original.binary.length);
    return copy;
}

static void sow_gltf(Arena *arena, Text *seed)
{
    (void)arena;
    Gltf gltf = sound_gltf();
    *seed = gltf_as_binary(&gltf);
    gltf_free(&gltf);
}

static JsonPlaces list_places(cJSON *root)
{
    JsonPlaces places = {0};
    for (int next = -1; next < places.count; next++) {
        cJSON *parent = next < 0 ? root : places.items[next].item;
        for (cJSON *item = parent->child; item; item = item->next)
            ARRAY_PUSH(places, (JsonPlace){parent, item});
    }
    return places;
}

// Null takes the old value away.
static cJSON *new_value(const cJSON *old, uint8_t how, uint8_t which)
{
    static const char *const values[] = {"-1",           "0.5",        "1e-30",
                                         "1e12",         "-1e12",      "65536",
                                         "2147483647",   "4294967296", "5120",
                                         "5121",         "5122",       "5123",
                                         "5125",         "5126",       "true",
                                         "null",         "[]",         "{}",
                                         "[[0]]",        "\"\"",       "\"SCALAR\"",
                                         "\"VEC2\"",     "\"VEC3\"",   "\"VEC4\"",
                                         "\"MAT4\"",     "\"STEP\"",   "\"CUBICSPLINE\"",
                                         "\"rotation\"", "\"scale\"",  "\"weights\"",
                                         "\"Attack\"",   "\"Die\""};
    switch (how % 6) {
    case 0:
        return NULL;
    case 1:
        return cJSON_Parse(values[which % COUNT_OF(values)]);
    case 2:
        return cJSON_Duplicate(old->next ? old->next : old, true);
    case 3:
        return cJSON_CreateNumber(old->valuedouble + which % 9 - 4);
    default:
        return cJSON_CreateNumber(which % (how % 2 ? 8 : 80));
    }
}

// Each edit is two bytes for a place, and two for what is put there.
static bool read_gltf_edits(Arena *arena, Text *input)
{
    Gltf gltf = sound_gltf();
    for (int i = 0; i < min_int(input->length / EDIT_SIZE, MOST_EDITS); i++) {
        const uint8_t *edit = (const uint8_t *)input->bytes + i * EDIT_SIZE;
        JsonPlaces places = list_places(gltf.root);
        if (places.count == 0)
            break;
        const JsonPlace place = places.items[(edit[0] << 8 | edit[1]) % places.count];
        cJSON *value = new_value(place.item, edit[2], edit[3]);
        if (!value)
            cJSON_Delete(cJSON_DetachItemViaPointer(place.parent, place.item));
        else if (cJSON_IsArray(place.parent))
            cJSON_ReplaceItemViaPointer(place.parent, place.item, value);
        else
            cJSON_ReplaceItemInObjectCaseSensitive(place.parent, place.item->string, value);
        ARRAY_FREE(places);
    }
    const bool is_read = use(&arena->rig, gltf_as_binary(&gltf));
    gltf_free(&gltf);
    return is_read;
}

static void sow_gltf_edits(Arena *arena, Text *seed)
{
    (void)arena;
    text_add(seed, "..."); // too short for an edit
}

const Target gltf_target = {.name = "gltf", .read = read_gltf, .sow = sow_gltf};
const Target gltf_edits_target = {
    .name = "gltf_edits", .read = read_gltf_edits, .sow = sow_gltf_edits};
