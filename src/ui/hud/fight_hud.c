#include "ui/hud/fight_hud.h"

#include "render/effects/ground_marks.h"
#include "sim/read_player.h"

#define BLOW_SHOWN_FOR 1.4f
#define MARKER_SHOWN_FOR 0.35f
#define WORD_SHOWN_FOR 0.9f
#define FAINTEST 0.02f // a wash costs a software renderer as much, however faint it is

static void draw_stroke(Canvas *canvas, Vec2 from, Vec2 to, float width, Colour colour)
{
    canvas_line(canvas, from, to, width + 2,
                themed(canvas, HUE_SHADE, 0.45f * (float)colour.alpha / UINT8_MAX));
    canvas_line(canvas, from, to, width, colour);
}

// Clockwise from the top.
static void draw_arc(Canvas *canvas, float radius, float from, float to, float width, Colour colour)
{
    const int pieces = 1 + (int)((to - from) / 9);
    for (int i = 0; i < pieces; i++) {
        vec2s corners[4];
        for (int corner = 0; corner < COUNT_OF(corners); corner++) {
            const Vec2 point =
                vec2_along(canvas_middle(canvas),
                           yaw_direction(mix(from, to, (float)(i + corner % 2) / (float)pieces)),
                           radius + (corner < 2 ? -width : width) / 2);
            corners[corner] = (vec2s){{point.x, point.z}};
        }
        canvas_triangle(canvas, corners[0], corners[1], corners[2], colour);
        canvas_triangle(canvas, corners[1], corners[3], corners[2], colour);
    }
}

// A blush along the left edge of the window, or the right.
static void draw_edge(Canvas *canvas, bool is_right, Hue colour, float opacity)
{
    const float width = canvas->width / 5;
    if (opacity > FAINTEST)
        canvas_fade(canvas, (Box){is_right ? canvas->width - width : 0, 0, width, canvas->height},
                    themed(canvas, colour, is_right ? 0 : opacity),
                    themed(canvas, colour, is_right ? opacity : 0));
}

// A bow round the crosshair, whose horns thin away to nothing.
typedef struct Crescent {
    float bearing; // of its middle, as on a compass
    float radius, thickness;
    float barb; // how far a point stands out from its middle
} Crescent;

// From one depth to another, where 0 is its inner edge and 1 its outer.
static void draw_crescent_band(Canvas *canvas, Crescent crescent, const float depths[2],
                               const Colour colours[2])
{
    enum { PIECES = 40 };
    const float half_angle = 30;
    for (int i = 0; i < PIECES; i++) {
        Vec2 edges[2][2];
        float body = 0;
        for (int end = 0; end < 2; end++) {
            const float along = 2 * (float)(i + end) / PIECES - 1;
            const Vec2 way = yaw_direction(crescent.bearing + half_angle * along);
            const float taper = 1 - square(along);
            const float barb = crescent.barb * square(positive_part(1 - 5 * fabsf(along)));
            for (int side = 0; side < 2; side++)
                edges[side][end] =
                    vec2_along(canvas_middle(canvas), way,
                               crescent.radius + crescent.thickness * taper * depths[side] +
                                   barb * clamp(depths[side], 0, 1));
            body += taper / 2;
        }
        Colour faded[2] = {colours[0], colours[1]};
        for (int side = 0; side < 2; side++)
            faded[side].alpha = (uint8_t)((float)faded[side].alpha * smooth_step(0, 0.7f, body));
        canvas_fade_between(canvas, edges[0], edges[1], faded[0], faded[1]);
    }
}

// Where a blow came from. It has a pale rim and a dark halo, so it shows on any ground, and only
// one that did harm has a point.
static void draw_bearing(Canvas *canvas, float bearing, float since, bool is_blocked)
{
    const float opacity =
        smooth_step(BLOW_SHOWN_FOR * (is_blocked ? 0.6f : 1), BLOW_SHOWN_FOR / 4, since);
    const Hue hue = is_blocked ? HUE_STEEL : HUE_DANGER;
    const Crescent crescent = {.bearing = bearing,
                               .radius = canvas->height * 0.31f + 16 * smooth_step(0.2f, 0, since),
                               .thickness = is_blocked ? 8.0f : 13.0f,
                               .barb = is_blocked ? 0.0f : 13.0f};
    static const float depths[] = {-1.3f, 0, 0.72f, 0.9f, 1.05f, 1.6f};
    const Colour colours[COUNT_OF(depths)] = {themed(canvas, hue, 0),
                                              themed(canvas, hue, 0.6f * opacity),
                                              themed(canvas, hue, 0.95f * opacity),
                                              themed(canvas, HUE_TEXT, 0.9f * opacity),
                                              themed(canvas, HUE_SHADE, 0.35f * opacity),
                                              themed(canvas, HUE_SHADE, 0)};
    for (int i = 0; opacity > 0 && i + 1 < COUNT_OF(depths); i++)
        draw_crescent_band(canvas, crescent, &depths[i], &colours[i]);
}

