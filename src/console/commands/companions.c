// What an owner can do to their creature, and the journal that any player keeps.
#include "console/commands/commands.h"

#include "console/describe.h"
#include "console/select.h"
#include "sim/query/selection.h"
#include "sim/read_creature.h"
#include "sim/read_player.h"

// WHO may be left out, for what is under the crosshair, if only so many arguments follow.
static bool read_creature(Call *call, int following, TendOrder *order, Entity *creature)
{
    const bool is_aimed = call_remaining(call) <= following;
    return select_single(call, is_aimed ? NULL : call_take(call), &order->whom, creature);
}

static void say_about(Call *call, Entity creature, const char *what, const char *value)
{
    text_separate(&call->text, "\n");
    entity_print_name(call->world, creature, &call->text);
    text_format(&call->text, "%s%s", what, value);
}

static bool run_order(Call *call)
{
    Order order = {.type = ORDER_COMMAND};
    Entity creature;
    const char *word;
    if (!read_creature(call, 1, &order.tend, &creature) || !call_word(call, "an order", &word))
        return false;
    const int duty = name_index(duty_names, word);
    if (duty < 0)
        return REFUSE(call, "\"%.60s\" is not one of follow, stay, guard, gather, roam", word);
    order.tend.duty = (Duty)duty;
    if (!call_done(call) || !call_order(call, order))
        return false;
    say_about(call, creature, " is told to ", duty_names[duty]);
    return true;
}

static bool run_name(Call *call)
{
    Order order = {.type = ORDER_RENAME};
    Entity creature;
    if (!read_creature(call, 1, &order.tend, &creature) || !call_new_name(call, order.tend.name) ||
        !call_done(call) || !call_order(call, order))
        return false;
    say_about(call, creature, " has its name", "");
    return true;
}

static bool run_dial(Call *call)
{
    Order order = {.type = ORDER_DIAL};
    Entity creature;
    const char *key;
    if (!read_creature(call, 2, &order.tend, &creature) || !call_word(call, "KEY", &key))
        return false;
    if (!name_store(order.tend.name, key))
        return REFUSE(call, "\"%.60s\" is not a key", key);
    if (!call_number(call, "VALUE", (Range){.low = 0, .high = 1000, .unit = UNIT_METRES},
                     &order.tend.value) ||
        !call_done(call) || !call_order(call, order))
        return false;
    say_about(call, creature, ": ", order.tend.name);
    text_format(&call->text, " = %g", (double)order.tend.value);
    return true;
}

static bool run_rune(Call *call)
{
    Order order = {.type = ORDER_INSCRIBE, .tend.rune = NO_SECTION};
    Entity creature;
    if (!read_creature(call, 2, &order.tend, &creature) ||
        !call_integer(call, "SLOT", 1, MAX_RUNES, &order.tend.slot) ||
        (!call_accept(call, "none") && !call_kind(call, FOR_ITEMS, &order.tend.rune)))
        return false;
    order.tend.slot--;
    if (!call_done(call) || !call_order(call, order))
        return false;
    say_about(call, creature, " has in that slot: ",
              order.tend.rune == NO_SECTION ? "nothing"
                                            : config_name(call->world->config, order.tend.rune));
    return true;
}

static bool run_brain(Call *call)
{
    Entity creature;
    if (!select_who(call, &creature) || !call_done(call))
        return false;
    if (!HAS(call->world, Mind, creature))
        return REFUSE(call, "only a creature has a brain");
    companion_print_brain(call->world, creature, &call->text);
    cJSON_AddStringToObject(call->json, "text", call->text.bytes);
    text_truncate(&call->text, call->text.length - 1);
    return true;
}

static void tell_of(Call *call, KindId species, cJSON *page)
{
    const World *world = call->world;
    const Brain *brain = config_kind(world->config, species)->mind;
    cJSON *states = cJSON_AddArrayToObject(page, "states");
    call_say(call, "%s\n  seen in:", config_name(world->config, species));
    for (const BrainNode *node = brain->nodes; node < brain->nodes + brain->node_count; node++)
        if (!node->is_choice && has_seen(world, call->speaker, species, node->name)) {
            text_format(&call->text, " %s", state_name(world, node->name));
            cJSON_AddItemToArray(states, cJSON_CreateString(state_name(world, node->name)));
        }
    for (Fact fact = 0; fact < FACT_COUNT; fact++) {
        Text words = {0};
        if (fact_print(world, call->speaker, species, fact, &words)) {
            call_say(call, "  %s: %s", fact_names[fact], words.bytes);
            cJSON_AddStringToObject(page, fact_names[fact], words.bytes);
        }
        text_free(&words);
    }
}

static bool run_journal(Call *call)
{
    const Config *config = call->world->config;
    cJSON *pages = cJSON_AddObjectToObject(call->json, "species");
    for (KindId id = 0; id < config->sections.count; id++)
        if (config_kind(config, id)->role == ROLE_CREATURE &&
            knowledge_of(call->world, call->speaker, id).states > 0)
            tell_of(call, id, cJSON_AddObjectToObject(pages, config_name(config, id)));
    if (call->text.length == 0)
        call_say(call, "the journal is empty: watch an animal");
    return call_done(call);
}

const Command companion_commands[] = {
    {"order", "[WHO] follow | stay | guard | gather | roam",
     "Tell a creature of your own what to do, from where it stands", run_order, COMPLETES_WHO,
     POWER_WORLD, RUNS_ON_HOST},
    {"name", "[WHO] NAME", "Name a creature of your own", run_name, COMPLETES_WHO, POWER_WORLD,
     RUNS_ON_HOST},
    {"dial", "[WHO] KEY VALUE", "Adjust one of a companion's `dials`, as its panel would", run_dial,
     COMPLETES_WHO, POWER_WORLD, RUNS_ON_HOST},
    {"rune", "[WHO] SLOT ITEM | none",
     "Set a rune from your pack in a companion's slot, or take one out", run_rune, COMPLETES_WHO,
     POWER_WORLD, RUNS_ON_HOST},
    {"brain", "[WHO]", "Show one creature's mind, with its dials and runes, as a brain file",
     run_brain, COMPLETES_WHO, POWER_WORLD, RUNS_ON_GUEST},
    {"journal", "", "Show what the player has learnt of each species by watching it", run_journal,
     COMPLETES_NOTHING, POWER_WORLD, RUNS_ON_GUEST},
    {0},
};
