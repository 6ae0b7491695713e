#include "runner/test.h"
#include "sim/query/breeding.h"
#include "sim/query/life.h"
#include "sim/query/placement.h"
#include "support/invariants.h"

static bool is_in_first_view(const Rig *rig, Tag tag, float furthest)
{
    const World *world = rig->world;
    for (int row = 0; row < ROW_COUNT(world, Body); row++) {
        const Entity entity = OWNER(world, Body, row);
        const Vec2 offset = vec2_sub(flat(position_of(world, entity)), place_of(rig, "player"));
        if (kind_of(world, entity)->tag != tag || vec2_length(offset) > furthest ||
            fabsf(angle_between(GET(world, Body, first_player(world))->yaw, yaw_of(offset))) > 35)
            continue;
        const RayHit hit =
            ray_cast(world->terrain, eye_of(world, first_player(world)), middle_of(world, entity));
        if (hit.surface == SURFACE_NONE ||
            (hit.surface == SURFACE_SOLID && hit.slot == entity.slot))
            return true;
    }
    return false;
}

TEST(every_island_has_each_biome_and_a_safe_start_with_things_in_view)
{
    for (int seed = 1; seed <= soak(3, 200); seed++) {
        Rig rig = rig_start((RigDesc){.map = "island", .seed = (uint64_t)seed});
        int cells[BIOME_COUNT] = {0};
        const Area all = terrain_area(rig.world->terrain);
        AREA_EACH (cell, all)
            cells[terrain_biome(rig.world->terrain, cell)]++;
        for (int biome = 0; biome < BIOME_COUNT; biome++)
            CHECK(cells[biome] > 300, "seed %d has %d cells of %s", seed, cells[biome],
                  biome_names[biome]);
        static const Tag sights[] = {TAG_ROCK, TAG_TWIG, TAG_WEAK_ANIMAL, TAG_GOLEM};
        for (int i = 0; i < COUNT_OF(sights); i++)
            CHECK(is_in_first_view(&rig, sights[i], sights[i] == TAG_GOLEM ? 40 : 14),
                  "seed %d shows no %s", seed, tag_names[sights[i]]);
        EACH_WITH (species, all_species)
            run(&rig, "expect count.%s > 0", species);
        check_bodies(rig.world);
        run(&rig, "wait %d\nexpect player.hp == 100", soak(10, 60));
        rig_stop(&rig);
    }
}

TEST(the_smallest_island_is_playable)
{
    Rig rig = rig_start((RigDesc){.map = "island", .seed = 2, .config = "[world]\nsize = 128\n"});
    run(&rig,
        "wait 5\nexpect player.state == ground.idle\nexpect player.y > 0\nexpect count.pig > 0");
    check_bodies(rig.world);
    rig_stop(&rig);
}

typedef struct Sighting {
    uint32_t id;
    Vec2 place;
    int seconds_still;
} Sighting;

// Some sleep, shelter or keep a place, and a crocodile lurks. Anything else that keeps to one spot
// for minutes is stuck. It is looked at every second, since one that paces comes back to the same
// spots.
static void check_nothing_is_stuck(const World *world, Sighting *by_slot)
{
    for (int row = 0; row < creature_count(world); row++) {
        const Entity creature = creature_in_row(world, row);
        const Kind *kind = kind_of(world, creature);
        if (HAS(world, Feature, creature) || kind->island.ruin)
            continue;
        const Vec2 place = flat(position_of(world, creature));
        Sighting *last = &by_slot[creature.slot];
        const bool still = last->id == creature.id && vec2_distance(last->place, place) < 0.5f &&
                           !(traits_of(world, creature) & TRAIT_SLEEPS) &&
                           world->weather.now != WEATHER_STORM;
        *last = (Sighting){creature.id, still ? last->place : place,
                           still ? last->seconds_still + 1 : 0};
        CHECK(last->seconds_still < 60 * (kind->gait.swims ? 20 : 5),
              "seed %u, tick %d: %s %u is stuck in %s at %g %g", (unsigned)world->seed, world->tick,
              config_name(world->config, GET(world, Body, creature)->kind), creature.id,
              state_name(world, GET(world, Machine, creature)->state), (double)place.x,
              (double)place.z);
        CHECK(terrain_biome(world->terrain, cell_at(place)) != BIOME_SEA ||
                  kind_can(kind, TRAIT_SWIMS | TRAIT_FLIES) ||
                  !(terrain_flags(world->terrain, cell_at(place)) & CELL_DEEP),
              "seed %u: %s %u is at sea at %g %g", (unsigned)world->seed,
              config_name(world->config, GET(world, Body, creature)->kind), creature.id,
              (double)place.x, (double)place.z);
    }
}

