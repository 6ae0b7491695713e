// The game's input, from a pad that SDL makes up.
#include "app/window/input.h"
#include "runner/test.h"

typedef struct Bench {
    Rig rig;
    Announcer announcer;
    Session session;
    Screens screens;
    Display display; // which is never opened
    Input input;
    Requests requests;
    SDL_Joystick *pad;
} Bench;

static void frames(Bench *bench, int count)
{
    for (int i = 0; i < count; i++) {
        input_begin_frame(&bench->input);
        for (SDL_Event event; SDL_PollEvent(&event);)
            input_handle(&bench->input, &event, &bench->requests);
        input_end_frame(&bench->input, TICK_SECONDS);
        world_step(bench->rig.world);
    }
}

static void tilt(Bench *bench, SDL_GameControllerAxis axis, Sint16 amount, int count)
{
    SDL_JoystickSetVirtualAxis(bench->pad, axis, amount);
    frames(bench, count);
}

static void push(Bench *bench, SDL_GameControllerButton button)
{
    for (int down = 1; down >= 0; down--) {
        SDL_JoystickSetVirtualButton(bench->pad, button, (Uint8)down);
        frames(bench, 3);
    }
}

static void plug_in(Bench *bench)
{
    *bench = (Bench){.rig = rig_start((RigDesc){0})};
    assert_true(session_start(&bench->session, bench->rig.console, &bench->announcer, &(Options){0},
                              &(Error){0}));
    screens_start(&bench->screens, &bench->session, "config.ini");
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    input_start(&bench->input, &bench->screens, &bench->display);
    bench->pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
    assert_non_null(bench->pad);
    frames(bench, 2);
}

static void unplug(Bench *bench)
{
    SDL_JoystickClose(bench->pad);
    input_stop(&bench->input);
    ARRAY_FREE(bench->requests);
    screens_free(&bench->screens);
    session_free(&bench->session);
    announcer_free(&bench->announcer);
    SDL_Quit();
    rig_stop(&bench->rig);
}

TEST(a_pad_walks_looks_swings_jumps_and_opens_things)
{
    Bench bench;
    plug_in(&bench);
    tilt(&bench, SDL_CONTROLLER_AXIS_LEFTY, INT16_MIN, 60);
    tilt(&bench, SDL_CONTROLLER_AXIS_LEFTY, 3000, 30);
    run(&bench.rig,
        "expect player.z < 62\nexpect player.state == ground.idle\nset keys.stick_sensitivity 90");
    tilt(&bench, SDL_CONTROLLER_AXIS_RIGHTX, INT16_MAX, 60);
    tilt(&bench, SDL_CONTROLLER_AXIS_RIGHTX, 0, 5);
    CHECK_NEAR(GET(bench.rig.world, Body, first_player(bench.rig.world))->yaw, 90, 3);
    tilt(&bench, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, INT16_MAX, 3);
    push(&bench, SDL_CONTROLLER_BUTTON_A);
    run(&bench.rig, "expect player.action == attack.1\nexpect player.state == air.jump");
    push(&bench, SDL_CONTROLLER_BUTTON_Y);
    assert_int_equal(bench.screens.open, SCREEN_PACK);
    push(&bench, SDL_CONTROLLER_BUTTON_B);
    push(&bench, SDL_CONTROLLER_BUTTON_START);
    assert_int_equal(screens_focus(&bench.screens), FOCUS_MENU);
    unplug(&bench);
}

TEST(running_and_crouching_are_held_or_toggled)
{
    Bench bench;
    plug_in(&bench);
    tilt(&bench, SDL_CONTROLLER_AXIS_LEFTY, INT16_MIN, 3);
    push(&bench, SDL_CONTROLLER_BUTTON_LEFTSTICK);
    push(&bench, SDL_CONTROLLER_BUTTON_B);
    run(&bench.rig,
        "expect player.state == ground.walk\nset keys.toggle_run on\nset keys.toggle_crouch on");
    push(&bench, SDL_CONTROLLER_BUTTON_LEFTSTICK);
    run(&bench.rig, "expect player.state == ground.run");
    push(&bench, SDL_CONTROLLER_BUTTON_B);
    run(&bench.rig, "expect player.state == ground.crouch");
    push(&bench, SDL_CONTROLLER_BUTTON_B);
    push(&bench, SDL_CONTROLLER_BUTTON_LEFTSTICK);
    run(&bench.rig, "expect player.state == ground.walk");
    unplug(&bench);
}

TEST(a_pad_opens_works_and_closes_a_golems_panel_and_the_journal)
{
    Bench bench;
    plug_in(&bench);
    run(&bench.rig, "spawn bound_golem ahead 2 as g with owner=player\nwait 2\nlook at g");
    push(&bench, SDL_CONTROLLER_BUTTON_X);
    assert_int_equal(bench.screens.open, SCREEN_COMPANION);
    Gui *gui = &bench.screens.companion.gui;
    gui->count = 3; // as drawing it would
    push(&bench, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    push(&bench, SDL_CONTROLLER_BUTTON_A);
    assert_true(gui->focus == 1 && gui->activated);
    push(&bench, SDL_CONTROLLER_BUTTON_B);
    assert_int_equal(bench.screens.open, SCREEN_NONE);
    push(&bench, SDL_CONTROLLER_BUTTON_BACK);
    push(&bench, SDL_CONTROLLER_BUTTON_A);
    assert_int_equal(bench.screens.open, SCREEN_JOURNAL);
    push(&bench, SDL_CONTROLLER_BUTTON_B);
    assert_int_equal(bench.screens.open, SCREEN_NONE);
    unplug(&bench);
}
