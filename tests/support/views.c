#include "support/views.h"

#include "runner/test.h"

static void update(View *view, const Rig *rig, float seconds)
{
    view_update(view, &(ViewDesc){.world = rig->world,
                                  .player = first_player(rig->world),
                                  .seconds = seconds,
                                  .width = 800,
                                  .height = 600});
}

View view_of(const Rig *rig)
{
    View view = {0};
    update(&view, rig, 0);
    return view;
}

void view_follow(View *view, const Rig *rig)
{
    update(view, rig, TICK_SECONDS);
}

Rig start_move(const char *move, const char *place)
{
    Text config = {0};
    text_format(&config,
                "[trial]\nextends = move\nwindup_time = 1\n%s\n"
                "[performer]\nextends = golem\nbrain = test\nmodel = moss_keeper\naggro_range = "
                "20\ntitle = The Performer\n",
                move);
    Rig rig = rig_start((RigDesc){
        .config = config.bytes,
        .brain =
            "extends golem\nstate chase\n  to strike when time > 0\nstate strike\n  enter perform "
            "trial\n  do brace\n  pose slam\n  to chase when time > 9\n"});
    text_free(&config);
    run(&rig, "god on\nlook 0 -20\nspawn performer ahead %s as g", place);
    assert_true(seconds_until(&rig, "g", "strike", 3) < 3);
    return rig;
}
