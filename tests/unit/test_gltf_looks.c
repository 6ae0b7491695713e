// What a glTF model looks like once it has been read: its paint, its shape and its size.
#include "render/impostor/billboard.h"
#include "render/model/stretch.h"
#include "runner/test.h"
#include "support/gltf_loading.h"
#include "ui/draw/icon_painter.h"

enum { SIDE = 16 };

static int letter_of(Colour colour)
{
    if (colour.red > 128 && colour.green > 128)
        return colour.blue > 128 ? 'w' : 'y';
    return colour.red > 128 ? 'r' : colour.green > 128 ? 'g' : colour.blue > 128 ? 'b' : 'k';
}

// A letter for the middle of each quarter as it is seen from ahead, from the top left. A dot is
// nothing. It frees the builder.
static void check_quarters(const Rig *rig, Gltf gltf, float turn, const char *expected)
{
    GltfReading reading = load_sound(rig, gltf, (ModelOptions){.turn = turn});
    Raster raster = {0};
    Pose pose;
    pose_begin(&pose, &reading.model, 1);
    raster_pose(&raster, &pose, glms_rotate_make(PI, GLMS_YUP), INFINITY);
    raster_fill(&raster, SIDE, SIDE, SIDE, (vec2s){{SIDE / 2.0f, 0}});
    char seen[5] = {0};
    for (int i = 0; i < 4; i++) {
        const RasterSample *sample =
            &raster.samples.items[(i < 2 ? 12 : 4) * SIDE + (i % 2 ? 12 : 4)];
        seen[i] = (char)(sample->is_covered ? letter_of(sample->colour) : '.');
        CHECK(!sample->is_covered || sample->normal.z > 0.9f, "its normal faces away");
    }
    assert_string_equal(seen, expected);
    raster_free(&raster);
    reading_free(&reading);
}

#define PICTURE "materials/0/pbrMetallicRoughness/baseColorTexture"
#define TRANSFORM PICTURE "/extensions/KHR_texture_transform"

TEST(a_texture_shows_as_its_material_and_its_nodes_say)
{
    static const struct {
        const char *path, *json, *seen;
        float turn;
    } cases[] = {{"extras", "0", "rgb.", 0},
                 {"materials/0/alphaMode", "'BLEND'", "rgb.", 0},
                 {"materials/0/alphaMode", "", "rgbw", 0},
                 {"materials/0/pbrMetallicRoughness/baseColorFactor", "[1, 0, 1, 1]", "rkb.", 0},
                 {"extras", "0", "....", 180},
                 {"materials/0/doubleSided", "true", "gr.b", 180},
                 {"asset/generator", "'Blockbench 4.9 glTF exporter'", "rgb.", 180},
                 {"nodes/0/scale", "[-3, 3, 3]", "gr.b", 0},
                 {"nodes/0/matrix", "[-1,0,0,0, 0,1,0,0, 0,0,1,0, 7,8,9,1]", "gr.b", 0},
                 {"nodes/0/rotation", "[0, 0, 1, 1]", "g.rb", 0},
                 {"nodes/0/rotation", "[0, 1, 0, 1]", "rgb.", 90},
                 {TRANSFORM "/offset", "[0.5, 0]", "gr.b", 0},
                 {TRANSFORM "/scale", "[0.5, 1]", "rrbb", 0},
                 {TRANSFORM "/rotation", "1.5708", "br.g", 0},
                 {"meshes/0/primitives/0",
                  "{'attributes': {'POSITION': 0, 'TEXCOORD_0': 1}, 'mode': 5, 'material': 0}",
                  "rgb.", 0},
                 {"nodes",
                  "[{'mesh': 0, 'children': [1, 2]}, {'name': 'armLeft', 'translation': [-1, 0, "
                  "0]}, {'name': 'RightArm', 'translation': [1, 0, 0]}]",
                  "rgb.", 180},
                 {"nodes",
                  "[{'mesh': 0, 'children': [1, 2]}, {'name': 'armLeft', 'translation': [1, 0, "
                  "0]}, {'name': 'RightArm', 'translation': [-1, 0, 0]}]",
                  "rgb.", 0}};
    Rig rig = rig_start((RigDesc){0});
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Gltf gltf = gltf_card();
        gltf_set(&gltf, cases[i].path, "%s", cases[i].json);
        check_quarters(&rig, gltf, cases[i].turn, cases[i].seen);
    }
    Gltf gltf = gltf_card();
    gltf_set(&gltf, TRANSFORM "/offset", "[1, 1]");
    gltf_set(&gltf, "textures/0/sampler", "0");
    gltf_set(&gltf, "samplers/0", "{'wrapS': %d, 'wrapT': %d}", GL_MIRRORED_REPEAT,
             GL_CLAMP_TO_EDGE);
    check_quarters(&rig, gltf, 0, ".b.b");
    rig_stop(&rig);
}

