#include "ui/hud/prompt.h"

#include "sim/read_places.h"
#include "sim/read_player.h"
#include "ui/hud/build_prompt.h"
#include "ui/hud/prompt_card.h"
#include "ui/words/bed_advice.h"
#include "ui/words/creature_info.h"
#include "ui/words/quantities.h"
#include "ui/words/titles.h"

#define SWIMMING_DEPTH 0.6f
#define BETWEEN "  \u00B7  "
#define FADE_TIME 0.3f

// How far off an animal can be looked over, in metres. Few would let a player come within reach.
#define LOOKING_RANGE 14.0f

// It opens out when something is in reach.
static void draw_crosshair(Canvas *canvas, bool is_on_target, float opacity)
{
    const Vec2 middle = canvas_middle(canvas);
    canvas_symbol(canvas, is_on_target ? SYMBOL_SIGHT : SYMBOL_DIAMOND, middle,
                  is_on_target ? 20 : 9,
                  themed(canvas, is_on_target ? HUE_ACCENT : HUE_TEXT, 0.95f * opacity));
}

// Where the next fact about the thing goes.
static Text *next_state(PromptCard *card)
{
    text_separate(&card->parts[PROMPT_STATE], BETWEEN);
    return &card->parts[PROMPT_STATE];
}

static void print_plot(const World *world, Entity plot, PromptCard *card)
{
    const Crop crop = crop_in(world, plot);
    const bool is_bare = crop.plant == NO_SECTION;
    text_add(&card->parts[PROMPT_NAME], is_bare ? "bare plot" : kind_title(world, crop.plant).text);
    if (!is_bare && crop.growth < 1)
        text_format(next_state(card), "%d%% grown", floor_int(100 * crop.growth));
    else if (!is_bare)
        text_add(next_state(card), "Ripe");
    text_add(next_state(card), GET(world, Piece, plot)->moisture > 0 ? "Wet soil" : "Dry soil");
}

// A prop that is named for its whole sort, as `tree` is, goes by the species that it looks like.
static Title name_of_thing(const World *world, KindId id)
{
    const Kind *kind = config_kind(world->config, id);
    const bool is_generic =
        kind->role == ROLE_PROP && name_equal(config_name(world->config, id), tag_names[kind->tag]);
    return is_generic ? title_of(kind->model) : kind_title(world, id);
}

static void print_thing(const World *world, Entity entity, PromptCard *card)
{
    const Piece *piece = FIND(world, Piece, entity);
    if (HAS(world, Drop, entity)) {
        const Stack stack = stack_of_drop(world, entity);
        quantity_print_stack(world->config, stack.item, stack.count, &card->parts[PROMPT_NAME]);
    } else {
        text_add(&card->parts[PROMPT_NAME],
                 name_of_thing(world, GET(world, Body, entity)->kind).text);
    }
    if (piece && piece->count > 0)
        quantity_print_stack(world->config, piece->item, piece->count, next_state(card));
    const Kind *inside = piece && piece->count > 0 ? config_kind(world->config, piece->item) : NULL;
    if (inside && piece->fuel > 0 &&
        inside->item.cooks_in == kind_of(world, entity)->building.purpose)
        text_format(&card->parts[PROMPT_STATE], ", ready in %.0f s",
                    (double)ceilf(inside->item.cook_time - piece->heat));
    if (piece && piece->fuel > 0)
        text_format(next_state(card), "%s of fuel", duration_title((int)piece->fuel).text);
}

static void print_comfort(const World *world, Entity bed, PromptCard *card)
{
    const int comfort = room_comfort(world, bed);
    text_format(next_state(card), "Comfort %d", comfort);
    text_add(&card->parts[PROMPT_ADVICE],
             comfort > 0 ? "Each new kind of furniture adds to your rest" : bed_advice(world, bed));
}

