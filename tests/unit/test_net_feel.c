// At 150 ms, a guest's own moves feel as they do alone.
#include "audio/predicted_sounds.h"
#include "runner/test.h"
#include "support/lan.h"
#include "support/views.h"

static Lan *start_with_distant_guest(void)
{
    Lan *lan = lan_start(rig_start((RigDesc){0}), (LanDesc){.line = {.delay = 0.075}});
    lan_join_with(lan, lan_add_game(lan, NULL), (JoinDesc){.name = "bob", .predicts = true});
    lan_pass(lan, 3);
    return lan;
}

static void act(Rig *guest, OrderType type, Action action)
{
    Error error;
    CHECK(game_act(guest->game, (Order){.type = type, .action = action}, &error), "%s",
          error.message);
}

TEST(a_guest_walks_before_the_host_hears_of_it_and_is_never_pulled_back)
{
    Lan *lan = start_with_distant_guest();
    Rig *bob = lan->guests.items[0];
    const Vec2 start = place_of(bob, "bob");
    float walked = 0;
    act(bob, ORDER_PRESS, ACTION_FORWARD);
    for (int frame = 1; frame <= 2 * TICK_RATE; frame++) {
        if (frame == TICK_RATE)
            act(bob, ORDER_RELEASE, ACTION_FORWARD);
        lan_frame(lan);
        const float now = vec2_distance(start, place_of(bob, "bob"));
        CHECK(now >= walked - 0.001f, "pulled back from %g to %g m", (double)walked, (double)now);
        walked = now;
        if (frame == 3)
            assert_true(walked > 0 && vec2_distance(start, place_of(&lan->host, "bob")) == 0);
    }
    CHECK_NEAR(vec2_distance(start, place_of(&lan->host, "bob")), walked, 0.001);
    assert_true(walked > 3);
    lan_stop(lan);
}

TEST(a_guests_swing_is_heard_once_and_before_the_host_tells_of_it)
{
    Lan *lan = start_with_distant_guest();
    Rig *bob = lan->guests.items[0];
    Soundscape scape = {0};
    int64_t cursor = bob->world->events.count;
    int told = 0;
    act(bob, ORDER_TAP, ACTION_ATTACK);
    for (int frame = 0; frame < TICK_RATE; frame++) {
        lan_frame(lan);
        const EventLog *events = &bob->world->events;
        for (const Event *event; (event = events_next(events, &cursor));)
            if (event->type == EVENT_SOUND) {
                assert_true(predicted_sounds_have(&scape, events_sound_name(events, event->sound),
                                                  event->tick));
                told++;
            }
        predicted_sounds_play(&scape, bob->world, &bob->game->prediction.events);
    }
    assert_int_equal(told, 1);
    assert_string_equal(scape.early[1].name, "");
    lan_stop(lan);
}

// The guard goes up when the wind-up is seen to be as far on as one who plays alone waits for.
static bool parries(float (*seconds_seen)(const View *view, Tick tick))
{
    const float wait_alone = 0.95f;
    Lan *lan = start_with_distant_guest();
    Rig *bob = lan->guests.items[0];
    const Tick began = lan->host.world->tick;
    run(&lan->host, "as bob spawn golem ahead 2 facing 180 as g with knockback=0");
    View view = {.world = bob->world};
    do {
        lan_frame(lan);
        view.lead = bob->game->prediction.lead;
    } while (seconds_seen(&view, began) < wait_alone);
    act(bob, ORDER_PRESS, ACTION_BLOCK);
    lan_pass(lan, 0.6f);
    const bool has_parried =
        !run_line(&lan->host, "expect bob.hp == 100; expect g.reeling == true");
    lan_stop(lan);
    return has_parried;
}

TEST(a_guest_parries_by_what_they_see_because_a_wind_up_is_shown_early)
{
    assert_true(parries(view_seconds_into_threat));
    assert_false(parries(view_seconds_since));
}
