// make_gltf card|FINENESS FILE.glb: writes one of support/gltf_builder.h's models, for a script.
#include <string.h>

#include "support/gltf_builder.h"

int main(int count, char **arguments)
{
    Error error = {"usage: make_gltf card|FINENESS FILE.glb"};
    bool is_written = false;
    if (count == 3) {
        Gltf gltf = strcmp(arguments[1], "card") == 0
                        ? gltf_card()
                        : gltf_beast(clamp_int((int)strtol(arguments[1], NULL, 10), 2, 200));
        Text file = gltf_as_binary(&gltf);
        is_written = file_write(arguments[2], file.bytes, file.length, &error);
        text_free(&file);
        gltf_free(&gltf);
    }
    if (!is_written)
        log_line("%s", error.message);
    return is_written ? EXIT_SUCCESS : EXIT_FAILURE;
}