void fight_hud_draw_taken(Canvas *canvas, const View *view)
{
    const Health *health = GET(view->world, Health, view->player);
    const float since = view_seconds_since(view, health->struck_at);
    const float fresh = 1 - since / BLOW_SHOWN_FOR;
    const LastBlow *blow = FIND(view->world, LastBlow, view->player);
    const Event *taken = &view->exchange.taken;
    const unsigned marks = taken->type == EVENT_HIT ? taken->hit.marks : 0;
    const Box screen = canvas_bounds(canvas);
    if (fresh <= 0 || !blow)
        return;
    if (marks & BLOW_PARRIED) {
        const float left = smooth_step(0.4f, 0, since);
        if (left == 0)
            return;
        canvas_box(canvas, screen, themed(canvas, HUE_TEXT, 0.2f * square(left)));
        draw_arc(canvas, 40 + 130 * sqrtf(since / 0.4f), 0, 360, 9 * left,
                 themed(canvas, HUE_ACCENT, left));
        return;
    }
    const float bearing = yaw_of(vec2_sub(blow->struck_from, flat(view->eye))) - view->yaw;
    if (marks & BLOW_BLOCKED) {
        draw_bearing(canvas, bearing, since, true);
        return;
    }
    if (!GET(view->world, Player, view->player)->god) {
        const float flash = 0.2f * smooth_step(0.3f, 0, since);
        if (flash > FAINTEST)
            canvas_box(canvas, screen, themed(canvas, HUE_DANGER, flash));
        draw_edge(canvas, false, HUE_DANGER, square(fresh) * (0.3f - 0.4f * sine(bearing)));
        draw_edge(canvas, true, HUE_DANGER, square(fresh) * (0.3f + 0.4f * sine(bearing)));
    }
    draw_bearing(canvas, bearing, since, false);
}

typedef struct HitMarker {
    unsigned mark;
    Hue colour;
    int spokes;
    float length, width;
    const char *word;
} HitMarker;

// The first that fits. Shapes differ as well as colours.
static const HitMarker markers[] = {
    {BLOW_WEAK_POINT, HUE_ACCENT, 8, 20, 3.5f, "Weak point"},
    {BLOW_SNEAK, HUE_STEALTH, 6, 18, 3, "Sneak attack"},
    {BLOW_GLANCING, HUE_FADED, 2, 8, 2.5f, "Glances off"},
    {BLOW_HEAVY, HUE_TEXT, 4, 19, 5, ""},
    {0, HUE_TEXT, 4, 9, 2, ""},
};

static void draw_word(Canvas *canvas, const char *word, Hue colour, float since)
{
    if (since < WORD_SHOWN_FOR && word[0])
        canvas_label(canvas,
                     (Pen){.face = FACE_BOLD, .colour = themed(canvas, colour, 1), .align = 0.5f},
                     canvas->width / 2, canvas->height / 2 - 72 - 14 * since, word);
}

// Only what can fight back, or run, has one: mining would be a blizzard of them.
static void draw_marker(Canvas *canvas, const View *view)
{
    const Event *dealt = &view->exchange.dealt;
    const float since = view_seconds_since_blow(view, dealt, 0);
    const float parried = view_seconds_since_blow(view, &view->exchange.taken, BLOW_PARRIED);
    draw_word(canvas, "Parried", HUE_ACCENT, parried);
    if (since >= WORD_SHOWN_FOR ||
        config_kind(view->world->config, dealt->hit.kind)->role != ROLE_CREATURE)
        return;
    const HitMarker *marker = markers;
    while (marker->mark && !(dealt->hit.marks & marker->mark))
        marker++;
    const float left = smooth_step(MARKER_SHOWN_FOR, MARKER_SHOWN_FOR / 2, since);
    const float inner = 13 + 22 * since;
    for (int i = 0; left > 0 && i < marker->spokes; i++) {
        const Vec2 way = yaw_direction(360 * ((float)i + 0.5f) / (float)marker->spokes);
        draw_stroke(canvas, vec2_along(canvas_middle(canvas), way, inner),
                    vec2_along(canvas_middle(canvas), way, inner + marker->length), marker->width,
                    themed(canvas, view->exchange.killed ? HUE_DANGER : marker->colour, left));
    }
    if (parried >= WORD_SHOWN_FOR)
        draw_word(canvas, marker->word, marker->colour, since);
}

// Four arcs close in, and meet when it is fully drawn.
static void draw_aim(Canvas *canvas, float draw)
{
    const float radius = mix(58, 16, draw);
    const float half = mix(16, 45, square(draw));
    for (int quarter = 0; quarter < 4; quarter++) {
        const float middle = 45 + 90 * (float)quarter;
        draw_arc(canvas, radius, middle - half, middle + half, 4.5f,
                 themed(canvas, HUE_SHADE, 0.4f));
        draw_arc(canvas, radius, middle - half, middle + half, 2.5f,
                 themed(canvas, draw < 1 ? HUE_TEXT : HUE_ACCENT, 0.95f));
    }
}

