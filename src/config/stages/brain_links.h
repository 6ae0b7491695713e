// The second stage of a build: each species gets its brain, which decides what keys it has.
#pragma once

#include "config/stages/build_state.h"

// Every `brain` key must have been read. Brains whose files are unchanged come from `previous`.
void brain_links_make(Build *build, const Config *previous);
