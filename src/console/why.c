#include "console/why.h"

#include "console/citation.h"
#include "console/describe.h"
#include "console/json.h"
#include "sim/explain.h"
#include "sim/query/minds.h"
#include "sim/read_creature.h"

typedef struct Account {
    const World *world;
    Entity entity, asker;
    Explanation *explanation;
    cJSON *json;
} Account;

// An empty line at the end, which can be written to until the next is added.
static Text *add_line(ExplanationLines *lines)
{
    ARRAY_PUSH(*lines, (Text){0});
    return &lines->items[lines->count - 1];
}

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

// Ends a line with a reason. Returns the entry that it has added to the array, which may be null.
static cJSON *cite(const Account *account, Reason reason, bool holds, Text *line, cJSON *array)
{
    const World *world = account->world;
    Text subject = {0};
    print_subject(account, reason.about, &subject);
    const Citation citation = {.id = account->entity.id,
                               .kind = GET(world, Body, account->entity)->kind,
                               .reason = reason,
                               .holds = holds,
                               .subject = subject.bytes};
    citation_print(world->config, citation, kind_of(world, account->entity), line);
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

    if (brain && !state)
        text_add(text, "choosing what to do next");
    else if (brain && to == GET(account->world, Machine, account->entity)->state)
        text_format(text, "starting %s afresh", name);
    else if (action == DO_CHASE)
        text_add(text, "chasing");
    else if (action == DO_ATTACK || action == DO_FLEE)
        text_format(text, "%sing", name);
    else if (state && state->traits & TRAIT_HOMEWARD)
        text_add(text, "going home");
    else
        text_format(text, "going into %s", name);
}

static void explain_prospects(const Account *account)
{
    cJSON *array = cJSON_AddArrayToObject(account->json, "not");
    ExitReports prospects = world_explain(account->world, account->entity, account->asker);
    bool decided = false; // the first way out that holds is the one that is taken
    ARRAY_EACH (const ExitReport, prospect, prospects) {
        const char *lead = decided           ? "otherwise would be"
                           : prospect->stays ? "still"
                                             : "about to be";
        Text *line = add_line(&account->explanation->present);
        text_format(line, "%s ", prospect->holds ? lead : "not");
        print_prospect(account, prospect->to, line);
        text_add(line, ": ");
        decided |= prospect->holds;
        cJSON *object =
            cite(account, prospect->reason, prospect->holds, line, prospect->holds ? NULL : array);
        if (object)
            cJSON_AddStringToObject(object, "to", state_name(account->world, prospect->to));
    }
    ARRAY_FREE(prospects);
}

