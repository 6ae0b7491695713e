#include "ui/hud.h"

#include "sim/read_player.h"
#include "ui/build_hud.h"
#include "ui/ending.h"
#include "ui/hints.h"
#include "ui/map_screen.h"
#include "ui/name_tags.h"
#include "ui/prompt.h"

#define MARGIN 24.0f
#define BELOW_COMPASS 104.0f
#define BAR_SHOWN_FOR 5.0f
#define BLOW_SHOWN_FOR 1.4f

enum { MOST_BARS = 16 };

static void draw_bar(Canvas *canvas, Box box, uint32_t colour, float share, float opacity)
{
    const float rim = 2;
    canvas_box(canvas, (Box){box.x - rim, box.y - rim, box.width + 2 * rim, box.height + 2 * rim},
               rgba(INK, 0.7f * opacity));
    box.width *= clamp(share, 0, 1);
    canvas_box(canvas, box, rgba(colour, opacity));
    box.height /= 3;
    canvas_box(canvas, box, rgba(PAPER, 0.25f * opacity));
}

// Rows count upwards.
static Box need_box(const Canvas *canvas, int row)
{
    const bool beside_slots = (canvas->width - QUICK_SLOTS * SLOT_PITCH) / 2 > 200 + MARGIN + 8;
    const float bottom = canvas->height - MARGIN - (beside_slots ? 0 : SLOT_PITCH + 8);
    return (Box){MARGIN, bottom - 16 - 24 * (float)row, 200, 16};
}

static void draw_rest(Canvas *canvas, const View *view, int row)
{
    const int seconds = (int)ceilf(rest_left(view->world, view->player));
    const Box box = need_box(canvas, row);
    if (seconds == 0)
        return;
    Text text = {0};
    text_format(&text, "Rested %d:%02d, healing and running \u00D7%s", seconds / 60, seconds % 60,
                number_text(kind_of(view->world, view->player)->survival.rested_gain).text);
    canvas_label(canvas, (Pen){.face = FACE_SMALL, .colour = rgba(GOLD, 1)}, box.x + 4, box.y - 4,
                 text.bytes);
    text_free(&text);
}

// One that is nearly gone throbs.
static void draw_need(Canvas *canvas, const View *view, int row, const char *name, uint32_t colour,
                      float value, float full)
{
    const Box bar = need_box(canvas, row);
    const float throb = value < full / 5 ? 0.6f + 0.4f * sinf(7 * view->time) : 1;
    draw_bar(canvas, bar, colour, value / full, 1);
    canvas_text(canvas, (Pen){FACE_BOLD, rgba(PAPER, throb), 0, true}, bar.x + 6, bar.y - 1, name,
                -1);
    canvas_format(canvas, (Pen){FACE_BOLD, rgba(PAPER, throb), 1, true}, bar.x + bar.width - 6,
                  bar.y - 1, "%.0f", (double)ceilf(value));
}

static void draw_needs(Canvas *canvas, const View *view)
{
    const World *world = view->world;
    const Player *player = GET(world, Player, view->player);
    int row = 0;
    draw_need(canvas, view, row++, player->thirst > 0 ? "Water" : "Parched!", 0x3C98D8,
              player->thirst, FULL_NEED);
    draw_need(canvas, view, row++, player->hunger > 0 ? "Food" : "Starving!", 0xD88C30,
              player->hunger, FULL_NEED);
    draw_need(canvas, view, row++,
              player->god                         ? "God"
              : is_sheltered(world, view->player) ? "Sheltered"
                                                  : "Health",
              BLOOD, hit_points(world, view->player), kind_of(world, view->player)->hp);
    if (player->stamina < FULL_NEED)
        draw_need(canvas, view, row++, player->winded ? "Winded" : "Stamina", 0x68A840,
                  player->stamina, FULL_NEED);
    if (player->breath < FULL_NEED)
        draw_need(canvas, view, row++, "Breath", 0x70B8C8, player->breath, FULL_NEED);
    draw_rest(canvas, view, row);
}

static void draw_quick_slots(const Easel *easel)
{
    const World *world = easel->world;
    Canvas *canvas = easel->canvas;
    const float y = canvas->height - SLOT_SIZE - 18;
    const bool is_building = GET(world, Builder, easel->player)->choice != NO_SECTION;
    for (int slot = 0; slot < QUICK_SLOTS; slot++) {
        const Box box = {(canvas->width - QUICK_SLOTS * SLOT_PITCH) / 2 + SLOT_PITCH * (float)slot +
                             2,
                         y, SLOT_SIZE, SLOT_SIZE};
        slot_draw(easel, box, inventory_get(GET(world, Inventory, easel->player), slot),
                  !is_building && slot == GET(world, Player, easel->player)->selected);
        canvas_format(canvas, (Pen){FACE_TEXT, rgba(PAPER, 0.7f), 0, true}, box.x + 3, box.y, "%d",
                      slot + 1);
    }
    build_hud_draw(easel, y);
    if (!is_building && in_hand(world, easel->player).count > 0)
        canvas_text(canvas, (Pen){FACE_BOLD, rgba(PAPER, 1), 0.5f, true}, canvas->width / 2, y - 26,
                    kind_title(world, in_hand(world, easel->player).item).text, -1);
}

