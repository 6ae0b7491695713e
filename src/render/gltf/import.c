#include "render/gltf/import.h"

#include <assimp/cimport.h>
#include <assimp/scene.h>

#include <string.h>

typedef struct Importer {
    Document *document;
    const struct aiScene *scene;
    const GltfMaterials *materials;
    Skeleton *skeleton;
    SkinnedMesh *mesh;
} Importer;

// The joints that one vertex follows, the greatest weight first.
typedef struct VertexWeights {
    int bindings[VERTEX_WEIGHTS];
    float weights[VERTEX_WEIGHTS];
} VertexWeights;

// One of assimp's meshes, and the joint that it is on.
typedef struct PlacedMesh {
    const struct aiMesh *mesh;
    const GltfMaterial *material;
    int joint;
} PlacedMesh;

typedef ARRAY(PlacedMesh) PlacedMeshes;

bool import_is_built(void)
{
    return true;
}

// The copy names each thing by its index.
static int index_in(const struct aiString *name, int count)
{
    const int index = (int)strtol(name->data, NULL, 10);
    ASSERT(index >= 0 && index < count);
    return index;
}

static vec3s vector_of(struct aiVector3D vector)
{
    return VEC3(vector.x, vector.y, vector.z);
}

static mat4s matrix_of(const struct aiMatrix4x4 *m)
{
    return (mat4s){{{m->a1, m->b1, m->c1, 0},
                    {m->a2, m->b2, m->c2, 0},
                    {m->a3, m->b3, m->c3, 0},
                    {m->a4, m->b4, m->c4, 1}}};
}

static int bind(Importer *importer, int joint, mat4s offset)
{
    Skeleton *skeleton = importer->skeleton;
    for (int i = 0; i < skeleton->bindings.count; i++) {
        const JointBinding *known = &skeleton->bindings.items[i];
        bool is_same = known->joint == joint;
        for (int column = 0; column < 4 && is_same; column++)
            is_same = glms_vec4_eqv(known->offset.col[column], offset.col[column]);
        if (is_same)
            return i;
    }
    if (!document_count(importer->document, &(int){skeleton->bindings.count}, 1, MAX_BINDINGS,
                        "bones and rigid parts"))
        return 0;
    ARRAY_PUSH(skeleton->bindings, (JointBinding){joint, offset});
    return skeleton->bindings.count - 1;
}

static void add_influence(VertexWeights *influences, int binding, float weight)
{
    for (int i = VERTEX_WEIGHTS - 1; i >= 0 && weight > influences->weights[i]; i--) {
        if (i + 1 < VERTEX_WEIGHTS) {
            influences->bindings[i + 1] = influences->bindings[i];
            influences->weights[i + 1] = influences->weights[i];
        }
        influences->bindings[i] = binding;
        influences->weights[i] = weight;
    }
}

// For each vertex. One with no weights follows the mesh's own joint.
static VertexWeights *influences_of(Importer *importer, PlacedMesh placed)
{
    const struct aiMesh *mesh = placed.mesh;
    VertexWeights *all = NEW(VertexWeights, (int)mesh->mNumVertices);
    for (unsigned i = 0; i < mesh->mNumBones; i++) {
        const struct aiBone *bone = mesh->mBones[i];
        if (bone->mNumWeights == 0 || bone->mWeights[0].mWeight <= 0)
            continue;
        const int binding = bind(importer, index_in(&bone->mName, importer->skeleton->joints.count),
                                 matrix_of(&bone->mOffsetMatrix));
        for (unsigned j = 0; j < bone->mNumWeights; j++)
            add_influence(&all[bone->mWeights[j].mVertexId], binding, bone->mWeights[j].mWeight);
    }
    int own = NO_INDEX;
    for (unsigned i = 0; i < mesh->mNumVertices; i++)
        if (all[i].weights[0] == 0) {
            own = own == NO_INDEX ? bind(importer, placed.joint, GLMS_MAT4_IDENTITY) : own;
            add_influence(&all[i], own, 1);
        }
    return all;
}

