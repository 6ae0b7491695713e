// The targets for glTF: a file's bytes, and bytes that say how to damage the JSON of a sound one.
// The second gets past the parser at every try, and so reaches assimp, which has no sanitizers.
#pragma once

#include "support/rig.h"

void feed_gltf(Rig *rig, Text *input);
void sow_gltf(Rig *rig, Text *seed);
void feed_gltf_edits(Rig *rig, Text *input);
void sow_gltf_edits(Rig *rig, Text *seed);
