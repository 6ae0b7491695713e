#include "support/invariants.h"

#include "console/describe.h"
#include "console/job.h"

#define SLACK 0.01f

static void check_cell(const World *world, Entity entity, Cell cell)
{
    const Terrain *terrain = world->terrain;
    const Cylinder body = cylinder_of(world, entity);
    const char *name = config_name(world->config, GET(world, Body, entity)->kind);
    const bool climbs = is_player(world, entity);
    const unsigned flags = terrain_flags(terrain, cell);
    const float across = max_float(fabsf(body.centre.x - (float)cell.x - 0.5f) - 0.5f, 0);
    const float down = max_float(fabsf(body.centre.z - (float)cell.z - 0.5f) - 0.5f, 0);
    if (hypotf(across, down) < body.radius - SLACK) {
        const bool barred =
            flags & CELL_OUTSIDE ||
            (flags & CELL_WALL && !(climbs && body.bottom > WALL_HEIGHT - SLACK)) ||
            (!climbs && flags & (CELL_STEEP | CELL_FENCED |
                                 (kind_of(world, entity)->gait.swims ? 0 : CELL_DEEP)));
        CHECK(!barred, "tick %d: %s %u at %g %g is in cell %d %d, flags %u", world->tick, name,
              entity.id, (double)body.centre.x, (double)body.centre.z, cell.x, cell.z, flags);
    }
    if (!(flags & CELL_SOLID))
        return;
    SOLIDS_EACH (link, terrain, cell)
        CHECK(vec2_distance(body.centre, link->solid.centre) >
                      body.radius + link->solid.radius - SLACK ||
                  (climbs && body.bottom > link->solid.top - SLACK),
              "tick %d: %s %u is inside prop %u", world->tick, name, entity.id, link->solid.owner);
}

// From the knees up, as the feet may be on a step.
static void check_blocks(const World *world, Entity entity)
{
    const float knee = 0.5f;
    const Cylinder body = cylinder_of(world, entity);
    const Area under =
        area_overlap(area_around(body.centre, body.radius), terrain_area(world->terrain));
    AREA_EACH (cell, under)
        BLOCKS_EACH (block, world->terrain, cell) {
            const HeightRange heights = block_heights(block, body.centre, body.radius);
            CHECK(vec2_distance(body.centre, block_nearest_point(block, body.centre)) >
                          body.radius - SLACK ||
                      heights.high < body.bottom + knee || heights.low > body.top - SLACK,
                  "seed %d, tick %d: %u at %g %g %g is inside %s %u", (int)world->seed, world->tick,
                  entity.id, (double)body.centre.x, (double)body.bottom, (double)body.centre.z,
                  config_name(world->config,
                              GET(world, Body, ecs_in_slot(&world->ecs, block->slot))->kind),
                  block->owner);
        }
}

void check_bodies(const World *world)
{
    for (int row = 0; row < ROW_COUNT(world, Machine); row++) {
        const Entity entity = OWNER(world, Machine, row);
        const Body *body = GET(world, Body, entity);
        CHECK(isfinite(body->position.x + body->position.y + body->position.z + body->yaw),
              "tick %d: entity %u is nowhere", world->tick, entity.id);
        if (is_player(world, entity) && GET(world, Player, entity)->noclip)
            continue;
        CHECK(body->position.y > terrain_height(world->terrain, flat(body->position)) - SLACK,
              "seed %d, tick %d: entity %u is under the ground", (int)world->seed, world->tick,
              entity.id);

        if (is_player(world, entity) || HAS(world, Upstairs, entity))
            check_blocks(world, entity);
        if (HAS(world, Aloft, entity) || HAS(world, Upstairs, entity))
            continue;
        const Area under = area_around(flat(body->position), kind_of(world, entity)->radius);
        AREA_EACH (cell, under)
            check_cell(world, entity, cell);
    }
}

static void check_blow(const World *world, const Event *blow)
{
    enum { SAMPLES = 200 };
    const Entity striker = ecs_find(&world->ecs, blow->id);
    CHECK(config_kind(world->config, blow->kind)->tag != TAG_WEAK_ANIMAL ||
              (HAS(world, Life, striker) && GET(world, Life, striker)->defends_at != NEVER),
          "tick %d: weak animal %u struck, with no young to defend", blow->tick, blow->id);
    const vec3s from = eye_of(world, striker);
    for (int i = 0; i < SAMPLES; i++) {
        const vec3s point = glms_vec3_lerp(from, blow->position, (float)i / SAMPLES);
        CHECK(!(terrain_flags(world->terrain, cell_at(flat(point))) & CELL_WALL) ||
                  point.y > WALL_HEIGHT - 1,
              "tick %d: %u struck through a wall at %g %g", blow->tick, blow->id, (double)point.x,
              (double)point.z);
    }
}

