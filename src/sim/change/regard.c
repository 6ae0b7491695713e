#include "sim/change/regard.h"

#include "sim/change/individual.h"
#include "sim/change/publish.h"
#include "sim/query/life.h"
#include "sim/query/relations.h"

#define WITNESS_RANGE 25.0f

// What each does to a feeling.
#define BLOW (-0.3f)
#define TREAT 0.3f
#define ANOTHERS_TREAT 0.12f

// It keeps only its strongest feeling, for one player.
static void feel(World *world, Entity animal, Entity player, float change)
{
    Life *life = GET(world, Life, animal);
    if (life->familiar.id != player.id) {
        if (fabsf(regard_for(world, animal, life->familiar)) > fabsf(change))
            return;
        life->treats = 0;
    }
    life->regard = clamp(regard_for(world, animal, player) + change, -1, 1);
    life->familiar = player;
    life->regard_at = world->tick;
}

static void tell_herd(World *world, Entity animal, Entity player, float change)
{
    enum { MOST_CONSIDERED = 2048 };
    const Body *body = GET(world, Body, animal);
    const Vec2 place = flat(body->position);
    int considered = 0;
    FACTIONS_EACH (faction, world->factions) {
        Nearby near = nearby(&faction->buckets, place, WITNESS_RANGE);
        for (const Neighbour *other;
             considered++ < MOST_CONSIDERED && (other = faction_next(faction, &near));) {
            const Entity mate = ecs_in_slot(&world->ecs, other->slot);
            if (other->kind != body->kind || mate.id == animal.id || !HAS(world, Life, mate) ||
                HAS(world, Ownership, mate) ||
                vec2_distance(other->position, place) > WITNESS_RANGE)
                continue;
            feel(world, mate, player, change);
            if (change < 0)
                GET(world, Life, mate)->bad_place = place;
        }
    }
}

void regard_note_blow(World *world, Entity animal, Entity player)
{
    if (!HAS(world, Life, animal) || creature_owner(world, animal).id == player.id)
        return;
    feel(world, animal, player, BLOW);
    GET(world, Life, animal)->bad_place = flat(position_of(world, animal));
    GET(world, Life, animal)->treats = 0;
    tell_herd(world, animal, player, BLOW);
}

static void tame(World *world, Entity animal, Entity player)
{
    if (!individual_set(world, player, animal, "owner", "player", &(Error){0}))
        return;
    world_sound(world, animal, "tamed");
    world_deed(world, player, DEED_TAME, GET(world, Body, animal)->kind);
}

void regard_note_treat(World *world, Entity animal, Entity player)
{
    Life *life = GET(world, Life, animal);
    const Habits *habits = &kind_of(world, animal)->life;
    if (seconds_since(world, life->treated_at) < habits->feed_interval)
        return;
    if (regard_for(world, animal, player) <= 0)
        life->treats = 0;
    feel(world, animal, player, TREAT);
    life->treated_at = world->tick;
    life->treats = (uint8_t)min_int(life->treats + (life->familiar.id == player.id), UINT8_MAX);
    tell_herd(world, animal, player, ANOTHERS_TREAT);
    world_deed(world, player, DEED_FEED, GET(world, Body, animal)->kind);
    if (habits->tame_feeds > 0 && life->treats >= habits->tame_feeds &&
        !HAS(world, Ownership, animal))
        tame(world, animal, player);
}
