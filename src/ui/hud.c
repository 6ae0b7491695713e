#include "ui/hud.h"

#include "platform/buttons.h"
#include "sim/aim.h"
#include "sim/anatomy.h"

#define MARGIN 24.0f
#define BAR_SHOWN_FOR 5.0f
#define BLOW_SHOWN_FOR 1.4f

enum { MOST_BARS = 16 };

static void draw_bar(Canvas *canvas, Box box, float share, float opacity)
{
    const float rim = 2;
    canvas_box(canvas, (Box){box.x - rim, box.y - rim, box.width + 2 * rim, box.height + 2 * rim},
               rgba(INK, 0.7f * opacity));
    box.width *= clamp(share, 0, 1);
    canvas_box(canvas, box, rgba(BLOOD, opacity));
    box.height /= 3;
    canvas_box(canvas, box, rgba(PAPER, 0.25f * opacity));
}

// It turns gold over something in reach, and names it.
static void draw_crosshair(Canvas *canvas, const World *world)
{
    const Aim aim =
        aim_cast(world, config_kind(world->config, GET(world, Player, world->player)->tool)->reach,
                 AIM_AT_STRIKABLE);
    const Colour colour = rgba(aim.entity.id ? GOLD : PAPER, 0.95f);
    const float x = canvas->width / 2;
    const float y = canvas->height / 2;
    const Box arms[] = {
        {x - 10, y - 1, 6, 2}, {x + 4, y - 1, 6, 2}, {x - 1, y - 10, 2, 6}, {x - 1, y + 4, 2, 6}};
    for (int i = 0; i < COUNT_OF(arms); i++) {
        canvas_box(canvas,
                   (Box){arms[i].x - 1, arms[i].y - 1, arms[i].width + 2, arms[i].height + 2},
                   rgba(INK, 0.4f));
        canvas_box(canvas, arms[i], colour);
    }
    if (aim.entity.id)
        canvas_text(canvas, (Pen){FACE_TEXT, rgba(PAPER, 1), 0.5f, true}, x, y + 20,
                    config_name(world->config, GET(world, Body, aim.entity)->kind), -1);
}

static void draw_health(Canvas *canvas, const World *world)
{
    const float hp = hit_points(world, world->player);
    const Box bar = {MARGIN, canvas->height - MARGIN - 20, 240, 20};
    draw_bar(canvas, bar, hp / kind_of(world, world->player)->hp, 1);
    canvas_format(canvas, (Pen){FACE_BOLD, rgba(PAPER, 1), 0, true}, bar.x + 8, bar.y + 1, "%.0f%s",
                  (double)ceilf(hp), GET(world, Player, world->player)->god ? "  god" : "");
}

static void draw_inventory(Canvas *canvas, const World *world)
{
    const Inventory *inventory = GET(world, Inventory, world->player);
    const float line_height = canvas_line_height(canvas, FACE_BOLD);
    float y = canvas->height - MARGIN - 30;
    for (int slot = 0; slot < INVENTORY_SLOTS; slot++) {
        const bool is_only_tool =
            inventory->items[slot] == GET(world, Player, world->player)->tool &&
            inventory->counts[slot] == 1;
        if (inventory->counts[slot] == 0 || is_only_tool)
            continue;
        y -= line_height;
        canvas_format(canvas, (Pen){FACE_BOLD, rgba(PAPER, 1), 0, true}, MARGIN, y, "%d %s",
                      inventory->counts[slot], config_name(world->config, inventory->items[slot]));
    }
}

// A bar stays on the screen when its owner is too tall or too near for its head to be.
static void draw_struck(Canvas *canvas, const View *view)
{
    const World *world = view->world;
    const float width = 76;
    int drawn = 0;
    for (int row = 0; row < ROW_COUNT(world, Health) && drawn < MOST_BARS; row++) {
        const Health *health = &ROWS(world, Health)[row];
        if (health->striker.id != world->player.id || health->died_at != NEVER ||
            health->wounds <= 0)
            continue;
        const Entity entity = OWNER(world, Health, row);
        const Kind *kind = kind_of(world, entity);
        const float left = BAR_SHOWN_FOR - view_seconds_since(view, health->struck_at);
        const float height = kind->role == ROLE_PROP ? min_float(kind->height, 2) : kind->height;
        vec2s pixel;
        if (left <= 0 ||
            !view_project(view, raised(view_position(view, entity), height + 0.25f), &pixel))
            continue;
        draw_bar(canvas,
                 (Box){pixel.x / canvas->scale - width / 2,
                       max_float(pixel.y / canvas->scale, MARGIN), width, 7},
                 hit_points(world, entity) / kind->hp, min_float(left, 1));
        drawn++;
    }
}

// An arrow round the crosshair points to where the striker stood, as on a compass.
static void draw_blow(Canvas *canvas, const View *view)
{
    const Health *health = GET(view->world, Health, view->world->player);
    const float fresh = 1 - view_seconds_since(view, health->struck_at) / BLOW_SHOWN_FOR;
    if (fresh <= 0)
        return;
    if (!GET(view->world, Player, view->world->player)->god)
        canvas_box(canvas, (Box){0, 0, canvas->width, canvas->height},
                   rgba(BLOOD, 0.3f * square(square(fresh))));
    const float bearing = yaw_of(vec2_sub(flat(health->struck_from), flat(view->eye))) - view->yaw;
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

static void draw_death(Canvas *canvas, const View *view)
{
    const World *world = view->world;
    const Health *health = GET(world, Health, world->player);
    const float x = canvas->width / 2;
    const float y = canvas->height * 0.36f;
    canvas_box(canvas, (Box){0, 0, canvas->width, canvas->height},
               rgba(0x300808, min_float(0.3f + view_seconds_since(view, health->died_at), 0.62f)));
    canvas_text(canvas, (Pen){FACE_TITLE, rgba(PAPER, 1), 0.5f, true}, x, y, "You died", -1);
    if (health->struck_at == health->died_at && ecs_exists(&world->ecs, health->striker))
        canvas_format(canvas, (Pen){FACE_TEXT, rgba(PAPER, 1), 0.5f, true}, x, y + 58,
                      "The %s got you.",
                      config_name(world->config, GET(world, Body, health->striker)->kind));
    canvas_format(canvas, (Pen){FACE_BOLD, rgba(GOLD, 1), 0.5f, true}, x, y + 100,
                  "Press %s to respawn", button_prompt(config_keys(world->config), ACTION_RESPAWN));
}

void hud_draw(Canvas *canvas, const View *view)
{
    const World *world = view->world;
    if (!is_alive(world, world->player)) {
        draw_death(canvas, view);
        return;
    }
    draw_blow(canvas, view);
    draw_struck(canvas, view);
    draw_crosshair(canvas, world);
    draw_health(canvas, world);
    draw_inventory(canvas, world);
}