// Flapping is there, back and there again within half a second. A new target, or a blow, is news.
static void check_transition(const World *world, const Event *event)
{
    const Entity entity = ecs_find(&world->ecs, event->id);
    if (!HAS(world, Mind, entity) || GET(world, History, entity)->count < 3)
        return;
    const Decisions history = decisions_of(world, entity);
    const Decision *last = history.items;
    const bool to_and_fro = last[0].from != last[0].to && last[1].from == last[0].to &&
                            last[2].to == last[0].to && last[2].from == last[0].from;
    bool news = GET(world, Health, entity)->struck_at >= last[2].tick - 1;
    for (int i = 0; i < 3; i++)
        news |= last[i].reason.rule == RULE_TARGET_GONE || last[i].reason.rule == RULE_TIME_UP;
    CHECK(!to_and_fro || news || last[0].tick - last[2].tick > TICK_RATE / 2,
          "seed %d, tick %d: %s %u flaps between %s and %s: %s, %s, %s", (int)world->seed,
          event->tick, config_name(world->config, event->kind), event->id,
          state_name(world, last[0].from), state_name(world, last[0].to),
          rule_names[last[2].reason.rule], rule_names[last[1].reason.rule],
          rule_names[last[0].reason.rule]);
    CHECK(last[0].tick != last[1].tick, "tick %d: %u changed state twice", event->tick, event->id);
}

void check_events(const World *world, int64_t *cursor)
{
    for (const Event *event; (event = events_next(&world->events, cursor));) {
        if (event->type == EVENT_HIT)
            check_blow(world, event);
        else if (event->type == EVENT_STATE)
            check_transition(world, event);
    }
}

float worst_overlap(const World *world)
{
    float worst = 0;
    for (int i = 0; i < creature_count(world); i++)
        for (int j = 0; j < i; j++) {
            const Cylinder a = cylinder_of(world, creature_in_row(world, i));
            const Cylinder b = cylinder_of(world, creature_in_row(world, j));
            if (is_alive(world, creature_in_row(world, i)) &&
                is_alive(world, creature_in_row(world, j)))
                worst =
                    max_float(worst, 1 - vec2_distance(a.centre, b.centre) / (a.radius + b.radius));
        }
    return worst;
}

void play_at_random(Rig *rig, Random *random)
{
    if (random_below(random, 12) != 0)
        return;
    const Action action = (Action)random_below(random, PLAYER_ACTION_COUNT);
    const int odds = action == ACTION_FORWARD || action == ACTION_ATTACK ? 8 : 3;
    run(rig, "%s %s", random_below(random, 10) < odds ? "press" : "release", action_names[action]);
    if (random_below(random, 6) == 0) {
        const float yaw = random_between(random, 0, 360);
        run(rig, "look %s %s", number_text(yaw).text,
            number_text(random_between(random, -40, 10)).text);
    }
}

void meddle_at_random(Rig *rig, Random *random)
{
    static const char *const lines[] = {
        "spawn pig ahead 4",
        "spawn golem 2 ahead 7 spread 3",
        "spawn rock ahead 3",
        "spawn wall ahead 2",
        "spawn tiger ahead 9",
        "kill pig",
        "kill golem",
        "kill tiger",
        "kill wall",
        "give shovel",
        "hold shovel",
        "give wall 5",
        "hold wall",
        "build floor",
        "build roof",
        "build stairs",
        "fill floor ~-2 ~-2 ~2 ~2 level 1",
        "kill floor",
        "select 1",
        "slot 1 click",
        "slot close",
        "time 23:00",
        "time 9:00",
        "set golem.aggro_range 15",
        "reset golem.aggro_range",
        "set pig.radius 0.7",
        "reset pig.radius",
        "set boar.extends pig",
        "spawn boar ahead 5",
        "set world.difficulty hard",
        "set world.mode creative",
        "set world.mode survival",
        "set rock.tint 806040",
        "reload",
        "players add guest",
        "players add guest",
        "players remove guest",
        "as guest press forward",
        "as guest press attack",
        "as guest look 120 -20",
        "as guest spawn tiger ahead 5",
        "as guest respawn",
        "spawn bound_golem ahead 3 with owner=player",
        "spawn wolf 3 ahead 12 spread 3",
        "spawn bird 3 ahead 5 spread 2",
        "order bound_golem gather",
        "order bound_golem guard",
        "order bound_golem follow",
        "spawn chest ahead 3",
        "give rune_of_home",
        "rune bound_golem 1 rune_of_home",
        "kill bound_golem",
        "kill wolf",
        "weather storm",
        "weather clear",
    };
    attempt(rig->console, "%s", lines[random_below(random, COUNT_OF(lines))]);
}

void check_watchdog(Rig *rig)
{
    if (rig->game->watchdog.total == 0)
        return;
    Text text = {0};
    alarm_print(rig->world, rig->game->watchdog.alarms.items, &text);
    run(rig, "record finding");
    CHECK(false, "seed %d: %s, in %s", (int)rig->world->seed, text.bytes,
          reply_string(rig, "file"));
}
