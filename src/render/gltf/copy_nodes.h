// Checks that a glTF file's nodes are trees, and copies them with each parent before its children.
#pragma once

#include "render/gltf/clean_copy.h"
#include "render/skinned/skeleton.h"

typedef struct CopiedNode {
    const cJSON *source;
    cJSON *copy;
    int parent, depth; // the parent is a node of the file's, or NO_INDEX
    int joint;         // its index in the copy, and in the skeleton
    bool is_shown;     // in the file's scene
} CopiedNode;

// One for each of the file's nodes, to be released with free(). It adds a joint for each too.
CopiedNode *copy_nodes(CleanCopy *copy, Document *document, Skeleton *skeleton);

// How many numbers a path has, and its name in a file.
int path_width(JointPath path);
extern const char *const joint_path_names[PATH_COUNT];
