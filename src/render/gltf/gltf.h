// Reads a model from a .glb or .gltf file; docs/gltf.md says how much of one.
//
//   document, buffers, accessors    look into the file, and check all that is asked of them
//   materials, pictures             read what it is painted with
//   copy_nodes, _meshes, _animations  write what passes into a clean_copy
//   import                          has assimp read that
//
// Then render/skinned/fitting.h makes a Model of it.
#pragma once

#include "config/assets.h"
#include "config/report.h"
#include "render/model/model.h"
#include "render/model/model_options.h"

// As model_load, of a file that may be opened.
bool gltf_read(const Asset *file, const ModelOptions *options, Model *model, Strings *other_files,
               Report *report);
