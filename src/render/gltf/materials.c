#include "render/gltf/materials.h"

#include <string.h>

#include "render/gltf/limits.h"
#include "render/gltf/pictures.h"

#define BLENDED_CUTOFF 0.4f // of the material's own opacity
#define LEAST_CUTOFF 0.02f

// The first few textures are kept larger than the rest.
enum { LARGE_TEXTURES = 4, LARGE_SIDE = 1024, SMALL_SIDE = 512 };

// A picture this small is pixel art, whatever its sampler says.
enum { LARGEST_PIXEL_ART = 128 };

// A glTF sampler's numbers are OpenGL's.
static Wrap wrap_of(Document *document, const cJSON *sampler, const char *name)
{
    const int mode = json_whole(document, sampler, name, GL_REPEAT);
    return mode == GL_CLAMP_TO_EDGE     ? WRAP_CLAMP
           : mode == GL_MIRRORED_REPEAT ? WRAP_MIRROR
                                        : WRAP_REPEAT;
}

static int add_texture(GltfMaterials *materials, Document *document, TextureSource source)
{
    const Mipmap picture = picture_read(document, source.image, &materials->pixels);
    if (!picture.texels)
        return NO_TEXTURE;
    for (int i = 0; i < picture.width * picture.height && !source.is_cut_out; i++)
        picture.texels[i].alpha = UINT8_MAX;
    Texture texture = {.wraps = {source.wraps[0], source.wraps[1]},
                       .is_pixel_art = source.is_nearest ||
                                       max_int(picture.width, picture.height) <= LARGEST_PIXEL_ART};
    const int number = materials->skinned->textures.count;
    texture_fill(&texture, picture, number < LARGE_TEXTURES ? LARGE_SIDE : SMALL_SIDE);
    ARRAY_PUSH(materials->skinned->textures, texture);
    return number;
}

static bool sources_equal(const TextureSource *a, const TextureSource *b)
{
    return a->image == b->image && a->wraps[0] == b->wraps[0] && a->wraps[1] == b->wraps[1] &&
           a->is_nearest == b->is_nearest && a->is_cut_out == b->is_cut_out;
}

static int use_texture(GltfMaterials *materials, Document *document, const cJSON *texture,
                       bool is_cut_out)
{
    const cJSON *sampler = json_follow(document, texture, "sampler", LIST_SAMPLERS);
    TextureSource source = {
        .image = json_index(document, texture, "source", LIST_IMAGES),
        .wraps = {wrap_of(document, sampler, "wrapS"), wrap_of(document, sampler, "wrapT")},
        .is_nearest = json_whole(document, sampler, "magFilter", 0) == GL_NEAREST,
        .is_cut_out = is_cut_out};
    ARRAY_EACH (const TextureSource, known, materials->sources)
        if (sources_equal(known, &source))
            return known->texture;
    if (!document_count(document, &(int){materials->sources.count}, 1, MAX_TEXTURES, "textures"))
        return NO_TEXTURE;
    if (source.image == NO_INDEX)
        report_file_warning(document->report, document->file->path, 0,
                            "a texture has no PNG or JPEG picture, so it is drawn plain");
    source.texture =
        source.image == NO_INDEX ? NO_TEXTURE : add_texture(materials, document, source);
    ARRAY_PUSH(materials->sources, source);
    return source.texture;
}

static void read_texture(GltfMaterials *materials, Document *document, const cJSON *info,
                         GltfMaterial *material)
{
    const cJSON *texture = json_follow(document, info, "index", LIST_TEXTURES);
    if (!texture)
        return;
    const cJSON *transform = json_extension(document, info, "KHR_texture_transform");
    material->uv_set =
        json_whole(document, transform, "texCoord", json_whole(document, info, "texCoord", 0));
    json_numbers(document, transform, "offset", material->uv_offset.raw, 2);
    json_numbers(document, transform, "scale", material->uv_scale.raw, 2);
    material->uv_rotation = json_number(document, transform, "rotation", 0);
    material->drawn.texture = use_texture(materials, document, texture, material->drawn.cutoff > 0);
    for (int i = 0; i < 3 && material->drawn.texture == NO_TEXTURE; i++)
        material->colour.raw[i] *= PLAIN_GREY;
}

// Nothing is blended, so what is faintly there is drawn solid rather than lost.
static float cutoff_of(Document *document, const cJSON *json, float opacity)
{
    const char *mode = json_string(document, json, "alphaMode");
    if (strcmp(mode, "MASK") == 0)
        return json_number(document, json, "alphaCutoff", 0.5f);
    return strcmp(mode, "BLEND") == 0 ? max_float(BLENDED_CUTOFF * opacity, LEAST_CUTOFF) : 0;
}

static void read_material(GltfMaterials *materials, Document *document, const cJSON *json,
                          GltfMaterial *material)
{
    const cJSON *metallic = json_object(document, json, "pbrMetallicRoughness");
    const cJSON *glossy = json_extension(document, json, "KHR_materials_pbrSpecularGlossiness");
    const cJSON *base = glossy ? glossy : metallic;
    json_numbers(document, base, glossy ? "diffuseFactor" : "baseColorFactor", material->colour.raw,
                 4);
    material->drawn.is_two_sided = json_flag(document, json, "doubleSided");
    material->drawn.cutoff = cutoff_of(document, json, material->colour.w);
    // With a picture of where it glows, the factor alone would light it all.
    if (!json_object(document, json, "emissiveTexture"))
        json_numbers(document, json, "emissiveFactor", material->emission.raw, 3);
    material->drawn.glow = clamp(glms_vec3_max(material->emission), 0, 1);
    read_texture(materials, document,
                 json_object(document, base, glossy ? "diffuseTexture" : "baseColorTexture"),
                 material);
}

int materials_use(GltfMaterials *materials, Document *document, int index)
{
    for (int i = 0; i < materials->used.count; i++)
        if (materials->used.items[i].index == index)
            return i;
    GltfMaterial material = {.index = index,
                             .drawn = {.texture = NO_TEXTURE, .is_two_sided = true},
                             .colour = {{1, 1, 1, 1}},
                             .uv_scale = {{1, 1}}};
    if (document_count(document, &(int){materials->used.count}, 1, MAX_MATERIALS, "materials") &&
        index != NO_INDEX)
        read_material(materials, document, document_item(document, LIST_MATERIALS, index),
                      &material);
    ARRAY_PUSH(materials->used, material);
    return materials->used.count - 1;
}

void materials_free(GltfMaterials *materials)
{
    ARRAY_FREE(materials->used);
    ARRAY_FREE(materials->sources);
}

vec2s material_uv(const GltfMaterial *material, vec2s uv)
{
    return glms_vec2_add(
        glms_vec2_rotate(glms_vec2_mul(uv, material->uv_scale), -material->uv_rotation),
        material->uv_offset);
}

static float to_srgb(float linear)
{
    return linear <= 0.0031308f ? 12.92f * linear : 1.055f * powf(linear, 1 / 2.4f) - 0.055f;
}

Colour material_colour(const GltfMaterial *material, vec4s vertex_colour)
{
    vec4s light = glms_vec4_mul(material->colour, vertex_colour);
    for (int i = 0; i < 3; i++)
        light.raw[i] =
            to_srgb(light.raw[i] * (1 - material->drawn.glow) + material->emission.raw[i]);
    return colour_with_alpha(colour_of(light), light.w);
}