static void explain_actions(const Account *account)
{
    cJSON *array = cJSON_AddArrayToObject(account->json, "actions");
    ActionReports occupations = world_explain_actions(account->world, account->entity);
    ARRAY_EACH (const ActionReport, occupation, occupations) {
        const char *name = brain_words[WORD_ACTION][occupation->action].name;
        Text *line = add_line(&account->explanation->present);
        text_format(line, "`do %s` %s: ", name,
                    occupation->is_busy ? "is at work" : "has nothing to do");
        cJSON *object = cite(account, occupation->reason, occupation->is_busy, line, array);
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
        Text *line = add_line(&account->explanation->past);
        time_print(decision->tick, line);
        text_format(line, "  %s -> %s: ", state_name(world, decision->from),
                    state_name(world, decision->to));
        cJSON *object = cite(account, decision->reason, true, line, array);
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
    Text *line = add_line(&account->explanation->present);
    text_add(line, "its genes:");
    for (Gene gene = 0; gene < GENE_COUNT; gene++) {
        const float factor = gene_factor(kind, gene, life->genes[gene]);
        cJSON_AddItemToObject(genes, gene_names[gene], json_float(factor));
        text_format(line, "%s %s ", gene ? "," : "", gene_names[gene]);
        if (factor == 1)
            text_add(line, "as usual");
        else
            text_format(line, "%.0f%% %s", fabs(100 * (double)factor - 100),
                        ends[gene][factor > 1]);
    }
}

static void explain_life(const Account *account)
{
    const World *world = account->world;
    const Entity animal = account->entity;
    const Life *life = GET(world, Life, animal);
    const float regard = regard_for(world, animal, life->familiar);
    ExplanationLines *lines = &account->explanation->present;
    text_format(
        add_line(lines), "it is %s, %.0f minutes old; hunger %.0f, thirst %.0f, tiredness %.0f",
        life->stages_left > 0 ? "young" : "adult", (double)seconds_since(world, life->born_at) / 60,
        100 * (double)need_of(world, animal, NEED_FOOD),
        100 * (double)need_of(world, animal, NEED_WATER),
        100 * (double)need_of(world, animal, NEED_SLEEP));
    if (life->has_genes)
        explain_genes(account, life);
    if (regard != 0) {
        Text *line = add_line(lines);
        text_format(line, "it is %.0f%% %s ", 100 * fabs((double)regard),
                    regard < 0 ? "wary of" : "bold with");
        print_subject(account, life->familiar.id, line);
        text_add(line, regard < 0 ? ", who hunted its herd" : ", who fed its herd");
    }
    const Verdict breeds = world_explain_breeding(world, animal);
    Text *breeding = add_line(lines);
    text_add(breeding, breeds.holds ? "it may breed: " : "not breeding: ");
    cite(account, reason_of(breeds), breeds.holds, breeding, NULL);
}

static void explain_creature(const Account *account, const Route *route)
{
    const World *world = account->world;
    const Entity creature = account->entity;
    ExplanationLines *lines = &account->explanation->present;
    if (target_of(world, creature).id) {
        Text *line = add_line(lines);
        text_add(line, "its target is ");
        print_subject(account, target_of(world, creature).id, line);
    }
    if (leads_pack(world, creature))
        text_add(add_line(lines), "it leads its pack");
    if (!is_alive(world, creature) && striker_of(world, creature).id) {
        Text *line = add_line(lines);
        text_add(line, "it was last struck by ");
        print_subject(account, striker_of(world, creature).id, line);
    }
    if (GET(world, Intent, creature)->going == GOING_TO && route->stalled > 0)
        text_add(add_line(lines),
                 "held up: it wants to move on, but others or the ground are in its way");
}

Explanation why_explain(const World *world, Entity asker, Entity entity, cJSON *json)
{
    Explanation explanation = {0};
    const Account account = {.world = world,
                             .entity = entity,
                             .asker = asker,
                             .explanation = &explanation,
                             .json = json};
    const Machine *machine = GET(world, Machine, entity);
    const Route *route = FIND(world, Route, entity);
    entity_print_name(world, entity, &explanation.heading);
    text_format(&explanation.heading, ", %s for %.1f s", state_name(world, machine->state),
                (double)seconds_since(world, machine->entered));
    if (route)
        explain_creature(&account, route);
    explain_prospects(&account);
    explain_actions(&account);
    if (HAS(world, Life, entity) && is_alive(world, entity))
        explain_life(&account);
    explain_past(&account);
    return explanation;
}

static void free_lines(ExplanationLines *lines)
{
    ARRAY_EACH (Text, line, *lines)
        text_free(line);
    ARRAY_FREE(*lines);
}

void explanation_free(Explanation *explanation)
{
    text_free(&explanation->heading);
    free_lines(&explanation->present);
    free_lines(&explanation->past);
}

void explanation_print(const Explanation *explanation, Text *text)
{
    text_add(text, explanation->heading.bytes);
    ARRAY_EACH (const Text, line, explanation->present)
        text_format(text, "\n  %s", line->bytes);
    ARRAY_EACH (const Text, line, explanation->past)
        text_format(text, "\n  %s", line->bytes);
}
