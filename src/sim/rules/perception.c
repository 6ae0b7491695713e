#include "sim/rules/perception.h"

#include "sim/query/anatomy.h"
#include "sim/query/life.h"
#include "sim/query/meals.h"
#include "sim/query/minds.h"
#include "sim/query/ranged.h"
#include "sim/query/relations.h"
#include "sim/query/senses.h"
#include "sim/rules/pursuit.h"
#include "sim/rules/territory.h"
#include "sim/rules/thinking.h"

// A target that it gave up on is worth another try after moving this far.
#define FRESH_HOPE_DISTANCE 2.0f
#define STIR_DISTANCE 0.05f
#define COLLECTING_TIME 0.55f

enum { MOST_EXAMINED = 16, FIRST_FEW = 4 };

typedef struct Search {
    const Actor *actor;
    Lookout lookout;
    Limit range;
    bool (*is_wanted)(const Actor *actor, Entity other); // null if any will do
    Percept best;
} Search;

static Verdict is_hungry(const Actor *actor)
{
    const World *world = actor->world;
    const Verdict hungry = reached(RULE_HUNGRY, seconds_since(world, actor->mind->fed_at),
                                   LIMIT(actor->kind, hunt.hunt_interval));
    if (!hungry.holds || actor->node->traits & TRAIT_DIGESTS)
        return provided(hungry, verdict(RULE_DIGESTING, false));
    if (actor->circumstances & IF_LIVING && meal_of(world, actor->entity).id)
        return verdict(RULE_HAS_MEAL, false);
    return kind_can(actor->kind, TRAIT_CREEPS)
               ? provided(hungry,
                          reached(RULE_RECOVERED, seconds_since(world, actor->mind->gave_up_at),
                                  LIMIT(actor->kind, flight.run_time)))
               : hungry;
}

// Whether it cares about that one at all, wherever they are.
static Verdict concerns(const Actor *actor, Lookout lookout, Entity other)
{
    const World *world = actor->world;
    const Stance *stance = &actor->kind->stance;
    const Body *body = GET(world, Body, other);
    const uint64_t team = kind_of_body(world, body)->stance.team;
    const bool is_a_player = body->kind == world->config->player;
    if (is_a_player && GET(world, Player, other)->notarget)
        return verdict(RULE_NOTICEABLE, false);
    const Verdict hostile = may_fight(world, actor->entity, other);
    if (!hostile.holds)
        return hostile;
    if (lookout == FOR_THREATS)
        return decided_by(RULE_FEARED, opposes(actor->kind, &stance->feared, body->kind, team),
                          KEY(relations.fears));
    if (opposes(actor->kind, &stance->attacked, body->kind, team))
        return hostile;
    if (kind_set_has(&stance->hunted, body->kind))
        return is_hungry(actor);
    const bool eats_others = !is_a_player && !name_equal(actor->kind->relations.hunts, "none");
    return eats_others ? decided_by(RULE_PREY, false, KEY(relations.hunts))
                       : decided_by(RULE_ENEMY, false, KEY(relations.attacks));
}

// One whom it passes over without a look, and why.
static Percept passed_over(const Actor *actor, Entity other, Verdict why)
{
    return (Percept){.who = other,
                     .distance = distance_between(actor->world, actor->entity, other),
                     .noticed = why};
}

// One with a life treats a player by what it remembers of them.
static Percept examine_player(const Search *search, Entity who)
{
    const Actor *actor = search->actor;
    const World *world = actor->world;
    const float regard = regard_for(world, actor->entity, who);
    const bool is_wary = search->lookout == FOR_THREATS && regard < 0;
    const bool was_just_fed = regard > 0 && seconds_since(world, actor_life(actor)->treated_at) <
                                                2 * actor->kind->life.feed_interval;
    if (is_tempted_by(world, actor->entity, who).holds ||
        (regard > 0 && (search->lookout != FOR_THREATS || was_just_fed)))
        return passed_over(actor, who, verdict(RULE_TRUSTS, false));
    Limit range = search->range;
    if (search->lookout == FOR_THREATS)
        range.value = is_wary ? range.value - regard * actor->kind->life.wary_range
                              : range.value * (1 - regard);
    Percept percept = search->lookout == FOR_ENEMIES_AHEAD ? senses_gaze_at(actor, who, range)
                                                           : senses_examine(actor, who, range, 0);
    if (range.value != search->range.value &&
        (percept.noticed.rule == RULE_IN_RANGE || percept.noticed.rule == RULE_HEARD))
        percept.noticed.rule = is_wary ? RULE_WARY : RULE_BOLD;
    return percept;
}

