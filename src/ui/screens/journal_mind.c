#include "ui/screens/journal_mind.h"

#include "sim/read_player.h"
#include "ui/brains/state_map.h"
#include "ui/widgets/skin.h"

#define CAPTION_HEIGHT 44.0f
#define MEDAL 76.0f
#define ROOT_ROOM 112.0f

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

// The creature, in a ring that has a stud for each state and lights one for each that is known.
static void draw_medal(const UiContext *ui, Vec2 middle, KindId species, Completion completion)
{
    Canvas *canvas = ui->canvas;
    const float side = 0.74f * MEDAL;
    for (int i = 0; i < completion.total; i++) {
        const Vec2 way = yaw_direction(360 * (float)i / (float)completion.total);
        const bool is_seen = i < completion.seen;
        canvas_symbol(canvas, SYMBOL_DIAMOND, vec2_along(middle, way, MEDAL / 2), is_seen ? 10 : 7,
                      is_seen ? themed(canvas, HUE_ACCENT, 1) : themed(canvas, HUE_DIM, 0.7f));
    }
    icon_draw(ui, (Box){middle.x - side / 2, middle.z - side / 2, side, side}, species, 1);
}

void journal_mind_draw(const UiContext *ui, Box box, KindId species, vec2s pointer)
{
    Canvas *canvas = ui->canvas;
    const StateMap map = map_of(ui->world, ui->player, species);
    const Completion completion = journal_completion(ui->world, ui->player, species);
    const Box foot = {box.x, box.y + box.height - CAPTION_HEIGHT, box.width, CAPTION_HEIGHT};
    const Box tree = {box.x + ROOT_ROOM, box.y, box.width - ROOT_ROOM, foot.y - box.y - 26};
    const Vec2 medal = {box.x + MEDAL / 2 + 2, box_middle(tree).z};
    const int pointed =
        state_map_draw(canvas, tree, &map, (Vec2){medal.x + MEDAL / 2 + 6, medal.z}, pointer);
    Text caption = {0};
    draw_medal(ui, medal, species, completion);
    skin_rule(canvas, (Vec2){box_middle(foot).x, foot.y - 14}, foot.width, 5,
              themed(canvas, HUE_FADED, 1));
    if (pointed >= 0)
        state_map_print_ways_in(&map, pointed, &caption);
    else if (completion.seen < completion.total)
        text_add(&caption, "Keep one in sight, and each new thing that it does is written in.\n"
                           "Point at the runes for a clue, or at a name for what leads to it.");
    else
        text_add(&caption, "You know its whole mind.\nPoint at a state to see what brings it "
                           "there, and where it can go next.");
    canvas_paragraph(canvas,
                     (Pen){.face = FACE_TEXT,
                           .colour = themed(canvas, pointed >= 0 ? HUE_ACCENT : HUE_FADED, 1),
                           .align = 0.5f},
                     foot, caption.bytes);
    text_free(&caption);
}
