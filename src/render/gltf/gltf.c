#include "render/gltf/gltf.h"

#include "render/gltf/copy_animations.h"
#include "render/gltf/copy_meshes.h"
#include "render/gltf/facing.h"
#include "render/gltf/import.h"
#include "render/skinned/clip_matching.h"
#include "render/skinned/fitting.h"

// Returns the degrees that turn it to face ahead.
static float read_skinned(Document *document, Skinned *skinned)
{
    CleanCopy copy = clean_copy_new();
    GltfMaterials materials = {.skinned = skinned};
    CopiedNode *nodes = copy_nodes(&copy, document, &skinned->skeleton);
    copy_animations(&copy, document, nodes, &skinned->skeleton);
    copy_meshes(&copy, document, nodes, &materials);
    const float turn = facing_turn(document, nodes, &skinned->skeleton);
    free(nodes);
    Text file = document->failed ? (Text){0} : clean_copy_finish(&copy);
    clean_copy_free(&copy);
    if (!document->failed)
        import_copy(document, &file, &materials);
    text_free(&file);
    materials_free(&materials);
    return turn;
}

bool gltf_read(const Asset *file, const ModelOptions *options, Model *model, Strings *other_files,
               Report *report)
{
    if (!import_is_built()) {
        report_file_error(report, file->path, 0,
                          "this build of the game cannot read glTF; use a .model file, or build it "
                          "with assimp and -DGOLEMWOOD_GLTF=ON");
        return false;
    }
    Document document = {.file = file, .other_files = other_files, .report = report};
    Error error;
    *model = (Model){.skinned = NEW(Skinned, 1)};
    document_open(&document);
    const float turn = document.failed ? 0 : read_skinned(&document, model->skinned);
    if (!document.failed) {
        clips_match(model, options);
        if (!fitting_finish(model, turn + options->turn, &error))
            document_fail(&document, "%s", error.message);
        else if (!clips_check_mapping(model, options, &error))
            report_file_warning(report, file->path, 0, "%s", error.message);
    }
    document_close(&document);
    if (document.failed)
        model_free(model);
    return !document.failed;
}
