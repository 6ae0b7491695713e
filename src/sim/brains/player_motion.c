#include "sim/brains/player_motion.h"

#include "sim/query/anatomy.h"
#include "sim/query/combat.h"
#include "sim/query/party.h"
#include "sim/query/pieces.h"
#include "sim/query/player.h"
#include "sim/query/relations.h"

// The share of the way to the wanted velocity that is made up in each tick.
#define GROUND_GRIP 0.4f
#define AIR_GRIP 0.08f
#define WATER_GRIP 0.12f

#define STEEPEST_CLIMB 1.25f // a little more than creatures manage
#define SLIDE_SPEED 4.0f
#define LONGEST_STEP 0.2f
#define DEPTH_SLACK 0.05f
#define BANK_REACH 0.3f // a swimmer pulls themselves up as if they stood this far above the water

static float gravity(const Actor *actor)
{
    return config_world(actor->world->config)->gravity;
}

static float float_height(const Actor *actor)
{
    return player_float_height(actor->world->terrain, actor->kind);
}

// One who has dived has to come up first.
static bool walks_on_water(const Actor *actor)
{
    return actor->body->position.y >= float_height(actor) - DEPTH_SLACK &&
           !player_holds(actor->player, ACTION_CROUCH) && is_alive(actor->world, actor->entity) &&
           has_ability(actor->world, actor->entity, ABILITY_WATER_WALKING);
}

static float floor_under(const Actor *actor, float feet)
{
    const Terrain *terrain = actor->world->terrain;
    const float floor = climber_floor(terrain, actor->kind, at_height(actor_place(actor), feet));
    return floor < terrain->water_level && walks_on_water(actor) ? terrain->water_level : floor;
}

// Creatures stop a player, who cannot shove them, and never shove back. Their own let them by, and
// so do their friends'.
static Vec2 stop_at_creatures(const Actor *actor, Vec2 step)
{
    const World *world = actor->world;
    const vec3s feet = actor->body->position;
    for (int pass = 0; pass < 2; pass++) {
        CrowdQuery near =
            crowd_query(&world->crowd, flat(feet), actor->kind->radius + LONGEST_STEP);
        for (CrowdBody other; crowd_next(&near, &other);) {
            const Vec2 towards = vec2_sub(other.position, flat(feet));
            const float gap = vec2_length(towards) - other.radius - actor->kind->radius;
            const float excess = vec2_dot(step, vec2_unit(towards)) - max_float(gap, 0);
            const Entity entity = ecs_in_slot(&world->ecs, other.slot);
            // A prediction moves between ticks, when some that are in the index have gone.
            if (excess <= 1e-4f || !HAS(world, Body, entity) ||
                creature_owner(world, entity).id == actor->entity.id)
                continue;
            const Cylinder creature = cylinder_of(world, entity);
            if (feet.y > creature.top || feet.y + actor->kind->height < creature.bottom)
                continue;
            if (are_party_mates(world, actor->entity, entity) &&
                !may_fight(world, actor->entity, entity).holds)
                continue;
            if (pass == 1)
                return (Vec2){0, 0}; // caught between two
            step = vec2_along(step, vec2_unit(towards), -excess);
        }
    }
    return step;
}

static bool is_too_steep(const Actor *actor, Vec2 point, float feet)
{
    const Terrain *terrain = actor->world->terrain;
    return vec2_length(terrain_slope(terrain, point)) > STEEPEST_CLIMB &&
           terrain_base_height(terrain, point) > feet + 0.01f &&
           !has_ability(actor->world, actor->entity, ABILITY_CLIMBING);
}

// For rising from one height to another. It may move the place a little, out from under an edge.
static bool find_headroom(const Actor *actor, float feet, float higher, Vec2 *place)
{
    const Terrain *terrain = actor->world->terrain;
    return collide_ceiling(terrain, climber_footprint(actor->kind, feet), *place) >=
               higher + actor->kind->height ||
           collide_push_out(terrain, climber_footprint(actor->kind, higher), place);
}

static void take_step(Actor *actor, Vec2 step, float feet)
{
    const Terrain *terrain = actor->world->terrain;
    const Footprint footprint = climber_footprint(actor->kind, feet);
    const Vec2 from = actor_place(actor);
    step = stop_at_creatures(actor, step);
    Vec2 to = collide_slide(terrain, footprint, from, step);
    if (is_too_steep(actor, to, feet)) {
        // Along the foot of the cliff instead, easing a little away from it.
        const Vec2 uphill = vec2_unit(terrain_slope(terrain, to));
        to = collide_slide(terrain, footprint, from,
                           vec2_along(step, uphill, -1.05f * max_float(vec2_dot(step, uphill), 0)));
        if (is_too_steep(actor, to, feet))
            return;
    }
    const float floor = collide_floor(terrain, footprint, to);
    if (floor > feet && !find_headroom(actor, feet, floor, &to))
        return;
    actor->body->position.x = to.x;
    actor->body->position.z = to.z;
}