// A bar stays on the screen when its owner is too tall or too near for its head to be.
static void draw_struck(Canvas *canvas, const View *view)
{
    const World *world = view->world;
    const float width = 76;
    int drawn = 0;
    for (int row = 0; row < ROW_COUNT(world, LastBlow) && drawn < MOST_BARS; row++) {
        if (ROW(world, LastBlow, row)->striker.id != view->player.id)
            continue;
        const Entity entity = OWNER(world, LastBlow, row);
        const Health *health = GET(world, Health, entity);
        if (health->died_at != NEVER || health->wounds <= 0)
            continue;
        const Kind *kind = kind_of(world, entity);
        const float left = BAR_SHOWN_FOR - view_seconds_since(view, health->struck_at);
        const float height =
            role_in(kind->role, FOR_FIXTURES) ? min_float(kind->height, 2) : kind->height;
        vec2s pixel;
        if (left <= 0 ||
            !view_project(view, raised(view_position(view, entity), height + 0.25f), &pixel))
            continue;
        draw_bar(canvas,
                 (Box){pixel.x / canvas->scale - width / 2,
                       max_float(pixel.y / canvas->scale, BELOW_COMPASS), width, 7},
                 BLOOD, hit_points(world, entity) / kind->hp, min_float(left, 1));
        drawn++;
    }
}

// An arrow round the crosshair points to where the striker stood, as on a compass.
static void draw_blow(Canvas *canvas, const View *view)
{
    const Health *health = GET(view->world, Health, view->player);
    const float fresh = 1 - view_seconds_since(view, health->struck_at) / BLOW_SHOWN_FOR;
    const LastBlow *blow = FIND(view->world, LastBlow, view->player);
    if (fresh <= 0 || !blow)
        return;
    if (!GET(view->world, Player, view->player)->god)
        canvas_box(canvas, (Box){0, 0, canvas->width, canvas->height},
                   rgba(BLOOD, 0.3f * square(square(fresh))));
    const float bearing = yaw_of(vec2_sub(blow->struck_from, flat(view->eye))) - view->yaw;
    static const struct {
        float turn, radius;
    } outline[] = {{0, 150}, {-20, 112}, {0, 124}, {20, 112}};
    vec2s corners[COUNT_OF(outline)];
    for (int i = 0; i < COUNT_OF(outline); i++) {
        const Vec2 offset = vec2_scale(yaw_direction(bearing + outline[i].turn), outline[i].radius);
        corners[i] = (vec2s){{canvas->width / 2 + offset.x, canvas->height / 2 + offset.z}};
    }
    canvas_triangle(canvas, corners[0], corners[1], corners[2], rgba(BLOOD, 2 * fresh));
    canvas_triangle(canvas, corners[0], corners[2], corners[3], rgba(BLOOD, 2 * fresh));
}

static void draw_siege(Canvas *canvas, const World *world)
{
    const float to_dawn = (float)((DAWN - world->time.clock + DAY) % DAY);
    const int seconds = (int)(to_dawn / (float)DAY * config_world(world->config)->day_length);
    const Box bar = {canvas->width / 2 - 160, 78, 320, 18};
    draw_bar(canvas, bar, 0xD87830, 1 - to_dawn / (float)(DAWN + DAY - LIGHTING_TIME), 1);
    canvas_format(canvas, (Pen){FACE_BOLD, rgba(PAPER, 1), 0.5f, true}, canvas->width / 2, bar.y,
                  "Wave %d, and %d:%02d to dawn", max_int(world->progress.waves, 1), seconds / 60,
                  seconds % 60);
}

static void draw_dying_fire(Canvas *canvas, const World *world, Entity who)
{
    const float warning_time = 40;
    for (int i = 0; i < world->stations.all.count && is_night(world->time); i++) {
        const Entity fire = world->stations.all.items[i];
        const float fuel = HAS(world, Piece, fire) ? GET(world, Piece, fire)->fuel : 0;
        if (fuel > 0 && fuel < warning_time &&
            kind_of(world, fire)->building.purpose == PURPOSE_FIRE &&
            distance_between(world, who, fire) < 2 * kind_of(world, fire)->item.flame) {
            canvas_text(canvas, (Pen){FACE_BOLD, rgba(GOLD, 1), 0.5f, true}, canvas->width / 2,
                        canvas->height * 0.25f, "Your fire is going out: feed it a stick or a log",
                        -1);
            return;
        }
    }
}

void hud_draw(Hud *hud, const Easel *easel, const View *view, bool under_screen)
{
    const World *world = view->world;
    Canvas *canvas = easel->canvas;
    tidings_read(&hud->tidings, world, view->player);
    if (view_is_under_water(view))
        canvas_box(canvas, (Box){0, 0, canvas->width, canvas->height}, rgba(0x14607C, 0.3f));
    if (!is_alive(world, view->player)) {
        death_draw(canvas, view);
        return;
    }
    draw_blow(canvas, view);
    if (!is_creative(world))
        draw_needs(canvas, view);
    if (under_screen)
        return;
    draw_struck(canvas, view);
    name_tags_draw(canvas, view);
    prompt_draw(easel, view);
    draw_quick_slots(easel);
    compass_draw(canvas, view);
    if (world->progress.stage == STAGE_BURNING)
        draw_siege(canvas, world);
    draw_dying_fire(canvas, world, view->player);
    hints_draw(easel);
    scoreboard_draw(&hud->scoreboard, canvas, world, BELOW_COMPASS);
    feed_draw(&hud->feed, easel, view);
    tidings_draw(&hud->tidings, canvas, view);
    journal_toast_draw(&hud->toast, easel, view);
}
