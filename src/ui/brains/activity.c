#include "ui/brains/activity.h"

#include "ui/brains/plain_words.h"
#include "ui/words/titles.h"

#define WALKING_PACE 0.5f // metres a second

static bool is_walking(const World *world, Entity creature)
{
    return vec2_length(flat(GET(world, Motion, creature)->velocity)) > WALKING_PACE;
}

static bool does(const BrainNode *node, BrainAction action)
{
    return node->actions & ACTION_BIT(action);
}

static bool keeps_watch(const Brain *brain, const BrainNode *node)
{
    ARRAY_EACH (const BrainExit, exit, node->exits)
        for (int i = 0; i < exit->conditions.count; i++) {
            const Condition *condition = exit_condition(brain, exit, i);
            if (!condition->comparison && condition->word == TEST_NOTICES_INTRUDER)
                return true;
        }
    return false;
}

static void print_load(const World *world, Entity creature, Text *text)
{
    const Inventory *load = FIND(world, Inventory, creature);
    const int count = load_of(world, creature);
    for (int slot = 0; load && slot < STORAGE_SLOTS; slot++)
        if (count > 0 && load->counts[slot] > 0 &&
            inventory_count(load, load->items[slot]) == count) {
            text_format(text, "its load of %s", kind_title(world, load->items[slot]).text);
            return;
        }
    text_add(text, "its load");
}

static void print_post(const World *world, Entity creature, const BrainNode *node, Text *text)
{
    const Kind *kind = kind_of(world, creature);
    if (is_walking(world, creature))
        text_add(text, "walking back to its post");
    else if (keeps_watch(kind->mind, node))
        text_format(text, "watching for intruders within %g m", (double)kind->duties.guard_range);
    else
        text_add(text, "waiting at its post");
}

// For the actions that need no more said of them; or null.
static const char *simple_activity(const BrainNode *node, bool walks, bool is_hurt)
{
    const bool mends = is_hurt && does(node, DO_HEAL);
    if (does(node, DO_HEEL))
        return walks ? "walking after you" : "keeping close to you";
    if (does(node, DO_GO_HOME))
        return "walking home";
    if (does(node, DO_GATHER))
        return "looking for something to gather";
    if (does(node, DO_FACE_OWNER))
        return "greeting you";
    if (does(node, DO_SLEEP))
        return mends ? "sleeping, which mends it" : "sleeping";
    return mends ? "mending itself" : NULL;
}

void activity_print(const World *world, Entity reader, Entity companion, Text *text)
{
    const StateId state = GET(world, Machine, companion)->state;
    const BrainNode *node = brain_state(kind_of(world, companion)->mind, state);
    const Mind *mind = GET(world, Mind, companion);
    const bool walks = is_walking(world, companion);
    if (!node)
        return;
    if (node->traits & TRAIT_FIGHTS && is_alive(world, mind->target)) {
        text_add(text,
                 node->traits & (TRAIT_STRIKES | TRAIT_SHOOTS) ? "fighting " : "going after ");
        plain_print_subject(world, reader, mind->target, text);
    } else if (does(node, DO_GATHER) && is_alive(world, mind->obstacle)) {
        text_add(text, walks ? "walking to " : "breaking ");
        plain_print_subject(world, reader, mind->obstacle, text);
    } else if (does(node, DO_DELIVER)) {
        text_add(text, walks ? "carrying " : "putting ");
        print_load(world, companion, text);
        text_add(text, walks ? " to a chest" : " in the chest");
    } else if (does(node, DO_HOLD_POST)) {
        print_post(world, companion, node, text);
    } else {
        const char *activity =
            simple_activity(node, walks, GET(world, Health, companion)->wounds > 0);
        text_add(text, activity ? activity : title_of(state_name(world, state)).text);
    }
}
