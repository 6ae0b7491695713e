#include "ui/hud/assault_hud.h"

#include "ui/draw/projection.h"
#include "ui/hud/compass.h"
#include "ui/widgets/skin.h"
#include "ui/words/titles.h"

#define WIDEST 420.0f
#define CARD_HEIGHT 42.0f
#define TIMELINE_SHARE 0.36f // of the width
#define ON_COMPASS 30.0f
#define AT_HOME_WITHIN 30.0f
#define LEAST_TAGGED_HARM 0.03f // in a second
#define DEFENCES_TAGGED_WITHIN 14.0f

enum { MOST_TAGS = 10 };

static void print_time(Text *text, float seconds)
{
    text_add(text, duration_title((int)ceilf(min_float(seconds, 1e6f))).text);
}

static const char *compass_point(float bearing)
{
    static const char *const points[] = {"north", "north-east", "east", "south-east",
                                         "south", "south-west", "west", "north-west"};
    return points[(int)((angle_wrap(bearing) + 22.5f) / 45) % COUNT_OF(points)];
}

// A wedge at its place along the compass, or at the end that is the way to turn.
static void draw_bearing(Canvas *canvas, const View *view, float bearing, float y, float opacity)
{
    const float off = angle_between(view->yaw, bearing);
    float x;
    const bool is_ahead = compass_place(canvas, view, bearing, &x);
    if (!is_ahead)
        compass_place(canvas, view, view->yaw + (off > 0 ? 76.0f : -76.0f), &x);
    const float yaw = is_ahead ? 0 : copysignf(90, off);
    canvas_arrow(canvas, (Vec2){x, y}, yaw, 20,
                 themed(canvas, HUE_DANGER, opacity * (0.8f + 0.2f * sinf(6 * view->time))));
}

// The wave that is coming in, or else the next. Null after the last.
static const WaveSettings *leading_wave(const World *world)
{
    const WaveSettings *leading = NULL;
    for (int section = 0; section < world->config->sections.count; section++) {
        const WaveSettings *wave = assault_wave(world, section);
        if (wave && wave->ends >= world->progress.assault.elapsed &&
            (!leading || wave->starts < leading->starts))
            leading = wave;
    }
    return leading;
}

// Its name, and beside that a bar.
static void draw_hold(Canvas *canvas, const View *view, Chip *chip, Box bar)
{
    const bool is_siege = view->world->progress.stage == STAGE_BURNING;
    const char *name = is_siege ? "The flame" : assault_settings(view->world)->defends;
    const float room = canvas_text_width(canvas, FACE_SMALL, name, -1) + 8;
    const float share = view->world->progress.assault.hold / FULL_HOLD;
    skin_write(canvas, (Pen){.face = FACE_SMALL, .colour = themed(canvas, HUE_TEXT, 1)}, bar, name);
    bar.x += room;
    bar.width -= room;
    bar_draw(canvas, bar, is_siege ? HUE_FLAME : HUE_STAMINA, share, 1);
    bar_draw_chip(canvas, bar, chip, share, view->seconds, 1);
    if (share < 0.3f)
        canvas_patch(canvas, PATCH_GLOW, box_inset(bar, -3),
                     themed(canvas, HUE_DANGER, 0.6f + 0.4f * sinf(7 * view->time)));
}

static float draw_warning(Canvas *canvas, const View *view, const AssaultSettings *raid, Chip *chip,
                          float top)
{
    const Assault *assault = &view->world->progress.assault;
    const float distance = vec2_distance(assault->goal, flat(view->eye));
    Text text = {0};
    text_format(&text, "%s comes from the %s in ", raid->title[0] ? raid->title : "A raid",
                compass_point(assault->bearing));
    print_time(&text, assault_countdown(view->world));
    if (distance > AT_HOME_WITHIN)
        text_format(&text, ". %s is %.0f m %s", raid->defends, (double)distance,
                    compass_point(yaw_of(vec2_sub(assault->goal, flat(view->eye)))));
    canvas_label(canvas,
                 (Pen){.face = FACE_BOLD, .colour = themed(canvas, HUE_ALERT, 1), .align = 0.5f},
                 canvas->width / 2, top + 2, text.bytes);
    text_free(&text);
    draw_bearing(canvas, view, assault->bearing, ON_COMPASS, 1);
    if (assault->hold == FULL_HOLD)
        return top + 30;
    const Box bar = {canvas->width / 2 - WIDEST / 4, top + 38, WIDEST / 2, 8};
    canvas_patch(canvas, PATCH_FLAT, box_inset(bar, -8), themed(canvas, HUE_SHADE, 0.8f));
    draw_hold(canvas, view, chip, bar);
    return top + 60;
}

