// Keeping up the world's shared flow fields.
#pragma once

#include "sim/data/world.h"

// Lays and spreads them, within a budget. It reads nothing that a thought writes.
void flows_advance(World *world);

// Tells them what the plans in an outbox asked of them.
void flows_note_uses(World *world, Outbox *outbox);
