#include "runner/test.h"
#include "support/invariants.h"
#include "support/maps.h"

static void scramble(Rig *rig, Random *random, const char *species)
{
    static const struct {
        const char *key;
        float low, high;
    } ranges[] = {
        {"radius", 0.1f, 1.4f},       {"walk_speed", 0, 12},     {"run_speed", 1, 40},
        {"turn_speed", 20, 900},      {"aggro_range", 0, 30},    {"alarm_range", 0, 20},
        {"attack_range", 0, 6},       {"view_angle", 0, 360},    {"memory", 1, 8},
        {"knockback", 0, 8},          {"give_up_margin", 0, 5},  {"leash_margin", 0, 20},
        {"attack_cooldown", 0.3f, 3}, {"repath_interval", 0, 2}, {"hp", 20, 400},
    };
    for (int i = 0; i < COUNT_OF(ranges); i++)
        if (random_below(random, 4) == 0 &&
            config_lookup_field(rig->world->config, config_find(rig->world->config, species),
                                ranges[i].key, &(const Field *){0}, &(Error){0}))
            run(rig, "set %s.%s %g", species, ranges[i].key,
                (double)random_between(random, ranges[i].low, ranges[i].high));
}

TEST(the_invariants_hold_on_random_maps_settings_and_input)
{
    int blows = 0;
    for (int seed = 0; seed < soak(10, 3000); seed++) {
        Random random = random_stream((uint64_t)seed, 0);
        const Rows rows = rows_random(&random);
        Rig rig = rig_start((RigDesc){.rows = rows.text, .seed = (uint64_t)seed});
        run(&rig,
            "god %s\nset pickaxe.reach %d\nspawn rock 8 at 32 32 spread 25\nspawn tree 12 at 32 32 "
            "spread 25",
            seed % 2 ? "on" : "off", 2 + seed % 9);
        EACH_WITH (species, all_species) {
            scramble(&rig, &random, species);
            run(&rig, "spawn %s 3 at 32 32 spread 18", species);
        }
        for (int tick = 0; tick < 30 * TICK_RATE; tick++) {
            play_at_random(&rig, &random);
            world_step(rig.world);
            check_bodies(rig.world);
            check_events(rig.world, &rig.cursor);
        }
        int64_t cursor = 0;
        for (const Event *event; (event = events_next(&rig.world->events, &cursor));)
            blows += event->type == EVENT_HIT;
        rig_stop(&rig);
    }
    assert_true(blows > 200);
}
