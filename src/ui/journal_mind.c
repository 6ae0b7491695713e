#include "ui/journal_mind.h"

#include "sim/read_player.h"
#include "ui/state_map.h"

#define CAPTION_HEIGHT 44.0f

// One that is made, and never met wild, is counted as its owner knows it.
static Circumstances usual_circumstances(const World *world, KindId species)
{
    const bool lives = species_lives(world, config_kind(world->config, species));
    return (Circumstances)(IF_STORM | (lives ? IF_LIVING : 0) |
                           (has_recipe(world->config, species) ? IF_OWNED : 0));
}

static NodeSet states_to_find(const World *world, KindId species)
{
    return states_in_reach(config_kind(world->config, species)->mind,
                           usual_circumstances(world, species));
}

Completion journal_completion(const World *world, Entity player, KindId species)
{
    const Brain *brain = config_kind(world->config, species)->mind;
    const NodeSet counted = states_to_find(world, species);
    Completion completion = {0};
    for (int node = 0; node < brain->node_count; node++) {
        completion.total += counted.has[node];
        completion.seen +=
            counted.has[node] && has_seen(world, player, species, brain->nodes[node].name);
    }
    return completion;
}

// What only a tame one does appears once it has been seen, and is not missed before.
static StateMap map_of(const World *world, Entity player, KindId species)
{
    StateMap map = {.world = world,
                    .kind = config_kind(world->config, species),
                    .circumstances = usual_circumstances(world, species),
                    .shown = states_to_find(world, species)};
    for (int node = DEAD_NODE + 1; node < map.kind->mind->node_count; node++) {
        map.named.has[node] = has_seen(world, player, species, map.kind->mind->nodes[node].name);
        if (map.named.has[node] && !map.shown.has[node]) {
            map.shown.has[node] = true;
            map.circumstances |= IF_OWNED;
        }
    }
    return map;
}

void journal_mind_draw(const Easel *easel, Box box, KindId species, vec2s pointer)
{
    const StateMap map = map_of(easel->world, easel->player, species);
    Text caption = {0};
    box.height -= CAPTION_HEIGHT + 8;
    const int pointed = state_map_draw(easel->canvas, box, &map, pointer);
    if (pointed >= 0)
        state_map_print_ways_in(&map, pointed, &caption);
    else
        text_add(&caption, "This is its mind. Point at a state to see what brings it there, and "
                           "where it can go next.");
    canvas_paragraph(
        easel->canvas,
        (Pen){FACE_TEXT, themed(easel->canvas, pointed >= 0 ? HUE_ACCENT : HUE_FADED, 1), 0, false},
        (Box){box.x, box.y + box.height + 8, box.width, CAPTION_HEIGHT}, caption.bytes);
    text_free(&caption);
}
