// Reads the files of gltf_builder.h as the game does, and looks at what comes of them.
#pragma once

#include "render/model/model_file.h"
#include "render/skinned/raster.h"
#include "support/gltf_builder.h"
#include "support/rig.h"

typedef struct GltfReading {
    Model model;
    Strings other_files;
    Text findings; // a line each
    bool is_read;
} GltfReading;

// As mod/models/thing.glb in the rig's folder, whatever it holds. It frees the contents.
GltfReading load_bytes(const Rig *rig, Text contents, ModelOptions options);

// As a .glb, and it fails the test unless that is read. It frees the builder.
GltfReading load_sound(const Rig *rig, Gltf gltf, ModelOptions options);

void reading_free(GltfReading *reading);

// Where one vertex of the finest level is in a pose.
vec3s posed_vertex(const Pose *pose, int vertex);
