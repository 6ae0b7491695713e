#include "console/why.h"

#include "console/describe.h"
#include "sim/data/chart.h"

typedef struct Account {
    Actor actor;
    Entity asker;
    Text *text;
    cJSON *json;
} Account;

static const char *doing(const Exit *exit, StateId now)
{
    static const char *const words[STATE_COUNT] = {
        [STATE_AT_EASE] = "doing something else",
        [STATE_WAIT] = "calming down",
        [STATE_WALK] = "moving off",
        [STATE_FLEE] = "fleeing",
        [STATE_IDLE] = "going to sleep",
        [STATE_CHASE] = "chasing",
        [STATE_ATTACK] = "attacking",
        [STATE_RETURN] = "going home",
        [STATE_REST] = "resting",
        [STATE_PATROL] = "patrolling",
        [STATE_BATTLE] = "closing in",
    };
    if (exit->to == now && now != STATE_WALK)
        return now == STATE_PATROL ? "changing course" : "taking fright again";
    if (exit->to == STATE_WAIT && (now == STATE_CHASE || now == STATE_ATTACK))
        return "giving up";
    return words[exit->to] ? words[exit->to] : state_names[exit->to];
}

static cJSON *explain(const Account *account, cJSON *array, StateId to, Verdict verdict,
                      const char *subject)
{
    const Actor *actor = &account->actor;
    verdict_print_sourced(actor->world->config, actor->body->kind, verdict, subject, account->text);
    if (!array)
        return NULL;
    cJSON *object = cJSON_CreateObject();
    cJSON_AddStringToObject(object, "to", state_names[to]);
    verdict_json(actor->world->config, actor->body->kind, verdict, object);
    cJSON_AddItemToArray(array, object);
    return object;
}

static void explain_present(Account *account)
{
    Actor *actor = &account->actor;
    cJSON *array = cJSON_AddArrayToObject(account->json, "not");
    if (actor->mind && is_alive(actor->world, actor->entity))
        actor->percept = brain_of(actor->world, actor->kind->role)->perceive(actor);
    const Entity other = actor->percept.who;
    Text subject = {0};
    if (other.id && other.id != account->asker.id)
        entity_print_name(actor->world, other, &subject);
    text_add(&subject, subject.length > 0 ? " is" : "you are");
    bool decided = false; // the first way out that holds is the one that is taken
    const Exit *exit;
    for (int i = 0;
         (exit = chart_exit(chart_of(actor->world, actor->kind->role), actor->machine->state, i));
         i++) {
        const Verdict verdict = exit->rule(actor);
        const bool stays = exit->to == actor->machine->state && !exit->choose;
        const char *lead = decided ? "otherwise would be" : stays ? "still" : "about to be";
        text_format(account->text, "\n  %s %s: ", verdict.holds ? lead : "not",
                    doing(exit, actor->machine->state));
        decided |= verdict.holds;
        explain(account, verdict.holds ? NULL : array, exit->to, verdict,
                other.id ? subject.bytes : NULL);
    }
    text_free(&subject);
}

static void explain_past(const Account *account)
{
    const History *history = GET(account->actor.world, History, account->actor.entity);
    cJSON *array = cJSON_AddArrayToObject(account->json, "decisions");
    for (int i = history->count - 1; i >= 0; i--) {
        const Decision *decision = &history->decisions[i];
        text_add(account->text, "\n  ");
        time_print(decision->tick, account->text);
        text_format(account->text, "  %s -> %s: ", state_names[decision->from],
                    state_names[decision->to]);
        cJSON *object =
            explain(account, array, decision->to, (Verdict){true, decision->reason}, NULL);
        cJSON_AddStringToObject(object, "from", state_names[decision->from]);
        cJSON_AddNumberToObject(object, "tick", decision->tick);
    }
}

void why_explain(const World *world, Entity asker, Entity entity, Text *text, cJSON *json)
{
    Account account = {actor_to_question(world, entity), asker, text, json};
    const Actor *actor = &account.actor;
    entity_print_name(world, entity, text);
    text_format(text, ", %s for %.1f s", state_names[actor->machine->state],
                (double)seconds_in_state(actor));
    if (actor->route && actor->intent->going == GOING_TO && actor->route->stalled > 0)
        text_add(text, "\n  held up: it wants to move on, but others or the ground are in its way");
    explain_present(&account);
    explain_past(&account);
}
