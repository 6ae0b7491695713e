// Its home is beside the beacon, so that each raid adds to the fort for the siege: a parapet that
// it can shoot over, towers within, and traps and spikes without.
#include "playthrough/bot.h"
#include "sim/query/assault.h"
#include "sim/query/building.h"
#include "sim/query/defences.h"
#include "sim/query/pieces.h"

enum { PARAPET = 5 };

// Every so many cells of a square round the beacon.
typedef struct Ring {
    const char *piece;
    int radius, step, offset;
} Ring;

static const Ring rings[] = {
    {"arrow_tower", PARAPET - 1, 4, 0}, {"fire_trap", PARAPET + 2, 7, 0},
    {"geyser_trap", PARAPET + 2, 7, 4}, {"fire_trap", PARAPET - 2, 3, 1},
    {"arrow_tower", PARAPET + 3, 8, 0}, {"spikes", PARAPET + 1, 1, 0},
    {"battlement", PARAPET, 1, 0},
};

static Vec2 middle_of_fort(const Bot *bot)
{
    return flat(position_of(bot->world, bot->world->progress.beacon));
}

static Cell cell_of_ring(const Bot *bot, int radius, int number)
{
    const int side = number / (2 * radius);
    const Cell corner =
        cell_to_side(cell_to_side(cell_at(middle_of_fort(bot)), side, radius), side - 1, radius);
    return cell_to_side(corner, side + 1, number % (2 * radius));
}

// It stands two steps in from the cell, or out from it if that is beyond the parapet.
static Vec2 stance_for(const Bot *bot, Cell cell, bool is_outside)
{
    return vec2_along(cell_centre(cell),
                      vec2_unit(vec2_sub(cell_centre(cell), middle_of_fort(bot))),
                      is_outside ? 1.8f : -1.8f);
}

static bool put_at(Bot *bot, KindId piece, Cell cell, bool is_outside)
{
    const World *world = bot->world;
    bot->activity = ACTIVITY_MAKING;
    bot_go_to(bot, stance_for(bot, cell, is_outside), 0.6f);
    bot_hold(bot, piece);
    bot_aim(bot, at_height(cell_centre(cell), terrain_height(world->terrain, cell_centre(cell))));
    Plan plan = building_plan(world, bot->self);
    const bool fits = plan.count == 1 && !plan.objection[0] && cell_equal(plan.area.low, cell);
    plan_free(&plan);
    if (fits)
        bot_tap(bot, ACTION_ATTACK);
    return fits;
}

bool bot_make_home(Bot *bot)
{
    const World *world = bot->world;
    const Cell beacon = cell_at(middle_of_fort(bot));
    if (is_alive(world, bot_player(bot)->bed))
        return false;
    if (bot_lacks(bot, "bed", 1))
        return true;
    bot->activity = ACTIVITY_WALKING;
    bot_go_to(bot, middle_of_fort(bot), 4);
    put_at(bot, bot_kind(bot, "bed"), cell_to_side(beacon, random_below(&bot->random, SIDES), 2),
           true);
    const Entity bed = bot_find(bot, bot_kind(bot, "bed"), true);
    if (bed.id && bed.id != bot_player(bot)->bed.id)
        bot_use(bot, bed);
    return true;
}

static bool has_failed_at(const Bot *bot, Cell cell)
{
    ARRAY_EACH (const Cell, other, bot->unbuildable)
        if (cell_equal(*other, cell))
            return true;
    return false;
}

static bool wants_work(const Bot *bot, const Ring *ring, Cell cell)
{
    const World *world = bot->world;
    const Entity piece = piece_at(world, cell, CELL_SLOT_STANDING);
    if (has_failed_at(bot, cell))
        return false;
    if (!piece.id)
        return bot_count(bot, bot_kind(bot, ring->piece)) > 0;
    return defence_wants(world, piece) != NO_SECTION &&
           bot_count(bot, defence_wants(world, piece)) > 0 &&
           defence_charges_left(world, piece) <= kind_of(world, piece)->building.charges / 2;
}

