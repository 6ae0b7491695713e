// glTF files that are damaged, too large or reach too far.
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "render/gltf/limits.h"
#include "runner/test.h"
#include "support/gltf_loading.h"

static void check_refused(const Rig *rig, Text contents, const char *cause)
{
    GltfReading reading = load_bytes(rig, contents, (ModelOptions){0});
    CHECK(!reading.is_read && strstr(text_string(&reading.findings), cause),
          "it does not fail with \"%s\": %s", cause, text_string(&reading.findings));
    reading_free(&reading);
}

static void refuse_gltf(const Rig *rig, Gltf gltf, const char *cause)
{
    check_refused(rig, gltf_as_binary(&gltf), cause);
    gltf_free(&gltf);
}

typedef struct Damage {
    const char *path, *json, *cause;
} Damage;

TEST(each_damage_to_a_mesh_is_named)
{
    static const Damage damages[] = {
        {"asset/version", "'1.0'", "not glTF 2.0"},
        {"extensionsRequired", "['KHR_draco_mesh_compression']", "without compression"},
        {"accessors", "{}", "\"accessors\" is not an array"},
        {"accessors/1", "7", "is not an object"},
        {"accessors/0/byteOffset", "4", "runs past its buffer view"},
        {"accessors/0/byteOffset", "18446744073709551608", "\"byteOffset\" is not a whole"},
        {"accessors/0/count", "2000000000", "vertices than the limit of 600000"},
        {"accessors/0/count", "-1", "\"count\" is not a whole"},
        {"accessors/0/count", "3", "a vertex that its mesh lacks"},
        {"accessors/0/type", "'MAT4'", "positions are not of the type VEC3"},
        {"accessors/0/componentType", "5124", "wrong component type"},
        {"accessors/1/count", "3", "not as many texture coordinates"},
        {"accessors/2/count", "600003", "triangles than the limit of 200000"},
        {"accessors/0/sparse", "{'count': 5}", "replaces more than there is"},
        {"accessors/0/sparse",
         "{'count': 1, 'indices': {'bufferView': 3, 'componentType': 5121}, 'values': "
         "{'bufferView': 0}}",
         "index out of range"},
        {"accessors/0/bufferView", "", "it has no size"},
        {"bufferViews/0/byteStride", "2147483647", "runs past its buffer view"},
        {"bufferViews/0/byteStride", "4", "wrong component type or stride"},
        {"bufferViews/0/byteOffset", "2147483640", "runs past its buffer"},
        {"bufferViews/3/byteLength", "40", "picture number 1 is damaged"},
        {"buffers/0/uri", "'data:application/octet-stream;base64,*'", "not base64"},
        {"buffers/0/uri", "'gone.bin'", "\"gone.bin\" is missing"},
        {"meshes/0/primitives/0/mode", "1", "no triangles"},
        {"meshes/0/primitives/0/material", "1", "\"materials\" that is not there"},
        {"nodes/0/children", "[0]", "in a circle"},
        {"nodes", "[{'children': [1, 1]}, {'mesh': 0}]", "two parents"},
        {"nodes/0/matrix", "[1, 0, 0]", "not 16 usable numbers"},
        {"nodes/0/scale", "[1e13, 1, 1]", "not 3 usable numbers"},
        {"nodes/0/scale", "[1, 0, 1]", "none of its triangles has any area"},
        {"nodes", "[{'scale': [1e12, 1, 1], 'children': [1]}, {'scale': [1e12, 1, 1], 'mesh': 0}]",
         "beyond measure"}};
    Rig rig = rig_start((RigDesc){0});
    for (const Damage *damage = damages; damage < damages + COUNT_OF(damages); damage++) {
        Gltf gltf = gltf_card();
        gltf_set(&gltf, damage->path, "%s", damage->json);
        refuse_gltf(&rig, gltf, damage->cause);
    }
    Gltf gltf = gltf_card();
    memcpy(gltf.binary.bytes, &(float){NAN}, sizeof(float));
    refuse_gltf(&rig, gltf, "not a number");
    rig_stop(&rig);
}

