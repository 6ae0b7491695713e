// What `why` says is what decides: each number that it cites is moved past what was measured, and
// the rule asked again.
#include <string.h>

#include "runner/test.h"
#include "sim/brains/exits.h"
#include "sim/rules/perception.h"
#include "sim/systems/systems.h"
#include "support/brains.h"
#include "support/invariants.h"
#include "support/maps.h"
#include "support/meadow.h"

enum { MOST_BRAINS = 64, CROWD = 100 };

typedef struct Coverage {
    bool flipped[RULE_COUNT];
    bool flipped_written, flipped_param;
    bool asked[MOST_BRAINS][MAX_NODES]; // by the brain's place in the config
} Coverage;

typedef struct Answer {
    Reason reason;
    bool holds;
    const Condition *condition;
} Answer;

// About one other, as an aside of `why` is; or with NOBODY, about whoever the exit concerns.
static Answer ask(World *world, Entity creature, const BrainExit *exit, Entity other)
{
    Actor actor = actor_to_question(world, creature);
    Mind mind = *actor.mind;
    actor.mind = &mind;
    exits_prepare(&actor);
    Outcome outcome = exits_try(&actor, exit);
    if (other.id && !outcome.condition->comparison && outcome.condition->word == TEST_NOTICES_ENEMY)
        outcome.verdict = perception_weigh(&actor, FOR_ENEMIES_AROUND, other);
    return (Answer){outcome_reason(&actor, &outcome), outcome.verdict.holds, outcome.condition};
}

// A rule that stood in the way may give place to the next that does, but it never stands there
// still.
static void move_past(World *world, Entity creature, const BrainExit *exit, Entity other,
                      Coverage *coverage)
{
    const Answer before = ask(world, creature, exit, other);
    const Reason reason = before.reason;
    if (!reason_has_numbers(&reason))
        return;
    const Kind *kind = kind_of(world, creature);
    const Field *field = reason.key ? kind_field(kind, reason.key) : NULL;
    float *number = (float *)(field ? field_in(field, kind) : &before.condition->value);
    const float kept = *number;
    const float gap = reason.measured - reason.threshold;
    const float scale = reason.margin || kept == 0 || reason.rule == RULE_WARY
                            ? 1
                            : reason.threshold / kept; // what the dark has done to it
    *number += (gap + copysignf(0.01f, gap)) / scale;
    const bool possible =
        fabsf(gap) > 1e-3f && *number > 0 && *number <= (field ? field->range.high : 1e4);
    const Answer after = possible ? ask(world, creature, exit, other) : before;
    *number = kept;
    if (!possible)
        return;
    const bool flipped = after.holds != before.holds || after.condition != before.condition;
    coverage->flipped[reason.rule] |= flipped;
    coverage->flipped_written |= flipped && !field;
    coverage->flipped_param |= flipped && reason.key >= FIRST_PARAM;
    CHECK(flipped || after.reason.rule != reason.rule || after.reason.measured != reason.measured,
          "%s.brain:%d: %s measured %g against %g, and moving %s past that changed nothing",
          brain_name(kind->mind), exit->place.line, rule_names[reason.rule],
          (double)reason.measured, (double)reason.threshold, field ? field->name : "the number");
}

// True if it is that brain, extends it, or has it as a rune.
static bool is_made_of(const Brain *brain, const Brain *part)
{
    ARRAY_EACH (const Layer, file, brain->files)
        if (strcmp(file->brain, brain_name(part)) == 0)
            return true;
    return false;
}

static void question_all(World *world, Coverage *coverage)
{
    census_system(world);
    influence_system(world);
    for (int row = 0; row < creature_count(world); row++) {
        const Entity creature = creature_in_row(world, row);
        const Brain *brain = kind_of(world, creature)->mind;
        const BrainNode *state = brain_state(brain, GET(world, Machine, creature)->state);
        for (int i = 0; i < world->config->brains.count; i++)
            for (int node = 0; is_made_of(brain, world->config->brains.items[i]) &&
                               node < world->config->brains.items[i]->node_count;
                 node++)
                coverage->asked[i][node] |=
                    world->config->brains.items[i]->nodes[node].name == state->name;
        if (!is_alive(world, creature))
            continue;
        const Entity other =
            creature_in_row(world, (row + 1 + world->tick) % creature_count(world));
        ARRAY_EACH (const BrainExit, exit, state->exits) {
            move_past(world, creature, exit, NOBODY, coverage);
            if (other.id != creature.id && brain->traits & TRAIT_CREEPS)
                move_past(world, creature, exit, other, coverage);
        }
    }
}

