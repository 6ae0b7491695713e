#include "ui/hud.h"

#include "sim/read_places.h"
#include "sim/read_player.h"
#include "ui/assault_hud.h"
#include "ui/build_hud.h"
#include "ui/compass.h"
#include "ui/ending.h"
#include "ui/fight_hud.h"
#include "ui/hints.h"
#include "ui/name_tags.h"
#include "ui/prompt.h"
#include "ui/radar.h"

#define MARGIN 14.0f
#define NEEDS_WIDTH 320.0f
#define RAISED_BY 5.0f // the slot that is in hand
#define BELOW_COMPASS 72.0f
#define BELOW_CLOCK 104.0f
#define HIGHEST_BANNER 140.0f
#define BAR_SHOWN_FOR 5.0f

enum { MOST_BARS = 16 };

// Among more than this, only the large have bars.
enum { HORDE = 60 };

// Above the quick slots, if there is no room beside them.
static float foot_of_needs(const Canvas *canvas)
{
    const bool is_beside = (canvas->width - QUICK_SLOTS * SLOT_PITCH) / 2 > NEEDS_WIDTH;
    return canvas->height - MARGIN - (is_beside ? 0 : SLOT_PITCH + 8);
}

static void draw_quick_slots(const Easel *easel)
{
    const World *world = easel->world;
    Canvas *canvas = easel->canvas;
    const float y = canvas->height - SLOT_SIZE - 18;
    const bool is_building = GET(world, Builder, easel->player)->choice != NO_SECTION;
    const float left = (canvas->width - QUICK_SLOTS * SLOT_PITCH) / 2;
    for (int slot = 0; slot < QUICK_SLOTS; slot++) {
        const Stack stack = inventory_get(GET(world, Inventory, easel->player), slot);
        const bool is_held = !is_building && slot == GET(world, Player, easel->player)->selected;
        const Box box = {left + SLOT_PITCH * (float)slot + 2, is_held ? y - RAISED_BY : y,
                         SLOT_SIZE, SLOT_SIZE};
        slot_draw(easel, box, stack, is_held);
        fight_hud_draw_cooldown(easel, box, stack);
        slot_draw_key(easel, box, slot);
    }
    build_hud_draw(easel, y);
    if (!is_building && in_hand(world, easel->player).count > 0)
        canvas_text(canvas, (Pen){FACE_BOLD, themed(canvas, HUE_TEXT, 1), 0.5f, true},
                    canvas->width / 2, y - 30,
                    heading_of(config_name(world->config, in_hand(world, easel->player).item)).text,
                    -1);
}

// A bar stays on the screen when its owner is too tall or too near for its head to be.
static void draw_struck(Canvas *canvas, const View *view, Entity boss, float top)
{
    const World *world = view->world;
    const float width = 76;
    int drawn = 0;
    for (int row = 0; row < ROW_COUNT(world, LastBlow) && drawn < MOST_BARS; row++) {
        if (ROW(world, LastBlow, row)->striker.id != view->player.id)
            continue;
        const Entity entity = OWNER(world, LastBlow, row);
        const Health *health = GET(world, Health, entity);
        if (health->died_at != NEVER || health->wounds <= 0 || entity.id == boss.id ||
            (ROW_COUNT(world, Raider) > HORDE && kind_of(world, entity)->height < 2))
            continue;
        const Kind *kind = kind_of(world, entity);
        const float left = BAR_SHOWN_FOR - view_seconds_since(view, health->struck_at);
        const float height =
            role_in(kind->role, FOR_FIXTURES) ? min_float(kind->height, 2) : kind->height;
        vec2s pixel;
        if (left <= 0 ||
            !view_project(view, raised(view_position(view, entity), height + 0.25f), &pixel))
            continue;
        bar_draw(canvas,
                 (Box){pixel.x / canvas->scale - width / 2,
                       max_float(pixel.y / canvas->scale, top + 8), width, 7},
                 HUE_DANGER, hit_points(world, entity) / kind->hp, min_float(left, 1));
        drawn++;
    }
}

