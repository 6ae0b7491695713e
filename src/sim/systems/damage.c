#include "sim/systems/systems.h"

#include "sim/change/alarm.h"
#include "sim/change/belongings.h"
#include "sim/change/death.h"
#include "sim/change/dormancy.h"
#include "sim/change/guard.h"
#include "sim/change/loot.h"
#include "sim/change/poise.h"
#include "sim/change/publish.h"
#include "sim/change/regard.h"
#include "sim/query/combat.h"
#include "sim/query/party.h"
#include "sim/query/player.h"
#include "sim/query/relations.h"

// Wider bodies than a player's are thrown less far.
static void knock_back(World *world, const Blow *blow)
{
    const float lightness =
        min_float(1, square(config_kind(world->config, world->config->player)->radius /
                            kind_of(world, blow->target)->radius));
    const Vec2 away =
        vec2_unit(vec2_sub(flat(position_of(world, blow->target)), blow_source(world, blow)));
    GET(world, Motion, blow->target)->knock =
        vec2_scale(away, blow->knockback * lightness * (1 - KNOCK_DECAY) * TICK_RATE);
}

// Whoever struck it is now all that it thinks about, seen or not, and its helpers hear of it.
static void provoke(World *world, const Blow *blow)
{
    Mind *mind = FIND(world, Mind, blow->target);
    if (!HAS(world, Machine, blow->target) || !HAS(world, Machine, blow->striker) ||
        !may_fight(world, blow->target, blow->striker).holds)
        return;
    if (mind)
        mind_take_target(world, mind, blow->striker);
    alarm_raise(world, blow->target, blow->striker, position_of(world, blow->striker));
    alarm_mother(world, blow->target, blow->striker);
    if (is_player(world, blow->striker))
        regard_note_blow(world, blow->target, blow->striker);
}

static void meet_armour(const World *world, Blow *blow)
{
    const Kind *kind = kind_of(world, blow->target);
    const DifficultySettings *difficulty = config_difficulty(world->config);
    const bool is_keeper = kind->title[0];
    const float armour = kind->item.armour * (is_keeper ? difficulty->keeper_armour : 1);
    const float stopped = is_reeling(world, blow->target) ? 0 : min_float(armour, 1);
    blow->damage *= (1 - stopped) * (is_keeper ? difficulty->keeper_damage : 1);
    blow->damage /= party_toughness(world, blow->target);
    blow->stagger /= party_toughness(world, blow->target);
    blow->marks |= stopped > 0.5f ? BLOW_GLANCING : 0;
}

static void note_harm(World *world, const Blow *blow)
{
    Player *player = GET(world, Player, blow->target);
    const KindId performer =
        blow->hazard.id ? GET(world, Hazard, blow->hazard)->performer_kind : NO_SECTION;
    player->harm = HARM_BLOW;
    player->harmed_by = performer != NO_SECTION ? performer : GET(world, Body, blow->striker)->kind;
    player->harmed_at = world->tick;
    player_wear_down(world, blow->target, SLOT_WORN);
}

// A creature that is winding up stands its ground, or quick blows would always keep it off.
static void shake(World *world, const Blow *blow)
{
    if (poise_strain(world, blow->target, blow->stagger) && is_player(world, blow->striker))
        world_deed(world, blow->striker, DEED_STAGGER, GET(world, Body, blow->target)->kind);
    if (blow->hold_time > 0 && !kind_of(world, blow->target)->title[0])
        poise_root(world, blow->target, blow->hold_time);
    if (is_player(world, blow->target) || !GET(world, Swing, blow->target)->pending)
        knock_back(world, blow);
}

static void credit_kill(World *world, const Blow *blow, const Kind *victim)
{
    const bool is_by_move = is_on_players_side(world, blow->hazard);
    world->progress.kills += is_player(world, blow->striker) || is_by_move;
    if (victim->remains.bounty.count > 0 &&
        (is_by_move || is_on_players_side(world, blow->striker)))
        PLAYERS_EACH (who, world)
            loot_give(world, who, &victim->remains.bounty);
}

// In the log, and on whatever it has struck.
static void record(World *world, const Blow *blow)
{
    world_publish(world, blow->striker,
                  (Event){.type = EVENT_HIT,
                          .position = blow->point,
                          .hit = {.target = blow->target.id,
                                  .kind = GET(world, Body, blow->target)->kind,
                                  .tag = kind_of(world, blow->target)->tag,
                                  .damage = blow->damage,
                                  .debris = blow->debris,
                                  .marks = blow->marks}});
    GET(world, Health, blow->target)->struck_at = world->tick;
    LastBlow *last = GET_OR_ADD(world, LastBlow, blow->target);
    *last = (LastBlow){blow->striker, flat(position_of(world, blow->striker))};
}

static void apply(World *world, Blow *blow)
{
    const Kind *kind = kind_of(world, blow->target);
    const bool is_on_player = is_player(world, blow->target);
    if (!is_alive(world, blow->target) || is_kept_safe(world, blow->target) ||
        (is_on_player && !guard_meet(world, blow)))
        return;
    if (kind->role == ROLE_CREATURE)
        meet_armour(world, blow);
    record(world, blow);
    dormancy_rouse(world, blow->target);
    provoke(world, blow);
    if (is_on_player && (is_invulnerable(world, blow->target) || blow->marks & BLOW_PARRIED))
        return;
    if (is_on_player && blow->damage > 0)
        note_harm(world, blow);
    if (death_wound(world, blow->target, blow->damage)) {
        if (kind->role == ROLE_CREATURE)
            credit_kill(world, blow, kind);
        return;
    }
    if (!(blow->marks & BLOW_BLOCKED))
        world_sound(world, blow->target, kind->voice.hurt_sound);
    if (HAS(world, Machine, blow->target))
        shake(world, blow);
}

// Whoever has got over it has no more need of the component.
static void forget_poise(World *world)
{
    for (int row = ROW_COUNT(world, Poise) - 1; row >= 0; row--) {
        const Entity mover = OWNER(world, Poise, row);
        if (!is_rooted(world, mover) && strain_of(world, mover) == 0 &&
            can_be_staggered(world, mover))
            ecs_remove(&world->ecs, COLUMN_Poise, mover);
    }
}

void damage_system(World *world)
{
    ARRAY_EACH (Blow, blow, world->blows)
        apply(world, blow);
    world->blows.count = 0;
    if (world->tick % TICK_RATE == 0)
        forget_poise(world);
}
