#include "ui/prompt.h"

#include "sim/read_places.h"
#include "sim/read_player.h"
#include "ui/build_prompt.h"
#include "ui/remarks.h"
#include "ui/titles.h"

#define SWIMMING_DEPTH 0.6f
#define LINE_PITCH 24.0f
#define MARGIN 12.0f
#define LORE_WIDTH 560.0f
#define NEAREST_ASIDE 24.0f // of the crosshair, for a creature's name
#define FURTHEST_ASIDE 64.0f
#define PLAN_TOP 0.66f  // as a share of the window's height
#define BODY_REACH 2.0f // how far its limbs and its head stand out, in radii

// How far off an animal can be looked over, in metres. Few would let a player come within reach.
#define LOOKING_RANGE 14.0f

// It opens out when something is in reach.
static void draw_crosshair(Canvas *canvas, bool is_on_target)
{
    const Vec2 middle = {canvas->width / 2, canvas->height / 2};
    canvas_symbol(canvas, is_on_target ? SYMBOL_SIGHT : SYMBOL_DIAMOND, middle,
                  is_on_target ? 20 : 9,
                  themed(canvas, is_on_target ? HUE_ACCENT : HUE_TEXT, 0.95f));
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

// A prop that is named for its whole sort, as `tree` is, goes by the species that it looks like.
static Title name_of_thing(const World *world, KindId id)
{
    const Kind *kind = config_kind(world->config, id);
    const bool is_generic =
        kind->role == ROLE_PROP && name_equal(config_name(world->config, id), tag_names[kind->tag]);
    return is_generic ? title_of(kind->model) : kind_title(world, id);
}

static void print_thing(const World *world, Entity entity, Text *text)
{
    const Piece *piece = FIND(world, Piece, entity);
    const KindId kind = HAS(world, Drop, entity) ? stack_of_drop(world, entity).item
                                                 : GET(world, Body, entity)->kind;
    text_add(text, name_of_thing(world, kind).text);
    if (HAS(world, Drop, entity) && stack_of_drop(world, entity).count > 1)
        text_format(text, ", %d of them", stack_of_drop(world, entity).count);
    if (piece && piece->count > 0)
        text_format(text, ": %d %s", piece->count, kind_title(world, piece->item).text);
    const Kind *inside = piece && piece->count > 0 ? config_kind(world->config, piece->item) : NULL;
    if (inside && piece->fuel > 0 &&
        inside->item.cooks_in == kind_of(world, entity)->building.purpose)
        text_format(text, ", ready in %.0f s", (double)ceilf(inside->item.cook_time - piece->heat));
    if (piece && piece->fuel > 0)
        text_format(text, "  ·  %d:%02d of fuel", (int)piece->fuel / 60, (int)piece->fuel % 60);
}

static void print_comfort(const World *world, Entity bed, Text *text)
{
    const int comfort = room_comfort(world, bed);
    text_format(text, "\nComfort %d: %s", comfort,
                comfort > 0 ? "each new kind of furniture here keeps you rested for longer"
                            : "to wake rested, give it a closed room with a roof and furniture");
}

// A sound piece that does nothing goes unnamed, or every wall and floor would have a label.
static void print_building(const World *world, Entity building, Text *text)
{
    const Kind *kind = kind_of(world, building);
    const Purpose purpose = kind->building.purpose;
    const bool is_damaged = GET(world, Health, building)->wounds > 0;
    if (purpose == PURPOSE_PLOT)
        print_plot(world, building, text);
    else if (HAS(world, Writing, building) && GET(world, Writing, building)->text[0])
        text_format(text, "\u201C%s\u201D", GET(world, Writing, building)->text);
    else if (purpose != PURPOSE_NONE || is_damaged)
        print_thing(world, building, text);
    if (is_damaged && is_buildable(world->config, GET(world, Body, building)->kind))
        text_format(text, ", health %.0f of %.0f", (double)ceilf(hit_points(world, building)),
                    (double)kind->hp);
    if (defence_wants(world, building) != NO_SECTION)
        text_format(text, ", %d left; one %s rearms it", defence_charges_left(world, building),
                    kind_title(world, defence_wants(world, building)).text);
    if (purpose == PURPOSE_BED)
        print_comfort(world, building, text);
}

static void print_name(const World *world, Entity who, Entity entity, Text *text)
{
    if (HAS(world, Mind, entity))
        remarks_print_name(world, who, entity, text);
    else if (HAS(world, Feature, entity) && kind_of(world, entity)->title[0])
        text_add(text, kind_of(world, entity)->title);
    else if (HAS(world, Piece, entity))
        print_building(world, entity, text);
    else if (!HAS(world, Feature, entity) || kind_of(world, entity)->remains.drops.count > 0)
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
        [VERB_REPAIR] = "repair it (free)",
        [VERB_WRITE] = "write on it",
        [VERB_HEAP] = "raise the ground",
        [VERB_WEAR] = "wear",
        [VERB_CONSUME] = "eat",
        [VERB_FILL] = "fill",
        [VERB_DRINK] = "drink",
        [VERB_READ] = "read",
        [VERB_REARM] = "rearm it",
        [VERB_WORK] = "use",
        [VERB_ABSORB] = "take in its strength",
    };
    if (use.verb == VERB_WORK && kind_of(world, use.entity)->attraction.verb[0])
        return kind_of(world, use.entity)->attraction.verb;
    if (use.verb == VERB_SWING && GET(world, Piece, use.entity)->open)
        return "close";
    if (use.verb == VERB_CONSUME && kind_in_hand(world, who)->item.food == 0)
        return kind_in_hand(world, who)->item.water > 0 ? "drink" : "use";
    return verbs[use.verb];
}