// With what it carries: the nearest gap, or the nearest defence that has run down.
bool bot_fortify(Bot *bot)
{
    const World *world = bot->world;
    const Ring *chosen = NULL;
    Cell site = {0};
    float least = INFINITY;
    for (const Ring *ring = rings; ring < rings + COUNT_OF(rings); ring++)
        for (int number = ring->offset; number < 8 * ring->radius; number += ring->step) {
            const Cell cell = cell_of_ring(bot, ring->radius, number);
            const float cost = vec2_distance(cell_centre(cell), bot_place(bot)) +
                               (ring->radius > PARAPET ? 0.0f : 30.0f);
            if (cost < least && wants_work(bot, ring, cell)) {
                chosen = ring;
                site = cell;
                least = cost;
            }
        }
    if (!chosen)
        return false;
    const Entity piece = piece_at(world, site, CELL_SLOT_STANDING);
    bot->activity = ACTIVITY_MAKING;
    if (piece.id)
        bot_arm(bot, TAG_GOLEM);
    if (!(piece.id ? bot_use(bot, piece) && !wants_work(bot, chosen, site)
                   : put_at(bot, bot_kind(bot, chosen->piece), site, chosen->radius > PARAPET)))
        ARRAY_PUSH(bot->unbuildable, site);
    return true;
}

// The nearest of the attackers, or of just those that have a title.
static Entity nearest_raider(const Bot *bot, bool titled)
{
    const World *world = bot->world;
    Entity nearest = NOBODY;
    for (int row = 0; row < ROW_COUNT(world, Raider); row++) {
        const Entity raider = OWNER(world, Raider, row);
        if (is_alive(world, raider) &&
            (!titled ||
             (kind_of(world, raider)->title[0] && assault_smothering(world, raider) > 0)) &&
            (!nearest.id || bot_distance(bot, raider) < bot_distance(bot, nearest)))
            nearest = raider;
    }
    return nearest;
}

static bool can_shoot_at(Bot *bot, Entity target, float range, Wish *wish)
{
    const World *world = bot->world;
    const bool is_open =
        is_reeling(world, target) && kind_of(world, target)->defence.weak_radius > 0;
    const vec3s mark = is_open ? weak_point_of(world, target) : middle_of(world, target);
    if (bot_distance(bot, target) > range ||
        !ray_is_clear(world->terrain, eye_of(world, bot->self), mark) || !bot_take_bow(bot))
        return false;
    const float flight = bot_distance(bot, target) / 70;
    *wish = bot_shoot(
        bot, glms_vec3_add(mark, glms_vec3_scale(GET(world, Motion, target)->velocity, flight)));
    return true;
}

// Beside the beacon, and if it can be, in sight of that one.
static Vec2 choose_post(const Bot *bot, Entity target)
{
    const World *world = bot->world;
    const Vec2 middle = middle_of_fort(bot);
    const float bearing =
        target.id ? yaw_of(vec2_sub(flat(position_of(world, target)), middle)) : 135;
    const float eye = eye_of(world, bot->self).y - position_of(world, bot->self).y;
    for (int i = 0; target.id && i < DIRECTIONS; i++) {
        const int steps = i % 2 ? (i + 1) / 2 : -i / 2;
        const Vec2 post = vec2_along(middle, yaw_direction(bearing + 30 * (float)steps), 2.6f);
        if (ray_is_clear(world->terrain,
                         at_height(post, terrain_height(world->terrain, post) + eye),
                         middle_of(world, target)))
            return post;
    }
    return vec2_along(middle, yaw_direction(bearing), 2.6f);
}