// Its waves stand out from the lulls between them.
static void draw_timeline(Canvas *canvas, const World *world, Box box, float elapsed)
{
    bar_draw(canvas, box, HUE_NIGHT, 1, 1);
    for (int section = 0; section < world->config->sections.count; section++) {
        const WaveSettings *wave = assault_wave(world, section);
        if (wave)
            canvas_box(canvas,
                       (Box){box.x + box.width * wave->starts, box.y - 1,
                             box.width * positive_part(wave->ends - wave->starts), box.height + 2},
                       themed(canvas, HUE_DANGER, 1));
    }
    canvas_box(canvas, (Box){box.x, box.y - 1, box.width * elapsed, box.height + 2},
               themed(canvas, HUE_SHADE, 0.6f));
    const Box cursor = {box.x + box.width * elapsed - 1.5f, box.y - 3, 3, box.height + 6};
    canvas_frame(canvas, cursor, 1, themed(canvas, HUE_SHADE, 0.8f));
    canvas_box(canvas, cursor, themed(canvas, HUE_TEXT, 1));
}

static void print_state(const World *world, const AssaultSettings *settings,
                        const WaveSettings *wave, Text *text)
{
    const float elapsed = world->progress.assault.elapsed;
    const int strength = assault_strength(world);
    if (strength > 0)
        text_format(text, "%d %s   ", strength, strength == 1 ? "foe" : "foes");
    const bool waits = wave && wave->starts > elapsed;
    text_add(text, waits                                    ? "Next wave in "
                   : world->progress.stage == STAGE_BURNING ? "Dawn in "
                   : settings->decisive                     ? "Time left "
                                                            : "Over in ");
    print_time(text, settings->duration * ((waits ? wave->starts : 1) - elapsed));
}

float assault_hud_remoteness(const View *view)
{
    return smooth_step(AT_HOME_WITHIN - 3, AT_HOME_WITHIN,
                       vec2_distance(view->world->progress.assault.goal, flat(view->eye)));
}

static float draw_battle(Canvas *canvas, const View *view, const AssaultSettings *settings,
                         Chip *chip, float top)
{
    const World *world = view->world;
    const Assault *assault = &world->progress.assault;
    const WaveSettings *wave = leading_wave(world);
    const float width = min_float(WIDEST, canvas->width - 40);
    const float left = (canvas->width - width) / 2;
    const float split = left + width * (1 - TIMELINE_SHARE);
    Text text = {0};
    canvas_patch(canvas, PATCH_FLAT, (Box){left - 10, top - 2, width + 20, CARD_HEIGHT},
                 themed(canvas, HUE_SHADE, 0.8f));
    print_state(world, settings, wave, &text);
    canvas_text(canvas, (Pen){.face = FACE_BOLD, .colour = themed(canvas, HUE_ACCENT, 1)}, left,
                top, settings->title, -1);
    canvas_text(canvas,
                (Pen){.face = FACE_SMALL,
                      .colour = themed(canvas, assault_is_in_lull(world) ? HUE_RUNE : HUE_ALERT, 1),
                      .align = 1},
                left + width, top + 2, text_string(&text), -1);
    text_free(&text);
    draw_hold(canvas, view, chip, (Box){left, top + 25, split - left - 14, 8});
    draw_timeline(canvas, world, (Box){split, top + 27, left + width - split, 4}, assault->elapsed);
    if (wave && wave->spread < 180)
        draw_bearing(canvas, view, assault->bearing + wave->bearing,
                     assault_hud_remoteness(view) < 1 ? top + CARD_HEIGHT + 9 : ON_COMPASS,
                     wave->starts > assault->elapsed ? 0.6f : 1);
    return top + CARD_HEIGHT + 22;
}

// A beacon can burn with no siege, as in a peaceful world.
static float draw_wait_for_dawn(Canvas *canvas, const World *world, float top)
{
    const float to_dawn = (float)((DAWN - world->time.clock + DAY) % DAY);
    const Box bar = {canvas->width / 2 - 160, top + 4, 320, 18};
    Text text = {0};
    text_add(&text, "Dawn in ");
    print_time(&text, to_dawn / (float)DAY * config_world(world->config)->day_length);
    bar_draw(canvas, bar, HUE_FLAME, 1 - to_dawn / (float)(DAWN + DAY - LIGHTING_TIME), 1);
    canvas_text(canvas,
                (Pen){.face = FACE_BOLD,
                      .colour = themed(canvas, HUE_TEXT, 1),
                      .align = 0.5f,
                      .shadow = true},
                canvas->width / 2, bar.y, text.bytes, -1);
    text_free(&text);
    return bar.y + bar.height + 8;
}

