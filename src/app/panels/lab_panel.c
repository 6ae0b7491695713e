#include "app/panels/lab_panel.h"

#include <stdio.h>

#include "app/panels/lab_time.h"
#include "app/panels/settings.h"
#include "console/describe.h"
#include "console/select.h"
#include "console/why.h"
#include "ui/state_diagram.h"

#define MARGIN 12.0f
#define SLIDER_PITCH 27.0f
#define FLYING_SPEED 9.0f
#define PICKING_RADIUS 24.0f // points

enum { SLIDERS_SHOWN = 5 };

// Those that a species has are offered, in this order.
static const struct {
    const char *key;
    float high, step;
} sliders[] = {
    {"aggro_range", 40, 0.5f}, {"alarm_range", 40, 0.5f}, {"attack_range", 5, 0.1f},
    {"view_angle", 360, 5},    {"leash_margin", 60, 1},   {"give_up_margin", 20, 0.5f},
    {"memory", 20, 0.5f},      {"hearing", 4, 0.1f},      {"herd_range", 30, 1},
    {"walk_speed", 10, 0.1f},  {"run_speed", 15, 0.1f},   {"run_time", 20, 0.5f},
    {"wait_time", 10, 0.5f},   {"damage", 100, 1},        {"attack_cooldown", 6, 0.1f},
    {"windup_time", 2, 0.05f},
};

Entity lab_panel_pinned(const Client *client)
{
    const World *world = client->game->world;
    const Entity pinned =
        client->input.screen == SCREEN_LAB ? ecs_find(&world->ecs, client->lab.pinned) : NOBODY;
    return HAS(world, Mind, pinned) ? pinned : NOBODY;
}

static void pin(Client *client, Entity creature)
{
    client->lab.first_slider = creature.id == client->lab.pinned ? client->lab.first_slider : 0;
    client->lab.pinned = creature.id;
}

void lab_panel_open(Client *client)
{
    const World *world = client->game->world;
    const Entity aimed =
        aim_cast(world, game_player(client->game), CROSSHAIR_REACH, AIM_AT_ANYTHING).entity;
    Entity chosen = NOBODY;
    float nearest = INFINITY;
    for (int row = 0; row < ROW_COUNT(world, Mind); row++) {
        const Entity creature = OWNER(world, Mind, row);
        const float rank = creature.id == aimed.id ? -2
                           : creature.id == client->lab.pinned
                               ? -1
                               : distance_between(world, game_player(client->game), creature);
        chosen = rank < nearest ? creature : chosen;
        nearest = min_float(nearest, rank);
    }
    pin(client, chosen);
    client->lab.steering = 0;
}

// The nearest to the eye of those under the pointer. A small one counts as larger than it is.
static void pin_at(Client *client, vec2s point)
{
    const World *world = client->game->world;
    const View *view = &client->renderer.view;
    float nearest = INFINITY;
    for (int row = 0; row < ROW_COUNT(world, Mind); row++) {
        const Entity creature = OWNER(world, Mind, row);
        const vec3s middle = middle_of(world, creature);
        const float size =
            max_float(kind_of(world, creature)->height / 2, kind_of(world, creature)->radius);
        vec2s centre;
        vec2s edge;
        if (glms_vec3_distance(middle, view->eye) > nearest ||
            !view_project(view, middle, &centre) ||
            !view_project(
                view, glms_vec3_add(middle, glms_vec3_scale(glms_vec3(view->camera.col[1]), size)),
                &edge) ||
            glms_vec2_distance(centre, glms_vec2_scale(point, client->canvas.scale)) >
                max_float(glms_vec2_distance(centre, edge), PICKING_RADIUS * client->canvas.scale))
            continue;
        nearest = glms_vec3_distance(middle, view->eye);
        pin(client, creature);
    }
}

static int list_sliders(const World *world, Entity creature, Setting settings[COUNT_OF(sliders)])
{
    const Kind *kind = kind_of(world, creature);
    int count = 0;
    for (int i = 0; i < COUNT_OF(sliders); i++) {
        if (!tunable_find(kind->role, sliders[i].key))
            continue;
        Setting *setting = &settings[count++];
        *setting = (Setting){.high = sliders[i].high, .step = sliders[i].step};
        snprintf(setting->key, sizeof setting->key, "%s.%s",
                 config_name(world->config, GET(world, Body, creature)->kind), sliders[i].key);
        string_copy(setting->label, sizeof setting->label, sliders[i].key);
    }
    return count;
}

static void draw_sliders(Client *client, Box row, Entity creature)
{
    LabPanel *lab = &client->lab;
    Setting settings[COUNT_OF(sliders)];
    const int count = list_sliders(client->game->world, creature, settings);
    lab->first_slider =
        max_int(min_int(lab->first_slider + lab->gui.scroll, count - SLIDERS_SHOWN), 0);
    for (int i = lab->first_slider; i < min_int(count, lab->first_slider + SLIDERS_SHOWN); i++)
        settings_slide(client, &lab->gui,
                       (Box){row.x, row.y + SLIDER_PITCH * (float)(i - lab->first_slider),
                             row.width, row.height},
                       &settings[i]);
    const Box keep = {row.x, row.y + SLIDER_PITCH * SLIDERS_SHOWN + 4, row.width - 96, 30};
    if (gui_button(&lab->gui, (Box){keep.x + keep.width + 6, keep.y, 90, keep.height}, "More"))
        lab->first_slider =
            lab->first_slider + SLIDERS_SHOWN < count ? lab->first_slider + SLIDERS_SHOWN : 0;
    if (!gui_button(&lab->gui, keep, "Keep these in config.ini"))
        return;
    bool kept = true;
    for (int i = 0; i < count && kept; i++)
        kept = settings_keep(client, settings[i].key);
    if (kept)
        client_announce(client, TONE_PLAIN, "Kept in %s", client->launch->user_file);
}

