// The player or one creature, with its components gathered for the length of one decision.
#pragma once

#include "sim/world.h"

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
    Route *route;   // null for the player
    Mind *mind;     // likewise
    Player *player; // null for a creature
    Percept percept;
} Actor;

Actor actor_of(World *world, Entity entity);

static inline Vec2 actor_place(const Actor *actor)
{
    return flat(actor->body->position);
}

static inline const NavMap *actor_map(const Actor *actor)
{
    return nav_map(actor->world->nav, body_class(actor->kind->radius, actor->kind->swims));
}

static inline float seconds_in_state(const Actor *actor)
{
    return seconds_since(actor->world, actor->machine->entered);
}

// Intends to stand and turn to a yaw.
void actor_stand(Actor *actor, float yaw);

// Intends to stand and turn towards a point.
void actor_face(Actor *actor, Vec2 point);

// Intends to move in a direction, whatever is there, while turning to a yaw.
void actor_go_along(Actor *actor, Vec2 direction, float speed, float yaw);

// Intends to get to a destination, or as near as it can, by a route that is planned for it.
void actor_go_to(Actor *actor, Vec2 destination, float speed);

// True when there is no more of the way to go, or it has got nowhere for `patience` seconds.
bool actor_has_stopped(const Actor *actor, float patience);
