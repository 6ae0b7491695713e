// The glTF reader as a port links it, with no assimp: it has to say why it reads nothing.
#include <string.h>

#include "render/gltf/gltf.h"

int main(void)
{
    Asset file = {.path = string_clone("fox.glb")};
    Report report = {0};
    Model model;
    const bool says_so =
        !gltf_read(&file, &(ModelOptions){0}, &model, &(Strings){0}, &report) &&
        strstr(report.findings.items[0].line, "fox.glb: this build of the game cannot read glTF");
    report_free(&report);
    asset_free(&file);
    return says_so ? EXIT_SUCCESS : EXIT_FAILURE;
}
