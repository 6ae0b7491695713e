// Clearing places, a step at a time, as each one's objective tells it.
#include "playthrough/bot.h"
#include "sim/query/aim.h"
#include "sim/query/use.h"
#include "sim/read_places.h"

// After so long at one place it gives up on it.
enum { PATIENCE = 3 * 60 * TICK_RATE, STEP_TIME = 20 * TICK_RATE };

int places_cleared(const World *world)
{
    int count = 0;
    ARRAY_EACH (const PlaceState, place, world->places)
        count += place->is_cleared;
    return count;
}

// The nearest. After a minute with nothing new, it passes by the kinds that it has seen, unless it
// has found one and is still close by.
static const PlaceState *choose_place(const Bot *bot, bool dares_ashland)
{
    const World *world = bot->world;
    const bool is_bored = seconds_since(world, bot->ledger.novel_at) > 60;
    const PlaceState *nearest = NULL;
    float least = INFINITY;
    ARRAY_EACH (const PlaceState, place, world->places) {
        const PlaceSettings *settings = place_settings(world, place);
        const float distance = vec2_distance(place->centre, bot_place(bot)) - settings->radius;
        if (distance < least && settings->task != TASK_KEEPER &&
            bot->stayed[place - world->places.items] < PATIENCE &&
            (!is_bored || (place->knowledge == PLACE_FOUND && distance < 80) ||
             !kind_set_has(&bot->ledger.met, place->section)) &&
            (dares_ashland ||
             terrain_biome(world->terrain, cell_at(place->entrance)) != BIOME_ASHLAND) &&
            place_next_step(world, bot->self, place).chore != CHORE_NONE) {
            nearest = place;
            least = distance;
        }
    }
    return nearest;
}

// It dives for what lies deep, and comes up when it is short of breath.
static void use_part(Bot *bot, Entity part)
{
    const World *world = bot->world;
    Trip trip = {0};
    Trip brawl = {0};
    bool gasps = false;
    for (const Tick end = world->tick + STEP_TIME;
         world->tick < end && bot_lives(bot) && is_alive(world, part);) {
        const vec3s spot = position_of(world, part);
        const bool is_sunken = spot.y < world->terrain->water_level - 1;
        if (!is_sunken && bot_fend_off(bot, &brawl, NOBODY))
            continue;
        if (distance_between(world, bot->self, part) < kind_of(world, part)->radius + 3) {
            bot_arm(bot, TAG_GOLEM);
            bot_aim(bot, raised(spot, min_float(height_of(world, part) * 0.6f, 1.4f)));
            const Use use = use_consider(world, bot->self);
            if (use.entity.id == part.id || use.verb == VERB_PICK) {
                bot_order(bot, (Order){.type = ORDER_TAP, .action = ACTION_USE});
                bot_step(bot, (Wish){.crouch = is_sunken});
                bot_idle(bot, 0.25f);
                return;
            }
        }
        gasps = bot_player(bot)->breath < (gasps ? 95.0f : 30.0f);
        const float ground = terrain_height(world->terrain, bot_place(bot));
        const bool is_upstairs = !is_sunken && min_float(spot.y, position_of(world, bot->self).y) >
                                                   ground + WALL_HEIGHT * 2;
        Wish wish = is_upstairs ? (Wish){.way = vec2_sub(flat(spot), bot_place(bot))}
                                : bot_head_for(bot, &trip, flat(spot));
        wish.crouch = is_sunken && !gasps && bot_distance(bot, part) < 3;
        wish.run = bot_player(bot)->stamina > 10;
        bot_step(bot, bot_react(bot, wish));
    }
}

static void climb(Bot *bot, Entity ladder)
{
    const World *world = bot->world;
    const Vec2 foot = flat(position_of(world, ladder));
    const float facing = GET(world, Body, ladder)->yaw;
    bot_go_to(bot, vec2_along(foot, yaw_direction(facing), 0.9f), 0.4f);
    bot_go_to(bot, foot, 0.35f);
    bot_look(bot, facing + 180, 0);
    float before = -INFINITY;
    while (position_of(world, bot->self).y > before + 0.1f && bot_lives(bot)) {
        before = position_of(world, bot->self).y;
        for (int tick = 0; tick < TICK_RATE / 2; tick++)
            bot_step(bot, (Wish){.way = yaw_direction(facing + 180)});
    }
}