static Percept examine(const Search *search, Entity other)
{
    const Actor *actor = search->actor;
    if (!is_alive(actor->world, other))
        return (Percept){.noticed = verdict(RULE_HAS_TARGET, false)};
    const Verdict cares = concerns(actor, search->lookout, other);
    if (!cares.holds)
        return passed_over(actor, other, cares);
    if (actor->circumstances & IF_LIVING && is_player(actor->world, other))
        return examine_player(search, other);
    if (actor->circumstances & IF_LIVING && search->lookout == FOR_THREATS &&
        traits_of(actor->world, other) & TRAIT_SLEEPS)
        return passed_over(actor, other, verdict(RULE_AWAKE, false));
    return search->lookout == FOR_ENEMIES_AHEAD ? senses_gaze_at(actor, other, search->range)
                                                : senses_examine(actor, other, search->range, 0);
}

// Or whatever waits where a player wakes would kill them again and again.
static bool is_fair_game(const World *world, Entity other)
{
    const Player *player = FIND(world, Player, other);
    return !player || world->tick >= player->spared_until;
}

static bool is_within_reach(const Actor *actor, Entity other)
{
    return pursuit_can_strike_from(actor, actor->body->position, other);
}

// A player needs only to stir to where it can get at them. In a war it takes a sure way, or two
// armies that a cliff parts would keep each other milling about for ever.
static bool is_worth_another_try(const Actor *actor, Entity other)
{
    const World *world = actor->world;
    if (is_at_war_with(world, actor->entity, other))
        return is_within_reach(actor, other) || pursuit_has_way_to(actor, other) ||
               (kind_can(actor->kind, TRAIT_SHOOTS) &&
                can_shoot(world, actor->entity, other).holds) ||
               pursuit_can_throw(world, actor->entity, other);
    const float moved = glms_vec3_distance(position_of(world, other), actor->mind->last_known);
    if (moved > FRESH_HOPE_DISTANCE || is_prey_of(world, actor->entity, other))
        return moved > FRESH_HOPE_DISTANCE;
    return is_within_reach(actor, other) ||
           (moved > STIR_DISTANCE && pursuit_could_reach(actor, other));
}

// In a field of quick prey a stalker would otherwise take up and drop a chase at every thought.
static bool has_just_given_up(const Actor *actor)
{
    return kind_can(actor->kind, TRAIT_CREEPS) &&
           GET(actor->world, History, actor->entity)->latest.reason.rule == RULE_TOO_FAR &&
           seconds_in_state(actor) < COLLECTING_TIME;
}

Verdict perception_would_attack(const Actor *actor, Percept percept)
{
    const World *world = actor->world;
    if (!percept.noticed.holds)
        return percept.noticed;
    if (config_world(world->config)->peaceful)
        return verdict(RULE_HOSTILE, false);
    if (!is_fair_game(world, percept.who))
        return verdict(RULE_FAIR_GAME, false);
    if (actor->mind->gave_up_at > world->changed_at && !is_worth_another_try(actor, percept.who))
        return verdict(RULE_HOPEFUL, false);
    if (has_just_given_up(actor))
        return verdict(RULE_COLLECTED, false);
    return provided(percept.noticed, territory_allows(actor, percept.who));
}

static Verdict judge(const Search *search, Percept percept)
{
    return search->lookout == FOR_THREATS ? percept.noticed
                                          : perception_would_attack(search->actor, percept);
}

