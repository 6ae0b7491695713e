// A world to stage something in, which is never saved and leaves nothing behind.
#include <limits.h>

#include "console/commands/commands.h"
#include "console/showcases.h"
#include "sim/create.h"

enum { USUAL_SIZE = 512 };

typedef struct ScenePlan {
    const char *map;
    int seed, size;
    char brain[NAME_SIZE]; // or empty
} ScenePlan;

static bool read_brain(Call *call, ScenePlan *plan)
{
    const char *name;
    return call_word(call, "NAME", &name) &&
           (name_store(plan->brain, name) ||
            REFUSE(call, "\"%.60s\" cannot name a brain; leave out its folder and .brain", name));
}

static bool read_plan(Call *call, ScenePlan *plan)
{
    *plan = (ScenePlan){.map = "flat", .seed = 1, .size = USUAL_SIZE};
    if (call_accept(call, "island")) {
        plan->map = "island";
        if (!call_integer(call, "SEED", 0, INT_MAX, &plan->seed) ||
            (call_accept(call, "size") && !call_integer(call, "M", 1, INT_MAX, &plan->size)))
            return false;
    } else if (!call_accept(call, "flat")) {
        return call_misused(call, "say which map");
    }
    return (!call_accept(call, "brain") || read_brain(call, plan)) && call_done(call);
}

// Whatever the player's config says of these, a script finds the same world.
static Layers layers_for(const Game *game, const ScenePlan *plan, const char *brain_file)
{
    Layer kept = layer_new("save", ORIGIN_OVERRIDES);
    layer_add(&kept, 0, "world", "size", number_text((float)plan->size).text);
    layer_add(&kept, 0, "world", "mode", "survival");
    layer_add(&kept, 0, "world", "difficulty", "normal");
    layer_add(&kept, 0, "world", "peaceful", "false");
    const Layers layers = layers_for_scene(&game->layers, &kept, brain_file);
    layer_free(&kept);
    return layers;
}

// A brain that the player has left with a mistake in it must not keep them from mending it.
static World *make_world(Call *call, const ScenePlan *plan, Layers *layers)
{
    Report report = {0};
    Error error;
    const WorldDesc desc = {.config = layers_read(layers, NULL, SKIP_FAULTY_FILES, &report),
                            .seed = (uint64_t)plan->seed,
                            .map = plan->map,
                            .meter = call->console->meter};
    report_print(&report, true, desc.config ? &call->warnings : &call->error);
    report_free(&report);
    World *world = desc.config ? world_new(&desc, &error) : NULL;
    if (desc.config && !world)
        text_add(&call->error, error.message);
    return world;
}

static bool begin_scene(Call *call, const ScenePlan *plan, const char *brain_file)
{
    Game *game = call->game;
    Error error;
    if (game->has_been_played && !game_prepare_to_leave(game, &error))
        return REFUSE(call, "%s", error.message);
    Layers layers = layers_for(game, plan, brain_file);
    World *world = make_world(call, plan, &layers);
    if (!world) {
        layers_free(&layers);
        return false;
    }
    game_replace(game, world, layers);
    free(game->own_save);
    game->own_save = NULL;
    game->paused = false;
    game->timescale = 1;
    return true;
}

static bool open_scene(Call *call)
{
    ScenePlan plan;
    Error error;
    if (!read_plan(call, &plan))
        return false;
    char *brain_file = plan.brain[0] ? showcase_brain(call->game, plan.brain, &error) : NULL;
    if (plan.brain[0] && !brain_file)
        return REFUSE(call, "%s", error.message);
    const bool begun = begin_scene(call, &plan, brain_file);
    if (begun)
        call_say(call, "this world is not saved, and what is `set` in it ends with it");
    if (begun && brain_file) {
        cJSON_AddStringToObject(call->json, "file", brain_file);
        call_say(call, "the brain to edit is %s", brain_file);
    }
    free(brain_file);
    return begun;
}

// The lines that follow were not meant for the player's own world.
static bool run_scene(Call *call)
{
    call->abandons = !open_scene(call);
    return !call->abandons;
}

const Command scene_commands[] = {
    {"scene", "island SEED [size M] [brain NAME] | flat [brain NAME]",
     "Leave for a new world that is never saved, and where `set` lasts only until you leave",
     run_scene, COMPLETES_NOTHING, POWER_SCENE, RUNS_ON_NONE},
    {0},
};