// The greatest takes up what rounding leaves, or the vertex would drift towards the world's origin.
static void set_weights(SkinnedVertex *vertex, const VertexWeights *influences)
{
    float sum = 0;
    for (int i = 0; i < VERTEX_WEIGHTS; i++)
        sum += influences->weights[i];
    int left = UINT8_MAX;
    for (int i = VERTEX_WEIGHTS - 1; i >= 0; i--) {
        vertex->bindings[i] = (uint16_t)influences->bindings[i];
        vertex->weights[i] =
            (uint8_t)(i == 0 ? left : (int)(influences->weights[i] / sum * UINT8_MAX));
        left -= vertex->weights[i];
    }
}

// assimp counts a picture's rows from the bottom.
static SkinnedVertex vertex_of(PlacedMesh placed, unsigned index, const VertexWeights *influences)
{
    const struct aiMesh *mesh = placed.mesh;
    const struct aiColor4D colour =
        mesh->mColors[0] ? mesh->mColors[0][index] : (struct aiColor4D){1, 1, 1, 1};
    const struct aiVector3D uv =
        mesh->mTextureCoords[0] ? mesh->mTextureCoords[0][index] : (struct aiVector3D){0, 1, 0};
    SkinnedVertex vertex = {
        .position = vector_of(mesh->mVertices[index]),
        .uv = material_uv(placed.material, (vec2s){{uv.x, 1 - uv.y}}),
        .colour =
            material_colour(placed.material, (vec4s){{colour.r, colour.g, colour.b, colour.a}})};
    set_weights(&vertex, &influences[index]);
    if (mesh->mNormals)
        skinned_set_normal(&vertex, vector_of(mesh->mNormals[index]));
    return vertex;
}

static bool has_normals(const struct aiMesh *mesh)
{
    for (unsigned i = 0; i < mesh->mNumVertices && mesh->mNormals; i++)
        if (glms_vec3_norm2(vector_of(mesh->mNormals[i])) > 0)
            return true;
    return false;
}

// With no normals it is faceted, so each triangle has vertices of its own.
static void add_facet(SkinnedMesh *mesh, PlacedMesh placed, const unsigned corners[3],
                      const VertexWeights *influences)
{
    const struct aiVector3D *at = placed.mesh->mVertices;
    const vec3s first = vector_of(at[corners[0]]);
    const vec3s normal = glms_vec3_cross(glms_vec3_sub(vector_of(at[corners[1]]), first),
                                         glms_vec3_sub(vector_of(at[corners[2]]), first));
    for (int i = 0; i < 3; i++) {
        SkinnedVertex vertex = vertex_of(placed, corners[i], influences);
        skinned_set_normal(&vertex, normal);
        ARRAY_PUSH(mesh->indices, (GLuint)mesh->vertices.count);
        ARRAY_PUSH(mesh->vertices, vertex);
    }
}

static void add_mesh(Importer *importer, PlacedMesh placed)
{
    SkinnedMesh *mesh = importer->mesh;
    const struct aiMesh *source = placed.mesh;
    VertexWeights *influences = influences_of(importer, placed);
    const bool is_smooth = has_normals(source);
    const GLuint first = (GLuint)mesh->vertices.count;
    for (unsigned i = 0; i < source->mNumVertices && is_smooth; i++)
        ARRAY_PUSH(mesh->vertices, vertex_of(placed, i, influences));
    for (const struct aiFace *face = source->mFaces; face < source->mFaces + source->mNumFaces;
         face++) {
        for (int i = 0; i < 3 && is_smooth; i++)
            ARRAY_PUSH(mesh->indices, first + face->mIndices[i]);
        if (!is_smooth)
            add_facet(mesh, placed, face->mIndices, influences);
    }
    free(influences);
}

