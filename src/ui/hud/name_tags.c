#include "ui/hud/name_tags.h"

#include "ui/brains/plain_words.h"
#include "ui/draw/label_layout.h"
#include "ui/draw/projection.h"
#include "ui/widgets/player_hues.h"
#include "ui/words/titles.h"

// In metres.
#define SEEN_WITHIN 60.0f
#define READ_WITHIN 18.0f
#define FRIENDS_SEEN_WITHIN 150.0f

#define TAG_HEIGHT 22.0f
#define BUBBLE_HEIGHT 26.0f
#define BUBBLE_TAIL 7.0f

// Tags that would overlap are stacked. A creature's goes no higher than this, or a herd would have
// a tower of them.
#define MOST_LIFT (3.5f * TAG_HEIGHT)

// The point over a head, and how far off that is. False if it is behind the eye.
static bool find_spot(const Canvas *canvas, const View *view, Entity who, Vec2 *spot,
                      float *distance)
{
    const float lying = 0.4f; // the height of the dead
    const float height = is_alive(view->world, who) ? height_of(view->world, who) : lying;
    const vec3s above = raised(view_position(view, who), height + 0.15f);
    *distance = glms_vec3_distance(above, view->eye);
    return project_point(canvas, view, above, spot);
}

static bool is_reporting(const World *world, Entity creature)
{
    const Brain *brain = kind_of(world, creature)->mind;
    const BrainNode *node = brain_state(brain, GET(world, Machine, creature)->state);
    for (int i = 0; node && i < node->entry.count; i++)
        if (brain->effects.items[node->entry.items[i]].id == EFFECT_REPORT)
            return true;
    return false;
}

// Its tail ends at the tip, unless it has to be lifted.
static void draw_bubble(Canvas *canvas, Boxes *taken, Vec2 tip, const char *words)
{
    const float width = canvas_text_width(canvas, FACE_BOLD, words, -1) + 18;
    const float height = BUBBLE_HEIGHT + BUBBLE_TAIL;
    Box whole = {tip.x - width / 2, tip.z - height, width, height};
    if (!label_stack(taken, &whole, MOST_LIFT))
        return;
    const Colour paper = themed(canvas, HUE_TEXT, 0.95f);
    const float foot = whole.y + BUBBLE_HEIGHT;
    canvas_patch(canvas, PATCH_FLAT, (Box){whole.x, whole.y, width, BUBBLE_HEIGHT}, paper);
    canvas_triangle(canvas, (vec2s){{tip.x - BUBBLE_TAIL, foot}},
                    (vec2s){{tip.x + BUBBLE_TAIL, foot}}, (vec2s){{tip.x, foot + BUBBLE_TAIL}},
                    paper);
    canvas_text(canvas,
                (Pen){.face = FACE_BOLD, .colour = themed(canvas, HUE_SHADE, 1), .align = 0.5f},
                tip.x, whole.y + 4, words, -1);
}

static void draw_own(Canvas *canvas, const View *view, Boxes *taken, Entity creature)
{
    const World *world = view->world;
    Vec2 spot;
    float distance;
    if (!find_spot(canvas, view, creature, &spot, &distance) || distance >= SEEN_WITHIN)
        return;
    if (HAS(world, Label, creature) && distance < READ_WITHIN) {
        const Pen pen = {.face = FACE_BOLD, .colour = themed(canvas, HUE_RUNE, 1), .align = 0.5f};
        const Title name = creature_title(world, creature);
        Box tag = canvas_label_box(canvas, pen, spot.x, spot.z - TAG_HEIGHT, name.text);
        if (!label_stack(taken, &tag, MOST_LIFT))
            return;
        canvas_label(canvas, pen, spot.x, tag.y, name.text);
        spot.z = tag.y;
    }
    if (!is_reporting(world, creature))
        return;
    Text words = {0};
    if (distance < READ_WITHIN)
        plain_print_reason(world, view->player, &GET(world, History, creature)->latest, &words);
    else
        text_add(&words, "?");
    draw_bubble(canvas, taken, (Vec2){spot.x, spot.z - 3}, text_string(&words));
    text_free(&words);
}

// False if they are in view. Otherwise an arrow at the edge points the way, under the spot.
static bool point_to(Canvas *canvas, const View *view, Entity other, Vec2 *spot)
{
    const float size = 20;
    Vec2 offset;
    if (project_within_edges(canvas, view, view_position(view, other), &offset))
        return false;
    const Vec2 at = vec2_add(canvas_middle(canvas), offset);
    canvas_arrow(canvas, at, yaw_of(offset), size, themed(canvas, HUE_ALERT, 1));
    *spot = (Vec2){at.x, at.z - size};
    return true;
}

static void draw_friend(Canvas *canvas, const View *view, Boxes *taken, Entity other)
{
    const World *world = view->world;
    const bool has_fallen = !is_alive(world, other);
    Vec2 spot;
    float distance;
    const bool is_ahead = find_spot(canvas, view, other, &spot, &distance);
    if (distance >= FRIENDS_SEEN_WITHIN)
        return;
    const bool is_at_edge = has_fallen && point_to(canvas, view, other, &spot);
    if (!is_ahead && !is_at_edge)
        return;
    const bool is_far = distance >= READ_WITHIN;
    Text label = {0};
    text_format(&label, "%s%s", player_name(world, other), has_fallen ? " has fallen" : "");
    if (is_far)
        text_format(&label, ", %.0f m", (double)distance);
    const Pen pen = {.face = is_far ? FACE_SMALL : FACE_BOLD,
                     .colour = themed(canvas, has_fallen ? HUE_ALERT : player_hue(world, other), 1),
                     .align = 0.5f};
    Box tag = canvas_label_box(canvas, pen, spot.x, spot.z - TAG_HEIGHT, label.bytes);
    label_stack(taken, &tag, INFINITY);
    canvas_label(canvas, pen, spot.x, tag.y, label.bytes);
    text_free(&label);
}

// They are placed in an order that does not depend on the view, so a stack does not shuffle.
void name_tags_draw(Canvas *canvas, const View *view)
{
    const World *world = view->world;
    Boxes taken = {0};
    PLAYERS_EACH (who, world)
        if (who.id != view->player.id)
            draw_friend(canvas, view, &taken, who);
    for (int row = 0; row < ROW_COUNT(world, Companion); row++)
        if (is_companion_of(world, OWNER(world, Companion, row), view->player))
            draw_own(canvas, view, &taken, OWNER(world, Companion, row));
    ARRAY_FREE(taken);
}
