#include "support/meadow.h"

#include "sim/query/selection.h"

Rig meadow_start(uint64_t seed, const char *config)
{
    Text all = {0};
    text_format(&all, "[world]\nwildlife_interval = 86400\nweather_time = 0\n%s",
                config ? config : "");
    Rig rig = rig_start((RigDesc){.seed = seed, .config = all.bytes});
    text_free(&all);
    rig.world->wild = true;
    run(&rig, "god on");
    return rig;
}

Entities living(const Rig *rig, const char *species)
{
    const Selector kind = {.type = SELECT_KIND, .kind = config_find(rig->world->config, species)};
    Entities all = {0};
    selection_all(rig->world, first_player(rig->world), &kind, &all);
    int count = 0;
    ARRAY_EACH (const Entity, one, all)
        if (is_alive(rig->world, *one))
            all.items[count++] = *one;
    all.count = count;
    return all;
}

int count_in_state(const Rig *rig, const char *species, const char *state)
{
    Entities all = living(rig, species);
    int count = 0;
    ARRAY_EACH (const Entity, one, all)
        count += GET(rig->world, Machine, *one)->state == state_called(rig->world, state);
    ARRAY_FREE(all);
    return count;
}

void use_on(Rig *rig, const char *name)
{
    run(rig, "look at %s\ntap use\nwait 0.02", name);
}

void go_and_use(Rig *rig, const char *name)
{
    const Vec2 place = place_of(rig, name);
    run(rig, "tp %f %f", (double)place.x, (double)place.z + 1.3);
    use_on(rig, name);
}
