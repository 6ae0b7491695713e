#include "app/panels/lab_panel.h"

#include <stdio.h>
#include <string.h>

#include "app/panels/setting.h"
#include "console/why.h"
#include "sim/read_player.h"
#include "ui/state_diagram.h"

#define MARGIN 12.0f
#define SLIDER_PITCH 27.0f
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

Entity lab_panel_pinned(const LabPanel *lab, const World *world)
{
    const Entity pinned = ecs_find(&world->ecs, lab->pinned);
    return HAS(world, Mind, pinned) ? pinned : NOBODY;
}

void lab_panel_pin(LabPanel *lab, Entity creature)
{
    if (creature.id != lab->pinned)
        lab->first_slider = 0;
    lab->pinned = creature.id;
}

static Entity nearest_creature(const World *world, Entity player)
{
    Entity nearest = NOBODY;
    float least = INFINITY;
    for (int row = 0; row < ROW_COUNT(world, Mind); row++) {
        const Entity creature = OWNER(world, Mind, row);
        const float distance = distance_between(world, player, creature);
        if (distance < least) {
            nearest = creature;
            least = distance;
        }
    }
    return nearest;
}

void lab_panel_pin_likeliest(LabPanel *lab, const World *world, Entity player)
{
    const Entity aimed = aim_cast(world, player, CROSSHAIR_REACH, AIM_AT_ANYTHING).entity;
    if (HAS(world, Mind, aimed))
        lab_panel_pin(lab, aimed);
    else if (!lab_panel_pinned(lab, world).id)
        lab_panel_pin(lab, nearest_creature(world, player));
}

// A creature counts as covering at least `least_radius` pixels.
static bool covers_pixel(const View *view, Entity creature, vec2s pixel, float least_radius)
{
    const Kind *kind = kind_of(view->world, creature);
    const vec3s middle = middle_of(view->world, creature);
    const vec3s up = glms_vec3(view->camera.col[1]);
    const vec3s top =
        glms_vec3_add(middle, glms_vec3_scale(up, max_float(kind->height / 2, kind->radius)));
    vec2s centre;
    vec2s edge;
    return view_project(view, middle, &centre) && view_project(view, top, &edge) &&
           glms_vec2_distance(centre, pixel) <=
               max_float(glms_vec2_distance(centre, edge), least_radius);
}

// The nearest to the eye of those under the pointer.
static void pin_under_pointer(LabPanel *lab, const View *view)
{
    const World *world = view->world;
    const float scale = lab->gui.canvas->scale;
    const vec2s pixel = glms_vec2_scale(lab->gui.pointer, scale);
    float least = INFINITY;
    for (int row = 0; row < ROW_COUNT(world, Mind); row++) {
        const Entity creature = OWNER(world, Mind, row);
        const float distance = glms_vec3_distance(middle_of(world, creature), view->eye);
        if (distance <= least && covers_pixel(view, creature, pixel, PICKING_RADIUS * scale)) {
            least = distance;
            lab_panel_pin(lab, creature);
        }
    }
}

static Settings settings_of(const Config *config, KindId species)
{
    Settings settings = {0};
    for (int i = 0; i < COUNT_OF(sliders); i++) {
        if (!tunable_find(config_kind(config, species)->role, sliders[i].key))
            continue;
        Setting setting = {.high = sliders[i].high, .step = sliders[i].step};
        snprintf(setting.key, sizeof setting.key, "%s.%s", config_name(config, species),
                 sliders[i].key);
        string_copy(setting.label, sizeof setting.label, sliders[i].key);
        ARRAY_PUSH(settings, setting);
    }
    return settings;
}

Strings lab_panel_keys(const Config *config, KindId species)
{
    Settings settings = settings_of(config, species);
    const Strings keys = settings_keys(&settings);
    ARRAY_FREE(settings);
    return keys;
}

