// Going for the food that has drawn it, or that a player holds out.
#include "sim/rules/words.h"

#include "sim/change/intent.h"
#include "sim/query/life.h"
#include "sim/query/meals.h"
#include "sim/rules/company.h"
#include "sim/rules/pursuit.h"
#include "sim/rules/thinking.h"

enum { BITE_INTERVAL = 2 * TICK_RATE };

Verdict test_smells_food(Actor *actor)
{
    const Entity meal = meal_of(actor->world, actor->entity);
    return about(meal, verdict(RULE_SMELLS_FOOD, meal.id != 0));
}

Verdict test_at_food(Actor *actor)
{
    const Entity meal = meal_of(actor->world, actor->entity);
    return about(meal,
                 verdict(RULE_AT_FOOD, meal.id && is_at_meal(actor->world, actor->entity, meal)));
}

static Verdict faces_rival(Actor *actor, RuleId rule, bool is_outmatched)
{
    const Life *life = actor_life(actor);
    if (!life || life->rivalled_at < actor->machine->entered ||
        seconds_since(actor->world, life->rivalled_at) >= 1 ||
        life->is_outmatched != is_outmatched || !is_alive(actor->world, life->rival))
        return verdict(rule, false);
    pursuit_take_target(actor, life->rival);
    return about(life->rival, verdict(rule, true));
}

Verdict test_challenged(Actor *actor)
{
    return faces_rival(actor, RULE_CHALLENGED, false);
}

Verdict test_outmatched(Actor *actor)
{
    return faces_rival(actor, RULE_OUTMATCHED, true);
}

// It trots, and stops at the near side.
void begin_go_to_food(Actor *actor)
{
    const Entity meal = meal_of(actor->world, actor->entity);
    actor_halt(actor);
    if (meal.id)
        actor_go_to(actor, meal_place(actor->world, meal),
                    mix(actor->kind->gait.walk_speed, actor->kind->gait.run_speed, 0.25f));
}

bool do_go_to_food(Actor *actor)
{
    return actor_press_on(actor);
}

// Food that it has turned from does not draw it again at once.
void end_meal(Actor *actor)
{
    if (actor_life(actor) && !test_at_food(actor).holds)
        actor_life(actor)->meal = NOBODY;
}

// A hunter comes down on top of its kill, and steps off to eat.
static void take_place_at(Actor *actor, Entity meal)
{
    const Vec2 middle = meal_place(actor->world, meal);
    const float clear = actor->kind->radius + kind_of(actor->world, meal)->radius;
    const Vec2 away = vec2_sub(actor_place(actor), middle);
    if (!HAS(actor->world, Life, meal) || vec2_length(away) >= clear + 0.3f ||
        seconds_in_state(actor) > 2)
        actor_face(actor, middle);
    else if (actor->intent->going != GOING_TO || seconds_in_state(actor) < 0.2f)
        actor_go_to(actor, vec2_along(middle, yaw_direction(yaw_of(away)), clear + 0.4f),
                    actor->kind->gait.walk_speed);
}

bool do_feed(Actor *actor)
{
    if (!test_at_food(actor).holds)
        return false;
    const Tick since = actor->world->tick - actor->machine->entered;
    take_place_at(actor, actor_life(actor)->meal);
    actor_life(actor)->drawn_at = actor->world->tick;
    if (since >= BITE_INTERVAL && since % BITE_INTERVAL < THINK_INTERVAL)
        actor_defer(actor, (Deferred){.type = DEFER_BITE});
    return true;
}

static Verdict find_tempter(const Actor *actor, Entity *tempter)
{
    Verdict best = decided_by(RULE_TEMPTED, false, KEY(life.eats));
    *tempter = NOBODY;
    PLAYERS_EACH (who, actor->world) {
        const Verdict found = is_tempted_by(actor->world, actor->entity, who);
        best = found.about ? found : best;
        if (found.holds) {
            *tempter = who;
            break;
        }
    }
    return best;
}

Verdict test_tempted(Actor *actor)
{
    return find_tempter(actor, &(Entity){0});
}

bool do_beg(Actor *actor)
{
    Entity tempter;
    if (!find_tempter(actor, &tempter).holds)
        return false;
    if (!company_give_room(actor, tempter))
        company_keep_near(actor, tempter,
                          (Spacing){.content = 1.5f, .restless = 2.1f, .hurried = 4});
    return true;
}
