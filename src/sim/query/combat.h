// Questions about fighting: who reels, what a weak point is, and what a player has in them.
#pragma once

#include "sim/data/world.h"

// Of stagger.
#define PARRY_WORTH 100.0f

// The share of gravity that an arrow feels, so that aiming is forgiving.
#define ARROW_GRAVITY 0.4f

// True while it is helpless, with its armour and its weak point open.
static inline bool is_reeling(const World *world, Entity mover)
{
    return HAS(world, Poise, mover) && world->tick < GET(world, Poise, mover)->reels_until;
}

static inline bool is_rooted(const World *world, Entity mover)
{
    return HAS(world, Poise, mover) && world->tick < GET(world, Poise, mover)->held_until;
}

// False while it reels and for as long again, or heavy blows would keep it down for ever.
bool can_be_staggered(const World *world, Entity mover);

// How much stagger a creature has taken and not yet recovered from. It reels at its `poise`.
float strain_of(const World *world, Entity creature);

// The middle of its weak point, which is a ball of its `weak_radius`.
vec3s weak_point_of(const World *world, Entity creature);

// True if that is open, and a blow that meets the body at a point, going that way, finds it.
bool finds_weak_point(const World *world, Entity creature, vec3s point, vec3s direction);

// True for a creature that is neither fighting nor fleeing, nor after that player.
bool is_unaware_of(const World *world, Entity creature, Entity who);

// True for a player, what a player owns, a defence that is not hostile, and the moves of all those.
bool is_on_players_side(const World *world, Entity entity);

#define KEEPER_FIGHT_RANGE 60.0f

// The nearest living creature with a title that is fighting within so far of a player, or nobody.
Entity boss_near(const World *world, Entity who, float range);

// True if a player carries something that grants it.
bool has_ability(const World *world, Entity who, Ability ability);

// The wind-up of the swing that a player is making, in seconds, not counting any drawing.
float player_windup(const World *world, Entity who);

// True if they have that much stamina, or need none.
bool can_afford(const World *world, Entity who, float stamina);

// The move that a tool or a building makes, or NO_SECTION.
KindId move_of(const Config *config, const Kind *kind);

// Seconds until a player can make that move again.
float cooldown_left(const World *world, Entity who, KindId move);

// True once they can, and have the stamina.
bool can_make_move(const World *world, Entity who, KindId move);

// False if they are in a great fight, and have only just used something that heals.
bool can_be_healed(const World *world, Entity who);
