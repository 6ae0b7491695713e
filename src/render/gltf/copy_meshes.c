#include "render/gltf/copy_meshes.h"

#include <stdio.h>

#include "render/gltf/limits.h"

typedef struct MeshCopier {
    CleanCopy *copy;
    Document *document;
    GltfMaterials *materials;
    int triangles, vertices, primitives, joint_uses; // so far
    bool has_warned;
} MeshCopier;

// A primitive that is being copied.
typedef struct Primitive {
    const cJSON *attributes;
    cJSON *copied_attributes;
    int vertex_count;
} Primitive;

static Numbers read_attribute(Document *document, Primitive primitive, const char *name,
                              AccessorDesc desc)
{
    const cJSON *accessor = json_follow(document, primitive.attributes, name, LIST_ACCESSORS);
    if (accessor && json_whole(document, accessor, "count", 0) != primitive.vertex_count)
        document_fail(document, "it is damaged: a mesh has not as many %s as vertices", desc.what);
    return accessor_read(document, accessor, desc);
}

static bool are_indices(Numbers numbers, int count)
{
    for (int i = 0; i < numbers.count * numbers.width; i++)
        if (numbers.values[i] < 0 || numbers.values[i] >= (float)count)
            return false;
    return true;
}

static void add_floats(MeshCopier *copier, Primitive primitive, const char *name, Numbers numbers)
{
    clean_copy_add_numbers(copier->copy, primitive.copied_attributes, name, numbers, NUMBER_FLOAT);
}

static void copy_uvs(MeshCopier *copier, Primitive primitive, const GltfMaterial *material)
{
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "TEXCOORD_%d", material->uv_set);
    const Numbers uvs =
        read_attribute(copier->document, primitive, name,
                       (AccessorDesc){"texture coordinates", 2, .zeroes_nonsense = true});
    add_floats(copier, primitive, "TEXCOORD_0", uvs);
}

// With no material and no colours of its own it would be a glaring white.
static void copy_colours(MeshCopier *copier, Primitive primitive, const GltfMaterial *material)
{
    Document *document = copier->document;
    Numbers colours = read_attribute(document, primitive, "COLOR_0",
                                     (AccessorDesc){"colours", 4, .may_lack_alpha = true});
    if (!colours.values && material->index == NO_INDEX && !document->failed) {
        colours = numbers_new(primitive.vertex_count, 4);
        for (int i = 0; i < 4 * colours.count; i++)
            colours.values[i] = i % 4 == 3 ? 1 : PLAIN_GREY;
        if (!copier->has_warned)
            report_file_warning(document->report, document->file->path, 0,
                                "a mesh has no material, so it is drawn plain");
        copier->has_warned = true;
    }
    add_floats(copier, primitive, "COLOR_0", colours);
}

// A joint that has no weight may be any number.
static void copy_weights(MeshCopier *copier, Primitive primitive, int joint_count)
{
    Document *document = copier->document;
    const Numbers joints = read_attribute(document, primitive, "JOINTS_0",
                                          (AccessorDesc){.what = "joints", .width = 4});
    const Numbers weights = read_attribute(document, primitive, "WEIGHTS_0",
                                           (AccessorDesc){"weights", 4, .zeroes_nonsense = true});
    if (!joints.values || !weights.values) {
        document_fail(document, "it is damaged: a mesh has joints and no weights");
    } else {
        for (int i = 0; i < 4 * joints.count; i++)
            joints.values[i] = weights.values[i] > 0 ? joints.values[i] : 0;
        if (!are_indices(joints, joint_count))
            document_fail(document, "it is damaged: a vertex follows a joint that its skin lacks");
    }
    if (document->failed) {
        free(joints.values);
        free(weights.values);
        return;
    }
    clean_copy_add_numbers(copier->copy, primitive.copied_attributes, "JOINTS_0", joints,
                           NUMBER_UINT16);
    add_floats(copier, primitive, "WEIGHTS_0", weights);
}

static void copy_indices(MeshCopier *copier, const cJSON *accessor, cJSON *copied, int vertex_count)
{
    const Numbers indices =
        accessor_read(copier->document, accessor, (AccessorDesc){.what = "indices", .width = 1});
    if (are_indices(indices, vertex_count)) {
        clean_copy_add_numbers(copier->copy, copied, "indices", indices, NUMBER_UINT32);
        return;
    }
    document_fail(copier->document, "it is damaged: a triangle has a vertex that its mesh lacks");
    free(indices.values);
}

// The modes are OpenGL's. Points and lines have no triangles.
static int count_triangles(int mode, int corners)
{
    if (mode == GL_TRIANGLE_STRIP || mode == GL_TRIANGLE_FAN)
        return max_int(corners - 2, 0);
    return mode == GL_TRIANGLES ? corners / 3 : 0;
}

