#include "lab/watchdog.h"

#include "sim/data/batch.h"
#include "sim/query/minds.h"

// Each creature is glanced at a few times a second, and judged at the end of every spell.
enum { GLANCE_INTERVAL = TICK_RATE / 4, GLANCES_IN_SPELL = 40, MOST_REVERSALS = 8 };

enum { MOST_WATCHED = 1024, CONSIDERED_PER_TICK = MOST_WATCHED / GLANCE_INTERVAL };

#define LEAST_PROGRESS 0.3f  // metres in a spell, by one that never stops trying
#define MOST_TURNING 1080.0f // degrees one way in a spell
#define SPINNING_WITHIN 2.5f // metres

#define NO_FAULT FAULT_COUNT

const char *const fault_names[FAULT_COUNT] = {"stuck", "spinning", "flapping"};

typedef struct Watch {
    Entity creature;
    Vec2 start;
    float strayed, yaw, turned;
    uint8_t glances, tries, reversals;
    bool flagged; // and not yet seen to behave
} Watch;

void watchdog_free(Watchdog *watchdog)
{
    ARRAY_FREE(watchdog->watches);
    ARRAY_FREE(watchdog->is_watched);
    ARRAY_FREE(watchdog->alarms);
    watchdog->total = 0;
}

void watchdog_start_over(Watchdog *watchdog)
{
    watchdog->watches.count = watchdog->is_watched.count = 0;
}

static bool is_trying(const World *world, Entity creature)
{
    const Intent *intent = GET(world, Intent, creature);
    return intent->going != GOING_NOWHERE && intent->speed > 0 &&
           !(intent->going == GOING_TO && GET(world, Route, creature)->arrived);
}

// To wait one's turn in a crush round a target or on the way home from it, or to be caught among
// raiders, is no fault.
static bool is_queuing(const World *world, Entity creature)
{
    const Vec2 place = flat(position_of(world, creature));
    const float elbow_room = kind_of(world, creature)->radius + 1;
    const bool is_in_queue =
        GET(world, Mind, creature)->target.id || traits_of(world, creature) & TRAIT_HOMEWARD;
    CrowdQuery near = crowd_query(&world->crowd, place, elbow_room);
    for (CrowdBody other; crowd_next(&near, &other);)
        if (other.slot != creature.slot &&
            (is_in_queue || HAS(world, Raider, ecs_in_slot(&world->ecs, other.slot))))
            return true;
    return false;
}

// One that harries a target on the run falls behind and catches up while it waits to strike again.
static bool is_between_blows(const World *world, Entity creature)
{
    const float running = 1; // metres a second
    const Swing *swing = FIND(world, Swing, creature);
    const Motion *target = FIND(world, Motion, GET(world, Mind, creature)->target);
    return swing && target && vec2_length(flat(target->velocity)) > running &&
           seconds_since(world, swing->started) <= kind_of(world, creature)->weapon.attack_cooldown;
}

// A timer has run out, or the one that it was after has fallen.
static bool is_news(const Decision *latest)
{
    return latest[0].reason.rule == RULE_TIME_UP || latest[0].reason.rule == RULE_TARGET_GONE ||
           latest[1].reason.rule == RULE_TARGET_GONE;
}

// Since the last glance it has gone back to a state that it left within a second, and neither a
// blow, given or taken, nor a timer explains that.
static bool has_reversed(const World *world, Entity creature)
{
    if (GET(world, Machine, creature)->entered < world->tick - GLANCE_INTERVAL)
        return false;
    const Decisions history = decisions_of(world, creature);
    const Decision *last = history.items;
    if ((HAS(world, Swing, creature) && GET(world, Swing, creature)->started >= last[1].tick) ||
        is_between_blows(world, creature))
        return false;
    for (int i = 1; i < history.count && last->to != last->from && !is_news(last); i++)
        if (last[i].from == last->to)
            return last->tick - last[i].tick < TICK_RATE &&
                   GET(world, Health, creature)->struck_at < last[i].tick - 1;
    return false;
}