// One that it would act on comes first, then one that it notices, and then the nearest. So one whom
// it leaves alone shields no other.
static Percept choose_player(const Search *search)
{
    const World *world = search->actor->world;
    if (ROW_COUNT(world, Player) == 1) // so a horde is spared the weighing up
        return examine(search, OWNER(world, Player, FIRST_PLAYER));
    Percept best = {.noticed = verdict(RULE_HAS_TARGET, false)};
    int most = 0;
    PLAYERS_EACH (who, world) {
        const Percept percept = examine(search, who);
        const int interest =
            (percept.who.id != 0) + percept.noticed.holds + judge(search, percept).holds;
        if (interest > most || (interest == most && percept.distance < best.distance)) {
            best = percept;
            most = interest;
        }
    }
    return best;
}

static float worth_looking(const Search *search)
{
    return search->best.noticed.holds ? search->best.distance : search->range.value;
}

static bool takes(const Search *search, Percept percept, bool is_choosy)
{
    return percept.noticed.holds &&
           (!search->best.noticed.holds || percept.distance < search->best.distance) &&
           (!is_choosy || judge(search, percept).holds) &&
           (!search->is_wanted || search->is_wanted(search->actor, percept.who));
}

// Of a multitude it mostly examines just the nearest, and the others once a second. Or an army that
// waits behind a wall would cost more than one that fights.
static int most_examined(const Actor *actor, const Faction *faction)
{
    enum { MULTITUDE = 64 };
    return faction->members.count < MULTITUDE || actor->node->traits & TRAIT_ENGAGED ||
                   is_on_beat(actor, TICK_RATE) || !actor->kind->stance.team
               ? MOST_EXAMINED
               : 1;
}

// It examines the nearest first, and only so many, so that a long range in a crowd stays cheap. One
// that needs no sight mostly takes the very first.
static void scan(Search *search, const Faction *faction, bool is_choosy)
{
    const Actor *actor = search->actor;
    Candidate found[MOST_EXAMINED];
    float after = -1;
    int left = most_examined(actor, faction);
    int wanted = actor->kind->senses.needs_sight && !actor->kind->stance.team ? FIRST_FEW : 1;
    for (; left > 0; wanted = left) {
        const int count = faction_find_nearest(faction, actor_place(actor), after,
                                               square(worth_looking(search)), found, wanted);
        for (int i = 0; i < count; i++) {
            if (found[i].slot == actor->entity.slot)
                continue;
            const Percept percept = examine(search, ecs_in_slot(&actor->world->ecs, found[i].slot));
            if (takes(search, percept, is_choosy)) {
                search->best = percept;
                return;
            }
        }
        if (count < wanted)
            return;
        after = found[count - 1].squared;
        left -= count;
    }
}

// An enemy that it would not go for hides no other.
static void scan_enemies(Search *search)
{
    const Actor *actor = search->actor;
    const Percept player = search->best;
    bool begun = false;
    FACTIONS_EACH (faction, actor->world->factions) {
        if (!opposes(actor->kind, &actor->kind->stance.attacked, faction->band, faction->team))
            continue;
        if (!begun && search->best.noticed.holds)
            search->best.noticed.holds = judge(search, player).holds;
        begun = true;
        scan(search, faction, true);
    }
    if (begun && !search->best.noticed.holds)
        search->best = player;
}

Limit perception_range(const Actor *actor, Lookout lookout)
{
    return lookout == FOR_THREATS ? senses_alarm_range(actor->world, actor->kind)
                                  : senses_aggro_range(actor->world, actor->kind);
}

static Search begin_search(const Actor *actor, Lookout lookout)
{
    return (Search){.actor = actor, .lookout = lookout, .range = perception_range(actor, lookout)};
}

static bool is_rival(const Actor *actor, Entity other)
{
    return are_rivals(actor->kind->stance.team, kind_of(actor->world, other)->stance.team);
}

// Prey, however near, does not draw one of a team away from a battle.
static bool has_war_to_wage(const Search *search)
{
    const Actor *actor = search->actor;
    return actor->kind->stance.team &&
           ((search->best.noticed.holds && is_rival(actor, search->best.who)) ||
            remembers(actor, actor->mind->battled_at));
}

