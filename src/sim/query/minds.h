// What can be told of a creature's state without knowing its name, and of its numbers.
#pragma once

#include "sim/data/actor.h"

static inline const char *state_name(const World *world, StateId state)
{
    return config_state_name(world->config, state);
}

// The traits of a state of that kind's brain; none if it has no such state, or no brain.
static inline uint32_t state_traits(const Kind *kind, StateId state)
{
    const BrainNode *node = kind->mind ? brain_state(kind->mind, state) : NULL;
    return node ? node->traits : 0;
}

// Of the state that a creature or a player is in, and of the one that it was in before.
static inline uint32_t traits_of(const World *world, Entity mover)
{
    return state_traits(kind_of(world, mover), GET(world, Machine, mover)->state);
}

uint32_t previous_traits(const World *world, Entity mover);

// Its latest transitions, newest first.
typedef struct Decisions {
    int count;
    Decision items[DECISIONS_KEPT];
} Decisions;

Decisions decisions_of(const World *world, Entity mover);

// True if any state of its brain has any of the traits.
static inline bool kind_can(const Kind *kind, uint32_t traits)
{
    return kind->mind && kind->mind->traits & traits;
}

// True if a creature means to stay just as it is, in a state that it is not about to leave: asleep,
// or one that has lasted a while.
bool is_at_rest(const Actor *creature);

// True while it stalks, low and silent.
bool is_creeping(const World *world, Entity mover);

// Its target while both live, or else nobody.
Entity target_of(const World *world, Entity creature);

// One of an entity's values, and where it comes from.
typedef struct Attribute {
    const Kind *values; // in which the field is to be read
    Key key;            // of its species, with a null field if that has none
    bool is_own;        // it has been given this value in place of its species'
    bool is_inborn;     // or else its genes and its age have changed its species' value
} Attribute;

Attribute attribute_of(const World *world, Entity entity, KeyId key);

// Add the key's full name, by which it can be set, and FILE:LINE, `command line` or `console`.
void attribute_print_key(const Config *config, uint32_t id, Attribute attribute, Text *text);
void attribute_print_source(const Config *config, Attribute attribute, Text *text);

// Notes which of a reason's keys are the entity's own.
void reason_note_own(const World *world, Entity entity, Reason *reason);
