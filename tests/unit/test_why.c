// What `why` says is what decides: each number that it cites is moved past what was measured, and
// the rule asked again.
#include <string.h>

#include "runner/test.h"
#include "sim/brains/brains.h"
#include "support/invariants.h"
#include "support/maps.h"

enum { MOST_EXITS = 12 };

typedef struct Coverage {
    bool flipped[RULE_COUNT];
    bool asked[ROLE_COUNT][STATE_COUNT][MOST_EXITS];
} Coverage;

static Verdict ask(World *world, Entity creature, const Exit *exit)
{
    Actor actor = actor_of(world, creature);
    actor.percept = brain_of(actor.world, actor.kind->role)->perceive(&actor);
    return exit->rule(&actor);
}

// A rule that stood in the way may give place to the next that does, but it never stands there
// still.
static void move_past(World *world, Entity creature, const Exit *exit, Verdict before,
                      Coverage *coverage)
{
    const Reason reason = before.reason;
    float *number = (float *)((char *)kind_of(world, creature) + reason.key);
    const float kept = *number;
    const float gap = reason.measured - reason.threshold;
    const float scale =
        reason.margin || kept == 0 ? 1 : reason.threshold / kept; // what the dark has done to it
    *number += (gap + copysignf(0.01f, gap)) / scale;
    const bool possible =
        fabsf(gap) > 1e-3f && *number > 0 && *number <= tunable_at(reason.key)->range.high;
    const Verdict after = possible ? ask(world, creature, exit) : before;
    *number = kept;
    if (!possible)
        return;
    coverage->flipped[reason.rule] |= after.holds != before.holds;
    CHECK(after.holds != before.holds || after.reason.rule != reason.rule ||
              after.reason.measured != reason.measured,
          "%s in %s: %s measured %g against %g, and moving %s past that changed nothing",
          config_name(world->config, GET(world, Body, creature)->kind),
          state_names[GET(world, Machine, creature)->state], rule_names[reason.rule],
          (double)reason.measured, (double)reason.threshold, tunable_at(reason.key)->name);
}

static void question_all(World *world, Coverage *coverage)
{
    for (int row = 0; row < ROW_COUNT(world, Mind); row++) {
        const Entity creature = OWNER(world, Mind, row);
        const Role role = kind_of(world, creature)->role;
        const StateId state = GET(world, Machine, creature)->state;
        const Exit *exit;
        for (int i = 0;
             is_alive(world, creature) && (exit = chart_exit(chart_of(world, role), state, i));
             i++) {
            const Verdict verdict = ask(world, creature, exit);
            coverage->asked[role][state][i] = true;
            if (verdict.reason.key)
                move_past(world, creature, exit, verdict, coverage);
        }
    }
}

static void play_and_question(uint64_t seed, Coverage *coverage)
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
    for (int tick = 0; tick < 40 * TICK_RATE; tick++) {
        play_at_random(&rig, &random);
        if (tick % (4 * TICK_RATE) == 0)
            run(&rig, "tp %d %d", 20 + random_below(&random, 26), 20 + random_below(&random, 26));
        game_step(rig.game);
        if (tick % THINK_INTERVAL == 0)
            question_all(rig.world, coverage);
    }
    rig_stop(&rig);
}

static bool has_number(RuleId rule)
{
    Text with = {0};
    Text without = {0};
    verdict_print((Verdict){true, {.rule = rule, .key = KEY(hp)}}, NULL, &with);
    verdict_print(verdict(rule, true), NULL, &without);
    const bool differs = with.length != without.length;
    text_free(&with);
    text_free(&without);
    return differs;
}

TEST(moving_a_cited_number_past_the_measured_one_changes_the_outcome_of_every_rule)
{
    Coverage *coverage = NEW(Coverage, 1);
    for (int seed = 1; seed <= soak(20, 200); seed++)
        play_and_question((uint64_t)seed, coverage);
    for (RuleId rule = 0; rule < RULE_COUNT; rule++)
        CHECK(coverage->flipped[rule] || !has_number(rule), "%s was never flipped",
              rule_names[rule]);
    for (Role role = ROLE_GRAZER; role < ROLE_PROP; role++)
        for (StateId id = 0; id < STATE_COUNT; id++)
            for (int i = 0;
                 id != STATE_AT_EASE && chart_exit(&stock_charts.brains[role]->chart, id, i); i++)
                CHECK(coverage->asked[role][id][i], "no %s was asked in %s", role_names[role],
                      state_names[id]);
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