static Fault judge(const Watch *watch, const World *world, Entity creature)
{
    if (watch->reversals > MOST_REVERSALS)
        return FAULT_FLAPPING;
    if (fabsf(watch->turned) > MOST_TURNING && watch->strayed < SPINNING_WITHIN)
        return FAULT_SPINNING;
    return watch->tries == GLANCES_IN_SPELL && watch->strayed < LEAST_PROGRESS &&
                   !is_queuing(world, creature)
               ? FAULT_STUCK
               : NO_FAULT;
}

static void raise_alarm(Watchdog *watchdog, Alarm alarm)
{
    if (watchdog->alarms.count == ALARMS_KEPT)
        ARRAY_REMOVE(watchdog->alarms, 0, 1);
    ARRAY_PUSH(watchdog->alarms, alarm);
    watchdog->total++;
}

static Watch watch_afresh(const World *world, Entity creature)
{
    const Body *body = GET(world, Body, creature);
    return (Watch){.creature = creature, .start = flat(body->position), .yaw = body->yaw};
}

// One that flaps may be dormant for a moment between its changes of mind.
static bool has_settled(const World *world, Entity creature)
{
    return ecs_is_dormant(&world->ecs, creature) &&
           world->tick - GET(world, Machine, creature)->entered > 2 * TICK_RATE;
}

// False once it is to be watched no more.
static bool glance(Watchdog *watchdog, const World *world, Watch *watch)
{
    const Entity creature = watch->creature;
    if (!HAS(world, Mind, creature) || has_settled(world, creature))
        return false;
    const Body *body = GET(world, Body, creature);
    const Watch fresh = watch_afresh(world, creature);
    const bool trying = is_trying(world, creature);
    watch->strayed = max_float(watch->strayed, vec2_distance(watch->start, fresh.start));
    watch->turned += trying ? angle_between(watch->yaw, body->yaw) : 0;
    watch->yaw = body->yaw;
    watch->tries += trying;
    watch->reversals += has_reversed(world, creature);
    if (++watch->glances < GLANCES_IN_SPELL)
        return true;
    const Fault fault = is_alive(world, creature) ? judge(watch, world, creature) : NO_FAULT;
    if (fault != NO_FAULT && !watch->flagged)
        raise_alarm(watchdog,
                    (Alarm){.fault = fault,
                            .id = creature.id,
                            .kind = body->kind,
                            .state = GET(world, Machine, creature)->state,
                            .place = fresh.start,
                            .since = max_int(world->tick - GLANCES_IN_SPELL * GLANCE_INTERVAL, 0)});
    *watch = fresh;
    watch->flagged = fault != NO_FAULT;
    return watch->flagged || awake_count(world) <= MOST_WATCHED;
}

// Finds a creature for a watch that is free. Watches never move, so the others keep their turns.
static void recruit(Watchdog *watchdog, const World *world, Watch *watch, int *considered)
{
    const int awake = awake_count(world);
    const int most = awake > 0 ? min_int(CONSIDERED_PER_TICK, awake / GLANCE_INTERVAL + 1) : 0;
    while (++*considered <= most) {
        watchdog->next_row = (watchdog->next_row + 1) % awake;
        const Entity creature = creature_in_row(world, world->ecs.dormant + watchdog->next_row);
        while (watchdog->is_watched.count <= creature.slot)
            ARRAY_PUSH(watchdog->is_watched, false);
        if (watchdog->is_watched.items[creature.slot])
            continue;
        watchdog->is_watched.items[creature.slot] = true;
        *watch = watch_afresh(world, creature);
        return;
    }
}

void watchdog_look(Watchdog *watchdog, const World *world)
{
    while (watchdog->watches.count < min_int(awake_count(world) + GLANCE_INTERVAL, MOST_WATCHED))
        ARRAY_PUSH(watchdog->watches, (Watch){0});
    int considered = 0;
    for (int i = world->tick % GLANCE_INTERVAL; i < watchdog->watches.count; i += GLANCE_INTERVAL) {
        Watch *watch = &watchdog->watches.items[i];
        if (!watch->creature.id)
            recruit(watchdog, world, watch, &considered);
        if (!watch->creature.id || glance(watchdog, world, watch))
            continue;
        watchdog->is_watched.items[watch->creature.slot] = false;
        watch->creature = NOBODY;
    }
}