// The heading, the decision that brought it here, and then what holds it back, for as much as fits.
static void draw_reasons(Client *client, Box box, float heading_y, Entity creature)
{
    Text text = {0};
    why_explain(client->game->world, game_player(client->game), creature, &text, NULL);
    const char *latest = strrchr(text.bytes, '\n');
    char *cursor = text.bytes;
    canvas_text(&client->canvas, (Pen){FACE_BOLD, rgba(GOLD, 1), 0, false}, box.x, heading_y,
                string_next_line(&cursor), -1);
    const float bottom = box.y + box.height;
    if (GET(client->game->world, History, creature)->count > 0)
        box.y = 5 + canvas_paragraph(&client->canvas, (Pen){FACE_SMALL, rgba(GOLD, 1), 0, false},
                                     box, latest + strspn(latest + 1, " ") + 1);
    for (char *line; box.y < bottom && (line = string_next_line(&cursor));) {
        line = string_trim(line);
        box.height = bottom - box.y;
        if (!is_digit(line[0]))
            box.y = 3 + canvas_paragraph(&client->canvas,
                                         (Pen){FACE_SMALL, rgba(PAPER, 1), 0, false}, box, line);
    }
    text_free(&text);
}

void lab_panel_draw(Client *client)
{
    Canvas *canvas = &client->canvas;
    Gui *gui = &client->lab.gui;
    const Entity pinned = lab_panel_pinned(client);
    const Box bar = {0, canvas->height - LAB_TIME_HEIGHT, canvas->width, LAB_TIME_HEIGHT};
    const Box panel = {canvas->width - LAB_PANEL_WIDTH, 0, LAB_PANEL_WIDTH, bar.y};
    const Box inner = {panel.x + MARGIN, 36, panel.width - 2 * MARGIN, 112};
    const float sliders_top = bar.y - SLIDER_PITCH * SLIDERS_SHOWN - 40;
    gui->focus = gui->dragging ? gui->focus : -1;
    gui->moved = true;
    gui_begin(gui, canvas);
    lab_time_draw(client, bar, pinned);
    canvas_box(canvas, panel, rgba(INK, 0.9f));
    if (pinned.id) {
        const float top = inner.y + inner.height + 10;
        state_diagram_draw(canvas, inner, client->game->world, pinned);
        draw_reasons(client, (Box){inner.x, top, inner.width, sliders_top - top - 4}, 8, pinned);
        draw_sliders(client, (Box){inner.x, sliders_top, inner.width, SLIDER_PITCH - 2}, pinned);
    } else {
        canvas_paragraph(canvas, (Pen){FACE_TEXT, rgba(FADED, 1), 0, false}, inner,
                         "No creature is pinned, or it is not in the world at this moment. Click "
                         "on one, or spawn one from the console.");
    }
    if (gui->pressed && !box_holds(panel, gui->pointer) && !box_holds(bar, gui->pointer))
        pin_at(client, gui->pointer);
    gui_end(gui);
}

static float steer(const LabPanel *lab, Action positive, Action negative)
{
    return (float)(lab->steering >> positive & 1U) - (float)(lab->steering >> negative & 1U);
}

static void fly(Client *client, float seconds)
{
    const Terrain *terrain = client->game->world->terrain;
    LabPanel *lab = &client->lab;
    Camera *camera = &lab->camera;
    const vec3s aside = at_height(
        vec2_scale(yaw_direction(camera->yaw + 90), steer(lab, ACTION_RIGHT, ACTION_LEFT)),
        steer(lab, ACTION_JUMP, ACTION_CROUCH));
    const vec3s way =
        glms_vec3_add(aside, glms_vec3_scale(view_direction(camera->yaw, camera->pitch),
                                             steer(lab, ACTION_FORWARD, ACTION_BACK)));
    camera->eye = glms_vec3_add(
        camera->eye, glms_vec3_scale(way, seconds * FLYING_SPEED *
                                              (lab->steering >> ACTION_RUN & 1U ? 3.0f : 1.0f)));
    camera->eye.y =
        max_float(camera->eye.y, terrain_base_height(terrain, flat(camera->eye)) + 0.3f);
}

// The watchdog speaks up only to someone who is looking into creatures.
static void tell_news(Client *client)
{
    const Console *console = client->console;
    const Watchdog *watchdog = &console->game->watchdog;
    if (watchdog->total > client->lab.alarms_seen &&
        (console->gizmos || client->input.screen == SCREEN_LAB)) {
        Text text = {0};
        alarm_print(console->game->world, &watchdog->alarms.items[watchdog->alarms.count - 1],
                    &text);
        client_announce(client, TONE_PLAIN, "%s", text.bytes);
        text_free(&text);
    }
    client->lab.alarms_seen = watchdog->total;
}

bool lab_panel_has_camera(const Client *client)
{
    return client->input.screen == SCREEN_LAB &&
           (client->game->paused || client->game->timescale < 1 || client_is_watching(client));
}

void lab_panel_update(Client *client, float seconds)
{
    const View *view = &client->renderer.view;
    LabPanel *lab = &client->lab;
    lab_time_seek(client);
    tell_news(client);
    // It stays at the player's eye until it is steered away.
    if (!lab->flying)
        lab->camera = (Camera){view->eye, view->yaw, view->pitch};
    lab->flying = lab_panel_has_camera(client) && (lab->flying || lab->steering);
    if (lab->flying)
        fly(client, min_float(seconds, 0.25f));
}
