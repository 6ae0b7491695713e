#include "ui/companion_view.h"

#include "platform/buttons.h"
#include "ui/plain_words.h"
#include "ui/state_map.h"

#define GAP 10.0f
#define LEAST_MAP_HEIGHT 120.0f // which only a tiny window lacks
#define SENTENCE_HEIGHT 44.0f

static void draw_amount(Canvas *canvas, Box box, const char *name, uint32_t colour, int amount,
                        int most)
{
    canvas_text(canvas, (Pen){FACE_SMALL, rgba(FADED, 1), 0, false}, box.x, box.y, name, -1);
    canvas_format(canvas, (Pen){FACE_SMALL, rgba(PAPER, 1), 1, false}, box.x + box.width, box.y,
                  "%d of %d", amount, most);
    canvas_gauge(canvas, (Box){box.x, box.y + 18, box.width, 6}, (float)amount / (float)most,
                 rgba(colour, 1));
}

static void print_care(const World *world, const Duties *duties, Text *text)
{
    const bool mends =
        config_find_kind(world->config, duties->mended_with, FOR_ITEMS) != NO_SECTION;
    if (!mends && duties->most_plates == 0)
        return;
    text_format(text, "Press %s on it with ",
                button_prompt(config_keys(world->config), ACTION_USE));
    if (mends)
        text_format(text, "%s to mend it%s", title_of(duties->mended_with).text,
                    duties->most_plates > 0 ? ", or with " : ".");
    if (duties->most_plates > 0)
        text_format(text, "%s to plate it.", title_of(duties->plated_with).text);
}

void companion_draw_condition(const Easel *easel, Box box, Entity companion)
{
    const World *world = easel->world;
    const Kind *kind = kind_of(world, companion);
    const float pitch = (box.width + GAP) / 3;
    Box cell = {box.x, box.y, pitch - GAP, 0};
    draw_amount(easel->canvas, cell, "Health", BLOOD, (int)ceilf(hit_points(world, companion)),
                (int)ceilf(kind->hp));
    if (kind->duties.most_plates > 0) {
        cell.x += pitch;
        draw_amount(easel->canvas, cell, "Plates", FADED, GET(world, Companion, companion)->plates,
                    kind->duties.most_plates);
    }
    if (knows_duty(kind, DUTY_GATHER)) {
        cell.x += pitch;
        draw_amount(easel->canvas, cell, "Load", MOSS, load_of(world, companion),
                    (int)ceilf(kind->duties.load_limit));
    }
    Text care = {0};
    print_care(world, &kind->duties, &care);
    canvas_text(easel->canvas, (Pen){FACE_SMALL, rgba(FADED, 1), 0, false}, box.x, box.y + 29,
                text_string(&care), -1);
    text_free(&care);
}

static StateMap map_of(const World *world, Entity companion)
{
    const Kind *kind = kind_of(world, companion);
    const History *history = GET(world, History, companion);
    StateMap map = {.world = world,
                    .kind = kind,
                    .circumstances = circumstances_of(world, companion) | IF_STORM,
                    .live = node_of(kind->mind, GET(world, Machine, companion)->state),
                    .came_from =
                        history->count > 0 ? node_of(kind->mind, history->latest.from) : -1};
    map.shown = states_in_reach(kind->mind, map.circumstances);
    if (map.live >= 0)
        map.shown.has[map.live] = true;
    map.named = map.shown;
    return map;
}

// True if it came to its state by a line that asks for its present order. Whatever ended the state
// before, that is then the better answer to "why?".
static bool is_obeying(const StateMap *map, Duty duty)
{
    const Brain *brain = map->kind->mind;
    Transitions transitions = transitions_of(brain, map->circumstances);
    bool obeys = false;
    ARRAY_EACH (const Transition, way, transitions) {
        if (way->from != map->came_from || way->to != map->live || way->last->conditions.count != 1)
            continue;
        const Condition *asked = &brain->conditions.items[way->last->conditions.first];
        obeys |=
            !asked->comparison && !asked->negated && asked->word == TEST_TOLD_TO_FOLLOW + (int)duty;
    }
    ARRAY_FREE(transitions);
    return obeys;
}

static void print_present(const Easel *easel, const StateMap *map, Entity companion, Text *text)
{
    const World *world = easel->world;
    const History *history = GET(world, History, companion);
    const Duty duty = GET(world, Companion, companion)->duty;
    text_format(text, "Now: %s",
                title_of(state_name(world, GET(world, Machine, companion)->state)).text);
    if (is_obeying(map, duty)) {
        text_format(text, ", because it is told to %s", duty_names[duty]);
    } else if (history->count > 0) {
        text_add(text, ", because ");
        plain_print_reason(world, easel->player, &history->latest, text);
    }
    text_add(text, ".");
}

void companion_draw_mind(const Easel *easel, Box box, Entity companion, vec2s pointer)
{
    const StateMap map = map_of(easel->world, companion);
    const Box sentence = {box.x, box.y, box.width, SENTENCE_HEIGHT};
    const Box states = {box.x + GAP, box.y + SENTENCE_HEIGHT, box.width - GAP,
                        box.height - SENTENCE_HEIGHT};
    const int pointed = states.height < LEAST_MAP_HEIGHT
                            ? -1
                            : state_map_draw(easel->canvas, states, &map, pointer);
    Text text = {0};
    if (pointed >= 0)
        state_map_print_ways_in(&map, pointed, &text);
    else
        print_present(easel, &map, companion, &text);
    canvas_paragraph(easel->canvas,
                     pointed >= 0 ? (Pen){FACE_TEXT, rgba(PAPER, 1), 0, false}
                                  : (Pen){FACE_BOLD, rgba(GOLD, 1), 0, false},
                     sentence, text.bytes);
    text_free(&text);
}