static PlacedMeshes list_meshes(const Importer *importer)
{
    const struct aiScene *scene = importer->scene;
    const GltfMaterials *materials = importer->materials;
    PlacedMeshes all = {0};
    ARRAY(const struct aiNode *) nodes = {0};
    ARRAY_PUSH(nodes, scene->mRootNode);
    for (int next = 0; next < nodes.count; next++) {
        const struct aiNode *node = nodes.items[next];
        for (unsigned i = 0; i < node->mNumChildren; i++)
            ARRAY_PUSH(nodes, node->mChildren[i]);
        for (unsigned i = 0; i < node->mNumMeshes; i++) {
            const struct aiMesh *mesh = scene->mMeshes[node->mMeshes[i]];
            struct aiString name = {0};
            aiGetMaterialString(scene->mMaterials[mesh->mMaterialIndex], AI_MATKEY_NAME, &name);
            ARRAY_PUSH(all,
                       (PlacedMesh){mesh,
                                    &materials->used.items[index_in(&name, materials->used.count)],
                                    index_in(&node->mName, importer->skeleton->joints.count)});
        }
    }
    ARRAY_FREE(nodes);
    return all;
}

static bool are_drawn_alike(SkinnedMaterial a, SkinnedMaterial b)
{
    return a.texture == b.texture && a.cutoff == b.cutoff && a.glow == b.glow &&
           a.is_two_sided == b.is_two_sided;
}

// Colours are in the vertices, so the meshes of many materials make one part.
static void add_meshes(Importer *importer)
{
    PlacedMeshes all = list_meshes(importer);
    ARRAY_EACH (const PlacedMesh, first, all) {
        if (!first->mesh)
            continue;
        SkinnedPart part = {first->material->drawn, importer->mesh->indices.count, 0};
        ARRAY_EACH (PlacedMesh, placed, all)
            if (placed->mesh && are_drawn_alike(placed->material->drawn, part.material)) {
                add_mesh(importer, *placed);
                placed->mesh = NULL;
            }
        part.count = importer->mesh->indices.count - part.first;
        ARRAY_PUSH(importer->mesh->parts, part);
    }
    ARRAY_FREE(all);
}

static Keyframe key_of(const struct aiNodeAnim *channel, JointPath path, unsigned index,
                       double rate)
{
    if (path == PATH_ROTATION) {
        const struct aiQuatKey *key = &channel->mRotationKeys[index];
        return (Keyframe){(float)(key->mTime / rate),
                          {{key->mValue.x, key->mValue.y, key->mValue.z, key->mValue.w}}};
    }
    const struct aiVectorKey *key =
        path == PATH_SCALE ? &channel->mScalingKeys[index] : &channel->mPositionKeys[index];
    return (Keyframe){(float)(key->mTime / rate), glms_vec4(vector_of(key->mValue), 0)};
}

static void add_curves(const Skeleton *skeleton, Animation *animation,
                       const struct aiNodeAnim *channel, double rate)
{
    const unsigned counts[PATH_COUNT] = {channel->mNumPositionKeys, channel->mNumRotationKeys,
                                         channel->mNumScalingKeys};
    for (JointPath path = 0; path < PATH_COUNT; path++) {
        const Curve curve = {index_in(&channel->mNodeName, skeleton->joints.count), path,
                             animation->keys.count, (int)counts[path]};
        for (unsigned i = 0; i < counts[path]; i++)
            ARRAY_PUSH(animation->keys, key_of(channel, path, i, rate));
        if (curve.key_count > 0)
            ARRAY_PUSH(animation->curves, curve);
    }
}

static void add_animation(const Skeleton *skeleton, const struct aiAnimation *source)
{
    Animation *animation =
        &skeleton->animations.items[index_in(&source->mName, skeleton->animations.count)];
    for (unsigned i = 0; i < source->mNumChannels; i++)
        add_curves(skeleton, animation, source->mChannels[i], source->mTicksPerSecond);
    animation_trim(animation);
}

void import_copy(Document *document, const Text *copy, const GltfMaterials *materials)
{
    const struct aiScene *scene =
        aiImportFileFromMemory(copy->bytes, (unsigned)copy->length, 0, "glb");
    if (!scene) {
        document_fail(document, "assimp cannot read it: %s", aiGetErrorString());
        return;
    }
    Importer importer = {.document = document,
                         .scene = scene,
                         .materials = materials,
                         .skeleton = &materials->skinned->skeleton,
                         .mesh = &materials->skinned->levels[0]};
    add_meshes(&importer);
    for (unsigned i = 0; i < scene->mNumAnimations; i++)
        add_animation(importer.skeleton, scene->mAnimations[i]);
    aiReleaseImport(scene);
}