// By the ladder, as a fall would hurt.
static void climb_down(Bot *bot, Entity ladder)
{
    const World *world = bot->world;
    const vec3s foot = position_of(world, ladder);
    for (const Tick end = world->tick + STEP_TIME;
         world->tick < end && position_of(world, bot->self).y > foot.y + 0.5f;) {
        bot_look(bot, yaw_of(vec2_sub(flat(foot), bot_place(bot))), 0);
        bot_step(bot, (Wish){.way = vec2_sub(flat(foot), bot_place(bot)), .crouch = true});
    }
}

static void shoot_at(Bot *bot, Entity target)
{
    const World *world = bot->world;
    Trip trip = {0};
    if (bot_lacks(bot, "arrow", 1) || (!bot_take_bow(bot) && bot_lacks(bot, "bow", 1)))
        return;
    for (const Tick end = world->tick + STEP_TIME;
         world->tick < end && !feature_is_used(world, target) && bot_take_bow(bot);) {
        const bool is_clear = aim_between(world, bot->self, eye_of(world, bot->self),
                                          middle_of(world, target), AIM_AT_STRIKABLE)
                                  .entity.id == target.id;
        bot_step(bot, is_clear ? bot_shoot(bot, middle_of(world, target))
                               : bot_head_for(bot, &trip, flat(position_of(world, target))));
    }
}

static void unseal(Bot *bot, Entity seal, const char *gift)
{
    bot_go_to(bot, flat(position_of(bot->world, seal)), 4);
    if (!is_alive(bot->world, seal))
        return;
    bot_hold(bot, bot_kind(bot, gift));
    bot_aim(bot, middle_of(bot->world, seal));
    bot_tap(bot, ACTION_ATTACK);
    bot_guard(bot, 2);
}

static void take_step(Bot *bot, const PlaceState *place)
{
    const World *world = bot->world;
    const PlaceStep step = place_next_step(world, bot->self, place);
    const Entity ladder = place_part(world, place, FEATURE_LADDER);
    if (step.chore == CHORE_USE)
        use_part(bot, step.entity);
    else if (step.chore == CHORE_CLIMB)
        climb(bot, step.entity);
    else if (step.chore == CHORE_SHOOT)
        shoot_at(bot, step.entity);
    else if (step.chore == CHORE_STRIKE && GET(world, Feature, step.entity)->role == FEATURE_SEAL)
        unseal(bot, step.entity, place_settings(world, place)->needs);
    else if (step.entity.id)
        bot_destroy(bot, step.entity);
    else
        bot_guard(bot, 1);
    if (place->is_cleared && ladder.id)
        climb_down(bot, ladder);
    if (place->is_cleared && place_part(world, place, FEATURE_LORE).id) {
        use_part(bot, place_part(world, place, FEATURE_LORE));
        bot_guard(bot, 8); // about what reading it takes
    }
}

bool bot_explore(Bot *bot, bool dares_ashland)
{
    const World *world = bot->world;
    const PlaceState *place = choose_place(bot, dares_ashland);
    if (!place)
        return false;
    Tick *stayed = &bot->stayed[place - world->places.items];
    const Tick began = world->tick;
    const float radius = place_settings(world, place)->radius;
    if (vec2_distance(bot_place(bot), place->centre) > radius + PLACE_MARGIN + 4) {
        bot->activity = ACTIVITY_WALKING;
        *stayed += bot_go_to(bot, place->entrance, 3) ||
                           vec2_distance(bot_place(bot), place->centre) < radius + PLACE_MARGIN
                       ? TICK_RATE
                       : PATIENCE / 2;
        return true;
    }
    bot->activity = ACTIVITY_EXPLORING;
    take_step(bot, place);
    *stayed += world->tick - began + 1;
    return true;
}
