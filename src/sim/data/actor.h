// One player or creature, with its components gathered for the length of one decision.
#pragma once

#include "sim/data/world.h"

// Whom a creature's senses single out just now.
typedef struct Percept {
    Entity who;
    float distance;
    bool sensed;     // seen or heard, near enough to keep track of
    Verdict noticed; // and near enough to act on
} Percept;

typedef struct Actor {
    World *world;
    Entity entity;
    const Kind *kind;
    Body *body;
    Health *health;
    Machine *machine;
    Intent *intent;
    Route *route;   // null for a player
    Mind *mind;     // likewise
    Player *player; // null for a creature
    // The rest is filled in for a creature's thought, which has copies for its machine and intent.
    Outbox *outbox;
    Tick interval;         // until its next
    const BrainNode *node; // its state
    Circumstances circumstances;
    bool is_asleep;       // as only one with a life can be, which then sees nothing
    const Reason *reason; // why it is changing state, while it does
    Percept tracked;      // its target, in a fight
    Percept enemy;        // whom it notices, if its state asks
    Percept threat;       // likewise, once it `has_watched`
    bool has_watched;
    Entity patient, former_target; // while `notices_wounded` has lent a line its target
} Actor;

static inline Actor actor_in_row(World *world, int row)
{
    Body *body = &CREATURES(world, Body)[row];
    return (Actor){
        .world = world,
        .entity = creature_in_row(world, row),
        .kind = kind_of_body(world, body),
        .body = body,
        .health = &CREATURES(world, Health)[row],
        .machine = &CREATURES(world, Machine)[row],
        .intent = &CREATURES(world, Intent)[row],
        .route = &CREATURES(world, Route)[row],
        .mind = &CREATURES(world, Mind)[row],
    };
}

Actor actor_of(World *world, Entity entity);

// Leaves what a thought does to the world for when all have thought.
static inline void actor_defer(const Actor *actor, Deferred deferred)
{
    deferred.who = actor->entity;
    ARRAY_PUSH(actor->outbox->deferred, deferred);
}

// Loops over the exits of its state that could be taken in its circumstances.
#define OPEN_EXITS_EACH(exit, actor)                                                               \
    for (uint32_t open_ = (actor)->node->open_exits[(actor)->circumstances], once_ = 1; once_;     \
         once_ = 0)                                                                                \
        for (const BrainExit *exit;                                                                \
             open_ && ((exit) = &(actor)->node->exits.items[__builtin_ctz(open_)]);                \
             open_ &= open_ - 1)

// Null if it has none.
static inline Life *actor_life(const Actor *actor)
{
    return FIND(actor->world, Life, actor->entity);
}

static inline Vec2 actor_place(const Actor *actor)
{
    return flat(actor->body->position);
}

static inline const NavMap *actor_map(const Actor *actor)
{
    return nav_map(actor->world->nav, body_class_of(actor->kind));
}

static inline float seconds_in_state(const Actor *actor)
{
    return seconds_since(actor->world, actor->machine->entered);
}

// The same for one who only asks. Its pointers must not be written through, which rules and
// perception never do.
static inline Actor actor_to_question(const World *world, Entity entity)
{
    return actor_of((World *)world, entity);
}