Percept perception_search(const Actor *actor, Lookout lookout)
{
    const Kind *kind = actor->kind;
    Search search = begin_search(actor, lookout);
    search.best = choose_player(&search);
    if (search.range.value == 0)
        return search.best;
    if (lookout != FOR_THREATS)
        scan_enemies(&search);
    if (lookout != FOR_THREATS && has_war_to_wage(&search))
        return search.best;
    FACTIONS_EACH (faction, actor->world->factions) {
        if (lookout == FOR_THREATS
                ? opposes(kind, &kind->stance.feared, faction->band, faction->team)
                : regards(kind, &kind->stance.hunted, faction->band, faction->team) &&
                      is_hungry(actor).holds)
            scan(&search, faction, false);
    }
    return search.best;
}

Percept perception_threat(Actor *actor)
{
    if (!actor->has_watched)
        actor->threat = perception_search(actor, FOR_THREATS);
    actor->has_watched = true;
    return actor->threat;
}

bool perception_has_creatures_to_heed(const Actor *actor, Lookout lookout)
{
    const Kind *kind = actor->kind;
    FACTIONS_EACH (faction, actor->world->factions)
        if (lookout == FOR_THREATS
                ? opposes(kind, &kind->stance.feared, faction->band, faction->team)
                : opposes(kind, &kind->stance.attacked, faction->band, faction->team) ||
                      regards(kind, &kind->stance.hunted, faction->band, faction->team))
            return true;
    return false;
}

Percept perception_search_near(const Actor *actor, float range)
{
    Search search = begin_search(actor, FOR_ENEMIES_AROUND);
    search.range.value = min_float(search.range.value, range);
    PLAYERS_EACH (who, actor->world) {
        if (!kind_of(actor->world, who)->stance.team) // and so is only watching
            continue;
        const Percept percept = examine(&search, who);
        search.best = takes(&search, percept, true) ? percept : search.best;
    }
    scan_enemies(&search);
    return search.best;
}

Percept perception_search_in_reach(const Actor *actor, float range)
{
    Search search = begin_search(actor, FOR_ENEMIES_AROUND);
    search.range.value = min_float(search.range.value, range);
    search.is_wanted = is_within_reach;
    scan_enemies(&search);
    return search.best;
}

Percept perception_search_rivals(const Actor *actor)
{
    Search search = begin_search(actor, FOR_ENEMIES_AROUND);
    search.is_wanted = is_rival;
    scan_enemies(&search);
    return search.best;
}

Percept perception_search_battle(const Actor *actor)
{
    Search search = {.actor = actor,
                     .lookout = FOR_ENEMIES_AROUND,
                     .range = LIMIT(actor->kind, relations.battle_range)};
    const Limit usual = senses_aggro_range(actor->world, actor->kind);
    search.range = usual.value > search.range.value ? usual : search.range;
    scan_enemies(&search);
    Percept next = search.best;
    const Verdict as_usual = within(RULE_IN_RANGE, next.distance, usual);
    if (next.noticed.holds && as_usual.holds)
        next.noticed = as_usual;
    else
        next.noticed.rule = RULE_NEXT_ENEMY;
    return next;
}

static bool is_worth_a_march(const Actor *actor, Entity other)
{
    return owes_battle(actor, other) && pursuit_has_way_to(actor, other);
}

Percept perception_search_afar(const Actor *actor)
{
    Search search = {.actor = actor,
                     .lookout = FOR_ENEMIES_AROUND,
                     .range = {.value = 2 * MAX_WORLD_SIZE},
                     .is_wanted = is_worth_a_march};
    if (actor->kind->stance.team && actor->kind->relations.battle_range > 0)
        scan_enemies(&search);
    search.best.noticed = verdict(RULE_RALLIED, search.best.noticed.holds);
    return search.best;
}

Verdict perception_weigh(const Actor *actor, Lookout lookout, Entity other)
{
    const Search search = begin_search(actor, lookout);
    return about(other, judge(&search, examine(&search, other)));
}