// Builds up pace, and returns this tick's move.
static Vec2 gather_pace(Actor *actor, float grip)
{
    const float at_rest = 0.02f;
    Player *player = actor->player;
    const Vec2 wanted = vec2_scale(actor->intent->aim, actor->intent->speed);
    const Vec2 lacking = vec2_sub(wanted, player->pace);
    player->pace =
        vec2_length(lacking) < at_rest ? wanted : vec2_along(player->pace, lacking, grip);
    return vec2_scale(vec2_add(player->pace, GET(actor->world, Motion, actor->entity)->knock),
                      TICK_SECONDS);
}

static int steps_in(Vec2 move)
{
    return 1 + (int)(vec2_length(move) / LONGEST_STEP);
}

// With noclip they go where they look, through anything but the bare ground.
static void fly(Actor *actor)
{
    const Terrain *terrain = actor->world->terrain;
    const Vec2 ahead = yaw_direction(actor->body->yaw);
    const Vec2 move = gather_pace(actor, GROUND_GRIP);
    const float forwards = vec2_dot(move, ahead);
    Vec2 to = vec2_along(vec2_add(actor_place(actor), move), ahead,
                         forwards * (cosine(actor->player->pitch) - 1));
    to = (Vec2){clamp(to.x, 0, (float)terrain->width), clamp(to.z, 0, (float)terrain->depth)};
    const int climb =
        player_holds(actor->player, ACTION_JUMP) - player_holds(actor->player, ACTION_CROUCH);
    const float y = actor->body->position.y + forwards * sine(actor->player->pitch) +
                    (float)climb * actor->kind->gait.run_speed * TICK_SECONDS;
    actor->body->position = at_height(to, max_float(y, terrain_base_height(terrain, to)));
    actor->player->grounded = true;
    actor->player->rise = 0;
}

typedef enum Climb {
    CLIMB_HOLD,
    CLIMB_UP,
    CLIMB_DOWN,
    CLIMB_OFF, // down too, unless there is a floor to step back on to
} Climb;

// Towards the ladder is up, unless they look down or crouch.
static Climb climb_wanted(const Actor *actor, Entity ladder)
{
    const float lean = 0.3f;
    const float looking_down = -45;
    const Vec2 front = side_direction(side_faced(GET(actor->world, Body, ladder)->yaw));
    const float push =
        actor->intent->going == GOING_NOWHERE ? 0 : -vec2_dot(actor->intent->aim, front);
    if (player_holds(actor->player, ACTION_JUMP))
        return CLIMB_UP;
    if (player_holds(actor->player, ACTION_CROUCH))
        return CLIMB_DOWN;
    if (push > lean)
        return actor->player->pitch > looking_down ? CLIMB_UP : CLIMB_DOWN;
    return push < -lean ? CLIMB_OFF : CLIMB_HOLD;
}

// They leave a ladder only where there is something to step on to. To go down, they line up with
// the hatch.
static void step_on_ladder(Actor *actor, Climb climb)
{
    const float longest_step_down = 0.7f;
    vec3s *feet = &actor->body->position;
    const vec3s from = *feet;
    const Vec2 move = vec2_limit(gather_pace(actor, GROUND_GRIP), LONGEST_STEP);
    const Vec2 lining_up =
        vec2_limit(vec2_sub(cell_centre(cell_at(flat(from))), flat(from)), LONGEST_STEP / 4);
    take_step(actor, climb == CLIMB_DOWN ? lining_up : move, from.y);
    if (!ladder_at(actor->world, *feet).id &&
        floor_under(actor, from.y) < from.y - longest_step_down)
        *feet = from;
}

// False unless they are on a ladder.
static bool climb_ladder(Actor *actor)
{
    const World *world = actor->world;
    vec3s *feet = &actor->body->position;
    const Entity ladder = ladder_at(world, *feet);
    if (!ladder.id || !is_alive(world, actor->entity))
        return false;
    const Climb climb = climb_wanted(actor, ladder);
    const float base = position_of(world, ladder).y;
    const bool can_go_down =
        feet->y > base + LONGEST_STEP || ladder_at(world, raised(*feet, -1)).id;
    if (climb != CLIMB_UP && !(climb == CLIMB_DOWN && can_go_down) &&
        floor_under(actor, feet->y) >= feet->y - DEPTH_SLACK)
        return false;
    step_on_ladder(actor, climb);
    const float step = min_float(actor->kind->survival.climb_speed * TICK_SECONDS, LONGEST_STEP);
    const float wanted =
        climb == CLIMB_UP
            ? min_float(feet->y + step, max_float(form_of(world, ladder)->head, feet->y))
            : feet->y - (climb == CLIMB_HOLD ? 0 : step);
    const float height = max_float(wanted, floor_under(actor, feet->y));
    Vec2 place = flat(*feet);
    if (find_headroom(actor, feet->y, height, &place))
        *feet = at_height(place, height);
    feet->y = max_float(feet->y, floor_under(actor, feet->y));
    actor->player->grounded = true;
    actor->player->rise = 0;
    return true;
}