// Among so many, to go after one is to be cut off. So it strikes only what is in reach.
static void keep_to_post(Bot *bot, Trip *trip, Vec2 post, Entity threat)
{
    const World *world = bot->world;
    const Vec2 back = vec2_sub(post, bot_place(bot));
    Wish wish = {0};
    if (world->tick % (TICK_RATE / 4) == 0)
        bot_snack(bot);
    if (!bot_lives(bot))
        return;
    const bool is_busy =
        bot_smite(bot, &wish) || (is_alive(world, threat) && bot_distance(bot, threat) < 3);
    if (is_busy && !wish.attack && !GET(world, Swing, bot->self)->pending &&
        is_alive(world, threat)) {
        bot_arm(bot, kind_of(world, threat)->tag);
        bot_aim(bot, middle_of(world, threat));
        wish.attack = true;
    }
    if (vec2_length(back) > 0.7f && is_busy)
        wish.way = back;
    else if (vec2_length(back) > 0.7f)
        wish = bot_head_for(bot, trip, post);
    wish.jump |= terrain_flags(world->terrain,
                               cell_at(vec2_along(bot_place(bot), vec2_unit(wish.way), 0.6f))) &
                     CELL_FENCED &&
                 vec2_length(back) > 2 &&
                 vec2_distance(middle_of_fort(bot), bot_place(bot)) > PARAPET;
    wish = bot_react(bot, wish);
    wish.run &= bot_player(bot)->stamina > 45; // the rest is for the gifts
    bot_step(bot, wish);
}

// Runs one tick, if it has the room and the strength for a shot. Unless the target reels, it begins
// none that would leave it too tired for the next.
static bool snipes_at(Bot *bot, Entity target, Entity threat)
{
    const bool is_drawing = bot_player(bot)->draw > 0;
    const bool is_pressed = threat.id && bot_distance(bot, threat) < 2.5f && !is_drawing;
    Wish wish;
    if (!is_alive(bot->world, target) || is_pressed || bot_distance(bot, target) <= 3 ||
        bot_player(bot)->stamina <= (is_drawing || is_reeling(bot->world, target) ? 5.0f : 34.0f) ||
        !can_shoot_at(bot, target, 32, &wish))
        return false;
    bot_step(bot, bot_react(bot, wish));
    return true;
}

void bot_defend(Bot *bot)
{
    const World *world = bot->world;
    const Entity snuffer = nearest_raider(bot, true);
    const Vec2 post = world->progress.stage == STAGE_BURNING
                          ? choose_post(bot, snuffer)
                          : vec2_add(world->progress.assault.goal, (Vec2){1, 1});
    const bool sallies = snuffer.id && assault_strength(world) < 30;
    const Entity nearest = nearest_raider(bot, false);
    const bool is_quiet = !nearest.id || bot_distance(bot, nearest) > 30;
    const bool is_mopping_up =
        nearest.id && (world->progress.stage != STAGE_BURNING || assault_is_in_lull(world)) &&
        assault_strength(world) < 12 && bot_distance(bot, nearest) < 35;
    Trip trip = {0};
    Trip brawl = {0};
    if (!is_quiet)
        bot->unbuildable.count = 0;
    if (is_quiet && !snuffer.id && vec2_distance(middle_of_fort(bot), bot_place(bot)) < 20 &&
        bot_fortify(bot))
        return;
    for (int tick = 0; tick < TICK_RATE * 2 && bot_lives(bot) && assault_is_under_way(world);
         tick++) {
        const Entity threat = bot_find_threat(bot);
        Wish wish = {0};
        if (snipes_at(bot, snuffer, threat))
            continue;
        if (!sallies && !is_mopping_up && world->progress.stage == STAGE_BURNING) {
            keep_to_post(bot, &trip, post, threat);
            continue;
        }
        if (bot_fend_off(bot, &brawl, NOBODY))
            continue;
        if (sallies && is_alive(world, snuffer) &&
            vec2_is_zero(flat(GET(world, Motion, snuffer)->velocity)) &&
            bot_player(bot)->stamina > 30)
            wish = bot_assail(bot, &trip, snuffer);
        else if (is_mopping_up && is_alive(world, nearest))
            wish = bot_assail(bot, &trip, nearest);
        else if (vec2_distance(post, bot_place(bot)) > 0.5f)
            wish = bot_head_for(bot, &trip, post);
        bot_step(bot, bot_react(bot, wish));
    }
}
