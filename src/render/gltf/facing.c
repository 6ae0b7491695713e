#include "render/gltf/facing.h"

#include <string.h>

#include "render/skinned/name_words.h"

typedef struct SideOfBody {
    vec3s middle;
    float count;
} SideOfBody;

// Of the joints that have that word in their names.
static SideOfBody find_side(Document *document, const CopiedNode *nodes, const Skeleton *skeleton,
                            const char *word)
{
    SideOfBody side = {0};
    for (int i = 0; i < skeleton->joints.count; i++)
        if (name_words_find(json_string(document, nodes[i].source, "name"), word)) {
            side.middle = glms_vec3_add(side.middle, skeleton_rest_place(skeleton, nodes[i].joint));
            side.count++;
        }
    side.middle = glms_vec3_divs(side.middle, max_float(side.count, 1));
    return side;
}

// Its left and right tell, unless its head is well out in front, as sides are at times misnamed.
// Blockbench exports a model as Minecraft has it.
float facing_turn(Document *document, const CopiedNode *nodes, const Skeleton *skeleton)
{
    const SideOfBody left = find_side(document, nodes, skeleton, "left");
    const SideOfBody right = find_side(document, nodes, skeleton, "right");
    const vec3s across = glms_vec3_sub(right.middle, left.middle);
    if (left.count > 0 && right.count > 0 && fabsf(across.x) > 2 * fabsf(across.z)) {
        const float neck = skeleton->head == NO_JOINT
                               ? 0
                               : skeleton_rest_place(skeleton, skeleton->head).z - left.middle.z;
        return (fabsf(neck) > fabsf(across.x) ? -neck : across.x) > 0 ? 0 : 180;
    }
    const cJSON *asset = json_object(document, document->root, "asset");
    return strstr(json_string(document, asset, "generator"), "Blockbench") ? 0 : 180;
}
