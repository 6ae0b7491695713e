#include "ui/hud/hud.h"

#include "sim/read_places.h"
#include "sim/read_player.h"
#include "ui/draw/quad_cache.h"
#include "ui/hud/assault_hud.h"
#include "ui/hud/build_hud.h"
#include "ui/hud/compass.h"
#include "ui/hud/fight_hud.h"
#include "ui/hud/health_bars.h"
#include "ui/hud/hints.h"
#include "ui/hud/name_tags.h"
#include "ui/hud/outcome.h"
#include "ui/hud/party_hud.h"
#include "ui/hud/radar.h"
#include "ui/widgets/costs.h"

#define MARGIN 14.0f
#define NEEDS_WIDTH 320.0f
#define RAISED_BY 4.0f // the slot that is in hand
#define TOP_EDGE 6.0f
#define BELOW_COMPASS 78.0f
#define BELOW_CLOCK 114.0f
#define NOTICE_ROOM 64.0f
#define HIGHEST_BANNER 104.0f
#define NAMED_FOR 2.5f // what has been taken in hand
#define FIGHT_LINGERS_FOR 4.0f

_Static_assert(CACHED_FIRST_SLOT + QUICK_SLOTS == QUAD_CACHE_COUNT,
               "each quick slot has a quad cache");

// Above the quick slots, if there is no room beside them.
static float foot_of_needs(const Canvas *canvas)
{
    const bool is_beside = (canvas->width - QUICK_SLOTS * SLOT_PITCH) / 2 > NEEDS_WIDTH;
    return canvas->height - MARGIN - (is_beside ? 0 : SLOT_PITCH + 8);
}

static void draw_quick_slots(const UiContext *ui)
{
    const World *world = ui->world;
    Canvas *canvas = ui->canvas;
    const float y = canvas->height - SLOT_SIZE - 16;
    const bool is_building = GET(world, Builder, ui->player)->choice != NO_SECTION;
    const float left = (canvas->width - QUICK_SLOTS * SLOT_PITCH) / 2;
    for (int slot = 0; slot < QUICK_SLOTS; slot++) {
        const Stack stack = inventory_get(GET(world, Inventory, ui->player), slot);
        const bool is_held = !is_building && slot == GET(world, Player, ui->player)->selected;
        const Box box = {left + SLOT_PITCH * (float)slot, is_held ? y - RAISED_BY : y, SLOT_SIZE,
                         SLOT_SIZE};
        const int first = canvas->vertices.count;
        slot_draw(ui, box, stack, is_held);
        fight_hud_draw_cooldown(ui, box, stack);
        slot_draw_key(ui, box, slot);
        quad_cache_flatten(canvas, first, (QuadCacheId)(CACHED_FIRST_SLOT + slot));
    }
    purse_draw(ui, (Vec2){left - 20, y + SLOT_SIZE / 2});
    build_hud_draw(ui, y);
}

static void draw_name_in_hand(Hud *hud, Canvas *canvas, const View *view)
{
    const World *world = view->world;
    const Stack stack = in_hand(world, view->player);
    const KindId held = stack.count > 0 ? stack.item : NO_SECTION;
    if (held != hud->held)
        hud->held_since = world->tick;
    hud->held = held;
    const float left = NAMED_FOR - view_seconds_since(view, hud->held_since);
    if (held != NO_SECTION && left > 0 && GET(world, Builder, view->player)->choice == NO_SECTION)
        canvas_label(canvas,
                     (Pen){.face = FACE_BOLD,
                           .colour = themed(canvas, HUE_TEXT, min_float(3 * left, 1)),
                           .align = 0.5f},
                     canvas->width / 2, canvas->height - SLOT_SIZE - 49,
                     heading_of(config_name(world->config, held)).text);
}

// What the button that they are holding would cost.
static float stamina_asked(const World *world, Entity who)
{
    const Player *player = GET(world, Player, who);
    const Survival *survival = &kind_of(world, who)->survival;
    const KindId move =
        move_of(world->config, config_kind(world->config, tool_in_hand(world, who)));
    if (player_holds(player, ACTION_DODGE))
        return survival->dodge_cost;
    if (player_holds(player, ACTION_HEAVY))
        return survival->heavy_cost;
    if (player_holds(player, ACTION_ATTACK) && move != NO_SECTION)
        return config_kind(world->config, move)->move.stamina_cost;
    return 0;
}