TEST(packed_interleaved_and_sparse_numbers_are_read)
{
    Rig rig = rig_start((RigDesc){0});
    Gltf gltf = gltf_card();
    static const uint16_t uvs_and_padding[] = {65535, 65535, 9, 9, 0, 65535, 9, 9,
                                               65535, 0,     9, 9, 0, 0,     9, 9};
    const int view = gltf_add_view(&gltf, uvs_and_padding, sizeof uvs_and_padding);
    gltf_set(&gltf, "bufferViews/4/byteStride", "8");
    gltf_set(
        &gltf, "accessors/3",
        "{'bufferView': %d, 'componentType': 5123, 'normalized': true, 'count': 4, 'type': 'VEC2'}",
        view);
    gltf_set(&gltf, "meshes/0/primitives/0/attributes/TEXCOORD_1", "3");
    gltf_set(&gltf, PICTURE "/texCoord", "1");
    gltf_set(&gltf, "accessors/0/bufferView", "%s", "");
    gltf_set(&gltf, "accessors/0/sparse",
             "{'count': 3, 'values': {'bufferView': 0, 'byteOffset': 12}, 'indices': "
             "{'bufferView': %d, 'componentType': 5121}}",
             gltf_add_view(&gltf, "\1\2\3", 3));
    check_quarters(&rig, gltf, 0, "gr.b");
    rig_stop(&rig);
}

TEST(colours_are_multiplied_in_linear_light_and_shown_in_srgb)
{
    Rig rig = rig_start((RigDesc){0});
    Gltf gltf = gltf_card();
    static const uint8_t colours[] = {255, 255, 0, 255, 255, 0, 255, 255, 0, 255, 255, 0};
    gltf_set(&gltf, "meshes/0/primitives/0/attributes/COLOR_0", "%d",
             gltf_add_accessor(&gltf, colours, 4, 3, NUMBER_UINT8));
    gltf_set(&gltf, "accessors/3/normalized", "true");
    gltf_set(&gltf, "materials/0",
             "{'pbrMetallicRoughness': {'baseColorFactor': [1, 0.216, 1, 1]}}");
    GltfReading reading = load_bytes(&rig, gltf_as_text(&gltf), (ModelOptions){0});
    CHECK(reading.is_read && reading.findings.length == 0, "%s", text_string(&reading.findings));
    assert_memory_equal(&reading.model.skinned->levels[0].vertices.items[0].colour,
                        ((uint8_t[]){255, 128, 0, 255}), 4);
    reading_free(&reading);
    gltf_free(&gltf);
    rig_stop(&rig);
}

