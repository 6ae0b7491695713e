#include "ui/hud/vitals.h"

#include "sim/read_player.h"
#include "ui/widgets/bars.h"
#include "ui/words/titles.h"

#define LEFT 18.0f
#define ROW_PITCH 30.0f
#define WIDTH 190.0f
#define SYMBOL_ROOM 32.0f
#define DIRE_BELOW 0.25f
#define NOTICE_TIME 4.0f
#define SLIDE_TIME 0.25f
#define LEAST_CHANGE 2.0f // from one frame to the next: a meal or a blow, and no slow drain

static const struct {
    Symbol symbol;
    Hue hue;
    float short_below;
    const char *dire, *gone;
} styles[VITAL_COUNT] = {
    [VITAL_WATER] = {SYMBOL_DROP, HUE_WATER, 0.5f, "Thirsty", "Parched!"},
    [VITAL_FOOD] = {SYMBOL_MEAT, HUE_FOOD, 0.5f, "Hungry", "Starving!"},
    [VITAL_HEALTH] = {SYMBOL_HEART, HUE_HEALTH, 0.99f, "Badly hurt", "Badly hurt"},
    [VITAL_STAMINA] = {SYMBOL_BOLT, HUE_STAMINA, 0.99f, "Tired", "Winded"},
    [VITAL_BREATH] = {SYMBOL_BUBBLES, HUE_BREATH, 0.99f, "Air!", "Drowning!"},
};

VitalReading vital_read(const World *world, Entity player, Vital vital)
{
    const Player *body = GET(world, Player, player);
    const float values[VITAL_COUNT] = {[VITAL_WATER] = body->thirst,
                                       [VITAL_FOOD] = body->hunger,
                                       [VITAL_HEALTH] = hit_points(world, player),
                                       [VITAL_STAMINA] = body->stamina,
                                       [VITAL_BREATH] = body->breath};
    VitalReading reading = {.value = values[vital],
                            .full = vital == VITAL_HEALTH ? kind_of(world, player)->hp : FULL_NEED,
                            .word = ""};
    const float share = reading.value / reading.full;
    const bool is_gone = share <= 0 || (vital == VITAL_STAMINA && body->winded);
    if (is_gone || share < DIRE_BELOW) {
        reading.urgency = URGENCY_DIRE;
        reading.word = is_gone ? styles[vital].gone : styles[vital].dire;
    } else if (share < styles[vital].short_below) {
        reading.urgency = URGENCY_SHORT;
    }
    return reading;
}

static void draw_bar(Canvas *canvas, Box bar, Vital vital, VitalReading reading, float opacity)
{
    bar_draw(canvas, bar, styles[vital].hue, reading.value / reading.full, opacity);
    canvas_format(canvas,
                  (Pen){.face = FACE_BOLD,
                        .colour = themed(canvas, HUE_TEXT, 2 * opacity - 1),
                        .align = 1,
                        .shadow = true},
                  bar.x + bar.width - 5, box_middle(bar).z - 10, "%.0f",
                  (double)ceilf(reading.value));
}

static Box bar_in(Box row)
{
    return (Box){row.x + SYMBOL_ROOM, box_middle(row).z - 7, row.width - SYMBOL_ROOM, 14};
}

static Vec2 symbol_in(Box row)
{
    return (Vec2){row.x + 12, box_middle(row).z};
}

void vital_draw_gauge(Canvas *canvas, Box box, Vital vital, VitalReading reading)
{
    draw_bar(canvas, bar_in(box), vital, reading, 1);
    canvas_symbol(canvas, styles[vital].symbol, symbol_in(box), 18,
                  themed(canvas, styles[vital].hue, 1));
}

static void follow(Vitals *vitals, Vital vital, VitalReading reading, float seconds)
{
    const bool has_jumped =
        vitals->has_looked && fabsf(reading.value - vitals->last[vital]) > LEAST_CHANGE;
    vitals->last[vital] = reading.value;
    vitals->notice[vital] = has_jumped ? NOTICE_TIME : vitals->notice[vital] - seconds;
    const float wanted = reading.urgency > URGENCY_FINE || vitals->notice[vital] > 0 ? 1 : 0;
    const float step = seconds > 0 ? seconds / SLIDE_TIME : 1; // it must not wait on a paused world
    vitals->out[vital] += clamp(wanted - vitals->out[vital], -step, step);
}

// It goes beside the heart while that has nothing worse to say.
static const char *good_news_of(const View *view, bool tells_cheats)
{
    if (tells_cheats && GET(view->world, Player, view->player)->god)
        return "God";
    return is_sheltered(view->world, view->player) ? "Sheltered" : "";
}

static void draw_vital(Canvas *canvas, const View *view, Box row, Vital vital, VitalReading reading,
                       float out, const char *good_news)
{
    const bool is_dire = reading.urgency == URGENCY_DIRE;
    const float beat = is_dire ? square(positive_part(sinf(6 * view->time))) : 0;
    Box bar = bar_in(row);
    bar.width *= smooth_step(0, 1, out);
    if (out > 0)
        draw_bar(canvas, bar, vital, reading, out);
    if (is_dire)
        canvas_patch(canvas, PATCH_GLOW, box_inset(bar, -3),
                     themed(canvas, HUE_DANGER, 0.5f + 0.5f * beat));
    canvas_symbol(canvas, styles[vital].symbol, symbol_in(row), mix(17, 22, out) + 8 * beat,
                  themed(canvas, styles[vital].hue, mix(0.72f, 1, out)));
    canvas_label(canvas,
                 (Pen){.face = is_dire ? FACE_BOLD : FACE_SMALL,
                       .colour = themed(canvas, is_dire ? HUE_ALERT : HUE_TEXT, 1)},
                 bar.x + bar.width + 16 * out + 4, box_middle(row).z - 11,
                 is_dire ? reading.word : good_news);
}

static void draw_rest(Canvas *canvas, const View *view, Box row)
{
    const int seconds = (int)ceilf(rest_left(view->world, view->player));
    if (seconds == 0)
        return;
    canvas_symbol(canvas, SYMBOL_MOON, symbol_in(row), 17, themed(canvas, HUE_ACCENT, 0.9f));
    Text words = {0};
    text_format(&words, "Rested %s, healing and running \u00D7%s", duration_title(seconds).text,
                number_text(kind_of(view->world, view->player)->survival.rested_gain).text);
    canvas_label(canvas, (Pen){.face = FACE_SMALL, .colour = themed(canvas, HUE_TEXT, 1)},
                 bar_in(row).x + 6, box_middle(row).z - 9, words.bytes);
    text_free(&words);
}

// Stamina and breath have no row at all while they are full, nor do needs that never grow.
void vitals_draw(Vitals *vitals, Canvas *canvas, const View *view, float bottom, bool tells_cheats)
{
    const bool has_needs = config_difficulty(view->world->config)->needs > 0;
    Box row = {LEFT, bottom - ROW_PITCH, WIDTH, ROW_PITCH};
    for (Vital vital = 0; vital < VITAL_COUNT; vital++) {
        const VitalReading reading = vital_read(view->world, view->player, vital);
        follow(vitals, vital, reading, view->seconds);
        const bool is_always_shown = vital == VITAL_HEALTH || (vital < VITAL_HEALTH && has_needs);
        if (!is_always_shown && vitals->out[vital] == 0)
            continue;
        draw_vital(canvas, view, row, vital, reading, vitals->out[vital],
                   vital == VITAL_HEALTH ? good_news_of(view, tells_cheats) : "");
        row.y -= ROW_PITCH;
    }
    vitals->has_looked = true;
    draw_rest(canvas, view, row);
}