static void draw_sliders(LabPanel *lab, Box row, const Config *config, KindId species,
                         Requests *requests)
{
    Gui *gui = &lab->gui;
    Settings settings = settings_of(config, species);
    const Box keep = {row.x, row.y + SLIDER_PITCH * SLIDERS_SHOWN + 4, row.width - 96, 30};
    const Box more = {keep.x + keep.width + 6, keep.y, 90, keep.height};
    lab->first_slider =
        max_int(min_int(lab->first_slider + gui->scroll, settings.count - SLIDERS_SHOWN), 0);
    const int end = min_int(lab->first_slider + SLIDERS_SHOWN, settings.count);
    for (int i = lab->first_slider; i < end; i++) {
        setting_slide(&settings.items[i], gui, row, config, requests);
        row.y += SLIDER_PITCH;
    }
    if (gui_button(gui, more, "More"))
        lab->first_slider = end < settings.count ? end : 0;
    if (gui_button(gui, keep, "Keep these in config.ini"))
        ARRAY_PUSH(*requests, (Request){.type = REQUEST_KEEP_SPECIES, .species = species});
    ARRAY_FREE(settings);
}

// The heading, the decision that brought it here, and then what holds it back, for as much as fits.
static void draw_reasons(Canvas *canvas, Box box, float heading_y, const Game *game,
                         Entity creature)
{
    Text text = {0};
    why_explain(game->world, game_player(game), creature, &text, NULL);
    const char *latest = strrchr(text.bytes, '\n');
    char *cursor = text.bytes;
    canvas_text(canvas, (Pen){.face = FACE_BOLD, .colour = rgba(GOLD, 1)}, box.x, heading_y,
                string_next_line(&cursor), -1);
    const float bottom = box.y + box.height;
    if (GET(game->world, History, creature)->count > 0)
        box.y = 5 + canvas_paragraph(canvas, (Pen){.face = FACE_SMALL, .colour = rgba(GOLD, 1)},
                                     box, latest + strspn(latest + 1, " ") + 1);
    for (char *line; box.y < bottom && (line = string_next_line(&cursor));) {
        line = string_trim(line);
        box.height = bottom - box.y;
        if (!is_digit(line[0]))
            box.y = 3 + canvas_paragraph(
                            canvas, (Pen){.face = FACE_SMALL, .colour = rgba(PAPER, 1)}, box, line);
    }
    text_free(&text);
}

void lab_panel_draw(LabPanel *lab, Canvas *canvas, const Game *game, const View *view,
                    Requests *requests)
{
    const World *world = game->world;
    Gui *gui = &lab->gui;
    const Entity pinned = lab_panel_pinned(lab, world);
    const Box bar = {0, canvas->height - TIME_BAR_HEIGHT, canvas->width, TIME_BAR_HEIGHT};
    const Box panel = {canvas->width - LAB_PANEL_WIDTH, 0, LAB_PANEL_WIDTH, bar.y};
    const Box inner = {panel.x + MARGIN, 36, panel.width - 2 * MARGIN, 112};
    const float sliders_top = bar.y - SLIDER_PITCH * SLIDERS_SHOWN - 40;

    // The keys are for walking, so only what is under the pointer has the focus.
    if (!gui->dragging)
        gui->focus = -1;
    gui->moved = true;

    gui_begin(gui, canvas);
    time_bar_draw(&lab->time, gui, bar, game, lab->pinned, requests);
    canvas_box(canvas, panel, rgba(INK, 0.9f));
    if (pinned.id) {
        const float top = inner.y + inner.height + 10;
        state_diagram_draw(canvas, inner, world, pinned);
        draw_reasons(canvas, (Box){inner.x, top, inner.width, sliders_top - top - 4}, 8, game,
                     pinned);
        draw_sliders(lab, (Box){inner.x, sliders_top, inner.width, SLIDER_PITCH - 2}, world->config,
                     GET(world, Body, pinned)->kind, requests);
    } else {
        canvas_paragraph(canvas, (Pen){.face = FACE_TEXT, .colour = rgba(FADED, 1)}, inner,
                         "No creature is pinned, or it is not in the world at this moment. Click "
                         "on one, or spawn one from the console.");
    }
    if (gui->pressed && !box_holds(panel, gui->pointer) && !box_holds(bar, gui->pointer))
        pin_under_pointer(lab, view);
    gui_end(gui);
}
