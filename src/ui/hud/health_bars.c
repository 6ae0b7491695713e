#include "ui/hud/health_bars.h"

#include "sim/read_player.h"
#include "ui/draw/projection.h"
#include "ui/widgets/bars.h"
#include "ui/words/titles.h"

#define SHOWN_FOR 5.0f
#define WIDTH 76.0f
#define HEIGHT 7.0f
#define DOCKED_WIDTH 150.0f
#define DOCK_PITCH 36.0f
#define HEADROOM 0.25f // metres
#define REARING 1.3f   // times its height, that a creature may reach with ears, horns or a leap

enum { MOST_BARS = 16, MOST_DOCKED = 3 };

// Among more than this, only the large have bars.
enum { HORDE = 60 };

static bool has_bar(const World *world, Entity entity)
{
    const Health *health = GET(world, Health, entity);
    return health->died_at == NEVER && health->wounds > 0 &&
           (ROW_COUNT(world, Raider) <= HORDE || kind_of(world, entity)->height >= 2);
}

// A lunge from so near can fill the window, and leave no "above" to draw in.
static bool looms(const View *view, Entity creature)
{
    const float height = height_of(view->world, creature);
    const vec3s feet = view_position(view, creature);
    const float gap =
        vec2_distance(flat(feet), flat(view->eye)) - kind_of(view->world, creature)->radius;
    return gap < 2 * height && feet.y + REARING * height + HEADROOM > view->eye.y;
}

// The middle of the bar's top. False if it is behind the eye.
static bool find_spot(const Canvas *canvas, const View *view, Entity entity, Vec2 *spot)
{
    const Kind *kind = kind_of(view->world, entity);
    const float height = kind->role == ROLE_CREATURE ? REARING * height_of(view->world, entity)
                         : role_in(kind->role, FOR_FIXTURES) ? min_float(kind->height, 2)
                                                             : kind->height;
    return project_point(canvas, view, raised(view_position(view, entity), height + HEADROOM),
                         spot);
}

float health_bars_draw(Canvas *canvas, const View *view, Entity boss, float top)
{
    const World *world = view->world;
    int drawn = 0;
    int docked = 0;
    for (int row = 0; row < ROW_COUNT(world, LastBlow) && drawn < MOST_BARS; row++) {
        const Entity entity = OWNER(world, LastBlow, row);
        if (ROW(world, LastBlow, row)->striker.id != view->player.id || entity.id == boss.id ||
            !has_bar(world, entity))
            continue;
        const Kind *kind = kind_of(world, entity);
        const float opacity = min_float(
            SHOWN_FOR - view_seconds_since(view, GET(world, Health, entity)->struck_at), 1);
        if (opacity <= 0)
            continue;
        const float share = hit_points(world, entity) / kind->hp;
        Vec2 spot = {0};
        const bool is_ahead = find_spot(canvas, view, entity, &spot);
        const bool is_too_high = is_ahead && spot.z < top && spot.x > 0 && spot.x < canvas->width;
        if (kind->role == ROLE_CREATURE && (is_too_high || looms(view, entity))) {
            if (docked == MOST_DOCKED)
                continue;
            const float y = top + DOCK_PITCH * (float)docked++;
            canvas_label(canvas,
                         (Pen){.face = FACE_SMALL,
                               .colour = themed(canvas, HUE_TEXT, opacity),
                               .align = 0.5f},
                         canvas->width / 2, y + HEIGHT + 4, creature_title(world, entity).text);
            bar_draw(canvas, (Box){(canvas->width - DOCKED_WIDTH) / 2, y, DOCKED_WIDTH, HEIGHT},
                     HUE_DANGER, share, opacity);
        } else if (is_ahead) {
            bar_draw(canvas, (Box){spot.x - WIDTH / 2, max_float(spot.z, top + 8), WIDTH, HEIGHT},
                     HUE_DANGER, share, opacity);
            drawn++;
        }
    }
    return top + DOCK_PITCH * (float)docked;
}
