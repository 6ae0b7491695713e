// Takes the place of import.c in a game that is built without assimp.
#include "render/gltf/import.h"

bool import_is_built(void)
{
    return false;
}

void import_copy(Document *document, const Text *copy, const GltfMaterials *materials)
{
    (void)document;
    (void)copy;
    (void)materials;
    crash("there is no assimp to import with");
}
