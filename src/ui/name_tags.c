#include "ui/name_tags.h"

#include "ui/plain_words.h"
#include "ui/player_hues.h"
#include "ui/screen_edge.h"
#include "ui/titles.h"

// In metres.
#define SEEN_WITHIN 60.0f
#define READ_WITHIN 18.0f
#define FRIENDS_SEEN_WITHIN 150.0f

#define TAG_HEIGHT 22.0f

// The point over a head, and how far off that is. False if it is behind the eye.
static bool find_spot(const Canvas *canvas, const View *view, Entity who, vec2s *spot,
                      float *distance)
{
    const float lying = 0.4f; // the height of the dead
    const float height = is_alive(view->world, who) ? height_of(view->world, who) : lying;
    const vec3s above = raised(view_position(view, who), height + 0.15f);
    *distance = glms_vec3_distance(above, view->eye);
    if (!view_project(view, above, spot))
        return false;
    *spot = glms_vec2_divs(*spot, canvas->scale);
    return true;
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

static void draw_bubble(Canvas *canvas, vec2s tip, const char *words)
{
    const float tail = 7;
    const float width = canvas_text_width(canvas, FACE_BOLD, words, -1) + 18;
    const Box box = {tip.x - width / 2, tip.y - tail - 26, width, 26};
    canvas_patch(canvas, PATCH_FLAT, box, themed(canvas, HUE_TEXT, 0.95f));
    canvas_triangle(canvas, (vec2s){{tip.x - tail, tip.y - tail}},
                    (vec2s){{tip.x + tail, tip.y - tail}}, tip, themed(canvas, HUE_TEXT, 0.95f));
    canvas_text(canvas, (Pen){FACE_BOLD, themed(canvas, HUE_SHADE, 1), 0.5f, false}, tip.x,
                box.y + 4, words, -1);
}

static void draw_own(Canvas *canvas, const View *view, Entity creature)
{
    const World *world = view->world;
    vec2s spot;
    float distance;
    if (!find_spot(canvas, view, creature, &spot, &distance) || distance >= SEEN_WITHIN)
        return;
    if (HAS(world, Label, creature) && distance < READ_WITHIN) {
        spot.y -= TAG_HEIGHT;
        canvas_label(canvas, (Pen){FACE_BOLD, themed(canvas, HUE_RUNE, 1), 0.5f, false}, spot.x,
                     spot.y, creature_title(world, creature).text);
    }
    if (!is_reporting(world, creature))
        return;
    Text words = {0};
    if (distance < READ_WITHIN)
        plain_print_reason(world, view->player, &GET(world, History, creature)->latest, &words);
    else
        text_add(&words, "?");
    draw_bubble(canvas, (vec2s){{spot.x, spot.y - 3}}, text_string(&words));
    text_free(&words);
}

// False if they are in view. Otherwise an arrow at the edge points the way, under the spot.
static bool point_to(Canvas *canvas, const View *view, Entity other, vec2s *spot)
{
    const float size = 20;
    Vec2 offset;
    if (project_within_edges(canvas, view, view_position(view, other), &offset))
        return false;
    const Vec2 at = vec2_add(canvas_middle(canvas), offset);
    canvas_arrow(canvas, at, yaw_of(offset), size, themed(canvas, HUE_ALERT, 1));
    *spot = (vec2s){{at.x, at.z - size}};
    return true;
}

static void draw_friend(Canvas *canvas, const View *view, Entity other)
{
    const World *world = view->world;
    const bool has_fallen = !is_alive(world, other);
    vec2s spot;
    float distance;
    const bool is_ahead = find_spot(canvas, view, other, &spot, &distance);
    if (distance >= FRIENDS_SEEN_WITHIN ||
        !((has_fallen && point_to(canvas, view, other, &spot)) || is_ahead))
        return;
    const bool is_far = distance >= READ_WITHIN;
    Text label = {0};
    text_format(&label, "%s%s", player_name(world, other), has_fallen ? " has fallen" : "");
    if (is_far)
        text_format(&label, ", %.0f m", (double)distance);
    canvas_label(canvas,
                 (Pen){is_far ? FACE_SMALL : FACE_BOLD,
                       themed(canvas, has_fallen ? HUE_ALERT : player_hue(world, other), 1), 0.5f,
                       false},
                 spot.x, spot.y - TAG_HEIGHT, label.bytes);
    text_free(&label);
}

void name_tags_draw(Canvas *canvas, const View *view)
{
    const World *world = view->world;
    PLAYERS_EACH (who, world)
        if (who.id != view->player.id)
            draw_friend(canvas, view, who);
    for (int row = 0; row < ROW_COUNT(world, Companion); row++)
        if (is_companion_of(world, OWNER(world, Companion, row), view->player))
            draw_own(canvas, view, OWNER(world, Companion, row));
}
