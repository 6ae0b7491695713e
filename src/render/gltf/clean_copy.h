// The only file that assimp is shown: a .glb that is written anew from checked numbers.
//
// assimp trusts a file's offsets, counts, indices and nesting, opens the paths that it names, tries
// its other readers on one that is not glTF 2.0, and takes packed numbers for floats. So no byte of
// a modder's file is passed on as it is. The copy has no URI, picture, extension or name of theirs:
// each node, material and animation is named by its number.
#pragma once

#include "render/gltf/accessors.h"

typedef struct CleanCopy {
    cJSON *root;
    Text binary;
    int counts[LIST_COUNT];
} CleanCopy;

CleanCopy clean_copy_new(void);
void clean_copy_free(CleanCopy *copy);

// Adds an object to one of its lists, named by its index.
cJSON *clean_copy_add(CleanCopy *copy, ListId list, int *index);

// Adds an accessor, and a member of `owner` that refers to it. The type is a float, or an unsigned
// one of 16 or 32 bits that holds every value. It frees the numbers, and passes over empty ones.
void clean_copy_add_numbers(CleanCopy *copy, cJSON *owner, const char *name, Numbers numbers,
                            NumberType type);

// Adds to an array that is a member, which is made if need be.
cJSON *json_append(cJSON *object, const char *name, cJSON *item);

// The whole file. Nothing can be added afterwards.
Text clean_copy_finish(CleanCopy *copy);
