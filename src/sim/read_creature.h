// What presentation may know of a creature: its brain, its reasons, and what it senses.
#pragma once

#include "sim/explain.h"
#include "sim/query/companions.h"
#include "sim/query/genes.h"
#include "sim/query/life.h"
#include "sim/query/meals.h"
#include "sim/query/minds.h"
#include "sim/query/packs.h"
#include "sim/query/probes.h"
#include "sim/query/ranged.h"
#include "sim/query/relations.h"
#include "sim/query/senses.h"
#include "sim/read_world.h"
