// Finds and decodes the pictures of a glTF file.
#pragma once

#include "render/gltf/document.h"
#include "render/skinned/texture.h"

// Adds its size to `pixels` before it is decoded. One that is missing, or of another format, has no
// texels and gets a warning. One that is damaged is a fault.
Mipmap picture_read(Document *document, int image, int *pixels);