static void play_and_question(Rig *rig, Random *random, int seconds, Coverage *coverage)
{
    CHECK(rig->world->config->brains.count <= MOST_BRAINS, "raise MOST_BRAINS");
    for (int tick = 0; tick < seconds * TICK_RATE && creature_count(rig->world) < CROWD; tick++) {
        play_at_random(rig, random);
        if (tick % (4 * TICK_RATE) == 0)
            run(rig, "tp %d %d", 20 + random_below(random, 26), 20 + random_below(random, 26));
        game_step(rig->game);
        if (tick % THINK_INTERVAL == 0)
            question_all(rig->world, coverage);
    }
}

static void question_stock(uint64_t seed, Coverage *coverage)
{
    Random random = random_stream(seed, 3);
    Rows rows = rows_random(&random);
    rows_fill(&rows, 36, 26, 42, 38, 'W');
    Rig rig = rig_start((RigDesc){
        .rows = rows.text,
        .seed = seed,
        .config = "[golem]\nleash_margin = 5\n[crocodile]\ninland_range = 3\n[crab]\nalarm_range = "
                  "4\n[tiger]\nactions = wait, eat, peek, walk\n"});
    run(&rig, "god on\ntime %s\nspawn campfire at 24 24\nspawn crocodile at 37 32",
        seed % 2 ? "12:00" : "00:00");
    EACH_WITH (species, all_species)
        run(&rig, "spawn %s 3 at 32 32 spread 14", species);
    play_and_question(&rig, &random, 40, coverage);
    rig_stop(&rig);
}

// The victor has far to go for the next.
static void question_battle(Coverage *coverage, const char *next_enemy)
{
    Random random = random_stream(1, 5);
    Rig rig = rig_start((RigDesc){0});
    run(&rig,
        "notarget on\nspawn golem at 80 80 with team=red\nspawn golem at 83 80 with "
        "team=blue hp=1\nspawn %s at 115 80 with team=blue",
        next_enemy);
    play_and_question(&rig, &random, 12, coverage);
    rig_stop(&rig);
}

// Few generated brains ever have a target to shoot at.
static void question_archer(Coverage *coverage)
{
    Random random = random_stream(1, 6);
    Rig rig = rig_start((RigDesc){.brain = "state watch\nto aim when notices_enemy\n"
                                           "state aim\nto watch when in_shot\n",
                                  .config = "[odd]\nbrain = test\naggro_range = 60\n"});
    run(&rig, "god on\nspawn odd 3 at 32 32 spread 8");
    play_and_question(&rig, &random, 6, coverage);
    rig_stop(&rig);
}

static void question_generated(uint64_t seed, Coverage *coverage)
{
    Random random = random_stream(seed, 4);
    Text brain = brain_random(&random);
    Rig rig = rig_start((RigDesc){
        .seed = seed, .brain = brain.bytes, .config = "[odd]\nbrain = test\nhelps = odd\n"});
    run(&rig, "god on\nspawn odd 6 at 32 32 spread 8\nspawn odd 2 at 32 32 spread 8 with team=red\n"
              "spawn odd 2 at 32 32 spread 8 with team=blue plain=3");
    play_and_question(&rig, &random, 6, coverage);
    rig_stop(&rig);
    text_free(&brain);
}

static void question_each_state(World *world, Coverage *coverage)
{
    for (int turn = 0; turn < MAX_NODES; turn++) {
        for (int row = 0; row < creature_count(world); row++) {
            const Brain *brain = kind_of(world, creature_in_row(world, row))->mind;
            const BrainNode *node = &brain->nodes[1 + turn % (brain->node_count - 1)];
            if (!node->is_choice)
                CREATURES(world, Machine)[row] = (Machine){node->name, -TICK_RATE};
        }
        question_all(world, coverage);
    }
}

// Play would take hours to come to every state of a life, so each creature is put in each.
static void question_lives(const char *weather, Coverage *coverage)
{
    static const char *const species[] = {"pig",       "deer", "crab", "tiger", "wolf",
                                          "wild_boar", "bird", "fish", NULL};
    static const char *const runes[] = {"home",   "day",   "vigil",  "calling", "wrath",
                                        "thorns", "tides", "embers", NULL};
    Rig rig = meadow_start(1, "[animal]\ntire_time = 1\n");
    World *world = rig.world;
    run(&rig, "weather %s", weather);
    EACH_WITH (name, species)
        run(&rig, "spawn %s 9 at %d 64 spread 18", name,
            kind_can(kind_named(&rig, name), TRAIT_LOOKS) ? 20 : 64);
    EACH_WITH (rune, runes)
        run(&rig,
            "give rune_of_%s\nspawn bound_golem ahead 5 as g with owner=player\nrune g 1 "
            "rune_of_%s",
            rune, rune);
    run(&rig, "wait 0.05");
    for (int row = 0; row < ROW_COUNT(world, Life); row++) {
        Life *life = ROW(world, Life, row);
        life->familiar = first_player(world);
        life->regard = world->weather.now == WEATHER_FOG ? 0 : 0.2f * (float)(row % 3 - 1);
        life->regard_at = world->tick;

        life->drank_at = life->rested_at = world->tick - 2 * TICK_RATE;
    }
    question_each_state(world, coverage);
    rig_stop(&rig);
}

