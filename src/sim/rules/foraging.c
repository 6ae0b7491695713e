// Going for the food that has drawn it, or that a player holds out.
#include "sim/rules/words.h"

#include "sim/change/intent.h"
#include "sim/query/life.h"
#include "sim/query/meals.h"
#include "sim/rules/company.h"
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

// It trots, and stops at the near side.
void begin_go_to_food(Actor *actor)
{
    const Entity meal = meal_of(actor->world, actor->entity);
    actor_stand(actor, actor->body->yaw);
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

bool do_feed(Actor *actor)
{
    if (!test_at_food(actor).holds)
        return false;
    const Tick since = actor->world->tick - actor->machine->entered;
    actor_face(actor, meal_place(actor->world, actor_life(actor)->meal));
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
    company_keep_near(actor, tempter, (Spacing){.content = 1, .restless = 1.8f, .hurried = 4});
    return true;
}