// Of that very kind, and not counting the guards of places, who come on top of the quota.
static int count_wild(const World *world, const Kind *kind)
{
    int count = 0;
    for (int row = 0; row < creature_count(world); row++) {
        const Entity creature = creature_in_row(world, row);
        count += config_kind(world->config, GET(world, Body, creature)->kind) == kind &&
                 is_alive(world, creature) && !HAS(world, Feature, creature);
    }
    return count;
}

TEST(an_island_lives_for_hours_without_the_player)
{
    for (int seed = 1; seed <= soak(1, 6); seed++) {
        Rig rig = rig_start((RigDesc){.map = "island",
                                      .seed = (uint64_t)seed,
                                      .config = "[world]\nwildlife_interval = 86400\n"});
        Sighting *sightings = NEW(Sighting, MAX_ENTITIES);
        int kills = 0;
        run(&rig, "kill player");
        for (int minute = 0; minute < soak(6, 180); minute++) {
            for (int second = 0; second < 60; second++) {
                run(&rig, "wait 1");
                check_bodies(rig.world);
                check_nothing_is_stuck(rig.world, sightings);
                for (const Event *event; (event = events_next(&rig.world->events, &rig.cursor));)
                    kills += event->type == EVENT_STATE &&
                             event->state.to == state_called(rig.world, "rest");
            }
            check_watchdog(&rig);
            static const char *const natives[] = {
                "pig",      "deer", "rabbit",    "crab", "tiger", "crocodile", "golem",
                "sentinel", "wolf", "wild_boar", "bird", "fish",  NULL};
            EACH_WITH (species, natives) {
                const int quota = species_quota(rig.world, kind_named(&rig, species));
                const int count = count_wild(rig.world, kind_named(&rig, species));
                const int most =
                    species_lives(rig.world, kind_named(&rig, species)) ? 2 * quota : quota;
                CHECK(count >= (quota + 1) / 2 && count <= most,
                      "seed %d has %d %s, for a quota of %d", seed, count, species, quota);
            }
        }
        CHECK(kills >= soak(1, 60), "seed %d: %d kills", seed, kills);
        free(sightings);
        rig_stop(&rig);
    }
}

TEST(newcomers_save_a_species_in_its_habitat_and_out_of_sight_and_no_more_come)
{
    Rig rig = rig_start(
        (RigDesc){.map = "island", .seed = 3, .config = "[world]\nwildlife_interval = 0.5\n"});
    const World *world = rig.world;
    run(&rig, "god on\nkill animal");
    int arrivals = 0;
    for (int tick = 0; tick < 15 * TICK_RATE; tick++) {
        const uint32_t newest = world->ecs.last_id;
        world_step(rig.world);
        const Entity first =
            world->ecs.last_id > newest ? ecs_find(&world->ecs, newest + 1) : NOBODY;
        if (!HAS(world, Mind, first) ||
            (HAS(world, Life, first) && GET(world, Life, first)->mother.id))
            continue;
        const Vec2 offset = vec2_sub(flat(position_of(world, first)), place_of(&rig, "player"));
        arrivals++;
        assert_true(habitat_weight(world->terrain, kind_of(world, first),
                                   flat(position_of(world, first))) > 0);
        assert_true(vec2_length(offset) >= config_world(world->config)->wildlife_distance);
        assert_true(
            fabsf(angle_between(GET(world, Body, first_player(world))->yaw, yaw_of(offset))) > 89 ||
            !ray_is_clear(world->terrain, eye_of(world, first_player(world)),
                          middle_of(world, first)));
    }
    assert_true(arrivals >= 15);
    run(&rig, "expect count.pig >= 9\nexpect count.pig < 20\nexpect count.wolf > 0");
    rig_stop(&rig);
}