static void print_use(const Easel *easel, Use use, Text *text)
{
    const World *world = easel->world;
    const Title key = easel_key(easel, ACTION_USE);
    if (use.verb == VERB_CAST || use.verb == VERB_REEL)
        text_format(text, "%s or ", easel_key(easel, ACTION_ATTACK).text);
    text_format(text, "%s ", key.text);
    const int verb = text->length;
    text_add(text, words_for(world, easel->player, use));
    capitalise(text->bytes + verb);
    if (use.verb == VERB_COMMAND)
        text_format(text, " %s", duty_names[next_duty(world, use.entity)]);
    if (use.verb == VERB_EXAMINE && kind_of(world, use.entity)->mind->duties)
        text_format(text, "\n%s+%s Tell it to %s", easel_key(easel, ACTION_CROUCH).text, key.text,
                    duty_names[next_duty(world, use.entity)]);
}

// A wild animal or one of their own, that the crosshair is on from a little way off; or nobody.
static Entity looked_over(const World *world, Entity who)
{
    const Entity seen = aim_cast(world, who, LOOKING_RANGE, AIM_AT_STRIKABLE).entity;
    return HAS(world, Life, seen) || is_companion_of(world, seen, who) ? seen : NOBODY;
}

// A label is clutter in a fight, and one with a title has it over its health bar.
static bool is_better_unnamed(const World *world, Entity entity)
{
    return HAS(world, Raider, entity) ||
           (HAS(world, Mind, entity) && kind_of(world, entity)->title[0]);
}

// Where the next line of the prompt goes.
typedef struct Cursor {
    float x, y, align;
} Cursor;

// Under the crosshair; but beside a small creature, which it would hide, on the side away from the
// tool. A large one can spare the room.
static Cursor start_of_prompt(const Canvas *canvas, const View *view, Entity named)
{
    const World *world = view->world;
    const Cursor under = {canvas->width / 2, canvas->height / 2 + 24, 0.5f};
    if (!HAS(world, Mind, named))
        return under;
    const float reach = BODY_REACH * kind_of(world, named)->radius;
    const vec3s middle = raised(view_position(view, named), height_of(world, named) / 2);
    const Vec2 side = vec2_along(flat(middle), yaw_direction(view->yaw - 90), reach);
    vec2s pixel;
    if (!view_project(view, at_height(side, middle.y), &pixel))
        return under;
    return (Cursor){
        clamp(pixel.x / canvas->scale, under.x - FURTHEST_ASIDE, under.x - NEAREST_ASIDE),
        under.y - LINE_PITCH - 12, 1};
}

// Draws each line of the text, wrapped and within the window, and empties it.
static void draw_lines(Canvas *canvas, Cursor *cursor, Face face, Hue colour, Text *text)
{
    Text line = {0};
    for (const char *rest = text_string(text); *rest;) {
        const int length = canvas_fit(canvas, face, rest, canvas->width - 2 * MARGIN);
        text_truncate(&line, 0);
        text_add_bytes(&line, rest, length - (rest[length - 1] == '\n'));
        rest += length;
        const float width = cursor->align * canvas_text_width(canvas, face, text_string(&line), -1);
        canvas_label(canvas, (Pen){face, themed(canvas, colour, 1), cursor->align, false},
                     max_float(cursor->x, MARGIN + width), cursor->y, text_string(&line));
        cursor->y += LINE_PITCH;
    }
    text_free(&line);
    text_truncate(text, 0);
}