// A sound piece that does nothing goes unnamed, or every wall and floor would have a label.
static void print_building(const World *world, Entity building, PromptCard *card)
{
    const Kind *kind = kind_of(world, building);
    const Purpose purpose = kind->building.purpose;
    const bool is_damaged = GET(world, Health, building)->wounds > 0;
    if (purpose == PURPOSE_PLOT)
        print_plot(world, building, card);
    else if (HAS(world, Writing, building) && GET(world, Writing, building)->text[0])
        text_format(&card->parts[PROMPT_NAME], "\u201C%s\u201D",
                    GET(world, Writing, building)->text);
    else if (purpose != PURPOSE_NONE || is_damaged)
        print_thing(world, building, card);
    if (is_damaged && is_buildable(world->config, GET(world, Body, building)->kind))
        text_format(next_state(card), "Health %.0f of %.0f",
                    (double)ceilf(hit_points(world, building)), (double)kind->hp);
    if (defence_wants(world, building) != NO_SECTION) {
        text_format(next_state(card), "%d left", defence_charges_left(world, building));
        text_format(&card->parts[PROMPT_ADVICE], "One %s rearms it",
                    kind_title(world, defence_wants(world, building)).text);
    }
    if (purpose == PURPOSE_BED)
        print_comfort(world, building, card);
}

// Once it has been read, it shows for as long as it is looked at.
static void print_lore(const World *world, Entity stone, Text *text)
{
    if (!HAS(world, Feature, stone) || GET(world, Feature, stone)->role != FEATURE_LORE)
        return;
    const PlaceState *place = place_of_feature(world, stone);
    const PlaceSettings *settings = place_settings(world, place);
    if (settings && place->is_read)
        text_add(text, settings->lore);
}

// Of a friend's bed or lost pack.
static void print_whose(const World *world, Entity who, Entity piece, PromptCard *card)
{
    const Entity owner =
        kind_of(world, piece)->building.purpose == PURPOSE_PACK && HAS(world, Ownership, piece)
            ? owner_of(world, piece)
            : bed_other_owner(world, piece, who);
    if (owner.id && owner.id != who.id)
        text_format(next_state(card), "%s's", player_name(world, owner));
}

static void print_target(const World *world, Entity who, Entity entity, PromptCard *card)
{
    Text *name = &card->parts[PROMPT_NAME];
    if (is_player(world, entity)) {
        text_add(name, player_name(world, entity));
        return;
    }
    if (HAS(world, Piece, entity))
        print_whose(world, who, entity, card);
    if (HAS(world, Mind, entity)) {
        creature_info_print_name(world, who, entity, name);
        creature_info_print(world, who, entity, &card->parts[PROMPT_REMARKS]);
    } else if (HAS(world, Feature, entity) && kind_of(world, entity)->title[0]) {
        text_add(name, kind_of(world, entity)->title);
    } else if (HAS(world, Piece, entity)) {
        print_building(world, entity, card);
    } else if (!HAS(world, Feature, entity) || kind_of(world, entity)->remains.drops.count > 0) {
        print_thing(world, entity, card);
    }
    if (!HAS(world, Label, entity) || !HAS(world, Mind, entity)) // a creature's name stays as typed
        capitalise(name->bytes);
    capitalise(card->parts[PROMPT_REMARKS].bytes);
    print_lore(world, entity, &card->parts[PROMPT_LORE]);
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
        [VERB_REVIVE] = "revive",
    };
    if (use.verb == VERB_SLEEP && players_up(world) > 1)
        return "lie down, and wait for the others";
    if (use.verb == VERB_RECOVER && !is_lost_pack_of(world, use.entity, who))
        return "take everything";
    if (use.verb == VERB_WORK && kind_of(world, use.entity)->attraction.verb[0])
        return kind_of(world, use.entity)->attraction.verb;
    if (use.verb == VERB_SWING && GET(world, Piece, use.entity)->open)
        return "close";
    if (use.verb == VERB_CONSUME && kind_in_hand(world, who)->item.food == 0)
        return kind_in_hand(world, who)->item.water > 0 ? "drink" : "use";
    return verbs[use.verb];
}

