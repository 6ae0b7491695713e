// What a batch of creatures leaves for one thread to do, when all batches have been run.
//
// While they run, each reads the world as the last system left it and writes only what no other
// reads. Outboxes are emptied in the order of their batches, so the result does not depend on who
// ran which.
#pragma once

#include "sim/data/components.h"

// The parts of a creature that others perceive, as a thought has changed them.
typedef struct ThoughtResult {
    int32_t row;
    Machine machine;
    Intent intent;
} ThoughtResult;

typedef enum DeferredType {
    DEFER_DECISION, // tell of its latest, and keep the one before
    DEFER_SOUND,
    DEFER_ALARM,
    DEFER_MENDING,
    DEFER_SUMMONS,
    DEFER_METAMORPHOSIS,
    DEFER_BLAST,
    DEFER_DEATH,
    DEFER_DECAY,
    DEFER_ROUSING,
    DEFER_BITE,
    DEFER_TAKE_OFF,
    DEFER_DELIVERY,
    DEFER_ROUT,
    DEFER_CALL,
    DEFER_REPORT,
    DEFER_MOVE,
    DEFER_REELING,
    DEFER_BLOW,
} DeferredType;

// Something that a thought does to the world.
typedef struct Deferred {
    DeferredType type;
    Entity who;
    union {
        Decision displaced;
        const char *sound; // in the config
        struct {
            Entity foe;
            vec3s where;
        } alarm;
        struct {
            Entity patient;
            float health;
        } mending;
        struct {
            KindId kind;
            int count;
            Entity target;
        } summons;
        KindId into;
        struct {
            KindId kind;
            vec3s mark;
        } move;
        struct {
            Entity target;
            float damage;
        } blow;
        Vec2 landing;
        Entity chest;
        Tick interval; // until the next thought of one that is roused
    };
} Deferred;

// So many plans that asked one of the world's shared flow fields.
typedef struct FlowUse {
    int32_t flow, asked, waiting;
} FlowUse;

// All zero is empty.
typedef struct Outbox {
    // From thinking.
    ARRAY(ThoughtResult) thought_results;
    ARRAY(Deferred) deferred;
    int thoughts;
    // From moving.
    ARRAY(FlowUse) flow_uses;
    ARRAY(int32_t) searchers; // the rows of those whose route needs a search
    Entities strikers;        // those whose swing is due to begin or to land
    Entities nudged;          // dormant creatures that another has come to stand in
    Entities settlers;        // those who may lie dormant
} Outbox;

void outbox_free(Outbox *outbox);
