#include "sim/query/relations.h"

#include "sim/query/minds.h"
#include "sim/query/party.h"

CensusInfo census_info_of(const Kind *kind)
{
    const Stance *stance = &kind->stance;
    const bool answers = helps_anyone(kind) || stance->attacks_creatures;
    return (CensusInfo){.mind = kind->mind,
                        .team = stance->team,
                        .band = stance->band,
                        .help_range = answers ? kind->relations.herd_range : 0,
                        .radius = kind->radius,
                        .body = body_class_of(kind),
                        .is_sought = stance->is_sought || answers || kind->pastimes.takes_bait,
                        .can_live = kind_can(kind, TRAIT_LIVES) && kind->life.lifespan > 0,
                        .heeds_all = kind_can(kind, TRAIT_HEEDS_ALL)};
}

Entity creature_owner(const World *world, Entity creature)
{
    const Ownership *ownership = FIND(world, Ownership, creature);
    return ownership && ecs_exists(&world->ecs, ownership->owner) ? ownership->owner : NOBODY;
}

Verdict may_fight(const World *world, Entity a, Entity b)
{
    if (are_teammates(kind_of(world, a)->stance.team, kind_of(world, b)->stance.team))
        return decided_by(RULE_SAME_TEAM, false, KEY(relations.team));
    if (ROW_COUNT(world, Ownership) == 0)
        return verdict(RULE_SAME_OWNER, true);
    if (are_party_mates(world, a, b) && !config_world(world->config)->friendly_fire &&
        !are_rivals(kind_of(world, a)->stance.team, kind_of(world, b)->stance.team))
        return verdict(RULE_SAME_PARTY, false);
    const uint32_t owner = creature_owner(world, a).id;
    const uint32_t other = creature_owner(world, b).id;
    return verdict(RULE_SAME_OWNER, owner != b.id && other != a.id && (!owner || owner != other));
}

bool is_at_war_with(const World *world, Entity creature, Entity other)
{
    const Kind *own = kind_of(world, creature);
    return HAS(world, Mind, other) &&
           opposes(own, &own->stance.attacked, GET(world, Body, other)->kind,
                   kind_of(world, other)->stance.team);
}

bool is_friend_of(const World *world, Entity creature, Entity other)
{
    const Kind *own = kind_of(world, creature);
    const KindId kind = GET(world, Body, other)->kind;
    const uint64_t team = kind_of(world, other)->stance.team;
    return sides_with(own, &own->stance.helped, kind, team) &&
           !opposes(own, &own->stance.attacked, kind, team) &&
           !regards(own, &own->stance.hunted, kind, team);
}

bool is_prey_of(const World *world, Entity hunter, Entity other)
{
    const Kind *own = kind_of(world, hunter);
    const Body *body = FIND(world, Body, other);
    return body && !is_player(world, other) && kind_set_has(&own->stance.hunted, body->kind) &&
           !opposes(own, &own->stance.attacked, body->kind, kind_of_body(world, body)->stance.team);
}

Allies allies_within(const World *world, Entity creature, float range)
{
    const Kind *kind = kind_of(world, creature);
    const bool any = range > 0 && helps_anyone(kind);
    const bool helps_players =
        any && (kind->stance.team || kind_set_has(&kind->stance.helped, world->config->player));
    // What need not be looked through starts at its end.
    return (Allies){.world = world,
                    .self = creature,
                    .kind = kind,
                    .place = flat(position_of(world, creature)),
                    .range = range,
                    .faction = any ? 0 : world->factions.count,
                    .player = helps_players ? FIRST_PLAYER : MAX_PLAYERS};
}

static bool is_near(const Allies *allies, Vec2 place)
{
    const Vec2 offset = vec2_sub(place, allies->place);
    return vec2_dot(offset, offset) < square(allies->range);
}

static const Neighbour *next_candidate(Allies *allies)
{
    const World *world = allies->world;
    for (;;) {
        const int32_t number = nearby_next(&allies->near);
        if (number >= 0)
            return &world->factions.all.items[allies->faction - 1].members.items[number];
        if (allies->faction == world->factions.count)
            return NULL;
        const Faction *faction = &world->factions.all.items[allies->faction++];
        if (sides_with(allies->kind, &allies->kind->stance.helped_bands, faction->band,
                       faction->team))
            allies->near = nearby(&faction->buckets, allies->place, allies->range);
    }
}

static bool is_ally(const Allies *allies, Entity other)
{
    const Body *body = GET(allies->world, Body, other);
    return sides_with(allies->kind, &allies->kind->stance.helped, body->kind,
                      kind_of_body(allies->world, body)->stance.team);
}

Entity allies_next(Allies *allies, Vec2 *place)
{
    const World *world = allies->world;
    for (const Neighbour *other;
         allies->considered++ < MOST_ALLIES_CONSIDERED && (other = next_candidate(allies));) {
        if (!is_near(allies, other->position) || other->slot == allies->self.slot)
            continue;
        const Entity ally = ecs_in_slot(&world->ecs, other->slot);
        *place = other->position;
        if (is_ally(allies, ally))
            return ally;
    }
    for (Entity who; (who = player_from(world, allies->player)).id;) {
        allies->player = player_number(world, who) + 1;
        *place = flat(position_of(world, who));
        if (is_near(allies, *place) && is_alive(world, who) && !GET(world, Player, who)->notarget &&
            is_ally(allies, who))
            return who;
    }
    return NOBODY;
}
