// The targets for the protocol, one for each direction. An input's first byte says how far a sound
// connection gets before the rest is sent, which is then encrypted if the link has keys by then.
#pragma once

#include "support/rig.h"

void feed_from_guest(Rig *rig, Text *input);
void sow_from_guest(Rig *rig, Text *seed);
void feed_from_host(Rig *rig, Text *input);
void sow_from_host(Rig *rig, Text *seed);