TEST(each_damage_to_a_skin_or_an_animation_is_named)
{
    static const Damage damages[] = {
        {"skins/0/joints", "[1, 2]", "a joint that its skin lacks"},
        {"skins/0/joints/0", "99", "\"nodes\" that is not there"},
        {"skins/0/joints/7", "0", "fewer matrices than joints"},
        {"meshes/0/primitives/0/attributes/WEIGHTS_0", "", "joints and no weights"},
        {"animations/0/channels/0/sampler", "1", "has no sampler"},
        {"animations/0/samplers/0/interpolation", "'CUBICSPLINE'", "not as many values"},
        {"animations/0/samplers/0/input", "", "not as many values"},
        {"accessors/43/bufferView", "44", "times go backwards"},
        {"accessors/43/count", "2000001", "keyframes than the limit"}};
    Rig rig = rig_start((RigDesc){0});
    for (const Damage *damage = damages; damage < damages + COUNT_OF(damages); damage++) {
        Gltf gltf = gltf_beast(2);
        gltf_set(&gltf, damage->path, "%s", damage->json);
        refuse_gltf(&rig, gltf, damage->cause);
    }
    Gltf gltf = gltf_beast(2);
    gltf_add_channel(&gltf, 1, 1, "scale", "LINEAR", (const float[]){1, 1, 1, 900, 900, 900}, 2);
    refuse_gltf(&rig, gltf, "\"Walk\" swells it");
    rig_stop(&rig);
}

static Text text_of(const char *string)
{
    Text text = {0};
    text_add(&text, string);
    return text;
}

TEST(another_format_or_a_part_of_a_file_is_refused)
{
    Rig rig = rig_start((RigDesc){0});
    check_refused(&rig, text_of(""), "not a glTF file");
    check_refused(&rig, text_of("v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"), "not a glTF file");
    check_refused(&rig, text_of("{\n\"asset\":\n oops}"), "thing.glb:3: its JSON is damaged");
    Text deep = text_of("{\"extras\":");
    for (int i = 0; i < 100000; i++)
        text_add(&deep, "[");
    check_refused(&rig, deep, "its JSON is damaged");
    Gltf gltf = gltf_card();
    for (int length = 12; length < 1000; length += 97) {
        Text cut = gltf_as_binary(&gltf);
        text_truncate(&cut, length);
        check_refused(&rig, cut, "cut short");
    }
    gltf_free(&gltf);
    rig_stop(&rig);
}

static Gltf card_with_many(const char *list, int count, const char *json)
{
    Gltf gltf = gltf_card();
    gltf_set(&gltf, "extras", "%s", json);
    cJSON *array = cJSON_GetObjectItem(gltf.root, list);
    array = array ? array : cJSON_AddArrayToObject(gltf.root, list);
    for (int i = 0; i < count; i++)
        cJSON_AddItemToArray(array,
                             cJSON_Duplicate(cJSON_GetObjectItem(gltf.root, "extras"), true));
    return gltf;
}

static Gltf card_with_picture(const void *bytes, int size)
{
    Gltf gltf = gltf_card();
    gltf_set(&gltf, "images/0/bufferView", "%d", gltf_add_view(&gltf, bytes, size));
    return gltf;
}

TEST(past_a_limit_it_is_refused_with_the_limit)
{
    Rig rig = rig_start((RigDesc){0});
    refuse_gltf(&rig, card_with_many("nodes", MAX_JOINTS, "{}"), "bones than the limit of 2048");
    refuse_gltf(&rig, card_with_many("animations", MAX_ANIMATIONS + 1, "{}"), "limit of 256");
    Gltf gltf = card_with_many("nodes", 500, "{'mesh': 0}");
    gltf_set(&gltf, "scenes", "[]");
    refuse_gltf(&rig, gltf, "too many layers");
    gltf = gltf_card();
    for (int i = 0; i < MAX_NODE_DEPTH; i++)
        gltf_set(&gltf, "nodes/999", "{'children': [%d]}", i);
    refuse_gltf(&rig, gltf, "levels of nodes than the limit of 128");
    gltf = gltf_beast(2);
    for (int i = 0; i < MAX_SKIN_JOINTS; i++)
        gltf_set(&gltf, "skins/0/joints/999", "1");
    refuse_gltf(&rig, gltf, "bones in a skin than the limit of 512");
    static const char vast[] = "\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\1\0\0\0\0\x20\0";
    refuse_gltf(&rig, card_with_picture(vast, sizeof vast), "65536 by 8192 pixels, past the limit");

    Asset file = {.path = rig_write(&rig, "vast.glb", "", 0)};
    Report report = {0};
    assert_int_equal(truncate(file.path, ((off_t)MAX_GLTF_MIB << 20) + 1), 0);
    assert_false(model_load(&file, &(ModelOptions){0}, &(Model){0}, &(Strings){0}, &report));
    assert_non_null(strstr(report.findings.items[0].line, "limit of 64 MiB"));
    report_free(&report);
    asset_free(&file);
    rig_stop(&rig);
}

