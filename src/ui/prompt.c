#include "ui/prompt.h"

#include "platform/buttons.h"
#include "sim/read_player.h"

static void draw_crosshair(Canvas *canvas, Colour colour)
{
    const float x = canvas->width / 2;
    const float y = canvas->height / 2;
    const Box arms[] = {
        {x - 10, y - 1, 6, 2}, {x + 4, y - 1, 6, 2}, {x - 1, y - 10, 2, 6}, {x - 1, y + 4, 2, 6}};
    for (int i = 0; i < COUNT_OF(arms); i++) {
        canvas_frame(canvas, arms[i], 1, rgba(INK, 0.4f));
        canvas_box(canvas, arms[i], colour);
    }
}

static void print_name(const World *world, Entity entity, Text *text)
{
    const Piece *piece = FIND(world, Piece, entity);
    const KindId kind = HAS(world, Drop, entity) ? stack_of_drop(world, entity).item
                                                 : GET(world, Body, entity)->kind;
    text_add(text, kind_title(world, kind).text);
    if (HAS(world, Drop, entity) && stack_of_drop(world, entity).count > 1)
        text_format(text, ", %d of them", stack_of_drop(world, entity).count);
    if (piece && piece->count > 0)
        text_format(text, ", with %d %s", piece->count, kind_title(world, piece->item).text);
    const Kind *inside = piece && piece->count > 0 ? config_kind(world->config, piece->item) : NULL;
    if (inside && piece->fuel > 0 &&
        inside->item.cooks_in == kind_of(world, entity)->building.purpose)
        text_format(text, ", %s in %.0f s", title_of(inside->item.cooks_to).text,
                    (double)ceilf(inside->item.cook_time - piece->heat));
    if (piece && piece->fuel > 0)
        text_format(text, "  (burns for %d:%02d)", (int)piece->fuel / 60, (int)piece->fuel % 60);
}

static const char *words_for(const World *world, Entity who, Use use)
{
    static const char *const verbs[VERB_COUNT] = {
        [VERB_TAKE] = "take",
        [VERB_TILL] = "till",
        [VERB_SOW] = "sow",
        [VERB_WATER] = "water",
        [VERB_HARVEST] = "harvest",
        [VERB_CAST] = "cast",
        [VERB_REEL] = "reel in",
        [VERB_BUTCHER] = "take its meat",
        [VERB_FEED] = "feed",
        [VERB_CLAIM] = "make it yours",
        [VERB_COMMAND] = "give an order",
        [VERB_EXAMINE] = "open",
        [VERB_MEND] = "mend",
        [VERB_PLATE] = "plate with iron",
        [VERB_INSCRIBE] = "set the rune",
        [VERB_PICK] = "pick",
        [VERB_RECOVER] = "take everything back",
        [VERB_SWING] = "open",
        [VERB_OPEN] = "open",
        [VERB_LOAD] = "put in",
        [VERB_STOKE] = "feed the fire",
        [VERB_COLLECT] = "take out",
        [VERB_SLEEP] = "sleep until morning",
        [VERB_SETTLE] = "make this your bed",
        [VERB_LIGHT] = "light it, and wake the horde",
        [VERB_HEAP] = "raise the ground",
        [VERB_WEAR] = "wear",
        [VERB_CONSUME] = "eat",
        [VERB_FILL] = "fill",
        [VERB_DRINK] = "drink",
    };
    if (use.verb == VERB_SWING && GET(world, Piece, use.entity)->open)
        return "close";
    if (use.verb == VERB_CONSUME && kind_in_hand(world, who)->item.food == 0)
        return kind_in_hand(world, who)->item.water > 0 ? "drink" : "use";
    return verbs[use.verb];
}

// Returns the colour for it.
static uint32_t print_keys(const World *world, Entity who, Use use, Text *text)
{
    const KeySettings *keys = config_keys(world->config);
    const Site site = building_site(world, who);
    const char *objection = use.verb == VERB_BUILD ? site.objection : use.objection;
    if (objection) {
        text_add(text, objection);
    } else if (use.verb == VERB_BUILD && site.kind != NO_SECTION) {
        text_format(text, "%s: build", button_prompt(keys, ACTION_ATTACK));
        text_format(text, "   %s: turn", button_prompt(keys, ACTION_ROTATE));
    } else if (words_for(world, who, use)) {
        text_format(text, "%s: %s", button_prompt(keys, ACTION_USE), words_for(world, who, use));
    }
    return objection ? PAPER : GOLD;
}

void prompt_draw(Canvas *canvas, const World *world, Entity who)
{
    const Use use = use_consider(world, who);
    const Entity in_reach =
        aim_cast(world, who, config_kind(world->config, tool_in_hand(world, who))->weapon.reach,
                 AIM_AT_STRIKABLE)
            .entity;
    const Entity named = use.entity.id ? use.entity : in_reach;
    const float y = canvas->height / 2;
    Text text = {0};
    draw_crosshair(canvas, rgba(in_reach.id ? GOLD : PAPER, 0.95f));
    if (named.id &&
        (!HAS(world, Piece, named) || kind_of(world, named)->building.shape != SHAPE_FLOOR))
        print_name(world, named, &text);
    canvas_label(canvas, (Pen){FACE_TEXT, rgba(PAPER, 1), 0.5f, false}, canvas->width / 2, y + 24,
                 text_string(&text));
    text_truncate(&text, 0);
    const uint32_t colour = print_keys(world, who, use, &text);
    canvas_label(canvas, (Pen){FACE_BOLD, rgba(colour, 1), 0.5f, false}, canvas->width / 2, y + 46,
                 text_string(&text));
    text_free(&text);
}
