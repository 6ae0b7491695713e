#include "ui/prompt.h"

#include "platform/buttons.h"
#include "sim/read_player.h"
#include "ui/remarks.h"
#include "ui/titles.h"

#define BETWEEN_KEYS "   "
#define LINE_PITCH 22.0f
#define MARGIN 12.0f
#define BODY_REACH 2.0f // how far its limbs and its head stand out, in radii

// How far off an animal can be looked over, in metres. Few would let a player come within reach.
#define LOOKING_RANGE 14.0f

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

static void print_plot(const World *world, Entity plot, Text *text)
{
    const Crop crop = crop_in(world, plot);
    if (crop.plant == NO_SECTION)
        text_add(text, "bare plot");
    else if (crop.growth < 1)
        text_format(text, "%s, %d%% grown", kind_title(world, crop.plant).text,
                    floor_int(100 * crop.growth));
    else
        text_format(text, "%s, ripe", kind_title(world, crop.plant).text);
    text_add(text, GET(world, Piece, plot)->moisture > 0 ? "  (wet)" : "  (dry)");
}

static void print_thing(const World *world, Entity entity, Text *text)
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

static void print_name(const World *world, Entity who, Entity entity, Text *text)
{
    const Structure *building =
        HAS(world, Piece, entity) ? &kind_of(world, entity)->building : NULL;
    if (HAS(world, Mind, entity))
        remarks_print_name(world, who, entity, text);
    else if (building && building->purpose == PURPOSE_PLOT)
        print_plot(world, entity, text);
    else if (!building || building->shape != SHAPE_FLOOR)
        print_thing(world, entity, text);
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
        [VERB_FEED] = "give it a treat",
        [VERB_CLAIM] = "make it yours",
        [VERB_COMMAND] = "tell it to",
        [VERB_EXAMINE] = "orders and runes",
        [VERB_MEND] = "mend it",
        [VERB_PLATE] = "plate it",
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

static void print_use(const World *world, Entity who, Use use, Text *text)
{
    const KeySettings *keys = config_keys(world->config);
    const char *key = button_prompt(keys, ACTION_USE);
    if (use.verb == VERB_CAST || use.verb == VERB_REEL)
        text_format(text, "%s or ", button_prompt(keys, ACTION_ATTACK));
    text_format(text, "%s: %s", key, words_for(world, who, use));
    if (use.verb == VERB_COMMAND)
        text_format(text, " %s", duty_names[next_duty(world, use.entity)]);
    if (use.verb == VERB_EXAMINE && kind_of(world, use.entity)->mind->duties)
        text_format(text, "\n%s + %s: tell it to %s", button_prompt(keys, ACTION_CROUCH), key,
                    duty_names[next_duty(world, use.entity)]);
}

// Returns the colour for it.
static uint32_t print_keys(const World *world, Entity who, Use use, Text *text)
{
    const KeySettings *keys = config_keys(world->config);
    Plan site = building_plan(world, who);
    plan_free(&site);
    const char *objection =
        use.verb == VERB_BUILD && site.objection[0] ? site.objection : use.objection;
    if (objection) {
        text_add(text, objection);
    } else if (use.verb == VERB_BUILD && site.kind != NO_SECTION) {
        text_format(text, "%s: build", button_prompt(keys, ACTION_ATTACK));
        text_format(text, BETWEEN_KEYS "%s: turn", button_prompt(keys, ACTION_ROTATE));
    } else if (words_for(world, who, use)) {
        print_use(world, who, use, text);
    }
    return objection ? PAPER : GOLD;
}

// A wild animal or one of their own, that the crosshair is on from a little way off; or nobody.
static Entity looked_over(const World *world, Entity who)
{
    const Entity seen = aim_cast(world, who, LOOKING_RANGE, AIM_AT_STRIKABLE).entity;
    return HAS(world, Life, seen) || is_companion_of(world, seen, who) ? seen : NOBODY;
}

// Where the next line of the prompt goes.
typedef struct Cursor {
    float x, y, align;
} Cursor;

// Under the crosshair; but beside a creature, which it would hide.
static Cursor start_of_prompt(const Canvas *canvas, const View *view, Entity named)
{
    const World *world = view->world;
    const Cursor under = {canvas->width / 2, canvas->height / 2 + 24, 0.5f};
    if (!HAS(world, Mind, named))
        return under;
    const float reach = BODY_REACH * kind_of(world, named)->radius;
    const vec3s middle = raised(view_position(view, named), height_of(world, named) / 2);
    const Vec2 side = vec2_along(flat(middle), yaw_direction(view->yaw + 90), reach);
    vec2s pixel;
    if (!view_project(view, at_height(side, middle.y), &pixel))
        return under;
    return (Cursor){max_float(pixel.x / canvas->scale, under.x + 24), under.y - LINE_PITCH - 12, 0};
}

// Draws each line of the text, within the window, and empties it.
static void draw_lines(Canvas *canvas, Cursor *cursor, Face face, uint32_t colour, Text *text)
{
    char *rest = text->length > 0 ? text->bytes : NULL;
    for (const char *line; rest && (line = string_next_line(&rest));) {
        const float width = (1 - cursor->align) * canvas_text_width(canvas, face, line, -1);
        canvas_label(canvas, (Pen){face, rgba(colour, 1), cursor->align, false},
                     min_float(cursor->x, canvas->width - MARGIN - width), cursor->y, line);
        cursor->y += LINE_PITCH;
    }
    text_truncate(text, 0);
}

void prompt_draw(Canvas *canvas, const View *view)
{
    const World *world = view->world;
    const Entity who = view->player;
    const Use use = use_consider(world, who);
    const Entity in_reach =
        aim_cast(world, who, config_kind(world->config, tool_in_hand(world, who))->weapon.reach,
                 AIM_AT_STRIKABLE)
            .entity;
    const Entity near = use.entity.id ? use.entity : in_reach;
    const Entity named = near.id ? near : looked_over(world, who);
    Text text = {0};
    Cursor cursor = start_of_prompt(canvas, view, named);
    draw_crosshair(canvas, rgba(in_reach.id ? GOLD : PAPER, 0.95f));
    if (fish_on_line(world, who).id)
        canvas_text(canvas, (Pen){FACE_TITLE, rgba(GOLD, 1), 0.5f, true}, canvas->width / 2,
                    canvas->height / 2 - 76, "Now!", -1);
    else if (HAS(world, Fishing, who))
        text_add(&text, "Wait for a bite");
    else if (named.id)
        print_name(world, who, named, &text);
    draw_lines(canvas, &cursor, FACE_TEXT, PAPER, &text);
    if (HAS(world, Mind, named) && !HAS(world, Fishing, who))
        remarks_print(world, who, named, &text);
    draw_lines(canvas, &cursor, FACE_TEXT, RUNE, &text);
    const uint32_t colour = print_keys(world, who, use, &text);
    draw_lines(canvas, &cursor, FACE_BOLD, colour, &text);
    text_free(&text);
}