static void print_use(const UiContext *ui, Use use, Text *text)
{
    const World *world = ui->world;
    const Title key = ui_key(ui, ACTION_USE);
    if (use.verb == VERB_CAST || use.verb == VERB_REEL)
        text_format(text, "%s or ", ui_key(ui, ACTION_ATTACK).text);
    text_format(text, "%s ", key.text);
    const int verb = text->length;
    text_add(text, words_for(world, ui->player, use));
    capitalise(text->bytes + verb);
    if (use.verb == VERB_COMMAND)
        text_format(text, " %s", duty_names[next_duty(world, use.entity)]);
    if (use.verb == VERB_EXAMINE && kind_of(world, use.entity)->mind->duties)
        text_format(text, "\n%s+%s Tell it to %s", ui_key(ui, ACTION_CROUCH).text, key.text,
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

static void print_plan(const UiContext *ui, PromptCard *card)
{
    const Config *config = ui->world->config;
    Plan plan = building_plan(ui->world, ui->player);
    if (plan.kind == NO_SECTION) {
        text_add(&card->parts[PROMPT_TERMS], "Aim at the ground or a building, close by");
    } else {
        build_prompt_print_act(ui, &plan, &card->parts[PROMPT_PLAN]);
        build_prompt_print_terms(config, &plan, &card->parts[PROMPT_TERMS]);
        build_prompt_print_fault(config, &plan, &card->parts[PROMPT_FAULT]);
    }
    plan_free(&plan);
}

// What is under the crosshair, and what the use key would do.
static void print_aim(const UiContext *ui, Entity in_reach, PromptCard *card)
{
    const World *world = ui->world;
    const Entity who = ui->player;
    const Use use = use_consider(world, who);
    const Entity near = use.entity.id ? use.entity : in_reach;
    const Entity seen = near.id ? near : looked_over(world, who);
    if (HAS(world, Fishing, who))
        text_add(&card->parts[PROMPT_STATE], fish_on_line(world, who).id ? "" : "Wait for a bite");
    else if (seen.id && !is_better_unnamed(world, seen))
        print_target(world, who, seen, card);
    const bool swims = position_of(world, who).y < world->terrain->water_level - SWIMMING_DEPTH;
    const bool fights = boss_near(world, who, KEEPER_FIGHT_RANGE).id &&
                        tool_in_hand(world, who) != world->config->hands;
    const bool is_beside_the_point = !use.entity.id && (swims || fights);
    if (use.objection)
        text_add(&card->parts[PROMPT_OBJECTION], is_beside_the_point ? "" : use.objection);
    else if (words_for(world, who, use))
        print_use(ui, use, &card->parts[PROMPT_ACTION]);
    capitalise(card->parts[PROMPT_OBJECTION].bytes);
}

void prompt_draw(Prompt *prompt, const UiContext *ui, const View *view, float floor)
{
    Canvas *canvas = ui->canvas;
    const World *world = view->world;
    const Entity who = view->player;
    const Entity in_reach =
        aim_cast(world, who, config_kind(world->config, tool_in_hand(world, who))->weapon.reach,
                 AIM_AT_STRIKABLE)
            .entity;
    const bool is_dragging = GET(world, Builder, who)->drag.kind != NO_SECTION;
    // The float of a line that is out lies just where the crosshair is.
    const float fading = HAS(world, Fishing, who) ? view->seconds : -view->seconds;
    prompt->faded = clamp(prompt->faded + fading / FADE_TIME, 0, 1);
    draw_crosshair(canvas, in_reach.id != 0, 1 - prompt->faded);
    if (fish_on_line(world, who).id)
        canvas_text(canvas,
                    (Pen){.face = FACE_TITLE,
                          .colour = themed(canvas, HUE_ACCENT, 1),
                          .align = 0.5f,
                          .shadow = true},
                    canvas->width / 2, canvas->height / 2 - 76, "Now!", -1);
    PromptCard card = {0};
    if (!is_dragging)
        print_aim(ui, in_reach, &card);
    if (is_dragging || piece_in_hand(world, who) != NO_SECTION)
        print_plan(ui, &card);
    prompt_card_draw(&card, canvas, floor);
    prompt_card_free(&card);
}
