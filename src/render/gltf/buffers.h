// The bytes that a glTF file refers to: in itself, in a data URI, or in a file in its own folder.
#pragma once

#include "render/gltf/document.h"

// False with no fault if it names a file that is not there. One that it may not open is a fault.
bool uri_read(Document *document, const char *uri, Text *contents);

// What a buffer view holds, which lasts as long as the document. Empty after a fault.
Bytes view_bytes(Document *document, const cJSON *view);
