#include "support/gltf_loading.h"

GltfReading load_bytes(const Rig *rig, Text contents, ModelOptions options)
{
    Asset file = {rig_write(rig, "mod/models/thing.glb", text_string(&contents), contents.length),
                  path_join(rig->folder, "mod")};
    GltfReading reading = {0};
    Report report = {0};
    reading.is_read = model_load(&file, &options, &reading.model, &reading.other_files, &report);
    CHECK(reading.is_read == (report.error_count == 0), "a failure has to come with an error");
    ARRAY_EACH (const Finding, finding, report.findings)
        CHECK(string_starts_with(finding->line, file.path), "%s names no file", finding->line);
    report_print(&report, true, &reading.findings);
    report_print(&report, false, &reading.findings);
    report_free(&report);
    asset_free(&file);
    text_free(&contents);
    return reading;
}

GltfReading load_sound(const Rig *rig, Gltf gltf, ModelOptions options)
{
    const GltfReading reading = load_bytes(rig, gltf_as_binary(&gltf), options);
    CHECK(reading.is_read, "%s", text_string(&reading.findings));
    gltf_free(&gltf);
    return reading;
}

void reading_free(GltfReading *reading)
{
    if (reading->is_read)
        model_free(&reading->model);
    strings_free(&reading->other_files);
    text_free(&reading->findings);
}

vec3s posed_vertex(const Pose *pose, int vertex)
{
    mat4s bones[MAX_BONES];
    mat4s palette[MAX_BINDINGS];
    pose_matrices(pose, GLMS_MAT4_IDENTITY, bones);
    pose_palette(pose, bones[0], palette);
    const SkinnedVertex *found = &pose->model->skinned->levels[0].vertices.items[vertex];
    return glms_mat4_mulv3(skinned_matrix(found, palette), found->position, 1);
}