// Stamina is shown where a fighter is looking too, while they are spending it. It flashes when
// there is too little for what they ask.
static void draw_exertion(Hud *hud, Canvas *canvas, const View *view)
{
    const Player *player = GET(view->world, Player, view->player);
    const Survival *survival = &kind_of(view->world, view->player)->survival;
    const KindId move =
        move_of(view->world->config,
                config_kind(view->world->config, tool_in_hand(view->world, view->player)));
    const float asked = player_holds(player, ACTION_DODGE)   ? survival->dodge_cost
                        : player_holds(player, ACTION_HEAVY) ? survival->heavy_cost
                        : player_holds(player, ACTION_ATTACK) && move != NO_SECTION
                            ? config_kind(view->world->config, move)->move.stamina_cost
                            : 0;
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
        top +=
            6 + canvas_panel(canvas, (Pen){FACE_BOLD, themed(canvas, HUE_ACCENT, 1), 0.5f, false},
                             (Box){(canvas->width - width) / 2, top, width, 44}, text.bytes);
    text_free(&text);
    return top;
}

static void draw_dying_fire(Canvas *canvas, const World *world, Entity who, float top)
{
    const float warning_time = 40;
    for (int i = 0; i < world->stations.all.count && is_night(world->time); i++) {
        const Entity fire = world->stations.all.items[i];
        const float fuel = HAS(world, Piece, fire) ? GET(world, Piece, fire)->fuel : 0;
        if (fuel > 0 && fuel < warning_time &&
            kind_of(world, fire)->building.purpose == PURPOSE_FIRE &&
            distance_between(world, who, fire) < 2 * kind_of(world, fire)->item.flame) {
            canvas_text(canvas, (Pen){FACE_BOLD, themed(canvas, HUE_ACCENT, 1), 0.5f, true},
                        canvas->width / 2, top, "Your fire is going out: feed it a stick or a log",
                        -1);
            return;
        }
    }
}

void hud_draw(Hud *hud, const Easel *easel, const View *view, bool under_screen)
{
    const World *world = view->world;
    Canvas *canvas = easel->canvas;
    tidings_read(&hud->tidings, world, view->player, easel_key(easel, ACTION_USE).text);
    duel_follow(&hud->boss.duel, world, view->player);
    banners_read(&hud->banners, view, &hud->boss.duel);
    if (view_is_under_water(view))
        canvas_box(canvas, (Box){0, 0, canvas->width, canvas->height},
                   themed(canvas, HUE_UNDER_WATER, 0.3f));
    if (!is_alive(world, view->player)) {
        death_draw(easel, view);
        return;
    }
    fight_hud_draw_taken(canvas, view);
    if (!under_screen)
        fight_hud_draw_underfoot(easel, view);
    if (!is_creative(world))
        vitals_draw(&hud->vitals, canvas, view, foot_of_needs(canvas));
    if (under_screen)
        return;
    name_tags_draw(canvas, view);
    fight_hud_draw(easel, view);
    prompt_draw(easel, view);
    draw_quick_slots(easel);
    if (piece_in_hand(world, view->player) == NO_SECTION)
        draw_exertion(hud, canvas, view);
    compass_draw(canvas, view);
    float top = assault_hud_draw(canvas, view, &hud->hold, BELOW_COMPASS);
    top = boss_bar_draw(&hud->boss, canvas, view, top);
    const bool is_calm = !hud->boss.duel.foe.id && !assault_is_under_way(world);
    if (is_calm)
        top = draw_objective(canvas, view, top);
    draw_struck(canvas, view, hud->boss.duel.foe, top);
    assault_hud_draw_tags(canvas, view, top);
    radar_draw(canvas, view);
    const Box banner =
        banners_draw(&hud->banners, canvas, max_float(top + 8, HIGHEST_BANNER), view->seconds);
    const float below = max_float(banner.y + banner.height + 10, canvas->height * 0.25f);
    draw_dying_fire(canvas, world, view->player, below);
    hints_draw(easel, banner.height > 0 ? banner.x : canvas->width, top);
    scoreboard_draw(&hud->scoreboard, canvas, world, BELOW_CLOCK);
    feed_draw(&hud->feed, easel, view, below + 26);
    tidings_draw(&hud->tidings, canvas, view,
                 canvas->height -
                     (piece_in_hand(world, view->player) == NO_SECTION ? 176.0f : 194.0f));
    if (is_calm && banner.height == 0)
        journal_toast_draw(&hud->toast, easel, view);
}

Hud hud_from_now(const World *world)
{
    const int64_t now = world->events.count;
    return (Hud){.feed.cursor = now, .tidings.cursor = now, .banners.cursor = now};
}