TEST(it_stands_on_the_ground_at_its_species_height_and_keeps_its_proportions)
{
    Rig rig = rig_start((RigDesc){0});
    Gltf gltf = gltf_beast(4);
    gltf_add_channel(&gltf, 0, 1, "translation", "LINEAR", (const float[]){30, -70, 9}, 1);
    GltfReading reading = load_sound(&rig, gltf, (ModelOptions){0});
    Kind kind = *kind_named(&rig, "pig");
    kind.height = 3;
    Raster raster = {0};
    Pose pose;
    pose_begin(&pose, &reading.model, 1);
    raster_pose(&raster, &pose, glms_scale_make(model_stretch(&reading.model, &kind)), INFINITY);
    CHECK_NEAR(raster.low.y, 0, 0.001);
    CHECK_NEAR(raster.high.y, 3, 0.001);
    CHECK_NEAR(raster.low.z, -raster.high.z, 0.001);
    CHECK_NEAR(raster.high.x, 3 * 2 / 8.5, 0.05);
    raster_free(&raster);
    reading_free(&reading);

    gltf = gltf_card();
    gltf_set(&gltf, "nodes/0/rotation", "[-1, 0, 0, 1]");
    reading = load_sound(&rig, gltf, (ModelOptions){0});
    const Kind *chest = kind_named(&rig, "chest");
    CHECK_NEAR(model_stretch(&reading.model, chest).x * reading.model.half.x, chest->radius, 0.001);
    reading_free(&reading);
    rig_stop(&rig);
}

static int covered_samples(const Model *model, float most_triangles)
{
    Raster raster = {0};
    Pose pose;
    pose_begin(&pose, model, 1);
    pose_add(&pose, CLIP_RUN, 0.5f, 1);
    raster_pose(&raster, &pose, glms_rotate_make(PI / 2, GLMS_YUP), most_triangles);
    raster_fill(&raster, 128, 64, 60, (vec2s){{64, 0}});
    CHECK((float)raster.mesh->indices.count <= 3 * most_triangles, "it has no level so coarse");
    int covered = 0;
    ARRAY_EACH (const RasterSample, sample, raster.samples)
        covered += sample->is_covered;
    raster_free(&raster);
    return covered;
}

TEST(a_heavy_model_has_coarse_levels_of_much_the_same_outline)
{
    Rig rig = rig_start((RigDesc){0});
    GltfReading reading = load_sound(&rig, gltf_beast(14), (ModelOptions){0});
    const int whole = covered_samples(&reading.model, INFINITY);
    assert_in_range(covered_samples(&reading.model, 1600), whole * 9 / 10, whole + 20);
    assert_in_range(covered_samples(&reading.model, 500), whole * 8 / 10, whole + 20);
    reading_free(&reading);
    rig_stop(&rig);
}

static void check_has_red_green_and_blue(const Colour *pixels, int count)
{
    int counts[UINT8_MAX] = {0};
    for (int i = 0; i < count; i++)
        counts[letter_of(pixels[i])] += pixels[i].alpha > 0;
    CHECK(counts['r'] > count / 16 && counts['g'] > count / 16 && counts['b'] > count / 16 &&
              counts['w'] == 0,
          "of %d, %d are red, %d green, %d blue and %d white", count, counts['r'], counts['g'],
          counts['b'], counts['w']);
}

TEST(its_icon_and_its_impostor_show_its_texture)
{
    Rig rig = rig_start((RigDesc){0});
    GltfReading reading = load_sound(&rig, gltf_card(), (ModelOptions){0});
    const Image icon =
        icon_paint((IconDesc){.model = &reading.model, .tint = 0xFFFFFF, .side = 48});
    check_has_red_green_and_blue(icon.pixels, icon.width * icon.height);
    free(icon.pixels);
    Billboard billboard = {0};
    Pose pose;
    pose_begin(&pose, &reading.model, 1);
    billboard_paint(&billboard, &pose, (Viewpoint){.yaw = 180, .texel = 0.05f});
    check_has_red_green_and_blue(billboard.texels.items, billboard.texels.count);
    billboard_free(&billboard);
    reading_free(&reading);
    rig_stop(&rig);
}
