#include "runner/test.h"
#include "sim/create.h"
#include "support/rig.h"

#define SMALL_ISLAND "[world]\nsize = 128\n"

typedef struct Listener {
    int cancels_at; // the report, from 1, that it answers with no; or 0
    int reports;
    float share;
} Listener;

static bool hear(void *context, MeterReading reading)
{
    Listener *listener = context;
    CHECK(reading.share >= listener->share && reading.share <= 1, "\"%s\" goes from %g to %g",
          reading.doing, (double)listener->share, (double)reading.share);
    assert_true(reading.can_cancel);
    listener->share = reading.share;
    return ++listener->reports != listener->cancels_at;
}

static WorldDesc island_like(const Rig *rig, Listener *listener)
{
    return (WorldDesc){.config = config_clone(rig->world->config),
                       .seed = rig->world->seed,
                       .map = "island",
                       .meter = {.report = hear, .context = listener}};
}

TEST(progress_only_rises_and_changes_nothing)
{
    Rig rig = rig_start((RigDesc){.map = "island", .seed = 3, .config = "[world]\nsize = 300\n"});
    Listener listener = {0};
    const WorldDesc desc = island_like(&rig, &listener);
    World *world = world_new(&desc, &(Error){0});
    assert_true(listener.reports > 10 && listener.share > 0.8f);
    assert_int_equal(world_hash(world), world_hash(rig.world));
    world_free(world);
    rig_stop(&rig);
}

// The sanitizer finds whatever a way out does not free.
TEST(an_island_can_be_cancelled_at_every_report)
{
    Rig rig = rig_start((RigDesc){.map = "island", .seed = 3, .config = SMALL_ISLAND});
    const uint64_t before = world_hash(rig.world);
    World *world = NULL;
    for (int report = 1; !world; report++) {
        Listener listener = {.cancels_at = report};
        const WorldDesc desc = island_like(&rig, &listener);
        Error error;
        world = world_new(&desc, &error);
        assert_int_equal(listener.reports, world ? report - 1 : report);
        if (!world)
            assert_string_equal(error.message, "the new world was cancelled");
    }
    assert_int_equal(world_hash(rig.world), before);
    assert_int_equal(world_hash(world), before);
    world_free(world);
    rig_stop(&rig);
}

TEST(the_island_behind_the_title_is_never_a_large_one)
{
    Rig rig = rig_start((RigDesc){.config = "[world]\nsize = 4096\n"});
    Listener listener = {0};
    WorldDesc desc = island_like(&rig, &listener);
    desc.is_backdrop = true;
    World *world = world_new(&desc, &(Error){0});
    assert_int_equal(world->terrain->width, 512);
    assert_int_equal(config_world(world->config)->size, 4096);
    world_free(world);
    rig_stop(&rig);
}
