#include "console/why.h"

#include <string.h>

#include "console/call.h"
#include "console/citation.h"
#include "console/describe.h"
#include "sim/explain.h"
#include "sim/query/minds.h"
#include "sim/read_creature.h"

typedef struct Account {
    const World *world;
    Entity entity, asker;
    Text *text;
    cJSON *json;
} Account;

static void print_subject(const Account *account, uint32_t id, Text *text)
{
    const Entity other = ecs_find(&account->world->ecs, id);
    if (id == account->asker.id)
        text_add(text, "you");
    else if (HAS(account->world, Body, other))
        entity_print_name(account->world, other, text);
    else if (id)
        text_format(text, "creature %u (gone)", id);
}

// Returns the entry that it has added to the array, if there is one.
static cJSON *cite(const Account *account, cJSON *array, Reason reason, bool holds)
{
    const World *world = account->world;
    Text subject = {0};
    print_subject(account, reason.about, &subject);
    const Citation citation = {account->entity.id, GET(world, Body, account->entity)->kind, reason,
                               holds, subject.bytes};
    citation_print(world->config, citation, kind_of(world, account->entity), account->text);
    cJSON *object = array ? cJSON_CreateObject() : NULL;
    if (array) {
        citation_json(world->config, citation, object);
        cJSON_AddItemToArray(array, object);
    }
    text_free(&subject);
    return object;
}

// A state that is named for an action is spoken of as doing it.
static void print_prospect(const Account *account, StateId to, Text *text)
{
    const char *name = state_name(account->world, to);
    const int action = word_find(WORD_ACTION, name);
    const Brain *brain = kind_of(account->world, account->entity)->mind;
    const BrainNode *state = brain ? brain_state(brain, to) : NULL;
    const size_t length = strlen(name);
    if (brain && !state)
        text_add(text, "choosing what to do next");
    else if (brain && to == GET(account->world, Machine, account->entity)->state)
        text_format(text, "starting %s afresh", name);
    else if (action == DO_CHASE || action == DO_ATTACK || action == DO_FLEE)
        text_format(text, "%.*sing", (int)length - (action == DO_CHASE), name);
    else if (state && state->traits & TRAIT_HOMEWARD)
        text_add(text, "going home");
    else
        text_format(text, "going into %s", name);
}

static void explain_present(const Account *account)
{
    cJSON *array = cJSON_AddArrayToObject(account->json, "not");
    Prospects prospects = world_explain(account->world, account->entity, account->asker);
    bool decided = false; // the first way out that holds is the one that is taken
    ARRAY_EACH (const Prospect, prospect, prospects) {
        const char *lead = decided           ? "otherwise would be"
                           : prospect->stays ? "still"
                                             : "about to be";
        text_format(account->text, "\n  %s ", prospect->holds ? lead : "not");
        print_prospect(account, prospect->to, account->text);
        text_add(account->text, ": ");
        decided |= prospect->holds;
        cJSON *object =
            cite(account, prospect->holds ? NULL : array, prospect->reason, prospect->holds);
        if (object)
            cJSON_AddStringToObject(object, "to", state_name(account->world, prospect->to));
    }
    ARRAY_FREE(prospects);
}

static void explain_actions(const Account *account)
{
    cJSON *array = cJSON_AddArrayToObject(account->json, "actions");
    Occupations occupations = world_explain_actions(account->world, account->entity);
    ARRAY_EACH (const Occupation, occupation, occupations) {
        const char *name = brain_words[WORD_ACTION][occupation->action].name;
        text_format(account->text, "\n  `do %s` %s: ", name,
                    occupation->is_busy ? "is at work" : "has nothing to do");
        cJSON *object = cite(account, array, occupation->reason, occupation->is_busy);
        cJSON_AddStringToObject(object, "action", name);
        cJSON_AddBoolToObject(object, "busy", occupation->is_busy);
    }
    ARRAY_FREE(occupations);
}