// Thorns stand up from the foot of the window, and sway as the player struggles.
static void draw_rooted(const UiContext *ui, const View *view)
{
    enum { THORNS = 26 };
    Canvas *canvas = ui->canvas;
    const float left =
        seconds_in(GET(view->world, Poise, view->player)->held_until - view->world->tick);
    Random random = random_stream(0, 0);
    for (int i = 0; i < THORNS; i++) {
        const float share = ((float)i + random_unit(&random)) / THORNS;
        const float x = canvas->width * share;
        const float height = smooth_step(0, 0.25f, left) * random_between(&random, 0.6f, 1) *
                             mix(70, 330, square(2 * share - 1));
        const vec2s tip = {{x + height * (0.5f - share + random_between(&random, -0.2f, 0.2f)),
                            canvas->height - height}};
        const float half = 8 + height / 12;
        canvas_triangle(canvas, (vec2s){{x - half, canvas->height}}, (vec2s){{x, canvas->height}},
                        tip, colour_scale(themed(canvas, HUE_THORN, 1), 0.6f));
        canvas_triangle(canvas, (vec2s){{x, canvas->height}}, (vec2s){{x + half, canvas->height}},
                        tip, themed(canvas, HUE_THORN, 1));
    }
    Text text = {0};
    text_format(&text, "Rooted! %s tears free", ui_key(ui, ACTION_DODGE).text);
    canvas_label(canvas,
                 (Pen){.face = FACE_BOLD, .colour = themed(canvas, HUE_TEXT, 1), .align = 0.5f},
                 canvas->width / 2, canvas->height * 0.66f, text.bytes);
    text_free(&text);
}

// The rim of the mark that they stand in, teeth and all, rises from the foot of the window.
static void draw_peril(Canvas *canvas, float peril)
{
    enum { TEETH = 20 };
    const float height = 190 * peril;
    const float pitch = canvas->width / TEETH;
    canvas_fade_down(canvas, (Box){0, canvas->height - height, canvas->width, height},
                     themed(canvas, HUE_DANGER, 0), themed(canvas, HUE_DANGER, 0.75f * peril));
    for (int i = 0; i < TEETH; i++)
        canvas_triangle(canvas, (vec2s){{pitch * (float)i, canvas->height}},
                        (vec2s){{pitch * (float)(i + 1), canvas->height}},
                        (vec2s){{pitch * ((float)i + 0.5f), canvas->height - 34 * peril}},
                        themed(canvas, HUE_DANGER, 0.9f));
}

void fight_hud_draw_underfoot(const UiContext *ui, const View *view)
{
    const float peril = ground_marks_peril(view);
    if (peril > 0)
        draw_peril(ui->canvas, peril);
    if (is_rooted(view->world, view->player))
        draw_rooted(ui, view);
}

void fight_hud_draw(const UiContext *ui, const View *view)
{
    const float draw = GET(view->world, Player, view->player)->draw;

    if (draw > 0)
        draw_aim(ui->canvas, draw);
    draw_marker(ui->canvas, view);
}

// Seconds until an item can be used again, and how long that wait is in all.
static float wait_for(const World *world, Entity who, const Kind *item, float *whole)
{
    const KindId move = item->role == ROLE_TOOL ? move_of(world->config, item) : NO_SECTION;
    *whole = move != NO_SECTION ? config_kind(world->config, move)->move.cooldown
                                : kind_of(world, who)->survival.treatment_interval;
    if (move != NO_SECTION)
        return cooldown_left(world, who, move);
    return item->item.healing > 0 && !can_be_healed(world, who)
               ? *whole - seconds_since(world, GET(world, Player, who)->healed_at)
               : 0;
}

void fight_hud_draw_cooldown(const UiContext *ui, Box slot, Stack stack)
{
    float whole = 0;
    const float left =
        stack.count > 0
            ? wait_for(ui->world, ui->player, config_kind(ui->world->config, stack.item), &whole)
            : 0;
    if (left <= 0 || whole <= 0)
        return;
    const float height = slot.height * min_float(left / whole, 1);
    canvas_box(ui->canvas, (Box){slot.x, slot.y + slot.height - height, slot.width, height},
               themed(ui->canvas, HUE_SHADE, 0.55f));
    canvas_box(ui->canvas, (Box){slot.x, slot.y + slot.height - height, slot.width, 2},
               themed(ui->canvas, HUE_RUNE, 0.9f));
    canvas_format(ui->canvas,
                  (Pen){.face = FACE_BOLD,
                        .colour = themed(ui->canvas, HUE_TEXT, 1),
                        .align = 0.5f,
                        .shadow = true},
                  slot.x + slot.width / 2, slot.y + slot.height / 2 - 9, "%.0f",
                  (double)ceilf(left));
}