// Stamina is shown where a fighter is looking too, while they are spending it. It flashes when
// there is too little for what they ask.
static void draw_stamina(Hud *hud, Canvas *canvas, const View *view)
{
    const Player *player = GET(view->world, Player, view->player);
    const Survival *survival = &kind_of(view->world, view->player)->survival;
    const float asked = stamina_asked(view->world, view->player);
    const bool is_refused =
        player->action.state == STATE_NONE && !can_afford(view->world, view->player, asked);
    hud->refusal = is_refused ? 0.5f : positive_part(hud->refusal - view->seconds);
    const float opacity =
        max_float(smooth_step(3.5f, 3, view_seconds_since(view, player->spent_at)),
                  min_float(4 * hud->refusal, 1));
    const bool is_short = player->winded || player->stamina < survival->dodge_cost;
    const Box bar = {canvas->width / 2 - 90, canvas->height - SLOT_SIZE - 64, 180, 7};
    if (opacity == 0) {
        hud->stamina = (Chip){0};
        return;
    }
    canvas_symbol(canvas, is_short ? SYMBOL_WARNING : SYMBOL_BOLT, (Vec2){bar.x - 15, bar.y + 3},
                  15, themed(canvas, is_short ? HUE_ALERT : HUE_STAMINA, opacity));
    bar_draw(canvas, bar, is_short ? HUE_DANGER : HUE_STAMINA, player->stamina / FULL_NEED,
             opacity);
    bar_draw_chip(canvas, bar, &hud->stamina, player->stamina / FULL_NEED, view->seconds, opacity);
    canvas_box(canvas,
               (Box){bar.x + bar.width * min_float(survival->dodge_cost / FULL_NEED, 1), bar.y,
                     1.5f, bar.height},
               themed(canvas, HUE_SHADE, opacity));
    if (is_short || hud->refusal > 0)
        canvas_frame(canvas, bar, 2 + 4 * hud->refusal,
                     themed(canvas, hud->refusal > 0 ? HUE_TEXT : HUE_DANGER,
                            opacity * (0.6f + 0.4f * sinf(12 * view->time))));
}

// What there is to do at the place that they are at. Returns where it ends.
static float draw_objective(Canvas *canvas, const View *view, float top)
{
    const World *world = view->world;
    const PlaceState *place =
        place_near(world, flat(position_of(world, view->player)), PLACE_MARGIN);
    const float width = min_float(620, canvas->width - 40);
    Text text = {0};
    if (place)
        place_print_objective(world, view->player, place, &text);
    if (text.length > 0)
        top += 6 +
               canvas_panel(
                   canvas,
                   (Pen){.face = FACE_BOLD, .colour = themed(canvas, HUE_ACCENT, 1), .align = 0.5f},
                   (Box){(canvas->width - width) / 2, top, width, 44}, text.bytes);
    text_free(&text);
    return top;
}

static void warn_of_dying_fire(MessageLine *line, const World *world, Entity who)
{
    const float warning_time = 40;
    for (int i = 0; i < world->stations.all.count && is_night(world->time); i++) {
        const Entity fire = world->stations.all.items[i];
        const float fuel = HAS(world, Piece, fire) ? GET(world, Piece, fire)->fuel : 0;
        if (fuel > 0 && fuel < warning_time &&
            kind_of(world, fire)->building.purpose == PURPOSE_FIRE &&
            distance_between(world, who, fire) < 2 * kind_of(world, fire)->item.flame) {
            message_line_offer(
                line, (Offer){.weight = WEIGHT_REMINDER, .colour = HUE_ACCENT, .lasts = fuel},
                "Your fire is going out: feed it a stick or a log");
            return;
        }
    }
}

static bool is_in_fight(const Hud *hud, const View *view)
{
    const Exchange *blows = &view->exchange;
    const bool has_struck =
        view_seconds_since_blow(view, &blows->dealt, 0) < FIGHT_LINGERS_FOR &&
        config_kind(view->world->config, blows->dealt.hit.kind)->role == ROLE_CREATURE;
    return hud->boss.duel.foe.id || assault_is_under_way(view->world) || has_struck ||
           view_seconds_since_blow(view, &blows->taken, 0) < FIGHT_LINGERS_FOR;
}

// The bars of a fight take the compass's place, since any lower they would cross the foe's face.
// Returns where it all ends.
static float draw_top_edge(Hud *hud, Canvas *canvas, const View *view, HudDesc desc)
{
    const bool is_named = !banners_name_a_foe(&hud->banners);
    float top = BELOW_COMPASS;
    if (assault_is_under_way(view->world)) {
        const float remoteness = assault_hud_remoteness(view);
        compass_draw(canvas, view, desc.pings, !desc.in_scene, remoteness);
        top = assault_hud_draw(canvas, view, &hud->hold, mix(TOP_EDGE, top, remoteness));
        top = boss_bar_draw(&hud->boss, canvas, view, top, is_named);
    } else {
        compass_draw(canvas, view, desc.pings, !desc.in_scene,
                     1 - boss_bar_opacity(&hud->boss, view));
        boss_bar_draw(&hud->boss, canvas, view, TOP_EDGE, is_named);
        top = assault_hud_draw(canvas, view, &hud->hold, top);
    }
    if (desc.state_of_time[0])
        top += 10 +
               canvas_panel(
                   canvas,
                   (Pen){.face = FACE_BOLD, .colour = themed(canvas, HUE_ACCENT, 1), .align = 0.5f},
                   (Box){MARGIN, top, canvas->width - 2 * MARGIN, 44}, desc.state_of_time);
    return top;
}