// Likewise for the rest that fight, with the player as their target.
static void question_foes(Coverage *coverage)
{
    Rig rig = rig_start((RigDesc){0});
    bool has_member[MOST_BRAINS] = {false};
    run(&rig, "god on\nset golem.brain keeper");
    const Config *config = rig.world->config;
    for (KindId id = 0; id < config->sections.count; id++)
        for (int i = 0; i < config->brains.count && config_is_concrete(config, id, FOR_CREATURES);
             i++)
            if (config->brains.items[i] == config_kind(config, id)->mind && !has_member[i] &&
                !coverage->asked[i][DEAD_NODE + 1]) {
                has_member[i] = true;
                run(&rig, "spawn %s ahead 6", config_name(config, id));
            }
    run(&rig, "wait 0.2");
    question_each_state(rig.world, coverage);
    rig_stop(&rig);
}

// No stock brain compares these itself.
static void question_measures(Coverage *coverage)
{
    Rig rig = meadow_start(1, NULL);
    rig_write_brain(
        &rig, "test",
        "extends living\nstate any\nto dead when hunger > 99\nto dead when thirst > 99\n"
        "to dead when tiredness > 99\nto dead when owner_distance > 99\nto dead when hungry\n");
    run(&rig, "spawn rock 9 at 30 30 spread 5\nspawn bound_golem at 30 30 as g with owner=player "
              "load_limit=99\norder g gather");
    run(&rig, "reload\nset pig.brain test\nspawn pig ahead 5 with owner=player\nwait 20");
    question_all(rig.world, coverage);
    rig_stop(&rig);
}

// These are asked by no line of a brain.
static void question_breeding(Coverage *coverage)
{
    Rig rig = meadow_start(1, "[pig]\nbreed_interval = 9999\nherd_limit = 2\n");
    run(&rig, "spawn pig 3 ahead 9 spread 1 as p\nwait 0.1");
    check_says(&rig, "why p", "not breeding: it has bred too recently", false);
    run(&rig, "set pig.breed_interval 1");
    check_says(&rig, "why p", "its herd is full; it numbers 3 and herd_limit is 2", false);
    run(&rig, "set pig.herd_limit 4");
    check_says(&rig, "why p", "it may breed", false);
    coverage->flipped[RULE_RESTED] = coverage->flipped[RULE_UNCROWDED] = true;
    rig_stop(&rig);
}

static void check_every_state_was_asked(const Coverage *coverage)
{
    Rig rig = rig_start((RigDesc){0});
    const Config *config = rig.world->config;
    for (int i = 0; i < config->brains.count; i++) {
        const Brain *brain = config->brains.items[i];
        for (int node = DEAD_NODE + 1; node < brain->node_count; node++)
            CHECK(brain->nodes[node].is_choice || coverage->asked[i][node], "no %s was asked in %s",
                  brain_name(brain), config_state_name(config, brain->nodes[node].name));
    }
    rig_stop(&rig);
}

TEST(moving_a_cited_number_past_the_measured_one_changes_the_outcome_of_every_rule)
{
    Coverage *coverage = NEW(Coverage, 1);
    for (int seed = 1; seed <= soak(20, 200); seed++)
        question_stock((uint64_t)seed, coverage);
    question_lives("clear", coverage);
    question_lives("fog", coverage);
    question_foes(coverage);
    question_measures(coverage);
    question_breeding(coverage);
    check_every_state_was_asked(coverage);
    question_battle(coverage, "golem");
    question_battle(coverage, "pig"); // which, as it does not fight, can get away
    question_archer(coverage);
    for (int seed = 1; seed <= soak(40, 1000); seed++)
        question_generated((uint64_t)seed, coverage);
    for (RuleId rule = 0; rule < RULE_COUNT; rule++)
        CHECK(coverage->flipped[rule] ||
                  !reason_has_numbers(&(Reason){.rule = (uint8_t)rule, .key = KEY(hp)}),
              "%s was never flipped", rule_names[rule]);
    assert_true(coverage->flipped_written && coverage->flipped_param);
    free(coverage);
}

