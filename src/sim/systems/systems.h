// The systems, one to a file, in the order that world_step runs them.
#pragma once

#include "sim/data/actor.h"

// Sorts the living creatures that anyone might look for into factions.
void census_system(World *world);

// Lists flames and bait: of each, at most the 256 that are nearest to a player.
void influence_system(World *world);

// Turns the held and tapped actions into each player's Intent.
void player_system(World *world);
void player_decide(Actor *actor); // for one of them

// Lets each creature whose turn it is perceive, change state and form its Intent. Meanwhile it
// sorts the crowd and spreads the flow fields.
void think_system(World *world);

// Plans the routes that are quick to find, and steers, moves and collides every body that is awake.
void movement_system(World *world);
void movement_move_player(World *world, Entity who);

// Moves those that are in the air.
void wings_system(World *world);

// Keeps creatures that have been put on an upper floor there, until it goes from under them.
void upstairs_system(World *world);

// Searches for the other routes, within a budget of work.
void path_system(World *world);

// Turns the players' swings into blows, shots and moves.
void hands_system(World *world);

// Starts creatures' swings, and turns those that connect into blows.
void swing_system(World *world);

// Flies creatures' missiles and sets off their blasts, and turns what they meet into blows.
void ranged_system(World *world);

// Carries out the moves that have been begun.
void hazard_system(World *world);

// Acts on the players' other keys: slots, using, building, dismantling and dropping.
void use_system(World *world);

// Lets dropped items fall, be picked up and expire, lost packs settle, and players' shots fly.
void drop_system(World *world);

// Burns fuel, cooks, springs traps, and grows crops.
void station_system(World *world);

// Applies the blows: wounds, knock-back and death.
void damage_system(World *world);

// Runs the places that players are at: finding them, their clocks, their waves and their sleepers.
void places_system(World *world);

// Brings down the pieces that have lost their support.
void collapse_system(World *world);

// Turns creatures into other species, and brings in those that have been summoned.
void summons_system(World *world);

// Stamina, hunger, thirst, breath, falls and healing.
void needs_system(World *world);

// Breaks off revivals that cannot go on, and shows the ending to those who missed it.
void party_system(World *world);

// Animals grow, breed and die of age, and food draws them.
void lives_system(World *world);

// Notes when an owner comes back, and brings up a follower that has been left behind.
void companions_system(World *world);

// Notes in each player's journal what they see creatures do.
void sightings_system(World *world);

// Brings newcomers to an island.
void wildlife_system(World *world);

// After a night's sleep, gives that time to regrowth, litter, corpses, wounds and appetites.
// Stations and wildlife, which come before it, have taken theirs.
void sleep_system(World *world);

// Lets plants grow back.
void growth_system(World *world);

// Runs the clock and the weather, uncovers the maps, and sends the beacon's waves.
void quest_system(World *world);

// Sets aside the creatures that have come to rest, and keeps the rows of the others in spatial
// order.
void row_order_system(World *world);
