// Whom a creature singles out, among players and creatures alike.
#pragma once

#include "sim/data/actor.h"

// What it looks for, and how.
typedef enum Lookout { FOR_ENEMIES_AROUND, FOR_ENEMIES_AHEAD, FOR_THREATS } Lookout;

// How far it looks.
Limit perception_range(const Actor *actor, Lookout lookout);

// The nearest that it would act on. Failing that, the percept says why not.
Percept perception_search(const Actor *actor, Lookout lookout);

// The same for threats. It searches only the first time that a thought asks.
Percept perception_threat(Actor *actor);

// The same among its enemies, of whom a player is one only by their team, within a shorter range.
Percept perception_search_near(const Actor *actor, float range);

// The same among the creatures that it could strike from where it stands.
Percept perception_search_in_reach(const Actor *actor, float range);

// The nearest creature of another team that it would go for, within its aggro_range.
Percept perception_search_rivals(const Actor *actor);

// The nearest enemy creature within its battle_range, if that is longer than its aggro_range.
Percept perception_search_battle(const Actor *actor);

// The nearest fighter of another team that it can get at, however far off.
Percept perception_search_afar(const Actor *actor);

// Whether it would act on that one.
Verdict perception_weigh(const Actor *actor, Lookout lookout, Entity other);

// The last step of that, for one that has been noticed as an enemy: nothing holds it back.
Verdict perception_would_attack(const Actor *actor, Percept percept);

// False if it would look only for players, as there is no creature that it cares about anywhere.
bool perception_has_creatures_to_heed(const Actor *actor, Lookout lookout);