static bool stands_on_cliff(const Actor *actor)
{
    return is_too_steep(actor, actor_place(actor), actor->body->position.y - 0.1f);
}

void player_walk(Actor *actor)
{
    if (actor->player->noclip) {
        fly(actor);
        return;
    }
    if (climb_ladder(actor))
        return;
    Vec2 move = gather_pace(actor, GROUND_GRIP);
    if (stands_on_cliff(actor)) {
        const Vec2 uphill = vec2_unit(terrain_slope(actor->world->terrain, actor_place(actor)));
        move = vec2_along(move, uphill,
                          -max_float(vec2_dot(move, uphill), 0) - SLIDE_SPEED * TICK_SECONDS);
    }
    // On a cliff, one who clings to it goes no faster along its face than on the level.
    const Terrain *terrain = actor->world->terrain;
    const float slope =
        max_float(vec2_length(terrain_slope(terrain, actor_place(actor))),
                  vec2_length(terrain_slope(terrain, vec2_add(actor_place(actor), move))));
    const bool clings =
        slope > STEEPEST_CLIMB && has_ability(actor->world, actor->entity, ABILITY_CLIMBING);
    const int steps = steps_in(move);
    const Vec2 step = vec2_scale(move, 1 / ((float)steps * (clings ? slope : 1)));
    const float longest_drop = 0.05f + 2 * vec2_length(step) + (clings ? 2 * LONGEST_STEP : 0);
    float *feet = &actor->body->position.y;
    for (int i = 0; i < steps; i++) {
        take_step(actor, step, *feet);
        const float floor = max_float(floor_under(actor, *feet), float_height(actor));
        actor->player->grounded = floor >= *feet - longest_drop;
        if (actor->player->grounded)
            *feet = floor;
    }
    actor->player->rise = 0;
}

void player_fall(Actor *actor)
{
    Player *player = actor->player;
    if (player->noclip) {
        fly(actor);
        return;
    }
    if (climb_ladder(actor))
        return;
    const Vec2 move = gather_pace(actor, player->grounded ? GROUND_GRIP : AIR_GRIP);
    const int steps = steps_in(move);
    float *feet = &actor->body->position.y;
    for (int i = 0; i < steps; i++)
        take_step(actor, vec2_scale(move, 1 / (float)steps), *feet);

    const float floor = max_float(floor_under(actor, *feet), float_height(actor));
    const float slowing = gravity(actor) * TICK_SECONDS;
    const float highest =
        collide_ceiling(actor->world->terrain, climber_footprint(actor->kind, *feet),
                        actor_place(actor)) -
        actor->kind->height;
    *feet += (player->rise - slowing / 2) * TICK_SECONDS;
    player->rise -= slowing;
    if (*feet > highest) {
        *feet = highest;
        player->rise = min_float(player->rise, 0);
    }
    player->grounded = *feet <= floor && player->rise <= 0;
    *feet = max_float(*feet, floor);
    if (player->grounded && floor > float_height(actor) &&
        !(floor == actor->world->terrain->water_level && walks_on_water(actor)))
        player->fell = square(player->rise) / (2 * gravity(actor));
    if (player->grounded)
        player->rise = 0;
}

void player_swim(Actor *actor)
{
    const float surface = actor->world->terrain->water_level;
    const Vec2 move = gather_pace(actor, WATER_GRIP);
    const int steps = steps_in(move);
    for (int i = 0; i < steps; i++)
        take_step(actor, vec2_scale(move, 1 / (float)steps), surface + BANK_REACH);
    // They dive while they crouch, and otherwise bob back up.
    const float climb = actor->kind->survival.swim_speed * TICK_SECONDS *
                        (player_holds(actor->player, ACTION_CROUCH) ? -1.0f : 1.0f);
    actor->body->position.y =
        max_float(floor_under(actor, surface + BANK_REACH),
                  min_float(actor->body->position.y + climb, float_height(actor)));
    actor->player->grounded = true;
    actor->player->rise = 0;
}

void player_jump(Actor *actor)
{
    actor->player->rise = sqrtf(2 * gravity(actor) * actor->kind->survival.jump_height);
    actor->player->grounded = false;
}

// Not while sliding, or cliffs could be hopped up. One who is wedged between two can jump out.
bool player_can_jump(const Actor *actor)
{
    const bool sliding =
        stands_on_cliff(actor) && GET(actor->world, Motion, actor->entity)->velocity.y < -0.5f;
    return !actor->player->noclip && !sliding && !ladder_at(actor->world, actor->body->position).id;
}

bool player_is_out_of_depth(const Actor *actor)
{
    const float feet = actor->body->position.y;
    return !actor->player->noclip && feet <= float_height(actor) + DEPTH_SLACK &&
           floor_under(actor, feet) < float_height(actor) - DEPTH_SLACK;
}

bool player_is_in_depth(const Actor *actor)
{
    return actor->player->noclip ||
           floor_under(actor, actor->body->position.y) >= float_height(actor);
}
