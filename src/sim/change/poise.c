#include "sim/change/poise.h"

#include "sim/change/dormancy.h"
#include "sim/change/intent.h"
#include "sim/change/publish.h"
#include "sim/query/combat.h"
#include "sim/query/player.h"

void poise_break(World *world, Entity creature)
{
    Actor actor = actor_of(world, creature);
    Poise *poise = GET_OR_ADD(world, Poise, creature);
    poise->strain = 0;
    poise->reels_until = tick_after(world, actor.kind->defence.stagger_time);
    GET(world, Swing, creature)->pending = false;
    actor_halt(&actor);
    dormancy_rouse(world, creature);
    world_publish(world, creature, (Event){.type = EVENT_STAGGER});
    world_sound(world, creature, actor.kind->voice.reel_sound);
}

bool poise_strain(World *world, Entity creature, float stagger)
{
    if (stagger <= 0 || !HAS(world, Mind, creature) || !can_be_staggered(world, creature))
        return false;
    const Defence *defence = &kind_of(world, creature)->defence;
    const float strain = strain_of(world, creature) + stagger;
    Poise *poise = GET_OR_ADD(world, Poise, creature);

    poise->strain = strain;
    poise->strained_at = world->tick;
    if (strain >= defence->poise)
        poise_break(world, creature);
    return strain >= defence->poise;
}

void poise_root(World *world, Entity mover, float seconds)
{
    if (seconds > 0 || HAS(world, Poise, mover))
        GET_OR_ADD(world, Poise, mover)->held_until = tick_after(world, seconds);
}

void player_spend(World *world, Entity who, float stamina)
{
    Player *player = GET(world, Player, who);
    if (is_invulnerable(world, who))
        return;
    player->stamina = positive_part(player->stamina - stamina);
    player->spent_at = world->tick;
}