float assault_hud_draw(Canvas *canvas, const View *view, Chip *chip, float top)
{
    const World *world = view->world;
    const AssaultSettings *settings = assault_settings(world);
    if (settings && assault_is_under_way(world))
        return draw_battle(canvas, view, settings, chip, top);
    if (settings && world->progress.assault.stage == ASSAULT_ANNOUNCED)
        return draw_warning(canvas, view, settings, chip, top);
    return world->progress.stage == STAGE_BURNING ? draw_wait_for_dawn(canvas, world, top) : top;
}

// The point over its head. False if that is behind the eye.
static bool find_spot(const Canvas *canvas, const View *view, Entity entity, float height,
                      Vec2 *spot)
{
    return project_point(canvas, view, raised(view_position(view, entity), height + 0.3f), spot);
}

// One that is out of view is pointed to from the side that it is on.
static void tag_smotherer(Canvas *canvas, const View *view, Entity raider, float top)
{
    const float margin = 24;
    const float off = angle_between(
        view->yaw, yaw_of(vec2_sub(flat(position_of(view->world, raider)), flat(view->eye))));
    const Kind *kind = kind_of(view->world, raider);
    const float size = kind->title[0] ? 13 : 8;
    Vec2 spot;
    float yaw = 180;
    if (find_spot(canvas, view, raider, kind->height, &spot) && spot.x > 0 &&
        spot.x < canvas->width) {
        spot.z = clamp(spot.z - size + 2 * sinf(6 * view->time), top + size, canvas->height - 130);
    } else {
        spot = (Vec2){off > 0 ? canvas->width - margin : margin,
                      canvas->height * 0.48f + fabsf(off) / 4};
        yaw = off > 0 ? 90 : -90;
    }
    canvas_arrow(canvas, spot, yaw, 2 * size, themed(canvas, HUE_FLAME, 1));
}

// Beside one that does much harm, those that do little go untagged.
static void tag_smotherers(Canvas *canvas, const View *view, float top)
{
    const World *world = view->world;
    float most = 0;
    for (int row = 0; row < ROW_COUNT(world, Raider); row++)
        if (kind_of(world, OWNER(world, Raider, row))->island.smothers > 0)
            most = max_float(most, assault_smothering(world, OWNER(world, Raider, row)));
    for (int row = 0, tags = 0; most > 0 && row < ROW_COUNT(world, Raider) && tags < MOST_TAGS;
         row++) {
        const Entity raider = OWNER(world, Raider, row);
        if (kind_of(world, raider)->island.smothers > 0 &&
            assault_smothering(world, raider) >= max_float(most / 4, LEAST_TAGGED_HARM)) {
            tag_smotherer(canvas, view, raider, top);
            tags++;
        }
    }
}

// Only one that is running low has a gauge, or a field of spikes would be lost under them.
static void tag_defences(Canvas *canvas, const View *view, float top)
{
    const World *world = view->world;
    int tags = 0;
    for (int i = 0; i < world->stations.all.count && tags < 2 * MOST_TAGS; i++) {
        const Entity defence = world->stations.all.items[i];
        if (!HAS(world, Piece, defence) || GET(world, Piece, defence)->fired == 0 ||
            HAS(world, Feature, defence))
            continue;
        const Kind *kind = kind_of(world, defence);
        const float distance = glms_vec3_distance(position_of(world, defence), view->eye);
        const float share =
            (float)defence_charges_left(world, defence) / (float)max_int(kind->building.charges, 1);
        Vec2 spot;
        if (distance > DEFENCES_TAGGED_WITHIN || share > 0.5f ||
            !find_spot(canvas, view, defence, min_float(kind->height, 1.6f), &spot) || spot.z < top)
            continue;
        const float opacity =
            smooth_step(DEFENCES_TAGGED_WITHIN, DEFENCES_TAGGED_WITHIN - 2, distance);
        const Box bar = {spot.x - 15, spot.z, 30, 4};
        bar_draw(canvas, bar, HUE_ACCENT, share, opacity);
        if (share == 0)
            canvas_frame(
                canvas, bar, 1.5f,
                themed(canvas, HUE_DANGER, opacity * (0.75f + 0.25f * sinf(6 * view->time))));
        tags++;
    }
}

void assault_hud_draw_tags(Canvas *canvas, const View *view, float top)
{
    tag_defences(canvas, view, top);
    tag_smotherers(canvas, view, top);
}