// Well below the crosshair, so as not to hide the preview.
static void draw_plan(const Easel *easel, Cursor cursor)
{
    Canvas *canvas = easel->canvas;
    Plan plan = building_plan(easel->world, easel->player);
    Text text = {0};
    cursor = (Cursor){canvas->width / 2, max_float(cursor.y, canvas->height * PLAN_TOP), 0.5f};
    if (plan.kind == NO_SECTION) {
        text_add(&text, "Aim at the ground or a building, close by");
        draw_lines(canvas, &cursor, FACE_TEXT, HUE_FADED, &text);
    } else {
        build_prompt_print_act(easel, &plan, &text);
        draw_lines(canvas, &cursor, FACE_BOLD, HUE_ACCENT, &text);
        build_prompt_print_terms(easel->world->config, &plan, &text);
        draw_lines(canvas, &cursor, FACE_TEXT, HUE_TEXT, &text);
        build_prompt_print_fault(&plan, &text);
        draw_lines(canvas, &cursor, FACE_BOLD, HUE_ALERT, &text);
    }
    text_free(&text);
    plan_free(&plan);
}

// Once it has been read, it shows for as long as it is looked at.
static void draw_lore(Canvas *canvas, const World *world, Entity stone, float top)
{
    const float width = min_float(LORE_WIDTH, canvas->width - 2 * MARGIN);
    if (!HAS(world, Feature, stone) || GET(world, Feature, stone)->role != FEATURE_LORE)
        return;
    const PlaceState *place = place_of_feature(world, stone);
    const PlaceSettings *settings = place_settings(world, place);
    if (settings && place->is_read)
        canvas_panel(canvas, (Pen){.face = FACE_BOLD, .colour = themed(canvas, HUE_RUNE, 1)},
                     (Box){(canvas->width - width) / 2, top + 6, width, 200}, settings->lore);
}

// What is under the crosshair, and what the use key would do. Returns where that ends.
static Cursor draw_use(const Easel *easel, const View *view, Entity in_reach)
{
    Canvas *canvas = easel->canvas;
    const World *world = view->world;
    const Entity who = view->player;
    const Use use = use_consider(world, who);
    const Entity near = use.entity.id ? use.entity : in_reach;
    const Entity seen = near.id ? near : looked_over(world, who);
    const Entity named = is_better_unnamed(world, seen) ? NOBODY : seen;
    Text text = {0};
    Cursor cursor = start_of_prompt(canvas, view, named);
    if (fish_on_line(world, who).id)
        canvas_text(canvas, (Pen){FACE_TITLE, themed(canvas, HUE_ACCENT, 1), 0.5f, true},
                    canvas->width / 2, canvas->height / 2 - 76, "Now!", -1);
    else if (HAS(world, Fishing, who))
        text_add(&text, "Wait for a bite");
    else if (named.id)
        print_name(world, who, named, &text);
    if (!HAS(world, Label, named) || !HAS(world, Mind, named)) // a creature's name stays as typed
        capitalise(text.bytes);
    draw_lines(canvas, &cursor, FACE_TEXT, HUE_TEXT, &text);
    if (HAS(world, Mind, named) && !HAS(world, Fishing, who))
        remarks_print(world, who, named, &text);
    capitalise(text.bytes);
    draw_lines(canvas, &cursor, FACE_TEXT, HUE_RUNE, &text);
    const bool swims = position_of(world, who).y < world->terrain->water_level - SWIMMING_DEPTH;
    const bool fights = boss_near(world, who, KEEPER_FIGHT_RANGE).id &&
                        tool_in_hand(world, who) != world->config->hands;
    const bool is_beside_the_point = !use.entity.id && (swims || fights);
    if (use.objection)
        text_add(&text, is_beside_the_point ? "" : use.objection);
    else if (words_for(world, who, use))
        print_use(easel, use, &text);
    capitalise(text.bytes);
    draw_lines(canvas, &cursor, FACE_BOLD, use.objection ? HUE_TEXT : HUE_ACCENT, &text);
    draw_lore(canvas, world, named, cursor.y);
    text_free(&text);
    return cursor;
}

void prompt_draw(const Easel *easel, const View *view)
{
    const World *world = view->world;
    const Entity who = view->player;
    const Entity in_reach =
        aim_cast(world, who, config_kind(world->config, tool_in_hand(world, who))->weapon.reach,
                 AIM_AT_STRIKABLE)
            .entity;
    const bool is_dragging = GET(world, Builder, who)->drag.kind != NO_SECTION;
    draw_crosshair(easel->canvas, in_reach.id != 0);
    const Cursor end = is_dragging ? (Cursor){0} : draw_use(easel, view, in_reach);
    if (is_dragging || piece_in_hand(world, who) != NO_SECTION)
        draw_plan(easel, end);
}