// stb_image would write thousands of codes into a table with room for 256.
TEST(a_jpeg_with_too_many_codes_is_not_decoded)
{
    uint8_t jpeg[5000] = {0xFF, 0xD8, 0xFF, 0xC4, 0x10, 0x03, 0x13};
    memset(jpeg + 7, 0xFF, 16);
    Rig rig = rig_start((RigDesc){0});
    refuse_gltf(&rig, card_with_picture(jpeg, sizeof jpeg), "picture number 1 is damaged");
    rig_stop(&rig);
}

static Gltf card_naming(const char *uri)
{
    Gltf gltf = gltf_card();
    gltf_set(&gltf, "images/0", "{'uri': '%s'}", uri);
    return gltf;
}

TEST(a_uri_reaches_nothing_outside_its_mod)
{
    Rig rig = rig_start((RigDesc){0});
    Text png = png_of(&(Colour){1, 2, 3, 255}, 1, 1);
    char *outside = rig_write(&rig, "secret.png", png.bytes, png.length);
    char *inside = rig_write(&rig, "mod/textures/My Fur.PNG", png.bytes, png.length);
    char *link = path_beside(inside, "link.png");
    char *pipe = path_beside(inside, "pipe.png");
    assert_int_equal(symlink(outside, link), 0);
    assert_int_equal(mkfifo(pipe, S_IRWXU), 0);
    const char *const escapes[] = {outside,
                                   "../../secret.png",
                                   "%2e%2e%2F%2e%2e%2Fsecret.png",
                                   "..\\\\..\\\\secret.png",
                                   "file:secret.png",
                                   "../textures/link.png"};
    for (int i = 0; i < COUNT_OF(escapes); i++)
        refuse_gltf(&rig, card_naming(escapes[i]), "lies outside its mod's folder");
    refuse_gltf(&rig, card_naming("../textures/pipe.png"), "not an ordinary file");

    GltfReading reading = load_sound(&rig, card_naming("../textures/LINK.png"), (ModelOptions){0});
    assert_int_equal(reading.model.skinned->textures.count, 0);
    reading_free(&reading);
    reading = load_sound(&rig, card_naming("..\\\\textures\\\\my%20fur.png"), (ModelOptions){0});
    assert_int_equal(reading.model.skinned->textures.count, 1);
    assert_true(file_is_same(reading.other_files.items[0], inside));
    reading_free(&reading);
    free(pipe);
    free(link);
    free(inside);
    free(outside);
    text_free(&png);
    rig_stop(&rig);
}

TEST(with_no_picture_or_no_material_it_is_plain_with_a_warning)
{
    Rig rig = rig_start((RigDesc){0});
    GltfReading reading = load_sound(&rig, card_naming("fur.png"), (ModelOptions){0});
    assert_non_null(strstr(reading.findings.bytes, "warning: its picture \"fur.png\" is missing"));
    assert_true(string_ends_with(reading.other_files.items[0], "/fur.png"));
    reading_free(&reading);
    reading = load_sound(&rig, card_with_picture("RIFF....WEBP", 12), (ModelOptions){0});
    assert_non_null(strstr(reading.findings.bytes, "neither PNG nor JPEG"));
    reading_free(&reading);
    Gltf gltf = gltf_card();
    gltf_set(&gltf, "meshes/0/primitives/0", "{'attributes': {'POSITION': 0}}");
    reading = load_sound(&rig, gltf, (ModelOptions){0});
    assert_non_null(strstr(reading.findings.bytes, "warning: a mesh has no material"));
    assert_int_equal(reading.model.skinned->levels[0].indices.count, 3);
    reading_free(&reading);
    rig_stop(&rig);
}