// A banner, or else the objective. Returns where it ends.
static float draw_headline(Hud *hud, Canvas *canvas, const View *view, bool is_busy, float top)
{
    if (!assault_is_decided(view->world) && banners_choose(&hud->banners, view->world, is_busy))
        return 10 +
               banners_draw(&hud->banners, canvas, max_float(top, HIGHEST_BANNER), view->seconds);
    return is_busy ? top : draw_objective(canvas, view, top);
}

// Returns its top.
static float draw_message_line(Hud *hud, const UiContext *ui, const View *view, bool is_fighting)
{
    const bool is_building = piece_in_hand(view->world, view->player) != NO_SECTION;
    MessageLine line = {0};
    feed_draw(&hud->feed, ui, view, &line);
    companion_news_offer(&hud->companion_news, view, &line);
    if (!is_fighting && is_up(view->world, view->player))
        party_hud_offer(&line, view->world);
    if (!is_fighting)
        warn_of_dying_fire(&line, view->world, view->player);
    return message_line_draw(&line, ui->canvas,
                             ui->canvas->height - (is_building ? 156.0f : 128.0f));
}

float hud_draw(Hud *hud, const UiContext *ui, const View *view, HudDesc desc)
{
    const World *world = view->world;
    Canvas *canvas = ui->canvas;
    boss_bar_follow(&hud->boss, world, view->player);
    const bool is_fighting = is_in_fight(hud, view);
    waking_read(&hud->waking, view, is_fighting);
    const bool is_busy = is_fighting || hud->waking.is_under_way;
    companion_news_read(&hud->companion_news, world, view->player, ui_key(ui, ACTION_USE).text);
    banners_read(&hud->banners, view, &hud->boss.duel);
    journal_toast_read(&hud->toast, world, view->player, is_busy || desc.under_screen);
    if (view_is_under_water(view))
        canvas_box(canvas, canvas_bounds(canvas), themed(canvas, HUE_UNDER_WATER, 0.3f));
    if (!is_alive(world, view->player)) {
        outcome_draw_death(ui, view);
        party_list_draw(canvas, view, desc.net, 0);
        return BELOW_COMPASS;
    }
    fight_hud_draw_taken(canvas, view);
    if (!desc.under_screen)
        fight_hud_draw_underfoot(ui, view);
    if (!is_creative(world))
        vitals_draw(&hud->vitals, canvas, view, foot_of_needs(canvas), !desc.in_scene);
    if (desc.under_screen)
        return BELOW_COMPASS;
    name_tags_draw(canvas, view);
    pings_draw(desc.pings, canvas, view);
    fight_hud_draw(ui, view);
    const float floor =
        min_float(draw_message_line(hud, ui, view, is_fighting), desc.top_of_subtitle) - 4;
    if (!hud->waking.is_under_way && !party_hud_draw(ui, view))
        prompt_draw(&hud->prompt, ui, view, floor);
    draw_quick_slots(ui);
    draw_name_in_hand(hud, canvas, view);
    if (piece_in_hand(world, view->player) == NO_SECTION)
        draw_stamina(hud, canvas, view);
    float top = draw_top_edge(hud, canvas, view, desc);
    top = health_bars_draw(canvas, view, hud->boss.duel.foe, top);
    assault_hud_draw_tags(canvas, view, top);
    if (piece_in_hand(world, view->player) == NO_SECTION) // its keys are listed in that corner
        radar_draw(canvas, view);
    top = draw_headline(hud, canvas, view, is_busy || desc.has_notice, top);
    const float end_of_hint =
        assault_is_decided(world)
            ? 0
            : hints_draw(ui, top + desc.height_of_problems + (desc.has_notice ? NOTICE_ROOM : 0),
                         is_fighting);
    party_list_draw(canvas, view, desc.net, end_of_hint);
    outcome_draw_assault(ui, view, desc.in_scene, desc.can_replay);
    scoreboard_draw(&hud->scoreboard, canvas, world, BELOW_CLOCK);
    journal_toast_draw(&hud->toast, ui, view);
    waking_draw(&hud->waking, canvas, view);
    return top;
}

Hud hud_from_now(const World *world)
{
    const int64_t now = world->events.count;
    return (Hud){.feed.cursor = now,
                 .companion_news.cursor = now,
                 .banners.cursor = now,
                 .waking.cursor = now};
}