TEST(why_names_the_distance_the_range_and_the_line_and_changes_nothing)
{
    Rig rig = rig_start((RigDesc){.config = "; mine\n[golem]\naggro_range = 5\n"});
    run(&rig, "spawn golem ahead 5.3 as g\nwait 1");
    const uint64_t hash = world_hash(rig.world);
    run(&rig, "why g");
    assert_non_null(
        strstr(reply_string(&rig, "text"),
               "not chasing: you are 5.3 m away and aggro_range is 5 m (config.ini:3)"));
    assert_true(world_hash(rig.world) == hash);
    run(&rig, "set golem.aggro_range 5.4\nwhy g");
    assert_non_null(strstr(reply_string(&rig, "text"), "about to be chasing"));
    run(&rig, "wait 0.2\nexpect g.state == chase\nset golem.aggro_range 9\nwhy g");
    assert_non_null(
        strstr(reply_string(&rig, "text"), "aggro_range is 5.4 m (console, which now says 9)"));
    rig_stop(&rig);
}

// The first entry of `not` that is about that one, or else with a null name the first that has a
// source.
static const cJSON *entry_about(const Rig *rig, const char *name)
{
    for (const cJSON *entry = cJSON_GetObjectItem(rig->reply, "not")->child; entry;
         entry = entry->next)
        if (name ? cJSON_GetNumberValue(cJSON_GetObjectItem(entry, "about")) == named(rig, name).id
                 : cJSON_HasObjectItem(entry, "source"))
            return entry;
    fail_at(__FILE__, __LINE__, "no such entry in %s", reply_string(rig, "text"));
}

static const char *string_in(const cJSON *entry, const char *field)
{
    const char *string = cJSON_GetStringValue(cJSON_GetObjectItem(entry, field));
    return string ? string : "";
}

TEST(why_says_that_a_fed_tiger_walks_past_a_pig_for_its_hunt_interval)
{
    Rig rig = rig_start((RigDesc){.config = "[tiger]\nview_angle = 360\nrest_time = "
                                            "1\n[pig]\nwalk_speed = 0.1\nrun_speed = 0.1\n"});
    run(&rig, "tp 120 120\nspawn tiger at 20 20 as t\nspawn pig at 23 20");
    assert_true(seconds_until(&rig, "t", "rest", 30) < 30);
    run(&rig, "wait 2\nmove t 40 40\nspawn pig at 43 40 as p\nwait 0.2\nwhy t");
    assert_string_equal(string_in(entry_about(&rig, "p"), "key"), "tiger.hunt_interval");
    run(&rig, "set tiger.hunts rabbit\nwhy t");
    assert_string_equal(string_in(entry_about(&rig, "p"), "key"), "tiger.hunts");
    rig_stop(&rig);
}

TEST(why_gives_the_line_of_a_written_number_and_the_owner_of_an_own_one)
{
    Rig rig = rig_start(
        (RigDesc){.config = "[odd]\nbrain = test\n", .brain = "state a\n\nto a when hp < 12\n"});
    run(&rig, "spawn odd as o\nspawn golem ahead 9 as g with aggro_range=7\nwhy o");
    assert_true(string_ends_with(string_in(entry_about(&rig, NULL), "source"), "test.brain:3"));
    run(&rig, "why g");
    assert_string_equal(string_in(entry_about(&rig, "player"), "key"), "3.aggro_range");
    rig_stop(&rig);
}

TEST(why_says_that_an_archer_shoots_in_place_of_chasing)
{
    Rig rig = rig_start((RigDesc){.config = "[archer]\nextends = golem\nbrain = test\n",
                                  .brain = "extends golem\nstate chase\ndo shoot, chase\n"});
    run(&rig, "god on\nspawn archer ahead 8 as a with aggro_range=20\nwait 2");
    check_says(&rig, "why a", "`do shoot` is at work", false);
    rig_stop(&rig);
}

TEST(why_does_not_speak_of_the_next_enemy_as_the_target_before_it_is_taken)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "notarget on\nspawn golem at 20 20 as r with team=red aggro_range=30\n"
              "spawn golem at 35 20 as first with team=blue\n"
              "spawn golem at 45 20 with team=blue\nwait 1.5\nkill first");
    check_says(&rig, "why r", "about to be starting chase afresh", false);
    check_says(&rig, "why r", "otherwise would be going home", false);
    rig_stop(&rig);
}