// Null if it has nothing to draw. Its size is checked before any of it is read.
static cJSON *copy_primitive(MeshCopier *copier, const cJSON *source, int joint_count)
{
    Document *document = copier->document;
    Primitive primitive = {.attributes = json_object(document, source, "attributes")};
    const cJSON *positions =
        json_follow(document, primitive.attributes, "POSITION", LIST_ACCESSORS);
    const cJSON *indices = json_follow(document, source, "indices", LIST_ACCESSORS);
    const int mode = json_whole(document, source, "mode", GL_TRIANGLES);
    const int triangles =
        count_triangles(mode, json_whole(document, indices ? indices : positions, "count", 0));
    primitive.vertex_count = json_whole(document, positions, "count", 0);
    if (!document_count(document, &copier->primitives, 1, MAX_PRIMITIVES, "pieces of mesh") ||
        !positions || triangles == 0 ||
        !document_count(document, &copier->triangles, triangles, MAX_TRIANGLES, "triangles") ||
        !document_count(document, &copier->vertices, primitive.vertex_count, MAX_VERTICES,
                        "vertices") ||
        !document_count(document, &copier->joint_uses, joint_count, MAX_JOINT_USES,
                        "bones, counted for each piece of mesh,"))
        return NULL;
    const int used = materials_use(copier->materials, document,
                                   json_index(document, source, "material", LIST_MATERIALS));
    cJSON *copied = cJSON_CreateObject();
    primitive.copied_attributes = cJSON_AddObjectToObject(copied, "attributes");
    cJSON_AddNumberToObject(copied, "mode", mode);
    cJSON_AddNumberToObject(copied, "material", used);
    copy_indices(copier, indices, copied, primitive.vertex_count);
    add_floats(copier, primitive, "POSITION",
               accessor_read(document, positions, (AccessorDesc){.what = "positions", .width = 3}));
    add_floats(copier, primitive, "NORMAL",
               read_attribute(document, primitive, "NORMAL",
                              (AccessorDesc){"normals", 3, .zeroes_nonsense = true}));
    copy_uvs(copier, primitive, &copier->materials->used.items[used]);
    copy_colours(copier, primitive, &copier->materials->used.items[used]);
    if (joint_count > 0 && json_follow(document, primitive.attributes, "JOINTS_0", LIST_ACCESSORS))
        copy_weights(copier, primitive, joint_count);
    return copied;
}

static Numbers inverse_binds_of(Document *document, const cJSON *skin, int joint_count)
{
    Numbers matrices =
        accessor_read(document, json_follow(document, skin, "inverseBindMatrices", LIST_ACCESSORS),
                      (AccessorDesc){.what = "inverse bind matrices", .width = 16});
    if (matrices.values && matrices.count < joint_count)
        document_fail(document, "it is damaged: a skin has fewer matrices than joints");
    if (matrices.values) {
        matrices.count = min_int(matrices.count, joint_count);
        return matrices;
    }
    matrices = numbers_new(joint_count, 16);
    for (int i = 0; i < 16 * joint_count; i++)
        matrices.values[i] = i % 16 % 5 == 0 ? 1.0f : 0; // along each diagonal
    return matrices;
}

static int copy_skin(MeshCopier *copier, const cJSON *skin, const JsonItems *joints,
                     const CopiedNode *nodes)
{
    int index;
    cJSON *copied = clean_copy_add(copier->copy, LIST_SKINS, &index);
    ARRAY_EACH (const cJSON *, joint, *joints) {
        const int node = json_as_index(copier->document, *joint, LIST_NODES);
        if (node != NO_INDEX)
            json_append(copied, "joints", cJSON_CreateNumber(nodes[node].joint));
    }
    clean_copy_add_numbers(copier->copy, copied, "inverseBindMatrices",
                           inverse_binds_of(copier->document, skin, joints->count), NUMBER_FLOAT);
    return index;
}

// Each node gets a mesh and a skin of its own, as assimp keeps a skin in its mesh.
static void copy_mesh(MeshCopier *copier, const CopiedNode *node, const CopiedNode *nodes)
{
    Document *document = copier->document;
    const cJSON *primitives = json_array(
        document, json_follow(document, node->source, "mesh", LIST_MESHES), "primitives");
    if (!primitives)
        return;
    const cJSON *skin = json_follow(document, node->source, "skin", LIST_SKINS);
    JsonItems joints = json_items(json_array(document, skin, "joints"));
    document_count(document, &(int){0}, joints.count, MAX_SKIN_JOINTS, "bones in a skin");
    cJSON *mesh = NULL;
    int index = NO_INDEX;
    for (const cJSON *source = primitives->child; source && !document->failed;
         source = source->next) {
        cJSON *primitive = copy_primitive(copier, source, joints.count);
        if (primitive && !mesh)
            mesh = clean_copy_add(copier->copy, LIST_MESHES, &index);
        if (primitive)
            json_append(mesh, "primitives", primitive);
    }
    if (mesh)
        cJSON_AddNumberToObject(node->copy, "mesh", index);
    if (mesh && joints.count > 0)
        cJSON_AddNumberToObject(node->copy, "skin", copy_skin(copier, skin, &joints, nodes));
    ARRAY_FREE(joints);
}

void copy_meshes(CleanCopy *copy, Document *document, const CopiedNode *nodes,
                 GltfMaterials *materials)
{
    MeshCopier copier = {.copy = copy, .document = document, .materials = materials};
    for (int i = 0; i < document->lists[LIST_NODES].count && !document->failed; i++)
        if (nodes[i].is_shown)
            copy_mesh(&copier, &nodes[i], nodes);
    if (copier.triangles == 0)
        document_fail(document, "its scene has no triangles to draw");
    for (int i = 0; i < materials->used.count; i++)
        clean_copy_add(copy, LIST_MATERIALS, &(int){0});
}