static void explain_past(const Account *account)
{
    const World *world = account->world;
    const Decisions history = decisions_of(world, account->entity);
    cJSON *array = cJSON_AddArrayToObject(account->json, "decisions");
    for (int i = history.count - 1; i >= 0; i--) {
        const Decision *decision = &history.items[i];
        text_add(account->text, "\n  ");
        time_print(decision->tick, account->text);
        text_format(account->text, "  %s -> %s: ", state_name(world, decision->from),
                    state_name(world, decision->to));
        cJSON *object = cite(account, array, decision->reason, true);
        cJSON_AddStringToObject(object, "to", state_name(world, decision->to));
        cJSON_AddStringToObject(object, "from", state_name(world, decision->from));
        cJSON_AddNumberToObject(object, "tick", decision->tick);
    }
}

static void explain_genes(const Account *account, const Life *life)
{
    static const char *const ends[GENE_COUNT][2] = {
        {"slower", "faster"}, {"smaller", "larger"}, {"darker", "paler"}, {"shyer", "bolder"}};
    const Kind *kind = kind_of(account->world, account->entity);
    cJSON *genes = cJSON_AddObjectToObject(account->json, "genes");
    text_add(account->text, "\n  its genes:");
    for (Gene gene = 0; gene < GENE_COUNT; gene++) {
        const float factor = gene_factor(kind, gene, life->genes[gene]);
        cJSON_AddItemToObject(genes, gene_names[gene], json_float(factor));
        text_format(account->text, "%s %s ", gene ? "," : "", gene_names[gene]);
        if (factor == 1)
            text_add(account->text, "as usual");
        else
            text_format(account->text, "%.0f%% %s", fabs(100 * (double)factor - 100),
                        ends[gene][factor > 1]);
    }
}

static void explain_life(const Account *account)
{
    const World *world = account->world;
    const Entity animal = account->entity;
    const Life *life = GET(world, Life, animal);
    const float regard = regard_for(world, animal, life->familiar);
    text_format(
        account->text, "\n  it is %s, %.0f minutes old; hunger %.0f, thirst %.0f, tiredness %.0f",
        life->stages_left > 0 ? "young" : "adult", (double)seconds_since(world, life->born_at) / 60,
        100 * (double)need_of(world, animal, NEED_FOOD),
        100 * (double)need_of(world, animal, NEED_WATER),
        100 * (double)need_of(world, animal, NEED_SLEEP));
    if (life->has_genes)
        explain_genes(account, life);
    if (regard != 0) {
        text_format(account->text, "\n  it is %.0f%% %s ", 100 * fabs((double)regard),
                    regard < 0 ? "wary of" : "bold with");
        print_subject(account, life->familiar.id, account->text);
        text_add(account->text, regard < 0 ? ", who hunted its herd" : ", who fed its herd");
    }
    const Verdict breeds = world_explain_breeding(world, animal);
    text_add(account->text, breeds.holds ? "\n  it may breed: " : "\n  not breeding: ");
    cite(account, NULL, reason_of(breeds), breeds.holds);
}

void why_explain(const World *world, Entity asker, Entity entity, Text *text, cJSON *json)
{
    const Account account = {world, entity, asker, text, json};
    const Machine *machine = GET(world, Machine, entity);
    const Route *route = FIND(world, Route, entity);
    entity_print_name(world, entity, text);
    text_format(text, ", %s for %.1f s", state_name(world, machine->state),
                (double)seconds_since(world, machine->entered));
    if (route && target_of(world, entity).id) {
        text_add(text, "\n  its target is ");
        print_subject(&account, target_of(world, entity).id, text);
    }
    if (route && leads_pack(world, entity))
        text_add(text, "\n  it leads its pack");
    if (route && !is_alive(world, entity) && striker_of(world, entity).id) {
        text_add(text, "\n  it was last struck by ");
        print_subject(&account, striker_of(world, entity).id, text);
    }
    if (route && GET(world, Intent, entity)->going == GOING_TO && route->stalled > 0)
        text_add(text, "\n  held up: it wants to move on, but others or the ground are in its way");
    explain_present(&account);
    explain_actions(&account);
    if (HAS(world, Life, entity) && is_alive(world, entity))
        explain_life(&account);
    explain_past(&account);
}
