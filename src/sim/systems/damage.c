#include "sim/change/alarm.h"
#include "sim/change/belongings.h"
#include "sim/change/death.h"
#include "sim/change/dormancy.h"
#include "sim/change/publish.h"
#include "sim/change/regard.h"
#include "sim/query/player.h"
#include "sim/query/relations.h"
#include "sim/systems/systems.h"

// Wider bodies than a player's are thrown less far.
static void knock_back(World *world, const Blow *blow)
{
    const float lightness =
        min_float(1, square(config_kind(world->config, world->config->player)->radius /
                            kind_of(world, blow->target)->radius));
    const Vec2 away = vec2_unit(
        vec2_sub(flat(position_of(world, blow->target)), flat(position_of(world, blow->striker))));
    GET(world, Motion, blow->target)->knock =
        vec2_scale(away, blow->knockback * lightness * (1 - KNOCK_DECAY) * TICK_RATE);
}

// Whoever struck it is now all that it thinks about, seen or not, and its helpers hear of it.
static void provoke(World *world, const Blow *blow)
{
    Mind *mind = FIND(world, Mind, blow->target);
    if (!HAS(world, Machine, blow->target) || !may_fight(world, blow->target, blow->striker).holds)
        return;
    if (mind)
        mind_take_target(world, mind, blow->striker);
    alarm_raise(world, blow->target, blow->striker, position_of(world, blow->striker));
    alarm_mother(world, blow->target, blow->striker);
    if (is_player(world, blow->striker))
        regard_note_blow(world, blow->target, blow->striker);
}

static float damage_to_player(const World *world, Entity who, float damage)
{
    const KindId worn = GET(world, Inventory, who)->items[SLOT_WORN];
    const float stopped = worn == NO_SECTION ? 0 : config_kind(world->config, worn)->item.armour;
    return damage * config_difficulty(world->config)->damage_taken * (1 - stopped);
}

static void apply(World *world, const Blow *blow)
{
    const Kind *kind = kind_of(world, blow->target);
    Health *health = GET(world, Health, blow->target);
    Player *player = FIND(world, Player, blow->target);
    if (health->died_at != NEVER ||
        (player && seconds_since(world, player->harmed_at) < kind->survival.invulnerable_time))
        return;
    const float damage =
        player ? damage_to_player(world, blow->target, blow->damage) : blow->damage;
    world_publish(world, blow->striker,
                  (Event){.type = EVENT_HIT,
                          .position = blow->point,
                          .hit = {blow->target.id, GET(world, Body, blow->target)->kind, kind->tag,
                                  damage, blow->debris}});
    health->struck_at = world->tick;
    LastBlow *last = HAS(world, LastBlow, blow->target) ? GET(world, LastBlow, blow->target)
                                                        : ADD(world, LastBlow, blow->target);
    *last = (LastBlow){blow->striker, flat(position_of(world, blow->striker))};
    dormancy_rouse(world, blow->target);
    provoke(world, blow);
    if (player && is_invulnerable(world, blow->target))
        return;
    if (player && damage > 0) {
        player->harm = HARM_BLOW;
        player->harmed_by = GET(world, Body, blow->striker)->kind;
        player->harmed_at = world->tick;
        player_wear_down(world, blow->target, SLOT_WORN);
    }
    if (death_wound(world, blow->target, damage)) {
        world->progress.kills +=
            is_player(world, blow->striker) && role_in(kind->role, FOR_CREATURES);
        return;
    }
    world_sound(world, blow->target, kind->voice.hurt_sound);
    // A creature that is winding up stands its ground, or quick blows would always keep it off.
    const bool braced =
        !player && HAS(world, Swing, blow->target) && GET(world, Swing, blow->target)->pending;
    if (HAS(world, Motion, blow->target) && !braced)
        knock_back(world, blow);
}

void damage_system(World *world)
{
    ARRAY_EACH (const Blow, blow, world->blows)
        apply(world, blow);
    world->blows.count = 0;
}
