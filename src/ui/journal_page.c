#include "ui/journal_page.h"

#include "sim/read_player.h"
#include "ui/skin.h"
#include "ui/state_map.h"

#define PORTRAIT 150.0f
#define FACTS_TOP 56.0f
#define LABEL_WIDTH 70.0f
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

// Returns where they end.
static float draw_facts(const Easel *easel, Box box, KindId species)
{
    static const char *const advice[FACT_COUNT] = {
        [FACT_LIVES] = "Find one",
        [FACT_EATS] = "Watch it eat",
        [FACT_FEARS] = "Watch it run away, or fight",
        [FACT_SLEEPS] = "Find it asleep",
        [FACT_TAMING] = "Watch it eat, to learn what would tempt it",
    };
    for (Fact fact = 0; fact < FACT_COUNT; fact++) {
        if (!fact_applies(config_kind(easel->world->config, species), fact))
            continue;
        Text text = {0};
        const bool is_known = fact_print(easel->world, easel->player, species, fact, &text);
        if (!is_known)
            text_format(&text, "? %s", advice[fact]);
        canvas_text(
            easel->canvas,
            (Pen){FACE_BOLD, themed(easel->canvas, is_known ? HUE_ACCENT : HUE_FADED, 1), 0, false},
            box.x, box.y, heading_of(fact_names[fact]).text, -1);
        box.y = 3 + canvas_paragraph(easel->canvas,
                                     (Pen){FACE_TEXT,
                                           is_known ? themed(easel->canvas, HUE_TEXT, 1)
                                                    : themed(easel->canvas, HUE_FADED, 1),
                                           0, false},
                                     (Box){box.x + LABEL_WIDTH, box.y, box.width - LABEL_WIDTH, 0},
                                     text.bytes);
        text_free(&text);
    }
    return box.y;
}

static void draw_heading(const Easel *easel, Box box, KindId species)
{
    const Completion completion = journal_completion(easel->world, easel->player, species);
    const Hue colour = completion.seen == completion.total ? HUE_ACCENT : HUE_GOOD;
    const Box bar = {box.x + box.width - 110, box.y + 30, 110, 6};
    canvas_text(easel->canvas, (Pen){FACE_TITLE, themed(easel->canvas, HUE_TEXT, 1), 0, false},
                box.x, box.y - 4, heading_of(config_name(easel->world->config, species)).text, -1);
    canvas_format(easel->canvas, (Pen){FACE_SMALL, themed(easel->canvas, colour, 1), 1, false},
                  bar.x + bar.width, box.y + 9, "seen %d of %d", completion.seen, completion.total);
    canvas_gauge(easel->canvas, bar, (float)completion.seen / (float)max_int(completion.total, 1),
                 themed(easel->canvas, colour, 1));
    canvas_box(easel->canvas, (Box){box.x, box.y + 46, box.width, 1},
               themed(easel->canvas, HUE_TEXT, 0.2f));
}

static void draw_states(const Easel *easel, Box box, KindId species, vec2s pointer)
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

void journal_page_draw(const Easel *easel, Box box, KindId species, vec2s pointer)
{
    const Box portrait = {box.x, box.y, PORTRAIT, PORTRAIT};
    const Box beside = {box.x + PORTRAIT + 16, box.y, box.width - PORTRAIT - 16, 0};
    if (knowledge_of(easel->world, easel->player, species).states == 0) {
        icon_draw_silhouette(easel, portrait, species);
        canvas_paragraph(easel->canvas,
                         (Pen){FACE_TEXT, themed(easel->canvas, HUE_FADED, 1), 0, false}, beside,
                         "You have not met this creature yet.\n\nEvery creature has a mind of its "
                         "own. Keep one in sight, and each thing that you see it do is written "
                         "here. Crouch, and it will let you come nearer.");
        return;
    }
    icon_draw(easel, portrait, species, 1);
    draw_heading(easel, beside, species);
    const float facts_end =
        draw_facts(easel, (Box){beside.x, box.y + FACTS_TOP, beside.width, 0}, species);
    const float top = max_float(facts_end, box.y + PORTRAIT) + 24;
    skin_rule(easel->canvas, (Vec2){box_middle(box).x, top - 14}, box.width, 5,
              themed(easel->canvas, HUE_FADED, 1));
    draw_states(easel, (Box){box.x, top, box.width, box.y + box.height - top}, species, pointer);
}
