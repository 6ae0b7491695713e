#include "ui/hud/boss_bar.h"

#include "sim/read_creature.h"

#define WIDEST 390.0f

// A raider is after their home, whoever it is fighting just now.
static bool concerns_player(const World *world, Entity foe)
{
    const LastBlow *blow = FIND(world, LastBlow, foe);
    return HAS(world, Raider, foe) || is_on_players_side(world, target_of(world, foe)) ||
           (blow && is_on_players_side(world, blow->striker));
}

void boss_bar_follow(BossBar *bar, const World *world, Entity player)
{
    duel_follow(&bar->nearby, world, player);
    const Entity foe = bar->nearby.foe;
    if (!foe.id || (foe.id != bar->duel.foe.id && !concerns_player(world, foe))) {
        bar->duel = (Duel){0};
        return;
    }
    const Tick began = bar->duel.foe.id ? bar->duel.began : world->tick;
    bar->duel = bar->nearby;
    bar->duel.began = began;
}

// It fills as the creature is staggered, and drains again while it reels.
static void draw_poise(Canvas *canvas, const View *view, Entity foe, Box box, float opacity)
{
    const World *world = view->world;
    const Defence *defence = &kind_of(world, foe)->defence;
    if (!is_reeling(world, foe) || !is_alive(world, foe)) {
        bar_draw(canvas, box, HUE_ACCENT, strain_of(world, foe) / max_float(defence->poise, 1),
                 opacity);
        return;
    }
    const float left = seconds_in(GET(world, Poise, foe)->reels_until - world->tick);
    bar_draw(canvas, box, HUE_TEXT, left / max_float(defence->stagger_time, TICK_SECONDS), opacity);
}

float boss_bar_opacity(const BossBar *bar, const View *view)
{
    if (!bar->duel.foe.id)
        return 0;
    return smooth_step(-0.1f, 0.3f, view_seconds_since(view, bar->duel.began)) *
           smooth_step(4, 3, view_seconds_since(view, bar->duel.seen_at));
}

float boss_bar_draw(BossBar *bar, Canvas *canvas, const View *view, float top, bool is_named)
{
    const World *world = view->world;
    const Entity foe = bar->duel.foe;
    if (!foe.id)
        return top;
    const Kind *kind = kind_of(world, foe);
    const float opacity = boss_bar_opacity(bar, view);
    const float width = min_float(WIDEST, canvas->width - 40);
    const Box health = {(canvas->width - width) / 2, top + 21, width, 8};
    const float share = hit_points(world, foe) / kind->hp;
    if (bar->shown != foe.id)
        bar->chip = (Chip){0};
    bar->shown = foe.id;
    if (is_named)
        canvas_text(canvas,
                    (Pen){.face = FACE_HEADING,
                          .colour = themed(canvas, HUE_TEXT, opacity),
                          .shadow = true},
                    health.x, top - 6, kind->title, -1);
    for (int side = 0; side < 2; side++)
        canvas_styled_symbol(
            canvas, rune_symbol(side), SYMBOL_GLOWING,
            (Vec2){side ? health.x + width + 13 : health.x - 13, box_middle(health).z + 2}, 15,
            themed(canvas, HUE_ALERT, opacity));
    bar_draw(canvas, health, HUE_HEALTH, share, opacity);
    bar_draw_chip(canvas, health, &bar->chip, share, view->seconds, opacity);
    draw_poise(canvas, view, foe, (Box){health.x, health.y + health.height + 3, width, 2}, opacity);
    if (is_reeling(world, foe) && is_alive(world, foe)) {
        const Colour gold =
            themed(canvas, HUE_ACCENT, opacity * (0.8f + 0.2f * sinf(10 * view->time)));
        canvas_patch(canvas, PATCH_GLOW,
                     (Box){health.x - 4, health.y - 4, width + 8, health.height + 13}, gold);
        canvas_text(canvas, (Pen){.face = FACE_BOLD, .colour = gold, .align = 1, .shadow = true},
                    health.x + width, top - 2,
                    kind->defence.weak_radius > 0 ? "Open! Strike the glow" : "Reeling!", -1);
    }
    return health.y + health.height + 14;
}
