#include "render/gltf/copy_nodes.h"

#include <string.h>

#include "render/gltf/limits.h"

const char *const joint_path_names[PATH_COUNT] = {"translation", "rotation", "scale"};

int path_width(JointPath path)
{
    return path == PATH_ROTATION ? 4 : 3;
}

// One that mirrors is given a negative scale along x.
static JointTransform decomposed(mat4s matrix)
{
    vec3s scale = glms_decompose_scalev(matrix);
    const vec3s across = glms_vec3_cross(glms_vec3(matrix.col[0]), glms_vec3(matrix.col[1]));
    if (glms_vec3_dot(across, glms_vec3(matrix.col[2])) < 0)
        scale.x = -scale.x;
    mat4s turn = GLMS_MAT4_IDENTITY;
    for (int axis = 0; axis < 3; axis++)
        if (isnormal(scale.raw[axis]))
            turn.col[axis] =
                glms_vec4(glms_vec3_divs(glms_vec3(matrix.col[axis]), scale.raw[axis]), 0);
    const versors rotation = glms_mat4_quat(turn);
    return (JointTransform){{[PATH_TRANSLATION] = glms_vec4(glms_vec3(matrix.col[3]), 0),
                             [PATH_ROTATION] = {{rotation.x, rotation.y, rotation.z, rotation.w}},
                             [PATH_SCALE] = glms_vec4(scale, 0)}};
}

static JointTransform transform_of(Document *document, const cJSON *node)
{
    float columns[4 * 4] = {0};
    JointTransform transform = {{[PATH_ROTATION] = {{0, 0, 0, 1}}, [PATH_SCALE] = {{1, 1, 1, 0}}}};
    if (json_numbers(document, node, "matrix", columns, COUNT_OF(columns))) {
        mat4s matrix;
        memcpy(&matrix, columns, sizeof matrix);
        transform = decomposed(matrix);
    }
    for (JointPath path = 0; path < PATH_COUNT; path++)
        json_numbers(document, node, joint_path_names[path], transform.paths[path].raw,
                     path_width(path));
    transform.paths[PATH_ROTATION] = unit_rotation(transform.paths[PATH_ROTATION]);
    return transform;
}

// `Head`, `b_Head_05` or `mixamorig:Head`, but not `Headlamp` or `HeadTop_End`.
static bool is_head(const char *name)
{
    for (const char *at = name; *at; at++)
        if (lower_case(*at) == 'h' && strncmp(at + 1, "ead", 3) == 0 &&
            (at == name || *at == 'H' || strchr("_:.- ", at[-1])))
            return strspn(at + 4, "_.0123456789") == strlen(at + 4);
    return false;
}

static void find_parents(Document *document, CopiedNode *nodes, int count)
{
    for (int i = 0; i < count; i++) {
        const cJSON *children = json_array(document, nodes[i].source, "children");
        for (const cJSON *item = children ? children->child : NULL; item; item = item->next) {
            const int child = json_as_index(document, item, LIST_NODES);
            if (child == NO_INDEX)
                return;
            if (nodes[child].parent != NO_INDEX)
                document_fail(document, "it is damaged: node %d has two parents", child);
            nodes[child].parent = i;
        }
    }
}

static void measure_depths(Document *document, CopiedNode *nodes, int count)
{
    for (CopiedNode *node = nodes; node < nodes + count && !document->failed; node++) {
        for (int above = node->parent; above != NO_INDEX && node->depth <= count;
             above = nodes[above].parent)
            node->depth++;
        if (node->depth > count)
            document_fail(document,
                          "it is damaged: its nodes are children of each other in a circle");
        document_count(document, &(int){1}, node->depth, MAX_NODE_DEPTH, "levels of nodes");
    }
}

// A file with no scene shows all that it has.
static void mark_scene(Document *document, CopiedNode *nodes, int count)
{
    const cJSON *scene = json_follow(document, document->root, "scene", LIST_SCENES);
    if (!scene && document->lists[LIST_SCENES].count > 0)
        scene = document_item(document, LIST_SCENES, 0);
    const cJSON *roots = json_array(document, scene, "nodes");
    for (const cJSON *item = roots ? roots->child : NULL; item; item = item->next) {
        const int root = json_as_index(document, item, LIST_NODES);
        if (root != NO_INDEX)
            nodes[root].is_shown = true;
    }
    for (int i = 0; i < count && !scene; i++)
        nodes[i].is_shown = true;
}

static void add_node(CleanCopy *copy, Document *document, Skeleton *skeleton, CopiedNode *node,
                     const CopiedNode *parent)
{
    const Joint joint = {parent ? parent->joint : NO_JOINT, transform_of(document, node->source)};
    ARRAY_PUSH(skeleton->joints, joint);
    node->copy = clean_copy_add(copy, LIST_NODES, &node->joint);
    node->is_shown |= parent && parent->is_shown;
    for (JointPath path = 0; path < PATH_COUNT; path++)
        cJSON_AddItemToObject(node->copy, joint_path_names[path],
                              cJSON_CreateFloatArray(joint.rest.paths[path].raw, path_width(path)));
    if (skeleton->head == NO_JOINT && parent &&
        is_head(json_string(document, node->source, "name")))
        skeleton->head = node->joint;
}

CopiedNode *copy_nodes(CleanCopy *copy, Document *document, Skeleton *skeleton)
{
    int count = 0;
    document_count(document, &count, document->lists[LIST_NODES].count, MAX_JOINTS,
                   "nodes and bones");
    CopiedNode *nodes = NEW(CopiedNode, count);
    for (int i = 0; i < count; i++)
        nodes[i] =
            (CopiedNode){.source = document_item(document, LIST_NODES, i), .parent = NO_INDEX};
    find_parents(document, nodes, count);
    measure_depths(document, nodes, count);
    if (document->failed)
        return nodes;
    mark_scene(document, nodes, count);
    cJSON *scene = clean_copy_add(copy, LIST_SCENES, &(int){0});
    skeleton->head = NO_JOINT;
    for (int depth = 0; depth < MAX_NODE_DEPTH; depth++)
        for (CopiedNode *node = nodes; node < nodes + count; node++) {
            if (node->depth != depth)
                continue;
            const CopiedNode *parent = depth > 0 ? &nodes[node->parent] : NULL;
            add_node(copy, document, skeleton, node, parent);
            json_append(parent ? parent->copy : scene, parent ? "children" : "nodes",
                        cJSON_CreateNumber(node->joint));
        }
    return nodes;
}
